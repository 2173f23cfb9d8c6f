/* The lines, markers and bars of a plot and of its legend. */
#pragma once

#include "figure/charts/icn-plot.h"

void icn_look_draw_line (const IcnLook *look, const IcnPoint *points, guint n_points,
                         IcnScene *scene);
void icn_look_draw_marker (const IcnLook *look, IcnPoint centre, IcnTarget target, IcnScene *scene);
void icn_look_draw_bar (const IcnLook *look, IcnBox box, IcnTarget target, IcnScene *scene);
