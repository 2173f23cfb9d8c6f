/* What Inspect says of a workload, and of the message that a selected packet is a part of. */

#include "figure/words/icn-program-words.h"
#include "session/panels/icn-panels.h"

#define MAX_ROUND_ROWS 8

static void
add_parts (IcnRows *rows, double software_cycles, double bus_cycles, double network_cycles,
           int decimals)
{
  icn_rows_add_number (rows, NULL, _ ("Software"), _ ("Sending and receiving"), software_cycles,
                       decimals);
  icn_rows_add_number (rows, NULL, _ ("Host bus"), _ ("What it adds to the links’ time"),
                       bus_cycles, decimals);
  icn_rows_add_number (rows, NULL, _ ("Network"), _ ("Queueing, hops and serialisation"),
                       network_cycles, decimals);
}

static void
add_rounds (IcnRows *rows, const IcnWorkload *workload, const IcnSim *sim)
{
  const guint32 n_done = icn_sim_get_ranks_tally (sim)->round;

  if (n_done > 0)
    icn_rows_add_heading (rows, _ ("Over by cycle"));
  for (guint32 round = n_done - MIN (n_done, MAX_ROUND_ROWS); round < n_done; round++)
    {
      const guint count =
          icn_workload_find_round (workload, round + 1) - icn_workload_find_round (workload, round);
      g_autofree char *title = g_strdup_printf (
          ngettext ("Round %u: %u message", "Round %u: %u messages", count), round + 1, count);

      icn_rows_add_count (rows, NULL, title, NULL, icn_sim_get_round_end (sim, round));
    }
}

void
icn_inspect_add_program (IcnRows *rows, const IcnMoment *moment, const IcnLayout *layout,
                         IcnTarget selection)
{
  const IcnWorkload *workload = moment->setup->traffic->workload;

  if (workload == NULL || icn_rows_add_refusal (rows, moment->setup, ICN_RESULT_RUN))
    return;

  const IcnRanksTally *tally = icn_sim_get_ranks_tally (moment->sim);
  const double count = tally->n_delivered;
  g_autofree char *title = icn_program_words_title (workload);
  g_autofree char *state = icn_program_words_state (moment->sim);
  g_autofree char *formula = icn_program_words_formula (moment->setup);
  g_autofree char *messages =
      g_strdup_printf (_ ("%u of %u"), tally->n_delivered, workload->messages->len);
  g_autofree char *completion = tally->completion_cycle != ICN_NONE
                                    ? icn_program_words_time (workload, tally->completion_cycle)
                                    : NULL;

  icn_rows_add_heading (rows, title);
  if (completion != NULL)
    icn_rows_add_count (rows, NULL, _ ("Completion"), completion, tally->completion_cycle);
  else if (tally->round < workload->n_rounds || icn_sim_is_finished (moment->sim))
    icn_rows_add (rows, &(IcnRow){ .title = state });
  if (formula != NULL)
    icn_rows_add_number (rows, NULL, _ ("By the formula"), formula,
                         moment->setup->program_time.cycles, 0);
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Messages arrived"), .value = messages });
  if (tally->round < workload->n_rounds && !icn_sim_is_finished (moment->sim))
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Run to the next round"),
                                   .value = "R",
                                   .action = "win.run-to-round" });
  if (!icn_sim_is_finished (moment->sim))
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Run to the end"),
                                   /* Translators: the End key. */
                                   .value = _ ("End"),
                                   .action = "win.run-to-end" });
  add_rounds (rows, workload, moment->sim);
  if (selection.kind == ICN_TARGET_NONE)
    icn_inspect_add_optical (rows, moment, layout, selection);
  if (workload->n_servers > 0)
    icn_inspect_add_offload_time (rows, moment->sim);
  if (tally->n_delivered == 0)
    return;
  icn_rows_add_heading (rows, _ ("The mean message, in cycles"));
  add_parts (rows, (double) tally->software_cycles / count, (double) tally->bus_cycles / count,
             (double) tally->network_cycles / count, 1);
}

void
icn_inspect_add_message (IcnRows *rows, const IcnMoment *moment, guint32 slot)
{
  const guint32 message = icn_sim_get_packet_message (moment->sim, slot);

  if (message == ICN_NONE)
    return;

  g_autofree char *name = icn_program_words_message (moment->setup->traffic->workload, message);

  icn_rows_add_heading (rows, _ ("Its message"));
  icn_rows_add (rows, &(IcnRow){ .title = name });
  if (icn_sim_get_message (moment->sim, message)->ready_cycle == ICN_NONE)
    return;

  const IcnMessageParts parts = icn_sim_split_message (moment->sim, message);

  add_parts (rows, parts.software_cycles, parts.bus_cycles, parts.network_cycles, 0);
}
