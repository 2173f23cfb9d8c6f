/* Values as people type them: units, other names, Chinese punctuation and ambiguous commas. */
#include "engine/scenario/files/icn-commas.h"
#include "engine/scenario/keys/icn-variation.h"
#include "icn-test-setup.h"

static void
test_spellings (void)
{
  const char *const cases[][3] = {
    { "load", "30%", "0.3" },
    { "load", "3 / 10", "0.3" },
    { "load", "0。3", "0.3" },
    { "load", "３０％", "0.3" },
    { "load", "0,125", "0.125" },
    { "load", "1,000", "1" },
    { "injection-limit", "20%", "20" },
    { "send-overhead", "2,5", "2.5" },
    { "send-overhead", "0,125", "0.125" },
    { "send-overhead", "1234,567", "1234.567" },
    { "send-overhead", "2.000", "2" },
    { "send-overhead", "1,5 µs", "1500" },
    { "switch-delay", "100ns", "100" },
    { "message-bytes", "100MB", "100000000" },
    { "message-bytes", "1.1 kb", "1100" },
    { "message-bytes", "64KiB", "65536" },
    { "message-bytes", "1 GiB", "1073741824" },
    { "message-bytes", "2^20", "1048576" },
    { "host-bandwidth", "8 GB/s", "8000" },
    { "host-bandwidth", "8 Gb/s", "1000" },
    { "clock", "500MHz", "0.5" },
    { "cabinet-pitch", "60 cm", "0.6" },
    { "port-price", "$250", "250" },
    { "cycles", "10k", "10000" },
    { "cycles", "1e4", "10000" },
    { "size", "8 by 4", "8x4" },
    { "topology", "HyperX", "flattened-butterfly" },
    { "host-interface", "PCIe", "pci-express" },
    { "switching", "virtual cut through", "cut-through" },
    { "traffic", "random", "uniform" },
    { "selection", "random", "random" },
    { "routing", "e-cube", "dor" },
    { "chords", "3、5", "3,5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *normal =
          icn_param_normalize (icn_keys_find (cases[i][0]).param, cases[i][1], NULL);

      g_assert_cmpstr (normal, ==, cases[i][2]);
    }
}

/* Every choice of every key goes by its title, and by its id in capitals. */
static void
test_titles (void)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint k = 0; k < keys->len; k++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, k).param;
      IcnChoice choice;

      for (guint i = 0; (choice = icn_param_get_choice (param, i)).id != NULL; i++)
        {
          g_autofree char *capitals = g_ascii_strup (choice.id, -1);
          g_autofree char *by_id = icn_param_normalize (param, capitals, NULL);
          g_autofree char *by_title = icn_param_normalize (param, choice.title, NULL);

          g_assert_cmpstr (by_id, ==, choice.id);
          g_assert_cmpstr (by_title, ==, choice.id);
        }
    }
}

/* Returns the message that refuses @text as the value of @key, or NULL. */
static char *
find_refusal (const char *key, const char *text)
{
  g_autoptr (IcnValues) values = icn_test_values_new ("size=32x32 workload=none");
  g_autoptr (GError) error = NULL;
  const IcnParam *param = icn_keys_find (key).param;

  icn_values_set (values, key, text);
  if (param == &icn_param_vary)
    {
      g_autoptr (GPtrArray) variations = icn_variations_parse (text, &error);
    }
  else if (param->type != ICN_PARAM_TEXT)
    icn_values_check (values, param, &error);
  else
    {
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, &error);
    }
  return error != NULL ? g_strdup (error->message) : NULL;
}

static void
test_refusals (void)
{
  const char *const cases[][3] = {
    { "send-overhead", "2,000", "*as 2000, *or as 2. *" },
    { "port-price", "$1，500", "*as 1500, *or as 1.5. *" },
    { "cycles", "10.000", "*as 10000, *or as 10. *" },
    { "port-price", "1,500.50", "*not a number*" },
    { "packet-mix", "1:0,5, 9:0,5", "*“1:0.5, 9:0.5” or as “1:0, 5, 9:0, 5”*" },
    { "packet-mix", "1,024:3", "*“1024:3” or as “1, 024:3”*" },
    { "failed-routers", "7@1,000", "*“7@1000” or as “7@1, 000”*" },
    { "vary", "load=0,1,0,2", "load: *“0.1; 0.2” or as “0; 1; 0; 2”*" },
    { "vary", "load=0,1, 0,25", "*“0.1; 0.25” or as “0; 1; 0; 25”*" },
    { "vary", "load=0,5,1", "*“0.5; 1” or as “0; 5; 1”*" },
    { "vary", "port-price=1,500", "*“1500” or as “1; 500”*" },
    { "vary", "port-price=1,500,2,500", "*“1500; 2500” or as “1; 500; 2; 500”*" },
    { "vary", "send-overhead=500,1,000", "*“500; 1000” or as “500; 1; 000”*" },
    { "vary", "message-bytes=64,1,024", "*“64; 1024” or as “64; 1; 024”*" },
    { "vary", "clock=0,5,1,5", "*“0.5; 1.5” or as “0; 5; 1; 5”*" },
    { "message-bytes", "4K", "*known unit*kB, MB, GB, KiB*" },
    { "host-bandwidth", "8gb/s", "*known unit*" },
    { "message-bytes", "2GiB", "*above the limit*" },
    { "vcs", "4,0", "*not a whole number*" },
    { "vcs", "200%", "*not a whole number*" },
    { "vcs", "5/2", "*not a whole number*" },
    { "load", "1/0", "*not a number*" },
    { "load", "nan", "*not a number*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = find_refusal (cases[i][0], cases[i][1]);

      if (message == NULL || !g_pattern_match_simple (cases[i][2], message))
        g_test_fail_printf ("%s=%s: %s", cases[i][0], cases[i][1], message);
    }
}

static void
test_clear_lists (void)
{
  const char *const cases[][2] = {
    { "packet-mix", "1:3,9:1" },
    { "packet-mix", "1:0.5,128:0.5" },
    { "packet-mix", "1:3, 9" },
    { "packet-mix", "1,128" },
    { "failed-routers", "7@1,100@2" },
    { "vary", "load=0,0.5,1" },
    { "vary", "load=0,1;0,2" },
    { "vary", "load=10%,20%" },
    { "vary", "switch-delay=0,100 message-bytes=8,512" },
    { "vary", "send-overhead=100,200,400,800" },
    { "vary", "vcs=1,4,2,8 buffer=2,4, 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = find_refusal (cases[i][0], cases[i][1]);

      g_assert_cmpstr (message, ==, NULL);
      g_assert_null (icn_commas_respell (cases[i][0], cases[i][1]));
    }
}

static void
test_respelling (void)
{
  const char *const cases[][3] = {
    { "send-overhead", "2,000", "2.000" },
    { "send-overhead", "2,5", NULL },
    { "title", "2,000 nodes", NULL },
    { "packet-mix", "1:0,5, 9:0,5", "1:0, 5, 9:0, 5" },
    { "failed-routers", "7@1,000", "7@1, 000" },
    { "vary", "vcs=1,2 port-price=1,500", "vcs=1,2 port-price=1;500" },
    { "vary", "port-price=1,500;2,5", "port-price=1.500;2,5" },
    { "among", "packet-mix=1:3,9;4", "packet-mix=1:3, 9;4" },
    { "versus", "vcs=2, port-price=1,500, buffer=4", "vcs=2, port-price=1.500, buffer=4" },
    { "goal", "cost<=1,500, vcs<=2", "cost<=1.500, vcs<=2" },
    { "links", "甲、乙-丙, \"丁。\"-丙", "\"甲、乙\"-丙, \"丁。\"-丙" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *spelt = icn_commas_respell (cases[i][0], cases[i][1]);

      g_assert_cmpstr (spelt, ==, cases[i][2]);
      g_assert_true (spelt == NULL || icn_commas_respell (cases[i][0], spelt) == NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed-values/spellings", test_spellings);
  g_test_add_func ("/typed-values/titles", test_titles);
  g_test_add_func ("/typed-values/refusals", test_refusals);
  g_test_add_func ("/typed-values/clear-lists", test_clear_lists);
  g_test_add_func ("/typed-values/respelling", test_respelling);
  return g_test_run ();
}
