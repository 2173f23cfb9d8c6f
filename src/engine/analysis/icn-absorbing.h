/* The turns at which hybrid switching moves a packet into the router's store. Enough of them break
 * every cycle of dependencies. This is a reconstruction from a paper's abstract. */

#pragma once

#include "engine/routing/icn-turns.h"

extern const IcnParam icn_param_absorbing_turns;

/* Sets the turns that the key asks for in @routing, and in the routings that follow it after
 * faults. */
gboolean icn_absorbing_apply (IcnRouting *routing, IcnValues *values, GError **error);

/* Returns the turns (IcnArc between channels) at which @routing absorbs. */
GArray *icn_absorbing_list_turns (const IcnRouting *routing);

/* Returns the value of the key for @turns (IcnArc between channels). */
char *icn_absorbing_spell (const IcnNetwork *network, const GArray *turns);

/* Returns the value of the key for the turns of @routing, with @turn added or removed. */
char *icn_absorbing_spell_toggled (const IcnRouting *routing, IcnArc turn);

/* Returns the compass turns that make up exactly the set @turns, or 0 if there are none. */
IcnTurns icn_absorbing_find_compass_turns (const IcnNetwork *network, const GArray *turns);
