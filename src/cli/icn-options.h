/* Options as people type them. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns @words with each of the known @options spelt as GOption reads it: -j4 and -j=4 become
 * "-j" and "4", and -json or —json becomes --json. */
GStrv icn_options_respell (const char *const *words, const GOptionEntry *options);
