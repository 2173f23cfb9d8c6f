#include "engine/permutation/icn-bench-private.h"

#include <math.h>

const IcnParam icn_param_permutation = {
  .key = "permutation",
  .label = N_ ("Permutation"),
  .help = N_ (
      "The outputs of inputs 0, 1, …, as in 3,0,1,2; cycles, as in (0 3)(1 2); connections, as in 11->5, 7->9; or functions, as in shuffle then cube0"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_TERMINALS,
  .fallback = "",
  .syntax = ICN_SYNTAX_PERMUTATION,
};

const IcnParam *const icn_bench_params[] = { &icn_param_permutation, &icn_param_switches,
                                             &icn_param_stage_control, NULL };

guint
icn_bench_count_ways (const IcnBench *self)
{
  guint n_ways = 1;

  for (const IcnStage *stage = self->network->stages; stage->tag_weight == 0; stage++)
    n_ways *= stage->n_outputs;
  return n_ways;
}

void
icn_bench_trace (const IcnBench *self, guint32 connection, guint way, guint32 *path)
{
  const IcnNetwork *network = self->network;
  const IcnConnection *ends = icn_bench_get_connection (self, connection);

  path[0] = network->terminals[ends->source].injection;
  for (guint s = 0; s < network->n_levels; s++)
    {
      const IcnStage *stage = &network->stages[s];

      path[s + 1] = icn_network_get_output (network, network->channels[path[s]].to,
                                            stage->tag_weight > 0
                                                ? icn_stage_read_tag (stage, ends->destination)
                                                : way % stage->n_outputs);
      way /= stage->n_outputs;
    }
}

gboolean
icn_bench_is_broken (const IcnBench *self, const guint32 *path)
{
  for (guint s = 0; self->failed != NULL && s <= self->network->n_levels; s++)
    if (self->failed[path[s]])
      return TRUE;
  return FALSE;
}

void
icn_bench_add_step (IcnBench *self, IcnStep step)
{
  step.first_move = self->moves->len;
  if (self->network->n_terminals <= ICN_MAX_STEPPED_TERMINALS)
    g_array_append_val (self->steps, step);
}

void
icn_bench_add_move (IcnBench *self, IcnStepMove move)
{
  if (self->steps->len == 0)
    return;
  g_array_append_val (self->moves, move);
  g_array_index (self->steps, IcnStep, self->steps->len - 1).n_moves++;
}

/* Clears the pass of each connection whose path is broken, and returns how many there are. */
static guint
drop_broken (IcnBench *self)
{
  guint n_broken = 0;

  for (guint32 c = 0; c < self->connections->len; c++)
    if (icn_bench_is_broken (self, icn_bench_get_path (self, c)))
      {
        self->passes[c] = ICN_NONE;
        n_broken++;
      }
  return n_broken;
}

static void
route (IcnBench *self)
{
  if (self->network->clos)
    icn_rearranging_route (self);
  else if (!self->network->tag_routed)
    icn_looping_route (self);
  else
    for (guint32 c = 0; c < self->connections->len; c++)
      {
        icn_bench_trace (self, c, 0, icn_bench_get_path (self, c));
        self->passes[c] = ICN_NONE;
      }

  const gboolean repaired = drop_broken (self) > 0;

  icn_passes_split (self);
  icn_conflicts_find (self);
  if (repaired || self->n_passes > 1)
    g_array_set_size (self->steps, 0);
}

/* Each output has one source, even under broadcasts, so the paths are followed backwards. */
static void
follow_settings (IcnBench *self)
{
  const IcnNetwork *network = self->network;

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      guint32 *path = icn_bench_get_path (self, t);

      path[network->n_levels] = network->terminals[t].ejection;
      for (guint s = network->n_levels; s > 0; s--)
        {
          const guint32 router = network->channels[path[s]].from;

          path[s - 1] =
              network->routers[router].first_input
              + icn_switch_state_find_input (self->settings[router],
                                             icn_network_find_output_port (network, path[s]));
        }
      g_array_append_vals (self->connections,
                           &(IcnConnection){ network->channels[path[0]].terminal, t, ICN_NONE }, 1);
    }
  self->n_lost = drop_broken (self);
  self->n_passes = self->least_passes = self->n_lost < network->n_terminals;
}

/* Takes ownership of @mapping and @settings. */
static IcnBench *
build (IcnNetwork *network, const guint8 *failed, IcnMapping *mapping, guint8 *settings)
{
  IcnBench *self = g_new0 (IcnBench, 1);
  const gsize n_connections = settings != NULL ? network->n_terminals : mapping->connections->len;

  self->network = icn_network_ref (network);
  self->failed = g_memdup2 (failed, network->n_channels + network->n_routers);
  self->mapping = mapping;
  self->settings = settings;
  self->connections = settings != NULL ? g_array_new (FALSE, FALSE, sizeof (IcnConnection))
                                       : g_array_ref (mapping->connections);
  self->routed = network->stages != NULL && !network->shared_medium;
  self->passes = g_new0 (guint32, n_connections);
  self->conflicts = g_array_new (FALSE, FALSE, sizeof (IcnConflict));
  self->rivals = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->steps = g_array_new (FALSE, FALSE, sizeof (IcnStep));
  self->moves = g_array_new (FALSE, FALSE, sizeof (IcnStepMove));
  if (!self->routed || n_connections == 0)
    return self;
  self->channels = g_new0 (guint32, n_connections * (network->n_levels + 1));
  if (settings != NULL)
    follow_settings (self);
  else
    route (self);
  return self;
}

IcnBench *
icn_bench_new_for_mapping (IcnNetwork *network, const guint8 *failed, IcnMapping *mapping)
{
  return build (network, failed, mapping, NULL);
}

IcnBench *
icn_bench_new (IcnNetwork *network, const guint8 *failed, IcnValues *values, GError **error)
{
  g_autofree guint8 *settings = NULL;

  if (!icn_values_check (values, &icn_param_permutation, error)
      || !icn_settings_parse (network, values, &settings, error))
    return NULL;

  IcnMapping *mapping =
      icn_mapping_parse (network, icn_values_get_text (values, &icn_param_permutation), error);

  if (mapping != NULL)
    return build (network, failed, mapping, g_steal_pointer (&settings));
  icn_values_blame (values, icn_param_permutation.key, error);
  return NULL;
}

void
icn_bench_free (IcnBench *self)
{
  icn_network_unref (self->network);
  icn_mapping_free (self->mapping);
  g_free (self->failed);
  g_free (self->settings);
  g_free (self->channels);
  g_free (self->passes);
  g_array_unref (self->connections);
  g_array_unref (self->conflicts);
  g_array_unref (self->rivals);
  g_array_unref (self->steps);
  g_array_unref (self->moves);
  g_free (self);
}

guint32
icn_bench_find_line (const IcnBench *self, guint32 channel)
{
  const IcnNetwork *network = self->network;

  while (icn_stages_read_lowest_first (network) && network->channels[channel].to != ICN_NONE)
    channel = icn_network_get_output (network, network->channels[channel].to,
                                      icn_network_find_input_port (network, channel));
  if (network->channels[channel].to == ICN_NONE)
    return network->channels[channel].terminal;

  const guint32 router = network->channels[channel].from;
  const IcnStage *stage = &network->stages[network->routers[router].level];

  return (router - stage->first_switch) * stage->n_outputs
         + icn_network_find_output_port (network, channel);
}

guint
icn_bench_count_met (const IcnBench *self)
{
  guint n_met = 0;

  for (guint i = 0; i < self->mapping->connections->len; i++)
    {
      const IcnConnection *wanted = &g_array_index (self->mapping->connections, IcnConnection, i);

      n_met += icn_bench_get_connection (self, wanted->destination)->source == wanted->source
               && self->passes[wanted->destination] != ICN_NONE;
    }
  return n_met;
}

static gint
compare_inputs (gconstpointer a, gconstpointer b, gpointer bench)
{
  return (int) icn_bench_get_connection (bench, *(const guint32 *) a)->source
         - (int) icn_bench_get_connection (bench, *(const guint32 *) b)->source;
}

GArray *
icn_bench_order_by_input (const IcnBench *self)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 c = 0; c < self->connections->len; c++)
    g_array_append_val (order, c);
  g_array_sort_with_data (order, compare_inputs, (gpointer) self);
  return order;
}

double
icn_bench_count_passable (const IcnBench *self)
{
  const IcnNetwork *network = self->network;
  double count = 1;

  if (!self->routed || !network->tag_routed || self->failed != NULL)
    return NAN;
  for (guint s = 0; s < network->n_levels; s++)
    {
      const IcnStage *stage = &network->stages[s];

      count *= stage->n_inputs == stage->n_outputs
                   ? pow (round (tgamma (stage->n_inputs + 1)), stage->n_switches)
                   : NAN;
    }
  return count;
}
