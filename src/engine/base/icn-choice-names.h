/* The other names by which people know a choice. */
#pragma once

#include "engine/base/icn-param.h"

/* Returns the id of the choice that @text names by its id, by its title in English or in the user's
 * language, or by a usual other name; or NULL. Spaces and punctuation do not matter. */
const char *icn_choice_names_find (const IcnParam *param, const char *text);
