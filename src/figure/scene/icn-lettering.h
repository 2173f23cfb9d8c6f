/* Text that has to fit a width. */
#pragma once

#include "figure/scene/icn-scene.h"

/* Returns @text broken into lines no wider than @width. */
GStrv icn_lettering_wrap (const char *text, const IcnFont *font, double width);

/* Returns the distance from one line to the next. */
double icn_lettering_get_pitch (const IcnFont *font);

/* Adds those lines, the first at @point. Returns the height at which another would stand. */
double icn_lettering_add_paragraph (IcnScene *scene, IcnPoint point, const char *text,
                                    const IcnFont *font, double width);

/* Returns @text, or if that is wider than @width as much of its start as fits before "…". */
char *icn_lettering_shorten (const char *text, const IcnFont *font, double width);

/* Adds @text no wider than @width: in a smaller font if need be, and then shortened. Text too small
 * to read is left out. */
void icn_lettering_add_fitted (IcnScene *scene, IcnPoint point, const char *text,
                               const IcnFont *font, double width);
