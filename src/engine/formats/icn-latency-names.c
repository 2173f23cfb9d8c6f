#include "engine/formats/icn-latency-names.h"

#include <string.h>

char *
icn_attribute_fold_name (const char *name)
{
  GString *folded = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (folded, g_utf8_get_char (c));
  return g_string_free (g_string_ascii_down (folded), FALSE);
}

/* Moves *@text past the first of @words that it begins with. Returns whether there was such a
 * word. */
static gboolean
skip_word (const char **text, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_str_has_prefix (*text, *words))
      {
        *text += strlen (*words);
        return TRUE;
      }
  return FALSE;
}

gboolean
icn_is_time_unit (const char *word)
{
  static const char *const prefixes[] = { "milli", "micro", "nano", "pico", "m",  "u",  "µ", "μ",
                                          "n",     "p",     "毫",   "微",   "纳", "皮", NULL };
  static const char *const seconds[] = { "s", "sec", "secs", "second", "seconds", "秒", NULL };

  skip_word (&word, prefixes);
  return g_strv_contains (seconds, word);
}

IcnLatencyName
icn_latency_name_classify (const char *name)
{
  static const char *const links[] = { "link", "channel", "cable",       "wire", "edge",
                                       "hop",  "oneway",  "propagation", "链路", NULL };
  static const char *const latencies[] = { "latency", "latencies", "delay", "延迟", "时延", NULL };
  static const char *const units[] = { "cycles", "cycle", "incycles", "clockcycles",
                                       "clocks", "cyc",   "周期",     NULL };
  g_autofree char *folded = icn_attribute_fold_name (name);
  const char *rest = folded;

  skip_word (&rest, links);

  const gboolean says_latency = skip_word (&rest, latencies);

  if (g_strv_contains (units, rest))
    return says_latency || g_str_equal (rest, "cycles") ? ICN_LATENCY_NAME_CYCLES
                                                        : ICN_LATENCY_NAME_NONE;
  if (says_latency && icn_is_time_unit (g_str_has_prefix (rest, "in") ? rest + 2 : rest))
    return ICN_LATENCY_NAME_TIME;
  return says_latency && rest[0] == '\0' ? ICN_LATENCY_NAME_NO_UNIT : ICN_LATENCY_NAME_NONE;
}
