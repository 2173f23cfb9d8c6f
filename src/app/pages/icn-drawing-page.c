/* The page on which a network is edited by hand. It has no tab. */
#include "app/pages/icn-page.h"

#include "app/bars/icn-part-bar.h"
#include "app/bars/icn-view-bar.h"
#include "app/icn-widgets.h"

static IcnDesigner *
get_designer (const IcnPage *page)
{
  return icn_workspace_get_designer (icn_page_get_workspace (page));
}

static const IcnNetwork *
get_network (const IcnPage *page)
{
  return icn_workspace_get_setup (icn_page_get_workspace (page))->network;
}

static void
start (const IcnPage *page, IcnTool tool)
{
  IcnShell *shell = icn_page_get_shell (page);

  icn_designer_set_tool (get_designer (page), tool);
  icn_shell_show_page (shell, icn_view_drawing.id);
  icn_shell_show_panel (shell, "metrics");
  icn_canvas_fit (icn_page_get_canvas (page, ICN_SIDE_FIRST));
  icn_shell_focus_view (shell);
}

static void
edit (gpointer page, GVariant *unused)
{
  g_autofree char *refusal =
      g_strdup_printf (_ ("The editor allows at most %d routers, terminals and links in total"),
                       ICN_MAX_DESIGNED_PARTS);

  if (icn_designer_can_edit (get_network (page)))
    start (page, ICN_TOOL_SELECT);
  else
    icn_shell_say (icn_page_get_shell (page), refusal);
}

static void
finish (gpointer page, GVariant *unused)
{
  IcnShell *shell = icn_page_get_shell (page);

  if (get_network (page)->unfinished)
    icn_shell_say (shell, _ ("A network needs at least two terminals"));
  else
    icn_shell_show_page (shell, icn_view_network.id);
  icn_shell_focus_view (shell);
}

static void
back_out (gpointer page, GVariant *unused)
{
  if (!icn_designer_back_out (get_designer (page)))
    finish (page, NULL);
}

static void
set_tool (gpointer page, GVariant *tool)
{
  icn_designer_set_tool (get_designer (page), MIN (g_variant_get_uint32 (tool), ICN_N_TOOLS - 1));
}

static GVariant *
get_tool (gpointer page)
{
  return g_variant_new_uint32 (icn_designer_get_tool (get_designer (page)));
}

static void
toggle_snapping (gpointer page, GVariant *unused)
{
  icn_designer_set_snapping (get_designer (page),
                             !icn_designer_get_marks (get_designer (page)).grid);
}

static GVariant *
get_snapping (gpointer page)
{
  return g_variant_new_boolean (icn_designer_get_marks (get_designer (page)).grid);
}

static void
delete_part (gpointer page, GVariant *unused)
{
  icn_shell_focus_view (icn_page_get_shell (page));
  icn_designer_remove (get_designer (page));
}

static void
rename_part (gpointer page, GVariant *unused)
{
  icn_part_bar_ask_for_name (ICN_PART_BAR (icn_page_get_footer (page)));
}

static const IcnCommand commands[] = {
  { "edit-network", edit, .need = ICN_NEED_WORKSPACE },
  { "finish-drawing", finish, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "back-out", back_out, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "tool", set_tool, .need = ICN_NEED_WORKSPACE, .parameter_type = "u",
    .is_enabled = icn_page_is_shown, .get_state = get_tool },
  { "snap", toggle_snapping, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown,
    .get_state = get_snapping },
  { "delete-part", delete_part, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "rename-part", rename_part, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { 0 },
};

static const IcnPageKey keys[] = {
  { GDK_KEY_1, "tool(uint32 0)" },   { GDK_KEY_2, "tool(uint32 1)" },
  { GDK_KEY_3, "tool(uint32 2)" },   { GDK_KEY_4, "tool(uint32 3)" },
  { GDK_KEY_5, "tool(uint32 4)" },   { GDK_KEY_6, "tool(uint32 5)" },
  { GDK_KEY_Escape, "back-out" },    { GDK_KEY_e, "finish-drawing" },
  { GDK_KEY_Delete, "delete-part" }, { GDK_KEY_BackSpace, "delete-part" },
  { GDK_KEY_F2, "rename-part" },     { 0 },
};

static GtkWidget *
make_tool_buttons (void)
{
  static const struct
  {
    const char *label, *tooltip;
  } tools[ICN_N_TOOLS] = {
    [ICN_TOOL_SELECT] = { N_ ("Select"), N_ ("Select and Move (1)") },
    [ICN_TOOL_NODE] = { N_ ("Node"), N_ ("Add Routers with a Terminal (2)") },
    [ICN_TOOL_SWITCH] = { N_ ("Switch"), N_ ("Add Routers with No Terminal (3)") },
    [ICN_TOOL_TERMINAL] = { N_ ("Terminal"), N_ ("Add Terminals (4)") },
    [ICN_TOOL_LINK] = { N_ ("Link"), N_ ("Add Two-Way Links (5)") },
    [ICN_TOOL_ONE_WAY_LINK] = { N_ ("One-Way"), N_ ("Add One-Way Links (6)") },
  };
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (IcnTool tool = 0; tool < ICN_N_TOOLS; tool++)
    gtk_box_append (GTK_BOX (buttons),
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tools[tool].label),
                                  "tooltip-text", _ (tools[tool].tooltip), "action-target",
                                  g_variant_new_uint32 (tool), "action-name", "win.tool", NULL));
  gtk_widget_add_css_class (buttons, "linked");
  gtk_widget_add_css_class (buttons, "tools");
  return buttons;
}

static GtkWidget *
make_toolbar (IcnPage *page)
{
  GtkWidget *bar = icn_view_bar_new (icn_page_get_shell (page), ICN_VIEW_BAR_ZOOM_ONLY);
  GtkWidget *done = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Done"), "tooltip-text",
                                  _ ("Finish Editing (E)"), "action-name", "win.finish-drawing",
                                  "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  GtkWidget *tools = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, make_tool_buttons (), done);

  g_object_set (tools, "margin-end", 6, "margin-bottom", 4, NULL);
  gtk_box_prepend (GTK_BOX (bar), tools);
  return bar;
}

static GtkWidget *
make_footer (IcnPage *page)
{
  return icn_part_bar_new (icn_page_get_workspace (page));
}

/* An unfinished drawing can be shown only in the editor, and a large network cannot be edited. */
static void
follow_network (const IcnPage *page)
{
  IcnShell *shell = icn_page_get_shell (page);
  const gboolean current = icn_page_get_current (shell) == page;

  if (icn_shell_get_setup (shell) == NULL)
    return;
  if (!current && get_network (page)->unfinished)
    start (page, ICN_TOOL_NODE);
  else if (current && !icn_designer_can_edit (get_network (page)))
    icn_shell_show_page (shell, icn_view_network.id);
}

static void
on_changed (const IcnPage *page, IcnChange change)
{
  if ((change & ICN_CHANGE_OPENED) && get_network (page)->unfinished)
    start (page, ICN_TOOL_NODE);
  follow_network (page);
}

static void
attach (IcnPage *page)
{
  IcnShell *shell = icn_page_get_shell (page);

  ICN_LISTEN (icn_page_get_workspace (page), "changed", on_changed, page);
  ICN_LISTEN (icn_shell_get_pages (shell), "notify::visible-child", follow_network, page);
  ICN_LISTEN (get_designer (page), "changed", icn_shell_update, shell);
}

const IcnPageKind icn_page_drawing = {
  .view = &icn_view_drawing,
  .commands = commands,
  .keys = keys,
  .attach = attach,
  .make_toolbar = make_toolbar,
  .make_footer = make_footer,
};
