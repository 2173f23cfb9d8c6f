#include "figure/words/icn-run-words.h"

#include <math.h>

#include "figure/words/icn-words.h"

char *
icn_run_words_value (const IcnSetup *setup, const IcnParam *param)
{
  g_autofree char *text = icn_setup_resolve (setup, param);
  const guint index = text != NULL ? icn_param_find_choice (param, text) : ICN_NONE;

  return index != ICN_NONE ? g_strdup (_ (icn_param_get_choice (param, index).title))
                           : g_steal_pointer (&text);
}

char *
icn_run_words_latency (const IcnTally *tally, const IcnMeans *means)
{
  const gulong delivered = tally->delivered;
  const gulong pending = icn_tally_count_pending (tally);

  if (tally->lost > 0 && delivered + pending == 0)
    return g_strdup (_ ("No packet has arrived"));
  if (tally->unroutable > 0 && delivered + pending == 0)
    return g_strdup (_ ("No packet has had a route"));
  if (delivered == 0)
    return pending == 0
               ? g_strdup (_ ("No packet has been sent"))
               : g_strdup_printf (ngettext ("%lu packet was made, and has not arrived",
                                            "%lu packets were made, and none has arrived", pending),
                                  pending);

  g_autofree char *mean = g_strdup_printf (
      ngettext ("%.2f cycles, over %lu packet", "%.2f cycles, over %lu packets", delivered),
      means->latency_cycles, delivered);
  if (tally->lost > 0)
    return g_strdup_printf (_ ("%s; %lu lost, and %lu still on their way"), mean,
                            (gulong) tally->lost, pending);
  if (pending == 0)
    return g_strdup_printf (_ ("%s; none is still on its way"), mean);
  return g_strdup_printf (
      ngettext ("%s; %lu more has not arrived", "%s; %lu more have not arrived", pending), mean,
      pending);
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
icn_run_words_saturation (const IcnSetup *setup, double bound)
{
  if (!isfinite (bound) || setup->traffic->load < bound)
    return g_strdup_printf (
        _ ("Packets still move, but at a load of %.3g their latency is past %d times that of an empty network."),
        setup->traffic->load, ICN_SATURATION_FACTOR);
  return g_strdup_printf (
      _ ("Packets still move, but at a load of %.3g their latency is past %d times that of an empty network. The busiest channel limits the load to %.3g."),
      setup->traffic->load, ICN_SATURATION_FACTOR, bound);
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
