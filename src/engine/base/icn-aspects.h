/* The parts of a scenario that a result can depend on. A change to any other part cannot alter it.
 */
#pragma once

typedef enum
{
  ICN_ASPECT_NONE = 0,
  ICN_ASPECT_WIRING = 1 << 0, /* the routers, terminals and links */
  ICN_ASPECT_ROUTES = 1 << 1, /* the paths that a packet may take */
  ICN_ASPECT_WAITING =
      1 << 2,                 /* what a packet holds while it waits: VCs, switching, flow control */
  ICN_ASPECT_TIMING = 1 << 3, /* delays, buffer sizes and allocation */
  ICN_ASPECT_PATTERN = 1 << 4, /* who sends to whom */
  ICN_ASPECT_PACKETS = 1 << 5, /* packet lengths and times, and programs */
  ICN_ASPECT_LOAD = 1 << 6,
  ICN_ASPECT_SAMPLING = 1 << 7, /* the seed, and the cycles that are measured */
  ICN_ASPECT_EXPERIMENT = 1 << 8,
  ICN_ASPECT_PLACEMENT = 1 << 9, /* where the routers are, and so the cable lengths */
  ICN_ASPECT_PRICES = 1 << 10,
  ICN_ASPECT_PERMUTATION = 1 << 11,
  ICN_ASPECT_FAULTS = 1 << 12,
  ICN_ASPECT_CLOCK = 1 << 13, /* the cycle time, cable delay and switch delay */
  ICN_ASPECT_POWER = 1 << 14,

  ICN_ASPECTS_OF_NETWORK = ICN_ASPECT_WIRING | ICN_ASPECT_FAULTS,
  ICN_ASPECTS_OF_PATHS = ICN_ASPECTS_OF_NETWORK | ICN_ASPECT_ROUTES,
  ICN_ASPECTS_OF_VERDICT = ICN_ASPECTS_OF_PATHS | ICN_ASPECT_WAITING,
  ICN_ASPECTS_OF_SIMULATION = ICN_ASPECTS_OF_VERDICT | ICN_ASPECT_TIMING | ICN_ASPECT_PATTERN
                              | ICN_ASPECT_PACKETS | ICN_ASPECT_SAMPLING,
  ICN_ASPECTS_OF_RUN = ICN_ASPECTS_OF_SIMULATION | ICN_ASPECT_LOAD,
  ICN_ASPECTS_OF_SWEEP = ICN_ASPECTS_OF_SIMULATION | ICN_ASPECT_EXPERIMENT,
} IcnAspects;
