/* What becomes of a scenario that a reader has accepted. */
#include "cli/icn-command.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "engine/scenario/keys/icn-variation.h"
#include "engine/sweep/icn-sweep.h"
#include "figure/files/icn-conversion.h"
#include "icn-fuzz.h"
#include "session/words/icn-file-words.h"

#define N_CYCLES 24
#define FEW_CURVES 6
#define FEW_LAID_OUT_ROUTERS 16
#define FEW_LAID_OUT_LINKS 32

void
icn_fuzz_check_text (const IcnFuzzInput *input, const char *text)
{
  if (input->is_utf8 && !g_utf8_validate (text, -1, NULL))
    g_error ("This is not UTF-8: %s", text);
}

void
icn_fuzz_check_refusal (const IcnFuzzInput *input, GError **error)
{
  g_assert_nonnull (*error);
  g_assert_cmpstr ((*error)->message, !=, "");
  icn_fuzz_check_text (input, (*error)->message);
  g_clear_error (error);
}

static void
describe (const IcnFuzzInput *input, const IcnSetup *setup)
{
  g_autofree char *title = icn_setup_make_title (setup);
  g_auto (GStrv) notes = icn_file_words_list_notes (setup);
  g_auto (GStrv) warnings = icn_file_words_list_warnings (setup);

  icn_fuzz_check_text (input, title);
  for (guint i = 0; notes[i] != NULL; i++)
    icn_fuzz_check_text (input, notes[i]);
  for (guint i = 0; warnings[i] != NULL; i++)
    icn_fuzz_check_text (input, warnings[i]);
  for (guint i = 0; setup->network->names != NULL && i < setup->network->n_routers; i++)
    icn_fuzz_check_text (input, setup->network->names[i]);
}

static void
simulate (const IcnSetup *setup)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  for (guint i = 0; i < N_CYCLES; i++)
    icn_sim_step (sim);
}

static void
plan_sweep (const IcnFuzzInput *input, const IcnSetup *setup)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) variations =
      icn_variations_parse (icn_values_get_text (setup->values, &icn_param_vary), &error);
  double n_curves = 1;

  if (!icn_fuzz_check (input, variations != NULL, &error))
    return;
  for (guint i = 0; i < variations->len; i++)
    n_curves *= g_strv_length (((const IcnVariation *) variations->pdata[i])->texts);
  if (n_curves > FEW_CURVES && n_curves <= ICN_MAX_CURVES)
    return;

  g_autoptr (IcnSweep) sweep = icn_sweep_new (setup->values, setup, &error);
  icn_fuzz_check (input, sweep != NULL, &error);
}

/* What the program has saved, it must open as the same. */
static void
reopen (const IcnSetup *setup, const IcnValues *saved, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) scenario = icn_scenario_open (path, &error);
  g_autoptr (IcnSetup) copy = scenario != NULL ? icn_setup_new (scenario, NULL, &error) : NULL;

  if (g_error_matches (error, ICN_ERROR, ICN_ERROR_LIMIT)
      || setup->routing->kind == &icn_routing_script) /* which may run out of time */
    return;
  g_assert_no_error (error);
  g_assert_nonnull (copy);
  g_assert_cmpuint (copy->network->n_routers, ==, setup->network->n_routers);
  g_assert_cmpuint (copy->network->n_terminals, ==, setup->network->n_terminals);
  g_assert_cmpuint (copy->network->n_channels, ==, setup->network->n_channels);
  g_assert_cmpuint (copy->faults->len, ==, setup->faults->len);
  g_assert_cmpuint (copy->traffic->script->len, ==, setup->traffic->script->len);

  g_autoptr (GArray) keys = icn_setup_list_keys (copy);
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;

      if (param != &icn_param_vary && param != &icn_param_versus) /* whose paths are respelt */
        g_assert_cmpstr (icn_values_lookup (scenario, param->key), ==,
                         icn_values_lookup (saved, param->key));
    }
}

/* XML cannot hold control characters, so a figure has spaces for them. */
static void
keep_in_figure (const IcnSetup *setup, const IcnValues *saved, const IcnValues *view_keys)
{
  g_autofree char *directory = g_get_current_dir ();
  g_autofree char *text = icn_scenario_spell (saved, directory);
  g_autofree char *xml = icn_svg_scenario_spell (saved, view_keys);

  if (g_regex_match_simple ("[^\\P{Cc}\\t\\n]|[\\x{fffe}\\x{ffff}]", text, 0, 0))
    return;
  icn_fuzz_write ("out.svg", xml, strlen (xml));
  reopen (setup, saved, "out.svg");
}

/* A network's writer reads its own text back. */
static void
convert (const IcnFuzzInput *input, const IcnSetup *setup, const IcnViewState *view_state)
{
  static const char *const paths[] = { "out.icn", "out.graphml", "out.icn", "out.dot",
                                       "out.icn", "out.edges",   "out.csv", "out.anynet" };
  const guint index = input->hash % G_N_ELEMENTS (paths);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnConversion) conversion =
      icn_conversion_new (setup, NULL, paths[index], FALSE, &error);
  g_autoptr (IcnValues) view_keys = icn_view_state_spell (view_state, setup);

  if (!icn_fuzz_check (input, conversion != NULL, &error) || conversion->scenario == NULL
      || !icn_fuzz_check (input, icn_conversion_save (conversion, paths[index], &error), &error))
    return;
  if (index == 0)
    keep_in_figure (setup, conversion->scenario, view_keys);
  else
    reopen (setup, conversion->scenario, paths[index]);
}

static void
build_twin (const IcnFuzzInput *input, const IcnSetup *setup)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) twin = NULL;

  if (!icn_fuzz_check (input, icn_twin_build (setup, &twin, &error), &error) || twin == NULL)
    return;
  describe (input, twin);
  simulate (twin);
  icn_values_free (icn_twin_swap (setup, twin));
}

gboolean
icn_fuzz_is_tiny (const IcnNetwork *network)
{
  return network->n_routers <= FEW_LAID_OUT_ROUTERS && network->n_links <= FEW_LAID_OUT_LINKS;
}

static void
exercise (const IcnFuzzInput *input, const IcnValues *scenario, const IcnValues *view_keys)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, NULL, &error);
  const IcnPageOptions options = icn_page_options_read (view_keys);
  IcnViewState view_state;

  if (!icn_fuzz_check (input, setup != NULL, &error) || setup->network->unfinished)
    return;
  describe (input, setup);
  simulate (setup);
  build_twin (input, setup);
  icn_setup_get_placement (setup);
  if (icn_values_lookup (scenario, icn_param_vary.key) != NULL
      || icn_values_lookup (scenario, icn_param_experiment.key) != NULL)
    plan_sweep (input, setup);
  if (!icn_fuzz_check (input, icn_view_state_read (&view_state, setup, view_keys, &error), &error))
    return;
  if (icn_values_get_key (view_keys, 0) != NULL)
    icn_fuzz_exercise_view (input, setup, &view_state, &options);
  if (!icn_fuzz_is_tiny (setup->network))
    return;
  if (icn_values_lookup (scenario, icn_param_positions.key) != NULL)
    {
      g_autoptr (IcnLayout) layout = icn_layout_new (setup, NULL, &error);

      icn_fuzz_check (input, layout != NULL, &error);
    }
  convert (input, setup, &view_state);
}

void
icn_fuzz_exercise_words (const IcnFuzzInput *input, const char *const *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnArguments) arguments =
      icn_arguments_parse (words, icn_command_figure.params, &error);

  if (icn_fuzz_check (input, arguments != NULL, &error))
    exercise (input, arguments->scenario, arguments->extras);
}
