/* Proofs that a routing cannot deadlock in a router. */

#pragma once

#include "engine/analysis/icn-dependencies.h"
#include "engine/analysis/icn-state-space.h"
#include "engine/sim/icn-router-model.h"

typedef enum
{
  ICN_PROOF_NO_CYCLE, /* there is no cycle (Dally and Seitz) */
  ICN_PROOF_ABSORBED, /* there is no cycle without the absorbing turns */
  ICN_PROOF_BUBBLES,  /* there is no cycle if each ring counts as one channel */
  ICN_PROOF_ESCAPES,  /* there are escape channels (Duato) */
} IcnProofKind;

typedef struct
{
  IcnProofKind kind;
  /* By resource: its place, from 1, in the order that packets follow, or 0 if it has none. A packet
   * can always wait for a resource with a higher place, or continue round a ring. The resources of
   * a ring share one place. */
  guint32 *order;
  guint n_places;
  guint64 escape_classes; /* a bit each, if the escape channels are whole classes; else 0 */
} IcnProof;

/* The proofs that need only the dependency graph. Returns NULL if none holds. */
IcnProof *icn_proof_from_graph (const IcnDependencies *dependencies);

/* Whether a head in @router can always choose again, which a proof by escape channels needs. */
gboolean icn_proof_can_use_escapes (const IcnRouting *routing, const IcnRouterModel *router);
IcnHold icn_proof_get_hold (const IcnRouterModel *router);

/* Looks for escape channels, in a @space of all destinations. Returns NULL if there are none. */
IcnProof *icn_proof_from_escapes (const IcnStateSpace *space, IcnHold hold);
void icn_proof_free (IcnProof *self);
