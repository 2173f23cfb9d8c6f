/* The window's commands, but for those on files. */
#include "app/window/icn-window-private.h"

#define ZOOM_FACTOR 1.4
#define PAN_PIXELS 80

/* What must hold for a command to be enabled. */
typedef enum
{
  NEED_NOTHING,
  NEED_DOCUMENT,
  NEED_WORKSPACE,
  NEED_UNDO,
  NEED_REDO,
  NEED_PATH,
  NEED_MOVED_NODES,
  NEED_ROUNDS,
  N_NEEDS
} Need;

typedef struct
{
  const char *name;
  void (*run) (IcnWindow *self, int argument);
  Need need;
  int argument;
} Command;

static void
show_gallery (IcnWindow *self, int unused)
{
  icn_player_pause (self->player);
  gtk_stack_set_visible_child_name (self->pages, "gallery");
}

static void
show_workspace (IcnWindow *self, int unused)
{
  icn_window_show_workspace (self);
}

static void
cancel (IcnWindow *self, int unused)
{
  icn_document_cancel (self->document);
}

static void
undo (IcnWindow *self, int unused)
{
  icn_document_undo (self->document);
}

static void
redo (IcnWindow *self, int unused)
{
  icn_document_redo (self->document);
}

static void
reset_positions (IcnWindow *self, int unused)
{
  icn_document_set (self->document, icn_param_positions.key, NULL);
}

static void
play (IcnWindow *self, int unused)
{
  if (icn_player_is_playing (self->player))
    icn_player_pause (self->player);
  else
    icn_player_play (self->player);
}

static void
step (IcnWindow *self, int n_cycles)
{
  icn_player_step (self->player, n_cycles);
}

static void
restart (IcnWindow *self, int unused)
{
  icn_player_seek (self->player, 0);
}

static void
run_to (IcnWindow *self, int goal)
{
  gtk_stack_set_visible_child_name (self->panels, "inspect");
  icn_player_run_to (self->player, goal);
}

static void
change_speed (IcnWindow *self, int steps)
{
  icn_player_set_speed (self->player, MAX ((int) icn_player_get_speed (self->player) + steps, 0));
}

static void
ask_for_cycle (IcnWindow *self, int unused)
{
  icn_transport_ask_for_cycle (ICN_TRANSPORT (adw_bin_get_child (self->transport_slot)));
}

static void
ask_for_pair (IcnWindow *self, int unused)
{
  icn_send_bar_ask_for_pair (ICN_SEND_BAR (adw_bin_get_child (self->send_slot)));
}

/* The choices go round: each listed path, and then the routing's own. */
static void
change_path (IcnWindow *self, int steps)
{
  const IcnHighlights highlights = icn_workspace_get_highlights (self->workspace);
  const guint n_paths = highlights.paths->paths->len;
  const guint index = (MIN (highlights.chosen_path, n_paths) + n_paths + 1 + steps) % (n_paths + 1);

  if (n_paths > 1)
    icn_workspace_choose_path (self->workspace, index < n_paths ? index : ICN_NONE);
}

static void
send_packet (IcnWindow *self, int unused)
{
  icn_workspace_send_packet (self->workspace);
}

static void
deselect (IcnWindow *self, int unused)
{
  icn_window_show_workspace (self); /* The focus may be in a card that is about to go. */
  icn_workspace_set_failing (self->workspace, FALSE);
  icn_workspace_select (self->workspace, (IcnTarget){ 0 });
}

static void
flip_cut (IcnWindow *self, int unused)
{
  icn_workspace_show_cut (self->workspace,
                          icn_workspace_get_highlights (self->workspace).cut == NULL);
}

static void
flip_load (IcnWindow *self, int unused)
{
  icn_workspace_show_load (self->workspace,
                           !icn_workspace_get_highlights (self->workspace).link_load);
}

/* Two sides move together. */
static IcnCanvas *
get_canvas (const IcnWindow *self, IcnSide side)
{
  return side == ICN_SIDE_FIRST  ? icn_window_get_canvas (self)
         : side == ICN_SIDE_TWIN ? icn_window_get_twin_canvas (self)
                                 : NULL;
}

static void
zoom (IcnWindow *self, int steps)
{
  for (IcnSide side = 0; get_canvas (self, side) != NULL; side++)
    icn_canvas_zoom (get_canvas (self, side), pow (ZOOM_FACTOR, steps));
}

static void
fit (IcnWindow *self, int unused)
{
  for (IcnSide side = 0; get_canvas (self, side) != NULL; side++)
    icn_canvas_fit (get_canvas (self, side));
}

static void
pan (IcnWindow *self, IcnPoint offset)
{
  for (IcnSide side = 0; get_canvas (self, side) != NULL; side++)
    icn_canvas_pan (get_canvas (self, side), offset);
}

static void
pan_across (IcnWindow *self, int steps)
{
  pan (self, (IcnPoint){ -steps * PAN_PIXELS, 0 });
}

static void
pan_down (IcnWindow *self, int steps)
{
  pan (self, (IcnPoint){ 0, -steps * PAN_PIXELS });
}

static const Command commands[] = {
  { "examples", show_gallery, NEED_WORKSPACE, 0 },
  { "focus-view", show_workspace, NEED_DOCUMENT, 0 },
  { "cancel", cancel, NEED_NOTHING, 0 },
  { "undo", undo, NEED_UNDO, 0 },
  { "redo", redo, NEED_REDO, 0 },
  { "reset-positions", reset_positions, NEED_MOVED_NODES, 0 },
  { "play", play, NEED_WORKSPACE, 0 },
  { "step", step, NEED_WORKSPACE, 1 },
  { "step-back", step, NEED_WORKSPACE, -1 },
  { "restart", restart, NEED_WORKSPACE, 0 },
  { "run-to-stall", run_to, NEED_WORKSPACE, ICN_GOAL_STALL },
  { "run-to-delivery", run_to, NEED_WORKSPACE, ICN_GOAL_DELIVERY },
  { "run-to-round", run_to, NEED_ROUNDS, ICN_GOAL_ROUND },
  { "run-to-end", run_to, NEED_WORKSPACE, ICN_GOAL_END },
  { "run-to-deadlock", run_to, NEED_WORKSPACE, ICN_GOAL_DEADLOCK },
  { "slower", change_speed, NEED_WORKSPACE, -1 },
  { "faster", change_speed, NEED_WORKSPACE, 1 },
  { "go-to-cycle", ask_for_cycle, NEED_WORKSPACE, 0 },
  { "type-pair", ask_for_pair, NEED_WORKSPACE, 0 },
  { "previous-path", change_path, NEED_PATH, -1 },
  { "next-path", change_path, NEED_PATH, 1 },
  { "send", send_packet, NEED_PATH, 0 },
  { "deselect", deselect, NEED_WORKSPACE, 0 },
  { "show-cut", flip_cut, NEED_WORKSPACE, 0 },
  { "show-load", flip_load, NEED_WORKSPACE, 0 },
  { "zoom-in", zoom, NEED_WORKSPACE, 1 },
  { "zoom-out", zoom, NEED_WORKSPACE, -1 },
  { "fit", fit, NEED_WORKSPACE, 0 },
  { "pan-left", pan_across, NEED_WORKSPACE, -1 },
  { "pan-right", pan_across, NEED_WORKSPACE, 1 },
  { "pan-up", pan_down, NEED_WORKSPACE, -1 },
  { "pan-down", pan_down, NEED_WORKSPACE, 1 },
};

static void
on_command (GAction *action, GVariant *parameter, gpointer window)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action))
        && !icn_window_run_bench_command (window, commands[i].name, commands[i].argument))
      commands[i].run (window, commands[i].argument);
}

static void
on_speed (GSimpleAction *action, GVariant *speed, gpointer window)
{
  icn_player_set_speed (ICN_WINDOW (window)->player, g_variant_get_uint32 (speed));
}

/* Sets a key, or with empty text puts it back to its default. */
static void
on_set (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *key = NULL, *text = NULL;

  g_variant_get (parameter, "(&s&s)", &key, &text);
  if (icn_keys_find (key).param != NULL)
    icn_document_set (ICN_WINDOW (window)->document, key, text[0] != '\0' ? text : NULL);
}

static void
on_choose_path (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnWorkspace *workspace = ICN_WINDOW (window)->workspace;
  const guint index = g_variant_get_uint32 (parameter);

  icn_workspace_choose_path (
      workspace,
      index < icn_workspace_get_highlights (workspace).paths->paths->len ? index : ICN_NONE);
}

/* A panel may be a moment behind the document, so what it names may be gone. */
static void
on_select (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnWindow *self = window;
  const IcnLayout *layout = icn_document_get_layout (self->document);
  IcnTarget target = { 0 };

  g_variant_get (parameter, "(uut)", &target.kind, &target.flit, &target.id);
  const IcnArc dependency = icn_dependency_from_target (target);
  const gboolean is_dependency =
      target.kind == ICN_TARGET_DEPENDENCY
      && MAX (dependency.from, dependency.to)
             < layout->network->n_inputs
                   * icn_document_get_setup (self->document)->routing->n_classes;

  if (is_dependency)
    gtk_stack_set_visible_child_name (self->views, "dependencies");
  if (is_dependency || target.kind == ICN_TARGET_FLIT
      || (target.kind == ICN_TARGET_NODE && target.id < layout->n_nodes)
      || (target.kind == ICN_TARGET_CHANNEL && target.id < layout->network->n_channels))
    icn_workspace_select (self->workspace, target);
}

static void
on_view (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkStack *const stacks[] = { ICN_WINDOW (window)->views, ICN_WINDOW (window)->panels };
  const char *name = g_variant_get_string (parameter, NULL);

  const gboolean proof = g_str_equal (name, "proof");
  const char *const names[] = { proof ? "dependencies" : name, proof ? "verdict" : name };

  for (guint i = 0; i < G_N_ELEMENTS (stacks); i++)
    if (gtk_stack_get_child_by_name (stacks[i], names[i]) != NULL)
      gtk_stack_set_visible_child_name (stacks[i], names[i]);
  if (gtk_stack_get_child_by_name (stacks[1], names[1]) != NULL)
    gtk_widget_set_visible (ICN_WINDOW (window)->right_pane, TRUE);
}

void
icn_window_add_actions (IcnWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "speed", .parameter_type = "u", .state = "uint32 0", .change_state = on_speed },
    { .name = "choose-path", .parameter_type = "u", .activate = on_choose_path },
    { .name = "select", .parameter_type = "(uut)", .activate = on_select },
    { .name = "set", .parameter_type = "(ss)", .activate = on_set },
    { .name = "show", .parameter_type = "s", .activate = on_view },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect (action, "activate", G_CALLBACK (on_command), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  icn_window_add_lab_actions (self);
  icn_window_add_drawing_actions (self);
  icn_window_add_bench_actions (self);
  icn_window_add_chart_actions (self);
  icn_window_add_side_actions (self);
}

static GSimpleAction *
find_action (IcnWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
icn_window_enable (IcnWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, action), enabled);
}

void
icn_window_update_actions (IcnWindow *self)
{
  static const char *const of_workspace[] = { "select",         "save",         "save-as",
                                              "choose-network", "choose-table", "choose-trace" };
  const IcnSetup *setup = icn_document_get_setup (self->document);
  const IcnPaths *paths = icn_workspace_get_highlights (self->workspace).paths;
  const gboolean shown = setup != NULL && icn_window_shows_workspace (self);
  const gboolean runs = shown && !setup->network->unfinished;
  const gboolean met[N_NEEDS] = {
    [NEED_NOTHING] = TRUE,
    [NEED_DOCUMENT] = setup != NULL,
    [NEED_WORKSPACE] = shown,
    [NEED_UNDO] = shown && icn_document_can_undo (self->document),
    [NEED_REDO] = shown && icn_document_can_redo (self->document),
    [NEED_ROUNDS] =
        shown && setup->traffic->workload != NULL && setup->traffic->workload->n_rounds > 0,

    [NEED_PATH] = shown && paths != NULL && paths->count > 0,
    [NEED_MOVED_NODES] =
        shown && icn_values_get_text (setup->values, &icn_param_positions)[0] != '\0',
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    icn_window_enable (self, commands[i].name, met[commands[i].need]);
  for (guint i = 0; i < G_N_ELEMENTS (of_workspace); i++)
    icn_window_enable (self, of_workspace[i], shown);
  icn_window_enable (self, "export", runs);
  icn_window_enable (self, "present", runs || self->presenting);
  icn_window_enable_side_actions (self, runs);
  icn_window_enable_lesson_actions (self, shown);
  icn_window_enable_authoring (self, runs);
  icn_window_update_lab_actions (self);
  icn_window_enable_drawing_actions (self, shown);
  icn_window_enable_chart_actions (self, runs);
  icn_window_update_bench_actions (self, shown);
  icn_window_enable (self, "choose-path", met[NEED_PATH]);
  g_simple_action_set_state (find_action (self, "speed"),
                             g_variant_new_uint32 (icn_player_get_speed (self->player)));
}
