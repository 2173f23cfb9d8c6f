/* A page is what one tab of the window shows: a view, the bars above and below it, and their
 * commands. A view gets the default page unless icn-pages.c lists an IcnPageKind for it. */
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
  ICN_PAGE_MOVES_ROUTERS = 1 << 3, /* the user moves routers while watching the panel */
  ICN_PAGE_NEEDS_WIDTH = 1 << 4,   /* in a small window, a lesson hides the right pane */

  /* These two follow from the view. */
  ICN_PAGE_HAS_TAB = 1 << 5,
  ICN_PAGE_HAS_SIDES = 1 << 6,
} IcnPageTraits;

/* A list of keys ends with an entry that is all zeros. */
typedef struct
{
  guint keyval;
  const char *command; /* may have a parameter, as in "tool(uint32 2)" */
} IcnPageKey;

/* How a page differs from the default page. Only the view is required. */
typedef struct
{
  const IcnViewKind *view;
  IcnPageTraits traits;
  const IcnCommand *commands;    /* their owner is the page */
  const IcnPageKey *keys;        /* replace the usual keys, except pan and zoom */
  const IcnTransport *transport; /* the default is that of the run */

  /* Panels of the right pane. The first is shown whenever the page is shown, and the second only
   * when a document opens on the page. */
  const char *panel, *opening_panel;

  /* Called once, when the window is created. */
  void (*attach) (IcnPage *page);

  /* These are called when the page is first shown. By default the toolbar is the view bar, and a
   * view that has cycles has the run bar as its footer. */
  GtkWidget *(*make_toolbar) (IcnPage *page);
  GtkWidget *(*make_footer) (IcnPage *page);

  /* Called when the page is shown or hidden. */
  void (*set_shown) (IcnPage *page, gboolean shown);

  /* Returns a translated hint that replaces the hint of the view. */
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
IcnShell *icn_page_get_shell (const IcnPage *self);
IcnWorkspace *icn_page_get_workspace (const IcnPage *self);

/* Returns the view that is exported from this page. A page with no tab exports the default view. */
const IcnViewKind *icn_page_get_view (const IcnPage *self);

/* This can also serve as the is_enabled() of a command of the page. */
gboolean icn_page_is_shown (gpointer page);

/* The remaining functions need an open document. */

/* Tells the page whether it is the current page. */
void icn_page_set_shown (IcnPage *self, gboolean shown);

/* Goes to another view that shares the page's tab. */
void icn_page_set_view (IcnPage *self, const IcnViewKind *view);

/* As icn_sides_get_canvas(). */
IcnCanvas *icn_page_get_canvas (const IcnPage *self, IcnSide side);

/* These return NULL until the page has been shown. */
GtkWidget *icn_page_get_toolbar (const IcnPage *self);
GtkWidget *icn_page_get_footer (const IcnPage *self);

/* Creates the default toolbar for make_toolbar(). The page keeps it up to date. */
GtkWidget *icn_page_make_view_bar (IcnPage *self);

/* Each of these opens a field or a menu of the default bars, if the page shows that control. */
void icn_page_ask_for_cycle (const IcnPage *self);
void icn_page_ask_for_pair (const IcnPage *self);
void icn_page_ask_for_twin (const IcnPage *self);
