/* The ways into the program. */
#include "cli/icn-parts.h"
#include "icn-fuzz.h"

#define SEAL "@ "

/* Returns @first and then @rest. */
static GStrv
join_words (const char *const *first, const char *const *rest)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) first);
  g_strv_builder_addv (builder, (const char **) rest);
  return g_strv_builder_end (builder);
}

static void
run_icn (const char *const *words)
{
  g_auto (GStrv) argv = join_words ((const char *const[]){ "icn", NULL }, words);

  g_assert_cmpint (__real_main ((int) g_strv_length (argv), argv), <=, 2);
}

void
icn_fuzz_file (const IcnFuzzInput *input)
{
  g_auto (GStrv) words = join_words ((const char *const[]){ input->word, NULL }, input->words);

  icn_fuzz_exercise_words (input, (const char *const *) words);
}

/* The other options name a file to write, take long, or end the process as --help does. */
static gboolean
has_only_safe_options (const char *const *words)
{
  const char *const safe[] = { "--json", "--decimal", "--steps", "--", NULL };

  for (; *words != NULL; words++)
    if ((*words)[0] == '-' && !g_ascii_isdigit ((*words)[1]) && !g_strv_contains (safe, *words))
      return FALSE;
  return TRUE;
}

/* The commands that simulate may take any time, so their scenarios are only exercised. */
void
icn_fuzz_command (const IcnFuzzInput *input)
{
  const char *const quick[] = { "compare", "info",  "lesson", "list", "permute",
                                "place",   "route", "toc",    NULL };

  if (input->words[0] == NULL || !g_strv_contains (quick, input->words[0]))
    icn_fuzz_exercise_words (input, input->words);
  else if (has_only_safe_options (input->words))
    run_icn (input->words);
}

/* No mutation would get past a line's digest, so the right one takes the place of a SEAL. */
static void
seal (const char *path)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || strstr (text, SEAL) == NULL)
    return;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, SEAL))
      {
        g_autofree char *open = *line;
        g_autofree char *digest =
            g_compute_checksum_for_string (G_CHECKSUM_SHA1, open + strlen (SEAL), -1);

        *line = g_strconcat (digest, " ", open + strlen (SEAL), NULL);
      }

  g_autofree char *sealed = g_strjoinv ("\n", lines);
  icn_fuzz_write (path, sealed, strlen (sealed));
}

void
icn_fuzz_journal (const IcnFuzzInput *input)
{
  static const char *const outputs[] = { "--json", "--csv=out.csv", "--json", "--",
                                         "--plot=out.svg" };
  g_autoptr (GError) error = NULL;
  IcnShard shard;

  if (input->words[0] != NULL
      && icn_fuzz_check (input, icn_parts_parse_shard (input->words[0], &shard, &error), &error))
    g_assert_cmpuint (shard.index, <, shard.count);
  seal (input->word);
  seal ("other.part");
  run_icn ((const char *const[]){ "sweep", "--merge", "--jobs=1",
                                  outputs[input->hash % G_N_ELEMENTS (outputs)], ".", NULL });
}
