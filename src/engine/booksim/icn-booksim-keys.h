/* The keys of BookSim 2. */

#pragma once

#include "engine/booksim/icn-booksim-gaps.h"

typedef struct
{
  const char *name;
  const char *fallback; /* BookSim's default, if it is needed */
  const char *ours;     /* the scenario key that replaces it, or NULL */
  IcnGapKind gap;       /* caused by any value but the default; ICN_GAP_NONE if translated */
} IcnBooksimKey;

/* Returns NULL if BookSim has no key @name. A hyphen in @name matches an underscore. */
const IcnBooksimKey *icn_booksim_find_key (const char *name);

/* For a key that BookSim and scenarios share: whether @value is BookSim's and needs translating. */
gboolean icn_booksim_is_own_value (const char *value);

/* Like icn_text_suggest(), choosing among the keys that can change a result. */
char *icn_booksim_suggest_key (const char *name);

/* Refuses a folded @name that was typed as a scenario key but is one of BookSim's keys. */
gboolean icn_booksim_check_typed_key (const char *name, GError **error);
