#include "engine/compare/icn-comparison.h"

#include <math.h>

#include "engine/compare/icn-peers.h"
#include "engine/experiments/icn-load.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/sweep/icn-sweep.h"
#include "engine/traffic/icn-script.h"
#include "engine/workload/icn-trace.h"

#define USUAL_WARMUP_CYCLES 500
#define USUAL_MEASURED_CYCLES 1000

static void
free_entrant (gpointer data)
{
  IcnEntrant *self = data;

  g_free (self->keys);
  g_free (self->problem);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_clear_pointer (&self->metrics, icn_metrics_free);
  g_free (self);
}

static gboolean
suits_any_network (const IcnKey *key)
{
  const IcnParam *const own[] = { &icn_param_routers_per_cabinet, &icn_param_cabinets_per_row,
                                  &icn_param_moved_routers, &icn_param_moved_cabinets };

  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    if (key->param == own[i])
      return FALSE;
  return key->group == ICN_GROUP_ROUTER || key->group == ICN_GROUP_TRAFFIC
         || key->group == ICN_GROUP_RUN || key->group == ICN_GROUP_PLACEMENT
         || (key->group == ICN_GROUP_NETWORK && key->aspect == ICN_ASPECT_TIMING);
}

/* Returns the scenario with a pattern for its only traffic, on the network that @keys describe, or
 * with NULL on its own. */
static IcnValues *
make_scenario (const IcnSetup *setup, const char *keys)
{
  IcnValues *values = icn_values_copy (setup->values);

  const char *name = NULL;

  for (guint i = 0; keys != NULL && (name = icn_values_get_key (setup->values, i)) != NULL; i++)
    {
      const IcnKey key = icn_keys_find (name);

      if (!suits_any_network (&key))
        icn_values_set (values, name, NULL);
    }
  if (keys != NULL)
    icn_values_set_pairs (values, keys);
  g_autofree char *switching = icn_setup_resolve (setup, &icn_param_switching);
  icn_values_set (values, icn_param_switching.key, switching);
  icn_values_set (values, icn_param_failed_links.key, NULL);
  icn_values_set (values, icn_param_failed_routers.key, NULL);
  icn_values_set (values, icn_param_packets.key, NULL);
  if (setup->traffic->pattern == NULL)
    icn_values_set (values, icn_param_traffic.key, "uniform");
  return values;
}

static char *
spell_network (const IcnSetup *setup)
{
  GString *keys = g_string_new (NULL);

  g_string_printf (keys, "topology=%s", setup->topology->id);
  for (const IcnParam *const *param = setup->topology->params; *param != NULL; param++)
    {
      const char *text = icn_values_get_text (setup->values, *param);

      if (text != NULL && text[0] != '\0')
        g_string_append_printf (keys, " %s=%s", (*param)->key, text);
    }
  return g_string_free (keys, FALSE);
}

static void
build (IcnEntrant *self, const IcnValues *values)
{
  g_autoptr (IcnSetup) earlier = self->setup;
  g_autoptr (GError) error = NULL;

  self->setup = icn_setup_new (values, earlier, &error);
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
}

static void
add_entrant (GPtrArray *entrants, const IcnSetup *setup, const char *keys)
{
  g_autoptr (IcnValues) values = make_scenario (setup, keys);
  IcnEntrant *self = g_new0 (IcnEntrant, 1);

  self->keys = keys != NULL ? g_strdup (keys) : spell_network (setup);
  if (keys != NULL)
    icn_values_set (values, icn_param_vcs.key, NULL);
  build (self, values);
  g_ptr_array_add (entrants, self);
}

static void
even_out_vcs (const GPtrArray *entrants)
{
  guint most = 1;

  for (guint i = 0; i < entrants->len; i++)
    {
      const IcnSetup *setup = ((const IcnEntrant *) entrants->pdata[i])->setup;

      most = setup != NULL ? MAX (most, setup->routing->n_vcs) : most;
    }

  g_autofree char *text = g_strdup_printf ("%u", most);
  for (guint i = 0; i < entrants->len; i++)
    {
      IcnEntrant *entrant = entrants->pdata[i];
      g_autoptr (IcnValues) values =
          entrant->setup != NULL ? icn_values_copy (entrant->setup->values) : NULL;

      if (values == NULL)
        continue;
      icn_values_set (values, icn_param_vcs.key, text);
      build (entrant, values);
    }
}

/* A comparison uses a pattern, so what is not modelled in a program does not matter to it. */
static gboolean
check_results (const IcnSetup *setup, GError **error)
{
  const IcnResultKinds shown = ICN_RESULTS_ALL & ~ICN_RESULT_VERDICT;

  if (!icn_setup_refuses (setup, shown))
    return TRUE;

  g_autoptr (IcnValues) values = icn_values_copy (setup->values);

  icn_values_set (values, icn_param_workload.key, NULL);
  icn_values_set (values, icn_param_trace.key, NULL);

  g_autoptr (IcnSetup) patterned = icn_setup_new (values, setup, error);
  return patterned != NULL && icn_setup_check_results (patterned, shown, error);
}

GPtrArray *
icn_comparison_new (const IcnSetup *setup, guint32 families, GError **error)
{
  const guint n_terminals = setup->network->n_terminals;

  if (!check_results (setup, error))
    return NULL;
  if (n_terminals > ICN_MAX_COMPARED_TERMINALS)
    {
      g_set_error (
          error, ICN_ERROR, ICN_ERROR_LIMIT,
          _ ("A comparison simulates each network, so it takes at most %u terminals, and this has %u."),
          ICN_MAX_COMPARED_TERMINALS, n_terminals);
      return NULL;
    }

  GPtrArray *entrants = g_ptr_array_new_with_free_func (free_entrant);
  add_entrant (entrants, setup, NULL);
  for (guint i = 0; icn_peers_get_family (i) != NULL; i++)
    if (families != 0 ? (families >> i & 1) != 0
                      : !g_str_equal (icn_peers_get_family (i), setup->topology->id))
      {
        g_autofree char *keys = icn_peers_choose_keys (i, setup->network);

        add_entrant (entrants, setup, keys);
      }
  even_out_vcs (entrants);
  return entrants;
}

static void
find_throughput (IcnEntrant *self, GCancellable *cancellable)
{
  g_autoptr (IcnValues) values = icn_values_copy (self->setup->values);
  const IcnRunLength usual = icn_run_extend_length (
      &self->setup->config, (IcnRunLength){ USUAL_WARMUP_CYCLES, USUAL_MEASURED_CYCLES });
  g_autofree char *warmup = g_strdup_printf ("%u", usual.warmup_cycles);
  g_autofree char *cycles = g_strdup_printf ("%u", usual.measured_cycles);

  icn_values_set_pairs (values, "vary=auto experiment=load");
  if (icn_values_lookup (values, icn_param_warmup.key) == NULL)
    icn_values_set (values, icn_param_warmup.key, warmup);
  if (icn_values_lookup (values, icn_param_cycles.key) == NULL)
    icn_values_set (values, icn_param_cycles.key, cycles);

  g_autoptr (IcnSweep) sweep = icn_sweep_new (values, self->setup, NULL);
  self->throughput = self->ideal_throughput = NAN;
  if (sweep == NULL
      || !icn_sweep_run (sweep,
                         &(IcnSweepOptions){ .knee_only = TRUE, .cancellable = cancellable }))
    return;

  const IcnCurve *curve = sweep->curves->pdata[0];
  self->ideal_throughput = curve->theory->bound;
  self->throughput = icn_load_drops (curve)
                         ? icn_curve_find_nearest (curve, 1)->numbers[ICN_READ_ACCEPTED]
                         : icn_load_find_saturation (curve);
  for (guint i = 0; i < curve->readings->len; i++)
    self->deadlocked |=
        ((const IcnReading *) curve->readings->pdata[i])->status == ICN_RUN_DEADLOCKED;
}

gboolean
icn_entrant_measure (IcnEntrant *self, GCancellable *cancellable)
{
  const IcnSetup *setup = self->setup;

  if (setup == NULL)
    return TRUE;
  self->metrics = icn_setup_measure (setup, cancellable);
  self->placement = icn_setup_measure_placement (setup);

  find_throughput (self, cancellable);
  self->throughput_per_cost =
      self->placement.floor.cost > 0
          ? self->throughput * setup->network->n_terminals / self->placement.floor.cost * 1e6
          : NAN;
  return !g_cancellable_is_cancelled (cancellable);
}
