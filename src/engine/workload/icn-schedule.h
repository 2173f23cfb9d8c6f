/* A collective's messages, round by round, among the members of a group. */
#pragma once

#include "engine/workload/icn-workload.h"

/* A transfer carries consecutive blocks from first_block on, wrapping around after the last block.
 * A block is one member's contribution to a gather, the data bound for one member in a scatter or
 * all-to-all, or a part of a reduction's vector. */
typedef struct
{
  guint32 round;
  guint32 from, to; /* members */
  guint32 first_block, n_blocks;
  gboolean combines; /* the receiver adds the data to its own */
  double bytes;
} IcnTransfer;

typedef struct
{
  guint n_members;
  guint n_rounds;
  GArray *transfers; /* IcnTransfer, by round */
  guint32 *blocks;   /* each member's block; NULL if member i has block i */
} IcnSchedule;

IcnSchedule *icn_schedule_new (guint n_members);
void icn_schedule_free (IcnSchedule *self);

/* Transfers must be added in the order of their rounds. */
void icn_schedule_add (IcnSchedule *self, IcnTransfer transfer);

/* Adds the messages to the members' programs. @ranks gives each member's rank; if it is NULL,
 * member i is rank i. In each round a member sends and then receives, with no barrier between
 * rounds. If @first_round is ICN_NONE, the messages have no round numbers. */
gboolean icn_schedule_append_to (const IcnSchedule *self, IcnWorkload *workload,
                                 const guint32 *ranks, guint32 first_round, GError **error);

/* Makes the schedule the whole program, as set by the keys "iterations" and "compute-cycles". */
gboolean icn_schedule_repeat_in (const IcnSchedule *self, IcnWorkload *workload,
                                 const IcnValues *values, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSchedule, icn_schedule_free)
