#include "figure/files/icn-self-contained.h"

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "figure/files/icn-file-text.h"

typedef struct
{
  const IcnContainOptions *options;
  IcnFileSource source;
  IcnValues *attachments;
  GHashTable *references; /* by key and path, the reference to an attachment that has been made */
  GError *error;
} Packer;

static char *
note_key (const IcnParam *param, const char *text, gpointer varied)
{
  if (icn_values_lookup (varied, param->key) == NULL || g_ascii_strcasecmp (text, "file") == 0)
    icn_values_set (varied, param->key, text);
  return NULL;
}

/* Adds to @varied the keys that the "vary" and "versus" of @keys set, each with one of its values.
 * For "topology" that is "file", if it is among them. */
static void
list_varied_keys (const IcnValues *keys, IcnValues *varied)
{
  const IcnParam *const lists[] = { &icn_param_vary, &icn_param_versus };

  for (guint i = 0; keys != NULL && i < G_N_ELEMENTS (lists); i++)
    g_free (icn_references_change_value (lists[i], icn_values_get_text (keys, lists[i]), note_key,
                                         varied));
}

static gboolean
has_key_of_group (const IcnValues *keys, IcnGroup group)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (keys, i)) != NULL; i++)
    if (icn_keys_find (key).group == group)
      return TRUE;
  return FALSE;
}

/* A key with no effect here may have one in an alternative. For example, "script" has an effect
 * with versus=routing=script. */
static void
drop_idle_keys (IcnValues *scenario, const IcnSetup *setup, gboolean texts_too)
{
  g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);
  g_autoptr (IcnValues) varied = icn_values_new ();

  list_varied_keys (scenario, varied);
  for (guint i = 0; idle[i] != NULL; i++)
    {
      const IcnKey key = icn_keys_find (idle[i]);
      const gboolean is_free_text = key.param->type == ICN_PARAM_TEXT && key.param->choices == NULL;

      if ((key.param->type == ICN_PARAM_PATH || (texts_too && is_free_text))
          && !has_key_of_group (varied, key.group))
        icn_values_set (scenario, idle[i], NULL);
    }
}

GStrv
icn_self_contained_list_files (const IcnSetup *setup)
{
  g_autoptr (IcnValues) scenario = icn_values_copy (setup->values);

  drop_idle_keys (scenario, setup, FALSE);
  return icn_references_list (scenario);
}

gboolean
icn_self_contained_check_approved (const IcnValues *scenario, const char *const *paths,
                                   GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *paths != NULL; paths++)
    if (icn_values_is_unapproved (scenario, *paths))
      g_strv_builder_add (builder, *paths);

  g_auto (GStrv) unapproved = g_strv_builder_end (builder);
  return icn_references_refuse_outside (_ ("The scenario"), (const char *const *) unapproved,
                                        error);
}

static gboolean
stays_in_file (const Packer *self, const IcnParam *param)
{
  return self->options->only_named_nodes && !icn_file_text_names_nodes (param);
}

static gboolean
shows_name (const Packer *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return self->options->shown_text != NULL && strstr (self->options->shown_text, name) != NULL;
}

static char *
attach (Packer *self, const IcnParam *param, const char *path)
{
  g_autofree char *id = g_strconcat (param->key, "=", path, NULL);

  if (!g_hash_table_contains (self->references, id))
    {
      g_autofree char *name = g_filename_display_basename (path);
      g_autofree char *text = icn_file_text_make (&self->source, param, path, &self->error);
      const gboolean keeps_name = self->options->shown_text == NULL || shows_name (self, path);

      if (text == NULL)
        return NULL;
      if (icn_values_get_key (self->source.unmodelled, 0) != NULL)
        {
          icn_refuse (
              &self->error, ICN_ERROR_UNMODELLED,
              _ ("“%s” describes something that is not modelled, and an attached copy would lose that warning."),
              name);
          return NULL;
        }
      g_hash_table_insert (
          self->references, g_strdup (id),
          icn_attachments_add (self->attachments, keeps_name ? name : param->key, text));
    }
  return g_strdup (g_hash_table_lookup (self->references, id));
}

static char *
contain_value (const IcnParam *param, const char *text, gpointer data)
{
  Packer *self = data;

  if (self->error != NULL)
    return NULL;
  if (param->type == ICN_PARAM_PATH
      && (!stays_in_file (self, param) || icn_attachments_is_reference (text)))
    return attach (self, param, text);
  if (self->options->strips && param->syntax == ICN_SYNTAX_FILE_TEXT)
    return icn_file_text_make (&self->source, param, text, &self->error);
  return NULL;
}

/* Whether an alternative would replace the file of @param, or needs it under that key. */
static gboolean
is_contested (const IcnParam *param, const IcnValues *varied)
{
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (varied, i)) != NULL; i++)
    if (icn_keys_find (key).param == param
        || icn_file_text_is_held_by (param, icn_keys_find (key).param))
      return TRUE;
  return param == &icn_param_file && icn_values_lookup (varied, icn_param_topology.key) != NULL
         && icn_file_text_uses_network_file (varied);
}

/* Moves the file that @param names from @scenario into the keys of @texts that hold its kind. */
static void
take_in (Packer *self, const IcnParam *param, IcnValues *scenario, IcnValues *texts)
{
  const char *path = icn_values_get_text (scenario, param);
  const gboolean unused = param == &icn_param_file && !icn_file_text_uses_network_file (scenario);
  g_autofree char *text =
      unused ? NULL : icn_file_text_make (&self->source, param, path, &self->error);

  icn_values_set (scenario, param->key, NULL);
  if (text != NULL && param->text_param != NULL)
    {
      icn_values_set (scenario, param->text_param->key, NULL);
      icn_values_set (texts, param->text_param->key, text);
    }
  else if (text != NULL)
    {
      for (const IcnParam *const *own = icn_topology_file.params; *own != NULL; own++)
        icn_values_set (scenario, (*own)->key, NULL);
      for (const IcnParam *const *own = icn_topology_drawn.params; *own != NULL; own++)
        icn_values_set (scenario, (*own)->key, NULL);
      if (self->options->setup != NULL)
        {
          g_autofree char *title = icn_setup_make_title (self->options->setup);

          icn_values_set (texts, icn_param_title.key, title);
        }
      icn_values_set (texts, icn_param_topology.key, icn_topology_drawn.id);
      icn_drawing_split_text (text, texts);
      icn_pairs_apply (self->source.unmodelled, texts);
      icn_values_set (self->source.unmodelled, icn_param_unmodelled_network.key, NULL);
    }
}

static IcnValues *
copy_without_prose (const IcnValues *scenario)
{
  IcnValues *bare = icn_values_new ();

  icn_pairs_apply (scenario, bare);
  icn_values_set_old_format (bare, icn_values_get_old_format (scenario));
  icn_values_set (bare, icn_param_description.key, NULL);
  icn_values_set (bare, icn_param_script_draft.key, NULL);
  return bare;
}

static gboolean
check_size (const IcnValues *scenario, GError **error)
{
  const char *key = NULL;
  gsize n_bytes = 0;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    {
      const char *text = icn_values_lookup (scenario, key);

      if (!icn_param_check_length (icn_keys_find (key).param, text, error))
        return icn_values_blame (scenario, key, error);
      for (; *text != '\0'; text++)
        n_bytes += strchr ("\n\t\\", *text) != NULL ? 2 : 1;
    }
  if (n_bytes <= ICN_MAX_FILE_MB * ICN_MB)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      _ ("With its files inside it, the scenario would be larger than the limit of %d MB."),
      ICN_MAX_FILE_MB);
}

static void
contain (Packer *self, IcnValues *scenario)
{
  g_autoptr (IcnValues) varied = icn_values_new ();
  g_autoptr (IcnValues) texts = icn_values_new ();

  list_varied_keys (scenario, varied);
  list_varied_keys (self->options->alternatives, varied);
  for (guint i = 0; icn_file_text_get_path_key (i) != NULL && self->error == NULL; i++)
    {
      const IcnParam *param = icn_file_text_get_path_key (i);
      const char *path = icn_values_lookup (scenario, param->key);

      /* A heading that names a file needs an attachment. A network's name becomes the title. */
      if (path != NULL && path[0] != '\0' && (param == &icn_param_file || !shows_name (self, path))
          && !is_contested (param, varied) && !stays_in_file (self, param))
        take_in (self, param, scenario, texts);
    }
  icn_references_change_all (scenario, contain_value, self);
  if (self->options->alternatives != NULL)
    icn_references_change_all (self->options->alternatives, contain_value, self);
  icn_pairs_apply (texts, scenario);
  icn_values_set (scenario, icn_param_attachments.key,
                  icn_values_lookup (self->attachments, icn_param_attachments.key));
}

IcnValues *
icn_self_contained_new (const IcnValues *scenario, const IcnContainOptions *options, GError **error)
{
  g_autoptr (IcnValues) copy =
      options->strips ? copy_without_prose (scenario) : icn_values_copy (scenario);

  if (options->setup != NULL)
    drop_idle_keys (copy, options->setup, options->strips);

  g_auto (GStrv) paths = icn_references_list (copy);
  if (!options->allows_outside
      && !icn_self_contained_check_approved (scenario, (const char *const *) paths, error))
    return NULL;

  g_autoptr (IcnValues) as_read = copy;
  copy = icn_migration_upgrade (as_read);

  g_autoptr (GPtrArray) variants = icn_file_text_list_variants (copy, options->alternatives);
  g_autoptr (IcnValues) attachments = icn_values_new ();
  g_autoptr (IcnValues) unmodelled = icn_values_new ();
  g_autoptr (GHashTable) references =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Packer packer = { .options = options,
                    .source = { variants, options->setup, options->strips, options->numbers_nodes,
                                unmodelled },
                    .attachments = attachments,
                    .references = references };

  contain (&packer, copy);
  if (packer.error != NULL)
    {
      g_propagate_error (error, packer.error);
      return NULL;
    }
  return options->only_named_nodes || check_size (copy, error) ? g_steal_pointer (&copy) : NULL;
}

gboolean
icn_self_contained_save (const IcnValues *scenario, const IcnSetup *setup, const char *path,
                         GError **error)
{
  g_autoptr (IcnValues) whole =
      icn_self_contained_new (scenario, &(IcnContainOptions){ .setup = setup }, error);

  return whole != NULL && icn_scenario_save (whole, path, error);
}

IcnSetup *
icn_self_contained_rebuild (const IcnSetup *setup, GError **error)
{
  g_autoptr (IcnValues) scenario = icn_values_copy (setup->values);
  g_auto (GStrv) paths = icn_references_list (scenario);

  if (paths[0] == NULL && icn_values_lookup (scenario, icn_param_attachments.key) == NULL)
    return icn_setup_ref (setup);
  icn_values_set_pairs (scenario, "vary=auto versus=auto");

  g_autoptr (IcnValues) whole = icn_self_contained_new (
      scenario, &(IcnContainOptions){ .setup = setup, .allows_outside = TRUE }, error);
  return whole != NULL ? icn_setup_new (whole, setup, error) : NULL;
}
