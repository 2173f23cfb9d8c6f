/* The Inspect panel: a deadlock, the chosen paths, the selection, and the packets that wait. */
#include "session/panels/icn-inspect.h"

#include "figure/words/icn-words.h"
#include "session/words/icn-run-words.h"

/* While random traffic plays, only this many stalls can be read and laid out in one frame. */
#define MAX_PLAYING_ROWS 3
/* With more channels than this, finding every stall of random traffic would freeze the window. */
#define MAX_SURVEYED_CHANNELS 20000
#define FEW_PATHS 6    /* this many paths leave room on the screen for the router below */
#define SHORT_CIRCLE 4 /* this many packets leave room on the screen for the selection below */

void
icn_rows_add_deadlock (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim,
                       const IcnDeadlock *deadlock, guint32 cycle)
{
  const guint n_shown = icn_rows_limit (rows, deadlock->circle->len);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("Deadlock since cycle %u"), cycle));
  icn_rows_set_number (rows, "deadlock.cycle", cycle);
  icn_rows_set_number (rows, "deadlock.packets_behind", (double) deadlock->n_behind);
  for (guint i = 0; i < icn_rows_limit (rows, deadlock->members->len); i++)
    {
      const IcnPacket *member =
          icn_sim_get_packet (sim, g_array_index (deadlock->members, guint32, i));

      icn_rows_set_number (rows, "deadlock.packets[]", (double) member->serial);
    }
  for (guint i = 0; i < n_shown; i++)
    {
      const IcnWait *wait = &g_array_index (deadlock->circle, IcnWait, i);
      const guint32 held = icn_lane_get_channel (setup->routing->n_vcs, wait->holds);
      g_autofree char *holding = icn_words_holding (setup, wait);
      g_autofree char *waiting = icn_words_waiting (setup, wait);

      icn_rows_add_flit (rows, wait->serial, 0, holding, waiting);
      icn_rows_add_field (
          rows, "deadlock.waits[]",
          icn_data_object ("packet", icn_data_number ((double) wait->serial), "router",
                           icn_data_number (setup->network->channels[held].to), "waits_for",
                           icn_data_number ((double) wait->blocker), NULL));
    }
  icn_rows_add_more (rows, deadlock->circle->len, n_shown);
  icn_rows_take_note (rows, icn_words_other_stuck (deadlock));
}

static void
add_saturation (IcnRows *rows, const IcnInspection *inspection)
{
  if (icn_rows_are_printed (rows))
    icn_results_get (inspection->results, &icn_result_channel_loads, NULL);
  icn_rows_add_heading (rows, _ ("Saturated, not deadlocked"));
  icn_rows_take_note (rows, icn_run_words_saturation (
                                inspection->moment->setup,
                                icn_results_peek (inspection->results, &icn_result_channel_loads)));
}

static int
compare_events (gconstpointer a, gconstpointer b)
{
  const IcnEvent *first = *(const IcnEvent *const *) a;
  const IcnEvent *second = *(const IcnEvent *const *) b;

  if (first->serial != second->serial)
    return first->serial < second->serial ? -1 : 1;
  return (int) first->flit - (int) second->flit;
}

/* Lists the foremost stalled flit of each packet at @router, or everywhere if that is ICN_NONE. */
static void
add_stalls (IcnRows *rows, const IcnInspection *inspection, guint32 router)
{
  IcnMoment *moment = inspection->moment;
  const guint n_rows = moment->setup->traffic->pattern != NULL && inspection->playing
                           ? MAX_PLAYING_ROWS
                           : icn_rows_limit (rows, G_MAXUINT);
  const GArray *events = icn_moment_get_events (moment);
  const IcnChannel *channels = moment->setup->network->channels;
  g_autoptr (GPtrArray) stalls = g_ptr_array_new ();
  guint64 serial = ICN_NO_PACKET;
  guint n_packets = 0;

  for (guint i = 0; i < events->len; i++)
    {
      IcnEvent *event = &g_array_index (events, IcnEvent, i);

      if (icn_event_is_stall (event)
          && (router == ICN_NONE
              || (event->lane != ICN_NONE
                  && channels[icn_lane_get_channel (moment->setup->routing->n_vcs, event->lane)].to
                         == router)))
        g_ptr_array_add (stalls, event);
    }
  g_ptr_array_sort (stalls, compare_events);
  icn_rows_add_field (rows, "waiting", icn_data_empty_array ());
  if (stalls->len > 0 && icn_router_model_drops (&moment->setup->config.router))
    icn_rows_add_heading (rows, router == ICN_NONE ? _ ("Dropped in this cycle")
                                                   : _ ("Dropped at this router"));
  else if (stalls->len > 0)
    icn_rows_add_heading (rows, router == ICN_NONE ? _ ("Waiting in this cycle")
                                                   : _ ("Waiting at this router"));
  for (guint i = 0; i < stalls->len; i++)
    {
      const IcnEvent *event = stalls->pdata[i];
      const gboolean foremost = event->serial != serial;

      serial = event->serial;
      if (!foremost || n_packets++ >= n_rows)
        continue;

      g_autofree char *reason = icn_words_event (moment->setup, event);
      icn_rows_add_flit (rows, event->serial, event->flit, reason, NULL);
      icn_rows_add_field (rows, "waiting[]", icn_inspect_wrap_event (moment->setup, event));
    }
  icn_rows_add_more (rows, n_packets, n_rows);
}

static char *
describe_status (const IcnPacket *packet, const IcnScriptedPacket *listed)
{
  const guint32 latency = packet->delivered_cycle - packet->created_cycle;

  switch ((IcnPacketStatus) packet->status)
    {
    case ICN_PACKET_UNUSED:
      return g_strdup_printf (_ ("Starts in cycle %u"), listed->cycle);
    case ICN_PACKET_QUEUED:
      return g_strdup (_ ("At its source"));
    case ICN_PACKET_TRAVELLING:
      return g_strdup (_ ("In the network"));
    case ICN_PACKET_DELIVERED:
      return g_strdup_printf (ngettext ("Arrived after %u cycle, in cycle %u",
                                        "Arrived after %u cycles, in cycle %u", latency),
                              latency, packet->delivered_cycle);
    case ICN_PACKET_LOST:
      return icn_words_loss (packet);
    default:
      return g_strdup (_ ("No path leads to its destination"));
    }
}

static void
add_script (IcnRows *rows, const IcnMoment *moment)
{
  const GArray *script = moment->setup->traffic->script;
  const guint n_shown = icn_rows_limit (rows, script->len);

  if (script->len > 0)
    icn_rows_add_heading (rows, _ ("Packets"));
  for (guint i = 0; i < n_shown; i++)
    {
      const IcnScriptedPacket *listed = &g_array_index (script, IcnScriptedPacket, i);
      const IcnPacket *packet = icn_sim_get_packet (moment->sim, i);
      g_autofree char *from = icn_words_terminal (moment->setup, listed->source);
      g_autofree char *to = icn_words_terminal (moment->setup, listed->destination);
      g_autofree char *title = g_strdup_printf ("%s → %s", from, to);
      g_autofree char *status = describe_status (packet, listed);

      icn_rows_add_flit (rows, i, 0, title, status);
      icn_rows_add_field (
          rows, "packets[]",
          icn_data_object ("source", icn_data_number (listed->source), "destination",
                           icn_data_number (listed->destination), "status",
                           icn_data_string (icn_inspect_name_status (packet)), NULL));
    }
  icn_rows_add_more (rows, script->len, n_shown);
}

/* The selected router comes first if many paths would push it off the screen. */
static void
add_paths_and_router (IcnRows *rows, const IcnInspection *inspection)
{
  const gboolean few = inspection->highlights.paths->paths->len <= FEW_PATHS;

  if (few)
    icn_rows_add_paths (rows, inspection->moment->setup, &inspection->highlights);
  if (inspection->router != ICN_NONE)
    icn_inspect_add_router (rows, inspection->moment, inspection->router);
  if (!few)
    icn_rows_add_paths (rows, inspection->moment->setup, &inspection->highlights);
}

static void
add_program (IcnRows *rows, const IcnInspection *inspection)
{
  const IcnMoment *moment = inspection->moment;

  if (moment->setup->traffic->workload == NULL
      || icn_rows_add_refusal (rows, moment->setup, ICN_RESULT_RUN))
    return;
  icn_rows_add_program (rows, moment->setup, moment->sim);
  if (inspection->highlights.selection.kind == ICN_TARGET_NONE)
    icn_inspect_add_optical (rows, inspection);
  icn_rows_add_program_times (rows, moment->sim);
}

/* Whether the window has the time and the room to list every stall in the network. */
static gboolean
can_list_all_stalls (IcnMoment *moment)
{
  return icn_moment_get_deadlock (moment) == NULL && !moment->fleeting
         && (moment->setup->traffic->pattern == NULL
             || moment->setup->network->n_channels <= MAX_SURVEYED_CHANNELS);
}

void
icn_rows_add_inspection (IcnRows *rows, const IcnInspection *inspection)
{
  IcnMoment *moment = inspection->moment;
  const IcnSetup *setup = moment->setup;
  const IcnTarget selection = inspection->highlights.selection;

  if (inspection->highlights.paths != NULL)
    {
      add_paths_and_router (rows, inspection);
      return;
    }

  const IcnDeadlock *deadlock = icn_moment_get_deadlock (moment);
  const gboolean saturated = deadlock == NULL && setup->traffic->pattern != NULL
                             && icn_run_is_saturated (moment->sim, icn_sim_get_total (moment->sim));

  icn_rows_add_field (rows, "deadlock", NULL);
  icn_rows_add_field (rows, "saturated", icn_data_boolean (saturated));
  if (deadlock != NULL && deadlock->circle->len <= SHORT_CIRCLE)
    icn_rows_add_deadlock (rows, setup, moment->sim, deadlock, moment->deadlock_cycle);
  if (saturated)
    add_saturation (rows, inspection);
  if (selection.kind != ICN_TARGET_NONE)
    icn_inspect_add_optical (rows, inspection);
  if (selection.kind == ICN_TARGET_FLIT)
    icn_inspect_add_packet (rows, moment, selection);
  icn_inspect_add_part (rows, inspection);
  if (deadlock != NULL && deadlock->circle->len > SHORT_CIRCLE)
    icn_rows_add_deadlock (rows, setup, moment->sim, deadlock, moment->deadlock_cycle);
  if (inspection->router != ICN_NONE && !moment->fleeting)
    add_stalls (rows, inspection, inspection->router);
  add_program (rows, inspection);
  icn_overlay_rows_add_shown (rows, setup);
  add_script (rows, moment);
  if (selection.kind != ICN_TARGET_NONE && selection.kind != ICN_TARGET_CABINET)
    return;
  if (!icn_rows_are_printed (rows))
    icn_rows_add_note (rows, _ ("Click a router, a link or a flit to look inside it."));
  if (icn_rows_are_printed (rows) || can_list_all_stalls (moment))
    add_stalls (rows, inspection, ICN_NONE);
}

static IcnInspection
inspect (const IcnWorkspace *workspace)
{
  const IcnLayout *layout = icn_document_get_layout (icn_workspace_get_document (workspace));
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const gboolean on_node = highlights.selection.kind == ICN_TARGET_NODE;
  const guint32 node = (guint32) highlights.selection.id;

  return (IcnInspection){ .moment = icn_workspace_get_moment (workspace),
                          .results =
                              icn_analyzer_get_results (icn_workspace_get_analyzer (workspace)),
                          .highlights = highlights,
                          .router = on_node ? icn_layout_get_router (layout, node) : ICN_NONE,
                          .terminal = on_node ? icn_layout_get_terminal (layout, node) : ICN_NONE,
                          .layout = layout,
                          .playing = icn_player_is_playing (icn_workspace_get_player (workspace)) };
}

static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnBenchEditor *editor = icn_workspace_get_bench_editor (workspace);
  const IcnSweeper *sweeper = icn_workspace_get_sweeper (workspace);
  const IcnInspection inspection = inspect (workspace);

  /* This starts the work on the bound that a saturated run is compared with. */
  icn_analyzer_is_ready (icn_workspace_get_analyzer (workspace), &icn_result_channel_loads);
  if (icn_bench_editor_is_shown (editor))
    icn_rows_add_bench (rows, icn_workspace_get_setup (workspace),
                        icn_bench_editor_get_focus (editor));
  else if (icn_sweeper_is_shown (sweeper))
    icn_inspect_add_curves (rows, sweeper);
  else
    icn_rows_add_inspection (rows, &inspection);
}

const IcnPanelKind icn_panel_inspect = { .id = "inspect", .title = N_ ("Inspect"), .fill = fill };
