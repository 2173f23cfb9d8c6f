/* What is past a limit of docs/reference/scenarios.md is refused, with the limit's name. */
#include <unistd.h>

#include "icn-test-cli.h"
#include "icn-test-effort.h"

#define MB (1024 * 1024)
#define NODES 262144
#define TEN "1,2,3,4,5,6,7,8,9,10"

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "info size=513x512", "size: *limit is 262144*" },
    { "info size=2x2x2x2x2x2x2x2x2x2x2x2x2x2x2x2x2x2x2", "size: *limit of 18." },
    { "info topology=ring nodes=4294967300", "nodes: *limit of 262144." },
    { "info topology=fat-tree levels=18", "levels: *routers, but the limit is 1048576*" },
    { "info topology=slim-fly q=251", "q: *links, but the limit is 4194304*" },
    { "run vcs=65", "vcs: *limit of 64." },
    { "run packets=0-1/4097", "packets: *limit of 4096." },
    { "run cycles=1000000001", "cycles: *limit of 1000000000." },
    { "run packets=0-1@99999999999999999999", "packets: *limit of 1000000000." },
    { "run size=128x128 vcs=64 buffer=4096", "*limit is 1024 MB*" },
    { "info topology=chordal-ring nodes=20000", "routing: *limit is 1024 MB*" },
    { "info topology=star nodes=30000 routing=shortest", "routing: *limit is 1024 MB*" },
    { "info size=64x64 routing=script", "routing: *limit is 32000000*" },
    { "info size=128x128 failed-links=0-1", "failed-links: *limit is 3e+08." },
    { "info topology=ring nodes=65536 embed=mesh embed-size=256x256",
      "embed: *too many long paths*" },
    { "run size=64x64 workload=all-to-all", "workload: *limit is 4194304." },
    { "run workload=all-reduce iterations=1000000", "iterations: *limit is 4194304*" },
    { "run workload=broadcast ranks=262145", "ranks: *limit of 262144." },
    { "run workload=stencil iterations=2 compute-cycles=1000000000", "*limit is 1000000000*" },
    { "run workload=offload digits=1024", "digits: *at most 1023." },
    { "sweep --vary seed=0," TEN " --vary vcs=" TEN " --vary buffer=" TEN, "vary: *at most 1000." },
    { "sweep --shard 1/100001", "--shard: *at most 100000*" },
    { "sweep --jobs 1025", "--jobs *1024*" },
    { "compare size=142x142", "*at most 20000 terminals*" },
    { "place size=8x8 clock=100 link-latency=placement", "link-latency: *limit is 1000*" },
    { "figure width=20001 -o a.svg", "width: *limit of 20000." },
    { "figure at=999999000 until=1000000000 -o a.svg", "until: *at most 500 cycles*" },
    { "figure size=33x32 layout=kamada-kawai -o a.svg", "layout: *limit of this layout is 1024*" },
    { "convert topology=omega nodes=65536 -o a.edges", "*more nodes than the limit of 262144." },
    { "convert topology=flattened-butterfly size=2000 -o a.graphml", "*limit of 64 MB*" },
    { "info /dev/zero", "*limit of 64 MB." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    icn_test_expect_refusal (cases[i][0], cases[i][1]);
}

/* Each family whose size is a product gets the most of every factor. A size is 0 modulo 2⁶⁴. */
static void
test_products (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "list topologies");
  JsonArray *families = json_node_get_array (icn_test_find (answer, "topologies"));
  guint n_tried = 0;

  for (guint f = 0; f < json_array_get_length (families); f++)
    {
      JsonObject *family = json_array_get_object_element (families, f);
      const char *id = json_object_get_string_member (family, "id");
      JsonArray *keys = json_object_get_array_member (family, "keys");
      g_autoptr (GString) words = g_string_new ("info topology=");
      guint n_factors = 0;

      g_string_append (words, id);
      for (guint k = 0; k < json_array_get_length (keys); k++)
        {
          JsonObject *key = json_array_get_object_element (keys, k);
          const char *name = json_object_get_string_member (key, "key");
          const char *type = json_object_get_string_member (key, "type");

          if (g_str_equal (type, "size"))
            {
              g_string_append_printf (words, " %s=65536x65536%s", name,
                                      g_str_equal (id, "nin") ? "" : "x65536x65536");
              n_factors += 2;
            }
          else if (g_str_equal (type, "integer") && !g_str_equal (name, "nodes"))
            {
              g_string_append_printf (words, " %s=%.0f", name,
                                      json_object_get_double_member (key, "max"));
              n_factors++;
            }
        }
      if (n_factors < 2)
        continue;
      icn_test_expect_refusal (words->str, "*: The network would have *, but the limit is *");
      n_tried++;
    }
  g_assert_cmpuint (n_tried, >=, 12);
}

typedef struct
{
  const char *command, *name, *head;
  const char *piece; /* which is repeated, with its number in place of a "$" */
  guint count;
  const char *message;
} LongFile;

#define N_SMALL_FILES 7 /* which come first */

static const LongFile long_files[] = {
  { "info", "lines.icn", "", "#\n", 32769, "*more lines than the limit of 32768." },
  { "info", "title.icn", "title=", "a", MB + 1, "title.icn:1: title: *limit of 1 MB." },
  { "info", "hotspots.icn", "hotspots=", "(0,1),", NODES + 1, "*hotspots: *limit of 262144." },
  { "info", "faults.icn", "size=8x8\nfailed-routers=", "$@$,", 33,
    "*at most 32 different cycles." },
  { "sweep", "loads.icn", "vary=load=", "0.$1,", 1001, "*at most 1000 listed points." },
  { "lesson", "text.lesson", "[step]\ntext=", "a", MB + 1, "*text: *limit of 1 MB." },
  { "lesson", "steps.lesson", "", "[step]\n", 201, "*200*" },
  { "info", "lines.cfg", "", "\n", 32769, "*more lines than the limit of 32768." },
  { "info", "lines.conf", "SwitchName=s", "\n", 131073, "*more lines than the limit of 131072." },
  { "info", "lines.edges", "", "\n\n\n\n\n\n\n\n", MB + 1,
    "*more lines than the limit of 8388608." },
  { "info", "escaped.icn", "description=", "\\n", MB + 1, "*description: *limit of 1 MB." },
  { "info", "long.lua", "", "-", MB + 1, "script: *limit of 1024 KB." },
  { "info", "path.icn", "packets=0", "-1-0", MB, "*packets: *limit of 4 MB." },
  { "info", "packets.icn", "packets=", "0-1,", 1000001, "*packets: *limit of 1000000." },
  { "info", "links.icn", "links=", ",,,,", MB + 1, "*links: *limit of 4194304." },
  { "info", "drawn.icn", "topology=drawn\nrouters=", "$,", NODES + 1,
    "*nodes than the limit of 262144." },
  { "info", "nodes.dot", "graph {\n", "$\n", NODES + 1, "*nodes than the limit of 262144." },
  { "info", "nodes.gml", "graph [\n", "node []", NODES + 1, "*nodes than the limit of 262144." },
  { "info", "nodes.anynet", "router 0", " node $", NODES + 1, "*nodes than the limit of 262144." },
  { "info", "hosts.conf", "SwitchName=s Nodes=n", "[0-99]", 10, "*limit is 262144 terminals." },
  { "info", "mix.icn", "packet-mix=", "1:1,", MB / 4, "*at most 64 lengths." },
  { "info", "chords.icn", "topology=chordal-ring\nchords=", "3,", MB / 2, "*limit of 1024." },
  { "lesson", "lines.lesson", "[step]\n", "text=\n", 32768,
    "*more lines than the limit of 32768." },
};

static void
test_long_files (void)
{
  for (guint i = 0; i < ICN_TEST_CASES (G_N_ELEMENTS (long_files), N_SMALL_FILES); i++)
    {
      const LongFile *file = &long_files[i];
      g_autoptr (GString) text = g_string_new (file->head);
      g_autofree char *words = g_strconcat (file->command, " ", file->name, NULL);

      for (guint n = 0; n < file->count; n++)
        for (const char *c = file->piece; *c != '\0'; c++)
          if (*c == '$')
            g_string_append_printf (text, "%u", n);
          else
            g_string_append_c (text, *c);
      icn_test_write (file->name, text->str);
      icn_test_expect_refusal (words, file->message);
    }
}

/* The files are holes, which take no room. */
static void
test_large_files (void)
{
  static const char *const cases[][3] = {
    { "a.icn", "info a.icn", "*limit of 64 MB." },
    { "a.graphml", "info a.graphml", "*limit of 64 MB." },
    { "a.svg", "info a.svg", "*limit of 64 MB." },
    { "a.txt", "info table=a.txt", "*limit of 64 MB*" },
    { "a.lesson", "lesson a.lesson", "*limit of 64 MB." },
    { "a.trace", "run a.trace", "*limit of 256 MB." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = icn_test_locate (cases[i][0]);

      icn_test_write (cases[i][0], "");
      g_assert_no_errno (truncate (path, 256 * MB + 1));
      icn_test_expect_refusal (cases[i][1], cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/limits/words", test_words);
  g_test_add_func ("/limits/products", test_products);
  g_test_add_func ("/limits/long-files", test_long_files);
  g_test_add_func ("/limits/large-files", test_large_files);
  return g_test_run ();
}
