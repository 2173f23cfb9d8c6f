/* A program's time by the latency-bandwidth formula, with the counts of its critical path: steps ·
 * α + bytes · β + further overheads + padding + computation. Here α is the time per message, and β
 * is the time per byte. Contention inside the network is ignored. */
#pragma once

#include "engine/sim/icn-sim.h"

typedef struct
{
  guint n_steps;       /* messages that must each arrive before the next is sent */
  double alpha_cycles; /* both overheads, and the mean time of a head in an empty network */
  double bytes;        /* that are sent in series */
  double beta_cycles;  /* a byte's time on the slower of bus and link */
  guint n_more_sends, n_more_receives; /* whose overheads come on top of those in α */
  double padding_cycles;               /* for the unused room in the messages' last flits */
  double compute_cycles;
  double cycles; /* NAN if the program has no rounds, or a message has no route */
} IcnProgramTime;

/* The mean in α is over at most 2,000 messages, evenly spread. */
IcnProgramTime icn_program_time_estimate (const IcnSimConfig *config);

/* Returns α for messages of one flit, or NAN if one has no route. */
double icn_program_time_find_startup (const IcnSimConfig *config);
