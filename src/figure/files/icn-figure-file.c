#include "figure/files/icn-figure-file.h"

#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "figure/files/icn-hidden-names.h"
#include "figure/files/icn-self-contained.h"
#include "figure/page/icn-page-options.h"

static char *
note_own_network (const IcnParam *param, const char *text, gpointer found)
{
  *(gboolean *) found |= param == &icn_param_file || param == &icn_param_routers
                         || param == &icn_param_links || param == &icn_param_terminals;
  return NULL;
}

gboolean
icn_figure_file_hides_names (const IcnSetup *setup, const IcnValues *page_keys)
{
  g_autoptr (IcnValues) scenario = icn_values_copy (setup->values);
  gboolean has_names = FALSE;

  icn_references_change_all (scenario, note_own_network, &has_names);
  return has_names && !icn_values_get_boolean (page_keys, &icn_param_node_labels);
}

static IcnValues *
contain (const IcnSetup *setup, IcnContainOptions options, GError **error)
{
  options.setup = setup;
  options.strips = TRUE;
  return icn_self_contained_new (setup->values, &options, error);
}

IcnSetup *
icn_figure_file_choose_setup (const IcnSetup *setup, const IcnValues *page_keys, GError **error)
{
  if (!icn_figure_file_hides_names (setup, page_keys))
    return icn_setup_ref (setup);

  g_autoptr (IcnValues) scenario =
      contain (setup,
               (IcnContainOptions){
                   .allows_outside = TRUE, .numbers_nodes = TRUE, .only_named_nodes = TRUE },
               error);
  IcnSetup *renamed = NULL;

  if (scenario != NULL)
    {
      icn_hidden_names_replace (scenario, NULL, icn_network_count_nodes (setup->network));
      renamed = icn_setup_new (scenario, NULL, error);
    }
  if (renamed == NULL)
    g_prefix_error (error, "%s", _ ("The nodes’ names cannot be hidden: "));
  return renamed;
}

static char *
join_texts (const IcnPicture *picture)
{
  const IcnScene *scene = icn_picture_get_scene (picture);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < scene->shapes->len; i++)
    if (g_array_index (scene->shapes, IcnShape, i).kind == ICN_SHAPE_TEXT)
      g_string_append_printf (all, "%s\n", g_array_index (scene->shapes, IcnShape, i).text);
  return g_string_free (all, FALSE);
}

static IcnValues *
spell_view (const IcnFigureSource *source)
{
  const IcnParam *const params[] = { ICN_PAGE_PARAMS };
  IcnValues *keys = icn_view_state_spell (source->view_state, source->setup);

  icn_values_set (keys, icn_param_until.key, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    icn_values_set (keys, params[i]->key, icn_values_lookup (source->page_keys, params[i]->key));
  return keys;
}

static gboolean
check_size (const IcnPicture *picture, const char *metadata, GError **error)
{
  g_autoptr (GBytes) svg = icn_export_write (picture, metadata, ICN_EXPORT_SVG, error);

  if (svg == NULL)
    return FALSE;
  if (g_bytes_get_size (svg) <= ICN_MAX_FILE_MB * ICN_MB)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("With its scenario, the file would be larger than the limit of %d MB."),
                     ICN_MAX_FILE_MB);
}

char *
icn_figure_file_make_metadata (const IcnPicture *picture, const IcnFigureSource *source,
                               GError **error)
{
  if (source->setup == NULL || icn_values_get_boolean (source->page_keys, &icn_param_question))
    {
      g_set_error_literal (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          source->setup == NULL
              ? _ ("The curves come from several scenarios.")
              : _ ("The scenario would reveal the answer to the question version."));
      return NULL;
    }

  const gboolean hides_names = icn_figure_file_hides_names (source->setup, source->page_keys);
  g_autofree char *shown_text = join_texts (picture);
  g_autoptr (IcnValues) keys = spell_view (source);
  g_autoptr (IcnValues) scenario =
      contain (source->setup,
               (IcnContainOptions){ .allows_outside = source->allows_outside,
                                    .numbers_nodes = hides_names,
                                    .shown_text = shown_text },
               error);

  if (scenario == NULL)
    return NULL;
  if (hides_names)
    icn_hidden_names_replace (scenario, keys, icn_network_count_nodes (source->setup->network));
  if (!icn_values_get_boolean (source->page_keys, &icn_param_caption))
    icn_values_set (scenario, icn_param_title.key, NULL);

  g_autofree char *metadata = icn_svg_scenario_spell (scenario, keys);
  return check_size (picture, metadata, error) ? g_steal_pointer (&metadata) : NULL;
}

char *
icn_figure_file_describe_metadata (const IcnFigureSource *source)
{
  g_auto (GStrv) paths = icn_self_contained_list_files (source->setup);
  g_autoptr (GString) list = g_string_new (NULL);
  const char *names = NULL;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path);

      g_string_append_printf (list, "%s“%s”", list->len > 0 ? ", " : "", name);
    }
  if (icn_figure_file_hides_names (source->setup, source->page_keys))
    names = _ ("The nodes’ names are replaced by numbers.");
  else if (source->setup->network->names != NULL)
    names = _ ("It includes the names of all the nodes.");

  g_autofree char *files =
      list->len > 0 ? g_strdup_printf (_ ("It includes the contents of %s."), list->str) : NULL;
  return ICN_JOIN_SENTENCES (
      _ ("The file contains the whole scenario, so that it can be opened again. It contains no comments, description or folder names."),
      files, names);
}
