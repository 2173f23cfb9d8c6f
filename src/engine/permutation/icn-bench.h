/* The permutation bench: the connections that a scenario asks for, or that its switch settings
 * make, each as a circuit through the stages. It never changes once it is built. */

#pragma once

#include "engine/permutation/icn-mapping.h"
#include "engine/permutation/icn-settings.h"

/* The steps of an algorithm are recorded for networks of up to so many terminals. */
#define ICN_MAX_STEPPED_TERMINALS 1024

/* An output of a switch that connections on different inputs need at once. */
typedef struct
{
  guint32 channel;
  guint first_rival, n_rivals; /* in the bench's rivals */
} IcnConflict;

typedef enum
{
  ICN_STEP_START_LOOP,   /* Beneš: a free choice of the upper half */
  ICN_STEP_SHARE_OUTPUT, /* the other half than a connection that leaves by the same switch */
  ICN_STEP_SHARE_INPUT,
  ICN_STEP_SET_MIDDLE,
  ICN_STEP_GIVEN,     /* Clos: the connections whose middle switches are given */
  ICN_STEP_CONNECT,   /* through a middle switch that is free at both ends */
  ICN_STEP_BLOCK,     /* there is none */
  ICN_STEP_REARRANGE, /* a chain of connections change between two middle switches */
} IcnStepKind;

/* A connection takes a way, of which so many stages from each end are then settled. */
typedef struct
{
  guint32 connection, way, depth;
} IcnStepMove;

typedef struct
{
  IcnStepKind kind;
  guint32 connection;
  guint32 cause;      /* Beneš: the connection that forces the choice */
  guint32 middles[2]; /* Clos: the switches that are free at its input's end, and at its output's */
  guint first_move, n_moves;
} IcnStep;

typedef struct
{
  IcnNetwork *network;
  guint8 *failed;      /* see icn_faults_mark_channels(); or NULL */
  IcnMapping *mapping; /* what was asked for */
  guint8 *settings;    /* an IcnSwitchState a switch if they are set by hand; else NULL */
  GArray *connections; /* IcnConnection: the mapping's, or by hand one for each output */
  gboolean routed;     /* the network is a crossbar or has stages; else the rest is empty */

  guint32 *channels; /* see icn_bench_get_path() */
  guint32 *passes;   /* by connection, from 0; ICN_NONE if faults leave it no path */
  guint n_lost;
  guint n_passes;
  guint least_passes; /* a proven bound; the split is the best if it has so many */
  GArray *conflicts;  /* IcnConflict, by stage and line */
  GArray *rivals;     /* guint32 connections */

  /* How a Beneš or Clos network came by its one pass. */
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

/* @failed may be NULL. */
IcnBench *icn_bench_new (IcnNetwork *network, const guint8 *failed, IcnValues *values,
                         GError **error);

/* Routes @mapping, which it takes. */
IcnBench *icn_bench_new_for_mapping (IcnNetwork *network, const guint8 *failed,
                                     IcnMapping *mapping);
void icn_bench_free (IcnBench *self);

/* Returns the number of the line that @channel leaves its switch by: its place from the top, or in
 * an indirect cube the number that it carries while every switch is straight. */
guint32 icn_bench_find_line (const IcnBench *self, guint32 channel);

/* Returns how many of the connections that were asked for the settings make. */
guint icn_bench_count_met (const IcnBench *self);

/* Returns how many times connections were moved to make room for another. */
guint icn_bench_count_rearrangements (const IcnBench *self);

/* Returns the middle switches of a Clos network that have not failed. */
guint icn_bench_count_middles (const IcnBench *self);

/* Returns how many permutations pass at once, which is one for each setting of the switches where a
 * pair has one path. It is NAN for any other network, or with faults; and may be infinite. */
double icn_bench_count_passable (const IcnBench *self);

/* Classifies a Clos network as if it had @n_middles. */
IcnClosClass icn_clos_classify (const IcnNetwork *network, guint n_middles);

/* Returns connections of which the last forces a rearrangement, or NULL if none can. */
char *icn_clos_spell_rearrangement (const IcnNetwork *network);

/* Returns the indices of the connections, as guint32, in the order of their inputs. */
GArray *icn_bench_order_by_input (const IcnBench *self);

static inline const IcnConnection *
icn_bench_get_connection (const IcnBench *self, guint32 index)
{
  return &g_array_index (self->connections, IcnConnection, index);
}

/* Lends the channel into each stage, and then the one out of the last. */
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
