#include "figure/charts/icn-plot-view.h"

#define PADDING ICN_FIGURE_PADDING
#define ONE_PLOT_WIDTH 760

IcnViewport
icn_plot_view_fit (const IcnFigureRequest *request, double width, double height)
{
  return (IcnViewport){ width, height, 1, { 0, 0 } };
}

double
icn_plot_view_get_max_scale (const IcnFigureRequest *request)
{
  return 1;
}

void
icn_plot_view_draw (const GPtrArray *plots, const IcnViewport *viewport, IcnScene *scene)
{
  icn_plots_draw (plots, icn_box_grow (icn_viewport_get_page (viewport), -PADDING), scene);
}

IcnBox
icn_plot_view_draw_figure (const GPtrArray *plots, const IcnFigureRequest *request, IcnScene *scene)
{
  const double width =
      icn_figure_get_width (request, plots->len > 1 ? ICN_FIGURE_USUAL_WIDTH : ONE_PLOT_WIDTH);
  const double height = icn_figure_get_height (
      request, icn_plots_measure_height (plots, width - 2 * PADDING) + 2 * PADDING);

  icn_plots_draw (plots, icn_box_grow ((IcnBox){ 0, 0, width, height }, -PADDING), scene);
  return icn_figure_find_page (request, scene);
}
