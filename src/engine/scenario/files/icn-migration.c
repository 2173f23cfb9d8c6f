#include "engine/scenario/files/icn-migration.h"

#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/files/icn-commas.h"
#include "engine/scenario/keys/icn-pairs.h"

/* Keys that restore the defaults of format 1. A scenario needs them if it pins a path that the
 * corrected routing does not take, or names a node or a cable that is no longer read. */
static const struct
{
  const char *topology, *pairs;
} earlier_defaults[] = {
  { "drawn", "up-down-root=#0" },      { "file", "up-down-root=#0" },
  { "file", "as-written=true" },       { "file", "as-written=true up-down-root=#0" },
  { "dragonfly", "links-per-pair=1" },
};

static gboolean
is_set_to (const IcnValues *keys, const IcnParam *param, const char *value)
{
  const char *text = icn_values_lookup (keys, param->key);
  g_autofree char *normal = text != NULL ? icn_param_normalize (param, text, NULL) : NULL;

  return g_strcmp0 (normal, value) == 0;
}

/* In format 1, only Greenred could recover from deadlock. So "recovery=true" meant what "auto"
 * means in the current format. */
void
icn_migration_respell (IcnValues *keys, const char *key)
{
  g_autofree char *text = icn_commas_respell (key, icn_values_lookup (keys, key));

  if (text != NULL)
    icn_values_rewrite (keys, key, text);
  if (g_str_equal (key, icn_param_recovery.key) && is_set_to (keys, &icn_param_recovery, "true"))
    icn_values_rewrite (keys, key, "auto");
}

/* Removes the keys that only Greenred read in format 1, if they would change another routing's
 * results or be refused. */
static void
remove_greenred_keys (IcnValues *scenario)
{
  static const IcnParam *const params[] = { &icn_param_recovery, &icn_param_recovery_timeout,
                                            &icn_param_injection_limit };

  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    {
      const char *key = params[i]->key;
      const char *text = icn_values_lookup (scenario, key);
      g_autofree char *normal = text != NULL ? icn_param_normalize (params[i], text, NULL) : NULL;

      if (text == NULL || (normal != NULL && !g_str_equal (normal, "true")))
        continue;

      g_autofree char *note = g_strdup_printf (
          _ ("In the version that wrote this file, “%s” had no effect with this routing, so the key has been removed."),
          key);
      icn_values_set (scenario, key, NULL);
      icn_values_add_note (scenario, key, note, FALSE);
    }
}

/* A file that states no format was written by hand, perhaps for format 1. The program always saved
 * a real number with a decimal point, so a number with a comma was also written by hand. It is
 * refused if it is ambiguous. */
void
icn_migration_note_scenario (IcnValues *scenario, guint format)
{
  const char *key = NULL;

  icn_values_set_old_format (scenario, format <= 1 ? 1 : 0);
  if (format == 1 && !is_set_to (scenario, &icn_param_routing, "greenred"))
    remove_greenred_keys (scenario);
  for (guint i = 0; format == 1 && (key = icn_values_get_key (scenario, i)) != NULL; i++)
    if (icn_keys_find (key).param->type != ICN_PARAM_REAL)
      icn_migration_respell (scenario, key);
}

/* Returns NULL if @scenario sets one of the keys itself. */
static IcnValues *
add_keys (const IcnValues *scenario, const char *text)
{
  g_autoptr (IcnValues) values = icn_values_copy (scenario);
  g_autoptr (IcnValues) pairs = icn_pairs_parse (text, NULL, NULL);
  g_autofree char *note = g_strdup_printf (
      _ ("This scenario depends on a default of an earlier version, so “%s” has been added to it."),
      text);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (pairs, i)) != NULL; i++)
    if (icn_values_lookup (scenario, key) != NULL)
      return NULL;
  icn_pairs_apply (pairs, values);
  icn_values_add_note (values, icn_values_get_key (pairs, 0), note, FALSE);
  return g_steal_pointer (&values);
}

GPtrArray *
icn_migration_list_fallbacks (const IcnValues *scenario)
{
  GPtrArray *fallbacks = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_values_free);
  g_autofree char *topology =
      icn_param_normalize (&icn_param_topology, icn_topology_find_name (scenario), NULL);

  for (guint i = 0;
       i < G_N_ELEMENTS (earlier_defaults) && icn_values_get_old_format (scenario) != 0; i++)
    {
      IcnValues *values = g_strcmp0 (topology, earlier_defaults[i].topology) == 0
                              ? add_keys (scenario, earlier_defaults[i].pairs)
                              : NULL;

      if (values != NULL)
        g_ptr_array_add (fallbacks, values);
    }
  return fallbacks;
}

/* The second side may be the one that needs an earlier default. */
static gboolean
is_whole (const IcnSetup *setup)
{
  g_autoptr (IcnSetup) twin = NULL;

  return setup != NULL && (setup->routing == NULL || icn_twin_build (setup, &twin, NULL));
}

static IcnSetup *
build_first_whole (const GPtrArray *fallbacks, IcnBuildSetup build)
{
  for (guint i = 0; i < fallbacks->len; i++)
    {
      g_autoptr (IcnSetup) setup = build (fallbacks->pdata[i], NULL, NULL);

      if (is_whole (setup))
        return g_steal_pointer (&setup);
    }
  return NULL;
}

/* Moved routers and cabinets were arranged for the row length of format 1, which was the length
 * with the least cable even if that made a single row. Returns NULL if the row length is still the
 * same. */
static IcnSetup *
keep_row_length (const IcnSetup *setup, IcnBuildSetup build)
{
  if ((icn_values_lookup (setup->values, icn_param_moved_routers.key) == NULL
       && icn_values_lookup (setup->values, icn_param_moved_cabinets.key) == NULL)
      || icn_values_get_choice (setup->values, &icn_param_placement) != ICN_FLOOR_GRID)
    return NULL;

  const IcnPlacement *placement = icn_setup_get_placement (setup);
  const guint length = icn_placement_find_best_row (placement, placement->n_places, NULL);
  g_autofree char *text = g_strdup_printf ("%s=%u", icn_param_cabinets_per_row.key, length);
  g_autoptr (IcnValues) values = add_keys (setup->values, text);

  return values != NULL && length != placement->row_lengths[ICN_FLOOR_GRID]
             ? build (values, setup, NULL)
             : NULL;
}

IcnSetup *
icn_migration_build (const IcnValues *scenario, const IcnSetup *earlier, IcnBuildSetup build,
                     GError **error)
{
  if (icn_values_get_old_format (scenario) == 0)
    return build (scenario, earlier, error);

  g_autoptr (GError) failure = NULL;
  g_autoptr (IcnSetup) setup = build (scenario, earlier, &failure);
  g_autoptr (GPtrArray) fallbacks = icn_migration_list_fallbacks (scenario);
  const gboolean may_be_helped =
      failure == NULL || g_error_matches (failure, ICN_ERROR, ICN_ERROR_INVALID);
  IcnSetup *helped = fallbacks->len > 0 && may_be_helped && !is_whole (setup)
                         ? build_first_whole (fallbacks, build)
                         : NULL;

  if (helped != NULL)
    {
      g_clear_pointer (&setup, icn_setup_unref);
      setup = helped;
    }
  if (setup == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  IcnSetup *kept = keep_row_length (setup, build);
  return kept != NULL ? kept : g_steal_pointer (&setup);
}

static void
copy_if_added (const IcnSetup *setup, const char *key, IcnValues *values)
{
  if (icn_values_lookup (values, key) == NULL)
    icn_values_set (values, key, icn_values_lookup (setup->values, key));
}

IcnValues *
icn_migration_upgrade (const IcnValues *scenario)
{

  g_autoptr (IcnSetup) setup =
      icn_values_get_old_format (scenario) != 0 ? icn_setup_new (scenario, NULL, NULL) : NULL;
  IcnValues *values = icn_values_copy (scenario);

  if (setup == NULL)
    return values;
  icn_values_set_old_format (values, 0);
  for (guint i = 0; i < G_N_ELEMENTS (earlier_defaults); i++)
    {
      g_autoptr (IcnValues) pairs = icn_pairs_parse (earlier_defaults[i].pairs, NULL, NULL);

      for (guint k = 0; icn_values_get_key (pairs, k) != NULL; k++)
        copy_if_added (setup, icn_values_get_key (pairs, k), values);
    }
  copy_if_added (setup, icn_param_cabinets_per_row.key, values);
  return values;
}
