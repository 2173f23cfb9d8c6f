#include "lesson/icn-number-answer.h"

#include <math.h>

#include "engine/base/icn-number.h"
#include "engine/base/icn-text.h"

#define DECIMAL "(\\d+(?:[.,]\\d*)?|[.,]\\d+)"

static double
read_group (const GMatchInfo *match, int group, double fallback)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return digits != NULL && digits[0] != '\0'
             ? g_ascii_strtod (g_strdelimit (digits, ",", '.'), NULL)
             : fallback;
}

double
icn_number_answer_parse (const char *text, gboolean whole, GError **error)
{
  g_autoptr (GRegex) grouping = g_regex_new ("(?<=\\d)[.,' ](?=\\d{3}(?!\\d))", 0, 0, NULL);
  g_autoptr (GRegex) number =
      g_regex_new ("^\\s*" DECIMAL "\\s*(?:/\\s*" DECIMAL "\\s*)?(%?)[\\s\\p{L}]*$", 0, 0, NULL);
  g_autofree char *shown = icn_text_excerpt (text);
  g_autofree char *plain = icn_text_simplify (shown);
  g_autofree char *joined = whole && plain[0] != '0'
                                ? g_regex_replace_literal (grouping, plain, -1, 0, "", 0, NULL)
                                : g_strdup (plain);
  g_autoptr (GMatchInfo) match = NULL;

  /* Only one reading of 4,096 is a whole number, but both readings of 12,000 and 12.000 are. */
  if (whole ? g_regex_match_simple ("^\\s*[1-9]\\d{0,2}[.,]000(?!\\d|[.,]\\d)", plain, 0, 0)
                  && isnan (icn_number_parse (plain, ICN_NUMBER_WHOLE, NULL, error))
            : !icn_number_check_comma (plain, error))
    return NAN;
  if (g_regex_match (number, joined, 0, &match) && read_group (match, 2, 1) != 0)
    {
      g_autofree char *percent = g_match_info_fetch (match, 3);

      return read_group (match, 1, 0) / read_group (match, 2, 1) / (percent[0] == '%' ? 100 : 1);
    }
  icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not a number. Write it as in 12, 0.25 or 1/7."),
              shown);
  return NAN;
}

char *
icn_number_answer_spell (const IcnMeasure *measure, double value)
{
  if (isnan (value))
    return g_strdup (_ ("not defined"));
  if (measure->kind == ICN_MEASURE_WORD)
    return g_strdup (_ (measure->words[(guint) value].title));
  return g_strdup_printf (measure->kind == ICN_MEASURE_WHOLE || value >= 1000 ? "%.0f" : "%.4g",
                          value);
}
