#include "figure/words/icn-program-words.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/workload/icn-collectives.h"
#include "engine/workload/icn-offload.h"
#include "figure/words/icn-offload-words.h"

char *
icn_program_words_title (const IcnWorkload *workload)
{
  if (workload->n_servers > 0)
    return icn_offload_make_title (workload);

  g_autofree char *title =
      g_strdup_printf (ngettext ("%s of %u rank", "%s among %u ranks", workload->n_ranks),
                       _ (workload->kind->title), workload->n_ranks);

  if (workload->algorithm == NULL)
    return g_steal_pointer (&title);
  return g_strdup_printf (
      _ ("%s (%s)"), title,
      _ (icn_param_algorithm
             .choices[icn_param_find_choice (&icn_param_algorithm, workload->algorithm)]
             .title));
}

char *
icn_program_words_time (const IcnWorkload *workload, double cycles)
{
  static const char *const units[] = { "ns", "µs", "ms", "s" };
  double time = cycles / workload->host.clock_ghz;
  guint unit = 0;

  for (; time >= 999.5 && unit + 1 < G_N_ELEMENTS (units); unit++)
    time /= 1000;
  return g_strdup_printf (
      ngettext ("%.0f cycle (%.3g %s)", "%.0f cycles (%.3g %s)", (gulong) lround (cycles)), cycles,
      time, units[unit]);
}

char *
icn_program_words_formula (const IcnSetup *setup)
{
  const IcnProgramTime *time = &setup->program_time;
  const IcnWorkload *workload = setup->traffic->workload;
  const guint n_sends = time->n_more_sends, n_receives = time->n_more_receives;

  if (isnan (time->cycles))
    return NULL;

  GString *terms = g_string_new (NULL);

  g_string_printf (terms,
                   time->n_steps == workload->n_rounds
                       ? ngettext ("%u round × %.5g + %.0f bytes × %.4g",
                                   "%u rounds × %.5g + %.0f bytes × %.4g", time->n_steps)
                       : ngettext ("%u step × %.5g + %.0f bytes × %.4g",
                                   "%u steps × %.5g + %.0f bytes × %.4g", time->n_steps),
                   time->n_steps, time->alpha_cycles, time->bytes, time->beta_cycles);
  if (n_sends > 0 && workload->host.send_cycles > 0)
    g_string_append_printf (terms,
                            ngettext (" + %u more send × %u", " + %u more sends × %u", n_sends),
                            n_sends, workload->host.send_cycles);
  if (n_receives > 0 && workload->host.receive_cycles > 0)
    g_string_append_printf (
        terms, ngettext (" + %u more receive × %u", " + %u more receives × %u", n_receives),
        n_receives, workload->host.receive_cycles);
  if (time->padding_cycles >= 0.5)
    g_string_append_printf (terms, _ (" + %.0f for partly filled flits"), time->padding_cycles);
  if (time->compute_cycles > 0)
    g_string_append_printf (terms, _ (" + %.0f of computation"), time->compute_cycles);
  return g_string_free (terms, FALSE);
}

char *
icn_program_words_state (const IcnSim *sim)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const IcnRanksTally *tally = icn_sim_get_ranks_tally (sim);
  const guint n_stuck = workload->n_ranks - tally->n_finished_ranks;

  if (tally->completion_cycle != ICN_NONE)
    return g_strdup_printf (_ ("The program ended in cycle %u."), tally->completion_cycle);
  if (icn_sim_is_finished (sim))
    return g_strdup_printf (
        ngettext ("%u rank never finishes, because messages were lost or had no route.",
                  "%u ranks never finish, because messages were lost or had no route.", n_stuck),
        n_stuck);
  if (tally->round < workload->n_rounds)
    return g_strdup_printf (_ ("Round %u of %u."), tally->round + 1, workload->n_rounds);
  return g_strdup_printf (_ ("%u of %u messages have arrived."), tally->n_delivered,
                          workload->messages->len);
}

char *
icn_program_words_message (const IcnWorkload *workload, guint32 message)
{
  const IcnMessage *facts = icn_workload_get_message (workload, message);
  g_autofree char *ends =
      g_strdup_printf (ngettext ("From rank %u to rank %u, %u byte",
                                 "From rank %u to rank %u, %u bytes", facts->bytes),
                       facts->from, facts->to, facts->bytes);

  if (workload->n_servers > 0)
    return icn_language_lead (icn_offload_words_message (workload, message), ends);
  return facts->round != ICN_NONE ? g_strdup_printf (_ ("%s, in round %u"), ends, facts->round + 1)
                                  : g_steal_pointer (&ends);
}
