/* A collective's messages, round by round, among the members of a group. */
#pragma once

#include "engine/workload/icn-workload.h"

/* It carries the blocks from first_block on, going round after the last. A block is a member's
 * contribution to a gather, what is bound for a member in a scatter or all-to-all, or a part of a
 * reduction's vector. */
typedef struct
{
  guint32 round;
  guint32 from, to; /* members */
  guint32 first_block, n_blocks;
  gboolean combines; /* its receiver adds it to what it has */
  double bytes;
} IcnTransfer;

typedef struct
{
  guint n_members;
  guint n_rounds;
  GArray *transfers; /* IcnTransfer, by round */
  guint32 *blocks;   /* each member's block; NULL if that is its own number */
} IcnSchedule;

IcnSchedule *icn_schedule_new (guint n_members);
void icn_schedule_free (IcnSchedule *self);

/* Its round is not before that of the last one. */
void icn_schedule_add (IcnSchedule *self, IcnTransfer transfer);

/* Adds the messages to the programs of the members' @ranks, or with NULL of the first ranks. In
 * each round a member sends and then receives, and waits for no one else. With @first_round
 * ICN_NONE, the messages have no rounds. */
gboolean icn_schedule_append_to (const IcnSchedule *self, IcnWorkload *workload,
                                 const guint32 *ranks, guint32 first_round, GError **error);

/* Makes it the whole program, with the keys "iterations" and "compute-cycles". */
gboolean icn_schedule_repeat_in (const IcnSchedule *self, IcnWorkload *workload,
                                 const IcnValues *values, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSchedule, icn_schedule_free)
