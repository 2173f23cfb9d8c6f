/* The gaps of a translation: what a BookSim file asks for and the scenario does not model.
 *
 * They are the value of the scenario's key "unmodelled", so they are saved with it. Semicolons
 * separate them, and each has the form
 *
 *   KIND BOOKSIM_KEY=VALUE [use:KEY=VALUE] [while:KEY=VALUE]
 *
 * "use:" is the word that asks for the simpler model. "while:" is the part of the scenario that
 * stands in for the missing feature. Once the user changes that key, the gap no longer applies. */

#pragma once

#include "engine/network/icn-unmodelled.h"
#include "engine/sim/icn-sim.h"

typedef enum
{
  ICN_GAP_NONE,
  ICN_GAP_SUBNETS,
  ICN_GAP_FAILED_LINKS,
  ICN_GAP_EXPRESS_LINKS,
  ICN_GAP_DOUBLE_LINKS,
  ICN_GAP_LINK_LATENCY,
  ICN_GAP_ROUTING,
  ICN_GAP_SELECTION,
  ICN_GAP_VC_CHOICE,
  ICN_GAP_VC_RULE,
  ICN_GAP_ROUTER_TIMING,
  ICN_GAP_LONG_STAGE,
  ICN_GAP_LONG_TRAVERSAL,
  ICN_GAP_ARBITRATION,
  ICN_GAP_SWITCH_ARBITRATION,
  ICN_GAP_SWITCH_HOLDING,
  ICN_GAP_SPECULATION,
  ICN_GAP_VC_ORDER,
  ICN_GAP_OCCUPIED_VCS,
  ICN_GAP_VC_PRIORITY,
  ICN_GAP_PACKET_PRIORITY,
  ICN_GAP_PATTERN,
  ICN_GAP_MESSAGE_CLASSES,
  ICN_GAP_MESSAGE_VCS,
  ICN_GAP_INJECTION,
  ICN_GAP_MEASUREMENT,
  ICN_N_GAPS,
} IcnGapKind;

extern const IcnParam icn_param_unmodelled;

/* Records that @setting, a "key=value" of BookSim's, is not modelled. @step, a "key=value" too, and
 * @ours, a key that already has its value in @scenario, are for "use:" and "while:". Either may be
 * NULL. */
void icn_booksim_gaps_add (IcnValues *scenario, IcnGapKind kind, const char *setting,
                           const char *step, const char *ours);

/* Removes the gaps that the user closes by asking for @key=@text. Returns whether those words are
 * the "use:" of one. */
gboolean icn_booksim_gaps_close (IcnValues *scenario, const char *key, const char *text);

/* Adds to *@list an IcnUnmodelled for each gap that can change a result of @config, or with NULL of
 * any simulation. */
gboolean icn_booksim_gaps_read (IcnValues *scenario, const IcnSimConfig *config, GPtrArray **list,
                                GError **error);
