#include "engine/tables/icn-key-sweep.h"

#include "engine/sweep/icn-combinations.h"
#include "engine/tables/icn-peers.h"

typedef struct
{
  IcnMeasureTable *table;
  const IcnValues *scenario;
  GPtrArray *variations;   /* IcnVariation */
  const IcnSetup *earlier; /* may be NULL */
} Builder;

/* Returns NULL if the key is not varied. */
static const IcnVariation *
find_variation (const Builder *self, const IcnParam *param)
{
  for (guint i = 0; i < self->variations->len; i++)
    if (g_str_equal (((const IcnVariation *) self->variations->pdata[i])->param->key, param->key))
      return self->variations->pdata[i];
  return NULL;
}

typedef enum
{
  SIZE_UNSET,
  SIZE_SET,
  SIZE_VARIED,
} SizeClaim;

/* Says how firmly @values give the size of the family that is called @name. */
static SizeClaim
weigh_size (const Builder *self, const IcnValues *values, const char *name)
{
  const IcnTopologyKind *kind =
      icn_topology_get_kind (icn_param_find_choice (&icn_param_topology, name));
  const IcnParam *param = kind != NULL ? icn_topology_find_size_param (kind) : NULL;

  if (param == NULL)
    return kind != NULL && icn_values_lookup (values, kind->params[0]->key) != NULL ? SIZE_SET
                                                                                    : SIZE_UNSET;
  if (find_variation (self, param) != NULL)
    return SIZE_VARIED;
  return icn_values_lookup (values, param->key) != NULL ? SIZE_SET : SIZE_UNSET;
}

/* Returns the keys that give the row @values the size of another family, or NULL if it has its own.
 */
static char *
choose_sizing (const Builder *self, const IcnValues *values)
{
  const IcnVariation *families = find_variation (self, &icn_param_topology);
  const char *own = icn_topology_find_name (values);
  const IcnTopologyKind *kind =
      icn_topology_get_kind (icn_param_find_choice (&icn_param_topology, own));

  if (families == NULL || kind == NULL || !icn_peers_can_size (kind))
    return NULL;

  const char *model = own;
  for (char **name = families->texts; *name != NULL; name++)
    if (weigh_size (self, values, *name) > weigh_size (self, values, model))
      model = *name;
  if (weigh_size (self, values, icn_topology_find_name (self->scenario))
      > weigh_size (self, values, model))
    model = icn_topology_find_name (self->scenario);
  if (model == own)
    return NULL;

  g_autoptr (IcnValues) other = icn_values_copy (values);
  icn_values_set (other, icn_param_topology.key, model);

  g_autoptr (IcnNetwork) network = icn_topology_build (other, NULL);
  return network != NULL ? icn_peers_choose_size (kind, network) : NULL;
}

/* Returns the scenario's own parameter of that name, or NULL if the key has no meaning in it. */
static const IcnParam *
find_param (const IcnSetup *setup, const char *name)
{
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);

  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (g_array_index (keys, IcnKey, i).param->key, name))
      return g_array_index (keys, IcnKey, i).param;
  return NULL;
}

static IcnValues *
list_row_keys (const Builder *self, guint index, const IcnSetup *setup, gboolean is_sized)
{
  IcnValues *keys = icn_values_new ();

  for (guint i = 0; i < self->variations->len; i++)
    {
      const IcnParam *varied = ((const IcnVariation *) self->variations->pdata[i])->param;
      const IcnParam *param = find_param (setup, varied->key);
      const char *given = icn_combinations_name_value (self->variations, index, i);
      g_autofree char *resolved =
          param != NULL && param->type != ICN_PARAM_PATH ? icn_setup_resolve (setup, param) : NULL;

      if (param != NULL || (is_sized && varied->sets_size))
        icn_values_set (keys, varied->key, resolved != NULL ? resolved : given);
    }
  return keys;
}

static gboolean
has_row (const IcnMeasureTable *table, const IcnValues *keys)
{
  for (guint i = 0; i < table->rows->len; i++)
    if (icn_values_equal (icn_measure_table_get_row (table, i)->keys, keys, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
add_row (Builder *self, guint index, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (self->scenario);
  g_autofree char *label = icn_combinations_apply (self->variations, index, values);
  g_autofree char *sizing = choose_sizing (self, values);

  if (sizing != NULL)
    icn_values_set_pairs (values, sizing);

  g_autoptr (IcnSetup) setup = icn_setup_new (values, self->earlier, error);
  if (setup != NULL && setup->network->unfinished)
    g_set_error_literal (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("The drawing is not finished: a network needs at least two terminals."));
  if (setup == NULL || setup->network->unfinished
      || !icn_measure_table_check (self->table, setup, error))
    {
      if (label[0] != '\0')
        g_prefix_error (error, _ ("With %s: "), label);
      return FALSE;
    }

  g_autoptr (IcnValues) keys = list_row_keys (self, index, setup, sizing != NULL);
  if (has_row (self->table, keys))
    return TRUE;

  IcnTableRow *row = icn_measure_table_add_row (self->table);
  icn_values_free (row->keys);
  *row = (IcnTableRow){ g_steal_pointer (&keys), g_steal_pointer (&sizing),
                        icn_values_copy (setup->values), .setup = icn_setup_ref (setup) };
  self->earlier = row->setup;
  return TRUE;
}

/* A key that no row has would make a table that seems to show that the key does not matter. */
static gboolean
add_key (const Builder *self, const IcnParam *param, GError **error)
{
  g_ptr_array_add (self->table->keys, (gpointer) param);
  for (guint i = 0; i < self->table->rows->len; i++)
    if (icn_values_lookup (icn_measure_table_get_row (self->table, i)->keys, param->key) != NULL)
      return TRUE;
  return icn_values_refuse (
      self->scenario, icn_param_vary.key, error,
      _ ("The key “%s” has no meaning in this scenario, so varying it would change nothing."),
      param->key);
}

IcnMeasureTable *
icn_key_sweep_new (const IcnValues *scenario, const IcnSetup *earlier, GError **error)
{
  const char *names = icn_values_get_text (scenario, &icn_param_measures);
  GPtrArray *measures = icn_measures_parse (names[0] != '\0' ? names : ICN_USUAL_MEASURES, error);

  if (measures == NULL)
    {
      icn_values_blame (scenario, icn_param_measures.key, error);
      return NULL;
    }

  g_autoptr (IcnMeasureTable) table = icn_measure_table_new (measures);
  g_autoptr (GPtrArray) variations =
      icn_variations_parse (icn_values_get_text (scenario, &icn_param_vary), error);
  const guint n_rows = variations != NULL ? icn_combinations_count (variations, error) : 0;
  Builder builder = { table, scenario, variations, earlier };

  if (n_rows == 0)
    {
      icn_values_blame (scenario, icn_param_vary.key, error);
      return NULL;
    }
  for (guint i = 0; i < n_rows; i++)
    if (!add_row (&builder, i, error))
      return NULL;
  for (guint i = 0; i < variations->len; i++)
    if (!add_key (&builder, ((const IcnVariation *) variations->pdata[i])->param, error))
      return NULL;
  table->method = icn_measure_table_describe_conditions (table);
  return g_steal_pointer (&table);
}

static void
free_key_sweep (gpointer data)
{
  IcnKeySweep *self = data;

  g_clear_pointer (&self->table, icn_measure_table_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static gpointer
build_table (IcnResults *results, GCancellable *cancellable)
{
  const IcnSetup *setup = icn_results_get_setup (results);
  IcnKeySweep *self = g_new0 (IcnKeySweep, 1);

  self->table = icn_key_sweep_new (setup->values, setup, &self->error);
  return self;
}

static gpointer
measure_table (IcnResults *results, GCancellable *cancellable)
{
  const IcnKeySweep *built = icn_results_get (results, &icn_result_key_sweep, cancellable);
  IcnKeySweep *self = g_new0 (IcnKeySweep, 1);

  if (built != NULL && built->error != NULL)
    self->error = g_error_copy (built->error);
  else if (built != NULL && icn_measure_table_fill (built->table, 0, cancellable))
    self->table = icn_measure_table_ref (built->table);
  return self;
}

const IcnResultType icn_result_key_sweep = { build_table, free_key_sweep, ICN_RESULT_NONE, NULL };
const IcnResultType icn_result_measured_key_sweep = { measure_table, free_key_sweep,
                                                      ICN_RESULT_NONE, NULL };
