/* The permutation bench: the connections that a scenario asks for, or that its switch settings
 * make, each as a circuit through the stages. A bench never changes after it is built. */

#pragma once

#include "engine/permutation/icn-mapping.h"
#include "engine/permutation/icn-settings.h"

/* The steps of an algorithm are recorded for networks of up to this many terminals. */
#define ICN_MAX_STEPPED_TERMINALS 1024

/* An output of a switch that connections on different inputs need at once. */
typedef struct
{
  guint32 channel;
  guint first_rival, n_rivals; /* a range of the bench's rivals */
} IcnConflict;

typedef enum
{
  ICN_STEP_START_LOOP,   /* Beneš: a free choice of the upper half */
  ICN_STEP_SHARE_OUTPUT, /* the opposite half to a connection with the same output switch */
  ICN_STEP_SHARE_INPUT,
  ICN_STEP_SET_MIDDLE,
  ICN_STEP_GIVEN,     /* Clos: the connections whose middle switches are given */
  ICN_STEP_CONNECT,   /* through a middle switch that is free at both ends */
  ICN_STEP_BLOCK,     /* no middle switch is free at both ends */
  ICN_STEP_REARRANGE, /* a chain of connections swaps between two middle switches */
} IcnStepKind;

/* A connection takes path number @way, and @depth stages from each end are then decided. */
typedef struct
{
  guint32 connection, way, depth;
} IcnStepMove;

typedef struct
{
  IcnStepKind kind;
  guint32 connection;
  guint32 cause;      /* Beneš: the connection that forces the choice */
  guint32 middles[2]; /* Clos: a middle switch free at the input end, and one at the output end */
  guint first_move, n_moves;
} IcnStep;

typedef struct
{
  IcnNetwork *network;
  guint8 *failed;      /* see icn_faults_mark_channels(); or NULL */
  IcnMapping *mapping; /* what was asked for */
  guint8 *settings;    /* one IcnSwitchState per switch if set by hand, or NULL */
  GArray *connections; /* IcnConnection: the mapping's, or one per output if set by hand */
  gboolean routed;     /* the network is a crossbar or has stages; otherwise the rest is empty */

  guint32 *channels; /* see icn_bench_get_path() */
  guint32 *passes;   /* by connection, from 0; ICN_NONE if faults leave it no path */
  guint n_lost;
  guint n_passes;
  guint least_passes; /* a proven lower bound on n_passes */
  GArray *conflicts;  /* IcnConflict, by stage and line */
  GArray *rivals;     /* guint32 connections */

  /* The steps by which a Beneš or Clos network routed everything in one pass. */
  GArray *steps; /* IcnStep */
  GArray *moves; /* IcnStepMove */
} IcnBench;

typedef enum
{
  ICN_CLOS_BLOCKING,
  ICN_CLOS_REARRANGEABLE,
  ICN_CLOS_STRICT,
} IcnClosClass;

extern const IcnParam icn_param_permutation;
extern const IcnParam *const icn_bench_params[];

/* Returns a new bench, or NULL on error. @failed may be NULL. */
IcnBench *icn_bench_new (IcnNetwork *network, const guint8 *failed, IcnValues *values,
                         GError **error);

/* Returns a new bench that routes @mapping. Takes ownership of @mapping. */
IcnBench *icn_bench_new_for_mapping (IcnNetwork *network, const guint8 *failed,
                                     IcnMapping *mapping);
void icn_bench_free (IcnBench *self);

/* Returns the number of the line by which @channel leaves its switch. This is its position from the
 * top, or in an indirect cube the number that it carries when every switch is straight. */
guint32 icn_bench_find_line (const IcnBench *self, guint32 channel);

/* Returns how many of the requested connections the switch settings make. */
guint icn_bench_count_met (const IcnBench *self);

/* Returns how many times connections were moved to make room for another. */
guint icn_bench_count_rearrangements (const IcnBench *self);

/* Returns the number of middle switches of a Clos network that have not failed. */
guint icn_bench_count_middles (const IcnBench *self);

/* Returns how many permutations can be routed in one pass. If each pair has a single path, there is
 * one per setting of the switches. Returns NAN for any other network, or with faults. The result
 * may be infinite. */
double icn_bench_count_passable (const IcnBench *self);

/* Classifies a Clos network as if it had @n_middles middle switches. */
IcnClosClass icn_clos_classify (const IcnNetwork *network, guint n_middles);

/* Returns a new string of connections whose last forces a rearrangement, or NULL if none can. */
char *icn_clos_spell_rearrangement (const IcnNetwork *network);

/* Returns a new array of the connections' indices (guint32), in the order of their inputs. */
GArray *icn_bench_order_by_input (const IcnBench *self);

static inline const IcnConnection *
icn_bench_get_connection (const IcnBench *self, guint32 index)
{
  return &g_array_index (self->connections, IcnConnection, index);
}

/* Returns a borrowed pointer to the channel into each stage, followed by the final output
 * channel. */
static inline guint32 *
icn_bench_get_path (const IcnBench *self, guint32 connection)
{
  return &self->channels[(gsize) connection * (self->network->n_levels + 1)];
}

static inline guint32
icn_bench_get_rival (const IcnBench *self, const IcnConflict *conflict, guint index)
{
  return g_array_index (self->rivals, guint32, conflict->first_rival + index);
}

/* Whether some connections cannot be made together with the others, or at all. */
static inline gboolean
icn_bench_is_blocked (const IcnBench *self)
{
  return self->n_passes > 1 || self->n_lost > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnBench, icn_bench_free)
