/* A figure as it will be exported, with what it is a figure of. It is shared between threads. Each
 * piece of slow work is a GTask of @source, whose result @done propagates. */
#pragma once

#include <gtk/gtk.h>

#include "figure/files/icn-figure-file.h"

typedef struct
{
  IcnPicture *picture;
  IcnSetup *setup; /* NULL if no one scenario gives it */
  IcnViewState view_state;
  IcnValues *page_keys;
  gboolean allows_outside; /* see IcnFigureSource */

  /* For a still of the part on screen that is yet to be drawn; otherwise the layout is NULL. */
  IcnViewport viewport;
  IcnLayout *layout;
} IcnPreparedFigure;

/* Takes @picture, which is NULL if it is yet to be drawn, and @page_keys. */
IcnPreparedFigure *icn_prepared_figure_new (IcnPicture *picture, const IcnSetup *setup,
                                            const IcnViewState *view_state, IcnValues *page_keys);
void icn_prepared_figure_unref (IcnPreparedFigure *self);

/* Draws its view state afresh, at one cycle or over its range. The result is the IcnPicture, for
 * the caller to put in the prepared figure. */
void icn_prepared_figure_draw (IcnPreparedFigure *self, gboolean glides, gpointer source,
                               GCancellable *cancellable, GAsyncReadyCallback done);

/* The result is a string that says what an SVG file of it carries besides the picture. */
void icn_prepared_figure_describe (IcnPreparedFigure *self, gpointer source,
                                   GCancellable *cancellable, GAsyncReadyCallback done);

/* The result is a boolean, and the task's name is @path. */
void icn_prepared_figure_save (IcnPreparedFigure *self, const char *path, gpointer source,
                               GAsyncReadyCallback done);

/* The result is a GdkContentProvider of @format; and of PNG too, for a still that is not text. */
void icn_prepared_figure_copy (IcnPreparedFigure *self, IcnExport format, gpointer source,
                               GAsyncReadyCallback done);
