#include "engine/scenario/files/icn-arguments.h"

#include <string.h>

#include "engine/base/icn-path.h"
#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim-keys.h"
#include "engine/booksim/icn-booksim.h"
#include "engine/formats/icn-format.h"
#include "engine/permutation/icn-bench.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-companions.h"
#include "engine/scenario/files/icn-examples.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "engine/scenario/keys/icn-keys.h"
#include "engine/topology/icn-topology.h"
#include "engine/workload/icn-trace.h"

#define EXAMPLE_KEY "example"

/* Returns the key of a word, or NULL if the word is a file. */
static char *
find_key (const char *word)
{
  const char *sign = strchr (word, '=');

  if (sign == NULL || g_file_test (word, G_FILE_TEST_IS_REGULAR))
    return NULL;

  g_autofree char *key = g_utf8_make_valid (word, sign - word);
  return icn_text_fold_name (key);
}

/* Returns the key=value that the user may have meant by a bare @word, or NULL. */
static char *
guess_pair (const char *word)
{
  g_autofree char *name = icn_text_fold_name (word);
  const GArray *keys = icn_keys_list_all ();
  g_auto (GStrv) examples = icn_examples_list ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;

      if (g_str_equal (param->key, name))
        return g_strconcat (name, "=…", NULL);
      if (icn_param_find_choice (param, name) != ICN_NONE)
        return g_strconcat (param->key, "=", name, NULL);
    }
  return g_strv_contains ((const char *const *) examples, name)
             ? g_strconcat (EXAMPLE_KEY "=", name, NULL)
             : NULL;
}

/* Refuses a @word that names no file, if it is likely to be part of a key. @before may be NULL. */
static gboolean
check_stray_word (const char *word, const char *before, GError **error)
{
  if (g_file_test (word, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (word);
  g_autofree char *pair = guess_pair (word);
  if (pair != NULL)
    icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no file “%s”. Did you mean “%s”?"), shown,
                pair);
  else if (before != NULL && (g_str_has_suffix (before, ",") || g_str_has_suffix (before, "=")))
    icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("There is no file “%s”. If it is part of the key before it, put the whole key=value in quotes."),
        shown);
  else
    return TRUE;
  return FALSE;
}

/* Whether @word is a BookSim setting. BookSim and scenarios have some keys in common, and for those
 * the value decides, as in traffic=bitcomp and traffic=bit-complement. */
static gboolean
is_booksim_word (const char *word)
{
  g_autofree char *key = find_key (word);

  return key != NULL && icn_booksim_find_key (key) != NULL
         && (icn_keys_find (key).param == NULL
             || icn_booksim_is_own_value (strchr (word, '=') + 1));
}

static IcnValues *
open_file (IcnArguments *self, const char *path, const char *const *words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (icn_svg_scenario_is_svg_path (path))
    return icn_svg_scenario_open (path, self->extras, error);
  self->is_booksim =
      !icn_scenario_is_scenario_path (path) && icn_format_is_booksim_configuration (path);
  if (!self->is_booksim)
    return icn_scenario_open (path, error);
  for (; *words != NULL; words++)
    if (is_booksim_word (*words))
      g_strv_builder_add (builder, *words);

  g_auto (GStrv) overrides = g_strv_builder_end (builder);

  return icn_booksim_open (path, (const char *const *) overrides, error);
}

/* Whether @word is a trace, or a file of tables, for a network that another of @words gives. */
static gboolean
is_addition (const char *word, const char *const *words)
{
  gboolean (*const is_alike) (const char *) =
      icn_trace_is_trace (word) ? icn_trace_is_trace : icn_companions_is_table;

  for (; *words != NULL; words++)
    {
      g_autofree char *key = find_key (*words);

      if (key != NULL
              ? g_str_equal (key, EXAMPLE_KEY) || icn_keys_find (key).param == &icn_param_topology
                    || g_str_equal (key, "file")
              : *words != word && !is_alike (*words) && !icn_trace_is_trace (*words))
        return is_alike (word);
    }
  return FALSE;
}

static gboolean
open_start (IcnArguments *self, const char *const *words, GError **error)
{
  const char *const *const all = words;

  for (const char *before = NULL; *words != NULL; before = *words++)
    {
      g_autofree char *key = find_key (*words);

      if (key != NULL ? !g_str_equal (key, EXAMPLE_KEY) : is_addition (*words, all))
        continue;
      if (key == NULL && !check_stray_word (*words, before, error))
        return FALSE;
      if (self->scenario != NULL)
        {
          g_autofree char *shown = icn_text_excerpt (*words);

          return icn_refuse (
              error, ICN_ERROR_INVALID,
              key == NULL && g_file_test (*words, G_FILE_TEST_IS_REGULAR)
                  ? _ (
                      "“%s” would be a second file. If it holds forwarding tables, put “table=” before its name, or begin it with the header “router, destination, next”.")
                  : _ (
                      "“%s” would be a second file or example. Write each key as key=value, in quotes if it has spaces."),
              shown);
        }
      self->path = key == NULL ? g_strdup (*words) : NULL;
      self->scenario = key == NULL ? open_file (self, *words, all, error)
                                   : icn_examples_open (strchr (*words, '=') + 1, error);
      if (self->scenario == NULL)
        return FALSE;
    }
  if (self->scenario == NULL)
    self->scenario = icn_values_new ();
  return TRUE;
}

/* A permutation without a network gets an Omega network, whose size is the length of the list. */
static void
suit_network_to_permutation (IcnValues *scenario)
{
  const char *text = icn_values_lookup (scenario, icn_param_permutation.key);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    if (icn_keys_find (key).group == ICN_GROUP_NETWORK && !g_str_equal (key, "nodes")
        && !g_str_equal (key, icn_param_topology.key))
      return;
  if (text == NULL)
    return;
  if (icn_values_lookup (scenario, icn_param_topology.key) == NULL)
    icn_values_set (scenario, icn_param_topology.key, "omega");
  if (icn_values_lookup (scenario, "nodes") != NULL
      || !icn_values_check (scenario, &icn_param_topology, NULL))
    return;

  const IcnParam *size = icn_topology_find_kind (scenario)->params[0];
  g_autofree char *length = g_strdup_printf ("%u", icn_mapping_count_listed (text));
  g_autofree char *nodes =
      g_str_equal (size->key, "nodes") ? icn_param_normalize (size, length, NULL) : NULL;

  icn_values_set (scenario, "nodes", nodes);
}

/* The name of a file may hold any character. */
static GStrv
simplify_keys (const char *const *words)
{
  GStrv plain = g_strdupv ((GStrv) words);

  for (char **word = plain; *word != NULL; word++)
    if (!g_file_test (*word, G_FILE_TEST_EXISTS))
      {
        g_autofree char *typed = *word;

        *word = icn_text_simplify_key (typed);
      }
  return plain;
}

/* Returns the keys of the file that has just been opened, except those that @words override. */
static IcnValues *
copy_received_keys (const IcnArguments *self, const char *const *words)
{
  IcnValues *received = icn_values_copy (self->scenario);

  for (const char *const *word = words; *word != NULL; word++)
    {
      g_autofree char *key = find_key (*word);

      if (key != NULL)
        icn_values_set (received, g_str_equal (key, "network-file") ? icn_param_file.key : key,
                        NULL);
      else if (is_addition (*word, words))
        icn_values_set (
            received, icn_trace_is_trace (*word) ? icn_param_trace.key : icn_param_table.key, NULL);
    }
  return received;
}

/* A figure needs permission to read files outside its folder. A scenario may read them, but they
 * are left out of exports. */
static gboolean
check_received_files (const IcnArguments *self, const IcnValues *received, GError **error)
{
  const gboolean is_figure = self->path != NULL && icn_svg_scenario_is_svg_path (self->path);

  if (self->path == NULL || self->allows_outside
      || !(is_figure || self->is_booksim || icn_scenario_is_scenario_path (self->path)))
    return TRUE;

  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *target = icn_path_resolve (self->path);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : self->path);
  g_auto (GStrv) outside = icn_references_list_outside (received, folder);

  icn_values_set_unapproved (self->scenario, (const char *const *) outside);
  return !is_figure
         || (icn_references_refuse_outside (name, (const char *const *) outside, error)
             && icn_scenario_check_inside (received, folder, error));
}

IcnArguments *
icn_arguments_parse (const char *const *typed, const IcnParam *const *extra_params, GError **error)
{
  g_auto (GStrv) plain = simplify_keys (typed);
  const char *const *words = (const char *const *) plain;
  g_autoptr (IcnArguments) self = g_new0 (IcnArguments, 1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  self->extras = icn_values_new ();
  for (guint i = 0; extra_params != NULL && extra_params[i] != NULL; i++)
    g_strv_builder_add (builder, extra_params[i]->key);
  g_strv_builder_add (builder, EXAMPLE_KEY);
  g_strv_builder_add (builder, icn_param_allow_outside.key);

  g_auto (GStrv) extra_keys = g_strv_builder_end (builder);
  if (!open_start (self, words, error))
    return NULL;

  /* Only the user may set this key, so it is ignored among a figure's view keys. */
  icn_values_set (self->extras, icn_param_allow_outside.key, NULL);

  g_autoptr (IcnValues) received = copy_received_keys (self, words);
  const gboolean keys_alone = icn_values_get_key (self->scenario, 0) == NULL;

  for (const char *const *const all = words; *words != NULL; words++)
    {
      g_autofree char *key = find_key (*words);

      if (key == NULL && is_addition (*words, all))
        {
          g_autofree char *absolute = g_canonicalize_filename (*words, NULL);
          const gboolean is_trace = icn_trace_is_trace (*words);

          icn_values_set_pairs (self->scenario, is_trace ? "workload=trace" : "routing=table");
          icn_values_set (self->scenario, is_trace ? icn_param_trace.key : icn_param_table.key,
                          absolute);
        }
      if (key == NULL || (self->is_booksim && is_booksim_word (*words)))
        continue;
      /* A scenario that was saved from a BookSim file accepts the same key=value to close a gap. */
      if (icn_booksim_gaps_close (self->scenario, key, strchr (*words, '=') + 1)
          && icn_keys_find (key).param == NULL)
        continue;
      if (g_strv_contains ((const char *const *) extra_keys, key))
        icn_values_set (self->extras, key, strchr (*words, '=') + 1);
      else if (!icn_scenario_set (self->scenario, key, strchr (*words, '=') + 1, NULL,
                                  (const char *const *) extra_keys, error))
        return NULL;
    }
  for (guint i = 0; extra_params != NULL && extra_params[i] != NULL; i++)
    if (!icn_values_check (self->extras, extra_params[i], error))
      return NULL;
  if (!icn_values_check (self->extras, &icn_param_allow_outside, error))
    return NULL;
  self->allows_outside = icn_values_get_boolean (self->extras, &icn_param_allow_outside);
  if (!check_received_files (self, received, error))
    return NULL;
  if (keys_alone)
    suit_network_to_permutation (self->scenario);
  return g_steal_pointer (&self);
}

void
icn_arguments_free (IcnArguments *self)
{
  g_clear_pointer (&self->scenario, icn_values_free);
  icn_values_free (self->extras);
  g_free (self->path);
  g_free (self);
}
