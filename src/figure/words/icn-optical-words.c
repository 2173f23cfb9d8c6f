#include "figure/words/icn-optical-words.h"

#define MAX_SPACED_DIGITS 32
#define MAX_VALUED_DIGITS 64

static const struct
{
  guint step;
  const char *name;
} adder_rows[ICN_TERNARY_N_ROWS] = {
  [ICN_TERNARY_A] = { 0, "a" },
  [ICN_TERNARY_B] = { 0, "b" },
  [ICN_TERNARY_ADDEND] = { 0, "−b" },
  [ICN_TERNARY_T1] = { 1, "t = 2 T(a, b)" },
  [ICN_TERNARY_W1] = { 1, "w = W(a, b)" },
  [ICN_TERNARY_T2] = { 2, "t′ = 2 T′(t, w)" },
  [ICN_TERNARY_W2] = { 2, "w′ = W′(t, w)" },
  [ICN_TERNARY_RESULT] = { 3, "s = T(t′, w′)" },
};

static void
clear_row (gpointer data)
{
  IcnWorkingRow *row = data;

  g_free (row->number);
  g_free (row->name);
  g_free (row->digits);
  g_free (row->value);
}

static void
add_row (GArray *rows, const IcnCalculation *calculation, IcnTernaryRow r, guint step,
         const char *formula)
{
  const guint32 width = calculation->width;
  const gboolean opens_step =
      step > 0 && g_array_index (rows, IcnWorkingRow, rows->len - 1).step != step;
  g_autofree char *digits = icn_trits_spell (calculation->rows[r], width);
  GString *spaced = g_string_new (NULL);
  GString *name = g_string_new (formula);

  for (guint32 i = 0; i < width; i++)
    g_string_append_printf (spaced, width <= MAX_SPACED_DIGITS && i > 0 ? " %c" : "%c", digits[i]);
  if (calculation->operation == ICN_OPERATION_SUBTRACT)
    g_string_replace (name, ", b", ", −b", 0);

  const IcnWorkingRow row = { r,
                              step,
                              opens_step ? g_strdup_printf ("%u", step) : g_strdup (""),
                              g_string_free (name, FALSE),
                              g_string_free (spaced, FALSE),
                              width <= MAX_VALUED_DIGITS
                                  ? icn_trits_spell_decimal (calculation->rows[r], width)
                                  : NULL };

  g_array_append_val (rows, row);
}

GArray *
icn_optical_words_working (const IcnCalculation *calculation)
{
  const gboolean is_table = icn_operation_is_table (calculation->operation);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (IcnWorkingRow));

  g_array_set_clear_func (rows, clear_row);
  for (IcnTernaryRow r = ICN_TERNARY_A; r <= (is_table ? ICN_TERNARY_B : ICN_TERNARY_RESULT); r++)
    if (r != ICN_TERNARY_ADDEND || calculation->operation == ICN_OPERATION_SUBTRACT)
      add_row (rows, calculation, r, adder_rows[r].step, adder_rows[r].name);
  if (is_table)
    add_row (rows, calculation, ICN_TERNARY_RESULT, 1, "s = f(a, b)");
  return rows;
}

char *
icn_optical_words_result (const IcnCalculation *calculation)
{
  const IcnTrit *digits = calculation->rows[ICN_TERNARY_RESULT];

  return icn_trits_spell (digits, icn_operation_is_table (calculation->operation)
                                      ? calculation->width
                                      : icn_trits_count_significant (digits, calculation->width));
}
