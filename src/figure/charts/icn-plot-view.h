/* What the views that consist of plots share. Their @plots (IcnPlot) always fill the page. */
#pragma once

#include "figure/charts/icn-plot.h"
#include "figure/page/icn-figure.h"

IcnViewport icn_plot_view_fit (const IcnFigureRequest *request, double width, double height);
double icn_plot_view_get_max_scale (const IcnFigureRequest *request);
void icn_plot_view_draw (const GPtrArray *plots, const IcnViewport *viewport, IcnScene *scene);
IcnBox icn_plot_view_draw_figure (const GPtrArray *plots, const IcnFigureRequest *request,
                                  IcnScene *scene);
