/* The Dependencies page, whose graph is drawn over the network or alone. */
#include "app/pages/icn-page.h"

#include "app/icn-widgets.h"

static void
choose_graph (gpointer page, GVariant *choice)
{
  const gboolean alone = g_str_equal (g_variant_get_string (choice, NULL), "alone");

  icn_page_set_view (page, alone ? &icn_view_dependency_graph : &icn_view_dependencies);
}

static GVariant *
get_graph (gpointer page)
{
  return g_variant_new_string (icn_page_get_view (page) == &icn_view_dependencies ? "over"
                                                                                  : "alone");
}

static const IcnCommand commands[] = {
  { "graph", choose_graph, .need = ICN_NEED_NETWORK, .parameter_type = "s",
    .get_state = get_graph },
  { 0 },
};

static GtkWidget *
make_toolbar (IcnPage *page)
{
  GtkWidget *bar = icn_page_make_view_bar (page);
  GtkWidget *buttons = icn_toggles_new (_ ("Over the Network"), "win.graph::over", _ ("Graph Only"),
                                        "win.graph::alone");

  gtk_widget_set_margin_end (buttons, 10);
  gtk_box_prepend (GTK_BOX (bar), buttons);
  return bar;
}

const IcnPageKind icn_page_dependencies = {
  .view = &icn_view_dependencies,
  .traits = ICN_PAGE_SHOWS_TRAFFIC,
  .commands = commands,
  .opening_panel = "verdict",
  .make_toolbar = make_toolbar,
};
