/* What Inspect says of an optical node: its ports, its queue, its digits, and one request's steps.
 */
#include "figure/router/icn-optical-view.h"
#include "figure/words/icn-offload-words.h"
#include "session/panels/icn-panels.h"

#define MAX_QUEUED_SHOWN 12

static GVariant *
point_at (const IcnLayout *layout, const IcnWorkload *workload, guint32 rank)
{
  return g_variant_new ("(uut)", ICN_TARGET_NODE, 0,
                        (guint64) icn_layout_get_source_node (layout, workload->terminals[rank]));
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
  icn_rows_add_count (rows, NULL, _ ("Waiting for a port"), order, n_waiting);
}

static void
add_ports (IcnRows *rows, const IcnSim *sim, const IcnLayout *layout, const IcnOpticalNode *node)
{
  for (guint64 p = 0; p < ICN_OPTICAL_PORTS; p++)
    {
      if (node->books.ports[p].state == ICN_OPTICAL_PORT_FREE)
        {
          icn_rows_add (
              rows,
              &(IcnRow){ .title = _ ("Free port"), .badge = ICN_BADGE_NUMBER, .badge_number = p });
          continue;
        }

      g_autofree char *client = g_strdup_printf (_ ("Rank %u"), node->clients[p]);
      g_autofree char *doing = icn_offload_words_client (sim, node->clients[p]);

      icn_rows_add (rows, &(IcnRow){ .title = client,
                                     .subtitle = doing,
                                     .badge = ICN_BADGE_NUMBER,
                                     .badge_number = p,
                                     .action = "win.select",
                                     .parameter = point_at (
                                         layout, icn_sim_get_config (sim)->traffic->workload,
                                         node->clients[p]) });
    }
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
  return kind == ICN_OFFLOAD_REQUEST      ? message
         : kind == ICN_OFFLOAD_DISCONNECT ? message - 2
                                          : ICN_NONE;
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
  g_autofree char *operation = icn_offload_words_operation (calculation->operation);
  /* Translators: the string is "Sum", "Difference" or as in "Table TTT/T00/T01". */
  g_autofree char *heading =
      g_strdup_printf (_ ("%s for rank %u"), operation, icn_offload_get_client (workload, request));
  IcnScene *scene = icn_scene_new ();

  icn_rows_add_heading (rows, heading);
  icn_rows_add_scene (rows, scene,
                      icn_optical_view_draw_working (calculation,
                                                     icn_offload_words_count_steps (sim, request),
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
  IcnScene *scene = icn_scene_new ();

  icn_rows_add_heading (rows, digits);
  icn_rows_add_scene (
      rows, scene,
      icn_optical_view_draw_digits (&node->books, icn_rows_get_scene_width (rows), scene));
  if (request != ICN_NONE)
    add_working (rows, sim, request);
  icn_rows_add_heading (rows, _ ("Its ports"));
  add_queue (rows, sim, node);
  add_ports (rows, sim, layout, node);
  icn_rows_add_count (rows, NULL, _ ("Requests served"), NULL, node->n_served);
  icn_rows_add_count (rows, NULL, _ ("Reconfigurations"), NULL, node->books.n_reconfigurations);
  icn_rows_add_note (
      rows,
      _ ("A reconstruction. Digits have their port’s colour, and grey ones are free but still set up. T is −1."));
}

void
icn_inspect_add_optical (IcnRows *rows, const IcnMoment *moment, const IcnLayout *layout,
                         IcnTarget selection)
{
  const IcnWorkload *workload = moment->setup->traffic->workload;

  if (icn_offload_get (workload) == NULL)
    return;

  const guint32 terminal = selection.kind == ICN_TARGET_NODE
                               ? icn_layout_get_terminal (layout, (guint32) selection.id)
                               : ICN_NONE;
  guint32 rank = 0;

  while (selection.kind != ICN_TARGET_NONE && rank < workload->n_ranks
         && workload->terminals[rank] != terminal)
    rank++;
  if (rank == workload->n_ranks)
    return;
  if (rank >= workload->n_servers)
    {
      g_autofree char *name = g_strdup_printf (_ ("Client, rank %u"), rank);
      g_autofree char *doing = icn_offload_words_client (moment->sim, rank);

      icn_rows_add_heading (rows, name);
      icn_rows_add (rows, &(IcnRow){ .title = doing });
    }
  add_node (rows, moment->sim, layout, rank);
}

void
icn_inspect_add_offload_time (IcnRows *rows, const IcnSim *sim)
{
  g_autofree char *verdict = icn_offload_words_verdict (sim);
  const IcnOffloadTime time = icn_sim_time_operation (sim);

  if (verdict == NULL)
    return;
  icn_rows_add_heading (rows, _ ("The mean operation, in cycles"));
  icn_rows_add_number (rows, NULL, _ ("Communication"),
                       _ ("With any wait for the node’s interface"), time.communication_cycles, 1);
  icn_rows_add_number (rows, NULL, _ ("Waiting for a port"), NULL, time.port_cycles, 1);
  icn_rows_add_number (rows, NULL, _ ("Waiting for digits"), NULL, time.digit_cycles, 1);
  icn_rows_add_number (rows, NULL, _ ("Optical processor"), NULL, time.optical_cycles, 1);
  icn_rows_add_note (rows, verdict);
}
