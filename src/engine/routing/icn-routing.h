/* Routing as a pure relation: it maps where a packet is to where it may go next. The simulator, the
 * path display, the channel loads and the dependency graph all call this one function. */
#pragma once

#include "engine/base/icn-digraph.h"
#include "engine/network/icn-faults.h"
#include "engine/routing/icn-lane.h"

typedef struct IcnRouting IcnRouting;

/* The header state of a packet that has passed its random router. */
#define ICN_STATE_SECOND_LEG 1

typedef struct
{
  guint32 arrival;     /* the channel by which the packet reached the router that is asked */
  guint32 vc;          /* on that channel */
  guint32 destination; /* a terminal */
  guint32 state;       /* of the header; 0 at the source */
} IcnRouteQuery;

/* An adaptive head takes a hop of a later kind only if no hop of an earlier one has a VC for it. */
typedef enum
{
  ICN_HOP_PLAIN,
  ICN_HOP_ESCAPE,
  ICN_HOP_ABSORBED, /* the packet goes into the router's store, and takes the hop from there */
} IcnHopKind;

typedef struct
{
  guint32 channel;
  guint32 state; /* of the header after this hop */
  guint64 vcs;   /* one bit for each VC that may be used */
  double chance; /* relative to the other candidates, if the routing is weighted */
  IcnHopKind kind;
} IcnCandidate;

typedef enum
{
  ICN_VC_POLICY_AUTO, /* only as the value of the key */
  ICN_VC_POLICY_ANY,
  ICN_VC_POLICY_DATELINE,
  ICN_VC_POLICY_HALVES,
  ICN_VC_POLICY_HOPS,
  ICN_VC_POLICY_OWN, /* the algorithm names the classes of each hop */
} IcnVcPolicy;

typedef enum
{
  ICN_SELECTION_FIRST,
  ICN_SELECTION_RANDOM,
  ICN_SELECTION_CREDITS,
} IcnSelection;

typedef enum
{
  ICN_QUEUE_CREDITS, /* the flits sent into a channel whose credits have not returned */
  ICN_QUEUE_WHOLE,   /* those, and the flits that wait for it in its router */
} IcnQueueKind;

/* What a head knows about the load, for a routing that compares paths. */
typedef struct
{
  guint64 random_key; /* the packet's */
  gconstpointer data;
  guint (*measure_queue) (gconstpointer data, guint32 channel, IcnQueueKind kind);
} IcnGauge;

/* A comparison of the minimal path with a long one. */
typedef struct
{
  guint32 router;    /* that made the comparison */
  guint32 group;     /* that the long path passes through */
  guint32 queues[2]; /* of the minimal path, and of the long one */
  guint8 hops[2];
  guint8 goes_long;
  guint8 by_credits; /* the queues are credits in use, and the hops only weights */
} IcnWeighing;

typedef enum
{
  ICN_ROUTER_OPTION_AUTO, /* it follows from the routing's kind */
  ICN_ROUTER_OPTION_OFF,
  ICN_ROUTER_OPTION_ON,
} IcnRouterOption;

/* What a routing must know of its routers to choose its VCs. The router model has the rest. */
typedef struct
{
  gboolean bubbled;    /* flow control keeps rings from filling, so that they need no dateline */
  gboolean unbuffered; /* a head that cannot go on is dropped, so one VC is safe */
  IcnRouterOption sharing;  /* of buffers between the VCs of a class */
  IcnRouterOption recovery; /* from deadlock, which takes a VC of its own */
} IcnRouterTraits;

typedef struct IcnRoutingKind IcnRoutingKind;

struct IcnRoutingKind
{
  const char *id;
  const char *title;
  const char *summary;
  const char *needs; /* a sentence naming the networks that it fits; NULL for all */
  const IcnRoutingKind
      *elsewhere;         /* the same algorithm for networks that this does not fit; or NULL */
  gboolean reconstructed; /* from an abstract, which leaves the details open */
  const IcnParam *const *params; /* ends with NULL; may be NULL */

  /* An adaptive head chooses among its candidates again in every cycle. Any other head draws one
   * candidate at random, and keeps it. */
  gboolean adaptive;

  /* Whether route() looks at every output of the router, which is slow where there are many. */
  gboolean tries_every_port;

  /* Whether it computes new routes after a fault. Otherwise prepare() and route() ignore faults,
   * and the hops that then lead nowhere are removed. */
  gboolean recomputes;

  /* Whether it is meant for routers that share buffers and recover from deadlock. Both are then on
   * by default, and its own VC rule sets the recovery lane aside. */
  gboolean relies_on_recovery;
  guint n_usual_vcs; /* if that is more than it needs */
  guint variant;     /* distinguishes kinds that share their functions */

  gboolean (*fits) (const IcnNetwork *network);

  /* Sets the fields that IcnRouting marks as set by the kind. */
  gboolean (*prepare) (IcnRouting *self, const IcnValues *values, GError **error);

  /* Sets channel and state of each candidate, and returns how many there are. Under its own VC
   * policy it also sets vcs, to a bit for each class. Unless the routing strays, no candidate leads
   * to a dead end; and unless it detours, @router is never the destination's. */
  guint (*route) (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                  IcnCandidate *candidates);

  /* Optional, for a routing that is not adaptive: returns the index of the candidate that the head
   * takes, instead of a random one. It fills in @weighing only if it has compared paths. */
  guint (*choose) (const IcnRouting *self, const IcnRouteQuery *query,
                   const IcnCandidate *candidates, guint n_candidates, const IcnGauge *gauge,
                   IcnWeighing *weighing);

  /* Optional: returns the channel by which a packet in the recovery lane goes from @router towards
   * another, @target, while nothing has failed. Otherwise it takes the lowest port that leads
   * closer. */
  guint32 (*recover) (const IcnNetwork *network, guint32 router, guint32 target);
};

/* The routing for one period between faults. It never changes once its scenario is built. */
struct IcnRouting
{
  const IcnRoutingKind *kind;
  IcnNetwork *network;
  IcnSelection selection;
  guint n_vcs;
  IcnRouterTraits router;
  gboolean may_have_escapes; /* this or a later routing may rely on escape channels */
  IcnDigraph *absorbing;     /* an arc between the channels of each absorbing turn; or NULL */

  guint32 first_cycle;
  guint8 *failed;               /* by channel; NULL if nothing has failed */
  const guint8 *failed_routers; /* in the same block */
  IcnRouting *next;             /* the one that takes over at the next fault, or NULL */
  guint8 *arrives; /* a bit for each state that can reach its destination; see icn-dead-ends.h */

  /* The VCs of one class are interchangeable. */
  IcnVcPolicy vc_policy;
  guint n_classes;
  guint n_reserved_vcs; /* the first VCs; each is a class that no route uses on a link */
  guint64 class_vcs[ICN_MAX_VCS];
  guint8 class_of_vc[ICN_MAX_VCS];
  guint64 all_vcs;

  /* These are set by the kind. */
  IcnVcPolicy own_vc_policy; /* the rule that makes it safe; by default none */
  guint n_own_classes;       /* under ICN_VC_POLICY_OWN */
  guint n_escape_classes;    /* the first of those, which get one VC each */
  gboolean adaptive;         /* by default as its kind is */
  gboolean weighted;         /* its candidates are not all equally likely */
  gboolean two_legs;         /* it passes through a random router; see ICN_STATE_SECOND_LEG */
  gboolean detours;          /* it may pass through the destination's router */
  gboolean names_exit_class; /* its own VC rule also covers the terminal's link; needs detours */
  gboolean strays;           /* its routes may end nowhere or loop */
  gboolean may_loop;         /* some do; a packet is then discarded after max_hops */
  guint n_states;            /* of a header; by default 1 */
  guint max_hops;            /* on any route */
  guint threshold;        /* in flit-hops: how much worse the minimal path must be to be avoided */
  gboolean may_not_reach; /* some pairs of terminals may have no route */
  gboolean by_router; /* all the terminals of a router have the same routes, and those are few */
  guint n_lids;  /* the LIDs per host if it follows an InfiniBand fabric's tables; otherwise 0 */
  GStrv notes;   /* sentences on what its file assumed or left out; or NULL */
  char *warning; /* a sentence on what is wrong with its file; or NULL */
  gpointer data;
  GDestroyNotify free_data; /* by default g_free() */
};

extern const IcnParam icn_param_routing, icn_param_selection, icn_param_vc_policy, icn_param_vcs,
    icn_param_recovery;

/* Returns algorithm number @index, or NULL after the last. */
const IcnRoutingKind *icn_routing_get_kind (guint index);
gboolean icn_routing_kind_fits (const IcnRoutingKind *kind, const IcnNetwork *network);

/* What the rest of the scenario means for its routing. */
typedef struct
{
  const char *usual_id; /* what "auto" stands for */
  const GArray *faults; /* IcnFault, by cycle */
  IcnRouterTraits router;
} IcnRoutingContext;

/* Checks the routing's keys, and normalises them in @values. Returns the routing of cycle 0. */
IcnRouting *icn_routing_new (IcnNetwork *network, IcnValues *values,
                             const IcnRoutingContext *context, GError **error);
IcnRouting *icn_routing_ref (IcnRouting *self);
void icn_routing_unref (IcnRouting *self);

/* Refuses tables of @bytes if they exceed the memory limit. */
gboolean icn_routing_check_table_memory (guint64 bytes, GError **error);

/* Returns the most candidates that any one query can have. */
gsize icn_routing_bound_candidates (const IcnRouting *self);

/* Returns room for the candidates of any one query, for g_free(). */
IcnCandidate *icn_routing_new_candidates (const IcnRouting *self);

/* Returns the routing that is in force in @cycle, which is not before @self's first. */
const IcnRouting *icn_routing_get_at (const IcnRouting *self, guint32 cycle);

/* Fills @candidates and returns their number, which is 0 at a dead end. */
guint icn_routing_route (const IcnRouting *self, const IcnRouteQuery *query,
                         IcnCandidate *candidates);

/* Starts to fetch into the processor's cache what a query will probably read. */
void icn_routing_prefetch (const IcnRouting *self, guint32 arrival, guint32 destination);

/* Whether there is a route between two terminals. @scratch is room for candidates. */
gboolean icn_routing_reaches (const IcnRouting *self, guint32 source, guint32 destination,
                              IcnCandidate *scratch);

/* Returns channel × classes + class, for the channel and the VC class of @lane. */
static inline guint32
icn_routing_get_resource (const IcnRouting *self, guint32 lane)
{
  return icn_lane_get_channel (self->n_vcs, lane) * self->n_classes
         + self->class_of_vc[icn_lane_get_vc (self->n_vcs, lane)];
}

/* Returns a bit for each VC of the class that @vc is in. */
static inline guint64
icn_routing_get_class_vcs (const IcnRouting *self, guint vc)
{
  return self->class_vcs[self->class_of_vc[vc]];
}

/* Returns the class of @vc as a kind or a VC rule numbers it, which leaves out the reserved VCs. */
static inline guint
icn_routing_get_own_class (const IcnRouting *self, guint vc)
{
  return MAX (self->class_of_vc[vc], self->n_reserved_vcs) - self->n_reserved_vcs;
}

static inline gboolean
icn_routing_has_failed (const IcnRouting *self, guint32 channel)
{
  return self->failed != NULL && self->failed[channel];
}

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
