#include "engine/optical/icn-ternary.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define TABLE_ENTRIES 9

/* The adder's four tables, indexed by the sum of the two digits, from −2 to 2. */
static const IcnTrit first_transfer[] = { -1, -1, 0, 1, 1 };
static const IcnTrit first_weight[] = { 0, 1, 0, -1, 0 };
static const IcnTrit second_transfer[] = { -1, 0, 0, 0, 1 };
static const IcnTrit second_weight[] = { 0, -1, 0, 1, 0 };

static const char *const names[] = { "add", "subtract", "min", "max", "product", NULL };
static const char *const named_tables[] = { NULL, NULL, "TTT T00 T01", "T01 001 111",
                                            "10T 000 T01" };

/* A table's number is written in base 3. Each digit is an output plus one, and the lowest digit is
 * the output for (T, T). */
static IcnOperation
parse_table (const char *text, GError **error)
{
  g_autoptr (GArray) outputs = icn_trits_parse (text, error);
  int number = 0;

  if (outputs == NULL)
    return ICN_OPERATION_NONE;
  if (outputs->len != TABLE_ENTRIES)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                   _ ("A truth table needs nine digits, as in TTT/T00/T01, but this one has %u."),
                   outputs->len);
      return ICN_OPERATION_NONE;
    }
  for (guint i = 0; i < TABLE_ENTRIES; i++)
    number = 3 * number + g_array_index (outputs, IcnTrit, i) + 1;
  return (IcnOperation) number;
}

IcnOperation
icn_operation_parse (const char *text, GError **error)
{
  g_autofree char *name = icn_text_fold_name (text);

  if (g_str_equal (name, "add"))
    return ICN_OPERATION_ADD;
  if (g_str_equal (name, "subtract") || g_str_equal (name, "sub"))
    return ICN_OPERATION_SUBTRACT;
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (name, names[i]))
      return parse_table (named_tables[i], error);
  if (!g_ascii_isalpha (name[strspn (name, "tu")]))
    return parse_table (text, error);

  g_autofree char *shown = icn_text_excerpt (text);
  g_autofree char *hint = icn_text_suggest (name, names);

  /* Translators: the second string is empty, or " Did you mean …?" */
  g_set_error (
      error, ICN_ERROR, ICN_ERROR_INVALID,
      _ ("There is no operation “%s”.%s Give add, subtract, min, max, product, or the nine digits of a truth table."),
      shown, hint);
  return ICN_OPERATION_NONE;
}

IcnTrit
icn_operation_look_up (IcnOperation table, IcnTrit a, IcnTrit b)
{
  static const int powers[3][3] = { { 1, 3, 9 }, { 27, 81, 243 }, { 729, 2187, 6561 } };

  return (IcnTrit) (table / powers[a + 1][b + 1] % 3 - 1);
}

char *
icn_operation_spell (IcnOperation self)
{
  IcnTrit outputs[TABLE_ENTRIES];

  if (!icn_operation_is_table (self))
    return g_strdup (self == ICN_OPERATION_ADD ? "add" : "subtract");
  for (int i = 0; i < TABLE_ENTRIES; i++)
    outputs[TABLE_ENTRIES - 1 - i] =
        icn_operation_look_up (self, (IcnTrit) (i / 3 - 1), (IcnTrit) (i % 3 - 1));
  return icn_trits_spell (outputs, TABLE_ENTRIES);
}

/* Sets each digit of @out from the same digit of @x and @y, and from no other. */
static void
transform (const IcnTrit *by_sum, const IcnTrit *x, const IcnTrit *y, IcnTrit *out,
           guint32 n_digits)
{
  for (guint32 i = 0; i < n_digits; i++)
    out[i] = by_sum[x[i] + y[i] + 2];
}

/* There is no transfer out of the top digit, because the operands are zero there, and so is w. */
static void
add (IcnTrit *const *rows, guint32 width)
{
  transform (first_transfer, rows[ICN_TERNARY_A], rows[ICN_TERNARY_ADDEND],
             rows[ICN_TERNARY_T1] + 1, width - 1);
  transform (first_weight, rows[ICN_TERNARY_A], rows[ICN_TERNARY_ADDEND], rows[ICN_TERNARY_W1],
             width);

  transform (second_transfer, rows[ICN_TERNARY_T1], rows[ICN_TERNARY_W1], rows[ICN_TERNARY_T2] + 1,
             width - 1);
  transform (second_weight, rows[ICN_TERNARY_T1], rows[ICN_TERNARY_W1], rows[ICN_TERNARY_W2],
             width);

  transform (first_transfer, rows[ICN_TERNARY_T2], rows[ICN_TERNARY_W2], rows[ICN_TERNARY_RESULT],
             width);
}

IcnCalculation *
icn_calculation_new (IcnOperation operation, const IcnTrit *a, guint32 a_digits, const IcnTrit *b,
                     guint32 b_digits)
{
  IcnCalculation *self = g_new0 (IcnCalculation, 1);

  self->operation = operation;
  self->width = icn_operation_count_digits (operation, MAX (a_digits, b_digits));
  for (guint r = 0; r < ICN_TERNARY_N_ROWS; r++)
    self->rows[r] = g_new0 (IcnTrit, self->width);
  memcpy (self->rows[ICN_TERNARY_A], a, a_digits);
  memcpy (self->rows[ICN_TERNARY_B], b, b_digits);

  if (icn_operation_is_table (operation))
    {
      for (guint32 i = 0; i < self->width; i++)
        self->rows[ICN_TERNARY_RESULT][i] = icn_operation_look_up (
            operation, self->rows[ICN_TERNARY_A][i], self->rows[ICN_TERNARY_B][i]);
      return self;
    }
  for (guint32 i = 0; i < b_digits; i++)
    self->rows[ICN_TERNARY_ADDEND][i] =
        (IcnTrit) (operation == ICN_OPERATION_SUBTRACT ? -b[i] : b[i]);
  add (self->rows, self->width);
  return self;
}

void
icn_calculation_free (IcnCalculation *self)
{
  for (guint r = 0; r < ICN_TERNARY_N_ROWS; r++)
    g_free (self->rows[r]);
  g_free (self);
}
