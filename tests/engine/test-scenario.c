/* Reading, saving and refusing scenarios. */
#include <glib/gstdio.h>

#include "engine/scenario/files/icn-scenario.h"
#include "icn-test-variants.h"

static void
check_round_trip (const IcnValues *values, const char *directory)
{
  g_autofree char *path = g_build_filename (directory, "saved.icn", NULL);
  g_autoptr (GError) error = NULL;

  icn_scenario_save (values, path, &error);
  g_assert_no_error (error);

  g_autoptr (IcnValues) read = icn_scenario_open (path, &error);
  g_assert_no_error (error);
  for (guint i = 0; icn_values_get_key (values, i) != NULL; i++)
    {
      const char *key = icn_values_get_key (values, i);

      g_assert_cmpstr (icn_values_lookup (read, key), ==, icn_values_lookup (values, key));
      g_assert_cmpstr (icn_values_get_comment (read, key), ==,
                       icn_values_get_comment (values, key));
    }
  g_assert_true (icn_values_equal (values, read, NULL));
  g_assert_no_errno (g_remove (path));
}

static void
test_save_variants (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (10);
  g_auto (GStrv) variants = icn_test_list_variants (random, 4);
  g_autofree char *directory = g_dir_make_tmp (NULL, NULL);

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "%s traffic=hotspot load=0.123456789 packets='#0-#1@3, #1-#0/2'", variants[i]);

      check_round_trip (setup->values, directory);
    }
  g_assert_no_errno (g_rmdir (directory));
}

static void
test_save_odd_text (void)
{
  const char *const titles[] = { "",
                                 "auto",
                                 "a=b",
                                 "# [c]; d, e",
                                 "Beneš × 网络 “q” 'r' \"s\"",
                                 "two\nlines\r\n",
                                 "C:\\new\\s\\",
                                 "  before",
                                 "after  ",
                                 "\ttabs\tall over\t",
                                 " ",
                                 "end\\ ",
                                 "%s %n",
                                 "a\xe2\x80\xa8z\xc2\xa0" };
  g_autofree char *directory = g_dir_make_tmp (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autoptr (IcnValues) values = icn_test_values_new ("size=3x3 load=0.2");

      icn_values_set (values, "title", titles[i]);
      icn_values_annotate (values, "size", NULL, " A comment\n of two lines");
      icn_values_annotate (values, "title", NULL, " title=no");
      check_round_trip (values, directory);
    }
  g_assert_no_errno (g_rmdir (directory));
}

/* A scenario and its network are moved together, and opened from elsewhere. */
static void
test_relative_paths (void)
{
  g_autofree char *first = g_dir_make_tmp (NULL, NULL);
  g_autofree char *second = g_strconcat (first, " moved", NULL);
  g_autofree char *edges = g_build_filename (first, "my net.edges", NULL);
  g_autofree char *scenario = g_build_filename (first, "lab.icn", NULL);
  g_autofree char *moved_edges = g_build_filename (second, "my net.edges", NULL);
  g_autofree char *moved_scenario = g_build_filename (second, "lab.icn", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (edges, "0 1\n1 2\n", -1, NULL));

  g_autoptr (IcnValues) saved = icn_scenario_open (edges, NULL);
  g_assert_true (icn_scenario_save (saved, scenario, NULL));
  g_assert_no_errno (g_rename (first, second));

  g_autoptr (IcnValues) read = icn_scenario_open (moved_scenario, NULL);
  g_autoptr (IcnSetup) setup = icn_setup_new (read, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (setup->network->n_terminals, ==, 3);
  g_assert_no_errno (g_remove (moved_edges));
  g_assert_no_errno (g_remove (moved_scenario));
  g_assert_no_errno (g_rmdir (second));
}

static IcnSetup *
set_up_from_text (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) values =
      icn_scenario_parse ((const char *const *) lines, "lab.icn", "/", &error);
  IcnSetup *setup = values != NULL ? icn_setup_new (values, NULL, &error) : NULL;

  g_assert_no_error (error);
  return setup;
}

/* Each is the scenario of the first line, as someone might type it. */
static void
test_typed_forms (void)
{
  const char *const forms[] = {
    "title=Lab # 2: \"a=b\"\ntopology=chordal-ring\nchords=3,5\nload=0.25\npackets=0-1, #2-3",
    "Homework 2, by me\n\n[Network] # first\nTitle = Lab # 2: \"a=b\"\nTOPOLOGY = Chordal_Ring\n"
    "Chords = 3 5\nLoad = 0,25\nPackets = 0-1, #2-3",
    "title: Lab # 2: \"a=b\"\ntopology: chordal-ring\nchords: 3, 5\nload : .25\npackets: 0-1, #2-3",
    "; INI\nformat=1 # one\ntitle=Lab # 2: \"a=b\"\ntopology=chordal-ring ; a ring\n"
    "chords=3; 5 ; two\nload=0.25;\npackets=0-1, #2-3  # two of them",
    "format=\"1\"\ntitle=Lab # 2: \"a=b\"\ntopology='chordal-ring'\nchords=\"3,5\" # two\n"
    "load=\"0.25\"\npackets=\"0-1, #2-3\"",
    "title=Lab # 2: \"a=b\"\ntopology=chordal–ring\nchords=３，５\nload=0.25\xc2\xa0\npackets=0-1, #2-3",
  };
  g_autoptr (IcnValues) expected = icn_test_values_new (
      "'title=Lab # 2: \"a=b\"' topology=chordal-ring chords=3,5 load=0.25 'packets=0-1, #2-3'");

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (IcnSetup) setup = set_up_from_text (forms[i]);

      if (!icn_values_equal (setup->values, expected, NULL))
        g_test_fail_printf ("Misread: %s", forms[i]);
    }
}

static void
test_typed_packets (void)
{
  g_autoptr (IcnSetup) setup = set_up_from_text ("packets=0–5，3 → 12＠4");
  const IcnScriptedPacket *second = &g_array_index (setup->traffic->script, IcnScriptedPacket, 1);

  g_assert_cmpuint (setup->traffic->script->len, ==, 2);
  g_assert_cmpuint (second->source, ==, 3);
  g_assert_cmpuint (second->destination, ==, 12);
  g_assert_cmpuint (second->cycle, ==, 4);
}

static void
check_refusal (const char *text, IcnError code, const char *pattern)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) values =
      icn_scenario_parse ((const char *const *) lines, "lab.icn", "/", &error);
  g_autoptr (IcnSetup) setup = values != NULL ? icn_setup_new (values, NULL, &error) : NULL;

  if (setup != NULL || !g_error_matches (error, ICN_ERROR, code)
      || !g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("Expected “%s”, and got “%s”", pattern,
                        error != NULL ? error->message : "");
}

static void
test_errors (void)
{
  const char *const cases[][2] = {
    { "\n \n", "lab.icn: *empty*" },
    { "[scenario]\nformat=3\nnovel=1", "lab.icn:2: *format 3*later version*" },
    { "[scenario]\nformat=one", "lab.icn:2: format: *" },
    { "[network]\n\ntopolgy=mesh", "lab.icn:3: *“topolgy”*“topology”*" },
    { "[network]\r\ntopology=tours\r", "lab.icn:2: topology: *“tours”*“torus”*" },
    { "size 4x4", "lab.icn:1: *not key=value*" },
    { "size 4x4\n[network]", "lab.icn:1: *not key=value*" },
    { "[network]\nLab 2", "lab.icn:2: *not key=value*" },
    { "[network] size=4x4", "lab.icn:1: *not key=value*" },
    { "[network]\nsise: 4x4", "lab.icn:2: *not key=value*" },
    { "title[de]=Netz", "lab.icn:1: *no key*" },
    { "[network", "lab.icn:1: *not key=value*" },
    { "file=C:\\data\\a.edges", "lab.icn:1: file: *backslash*" },
    { "vcs=2\nvcs=0", "lab.icn:2: vcs: *minimum is 1*" },
    { "load=0.1; 0.2", "lab.icn:1: load: *not a number*" },
    { "load=nan", "lab.icn:1: load: *not a number*" },
    { "buffer=2.5", "lab.icn:1: buffer: *whole number*" },
    { "switching=cut-through\nbuffer=3", "lab.icn:2: buffer: *4 flits*holds 3*" },
    { "switching=store-and-forward\nbuffer=4\npackets=0-1/5", "lab.icn:2: buffer: *5 flits*" },
    { "routing=nca", "lab.icn:1: routing: *does not fit*" },
    { "dimension-order=xx", "lab.icn:1: dimension-order: *" },
    { "vc-policy=dateline", "lab.icn:1: vc-policy: *ring or a torus*" },
    { "vc-policy=hops\nvcs=5", "lab.icn:2: vcs: *at least 6*" },
    { "size=64x64\nvc-policy=hops", "lab.icn:2: vc-policy: *126*64*" },
    { "size=3x3\ntraffic=shuffle", "lab.icn:2: traffic: *9 terminals*power of two*" },
    { "traffic=hotspot\nhotspots=16", "lab.icn:2: hotspots: *" },
    { "packets=0-1,7", "lab.icn:1: packets: “7”: *source and a destination*" },
    { "packets=0-16", "lab.icn:1: packets: “0-16”: *" },
    { "packets=0-", "lab.icn:1: packets: “0-”: *" },
    { "packets=0-1@", "lab.icn:1: packets: *number is missing*" },
    { "packets=0-1@-1", "lab.icn:1: packets: *too small*" },
    { "packets=0-1/0", "lab.icn:1: packets: *too small*" },
    { "packets=0-1@2@3", "lab.icn:1: packets: *twice*" },
    { "packets=0-1 2-3", "lab.icn:1: packets: *comma between*" },
    { "cycles=10.000", "lab.icn:1: cycles: *thousands separator*" },
    { "cycles=1,000,000", "lab.icn:1: cycles: *thousands separator*" },
    { "size=1,024", "lab.icn:1: size: *thousands separator*" },
    { "packets=0-1@2.000", "lab.icn:1: packets: *thousands separator*" },
    { "topology=spider-web-42", "lab.icn:1: topology: “spider-web-42” is not known. The choices*" },
    { "packets=0-4-5", "lab.icn:1: packets: *router 0 to router 4*" },
    { "packets=0-1-3", "lab.icn:1: packets: *router 1 to router 3*" },
    { "packets=0-1-0", "lab.icn:1: packets: *router 0 to router 1*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check_refusal (cases[i][0], ICN_ERROR_INVALID, cases[i][1]);
}

static void
test_limits (void)
{
  const char *const cases[][2] = {
    { "size=1024x1024", "lab.icn:1: size: *262144*" },
    { "vcs=65", "lab.icn:1: vcs: *64*" },
    { "load=1.5", "lab.icn:1: load: *limit of 1*" },
    { "cycles=1e10", "lab.icn:1: cycles: *1000000000*" },
    { "packets=0-1/4097", "lab.icn:1: packets: *4096*" },
    { "size=256x256\nrouting=up-down", "lab.icn:2: routing: *1024*" },
    { "size=128x128\nvcs=64\nbuffer=4096", "*1024*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check_refusal (cases[i][0], ICN_ERROR_LIMIT, cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenario/save-variants", test_save_variants);
  g_test_add_func ("/scenario/save-odd-text", test_save_odd_text);
  g_test_add_func ("/scenario/relative-paths", test_relative_paths);
  g_test_add_func ("/scenario/typed-forms", test_typed_forms);
  g_test_add_func ("/scenario/typed-packets", test_typed_packets);
  g_test_add_func ("/scenario/errors", test_errors);
  g_test_add_func ("/scenario/limits", test_limits);
  return g_test_run ();
}
