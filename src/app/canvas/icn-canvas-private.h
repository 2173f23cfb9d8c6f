/* What the files of the canvas share, and what a view may add to it. */
#pragma once

#include "app/canvas/icn-canvas.h"
#include "app/canvas/icn-layer.h"

/* What is particular to one view in the window. A plain view has none, and every field but the
 * first is optional. The functions other than start() and clear() need an open document. */
typedef struct
{
  const IcnViewKind *view;
  gsize data_size;     /* of the canvas's data, which starts as zeros */
  IcnChange refits_on; /* besides a fresh layout */

  void (*start) (IcnCanvas *canvas);
  void (*clear) (IcnCanvas *canvas); /* frees what the data points to */

  /* The document has changed. If @afresh, the view starts again from its fit. */
  void (*follow_change) (IcnCanvas *canvas, gboolean afresh);

  /* Whether the view stays as it is through @change, even if the nodes are laid out afresh. */
  gboolean (*keeps_view) (IcnCanvas *canvas, IcnChange change);

  /* With get_base_key(), the part that stands still is painted once for each key, and draw() adds
   * only what moves over it. Without draw_base(), the whole view stands still. */
  IcnLayerKey (*get_base_key) (IcnCanvas *canvas, const IcnFigureRequest *request);
  void (*draw_base) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene);

  /* These take the place of the descriptor's functions, and of its sentence for waiting. */
  IcnViewport (*fit) (IcnCanvas *canvas, const IcnFigureRequest *request, double width,
                      double height);
  void (*draw) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene);
  void (*draw_waiting) (IcnCanvas *canvas, IcnScene *scene);
  char *(*explain) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnPoint point);

  IcnTarget (*pick) (IcnCanvas *canvas, IcnPoint point);

  /* Names @target for a screen reader, where it is no part of the scenario's network. */
  char *(*name) (IcnCanvas *canvas, IcnTarget target);

  /* Takes a click in place of the workspace. */
  void (*click) (IcnCanvas *canvas, IcnTarget target);

  /* The pressed node or cabinet is dragged by @offset, and dropped. settle() is called whenever the
   * document has no change under way, and so has taken the drop in or refused it. */
  void (*drag) (IcnCanvas *canvas, IcnPoint offset);
  void (*drop) (IcnCanvas *canvas);
  void (*settle) (IcnCanvas *canvas);
} IcnCanvasBehaviour;

extern const IcnCanvasBehaviour icn_canvas_network, icn_canvas_timeline, icn_canvas_floor,
    icn_canvas_charts, icn_canvas_permutation, icn_canvas_drawing;

typedef enum
{
  PRESS_CLICKING,
  PRESS_PANNING,
  PRESS_DRAGGING
} Press;

struct _IcnCanvas
{
  GtkDrawingArea parent_instance;
  IcnWorkspace *workspace;
  const IcnViewKind *view;
  IcnSide side;
  const IcnCanvasBehaviour *behaviour; /* never NULL */
  gpointer data;                       /* the behaviour's own */

  IcnViewport viewport;
  gboolean fitted;
  gboolean waits; /* the latest frame could not show the view, so there is nothing to move */
  IcnLayer *base;
  IcnScene *scene;   /* of the latest frame, without the base; or NULL */
  gboolean outdated; /* the scene is of an earlier scenario, and only stands in for the next */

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
};

gboolean icn_canvas_is_drawn (const IcnCanvas *self);

/* Returns what its side is drawn from at present. A document must be open. */
IcnFigureRequest icn_canvas_make_request (const IcnCanvas *self);

/* Returns a point or an offset of the widget in the view's pixels. */
IcnPoint icn_canvas_shrink (IcnCanvas *self, double x, double y);

void icn_canvas_zoom_about (IcnCanvas *self, IcnPoint fixed, double factor);
void icn_canvas_drop_scene (IcnCanvas *self);

/* Returns the target at @point of the latest scene, without the base. */
IcnTarget icn_canvas_pick_in_scene (const IcnCanvas *self, IcnPoint point);

/* Adds @text in the middle of the view. */
void icn_canvas_add_message (const IcnCanvas *self, const char *text, IcnInk ink, IcnScene *scene);

void icn_canvas_follow_pointer (IcnCanvas *self);

/* A press, a move by @offset from there, and a release. */
void icn_canvas_press (IcnCanvas *self, IcnPoint point, Press press);
void icn_canvas_drag (IcnCanvas *self, IcnPoint offset);
void icn_canvas_release (IcnCanvas *self);

void icn_canvas_draw_cursor (IcnCanvas *self, cairo_t *cr);
void icn_canvas_hide_cursor (IcnCanvas *self);

/* For just after a painting, when what is drawn is of the present scenario. */
void icn_canvas_update_spoken_name (IcnCanvas *self);
