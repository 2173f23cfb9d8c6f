#include "app/pages/icn-page.h"

#include "app/bars/icn-run-bar.h"
#include "app/bars/icn-view-bar.h"
#include "app/pages/icn-sides.h"

struct _IcnPage
{
  AdwBin parent_instance;
  IcnShell *shell;
  IcnPageKind kind;
  const IcnViewKind *view; /* the kind's view, or another that shares its tab */
  gboolean shown;
  AdwBin *toolbar_slot, *footer_slot;
  IcnSides *sides;      /* NULL until a document is open */
  IcnViewBar *view_bar; /* both bars are NULL unless the page has created them */
  IcnRunBar *run_bar;
};

G_DEFINE_FINAL_TYPE (IcnPage, icn_page, ADW_TYPE_BIN)

IcnPage *
icn_page_get_current (const IcnShell *shell)
{
  return ICN_PAGE (gtk_stack_get_visible_child (icn_shell_get_pages (shell)));
}

IcnPage *
icn_page_require (IcnShell *shell, IcnPageTraits trait)
{
  GtkStack *pages = icn_shell_get_pages (shell);
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (pages));

  while (!icn_page_has (ICN_PAGE (page), trait))
    page = gtk_widget_get_next_sibling (page);
  if (!icn_page_has (icn_page_get_current (shell), trait))
    gtk_stack_set_visible_child (pages, page);
  return icn_page_get_current (shell);
}

const IcnPageKind *
icn_page_get_kind (const IcnPage *self)
{
  return &self->kind;
}

gboolean
icn_page_has (const IcnPage *self, IcnPageTraits trait)
{
  return (self->kind.traits & trait) != 0;
}

IcnShell *
icn_page_get_shell (const IcnPage *self)
{
  return self->shell;
}

IcnWorkspace *
icn_page_get_workspace (const IcnPage *self)
{
  return icn_shell_get_workspace (self->shell);
}

const IcnViewKind *
icn_page_get_view (const IcnPage *self)
{
  return icn_page_has (self, ICN_PAGE_HAS_TAB) ? self->view : icn_view_get (0);
}

void
icn_page_set_view (IcnPage *self, const IcnViewKind *view)
{
  self->view = view;
  icn_sides_set_view (self->sides, view);
  icn_shell_update (self->shell);
}

IcnCanvas *
icn_page_get_canvas (const IcnPage *self, IcnSide side)
{
  return icn_sides_get_canvas (self->sides, side);
}

GtkWidget *
icn_page_get_toolbar (const IcnPage *self)
{
  return adw_bin_get_child (self->toolbar_slot);
}

GtkWidget *
icn_page_get_footer (const IcnPage *self)
{
  return adw_bin_get_child (self->footer_slot);
}

GtkWidget *
icn_page_make_view_bar (IcnPage *self)
{
  IcnViewBarTools tools = ICN_VIEW_BAR_HINT;

  if (self->view->has_cycles)
    tools |= ICN_VIEW_BAR_SEND;
  if (icn_page_has (self, ICN_PAGE_FAILS_PARTS))
    tools |= ICN_VIEW_BAR_FAIL;
  if (icn_page_has (self, ICN_PAGE_OFFERS_EDITOR))
    tools |= ICN_VIEW_BAR_EDIT;
  if (icn_page_has (self, ICN_PAGE_HAS_SIDES))
    tools |= ICN_VIEW_BAR_TWIN;
  self->view_bar = ICN_VIEW_BAR (icn_view_bar_new (self->shell, tools));
  return GTK_WIDGET (self->view_bar);
}

static GtkWidget *
make_footer (IcnPage *self)
{
  if (self->kind.make_footer != NULL)
    return self->kind.make_footer (self);
  if (self->view->has_cycles)
    self->run_bar = ICN_RUN_BAR (icn_run_bar_new (icn_page_get_workspace (self)));
  return GTK_WIDGET (self->run_bar);
}

static const char *
choose_hint (const IcnPage *self)
{
  if (self->kind.choose_hint != NULL)
    return self->kind.choose_hint (self);
  if (self->view->hint != NULL)
    return _ (self->view->hint);
  /* The bar's own hints are about clicking the nodes of the network's layout. */
  return self->view->needs_layout ? NULL : "";
}

static void
update (IcnPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->toolbar_slot),
                          self->shown && !icn_shell_is_presenting (self->shell));
  gtk_widget_set_visible (GTK_WIDGET (self->footer_slot), self->shown);
  if (self->shown && self->view_bar != NULL)
    icn_view_bar_update (self->view_bar, choose_hint (self));
}

gboolean
icn_page_is_shown (gpointer page)
{
  return ICN_PAGE (page)->shown;
}

void
icn_page_set_shown (IcnPage *self, gboolean shown)
{
  if (shown == self->shown)
    return;
  self->shown = shown;
  if (icn_page_get_toolbar (self) == NULL)
    {
      adw_bin_set_child (self->toolbar_slot, self->kind.make_toolbar != NULL
                                                 ? self->kind.make_toolbar (self)
                                                 : icn_page_make_view_bar (self));
      adw_bin_set_child (self->footer_slot, make_footer (self));
    }
  if (shown && !self->view->has_cycles)
    icn_player_pause (icn_shell_get_player (self->shell));
  if (shown && !icn_page_has (self, ICN_PAGE_FAILS_PARTS))
    icn_workspace_set_failing (icn_page_get_workspace (self), FALSE);
  if (self->kind.set_shown != NULL)
    self->kind.set_shown (self, shown);
  if (shown && self->kind.panel != NULL)
    icn_shell_show_panel (self->shell, self->kind.panel);
  icn_shell_update (self->shell);
}

void
icn_page_ask_for_cycle (const IcnPage *self)
{
  if (self->run_bar != NULL)
    icn_run_bar_ask_for_cycle (self->run_bar);
}

void
icn_page_ask_for_pair (const IcnPage *self)
{
  if (self->view_bar != NULL)
    icn_view_bar_ask_for_pair (self->view_bar);
}

void
icn_page_ask_for_twin (const IcnPage *self)
{
  if (self->view_bar != NULL)
    icn_view_bar_ask_for_twin (self->view_bar);
}

/* The view is not created until the first document opens, so that the gallery appears sooner. */
static void
on_changed (IcnPage *self)
{
  if (self->sides != NULL)
    return;
  self->sides = icn_sides_new (icn_page_get_workspace (self), self->view);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->sides));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  const IcnPage *self = ICN_PAGE (widget);

  return self->sides != NULL
         && gtk_widget_grab_focus (GTK_WIDGET (icn_page_get_canvas (self, ICN_SIDE_FIRST)));
}

static void
icn_page_class_init (IcnPageClass *class)
{
  GTK_WIDGET_CLASS (class)->grab_focus = grab_focus;
}

static void
icn_page_init (IcnPage *self)
{
  self->toolbar_slot = g_object_new (ADW_TYPE_BIN, "visible", FALSE, NULL);
  self->footer_slot = g_object_new (ADW_TYPE_BIN, "visible", FALSE, NULL);
}

IcnPage *
icn_page_new (IcnShell *shell, const IcnPageKind *kind, GtkBox *toolbars, GtkBox *footers)
{
  IcnPage *self = g_object_new (ICN_TYPE_PAGE, NULL);

  self->shell = shell;
  self->kind = *kind;
  self->view = kind->view;
  gtk_box_append (toolbars, GTK_WIDGET (self->toolbar_slot));
  gtk_box_append (footers, GTK_WIDGET (self->footer_slot));
  if (kind->commands != NULL)
    icn_shell_add_commands (shell, kind->commands, self);
  ICN_LISTEN (icn_shell_get_workspace (shell), "changed", on_changed, self);
  ICN_LISTEN (shell, "updated", update, self);
  return self;
}
