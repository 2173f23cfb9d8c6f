#include "engine/optical/icn-trits.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define SEPARATORS " ,;_/|[](){}"
#define LIMB_BASE 1000000000

static GArray *
refuse_width (GError **error)
{
  g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
               _ ("An operand has more digits than the limit of %d."), ICN_MAX_TRITS);
  return NULL;
}

/* Returns @text with T for each way in which papers write −1. */
static GString *
unify_minus_ones (const char *text)
{
  static const char *const spellings[] = { "t", "u", "U", "ī", "Ī", "1\u0304", "1\u0305" };
  g_autofree char *plain = icn_text_simplify (text);
  GString *unified = g_string_new (plain);

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (unified, spellings[i], "T", 0);
  return unified;
}

GArray *
icn_trits_parse (const char *text, GError **error)
{
  g_autoptr (GString) unified = unify_minus_ones (text);
  g_auto (GStrv) words = g_strsplit_set (unified->str, SEPARATORS, -1);
  g_autoptr (GArray) digits = g_array_new (FALSE, FALSE, sizeof (IcnTrit));
  g_autofree char *shown = icn_text_excerpt (text);

  for (guint w = g_strv_length (words); w-- > 0;)
    {
      const char *word = g_str_equal (words[w], "-1")   ? "T"
                         : g_str_equal (words[w], "+1") ? "1"
                                                        : words[w];
      const char *stray = word + strspn (word, "10T");

      if (*stray == '-')
        {
          g_set_error (
              error, ICN_ERROR, ICN_ERROR_INVALID,
              _ ("In “%s”, a minus sign could belong to one digit or to the whole number. Write T for the digit −1, as in 10T1."),
              shown);
          return NULL;
        }
      if (*stray != '\0')
        {
          g_autofree char *character = g_utf8_substring (stray, 0, 1);
          g_autofree char *visible = icn_text_excerpt (character);

          g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                       _ ("“%s” in “%s” is not a digit. The digits are 1, 0 and T for −1."),
                       visible, shown);
          return NULL;
        }
      while (stray-- > word)
        {
          const IcnTrit digit = (IcnTrit) (*stray == 'T' ? -1 : *stray - '0');

          g_array_append_val (digits, digit);
        }
    }
  if (digits->len == 0)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                   _ ("“%s” has no digits. The digits are 1, 0 and T for −1."), shown);
      return NULL;
    }
  return digits->len <= ICN_MAX_TRITS ? g_steal_pointer (&digits) : refuse_width (error);
}

/* Halves the decimal @number in place, and returns the remainder. */
static int
halve (char *number)
{
  int remainder = 0;

  for (; *number != '\0'; number++)
    {
      const int value = 10 * remainder + *number - '0';

      *number = (char) ('0' + value / 2);
      remainder = value % 2;
    }
  return remainder;
}

GArray *
icn_trits_parse_decimal (const char *text, GError **error)
{
  g_autofree char *plain = g_strstrip (icn_text_simplify (text));
  g_autoptr (GString) number = g_string_new (plain + (plain[0] == '-' || plain[0] == '+'));
  g_autoptr (GArray) digits = g_array_new (FALSE, FALSE, sizeof (IcnTrit));

  if (number->len > ICN_MAX_TRITS)
    return refuse_width (error);
  if (!g_regex_match_simple ("^([0-9]+|[0-9]{1,3}([ ,_][0-9]{3})+)$", number->str, 0, 0))
    {
      g_autofree char *shown = icn_text_excerpt (text);

      g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("“%s” is not a whole decimal number."),
                   shown);
      return NULL;
    }
  g_string_replace (number, ",", "", 0);
  g_string_replace (number, "_", "", 0);
  g_string_replace (number, " ", "", 0);

  for (char *rest = number->str; *rest != '\0'; rest += strspn (rest, "0"))
    {
      const IcnTrit digit = (IcnTrit) (plain[0] == '-' ? -halve (rest) : halve (rest));

      if (digits->len == ICN_MAX_TRITS)
        return refuse_width (error);
      g_array_append_val (digits, digit);
    }
  return g_steal_pointer (&digits);
}

char *
icn_trits_spell (const IcnTrit *digits, guint32 n_digits)
{
  char *text = g_new0 (char, (gsize) n_digits + 1);

  for (guint32 i = 0; i < n_digits; i++)
    text[n_digits - 1 - i] = "T01"[digits[i] + 1];
  return text;
}

guint32
icn_trits_count_significant (const IcnTrit *digits, guint32 n_digits)
{
  while (n_digits > 1 && digits[n_digits - 1] == 0)
    n_digits--;
  return n_digits;
}

char *
icn_trits_spell_decimal (const IcnTrit *digits, guint32 n_digits)
{
  const guint32 n = icn_trits_count_significant (digits, n_digits);
  const int sign = digits[n - 1] < 0 ? -1 : 1; /* the first digit outweighs all the others */
  g_autofree gint64 *limbs = g_new0 (gint64, n / 29 + 2);
  GString *text = g_string_new (sign < 0 ? "-" : "");
  guint32 top = 0;

  for (guint32 i = n; i-- > 0;)
    {
      gint64 carry = (gint64) sign * digits[i];

      for (guint32 k = 0; k <= top; k++)
        {
          const gint64 value = 2 * limbs[k] + carry;

          carry = value < 0 ? -1 : value / LIMB_BASE;
          limbs[k] = value - carry * LIMB_BASE;
        }
      if (carry > 0)
        limbs[++top] = carry;
    }
  for (guint32 k = top + 1; k-- > 0;)
    g_string_append_printf (text, "%0*d", k == top ? 1 : 9, (int) limbs[k]);
  return g_string_free (text, FALSE);
}
