#include "engine/sim/features/icn-pools.h"

#include "engine/sim/icn-sim-private.h"

/* The choices are in the order of IcnRouterOption. */
const IcnParam icn_param_buffer_sharing = {
  .key = "buffer-sharing",
  .label = N_ ("Buffer sharing"),
  .help = N_ (
      "Whether the virtual channels of a link share their buffers. Only those that the VC rule treats alike share a pool. By default they do not share, except under Greenred"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Automatic") },
                                  { "none", N_ ("None") },
                                  { "shared", N_ ("Shared") },
                                  { NULL, NULL } },
  .fallback = "auto",
  .advanced = TRUE,
};

const IcnParam icn_param_injection_limit = {
  .key = "injection-limit",
  .label = N_ ("Injection limit"),
  .help = N_ (
      "A new packet enters its first pool of shared buffers only if the pool is empty, or would be at most this full with the packet in it"),
  .unit = N_ ("per cent"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 100,
  .fallback = "15",
};

/* A pool admits whole packets, and its sender must know how much of it is free. Error messages name
 * the @cause, which is the setting that asked for pools. */
static gboolean
check_router (const IcnRouterModel *router, const char *cause, const IcnValues *values,
              GError **error)
{
  if (!icn_router_model_keeps_packets_whole (router))
    return icn_values_refuse (values, icn_param_switching.key, error,
                              _ ("%s needs cut-through or store-and-forward."), cause);
  if (router->flow_control != ICN_FLOW_CREDIT)
    return icn_values_refuse (values, icn_param_flow_control.key, error, _ ("%s needs credits."),
                              cause);
  return router->vc_reuse != ICN_VC_REUSE_EMPTY
         || icn_values_refuse (
             values, icn_param_vc_reuse.key, error,
             _ ("Under %s a VC has no buffer of its own, so it cannot wait until that buffer is empty."),
             cause);
}

static gboolean
configure (IcnRouterModel *router, const IcnRouting *routing, const IcnValues *values,
           GError **error)
{
  const gboolean asked = routing->router.sharing == ICN_ROUTER_OPTION_ON;

  if (!asked
      && !(routing->router.sharing == ICN_ROUTER_OPTION_AUTO && routing->kind->relies_on_recovery))
    return TRUE;
  if (icn_values_lookup (values, icn_param_switching.key) == NULL)
    router->switching = ICN_SWITCHING_CUT_THROUGH;
  /* With one class per hop the VCs have nothing to share, so pools are used only on request. */
  if (!asked && routing->vc_policy == ICN_VC_POLICY_HOPS)
    return TRUE;
  for (guint class = routing->n_reserved_vcs; class < routing->n_classes; class ++)
    router->pool_vcs =
        MAX (router->pool_vcs, (guint) __builtin_popcountll (routing->class_vcs[class]));
  router->injection_percent = icn_values_get_integer (values, &icn_param_injection_limit);
  return check_router (router, asked ? "buffer-sharing=shared" : _ (routing->kind->title), values,
                       error);
}

guint64
icn_pools_get_vcs (const IcnSim *sim, guint32 lane)
{
  const guint32 channel = sim->lanes[lane].channel;
  const guint vc = icn_lane_get_vc_in (sim->n_vcs, channel, lane);

  if ((sim->pools.shared_vcs & icn_bit_of (vc)) == 0
      || sim->config.network->channels[channel].link == ICN_NONE)
    return 0;
  return icn_routing_get_class_vcs (sim->routing, vc);
}

guint
icn_sim_get_pool_flits (const IcnSim *self, guint32 lane)
{
  guint n_flits = 0;

  for (guint64 vcs = icn_pools_get_vcs (self, lane); vcs != 0; vcs &= vcs - 1)
    n_flits += self->config.router.buffer_flits;
  return n_flits;
}

static guint64
find_lenders (const IcnSim *sim, guint32 lane)
{
  return icn_pools_get_vcs (sim, lane) & sim->outlets[sim->lanes[lane].channel].free_vcs;
}

guint
icn_sim_get_room (const IcnSim *self, guint32 lane)
{
  const guint32 channel = self->lanes[lane].channel;
  guint room = 0;

  if (!icn_sim_is_pooled (self, lane))
    return self->credits[lane];
  for (guint64 vcs = find_lenders (self, lane); vcs != 0; vcs &= vcs - 1)
    room += self->credits[icn_lane_of (self->n_vcs, channel, icn_lowest_bit (vcs))];
  return room;
}

/* Counts the pool's slots that hold no flit and are not reserved for an entering packet. */
static guint
count_empty_slots (const IcnSim *sim, guint32 next)
{
  const guint32 channel = sim->lanes[next].channel;
  guint n_slots = 0;

  for (guint64 vcs = icn_pools_get_vcs (sim, next); vcs != 0; vcs &= vcs - 1)
    {
      const guint32 lane = icn_lane_of (sim->n_vcs, channel, icn_lowest_bit (vcs));
      const gboolean lends = (sim->outlets[channel].free_vcs & vcs & -vcs) != 0;

      n_slots += sim->config.router.buffer_flits;
      n_slots -= sim->lanes[lane].n_flits + (lends ? 0 : sim->credits[lane]);
    }
  return n_slots;
}

guint
icn_pools_get_room_needed (const IcnSim *sim, guint32 lane, guint32 next)
{
  const guint n_flits = icn_sim_packet (sim, sim->lanes[lane].front)->n_flits;

  if (sim->config.network->channels[sim->lanes[lane].channel].link != ICN_NONE)
    return n_flits;

  const guint pool_flits = icn_sim_get_pool_flits (sim, next);
  const guint n_spare = pool_flits * (100 - sim->config.router.injection_percent) / 100;

  return MIN (n_flits + n_spare, pool_flits);
}

/* The injection limit is about congestion, so a slot whose flit or credit is still on the link does
 * not count against it. */
gboolean
icn_pools_have_room (const IcnSim *sim, guint32 lane, guint32 next)
{
  return icn_sim_get_room (sim, next) >= icn_sim_packet (sim, sim->lanes[lane].front)->n_flits
         && count_empty_slots (sim, next) >= icn_pools_get_room_needed (sim, lane, next);
}

gboolean
icn_pools_borrow_slots (IcnSim *sim, guint32 lane, guint32 next)
{
  const guint n_flits = icn_sim_packet (sim, sim->lanes[lane].front)->n_flits;
  const guint32 channel = sim->lanes[next].channel;

  if (!icn_pools_have_room (sim, lane, next))
    return FALSE;
  for (guint64 vcs = find_lenders (sim, next); sim->credits[next] < n_flits; vcs &= vcs - 1)
    {
      const guint32 lender = icn_lane_of (sim->n_vcs, channel, icn_lowest_bit (vcs));
      const guint16 n_lent = (guint16) MIN (sim->credits[lender], n_flits - sim->credits[next]);

      sim->credits[lender] -= n_lent;
      sim->credits[next] += n_lent;
    }
  return TRUE;
}

static gboolean
is_used (const IcnSimConfig *config)
{
  return config->router.pool_vcs > 0;
}

static void
start (IcnSim *sim)
{
  sim->pools.shared_vcs = sim->routing->all_vcs & G_MAXUINT64 << sim->routing->n_reserved_vcs;
}

/* Slots are borrowed in VC allocation, which the fast path leaves as it is. */
const IcnFeature icn_feature_pools = {
  .configure = configure,
  .is_used = is_used,
  .optimisations = ICN_OPTIMISATION_FAST_PATH,
  .start = start,
};
