/* The curves of a program in words: its speedup, or a message's time by its size. */
#pragma once

#include "engine/sweep/icn-program-curve.h"

/* Returns the translated name of a reading's number, up to the last of the parts. */
const char *icn_speedup_words_name (IcnExperiment experiment, IcnTimed number);

/* Returns that number with its unit, or a dash. */
char *icn_speedup_words_value (IcnExperiment experiment, IcnTimed number, double value);

/* Returns what a point shows, as lines of text. */
char *icn_speedup_words_point (const IcnCurve *curve, const IcnReading *reading);

/* Sentences: the peak or the limits of a curve; its points that have no time, or NULL if there are
 * none; and how @curves (IcnCurve), of which there is at least one, were measured. */
char *icn_speedup_words_summary (const IcnCurve *curve);
char *icn_speedup_words_omissions (const IcnCurve *curve);
char *icn_speedup_words_method (const GPtrArray *curves);
