/* Usage: ICN_FUZZ_TARGET=TARGET icn-fuzz [libFuzzer's arguments]. build-aux/fuzz runs it. */
#include "icn-fuzz.h"

#define SEPARATOR '\f'

typedef struct
{
  const char *id;
  void (*run) (const IcnFuzzInput *input);
  const char *const *words; /* each names the first file, after any "=" */
  const char *second_file;
} Target;

int LLVMFuzzerRunDriver (int *argc, char ***argv, int (*run) (const guint8 *bytes, gsize length));

static const Target *target;

static const Target *
find_target (const char *id)
{
  static const char *const scenarios[] = { "in.icn", "in.lua", "in.svg", NULL };
  static const char *const lessons[] = { "in.lesson", NULL };
  static const char *const texts[] = { "in.txt", NULL };
  static const char *const configurations[] = { "in.cfg", "in.anynet", "in", NULL };
  static const char *const graphs[] = { "in.edges", "in.csv", "in.tsv", "in.graphml",
                                        "in.gml",   "in.dot", "in",     NULL };
  static const char *const fabrics[] = { "table=in.txt", "in.txt",  "table=in.gz",
                                         "in.topo",      "in.conf", NULL };
  static const char *const traces[] = { "in.trace", NULL };
  static const char *const journals[] = { "in.part", NULL };
  static const Target targets[] = {
    { "scenario", icn_fuzz_file, scenarios, "other" },
    { "lesson", icn_fuzz_lesson, lessons, "other.icn" },
    { "command", icn_fuzz_command, texts, "other" },
    { "booksim", icn_fuzz_file, configurations, "other" },
    { "graphs", icn_fuzz_file, graphs, "other" },
    { "fabrics", icn_fuzz_file, fabrics, "other" },
    { "trace", icn_fuzz_file, traces, "other" },
    { "journal", icn_fuzz_journal, journals, "other.part" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_strcmp0 (targets[i].id, id) == 0)
      return &targets[i];
  return NULL;
}

/* Returns the length of the part that *@at begins with, and moves past it. */
static gsize
take_part (const char **at, const char *end)
{
  const char *start = *at;
  const char *separator = memchr (start, SEPARATOR, end - start);

  *at = separator != NULL ? separator + 1 : end;
  return (separator != NULL ? separator : end) - start;
}

static int
run_input (const guint8 *bytes, gsize length)
{
  if (length == 0)
    return 0;

  g_autoptr (GBytes) whole = g_bytes_new_static (bytes, length);
  const char *word = target->words[bytes[0] % g_strv_length ((GStrv) target->words)];
  const char *const end = (const char *) bytes + length;
  const char *const first = (const char *) bytes + 1;
  const char *at = first;
  const gsize first_length = take_part (&at, end);
  const char *const line = at;
  g_autofree char *text = g_strndup (line, take_part (&at, end));
  g_auto (GStrv) words = g_strsplit (text, "\n", -1);

  icn_fuzz_write (strchr (word, '=') != NULL ? strchr (word, '=') + 1 : word, first, first_length);
  if (at < end)
    icn_fuzz_write (target->second_file, at, end - at);
  target->run (&(IcnFuzzInput){ .word = word,
                                .words = (const char *const *) words,
                                .is_utf8 = g_utf8_validate (text, -1, NULL),
                                .hash = g_bytes_hash (whole),
                                .cancellable = icn_fuzz_renew_allowance () });
  icn_fuzz_clear ();
  return 0;
}

int
__wrap_main (int argc, char **argv)
{
  target = find_target (g_getenv ("ICN_FUZZ_TARGET"));
  if (target == NULL)
    {
      g_printerr ("Name a target in ICN_FUZZ_TARGET. docs/contribute/fuzzing.md lists them.\n");
      return 2;
    }
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  icn_fuzz_confine ();
  return LLVMFuzzerRunDriver (&argc, &argv, run_input);
}
