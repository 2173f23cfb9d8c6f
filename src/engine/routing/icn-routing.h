/* Routing as a pure relation: from where a packet is to where it may go next. The simulator, the
 * path display, channel loads and the dependency graph all ask this one function. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef struct IcnRouting IcnRouting;

typedef struct
{
  guint32 arrival;     /* the channel by which the packet reached the router that is asked */
  guint32 vc;          /* on that channel */
  guint32 destination; /* a terminal */
  guint32 state;       /* of the header; 0 at the source */
} IcnRouteQuery;

typedef struct
{
  guint32 channel;
  guint32 state; /* of the header after this hop */
  guint64 vcs;   /* one bit for each VC that may be used */
} IcnCandidate;

typedef enum
{
  ICN_VC_POLICY_AUTO, /* only as the value of the key */
  ICN_VC_POLICY_ANY,
  ICN_VC_POLICY_DATELINE,
  ICN_VC_POLICY_HALVES,
  ICN_VC_POLICY_HOPS,
} IcnVcPolicy;

typedef enum
{
  ICN_SELECTION_FIRST,
  ICN_SELECTION_RANDOM,
  ICN_SELECTION_CREDITS,
} IcnSelection;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  const char *needs;             /* a sentence on the networks that it fits; NULL if it fits all */
  const IcnParam *const *params; /* ends with NULL; may be NULL */

  /* An adaptive head chooses among its candidates anew in every cycle. Otherwise it draws one of
   * them at random, all being equally likely, and keeps to it. */
  gboolean adaptive;

  /* Whether route() looks at every output of the router, which is slow where there are many. */
  gboolean tries_every_port;

  gboolean (*fits) (const IcnNetwork *network);

  /* Sets the fields that IcnRouting marks as the kind's. */
  gboolean (*prepare) (IcnRouting *self, const IcnValues *values, GError **error);

  /* Sets channel and state of each candidate, and returns how many there are. None leads to a dead
   * end. @router is never the destination's. */
  guint (*route) (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                  IcnCandidate *candidates);
} IcnRoutingKind;

/* Never changes once it is made. */
struct IcnRouting
{
  const IcnRoutingKind *kind;
  IcnNetwork *network;
  IcnSelection selection;
  guint n_vcs;

  /* The VCs of one class are interchangeable. */
  IcnVcPolicy vc_policy;
  guint n_classes;
  guint64 class_vcs[ICN_MAX_VCS];
  guint8 class_of_vc[ICN_MAX_VCS];
  guint64 all_vcs;

  /* The kind's. */
  IcnVcPolicy own_vc_policy; /* the one that it needs to be safe; by default none */
  guint n_states;            /* of a header; by default 1 */
  guint max_hops;            /* on any route */
  gboolean may_not_reach;    /* some pairs of terminals may have no route */
  gpointer data;             /* one block, for g_free() */
};

extern const IcnParam icn_param_routing, icn_param_selection, icn_param_vc_policy, icn_param_vcs;

/* Returns algorithm number @index, or NULL after the last. */
const IcnRoutingKind *icn_routing_get_kind (guint index);
gboolean icn_routing_kind_fits (const IcnRoutingKind *kind, const IcnNetwork *network);

/* Checks the routing's keys, respelling them in @values. @usual_id is what "auto" stands for. */
IcnRouting *icn_routing_new (IcnNetwork *network, IcnValues *values, const char *usual_id,
                             GError **error);
IcnRouting *icn_routing_ref (IcnRouting *self);
void icn_routing_unref (IcnRouting *self);

/* Returns room for the candidates of any one query, for g_free(). */
IcnCandidate *icn_routing_new_candidates (const IcnRouting *self);

/* Returns how many @candidates it has filled: 0 only at a source that has no route. */
guint icn_routing_route (const IcnRouting *self, const IcnRouteQuery *query,
                         IcnCandidate *candidates);

/* Whether there is a route between two terminals. @scratch is room for candidates. */
gboolean icn_routing_reaches (const IcnRouting *self, guint32 source, guint32 destination,
                              IcnCandidate *scratch);

/* Keeps the candidates that lead to router @next, and returns how many those are. */
guint icn_routing_keep_towards (const IcnRouting *self, guint32 next, IcnCandidate *candidates,
                                guint n_candidates);

/* Returns the query that a packet asks after it has taken @candidate on its lowest VC. */
static inline IcnRouteQuery
icn_routing_follow (const IcnCandidate *candidate, guint32 destination)
{
  return (IcnRouteQuery){ .arrival = candidate->channel,
                          .vc = (guint32) __builtin_ctzll (candidate->vcs),
                          .destination = destination,
                          .state = candidate->state };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRouting, icn_routing_unref)
