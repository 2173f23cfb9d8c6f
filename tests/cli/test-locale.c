/* In a locale with a decimal comma, icn reads, prints and writes what it does in C. */
#include "icn-test-cli.h"

#define GERMAN "de_DE.UTF-8"
#define SWEEP "sweep lab.icn --vary load=0.125,0.25 --vary hotspot-share=0.25,0.5 "

static const char *const inputs[][2] = {
  { "lab.icn", "title=Café\nsize=3x3\ntraffic=hotspot\nload=0.25\nhotspot-share=0.125\nwarmup=0\n"
               "cycles=100\npositions=0:0.5:0.25\ncabinet-pitch=0.75\n" },
  { "lab.lesson",
    "[step]\nscenario=lab.icn\nquestion=How far?\nask=mean-distance\ntolerance=0.125\n"
    "[step]\nquestion=Be quick.\nmay-change=load\ngoal=load<=0.125, mean-latency<99.5\n"
    "solution=load=0.125\n" },
  { "lab.gml", "graph [ node [ id 0 x 0.5 y 1.5 ] node [ id 1 x 2.25 y 0.75 ]\n"
               "edge [ source 0 target 1 ] ]\n" },
  { "lab.trace",
    "icn-trace 1\nranks 2\nrank 0\ncompute 1500\nsend 1 64\nend\nrank 1\nrecv 0 64\nend\n" },
  { "lab.lua", "assert(tostring(0.5) == '0.5' and string.format('%.2f', 1 / 4) == '0.25')\n"
               "assert(tonumber('0.5') == 1 / 2 and tonumber('0,5') == nil and 'B' < 'a')\n"
               "function route(here, dest) return {dest.x > here.x and 'E' or 'W'} end\n" },
};

/* The words, and the file that they write, if any. Later ones read the files of earlier ones. */
static const char *const commands[][2] = {
  { "list --json", NULL },
  { "info lab.icn", NULL },
  { "info lab.icn --json", NULL },
  { "run lab.icn", NULL },
  { "run lab.icn --json", NULL },
  { "run lab.trace compute-scale=0.5", NULL },
  { "check lab.lua size=3", NULL },
  { SWEEP "--csv runs.csv", "runs.csv" },
  { SWEEP "--plot curves.tex --json", "curves.tex" },
  { "place lab.icn --csv cables.csv", "cables.csv" },
  { "figure lab.icn at=5 until=6 speed=0.3 -o film.svg", "film.svg" },
  { "figure lab.icn view=floor -o floor.svg", "floor.svg" },
  { "convert lab.icn -o lab.graphml", "lab.graphml" },
  { "convert lab.graphml -o lab.dot", "lab.dot" },
  { "convert lab.dot -o drawn.icn", "drawn.icn" },
  { "convert lab.gml -o pair.icn", "pair.icn" },
  { "lesson lab.lesson --json", NULL },
  { "lesson lab.lesson -o copy.lesson", "copy.lesson" },
};

/* Compiles the locale, since a system may not have it. Returns the variables that choose it. */
static char *
make_german (void)
{
  g_autofree char *folder = icn_test_locate (".");
  g_autofree char *quoted = g_shell_quote (folder);
  g_auto (GStrv) argv = g_strsplit ("localedef -f UTF-8 -i de_DE ./" GERMAN, " ", -1);
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (g_spawn_sync (folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                    &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  return g_strconcat ("LC_ALL=" GERMAN " LOCPATH=", quoted, NULL);
}

/* Were the locale not found, icn would run in C both times. */
static void
check_comma (const char *variables)
{
  g_autofree char *line = g_strconcat ("env ", variables, " locale decimal_point", NULL);
  g_autofree char *point = NULL;

  g_assert_true (g_spawn_command_line_sync (line, &point, NULL, NULL, NULL));
  g_assert_cmpstr (point, ==, ",\n");
}

/* Returns all that is printed and written. */
static char *
observe (const char *variables, const char *words, const char *name)
{
  g_auto (IcnReply) reply = icn_test_call (variables, words);
  g_autofree char *written = name != NULL ? icn_test_read (name) : NULL;

  if (reply.status != 0)
    g_error ("icn %s ended with %d: %s%s", words, reply.status, reply.output, reply.messages);
  return g_strconcat (reply.output, reply.messages, written, NULL);
}

static void
test_decimal_comma (void)
{
  g_autofree char *german = make_german ();

  check_comma (german);
  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    icn_test_write (inputs[i][0], inputs[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *plain = observe ("LC_ALL=C.UTF-8", commands[i][0], commands[i][1]);
      g_autofree char *local = observe (german, commands[i][0], commands[i][1]);

      g_test_message ("icn %s", commands[i][0]);
      g_assert_cmpstr (local, ==, plain);
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/locale/decimal-comma", test_decimal_comma);
  return g_test_run ();
}
