#include "engine/scenario/icn-kept-unmodelled.h"

#include "engine/base/icn-text.h"

#define MAX_LINES 20

const IcnParam icn_param_unmodelled_network = {
  .key = "unmodelled-network",
  .label = N_ ("Not modelled in the network"),
  .help = N_ (
      "The features that are not modelled in the file that a drawing was made from. The program sets this key, so that they are saved with the scenario"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

static const struct
{
  IcnResultKinds kind;
  const char *name;
} result_names[] = {
  { ICN_RESULT_STRUCTURE, "structure" }, { ICN_RESULT_PATHS, "paths" },
  { ICN_RESULT_VERDICT, "verdict" },     { ICN_RESULT_BOUND, "bound" },
  { ICN_RESULT_ZERO_LOAD, "zero-load" }, { ICN_RESULT_RUN, "run" },
  { ICN_RESULT_CUTS, "cuts" },           { ICN_RESULT_LOADED_RUN, "loaded-run" },
};
G_STATIC_ASSERT ((1 << G_N_ELEMENTS (result_names)) - 1 == ICN_RESULTS_ALL);

static void
append_line (GString *text, const IcnUnmodelled *item)
{
  const char *separator = "";

  g_string_append_printf (text, "%s%s (", text->len > 0 ? "\n" : "", item->id);
  for (guint i = 0; i < G_N_ELEMENTS (result_names); i++)
    if ((item->wrong & result_names[i].kind) != 0)
      {
        g_string_append_printf (text, "%s%s", separator, result_names[i].name);
        separator = " ";
      }
  g_string_append_printf (text, ") %s", item->reason);
}

void
icn_kept_unmodelled_write (const IcnNetwork *network, IcnValues *scenario)
{
  if (network->unmodelled == NULL)
    return;

  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < network->unmodelled->len; i++)
    append_line (text, network->unmodelled->pdata[i]);
  icn_values_set (scenario, icn_param_unmodelled_network.key, text->str);
}

/* Returns 0 if @text has a word that names no result. */
static IcnResultKinds
parse_results (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  IcnResultKinds kinds = 0;

  for (guint w = 0; words[w] != NULL; w++)
    {
      guint i = 0;

      while (i < G_N_ELEMENTS (result_names) && !g_str_equal (words[w], result_names[i].name))
        i++;
      if (i == G_N_ELEMENTS (result_names))
        return 0;
      kinds |= result_names[i].kind;
    }
  return kinds;
}

static gboolean
read_line (const char *line, GPtrArray **list)
{
  /* The parts are an empty text, the id, the results and the reason. */
  g_auto (GStrv) parts = g_regex_split_simple ("^([a-z0-9-]+) \\(([a-z -]{1,100})\\) ", line, 0, 0);
  const IcnResultKinds wrong = g_strv_length (parts) == 4 ? parse_results (parts[2]) : 0;

  if (wrong != 0)
    icn_unmodelled_add (list, parts[1], wrong, parts[3], NULL);
  return wrong != 0;
}

gboolean
icn_kept_unmodelled_read (IcnValues *scenario, GPtrArray **list, GError **error)
{
  if (!icn_values_check (scenario, &icn_param_unmodelled_network, error))
    return FALSE;

  g_auto (GStrv) lines =
      g_strsplit (icn_values_get_text (scenario, &icn_param_unmodelled_network), "\n", MAX_LINES);

  for (guint i = 0; lines[i] != NULL; i++)
    if (!read_line (lines[i], list))
      {
        g_autofree char *shown = icn_text_excerpt (lines[i]);

        return icn_values_refuse (
            scenario, icn_param_unmodelled_network.key, error,
            _ ("“%s” is not in the form that the program writes. Open the original file again, or remove this key."),
            shown);
      }
  return TRUE;
}
