/* What Inspect says of an optical node: its ports, its queue, its digits, and one request's steps.
 */
#include "app/panels/icn-panel.h"
#include "figure/views/icn-optical-view.h"
#include "figure/words/icn-offload-words.h"

#define MAX_QUEUED_SHOWN 12

static GVariant *
point_at (const IcnLayout *layout, const IcnWorkload *workload, guint32 rank)
{
  return g_variant_new ("(uut)", ICN_TARGET_NODE, 0,
                        (guint64) icn_layout_get_source_node (layout, workload->terminals[rank]));
}

static void
add_queue (IcnCards *cards, const IcnSim *sim, const IcnOpticalNode *node)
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
  icn_cards_add_count (cards, _ ("Waiting for a port"), order, n_waiting);
}

static void
add_ports (IcnCards *cards, const IcnSim *sim, const IcnLayout *layout, const IcnOpticalNode *node)
{
  for (guint64 p = 0; p < ICN_OPTICAL_PORTS; p++)
    {
      if (node->books.ports[p].state == ICN_OPTICAL_PORT_FREE)
        {
          icn_cards_add_row (
              cards,
              &(IcnCardRow){ .title = _ ("Free port"), .packet = &p, .badge_is_number = TRUE });
          continue;
        }

      g_autofree char *client = g_strdup_printf (_ ("Rank %u"), node->clients[p]);
      g_autofree char *doing = icn_offload_words_client (sim, node->clients[p]);

      icn_cards_add_row (
          cards,
          &(IcnCardRow){ .title = client,
                         .subtitle = doing,
                         .packet = &p,
                         .badge_is_number = TRUE,
                         .action = "win.select",
                         .parameter = point_at (layout, icn_sim_get_config (sim)->traffic->workload,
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
add_working (IcnCards *cards, const IcnSim *sim, guint32 request)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  g_autoptr (IcnCalculation) calculation = icn_offload_calculate (workload, request);
  g_autofree char *operation = icn_offload_words_operation (calculation->operation);
  /* Translators: the string is "Sum", "Difference" or as in "Table TTT/T00/T01". */
  g_autofree char *heading =
      g_strdup_printf (_ ("%s for rank %u"), operation, icn_offload_get_client (workload, request));
  IcnScene *scene = icn_scene_new ();

  icn_cards_add_heading (cards, heading);
  icn_cards_add_scene (cards, scene,
                       icn_optical_view_draw_working (calculation,
                                                      icn_offload_words_count_steps (sim, request),
                                                      icn_cards_get_scene_width (cards), scene));
}

static void
add_node (IcnCards *cards, const IcnSim *sim, const IcnLayout *layout, guint32 rank)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const IcnOpticalNode *node = icn_sim_get_optical_node (sim, rank);
  const guint32 request =
      rank < workload->n_servers ? choose_request (sim, node) : find_request (sim, rank);
  g_autofree char *digits = g_strdup_printf (
      _ ("Optical node %u: %u of %d digits in use"), icn_offload_get_node (workload, rank),
      ICN_OPTICAL_DIGITS - node->books.n_free_digits, ICN_OPTICAL_DIGITS);
  IcnScene *scene = icn_scene_new ();

  icn_cards_add_heading (cards, digits);
  icn_cards_add_scene (
      cards, scene,
      icn_optical_view_draw_digits (&node->books, icn_cards_get_scene_width (cards), scene));
  if (request != ICN_NONE)
    add_working (cards, sim, request);
  icn_cards_add_heading (cards, _ ("Its ports"));
  add_queue (cards, sim, node);
  add_ports (cards, sim, layout, node);
  icn_cards_add_count (cards, _ ("Requests served"), NULL, node->n_served);
  icn_cards_add_count (cards, _ ("Reconfigurations"), NULL, node->books.n_reconfigurations);
  icn_cards_add_note (
      cards,
      _ ("A reconstruction. Digits have their port’s colour, and grey ones are free but still set up. T is −1."));
}

void
icn_inspect_add_optical (IcnCards *cards, const IcnMoment *moment, const IcnLayout *layout,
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

      icn_cards_add_heading (cards, name);
      icn_cards_add_row (cards, &(IcnCardRow){ .title = doing });
    }
  add_node (cards, moment->sim, layout, rank);
}

void
icn_inspect_add_offload_time (IcnCards *cards, const IcnSim *sim)
{
  g_autofree char *verdict = icn_offload_words_verdict (sim);
  const IcnOffloadTime time = icn_sim_time_operation (sim);

  if (verdict == NULL)
    return;
  icn_cards_add_heading (cards, _ ("The mean operation, in cycles"));
  icn_cards_add_number (cards, _ ("Communication"), _ ("With any wait for the node’s interface"),
                        time.communication_cycles, 1);
  icn_cards_add_number (cards, _ ("Waiting for a port"), NULL, time.port_cycles, 1);
  icn_cards_add_number (cards, _ ("Waiting for digits"), NULL, time.digit_cycles, 1);
  icn_cards_add_number (cards, _ ("Optical processor"), NULL, time.optical_cycles, 1);
  icn_cards_add_note (cards, verdict);
}
