/* What the files of the window share. */
#pragma once

#include "app/bars/icn-send-bar.h"
#include "app/bars/icn-transport.h"
#include "app/canvas/icn-canvas.h"
#include "app/form/icn-form.h"
#include "app/form/icn-script-editor.h"
#include "app/window/icn-window.h"
#include "figure/views/icn-figure.h"

typedef void (*IcnWindowStep) (IcnWindow *self);

struct _IcnWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkStack *pages, *views, *panels;
  AdwBin *gallery_slot, *form_slot, *send_slot, *transport_slot, *sweep_slot;
  AdwBin *bench_slot, *step_slot;
  GtkLabel *title_label, *description_label;
  GtkWidget *back_button, *busy_card, *right_pane;
  GtkWidget *view_tabs, *graph_buttons, *fail_button;
  AdwBin *part_slot;
  GtkWidget *edit_button, *drawing_tools, *unfinished_label;
  GtkPaned *editor_paned;
  GMenu *recent_menu;
  IcnScriptEditor *editor; /* NULL until there is a script */
  gboolean graph_alone;

  IcnWorkspace *workspace;
  IcnDocument *document; /* the workspace's, as is the player */
  IcnPlayer *player;
  AdwToast *toast; /* the latest */
  guint busy_timer_id;
  gboolean
      tabbed; /* the user is moving about with Tab, so that keys belong to the focused widget */

  IcnWindowStep when_settled;
  IcnWindowStep when_saved; /* or when the changes are given up */
  GStrv next_words;         /* to open then */
  gboolean opening, play_when_open;
  char *figure_path; /* of the latest export */
};

/* Returns the view that is on show. */
IcnCanvas *icn_window_get_canvas (const IcnWindow *self);
IcnView icn_window_get_view (const IcnWindow *self);
gboolean icn_window_shows_workspace (const IcnWindow *self);
void icn_window_show_workspace (IcnWindow *self);

/* A saved scenario with no title goes by its file's name. */
char *icn_window_make_name (const IcnWindow *self);

/* Shows a sentence for a while, with a button for @action unless that is NULL. */
void icn_window_say (IcnWindow *self, const char *sentence, const char *button, const char *action);

void icn_window_add_actions (IcnWindow *self);
void icn_window_update_actions (IcnWindow *self);
void icn_window_add_lab_actions (IcnWindow *self);
void icn_window_update_lab_actions (IcnWindow *self);
void icn_window_add_chart_actions (IcnWindow *self);
void icn_window_enable_chart_actions (IcnWindow *self, gboolean enabled);
void icn_window_follow_charts (IcnWindow *self);
void icn_window_tell_of_export (IcnWindow *self, const char *path);
void icn_window_add_drawing_actions (IcnWindow *self);
void icn_window_enable_drawing_actions (IcnWindow *self, gboolean enabled);
void icn_window_build_drawing (IcnWindow *self);
void icn_window_start_drawing (IcnWindow *self, IcnTool tool);
void icn_window_follow_drawing (IcnWindow *self);
gboolean icn_window_is_drawing (const IcnWindow *self);
void icn_window_add_bench_actions (IcnWindow *self);
void icn_window_update_bench_actions (IcnWindow *self, gboolean enabled);
void icn_window_follow_bench (IcnWindow *self);

/* In the Permutation view, the commands of the run move through the passes or steps instead.
 * Returns whether that leaves nothing to do. */
gboolean icn_window_run_bench_command (IcnWindow *self, const char *name, int argument);

void icn_window_add_keys (IcnWindow *self);
void icn_window_add_files (IcnWindow *self);
void icn_window_add_recent (IcnWindow *self);
void icn_window_remember (const char *path);
