#include "engine/routing/icn-vc-policy.h"

#include "engine/network/icn-grid.h"

const IcnParam icn_param_vc_policy = {
  .key = "vc-policy",
  .label = N_ ("VC rule"),
  .help = N_ ("Which virtual channels a packet may use at each hop"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Automatic") },
                                  { "any", N_ ("Any VC") },
                                  { "dateline", N_ ("Dateline") },
                                  { "halves", N_ ("Halves") },
                                  { "hops", N_ ("Higher at each hop") },
                                  { NULL, NULL } },
  .fallback = "auto",
};

const IcnParam icn_param_vcs = {
  .key = "vcs",
  .label = N_ ("Virtual channels"),
  .help = N_ ("The buffers that share each channel. By default, the fewest that the routing needs"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_VCS,
};

static gboolean
is_for_rings (IcnVcPolicy policy)
{
  return policy == ICN_VC_POLICY_DATELINE || policy == ICN_VC_POLICY_HALVES;
}

gboolean
icn_vc_policy_fits (IcnVcPolicy policy, const IcnNetwork *network)
{
  return !is_for_rings (policy) || (network->grid != NULL && network->grid->ends != ICN_GRID_OPEN);
}

guint
icn_vc_policy_count_classes (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (policy == ICN_VC_POLICY_HOPS)
    return MAX (routing->max_hops, 1);
  return is_for_rings (policy) ? 2 : 1;
}

static void
divide_vcs (IcnRouting *routing)
{
  routing->n_classes = icn_vc_policy_count_classes (routing->vc_policy, routing);
  for (guint vc = 0; vc < routing->n_vcs; vc++)
    {
      const guint class = ((vc + 1) * routing->n_classes - 1) / routing->n_vcs;

      routing->class_of_vc[vc] = (guint8) class;
      routing->class_vcs[class] |= (guint64) 1 << vc;
      routing->all_vcs |= (guint64) 1 << vc;
    }
}

gboolean
icn_vc_policy_prepare (IcnRouting *routing, const IcnValues *values, GError **error)
{
  const IcnVcPolicy asked = icn_values_get_choice (values, &icn_param_vc_policy);
  const IcnVcPolicy policy = asked == ICN_VC_POLICY_AUTO ? routing->own_vc_policy : asked;
  const char *id = icn_param_get_choice (&icn_param_vc_policy, policy).id;
  const guint needed = icn_vc_policy_count_classes (policy, routing);
  const guint given = icn_values_get_integer (values, &icn_param_vcs);

  if (!icn_vc_policy_fits (policy, routing->network))
    return icn_values_refuse (values, icn_param_vc_policy.key, error,
                              _ ("“%s” needs a ring or a torus."), id);
  if (needed > ICN_MAX_VCS && (given == 0 || asked != ICN_VC_POLICY_AUTO))
    return icn_values_refuse (
        values, icn_param_vc_policy.key, error,
        _ ("“%s” would need %u virtual channels here, and the limit is %d. Choose “any”, which may deadlock."),
        id, needed, ICN_MAX_VCS);
  if (given != 0 && given < needed && asked != ICN_VC_POLICY_AUTO)
    return icn_values_refuse (values, icn_param_vcs.key, error,
                              _ ("vc-policy=%s needs at least %u virtual channels here, not %u."),
                              id, needed, given);

  routing->n_vcs = given != 0 ? given : needed;
  routing->vc_policy = routing->n_vcs >= needed ? policy : ICN_VC_POLICY_ANY;
  divide_vcs (routing);
  return TRUE;
}

static guint
choose_class (const IcnRouting *routing, const IcnRouteQuery *query, const IcnChannel *next)
{
  const IcnNetwork *network = routing->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const guint class = routing->class_of_vc[query->vc];

  if (routing->vc_policy == ICN_VC_POLICY_HOPS)
    return arrival->link == ICN_NONE ? 0 : class + 1;

  const guint dimension = next->heading / 2;
  const gboolean goes_on = arrival->link != ICN_NONE && arrival->heading / 2 == dimension;
  if (routing->vc_policy == ICN_VC_POLICY_DATELINE)
    return next->wraps || (goes_on && class == 1);
  if (goes_on)
    return class;

  const guint32 target = network->terminals[query->destination].exit_router;
  return icn_grid_get_coordinates (network->grid, next->from)[dimension]
         > icn_grid_get_coordinates (network->grid, target)[dimension];
}

guint64
icn_vc_policy_get_vcs (const IcnRouting *routing, const IcnRouteQuery *query, guint32 channel)
{
  return routing->class_vcs[choose_class (routing, query, &routing->network->channels[channel])];
}
