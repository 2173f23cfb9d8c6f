/* Permutations for the bench. */

#pragma once

#include "icn-test-setup.h"

/* Routes input i to @images[i], or nowhere if that is ICN_NONE. */
static inline IcnBench *
icn_test_bench_new (const IcnSetup *setup, const guint32 *images)
{
  IcnMapping *mapping = g_new0 (IcnMapping, 1);

  mapping->connections = g_array_new (FALSE, FALSE, sizeof (IcnConnection));
  for (guint32 t = 0; t < setup->network->n_terminals; t++)
    if (images[t] != ICN_NONE)
      g_array_append_vals (mapping->connections, &(IcnConnection){ t, images[t], ICN_NONE }, 1);
  return icn_bench_new_for_mapping (setup->network, setup->bench->failed, mapping);
}

/* Fills @images with a random permutation, of which each connection is kept with chance @share. */
static inline void
icn_test_draw_images (GRand *random, guint32 *images, guint count, double share)
{
  for (guint32 t = 0; t < count; t++)
    {
      const gint32 place = g_rand_int_range (random, 0, (gint32) t + 1);

      images[t] = t;
      images[t] = images[place];
      images[place] = g_rand_double (random) < share ? t : ICN_NONE;
    }
}
