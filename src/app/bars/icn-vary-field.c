#include "app/bars/icn-vary-field.h"

#include "app/bars/icn-key-menu.h"
#include "app/icn-widgets.h"
#include "figure/words/icn-sweep-words.h"

#define MAX_VALUES_HEIGHT 320
#define CHIP_CHARACTERS 36
#define MESSAGE_CHARACTERS 30

struct _IcnVaryField
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  IcnVaryFilter filter;
  IcnVary *vary; /* newer than the document while an edit is being built */
  GtkFlowBox *chip_box;
  GPtrArray *chips; /* Chip, in the order of the keys */
  GtkLabel *error_label;
};

/* One varied key: a button that opens the menu of its values, and one that removes it. */
typedef struct
{
  IcnVaryField *field;
  const char *key;
  GtkWidget *box;
  GtkMenuButton *button;
  GtkLabel *label, *error_label;
  GtkBox *checks;
  GtkEditable *other_field;
} Chip;

G_DEFINE_FINAL_TYPE (IcnVaryField, icn_vary_field, GTK_TYPE_BOX)

static const IcnSetup *
get_setup (const IcnVaryField *self)
{
  return icn_workspace_get_setup (self->workspace);
}

void
icn_vary_field_show_error (IcnVaryField *self, const char *message)
{
  icn_label_show (self->error_label, message);
}

static void
label_chips (IcnVaryField *self)
{
  for (guint i = 0; i < self->chips->len; i++)
    {
      const Chip *chip = self->chips->pdata[i];
      g_autofree char *text = icn_vary_describe (self->vary, get_setup (self), chip->key);

      icn_label_show (chip->label, text);
      icn_widget_set_label (GTK_WIDGET (chip->button), text);
    }
}

static void
save (IcnVaryField *self)
{
  g_autofree char *text = icn_vary_spell (self->vary);

  label_chips (self);
  icn_document_set (icn_workspace_get_document (self->workspace), icn_param_vary.key,
                    text[0] != '\0' ? text : NULL);
}

static void
on_value_toggled (Chip *chip, GtkCheckButton *check)
{
  icn_vary_choose (chip->field->vary, chip->key, g_object_get_data (G_OBJECT (check), "value"),
                   gtk_check_button_get_active (check));
  save (chip->field);
}

static void
list_values (Chip *chip)
{
  const IcnVaryField *self = chip->field;
  const IcnParam *param = icn_vary_find_param (self->vary, get_setup (self), chip->key);
  g_auto (GStrv) texts = icn_vary_list_values (self->vary, get_setup (self), chip->key);

  icn_box_clear (chip->checks);
  for (char **text = texts; *text != NULL; text++)
    {
      g_autofree char *title = icn_sweep_words_name_value (param, *text);
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", title, "active",
                                       icn_vary_has_value (self->vary, chip->key, *text), NULL);

      g_object_set_data_full (G_OBJECT (check), "value", g_strdup (*text), g_free);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_value_toggled), chip);
      gtk_box_append (chip->checks, check);
    }
  icn_label_show (chip->error_label, "");
  gtk_editable_set_text (chip->other_field, "");
  gtk_widget_set_visible (GTK_WIDGET (chip->other_field),
                          param->type != ICN_PARAM_CHOICE && param->type != ICN_PARAM_BOOLEAN);
}

/* Chooses the values that are typed in the menu, or says in @error_label why they are wrong. */
static void
apply_typed_values (Chip *chip, GtkLabel *error_label)
{
  IcnVaryField *self = chip->field;
  g_autofree char *list = g_strstrip (g_strdup (gtk_editable_get_text (chip->other_field)));
  g_autoptr (GError) error = NULL;

  if (list[0] == '\0')
    return;
  if (!icn_vary_choose_typed (self->vary, get_setup (self), chip->key, list, &error))
    {
      icn_label_show (error_label, error->message);
      return;
    }
  list_values (chip);
  save (self);
}

static void
on_values_entered (Chip *chip)
{
  apply_typed_values (chip, chip->error_label);
}

static void
on_values_closed (Chip *chip)
{
  apply_typed_values (chip, chip->field->error_label);
}

/* An open menu closes when its chip is removed, and its typed text must not take effect then. */
static void
free_chip (gpointer data)
{
  Chip *chip = data;

  g_signal_handlers_disconnect_by_data (gtk_menu_button_get_popover (chip->button), chip);
  gtk_flow_box_remove (chip->field->chip_box, chip->box);
  g_free (chip);
}

static void
on_key_removed (Chip *chip)
{
  IcnVaryField *self = chip->field;

  icn_vary_remove_key (self->vary, chip->key);
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_BACKWARD);
  g_ptr_array_remove (self->chips, chip);
  save (self);
}

static GtkWidget *
make_values_menu (Chip *chip)
{
  GtkWidget *popover = gtk_popover_new ();

  chip->checks = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  chip->other_field =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Other values"), "tooltip-text",
                    _ ("Type values separated by semicolons, and press Enter"), NULL);
  chip->error_label = icn_label_new (NULL, "error");

  GtkWidget *scroller = icn_scroller_new (GTK_WIDGET (chip->checks));

  g_object_set (scroller, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                "max-content-height", MAX_VALUES_HEIGHT, NULL);
  gtk_label_set_max_width_chars (chip->error_label, MESSAGE_CHARACTERS);
  gtk_widget_set_name (GTK_WIDGET (chip->other_field), "other-values");
  icn_widget_set_label (GTK_WIDGET (chip->other_field), _ ("Other values"));
  gtk_popover_set_child (GTK_POPOVER (popover), ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6, scroller,
                                                             chip->other_field, chip->error_label));
  g_signal_connect_swapped (chip->other_field, "activate", G_CALLBACK (on_values_entered), chip);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_values_closed), chip);
  return popover;
}

static void
prepare_values_menu (GtkMenuButton *button, gpointer chip)
{
  list_values (chip);
}

static Chip *
add_chip (IcnVaryField *self, const char *key)
{
  const IcnParam *param = icn_vary_find_param (self->vary, get_setup (self), key);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Stop Varying “%s”"), icn_sweep_words_name_key (param));
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "tooltip-text", tooltip, NULL);
  Chip *chip = g_new0 (Chip, 1);

  chip->field = self;
  chip->key = key;
  chip->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                              CHIP_CHARACTERS, NULL);
  chip->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", chip->label, "always-show-arrow",
                               TRUE, "popover", make_values_menu (chip), NULL);
  chip->box = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 0, chip->button, remove);
  gtk_menu_button_set_create_popup_func (chip->button, prepare_values_menu, chip, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (chip->button), "plain");
  gtk_widget_add_css_class (chip->box, "linked");
  icn_widget_set_label (remove, tooltip);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_key_removed), chip);
  gtk_flow_box_append (self->chip_box, chip->box);
  gtk_widget_set_focusable (gtk_widget_get_parent (chip->box), FALSE);
  g_ptr_array_add (self->chips, chip);
  return chip;
}

/* A menu is positioned next to its button, and a new button has no position until the next
 * frame. */
static gboolean
open_when_placed (GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return G_SOURCE_REMOVE;
}

static void
on_key_chosen (IcnVaryField *self, const IcnParam *param)
{
  icn_vary_add_key (self->vary, get_setup (self), param);
  gtk_widget_add_tick_callback (GTK_WIDGET (add_chip (self, param->key)->button), open_when_placed,
                                NULL, NULL);
  save (self);
}

static void
prepare_key_menu (GtkMenuButton *button, gpointer data)
{
  IcnVaryField *self = data;
  g_autoptr (GArray) keys = icn_vary_list_keys (self->vary, get_setup (self), self->filter);
  GtkWidget *menu = icn_key_menu_new (keys);

  ICN_LISTEN (menu, "chosen", on_key_chosen, self);
  gtk_menu_button_set_popover (button, menu);
}

/* The chips are rebuilt only if they differ from the document, so that a menu stays open while its
 * values are ticked. */
static void
follow_document (IcnVaryField *self)
{
  if (get_setup (self) == NULL
      || icn_document_is_busy (icn_workspace_get_document (self->workspace)))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (IcnVary) saved =
      icn_vary_new (icn_values_get_text (get_setup (self)->values, &icn_param_vary), &error);
  g_autofree char *saved_text = icn_vary_spell (saved);
  g_autofree char *shown_text = icn_vary_spell (self->vary);

  if (error != NULL)
    icn_vary_field_show_error (self, error->message);
  if (!g_str_equal (saved_text, shown_text))
    {
      g_ptr_array_set_size (self->chips, 0);
      icn_vary_free (self->vary);
      self->vary = g_steal_pointer (&saved);
      for (guint i = 0; icn_vary_get_key (self->vary, i) != NULL; i++)
        add_chip (self, icn_vary_get_key (self->vary, i));
    }
  label_chips (self);
}

static void
on_document_changed (IcnVaryField *self, IcnChange change)
{
  /* A key with no values is not stored in the scenario, so nothing else would remove its chip. */
  if (change & ICN_CHANGE_OPENED)
    {
      g_ptr_array_set_size (self->chips, 0);
      icn_vary_free (self->vary);
      self->vary = icn_vary_new ("", NULL);
    }
  icn_vary_field_show_error (self, "");
  follow_document (self);
}

static void
dispose (GObject *object)
{
  g_ptr_array_set_size (ICN_VARY_FIELD (object)->chips, 0);
  G_OBJECT_CLASS (icn_vary_field_parent_class)->dispose (object);
}

static void
icn_vary_field_class_init (IcnVaryFieldClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
icn_vary_field_init (IcnVaryField *self)
{
  GtkWidget *add_button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", C_ ("a key to vary", "Add"), "tooltip-text",
                    _ ("Add a Key to Vary"), "valign", GTK_ALIGN_START, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ ("Vary"), NULL);
  GtkWidget *start = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 8, title, add_button);

  self->vary = icn_vary_new ("", NULL);
  self->chips = g_ptr_array_new_with_free_func (free_chip);
  ICN_OWN (self, vary, icn_vary_free);
  ICN_OWN (self, chips, g_ptr_array_unref);
  self->chip_box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "column-spacing", 6, "row-spacing", 4, "hexpand", TRUE, NULL);
  self->error_label = icn_label_new (NULL, "error");
  gtk_widget_set_valign (start, GTK_ALIGN_START);
  gtk_widget_set_name (add_button, "add-varied-key");
  gtk_widget_add_css_class (add_button, "plain");
  gtk_widget_add_css_class (GTK_WIDGET (self), "vary-field");
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (add_button), prepare_key_menu, self,
                                         NULL);
  gtk_box_append (GTK_BOX (self),
                  ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, start, self->chip_box));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));
}

GtkWidget *
icn_vary_field_new (IcnWorkspace *workspace, IcnVaryFilter filter)
{
  IcnVaryField *self = g_object_new (ICN_TYPE_VARY_FIELD, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 4, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  self->filter = filter;
  ICN_LISTEN (workspace, "changed", on_document_changed, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", follow_document, self);
  on_document_changed (self, ICN_CHANGE_OPENED);
  return GTK_WIDGET (self);
}
