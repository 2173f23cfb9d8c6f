/* icn toc: one operation of the ternary optical computer, with its working. */

#include "cli/icn-command.h"
#include "engine/optical/icn-optical-server.h"

#include "figure/words/icn-optical-words.h"

static void
set_digits (JsonObject *object, const char *name, const IcnCalculation *calculation,
            IcnTernaryRow r)
{
  g_autofree char *digits = icn_trits_spell (calculation->rows[r], calculation->width);

  json_object_set_string_member (object, name, digits);
}

static void
add_working (const IcnCalculation *calculation, IcnReport *report)
{
  g_autoptr (GArray) rows = icn_optical_words_working (calculation);
  JsonArray *steps = icn_json_add_array (report->json, "steps");
  JsonObject *step = NULL;

  icn_report_add_paragraph (report, NULL);
  ICN_REPORT_ROW (report, C_ ("working", "Step"), "", C_ ("working", "Digits"),
                  g_array_index (rows, IcnWorkingRow, 0).value != NULL ? _ ("Value") : NULL);
  for (guint i = 0; i < rows->len; i++)
    {
      const IcnWorkingRow *row = &g_array_index (rows, IcnWorkingRow, i);

      ICN_REPORT_ROW (report, row->number, row->name, row->digits, row->value);
      if (row->number[0] != '\0')
        {
          step = icn_json_append_object (steps);
          icn_json_set_number (step, "step", row->step);
        }
      if (step != NULL)
        set_digits (step, (char[]){ row->name[0], '\0' }, calculation, row->row);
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
  g_autofree char *operation = icn_operation_spell (calculation->operation);
  g_autofree char *result = icn_optical_words_result (calculation);
  g_autofree char *value =
      icn_trits_spell_decimal (calculation->rows[ICN_TERNARY_RESULT], calculation->width);

  json_object_set_string_member (report->json, "operation", operation);
  set_digits (report->json, "a", calculation, ICN_TERNARY_A);
  set_digits (report->json, "b", calculation, ICN_TERNARY_B);
  json_object_set_string_member (report->json, "result", result);
  json_object_set_string_member (report->json, "decimal", value);
  icn_json_set_number (report->json, "processor_digits", calculation->width);

  icn_report_add_paragraph (
      report,
      _ ("Ternary optical computer (a reconstruction). The digits are in radix 2, and T stands for −1."));
  if (icn_operation_is_table (calculation->operation))
    {
      icn_report_add_paragraph (
          report,
          _ ("A truth table is applied to each digit separately, so it does not treat the operands as numbers."));
      add_truth_table (operation, report);
    }
  add_working (calculation, report);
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

  icn_refuse (error, failure->code, "%s%s%s", failure->message, decimal != NULL ? " " : "",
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
    return ICN_REFUSE_INPUT (
        error,
        _ ("Give an operation and two operands, as in “icn toc add 10T1 111” or “icn toc table TTT/T00/T01 10T1 111”. Put quotes around an argument that contains spaces."));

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
  .usage = N_ ("add A B | subtract A B | min A B | max A B | product A B | table NINE-DIGITS A B"),
  .summary = N_ (
      "Compute like the reconstructed ternary optical computer, with the digits 1, 0 and T (−1)"),
  .plain_words = TRUE,
  .flag = { "decimal", N_ ("Read the operands as decimal numbers") },
  .run = run_toc,
};
