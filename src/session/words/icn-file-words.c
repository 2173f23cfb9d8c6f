#include "session/words/icn-file-words.h"

#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "session/words/icn-stray-words.h"

char *
icn_file_words_count (const IcnNetwork *network)
{
  g_autofree char *routers = g_strdup_printf (
      ngettext ("%u router", "%u routers", network->n_routers), network->n_routers);
  g_autofree char *terminals = g_strdup_printf (
      ngettext ("%u terminal", "%u terminals", network->n_terminals), network->n_terminals);
  g_autofree char *links =
      g_strdup_printf (ngettext ("%u link", "%u links", network->n_links), network->n_links);

  /* Translators: as in "4 routers, 8 terminals and 6 links". */
  return g_strdup_printf (_ ("%s, %s and %s"), routers, terminals, links);
}

static void
add_scenario_notes (GStrvBuilder *sentences, const IcnValues *scenario, gboolean warnings)
{
  const IcnNote *note = NULL;

  for (guint i = 0; (note = icn_values_get_note (scenario, i)) != NULL; i++)
    if (note->warns == warnings)
      g_strv_builder_add (sentences, note->text);
}

GStrv
icn_file_words_list_warnings (const IcnSetup *setup)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  g_autofree char *dead_end = icn_stray_words_warning (setup);

  add_scenario_notes (sentences, setup->values, TRUE);
  if (setup->routing != NULL && setup->routing->kind == &icn_routing_script
      && icn_values_lookup (setup->values, icn_param_script_draft.key) != NULL)
    g_strv_builder_add (
        sentences,
        _ ("The scenario has an unfinished script, in script-draft. These results are for the last script that worked."));
  for (guint i = 0; setup->simplified != NULL && i < setup->simplified->len; i++)
    g_strv_builder_add (sentences, ((const IcnUnmodelled *) setup->simplified->pdata[i])->reason);
  if (dead_end != NULL)
    g_strv_builder_add (sentences, dead_end);
  return g_strv_builder_end (sentences);
}

static char *
describe_reading (const IcnSetup *setup)
{
  const IcnNetwork *network = setup->network;
  g_autofree char *name =
      g_filename_display_basename (icn_values_get_text (setup->values, setup->topology->params[0]));
  g_autofree char *counts = icn_file_words_count (network);

  /* Translators: a file's name, its format, and "4 routers, 8 terminals and 6 links". */
  return g_strdup_printf (network->direct
                              ? _ ("%s (%s) has %s. Each node is a router with one terminal.")
                              : _ ("%s (%s) has %s."),
                          name, _ (network->format_title), counts);
}

GStrv
icn_file_words_list_notes (const IcnSetup *setup)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  g_autofree char *reading = setup->network->format_title != NULL ? describe_reading (setup) : NULL;

  add_scenario_notes (sentences, setup->values, FALSE);
  if (reading != NULL)
    g_strv_builder_add (sentences, reading);
  if (setup->network->notes != NULL)
    g_strv_builder_addv (sentences, (const char **) setup->network->notes);
  if (setup->routing == NULL)
    return g_strv_builder_end (sentences);
  if (setup->network->ports != NULL && setup->routing->kind != &icn_routing_table)
    g_strv_builder_add (
        sentences,
        _ ("The fabric’s own forwarding tables are not in use, so the routes and the verdict do not describe the real machine. To check the real machine, also open the output of dump_fts."));
  if (setup->traffic->workload != NULL && setup->traffic->workload->notes != NULL)
    g_strv_builder_addv (sentences, (const char **) setup->traffic->workload->notes);
  if (setup->routing->notes != NULL)
    g_strv_builder_addv (sentences, (const char **) setup->routing->notes);
  return g_strv_builder_end (sentences);
}
