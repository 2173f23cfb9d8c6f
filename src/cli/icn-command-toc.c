/* icn toc: one operation of the ternary optical computer, with its working. */

#include "cli/icn-command.h"
#include "engine/optical/icn-optical-server.h"

#define MAX_SPACED_DIGITS 32
#define MAX_VALUED_DIGITS 64 /* past this, only the result's value is shown */

typedef struct
{
  guint step;
  const char *id, *symbol;
  const char *rule; /* a formula, or NULL */
} Row;

static const Row rows[ICN_TERNARY_N_ROWS] = {
  [ICN_TERNARY_A] = { 0, "a", "a", NULL },
  [ICN_TERNARY_B] = { 0, "b", "b", NULL },
  [ICN_TERNARY_ADDEND] = { 0, "negated", "−b", NULL },
  [ICN_TERNARY_T1] = { 1, "t", "t", "2 T(a, b)" },
  [ICN_TERNARY_W1] = { 1, "w", "w", "W(a, b)" },
  [ICN_TERNARY_T2] = { 2, "t", "t′", "2 T′(t, w)" },
  [ICN_TERNARY_W2] = { 2, "w", "w′", "W′(t, w)" },
  [ICN_TERNARY_RESULT] = { 3, "s", "s", "T(t′, w′)" },
};

static void
add_row (const IcnCalculation *calculation, IcnTernaryRow r, const char *step, const char *name,
         IcnReport *report)
{
  const guint32 width = calculation->width;
  g_autofree char *digits = icn_trits_spell (calculation->rows[r], width);
  g_autofree char *value =
      width <= MAX_VALUED_DIGITS ? icn_trits_spell_decimal (calculation->rows[r], width) : NULL;
  g_autoptr (GString) spaced = g_string_new (NULL);

  for (guint32 i = 0; i < width; i++)
    g_string_append_printf (spaced, width <= MAX_SPACED_DIGITS && i > 0 ? " %c" : "%c", digits[i]);
  ICN_REPORT_ROW (report, step, name, spaced->str, value);
}

static void
set_digits (JsonObject *object, const char *name, const IcnCalculation *calculation,
            IcnTernaryRow r)
{
  g_autofree char *digits = icn_trits_spell (calculation->rows[r], calculation->width);

  json_object_set_string_member (object, name, digits);
}

static void
add_adder_steps (const IcnCalculation *calculation, JsonArray *steps, IcnReport *report)
{
  const gboolean subtracts = calculation->operation == ICN_OPERATION_SUBTRACT;
  JsonObject *step = NULL;

  if (subtracts)
    add_row (calculation, ICN_TERNARY_ADDEND, "", rows[ICN_TERNARY_ADDEND].symbol, report);
  for (IcnTernaryRow r = ICN_TERNARY_T1; r < ICN_TERNARY_N_ROWS; r++)
    {
      const gboolean first = rows[r].step != rows[r - 1].step;
      g_autofree char *number = g_strdup_printf ("%u", rows[r].step);
      g_autoptr (GString) name = g_string_new (NULL);

      g_string_printf (name, "%s = %s", rows[r].symbol, rows[r].rule);
      g_string_replace (name, "b", subtracts ? "−b" : "b", 0);
      add_row (calculation, r, first ? number : "", name->str, report);
      if (first)
        {
          step = icn_json_append_object (steps);
          icn_json_set_number (step, "step", rows[r].step);
        }
      set_digits (step, rows[r].id, calculation, r);
    }
}

static void
add_truth_table (const char *outputs, IcnReport *report)
{
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, "f", "b = T", "b = 0", "b = 1");
  for (const char *a = "T01"; *a != '\0'; a++, outputs += 3)
    {
      g_autofree char *name = g_strdup_printf ("a = %c", *a);

      ICN_REPORT_ROW (report, name, (char[]){ outputs[0], '\0' }, (char[]){ outputs[1], '\0' },
                      (char[]){ outputs[2], '\0' });
    }
}

static void
add_calculation (const IcnCalculation *calculation, IcnReport *report)
{
  const gboolean is_table = icn_operation_is_table (calculation->operation);
  const IcnTrit *digits = calculation->rows[ICN_TERNARY_RESULT];
  const guint32 n_digits =
      is_table ? calculation->width : icn_trits_count_significant (digits, calculation->width);
  g_autofree char *operation = icn_operation_spell (calculation->operation);
  g_autofree char *result = icn_trits_spell (digits, n_digits);
  g_autofree char *value = icn_trits_spell_decimal (digits, n_digits);

  json_object_set_string_member (report->json, "operation", operation);
  set_digits (report->json, "a", calculation, ICN_TERNARY_A);
  set_digits (report->json, "b", calculation, ICN_TERNARY_B);
  json_object_set_string_member (report->json, "result", result);
  json_object_set_string_member (report->json, "decimal", value);
  icn_json_set_number (report->json, "processor_digits", calculation->width);

  JsonArray *steps = icn_json_add_array (report->json, "steps");

  icn_report_add_paragraph (
      report,
      _ ("Ternary optical computer (a reconstruction). The digits are in radix 2, and T is −1."));
  if (is_table)
    add_truth_table (operation, report);
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, _ ("Step"), "", _ ("Digits"),
                  calculation->width <= MAX_VALUED_DIGITS ? _ ("Value") : NULL);
  add_row (calculation, ICN_TERNARY_A, "", rows[ICN_TERNARY_A].symbol, report);
  add_row (calculation, ICN_TERNARY_B, "", rows[ICN_TERNARY_B].symbol, report);
  if (is_table)
    {
      JsonObject *step = icn_json_append_object (steps);

      icn_json_set_number (step, "step", 1);
      set_digits (step, rows[ICN_TERNARY_RESULT].id, calculation, ICN_TERNARY_RESULT);
      add_row (calculation, ICN_TERNARY_RESULT, "1", "s = f(a, b)", report);
    }
  else
    add_adder_steps (calculation, steps, report);
  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, _ ("Result"), result);
  ICN_REPORT_ROW (report, _ ("In decimal"), value);
}

static GArray *
parse_operand (const IcnCall *call, const char *word, GError **error)
{
  if (call->flag)
    return icn_trits_parse_decimal (word, error);

  g_autoptr (GError) failure = NULL;
  GArray *digits = icn_trits_parse (word, &failure);

  if (digits != NULL)
    return digits;

  g_autoptr (GArray) decimal = icn_trits_parse_decimal (word, NULL);

  g_set_error (error, ICN_ERROR, failure->code, "%s%s%s", failure->message,
               decimal != NULL ? " " : "",
               decimal != NULL ? _ ("For decimal operands, add --decimal.") : "");
  return NULL;
}

static IcnExit
run_toc (const IcnCall *call, IcnReport *report, GError **error)
{
  const char *const *words = call->words;

  if (words[0] != NULL && g_ascii_strcasecmp (words[0], "table") == 0)
    words++;
  if (g_strv_length ((GStrv) words) != 3)
    {
      g_set_error_literal (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          _ ("Give an operation and two operands, as in “icn toc add 10T1 111” or “icn toc table TTT/T00/T01 10T1 111”. Put quotes round one that has spaces."));
      return ICN_EXIT_WRONG_INPUT;
    }

  const IcnOperation operation = icn_operation_parse (words[0], error);
  g_autoptr (GArray) a =
      operation != ICN_OPERATION_NONE ? parse_operand (call, words[1], error) : NULL;
  g_autoptr (GArray) b = a != NULL ? parse_operand (call, words[2], error) : NULL;
  g_autoptr (GError) remark = NULL;

  if (b == NULL)
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnCalculation) calculation = icn_calculation_new (
      operation, (const IcnTrit *) a->data, a->len, (const IcnTrit *) b->data, b->len);

  if (!icn_optical_check_request (operation, MAX (a->len, b->len), &remark))
    g_printerr (_ ("icn: Warning: %s\n"), remark->message);
  add_calculation (calculation, report);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_toc = {
  .id = "toc",
  .usage = "add A B | subtract A B | min A B | max A B | product A B | table NINE-DIGITS A B",
  .summary = N_ (
      "Compute as the reconstructed ternary optical computer does, in the digits 1, 0 and T for −1"),
  .plain_words = TRUE,
  .flag = { "decimal", N_ ("Read the operands as decimal numbers") },
  .run = run_toc,
};
