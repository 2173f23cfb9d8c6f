#include "app/form/icn-verdict-card.h"

#include "app/icn-widgets.h"
#include "engine/scenario/icn-refusal.h"
#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-verdict-words.h"

#define PATIENCE_MS                                                                                \
  150 /* for which the last verdict stays, so that a quick check does not flicker */

struct _IcnVerdictCard
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  GtkLabel *title, *gist, *findings;
  GtkWidget *witness_button, *details_button;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnVerdictCard, icn_verdict_card, GTK_TYPE_BOX)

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
show_refusal (IcnVerdictCard *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  show_checking (self);
  icn_label_show (self->title, _ ("No verdict"));
  icn_label_show (self->gist, _ ("The file’s routing or network is not modelled."));
  gtk_button_set_label (GTK_BUTTON (self->details_button), _ ("See Why"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->details_button), "s", "verdict");
  gtk_widget_set_visible (self->details_button, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "doubtful");
}

static const char *
name_details (gboolean free, gboolean loses_packets, gboolean in_doubt)
{
  if (!free)
    return _ ("Ways Out");
  if (loses_packets)
    return _ ("See Which");
  return in_doubt ? _ ("See Why") : _ ("See the Proof");
}

static void
update (IcnVerdictCard *self)
{
  static const char *const looks[] = { [ICN_VERDICT_FREE] = "safe",
                                       [ICN_VERDICT_RECOVERS] = "doubtful",
                                       [ICN_VERDICT_UNPROVEN] = "doubtful",
                                       [ICN_VERDICT_DEADLOCKS] = "risky" };
  const IcnVerdict *verdict =
      icn_analyzer_get_verdict (icn_workspace_get_analyzer (self->workspace));

  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);

  gtk_widget_set_visible (GTK_WIDGET (self), setup == NULL || !setup->network->unfinished);
  if (setup != NULL && icn_setup_refuses (setup, ICN_RESULT_VERDICT))
    {
      show_refusal (self);
      return;
    }
  if (verdict == NULL && self->timer_id == 0)
    self->timer_id = g_timeout_add_once (PATIENCE_MS, show_checking, self);
  if (verdict == NULL || setup == NULL)
    return;

  g_autofree char *title = icn_headline_words_title (verdict, setup);
  g_autofree char *gist = icn_verdict_words_gist (verdict);
  g_autofree char *findings = icn_verdict_words_losses (verdict);
  const gboolean free = verdict->kind == ICN_VERDICT_FREE;
  const gboolean in_doubt = findings != NULL || verdict->origin == ICN_ORIGIN_SUBSTITUTE
                            || icn_verdict_leaves_out_pinned_packets (verdict, setup);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  icn_label_show (self->title, title);
  icn_label_show (self->gist, gist);
  icn_label_show (self->findings, findings);
  gtk_widget_set_visible (self->witness_button, verdict->witness != NULL);
  gtk_widget_set_visible (self->details_button, verdict->dependencies != NULL);
  gtk_button_set_label (GTK_BUTTON (self->details_button),
                        name_details (free, findings != NULL, in_doubt));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->details_button), "s",
                                    free && !in_doubt ? "proof" : "verdict");
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "verdict", looks[free && in_doubt ? ICN_VERDICT_UNPROVEN : verdict->kind],
                        NULL });
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&ICN_VERDICT_CARD (object)->timer_id, g_source_remove);
  G_OBJECT_CLASS (icn_verdict_card_parent_class)->dispose (object);
}

static void
icn_verdict_card_class_init (IcnVerdictCardClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
icn_verdict_card_init (IcnVerdictCard *self)
{
  self->title = icn_label_new (NULL, "verdict-title");
  self->gist = icn_label_new (NULL, NULL);
  self->findings = icn_label_new (NULL, "findings");
  self->witness_button = g_object_new (
      GTK_TYPE_BUTTON, "label", _ ("Make It Happen"), "action-name", "win.load-witness",
      "tooltip-text", _ ("Replace the Traffic by Packets That Deadlock, and Play (H)"), NULL);
  self->details_button =
      g_object_new (GTK_TYPE_BUTTON, "action-target", g_variant_new_string ("verdict"),
                    "action-name", "win.show", NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->gist));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->findings));
  gtk_box_append (GTK_BOX (self), ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, self->witness_button,
                                               self->details_button));
  show_checking (self);
}

GtkWidget *
icn_verdict_card_new (IcnWorkspace *workspace)
{
  IcnVerdictCard *self = g_object_new (ICN_TYPE_VERDICT_CARD, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", update, self);
  ICN_LISTEN (icn_workspace_get_analyzer (workspace), "changed", update, self);
  return GTK_WIDGET (self);
}
