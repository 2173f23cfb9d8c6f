/* The progress of a long task, shown on standard error if that is a terminal. */
#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  gint64 due_us; /* of the next update, by g_get_monotonic_time(); G_MAXINT64 if nobody watches */
  gboolean shown;
} IcnProgress;

IcnProgress icn_progress_begin (void);

/* Shows @cycle if an update is due. This is an IcnRunProgress, and @progress an IcnProgress. */
void icn_progress_show (guint32 cycle, gpointer progress);

/* The same for the @share of a task that is done, from 0 to 1. */
void icn_progress_show_share (IcnProgress *self, double share);

/* Erases the line. */
void icn_progress_clear (IcnProgress *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnProgress, icn_progress_clear)
