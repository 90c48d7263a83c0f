#define _POSIX_C_SOURCE 200809L
#include "endpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HOST_SIZE = 256, CONNECT_TIMEOUT_MS = 10000, LAST_PORT = 65535 };

void fail(const char *what, const char *why)
{
    fprintf(stderr, "lightwall-relay: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static void make_prompt(int socket)
{
    const int on = 1;

    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    fcntl(socket, F_SETFL, O_NONBLOCK);
}

static void resolve(Endpoint *endpoint, const char *place, bool listens)
{
    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    const char *colon = strrchr(place, ':');
    const char *port = colon ? colon + 1 : place;
    char host[HOST_SIZE] = "127.0.0.1";
    struct addrinfo *found = NULL;
    char *rest = NULL;
    const long number = strtol(port, &rest, 10);

    if (colon ? colon == place || colon - place >= HOST_SIZE : !listens)
        fail(place, "expected ADDRESS:PORT");
    if (*port < '0' || *port > '9' || *rest || number < !listens || number > LAST_PORT)
        fail(place, "the port must be a number from 1 to 65535");
    if (colon)
        snprintf(host, sizeof host, "%.*s", (int)(colon - place), place);
    const int error = getaddrinfo(host, port, &hints, &found);
    if (error)
        fail(host, gai_strerror(error));
    memcpy(&endpoint->peer, found->ai_addr, found->ai_addrlen);
    endpoint->peer_length = found->ai_addrlen;
    freeaddrinfo(found);
}

static unsigned start_listening(Endpoint *endpoint, const char *description)
{
    const int on = 1;
    struct sockaddr_in bound = {0};
    socklen_t length = sizeof bound;

    endpoint->listener = socket(AF_INET, SOCK_STREAM, 0);
    if (endpoint->listener < 0 ||
        setsockopt(endpoint->listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) ||
        bind(endpoint->listener, (const struct sockaddr *)&endpoint->peer, endpoint->peer_length) ||
        listen(endpoint->listener, 1) ||
        getsockname(endpoint->listener, (struct sockaddr *)&bound, &length))
        fail(description, strerror(errno));
    make_prompt(endpoint->listener);
    return ntohs(bound.sin_port);
}

/* These two return 0, EINPROGRESS or the error. */
static int start_connecting(Endpoint *endpoint)
{
    endpoint->connection = socket(AF_INET, SOCK_STREAM, 0);
    if (endpoint->connection < 0)
        return errno;
    make_prompt(endpoint->connection);
    endpoint->connecting = true;
    if (connect(endpoint->connection, (const struct sockaddr *)&endpoint->peer,
                endpoint->peer_length))
        return errno;
    return EINPROGRESS;
}

static int finish_connecting(Endpoint *endpoint, int timeout_ms)
{
    struct pollfd wanted = {.fd = endpoint->connection, .events = POLLOUT};
    int error = 0;
    socklen_t length = sizeof error;

    if (poll(&wanted, 1, timeout_ms) != 1)
        return EINPROGRESS;
    endpoint->connecting = false;
    return getsockopt(endpoint->connection, SOL_SOCKET, SO_ERROR, &error, &length) ? errno : error;
}

unsigned endpoint_open(Endpoint *endpoint, const char *description)
{
    const bool listens = strncmp(description, "listen:", strlen("listen:")) == 0;

    if (!listens && strncmp(description, "connect:", strlen("connect:")) != 0)
        fail(description, "expected listen:[ADDRESS:]PORT or connect:ADDRESS:PORT");
    *endpoint = (Endpoint){.listener = NO_SOCKET, .connection = NO_SOCKET};
    resolve(endpoint, strchr(description, ':') + 1, listens);
    if (listens)
        return start_listening(endpoint, description);

    int error = start_connecting(endpoint);
    if (error == EINPROGRESS)
        error = finish_connecting(endpoint, CONNECT_TIMEOUT_MS);
    if (error)
        fail(description, strerror(error == EINPROGRESS ? ETIMEDOUT : error));
    return 0;
}

static void take_caller(Endpoint *endpoint)
{
    const int caller = accept(endpoint->listener, NULL, NULL);

    if (caller < 0)
        return;
    if (endpoint->connection != NO_SOCKET) {
        close(caller);
        return;
    }
    make_prompt(caller);
    endpoint->connection = caller;
}

void endpoint_tend(Endpoint *endpoint, bool may_redial)
{
    int error = 0;

    if (endpoint->listener != NO_SOCKET)
        take_caller(endpoint);
    else if (endpoint->connecting)
        error = finish_connecting(endpoint, 0);
    else if (endpoint->connection == NO_SOCKET && may_redial)
        error = start_connecting(endpoint);
    if (error && error != EINPROGRESS)
        endpoint_drop(endpoint);
}

bool endpoint_is_up(const Endpoint *endpoint)
{
    return endpoint->connection != NO_SOCKET && !endpoint->connecting;
}

void endpoint_drop(Endpoint *endpoint)
{
    if (endpoint->connection != NO_SOCKET)
        close(endpoint->connection);
    endpoint->connection = NO_SOCKET;
    endpoint->connecting = false;
}
