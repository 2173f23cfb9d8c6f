#include "engine/verdict/icn-verdict.h"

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
  IcnVerdict *self = g_atomic_rc_box_new0 (IcnVerdict);

  self->setup = icn_setup_ref (setup);
  self->routing = routing;
  self->dependencies = icn_dependencies_new (routing, ICN_USUAL_ROUTE_WORK, cancellable);
  self->too_large = self->dependencies == NULL;
  self->kind = ICN_VERDICT_FREE;
  if (routing->unbuffered)
    return self;
  if (self->dependencies != NULL)
    self->proof = icn_proof_from_graph (self->dependencies);
  if (self->dependencies != NULL && self->proof == NULL && !icn_routing_recovers (routing))
    judge_cycles (self, effort, cancellable);
  self->kind = self->proof != NULL              ? ICN_VERDICT_FREE
               : icn_routing_recovers (routing) ? ICN_VERDICT_RECOVERS
               : self->witness != NULL          ? ICN_VERDICT_DEADLOCKS
                                                : ICN_VERDICT_UNPROVEN;
  return self;
}

IcnVerdict *
icn_verdict_new (const IcnSetup *setup, IcnEffort effort, GCancellable *cancellable)
{
  g_autoptr (IcnVerdict) worst = judge (setup, setup->routing, effort, cancellable);

  for (const IcnRouting *routing = setup->routing->next; routing != NULL; routing = routing->next)
    {
      g_autoptr (IcnVerdict) later = judge (setup, routing, effort, cancellable);

      if (later->kind >= worst->kind)
        {
          icn_verdict_unref (worst);
          worst = g_steal_pointer (&later);
        }
      else if (routing->next == NULL)
        worst->last = g_steal_pointer (&later->dependencies);
    }
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&worst);
}

static void
clear_verdict (gpointer data)
{
  IcnVerdict *self = data;
  g_clear_pointer (&self->dependencies, icn_dependencies_free);
  g_clear_pointer (&self->last, icn_dependencies_free);
  g_clear_pointer (&self->proof, icn_proof_free);
  g_clear_pointer (&self->witness, icn_witness_free);
  icn_setup_unref (self->setup);
}

IcnVerdict *
icn_verdict_ref (const IcnVerdict *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
icn_verdict_unref (IcnVerdict *self)
{
  g_atomic_rc_box_release_full (self, clear_verdict);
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
