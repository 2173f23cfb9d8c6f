/* Translates BookSim's patterns that send to a list of terminals. */

#include "engine/booksim/icn-translate-pattern.h"

#define MAX_HOTSPOT_WEIGHT 1000

static guint64
parse_terminal (const IcnBooksimPattern *self, const char *text)
{
  return icn_booksim_renumber (
      self, (guint64) icn_translation_parse (self->translation, "traffic", text,
                                             ICN_WHOLE_RANGE (0, self->n_terminals - 1)));
}

static void
set_hotspots (const IcnBooksimPattern *self, const char *list)
{
  icn_translation_set (self->translation, "traffic", "traffic", "hotspot");
  icn_translation_set (self->translation, "traffic", "hotspots", list);
  icn_translation_set (self->translation, "traffic", "hotspot-share", "1");
}

/* All packets go to the hot spots. A hot spot of weight w is listed w times. */
void
icn_translate_hotspot (const IcnBooksimPattern *self)
{
  const guint n_arguments = g_strv_length (self->arguments);
  g_auto (GStrv) spots = icn_booksim_split_list (n_arguments > 0 ? self->arguments[0] : "-1");
  g_auto (GStrv) weights = icn_booksim_split_list (
      n_arguments > 1 && spots[0] != NULL && spots[1] != NULL ? self->arguments[1] : "1");
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean random = FALSE;

  for (guint i = 0, w = 0; spots[i] != NULL && weights[0] != NULL; i++, w += weights[w + 1] != NULL)
    {
      const guint64 terminal =
          spots[i][0] == '-' ? i % self->n_terminals : parse_terminal (self, spots[i]);

      random |= spots[i][0] == '-';
      for (guint n = (guint) icn_translation_parse (self->translation, "traffic", weights[w],
                                                    ICN_WHOLE_RANGE (1, MAX_HOTSPOT_WEIGHT));
           n > 0; n--)
        icn_booksim_append_terminal (list, terminal);
    }
  set_hotspots (self, list->str);
  if (random)
    ICN_WARN (self->translation, "traffic", "hotspots",
              _ ("BookSim chooses a hot spot at random. Here the hot spot is fixed."));
  if (n_arguments > 1 && self->arguments[0][0] != '{')
    ICN_REMARK (
        self->translation, "traffic", "hotspots",
        _ ("As in BookSim, only the first number is a hot spot. Write several as hotspot({{1,2}})."));
}

/* The background pattern is uniform over the terminals that its argument does not name. */
void
icn_translate_background (const IcnBooksimPattern *self)
{
  g_auto (GStrv) names =
      icn_booksim_split_list (self->arguments[0] != NULL ? self->arguments[0] : "");
  g_autoptr (GHashTable) spared = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    g_hash_table_add (spared, GSIZE_TO_POINTER (parse_terminal (self, names[i])));
  for (gsize t = 0; t < self->n_terminals; t++)
    if (!g_hash_table_contains (spared, GSIZE_TO_POINTER (t)))
      icn_booksim_append_terminal (list, t);
  if (list->len == 0)
    icn_translation_refuse (self->translation, "traffic", _ ("No terminal is left to send to."));
  set_hotspots (self, list->str);
}
