#include "figure/files/icn-file-text.h"

#include "engine/base/icn-attachments.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/formats/icn-lft.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "engine/scenario/keys/icn-variation.h"
#include "engine/workload/icn-trace.h"
#include "figure/files/icn-comments.h"
#include "figure/files/icn-node-places.h"

/* Returns the text for one variant. @setup is the variant's own, or NULL. */
typedef char *Spell (const IcnFileSource *source, const IcnValues *variant, const IcnSetup *setup,
                     GError **error);

static Spell spell_network, spell_tables;

typedef struct
{
  const IcnParam *path_key;
  Spell *spell;                      /* if the text depends on the network */
  char *(*strip) (const char *text); /* otherwise */
} Kind;

static const Kind kinds[] = {
  { &icn_param_file, spell_network, NULL },
  { &icn_param_table, spell_tables, NULL },
  { &icn_param_script, NULL, icn_comments_strip_script },
  { &icn_param_trace, NULL, icn_comments_strip_trace },
};

static const Kind *
find_kind (const IcnParam *param)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].path_key == param || kinds[i].path_key->text_param == param)
      return &kinds[i];
  return NULL;
}

const IcnParam *
icn_file_text_get_path_key (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index].path_key : NULL;
}

gboolean
icn_file_text_is_held_by (const IcnParam *path_key, const IcnParam *param)
{
  if (path_key != &icn_param_file)
    return path_key->text_param == param;
  return icn_params_contain (icn_topology_drawn.params, param);
}

gboolean
icn_file_text_names_nodes (const IcnParam *path_key)
{
  return find_kind (path_key)->spell != NULL;
}

gboolean
icn_file_text_uses_network_file (const IcnValues *scenario)
{
  return icn_values_lookup (scenario, icn_param_topology.key) == NULL
         || icn_values_get_choice (scenario, &icn_param_topology)
                == icn_param_find_choice (&icn_param_topology, icn_topology_file.id);
}

static gboolean
shapes_network (const char *key)
{
  return icn_keys_find (key).aspect == ICN_ASPECT_WIRING;
}

/* Sets combination number @index of those @variations that affect the network or the tables.
 * Returns FALSE after the last combination. */
static gboolean
choose_values (const GPtrArray *variations, guint index, IcnValues *variant)
{
  for (guint i = 0; i < variations->len; i++)
    {
      const IcnVariation *variation = variations->pdata[i];
      const guint n_texts = g_strv_length (variation->texts);
      const char *text = variation->texts[index % n_texts];

      if (!shapes_network (variation->param->key)
          && find_kind (variation->param) != find_kind (&icn_param_table))
        continue;
      icn_values_set (variant, variation->param->key, text[0] != '\0' ? text : NULL);
      index /= n_texts;
    }
  return index == 0;
}

static void
add_combinations (const IcnValues *base, const GPtrArray *variations, GPtrArray *variants)
{
  for (guint index = 0; index < ICN_MAX_CURVES; index++)
    {
      g_autoptr (IcnValues) variant = icn_values_copy (base);

      if (!choose_values (variations, index, variant))
        return;
      g_ptr_array_add (variants, g_steal_pointer (&variant));
    }
}

GPtrArray *
icn_file_text_list_variants (const IcnValues *scenario, const IcnValues *alternatives)
{
  const IcnValues *const lists[] = { scenario, alternatives };
  GPtrArray *variants = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_values_free);

  g_ptr_array_add (variants, icn_values_copy (scenario));
  for (guint i = 0; i < G_N_ELEMENTS (lists) && lists[i] != NULL; i++)
    {
      g_autoptr (IcnValues) pairs =
          icn_pairs_parse (icn_values_get_text (lists[i], &icn_param_versus), NULL, NULL);
      g_autoptr (GPtrArray) variations =
          icn_variations_parse (icn_values_get_text (lists[i], &icn_param_vary), NULL);

      if (pairs != NULL && icn_values_get_key (pairs, 0) != NULL)
        {
          g_ptr_array_add (variants, icn_values_copy (scenario));
          icn_pairs_apply (pairs, variants->pdata[variants->len - 1]);
        }
      if (variations != NULL && variations->len > 0)
        add_combinations (scenario, variations, variants);
    }
  return variants;
}

/* Builds the network as its file has it, without the latencies and places that @variant sets. */
static IcnSetup *
build_network (const IcnValues *variant, GError **error)
{
  g_autoptr (IcnValues) keys = icn_values_new ();
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (variant, i)) != NULL; i++)
    if (shapes_network (key) || g_str_equal (key, icn_param_attachments.key))
      icn_values_set (keys, key, icn_values_lookup (variant, key));
  return icn_setup_new_bare (keys, error);
}

/* Positions in a file may have any scale, so they are kept as the layout has them. */
static char *
spell_network (const IcnFileSource *source, const IcnValues *variant, const IcnSetup *setup,
               GError **error)
{
  const gboolean is_plain = setup != NULL && setup->topology == &icn_topology_file
                            && icn_values_lookup (variant, icn_param_link_latency.key) == NULL
                            && !icn_node_places_are_changed (setup);
  g_autoptr (IcnValues) as_file = icn_values_copy (variant);

  icn_values_set (as_file, icn_param_topology.key, icn_topology_file.id);

  g_autoptr (IcnSetup) own = is_plain ? icn_setup_ref (setup) : build_network (as_file, error);
  if (own == NULL)
    return NULL;

  g_autoptr (IcnDrawing) drawing = icn_drawing_new_from_network (own->network);
  if (own->network->coordinates != NULL && !icn_node_places_copy (drawing, own, NULL, error))
    return NULL;
  icn_kept_unmodelled_write (own->network, source->unmodelled);
  return icn_drawing_spell (drawing);
}

/* Rows are copied as they are, since they may suit several networks. */
static char *
spell_tables (const IcnFileSource *source, const IcnValues *variant, const IcnSetup *setup,
              GError **error)
{
  const char *path = icn_values_get_text (variant, &icn_param_table);
  const gboolean has_rows =
      icn_attachments_is_reference (path)
      || (g_file_test (path, G_FILE_TEST_IS_REGULAR) && !icn_lft_is_dump (path));

  if (has_rows && !source->strips)
    return icn_attachments_load (variant, path, ICN_MAX_FILE_MB, error);
  if (setup != NULL && setup->routing->kind == &icn_routing_table)
    return icn_forwarding_spell (setup->routing->data, source->numbers_nodes);

  g_autoptr (IcnSetup) own = build_network (variant, error);
  g_autoptr (IcnForwarding) tables =
      own != NULL ? icn_table_routing_load (own->network, variant, error) : NULL;
  return tables != NULL ? icn_forwarding_spell (tables, source->numbers_nodes) : NULL;
}

/* A variant that cannot be read has no results to keep. */
static char *
spell_for_all (const IcnFileSource *source, const IcnParam *param, const char *value,
               GError **error)
{
  const Kind *kind = find_kind (param);
  g_autoptr (GError) failure = NULL;
  g_autofree char *common = NULL;
  const IcnValues *before = NULL;

  for (guint i = 0; i < source->variants->len; i++)
    {
      const IcnValues *variant = source->variants->pdata[i];

      if (g_strcmp0 (icn_values_lookup (variant, param->key), value) != 0
          || (before != NULL
              && icn_setup_groups_equal (variant, before, ICN_GROUP_NETWORK, ICN_GROUP_NETWORK)))
        continue;
      before = variant;

      g_autofree char *text = kind->spell (source, variant, i == 0 ? source->setup : NULL,
                                           failure == NULL ? &failure : NULL);
      if (text != NULL && common != NULL && !g_str_equal (text, common))
        {
          icn_refuse (
              error, ICN_ERROR_INVALID,
              _ ("%s: The file has a different meaning in each of the networks that are compared, so one copy of it cannot serve them all."),
              param->key);
          return NULL;
        }
      if (common == NULL)
        common = g_steal_pointer (&text);
    }
  if (common == NULL && failure == NULL)
    icn_refuse (&failure, ICN_ERROR_LIMIT,
                _ ("The scenario compares more than %d networks and tables."), ICN_MAX_CURVES);
  if (common == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&common);
}

char *
icn_file_text_make (const IcnFileSource *source, const IcnParam *param, const char *value,
                    GError **error)
{
  const Kind *kind = find_kind (param);

  if (kind->spell != NULL)
    return spell_for_all (source, param, value, error);

  g_autofree char *text =
      param->syntax == ICN_SYNTAX_FILE_TEXT
          ? g_strdup (value)
          : icn_attachments_load (source->variants->pdata[0], value, ICN_MAX_FILE_MB, error);
  if (text != NULL && text[0] == '\0')
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("%s: The file is empty."), value);
      return NULL;
    }
  if (text == NULL || !source->strips)
    return g_steal_pointer (&text);
  return kind->strip (text);
}
