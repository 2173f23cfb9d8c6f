/* A selected part of the network on the Inspect page: a router, a terminal, a channel or a
 * dependency. */
#include "session/panels/icn-inspect.h"

#include "engine/network/icn-grid.h"
#include "figure/router/icn-router-view.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

static char *
describe_buffer (const IcnMoment *moment, guint32 index)
{
  const IcnLane *lane = icn_sim_get_lane (moment->sim, index);
  const IcnRouterModel *router = &moment->setup->config.router;
  const gboolean on_link = moment->setup->network->channels[lane->channel].link != ICN_NONE;

  if (router->flow_control == ICN_FLOW_ON_OFF && on_link)
    return g_strdup_printf (
        icn_sim_is_stopped (moment->sim, index)
            ? _ (
                "Flits in its buffer: %u of %u. The sender has received “off”, which is sent when the buffer holds %u.")
            : _ (
                "Flits in its buffer: %u of %u. The sender has received “on”. “Off” is sent when the buffer holds %u."),
        lane->n_flits, router->buffer_flits, router->stop_flits);
  if (icn_sim_get_token (moment->sim) != NULL
      && icn_lane_get_vc (moment->setup->routing->n_vcs, index) == 0 && on_link)
    return g_strdup_printf (
        _ ("Flits: %u. This is the recovery lane, which only the packet with the token may use."),
        lane->n_flits);
  if (icn_sim_get_pool_flits (moment->sim, index) > 0)
    return g_strdup_printf (_ ("Flits: %u, in a shared buffer of %u."), lane->n_flits,
                            icn_sim_get_pool_flits (moment->sim, index));
  return g_strdup_printf (_ ("Flits in its buffer: %u of %u. Credits: %u."), lane->n_flits,
                          router->buffer_flits, icn_sim_get_credits (moment->sim, index));
}

static GVariant *
wrap_serial (const IcnSim *sim, guint32 slot)
{
  return slot != ICN_NONE ? icn_data_number ((double) icn_sim_get_packet (sim, slot)->serial)
                          : NULL;
}

/* Adds a row for each VC of @channel, which must lead into a router. */
static void
add_lanes (IcnRows *rows, const IcnMoment *moment, const char *id, guint32 channel)
{
  const guint n_vcs = moment->setup->routing->n_vcs;
  const guint32 from = moment->setup->network->channels[channel].from;

  for (guint vc = 0; vc < n_vcs; vc++)
    {
      const guint32 index = icn_lane_of (n_vcs, channel, vc);
      const IcnLane *lane = icn_sim_get_lane (moment->sim, index);
      const guint32 owner = icn_sim_get_owner (moment->sim, index);
      const guint32 slot = owner != ICN_NONE ? owner : lane->front;
      g_autofree char *title =
          g_strdup_printf (owner != ICN_NONE ? _ ("VC %u is held") : _ ("VC %u is free"), vc);
      g_autofree char *subtitle = describe_buffer (moment, index);

      icn_rows_add_field (rows, id,
                          icn_data_object ("from", icn_data_index (from), "vc",
                                           icn_data_number (vc), "flits",
                                           icn_data_number (lane->n_flits), "held_by",
                                           wrap_serial (moment->sim, owner), "front",
                                           wrap_serial (moment->sim, lane->front), NULL));
      if (slot != ICN_NONE)
        icn_rows_add_flit (rows, icn_sim_get_packet (moment->sim, slot)->serial, 0, title,
                           subtitle);
      else
        ICN_ROWS_ADD (rows, .title = title, .subtitle = subtitle);
    }
}

static void
add_channel_heading (IcnRows *rows, const IcnSetup *setup, guint32 channel)
{
  g_autofree char *name = icn_words_channel (setup, channel);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("Channel %s"), name));
}

static void
add_channel (IcnRows *rows, const IcnMoment *moment, guint32 channel)
{
  const guint64 flits = icn_sim_get_channel_flits (moment->sim, channel);

  add_channel_heading (rows, moment->setup, channel);
  icn_rows_add_count (rows, "channel.flits", _ ("Flits carried"), NULL, flits);
  icn_rows_add_number (rows, "channel.load", _ ("Load"), _ ("Flits per cycle, since cycle 0"),
                       (double) flits / MAX (icn_sim_get_cycle (moment->sim), 1), 3);
  if (channel < moment->setup->network->n_inputs)
    add_lanes (rows, moment, "channel.vcs[]", channel);
}

/* The window draws the router. In print, its input buffers are listed. */
void
icn_inspect_add_router (IcnRows *rows, IcnMoment *moment, guint32 router)
{
  const IcnNetwork *network = moment->setup->network;

  if (icn_rows_are_printed (rows))
    {
      for (guint32 channel = 0; channel < network->n_inputs; channel++)
        if (network->channels[channel].to == router)
          {
            add_channel_heading (rows, moment->setup, channel);
            add_lanes (rows, moment, "router.inputs[]", channel);
          }
      return;
    }

  g_autofree char *name = icn_words_router (moment->setup, router);
  g_autofree char *heading = g_strdup_printf (_ ("Router %s"), name);
  IcnScene *scene = icn_scene_new ();
  const double height =
      icn_router_view_draw (moment, router, icn_rows_get_scene_width (rows), scene);

  icn_rows_add_heading (rows, network->shared_medium ? _ ("The bus") : heading);
  icn_rows_add_scene (rows, scene, height);
}

static void
add_terminal (IcnRows *rows, const IcnMoment *moment, guint32 terminal)
{
  const IcnTerminal *ends = &moment->setup->network->terminals[terminal];
  g_autofree char *name = icn_words_terminal (moment->setup, terminal);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("Terminal %s"), name));
  icn_rows_add_count (rows, "terminal.flits_waiting", _ ("Flits waiting to enter"), NULL,
                      icn_sim_count_unsent_flits (moment->sim, terminal));
  icn_rows_add_count (rows, "terminal.flits_sent", _ ("Flits sent"), NULL,
                      icn_sim_get_channel_flits (moment->sim, ends->injection));
  icn_rows_add_count (rows, "terminal.flits_received", _ ("Flits sent to it by its router"), NULL,
                      icn_sim_get_channel_flits (moment->sim, ends->ejection));
  if (moment->setup->routing->absorbing != NULL)
    icn_rows_add_count (rows, "terminal.flits_stored", _ ("Flits in its store"), NULL,
                        icn_sim_count_stored_flits (moment->sim, terminal));
}

/* Returns "The turn NW" or "Straight on", or NULL if the network is not a grid. */
static char *
name_turn (const IcnSetup *setup, IcnArc dependency)
{
  static const char letters[] = ICN_HEADING_LETTERS;
  const IcnNetwork *network = setup->network;
  const guint from = network->channels[dependency.from / setup->routing->n_classes].heading;
  const guint to = network->channels[dependency.to / setup->routing->n_classes].heading;

  if (network->form != ICN_FORM_GRID || network->grid->n_dimensions > 3)
    return NULL;
  return from == to ? g_strdup (_ ("Straight on"))
                    : g_strdup_printf (_ ("The turn %c%c"), letters[from], letters[to]);
}

static void
add_dependency (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights)
{
  const IcnArc arc = icn_dependency_from_target (highlights->selection);
  const guint32 router = setup->network->channels[arc.to / setup->routing->n_classes].from;
  g_autofree char *name = icn_words_router (setup, router);
  g_autofree char *sentence = icn_verdict_words_dependency (setup, arc);
  g_autofree char *turn = name_turn (setup, arc);
  g_autofree char *route = icn_verdict_words_route (setup, highlights->cause);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("A dependency at router %s"), name));
  ICN_ROWS_ADD (rows, .title = sentence, .subtitle = turn);
  if (setup->routing->absorbing != NULL && setup->network->routers[router].terminal != ICN_NONE)
    icn_rows_add_switch (rows, _ ("Absorb at this turn"), NULL, "win.toggle-absorbing",
                         icn_verdict_words_is_absorbed (setup, arc));
  icn_rows_add_heading (rows, _ ("A packet that causes this dependency"));
  ICN_ROWS_ADD (rows, .title = route,
                .subtitle = _ (
                    "Click to show this path on the network, where you can send a packet along it"),
                .action = "win.choose-cause");
}

/* Adds the switch that makes a link or a router fail. It adds nothing if @id is ICN_NONE. */
static void
add_fault (IcnRows *rows, const IcnMoment *moment, IcnFaultKind kind, guint32 id)
{
  if (id == ICN_NONE)
    return;

  const IcnFault *fault = icn_faults_find (moment->setup->faults, kind, id);
  const gboolean failed = fault != NULL && fault->cycle <= icn_moment_get_cycle (moment);
  g_autofree char *when =
      fault == NULL ? NULL
                    : g_strdup_printf (failed ? _ ("Since cycle %u") : _ ("It fails in cycle %u"),
                                       fault->cycle);

  icn_rows_add_switch (rows, kind == ICN_FAULT_LINK ? _ ("Fail this link") : _ ("Fail this router"),
                       when, "win.toggle-fault", failed);
  if (fault != NULL && icn_rows_are_printed (rows))
    {
      icn_rows_add_heading (rows, _ ("Fault"));
      ICN_ROWS_ADD (rows, .id = "fault_cycle", .data = icn_data_number (fault->cycle),
                    .title = when);
    }
}

void
icn_inspect_add_part (IcnRows *rows, const IcnInspection *inspection)
{
  IcnMoment *moment = inspection->moment;
  const IcnTarget target = inspection->highlights.selection;
  const guint32 id = (guint32) target.id;

  if (target.kind == ICN_TARGET_DEPENDENCY)
    add_dependency (rows, moment->setup, &inspection->highlights);
  if (target.kind == ICN_TARGET_CHANNEL)
    {
      add_channel (rows, moment, id);
      add_fault (rows, moment, ICN_FAULT_LINK, moment->setup->network->channels[id].link);
    }
  if (target.kind != ICN_TARGET_NODE)
    return;
  if (inspection->router != ICN_NONE)
    icn_inspect_add_router (rows, moment, inspection->router);
  icn_overlay_rows_add_node (rows, moment->setup, id);
  add_fault (rows, moment, ICN_FAULT_ROUTER, inspection->router);
  if (inspection->terminal != ICN_NONE)
    add_terminal (rows, moment, inspection->terminal);
}
