/* A view is one way to draw a scenario. Its descriptor is all that "icn figure", lessons, the
 * export dialog and the window know about it. To add one, define it and list it in icn-view-list.h.
 */
#pragma once

#include "engine/results/icn-result-types.h"
#include "figure/layout/icn-layout.h"
#include "figure/page/icn-page-options.h"
#include "figure/run/icn-moment.h"
#include "figure/views/icn-highlights.h"
#include "figure/views/icn-view-state.h"

/* All that a view is drawn from. It owns nothing. */
typedef struct
{
  IcnViewState state;
  IcnMoment *moment;   /* which has the setup; may be NULL if the view needs a sweep */
  IcnResults *results; /* icn_results_peek() gives those that the view needs; NULL for the twin */
  IcnHighlights highlights;
  const IcnLayout *layout, *twin_layout; /* may be NULL unless the view needs them */
  const IcnGlide *glide, *twin_glide;    /* NULL while the flits are at rest */
  IcnCharts charts;                      /* only if the view needs a sweep */

  IcnPageOptions options;
  const IcnViewport *viewport; /* the part that a screen shows, or NULL for the whole */
  gboolean moves;              /* it is one frame of several, which must all be laid out alike */
  gboolean is_half;            /* it is one side of a figure that shows the twin too */
  IcnSide side;
} IcnFigureRequest;

/* Only the id, the title, fit() and draw() are required. Visible text is untranslated here. */
struct IcnViewKind
{
  const char *id; /* the value of the key "view" */
  const char *title;
  const char *hint;       /* a sentence on what the pointer can do in the window */
  const IcnViewKind *tab; /* the view whose tab it shares, or NULL if it has its own */

  gboolean has_cycles;   /* it changes from cycle to cycle */
  gboolean has_glides;   /* it draws flits on their way between two cycles */
  gboolean has_sides;    /* it shows the scenario's twin too */
  gboolean stacks_sides; /* the twin goes underneath, whatever the network's shape */
  gboolean keeps_answer; /* the window draws all of it even while a lesson's question is open */

  gboolean needs_layout;
  gboolean needs_sweep; /* it shows the curves of a sweep, and no run */

  /* The results that are computed before the view is drawn. The list ends with NULL. They are not
   * computed for the twin. */
  const IcnResultType *const *needs;
  const char *waiting;  /* a sentence to show until those results are ready */
  IcnResultKinds shows; /* the kinds of result that it shows, besides those that it needs */

  /* The keys that it takes besides the cycle and the selection. The list ends with NULL. A key of
   * its own must be a number, a boolean or a choice; icn_view_state_get() gives its value. */
  const IcnParam *const *params;

  /* Whether it can show @setup with this selection, and a sentence that says what it needs. */
  gboolean (*fits) (const IcnSetup *setup, IcnTarget selection);
  const char *requirement;

  /* Whether to choose it when the @keys name no view. */
  gboolean (*is_implied) (const IcnSetup *setup, const IcnValues *keys);

  /* Checks and completes @state, once the keys have been read into it. */
  gboolean (*read_keys) (IcnViewState *state, const IcnSetup *setup, const IcnValues *keys,
                         GError **error);

  /* Writes @state into @keys, instead of the usual keys. */
  void (*spell_keys) (const IcnViewState *state, const IcnSetup *setup, IcnValues *keys);

  /* Returns the cycle to show if none is given. By default it is 0. @twin may be NULL. */
  guint32 (*choose_cycle) (const IcnSetup *setup, const IcnSetup *twin, GCancellable *cancellable);

  /* Whether drawing the view would block the window. */
  gboolean (*is_slow) (const IcnSetup *setup);

  /* Returns the viewport that shows all of it on a page of this size, in pixels. */
  IcnViewport (*fit) (const IcnFigureRequest *request, double width, double height);

  /* Returns the scale up to which the window zooms in. By default it is 3. */
  double (*get_max_scale) (const IcnFigureRequest *request);

  void (*draw) (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene);

  /* Draws all of it for a file, at a size that it chooses, and returns the page. By default it is
   * fitted to the page's width. */
  IcnBox (*draw_figure) (const IcnFigureRequest *request, IcnScene *scene);

  /* These return new strings. The tooltip of @target may be NULL. */
  char *(*explain) (const IcnFigureRequest *request, IcnTarget target);

  /* The figure's title is by default the scenario's. */
  char *(*figure_title) (const IcnFigureRequest *request);

  /* The line under the title. By default it gives the state of the run, if the view has cycles. A
   * figure that omits the answer uses question_caption instead, which by default is empty. */
  char *(*caption) (const IcnFigureRequest *request);
  char *(*question_caption) (const IcnFigureRequest *request);
};

#define ICN_VIEW(name) extern const IcnViewKind name;
#include "figure/views/icn-view-list.h"
#undef ICN_VIEW

/* Returns view number @index of the registry, or NULL for the one after the last. */
const IcnViewKind *icn_view_get (guint index);

/* Returns all the kinds of result that it shows. A setup that would get one wrong refuses the view.
 */
IcnResultKinds icn_view_get_result_kinds (const IcnViewKind *self);

/* Whether @self can show @setup with this @selection. */
gboolean icn_view_fits (const IcnViewKind *self, const IcnSetup *setup, IcnTarget selection);

/* Returns why the view cannot show @setup with this @selection, or NULL if it can. */
char *icn_view_explain_obstacle (const IcnViewKind *self, const IcnSetup *setup,
                                 IcnTarget selection);

/* Returns the translated sentence to show until a request is complete. */
const char *icn_view_explain_waiting (const IcnViewKind *self);

/* Whether @request has all that its view needs. */
gboolean icn_figure_request_is_complete (const IcnFigureRequest *request);

/* Returns the request for one side of a scenario that has a twin. */
IcnFigureRequest icn_figure_request_get_side (const IcnFigureRequest *request, IcnSide side);

static inline gboolean
icn_figure_request_has_both_sides (const IcnFigureRequest *request)
{
  return request->state.view->has_sides && request->moment->twin != NULL;
}
