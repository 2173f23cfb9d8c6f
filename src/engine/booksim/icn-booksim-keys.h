/* The keys of BookSim 2. */

#pragma once

#include "engine/booksim/icn-booksim-gaps.h"

typedef struct
{
  const char *name;
  const char *fallback; /* BookSim's default, if it is needed */
  const char *ours;     /* the key that takes its place, or NULL */
  IcnGapKind gap; /* that any value but the default makes; ICN_GAP_NONE if the key is translated */
} IcnBooksimKey;

/* Returns NULL if BookSim has no key @name, in which a hyphen stands for an underscore. */
const IcnBooksimKey *icn_booksim_find_key (const char *name);

/* Whether @value, of a key that a scenario has too, is one that BookSim has, and needs translating.
 */
gboolean icn_booksim_is_own_value (const char *value);

/* As icn_text_suggest(), among the keys that can change a result. */
char *icn_booksim_suggest_key (const char *name);

/* Refuses a folded @name that was typed as a key of a scenario, if it is BookSim's name for one. */
gboolean icn_booksim_check_typed_key (const char *name, GError **error);
