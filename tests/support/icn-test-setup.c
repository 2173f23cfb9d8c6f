#include "icn-test-setup.h"

#include <math.h>

#include "engine/scenario/files/icn-scenario.h"

IcnValues *
icn_test_values_new (const char *keys)
{
  IcnValues *values = icn_values_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;

  if (keys[0] != '\0')
    g_shell_parse_argv (keys, NULL, &words, &error);
  g_assert_no_error (error);
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);

      g_assert_cmpuint (g_strv_length (pair), ==, 2);
      icn_scenario_set (values, pair[0], pair[1], ICN_TEST_NETWORK_DIR, NULL, &error);
      g_assert_no_error (error);
    }
  return values;
}

IcnSetup *
icn_test_setup_new (const char *keys)
{
  g_autoptr (IcnValues) values = icn_test_values_new (keys);
  g_autoptr (GError) error = NULL;
  IcnSetup *setup = icn_setup_new (values, NULL, &error);

  if (g_test_verbose ())
    g_test_message ("%s", keys);
  if (setup == NULL)
    g_error ("%s: %s", keys, error->message);
  return setup;
}

IcnSetup *
icn_test_setup_new_printf (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *keys = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return icn_test_setup_new (keys);
}

IcnRun *
icn_test_run_new (const IcnSetup *setup)
{
  return icn_run_new (&setup->config, setup->drain, NULL, NULL);
}

guint
icn_test_get_latency (const IcnSim *sim, guint index)
{
  const IcnPacket *packet = icn_sim_get_packet (sim, index);

  g_assert_cmpuint (packet->status, ==, ICN_PACKET_DELIVERED);
  return packet->delivered_cycle - packet->created_cycle;
}

char *
icn_test_join (const GArray *numbers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < numbers->len; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " " : "", g_array_index (numbers, guint32, i));
  return g_string_free (text, FALSE);
}

double
icn_test_find_bound (const IcnSetup *setup)
{
  g_autoptr (IcnChannelLoad) loads =
      icn_channel_load_new (setup->routing, setup->traffic, INFINITY, NULL);

  return loads != NULL ? loads->bound : NAN;
}
