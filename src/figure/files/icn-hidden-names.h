/* Gives neutral names to the nodes of a user's network, wherever a scenario names them. */
#pragma once

#include "engine/base/icn-values.h"

/* Renames the routers R0, R1, … and the terminals T0, T1, … in a @scenario that names no files, and
 * in @view_keys, which may be NULL. Names that are numbers up to @n_nodes reveal nothing, and are
 * kept. The scenario's tables must give their nodes by number. */
void icn_hidden_names_replace (IcnValues *scenario, IcnValues *view_keys, guint n_nodes);

/* Whether @pairs, as in "vcs=2 failed-links=a-b", has a key that may name nodes. */
gboolean icn_hidden_names_may_be_in (const char *pairs);
