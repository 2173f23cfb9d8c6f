/* When a source creates its random packets: by one Bernoulli trial per cycle, either always or only
 * during bursts. */

#pragma once

#include "engine/base/icn-values.h"

/* The mean lengths of a source's on and off periods, which are geometric. Zeros mean steady
 * traffic. */
typedef struct
{
  double on_cycles, off_cycles;
} IcnBursts;

typedef struct
{
  double gap_scale; /* 1 / ln(1 − p), for a packet probability p per cycle while on */
  double duty;      /* the fraction of the time for which the source is on */
  double memory;    /* the correlation of its states in consecutive cycles */
} IcnInjection;

extern const IcnParam icn_param_injection;

/* The keys that apply only to bursty injection. Ends with NULL. */
extern const IcnParam *const icn_burst_params[];

/* Checks the keys, and normalises their spelling in @values. */
gboolean icn_bursts_read (IcnBursts *self, IcnValues *values, GError **error);

/* @chance is the mean number of packets per cycle. If the bursts cannot carry that many, the pauses
 * are shortened until they can. */
IcnInjection icn_injection_prepare (double chance, IcnBursts bursts);

/* Returns the cycle of the packet that follows one created in @previous_cycle, given random @bits.
 * If @previous_cycle is ICN_NONE, returns the cycle of the first packet. Returns ICN_NONE if there
 * will be no more packets. */
guint32 icn_injection_draw_cycle (const IcnInjection *self, guint32 previous_cycle, guint64 bits);
