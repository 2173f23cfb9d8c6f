#include "app/panels/icn-panel.h"

#include "app/icn-widgets.h"
#include "app/panels/icn-rows-view.h"

#define MIN_INTERVAL_US 150000

struct _IcnPanel
{
  AdwBin parent_instance;
  IcnWorkspace *workspace;
  const IcnPanelKind *kind;
  IcnRowsView *view;
  IcnTarget selection; /* the selection when the panel was last filled */
  gint64 filled_us;
  guint timer_id;
};

ICN_DEFINE_TYPE (IcnPanel, icn_panel, ADW_TYPE_BIN)

static void
refill (gpointer data)
{
  IcnPanel *self = data;
  const IcnTarget selection = icn_workspace_get_highlights (self->workspace).selection;
  IcnRows *rows = icn_rows_view_make_rows (self->view);

  self->timer_id = 0;
  self->kind->fill (rows, self->workspace);
  icn_rows_view_show (self->view, rows);
  if (selection.kind != self->selection.kind || selection.id != self->selection.id)
    icn_scroller_go_to_top (adw_bin_get_child (ADW_BIN (self)));
  self->selection = selection;
  self->filled_us = g_get_monotonic_time ();
}

static void
schedule (IcnPanel *self)
{
  const gint64 wait_us = self->filled_us + MIN_INTERVAL_US - g_get_monotonic_time ();

  if (self->timer_id == 0 && gtk_widget_get_mapped (GTK_WIDGET (self))
      && icn_workspace_get_setup (self->workspace) != NULL)
    self->timer_id = g_timeout_add_once ((guint) MAX (wait_us / 1000, 0), refill, self);
}

static void
unschedule (IcnPanel *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
}

GtkWidget *
icn_panel_new (IcnWorkspace *workspace, const IcnPanelKind *kind)
{
  IcnPanel *self = g_object_new (ICN_TYPE_PANEL, NULL);

  self->view = icn_rows_view_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "cards");

  GtkWidget *scroller = icn_scroller_new (GTK_WIDGET (self->view));
  adw_bin_set_child (ADW_BIN (self), scroller);
  /* The page size is the width of the panel, and drawings are made for that width. */
  ICN_LISTEN (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller)),
              "notify::page-size", schedule, self);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", schedule, self);
  g_signal_connect_after (self, "map", G_CALLBACK (schedule), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (unschedule), NULL);
  self->workspace = icn_workspace_lend (workspace, self);
  self->kind = kind;
  ICN_LISTEN (workspace, "updated", schedule, self);
  return GTK_WIDGET (self);
}
