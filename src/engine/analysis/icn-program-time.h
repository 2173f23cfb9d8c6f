/* A program's time by the latency-bandwidth formula, which knows no contention and no overlap:
 * computation + rounds · α + bytes · β. */
#pragma once

#include "engine/sim/icn-sim.h"

typedef struct
{
  double compute_cycles; /* of the busiest rank */
  guint n_rounds;
  double
      alpha_cycles; /* both overheads, and the mean time of a message's head in an empty network */
  double bytes;     /* the sum over the rounds of the most that one rank sends */
  double beta_cycles;    /* a byte's time on the slower of bus and link */
  double padding_cycles; /* the part of α that makes a very short message last for its one flit */
  double cycles;         /* NAN if the program has no rounds, or no message has a route */
} IcnProgramTime;

/* The mean in α is over at most 2,000 messages, evenly spread. */
IcnProgramTime icn_program_time_estimate (const IcnSimConfig *config);
