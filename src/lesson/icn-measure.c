#include "lesson/icn-measure.h"

#include "engine/experiments/icn-load.h"
#include "engine/experiments/icn-offloading.h"
#include "engine/experiments/icn-speedup.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/sim/icn-journey.h"
#include "engine/sim/icn-ranks.h"
#include "figure/words/icn-headline-words.h"
#include "figure/words/icn-metric-words.h"
#include "lesson/icn-meter.h"

/* Which figure of a result a measure is. */
enum
{
  TERMINALS,
  ROUTERS,
  PATHS,
  HOPS,
  VERDICT,
  CHANNELS,
  DEPENDENCIES,
  UNREACHABLE,
  STATUS,
  CYCLES,
  DEADLOCK_CYCLE,
  LATENCY,
  MEAN_LATENCY,
  ACCEPTED,
  DELIVERED,
  LOST,
  ABSORPTIONS,
  MESSAGES,
  ROUNDS,
  BLOCKED,
  PASSES,
  CONFLICTS,
  OUTPUT,
  CABINETS,
  TOTAL_CABLE,
  LONGEST_CABLE,
  CABLES_BETWEEN,
  OPTICAL_CABLES,
  COST,
  ZERO_LOAD,
  SATURATION,
  BEST_RANKS,
  BREAK_EVEN,
};

static double
find_size (IcnMeter *meter, int figure)
{
  return figure == TERMINALS ? meter->setup->network->n_terminals
                             : meter->setup->network->n_routers;
}

/* A bound is no answer to mark by. */
static double
find_metric (IcnMeter *meter, int id)
{
  const IcnMetrics *metrics = icn_meter_get_metrics (meter);

  return metrics != NULL
                 && (metrics->metrics[id].method == ICN_METHOD_FORMULA
                     || metrics->metrics[id].method == ICN_METHOD_SEARCH)
             ? metrics->metrics[id].value
             : NAN;
}

static double
find_bound (IcnMeter *meter, int unused)
{
  const IcnChannelLoad *loads = icn_meter_get_loads (meter);

  return loads != NULL ? loads->bound : NAN;
}

/* The hops are the fewest of the listed paths. */
static double
find_of_paths (IcnMeter *meter, int figure)
{
  const IcnPaths *paths = icn_meter_get_paths (meter);
  double hops = NAN;

  if (paths != NULL && figure == PATHS)
    return paths->count;
  for (guint i = 0; paths != NULL && i < paths->paths->len; i++)
    {
      g_autoptr (GArray) routers = icn_paths_list_routers (paths, meter->setup->network, i);

      hops = fmin (hops, routers->len - 1);
    }
  return hops;
}

static double
find_of_verdict (IcnMeter *meter, int figure)
{
  const IcnVerdict *verdict = icn_meter_get_verdict (meter);
  const IcnDependencies *graph = verdict == NULL         ? NULL
                                 : figure == UNREACHABLE ? icn_verdict_get_reach (verdict)
                                                         : verdict->dependencies;

  if (verdict != NULL && figure == VERDICT)
    return verdict->kind;
  if (graph == NULL)
    return NAN;
  return (double) (figure == CHANNELS       ? graph->n_channels
                   : figure == DEPENDENCIES ? graph->n_dependencies
                                            : graph->n_unreachable_pairs);
}

/* Returns the packet that the step marks, or else packet A. */
static guint64
get_serial (const IcnMeter *meter)
{
  return meter->view_state.selection.kind == ICN_TARGET_FLIT ? meter->view_state.selection.id : 0;
}

static IcnJourney *
find_journey (const IcnMeter *meter, const IcnSim *sim)
{
  const guint32 slot = icn_sim_find_packet (sim, get_serial (meter));

  return slot != ICN_NONE ? icn_journey_new (sim, slot) : NULL;
}

static double
find_latency (IcnMeter *meter, int unused)
{
  const IcnRun *run =
      get_serial (meter) < meter->setup->traffic->script->len ? icn_meter_get_run (meter) : NULL;
  g_autoptr (IcnJourney) journey = run != NULL ? find_journey (meter, run->sim) : NULL;

  return journey != NULL && journey->packet.status == ICN_PACKET_DELIVERED
             ? (double) journey->age_cycles
             : NAN;
}

static double
count_cycles (guint32 cycle)
{
  return cycle != ICN_NONE ? (double) cycle : NAN;
}

/* A run that deadlocks has no mean latency: its worst packets would be left out. */
static double
find_of_run (IcnMeter *meter, int figure)
{
  const IcnRun *run = icn_meter_get_run (meter);

  if (run == NULL)
    return NAN;

  const gboolean locked = run->status == ICN_RUN_DEADLOCKED;
  switch (figure)
    {
    case STATUS:
      return run->status;
    case CYCLES:
      return locked ? NAN : (double) icn_sim_get_cycle (run->sim);
    case DEADLOCK_CYCLE:
      return count_cycles (locked ? run->deadlock_cycle : ICN_NONE);
    case MEAN_LATENCY:
      return locked ? NAN : icn_run_get_measured_means (run->sim).latency_cycles;
    case ACCEPTED:
      return locked ? NAN : icn_run_get_measured_means (run->sim).accepted;
    case DELIVERED:
      return (double) (locked ? icn_sim_get_total (run->sim) : icn_sim_get_measured (run->sim))
          ->delivered;
    case LOST:
      return (double) icn_tally_count_lost (icn_sim_get_total (run->sim));
    default:
      return (double) icn_sim_get_store_tally (run->sim)->n_absorbed;
    }
}

static double
find_of_program (IcnMeter *meter, int figure)
{
  const IcnWorkload *workload = meter->setup->traffic->workload;

  if (workload == NULL)
    return NAN;
  return figure == MESSAGES ? workload->messages->len : workload->n_rounds;
}

static double
find_completion (IcnMeter *meter, int unused)
{
  const IcnRun *run = meter->setup->traffic->workload != NULL ? icn_meter_get_run (meter) : NULL;

  return count_cycles (run != NULL ? icn_sim_get_ranks_tally (run->sim)->completion_cycle
                                   : ICN_NONE);
}

static double
find_of_bench (IcnMeter *meter, int figure)
{
  const IcnBench *bench = meter->setup->bench;

  for (guint32 c = 0; figure == OUTPUT && c < bench->connections->len; c++)
    if (icn_bench_get_connection (bench, c)->source == meter->view_state.source)
      return icn_bench_get_connection (bench, c)->destination;
  if (figure == OUTPUT || !bench->routed || bench->connections->len == 0)
    return NAN;
  return figure == BLOCKED  ? (guint) icn_bench_is_blocked (bench)
         : figure == PASSES ? bench->n_passes
                            : bench->conflicts->len;
}

static double
find_of_floor (IcnMeter *meter, int figure)
{
  const IcnPlacementFigures figures = icn_setup_measure_placement (meter->setup);

  switch (figure)
    {
    case CABINETS:
      return figures.n_cabinets;
    case TOTAL_CABLE:
      return figures.floor.all.total_m;
    case LONGEST_CABLE:
      return figures.floor.all.longest_m;
    default:
      return figures.floor.between_cabinets.n_cables;
    }
}

static double
find_of_bill (IcnMeter *meter, int figure)
{
  const IcnPlacementFigures figures = icn_setup_measure_placement (meter->setup);

  return figure == COST ? figures.floor.cost : figures.floor.kinds[ICN_CABLE_OPTICAL].n_cables;
}

static double
find_of_curve (IcnMeter *meter, int figure)
{
  const IcnExperimentKind *needed = &icn_experiment_load;
  double (*find) (const IcnCurve *curve) =
      figure == SATURATION ? icn_load_find_saturation : icn_load_get_zero_load_latency;

  if (figure == BEST_RANKS)
    {
      needed = &icn_experiment_speedup;
      find = icn_speedup_find_best_ranks;
    }
  else if (figure == BREAK_EVEN)
    {
      needed = &icn_experiment_offload;
      find = icn_offloading_find_break_even;
    }

  const IcnCurve *curve = icn_experiment_is_like (meter->setup->experiment, needed)
                              ? icn_meter_get_curve (meter)
                              : NULL;
  return curve != NULL ? find (curve) : NAN;
}

static void
add_place (GArray *places, guint32 place)
{
  for (guint i = 0; i < places->len; i++)
    if (g_array_index (places, guint32, i) == place)
      return;
  g_array_append_val (places, place);
}

/* From the router that the step marks, or else from the source's. */
static void
list_next_routers (IcnMeter *meter, GArray *places)
{
  const IcnPaths *paths = icn_meter_get_paths (meter);
  const IcnChannel *channels = meter->setup->network->channels;

  if (paths == NULL || paths->paths->len == 0)
    return;

  const guint64 here =
      meter->view_state.selection.kind == ICN_TARGET_NODE
          ? meter->view_state.selection.id
          : channels[g_array_index ((const GArray *) paths->paths->pdata[0], guint32, 0)].to;
  for (guint i = 0; i < paths->channels->len; i++)
    {
      const IcnChannel *channel = &channels[g_array_index (paths->channels, guint32, i)];

      if (channel->link != ICN_NONE && channel->from == here)
        add_place (places, channel->to);
    }
}

static void
list_farthest_routers (IcnMeter *meter, GArray *places)
{
  const IcnSetup *setup = meter->setup;

  if (!setup->network->direct || meter->view_state.selection.kind != ICN_TARGET_NODE)
    return;

  g_autoptr (IcnHopMap) map = icn_hop_map_new (setup->network);
  icn_hop_map_search (map, setup->network, setup->bench->failed,
                      (guint32) meter->view_state.selection.id, ICN_NONE);
  for (guint i = 0; i < map->n_reached; i++)
    if (map->hops[map->reached[i]] == icn_hop_map_get_farthest (map))
      g_array_append_val (places, map->reached[i]);
}

static void
list_head_router (IcnMeter *meter, GArray *places)
{
  const IcnMoment *moment = icn_meter_get_moment (meter);
  g_autoptr (IcnJourney) journey = moment != NULL ? find_journey (meter, moment->sim) : NULL;
  g_autoptr (GArray) routers =
      journey != NULL ? icn_journey_list_routers (journey, &meter->setup->config) : NULL;

  if (routers != NULL && routers->len > 0)
    add_place (places, g_array_index (routers, guint32, routers->len - 1));
}

static void
list_conflict_switches (IcnMeter *meter, GArray *places)
{
  const IcnBench *bench = meter->setup->bench;

  for (guint i = 0; bench->routed && i < bench->conflicts->len; i++)
    add_place (
        places,
        bench->network->channels[g_array_index (bench->conflicts, IcnConflict, i).channel].from);
}

static void
list_bottleneck (IcnMeter *meter, GArray *places)
{
  const IcnChannelLoad *loads = icn_meter_get_loads (meter);

  for (guint i = 0; loads != NULL && i < loads->bottleneck->len; i++)
    if (meter->setup->network->channels[g_array_index (loads->bottleneck, guint32, i)].link
        != ICN_NONE)
      g_array_append_val (places, g_array_index (loads->bottleneck, guint32, i));
}

static void
list_awaited_link (IcnMeter *meter, GArray *places)
{
  IcnMoment *moment = icn_meter_get_moment (meter);
  const IcnEvent *event =
      moment != NULL ? icn_moment_find_event (moment, get_serial (meter), 0) : NULL;

  if (event == NULL || !icn_event_is_stall (event) || event->target == ICN_NONE)
    return;

  const guint32 channel = icn_lane_get_channel (meter->setup->routing->n_vcs, event->target);
  if (meter->setup->network->channels[channel].link != ICN_NONE)
    add_place (places, channel);
}

static const IcnChoice verdicts[] = {
  [ICN_VERDICT_FREE] = { "free", N_ ("Deadlock-free") },
  [ICN_VERDICT_RECOVERS] = { "recovers", N_ ("Recovers from deadlock") },
  [ICN_VERDICT_UNPROVEN] = { "unproven", N_ ("Unproven") },
  [ICN_VERDICT_DEADLOCKS] = { "deadlocks", N_ ("Can deadlock") },
  { NULL, NULL },
};

static const IcnChoice statuses[] = {
  [ICN_RUN_FINISHED] = { "finished", N_ ("The network keeps up") },
  [ICN_RUN_SATURATED] = { "saturated", N_ ("The network saturates") },
  [ICN_RUN_DEADLOCKED] = { "deadlocked", N_ ("The network deadlocks") },
  { NULL, NULL },
};

static const IcnChoice blockings[] = {
  { "false", N_ ("It passes at once") },
  { "true", N_ ("It blocks") },
  { NULL, NULL },
};

#define WHOLE(id, title, find, detail)                                                             \
  {                                                                                                \
    id, title, ICN_MEASURE_WHOLE, detail, find, NULL, NULL                                         \
  }
#define REAL(id, title, find, detail)                                                              \
  {                                                                                                \
    id, title, ICN_MEASURE_REAL, detail, find, NULL, NULL                                          \
  }
#define WORD(id, title, find, detail, words)                                                       \
  {                                                                                                \
    id, title, ICN_MEASURE_WORD, detail, find, NULL, words                                         \
  }
#define CLICK(id, title, kind, list)                                                               \
  {                                                                                                \
    id, title, kind, 0, NULL, list, NULL                                                           \
  }

static const IcnMeasure measures[] = {
  WHOLE ("terminals", N_ ("Terminals"), find_size, TERMINALS),
  WHOLE ("routers", N_ ("Routers"), find_size, ROUTERS),
  WHOLE ("links", N_ ("Links"), find_metric, ICN_METRIC_LINKS),
  WHOLE ("max-degree", N_ ("Degree"), find_metric, ICN_METRIC_DEGREE),
  WHOLE ("diameter", N_ ("Diameter"), find_metric, ICN_METRIC_DIAMETER),
  REAL ("mean-distance", N_ ("Mean distance"), find_metric, ICN_METRIC_MEAN_DISTANCE),
  WHOLE ("bisection", N_ ("Bisection"), find_metric, ICN_METRIC_BISECTION),
  REAL ("ideal-throughput", N_ ("Ideal throughput"), find_bound, 0),
  WHOLE ("path-count", N_ ("Paths of the pair"), find_of_paths, PATHS),
  WHOLE ("hops", N_ ("Hops of the pair"), find_of_paths, HOPS),
  WORD ("verdict", N_ ("Verdict"), find_of_verdict, VERDICT, verdicts),
  WHOLE ("channels", N_ ("Channels in use"), find_of_verdict, CHANNELS),
  WHOLE ("dependencies", N_ ("Dependencies"), find_of_verdict, DEPENDENCIES),
  WHOLE ("unreachable-pairs", N_ ("Pairs with no route"), find_of_verdict, UNREACHABLE),
  WORD ("status", N_ ("Outcome of the run"), find_of_run, STATUS, statuses),
  WHOLE ("run-cycles", N_ ("Cycles of the run"), find_of_run, CYCLES),
  WHOLE ("deadlock-cycle", N_ ("Cycle of the deadlock"), find_of_run, DEADLOCK_CYCLE),
  WHOLE ("latency", N_ ("Latency of the packet"), find_latency, LATENCY),
  REAL ("mean-latency", N_ ("Mean latency"), find_of_run, MEAN_LATENCY),
  REAL ("accepted", N_ ("Accepted load"), find_of_run, ACCEPTED),
  WHOLE ("packets-delivered", N_ ("Packets delivered"), find_of_run, DELIVERED),
  WHOLE ("packets-lost", N_ ("Packets lost or with no route"), find_of_run, LOST),
  WHOLE ("absorptions", N_ ("Packets absorbed"), find_of_run, ABSORPTIONS),
  REAL ("zero-load-latency", N_ ("Zero-load latency"), find_of_curve, ZERO_LOAD),
  REAL ("saturation", N_ ("Saturation load"), find_of_curve, SATURATION),
  WORD ("blocked", N_ ("Whether the permutation blocks"), find_of_bench, BLOCKED, blockings),
  WHOLE ("passes", N_ ("Passes"), find_of_bench, PASSES),
  WHOLE ("conflicts", N_ ("Conflicts"), find_of_bench, CONFLICTS),
  WHOLE ("output", N_ ("Output of the chosen input"), find_of_bench, OUTPUT),
  WHOLE ("cabinets", N_ ("Cabinets"), find_of_floor, CABINETS),
  REAL ("total-cable-m", N_ ("Metres of cable"), find_of_floor, TOTAL_CABLE),
  REAL ("longest-cable-m", N_ ("Metres of the longest cable"), find_of_floor, LONGEST_CABLE),
  WHOLE ("cables-between-cabinets", N_ ("Cables between cabinets"), find_of_floor, CABLES_BETWEEN),
  WHOLE ("optical-cables", N_ ("Optical cables"), find_of_bill, OPTICAL_CABLES),
  REAL ("cost", N_ ("Cost"), find_of_bill, COST),
  WHOLE ("completion-cycles", N_ ("Cycles of the program"), find_completion, 0),
  WHOLE ("messages", N_ ("Messages"), find_of_program, MESSAGES),
  WHOLE ("rounds", N_ ("Rounds"), find_of_program, ROUNDS),
  WHOLE ("best-ranks", N_ ("Ranks at the peak of speedup"), find_of_curve, BEST_RANKS),
  WHOLE ("break-even-digits", N_ ("Digits from which offloading pays"), find_of_curve, BREAK_EVEN),
  CLICK ("next-router", N_ ("Click the pair’s next router"), ICN_MEASURE_ROUTERS,
         list_next_routers),
  CLICK ("farthest-router", N_ ("Click the farthest router"), ICN_MEASURE_ROUTERS,
         list_farthest_routers),
  CLICK ("head-router", N_ ("Click the router of the packet’s head"), ICN_MEASURE_ROUTERS,
         list_head_router),
  CLICK ("conflict-switch", N_ ("Click a switch with a conflict"), ICN_MEASURE_ROUTERS,
         list_conflict_switches),
  CLICK ("bottleneck-link", N_ ("Click a bottleneck link"), ICN_MEASURE_LINKS, list_bottleneck),
  CLICK ("awaited-link", N_ ("Click the link that the packet waits for"), ICN_MEASURE_LINKS,
         list_awaited_link),
};

const IcnMeasure *
icn_measure_get (guint index)
{
  return index < G_N_ELEMENTS (measures) ? &measures[index] : NULL;
}

/* What the measures of each finder are read from. */
typedef struct
{
  double (*find) (IcnMeter *meter, int detail);
  void (*list) (IcnMeter *meter, GArray *places);
  IcnResultKinds result;
  IcnAspects aspects;
} Source;

static const Source *
find_source (const IcnMeasure *self)
{
  static const Source sources[] = {
    { find_size, NULL, ICN_RESULT_STRUCTURE, ICN_ASPECT_WIRING },
    { find_of_paths, list_next_routers, ICN_RESULT_PATHS, ICN_ASPECTS_OF_PATHS },
    { find_of_verdict, NULL, ICN_RESULT_VERDICT, ICN_ASPECTS_OF_VERDICT },
    { find_bound, list_bottleneck, ICN_RESULT_BOUND, ICN_ASPECTS_OF_PATHS | ICN_ASPECT_PATTERN },
    { find_of_run, list_head_router, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN },
    { find_latency, list_awaited_link, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN },
    { find_completion, NULL, ICN_RESULT_RUN, ICN_ASPECTS_OF_RUN },
    { find_of_program, NULL, ICN_RESULT_RUN, ICN_ASPECT_WIRING | ICN_ASPECT_PACKETS },
    { find_of_curve, NULL, ICN_RESULT_LOADED_RUN, ICN_ASPECTS_OF_SWEEP },
    { find_of_bench, list_conflict_switches, ICN_RESULT_STRUCTURE,
      ICN_ASPECTS_OF_NETWORK | ICN_ASPECT_PERMUTATION },
    { find_of_floor, NULL, ICN_RESULT_STRUCTURE, ICN_ASPECT_WIRING | ICN_ASPECT_PLACEMENT },
    { find_of_bill, NULL, ICN_RESULT_STRUCTURE,
      ICN_ASPECT_WIRING | ICN_ASPECT_PLACEMENT | ICN_ASPECT_PRICES },
  };
  static const Source structure = { NULL, NULL, ICN_RESULT_STRUCTURE, ICN_ASPECTS_OF_NETWORK };
  static const Source cuts = { NULL, NULL, ICN_RESULT_CUTS, ICN_ASPECT_WIRING };

  if (self->find == find_metric && icn_metric_is_cut (self->detail))
    return &cuts;
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    if (self->find != NULL ? sources[i].find == self->find : sources[i].list == self->list)
      return &sources[i];
  return &structure;
}

IcnAspects
icn_measure_get_aspects (const IcnMeasure *self)
{
  return find_source (self)->aspects;
}

/* Returns 0 for a measure that losses do not distort. */
static double
find_lost_share (const IcnMeasure *self, IcnMeter *meter)
{
  if (self->find == find_bound)
    return icn_meter_get_loads (meter) != NULL ? icn_meter_get_loads (meter)->lost_share : 0;
  if (self->find == find_of_curve)
    return meter->setup->experiment == &icn_experiment_load && icn_meter_get_curve (meter) != NULL
               ? icn_load_find_lost_share (icn_meter_get_curve (meter))
               : 0;
  return self->find == find_of_run && self->detail != LOST ? icn_meter_find_lost_share (meter) : 0;
}

gboolean
icn_measure_gains_by_losses (const IcnMeasure *self, IcnMeter *meter)
{
  const gboolean is_time =
      (self->find == find_of_run && (self->detail == MEAN_LATENCY || self->detail == CYCLES))
      || (self->find == find_of_curve && self->detail == ZERO_LOAD);

  return is_time && find_lost_share (self, meter) > 0;
}

char *
icn_measure_make_caveat (const IcnMeasure *self, IcnMeter *meter)
{
  const IcnVerdict *verdict = self->find == find_of_verdict && self->detail == VERDICT
                                  ? icn_meter_get_verdict (meter)
                                  : NULL;
  const double lost_share = find_lost_share (self, meter);

  if (verdict != NULL && icn_headline_words_is_qualified (verdict, meter->setup))
    {
      g_autofree char *title = icn_headline_words_title (verdict, meter->setup);

      return g_strdup_printf (_ ("The whole verdict is “%s”."), title);
    }
  if (lost_share == 0)
    return NULL;

  g_autofree char *share = icn_metric_words_format_share (lost_share);
  return g_strdup_printf (_ ("%s of the packets are lost or have no route, and are not counted."),
                          share);
}

double
icn_measure_find_for_goal (const IcnMeasure *self, IcnMeter *meter)
{
  const double value = self->find (meter, self->detail);
  const IcnRun *run =
      self->detail == MEAN_LATENCY && self->find == find_of_run ? icn_meter_get_run (meter) : NULL;

  if (run == NULL || run->status != ICN_RUN_SATURATED)
    return value;
  return fmax (value, icn_run_find_least_latency (run->sim, icn_sim_get_measured (run->sim)));
}

gboolean
icn_measure_check (const IcnMeasure *self, const IcnSetup *setup, GError **error)
{
  return icn_setup_check_results (setup, find_source (self)->result, error);
}

char *
icn_measure_spell (const IcnMeasure *self, double value)
{
  if (isnan (value))
    return g_strdup (_ ("not defined"));
  if (self->kind == ICN_MEASURE_WORD)
    return g_strdup (_ (self->words[(guint) value].title));
  return g_strdup_printf (self->kind == ICN_MEASURE_WHOLE || value >= 1000 ? "%.0f" : "%.4g",
                          value);
}
