/* The paths that the routing allows between two terminals. */
#include "session/panels/icn-panels.h"

#include <math.h>

#include "engine/analysis/icn-bnr.h"
#include "engine/sim/icn-lone-packet.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

static GVariant *
wrap_labels (const IcnSetup *setup, const GArray *routers)
{
  g_auto (GStrv) labels = g_new0 (char *, routers->len + 1);

  for (guint i = 0; i < routers->len; i++)
    labels[i] = icn_labels_format (setup->network, setup->labels, ICN_NODE_ROUTER,
                                   g_array_index (routers, guint32, i));
  return g_variant_new_strv ((const char *const *) labels, -1);
}

static void
add_path (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights, guint index)
{
  const GArray *channels = highlights->paths->paths->pdata[index];
  const double latency = icn_setup_refuses (setup, ICN_RESULT_ZERO_LOAD)
                             ? NAN
                             : (double) icn_lone_packet_predict_latency (
                                 &setup->config, &g_array_index (channels, guint32, 0),
                                 channels->len, setup->traffic->packet_flits);
  g_autoptr (GArray) routers = icn_paths_list_routers (highlights->paths, setup->network, index);
  const guint n_hops = routers->len - 1;
  g_autofree char *title = icn_words_path (setup, routers);
  g_autofree char *length =
      isnan (latency)
          ? g_strdup_printf (ngettext ("%u hop", "%u hops", n_hops), n_hops)
          : g_strdup_printf (ngettext ("%u hop; %.0f cycles in an empty network",
                                       "%u hops; %.0f cycles in an empty network", n_hops),
                             n_hops, latency);

  ICN_ROWS_ADD (rows, .title = title, .detail = length,
                .mark = index == highlights->chosen_path ? ICN_MARK_TICK : ICN_MARK_NONE,
                .action = "win.choose-path", .parameter = g_variant_new_uint32 (index));
  if (!icn_rows_are_printed (rows))
    return;
  icn_rows_add_field (rows, "paths[]", icn_data_numbers (routers));
  icn_rows_add_field (rows, "labels[]", wrap_labels (setup, routers));
  icn_rows_set_number (rows, "latencies[]", latency);
}

/* Describes a route with a dead end or a loop. @route is NULL if there is none. */
static void
add_stray (IcnRows *rows, const IcnSetup *setup, const char *id, const IcnRoute *route,
           const char *ending)
{
  icn_rows_add_field (rows, id, NULL);
  if (route == NULL)
    return;

  g_autoptr (GArray) routers = icn_route_list_routers (route, setup->routing);
  g_autofree char *start = icn_verdict_words_route (setup, route);

  icn_rows_add_field (rows, id, icn_data_numbers (routers));
  icn_rows_take_note (rows, g_strconcat (start, ending, NULL));
}

static void
add_fields (IcnRows *rows, const IcnNetwork *network, const IcnPaths *paths)
{
  g_autoptr (GArray) bnr = icn_bnr_exists (network)
                               ? icn_bnr_list_channels (network, paths->source, paths->destination)
                               : NULL;

  icn_rows_set_number (rows, "from", paths->source);
  icn_rows_set_number (rows, "to", paths->destination);
  icn_rows_set_number (rows, "path_count", paths->count);
  icn_rows_add_field (rows, "paths", icn_data_empty_array ());
  icn_rows_add_field (rows, "labels", icn_data_empty_array ());
  icn_rows_add_field (rows, "latencies", icn_data_empty_array ());
  icn_rows_add_field (rows, "bnr_channels", bnr != NULL ? icn_data_number (bnr->len) : NULL);
}

void
icn_rows_add_paths (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights)
{
  const IcnPaths *paths = highlights->paths;
  const gboolean printed = icn_rows_are_printed (rows);

  if (icn_rows_add_refusal (rows, setup, ICN_RESULT_PATHS))
    return;
  if (printed)
    add_fields (rows, setup->network, paths);
  icn_rows_add_heading (rows, _ ("Paths"));
  icn_rows_take_note (rows, icn_words_paths (setup, paths));
  add_stray (rows, setup, "dead_end", paths->dead_end, _ (", and then cannot continue."));
  add_stray (rows, setup, "loop", paths->loop, _ (", and then repeats the loop."));
  if (icn_bnr_exists (setup->network))
    icn_rows_add_switch (
        rows, _ ("Draw their BNR"),
        highlights->bnr ? _ (
            "The Best Network for Routing is every channel that points from the source towards the destination. It is reconstructed from an abstract.")
                        : NULL,
        "win.show-bnr", highlights->bnr);
  if (paths->count > 1)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Let the routing choose"), "win.choose-path",
                         .mark =
                             highlights->chosen_path == ICN_NONE ? ICN_MARK_TICK : ICN_MARK_NONE,
                         .parameter = g_variant_new_uint32 (ICN_NONE));
  for (guint i = 0; i < paths->paths->len; i++)
    add_path (rows, setup, highlights, i);
  if (paths->count > paths->paths->len)
    icn_rows_take_note (rows,
                        printed ? g_strdup_printf (_ ("These are the first %u."), paths->paths->len)
                                : g_strdup (_ ("The other paths are drawn, but not listed.")));
  if (printed)
    icn_rows_add_refusal (rows, setup, ICN_RESULT_ZERO_LOAD);
}
