/* A workload, and the message that a selected packet is a part of. */
#include "session/panels/icn-inspect.h"

#include <math.h>

#include "figure/words/icn-program-words.h"

#define MAX_SHOWN_ROUNDS 8
#define MAX_PRINTED_ROUNDS 32
#define MAX_LISTED_ROUNDS 10000 /* in JSON */

/* Returns @cycles with the time that they take, as in "1500 cycles (1.5 µs)". */
static char *
describe_time (const IcnWorkload *workload, double cycles)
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

/* Returns the terms of the latency-bandwidth formula, or NULL if it has no value. */
static char *
spell_formula (const IcnSetup *setup)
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

/* The fields go into the JSON object @name. */
static void
add_parts (IcnRows *rows, const char *name, double software_cycles, double bus_cycles,
           double network_cycles)
{
  g_autofree char *software = g_strconcat (name, ".software", NULL);
  g_autofree char *bus = g_strconcat (name, ".host_bus", NULL);
  g_autofree char *network = g_strconcat (name, ".network", NULL);

  icn_rows_add_known (rows, software, _ ("Software"), _ ("Sending and receiving"), software_cycles);
  icn_rows_add_known (rows, bus, _ ("Host bus"),
                      _ ("The time that the bus adds to that of the links"), bus_cycles);
  icn_rows_add_known (rows, network, _ ("Network"), _ ("Queueing, hops and serialisation"),
                      network_cycles);
}

/* Only the latest rounds have rows. */
static void
add_rounds (IcnRows *rows, const IcnWorkload *workload, const IcnSim *sim)
{
  const gboolean printed = icn_rows_are_printed (rows);
  const guint32 n_done = icn_sim_get_ranks_tally (sim)->round;
  const guint32 n_shown = MIN (n_done, printed ? MAX_PRINTED_ROUNDS : MAX_SHOWN_ROUNDS);

  icn_rows_add_field (rows, "round_end_cycles", icn_data_empty_array ());
  for (guint32 round = 0; printed && round < MIN (n_done, MAX_LISTED_ROUNDS); round++)
    icn_rows_set_number (rows, "round_end_cycles[]", icn_sim_get_round_end (sim, round));
  if (n_done > 0)
    icn_rows_add_heading (rows, _ ("Cycle in which each round ended"));
  for (guint32 round = n_done - n_shown; round < n_done; round++)
    {
      const guint count =
          icn_workload_find_round (workload, round + 1) - icn_workload_find_round (workload, round);
      g_autofree char *title = g_strdup_printf (
          ngettext ("Round %u: %u message", "Round %u: %u messages", count), round + 1, count);

      icn_rows_add_count (rows, NULL, title, NULL, icn_sim_get_round_end (sim, round));
    }
}

static void
add_program_fields (IcnRows *rows, const IcnSetup *setup, const IcnRanksTally *tally)
{
  const IcnWorkload *workload = setup->traffic->workload;
  const double completion =
      tally->completion_cycle != ICN_NONE ? (double) tally->completion_cycle : NAN;
  const gboolean has_rounds = workload->n_rounds > 0 || workload->algorithm != NULL;

  icn_rows_set_string (rows, "workload", workload->kind->id);
  icn_rows_set_string (rows, "algorithm", workload->algorithm);
  icn_rows_set_number (rows, "ranks", workload->n_ranks);
  icn_rows_set_number (rows, "ranks_finished", tally->n_finished_ranks);
  icn_rows_set_number (rows, "completion_cycles", completion);
  icn_rows_set_number (rows, "completion_ns", completion / workload->host.clock_ghz);
  icn_rows_set_number (rows, "formula_cycles", setup->program_time.cycles);
  icn_rows_set_number (rows, "messages", workload->messages->len);
  icn_rows_set_number (rows, "messages_delivered", tally->n_delivered);
  icn_rows_set_number (rows, "bytes", (double) workload->n_bytes);
  icn_rows_add_field (rows, "rounds", has_rounds ? icn_data_number (workload->n_rounds) : NULL);
}

void
icn_rows_add_program (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim)
{
  const IcnWorkload *workload = setup->traffic->workload;
  const IcnRanksTally *tally = icn_sim_get_ranks_tally (sim);
  const gboolean in_round = tally->round < workload->n_rounds;
  g_autofree char *title = icn_program_words_title (workload);
  g_autofree char *state = icn_program_words_state (sim);
  g_autofree char *formula = spell_formula (setup);
  g_autofree char *messages =
      g_strdup_printf (_ ("%u of %u"), tally->n_delivered, workload->messages->len);
  g_autofree char *bytes = g_strdup_printf (_ ("%.0f bytes in total"), (double) workload->n_bytes);
  g_autofree char *completion = tally->completion_cycle != ICN_NONE
                                    ? describe_time (workload, tally->completion_cycle)
                                    : NULL;

  icn_rows_add_heading (rows, title);
  add_program_fields (rows, setup, tally);
  if (completion != NULL)
    icn_rows_add_count (rows, NULL, _ (icn_measure_find ("completion-cycles")->title), completion,
                        tally->completion_cycle);
  else if (in_round || icn_sim_is_finished (sim))
    ICN_ROWS_ADD (rows, .title = state);
  if (formula != NULL)
    icn_rows_add_number (rows, NULL, _ ("Predicted by the formula"), formula,
                         setup->program_time.cycles, 0);
  ICN_ROWS_ADD (rows, .title = _ ("Messages delivered"), .value = messages, .detail = bytes);
  if (in_round && !icn_sim_is_finished (sim))
    ICN_ROWS_ADD_BUTTON (rows, _ ("Run to the next round"), "win.run-to-round", .value = "R");
  if (!icn_sim_is_finished (sim))
    ICN_ROWS_ADD_BUTTON (rows, _ ("Run to the end"),
                         "win.run-to-end", /* Translators: the End key. */
                         .value = _ ("End"));
  add_rounds (rows, workload, sim);
}

void
icn_rows_add_program_times (IcnRows *rows, const IcnSim *sim)
{
  const gboolean offloads = icn_sim_get_config (sim)->traffic->workload->n_servers > 0;
  const IcnRanksTally *tally = icn_sim_get_ranks_tally (sim);
  const double count = tally->n_delivered > 0 ? (double) tally->n_delivered : NAN;

  if (offloads)
    icn_rows_add_offload_time (rows, sim);
  if (offloads && icn_rows_are_printed (rows))
    icn_rows_add_requests (rows, sim);
  if (tally->n_delivered > 0)
    icn_rows_add_heading (rows, _ ("Mean cycles per message"));
  add_parts (rows, "message_cycles", (double) tally->software_cycles / count,
             (double) tally->bus_cycles / count, (double) tally->network_cycles / count);
}

void
icn_inspect_add_message (IcnRows *rows, const IcnMoment *moment, guint32 slot)
{
  const guint32 message = icn_sim_get_packet_message (moment->sim, slot);

  if (message == ICN_NONE)
    return;

  g_autofree char *name = icn_program_words_message (moment->setup->traffic->workload, message);

  icn_rows_add_heading (rows, _ ("The packet’s message"));
  ICN_ROWS_ADD (rows, .title = name);
  if (icn_sim_get_message (moment->sim, message)->ready_cycle == ICN_NONE)
    return;

  const IcnMessageParts parts = icn_sim_split_message (moment->sim, message);

  add_parts (rows, "packet.message_cycles", parts.software_cycles, parts.bus_cycles,
             parts.network_cycles);
}
