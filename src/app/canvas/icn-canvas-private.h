/* What the files of the canvas share. Points are in the view's pixels. */
#pragma once

#include "app/canvas/icn-canvas.h"

typedef enum
{
  PRESS_CLICKING,
  PRESS_PANNING,
  PRESS_DRAGGING
} Press;

typedef struct
{
  IcnWorkspace *workspace;
  IcnSide side;
  IcnViewport viewport;
  gboolean fitted;
  IcnPoint pointer;

  Press press;
  IcnTarget pressed;
  IcnPoint press_point;
  IcnPoint dragged; /* the offset that panning has followed so far */
  double pinched;   /* and the same for a pinch */

  IcnPoint cursor; /* the keyboard's */
  gboolean has_cursor;
  gboolean holds; /* the cursor has pressed */
  char *spoken_name;
} IcnCanvasPrivate;

IcnCanvasPrivate *icn_canvas_get_private (IcnCanvas *self);

gboolean icn_canvas_is_drawn (IcnCanvas *self);
IcnTarget icn_canvas_pick (IcnCanvas *self, IcnPoint point);

/* A press, a move by @offset from there, and a release. */
void icn_canvas_press (IcnCanvas *self, IcnPoint point, Press press);
void icn_canvas_drag (IcnCanvas *self, IcnPoint offset);
void icn_canvas_release (IcnCanvas *self);

void icn_canvas_draw_cursor (IcnCanvas *self, cairo_t *cr);
void icn_canvas_hide_cursor (IcnCanvas *self);
void icn_canvas_update_spoken_name (IcnCanvas *self);
