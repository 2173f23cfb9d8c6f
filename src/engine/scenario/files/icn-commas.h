/* Format 1 gave one fixed reading to commas that can be read in two ways. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns what format 1 meant by @text as the value of the scenario's or lesson's @key, spelt so
 * that it has no other reading. Returns NULL if @text is not ambiguous. */
char *icn_commas_respell (const char *key, const char *text);
