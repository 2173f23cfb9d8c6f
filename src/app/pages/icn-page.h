/* A page is what one tab of the window shows: a view, the bar over it and the bar under it, with
 * their commands. A view gets the usual page unless icn-pages.c lists an IcnPageKind for it. */
#pragma once

#include "app/canvas/icn-canvas.h"
#include "app/icn-shell.h"
#include "session/icn-transport.h"

#define ICN_TYPE_PAGE (icn_page_get_type ())
G_DECLARE_FINAL_TYPE (IcnPage, icn_page, ICN, PAGE, AdwBin)

typedef enum
{
  ICN_PAGE_PLAIN = 0,
  ICN_PAGE_SHOWS_TRAFFIC = 1 << 0, /* a deadlock can be watched here as it forms */
  ICN_PAGE_FAILS_PARTS = 1 << 1,   /* a click can fail a link or a router */
  ICN_PAGE_OFFERS_EDITOR = 1 << 2,
  ICN_PAGE_MOVES_ROUTERS = 1 << 3, /* the user moves them while watching the page's panel */
  ICN_PAGE_NEEDS_WIDTH = 1 << 4,   /* in a small window, a lesson folds the right pane for it */

  /* These two follow from the view. */
  ICN_PAGE_HAS_TAB = 1 << 5,
  ICN_PAGE_HAS_SIDES = 1 << 6,
} IcnPageTraits;

/* A list of these ends with a zero. */
typedef struct
{
  guint keyval;
  const char *command; /* which may have a parameter, as in "tool(uint32 2)" */
} IcnPageKey;

/* How a page differs from the usual one. Only the view is required. */
typedef struct
{
  const IcnViewKind *view;
  IcnPageTraits traits;
  const IcnCommand *commands;    /* their owner is the page */
  const IcnPageKey *keys;        /* in place of the usual keys, apart from pan and zoom */
  const IcnTransport *transport; /* by default the run's */

  /* Panels of the right pane. The first comes forward whenever the page does, and the second only
   * when a document opens on the page. */
  const char *panel, *opening_panel;

  /* Called once, as the window is made. */
  void (*attach) (IcnPage *page);

  /* These are called when the page is first shown. By default the toolbar is the view bar, and a
   * view that has cycles has the run bar as its footer. */
  GtkWidget *(*make_toolbar) (IcnPage *page);
  GtkWidget *(*make_footer) (IcnPage *page);

  /* Called when the page comes or goes. */
  void (*set_shown) (IcnPage *page, gboolean shown);

  /* Returns a translated hint in place of the view's. */
  const char *(*choose_hint) (const IcnPage *page);

  /* Returns the view of this page in which a scenario opens if it asks for none, or NULL. The last
   * page to suggest a view is taken. */
  const IcnViewKind *(*suggest_view) (const IcnSetup *setup);

  /* Starts an example that has just opened on this page. By default, a view with cycles plays. */
  void (*demonstrate) (IcnPage *page);
} IcnPageKind;

/* The page copies @kind, and appends its bars to @toolbars and @footers. */
IcnPage *icn_page_new (IcnShell *shell, const IcnPageKind *kind, GtkBox *toolbars, GtkBox *footers);

IcnPage *icn_page_get_current (const IcnShell *shell);

/* Goes to the first page that has @trait, unless the current one has it. Returns that page. */
IcnPage *icn_page_require (IcnShell *shell, IcnPageTraits trait);

const IcnPageKind *icn_page_get_kind (const IcnPage *self);
gboolean icn_page_has (const IcnPage *self, IcnPageTraits trait);
const IcnTransport *icn_page_get_transport (const IcnPage *self);
IcnShell *icn_page_get_shell (const IcnPage *self);
IcnWorkspace *icn_page_get_workspace (const IcnPage *self);

/* Returns the view of which a figure is made here. With no tab, that is the default view. */
const IcnViewKind *icn_page_get_view (const IcnPage *self);

/* This can also serve as the is_enabled() of a command of the page. */
gboolean icn_page_is_shown (gpointer page);

/* The rest need an open document. */

/* Tells the page that it has become the current one, or is no longer. */
void icn_page_set_shown (IcnPage *self, gboolean shown);

/* Goes to another view that shares the page's tab. */
void icn_page_set_view (IcnPage *self, const IcnViewKind *view);

/* As icn_sides_get_canvas(). */
IcnCanvas *icn_page_get_canvas (const IcnPage *self, IcnSide side);

/* These return NULL until the page has been shown. */
GtkWidget *icn_page_get_toolbar (const IcnPage *self);
GtkWidget *icn_page_get_footer (const IcnPage *self);

/* Makes the usual toolbar, which the page then keeps up to date. It is for make_toolbar(). */
GtkWidget *icn_page_make_view_bar (IcnPage *self);

/* Each opens a field or a menu of the usual bars, if the page shows it. */
void icn_page_ask_for_cycle (const IcnPage *self);
void icn_page_ask_for_pair (const IcnPage *self);
void icn_page_ask_for_twin (const IcnPage *self);
