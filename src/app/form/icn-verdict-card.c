#include "app/form/icn-verdict-card.h"

#include "app/icn-widgets.h"
#include "engine/scenario/icn-refusal.h"
#include "session/panels/icn-verdict-summary.h"

/* The previous verdict stays for this long, so that a quick check causes no flicker. */
#define CHECKING_DELAY_MS 150

struct _IcnVerdictCard
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  GtkLabel *title, *gist, *findings;
  GtkWidget *witness_button, *details_button;
  guint timer_id;
};

ICN_DEFINE_TYPE (IcnVerdictCard, icn_verdict_card, GTK_TYPE_BOX)

static void
show_checking (gpointer data)
{
  IcnVerdictCard *self = data;

  self->timer_id = 0;
  icn_label_show (self->title, _ ("Checking for deadlock…"));
  icn_label_show (self->gist, NULL);
  icn_label_show (self->findings, NULL);
  gtk_widget_set_visible (self->witness_button, FALSE);
  gtk_widget_set_visible (self->details_button, FALSE);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "verdict", NULL });
}

static void
show_summary (IcnVerdictCard *self, const IcnVerdict *verdict, const IcnSetup *setup)
{
  g_auto (IcnVerdictSummary) summary = icn_verdict_summarize (verdict, setup);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  icn_label_show (self->title, summary.title);
  icn_label_show (self->gist, summary.gist);
  icn_label_show (self->findings, summary.losses);
  gtk_widget_set_visible (self->witness_button, summary.has_witness);
  g_object_set (self->details_button, "visible", summary.details_label != NULL, "action-target",
                g_variant_new_string (summary.details_target), NULL);
  if (summary.details_label != NULL)
    gtk_button_set_label (GTK_BUTTON (self->details_button), summary.details_label);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "verdict", summary.look, NULL });
}

static void
update (IcnVerdictCard *self)
{
  const IcnVerdict *verdict =
      icn_analyzer_get_verdict (icn_workspace_get_analyzer (self->workspace));
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);

  gtk_widget_set_visible (GTK_WIDGET (self), setup == NULL || !setup->network->unfinished);
  if (setup != NULL && (verdict != NULL || icn_setup_refuses (setup, ICN_RESULT_VERDICT)))
    show_summary (self, verdict, setup);
  else if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (CHECKING_DELAY_MS, show_checking, self);
}

static void
stop_timer (IcnVerdictCard *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
}

GtkWidget *
icn_verdict_card_new (IcnWorkspace *workspace)
{
  IcnVerdictCard *self = g_object_new (ICN_TYPE_VERDICT_CARD, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->title = icn_label_new (NULL, "verdict-title");
  self->gist = icn_label_new (NULL, NULL);
  self->findings = icn_label_new (NULL, "findings");
  self->witness_button = g_object_new (
      GTK_TYPE_BUTTON, "label", _ ("Make It Happen"), "action-name", "win.load-witness",
      "tooltip-text", _ ("Replace the Traffic with Packets That Deadlock, and Play (H)"), NULL);
  self->details_button =
      g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_string ("verdict"),
                    "action-name", "win.show", NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->gist));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->findings));
  gtk_box_append (GTK_BOX (self), ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, self->witness_button,
                                               self->details_button));
  g_signal_connect (self, "destroy", G_CALLBACK (stop_timer), NULL);
  show_checking (self);
  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", update, self);
  ICN_LISTEN (icn_workspace_get_analyzer (workspace), "changed", update, self);
  return GTK_WIDGET (self);
}
