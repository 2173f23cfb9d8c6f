#include "figure/words/icn-program-words.h"

#include "engine/base/icn-language.h"
#include "engine/workload/icn-collectives.h"
#include "engine/workload/icn-offload.h"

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

static const char *
name_offload_message (const IcnWorkload *workload, guint32 message)
{
  static const char *const names[] = {
    [ICN_OFFLOAD_CONNECT] = N_ ("A request for a port"),
    [ICN_OFFLOAD_GRANT] = N_ ("The grant of a port"),
    [ICN_OFFLOAD_REQUEST] = N_ ("An operation and its operands"),
    [ICN_OFFLOAD_RESULT] = N_ ("A result"),
    [ICN_OFFLOAD_DISCONNECT] = N_ ("The return of a port"),
  };

  return _ (names[icn_offload_classify (workload, message)]);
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
    return icn_language_lead (name_offload_message (workload, message), ends);
  return facts->round != ICN_NONE ? g_strdup_printf (_ ("%s, in round %u"), ends, facts->round + 1)
                                  : g_steal_pointer (&ends);
}
