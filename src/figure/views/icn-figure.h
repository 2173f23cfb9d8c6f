/* Any view at one cycle, as a page with a caption, ready to be saved. */
#pragma once

#include "figure/dependencies/icn-dependency-view.h"
#include "figure/scene/icn-picture.h"
#include "figure/views/icn-print.h"
#include "figure/views/icn-view-state.h"

#define ICN_FIGURE_PADDING 14

typedef struct
{
  IcnView view;
  IcnMoment *moment;
  const IcnLayout *layouts[ICN_N_SIDES]; /* for the views of the network */
  const IcnGlide *glides[ICN_N_SIDES];   /* NULL while the flits are at rest */
  const IcnVerdict *verdict;             /* for those of dependencies */
  const IcnDependencyLayout *chart;      /* for their graph alone */
  const IcnCharts *charts;               /* for the Charts view, which needs no moment */
  IcnBenchFocus focus;                   /* for the Permutation view */
  IcnHighlights highlights;    /* for the Router view, the selection is the router's node */
  const IcnViewport *viewport; /* the part that a screen shows, or NULL for the whole */
  IcnPrint print;
  gboolean moves; /* it is one frame of several, which must all be laid out alike */
} IcnFigureRequest;

IcnPicture *icn_figure_draw (const IcnFigureRequest *request);

/* Returns the view without its caption, and sets *@page to the part that is the figure. */
IcnScene *icn_figure_draw_view (const IcnFigureRequest *request, IcnBox *page);

/* Whether two sides are better one over the other than side by side. */
gboolean icn_figure_stacks_sides (IcnView view, const IcnLayout *layout);
