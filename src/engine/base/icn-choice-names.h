/* Synonyms for the choices of a key. */
#pragma once

#include "engine/base/icn-param.h"

/* Returns the id of the choice that @text names, or NULL. @text may be the id, the title in English
 * or in the user's language, or a common synonym. Spaces and punctuation are ignored. */
const char *icn_choice_names_find (const IcnParam *param, const char *text);
