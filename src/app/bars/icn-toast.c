#include "app/bars/icn-toast.h"

#include "app/icn-widgets.h"
#include "session/icn-signal.h"

#define SHOWN_MS 5000

struct _IcnToast
{
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *label;
  GtkWidget *button;
  GtkEventControllerMotion *pointer;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnToast, icn_toast, ADW_TYPE_BIN)

/* A toast that is sliding away ignores clicks, so a double click activates its action only once. */
static void
reveal (IcnToast *self, gboolean shown)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  gtk_widget_set_can_target (GTK_WIDGET (self), shown);
  gtk_widget_set_can_focus (GTK_WIDGET (self), shown);
  gtk_revealer_set_reveal_child (self->revealer, shown);
}

void
icn_toast_hide (IcnToast *self)
{
  reveal (self, FALSE);
}

static gboolean
on_time_up (gpointer toast)
{
  IcnToast *self = toast;

  if (!gtk_event_controller_motion_contains_pointer (self->pointer))
    icn_toast_hide (self);
  return G_SOURCE_CONTINUE;
}

void
icn_toast_show (IcnToast *self, const char *sentence, const char *button, const char *action)
{
  gtk_label_set_text (self->label, sentence);
  g_object_set (self->button, "label", action != NULL ? button : "", "action-name", action,
                "visible", action != NULL, NULL);
  reveal (self, TRUE);
  self->timer_id = g_timeout_add (SHOWN_MS, on_time_up, self);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&ICN_TOAST (object)->timer_id, g_source_remove);
  G_OBJECT_CLASS (icn_toast_parent_class)->dispose (object);
}

static void
icn_toast_class_init (IcnToastClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
icn_toast_init (IcnToast *self)
{
  GtkWidget *close =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  self->label = icn_label_new (NULL, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "focus-on-click", FALSE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  self->pointer = GTK_EVENT_CONTROLLER_MOTION (gtk_event_controller_motion_new ());

  GtkWidget *box = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, self->label, self->button, close);

  self->revealer = g_object_new (GTK_TYPE_REVEALER, "child", box, "transition-type",
                                 GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP, NULL);
  gtk_label_set_natural_wrap_mode (self->label, GTK_NATURAL_WRAP_NONE);
  gtk_widget_set_css_classes (box, (const char *[]){ "osd", "toast", NULL });
  gtk_widget_add_css_class (close, "circular");
  icn_widget_set_label (close, _ ("Dismiss the Message"));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->pointer));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->revealer));
  ICN_LISTEN (self->button, "clicked", icn_toast_hide, self);
  ICN_LISTEN (close, "clicked", icn_toast_hide, self);
}

IcnToast *
icn_toast_new (GtkOverlay *overlay)
{
  IcnToast *self =
      g_object_new (ICN_TYPE_TOAST, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);

  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  return self;
}
