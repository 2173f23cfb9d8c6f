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
                                  { "own", N_ ("The algorithm’s own") },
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
icn_vc_policy_fits (IcnVcPolicy policy, const IcnRouting *routing)
{
  const IcnNetwork *network = routing->network;
  const gboolean names_classes = routing->own_vc_policy == ICN_VC_POLICY_OWN;

  if (policy == ICN_VC_POLICY_OWN)
    return names_classes;
  /* A script that tells VCs apart has been asked only about those that it leads to itself. */
  if (names_classes && routing->strays)
    return policy == ICN_VC_POLICY_AUTO;
  return !is_for_rings (policy) || (network->grid != NULL && network->grid->ends != ICN_GRID_OPEN);
}

guint
icn_vc_policy_count_classes (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (policy == ICN_VC_POLICY_HOPS)
    return MAX (routing->max_hops, 1);
  if (policy == ICN_VC_POLICY_OWN)
    return MAX (routing->n_own_classes, 1);
  return is_for_rings (policy) ? 2 : 1;
}

void
icn_vc_policy_divide (IcnRouting *routing, IcnVcPolicy policy, guint n_vcs)
{
  const guint n_escapes = policy == ICN_VC_POLICY_OWN ? routing->n_escape_classes : 0;

  routing->vc_policy = policy;
  routing->n_vcs = n_vcs;
  routing->n_classes = icn_vc_policy_count_classes (policy, routing);
  for (guint vc = 0; vc < n_vcs; vc++)
    {
      const guint class =
          n_escapes > 0 ? MIN (vc, n_escapes) : ((vc + 1) * routing->n_classes - 1) / n_vcs;

      routing->class_of_vc[vc] = (guint8) class;
      routing->class_vcs[class] |= (guint64) 1 << vc;
      routing->all_vcs |= (guint64) 1 << vc;
    }
}

static const char *
explain_misfit (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (policy == ICN_VC_POLICY_OWN)
    return _ ("This algorithm has no rule of its own for VCs.");
  return routing->own_vc_policy == ICN_VC_POLICY_OWN && routing->strays
             ? _ ("The script or the table chooses its own VCs.")
             : _ ("It needs a ring or a torus.");
}

gboolean
icn_vc_policy_prepare (IcnRouting *routing, const IcnValues *values, GError **error)
{
  const IcnVcPolicy asked = icn_values_get_choice (values, &icn_param_vc_policy);
  const IcnVcPolicy policy = asked == ICN_VC_POLICY_AUTO ? routing->own_vc_policy : asked;
  const char *id = icn_param_get_choice (&icn_param_vc_policy, policy).id;
  const guint needed = icn_vc_policy_count_classes (policy, routing);
  const guint given = icn_values_get_integer (values, &icn_param_vcs);

  if (routing->unbuffered)
    {
      icn_vc_policy_divide (routing, ICN_VC_POLICY_ANY, 1);
      return given <= 1
             || icn_values_refuse (
                 values, icn_param_vcs.key, error,
                 _ ("With flow-control=drop there are no buffers, and so no virtual channels."));
    }
  if (!icn_vc_policy_fits (policy, routing))
    return icn_values_refuse (values, icn_param_vc_policy.key, error, _ ("“%s” does not fit. %s"),
                              id, explain_misfit (policy, routing));
  if (needed > ICN_MAX_VCS && (given == 0 || asked != ICN_VC_POLICY_AUTO))
    return icn_values_refuse (
        values, icn_param_vc_policy.key, error,
        _ ("“%s” would need %u virtual channels here, and the limit is %d. Choose “any”, which may deadlock."),
        id, needed, ICN_MAX_VCS);
  if (given != 0 && given < needed && asked != ICN_VC_POLICY_AUTO)
    return icn_values_refuse (values, icn_param_vcs.key, error,
                              _ ("vc-policy=%s needs at least %u virtual channels here, not %u."),
                              id, needed, given);

  icn_vc_policy_divide (routing, given == 0 || given >= needed ? policy : ICN_VC_POLICY_ANY,
                        given != 0 ? given : MAX (needed, routing->n_usual_vcs));
  return TRUE;
}

static guint
choose_class (const IcnRouting *routing, const IcnRouteQuery *query, const IcnChannel *next)
{
  const IcnNetwork *network = routing->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const guint class = routing->class_of_vc[query->vc];

  if (routing->vc_policy == ICN_VC_POLICY_HOPS)
    return arrival->link == ICN_NONE ? 0 : MIN (class + 1, routing->n_classes - 1);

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
icn_vc_policy_get_vcs (const IcnRouting *routing, const IcnRouteQuery *query,
                       const IcnCandidate *candidate)
{
  guint64 vcs = 0;

  if (candidate->channel >= routing->network->n_inputs
      && !(routing->names_exit_class && routing->vc_policy == ICN_VC_POLICY_OWN))
    return routing->all_vcs;
  if (routing->vc_policy != ICN_VC_POLICY_OWN)
    return routing
        ->class_vcs[choose_class (routing, query, &routing->network->channels[candidate->channel])];
  for (guint64 classes = candidate->vcs; classes != 0; classes &= classes - 1)
    vcs |= routing->class_vcs[__builtin_ctzll (classes)];
  return vcs;
}

gboolean
icn_vc_policy_needs_datelines (const IcnRouting *routing)
{
  return !routing->bubbled && icn_grid_has_rings (routing->network->grid);
}

void
icn_vc_policy_use_two_sets (IcnRouting *routing)
{
  routing->own_vc_policy = ICN_VC_POLICY_OWN;
  routing->n_own_classes = icn_vc_policy_needs_datelines (routing) ? 4 : 2;
}

guint64
icn_vc_policy_choose_in_set (const IcnRouting *routing, const IcnRouteQuery *query, guint set,
                             guint32 channel)
{
  const IcnChannel *arrival = &routing->network->channels[query->arrival];
  const IcnChannel *next = &routing->network->channels[channel];
  const gboolean was_past = arrival->link != ICN_NONE && arrival->heading == next->heading
                            && routing->class_of_vc[query->vc] == 2 * set + 1;

  return (guint64) 1 << (routing->n_own_classes == 2 ? set : 2 * set + (next->wraps || was_past));
}
