/* When a source makes its random packets: by one Bernoulli trial a cycle, always or only in bursts.
 */

#pragma once

#include "engine/base/icn-values.h"

/* The mean lengths of a source's on and off periods, which are geometric. Zeroes are steady
 * traffic. */
typedef struct
{
  double on_cycles, off_cycles;
} IcnBursts;

typedef struct
{
  double gap_scale; /* 1 / ln (1 − the chance of a packet in a cycle in which the source is on) */
  double duty;      /* the share of the time for which it is on */
  double memory;    /* the correlation of its states in consecutive cycles */
} IcnInjection;

extern const IcnParam icn_param_injection;

/* The keys of bursty injection alone. Ends with NULL. */
extern const IcnParam *const icn_burst_params[];

/* Checks the keys, respelling them in @values. */
gboolean icn_bursts_read (IcnBursts *self, IcnValues *values, GError **error);

/* @chance is the mean of packets a cycle. If the bursts cannot carry that many, the pauses are
 * shortened until they can. */
IcnInjection icn_injection_prepare (double chance, IcnBursts bursts);

/* Returns the cycle of the packet after one made in @previous_cycle, or with ICN_NONE of the first,
 * given random @bits. Returns ICN_NONE for never. */
guint32 icn_injection_draw_cycle (const IcnInjection *self, guint32 previous_cycle, guint64 bits);
