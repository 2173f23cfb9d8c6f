/* How the commands play, step and seek move what a page shows. */
#pragma once

#include "session/icn-workspace.h"

typedef struct
{
  void (*toggle_playing) (IcnWorkspace *workspace);

  /* @n_steps is 1 or −1. */
  void (*step) (IcnWorkspace *workspace, int n_steps);
  void (*restart) (IcnWorkspace *workspace);

  /* NULL if there are no goals to run to. */
  void (*run_to) (IcnWorkspace *workspace, IcnGoal goal);
} IcnTransport;

/* The first moves through the cycles of the run, and the second through the passes or steps of the
 * permutation bench. */
extern const IcnTransport icn_transport_run, icn_transport_bench;
