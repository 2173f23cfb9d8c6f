#include "engine/scenario/keys/icn-aspects.h"

#include "engine/scenario/icn-setup.h"

static gboolean
belongs_to_a_pattern (const IcnParam *param)
{
  for (guint i = 0; icn_traffic_get_pattern (i) != NULL; i++)
    if (icn_params_contain (icn_traffic_get_pattern (i)->params, param))
      return TRUE;
  return FALSE;
}

IcnAspects
icn_aspects_of_key (const IcnKey *key)
{
  static const IcnAspects by_group[ICN_N_GROUPS] = {
    [ICN_GROUP_NETWORK] = ICN_ASPECT_WIRING,      [ICN_GROUP_FAULTS] = ICN_ASPECT_FAULTS,
    [ICN_GROUP_ROUTING] = ICN_ASPECT_ROUTES,      [ICN_GROUP_ROUTER] = ICN_ASPECT_TIMING,
    [ICN_GROUP_TRAFFIC] = ICN_ASPECT_PACKETS,     [ICN_GROUP_RUN] = ICN_ASPECT_EXPERIMENT,
    [ICN_GROUP_PLACEMENT] = ICN_ASPECT_PLACEMENT, [ICN_GROUP_PERMUTATION] = ICN_ASPECT_PERMUTATION,
  };
  static const struct
  {
    IcnAspects aspect;
    const char *const keys[7];
  } exceptions[] = {
    { ICN_ASPECT_TIMING, { "selection" } },
    { ICN_ASPECT_WAITING,
      { "vc-policy", "vcs", "vc-reuse", "switching", "absorbing-turns", "flow-control" } },
    { ICN_ASPECT_PATTERN, { "traffic" } },
    { ICN_ASPECT_LOAD, { "load" } },
    { ICN_ASPECT_SAMPLING, { "seed", "warmup", "cycles", "drain" } },
    { ICN_ASPECT_PRICES,
      { "copper-reach", "copper-price", "copper-price-per-m", "optical-price",
        "optical-price-per-m", "port-price" } },
    { ICN_ASPECT_NONE,
      { "cable-delay", "switch-delay", "clock", "copper-power", "optical-power" } },
    { ICN_ASPECT_NONE, { "vary", "script-draft" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (exceptions); i++)
    if (g_strv_contains (exceptions[i].keys, key->param->key))
      return exceptions[i].aspect;
  if (icn_topology_is_latency_key (key->param->key))
    return ICN_ASPECT_TIMING;
  return belongs_to_a_pattern (key->param) ? ICN_ASPECT_PATTERN : by_group[key->group];
}
