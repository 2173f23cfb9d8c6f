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
  .help = N_ (
      "The number of virtual channels (VCs) per channel, each with its own buffer. By default, the fewest that the routing needs"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_VCS,
};

const IcnParam icn_param_recovery = {
  .key = "recovery",
  .label = N_ ("Deadlock recovery"),
  .help = N_ (
      "Whether the network recovers from deadlock: a blocked packet may take a token and continue on the recovery lane, which is VC 0"),
  .type = ICN_PARAM_BOOLEAN,
  .advanced = TRUE,
};

static gboolean
is_for_rings (IcnVcPolicy policy)
{
  return policy == ICN_VC_POLICY_DATELINE || policy == ICN_VC_POLICY_HALVES;
}

gboolean
icn_vc_policy_is_users (const IcnRouting *routing)
{
  return routing->own_vc_policy == ICN_VC_POLICY_OWN && routing->strays;
}

gboolean
icn_vc_policy_fits (IcnVcPolicy policy, const IcnRouting *routing)
{
  const IcnNetwork *network = routing->network;

  if (policy == ICN_VC_POLICY_OWN)
    return routing->own_vc_policy == ICN_VC_POLICY_OWN;
  /* A script that distinguishes VCs has been asked only about the VCs that its own routes use. */
  if (icn_vc_policy_is_users (routing))
    return policy == ICN_VC_POLICY_AUTO;
  return !is_for_rings (policy) || (network->grid != NULL && network->grid->ends != ICN_GRID_OPEN);
}

static guint
count_reserved_vcs (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (routing->kind->relies_on_recovery)
    return policy == ICN_VC_POLICY_OWN;
  return routing->router.recovery == ICN_ROUTER_OPTION_ON && !routing->router.unbuffered;
}

/* These are the classes that routes take. */
static guint
count_own_classes (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (policy == ICN_VC_POLICY_HOPS)
    return MAX (routing->max_hops, 1);
  if (policy == ICN_VC_POLICY_OWN)
    return MAX (routing->n_own_classes, 1);
  return is_for_rings (policy) ? 2 : 1;
}

static guint
count_escape_classes (IcnVcPolicy policy, const IcnRouting *routing)
{
  return policy == ICN_VC_POLICY_OWN ? routing->n_escape_classes : 0;
}

guint
icn_vc_policy_count_classes (IcnVcPolicy policy, const IcnRouting *routing)
{
  return count_reserved_vcs (policy, routing) + count_own_classes (policy, routing);
}

guint64
icn_vc_policy_get_escape_classes (const IcnRouting *routing)
{
  return (((guint64) 1 << count_escape_classes (routing->vc_policy, routing)) - 1)
         << routing->n_reserved_vcs;
}

/* Returns the class of @vc among @n_vcs. None of these numbers counts the reserved VCs. */
static guint
classify (IcnVcPolicy policy, const IcnRouting *routing, guint vc, guint n_vcs)
{
  const guint n_escapes = count_escape_classes (policy, routing);

  return n_escapes > 0 ? MIN (vc, n_escapes)
                       : ((vc + 1) * count_own_classes (policy, routing) - 1) / n_vcs;
}

void
icn_vc_policy_divide (IcnRouting *routing, IcnVcPolicy policy, guint n_vcs)
{
  const guint n_reserved = count_reserved_vcs (policy, routing);

  routing->vc_policy = policy;
  routing->n_vcs = n_vcs;
  routing->n_reserved_vcs = n_reserved;
  routing->n_classes = icn_vc_policy_count_classes (policy, routing);
  for (guint vc = 0; vc < n_vcs; vc++)
    {
      const guint class =
          vc < n_reserved
              ? vc
              : n_reserved + classify (policy, routing, vc - n_reserved, n_vcs - n_reserved);

      routing->class_of_vc[vc] = (guint8) class;
      routing->class_vcs[class] |= (guint64) 1 << vc;
      routing->all_vcs |= (guint64) 1 << vc;
    }
}

/* Recovery takes the place of an order of VCs. */
static IcnVcPolicy
choose_policy (const IcnRouting *routing)
{
  return count_reserved_vcs (ICN_VC_POLICY_ANY, routing) > 0 ? ICN_VC_POLICY_ANY
                                                             : routing->own_vc_policy;
}

/* A class needs two VCs in order to share buffers. An escape class keeps a single VC. */
static guint
count_usual_vcs (IcnVcPolicy policy, const IcnRouting *routing)
{
  guint n_vcs = icn_vc_policy_count_classes (policy, routing);

  if (routing->router.sharing == ICN_ROUTER_OPTION_ON && !icn_vc_policy_is_users (routing))
    n_vcs += count_own_classes (policy, routing) - count_escape_classes (policy, routing);
  return CLAMP (n_vcs, routing->kind->n_usual_vcs, ICN_MAX_VCS);
}

static const char *
explain_misfit (IcnVcPolicy policy, const IcnRouting *routing)
{
  if (policy == ICN_VC_POLICY_OWN)
    return _ ("This algorithm has no rule of its own for VCs.");
  return icn_vc_policy_is_users (routing) ? _ ("The script or the table chooses its own VCs.")
                                          : _ ("It needs a ring or a torus.");
}

gboolean
icn_vc_policy_prepare (IcnRouting *routing, const IcnValues *values, GError **error)
{
  const IcnVcPolicy asked = icn_values_get_choice (values, &icn_param_vc_policy);
  const IcnVcPolicy policy = asked == ICN_VC_POLICY_AUTO ? choose_policy (routing) : asked;
  const char *id = icn_param_get_choice (&icn_param_vc_policy, policy).id;
  const guint needed = icn_vc_policy_count_classes (policy, routing);
  const guint given = icn_values_get_integer (values, &icn_param_vcs);

  if (routing->router.unbuffered)
    {
      icn_vc_policy_divide (routing, ICN_VC_POLICY_ANY, 1);
      return given <= 1
             || icn_values_refuse (
                 values, icn_param_vcs.key, error,
                 _ ("With flow-control=drop there are no buffers, and so no virtual channels."));
    }
  if (routing->router.recovery == ICN_ROUTER_OPTION_ON && icn_vc_policy_is_users (routing))
    return icn_values_refuse (
        values, icn_param_recovery.key, error,
        _ ("Recovery needs VC 0 for itself, but the script or the table chooses its own VCs."));
  if (given == 1 && count_reserved_vcs (ICN_VC_POLICY_ANY, routing) > 0)
    return icn_values_refuse (
        values, icn_param_vcs.key, error,
        _ ("With recovery=true, VC 0 is kept for the recovery lane, so at least 2 virtual channels are needed."));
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
                        given != 0 ? given : count_usual_vcs (policy, routing));
  return TRUE;
}

static guint
choose_class (const IcnRouting *routing, const IcnRouteQuery *query, const IcnChannel *next)
{
  const IcnNetwork *network = routing->network;
  const IcnChannel *arrival = &network->channels[query->arrival];
  const guint class = icn_routing_get_own_class (routing, query->vc);

  if (routing->vc_policy == ICN_VC_POLICY_HOPS)
    return arrival->link == ICN_NONE
               ? 0
               : MIN (class + 1, routing->n_classes - routing->n_reserved_vcs - 1);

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
  const guint64 *class_vcs = routing->class_vcs + routing->n_reserved_vcs;
  guint64 vcs = 0;

  if (candidate->channel >= routing->network->n_inputs
      && !(routing->names_exit_class && routing->vc_policy == ICN_VC_POLICY_OWN))
    return routing->all_vcs;
  if (routing->n_classes == routing->n_reserved_vcs + 1)
    return class_vcs[0];
  if (routing->vc_policy != ICN_VC_POLICY_OWN)
    return class_vcs[choose_class (routing, query,
                                   &routing->network->channels[candidate->channel])];
  for (guint64 classes = candidate->vcs; classes != 0; classes &= classes - 1)
    vcs |= class_vcs[__builtin_ctzll (classes)];
  return vcs;
}

gboolean
icn_vc_policy_needs_datelines (const IcnRouting *routing)
{
  return !routing->router.bubbled && icn_grid_has_rings (routing->network->grid);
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
                            && icn_routing_get_own_class (routing, query->vc) == 2 * set + 1;

  return (guint64) 1 << (routing->n_own_classes == 2 ? set : 2 * set + (next->wraps || was_past));
}
