/* The window's commands on verdicts, dependencies, scripts, faults and comparisons. */

#include "app/dialogs/icn-compare-dialog.h"
#include "app/dialogs/icn-optical-dialog.h"
#include "app/window/icn-window-private.h"
#include "engine/scenario/icn-refusal.h"

/* A run is best seen on the network, or on its dependencies. */
static void
prepare_to_watch (IcnWindow *self, const char *panel)
{
  if (icn_window_is_drawing (self) || icn_window_get_view (self) == &icn_view_timeline
      || icn_window_get_view (self) == &icn_view_charts
      || icn_window_get_view (self) == &icn_view_permutation)
    gtk_stack_set_visible_child_name (self->views, "network");
  gtk_stack_set_visible_child_name (self->panels, panel);
}

static void
on_load_witness (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  prepare_to_watch (window, "inspect");
  icn_workspace_load_witness (ICN_WINDOW (window)->workspace);
}

static void
on_apply_remedy (GSimpleAction *action, GVariant *index, gpointer window)
{
  prepare_to_watch (window, "verdict");
  icn_workspace_apply_remedy (ICN_WINDOW (window)->workspace, g_variant_get_uint32 (index));
}

static void
choose_pair (IcnWindow *self, guint32 source, guint32 destination)
{
  if (MAX (source, destination) >= icn_document_get_setup (self->document)->network->n_terminals)
    return;
  gtk_stack_set_visible_child_name (self->views, "network");
  icn_workspace_choose_pair (self->workspace, source, destination);
}

/* The pair is the verdict's, so it is shown with the faults that the verdict has. */
static void
on_choose_pair (GSimpleAction *action, GVariant *pair, gpointer window)
{
  IcnWindow *self = window;
  const guint32 last_fault =
      icn_setup_get_last_routing (icn_document_get_setup (self->document))->first_cycle;
  guint32 source = 0;
  guint32 destination = 0;

  g_variant_get (pair, "(uu)", &source, &destination);
  if (icn_player_get_cycle (self->player) < last_fault)
    icn_player_seek (self->player, last_fault);
  choose_pair (self, source, destination);
}

static gboolean
is_same_route (const GArray *channels, const GArray *resources, const IcnRouting *routing)
{
  gboolean same = channels->len == resources->len + 2;

  for (guint i = 0; same && i < resources->len; i++)
    same = routing->network->channels[g_array_index (channels, guint32, i + 1)].to
           == routing->network->channels[g_array_index (resources, guint32, i) / routing->n_classes]
                  .to;
  return same;
}

static void
on_choose_cause (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnWindow *self = window;
  const IcnRoute *cause = icn_workspace_get_highlights (self->workspace).cause;

  if (cause == NULL)
    return;

  g_autoptr (GArray) resources = g_array_ref (cause->resources);

  choose_pair (self, cause->source, cause->destination);

  const GPtrArray *paths = icn_workspace_get_highlights (self->workspace).paths->paths;

  for (guint i = 0; i < paths->len; i++)
    if (is_same_route (paths->pdata[i], resources,
                       icn_document_get_setup (self->document)->routing))
      icn_workspace_choose_path (self->workspace, i);
}

static void
on_toggle_absorbing (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_workspace_toggle_absorbing (ICN_WINDOW (window)->workspace);
}

static void
on_toggle_fault (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnWorkspace *workspace = ICN_WINDOW (window)->workspace;

  icn_workspace_toggle_fault (workspace, icn_workspace_get_highlights (workspace).selection);
}

static void
on_failing (GSimpleAction *action, GVariant *failing, gpointer window)
{
  if (g_variant_get_boolean (failing) && icn_window_get_view (window) != &icn_view_permutation)
    gtk_stack_set_visible_child_name (ICN_WINDOW (window)->views, "network");
  icn_workspace_set_failing (ICN_WINDOW (window)->workspace, g_variant_get_boolean (failing));
}

static void
on_show_bnr (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_workspace_show_bnr (ICN_WINDOW (window)->workspace,
                          !icn_workspace_get_highlights (ICN_WINDOW (window)->workspace).bnr);
}

static void
on_edit_script (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ICN_WINDOW (window)->editor != NULL)
    icn_script_editor_present (ICN_WINDOW (window)->editor);
}

static void
on_graph_alone (GSimpleAction *action, GVariant *alone, gpointer window)
{
  IcnWindow *self = window;

  g_simple_action_set_state (action, alone);
  self->graph_alone = g_str_equal (g_variant_get_string (alone, NULL), "alone");
  icn_canvas_set_view (ICN_CANVAS (gtk_stack_get_child_by_name (self->views, "dependencies")),
                       self->graph_alone ? &icn_view_dependency_graph : &icn_view_dependencies);
}

static void
on_optical (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (icn_optical_dialog_new (window));
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_player_pause (ICN_WINDOW (window)->player);
  gtk_window_present (icn_compare_dialog_new (window, ICN_WINDOW (window)->document));
}

static void
on_simplify (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnDocument *document = ICN_WINDOW (window)->document;
  g_autofree char *ids = icn_setup_spell_simplify (icn_document_get_setup (document));

  if (ids[0] != '\0')
    icn_document_set (document, icn_param_simplify.key, ids);
}

static const GActionEntry entries[] = {
  { .name = "simplify", .activate = on_simplify },
  { .name = "compare", .activate = on_compare },
  { .name = "optical", .activate = on_optical },
  { .name = "load-witness", .activate = on_load_witness },
  { .name = "apply-remedy", .parameter_type = "u", .activate = on_apply_remedy },
  { .name = "choose-pair", .parameter_type = "(uu)", .activate = on_choose_pair },
  { .name = "choose-cause", .activate = on_choose_cause },
  { .name = "toggle-absorbing", .activate = on_toggle_absorbing },
  { .name = "toggle-fault", .activate = on_toggle_fault },
  { .name = "failing", .state = "false", .change_state = on_failing },
  { .name = "show-bnr", .activate = on_show_bnr },
  { .name = "edit-script", .activate = on_edit_script },
  { .name = "graph", .parameter_type = "s", .state = "'over'", .change_state = on_graph_alone },
};

void
icn_window_add_lab_actions (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
icn_window_update_lab_actions (IcnWindow *self)
{
  const IcnVerdict *verdict =
      icn_analyzer_get_verdict (icn_workspace_get_analyzer (self->workspace));
  const gboolean shown = icn_document_get_setup (self->document) != NULL
                         && icn_window_shows_workspace (self)
                         && !icn_document_get_setup (self->document)->network->unfinished;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GSimpleAction *action =
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name));

      g_simple_action_set_enabled (action,
                                   (shown || entries[i].activate == on_optical)
                                       && (entries[i].activate != on_load_witness
                                           || (verdict != NULL && verdict->witness != NULL)));
      if (entries[i].change_state == on_failing)
        g_simple_action_set_state (
            action, g_variant_new_boolean (icn_workspace_is_failing (self->workspace)));
    }
}
