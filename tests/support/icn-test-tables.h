/* Random networks, and random routing tables for them as Lua scripts. */

#pragma once

#include "icn-test-setup.h"

typedef enum
{
  ICN_TABLE_MINIMAL,  /* some of the hops that lead closer */
  ICN_TABLE_ESCAPING, /* the same, and on VC 0 alone one that follows the network's usual routing */
  ICN_TABLE_WILD,     /* any hops, or none: there are dead ends and loops */
  ICN_N_TABLE_KINDS,
} IcnTableKind;

/* Writes a connected network of a few nodes to @path, as an edge list. */
void icn_test_write_random_network (GRand *random, const char *path);

/* Returns a script for the network of @setup, whose routing must need only one VC. */
char *icn_test_draw_table (GRand *random, const IcnSetup *setup, IcnTableKind kind, guint n_vcs);
