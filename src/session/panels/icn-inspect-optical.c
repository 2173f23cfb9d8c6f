/* An optical node: its ports, its queue, its digits, its requests and their steps. */
#include "session/panels/icn-inspect.h"

#include <math.h>
#include <string.h>

#include "engine/sim/icn-ranks.h"
#include "engine/sim/icn-service.h"
#include "figure/router/icn-optical-view.h"
#include "figure/words/icn-optical-words.h"

#define MAX_QUEUED_SHOWN 12
#define MAX_LISTED_REQUESTS 1000 /* in JSON */
#define MAX_PRINTED_DIGITS 24

/* As in "Sum" or "Table TTT/T00/T01". */
static char *
name_operation (IcnOperation operation)
{
  g_autofree char *outputs = icn_operation_spell (operation);

  if (icn_operation_is_table (operation))
    return g_strdup_printf (_ ("Table %.3s/%.3s/%.3s"), outputs, outputs + 3, outputs + 6);
  return g_strdup (operation == ICN_OPERATION_ADD ? _ ("Sum") : _ ("Difference"));
}

/* Returns the cycle in which the steps of a request begin, which is after any reconfiguration. */
static guint32
find_first_step (const IcnSim *sim, guint32 request)
{
  const IcnService *service = icn_sim_get_service (sim, request);
  const IcnOffload *offload = icn_offload_get (icn_sim_get_config (sim)->traffic->workload);

  return service->started_cycle + (service->reconfigures ? offload->reconfiguration_cycles : 0);
}

static guint
count_steps_done (const IcnSim *sim, guint32 request)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 now = icn_sim_get_cycle (sim);

  if (icn_sim_get_service (sim, request)->started_cycle == ICN_NONE
      || now < find_first_step (sim, request))
    return 0;
  return MIN ((now - find_first_step (sim, request)) / icn_offload_get (workload)->step_cycles,
              icn_operation_count_steps (icn_offload_get_operation (workload, request)));
}

static char *
describe_request (const IcnSim *sim, guint32 request, const IcnOpticalServer *books)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const IcnOperation operation = icn_offload_get_operation (workload, request);
  const guint n_digits =
      icn_operation_count_digits (operation, icn_offload_get (workload)->n_digits);
  const guint n_done = count_steps_done (sim, request);

  if (icn_sim_get_service (sim, request)->started_cycle == ICN_NONE)
    return g_strdup_printf (
        n_digits > books->n_free_digits
            ? ngettext ("Waits for %u digit", "Waits for %u digits", n_digits)
            : ngettext ("Waits its turn for %u digit", "Waits its turn for %u digits", n_digits),
        n_digits);
  if (icn_sim_get_cycle (sim) < find_first_step (sim, request))
    return g_strdup_printf (
        ngettext ("Reconfiguring %u digit", "Reconfiguring %u digits", n_digits), n_digits);
  if (n_done < icn_operation_count_steps (operation))
    return g_strdup_printf (_ ("Step %u of %u"), n_done + 1, icn_operation_count_steps (operation));
  return g_strdup (icn_sim_get_message (sim, request + 1)->ready_cycle == ICN_NONE
                       ? _ ("The result is on its way")
                       : _ ("The result has arrived"));
}

/* Says what the client of @rank is doing at its node. */
static char *
describe_client (const IcnSim *sim, guint32 rank)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 message = icn_sim_get_client_message (sim, rank);

  if (message == ICN_NONE)
    return g_strdup (_ ("Connecting"));

  const IcnService *service = icn_sim_get_service (sim, message);
  const IcnOffloadMessage kind = icn_offload_classify (workload, message);

  if (kind == ICN_OFFLOAD_DISCONNECT)
    return g_strdup (service->taken_cycle == ICN_NONE ? _ ("Disconnecting") : _ ("Disconnected"));
  if (service->taken_cycle == ICN_NONE)
    return g_strdup (kind == ICN_OFFLOAD_CONNECT ? _ ("Connecting")
                                                 : _ ("The node is receiving the request"));
  if (kind == ICN_OFFLOAD_CONNECT)
    return g_strdup (service->started_cycle == ICN_NONE ? _ ("Waits for a port")
                                                        : _ ("Connected, with no request yet"));
  return describe_request (sim, message, &icn_sim_get_optical_node (sim, rank)->books);
}

static void
add_queue (IcnRows *rows, const IcnSim *sim, const IcnOpticalNode *node)
{
  const guint n_waiting = node->books.n_tickets - node->books.n_admitted;
  g_autoptr (GString) ranks = g_string_new (NULL);
  guint32 rank = node->first_waiting;

  for (guint i = 0; i < MIN (n_waiting, MAX_QUEUED_SHOWN);
       i++, rank = icn_sim_get_next_waiting (sim, rank))
    g_string_append_printf (ranks, i > 0 ? ", %u" : "%u", rank);
  if (n_waiting > MAX_QUEUED_SHOWN)
    g_string_append (ranks, ", …");

  g_autofree char *order =
      n_waiting > 0 ? g_strdup_printf (ngettext ("Rank %s", "Ranks %s", n_waiting), ranks->str)
                    : NULL;
  icn_rows_add_count (rows, "optical_node.waiting", _ ("Waiting for a port"), order, n_waiting);
}

static void
add_ports (IcnRows *rows, const IcnSim *sim, const IcnLayout *layout, const IcnOpticalNode *node)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;

  add_queue (rows, sim, node);
  for (guint64 p = 0; p < ICN_OPTICAL_PORTS; p++)
    {
      if (node->books.ports[p].state == ICN_OPTICAL_PORT_FREE)
        {
          ICN_ROWS_ADD (rows, .title = _ ("Free port"), .badge = ICN_BADGE_NUMBER,
                        .badge_number = p);
          continue;
        }

      g_autofree char *client = g_strdup_printf (_ ("Rank %u"), node->clients[p]);
      g_autofree char *doing = describe_client (sim, node->clients[p]);
      const guint32 terminal = workload->terminals[node->clients[p]];
      const IcnTarget target = { ICN_TARGET_NODE, 0,
                                 layout != NULL ? icn_layout_get_source_node (layout, terminal)
                                                : 0 };

      ICN_ROWS_ADD (rows, .title = client, .subtitle = doing, .badge = ICN_BADGE_NUMBER,
                    .badge_number = p, .action = "win.select",
                    .parameter = icn_rows_wrap_target (target));
    }
  icn_rows_add_count (rows, "optical_node.requests", _ ("Requests served"), NULL, node->n_served);
  icn_rows_add_count (rows, "optical_node.reconfigurations", _ ("Reconfigurations"), NULL,
                      node->books.n_reconfigurations);
}

/* Returns the client's latest request that has reached its node, or ICN_NONE. */
static guint32
find_request (const IcnSim *sim, guint32 rank)
{
  const guint32 message = icn_sim_get_client_message (sim, rank);

  if (message == ICN_NONE)
    return ICN_NONE;

  const IcnOffloadMessage kind =
      icn_offload_classify (icn_sim_get_config (sim)->traffic->workload, message);
  if (kind == ICN_OFFLOAD_DISCONNECT)
    return message - 2;
  return kind == ICN_OFFLOAD_REQUEST ? message : ICN_NONE;
}

/* Returns the oldest request that is running, or else the newest that has run, or ICN_NONE. */
static guint32
choose_request (const IcnSim *sim, const IcnOpticalNode *node)
{
  const IcnOpticalPort *ports = node->books.ports;
  guint32 best = ICN_NONE;

  for (guint32 p = 0; p < ICN_OPTICAL_PORTS; p++)
    if (ports[p].state == ICN_OPTICAL_PORT_RUNNING
        && (best == ICN_NONE || ports[p].turn < ports[best].turn))
      best = p;
  return best != ICN_NONE ? find_request (sim, node->clients[best]) : node->last_served;
}

static void
add_working (IcnRows *rows, const IcnSim *sim, guint32 request)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  g_autoptr (IcnCalculation) calculation = icn_offload_calculate (workload, request);
  g_autofree char *operation = name_operation (calculation->operation);
  IcnScene *scene = icn_scene_new ();

  /* Translators: the string is "Sum", "Difference" or as in "Table TTT/T00/T01". */
  icn_rows_take_heading (rows, g_strdup_printf (_ ("%s for rank %u"), operation,
                                                icn_offload_get_client (workload, request)));
  icn_rows_add_scene (rows, scene,
                      icn_optical_view_draw_working (calculation, count_steps_done (sim, request),
                                                     icn_rows_get_scene_width (rows), scene));
}

static void
add_node (IcnRows *rows, const IcnSim *sim, const IcnLayout *layout, guint32 rank)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const IcnOpticalNode *node = icn_sim_get_optical_node (sim, rank);
  const guint32 request =
      rank < workload->n_servers ? choose_request (sim, node) : find_request (sim, rank);
  g_autofree char *digits = g_strdup_printf (
      _ ("Optical node %u: %u of %d digits in use"), icn_offload_get_node (workload, rank),
      ICN_OPTICAL_DIGITS - node->books.n_free_digits, ICN_OPTICAL_DIGITS);

  icn_rows_add_heading (rows, digits);
  if (!icn_rows_are_printed (rows))
    {
      IcnScene *scene = icn_scene_new ();

      icn_rows_add_scene (
          rows, scene,
          icn_optical_view_draw_digits (&node->books, icn_rows_get_scene_width (rows), scene));
      if (request != ICN_NONE)
        add_working (rows, sim, request);
      icn_rows_add_heading (rows, _ ("Ports of the node"));
    }
  add_ports (rows, sim, layout, node);
  if (!icn_rows_are_printed (rows))
    icn_rows_add_note (
        rows,
        _ ("This model is a reconstruction. Each digit has the colour of its port. Grey digits are free, but still configured. T stands for −1."));
}

void
icn_inspect_add_optical (IcnRows *rows, const IcnInspection *inspection)
{
  const IcnMoment *moment = inspection->moment;
  const IcnWorkload *workload = moment->setup->traffic->workload;

  if (icn_offload_get (workload) == NULL)
    return;

  guint32 rank = 0;

  while (inspection->highlights.selection.kind != ICN_TARGET_NONE && rank < workload->n_ranks
         && workload->terminals[rank] != inspection->terminal)
    rank++;
  if (rank == workload->n_ranks)
    return;
  if (rank >= workload->n_servers)
    {
      g_autofree char *doing = describe_client (moment->sim, rank);

      icn_rows_take_heading (rows, g_strdup_printf (_ ("Client, rank %u"), rank));
      ICN_ROWS_ADD (rows, .title = doing);
    }
  add_node (rows, moment->sim, inspection->layout, rank);
}

void
icn_rows_add_offload_time (IcnRows *rows, const IcnSim *sim)
{
  const IcnOffload *offload = icn_offload_get (icn_sim_get_config (sim)->traffic->workload);
  const IcnOffloadTime time = icn_sim_time_operation (sim);
  const double offloaded = icn_offload_time_sum (time);
  const double own = icn_offload_time_host (offload, offload->n_digits);

  icn_rows_set_number (rows, "operation_cycles.total", offloaded);
  icn_rows_set_number (rows, "operation_cycles.host", own);
  if (!isnan (offloaded))
    icn_rows_add_heading (rows, _ ("Mean cycles per operation"));
  icn_rows_add_known (rows, "operation_cycles.communication", _ ("Communication"),
                      _ ("Includes any wait for the node’s interface"), time.communication_cycles);
  icn_rows_add_known (rows, "operation_cycles.port_wait", _ ("Waiting for a port"), NULL,
                      time.port_cycles);
  icn_rows_add_known (rows, "operation_cycles.digit_wait", _ ("Waiting for digits"), NULL,
                      time.digit_cycles);
  icn_rows_add_known (rows, "operation_cycles.optical", _ ("Optical processor"), NULL,
                      time.optical_cycles);
  if (isnan (offloaded))
    return;
  icn_rows_take_note (
      rows,
      g_strdup_printf (
          offloaded < own
              ? _ (
                  "Offloading is faster: an operation takes %.0f cycles, and the client alone would need %.0f.")
              : _ (
                  "Offloading is not faster: an operation takes %.0f cycles, and the client alone would need %.0f."),
          offloaded, own));
}

/* @kind is ICN_ROW_CELLS, or ICN_ROW_FIELD for a request that is only in JSON. */
static void
add_request (IcnRows *rows, const IcnSim *sim, guint32 request, IcnRowKind kind)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 rank = icn_offload_get_client (workload, request);
  const IcnService *connection =
      icn_sim_get_service (sim, icn_offload_get_connection (workload, rank));
  const IcnService *service = icn_sim_get_service (sim, request);
  const gboolean first = request == icn_offload_get_request (workload, rank, 0);
  const guint32 node = icn_offload_get_node (workload, rank);
  const guint32 port_wait = first ? connection->started_cycle - connection->taken_cycle : 0;
  const guint32 digit_wait = service->started_cycle - service->taken_cycle;
  const guint32 result_cycle = icn_sim_get_message (sim, request + 1)->ready_cycle;
  g_autoptr (IcnCalculation) calculation = icn_offload_calculate (workload, request);
  const guint32 n_digits = icn_offload_get (workload)->n_digits;
  g_autofree char *operation = icn_operation_spell (calculation->operation);
  g_autofree char *a = icn_trits_spell (calculation->rows[ICN_TERNARY_A], n_digits);
  g_autofree char *b = icn_trits_spell (calculation->rows[ICN_TERNARY_B], n_digits);
  g_autofree char *result = icn_optical_words_result (calculation);
  const gsize length = strlen (result);
  g_autofree char *title = name_operation (calculation->operation);
  g_autofree char *line =
      g_strdup_printf ("%u\t%u\t%u\t%u\t%u\t%u\t%s\t%s%s", rank, node, service->port, port_wait,
                       digit_wait, result_cycle, title, length > MAX_PRINTED_DIGITS ? "…" : "",
                       result + length - MIN (length, MAX_PRINTED_DIGITS));
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  GVariant *data = icn_data_object (
      "rank", icn_data_number (rank), "node", icn_data_number (node), "port",
      icn_data_number (service->port), "port_wait_cycles", icn_data_number (port_wait),
      "digit_wait_cycles", icn_data_number (digit_wait), "result_cycle",
      icn_data_number (result_cycle), "reconfigured", icn_data_boolean (service->reconfigures),
      "operation", icn_data_string (operation), "a", icn_data_string (a), "b", icn_data_string (b),
      "result", icn_data_string (result), NULL);

  ICN_ROWS_ADD (rows, .kind = kind, .id = "requests[]", .data = data,
                .cells = (const char *const *) cells);
}

void
icn_rows_add_requests (IcnRows *rows, const IcnSim *sim)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  guint n_answered = 0;

  for (guint32 rank = 0; rank < workload->n_servers; rank++)
    {
      const IcnOpticalNode *node = icn_sim_get_optical_node (sim, rank);

      icn_rows_add_field (rows, "optical_nodes[]",
                          icn_data_object ("terminal", icn_data_number (workload->terminals[rank]),
                                           "clients", icn_data_number (node->books.n_tickets),
                                           "requests", icn_data_number (node->n_served),
                                           "reconfigurations",
                                           icn_data_number (node->books.n_reconfigurations), NULL));
    }
  icn_rows_add_field (rows, "requests", icn_data_empty_array ());
  for (guint32 m = 0; m < workload->messages->len; m++)
    {
      if (icn_offload_classify (workload, m) != ICN_OFFLOAD_RESULT
          || icn_sim_get_message (sim, m)->ready_cycle == ICN_NONE)
        continue;
      if (n_answered++ == 0)
        ICN_ROWS_ADD_CELLS (rows, _ ("Rank"), _ ("Node"), _ ("Port"), _ ("Wait for port"),
                            _ ("Wait for digits"), _ ("Result cycle"), _ ("Operation"),
                            _ ("Result"));
      if (n_answered <= MAX_LISTED_REQUESTS)
        add_request (rows, sim, m - 1,
                     n_answered <= ICN_MAX_LIST_ROWS ? ICN_ROW_CELLS : ICN_ROW_FIELD);
    }
  icn_rows_add_more (rows, n_answered, ICN_MAX_LIST_ROWS);
  icn_rows_add_note (
      rows, _ ("The optical computer is a reconstruction, and its times are illustrative."));
}
