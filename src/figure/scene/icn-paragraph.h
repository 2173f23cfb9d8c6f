/* Text that has to fit a width. */
#pragma once

#include "figure/scene/icn-scene.h"

/* Adds @text in lines no wider than @width, the first at @point. Returns the y coordinate of the
 * next line. */
double icn_scene_add_paragraph (IcnScene *scene, IcnPoint point, const char *text,
                                const IcnFont *font, double width);

/* Returns @text, or if that is wider than @width as much of its start as fits before "…". */
char *icn_text_ellipsize (const char *text, const IcnFont *font, double width);

/* Adds @text no wider than @width: in a smaller font if need be, and then shortened. Text too small
 * to read is left out. */
void icn_scene_add_fitted_text (IcnScene *scene, IcnPoint point, const char *text,
                                const IcnFont *font, double width);
