#include "engine/base/icn-number.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"

#define NUMBER_CHARACTERS "0123456789+-.eE"

/* The suffixes that may follow a number whose key has a certain unit, and their factor. */
typedef struct
{
  const char *unit;
  const char *suffixes; /* separated by spaces */
  double factor;
} Multiple;

static const Multiple multiples[] = {
  { "", "%", 0.01 },
  { "per cent", "%", 1 },
  { "bytes", "B byte bytes", 1 },
  { "bytes", "kB", 1e3 },
  { "bytes", "MB", 1e6 },
  { "bytes", "GB", 1e9 },
  { "bytes", "KiB", 0x1p10 },
  { "bytes", "MiB", 0x1p20 },
  { "bytes", "GiB", 0x1p30 },
  { "MB/s", "MB/s MBps", 1 },
  { "MB/s", "GB/s GBps", 1e3 },
  { "MB/s", "MiB/s", 0x1p20 / 1e6 },
  { "MB/s", "GiB/s", 0x1p30 / 1e6 },
  { "MB/s", "Mb/s Mbps Mbit/s", 1.0 / 8 },
  { "MB/s", "Gb/s Gbps Gbit/s", 1e3 / 8 },
  { "ns", "ps", 1e-3 },
  { "ns", "ns", 1 },
  { "ns", "us µs μs", 1e3 },
  { "ns", "ms", 1e6 },
  { "ns/m", "ns/m", 1 },
  { "GHz", "MHz", 1e-3 },
  { "GHz", "GHz", 1 },
  { "m", "mm", 1e-3 },
  { "m", "cm", 1e-2 },
  { "m", "m", 1 },
  { "m", "ft", 0.3048 },
  { "W", "mW", 1e-3 },
  { "W", "W", 1 },
  { "$", "$", 1 },
  { "$/m", "$/m /m", 1 },
  { "cycles", "cycles cycle", 1 },
  { "cycles", "k", 1e3 },
  { "cycles", "M", 1e6 },
  { "flits", "flits flit", 1 },
  { "digits", "digits digit", 1 },
};

/* A key's unit may continue with more words, as in "ns per switch". */
static gboolean
is_multiple_of (const Multiple *multiple, const char *unit)
{
  const gsize length = strlen (multiple->unit);

  return g_str_has_prefix (unit, multiple->unit) && (unit[length] == '\0' || unit[length] == ' ');
}

static gboolean
has_suffix (const Multiple *multiple, const char *suffix,
            int (*compare) (const char *, const char *))
{
  g_auto (GStrv) suffixes = g_strsplit (multiple->suffixes, " ", -1);

  for (guint i = 0; suffixes[i] != NULL; i++)
    if (compare (suffixes[i], suffix) == 0)
      return TRUE;
  return FALSE;
}

/* Returns NAN for an unknown @suffix. Letter case matters only where it tells two units apart, as
 * in GB/s and Gb/s. */
static double
find_factor (const char *unit, const char *suffix)
{
  double factor = NAN;
  guint n_alike = 0;

  if (suffix[0] == '\0')
    return 1;
  for (guint i = 0; i < G_N_ELEMENTS (multiples); i++)
    if (is_multiple_of (&multiples[i], unit)
        && has_suffix (&multiples[i], suffix, g_ascii_strcasecmp))
      {
        if (has_suffix (&multiples[i], suffix, strcmp))
          return multiples[i].factor;
        factor = multiples[i].factor;
        n_alike++;
      }
  return n_alike == 1 ? factor : NAN;
}

/* Reads a plain number, and moves @text past it and the spaces after it. Returns NAN if there is
 * none. */
static double
take_decimal (const char **text)
{
  g_autofree char *digits = g_strndup (*text, strspn (*text, NUMBER_CHARACTERS));
  char *end = NULL;
  const double value = g_ascii_strtod (digits, &end);

  *text += end - digits;
  *text += strspn (*text, " ");
  return end != digits ? value : NAN;
}

/* Like take_decimal(), but the number may also be a quotient or a power. */
static double
take_number (const char **text)
{
  const double first = take_decimal (text);
  const char sign = **text;

  if (sign != '/' && sign != '^')
    return first;

  const char *rest = *text + 1 + strspn (*text + 1, " ");
  const double second = take_decimal (&rest);
  if (isnan (first) || isnan (second) || (sign == '/' && second == 0))
    return first;
  *text = rest;
  return sign == '/' ? first / second : pow (first, second);
}

gboolean
icn_number_refuse_readings (const char *text, const char *one, const char *other, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (text);
  g_autofree char *first = icn_text_excerpt (one);
  g_autofree char *second = icn_text_excerpt (other);

  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("“%s” can be read as “%s” or as “%s”. Write the one that you mean."), shown,
                     first, second);
}

gboolean
icn_number_refuse_grouping (const char *text, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (text);

  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("“%s” may have a thousands separator. Write a whole number in digits alone."), shown);
}

/* @pattern has the groups of ICN_AMBIGUOUS_NUMBER. */
static gboolean
check_separator (const char *pattern, const char *text, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return TRUE;

  g_autofree char *typed = g_match_info_fetch (match, 0);
  g_autofree char *grouped = g_match_info_expand_references (match, "\\1\\2", NULL);
  g_autofree char *decimal = g_match_info_expand_references (match, "\\1.\\2", NULL);
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("“%s” can be read as %s, with a thousands separator, or as %g. Write the one that you mean."),
      typed, grouped, g_ascii_strtod (decimal, NULL));
}

gboolean
icn_number_check_comma (const char *text, GError **error)
{
  return strchr (text, ',') == NULL || check_separator (ICN_AMBIGUOUS_NUMBER, text, error);
}

/* To some people 10.000 is ten thousand, and to others it is ten. */
static gboolean
check_separators (const char *text, IcnNumberKind kind, GError **error)
{
  if (kind == ICN_NUMBER_SHARE || strpbrk (text, kind == ICN_NUMBER_WHOLE ? ".,' " : ",' ") == NULL)
    return TRUE;
  if (!icn_number_check_comma (text, error)
      || (kind == ICN_NUMBER_WHOLE
          && !check_separator ("^([1-9]\\d{0,2})\\.(\\d{3})(?![\\d.,eE])", text, error)))
    return FALSE;
  return !g_regex_match_simple ("^[1-9]\\d{0,2}([.,' ]\\d{3})+$", text, G_REGEX_RAW, 0)
         || icn_number_refuse_grouping (text, error);
}

static void
refuse_suffix (const char *shown, const char *unit, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (multiples); i++)
    if (is_multiple_of (&multiples[i], unit))
      g_string_append_printf (known, "%s%.*s", known->len > 0 ? ", " : "",
                              (int) strcspn (multiples[i].suffixes, " "), multiples[i].suffixes);
  icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("“%s” is not a number in a known unit. Write the number alone, or with one of: %s."),
      shown, known->len > 0 ? known->str : unit);
}

/* Removes the rounding error of binary arithmetic, so that 1.1 kB is a whole number of bytes. */
static double
round_product (double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", value), NULL);
}

double
icn_number_parse (const char *text, IcnNumberKind kind, const char *unit, GError **error)
{
  g_autofree char *plain = g_strstrip (icn_text_simplify (text));

  if (plain[0] == '\0')
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("A number is missing."));
      return NAN;
    }
  if (!check_separators (plain, kind, error))
    return NAN;

  const gboolean whole = kind == ICN_NUMBER_WHOLE;
  const gboolean priced = unit != NULL && unit[0] == '$' && plain[0] == '$';
  g_autofree char *pointed = g_strdelimit (g_strdup (plain + priced), ",", '.');
  const char *rest = pointed;
  const double number = take_number (&rest);
  const double factor = find_factor (unit != NULL ? unit : "", rest);
  const double value = factor == 1 ? number : round_product (number * factor);
  /* In a count, 4,0 is more likely a list than a decimal, and 100% is not 1. */
  const gboolean counts =
      value == floor (value) && (rest[0] == '\0' ? strchr (plain, ',') == NULL : unit != NULL);

  if (!isnan (value) && (!whole || counts))
    return value;

  g_autofree char *shown = icn_text_excerpt (plain);
  if (unit != NULL && !isnan (number) && isnan (factor) && g_ascii_isalpha (rest[0]))
    refuse_suffix (shown, unit, error);
  else
    icn_refuse (error, ICN_ERROR_INVALID,
                whole ? _ ("“%s” is not a whole number.") : _ ("“%s” is not a number."), shown);
  return NAN;
}
