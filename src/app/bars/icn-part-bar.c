#include "app/bars/icn-part-bar.h"

#include "app/icn-widgets.h"

struct _IcnPartBar
{
  AdwBin parent_instance;

  GtkLabel *hint_label;
  GtkWidget *name_box, *latency_box, *reverse_button, *delete_button;
  GtkEditable *name_entry;
  GtkSpinButton *latency_button;
  GtkCheckButton *one_way_button;

  IcnDesigner *designer;
  gboolean following; /* the program is setting the widgets, not the user */
};

G_DEFINE_FINAL_TYPE (IcnPartBar, icn_part_bar, ADW_TYPE_BIN)

static const char *
choose_hint (IcnDesigner *designer)
{
  static const char *const hints[ICN_N_TOOLS] = {
    N_ ("Click a part to rename or delete it. Drag a router or a terminal to move it."),
    N_ ("Click to add a node: a router with a terminal."),
    N_ ("Click to add a switch: a router with no terminal."),
    N_ ("Click on or near a router to give it a terminal."),
    N_ ("Click two routers, or drag from one to the other. Click them again for a parallel link."),
    N_ ("Click the router that sends, and then the one that receives."),
  };

  if (icn_designer_get_marks (designer).link_start != ICN_NONE)
    return _ ("Now click the other end, or press Escape.");
  if (icn_designer_get_drawing (designer)->routers->len == 0
      && icn_designer_get_tool (designer) != ICN_TOOL_NODE
      && icn_designer_get_tool (designer) != ICN_TOOL_SWITCH)
    return _ ("There are no routers yet. Choose Node or Switch first.");
  return _ (hints[icn_designer_get_tool (designer)]);
}

static void
follow (IcnPartBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const IcnTarget selection = icn_designer_get_marks (self->designer).selection;
  const IcnDrawnLink *link = icn_designer_get_link (self->designer);
  const IcnDrawnTerminal *terminal = icn_designer_get_terminal (self->designer);

  self->following = TRUE;
  icn_label_show (self->hint_label, choose_hint (self->designer));
  gtk_widget_remove_css_class (GTK_WIDGET (self->hint_label), "error");
  gtk_widget_set_visible (self->name_box, selection.kind == ICN_TARGET_NODE);
  gtk_widget_set_visible (self->latency_box, link != NULL || terminal != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->one_way_button), link != NULL);
  gtk_widget_set_visible (self->reverse_button, link != NULL && link->ways == ICN_ONE_WAY);
  gtk_widget_set_visible (self->delete_button, selection.kind != ICN_TARGET_NONE);
  if (selection.kind == ICN_TARGET_NODE)
    gtk_editable_set_text (
        self->name_entry,
        icn_drawing_get_name (icn_designer_get_drawing (self->designer), (guint32) selection.id));
  if (link != NULL || terminal != NULL)
    gtk_spin_button_set_value (self->latency_button,
                               link != NULL ? link->latencies[0] : terminal->latency_cycles);
  gtk_check_button_set_active (self->one_way_button, link != NULL && link->ways == ICN_ONE_WAY);
  self->following = FALSE;
}

static gboolean
apply_name (IcnPartBar *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->name_entry));
  g_autoptr (GError) error = NULL;

  if (self->following || icn_designer_rename (self->designer, name, &error))
    return TRUE;
  icn_label_show (self->hint_label, error->message);
  gtk_widget_add_css_class (GTK_WIDGET (self->hint_label), "error");
  return FALSE;
}

static void
on_name_entered (IcnPartBar *self)
{
  if (apply_name (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
on_latency_changed (IcnPartBar *self)
{
  if (!self->following)
    icn_designer_set_latency (self->designer,
                              (guint) gtk_spin_button_get_value_as_int (self->latency_button));
}

static void
on_ways_changed (IcnPartBar *self)
{
  if (!self->following)
    icn_designer_set_ways (self->designer, gtk_check_button_get_active (self->one_way_button)
                                               ? ICN_ONE_WAY
                                               : ICN_TWO_WAY);
}

void
icn_part_bar_ask_for_name (IcnPartBar *self)
{
  if (gtk_widget_get_mapped (self->name_box))
    gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
icn_part_bar_class_init (IcnPartBarClass *class)
{
  ICN_BIND_TEMPLATE (class, "part-bar.ui", IcnPartBar, hint_label, name_box, name_entry,
                     latency_box, latency_button, one_way_button, reverse_button, delete_button);
}

static void
icn_part_bar_init (IcnPartBar *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->latency_button, 1, ICN_MAX_DELAY_CYCLES);
  gtk_spin_button_set_increments (self->latency_button, 1, 10);
  gtk_widget_add_controller (GTK_WIDGET (self->name_entry), focus);
  ICN_LISTEN (focus, "leave", apply_name, self);
  ICN_LISTEN (self->name_entry, "activate", on_name_entered, self);
  ICN_LISTEN (self->latency_button, "value-changed", on_latency_changed, self);
  ICN_LISTEN (self->one_way_button, "toggled", on_ways_changed, self);
  g_signal_connect_after (self, "map", G_CALLBACK (follow), NULL);
}

GtkWidget *
icn_part_bar_new (IcnWorkspace *workspace)
{
  IcnPartBar *self = g_object_new (ICN_TYPE_PART_BAR, NULL);

  self->designer = icn_workspace_get_designer (icn_workspace_lend (workspace, self));
  ICN_LISTEN (self->designer, "changed", follow, self);
  ICN_LISTEN (self->reverse_button, "clicked", icn_designer_reverse, self->designer);
  return GTK_WIDGET (self);
}
