/* The Inspect page: a deadlock, the chosen paths, the selection, and who waits. */
#include "session/panels/icn-panels.h"

#include "engine/analysis/icn-bnr.h"
#include "engine/base/icn-number-words.h"
#include "figure/router/icn-router-view.h"
#include "figure/words/icn-run-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

#define PASSING_ROWS 3 /* that can be read, and laid out in a frame, while random traffic plays */
#define MAX_SURVEYED_CHANNELS                                                                      \
  20000                /* past it, finding every stall of random traffic stalls the window */
#define FEW_PATHS 6    /* that leave room on the screen for the router under them */
#define SHORT_CIRCLE 4 /* packets that leave room on the screen for the selection under them */

static void
add_deadlock (IcnRows *rows, const IcnMoment *moment, const IcnDeadlock *deadlock)
{
  g_autofree char *others = icn_words_other_stuck (deadlock);
  g_autofree char *heading =
      g_strdup_printf (_ ("Deadlock since cycle %u"), moment->deadlock_cycle);

  icn_rows_add_heading (rows, heading);
  for (guint i = 0; i < MIN (deadlock->circle->len, ICN_MAX_LIST_ROWS); i++)
    {
      const IcnWait *wait = &g_array_index (deadlock->circle, IcnWait, i);
      g_autofree char *holding = icn_words_holding (moment->setup, wait);
      g_autofree char *waiting = icn_words_waiting (moment->setup, wait);

      icn_rows_add_flit (rows, wait->serial, 0, holding, waiting);
    }
  icn_rows_add_more (rows, deadlock->circle->len, ICN_MAX_LIST_ROWS);
  icn_rows_add_note (rows, others);
}

static void
add_saturation (IcnRows *rows, const IcnWorkspace *workspace)
{
  g_autofree char *text = icn_run_words_saturation (
      icn_workspace_get_setup (workspace),
      icn_analyzer_get_channel_load (icn_workspace_get_analyzer (workspace)));

  icn_rows_add_heading (rows, _ ("Saturated, not deadlocked"));
  icn_rows_add_note (rows, text);
}

static void
add_path_row (IcnRows *rows, const char *title, guint index, guint chosen)
{
  icn_rows_add (rows, &(IcnRow){ .title = title,
                                 .mark = index == chosen ? ICN_MARK_TICK : ICN_MARK_NONE,
                                 .action = "win.choose-path",
                                 .parameter = g_variant_new_uint32 (index) });
}

static void
add_stray (IcnRows *rows, const IcnSetup *setup, const IcnRoute *route, const char *ending)
{
  g_autofree char *start = route != NULL ? icn_verdict_words_route (setup, route) : NULL;
  g_autofree char *sentence = g_strconcat (start, ending, NULL);

  icn_rows_add_note (rows, sentence);
}

static void
add_paths (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights)
{
  const IcnPaths *paths = highlights->paths;
  const guint chosen = highlights->chosen_path;
  g_autofree char *heading = icn_words_paths (setup, paths);

  if (icn_rows_add_refusal (rows, setup, ICN_RESULT_PATHS))
    return;
  icn_rows_add_heading (rows, _ ("Paths"));
  icn_rows_add_note (rows, heading);
  add_stray (rows, setup, paths->dead_end, _ (", and no further."));
  add_stray (rows, setup, paths->loop, _ (", and round again."));
  if (icn_bnr_exists (setup->network))
    icn_rows_add_switch (
        rows, _ ("Draw their BNR"),
        highlights->bnr ? _ ("Every channel that points their way. Reconstructed from an abstract")
                        : NULL,
        "win.show-bnr", highlights->bnr);
  if (paths->count > 1)
    add_path_row (rows, _ ("Let the routing choose"), ICN_NONE, chosen);
  for (guint i = 0; i < paths->paths->len; i++)
    {
      g_autoptr (GArray) routers = icn_paths_list_routers (paths, setup->network, i);
      g_autofree char *title = icn_words_path (setup, routers);

      add_path_row (rows, title, i, chosen);
    }
  if (paths->count > paths->paths->len)
    icn_rows_add_note (rows, _ ("The other paths are drawn, but not listed."));
}

static void
add_router (IcnRows *rows, IcnMoment *moment, guint32 router)
{
  g_autofree char *name = icn_words_router (moment->setup, router);
  g_autofree char *heading = g_strdup_printf (_ ("Router %s"), name);
  IcnScene *scene = icn_scene_new ();
  const double height =
      icn_router_view_draw (moment, router, icn_rows_get_scene_width (rows), scene);

  icn_rows_add_heading (rows, moment->setup->network->shared_medium ? _ ("The bus") : heading);
  icn_rows_add_scene (rows, scene, height);
}

static void
add_terminal (IcnRows *rows, const IcnMoment *moment, guint32 terminal)
{
  const IcnTerminal *ends = &moment->setup->network->terminals[terminal];
  g_autofree char *name = icn_words_terminal (moment->setup, terminal);
  g_autofree char *heading = g_strdup_printf (_ ("Terminal %s"), name);

  icn_rows_add_heading (rows, heading);
  icn_rows_add_count (rows, NULL, _ ("Flits waiting to enter"), NULL,
                      icn_sim_count_unsent_flits (moment->sim, terminal));
  icn_rows_add_count (rows, NULL, _ ("Flits sent"), NULL,
                      icn_sim_get_channel_flits (moment->sim, ends->injection));
  icn_rows_add_count (rows, NULL, _ ("Flits sent to it by its router"), NULL,
                      icn_sim_get_channel_flits (moment->sim, ends->ejection));
  if (moment->setup->routing->absorbing != NULL)
    icn_rows_add_count (rows, NULL, _ ("Flits in its store"), NULL,
                        icn_sim_count_stored_flits (moment->sim, terminal));
}

static void
add_lane (IcnRows *rows, const IcnMoment *moment, guint32 index, guint vc)
{
  const IcnLane *lane = icn_sim_get_lane (moment->sim, index);
  const guint32 owner = icn_sim_get_owner (moment->sim, index);
  const guint32 slot = owner != ICN_NONE ? owner : lane->front;
  g_autofree char *title =
      g_strdup_printf (owner != ICN_NONE ? _ ("VC %u is held") : _ ("VC %u is free"), vc);
  const IcnRouterModel *router = &moment->setup->config.router;
  const gboolean signalled = router->flow_control == ICN_FLOW_ON_OFF
                             && moment->setup->network->channels[lane->channel].link != ICN_NONE;
  g_autofree char *subtitle =
      signalled ? g_strdup_printf (
          icn_sim_is_stopped (moment->sim, index)
              ? _ (
                  "Flits in its buffer: %u of %u. The sender has heard “off”, which is said at %u.")
              : _ (
                  "Flits in its buffer: %u of %u. The sender has heard “on”; “off” is said at %u."),
          lane->n_flits, router->buffer_flits, router->stop_flits)
      : icn_sim_get_pool_flits (moment->sim, index) > 0
          ? g_strdup_printf (_ ("Flits: %u, in a shared buffer of %u."), lane->n_flits,
                             icn_sim_get_pool_flits (moment->sim, index))
          : g_strdup_printf (_ ("Flits in its buffer: %u of %u. Credits: %u."), lane->n_flits,
                             router->buffer_flits, icn_sim_get_credits (moment->sim, index));

  if (slot != ICN_NONE)
    icn_rows_add_flit (rows, icn_sim_get_packet (moment->sim, slot)->serial, 0, title, subtitle);
  else
    icn_rows_add (rows, &(IcnRow){ .title = title, .subtitle = subtitle });
}

static void
add_channel (IcnRows *rows, const IcnMoment *moment, guint32 channel)
{
  const guint n_vcs = moment->setup->routing->n_vcs;
  const guint64 flits = icn_sim_get_channel_flits (moment->sim, channel);
  g_autofree char *name = icn_words_channel (moment->setup, channel);
  g_autofree char *heading = g_strdup_printf (_ ("Channel %s"), name);
  g_autofree char *load =
      icn_metric_words_format ((double) flits / MAX (icn_sim_get_cycle (moment->sim), 1), 3);

  icn_rows_add_heading (rows, heading);
  icn_rows_add_count (rows, NULL, _ ("Flits carried"), NULL, flits);
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Load"),
                                 .subtitle = _ ("Flits per cycle, since cycle 0"),
                                 .value = load });
  for (guint vc = 0; channel < moment->setup->network->n_inputs && vc < n_vcs; vc++)
    add_lane (rows, moment, icn_lane_of (n_vcs, channel, vc), vc);
}

static void
add_selection (IcnRows *rows, const IcnWorkspace *workspace, const IcnLayout *layout,
               IcnTarget target)
{
  IcnMoment *moment = icn_workspace_get_moment (workspace);
  const guint32 id = (guint32) target.id;

  if (target.kind == ICN_TARGET_FLIT)
    icn_inspect_add_packet (rows, moment, target);
  if (target.kind == ICN_TARGET_CHANNEL)
    add_channel (rows, moment, id);
  if (target.kind == ICN_TARGET_NODE && icn_layout_get_router (layout, id) != ICN_NONE)
    add_router (rows, moment, icn_layout_get_router (layout, id));
  if (target.kind == ICN_TARGET_DEPENDENCY)
    icn_inspect_add_dependency (rows, workspace);
  if (target.kind == ICN_TARGET_NODE)
    icn_overlay_rows_add_node (rows, moment->setup, id);
  icn_inspect_add_fault (rows, workspace, target);
  if (target.kind == ICN_TARGET_NODE && icn_layout_get_terminal (layout, id) != ICN_NONE)
    add_terminal (rows, moment, icn_layout_get_terminal (layout, id));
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

/* Lists the foremost stalled flit of each packet: at @router, or with ICN_NONE anywhere. */
static void
add_stalls (IcnRows *rows, const IcnWorkspace *workspace, guint32 router)
{
  IcnMoment *moment = icn_workspace_get_moment (workspace);
  const guint n_rows = moment->setup->traffic->pattern != NULL
                               && icn_player_is_playing (icn_workspace_get_player (workspace))
                           ? PASSING_ROWS
                           : ICN_MAX_LIST_ROWS;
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
  if (stalls->len > 0 && moment->setup->routing->unbuffered)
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

  if (script->len > 0)
    icn_rows_add_heading (rows, _ ("Packets"));
  for (guint i = 0; i < MIN (script->len, ICN_MAX_LIST_ROWS); i++)
    {
      const IcnScriptedPacket *listed = &g_array_index (script, IcnScriptedPacket, i);
      g_autofree char *from = icn_words_terminal (moment->setup, listed->source);
      g_autofree char *to = icn_words_terminal (moment->setup, listed->destination);
      g_autofree char *title = g_strdup_printf ("%s → %s", from, to);
      g_autofree char *status = describe_status (icn_sim_get_packet (moment->sim, i), listed);

      icn_rows_add_flit (rows, i, 0, title, status);
    }
  icn_rows_add_more (rows, script->len, ICN_MAX_LIST_ROWS);
}

static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  IcnMoment *moment = icn_workspace_get_moment (workspace);
  const IcnLayout *layout = icn_document_get_layout (icn_workspace_get_document (workspace));
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnTarget selection = highlights.selection;
  const IcnDeadlock *deadlock = icn_moment_get_deadlock (moment);
  const guint32 router = selection.kind == ICN_TARGET_NODE
                             ? icn_layout_get_router (layout, (guint32) selection.id)
                             : ICN_NONE;

  if (icn_bench_editor_is_shown (icn_workspace_get_bench_editor (workspace)))
    {
      icn_inspect_add_bench (rows, workspace);
      return;
    }
  if (icn_sweeper_is_shown (icn_workspace_get_sweeper (workspace)))
    {
      icn_inspect_add_curves (rows, icn_workspace_get_sweeper (workspace));
      return;
    }
  if (highlights.paths != NULL)
    {
      const gboolean few = highlights.paths->paths->len <= FEW_PATHS;

      if (few)
        add_paths (rows, moment->setup, &highlights);
      if (router != ICN_NONE)
        add_router (rows, moment, router);
      if (!few)
        add_paths (rows, moment->setup, &highlights);
      return;
    }
  if (deadlock != NULL && deadlock->circle->len <= SHORT_CIRCLE)
    add_deadlock (rows, moment, deadlock);
  if (deadlock == NULL && moment->setup->traffic->pattern != NULL
      && icn_run_is_saturated (moment->sim, icn_sim_get_total (moment->sim)))
    add_saturation (rows, workspace);
  if (selection.kind != ICN_TARGET_NONE)
    icn_inspect_add_optical (rows, moment, layout, selection);
  add_selection (rows, workspace, layout, selection);
  if (deadlock != NULL && deadlock->circle->len > SHORT_CIRCLE)
    add_deadlock (rows, moment, deadlock);
  if (router != ICN_NONE && !moment->fleeting)
    add_stalls (rows, workspace, router);
  icn_inspect_add_program (rows, moment, layout, selection);
  icn_overlay_rows_add_shown (rows, moment->setup);
  add_script (rows, moment);
  if (selection.kind != ICN_TARGET_NONE && selection.kind != ICN_TARGET_CABINET)
    return;
  icn_rows_add_note (rows, _ ("Click a router, a link or a flit to look inside it."));
  if (deadlock == NULL && !moment->fleeting
      && (moment->setup->traffic->pattern == NULL
          || moment->setup->network->n_channels <= MAX_SURVEYED_CHANNELS))
    add_stalls (rows, workspace, ICN_NONE);
}

const IcnPanelKind icn_panel_inspect = { .id = "inspect", .title = N_ ("Inspect"), .fill = fill };
