#include "engine/verdict/icn-verdict.h"

#include "engine/traffic/icn-pins.h"

static void
judge_cycles (IcnVerdict *self, IcnEffort effort, GCancellable *cancellable)
{
  const IcnRouterModel *router = &self->setup->config.router;
  const gboolean can_escape = icn_proof_can_use_escapes (self->routing, router);
  const gboolean should_escape = can_escape && self->setup->routing->may_have_escapes;

  if (effort == ICN_EFFORT_WITNESS && !should_escape)
    self->witness = icn_witness_find_at_cycle (self->setup, self->dependencies);
  if (self->witness != NULL || (effort == ICN_EFFORT_PROOF && !can_escape))
    return;

  g_autoptr (IcnStateSpace) space = icn_state_space_new (self->routing, NULL, cancellable);

  self->too_large = space == NULL && can_escape;
  if (space != NULL && can_escape)
    self->proof = icn_proof_from_escapes (space, icn_proof_get_hold (router));
  if (self->proof != NULL || effort == ICN_EFFORT_PROOF)
    return;
  if (should_escape)
    self->witness = icn_witness_find_at_cycle (self->setup, self->dependencies);
  if (self->witness == NULL && !(should_escape && self->too_large))
    self->witness = icn_witness_search (self->setup, self->dependencies, space, cancellable);
}

static IcnVerdict *
judge (const IcnSetup *setup, const IcnRouting *routing, IcnEffort effort,
       GCancellable *cancellable)
{
  const IcnRouterModel *router = &setup->config.router;
  const gboolean recovers = icn_router_model_recovers (router);
  IcnVerdict *self = g_new0 (IcnVerdict, 1);

  self->setup = icn_setup_ref (setup);
  self->routing = routing;
  self->dependencies = icn_dependencies_new (routing, ICN_USUAL_ROUTE_WORK, cancellable);
  self->too_large = self->dependencies == NULL;
  self->kind = ICN_VERDICT_FREE;
  if (icn_router_model_drops (router))
    return self;
  if (self->dependencies != NULL)
    self->proof = icn_proof_from_graph (self->dependencies);
  /* Routers that recover have no witness, so only a proof can improve on that verdict. */
  if (self->dependencies != NULL && self->proof == NULL
      && (!recovers || setup->routing->may_have_escapes))
    judge_cycles (self, recovers ? ICN_EFFORT_PROOF : effort, cancellable);
  if (self->proof != NULL)
    return self;
  self->kind = self->witness != NULL ? ICN_VERDICT_DEADLOCKS : ICN_VERDICT_UNPROVEN;
  if (recovers)
    self->kind = ICN_VERDICT_RECOVERS;
  return self;
}

static IcnRoutingOrigin
find_origin (const IcnRouting *routing)
{
  if (routing->n_lids > 0)
    return ICN_ORIGIN_FABRIC_TABLES;
  return routing->network->real_cluster ? ICN_ORIGIN_SUBSTITUTE : ICN_ORIGIN_SCENARIO;
}

/* A hole in a source's own row for one of several LIDs is on no route, and shows only as the
 * routing's warning. */
static gboolean
strands_packets (const IcnRouting *routing, const IcnDependencies *dependencies)
{
  if (routing->warning != NULL || routing->may_loop)
    return TRUE;
  if (dependencies == NULL)
    return routing->strays && routing->may_not_reach;
  return dependencies->n_unreachable_pairs > 0 || dependencies->dead_end != NULL;
}

IcnVerdict *
icn_verdict_new (const IcnSetup *setup, IcnEffort effort, GCancellable *cancellable)
{
  g_autoptr (IcnVerdict) worst = NULL;
  gboolean strands = FALSE;
  gboolean escapes = FALSE;

  for (const IcnRouting *routing = setup->routing; routing != NULL; routing = routing->next)
    {
      g_autoptr (IcnVerdict) latest = judge (setup, routing, effort, cancellable);

      strands |= strands_packets (routing, latest->dependencies);
      escapes |= latest->proof != NULL && latest->proof->kind == ICN_PROOF_ESCAPES;
      if (worst == NULL || latest->kind >= worst->kind)
        {
          g_clear_pointer (&worst, icn_verdict_free);
          worst = g_steal_pointer (&latest);
        }
      else if (routing->next == NULL)
        worst->last = g_steal_pointer (&latest->dependencies);
    }
  g_assert (worst != NULL);
  worst->origin = find_origin (setup->routing);
  worst->strands_packets = strands;
  worst->relies_on_escapes = escapes;
  worst->pinned_packets_outside_proof = icn_verdict_leaves_out_pinned_packets (worst, setup);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&worst);
}

/* Such a packet creates exactly the dependency that the turn is meant to break. */
static gboolean
starts_across_absorbing_turn (const IcnSetup *setup, const IcnScriptedPacket *packet)
{
  const guint n_buffers = (packet->n_flits - 1) / setup->config.router.buffer_flits + 1;

  for (guint i = 1; i < MIN (n_buffers, packet->n_placed_hops); i++)
    {
      const guint hop = packet->n_placed_hops - i;
      const IcnArc turn = { icn_pins_get_placed_hop (setup->traffic, packet, hop - 1)->channel,
                            icn_pins_get_placed_hop (setup->traffic, packet, hop)->channel };

      if (icn_digraph_has_arc (setup->routing->absorbing, turn))
        return TRUE;
    }
  return FALSE;
}

/* A pinned path is one that the routing allows, so it adds no dependency. But it takes away the
 * choice that an escape needs. */
gboolean
icn_verdict_leaves_out_pinned_packets (const IcnVerdict *self, const IcnSetup *setup)
{
  const GArray *script = setup->traffic->script;

  if (self->kind != ICN_VERDICT_FREE || setup->traffic->pins->len == 0
      || icn_router_model_recovers (&setup->config.router))
    return FALSE;
  for (guint i = 0; setup->routing->absorbing != NULL && i < script->len; i++)
    if (starts_across_absorbing_turn (setup, &g_array_index (script, IcnScriptedPacket, i)))
      return TRUE;
  return self->relies_on_escapes;
}

void
icn_verdict_free (IcnVerdict *self)
{
  g_clear_pointer (&self->dependencies, icn_dependencies_free);
  g_clear_pointer (&self->last, icn_dependencies_free);
  g_clear_pointer (&self->proof, icn_proof_free);
  g_clear_pointer (&self->witness, icn_witness_free);
  icn_setup_unref (self->setup);
  g_free (self);
}

const IcnDependencies *
icn_verdict_get_reach (const IcnVerdict *self)
{
  return self->last != NULL ? self->last : self->dependencies;
}

const GArray *
icn_verdict_get_cycle (const IcnVerdict *self)
{
  if (self->witness != NULL)
    return self->witness->cycle;
  return self->kind != ICN_VERDICT_FREE && self->dependencies != NULL ? self->dependencies->cycle
                                                                      : NULL;
}
