/* Format 1 gave one fixed reading to commas that can be read in two ways. */
#pragma once

#include "engine/base/icn-base.h"

/* @text is the value of a scenario's or lesson's @key in format 1. Returns an unambiguous spelling
 * with the same meaning, or NULL if @text is already unambiguous. */
char *icn_commas_respell (const char *key, const char *text);
