#include "cli/icn-progress.h"

#include <unistd.h>

#define INTERVAL_US (G_USEC_PER_SEC / 4)
#define CLEAR_LINE "\r\033[K"

IcnProgress
icn_progress_begin (void)
{
  return (IcnProgress){ .due_us = isatty (STDERR_FILENO) ? g_get_monotonic_time () + INTERVAL_US
                                                         : G_MAXINT64 };
}

/* Returns whether an update is due, and if so clears the line for it. */
static gboolean
begin_update (IcnProgress *self)
{
  if (g_get_monotonic_time () < self->due_us)
    return FALSE;
  icn_progress_clear (self);
  *self = (IcnProgress){ .due_us = g_get_monotonic_time () + INTERVAL_US, .shown = TRUE };
  return TRUE;
}

void
icn_progress_show (guint32 cycle, gpointer progress)
{
  if (begin_update (progress))
    g_printerr (_ ("Cycle %u"), cycle);
}

void
icn_progress_show_share (IcnProgress *self, double share)
{
  if (begin_update (self))
    g_printerr (_ ("About %.0f%% done. Press Ctrl+C to stop."), 100 * share);
}

void
icn_progress_clear (IcnProgress *self)
{
  if (self->shown)
    g_printerr (CLEAR_LINE);
  self->shown = FALSE;
}
