#include "app/bars/icn-bench-bar.h"

#include "app/icn-widgets.h"
#include "engine/base/icn-language.h"
#include "figure/words/icn-bench-words.h"

#define HEIGHT 74

#define ICN_TYPE_STEP_BAR (icn_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (IcnStepBar, icn_step_bar, ICN, STEP_BAR, AdwBin)

struct _IcnStepBar
{
  AdwBin parent_instance;
  IcnWorkspace *workspace;
  GtkWidget *buttons, *play_button;
  GtkLabel *title, *sentence;
};

ICN_DEFINE_TYPE (IcnStepBar, icn_step_bar, ADW_TYPE_BIN)

static void
update (IcnStepBar *self)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  const IcnBenchEditor *bench_editor = icn_workspace_get_bench_editor (self->workspace);
  const guint frame = icn_bench_editor_get_focus (bench_editor).frame;

  if (!icn_bench_editor_is_shown (bench_editor))
    return;

  const IcnBench *bench = setup->bench;
  const gboolean playable = icn_bench_count_frames (bench) > 0;
  const char *invitation = frame > 0 || !playable ? NULL
                           : bench->n_passes > 1  ? _ ("Play the passes, or step through them.")
                           : setup->network->clos
                               ? _ ("Step to see the connections made one by one.")
                               : _ ("Step to follow the looping algorithm.");
  g_autofree char *title = icn_bench_words_frame_title (bench, frame);
  g_autofree char *said = icn_bench_words_frame (setup, frame);
  g_autofree char *sentence = ICN_JOIN_SENTENCES (said, invitation);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          !icn_tutor_is_veiled (icn_workspace_get_tutor (self->workspace)));
  gtk_widget_set_visible (self->buttons, playable);
  gtk_button_set_icon_name (GTK_BUTTON (self->play_button),
                            icn_bench_editor_is_playing (bench_editor)
                                ? "media-playback-pause-symbolic"
                                : "media-playback-start-symbolic");
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->title),
      (const char *[]){ "heading", frame == 0 && icn_bench_is_blocked (bench) ? "error" : NULL,
                        NULL });
  icn_label_show (self->title, title);
  icn_label_show (self->sentence, sentence);
}

static GtkWidget *
make_button (const char *icon, const char *tooltip, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);

  icn_widget_set_label (button, tooltip);
  return button;
}

GtkWidget *
icn_step_bar_new (IcnWorkspace *workspace)
{
  IcnStepBar *self = g_object_new (ICN_TYPE_STEP_BAR, NULL);

  self->play_button =
      make_button ("media-playback-start-symbolic", _ ("Play or Pause (Space)"), "win.play");
  self->buttons = ICN_BOX_NEW (
      GTK_ORIENTATION_HORIZONTAL, 4,
      make_button ("media-skip-backward-symbolic", _ ("All at Once (Home)"), "win.restart"),
      make_button ("go-previous-symbolic", _ ("Step Back (←)"), "win.step-back"), self->play_button,
      make_button ("go-next-symbolic", _ ("Step (→)"), "win.step"));
  self->title = icn_label_new (NULL, "heading");
  self->sentence = icn_label_new (NULL, NULL);

  GtkWidget *words = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 1, self->title, self->sentence);

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "margin-start", 4, NULL);
  gtk_widget_add_css_class (self->play_button, "circular");
  gtk_widget_add_css_class (self->play_button, "suggested-action");
  gtk_widget_add_css_class (GTK_WIDGET (self), "transport");
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  adw_bin_set_child (ADW_BIN (self),
                     ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 8, self->buttons, words));
  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "updated", update, self);
  return GTK_WIDGET (self);
}
