#include "figure/views/icn-highlights.h"

#include "engine/analysis/icn-bnr.h"
#include "engine/results/icn-measure.h"
#include "engine/results/icn-result-types.h"

static void
mark_load (IcnHighlights *highlights, gconstpointer result)
{
  highlights->link_load = TRUE;
}

static gboolean
has_load (const IcnHighlights *highlights)
{
  return highlights->link_load;
}

static gboolean
fits_bnr (const IcnSetup *setup, gboolean has_pair)
{
  return has_pair && icn_bnr_exists (setup->network);
}

static char *
explain_no_bnr (const IcnSetup *setup)
{
  return g_strdup (_ ("A BNR needs a mesh or a hypercube, and a pair, as in from=0 to=5."));
}

static void
mark_bnr (IcnHighlights *highlights, gconstpointer result)
{
  highlights->bnr = TRUE;
}

static gboolean
has_bnr (const IcnHighlights *highlights)
{
  return highlights->bnr;
}

static void
mark_cut (IcnHighlights *highlights, gconstpointer result)
{
  highlights->cut = result;
}

static gboolean
has_cut (const IcnHighlights *highlights)
{
  return highlights->cut != NULL;
}

static char *
explain_no_bottleneck (const IcnSetup *setup)
{
  g_autofree char *cause = icn_ideal_throughput_explain (setup, NULL);

  return g_strdup_printf (_ ("The bottleneck is not known. %s"), cause);
}

static void
mark_links (IcnHighlights *highlights, gconstpointer result)
{
  highlights->bottleneck = result;
}

static gboolean
has_bottleneck (const IcnHighlights *highlights)
{
  return highlights->bottleneck != NULL && highlights->bottleneck->ranking == NULL;
}

static char *
explain_no_route_counts (const IcnSetup *setup)
{
  return g_strdup (
      _ ("Routes per link can be counted only with routing=table, in a network that has links."));
}

static gboolean
has_busiest (const IcnHighlights *highlights)
{
  return highlights->bottleneck != NULL && highlights->bottleneck->ranking != NULL;
}

const IcnShowKind icn_show_kinds[ICN_N_SHOWS] = {
  [ICN_SHOW_NOTHING] = { .id = "nothing" },
  [ICN_SHOW_LOAD] = { .id = "load",
                      .shows = ICN_RESULT_RUN,
                      .mark = mark_load,
                      .is_marked = has_load },
  [ICN_SHOW_BNR] = { .id = "bnr",
                     .fits = fits_bnr,
                     .explain_absence = explain_no_bnr,
                     .mark = mark_bnr,
                     .is_marked = has_bnr },
  [ICN_SHOW_CUT] = { .id = "cut",
                     .shows = ICN_RESULT_CUTS,
                     .needs = &icn_result_metrics,
                     .mark = mark_cut,
                     .is_marked = has_cut },
  [ICN_SHOW_BOTTLENECK] = { .id = "bottleneck",
                            .shows = ICN_RESULT_BOUND,
                            .needs = &icn_result_channel_loads,
                            .explain_absence = explain_no_bottleneck,
                            .mark = mark_links,
                            .is_marked = has_bottleneck },
  [ICN_SHOW_BUSIEST] = { .id = "busiest",
                         .shows = ICN_RESULT_PATHS,
                         .needs = &icn_result_route_counts,
                         .explain_absence = explain_no_route_counts,
                         .mark = mark_links,
                         .is_marked = has_busiest },
};

static IcnChoice
get_show_choice (guint index)
{
  return (IcnChoice){ index < ICN_N_SHOWS ? icn_show_kinds[index].id : NULL, NULL };
}

const IcnParam icn_param_show = {
  .key = "show",
  .help = N_ ("What else to mark on the network"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_show_choice,
  .fallback = "nothing",
};

IcnShow
icn_highlights_find_show (const IcnHighlights *self, const IcnSetup *setup)
{
  for (IcnShow show = ICN_N_SHOWS - 1; show > ICN_SHOW_NOTHING; show--)
    {
      const IcnShowKind *kind = &icn_show_kinds[show];

      if (kind->is_marked (self) && (kind->fits == NULL || kind->fits (setup, self->paths != NULL)))
        return show;
    }
  return ICN_SHOW_NOTHING;
}
