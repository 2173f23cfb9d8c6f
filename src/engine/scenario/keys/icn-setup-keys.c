/* Which keys apply to a setup, which choices it offers, and the values in force. */
#include "engine/base/icn-attachments.h"
#include "engine/scenario/icn-setup.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/routing/icn-vc-policy.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/workload/icn-collectives.h"

GArray *
icn_setup_list_keys (const IcnSetup *self)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (IcnKey));
  const IcnPattern *pattern = self->traffic != NULL ? self->traffic->pattern : NULL;

  ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_title, &icn_param_description);
  if (icn_values_lookup (self->values, icn_param_unmodelled.key) != NULL)
    ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_unmodelled);
  if (self->topology == &icn_topology_drawn
      && icn_values_lookup (self->values, icn_param_unmodelled_network.key) != NULL)
    ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_unmodelled_network);
  if (self->unmodelled != NULL || icn_values_lookup (self->values, icn_param_simplify.key) != NULL)
    ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_simplify);
  ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_attachments);
  ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, &icn_param_topology);
  icn_keys_append (keys, ICN_GROUP_NETWORK, self->topology->params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, &icn_param_link_latency);
  if (!icn_topology_takes_cable_latencies (self->values))
    ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, self->topology->latency_param);
  if (self->traffic == NULL)
    return keys;
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTING, &icn_param_routing);
  icn_keys_append (keys, ICN_GROUP_ROUTING, self->routing->kind->params);
  if (self->routing->adaptive)
    ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTING, &icn_param_selection);
  if (!self->routing->unbuffered)
    ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTING, &icn_param_vc_policy);
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTER, &icn_param_switching);
  if (self->config.router.switching == ICN_SWITCHING_HYBRID)
    ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTER, &icn_param_absorbing_turns);
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTER, &icn_param_flow_control, &icn_param_router);
  if (!self->routing->unbuffered)
    ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTER, &icn_param_vcs, &icn_param_buffer,
                     &icn_param_vc_reuse);
  if (self->config.router.timing == ICN_TIMING_PIPELINED)
    icn_keys_append (keys, ICN_GROUP_ROUTER, icn_pipeline_params);
  if (self->traffic->workload == NULL)
    ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_traffic);
  if (pattern != NULL)
    {
      icn_keys_append (keys, ICN_GROUP_TRAFFIC, pattern->params);
      ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_load, &icn_param_packet_mix,
                       &icn_param_injection);
    }
  if (self->traffic->bursts.on_cycles > 0)
    icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_burst_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_workload);
  if (self->traffic->workload != NULL)
    {
      icn_keys_append (keys, ICN_GROUP_TRAFFIC, self->traffic->workload->kind->params);
      icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_host_params);
    }
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_packet_flits, &icn_param_packets,
                   &icn_param_seed);
  ICN_KEYS_APPEND (keys, ICN_GROUP_FAULTS, &icn_param_failed_links, &icn_param_failed_routers);
  ICN_KEYS_APPEND (keys, ICN_GROUP_RUN, &icn_param_warmup, &icn_param_cycles, &icn_param_drain,
                   &icn_param_vary, &icn_param_experiment);
  if (icn_experiment_is_speedup (self->experiment))
    ICN_KEYS_APPEND (keys, ICN_GROUP_RUN, &icn_param_serial_fraction, &icn_param_work_cycles);
  icn_keys_append (keys, ICN_GROUP_PLACEMENT, icn_placement_params);
  icn_keys_append (keys, ICN_GROUP_PERMUTATION, icn_bench_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_VIEW, &icn_param_layout, &icn_param_labels, &icn_param_positions,
                   &icn_param_versus);
  if (self->network->direct)
    ICN_KEYS_APPEND (keys, ICN_GROUP_VIEW, &icn_param_distances_from, &icn_param_embed);
  if (self->embedding != NULL)
    ICN_KEYS_APPEND (keys, ICN_GROUP_VIEW, &icn_param_embed_size, &icn_param_embed_order);
  return keys;
}

GStrv
icn_setup_list_idle_keys (const IcnSetup *self)
{
  g_autoptr (GStrvBuilder) idle = g_strv_builder_new ();
  g_autoptr (GArray) keys = icn_setup_list_keys (self);
  const char *name = NULL;

  for (guint i = 0; (name = icn_values_get_key (self->values, i)) != NULL; i++)
    {
      guint k = 0;

      while (k < keys->len && !g_str_equal (g_array_index (keys, IcnKey, k).param->key, name))
        k++;
      if (k == keys->len
          && (self->traffic != NULL || icn_keys_find (name).group == ICN_GROUP_NETWORK))
        g_strv_builder_add (idle, name);
    }
  return g_strv_builder_end (idle);
}

gboolean
icn_setup_offers_choice (const IcnSetup *self, const IcnParam *param, guint index)
{
  if (param == &icn_param_routing)
    return index == 0 || icn_routing_kind_fits (icn_routing_get_kind (index - 1), self->network);
  if (param == &icn_param_traffic)
    return index == 0 || icn_pattern_fits (icn_traffic_get_pattern (index - 1), self->network);
  if (param == &icn_param_vc_policy)
    return icn_vc_policy_fits (index, self->routing)
           && icn_vc_policy_count_classes (index, self->routing) <= ICN_MAX_VCS;
  if (param == &icn_param_flow_control && index == ICN_FLOW_DROP)
    return !self->network->shared_medium;
  if (param == &icn_param_flow_control)
    return index != ICN_FLOW_BUBBLE
           || (self->network->grid != NULL && self->network->grid->ends != ICN_GRID_OPEN);
  if (param == &icn_param_algorithm)
    return icn_collective_offers (self->traffic->workload, index);
  if (param == &icn_param_labels)
    return index != ICN_LABELS_COORDINATES || icn_labels_have_coordinates (self->network);
  return TRUE;
}

/* Where a file gives its links different latencies, this is their range. */
static char *
resolve_link_latency (const IcnSetup *self)
{
  const IcnNetwork *network = self->network;
  const char *given = icn_values_get_text (self->values, &icn_param_link_latency);
  guint least = ICN_MAX_DELAY_CYCLES;
  guint most = 1;

  if (given != NULL || self->topology->latency_param != NULL)
    return g_strdup (given != NULL ? given : "1");
  for (guint32 c = 0; c < network->n_channels; c++)
    if (network->channels[c].link != ICN_NONE)
      {
        least = MIN (least, network->channels[c].latency_cycles);
        most = MAX (most, network->channels[c].latency_cycles);
      }
  return least < most ? g_strdup_printf ("%u–%u", least, most) : g_strdup_printf ("%u", most);
}

char *
icn_setup_resolve (const IcnSetup *self, const IcnParam *param)
{
  const IcnSimConfig *config = &self->config;

  if (param == &icn_param_link_latency
      || (param == self->topology->latency_param
          && icn_values_get_text (self->values, param) == NULL))
    return resolve_link_latency (self);
  if (self->routing == NULL)
    return g_strdup (icn_values_get_text (self->values, param));

  const IcnWorkload *workload = self->traffic->workload;
  char *in_force = workload != NULL && workload->kind->resolve != NULL
                       ? workload->kind->resolve (workload, param)
                       : NULL;

  if (in_force != NULL)
    return in_force;
  if (param == &icn_param_routing)
    return g_strdup (self->routing->kind->id);
  if (param == &icn_param_vc_policy)
    return g_strdup (icn_param_get_choice (param, self->routing->vc_policy).id);
  if (param == &icn_param_switching)
    return g_strdup (icn_param_get_choice (param, config->router.switching).id);
  if (param == &icn_param_vc_reuse)
    return g_strdup (icn_param_get_choice (param, config->router.vc_reuse).id);
  if (param == &icn_param_traffic)
    return g_strdup (self->traffic->pattern != NULL ? self->traffic->pattern->id
                                                    : icn_param_get_choice (param, 0).id);
  if (param == &icn_param_algorithm && workload != NULL)
    return g_strdup (workload->algorithm);
  if (param == &icn_param_ranks && workload != NULL)
    return g_strdup_printf ("%u", workload->n_ranks);
  if (workload != NULL && icn_values_get_text (self->values, param) == NULL
      && icn_host_get_preset (self->values, param) != NULL)
    return g_strdup (icn_host_get_preset (self->values, param));

  if (param == &icn_param_packet_flits)
    return g_strdup_printf ("%u", self->traffic->packet_flits);
  if (param == &icn_param_vcs)
    return g_strdup_printf ("%u", self->routing->n_vcs);
  if (param == &icn_param_buffer)
    return g_strdup_printf ("%u", config->router.buffer_flits);
  if (g_str_equal (param->key, "groups") && self->network->form == ICN_FORM_DRAGONFLY)
    return g_strdup_printf ("%u", self->network->n_routers / self->network->routers_per_group);
  if (g_str_equal (param->key, "links-per-pair") && self->network->form == ICN_FORM_DRAGONFLY)
    return g_strdup_printf ("%u", self->network->links_per_pair);
  if (param == &icn_param_routers_per_cabinet)
    return g_strdup_printf ("%u", self->floor_plan->routers_per_cabinet);
  if (param == &icn_param_cabinets_per_row)
    return g_strdup_printf ("%u", icn_setup_get_placement (self)->row_lengths[ICN_FLOOR_GRID]);
  if (param == &icn_param_embed_size && self->embedding != NULL)
    return icn_embedding_spell_size (self->embedding, "x");
  if (param == &icn_param_experiment)
    return g_strdup (icn_param_get_choice (param, self->experiment).id);
  if (param == &icn_param_warmup)
    return g_strdup_printf ("%u", config->measure_from);
  if (param == &icn_param_cycles && config->measure_until != ICN_NONE)
    return g_strdup_printf ("%u", config->measure_until - config->measure_from);
  return g_strdup (icn_values_get_text (self->values, param));
}
