#include "engine/scenario/editing/icn-divergence.h"

static guint32
find_first_extra_packet (const IcnSetup *a, const IcnSetup *b)
{
  const IcnSetup *longer = a->traffic->script->len > b->traffic->script->len ? a : b;
  const IcnSetup *shorter = longer == a ? b : a;
  const GArray *script = longer->traffic->script;
  guint32 cycle = ICN_NONE;

  if (script->len == shorter->traffic->script->len
      || !g_str_has_prefix (icn_values_get_text (longer->values, &icn_param_packets),
                            icn_values_get_text (shorter->values, &icn_param_packets)))
    return 0;
  for (guint i = shorter->traffic->script->len; i < script->len; i++)
    cycle = MIN (cycle, g_array_index (script, IcnScriptedPacket, i).cycle);
  return cycle;
}

/* Returns the cycle of the first of @faults that is missing from @others, or ICN_NONE. */
static guint32
find_unshared_fault (const GArray *faults, const GArray *others)
{
  for (guint i = 0; i < faults->len; i++)
    {
      const IcnFault *fault = &g_array_index (faults, IcnFault, i);
      const IcnFault *other = icn_faults_find (others, fault->kind, fault->id);

      if (other == NULL || other->cycle != fault->cycle)
        return fault->cycle;
    }
  return ICN_NONE;
}

guint32
icn_divergence_find_cycle (const IcnSetup *a, const IcnSetup *b)
{
  const char *const packet_keys[] = { icn_param_packets.key, icn_param_traffic.key, NULL };
  const char *const fault_keys[] = { icn_param_failed_links.key, icn_param_failed_routers.key,
                                     icn_param_traffic.key, NULL };

  if (a->traffic->pattern != b->traffic->pattern || a->routing->n_vcs != b->routing->n_vcs
      || a->routing->n_classes != b->routing->n_classes
      || !icn_router_model_equal (&a->config.router, &b->config.router))
    return 0;
  if (icn_values_equal (a->values, b->values, packet_keys))
    return find_first_extra_packet (a, b);
  if (!icn_values_equal (a->values, b->values, fault_keys))
    return 0;

  const guint32 only_in_a = find_unshared_fault (a->faults, b->faults);
  const guint32 only_in_b = find_unshared_fault (b->faults, a->faults);

  return MIN (only_in_a, only_in_b);
}
