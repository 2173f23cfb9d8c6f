/* The scenarios that a law must hold for, as text for icn_test_setup_new(). Run a test with
 * --verbose to see which one it has come to. */
#pragma once

#include "icn-test-setup.h"

/* Every family at its usual size, some odd shapes, and networks from files. */
GStrv icn_test_list_networks (void);

/* Each of those with every routing that fits, wormhole, cut-through and store-and-forward, and both
 * timings. The other keys of the router are drawn from @random. Packets may have up to @max_flits.
 */
GStrv icn_test_list_variants (GRand *random, guint max_flits);

/* Lists each of those networks with each routing that fits it, in a router that shares its buffers,
 * recovers from deadlock, or does both. */
GStrv icn_test_list_option_variants (GRand *random, guint max_flits);

/* @slots has, by lane, the buffer slots that are accounted for. Asserts that each buffer has all of
 * its own, or where buffers are shared, that each class of a link has. */
void icn_test_check_slots (const IcnSimConfig *config, const guint *slots);

/* Returns a value for the key "packets": @n_packets of up to @max_flits, before cycle @n_cycles. */
char *icn_test_draw_packets (GRand *random, guint n_terminals, guint n_packets, guint n_cycles,
                             guint max_flits);

/* Returns a number from @least to @most, both included. */
static inline guint
icn_test_draw (GRand *random, guint least, guint most)
{
  return (guint) g_rand_int_range (random, (gint32) least, (gint32) most + 1);
}

/* Returns the id of one of the choices of @param. */
const char *icn_test_draw_choice (GRand *random, const IcnParam *param);
