/* The curves of a program: its speedup against its ranks, a message's time against its size, and an
 * offloaded operation's time against its digits. */
#pragma once

#include "engine/sweep/icn-curve.h"

/* What such a curve's readings hold, in place of IcnRead. Each measures two things. */
typedef enum
{
  ICN_TIMED_X,
  ICN_TIMED_FIRST,  /* the speedup; or the latency or an operation's time, in ns */
  ICN_TIMED_SECOND, /* the efficiency; or the bandwidth, in MB/s; or the host's time over that */
  ICN_TIMED_THEORY, /* two: Amdahl's and Gustafson's speedups; or the formula's first and second; or
                       the time of the host, and of a lone client */
  ICN_TIMED_PARTS = ICN_TIMED_THEORY + 2, /* three, which add up to the time */
  ICN_TIMED_COMPLETION = ICN_TIMED_PARTS + 3,
  ICN_TIMED_MESSAGES,
  ICN_N_TIMED,
} IcnTimed;

#define ICN_N_TIMED_PARTS (ICN_TIMED_COMPLETION - ICN_TIMED_PARTS)

/* Returns their names in JSON and CSV. */
const char *const *icn_program_get_names (IcnExperiment experiment);

/* Returns the scenario that a curve of @setup is made of: for a speedup one with a program, and for
 * message sizes one message from the first rank to the last. */
IcnSetup *icn_program_adapt (const IcnSetup *setup, GError **error);

/* Returns the cycles of that message's overheads and its head's journey, or NAN. */
double icn_program_time_startup (const IcnSetup *setup);

/* Sets the keys that make the curve's scenario the run at @x. */
void icn_program_set_point (const IcnCurve *curve, double x, IcnValues *values);

/* Returns NULL only if cancelled. The curve has its theory. */
IcnReading *icn_program_simulate (const IcnCurve *curve, double x, GCancellable *cancellable);

/* Fills the two @numbers of ICN_TIMED_THEORY, for any @x. */
void icn_program_predict (const IcnCurve *curve, double x, double *numbers);

/* The formula's time for no bytes, in ns, and its bandwidth for very many, in MB/s. */
double icn_program_find_startup (const IcnCurve *curve);
double icn_program_find_top_bandwidth (const IcnCurve *curve);

/* Returns the last x of a curve whose points are not listed. */
guint icn_program_find_reach (const IcnCurve *curve);

/* Returns the x (double) to run next, lowest first: a ladder, and then round by round the counts
 * that close in on the peak, or on where offloading starts to pay. It returns none when the curve
 * is done. */
GArray *icn_program_plan (const IcnCurve *curve);

/* Returns the readings (borrowed) that share the greatest speedup, by their ranks. */
GPtrArray *icn_program_find_peaks (const IcnCurve *curve);

/* Returns the first of the readings at which offloading is quicker than the host, or NULL. */
const IcnReading *icn_program_find_break_even (const IcnCurve *curve);

/* Whether more ranks than at @peak were run, and were slower. */
gboolean icn_program_falls_after (const IcnCurve *curve, const IcnReading *peak);
