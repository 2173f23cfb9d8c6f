/* The turns at which hybrid switching takes a packet into the router's store. With enough of them
 * no cycle of dependencies is left. A reconstruction from an abstract. */

#pragma once

#include "engine/routing/icn-turns.h"

extern const IcnParam icn_param_absorbing_turns;

/* Gives @routing, and those that take over from it, the turns that the key asks for. */
gboolean icn_absorbing_apply (IcnRouting *routing, IcnValues *values, GError **error);

/* Returns the turns (IcnArc between channels) at which @routing absorbs. */
GArray *icn_absorbing_list_turns (const IcnRouting *routing);

/* Returns the value of the key for @turns (IcnArc between channels). */
char *icn_absorbing_spell (const IcnNetwork *network, const GArray *turns);

/* The same for those of @routing, with @turn added or taken away. */
char *icn_absorbing_spell_toggled (const IcnRouting *routing, IcnArc turn);

/* Returns the turns of the compass that @turns are all of, or 0 if they are not. */
IcnTurns icn_absorbing_find_compass_turns (const IcnNetwork *network, const GArray *turns);
