#include "engine/scenario/keys/icn-key-table.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/base/icn-attachments.h"
#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/routing/icn-vc-policy.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/workload/icn-collectives.h"

/* A topology, a routing, a pattern, a workload or an experiment, with the keys that are its own. */
typedef struct
{
  const char *id; /* NULL after the last variant */
  const IcnParam *const *params;
  const IcnParam *param;
} Variant;

/* An entry describes one key, each key of a list, or the keys of each variant. If an earlier list
 * already holds the key, the entry only adds functions to that key. */
typedef struct
{
  IcnKey key;
  const IcnParam *const *params;
  Variant (*get_variant) (guint index); /* a value of key.needs.param */
} Entry;

#define KEY(name, ...)                                                                             \
  {                                                                                                \
    .key = {.param = &(name), __VA_ARGS__ }                                                        \
  }
#define KEYS(list, ...)                                                                            \
  {                                                                                                \
    .params = (list), .key = {.param = NULL, __VA_ARGS__ }                                         \
  }
#define VARIANT_KEYS(chooser, get, ...)                                                            \
  {                                                                                                \
    .get_variant = (get), .key = {.needs.param = &(chooser), __VA_ARGS__ }                         \
  }
#define WITH(other, text) .needs.param = &(other), .needs.value = (text)
#define WHEN(other, function) .needs.param = &(other), .needs.test = (function)

static char *
spell_number (guint number)
{
  return g_strdup_printf ("%u", number);
}

static char *
spell_choice (const IcnParam *param, guint index)
{
  return g_strdup (icn_param_get_choice (param, index).id);
}

/* Scenario */

static gboolean
is_set (const IcnSetup *setup, const IcnParam *own)
{
  return icn_values_lookup (setup->values, own->key) != NULL;
}

static gboolean
can_simplify (const IcnSetup *setup, const IcnParam *own)
{
  return setup->unmodelled != NULL || is_set (setup, own);
}

static const Entry scenario_keys[] = {
  KEY (icn_param_title),
  KEY (icn_param_description),
  KEY (icn_param_unmodelled, .needs.test = is_set),
  KEY (icn_param_unmodelled_network, WITH (icn_param_topology, "drawn"), .needs.test = is_set),
  KEY (icn_param_simplify, .needs.test = can_simplify),
  KEY (icn_param_attachments),
};

/* Network */

static Variant
get_topology (guint index)
{
  const IcnTopologyKind *kind = icn_topology_get_kind (index);

  return kind != NULL ? (Variant){ .id = kind->id, .params = kind->params } : (Variant){ 0 };
}

static Variant
get_topology_latency (guint index)
{
  const IcnTopologyKind *kind = icn_topology_get_kind (index);

  return kind != NULL ? (Variant){ .id = kind->id, .param = kind->latency_param } : (Variant){ 0 };
}

static gboolean
ignores_cables (const IcnSetup *setup, const IcnParam *own)
{
  return !icn_topology_takes_cable_latencies (setup->values);
}

static char *
resolve_topology_key (const IcnSetup *setup, const IcnParam *param)
{
  return setup->topology->resolve != NULL ? setup->topology->resolve (setup->network, param) : NULL;
}

/* Where a file gives its links different latencies, this is their range. */
static char *
resolve_latency (const IcnSetup *setup, const IcnParam *param)
{
  const IcnNetwork *network = setup->network;
  const char *given = icn_values_get_text (setup->values, &icn_param_link_latency);
  guint least = ICN_MAX_DELAY_CYCLES;
  guint most = 1;

  if (icn_values_get_text (setup->values, param) != NULL)
    return NULL;
  if (given != NULL || setup->topology->latency_param != NULL)
    return g_strdup (given != NULL ? given : "1");
  for (guint32 c = 0; c < network->n_channels; c++)
    if (network->channels[c].link != ICN_NONE)
      {
        least = MIN (least, network->channels[c].latency_cycles);
        most = MAX (most, network->channels[c].latency_cycles);
      }
  return least < most ? g_strdup_printf ("%u–%u", least, most) : spell_number (most);
}

static const Entry network_keys[] = {
  KEY (icn_param_topology),
  VARIANT_KEYS (icn_param_topology, get_topology, .resolve = resolve_topology_key),
  KEY (icn_param_link_latency, .aspect = ICN_ASPECT_TIMING, .resolve = resolve_latency),
  VARIANT_KEYS (icn_param_topology, get_topology_latency, .needs.test = ignores_cables,
                .aspect = ICN_ASPECT_TIMING, .resolve = resolve_latency),
};

/* Routing */

static Variant
get_routing (guint index)
{
  const IcnRoutingKind *kind = icn_routing_get_kind (index);

  return kind != NULL ? (Variant){ .id = kind->id, .params = kind->params } : (Variant){ 0 };
}

static gboolean
is_adaptive (const IcnSetup *setup, const IcnParam *own)
{
  return setup->routing->adaptive;
}

static gboolean
has_buffers (const IcnSetup *setup, const IcnParam *own)
{
  return !icn_router_model_drops (&setup->config.router);
}

static gboolean
offers_routing (const IcnSetup *setup, guint index)
{
  return index == 0 || icn_routing_kind_fits (icn_routing_get_kind (index - 1), setup->network);
}

static char *
resolve_routing (const IcnSetup *setup, const IcnParam *param)
{
  return g_strdup (setup->routing->kind->id);
}

static gboolean
offers_vc_policy (const IcnSetup *setup, guint index)
{
  return icn_vc_policy_fits (index, setup->routing)
         && icn_vc_policy_count_classes (index, setup->routing) <= ICN_MAX_VCS;
}

static char *
resolve_vc_policy (const IcnSetup *setup, const IcnParam *param)
{
  return spell_choice (param, setup->routing->vc_policy);
}

static const Entry routing_keys[] = {
  KEY (icn_param_routing, .offers = offers_routing, .resolve = resolve_routing),
  VARIANT_KEYS (icn_param_routing, get_routing),
  KEY (icn_param_selection, WHEN (icn_param_routing, is_adaptive), .aspect = ICN_ASPECT_TIMING),
  KEY (icn_param_vc_policy, WHEN (icn_param_flow_control, has_buffers),
       .aspect = ICN_ASPECT_WAITING, .offers = offers_vc_policy, .resolve = resolve_vc_policy),
};

/* Router */

static char *
resolve_switching (const IcnSetup *setup, const IcnParam *param)
{
  return spell_choice (param, setup->config.router.switching);
}

static char *
resolve_vcs (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (setup->routing->n_vcs);
}

static char *
resolve_buffer (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (setup->config.router.buffer_flits);
}

static char *
resolve_vc_reuse (const IcnSetup *setup, const IcnParam *param)
{
  return spell_choice (param, setup->config.router.vc_reuse);
}

static gboolean
offers_flow_control (const IcnSetup *setup, guint index)
{
  const IcnNetwork *network = setup->network;

  if (index == ICN_FLOW_BUBBLE)
    return network->grid != NULL && network->grid->ends != ICN_GRID_OPEN;
  return index != ICN_FLOW_DROP || !network->shared_medium;
}

static gboolean
shares_buffers (const IcnSetup *setup, const IcnParam *own)
{
  return setup->config.router.pool_vcs > 0;
}

static char *
resolve_buffer_sharing (const IcnSetup *setup, const IcnParam *param)
{
  return spell_choice (param, shares_buffers (setup, param) ? ICN_ROUTER_OPTION_ON
                                                            : ICN_ROUTER_OPTION_OFF);
}

static gboolean
has_recovery_lane (const IcnSetup *setup, const IcnParam *own)
{
  return setup->routing->n_reserved_vcs > 0;
}

static char *
resolve_recovery (const IcnSetup *setup, const IcnParam *param)
{
  return g_strdup (icn_router_model_recovers (&setup->config.router) ? "true" : "false");
}

static const Entry router_keys[] = {
  KEY (icn_param_switching, .aspect = ICN_ASPECT_WAITING, .resolve = resolve_switching,
       .form_rank = -1),
  KEY (icn_param_absorbing_turns, WITH (icn_param_switching, "hybrid"),
       .aspect = ICN_ASPECT_WAITING, .form_rank = -1, .shapes_routing = TRUE),
  KEY (icn_param_router),
  KEY (icn_param_vcs, WHEN (icn_param_flow_control, has_buffers), .aspect = ICN_ASPECT_WAITING,
       .resolve = resolve_vcs, .shapes_routing = TRUE),
  KEY (icn_param_buffer, WHEN (icn_param_flow_control, has_buffers), .resolve = resolve_buffer),
  KEY (icn_param_vc_reuse, WHEN (icn_param_flow_control, has_buffers), .aspect = ICN_ASPECT_WAITING,
       .resolve = resolve_vc_reuse),
  KEY (icn_param_flow_control, .aspect = ICN_ASPECT_WAITING, .offers = offers_flow_control,
       .form_rank = -1),
  KEY (icn_param_buffer_sharing, WHEN (icn_param_flow_control, has_buffers),
       .aspect = ICN_ASPECT_WAITING, .resolve = resolve_buffer_sharing, .shapes_routing = TRUE),
  KEY (icn_param_injection_limit, WHEN (icn_param_buffer_sharing, shares_buffers),
       .aspect = ICN_ASPECT_WAITING),
  KEY (icn_param_recovery, WHEN (icn_param_flow_control, has_buffers), .aspect = ICN_ASPECT_WAITING,
       .resolve = resolve_recovery, .shapes_routing = TRUE),
  KEY (icn_param_recovery_timeout, WHEN (icn_param_recovery, has_recovery_lane)),
  KEYS (icn_pipeline_params, WITH (icn_param_router, "pipelined")),
};

/* Traffic */

static Variant
get_pattern (guint index)
{
  const IcnPattern *kind = icn_traffic_get_pattern (index);

  return kind != NULL ? (Variant){ .id = kind->id, .params = kind->params } : (Variant){ 0 };
}

static Variant
get_workload (guint index)
{
  const IcnWorkloadKind *kind = icn_workload_get_kind (index);

  return kind != NULL ? (Variant){ .id = kind->id, .params = kind->params } : (Variant){ 0 };
}

static gboolean
has_pattern (const IcnSetup *setup, const IcnParam *own)
{
  return setup->traffic->pattern != NULL;
}

static gboolean
has_bursts (const IcnSetup *setup, const IcnParam *own)
{
  return setup->traffic->bursts.on_cycles > 0;
}

static gboolean
has_workload (const IcnSetup *setup, const IcnParam *own)
{
  return setup->traffic->workload != NULL;
}

static gboolean
offers_pattern (const IcnSetup *setup, guint index)
{
  return index == 0 || icn_pattern_fits (icn_traffic_get_pattern (index - 1), setup->network);
}

static char *
resolve_pattern (const IcnSetup *setup, const IcnParam *param)
{
  const IcnPattern *pattern = setup->traffic->pattern;

  return pattern != NULL ? g_strdup (pattern->id) : spell_choice (param, 0);
}

static char *
resolve_packet_flits (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (setup->traffic->packet_flits);
}

static char *
resolve_workload (const IcnSetup *setup, const IcnParam *param)
{
  return has_workload (setup, param) ? g_strdup (setup->traffic->workload->kind->id) : NULL;
}

static char *
resolve_workload_key (const IcnSetup *setup, const IcnParam *param)
{
  const IcnWorkload *workload = setup->traffic->workload;

  return workload != NULL && workload->kind->resolve != NULL
             ? workload->kind->resolve (workload, param)
             : NULL;
}

static gboolean
offers_algorithm (const IcnSetup *setup, guint index)
{
  return icn_collective_offers (setup->traffic->workload, index);
}

static char *
resolve_algorithm (const IcnSetup *setup, const IcnParam *param)
{
  return has_workload (setup, param) ? g_strdup (setup->traffic->workload->algorithm) : NULL;
}

static char *
resolve_ranks (const IcnSetup *setup, const IcnParam *param)
{
  return has_workload (setup, param) ? spell_number (setup->traffic->workload->n_ranks) : NULL;
}

static char *
resolve_host_key (const IcnSetup *setup, const IcnParam *param)
{
  return has_workload (setup, param) && !is_set (setup, param)
             ? g_strdup (icn_host_get_preset (setup->values, param))
             : NULL;
}

static const Entry traffic_keys[] = {
  KEY (icn_param_traffic, WITH (icn_param_workload, "none"), .aspect = ICN_ASPECT_PATTERN,
       .offers = offers_pattern, .resolve = resolve_pattern),
  VARIANT_KEYS (icn_param_traffic, get_pattern, .aspect = ICN_ASPECT_PATTERN),
  KEY (icn_param_load, WHEN (icn_param_traffic, has_pattern), .aspect = ICN_ASPECT_LOAD),
  KEY (icn_param_packet_flits, .resolve = resolve_packet_flits, .form_rank = 1),
  KEY (icn_param_packet_mix, WHEN (icn_param_traffic, has_pattern)),
  KEY (icn_param_injection, WHEN (icn_param_traffic, has_pattern)),
  KEYS (icn_burst_params, WITH (icn_param_injection, "bursty"), .needs.test = has_bursts),
  KEY (icn_param_packets, .form_rank = 1),
  KEY (icn_param_seed, .aspect = ICN_ASPECT_SAMPLING, .form_rank = 1),
  KEY (icn_param_workload, .resolve = resolve_workload),
  VARIANT_KEYS (icn_param_workload, get_workload, .resolve = resolve_workload_key),
  KEY (icn_param_algorithm, .offers = offers_algorithm, .resolve = resolve_algorithm),
  KEY (icn_param_ranks, .resolve = resolve_ranks, .sweeps_down = TRUE),
  KEYS (icn_host_params, WHEN (icn_param_workload, has_workload), .resolve = resolve_host_key),
};

/* Faults */

static const Entry fault_keys[] = {
  KEY (icn_param_failed_links),
  KEY (icn_param_failed_routers),
};

/* Measurement */

static Variant
get_experiment (guint index)
{
  const IcnExperimentKind *kind = icn_experiment_get_kind (index);

  if (kind == NULL)
    return (Variant){ 0 };
  return (Variant){ .id = icn_experiment_get_id (kind),
                    .params = icn_experiment_get_params (kind) };
}

static char *
resolve_warmup (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (setup->config.measure_from);
}

static char *
resolve_cycles (const IcnSetup *setup, const IcnParam *param)
{
  const IcnSimConfig *config = &setup->config;

  return config->measure_until != ICN_NONE
             ? spell_number (config->measure_until - config->measure_from)
             : NULL;
}

static char *
resolve_experiment (const IcnSetup *setup, const IcnParam *param)
{
  return g_strdup (icn_experiment_get_id (setup->experiment));
}

static const Entry run_keys[] = {
  KEY (icn_param_warmup, .aspect = ICN_ASPECT_SAMPLING, .resolve = resolve_warmup),
  KEY (icn_param_cycles, .aspect = ICN_ASPECT_SAMPLING, .resolve = resolve_cycles),
  KEY (icn_param_drain, .aspect = ICN_ASPECT_SAMPLING),
  KEY (icn_param_vary),
  KEY (icn_param_measures),
  KEY (icn_param_experiment, .resolve = resolve_experiment),
  VARIANT_KEYS (icn_param_experiment, get_experiment, .aspect = ICN_ASPECT_EXPERIMENT),
};

/* Placement and permutation */

static char *
resolve_routers_per_cabinet (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (setup->floor_plan->routers_per_cabinet);
}

static char *
resolve_cabinets_per_row (const IcnSetup *setup, const IcnParam *param)
{
  return spell_number (icn_setup_get_placement (setup)->row_lengths[ICN_FLOOR_GRID]);
}

static const Entry placement_keys[] = {
  KEYS (icn_placement_params),
  KEY (icn_param_routers_per_cabinet, .resolve = resolve_routers_per_cabinet),
  KEY (icn_param_cabinets_per_row, .resolve = resolve_cabinets_per_row),
};

static const Entry permutation_keys[] = {
  KEYS (icn_bench_params),
};

/* Drawing */

static gboolean
is_direct (const IcnSetup *setup, const IcnParam *own)
{
  return setup->network->direct;
}

static gboolean
has_embedding (const IcnSetup *setup, const IcnParam *own)
{
  return setup->embedding != NULL;
}

static gboolean
offers_labels (const IcnSetup *setup, guint index)
{
  return index != ICN_LABELS_COORDINATES || icn_labels_have_coordinates (setup->network);
}

static char *
resolve_embed_size (const IcnSetup *setup, const IcnParam *param)
{
  return setup->embedding != NULL ? icn_embedding_spell_size (setup->embedding, "x") : NULL;
}

static const Entry view_keys[] = {
  KEY (icn_param_layout),
  KEY (icn_param_labels, .offers = offers_labels),
  KEY (icn_param_positions),
  KEY (icn_param_distances_from, WHEN (icn_param_topology, is_direct), .form_rank = 1),
  KEY (icn_param_embed, WHEN (icn_param_topology, is_direct), .form_rank = 1),
  KEY (icn_param_embed_size, WHEN (icn_param_embed, has_embedding), .resolve = resolve_embed_size,
       .form_rank = 1),
  KEY (icn_param_embed_order, WHEN (icn_param_embed, has_embedding), .form_rank = 1),
  KEY (icn_param_versus),
};

#define ENTRIES(array) (array), G_N_ELEMENTS (array)

static const struct
{
  const char *id, *title;
  const Entry *entries;
  guint n_entries;
  IcnAspects aspect; /* the default for its keys */
} groups[ICN_N_GROUPS] = {
  { "scenario", N_ ("Scenario"), ENTRIES (scenario_keys), ICN_ASPECT_NONE },
  { "network", N_ ("Network"), ENTRIES (network_keys), ICN_ASPECT_WIRING },
  { "routing", N_ ("Routing"), ENTRIES (routing_keys), ICN_ASPECT_ROUTES },
  { "router", N_ ("Router"), ENTRIES (router_keys), ICN_ASPECT_TIMING },
  { "traffic", N_ ("Traffic"), ENTRIES (traffic_keys), ICN_ASPECT_PACKETS },
  { "network", N_ ("Faults"), ENTRIES (fault_keys), ICN_ASPECT_FAULTS },
  { "run", N_ ("Measurement"), ENTRIES (run_keys), ICN_ASPECT_EXPERIMENT },
  { "placement", N_ ("Placement"), ENTRIES (placement_keys), ICN_ASPECT_PLACEMENT },
  { "permutation", N_ ("Permutation"), ENTRIES (permutation_keys), ICN_ASPECT_PERMUTATION },
  { "view", N_ ("Drawing"), ENTRIES (view_keys), ICN_ASPECT_NONE },
};

IcnChoice
icn_keys_get_group (IcnGroup group)
{
  return (IcnChoice){ groups[group].id, groups[group].title };
}

/* Appends @key with each of @variant's keys as its param. */
static void
append_keys (GArray *keys, IcnKey key, Variant variant)
{
  const IcnParam *const alone[] = { variant.param, NULL };
  const IcnAspects usual = key.aspect != 0 ? key.aspect : groups[key.group].aspect;

  if (variant.id != NULL)
    key.needs.value = variant.id;
  for (const IcnParam *const *param = variant.params != NULL ? variant.params : alone;
       *param != NULL; param++)
    {
      key.param = *param;
      key.aspect = key.param->aspect != 0 ? key.param->aspect : usual;
      if (key.param->inert)
        key.aspect = ICN_ASPECT_NONE;
      g_array_append_val (keys, key);
    }
}

/* Returns FALSE if @keys do not hold the param of @key yet. */
static gboolean
give_functions (GArray *keys, const IcnKey *key)
{
  gboolean found = FALSE;

  for (guint i = 0; i < keys->len; i++)
    {
      IcnKey *listed = &g_array_index (keys, IcnKey, i);

      if (listed->param != key->param)
        continue;
      listed->offers = key->offers;
      listed->resolve = key->resolve;
      listed->sweeps_down = key->sweeps_down;
      found = TRUE;
    }
  return found;
}

GArray *
icn_key_table_expand (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (IcnKey));

  for (IcnGroup group = 0; group < ICN_N_GROUPS; group++)
    for (guint e = 0; e < groups[group].n_entries; e++)
      {
        const Entry *entry = &groups[group].entries[e];
        IcnKey key = entry->key;

        key.group = group;
        for (guint i = 0; entry->get_variant != NULL && entry->get_variant (i).id != NULL; i++)
          append_keys (keys, key, entry->get_variant (i));
        if (!give_functions (keys, &key))
          append_keys (keys, key, (Variant){ .params = entry->params, .param = key.param });
      }
  return keys;
}
