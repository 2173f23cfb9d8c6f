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

void
icn_progress_show (guint32 cycle, gpointer progress)
{
  IcnProgress *self = progress;

  if (g_get_monotonic_time () < self->due_us)
    return;
  icn_progress_clear (self);
  g_printerr (_ ("Cycle %u"), cycle);
  *self = (IcnProgress){ .due_us = g_get_monotonic_time () + INTERVAL_US, .shown = TRUE };
}

void
icn_progress_clear (IcnProgress *self)
{
  if (self->shown)
    g_printerr (CLEAR_LINE);
  self->shown = FALSE;
}
