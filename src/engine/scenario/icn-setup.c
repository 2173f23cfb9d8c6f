#include "engine/scenario/icn-setup.h"

#include <math.h>

#include "engine/analysis/icn-absorbing.h"
#include "engine/analysis/icn-dependencies.h"
#include "engine/analysis/icn-zero-load.h"
#include "engine/routing/icn-route-graph.h"
#include "engine/routing/icn-vc-policy.h"
#include "engine/scenario/files/icn-migration.h"
#include "engine/scenario/icn-refusal.h"

#define USUAL_WARMUP_CYCLES 1000
#define USUAL_MEASURED_CYCLES 5000

static void
clear_setup (gpointer data)
{
  IcnSetup *self = data;

  g_clear_pointer (&self->unmodelled, g_ptr_array_unref);
  g_clear_pointer (&self->simplified, g_ptr_array_unref);
  g_clear_pointer (&self->bench, icn_bench_free);
  g_clear_pointer (&self->placement, icn_placement_unref);
  g_clear_pointer (&self->floor_plan, icn_floor_plan_unref);
  g_clear_pointer (&self->distances, icn_hop_map_free);
  g_clear_pointer (&self->embedding, icn_embedding_free);
  g_clear_pointer (&self->traffic, icn_traffic_free);
  g_clear_pointer (&self->routing, icn_routing_unref);
  g_clear_pointer (&self->faults, g_array_unref);
  g_clear_pointer (&self->network, icn_network_unref);
  icn_values_free (self->values);
}

IcnSetup *
icn_setup_ref (const IcnSetup *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
icn_setup_unref (IcnSetup *self)
{
  g_atomic_rc_box_release_full (self, clear_setup);
}

static gboolean
have_same_text (const IcnValues *a, const IcnValues *b, const IcnKey *key)
{
  return g_strcmp0 (icn_values_lookup (a, key->param->key), icn_values_lookup (b, key->param->key))
         == 0;
}

gboolean
icn_setup_groups_equal (const IcnValues *a, const IcnValues *b, IcnGroup first, IcnGroup last)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (key->group >= first && key->group <= last && !have_same_text (a, b, key))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_chosen (const IcnValues *values, const IcnParam *param, guint choice)
{
  return icn_values_get_choice (values, param) == choice;
}

static gboolean
can_keep_routing (const IcnValues *values, const IcnValues *earlier)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (key->shapes_routing && !have_same_text (values, earlier, key))
        return FALSE;
    }
  return icn_setup_groups_equal (values, earlier, ICN_GROUP_ROUTING, ICN_GROUP_ROUTING)
         && icn_setup_groups_equal (values, earlier, ICN_GROUP_FAULTS, ICN_GROUP_FAULTS)
         && is_chosen (values, &icn_param_switching, ICN_SWITCHING_HYBRID)
                == is_chosen (earlier, &icn_param_switching, ICN_SWITCHING_HYBRID)
         && is_chosen (values, &icn_param_flow_control, ICN_FLOW_BUBBLE)
                == is_chosen (earlier, &icn_param_flow_control, ICN_FLOW_BUBBLE)
         && is_chosen (values, &icn_param_flow_control, ICN_FLOW_DROP)
                == is_chosen (earlier, &icn_param_flow_control, ICN_FLOW_DROP);
}

static gboolean
build_routing (IcnSetup *self, GError **error)
{
  const IcnRoutingContext context = { self->topology->usual_routing, self->faults,
                                      icn_router_model_read_traits (self->values) };

  self->routing = icn_routing_new (self->network, self->values, &context, error);
  if (self->routing == NULL)
    return FALSE;
  /* A script's escape channels, if it has any, matter only where its dependencies have a cycle. */
  for (const IcnRouting *stretch = self->routing; stretch != NULL; stretch = stretch->next)
    {
      g_autoptr (IcnDependencies) dependencies =
          stretch->strays && stretch->adaptive
              ? icn_dependencies_new (stretch, ICN_USUAL_ROUTE_WORK, NULL)
              : NULL;

      self->routing->may_have_escapes |= dependencies != NULL
                                             ? dependencies->cycle != NULL
                                             : icn_vc_policy_get_escape_classes (stretch) != 0;
    }
  return !is_chosen (self->values, &icn_param_switching, ICN_SWITCHING_HYBRID)
         || icn_absorbing_apply (self->routing, self->values, error);
}

static gboolean
build_network (IcnSetup *self, GError **error)
{
  self->network = icn_topology_build (self->values, error);
  if (self->network == NULL)
    return FALSE;
  self->floor_plan = icn_floor_plan_new (self->network, self->values, error);
  if (self->floor_plan == NULL)
    return FALSE;
  if (!icn_topology_takes_cable_latencies (self->values))
    return TRUE;
  self->placement = icn_placement_new (self->network, self->floor_plan);
  return icn_placement_set_latencies (self->placement, error)
         || icn_values_blame (self->values, icn_param_link_latency.key, error);
}

/* The latencies of a shared network cannot change, so it is rebuilt if they must differ. */
static gboolean
borrow_network (IcnSetup *self, const IcnSetup *earlier, GError **error)
{
  const gboolean same_floor = icn_setup_groups_equal (self->values, earlier->values,
                                                      ICN_GROUP_PLACEMENT, ICN_GROUP_PLACEMENT);
  const IcnPlacement *known = same_floor ? g_atomic_pointer_get (&earlier->placement) : NULL;
  g_autoptr (IcnPlacement) placement = known != NULL ? icn_placement_ref (known) : NULL;
  g_autoptr (IcnFloorPlan) plan = same_floor
                                      ? icn_floor_plan_ref (earlier->floor_plan)
                                      : icn_floor_plan_new (earlier->network, self->values, error);

  if (plan == NULL)
    return FALSE;
  if (placement == NULL && icn_topology_takes_cable_latencies (self->values))
    {
      placement = icn_placement_new (earlier->network, plan);
      if (!icn_placement_has_set_latencies (placement))
        return build_network (self, error);
    }
  self->network = icn_network_ref (earlier->network);
  self->floor_plan = g_steal_pointer (&plan);
  self->placement = g_steal_pointer (&placement);
  return TRUE;
}

/* Whether the text of an earlier key is enough to tell that @key has no meaning. */
static gboolean
is_ruled_out (const IcnValues *values, const IcnKey *key)
{
  return key->needs.value != NULL && icn_keys_get (key->needs.param)->resolve == NULL
         && g_strcmp0 (icn_values_get_text (values, key->needs.param), key->needs.value) != 0;
}

/* Both the routing and the router model read these keys. */
static gboolean
check_router_keys (IcnValues *values, GError **error)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (key->group == ICN_GROUP_ROUTER && !is_ruled_out (values, key)
          && !icn_values_check (values, key->param, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
build_network_and_routing (IcnSetup *self, const IcnSetup *earlier, GError **error)
{
  const gboolean same_keys = earlier != NULL
                             && icn_setup_groups_equal (self->values, earlier->values,
                                                        ICN_GROUP_NETWORK, ICN_GROUP_NETWORK);

  if (same_keys ? !borrow_network (self, earlier, error) : !build_network (self, error))
    return FALSE;

  const gboolean same_network = same_keys && self->network == earlier->network;
  self->topology = icn_topology_find_kind (self->values);
  self->faults = icn_faults_parse (self->network, self->values, error);
  if (self->faults == NULL || !check_router_keys (self->values, error))
    return FALSE;
  if (!same_network || !can_keep_routing (self->values, earlier->values))
    return build_routing (self, error);
  self->routing = icn_routing_ref (earlier->routing);
  return TRUE;
}

static gboolean
read_run_and_view (IcnSetup *self, GError **error)
{
  const IcnParam *const params[] = { &icn_param_title,     &icn_param_description,
                                     &icn_param_warmup,    &icn_param_cycles,
                                     &icn_param_drain,     &icn_param_layout,
                                     &icn_param_labels,    &icn_param_positions,
                                     &icn_param_experiment };
  const gboolean random = self->traffic->pattern != NULL;
  IcnSimConfig *config = &self->config;

  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    if (!icn_values_check (self->values, params[i], error))
      return FALSE;
  for (guint i = 0; icn_experiment_get_kind (i) != NULL; i++)
    for (const IcnParam *const *own = icn_experiment_get_params (icn_experiment_get_kind (i));
         own != NULL && *own != NULL; own++)
      if (!icn_values_check (self->values, *own, error))
        return FALSE;

  const IcnRunLength usual =
      icn_run_extend_length (config, (IcnRunLength){ USUAL_WARMUP_CYCLES, USUAL_MEASURED_CYCLES });

  config->measure_from = random ? usual.warmup_cycles : 0;
  if (icn_values_get_text (self->values, &icn_param_warmup) != NULL)
    config->measure_from = icn_values_get_integer (self->values, &icn_param_warmup);
  config->measure_until = random ? config->measure_from + usual.measured_cycles : ICN_NONE;
  if (icn_values_get_text (self->values, &icn_param_cycles) != NULL)
    config->measure_until =
        config->measure_from + icn_values_get_integer (self->values, &icn_param_cycles);
  self->drain =
      icn_values_get_boolean (self->values, &icn_param_drain) ? ICN_DRAIN_YES : ICN_DRAIN_NO;
  self->experiment = icn_experiment_find (self->values);
  self->labels = icn_values_get_choice (self->values, &icn_param_labels);

  const guint8 *failed = icn_setup_get_last_routing (self)->failed;

  return icn_hop_map_read (self->network, failed, self->values, &self->distances, error)
         && icn_embedding_read (self->network, failed, self->values, &self->embedding, error);
}

/* Under cut-through, short packets would fragment a bubble so that a long packet cannot use it. */
static gboolean
check_packets (const IcnSetup *self, GError **error)
{
  const IcnRouterModel *router = &self->config.router;
  const IcnTraffic *traffic = self->traffic;
  gboolean alike = (traffic->pattern == NULL && traffic->workload == NULL)
                   || (traffic->mix != NULL ? traffic->mix->min_flits : traffic->packet_flits)
                          == traffic->max_packet_flits;

  for (guint i = 0; i < traffic->script->len; i++)
    alike &=
        g_array_index (traffic->script, IcnScriptedPacket, i).n_flits == traffic->max_packet_flits;
  if (router->flow_control == ICN_FLOW_BUBBLE && icn_router_model_keeps_packets_whole (router)
      && !alike)
    return icn_values_refuse (
        self->values, traffic->mix != NULL ? icn_param_packet_mix.key : icn_param_packets.key,
        error,
        _ ("A bubble is free space for one packet, so with this switching all packets must have the same length."));
  return icn_sim_check_placed_packets (&self->config, error)
         || icn_values_blame (self->values, icn_param_packets.key, error);
}

/* Some keys imply the topology or the routing. */
static IcnSetup *
begin_setup (const IcnValues *scenario)
{
  IcnSetup *self = g_atomic_rc_box_new0 (IcnSetup);
  const char *topology = icn_topology_find_name (scenario);

  self->values = icn_values_copy (scenario);
  icn_values_set_old_format (self->values, 0);
  if (!g_str_equal (topology, icn_values_get_text (scenario, &icn_param_topology)))
    icn_values_set (self->values, icn_param_topology.key, topology);
  if (icn_values_lookup (scenario, icn_param_routing.key) == NULL)
    icn_values_set (self->values, icn_param_routing.key, icn_keys_find_implied_routing (scenario));
  return self;
}

static IcnSetup *
build_bare (const IcnValues *scenario, const IcnSetup *unused, GError **error)
{
  g_autoptr (IcnSetup) self = begin_setup (scenario);
  const char *name = NULL;

  if (!build_network (self, error))
    return NULL;
  for (guint i = 0; (name = icn_values_get_key (self->values, i)) != NULL; i++)
    {
      const IcnKey key = icn_keys_find (name);

      if (key.param != NULL && key.group != ICN_GROUP_NETWORK
          && !icn_values_check (self->values, key.param, error))
        return NULL;
    }
  self->topology = icn_topology_find_kind (self->values);
  self->faults = icn_faults_parse (self->network, self->values, error);
  return self->faults != NULL && icn_refusal_gather (self, error) ? g_steal_pointer (&self) : NULL;
}

static IcnSetup *
build (const IcnValues *scenario, const IcnSetup *earlier, GError **error)
{
  g_autoptr (IcnSetup) self = begin_setup (scenario);

  if (!build_network_and_routing (self, earlier, error))
    return NULL;
  self->traffic = icn_traffic_new (self->routing, self->values, self->floor_plan->clock_ghz, error);
  if (self->traffic == NULL)
    return NULL;

  self->config = (IcnSimConfig){ .network = self->network,
                                 .routing = self->routing,
                                 .traffic = self->traffic };
  if (!icn_router_model_init (&self->config.router, self->routing, self->traffic->max_packet_flits,
                              self->values, error)
      || !check_packets (self, error) || !read_run_and_view (self, error)
      || !icn_sim_check_memory (&self->config, error) || !icn_refusal_gather (self, error))
    return NULL;
  if (self->traffic->workload != NULL)
    self->program_time = icn_program_time_estimate (&self->config);
  if (self->traffic->pattern != NULL && icn_zero_load_is_hidden (&self->config))
    self->config.unloaded_cycles = icn_zero_load_find_latency (&self->config);
  self->bench =
      icn_bench_new (self->network, icn_setup_get_last_routing (self)->failed, self->values, error);
  return self->bench != NULL ? g_steal_pointer (&self) : NULL;
}

IcnSetup *
icn_setup_new (const IcnValues *scenario, const IcnSetup *earlier, GError **error)
{
  return icn_migration_build (scenario, earlier, build, error);
}

IcnSetup *
icn_setup_new_bare (const IcnValues *scenario, GError **error)
{
  return icn_migration_build (scenario, NULL, build_bare, error);
}

IcnMetrics *
icn_setup_measure (const IcnSetup *self, GCancellable *cancellable)
{
  const guint8 *failed = icn_setup_get_last_routing (self)->failed;
  IcnMetrics *metrics = failed != NULL
                            ? icn_metrics_measure_survivors (self->network, failed, cancellable)
                            : icn_metrics_measure (self->network, self->values, cancellable);

  if (metrics != NULL && icn_setup_refuses (self, ICN_RESULT_CUTS))
    icn_metrics_withhold_cuts (metrics);
  return metrics;
}

IcnChannelLoad *
icn_setup_find_channel_loads (const IcnSetup *self, GCancellable *cancellable)
{
  return icn_channel_load_new (icn_setup_get_last_routing (self), self->traffic,
                               ICN_USUAL_ROUTE_WORK, cancellable);
}

const IcnPlacement *
icn_setup_get_placement (const IcnSetup *self)
{
  IcnPlacement **placement = (IcnPlacement **) &self->placement;

  if (g_once_init_enter (placement))
    g_once_init_leave (placement, icn_placement_new (self->network, self->floor_plan));
  return *placement;
}

static void
withhold_latency (IcnFloorFigures *floor)
{
  floor->zero_load_cycles = floor->zero_load_ns = floor->flight_ns = NAN;
}

IcnPlacementFigures
icn_setup_measure_placement (const IcnSetup *self)
{
  IcnPlacementFigures figures =
      icn_placement_measure (icn_setup_get_placement (self), &self->config);

  if (!icn_setup_refuses (self, ICN_RESULT_ZERO_LOAD))
    return figures;
  withhold_latency (&figures.floor);
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    withhold_latency (&figures.shapes[shape]);
  return figures;
}

gboolean
icn_setup_has_starved_cables (const IcnSetup *self)
{
  return icn_topology_takes_cable_latencies (self->values)
         && icn_router_model_get_largest_buffer (&self->config.router)
                < self->config.router.round_trip_cycles;
}

char *
icn_setup_make_title (const IcnSetup *self)
{
  const char *title = icn_values_get_text (self->values, &icn_param_title);
  const IcnParam *first = self->topology->params[0];
  const char *text = icn_values_get_text (self->values, first);

  if (title[0] != '\0')
    return g_strdup (title);
  if (self->network->unfinished)
    return g_strdup (_ (self->topology->title));
  if (first->type == ICN_PARAM_PATH)
    return g_filename_display_basename (text);
  if (first->type == ICN_PARAM_SIZE)
    {
      g_auto (GStrv) sizes = g_strsplit (text, "x", -1);
      g_autofree char *size = g_strjoinv (" × ", sizes);

      return g_strdup_printf ("%s %s", _ (self->topology->title), size);
    }
  /* Translators: a family of networks, as in "Ring, 8 terminals". */
  return g_strdup_printf (_ ("%s, %u terminals"), _ (self->topology->title),
                          self->network->n_terminals);
}
