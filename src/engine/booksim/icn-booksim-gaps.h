/* A gap is something that a BookSim file asks for and the scenario does not model.
 *
 * The gaps are the value of the scenario's key "unmodelled", so they are saved with the scenario.
 * They are separated by semicolons, and each has the form
 *
 * ↵  KIND BOOKSIM_KEY=VALUE [use:KEY=VALUE] [while:KEY=VALUE]
 *
 * "use:" is the setting with which the user accepts the simpler model. "while:" is the setting that
 * substitutes for the missing feature. If the user changes that key, the gap no longer applies. */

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

/* Records that BookSim's @setting, written "key=value", is not modelled. @step is the "key=value"
 * for "use:". @ours is the key for "while:", and must already be set in @scenario. Either of those
 * two may be NULL. */
void icn_booksim_gaps_add (IcnValues *scenario, IcnGapKind kind, const char *setting,
                           const char *step, const char *ours);

/* Removes the gaps that the user closes by setting @key=@text. Returns whether that setting is the
 * "use:" of a gap. */
gboolean icn_booksim_gaps_close (IcnValues *scenario, const char *key, const char *text);

/* Adds to *@list an IcnUnmodelled for each gap that can change a result of @config. If @config is
 * NULL, considers every possible simulation. */
gboolean icn_booksim_gaps_read (IcnValues *scenario, const IcnSimConfig *config, GPtrArray **list,
                                GError **error);
