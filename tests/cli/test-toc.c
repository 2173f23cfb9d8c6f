/* icn toc. */

#include "icn-test-cli.h"

/* The steps were worked from the four tables. */
static void
test_steps (void)
{
  icn_test_expect (0, "toc add 10T1 111",
                   "result=\"10T10\" decimal=\"14\" steps.0.t=\"11010\" steps.0.w=\"0TT00\" "
                   "steps.1.t=\"00000\" steps.1.w=\"10T10\" steps.2.s=\"10T10\"");
  icn_test_expect (0, "toc subtract 101 101", "result=\"0\"");
  icn_test_expect (0, "toc table TTT/T00/T01 10T1 111", "result=\"00T1\" steps.0.step=1");
}

static void
test_operands (void)
{
  static const char *const operands[] = { "10t1",       "'1 0 -1 1'", "'[1, 0, −1, +1]'", "10ī1",
                                          "'１０Ｔ１'", "10_T1",      "-1,1,1,1,1,0,0" };

  for (guint i = 0; i < G_N_ELEMENTS (operands); i++)
    {
      g_autofree char *words = g_strdup_printf ("toc Add %s 0", operands[i]);

      icn_test_expect (0, words, operands[i][0] == '-' ? "decimal=\"-4\"" : "decimal=\"7\"");
    }
  icn_test_expect (0, "toc subtract --decimal -7 1,000", "decimal=\"-1007\"");
  icn_test_expect (0, "toc add --decimal 340282366920938463463374607431768211455 1",
                   "decimal=\"340282366920938463463374607431768211456\" processor_digits=129");
}

static void
test_refusals (void)
{
  icn_test_expect_refusal ("toc add 25 1", "“2” in “25” is not a digit.*--decimal.*");
  icn_test_expect_refusal ("toc add -101 1", "*minus sign*");
  icn_test_expect_refusal ("toc add '' 1", "*no digits*");
  icn_test_expect_refusal ("toc add --decimal 1.5 1", "*not a whole decimal*");
  icn_test_expect_refusal ("toc add 1", "Give an operation and two operands*");
  icn_test_expect_refusal ("toc substract 1 1", "*Did you mean “subtract”?*");
  icn_test_expect_refusal ("toc table 10T 1 1", "*nine digits*has 3.*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/toc/steps", test_steps);
  g_test_add_func ("/toc/operands", test_operands);
  g_test_add_func ("/toc/refusals", test_refusals);
  return g_test_run ();
}
