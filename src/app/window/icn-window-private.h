/* What the files of the window share. */
#pragma once

#include "app/bars/icn-send-bar.h"
#include "app/bars/icn-toast.h"
#include "app/bars/icn-transport.h"
#include "app/canvas/icn-canvas.h"
#include "app/form/icn-form.h"
#include "app/form/icn-script-editor.h"
#include "app/window/icn-window.h"
#include "figure/page/icn-figure.h"
#include "session/icn-autosave.h"

typedef void (*IcnWindowStep) (IcnWindow *self);

/* Which side panes are unfolded. */
typedef struct
{
  gboolean form, right;
} IcnPanes;

struct _IcnWindow
{
  AdwApplicationWindow parent_instance;
  GtkOverlay *view_overlay;
  IcnToast *toast;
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

  GtkWidget *header, *view_bar, *curtain, *leave_button;
  AdwBin *lesson_slot;
  GtkWidget *sides, *headings[ICN_N_SIDES];
  GtkStack *twin_views;
  GtkMenuButton *versus_button;
  gboolean crowded; /* by a twin, for which the right pane was folded */
  gboolean presenting;
  IcnPanes panes_off_stage; /* for when that ends */

  IcnWorkspace *workspace;
  IcnDocument *document; /* the workspace's, as is the player */
  IcnPlayer *player;
  IcnAutosave *autosave;
  guint busy_timer_id;
  gboolean
      tabbed; /* the user is moving about with Tab, so that keys belong to the focused widget */

  IcnWindowStep when_settled;
  IcnWindowStep when_left; /* once unsaved work has been saved or given up */
  GStrv next_words;        /* to open then */
  IcnLesson *next_lesson;  /* to enter or to save then, at next_step */
  guint next_step;
  gboolean opening, play_when_open;
  char *greeting;    /* to say once what is opening has opened */
  char *figure_path; /* of the latest export */
};

gboolean icn_window_shows_workspace (const IcnWindow *self);
void icn_window_show_workspace (IcnWindow *self);

void icn_window_build_views (IcnWindow *self);
/* These return the view that is on show, and the last NULL unless a twin is. */
const IcnViewKind *icn_window_get_view (const IcnWindow *self);
IcnCanvas *icn_window_get_canvas (const IcnWindow *self);
IcnCanvas *icn_window_get_twin_canvas (const IcnWindow *self);
/* These show what the document asked for as it opened: its view, and its range of cycles. */
void icn_window_show_first_view (IcnWindow *self);
void icn_window_play_range (IcnWindow *self);

void icn_window_add_layout (IcnWindow *self);
/* Shows the bars that the view and the mode call for. */
void icn_window_arrange (IcnWindow *self);
IcnPanes icn_window_get_panes (const IcnWindow *self);
void icn_window_set_panes (IcnWindow *self, IcnPanes panes);
gboolean icn_window_is_roomy (const IcnWindow *self);

/* A saved scenario with no title goes by its file's name. */
char *icn_window_make_name (const IcnWindow *self);

/* Shows a sentence for a while, with a button for @action unless that is NULL. */
void icn_window_say (IcnWindow *self, const char *sentence, const char *button, const char *action);

void icn_window_add_actions (IcnWindow *self);
void icn_window_update_actions (IcnWindow *self);
void icn_window_enable (IcnWindow *self, const char *action, gboolean enabled);
void icn_window_add_lab_actions (IcnWindow *self);
void icn_window_update_lab_actions (IcnWindow *self);
void icn_window_add_chart_actions (IcnWindow *self);
void icn_window_enable_chart_actions (IcnWindow *self, gboolean enabled);
void icn_window_follow_charts (IcnWindow *self);
void icn_window_save_curves (IcnWindow *self);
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

void icn_window_build_sides (IcnWindow *self);
void icn_window_add_side_actions (IcnWindow *self);
void icn_window_enable_side_actions (IcnWindow *self, gboolean enabled);

void icn_window_add_lessons (IcnWindow *self);
void icn_window_enable_lesson_actions (IcnWindow *self, gboolean enabled);
/* If the @refusal to open @words is about files outside a folder, asks whether to allow them, and
 * returns TRUE. The second finds that out for a figure. With the user's consent, @words are opened
 * with the word below. */
#define ICN_ALLOWING_WORD "allow-outside=true"
gboolean icn_window_ask_to_allow (IcnWindow *self, const char *const *words, const GError *refusal);
gboolean icn_window_ask_about_figure (IcnWindow *self, const char *const *words);

/* Returns FALSE if @words name no lesson. */
gboolean icn_window_open_lesson (IcnWindow *self, const char *const *words);
void icn_window_add_authoring (IcnWindow *self);
void icn_window_enable_authoring (IcnWindow *self, gboolean enabled);

void icn_window_add_presenting (IcnWindow *self);
/* Returns whether a presentation has taken the key. */
gboolean icn_window_run_clicker_key (IcnWindow *self, guint keyval, gboolean typing);

/* These take @step once the document has no change left to build, and never if one is refused. The
 * second first takes in what is being typed. The third also has the user deal with unsaved changes
 * and curves. */
void icn_window_when_idle (IcnWindow *self, IcnWindowStep step);
void icn_window_settle (IcnWindow *self, IcnWindowStep step);
void icn_window_leave_document (IcnWindow *self, IcnWindowStep step);
/* Goes on with leaving the document, if that was waiting for this save, or else calls it off. */
void icn_window_finish_saving (IcnWindow *self, gboolean saved);
void icn_window_add_leaving (IcnWindow *self);

void icn_window_save (IcnWindow *self);
/* Whether the script editor holds a draft in place of the script that runs. */
gboolean icn_window_shows_draft (const IcnWindow *self);
/* Notes that the document has just been asked to open something. */
void icn_window_await_opening (IcnWindow *self);

void icn_window_add_keys (IcnWindow *self);
void icn_window_add_files (IcnWindow *self);
void icn_window_add_recent (IcnWindow *self);
void icn_window_remember (const char *path);
