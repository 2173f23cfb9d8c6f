#include "engine/scenario/editing/icn-growth.h"

#include <math.h>

#include "engine/topology/icn-topology.h"

#define MAX_TRIES 64

/* Returns 0 if the network cannot be built. */
static guint
count_terminals (IcnValues *values)
{
  g_autoptr (IcnNetwork) network = icn_topology_build (values, NULL);

  return network != NULL ? network->n_terminals : 0;
}

void
icn_growth_reach (IcnValues *values, guint n_terminals)
{
  g_autoptr (IcnValues) trial = icn_values_copy (values);
  const guint n_present = count_terminals (trial);
  const IcnParam *param = n_present > 0 && n_present < n_terminals
                              ? icn_topology_find_size_param (icn_topology_find_kind (trial))
                              : NULL;

  if (param == NULL)
    return;

  const gboolean is_grid = param->type == ICN_PARAM_SIZE;
  guint number = is_grid                             ? (guint) ceil (sqrt (n_terminals))
                 : g_str_equal (param->key, "nodes") ? n_terminals
                                                     : icn_values_get_integer (trial, param) + 1;

  for (guint n_tries = 0; n_tries < MAX_TRIES && number <= param->max; number++)
    {
      g_autofree char *typed =
          is_grid ? g_strdup_printf ("%ux%u", number, number) : g_strdup_printf ("%u", number);
      g_autofree char *text = icn_param_normalize (param, typed, NULL);

      if (text == NULL)
        continue;
      n_tries++;
      icn_values_set (trial, param->key, text);
      if (count_terminals (trial) >= n_terminals)
        {
          icn_values_set (values, param->key, text);
          return;
        }
    }
}
