/* Any view at one cycle, as a page with a caption, ready to be saved. */
#pragma once

#include "figure/scene/icn-picture.h"
#include "figure/views/icn-view.h"

#define ICN_FIGURE_PADDING 14
#define ICN_FIGURE_USUAL_WIDTH 1200
#define ICN_FIGURE_LARGE_WIDTH 1500

IcnPicture *icn_figure_draw (const IcnFigureRequest *request);

/* Returns the view without its caption, and sets *@page to the part that is the figure. */
IcnScene *icn_figure_draw_view (const IcnFigureRequest *request, IcnBox *page);

/* Whether the two sides fit better one above the other than side by side. @layout may be NULL. */
gboolean icn_figure_stacks_sides (const IcnViewKind *view, const IcnLayout *layout);

/* These three are for a view's draw_figure(). The first two return the width and the height that
 * the view may take, or @otherwise if the page options leave that open. */
double icn_figure_get_width (const IcnFigureRequest *request, double otherwise);
double icn_figure_get_height (const IcnFigureRequest *request, double otherwise);

/* Returns the page round @scene. It has the requested width, if there is one. */
IcnBox icn_figure_find_page (const IcnFigureRequest *request, const IcnScene *scene);
