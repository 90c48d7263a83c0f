/* One TCP end of the relay. It outlives its connections, so a peer may go and come back. */
#ifndef RELAY_ENDPOINT_H
#define RELAY_ENDPOINT_H

#include <stdbool.h>
#include <sys/socket.h>

enum { NO_SOCKET = -1 };

typedef struct {
    int listener;   /* NO_SOCKET for an end that connects */
    int connection; /* NO_SOCKET while nobody is there */
    bool connecting;
    struct sockaddr_storage peer;
    socklen_t peer_length;
} Endpoint;

/*
 * Opens `listen:[ADDRESS:]PORT`, on the loopback address by default, or `connect:ADDRESS:PORT`.
 * Returns the port that it listens on, or 0 if it connects. On failure, says why and exits.
 */
unsigned endpoint_open(Endpoint *endpoint, const char *description);

/*
 * Takes a caller, and turns away any second one; or, if `may_redial`, connects again. Never waits.
 */
void endpoint_tend(Endpoint *endpoint, bool may_redial);

bool endpoint_is_up(const Endpoint *endpoint);
void endpoint_drop(Endpoint *endpoint);

/* Prints "lightwall-relay: `what`: `why`", and exits. */
_Noreturn void fail(const char *what, const char *why);

#endif
