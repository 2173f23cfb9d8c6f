/* Several keys in one value, as in "routing=duato vcs=2". */
#pragma once

#include "engine/base/icn-values.h"

/* Returns the words of @text, each from a key up to the next key. */
GStrv icn_pairs_split (const char *text);

/* Returns the scenario keys that @text sets. An empty value stands for the key's default. A path is
 * relative to @directory, or to the current folder if that is NULL. */
IcnValues *icn_pairs_parse (const char *text, const char *directory, GError **error);

char *icn_pairs_spell (const IcnValues *pairs);

/* Sets each of @pairs in @scenario. */
void icn_pairs_apply (const IcnValues *pairs, IcnValues *scenario);

/* Returns @text with @move applied to each path in it. */
char *icn_pairs_move_paths (const char *text,
                            char *(*move) (const char *path, const char *directory),
                            const char *directory);
