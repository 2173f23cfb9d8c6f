#include "engine/routing/icn-turns.h"

#include <string.h>

#include "engine/base/icn-text.h"

static const char *const names[ICN_N_TURNS] = { "NE", "ES", "SW", "WN", "NW", "WS", "SE", "EN" };

const IcnParam icn_param_forbidden_turns = {
  .key = "forbidden-turns",
  .label = N_ ("Forbidden turns"),
  .help = N_ ("A list such as NW,SW, or none. NW means that a packet heading north turns west"),
  .type = ICN_PARAM_TEXT,
  .fallback = "none",
  .syntax = ICN_SYNTAX_COMPASS_TURNS,
};

const char *
icn_turns_get_name (guint turn)
{
  return names[turn];
}

IcnHeading
icn_turns_get_heading (guint turn, guint letter)
{
  static const char letters[] = ICN_HEADING_LETTERS;

  return (IcnHeading) (strchr (letters, names[turn][letter]) - letters);
}

gboolean
icn_turns_include (IcnTurns turns, guint from, guint to)
{
  /* By the two headings: E, W, N, S. */
  static const IcnTurns bits[4][4] = { { 0, 0, 1 << 7, 1 << 1 },
                                       { 0, 0, 1 << 3, 1 << 5 },
                                       { 1 << 0, 1 << 4, 0, 0 },
                                       { 1 << 6, 1 << 2, 0, 0 } };

  return from <= ICN_SOUTH && to <= ICN_SOUTH && (turns & bits[from][to]) != 0;
}

gboolean
icn_turns_parse (const char *text, IcnTurns *turns, GError **error)
{
  g_autofree char *plain = icn_text_fold_name (text);
  g_auto (GStrv) items = g_strsplit_set (plain, ",; \t", -1);

  *turns = 0;
  for (guint i = 0; items[i] != NULL; i++)
    {
      guint turn = 0;

      while (turn < ICN_N_TURNS && g_ascii_strcasecmp (items[i], names[turn]) != 0)
        turn++;
      if (turn < ICN_N_TURNS)
        *turns |= (IcnTurns) (1U << turn);
      else if (items[i][0] != '\0' && !g_str_equal (items[i], "none"))
        {
          g_autofree char *shown = icn_text_excerpt (items[i]);

          return icn_refuse (
              error, ICN_ERROR_INVALID,
              _ ("“%s” is not a turn. The turns are NE, ES, SW and WN clockwise, and NW, WS, SE and EN anticlockwise."),
              shown);
        }
    }
  return TRUE;
}

char *
icn_turns_spell (IcnTurns turns)
{
  GString *text = g_string_new (turns == 0 ? "none" : NULL);

  for (guint turn = 0; turn < ICN_N_TURNS; turn++)
    if (turns >> turn & 1)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", names[turn]);
  return g_string_free (text, FALSE);
}

IcnTurns
icn_turns_find_forbidden_by (const char *id)
{
  static const IcnChoice models[] = { { "west-first", "NW,SW" },
                                      { "north-last", "NE,NW" },
                                      { "negative-first", "ES,NW" } };
  IcnTurns turns = 0;

  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    if (g_str_equal (id, models[i].id))
      icn_turns_parse (models[i].title, &turns, NULL);
  return turns;
}
