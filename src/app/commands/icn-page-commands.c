/* The commands that choose a page, and the commands that act on the current page. */
#include "app/commands/icn-command-tables.h"

#include "app/pages/icn-page.h"

#define ZOOM_FACTOR 1.4
#define PAN_PIXELS 80

static void
show_gallery (gpointer shell, GVariant *unused)
{
  icn_player_pause (icn_shell_get_player (shell));
  icn_shell_show_gallery (shell);
}

static void
focus_view (gpointer shell, GVariant *unused)
{
  icn_shell_focus_view (shell);
}

/* The parameter names a page or a panel. The name "proof" stands for both a page and a panel. */
static void
show (gpointer shell, GVariant *parameter)
{
  const char *name = g_variant_get_string (parameter, NULL);
  const gboolean proof = g_str_equal (name, "proof");

  icn_shell_show_page (shell, proof ? "dependencies" : name);
  if (icn_shell_show_panel (shell, proof ? "verdict" : name))
    g_action_group_change_action_state (G_ACTION_GROUP (icn_shell_get_window (shell)), "right-pane",
                                        g_variant_new_boolean (TRUE));
}

static const IcnTransport *
get_transport (const IcnShell *shell)
{
  const IcnTransport *own = icn_page_get_kind (icn_page_get_current (shell))->transport;

  return own != NULL ? own : &icn_transport_run;
}

static void
play (gpointer shell, GVariant *unused)
{
  get_transport (shell)->toggle_playing (icn_shell_get_workspace (shell));
}

static void
step (gpointer shell, GVariant *n_steps)
{
  get_transport (shell)->step (icn_shell_get_workspace (shell), g_variant_get_int32 (n_steps));
}

static void
restart (gpointer shell, GVariant *unused)
{
  get_transport (shell)->restart (icn_shell_get_workspace (shell));
}

static void
run_to (gpointer shell, GVariant *goal)
{
  if (get_transport (shell)->run_to == NULL)
    return;
  icn_shell_show_panel (shell, "inspect");
  get_transport (shell)->run_to (icn_shell_get_workspace (shell), g_variant_get_int32 (goal));
}

static gboolean
has_rounds (gpointer shell)
{
  const IcnWorkload *workload = icn_shell_get_setup (shell)->traffic->workload;

  return workload != NULL && workload->n_rounds > 0;
}

static void
change_speed (gpointer shell, GVariant *steps)
{
  IcnPlayer *player = icn_shell_get_player (shell);

  icn_player_set_speed (player,
                        MAX ((int) icn_player_get_speed (player) + g_variant_get_int32 (steps), 0));
}

static void
set_speed (gpointer shell, GVariant *speed)
{
  icn_player_set_speed (icn_shell_get_player (shell), g_variant_get_uint32 (speed));
}

static GVariant *
get_speed (gpointer shell)
{
  return g_variant_new_uint32 (icn_player_get_speed (icn_shell_get_player (shell)));
}

static void
ask_for_cycle (gpointer shell, GVariant *unused)
{
  icn_page_ask_for_cycle (icn_page_get_current (shell));
}

static void
ask_for_pair (gpointer shell, GVariant *unused)
{
  icn_page_ask_for_pair (icn_page_get_current (shell));
}

static IcnCanvas *
get_canvas (const IcnShell *shell, IcnSide side)
{
  return icn_page_get_canvas (icn_page_get_current (shell), side);
}

/* The views of a scenario and of its twin move together. */
static void
zoom (gpointer shell, GVariant *steps)
{
  for (IcnSide side = 0; get_canvas (shell, side) != NULL; side++)
    icn_canvas_zoom (get_canvas (shell, side), pow (ZOOM_FACTOR, g_variant_get_int32 (steps)));
}

static void
fit (gpointer shell, GVariant *unused)
{
  for (IcnSide side = 0; get_canvas (shell, side) != NULL; side++)
    icn_canvas_fit (get_canvas (shell, side));
}

static void
pan (const IcnShell *shell, IcnPoint offset)
{
  for (IcnSide side = 0; get_canvas (shell, side) != NULL; side++)
    icn_canvas_pan (get_canvas (shell, side), offset);
}

static void
pan_across (gpointer shell, GVariant *steps)
{
  pan (shell, (IcnPoint){ -g_variant_get_int32 (steps) * PAN_PIXELS, 0 });
}

static void
pan_down (gpointer shell, GVariant *steps)
{
  pan (shell, (IcnPoint){ 0, -g_variant_get_int32 (steps) * PAN_PIXELS });
}

const IcnCommand icn_page_commands[] = {
  { "examples", show_gallery, .need = ICN_NEED_WORKSPACE },
  { "focus-view", focus_view, .need = ICN_NEED_DOCUMENT },
  { "show", show, .need = ICN_NEED_DOCUMENT, .parameter_type = "s" },
  { "play", play, .need = ICN_NEED_WORKSPACE },
  { "step", step, .need = ICN_NEED_WORKSPACE, .argument = 1 },
  { "step-back", step, .need = ICN_NEED_WORKSPACE, .argument = -1 },
  { "restart", restart, .need = ICN_NEED_WORKSPACE },
  { "run-to-stall", run_to, .need = ICN_NEED_WORKSPACE, .argument = ICN_GOAL_STALL },
  { "run-to-delivery", run_to, .need = ICN_NEED_WORKSPACE, .argument = ICN_GOAL_DELIVERY },
  { "run-to-round", run_to, .need = ICN_NEED_WORKSPACE, .argument = ICN_GOAL_ROUND,
    .is_enabled = has_rounds },
  { "run-to-end", run_to, .need = ICN_NEED_WORKSPACE, .argument = ICN_GOAL_END },
  { "run-to-deadlock", run_to, .need = ICN_NEED_WORKSPACE, .argument = ICN_GOAL_DEADLOCK },
  { "slower", change_speed, .need = ICN_NEED_WORKSPACE, .argument = -1 },
  { "faster", change_speed, .need = ICN_NEED_WORKSPACE, .argument = 1 },
  { "speed", set_speed, .need = ICN_NEED_DOCUMENT, .parameter_type = "u", .get_state = get_speed },
  { "go-to-cycle", ask_for_cycle, .need = ICN_NEED_WORKSPACE },
  { "type-pair", ask_for_pair, .need = ICN_NEED_WORKSPACE },
  { "zoom-in", zoom, .need = ICN_NEED_WORKSPACE, .argument = 1 },
  { "zoom-out", zoom, .need = ICN_NEED_WORKSPACE, .argument = -1 },
  { "fit", fit, .need = ICN_NEED_WORKSPACE },
  { "pan-left", pan_across, .need = ICN_NEED_WORKSPACE, .argument = -1 },
  { "pan-right", pan_across, .need = ICN_NEED_WORKSPACE, .argument = 1 },
  { "pan-up", pan_down, .need = ICN_NEED_WORKSPACE, .argument = -1 },
  { "pan-down", pan_down, .need = ICN_NEED_WORKSPACE, .argument = 1 },
  { 0 },
};
