#include "cli/icn-offload-report.h"

#include <string.h>

#include "engine/sim/icn-ranks.h"
#include "figure/words/icn-offload-words.h"
#include "figure/words/icn-optical-words.h"

#define MAX_PRINTED_REQUESTS 24
#define MAX_LISTED_REQUESTS 1000
#define MAX_PRINTED_DIGITS 24

static void
add_times (const IcnSim *sim, const IcnOffload *offload, IcnReport *report)
{
  const IcnOffloadTime time = icn_sim_time_operation (sim);
  JsonObject *object = icn_json_add_object (report->json, "operation_cycles");
  g_autofree char *verdict = icn_offload_words_verdict (sim);

  icn_json_set_number (object, "communication", time.communication_cycles);
  icn_json_set_number (object, "port_wait", time.port_cycles);
  icn_json_set_number (object, "digit_wait", time.digit_cycles);
  icn_json_set_number (object, "optical", time.optical_cycles);
  icn_json_set_number (object, "total", icn_offload_time_sum (time));
  icn_json_set_number (object, "host", icn_offload_time_host (offload, offload->n_digits));
  if (verdict == NULL)
    return;
  icn_report_add_fact (
      report, _ ("Mean operation"),
      _ ("%.1f cycles of communication + %.1f for a port + %.1f for digits + %.1f in the processor"),
      time.communication_cycles, time.port_cycles, time.digit_cycles, time.optical_cycles);
  icn_report_add_paragraph (report, verdict);
}

static void
add_nodes (const IcnSim *sim, const IcnWorkload *workload, IcnReport *report)
{
  JsonArray *nodes = icn_json_add_array (report->json, "optical_nodes");

  for (guint32 rank = 0; rank < workload->n_servers; rank++)
    {
      const IcnOpticalNode *node = icn_sim_get_optical_node (sim, rank);
      JsonObject *object = icn_json_append_object (nodes);

      icn_json_set_number (object, "terminal", workload->terminals[rank]);
      icn_json_set_number (object, "clients", node->books.n_tickets);
      icn_json_set_number (object, "requests", node->n_served);
      icn_json_set_number (object, "reconfigurations", node->books.n_reconfigurations);
    }
}

static void
add_request (const IcnSim *sim, const IcnWorkload *workload, guint32 request, JsonArray *list,
             IcnReport *report)
{
  const guint32 rank = icn_offload_get_client (workload, request);
  const IcnService *connection =
      icn_sim_get_service (sim, icn_offload_get_connection (workload, rank));
  const IcnService *service = icn_sim_get_service (sim, request);
  const gboolean first = request == icn_offload_get_request (workload, rank, 0);
  const struct
  {
    const char *name;
    guint32 value;
  } numbers[] = {
    { "rank", rank },
    { "node", icn_offload_get_node (workload, rank) },
    { "port", service->port },
    { "port_wait_cycles", first ? connection->started_cycle - connection->taken_cycle : 0 },
    { "digit_wait_cycles", service->started_cycle - service->taken_cycle },
    { "result_cycle", icn_sim_get_message (sim, request + 1)->ready_cycle },
  };
  g_autoptr (IcnCalculation) calculation = icn_offload_calculate (workload, request);
  const guint32 n_digits = icn_offload_get (workload)->n_digits;
  g_autofree char *operation = icn_operation_spell (calculation->operation);
  g_autofree char *a = icn_trits_spell (calculation->rows[ICN_TERNARY_A], n_digits);
  g_autofree char *b = icn_trits_spell (calculation->rows[ICN_TERNARY_B], n_digits);
  g_autofree char *result = icn_optical_words_result (calculation);
  const gsize length = strlen (result);
  g_auto (GStrv) cells = g_new0 (char *, G_N_ELEMENTS (numbers) + 3);
  JsonObject *object = icn_json_append_object (list);

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      icn_json_set_number (object, numbers[i].name, numbers[i].value);
      cells[i] = g_strdup_printf ("%u", numbers[i].value);
    }
  json_object_set_boolean_member (object, "reconfigured", service->reconfigures);
  json_object_set_string_member (object, "operation", operation);
  json_object_set_string_member (object, "a", a);
  json_object_set_string_member (object, "b", b);
  json_object_set_string_member (object, "result", result);
  cells[G_N_ELEMENTS (numbers)] = icn_offload_words_operation (calculation->operation);
  cells[G_N_ELEMENTS (numbers) + 1] =
      g_strconcat (length > MAX_PRINTED_DIGITS ? "…" : "",
                   result + length - MIN (length, MAX_PRINTED_DIGITS), NULL);
  if (json_array_get_length (list) == 1)
    {
      icn_report_add_paragraph (report, NULL);
      ICN_REPORT_ROW (report, _ ("Rank"), _ ("Node"), _ ("Port"), _ ("Wait for port"),
                      _ ("Wait for digits"), _ ("Back in cycle"), _ ("Operation"), _ ("Result"));
    }
  if (json_array_get_length (list) <= MAX_PRINTED_REQUESTS)
    icn_report_add_row (report, (const char *const *) cells);
}

void
icn_offload_report_add (const IcnSim *sim, IcnReport *report)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  guint n_answered = 0;

  add_times (sim, icn_offload_get (workload), report);
  add_nodes (sim, workload, report);

  JsonArray *requests = icn_json_add_array (report->json, "requests");
  for (guint32 m = 0; m < workload->messages->len; m++)
    if (icn_offload_classify (workload, m) == ICN_OFFLOAD_RESULT
        && icn_sim_get_message (sim, m)->ready_cycle != ICN_NONE
        && n_answered++ < MAX_LISTED_REQUESTS)
      add_request (sim, workload, m - 1, requests, report);

  g_autofree char *rest = n_answered > MAX_PRINTED_REQUESTS
                              ? g_strdup_printf (_ ("These are the first %d of %u requests."),
                                                 MAX_PRINTED_REQUESTS, n_answered)
                              : NULL;
  if (rest != NULL)
    icn_report_add_paragraph (report, rest);
  icn_report_add_paragraph (
      report, _ ("The optical computer is a reconstruction, and its times are illustrative."));
}
