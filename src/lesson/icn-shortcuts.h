/* Ways to meet a goal without really doing the task. For example, a network that loses its packets
 * has a low latency and no deadlock, and a network with two terminals has a small diameter. */
#pragma once

#include "engine/results/icn-measure.h"
#include "lesson/icn-attempt.h"

/* The shortcuts that a goal's own conditions may ask for or accept. */
typedef enum
{
  ICN_SHORTCUT_NONE = 0,
  ICN_SHORTCUT_LOSSES = 1 << 0, /* packets are dropped or stranded, or pairs have no route */
  ICN_SHORTCUT_DEADLOCK = 1 << 1,
  ICN_SHORTCUT_FEWER_TERMINALS = 1 << 2,
  ICN_SHORTCUT_FEWER_ROUTERS = 1 << 3, /* with as many terminals at each as before */
  ICN_SHORTCUT_EARLY_END = 1 << 4,
  ICN_SHORTCUT_MORE_DROPS = 1 << 5, /* more packets are dropped than at the start */
} IcnShortcuts;

/* Returns a sentence on the first shortcut that the scenario of @query takes, other than the
 * @accepted ones; or NULL. May take seconds. */
char *icn_shortcuts_find (const IcnTaskRules *rules, IcnShortcuts accepted,
                          const IcnMeasureQuery *query);
