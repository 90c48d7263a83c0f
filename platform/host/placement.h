/* In sim65, this folder's files must agree with the kernels on what is in zero page. */
#ifdef __CC65__
#include "../6502/placement.h"
#endif

/* The build machine has one flat memory, so platform/6502/placement.h's marks mean nothing. */
#ifndef PLACEMENT_H
#define PLACEMENT_H

#define ENTRY(name) name
#define DECLARE_HOT(type, name) extern type name
#define DEFINE_HOT(type, name) type name

#endif
