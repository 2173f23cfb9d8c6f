#include "session/panels/icn-placement-rows.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "session/panels/icn-panels.h"
#include "session/rows/icn-measure-rows.h"

/* One figure of a floor. If it is a measure, its words come from the table of measures. */
typedef struct
{
  const char *field; /* in JSON, or NULL */
  double number;
  const char *measure;
  const char *title, *meaning;
  int decimals;
} Figure;

static double
find_share (const IcnFloorFigures *floor, IcnCableKind kind)
{
  return floor->all.n_cables > 0 ? 100.0 * floor->kinds[kind].n_cables / floor->all.n_cables : NAN;
}

static GArray *
list_figures (const IcnFloorFigures *floor)
{
  const IcnCableTally *between = &floor->between_cabinets;
  const Figure figures[] = {
    { "rows", floor->n_rows, NULL, _ ("Rows"), _ ("Rows of cabinets"), 0 },
    { "cabinets_per_row", floor->row_length, NULL, _ ("Cabinets per row"),
      _ ("The number of cabinets that fit in one row"), 0 },
    { "cables", floor->all.n_cables, NULL, _ ("Cables"),
      _ ("Cables between routers. Cables to terminals are not counted."), 0 },
    { NULL, find_share (floor, ICN_CABLE_COPPER), NULL, _ ("  copper, %"),
      _ ("The share of the cables that are short enough for copper"), 1 },
    { NULL, find_share (floor, ICN_CABLE_OPTICAL), NULL, _ ("  optical, %"),
      _ ("The share of the cables that are too long for copper"), 1 },
    { "total_cable_m", floor->all.total_m, .measure = "total-cable-m" },
    { "mean_cable_m", floor->all.mean_m, .measure = "mean-cable-m" },
    { "longest_cable_m", floor->all.longest_m, .measure = "longest-cable-m" },
    { NULL, between->n_cables, .measure = "cables-between-cabinets" },
    { NULL, between->total_m, NULL, _ ("  total, m"), _ ("Counts only the cables between cabinets"),
      1 },
    { NULL, between->mean_m, NULL, _ ("  mean, m"), _ ("Counts only the cables between cabinets"),
      3 },
    { NULL, between->longest_m, NULL, _ ("  longest, m"),
      _ ("Counts only the cables between cabinets"), 1 },
    { "cost", floor->cost, .measure = "cost" },
    { "switch_cost", floor->switch_cost, NULL, _ ("  switches"),
      _ ("The cost of all router ports, including those for terminals"), 0 },
    { "cable_cost", floor->cable_cost, NULL, _ ("  cables"),
      _ ("The cost of the cables between routers"), 0 },
    { "power_w", floor->power_w, .measure = "power-w" },
    { "floor_area_m2", floor->area_m2, .measure = "area-m2" },
    { "zero_load_ns", floor->zero_load_ns, .measure = "zero-load-ns" },
    { "zero_load_cycles", floor->zero_load_cycles, NULL, _ ("  in cycles"),
      _ ("The whole zero-load latency, in clock cycles"), 1 },
    { "in_cables_ns", floor->flight_ns, .measure = "flight-ns" },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Figure)), figures,
                              G_N_ELEMENTS (figures));
}

static char *
format_number (double number, int decimals)
{
  return isfinite (number) ? g_strdup_printf ("%.*f", decimals, number) : g_strdup ("–");
}

static void
add_table (IcnRows *rows, const IcnPlacementFigures *figures, IcnFloorShape chosen)
{
  g_autoptr (GArray) line = list_figures (&figures->shapes[ICN_FLOOR_LINE]);
  g_autoptr (GArray) grid = list_figures (&figures->shapes[ICN_FLOOR_GRID]);
  const char *header[] = { "", _ ("Line"), _ ("Grid"), NULL };

  /* Printed text has no bold type, so a word marks the chosen shape. */
  if (icn_rows_are_printed (rows))
    header[1 + chosen] = chosen == ICN_FLOOR_LINE ? _ ("Line (chosen)") : _ ("Grid (chosen)");
  ICN_ROWS_ADD (rows, .kind = ICN_ROW_CELLS, .cells = header, .strong_cell = 1 + chosen);
  for (guint i = 0; i < line->len; i++)
    {
      const Figure *figure = &g_array_index (line, Figure, i);
      const IcnMeasure *measure =
          figure->measure != NULL ? icn_measure_find (figure->measure) : NULL;
      const int decimals = measure != NULL ? measure->decimals : figure->decimals;
      g_autofree char *title =
          measure != NULL ? icn_measure_make_heading (measure) : g_strdup (figure->title);
      g_autofree char *in_line = format_number (figure->number, decimals);
      g_autofree char *in_grid = format_number (g_array_index (grid, Figure, i).number, decimals);

      ICN_ROWS_ADD (rows, .kind = ICN_ROW_CELLS,
                    .cells = (const char *[]){ title, in_line, in_grid, NULL },
                    .strong_cell = 1 + chosen,
                    .tooltip = measure != NULL ? _ (measure->meaning) : figure->meaning);
    }
}

static void
add_prefixed_field (IcnRows *rows, const char *prefix, const char *name, GVariant *data)
{
  g_autofree char *id = g_strconcat (prefix, name, NULL);

  icn_rows_add_field (rows, id, data);
}

static GVariant *
wrap_tally (const IcnCableTally *tally)
{
  return icn_data_object ("cables", icn_data_number (tally->n_cables), "total_m",
                          icn_data_number (tally->total_m), "mean_m",
                          icn_data_number (tally->mean_m), "longest_m",
                          icn_data_number (tally->longest_m), NULL);
}

static void
add_floor_fields (IcnRows *rows, const char *prefix, const IcnFloorFigures *floor)
{
  g_autoptr (GArray) figures = list_figures (floor);

  for (guint i = 0; i < figures->len; i++)
    {
      const Figure *figure = &g_array_index (figures, Figure, i);

      if (figure->field != NULL)
        add_prefixed_field (rows, prefix, figure->field, icn_data_number (figure->number));
    }
  add_prefixed_field (rows, prefix, "between_cabinets", wrap_tally (&floor->between_cabinets));
  add_prefixed_field (rows, prefix, "copper", wrap_tally (&floor->kinds[ICN_CABLE_COPPER]));
  add_prefixed_field (rows, prefix, "optical", wrap_tally (&floor->kinds[ICN_CABLE_OPTICAL]));
}

static void
add_best_row (IcnRows *rows, const IcnPlacementFigures *figures)
{
  icn_rows_set_number (rows, "best_row.cabinets_per_row", figures->best_row_length);
  icn_rows_set_number (rows, "best_row.total_cable_m", figures->best_total_m);
  icn_rows_add_field (rows, "best_row.exact", icn_data_boolean (figures->tried_all_rows));
  icn_rows_take_note (
      rows,
      g_strdup_printf (
          figures->tried_all_rows
              ? _ ("The best row length is %u, with %.1f m of cable.")
              : _ ("The best of the row lengths that were tried is %u, with %.1f m of cable."),
          figures->best_row_length, figures->best_total_m));
}

/* Says which routes the mean latency is taken over. */
static char *
describe_latency (const IcnPlacementFigures *figures)
{
  if (figures->n_timed_routes == 0)
    return g_strdup (_ ("No route between two terminals was found, so there is no latency."));

  g_autofree char *share = icn_number_words_share (figures->lost_share);
  g_autofree char *losses =
      figures->lost_share > 0 ? g_strdup_printf (
          _ ("It leaves out %s of the packets, because they cannot arrive."), share)
                              : NULL;
  g_autofree char *method = g_strdup_printf (
      figures->latency_exact
          ? _ ("Latency is the exact mean over all %u routes between different terminals.")
          : _ ("Latency is an estimate, from %u random routes between different terminals."),
      figures->n_timed_routes);
  return ICN_JOIN_SENTENCES (method, losses);
}

static void
add_histogram (IcnRows *rows, const IcnFloorFigures *floor)
{
  guint most = 1;

  icn_rows_add_heading (rows, _ ("Cables by length"));
  icn_rows_add_field (rows, "histogram", icn_data_empty_array ());
  for (guint bin = 0; bin < floor->n_bins; bin++)
    most = MAX (most, floor->bins[bin]);
  for (guint bin = 0; bin < floor->n_bins; bin++)
    {
      const double over_m = bin * floor->bin_m;
      const double up_to_m = (bin + 1) * floor->bin_m;
      g_autofree char *range = g_strdup_printf (_ ("%.0f–%.0f m"), over_m, up_to_m);
      g_autofree char *count = g_strdup_printf ("%u", floor->bins[bin]);
      GVariant *data =
          icn_data_object ("over_m", icn_data_number (over_m), "up_to_m", icn_data_number (up_to_m),
                           "cables", icn_data_number (floor->bins[bin]), NULL);

      ICN_ROWS_ADD (rows, .kind = ICN_ROW_BAR, .id = "histogram[]", .data = data, .title = range,
                    .value = count, .share = (double) floor->bins[bin] / most);
    }
  if (floor->n_bins == 0)
    icn_rows_add_note (rows, _ ("There are no cables between routers."));
}

void
icn_rows_add_placement (IcnRows *rows, IcnResults *results)
{
  const IcnSetup *setup = icn_results_get_setup (results);

  if (icn_rows_add_refusal (rows, setup, ICN_RESULT_STRUCTURE))
    return;

  const IcnPlacementFigures *figures = icn_results_get (results, &icn_result_placement, NULL);
  const IcnMeasureQuery query = { .results = results, .focus = ICN_NO_FOCUS };
  const IcnFloorShape shape = setup->floor_plan->shape;

  icn_rows_set_string (rows, "placement", icn_param_get_choice (&icn_param_placement, shape).id);
  add_table (rows, figures, shape);
  icn_rows_add_measure (rows, "", icn_measure_find ("cabinets"), &query);
  icn_rows_add_count (rows, "routers_per_cabinet", _ ("Routers per cabinet"), NULL,
                      figures->routers_per_cabinet);
  icn_rows_add_measure (rows, "", icn_measure_find ("ports"), &query);
  add_floor_fields (rows, "", &figures->floor);
  icn_rows_add_field (rows, "zero_load_exact", icn_data_boolean (figures->latency_exact));
  icn_rows_set_number (rows, "lost_share", figures->lost_share);
  icn_rows_add_field (rows, "buffers_too_small",
                      icn_data_boolean (icn_setup_has_starved_cables (setup)));
  add_floor_fields (rows, "line.", &figures->shapes[ICN_FLOOR_LINE]);
  add_floor_fields (rows, "grid.", &figures->shapes[ICN_FLOOR_GRID]);
  add_best_row (rows, figures);
  if (!icn_rows_add_refusal (rows, setup, ICN_RESULT_ZERO_LOAD))
    icn_rows_take_note (rows, describe_latency (figures));
  add_histogram (rows, &figures->floor);
}

char *
icn_placement_words_optimized (double before_m, double after_m)
{
  return after_m < before_m
             ? g_strdup_printf (_ ("Optimised from %.1f m to %.1f m of cable."), before_m, after_m)
             : g_strdup_printf (_ ("No placement with less than %.1f m of cable was found."),
                                before_m);
}

char *
icn_placement_words_buffers (const IcnSetup *setup)
{
  const IcnRouterModel *router = &setup->config.router;

  const guint n_flits = icn_router_model_get_largest_buffer (router);

  if (!icn_setup_has_starved_cables (setup))
    return NULL;
  return g_strdup_printf (
      _ ("Buffers of %u flits are too small for the credit round trip of %u cycles on the longest cable, so one VC can use at most %.0f%% of that link. Set buffer=%u, or leave buffer at its default."),
      n_flits, router->round_trip_cycles, ceil (100.0 * n_flits / router->round_trip_cycles),
      router->round_trip_cycles);
}

const char *
icn_placement_words_caveat (void)
{
  return _ (
      "The model is a reconstruction from an abstract, and its default sizes and prices are illustrative.");
}
