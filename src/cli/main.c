/* icn: reads the command line, builds the scenario, and hands it to a command. */
#include <stdio.h>
#include <string.h>

#include "cli/icn-command.h"
#include "cli/icn-figure-output.h"
#include "cli/icn-options.h"
#include "engine/base/icn-language.h"
#include "engine/base/icn-output.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/files/icn-scenario.h"
#include "session/panels/icn-placement-rows.h"
#include "session/words/icn-file-words.h"

static const IcnCommand *const commands[] = {
  &icn_command_list,    &icn_command_info,    &icn_command_route,  &icn_command_run,
  &icn_command_inspect, &icn_command_sweep,   &icn_command_check,  &icn_command_permute,
  &icn_command_place,   &icn_command_compare, &icn_command_figure, &icn_command_convert,
  &icn_command_toc,     &icn_command_lesson
};

/* Scenarios are UTF-8 in every locale, so the output is never converted. */
static void
print_output (const char *text)
{
  (void) fputs (text, stdout);
}

static void
print_message (const char *text)
{
  (void) fputs (text, stderr);
}

static void
describe_commands (IcnReport *report)
{
  icn_report_add_paragraph (report,
                            _ ("Usage: icn COMMAND [FILE | example=ID] [key=value ...] [--json]"));
  icn_report_add_paragraph (report, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    ICN_REPORT_ROW (report, "", commands[i]->id, _ (commands[i]->summary));
  icn_report_add_paragraph (
      report,
      _ ("FILE is a scenario (.icn), a BookSim configuration, a network (edge list, GraphML, GML,\nDOT, anynet, ibnetdiscover, Slurm), forwarding tables, an MPI trace or a routing script (.lua).\nA later key overrides an earlier one.\n“icn list keys” lists the keys of a scenario, and “icn COMMAND --help” those of a command."));
  icn_report_add_paragraph (
      report,
      _ ("Exit status: 0 on success, 1 if a run deadlocked or a check failed, 2 if the input is wrong."));
}

static const IcnParam *const *
list_own_keys (const IcnCommand *command)
{
  return command->list_params != NULL ? command->list_params () : command->params;
}

static char *
describe_own_keys (const IcnCommand *command)
{
  const IcnParam *const *params = list_own_keys (command);
  GString *text = g_string_new (NULL);

  for (guint i = 0; params != NULL && params[i] != NULL; i++)
    {
      const IcnParam *param = params[i];

      g_string_append_printf (text, "%s  %-11s %s", i == 0 ? _ ("Keys of this command:\n") : "",
                              param->key, _ (param->help));
      for (guint k = 0; icn_param_get_choice (param, k).id != NULL; k++)
        g_string_append_printf (text, "%s%s", k == 0 ? C_ ("before a list", ": ") : ", ",
                                icn_param_get_choice (param, k).id);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, text->len == 0);
}

static const IcnCommand *
find_command (const char *word, GError **error)
{
  const char *ids[G_N_ELEMENTS (commands) + 1] = { NULL };
  g_autofree char *shown = icn_text_excerpt (word);
  g_autofree char *name = icn_text_fold_name (shown);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      ids[i] = commands[i]->id;
      if (g_str_equal (ids[i], name))
        return commands[i];
    }

  g_autofree char *hint = icn_text_suggest (name, ids);
  /* Translators: the second string is empty, or " Did you mean …?" */
  icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no command “%s”.%s “icn --help” lists them."),
              shown, hint);
  return NULL;
}

/* Lists the keys of @topology, for a user who gave the size with a key of another topology. */
static void
print_family_keys (const IcnTopologyKind *topology)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (const IcnParam *const *param = topology->params; *param != NULL; param++)
    g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", (*param)->key);
  g_printerr (_ ("icn: With topology=%s, use: %s\n"), topology->id, keys->str);
}

void
icn_print_remarks (const IcnSetup *setup, const char *const *idle)
{
  g_autofree char *starved = icn_placement_words_buffers (setup);
  g_auto (GStrv) warnings = icn_file_words_list_warnings (setup);
  g_auto (GStrv) notes = icn_file_words_list_notes (setup);

  gboolean has_unused_size = FALSE;

  for (guint i = 0; idle[i] != NULL; i++)
    {
      g_autoptr (GError) remark = NULL;
      const IcnParam *choice = icn_setup_find_deciding_key (setup, idle[i]);
      g_autofree char *chosen = icn_setup_resolve (setup, choice);

      icn_values_refuse (setup->values, idle[i], &remark, _ ("This key has no effect with %s=%s."),
                         choice->key, chosen);
      g_printerr ("icn: %s\n", remark->message);
      has_unused_size |= icn_keys_find (idle[i]).aspect == ICN_ASPECT_WIRING;
    }
  if (has_unused_size)
    print_family_keys (setup->topology);
  for (guint i = 0; notes[i] != NULL; i++)
    g_printerr ("icn: %s\n", notes[i]);
  for (guint i = 0; warnings[i] != NULL; i++)
    g_printerr (_ ("icn: Warning: %s\n"), warnings[i]);
  if (starved != NULL)
    g_printerr ("icn: %s\n", starved);
}

static IcnExit
run_on_scenario (const IcnCommand *command, IcnCall call, IcnReport *report, GError **error)
{
  g_autoptr (IcnArguments) arguments =
      icn_arguments_parse (call.words, list_own_keys (command), error);

  if (arguments == NULL)
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnSetup) setup =
      command->bare_unless_scenario && !icn_scenario_is_scenario_path (call.output)
          ? icn_setup_new_bare (arguments->scenario, error)
          : icn_setup_new (arguments->scenario, NULL, error);

  if (setup == NULL)
    return ICN_EXIT_WRONG_INPUT;
  if (setup->network->unfinished)
    {
      icn_values_refuse (
          setup->values, icn_param_topology.key, error,
          _ ("The drawing is not finished: a network needs at least two terminals. List its links, as in links=A-B,B-C."));
      return ICN_EXIT_WRONG_INPUT;
    }

  g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);
  icn_print_remarks (setup, (const char *const *) idle);
  if (!icn_setup_check_results (setup, command->results, error))
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnResults) results = icn_results_new (setup, NULL);
  call.setup = setup;
  call.results = results;
  call.extras = arguments->extras;
  return command->run (&call, report, error);
}

/* Gives a word such as -7 a true minus sign, so that it is not taken for an option. */
static void
protect_negative_numbers (GStrv words)
{
  for (; *words != NULL; words++)
    if ((*words)[0] == '-' && g_ascii_isdigit ((*words)[1]))
      {
        g_autofree char *typed = *words;

        *words = g_strconcat ("−", typed + 1, NULL);
      }
}

/* Checks that the output files can be written, before the work starts. */
static gboolean
check_outputs (const IcnCall *call, GError **error)
{
  if ((call->output != NULL && !icn_output_check (call->output, error))
      || (call->table != NULL && !icn_output_check (call->table, error)))
    return FALSE;
  if (call->table == NULL)
    return TRUE;

  g_autofree char *name = g_filename_display_name (call->table);
  gboolean taken = call->output != NULL && icn_output_is_same (call->table, call->output);

  for (const char *const *word = call->words; *word != NULL; word++)
    taken |= icn_output_is_same (call->table, *word)
             || (strchr (*word, '=') != NULL && g_file_test (call->table, G_FILE_TEST_IS_REGULAR)
                 && icn_output_is_same (call->table, strchr (*word, '=') + 1));
  return !taken
         || icn_refuse (error, ICN_ERROR_INVALID,
                        _ ("--csv: The command already reads or writes “%s”. Name another file."),
                        name);
}

static IcnExit
run_command (const IcnCommand *command, char **argv, IcnReport *report, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *table = NULL;
  gboolean flag = FALSE;
  g_auto (GStrv) words = NULL;
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = g_strconcat ("icn ", command->id, NULL);
  g_autofree char *own_keys = describe_own_keys (command);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->usage));
  /* The command has only those of these options that have a name. */
  const GOptionEntry usual[] = {
    { command->file_option.name, command->file_option.letter, 0, G_OPTION_ARG_FILENAME, &output,
      command->file_option.help, N_ ("OUT") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &report->wants_json,
      N_ ("Print the result as one JSON object"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL },
    { command->table_help != NULL ? "csv" : NULL, 0, 0, G_OPTION_ARG_FILENAME, &table,
      command->table_help, N_ ("OUT") },
    { command->flag.name, 0, 0, G_OPTION_ARG_NONE, &flag, command->flag.help, NULL },
  };
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    if (usual[i].long_name != NULL)
      g_array_append_val (entries, usual[i]);
  for (guint i = 0; command->options != NULL && command->options[i].long_name != NULL; i++)
    g_array_append_val (entries, command->options[i]);

  const GOptionEntry *options = &g_array_index (entries, GOptionEntry, 0);
  g_auto (GStrv) arguments = icn_options_respell ((const char *const *) argv, options);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, own_keys);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (command->plain_words)
    protect_negative_numbers (arguments);
  if (!g_option_context_parse_strv (context, &arguments, &failure))
    return ICN_REFUSE_INPUT (
        error, _ ("%s. “%s --help” lists the options. Write keys without dashes, as in size=8x8."),
        failure->message, name);
  if (command->file_option.needed && output == NULL)
    return ICN_REFUSE_INPUT (error, _ ("Name the file to write, with -o."));

  const char *const no_words[] = { NULL };
  const IcnCall call = { .words = words != NULL ? (const char *const *) words : no_words,
                         .output = output,
                         .table = table,
                         .flag = flag };
  if (!check_outputs (&call, error))
    return ICN_EXIT_WRONG_INPUT;
  report->silent = g_strcmp0 (table, ICN_STANDARD_OUTPUT) == 0;
  return command->plain_words ? command->run (&call, report, error)
                              : run_on_scenario (command, call, report, error);
}

static IcnExit
dispatch (char **argv, IcnReport *report, GError **error)
{
  const char *const helps[] = { "--help", "-h", "help", NULL };
  static char help_option[] = "--help";

  /* "icn --json info" is "icn info --json", and "icn help info" is "icn info --help". */
  if (argv[0] != NULL && argv[1] != NULL
      && (g_str_equal (argv[0], "--json") || g_strv_contains (helps, argv[0])))
    {
      char *option = g_str_equal (argv[0], "--json") ? argv[0] : help_option;

      argv[0] = argv[1];
      argv[1] = option;
    }
  if (argv[0] == NULL || g_strv_contains (helps, argv[0]))
    {
      describe_commands (report);
      return argv[0] == NULL ? ICN_EXIT_WRONG_INPUT : ICN_EXIT_DONE;
    }
  if (g_str_equal (argv[0], "--version"))
    {
      icn_report_add_paragraph (report, "icn " ICN_VERSION);
      return ICN_EXIT_DONE;
    }

  const IcnCommand *command = find_command (argv[0], error);
  return command != NULL ? run_command (command, argv, report, error) : ICN_EXIT_WRONG_INPUT;
}

int
main (int argc, char **argv)
{
  g_autoptr (IcnReport) report = icn_report_new ();
  g_autoptr (GError) error = NULL;

  icn_language_init ();
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_message);

  const IcnExit status = dispatch (argv + 1, report, &error);
  if (error == NULL && (report->silent || icn_report_print (report, &error)))
    return status;

  g_autofree char *message = icn_describe_error (error);
  g_printerr ("icn: %s\n", message);
  return ICN_EXIT_WRONG_INPUT;
}
