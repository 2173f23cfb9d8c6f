#include "app/bars/icn-send-bar.h"

#include "app/icn-widgets.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-words.h"

struct _IcnSendBar
{
  AdwBin parent_instance;
  GtkStack *stack;
  GtkLabel *hint_label, *path_label, *error_label;
  GtkMenuButton *pair_button;
  GtkEditable *source_field, *destination_field;
  GtkWidget *path_buttons;

  IcnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (IcnSendBar, icn_send_bar, ADW_TYPE_BIN)

static char *
describe_path (const IcnSetup *setup, const IcnPaths *paths, guint chosen)
{
  g_autofree char *from = icn_words_terminal (setup, paths->source);
  g_autofree char *to = icn_words_terminal (setup, paths->destination);
  g_autofree char *count =
      isinf (paths->count) ? g_strdup ("∞") : icn_metric_words_format (paths->count, 0);

  if (paths->count == 0)
    return g_strdup_printf (_ ("%s → %s: no path"), from, to);
  if (paths->count == 1)
    return g_strdup_printf (_ ("%s → %s: the only path"), from, to);
  if (chosen == ICN_NONE)
    return g_strdup_printf (_ ("%s → %s: any of %s paths"), from, to, count);
  return g_strdup_printf (_ ("%s → %s: path %u of %s"), from, to, chosen + 1, count);
}

void
icn_send_bar_update (IcnSendBar *self, const char *hint)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  const IcnHighlights highlights = icn_workspace_get_highlights (self->workspace);
  const guint32 source = icn_workspace_get_source (self->workspace);

  gtk_stack_set_visible_child_name (self->stack, highlights.paths != NULL ? "paths" : "hint");
  if (highlights.paths != NULL)
    {
      g_autofree char *text = describe_path (setup, highlights.paths, highlights.chosen_path);

      icn_label_show (self->path_label, text);
      gtk_widget_set_visible (self->path_buttons, highlights.paths->count > 1);
    }
  else if (hint != NULL)
    icn_label_show (self->hint_label, hint);
  else if (icn_workspace_is_failing (self->workspace))
    icn_label_show (self->hint_label,
                    _ ("Click a link or a router to fail it now, or to mend it."));
  else if (source != ICN_NONE)
    {
      g_autofree char *name = icn_words_terminal (setup, source);
      g_autofree char *text =
          g_strdup_printf (_ ("To send a packet from %s, click its destination."), name);

      icn_label_show (self->hint_label, text);
    }
  else
    icn_label_show (self->hint_label, setup->network->direct
                                          ? _ ("Click two nodes to send a packet.")
                                          : _ ("Click two terminals to send a packet."));
}

static guint32
read_terminal (IcnSendBar *self, GtkEditable *field)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));
  const guint32 terminal =
      text[0] != '\0' ? icn_labels_parse (icn_workspace_get_setup (self->workspace)->network,
                                          ICN_NODE_TERMINAL, text, &error)
                      : ICN_NONE;

  gtk_label_set_text (self->error_label, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), error != NULL);
  if (terminal == ICN_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (field));
  return terminal;
}

static void
on_pair_given (IcnSendBar *self)
{
  const guint32 source = read_terminal (self, self->source_field);
  const guint32 destination =
      source != ICN_NONE ? read_terminal (self, self->destination_field) : ICN_NONE;

  if (destination == ICN_NONE)
    return;
  gtk_menu_button_popdown (self->pair_button);
  icn_workspace_choose_pair (self->workspace, source, destination);
}

void
icn_send_bar_ask_for_pair (IcnSendBar *self)
{
  if (icn_workspace_get_highlights (self->workspace).paths != NULL)
    icn_workspace_select (self->workspace, (IcnTarget){ 0 });
  gtk_menu_button_popup (self->pair_button);
}

static void
icn_send_bar_class_init (IcnSendBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget, ICN_RESOURCE_PATH "/send-bar.ui");
  gtk_widget_class_bind_template_child (widget, IcnSendBar, stack);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, hint_label);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, path_label);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, error_label);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, pair_button);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, source_field);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, destination_field);
  gtk_widget_class_bind_template_child (widget, IcnSendBar, path_buttons);
  gtk_widget_class_bind_template_callback (widget, on_pair_given);
}

static void
icn_send_bar_init (IcnSendBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
icn_send_bar_new (IcnWorkspace *workspace, gboolean sends)
{
  IcnSendBar *self = g_object_new (ICN_TYPE_SEND_BAR, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  gtk_widget_set_visible (GTK_WIDGET (self->pair_button), sends);
  return GTK_WIDGET (self);
}
