/* Any view at one cycle, as a page with a caption, ready to be saved. */
#pragma once

#include "figure/bench/icn-bench-view.h"
#include "figure/charts/icn-charts.h"
#include "figure/dependencies/icn-dependency-view.h"

typedef enum
{
  ICN_VIEW_NETWORK,
  ICN_VIEW_TIMELINE,

  ICN_VIEW_DEPENDENCIES,     /* over the network */
  ICN_VIEW_DEPENDENCY_GRAPH, /* alone */
  ICN_VIEW_FLOOR,
  ICN_VIEW_CHARTS,
  ICN_VIEW_PERMUTATION,
  ICN_VIEW_ROUTER,
} IcnView;

static inline gboolean
icn_view_shows_dependencies (IcnView view)
{
  return view == ICN_VIEW_DEPENDENCIES || view == ICN_VIEW_DEPENDENCY_GRAPH;
}

typedef struct
{
  IcnView view;
  IcnMoment *moment;
  const IcnLayout *layout;   /* for the views of the network */
  const IcnVerdict *verdict; /* for those of dependencies */
  const IcnChart *chart;     /* for their graph alone */
  const IcnCharts *charts;   /* for the Charts view, which needs no moment */
  IcnBenchFocus focus;       /* for the Permutation view */
  IcnHighlights highlights;  /* for the Router view, the selection is the router's node */
  /* The part that a screen shows. With NULL the figure is the whole view, @width pixels wide or
   * with 0 as wide as suits it. */
  const IcnViewport *viewport;
  double width;
} IcnFigureRequest;

typedef struct
{
  IcnScene *scene;
  IcnBox page;
  char *title;
} IcnFigure;

extern const IcnParam icn_param_view;

IcnFigure *icn_figure_new (const IcnFigureRequest *request);
void icn_figure_free (IcnFigure *self);

gboolean icn_figure_save (const IcnFigure *self, IcnStyle style, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnFigure, icn_figure_free)
