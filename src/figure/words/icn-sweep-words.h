/* The curves and readings of any experiment in words. */
#pragma once

#include "engine/sweep/icn-experiment-kind.h"

/* Whether @column is shown for @curve. */
gboolean icn_sweep_words_shows_column (const IcnCurve *curve, guint column);

/* Returns that column of @reading with its interval and its unit, or a dash. */
char *icn_sweep_words_value (const IcnCurve *curve, const IcnReading *reading, guint column);

/* Returns @figure of @curve with its unit, or a dash. */
char *icn_sweep_words_figure (const IcnCurve *curve, const IcnCurveFigure *figure);

/* Returns what a point shows, as lines of text. */
char *icn_sweep_words_point (const IcnCurve *curve, const IcnReading *reading);

/* Returns what a legend calls @curve. */
char *icn_sweep_words_legend (const IcnCurve *curve);

/* Returns a sentence or two on a complete @curve, or NULL if its experiment has none. */
char *icn_sweep_words_summary (const IcnCurve *curve);

/* Describes the points that have no result. Returns NULL if there are none. */
char *icn_sweep_words_omissions (const IcnCurve *curve);

/* Says how @curves (IcnCurve), of which there is at least one, were measured. */
char *icn_sweep_words_method (const GPtrArray *curves);

/* Returns a sentence that names the bottleneck channels, or NULL if they are not known. */
char *icn_sweep_words_bottleneck (const IcnSetup *setup, const IcnChannelLoad *loads);

/* Returns the label of a key, or its name if it has no label. The string is borrowed. */
const char *icn_sweep_words_name_key (const IcnParam *param);

/* Returns the title of a choice, or a short form of any other value of @param. */
char *icn_sweep_words_name_value (const IcnParam *param, const char *text);

/* Gives each of @curves a label and titles that name the keys in which they differ. */
void icn_sweep_words_relabel (const GPtrArray *curves);
