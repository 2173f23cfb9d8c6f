#include "engine/sim/features/icn-feature.h"

extern const IcnFeature icn_feature_stores, icn_feature_bubbles, icn_feature_dropping,
    icn_feature_pools, icn_feature_faults, icn_feature_on_off, icn_feature_recovery;

/* Hooks are called in this order, so the features after the faults see the effects of a fault. */
static const IcnFeature *const all_features[] = {
  &icn_feature_stores, &icn_feature_pools,  &icn_feature_bubbles,  &icn_feature_dropping,
  &icn_feature_faults, &icn_feature_on_off, &icn_feature_recovery,
};

G_STATIC_ASSERT (G_N_ELEMENTS (all_features) <= ICN_MAX_FEATURES);

gboolean
icn_features_configure (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
                        GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (all_features); i++)
    if (all_features[i]->configure != NULL
        && !all_features[i]->configure (router, routing, values, error))
      return FALSE;
  return TRUE;
}

IcnOptimisations
icn_features_list_used (const IcnSimConfig *config, const IcnFeature **features)
{
  IcnOptimisations optimisations = ICN_OPTIMISATION_FAST_PATH | ICN_OPTIMISATION_PLAIN_ADMISSION;

  for (guint i = 0; i < G_N_ELEMENTS (all_features); i++)
    if (all_features[i]->is_used (config))
      {
        *features++ = all_features[i];
        optimisations &= all_features[i]->optimisations;
      }
  *features = NULL;
  return optimisations;
}
