/* icn convert: writes a scenario, or its network in another program's format. */
#include "cli/icn-command.h"
#include "figure/files/icn-conversion.h"
#include "session/words/icn-file-words.h"

static IcnExit
run_convert (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnNetwork *network = call->setup->network;
  g_autoptr (IcnConversion) conversion =
      icn_conversion_new (call->setup, NULL, call->output, FALSE, error);

  if (conversion == NULL || !icn_conversion_save (conversion, call->output, error))
    return ICN_EXIT_WRONG_INPUT;

  g_autofree char *name = g_filename_display_name (call->output);
  g_autofree char *counts = icn_file_words_count (network);
  /* Translators: a file's name, and "4 routers, 8 terminals and 6 links". */
  g_autofree char *sentence = g_strdup_printf (_ ("Wrote %s, with %s."), name, counts);

  json_object_set_string_member (report->json, "file", name);
  icn_json_set_number (report->json, "terminals", network->n_terminals);
  icn_json_set_number (report->json, "routers", network->n_routers);
  icn_json_set_number (report->json, "links", network->n_links);
  icn_report_add_paragraph (report, sentence);

  JsonArray *lost = icn_json_add_array (report->json, "lost");

  for (guint i = 0; i < conversion->notes->len; i++)
    {
      json_array_add_string_element (lost, conversion->notes->pdata[i]);
      g_printerr ("icn: %s\n", (const char *) conversion->notes->pdata[i]);
    }
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_convert = {
  .id = "convert",
  .usage = N_ ("[FILE] -o OUT [key=value ...]"),
  .summary = N_ ("Write a self-contained scenario, or GraphML, DOT, an edge list or an anynet"),
  .file_option = { "output", 'o',
                   N_ ("The file to write: .icn, .graphml, .dot, .edges, .csv, .tsv or .anynet"),
                   TRUE },
  .bare_unless_scenario = TRUE,
  .run = run_convert,
};
