/* The states of 2 × 2 switches that are set by hand. */

#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef enum
{
  ICN_SWITCH_STRAIGHT,
  ICN_SWITCH_CROSSED,
  ICN_SWITCH_UPPER, /* the upper input goes to both outputs */
  ICN_SWITCH_LOWER,
  ICN_SWITCH_IDLE,     /* this state and the next are results, and cannot be set */
  ICN_SWITCH_CONFLICT, /* connections need the switch in different states */
} IcnSwitchState;

#define ICN_N_SWITCH_SETTINGS ICN_SWITCH_IDLE

/* The letter of each state. */
#define ICN_SWITCH_LETTERS "sxul.!"

extern const IcnParam icn_param_switches, icn_param_stage_control;

/* Whether @network consists of stages of 2 × 2 switches. */
gboolean icn_settings_fit (const IcnNetwork *network);

/* Sets *@states to an IcnSwitchState for each switch, or to NULL if neither key is set. */
gboolean icn_settings_parse (const IcnNetwork *network, IcnValues *values, guint8 **states,
                             GError **error);

/* Returns a new string with the value of "switches" for @states: one word per stage. */
char *icn_settings_spell (const IcnNetwork *network, const guint8 *states);

/* Returns the value of "stage-control", or NULL unless each stage is all straight or all crossed.
 * Its digits are in the order of the tag bits that the stages read, from the highest. */
char *icn_settings_spell_control (const IcnNetwork *network, const guint8 *states);

/* Returns the input that feeds @output of a switch that is set to @state. */
static inline guint
icn_switch_state_find_input (IcnSwitchState state, guint output)
{
  return state >= ICN_SWITCH_UPPER ? state - ICN_SWITCH_UPPER : output ^ state;
}

/* Whether the first of several stages reads the lowest bit, as in the indirect cube. */
static inline gboolean
icn_stages_read_lowest_first (const IcnNetwork *network)
{
  return network->n_levels > 1 && network->stages[0].tag_weight == 1;
}
