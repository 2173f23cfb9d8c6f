#include "figure/words/icn-placement-words.h"
#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"

#include <math.h>

static void
clear_row (gpointer data)
{
  IcnFloorRow *row = data;

  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    g_free (row->values[shape]);
}

static char *
spell (double number, int n_decimals)
{
  return isfinite (number) ? g_strdup_printf ("%.*f", n_decimals, number) : g_strdup ("–");
}

static double
find_share (const IcnFloorFigures *figures, IcnCableKind kind)
{
  return figures->all.n_cables > 0 ? 100.0 * figures->kinds[kind].n_cables / figures->all.n_cables
                                   : NAN;
}

static void
add_column (GArray *rows, IcnFloorShape shape, const IcnFloorFigures *floor)
{
  const struct
  {
    const char *name, *help;
    double number;
    int n_decimals;
  } cells[] = {
    { _ ("Rows"), _ ("Rows of cabinets"), floor->n_rows, 0 },
    { _ ("Cabinets per row"), _ ("Places in a row"), floor->row_length, 0 },
    { _ ("Cables"), _ ("Router-to-router links; terminals' cables are not counted"),
      floor->all.n_cables, 0 },
    { _ ("  total, m"), _ ("Of all router-to-router cables"), floor->all.total_m, 1 },
    { _ ("  mean, m"), _ ("Of all router-to-router cables"), floor->all.mean_m, 3 },
    { _ ("  longest, m"), _ ("Of all router-to-router cables"), floor->all.longest_m, 1 },
    { _ ("  copper, %"), _ ("The share of the cables that are within the reach of copper"),
      find_share (floor, ICN_CABLE_COPPER), 1 },
    { _ ("  optical, %"), _ ("The share of the cables that are too long for copper"),
      find_share (floor, ICN_CABLE_OPTICAL), 1 },
    { _ ("Between cabinets"), _ ("The cables that leave their cabinet"),
      floor->between_cabinets.n_cables, 0 },
    { _ ("  total, m"), _ ("Of the cables between cabinets"), floor->between_cabinets.total_m, 1 },
    { _ ("  mean, m"), _ ("Of the cables between cabinets"), floor->between_cabinets.mean_m, 3 },
    { _ ("  longest, m"), _ ("Of the cables between cabinets"), floor->between_cabinets.longest_m,
      1 },
    { _ ("Cost, $"), _ ("Switch ports and router-to-router cables"), floor->cost, 0 },
    { _ ("  switches"), _ ("Every port of every router, the terminals' ports included"),
      floor->switch_cost, 0 },
    { _ ("  cables"), _ ("Router-to-router cables"), floor->cable_cost, 0 },
    { _ ("Power, W"), _ ("Of all ports; a terminal's port counts as copper"), floor->power_w, 0 },
    { _ ("Floor area, m²"), _ ("Whole rows, each with its aisle"), floor->area_m2, 1 },
    { _ ("Zero-load, ns"),
      _ ("The mean latency of a lone packet, with every link as slow as its cable"),
      floor->zero_load_ns, 1 },
    { _ ("  in cables, ns"), _ ("The part of it that signals spend in cables"), floor->flight_ns,
      1 },
    { _ ("Zero-load, cycles"), _ ("The whole zero-load latency, in cycles of the clock"),
      floor->zero_load_cycles, 1 },
  };

  g_array_set_size (rows, G_N_ELEMENTS (cells));
  for (guint i = 0; i < rows->len; i++)
    {
      IcnFloorRow *row = &g_array_index (rows, IcnFloorRow, i);

      row->name = cells[i].name;
      row->help = cells[i].help;
      row->values[shape] = spell (cells[i].number, cells[i].n_decimals);
    }
}

GArray *
icn_placement_words_compare (const IcnPlacementFigures *figures)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (IcnFloorRow));

  g_array_set_clear_func (rows, clear_row);
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    add_column (rows, shape, &figures->shapes[shape]);
  return rows;
}

char *
icn_placement_words_best_row (const IcnPlacementFigures *figures)
{
  return g_strdup_printf (
      figures->tried_all_rows
          ? _ ("The best row length is %u, with %.1f m of cable.")
          : _ ("The best of the row lengths that were tried is %u, with %.1f m of cable."),
      figures->best_row_length, figures->best_total_m);
}

char *
icn_placement_words_latency (const IcnPlacementFigures *figures)
{
  if (figures->n_timed_routes == 0)
    return g_strdup (_ ("No route between two terminals was found, so there is no latency."));

  g_autofree char *share = icn_metric_words_format_share (figures->lost_share);
  g_autofree char *losses =
      figures->lost_share > 0
          ? g_strdup_printf (_ ("It leaves out %s of the packets, which cannot arrive."), share)
          : NULL;
  g_autofree char *method = g_strdup_printf (
      figures->latency_exact
          ? _ ("Latency is the exact mean over all %u routes between different terminals.")
          : _ ("Latency is an estimate, from %u random routes between different terminals."),
      figures->n_timed_routes);
  return ICN_JOIN_SENTENCES (method, losses);
}

char *
icn_placement_words_bin (const IcnFloorFigures *figures, guint bin)
{
  return g_strdup_printf (_ ("%.0f–%.0f m"), bin * figures->bin_m, (bin + 1) * figures->bin_m);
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

  const guint n_flits = MAX (router->buffer_flits, router->pool_flits);

  if (!icn_setup_has_starved_cables (setup))
    return NULL;
  return g_strdup_printf (
      _ ("Buffers of %u flits do not cover the credit round trip of %u cycles on the longest cable, so one VC can use at most %.0f%% of that link. Set buffer=%u, or leave it to its default."),
      n_flits, router->round_trip_cycles, ceil (100.0 * n_flits / router->round_trip_cycles),
      router->round_trip_cycles);
}

const char *
icn_placement_words_caveat (void)
{
  return _ (
      "The model is a reconstruction from an abstract, and its default sizes and prices are illustrative.");
}
