/* The window's commands for editing the network, and what it shows meanwhile. */

#include "app/bars/icn-part-bar.h"
#include "app/window/icn-window-private.h"

static IcnDesigner *
get_designer (gpointer window)
{
  return icn_workspace_get_designer (ICN_WINDOW (window)->workspace);
}

static gboolean
is_unfinished (const IcnWindow *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);

  return setup != NULL && setup->network->unfinished;
}

gboolean
icn_window_is_drawing (const IcnWindow *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->views), icn_view_drawing.id) == 0;
}

void
icn_window_start_drawing (IcnWindow *self, IcnTool tool)
{
  icn_player_pause (self->player);
  icn_designer_set_tool (get_designer (self), tool);
  gtk_stack_set_visible_child_name (self->views, "drawing");
  gtk_stack_set_visible_child_name (self->panels, "metrics");
  icn_canvas_fit (icn_window_get_canvas (self));
  icn_window_show_workspace (self);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *refusal =
      g_strdup_printf (_ ("The editor takes up to %d routers, terminals and links together"),
                       ICN_MAX_DESIGNED_PARTS);

  if (icn_designer_can_edit (icn_document_get_setup (ICN_WINDOW (window)->document)->network))
    icn_window_start_drawing (window, ICN_TOOL_SELECT);
  else
    icn_window_say (window, refusal, NULL, NULL);
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (is_unfinished (window))
    icn_window_say (window, _ ("A network needs at least two terminals"), NULL, NULL);
  else
    gtk_stack_set_visible_child_name (ICN_WINDOW (window)->views, "network");
  icn_window_show_workspace (window);
}

static void
on_back_out (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!icn_designer_back_out (get_designer (window)))
    on_finish (action, NULL, window);
}

static void
on_tool (GSimpleAction *action, GVariant *tool, gpointer window)
{
  icn_designer_set_tool (get_designer (window), MIN (g_variant_get_uint32 (tool), ICN_N_TOOLS - 1));
}

static void
on_snap (GSimpleAction *action, GVariant *snapping, gpointer window)
{
  g_simple_action_set_state (action, snapping);
  icn_designer_set_snapping (get_designer (window), g_variant_get_boolean (snapping));
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_show_workspace (window);
  icn_designer_remove (get_designer (window));
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_part_bar_ask_for_name (ICN_PART_BAR (adw_bin_get_child (ICN_WINDOW (window)->part_slot)));
}

static void
on_new_drawing (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_open (window, (const char *const[]){ "topology=drawn", NULL });
}

/* All but the first two need the editor on show. */
static const GActionEntry entries[] = {
  { .name = "new-drawing", .activate = on_new_drawing },
  { .name = "edit-network", .activate = on_edit },
  { .name = "finish-drawing", .activate = on_finish },
  { .name = "back-out", .activate = on_back_out },
  { .name = "tool", .parameter_type = "u", .state = "uint32 0", .change_state = on_tool },
  { .name = "snap", .state = "true", .change_state = on_snap },
  { .name = "delete-part", .activate = on_delete },
  { .name = "rename-part", .activate = on_rename },
};

static void
show_tool (IcnWindow *self)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "tool")),
      g_variant_new_uint32 (icn_designer_get_tool (get_designer (self))));
}

void
icn_window_add_drawing_actions (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ICN_LISTEN (get_designer (self), "changed", show_tool, self);
}

void
icn_window_enable_drawing_actions (IcnWindow *self, gboolean enabled)
{
  for (guint i = 1; i < G_N_ELEMENTS (entries); i++)
    icn_window_enable (self, entries[i].name, enabled && (i == 1 || icn_window_is_drawing (self)));
}

void
icn_window_build_drawing (IcnWindow *self)
{
  gtk_stack_add_named (
      self->views, icn_canvas_new (self->workspace, &icn_view_drawing, ICN_SIDE_FIRST), "drawing");
  adw_bin_set_child (self->part_slot, icn_part_bar_new (self->workspace));
}

/* An unfinished drawing can only be edited, and a large network cannot. */
void
icn_window_follow_drawing (IcnWindow *self)
{
  if (is_unfinished (self) && !icn_window_is_drawing (self))
    icn_window_start_drawing (self, ICN_TOOL_NODE);
  if (icn_window_is_drawing (self)
      && !icn_designer_can_edit (icn_document_get_setup (self->document)->network))
    gtk_stack_set_visible_child_name (self->views, "network");

  icn_window_arrange (self);
  icn_window_update_actions (self);
}
