/* icn in Chinese: its tables and sentences, and what must be the same as in English. */
#include <string.h>

#include "icn-test-cli.h"

#define CHINESE "LANGUAGE=zh_CN ICN_LOCALE_DIR='" ICN_BUILT_LOCALE_DIR "'"

/* A Chinese character takes two columns of a terminal. */
static void
test_table (void)
{
  g_auto (IcnReply) route = icn_test_call (CHINESE, "route topology=line nodes=3 from=0 to=2");
  g_auto (IcnReply) sum = icn_test_call (CHINESE, "toc add 1 1");

  icn_test_check_text (route.output, "*从 0 到 2，此路由算法允许 1 条路径。\n*0 → 1 → 2  *");
  icn_test_check_text (sum.output, "*\n结果      10\n"
                                   "十进制值  2\n");
}

static void
test_sentences (void)
{
  g_auto (IcnReply) verdict = icn_test_call (CHINESE, "check topology=mesh size=3x3");
  g_auto (IcnReply) refusal = icn_test_call (CHINESE, "info topology=mush");

  icn_test_check_text (verdict.output, "*无死锁\n通道依赖图中没有环路。可以为通道编号*");
  icn_test_check_text (refusal.messages, "icn: topology: 无法识别“mush”。您是指“mesh”吗？可选值*");
  g_assert_cmpint (refusal.status, ==, 2);
}

/* Returns JSON text without the fields that hold prose for people. */
static char *
drop_prose (const char *json)
{
  g_autoptr (GRegex) prose =
      g_regex_new ("\"(label|reason|headline|title|summary)\" : \".*\"", 0, 0, NULL);

  return g_regex_replace_literal (prose, json, -1, 0, "", 0, NULL);
}

static void
test_json (void)
{
  static const char *const commands[] = {
    "list",
    "info topology=torus size=4x4 embed=ring",
    "route topology=bus from=0 to=1",
    "run example=four-worms",
    "run workload=offload size=2x2 digits=8",
    "check example=four-worms ways-out=true",
    "sweep size=2x2 warmup=50 cycles=200 --vary load=0.1,1",
    "permute example=clos",
    "place size=4x4",
    "inspect example=four-worms at=20",
    "compare size=2x2 with=torus warmup=50 cycles=100",
    "toc add 10T1 111",
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *words = g_strconcat (commands[i], " --json", NULL);
      g_auto (IcnReply) english = icn_test_call (NULL, words);
      g_auto (IcnReply) chinese = icn_test_call (CHINESE, words);
      g_autofree char *expected = drop_prose (english.output);
      g_autofree char *found = drop_prose (chinese.output);

      g_test_message ("icn %s", words);
      g_assert_cmpint (english.status, !=, 2);
      g_assert_cmpint (chinese.status, ==, english.status);
      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_shards (void)
{
#define SWEEP "sweep example=transpose size=2x2 warmup=50 cycles=200 --vary vcs=1,2"
  g_auto (IcnReply) first = icn_test_call (CHINESE, SWEEP " --shard 1/2");
  g_auto (IcnReply) second = icn_test_call (NULL, SWEEP " --shard 2/2");
  g_auto (IcnReply) merged = icn_test_call (CHINESE, "sweep --merge --csv -");
  g_auto (IcnReply) whole = icn_test_call (NULL, SWEEP " --csv -");

  g_assert_cmpint (first.status, ==, 0);
  g_assert_cmpint (second.status, ==, 0);
  g_assert_cmpint (merged.status, ==, 0);
  g_assert_cmpstr (merged.output, ==, whole.output);
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/chinese/table", test_table);
  g_test_add_func ("/chinese/sentences", test_sentences);
  g_test_add_func ("/chinese/json", test_json);
  g_test_add_func ("/chinese/shards", test_shards);
  return g_test_run ();
}
