/* Scenarios of format 1. Since that format, some defaults have been corrected, and a comma that can
 * be read in two ways is refused. An old scenario gets the corrected defaults, unless it depends on
 * the earlier ones. */
#pragma once

#include "engine/scenario/icn-setup.h"

typedef IcnSetup *(*IcnBuildSetup) (const IcnValues *scenario, const IcnSetup *earlier,
                                    GError **error);

/* Rewrites the value of @key so that it has only the reading that format 1 gave it. */
void icn_migration_respell (IcnValues *keys, const char *key);

/* Records the @format that a scenario's file states, which is 0 if the file states none. */
void icn_migration_note_scenario (IcnValues *scenario, guint format);

/* Returns copies (IcnValues) of @scenario that each restore some of the earlier defaults, with the
 * fewest first. The array is empty for a scenario in the current format. */
GPtrArray *icn_migration_list_fallbacks (const IcnValues *scenario);

/* Builds @scenario, whatever its format. The setup's own keys are of the current format. */
IcnSetup *icn_migration_build (const IcnValues *scenario, const IcnSetup *earlier,
                               IcnBuildSetup build, GError **error);

/* Returns a copy of @scenario in the current format, for a file that is written without being
 * built. A scenario that cannot be built is copied as it is. */
IcnValues *icn_migration_upgrade (const IcnValues *scenario);
