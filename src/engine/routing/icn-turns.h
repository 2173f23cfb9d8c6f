/* The eight turns of a two-dimensional grid. NW is heading north, then turning west. */

#pragma once

#include "engine/network/icn-grid.h"
#include "engine/routing/icn-routing.h"

#define ICN_N_TURNS 8

/* One bit per turn. The four clockwise turns come first, and each leads into the next. */
typedef guint8 IcnTurns;

extern const IcnParam icn_param_forbidden_turns;

/* Returns the two letters of turn number @turn. */
const char *icn_turns_get_name (guint turn);
IcnHeading icn_turns_get_heading (guint turn, guint letter);

/* Whether going from one heading to another is one of @turns. */
gboolean icn_turns_include (IcnTurns turns, guint from, guint to);

/* Reads a list such as "NW, SW", or "none". */
gboolean icn_turns_parse (const char *text, IcnTurns *turns, GError **error);
char *icn_turns_spell (IcnTurns turns);

/* Returns the turns that the algorithm @id forbids everywhere on a flat mesh, or 0. */
IcnTurns icn_turns_find_forbidden_by (const char *id);
