/* What the files of the canvas share, and what a view may add to it. */
#pragma once

#include "app/canvas/icn-canvas.h"
#include "app/canvas/icn-layer.h"

/* The special behaviour of one view in the window. A simple view has none, and every field except
 * the first is optional. All functions except start() and clear() need an open document. */
typedef struct
{
  const IcnViewKind *view;
  gsize data_size;     /* of the canvas's data, which starts as zeros */
  IcnChange refits_on; /* a new layout always refits the view */

  void (*start) (IcnCanvas *canvas);
  void (*clear) (IcnCanvas *canvas); /* frees what the data points to */

  /* Called when the document has changed. If @afresh is true, the view has been reset and
   * refitted. */
  void (*follow_change) (IcnCanvas *canvas, gboolean afresh);

  /* Whether the view ignores @change, even if the nodes get a new layout. */
  gboolean (*keeps_view) (IcnCanvas *canvas, IcnChange change);

  /* If there is a get_base_key(), the static part of the view is painted once for each key, and
   * draw() adds only the moving parts. If there is no draw_base(), the whole view is static. */
  IcnLayerKey (*get_base_key) (IcnCanvas *canvas, const IcnFigureRequest *request);
  void (*draw_base) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene);

  /* These replace the functions of the IcnViewKind, and the message that it shows while waiting. */
  IcnViewport (*fit) (IcnCanvas *canvas, const IcnFigureRequest *request, double width,
                      double height);
  void (*draw) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnScene *scene);
  void (*draw_waiting) (IcnCanvas *canvas, IcnScene *scene);
  char *(*explain) (IcnCanvas *canvas, const IcnFigureRequest *request, IcnPoint point);

  IcnTarget (*pick) (IcnCanvas *canvas, IcnPoint point);

  /* Names @target for a screen reader, in a view whose targets are not parts of the network. */
  char *(*name) (IcnCanvas *canvas, IcnTarget target);

  /* Handles a click instead of the workspace. */
  void (*click) (IcnCanvas *canvas, IcnTarget target);

  /* These drag the pressed node or cabinet by @offset, and drop it. settle() is called whenever the
   * document is idle, which means that it has applied or refused the drop. */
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
  gpointer data;                       /* private to the behaviour */

  IcnViewport viewport;
  gboolean fitted;
  gboolean waits; /* the latest frame could not show the view, so there is nothing to move */
  IcnLayer *base;
  IcnScene *scene;   /* of the latest frame, without the base; or NULL */
  gboolean outdated; /* the scene shows an earlier scenario until the next is ready */

  IcnPoint pointer;
  Press press;
  IcnTarget pressed;
  IcnPoint press_point;
  IcnPoint dragged; /* the offset that panning has followed so far */
  double pinched;   /* the scale that a pinch has applied so far */

  IcnPoint cursor; /* the position of the keyboard cursor */
  gboolean has_cursor;
  gboolean holds; /* the cursor is holding a part */
  char *spoken_name;
};

gboolean icn_canvas_is_drawn (const IcnCanvas *self);

/* Returns the request from which this side is currently drawn. A document must be open. */
IcnFigureRequest icn_canvas_make_request (const IcnCanvas *self);

/* Converts a point or an offset from the widget's pixels to the view's pixels. */
IcnPoint icn_canvas_to_view (IcnCanvas *self, double x, double y);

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

/* Call this just after painting, when the scene shows the current scenario. */
void icn_canvas_update_spoken_name (IcnCanvas *self);
