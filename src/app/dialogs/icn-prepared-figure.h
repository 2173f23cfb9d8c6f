/* A figure as it will be exported, with the scenario that it shows. Threads share it. Each slow
 * operation runs as a GTask of @source, and @done propagates its result. */
#pragma once

#include <gtk/gtk.h>

#include "figure/files/icn-figure-file.h"

typedef struct
{
  IcnPicture *picture;
  IcnSetup *setup; /* NULL if the figure does not come from a single scenario */
  IcnViewState view_state;
  IcnValues *page_keys;
  gboolean allows_outside; /* see IcnFigureSource */

  /* For a still figure of the visible part that has not been drawn yet. Otherwise @layout is
   * NULL. */
  IcnViewport viewport;
  IcnLayout *layout;
} IcnPreparedFigure;

/* Takes ownership of @page_keys and of @picture, which is NULL if it has not been drawn yet. */
IcnPreparedFigure *icn_prepared_figure_new (IcnPicture *picture, const IcnSetup *setup,
                                            const IcnViewState *view_state, IcnValues *page_keys);
void icn_prepared_figure_unref (IcnPreparedFigure *self);

/* Draws the view state from a new run, at one cycle or over its range. The result is an IcnPicture,
 * which the caller stores in the prepared figure. */
void icn_prepared_figure_draw (IcnPreparedFigure *self, gboolean glides, gpointer source,
                               GCancellable *cancellable, GAsyncReadyCallback done);

/* The result is a string that says what an SVG file would contain besides the picture. */
void icn_prepared_figure_describe (IcnPreparedFigure *self, gpointer source,
                                   GCancellable *cancellable, GAsyncReadyCallback done);

/* The result is a boolean, and the task's name is @path. */
void icn_prepared_figure_save (IcnPreparedFigure *self, const char *path, gpointer source,
                               GAsyncReadyCallback done);

/* The result is a GdkContentProvider of @format. For a still SVG or PDF, it also provides PNG. */
void icn_prepared_figure_copy (IcnPreparedFigure *self, IcnExport format, gpointer source,
                               GAsyncReadyCallback done);
