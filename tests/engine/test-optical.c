/* The ternary optical computer: its arithmetic, and a node's ports and digits. */

#include "engine/base/icn-random.h"
#include "engine/optical/icn-optical-server.h"

#define WIDE 200

static int
evaluate (const IcnTrit *digits, guint32 n_digits)
{
  int value = 0;

  while (n_digits-- > 0)
    value = 2 * value + digits[n_digits];
  return value;
}

static void
fill_from_base_3 (IcnTrit *digits, guint32 n_digits, int number)
{
  for (guint32 i = 0; i < n_digits; i++, number /= 3)
    digits[i] = (IcnTrit) (number % 3 - 1);
}

static void
test_five_digits (void)
{
  for (int pair = 0; pair < 59049; pair++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        IcnTrit both[10];

        fill_from_base_3 (both, 10, pair);

        g_autoptr (IcnCalculation) sum = icn_calculation_new (
            sign > 0 ? ICN_OPERATION_ADD : ICN_OPERATION_SUBTRACT, both, 5, both + 5, 5);
        const int expected = evaluate (both, 5) + sign * evaluate (both + 5, 5);

        g_assert_cmpint (evaluate (sum->rows[ICN_TERNARY_RESULT], sum->width), ==, expected);
        for (IcnTernaryRow t = ICN_TERNARY_T1; t <= ICN_TERNARY_T2; t += 2)
          g_assert_cmpint (evaluate (sum->rows[t], sum->width)
                               + evaluate (sum->rows[t + 1], sum->width),
                           ==, expected);
      }
}

/* a ± b − s is zero if a carry that ripples through it leaves nothing behind. */
static void
test_wide (void)
{
  for (guint64 trial = 0; trial < 2000; trial++)
    {
      const int sign = trial % 2 == 0 ? 1 : -1;
      IcnTrit a[WIDE + 1] = { 0 }, b[WIDE + 1] = { 0 };
      int carry = 0;

      for (guint64 i = 0; i < WIDE; i++)
        {
          a[i] = (IcnTrit) ((int) icn_random_below (icn_random_bits (trial, i), 3) - 1);
          b[i] = (IcnTrit) ((int) icn_random_below (icn_random_bits (trial, WIDE + i), 3) - 1);
        }

      g_autoptr (IcnCalculation) sum = icn_calculation_new (
          sign > 0 ? ICN_OPERATION_ADD : ICN_OPERATION_SUBTRACT, a, WIDE, b, WIDE);

      g_assert_cmpuint (sum->width, ==, WIDE + 1);
      for (guint32 i = 0; i <= WIDE; i++, carry /= 2)
        {
          carry += a[i] + sign * b[i] - sum->rows[ICN_TERNARY_RESULT][i];
          g_assert_cmpint (carry % 2, ==, 0);
        }
      g_assert_cmpint (carry, ==, 0);
    }
}

/* With the nine pairs of digits as operands, the result is the table itself. */
static void
test_truth_tables (void)
{
  const IcnTrit a[] = { 1, 1, 1, 0, 0, 0, -1, -1, -1 }, b[] = { 1, 0, -1, 1, 0, -1, 1, 0, -1 };

  for (int number = 0; number < 19683; number++)
    {
      IcnTrit outputs[9];

      fill_from_base_3 (outputs, 9, number);

      g_autofree char *text = icn_trits_spell (outputs, 9);
      g_autoptr (IcnCalculation) result =
          icn_calculation_new (icn_operation_parse (text, NULL), a, 9, b, 9);
      g_autofree char *again = icn_operation_spell (result->operation);

      g_assert_cmpmem (result->rows[ICN_TERNARY_RESULT], result->width, outputs, 9);
      g_assert_cmpstr (again, ==, text);
    }
  for (guint i = 0; i < 9; i++)
    {
      g_assert_cmpint (icn_operation_look_up (icn_operation_parse ("min", NULL), a[i], b[i]), ==,
                       MIN (a[i], b[i]));
      g_assert_cmpint (icn_operation_look_up (icn_operation_parse ("max", NULL), a[i], b[i]), ==,
                       MAX (a[i], b[i]));
      g_assert_cmpint (icn_operation_look_up (icn_operation_parse ("product", NULL), a[i], b[i]),
                       ==, (gint64) a[i] * b[i]);
    }
}

static void
test_decimal (void)
{
  for (guint64 trial = 0; trial < 2000; trial++)
    {
      const guint32 n_digits = 1 + (guint32) trial % 62;
      IcnTrit digits[62];
      gint64 value = 0;

      for (guint32 i = n_digits; i-- > 0;)
        {
          digits[i] = (IcnTrit) ((int) icn_random_below (icn_random_bits (trial, i), 3) - 1);
          value = 2 * value + digits[i];
        }

      g_autofree char *expected = g_strdup_printf ("%" G_GINT64_FORMAT, value);
      g_autofree char *text = icn_trits_spell_decimal (digits, n_digits);
      g_autoptr (GArray) read = icn_trits_parse_decimal (expected, NULL);
      g_autofree char *again = icn_trits_spell_decimal ((const IcnTrit *) read->data, read->len);

      g_assert_cmpstr (text, ==, expected);
      g_assert_cmpstr (again, ==, expected);
    }
}

static IcnOpticalServer
connect_clients (guint32 n_clients)
{
  IcnOpticalServer server;

  icn_optical_server_init (&server);
  for (guint32 c = 0; c < n_clients; c++)
    {
      g_assert_cmpuint (icn_optical_server_take_ticket (&server), ==, c);
      g_assert_cmpuint (icn_optical_server_admit (&server), ==, c < 8 ? c : ICN_NONE);
    }
  return server;
}

static void
test_ninth_client (void)
{
  IcnOpticalServer server = connect_clients (10);
  IcnOpticalServer copy = server;

  icn_optical_server_disconnect (&server, 5);
  g_assert_cmpuint (icn_optical_server_admit (&server), ==, 5);
  g_assert_cmpuint (server.ports[5].ticket, ==, 8);
  g_assert_cmpuint (icn_optical_server_admit (&server), ==, ICN_NONE);
  icn_optical_server_disconnect (&server, 2);
  g_assert_cmpuint (icn_optical_server_admit (&server), ==, 2);
  g_assert_cmpuint (server.ports[2].ticket, ==, 9);

  g_assert_cmpuint (icn_optical_server_admit (&copy), ==, ICN_NONE);
}

static void
test_eleventh_node (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (icn_optical_check_nodes (10, NULL));
  g_assert_false (icn_optical_check_nodes (11, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
}

static guint32
request (IcnOpticalServer *server, guint32 port, IcnOperation operation, guint32 n_digits)
{
  g_assert_true (icn_optical_server_submit (server, port, operation, n_digits, NULL));
  return icn_optical_server_start (server);
}

static void
test_shared_digits (void)
{
  IcnOpticalServer server = connect_clients (3);
  g_autoptr (GError) error = NULL;

  g_assert_false (icn_optical_server_submit (&server, 0, ICN_OPERATION_ADD, 1024, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
  g_assert_false (icn_optical_check_request (ICN_OPERATION_ADD, G_MAXUINT32, NULL));
  g_assert_true (icn_optical_check_request (0, 1024, NULL));

  g_assert_cmpuint (request (&server, 2, ICN_OPERATION_ADD, 599), ==, 2);
  g_assert_cmpuint (request (&server, 1, 0, 425), ==, ICN_NONE);
  g_assert_cmpuint (request (&server, 0, 0, 599), ==, ICN_NONE);
  icn_optical_server_finish (&server, 2);
  g_assert_cmpuint (icn_optical_server_start (&server), ==, 1);
  g_assert_cmpuint (icn_optical_server_start (&server), ==, 0);
  g_assert_cmpuint (server.n_free_digits, ==, 0);

  /* One that would fit does not pass one that waits. */
  icn_optical_server_finish (&server, 1);
  g_assert_cmpuint (request (&server, 1, ICN_OPERATION_ADD, 1023), ==, ICN_NONE);
  g_assert_cmpuint (request (&server, 2, 0, 1), ==, ICN_NONE);
}

static void
test_reconfiguration (void)
{
  static const struct
  {
    IcnOperation operation;
    guint32 n_digits, time;
  } requests[] = {
    { ICN_OPERATION_ADD, 500, 103 },
    { ICN_OPERATION_ADD, 400, 3 },
    { 7, 500, 101 },
    { ICN_OPERATION_ADD, 500, 3 },
    { 7, 1024, 101 },
    { ICN_OPERATION_ADD, 1, 103 },
  };
  IcnOpticalServer server = connect_clients (1);

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_assert_cmpuint (request (&server, 0, requests[i].operation, requests[i].n_digits), ==, 0);
      g_assert_cmpuint (icn_optical_server_measure (&server, 0, 1, 100), ==, requests[i].time);
      icn_optical_server_finish (&server, 0);
    }
  g_assert_cmpuint (server.n_reconfigurations, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/optical/five-digits", test_five_digits);
  g_test_add_func ("/optical/wide", test_wide);
  g_test_add_func ("/optical/truth-tables", test_truth_tables);
  g_test_add_func ("/optical/decimal", test_decimal);
  g_test_add_func ("/optical/ninth-client", test_ninth_client);
  g_test_add_func ("/optical/eleventh-node", test_eleventh_node);
  g_test_add_func ("/optical/shared-digits", test_shared_digits);
  g_test_add_func ("/optical/reconfiguration", test_reconfiguration);
  return g_test_run ();
}
