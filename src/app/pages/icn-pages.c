#include "app/pages/icn-pages.h"

#include "app/pages/icn-page.h"
#include "session/icn-viewpoint.h"

extern const IcnPageKind icn_page_charts, icn_page_dependencies, icn_page_drawing,
    icn_page_permutation;

/* The pages that differ from the default page. */
static const IcnPageKind *const kinds[] = {
  &(const IcnPageKind){ .view = &icn_view_network,
                        .traits = ICN_PAGE_SHOWS_TRAFFIC | ICN_PAGE_FAILS_PARTS
                                  | ICN_PAGE_OFFERS_EDITOR },
  &(const IcnPageKind){ .view = &icn_view_timeline, .traits = ICN_PAGE_NEEDS_WIDTH },
  &(const IcnPageKind){ .view = &icn_view_floor,
                        .traits = ICN_PAGE_SHOWS_TRAFFIC | ICN_PAGE_MOVES_ROUTERS,
                        .panel = "placement",
                        .opening_panel = "placement" },
  &icn_page_charts,
  &icn_page_dependencies,
  &icn_page_permutation,
};

static IcnPageKind
make_tab_kind (const IcnViewKind *view)
{
  IcnPageKind kind = { .view = view };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->view == view)
      kind = *kinds[i];
  kind.traits |= ICN_PAGE_HAS_TAB | (view->has_sides ? ICN_PAGE_HAS_SIDES : ICN_PAGE_PLAIN);
  return kind;
}

static GtkWidget *
get_first_page (const IcnShell *shell)
{
  return gtk_widget_get_first_child (GTK_WIDGET (icn_shell_get_pages (shell)));
}

static void
follow_tabs (IcnShell *shell)
{
  if (icn_shell_get_setup (shell) == NULL)
    return;
  for (GtkWidget *page = get_first_page (shell); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    if (ICN_PAGE (page) != icn_page_get_current (shell))
      icn_page_set_shown (ICN_PAGE (page), FALSE);
  icn_page_set_shown (icn_page_get_current (shell), TRUE);
}

static const IcnViewKind *
choose_view (const IcnShell *shell)
{
  const IcnViewKind *view = icn_view_get (0);

  for (GtkWidget *page = get_first_page (shell); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    {
      const IcnPageKind *kind = icn_page_get_kind (ICN_PAGE (page));

      if (kind->suggest_view != NULL && kind->suggest_view (icn_shell_get_setup (shell)) != NULL)
        view = kind->suggest_view (icn_shell_get_setup (shell));
    }
  return view;
}

/* A view with no draw() of its own appears in the right pane, beside the view of its tab. */
static IcnPage *
show_view (IcnShell *shell, const IcnViewKind *view)
{
  const IcnViewKind *tab = view->tab != NULL ? view->tab : view;

  icn_shell_show_page (shell, tab->id);
  follow_tabs (shell);
  icn_page_set_view (icn_page_get_current (shell), view->draw != NULL ? view : tab);
  return icn_page_get_current (shell);
}

static const char *
choose_panel (const IcnPageKind *kind, const IcnViewState *view_state)
{
  if (kind->opening_panel != NULL)
    return kind->opening_panel;
  return view_state != NULL && view_state->show == ICN_SHOW_CUT ? "metrics" : "inspect";
}

/* An unfinished drawing has no view. The editor's page shows itself for such a drawing. */
static void
on_changed (IcnShell *shell, IcnChange change, IcnWorkspace *workspace)
{
  if ((change & ICN_CHANGE_OPENED) == 0 || icn_shell_get_setup (shell)->network->unfinished)
    return;

  const IcnViewState *view_state = icn_document_get_view_state (icn_shell_get_document (shell));
  const IcnTutorial tutorial = icn_shell_get_tutorial (shell);
  const IcnPage *page =
      show_view (shell, view_state != NULL ? view_state->view : choose_view (shell));

  if (view_state != NULL)
    icn_viewpoint_restore (workspace, view_state);
  icn_shell_show_panel (shell, choose_panel (icn_page_get_kind (page), view_state));
  if (!tutorial.on_stage || !icn_lesson_step_asks (tutorial.step)
      || (tutorial.outcome != ICN_OUTCOME_OPEN && !icn_lesson_step_is_task (tutorial.step)))
    icn_viewpoint_play_range (workspace);
  icn_shell_focus_view (shell);
}

/* This handler runs after the workspace has followed the change. */
static void
demonstrate_example (IcnShell *shell, IcnChange change)
{
  IcnPage *page = icn_page_get_current (shell);
  const IcnPageKind *kind = icn_page_get_kind (page);

  if ((change & ICN_CHANGE_OPENED) == 0 || !icn_opener_wants_play (icn_shell_get_opener (shell)))
    return;
  if (kind->demonstrate != NULL)
    kind->demonstrate (page);
  else if (kind->view->has_cycles)
    icn_player_play (icn_shell_get_player (shell));
}

static void
on_picked (IcnShell *shell, const IcnWorkspace *workspace)
{
  if (!icn_page_has (icn_page_get_current (shell), ICN_PAGE_MOVES_ROUTERS)
      || icn_workspace_get_highlights (workspace).selection.kind != ICN_TARGET_NODE)
    icn_shell_show_panel (shell, "inspect");
}

static void
play_range (gpointer workspace)
{
  icn_viewpoint_play_range (workspace);
}

static void
on_answer_revealed (IcnShell *shell)
{
  icn_viewpoint_mark_answer (icn_shell_get_workspace (shell));
  icn_work_guard_when_idle (icn_shell_get_guard (shell), play_range,
                            icn_shell_get_workspace (shell));
}

static void
add_page (IcnShell *shell, const IcnPageKind *kind, GtkBox *toolbars, GtkBox *footers)
{
  IcnPage *page = icn_page_new (shell, kind, toolbars, footers);

  gtk_stack_add_titled (icn_shell_get_pages (shell), GTK_WIDGET (page), kind->view->id,
                        icn_page_has (page, ICN_PAGE_HAS_TAB) ? _ (kind->view->title) : NULL);
  if (kind->attach != NULL)
    kind->attach (page);
}

void
icn_pages_add (IcnShell *shell, GtkBox *toolbars, GtkBox *footers)
{
  const IcnViewKind *view = NULL;

  for (guint i = 0; (view = icn_view_get (i)) != NULL; i++)
    {
      const IcnPageKind kind = make_tab_kind (view);

      if (view->tab == NULL)
        add_page (shell, &kind, toolbars, footers);
    }
  add_page (shell, &icn_page_drawing, toolbars, footers);
  ICN_LISTEN (icn_shell_get_pages (shell), "notify::visible-child", follow_tabs, shell);
  ICN_LISTEN (icn_shell_get_workspace (shell), "changed", on_changed, shell);
  ICN_LISTEN (icn_shell_get_workspace (shell), "picked", on_picked, shell);
  ICN_LISTEN (icn_shell_get_document (shell), "changed", demonstrate_example, shell);
  ICN_LISTEN (icn_shell_get_tutor (shell), "revealed", on_answer_revealed, shell);
}
