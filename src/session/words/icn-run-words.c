#include "session/words/icn-run-words.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-words.h"

char *
icn_run_words_value (const IcnSetup *setup, const IcnParam *param)
{
  g_autofree char *text = icn_setup_resolve (setup, param);
  const guint index = text != NULL ? icn_param_find_choice (param, text) : ICN_NONE;

  return index != ICN_NONE ? g_strdup (_ (icn_param_get_choice (param, index).title))
                           : g_steal_pointer (&text);
}

/* Past saturation, the measured packets may all be waiting behind those of the warm-up. */
static char *
explain_no_latency (const IcnTally *tally, const IcnTally *total)
{
  const gulong pending = icn_tally_count_pending (tally);

  if (tally->created == 0)
    return g_strdup (total->created > 0 ? _ ("No packet was made in the measured cycles")
                                        : _ ("No packet has been sent"));
  if (pending == 0)
    return g_strdup (tally->lost > 0 ? _ ("No packet has arrived")
                                     : _ ("No packet has had a route"));
  if (total->delivered > 0)
    return g_strdup_printf (
        ngettext (
            "%lu measured packet is still queued or on its way; other packets that have arrived: %lu",
            "%lu measured packets are still queued or on their way; other packets that have arrived: %lu",
            pending),
        pending, (gulong) total->delivered);
  return g_strdup_printf (ngettext ("%lu packet was made, and has not arrived",
                                    "%lu packets were made, and none has arrived", pending),
                          pending);
}

char *
icn_run_words_latency (const IcnSim *sim, const IcnTally *tally, const IcnMeans *means)
{
  const gulong delivered = tally->delivered;
  const gulong pending = icn_tally_count_pending (tally);
  const gulong lost = icn_tally_count_lost (tally);

  if (delivered == 0)
    return explain_no_latency (tally, icn_sim_get_total (sim));

  g_autofree char *mean = g_strdup_printf (
      ngettext ("%.2f cycles, over %lu packet", "%.2f cycles, over %lu packets", delivered),
      means->latency_cycles, delivered);
  if (lost > 0)
    return g_strdup_printf (_ ("%s; %lu lost or with no route, and %lu still on their way"), mean,
                            lost, pending);
  if (pending == 0)
    return g_strdup_printf (_ ("%s; none is still on its way"), mean);
  return g_strdup_printf (
      ngettext ("%s; %lu more has not arrived", "%s; %lu more have not arrived", pending), mean,
      pending);
}

char *
icn_run_words_losses (const IcnTally *tally)
{
  const guint64 lost = icn_tally_count_lost (tally);

  if (lost == 0)
    return NULL;

  g_autofree char *share = icn_metric_words_format_share ((double) lost / (double) tally->created);
  return g_strdup_printf (_ ("%s of the packets were lost or had no route"), share);
}

char *
icn_run_words_stores (const IcnSetup *setup, const IcnSim *sim)
{
  const IcnStoreTally *stores = icn_sim_get_store_tally (sim);

  if (stores->n_absorbed == 0)
    return NULL;

  g_autofree char *node = icn_words_terminal (setup, stores->peak_terminal);

  g_autofree char *peak =
      g_strdup_printf (ngettext ("%u flit, at node %s", "%u flits, at node %s", stores->peak_flits),
                       stores->peak_flits, node);

  return g_strdup_printf (
      ngettext ("%s; %lu absorption in all", "%s; %lu absorptions in all", stores->n_absorbed),
      peak, (gulong) stores->n_absorbed);
}

char *
icn_run_words_saturation (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  g_autofree char *symptom = g_strdup_printf (
      _ ("Packets still move, but at a load of %.3g their latency keeps rising, or is past %d times that of an empty network."),
      setup->traffic->load, ICN_SATURATION_FACTOR);

  if (loads == NULL || setup->traffic->load < loads->full_load)
    return g_steal_pointer (&symptom);

  g_autofree char *limit = g_strdup_printf (
      setup->routing->next != NULL
          ? _ ("After the last fault, the busiest channel limits the load to %.3g.")
          : _ ("The busiest channel limits the load to %.3g."),
      loads->full_load);

  return ICN_JOIN_SENTENCES (symptom, limit);
}

char *
icn_run_words_reconstruction (const IcnSetup *setup)
{
  const char *title = setup->topology->reconstructed        ? setup->topology->title
                      : setup->routing->kind->reconstructed ? setup->routing->kind->title
                                                            : NULL;

  return title != NULL ? g_strdup_printf (_ ("%s is a reconstruction from an abstract."), _ (title))
                       : NULL;
}
