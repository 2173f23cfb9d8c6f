/* Pictures of an optical node at work, drawn from (0, 0). Each returns its height. */
#pragma once

#include "engine/sim/icn-service.h"
#include "figure/scene/icn-scene.h"

/* Draws the processor's digits, each in the colour of the port that has it. */
double icn_optical_view_draw_digits (const IcnOpticalServer *books, double width, IcnScene *scene);

/* Draws as many of the lowest digits as fit, with the rows of the first @n_steps filled in. */
double icn_optical_view_draw_working (const IcnCalculation *calculation, guint n_steps,
                                      double width, IcnScene *scene);
