#include "engine/scenario/editing/icn-adapt.h"

#include "engine/scenario/editing/icn-growth.h"
#include "engine/scenario/files/icn-examples.h"
#include "engine/traffic/icn-script.h"
#include "engine/workload/icn-offload.h"
#include "engine/workload/icn-trace.h"

/* Returns a key that sets the size of the network and is not at its default, or NULL. */
static const char *
find_size_key (const IcnValues *values)
{
  for (const IcnParam *const *param = icn_topology_find_kind (values)->params; *param != NULL;
       param++)
    if ((*param)->type != ICN_PARAM_PATH && icn_values_lookup (values, (*param)->key) != NULL)
      return (*param)->key;
  return NULL;
}

static gboolean
is_users_work (const char *key)
{
  const IcnParam *param = key != NULL ? icn_keys_find (key).param : NULL;

  return param != NULL && param->users_work;
}

/* Returns the key that must be reset to make the change valid, or NULL if no key can be. A
 * topology's keys are reset to suit a new topology, but not to suit each other. */
static const char *
choose_key_to_reset (const IcnValues *values, const char *changed_key, const GError *failure)
{
  const char *key = icn_error_get_key (failure);
  const char *blamed = key != NULL && icn_values_lookup (values, key) != NULL ? key : NULL;
  const gboolean too_large = g_error_matches (failure, ICN_ERROR, ICN_ERROR_LIMIT);

  if (g_strcmp0 (blamed, changed_key) == 0)
    return NULL;
  /* A script or a table is the user's work, so it stays in the scenario and is only switched
   * off. */
  if (is_users_work (blamed))
    return g_str_equal (changed_key, icn_param_routing.key)
                   || icn_keys_find (changed_key).group > ICN_GROUP_NETWORK
               ? NULL
               : icn_param_routing.key;
  if (g_str_equal (changed_key, icn_param_topology.key))
    return blamed == NULL && too_large ? find_size_key (values) : blamed;
  if (blamed != NULL && too_large && icn_keys_find (changed_key).group == ICN_GROUP_NETWORK
      && icn_keys_find (blamed).group == ICN_GROUP_NETWORK)
    return NULL;
  return blamed;
}

/* Returns the packets of @earlier without their pinned paths. */
static char *
unpin_packets (const IcnSetup *earlier)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < earlier->traffic->script->len; i++)
    {
      const IcnScriptedPacket *packet =
          &g_array_index (earlier->traffic->script, IcnScriptedPacket, i);
      g_autofree char *item = icn_script_spell_packet (
          earlier->network, packet->source, packet->destination, NULL, packet->cycle,
          packet->n_flits == earlier->traffic->packet_flits ? 0 : packet->n_flits);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", item);
    }
  return g_string_free (text, FALSE);
}

void
icn_adapt_unpin_packets (IcnValues *values, const IcnSetup *earlier)
{
  g_autofree char *unpinned = unpin_packets (earlier);

  if (unpinned[0] != '\0')
    icn_values_set (values, icn_param_packets.key, unpinned);
}

gboolean
icn_adapt_has_placed_packets (const IcnSetup *setup)
{
  for (guint i = 0; i < setup->traffic->script->len; i++)
    if (g_array_index (setup->traffic->script, IcnScriptedPacket, i).n_placed_hops > 0)
      return TRUE;
  return FALSE;
}

static void
reset_key (IcnValues *values, const IcnSetup *earlier, const char *key)
{
  if (g_str_equal (key, icn_param_packets.key))
    {
      g_autofree char *unpinned = unpin_packets (earlier);

      if (!g_str_equal (unpinned, icn_values_lookup (values, key)))
        {
          icn_values_set (values, key, unpinned);
          return;
        }
      /* Removing the packets must not switch random traffic on. */
      if (earlier->traffic->pattern == NULL && earlier->traffic->workload == NULL)
        icn_values_set (values, icn_param_traffic.key, "none");
    }
  /* With listed packets, the default would be no pattern at all. */
  if (g_str_equal (key, icn_param_traffic.key) && earlier->traffic->script->len > 0)
    icn_values_set (values, key, "uniform");
  else if (g_str_equal (key, icn_param_routing.key)
           && icn_keys_find_implied_routing (values) != NULL)
    icn_values_set (values, key, "auto");
  else
    icn_values_set (values, key, NULL);
}

/* An example's title and description may be wrong after a change. A user's own text is kept. */
static void
drop_example_words (IcnValues *values, const char *changed_key)
{
  const IcnGroup group = icn_keys_find (changed_key).group;
  const char *description = icn_values_lookup (values, icn_param_description.key);
  const char *title = icn_values_lookup (values, icn_param_title.key);
  const gboolean permuted = g_str_equal (changed_key, icn_param_permutation.key);

  if (((group >= ICN_GROUP_NETWORK && group <= ICN_GROUP_ROUTER) || permuted)
      && icn_examples_have_value (&icn_param_description, description))
    icn_values_set (values, icn_param_description.key, NULL);
  if ((permuted || g_str_equal (changed_key, icn_param_topology.key)
       || g_str_equal (changed_key, icn_param_routing.key))
      && icn_examples_have_value (&icn_param_title, title))
    icn_values_set (values, icn_param_title.key, NULL);
}

/* Returns a copy with no origins, and without the keys that the change makes meaningless. */
static IcnValues *
prepare_values (const IcnValues *scenario, const IcnSetup *earlier, const char *changed_key)
{
  IcnValues *values = icn_values_copy (scenario);
  const IcnKey changed = icn_keys_find (changed_key);
  const gboolean reshapes = changed.aspect == ICN_ASPECT_WIRING;
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (scenario, i)) != NULL; i++)
    {
      const IcnParam *param = icn_keys_find (key).param;

      icn_values_annotate (values, key, NULL, icn_values_get_comment (scenario, key));
      if (param != NULL && param->tied_to != NULL
          && (reshapes || icn_params_contain (param->tied_to, changed.param)))
        icn_values_set (values, key, NULL);
    }
  drop_example_words (values, changed_key);

  /* Faults belong to one network. A drawing keeps them, because its names survive an edit. */
  for (IcnFaultKind kind = ICN_FAULT_LINK; kind <= ICN_FAULT_ROUTER; kind++)
    if (reshapes
        && (earlier->topology != &icn_topology_drawn
            || g_str_equal (changed_key, icn_param_topology.key)))
      icn_values_set (values, icn_fault_kind_get_param (kind)->key, NULL);
  /* A new topology must have enough terminals for a fixed number of ranks. */
  if (g_str_equal (changed_key, icn_param_topology.key) && earlier->traffic->workload != NULL
      && (earlier->traffic->workload->kind == &icn_workload_trace
          || icn_values_lookup (values, icn_param_ranks.key) != NULL
          || icn_values_lookup (values, icn_param_clients.key) != NULL))
    icn_growth_reach (values, earlier->traffic->workload->n_ranks);
  return values;
}

/* If @setup has fewer nodes than @earlier, their indices have shifted. Returns a key that then
 * names a node by its index, as in "#4", or NULL. */
static const char *
find_shifted_key (const IcnSetup *setup, const IcnSetup *earlier)
{
  const char *key = NULL;

  if (setup->network->n_routers >= earlier->network->n_routers
      && setup->network->n_terminals >= earlier->network->n_terminals)
    return NULL;
  for (guint i = 0;
       earlier->network->names != NULL && (key = icn_values_get_key (setup->values, i)) != NULL;
       i++)
    if (icn_keys_find (key).group > ICN_GROUP_ROUTING
        && g_regex_match_simple ("(^|[-,;>\\s])#\\d", icn_values_lookup (setup->values, key), 0, 0))
      break;
  return key;
}

/* Returns the program that the experiment of @values needs in place of @earlier, or NULL. */
static const char *
choose_program (const IcnValues *values, const IcnWorkload *earlier)
{
  const char *name = icn_values_lookup (values, icn_param_experiment.key);
  const IcnExperimentKind *experiment =
      name != NULL ? icn_experiment_get_kind (icn_param_find_choice (&icn_param_experiment, name))
                   : NULL;

  return experiment != NULL ? icn_experiment_choose_workload (experiment, earlier) : NULL;
}

/* Users expect a topology's keys to disappear with it, so those are dropped silently. They may not
 * expect listed packets to switch the default pattern off, so those keys are reported. */
static void
drop_idle_keys (IcnSetup *setup, const char *changed_key, GStrvBuilder *reset_keys)
{
  g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);

  for (guint i = 0; idle[i] != NULL; i++)
    {
      if (is_users_work (idle[i]))
        continue;
      icn_values_set (setup->values, idle[i], NULL);
      if (g_str_equal (changed_key, icn_param_packets.key)
          && icn_keys_find (idle[i]).group == ICN_GROUP_TRAFFIC)
        g_strv_builder_add (reset_keys, idle[i]);
    }
}

static IcnSetup *
adapt (const IcnValues *scenario, const IcnSetup *earlier, const char *changed_key,
       GStrvBuilder *reset_keys, GError **error)
{
  g_autoptr (IcnValues) values = prepare_values (scenario, earlier, changed_key);
  const char *program = g_str_equal (changed_key, icn_param_experiment.key)
                            ? choose_program (values, earlier->traffic->workload)
                            : NULL;

  if (program != NULL)
    {
      icn_values_set (values, icn_param_workload.key, program);
      if (earlier->traffic->workload != NULL)
        g_strv_builder_add (reset_keys, icn_param_workload.key);
    }

  for (IcnFaultKind kind = ICN_FAULT_LINK; kind <= ICN_FAULT_ROUTER; kind++)
    {
      const char *key = icn_fault_kind_get_param (kind)->key;

      if (icn_values_lookup (scenario, key) != NULL && icn_values_lookup (values, key) == NULL)
        g_strv_builder_add (reset_keys, key);
    }
  for (;;)
    {
      g_autoptr (GError) failure = NULL;
      IcnSetup *setup = icn_setup_new (values, earlier, &failure);

      const char *shifted = setup != NULL ? find_shifted_key (setup, earlier) : NULL;

      if (shifted != NULL)
        {
          g_strv_builder_add (reset_keys, shifted);
          icn_values_set (values, shifted, NULL);
          icn_setup_unref (setup);
          continue;
        }
      if (setup != NULL)
        {
          drop_idle_keys (setup, changed_key, reset_keys);
          return setup;
        }

      g_autofree char *blamed = g_strdup (choose_key_to_reset (values, changed_key, failure));
      if (blamed == NULL)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      reset_key (values, earlier, blamed);
      g_strv_builder_add (reset_keys, blamed);
    }
}

/* Returns NULL unless the permutation is a complete list that fits a network of this topology but
 * of another size. */
static IcnSetup *
resize_for_list (const IcnValues *scenario, const IcnSetup *earlier, GStrvBuilder *reset_keys)
{
  const char *list = icn_values_get_text (scenario, &icn_param_permutation);
  const IcnParam *size = earlier->topology->params[0];
  const guint length = icn_mapping_count_listed (list);

  if (earlier->network->stages == NULL || !g_str_equal (size->key, "nodes") || length == 0
      || length == earlier->network->n_terminals)
    return NULL;

  g_autoptr (IcnValues) values = icn_values_copy (scenario);
  g_autoptr (GStrvBuilder) resets = g_strv_builder_new ();
  g_autofree char *nodes = g_strdup_printf ("%u", length);
  icn_values_set (values, size->key, nodes);
  drop_example_words (values, icn_param_permutation.key);

  g_autoptr (IcnSetup) setup = adapt (values, earlier, size->key, resets, NULL);
  g_auto (GStrv) keys = g_strv_builder_end (resets);
  if (setup == NULL || g_strv_contains ((const char *const *) keys, icn_param_permutation.key))
    return NULL;
  g_strv_builder_addv (reset_keys, (const char **) keys);
  return g_steal_pointer (&setup);
}

IcnSetup *
icn_adapt_scenario (const IcnValues *scenario, const IcnSetup *earlier, const char *changed_key,
                    GStrvBuilder *reset_keys, GError **error)
{
  IcnSetup *resized = g_str_equal (changed_key, icn_param_permutation.key)
                          ? resize_for_list (scenario, earlier, reset_keys)
                          : NULL;

  return resized != NULL ? resized : adapt (scenario, earlier, changed_key, reset_keys, error);
}
