#include "engine/scenario/keys/icn-keys.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/base/icn-attachments.h"
#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/booksim/icn-booksim-keys.h"
#include "engine/metrics/icn-embedding.h"
#include "engine/metrics/icn-hop-map.h"
#include "engine/permutation/icn-bench.h"
#include "engine/placement/icn-floor-plan.h"
#include "engine/scenario/icn-experiment.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/sim/icn-router-model.h"
#include "engine/topology/icn-topology.h"
#include "engine/traffic/icn-traffic.h"

const IcnParam icn_param_title = {
  .key = "title",
  .label = N_ ("Title"),
  .help = N_ ("The scenario's name"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

const IcnParam icn_param_description = {
  .key = "description",
  .label = N_ ("Description"),
  .help = N_ ("A sentence or two on what the scenario shows"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

const IcnParam icn_param_warmup = {
  .key = "warmup",
  .label = N_ ("Warm-up"),
  .help = N_ (
      "The cycles before measuring begins. By default 1000, or more if journeys are long. With no pattern it is 0"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_CYCLES,
  .advanced = TRUE,
};

const IcnParam icn_param_cycles = {
  .key = "cycles",
  .label = N_ ("Measure for"),
  .help = N_ (
      "The cycles whose packets are measured. By default 5000, or more if journeys are long. With no pattern, all are measured"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_CYCLES,
  .advanced = TRUE,
};

const IcnParam icn_param_drain = {
  .key = "drain",
  .label = N_ ("Drain"),
  .help = N_ ("Whether icn run goes on until the measured packets have arrived"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
  .advanced = TRUE,
};

const IcnParam icn_param_vary = {
  .key = "vary",
  .label = N_ ("Vary"),
  .help = N_ (
      "The keys that a sweep varies, a curve for each choice, as in routing=dor,o1turn vcs=2,4"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

const IcnParam icn_param_layout = {
  .key = "layout",
  .label = N_ ("Layout"),
  .help = N_ (
      "Where the nodes are drawn. By default the family's textbook drawing, or a file's own coordinates"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Usual drawing") },
                                  { "kamada-kawai", N_ ("Kamada-Kawai") },
                                  { "fruchterman-reingold", N_ ("Fruchterman-Reingold") },
                                  { "circle", N_ ("Circle") },
                                  { "tree", N_ ("Tree") },
                                  { "layered", N_ ("Layered") },
                                  { "mds", N_ ("MDS") },
                                  { NULL, NULL } },
  .fallback = "auto",
};

const IcnParam icn_param_labels = {
  .key = "labels",
  .label = N_ ("Labels"),
  .help = N_ ("How nodes are named"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "decimal", N_ ("Decimal") },
                                  { "binary", N_ ("Binary") },
                                  { "coordinates", N_ ("Coordinates") },
                                  { NULL, NULL } },
  .fallback = "decimal",
};

const IcnParam icn_param_positions = {
  .key = "positions",
  .label = N_ ("Moved nodes"),
  .help = N_ ("The nodes that were dragged, as NODE:X:Y, in lengths of a link"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS + 2 * ICN_MAX_TERMINALS,
  .fallback = "",
  .advanced = TRUE,
};

const IcnParam icn_param_versus = {
  .key = "versus",
  .label = N_ ("Side by side with"),
  .help = N_ ("How a second run on the same traffic differs, as in switching=store-and-forward"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

IcnChoice
icn_keys_get_group (IcnGroup group)
{
  static const IcnChoice groups[ICN_N_GROUPS] = {
    { "scenario", N_ ("Scenario") },       { "network", N_ ("Network") },
    { "routing", N_ ("Routing") },         { "router", N_ ("Router") },
    { "traffic", N_ ("Traffic") },         { "network", N_ ("Faults") },
    { "run", N_ ("Measurement") },         { "placement", N_ ("Placement") },
    { "permutation", N_ ("Permutation") }, { "view", N_ ("Drawing") },
  };

  return groups[group];
}

void
icn_keys_append (GArray *keys, IcnGroup group, const IcnParam *const *params)
{
  for (; params != NULL && *params != NULL; params++)
    {
      const IcnKey key = { *params, group };

      g_array_append_val (keys, key);
    }
}

GArray *
icn_keys_list_all (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (IcnKey));

  ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_title, &icn_param_description,
                   &icn_param_unmodelled, &icn_param_unmodelled_network, &icn_param_simplify);
  ICN_KEYS_APPEND (keys, ICN_GROUP_SCENARIO, &icn_param_attachments);
  ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, &icn_param_topology);
  for (guint i = 0; icn_topology_get_kind (i) != NULL; i++)
    icn_keys_append (keys, ICN_GROUP_NETWORK, icn_topology_get_kind (i)->params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, &icn_param_link_latency);
  for (guint i = 0; icn_topology_get_kind (i) != NULL; i++)
    ICN_KEYS_APPEND (keys, ICN_GROUP_NETWORK, icn_topology_get_kind (i)->latency_param);
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTING, &icn_param_routing);
  for (guint i = 0; icn_routing_get_kind (i) != NULL; i++)
    icn_keys_append (keys, ICN_GROUP_ROUTING, icn_routing_get_kind (i)->params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTING, &icn_param_selection, &icn_param_vc_policy);
  ICN_KEYS_APPEND (keys, ICN_GROUP_ROUTER, &icn_param_switching, &icn_param_absorbing_turns,
                   &icn_param_router, &icn_param_vcs, &icn_param_buffer, &icn_param_vc_reuse,
                   &icn_param_flow_control);
  icn_keys_append (keys, ICN_GROUP_ROUTER, icn_pipeline_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_traffic);
  for (guint i = 0; icn_traffic_get_pattern (i) != NULL; i++)
    icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_traffic_get_pattern (i)->params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_load, &icn_param_packet_flits,
                   &icn_param_packet_mix, &icn_param_injection);
  icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_burst_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_packets, &icn_param_seed);
  ICN_KEYS_APPEND (keys, ICN_GROUP_TRAFFIC, &icn_param_workload);
  for (guint i = 0; icn_workload_get_kind (i) != NULL; i++)
    icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_workload_get_kind (i)->params);
  icn_keys_append (keys, ICN_GROUP_TRAFFIC, icn_host_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_FAULTS, &icn_param_failed_links, &icn_param_failed_routers);
  ICN_KEYS_APPEND (keys, ICN_GROUP_RUN, &icn_param_warmup, &icn_param_cycles, &icn_param_drain,
                   &icn_param_vary, &icn_param_experiment, &icn_param_serial_fraction,
                   &icn_param_work_cycles);
  icn_keys_append (keys, ICN_GROUP_PLACEMENT, icn_placement_params);
  icn_keys_append (keys, ICN_GROUP_PERMUTATION, icn_bench_params);
  ICN_KEYS_APPEND (keys, ICN_GROUP_VIEW, &icn_param_layout, &icn_param_labels, &icn_param_positions,
                   &icn_param_distances_from, &icn_param_embed, &icn_param_embed_size,
                   &icn_param_embed_order, &icn_param_versus);
  return keys;
}

IcnKey
icn_keys_find (const char *name)
{
  g_autoptr (GArray) keys = icn_keys_list_all ();

  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (g_array_index (keys, IcnKey, i).param->key, name))
      return g_array_index (keys, IcnKey, i);
  return (IcnKey){ NULL, ICN_GROUP_SCENARIO };
}

void
icn_keys_refuse (const char *name, const char *const *others, GError **error)
{
  g_autoptr (GArray) keys = icn_keys_list_all ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *shown = icn_text_excerpt (name);

  if (!icn_booksim_check_typed_key (name, error))
    return;
  for (; others != NULL && *others != NULL; others++)
    g_ptr_array_add (names, (gpointer) *others);
  for (guint i = 0; i < keys->len; i++)
    g_ptr_array_add (names, (gpointer) g_array_index (keys, IcnKey, i).param->key);
  g_ptr_array_add (names, NULL);

  g_autofree char *hint = icn_text_suggest (name, (const char *const *) names->pdata);
  /* Translators: the second string is empty, or " Did you mean …?" */
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("There is no key “%s”.%s “icn list keys” lists them."), shown, hint);
}
