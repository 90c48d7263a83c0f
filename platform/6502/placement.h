/* Where code and variables go on a 6502. platform/host/placement.h is the same for one memory. */
#ifndef PLACEMENT_H
#define PLACEMENT_H

/*
 * Defines a function that other parts may call: `void ENTRY(ai_think)(void) { ... }`. The build
 * gives the plain name to a gate, which brings the function within reach. An entry takes at most
 * one argument, and passes no pointer either way, since what it points to may be out of reach.
 */
#ifdef WITH_GATES
#define ENTRY(name) name##_entry
#else
#define ENTRY(name) name
#endif

/*
 * For the few globals that are used most. In zero page each use is a byte shorter and a cycle
 * quicker, but the consoles and the Atari have only a few bytes of it to spare.
 */
#define PRAGMA(text) _Pragma(#text)
/* clang-format off */
#define DECLARE_HOT(type, global) extern type global; PRAGMA(zpsym(#global))
#define DEFINE_HOT(type, global) PRAGMA(bss-name(push, "ZEROPAGE")) type global; PRAGMA(bss-name(pop))
/* clang-format on */

#endif
