#include "engine/scenario/editing/icn-twin.h"

#include "engine/base/icn-random.h"
#include "engine/scenario/editing/icn-adapt.h"
#include "engine/scenario/keys/icn-pairs.h"

#define MIN_DRAWS 4096 /* of destinations, by which two patterns are compared */

/* Whether @key may differ between the two sides. */
static gboolean
may_differ (const IcnKey *key)
{
  return key->group == ICN_GROUP_NETWORK || key->group == ICN_GROUP_ROUTING
         || key->group == ICN_GROUP_ROUTER || key->group == ICN_GROUP_FAULTS
         || key->group == ICN_GROUP_PLACEMENT;
}

static gboolean
check_keys (const IcnValues *pairs, GError **error)
{
  const char *name = NULL;

  for (guint i = 0; (name = icn_values_get_key (pairs, i)) != NULL; i++)
    {
      const IcnKey key = icn_keys_find (name);

      if (!may_differ (&key))
        return icn_refuse (
            error, ICN_ERROR_INVALID,
            _ ("The two sides must have the same “%s”. They may differ in the network, the routing and the routers."),
            name);
    }
  return TRUE;
}

/* In a network of another shape, a pattern such as tornado or a node such as (1,2) refers to
 * different terminals. */
static gboolean
have_same_ends (const IcnTraffic *a, const IcnTraffic *b)
{
  const guint32 n_terminals = a->network->n_terminals;

  for (guint32 i = 0; a->pattern != NULL && i < MAX (n_terminals, MIN_DRAWS); i++)
    {
      const guint64 bits = icn_random_bits (a->seed, i);

      if (icn_traffic_draw_destination (a, i % n_terminals, bits)
          != icn_traffic_draw_destination (b, i % n_terminals, bits))
        return FALSE;
    }
  for (guint i = 0; i < a->script->len; i++)
    {
      const IcnScriptedPacket *p = &g_array_index (a->script, IcnScriptedPacket, i);
      const IcnScriptedPacket *q = &g_array_index (b->script, IcnScriptedPacket, i);

      if (p->source != q->source || p->destination != q->destination)
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_traffic (const IcnSetup *setup, const IcnSetup *twin, GError **error)
{
  const IcnTraffic *a = setup->traffic, *b = twin->traffic;

  if (setup->network->n_terminals != twin->network->n_terminals)
    icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Both sides need the same number of terminals to carry the same traffic, but they have %u and %u."),
        setup->network->n_terminals, twin->network->n_terminals);
  else if (a->pattern != b->pattern || a->script->len != b->script->len
           || a->packet_flits != b->packet_flits || (a->workload == NULL) != (b->workload == NULL)
           || !have_same_ends (a, b))
    icn_refuse (error, ICN_ERROR_INVALID,
                _ ("The traffic of the first side does not fit the second."));
  else
    return TRUE;
  return FALSE;
}

/* Returns the key that the others are adapted to, which is the first in the order of the form. */
static const char *
find_leading_key (const IcnValues *pairs)
{
  const GArray *keys = icn_keys_list_all ();
  guint i = 0;

  while (icn_values_lookup (pairs, g_array_index (keys, IcnKey, i).param->key) == NULL)
    i++;
  return g_array_index (keys, IcnKey, i).param->key;
}

/* If a requested difference was reset, it is invalid. Building it unchanged gives the reason. */
static gboolean
check_kept (const IcnValues *pairs, const IcnSetup *twin, const char *const *reset_keys,
            GError **error)
{
  for (; *reset_keys != NULL; reset_keys++)
    if (icn_values_lookup (pairs, *reset_keys) != NULL)
      {
        g_autoptr (IcnValues) values = icn_values_copy (twin->values);

        icn_pairs_apply (pairs, values);

        g_autoptr (IcnSetup) whole = icn_setup_new (values, twin, error);
        return whole != NULL;
      }
  return TRUE;
}

static IcnSetup *
build (const IcnSetup *setup, const IcnValues *pairs, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  icn_pairs_apply (pairs, values);
  icn_values_set (values, icn_param_versus.key, NULL);

  g_autoptr (IcnSetup) twin =
      icn_adapt_scenario (values, setup, find_leading_key (pairs), builder, error);
  g_auto (GStrv) reset_keys = g_strv_builder_end (builder);

  return twin != NULL && check_kept (pairs, twin, (const char *const *) reset_keys, error)
                 && check_traffic (setup, twin, error)
             ? g_steal_pointer (&twin)
             : NULL;
}

gboolean
icn_twin_build (const IcnSetup *setup, IcnSetup **twin, GError **error)
{
  g_autoptr (IcnValues) pairs =
      icn_pairs_parse (icn_values_get_text (setup->values, &icn_param_versus), NULL, error);

  *twin = NULL;
  if (pairs != NULL && icn_values_get_key (pairs, 0) == NULL)
    return TRUE;
  if (pairs != NULL && check_keys (pairs, error))
    *twin = build (setup, pairs, error);
  return *twin != NULL || icn_values_blame (setup->values, icn_param_versus.key, error);
}

static gboolean
has_key (const GArray *keys, const IcnParam *param)
{
  for (guint i = 0; i < keys->len; i++)
    if (g_array_index (keys, IcnKey, i).param == param)
      return TRUE;
  return FALSE;
}

/* The placement keys affect a run only if the cable lengths set the latencies. */
static gboolean
affects_run (const IcnSetup *setup, const IcnKey *key)
{
  if (key->group == ICN_GROUP_PLACEMENT)
    return icn_topology_takes_cable_latencies (setup->values);
  return may_differ (key) || key->group == ICN_GROUP_TRAFFIC;
}

GPtrArray *
icn_twin_list_differences (const IcnSetup *setup, const IcnSetup *other)
{
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  g_autoptr (GArray) other_keys = icn_setup_list_keys (other);
  GPtrArray *params = g_ptr_array_new ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (!affects_run (setup, key))
        continue;

      g_autofree char *own = icn_setup_resolve (setup, key->param);
      g_autofree char *others = icn_setup_resolve (other, key->param);
      /* If only one side has a key, its default value does not count as a separate difference. */
      const gboolean differs = has_key (other_keys, key->param)
                                   ? g_strcmp0 (own, others) != 0
                                   : icn_values_lookup (setup->values, key->param->key) != NULL;

      if (differs)
        g_ptr_array_add (params, (gpointer) key->param);
    }
  return params;
}

char *
icn_twin_spell (const IcnValues *scenario, const IcnValues *other)
{
  const GArray *keys = icn_keys_list_all ();
  g_autoptr (IcnValues) pairs = icn_values_new ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);
      const char *text = icn_values_lookup (other, key->param->key);

      if (may_differ (key) && g_strcmp0 (text, icn_values_lookup (scenario, key->param->key)) != 0)
        icn_values_set (pairs, key->param->key, text != NULL ? text : "");
    }
  return icn_pairs_spell (pairs);
}

IcnValues *
icn_twin_swap (const IcnSetup *setup, const IcnSetup *twin)
{
  IcnValues *values = icn_values_copy (twin->values);
  g_autofree char *versus = icn_twin_spell (values, setup->values);

  icn_values_set (values, icn_param_versus.key, versus);
  return values;
}
