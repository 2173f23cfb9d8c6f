#include "engine/verdict/icn-proof.h"

#include "engine/routing/icn-vc-policy.h"

#define MAX_CLASSES_TRIED 4 /* in every combination, for escapes that are easy to name */

static IcnProof *
order_by_depth (const IcnDependencies *dependencies, IcnProofKind kind, const IcnDigraph *graph)
{
  g_autofree guint32 *depths = icn_digraph_measure_depths (graph);

  if (depths == NULL)
    return NULL;

  IcnProof *self = g_new0 (IcnProof, 1);

  self->kind = kind;
  self->order = g_new0 (guint32, dependencies->n_resources);
  for (guint32 resource = 0; resource < dependencies->n_resources; resource++)
    if (dependencies->used[resource])
      {
        self->order[resource] =
            1
            + depths[kind == ICN_PROOF_BUBBLES
                         ? icn_state_space_find_ring (dependencies->routing, resource)
                         : resource];
        self->n_places = MAX (self->n_places, self->order[resource]);
      }
  return self;
}

IcnProof *
icn_proof_from_graph (const IcnDependencies *dependencies)
{
  const IcnRouting *routing = dependencies->routing;

  if (dependencies->cycle == NULL)
    return order_by_depth (dependencies,
                           dependencies->absorbed_arcs->len > 0 ? ICN_PROOF_ABSORBED
                                                                : ICN_PROOF_NO_CYCLE,
                           dependencies->graph);
  /* A packet that went right round its ring could meet its own tail. */
  if (!routing->router.bubbled || routing->may_loop)
    return NULL;

  g_autoptr (GArray) between = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < dependencies->arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (dependencies->arcs, IcnArc, i);
      const IcnArc rings = { icn_state_space_find_ring (routing, arc->from),
                             icn_state_space_find_ring (routing, arc->to) };

      if (rings.from != rings.to)
        g_array_append_val (between, rings);
    }

  g_autoptr (IcnDigraph) graph = icn_digraph_new (dependencies->n_resources, between);

  return order_by_depth (dependencies, ICN_PROOF_BUBBLES, graph);
}

/* Circuits qualify, because flits ahead of a probe belong to an established circuit, and will
 * leave. */
gboolean
icn_proof_can_use_escapes (const IcnRouting *routing, const IcnRouterModel *router)
{
  return routing->adaptive && !(router->flow_control == ICN_FLOW_BUBBLE && routing->may_loop)
         && (icn_router_model_keeps_packets_whole (router)
             || router->switching == ICN_SWITCHING_CIRCUIT
             || router->vc_reuse == ICN_VC_REUSE_EMPTY);
}

IcnHold
icn_proof_get_hold (const IcnRouterModel *router)
{
  return icn_router_model_keeps_packets_whole (router) ? ICN_HOLD_BUFFER : ICN_HOLD_PATH;
}

static IcnProof *
try_escapes (const IcnStateSpace *space, IcnHold hold, guint64 classes)
{
  g_autoptr (IcnClearance) clearance = icn_state_space_clear (space, hold, classes);

  if (!clearance->proven)
    return NULL;

  IcnProof *self = g_new0 (IcnProof, 1);

  *self = (IcnProof){ .kind = ICN_PROOF_ESCAPES,
                      .order = g_new0 (guint32, space->n_resources),
                      .escape_classes = classes == G_MAXUINT64 ? 0 : classes };
  for (guint32 resource = 0; resource < space->n_resources; resource++)
    {
      const guint32 *occupants = NULL;

      if (self->escape_classes != 0)
        clearance->escapes[resource] =
            (classes >> resource % space->routing->n_classes & 1)
            && icn_digraph_get_heads (space->occupants, resource, &occupants) > 0;
      if (clearance->escapes[resource])
        self->n_places = MAX (self->n_places, clearance->ranks[resource] + 1);
    }
  for (guint32 resource = 0; resource < space->n_resources; resource++)
    if (clearance->escapes[resource])
      self->order[resource] = self->n_places - clearance->ranks[resource];
  return self;
}

IcnProof *
icn_proof_from_escapes (const IcnStateSpace *space, IcnHold hold)
{
  const IcnRouting *routing = space->routing;
  const guint n_classes = routing->n_classes;
  const guint64 meant = icn_vc_policy_get_escape_classes (routing);
  IcnProof *named = meant != 0 ? try_escapes (space, hold, meant) : NULL;
  IcnProof *any = named == NULL ? try_escapes (space, hold, G_MAXUINT64) : NULL;

  for (guint size = 1; any != NULL && size < n_classes && n_classes <= MAX_CLASSES_TRIED; size++)
    for (guint classes = 1; classes < 1U << n_classes && named == NULL; classes++)
      if ((guint) __builtin_popcount (classes) == size)
        named = try_escapes (space, hold, classes);
  if (named == NULL)
    return any;
  g_clear_pointer (&any, icn_proof_free);
  return named;
}

void
icn_proof_free (IcnProof *self)
{
  g_free (self->order);
  g_free (self);
}
