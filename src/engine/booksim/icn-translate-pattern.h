/* The state shared by the steps that translate a traffic pattern. */

#pragma once

#include "engine/booksim/icn-translation.h"

typedef struct
{
  IcnTranslation *translation;
  GStrv arguments;
  guint n_terminals;
  guint radix, n_digits; /* used by tornado and neighbor */
} IcnBooksimPattern;

/* Returns our number for BookSim's terminal @node. */
guint64 icn_booksim_renumber (const IcnBooksimPattern *self, guint64 node);
void icn_booksim_append_terminal (GString *list, guint64 terminal);

void icn_translate_hotspot (const IcnBooksimPattern *self);
void icn_translate_background (const IcnBooksimPattern *self);
