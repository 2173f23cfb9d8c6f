/* A row that is a single button. It opens a menu of choices, toggles a switch, or asks for a
 * file. */
#include "app/form/icn-field.h"

#include "app/icn-widgets.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/workload/icn-trace.h"
#include "session/words/icn-run-words.h"

G_DECLARE_FINAL_TYPE (IcnChoiceField, icn_choice_field, ICN, CHOICE_FIELD, IcnField)

struct _IcnChoiceField
{
  IcnField parent_instance;
  GtkLabel *value_label; /* NULL with a switch */
  GtkSwitch *toggle;
  GSimpleAction *choose; /* NULL without a menu */
};

G_DEFINE_FINAL_TYPE (IcnChoiceField, icn_choice_field, ICN_TYPE_FIELD)

/* The user chooses each kind of file in the row of its key, or through a choice in a menu. */
typedef struct
{
  const IcnParam *path_param;
  const char *action, *icon;
  const char *empty_label; /* shown in the row when no file is named */
  const char *menu_label;  /* of the choice that needs the file; NULL if it asks for no file */
} FileRow;

static const FileRow file_rows[] = {
  { &icn_param_file, "win.choose-network", "document-open-symbolic", N_ ("Edit"),
    N_ ("From a file…") },
  { &icn_param_table, "win.choose-table", "document-open-symbolic", N_ ("In the scenario"),
    N_ ("Forwarding tables…") },
  { &icn_param_trace, "win.choose-trace", "document-open-symbolic", N_ ("In the scenario"),
    N_ ("MPI trace…") },
  { &icn_param_script, "win.edit-script", "document-edit-symbolic", N_ ("Edit"), NULL },
};

/* Returns NULL if @param is not a path. */
static const FileRow *
find_file_row (const IcnParam *param)
{
  for (guint i = 0; i < G_N_ELEMENTS (file_rows); i++)
    if (file_rows[i].path_param == param)
      return &file_rows[i];
  return NULL;
}

/* Whether the scenario has kept the user's own file for @param, or its text. */
static gboolean
has_kept_file (const IcnValues *values, const IcnParam *param)
{
  return param->users_work
         && (icn_values_lookup (values, param->key) != NULL
             || icn_values_lookup (values, param->text_param->key) != NULL);
}

/* Returns the file that the choice @id must ask for, or NULL. */
static const FileRow *
find_needed_file (IcnField *field, const char *id)
{
  for (const FileRow *row = file_rows; row < file_rows + G_N_ELEMENTS (file_rows); row++)
    {
      const IcnCondition *needs = &icn_keys_get (row->path_param)->needs;

      if (needs->param == icn_field_get_param (field) && g_str_equal (needs->value, id)
          && row->menu_label != NULL
          && !has_kept_file (icn_field_get_setup (field)->values, row->path_param))
        return row;
    }
  return NULL;
}

/* GTK 4.8 would scroll the form to the focused item of a long menu, and so hide the menu's
 * button. */
static void
on_menu_shown (GtkWidget *menu)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (menu, GTK_TYPE_VIEWPORT);

  if (viewport != NULL)
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), !gtk_widget_get_visible (menu));
}

static void
fill_menu (GtkMenuButton *button, gpointer field)
{
  const IcnParam *param = icn_field_get_param (field);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
    {
      const IcnChoice choice = icn_param_get_choice (param, i);

      if (!icn_setup_offers_choice (icn_field_get_setup (field), param, i))
        continue;

      const FileRow *file = find_needed_file (field, choice.id);
      icn_menu_append (menu, _ (file != NULL ? file->menu_label : choice.title), "field.choose",
                       g_variant_new_string (choice.id));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_signal_connect (gtk_menu_button_get_popover (button), "notify::visible",
                    G_CALLBACK (on_menu_shown), NULL);
}

static void
on_chosen (IcnField *field, GVariant *choice)
{
  const char *id = g_variant_get_string (choice, NULL);
  const FileRow *file = find_needed_file (field, id);

  if (file != NULL)
    gtk_widget_activate_action (GTK_WIDGET (field), file->action, NULL);
  else
    icn_field_set (field, id);
}

static void
on_flipped (IcnField *field)
{
  icn_field_set (field,
                 gtk_switch_get_active (ICN_CHOICE_FIELD (field)->toggle) ? "false" : "true");
}

static GtkWidget *
build_menu_button (IcnChoiceField *self, GtkWidget *content)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", content, "has-frame", FALSE, NULL);

  /* The button puts the child in a centred box of its own. */
  gtk_widget_set_halign (gtk_widget_get_parent (content), GTK_ALIGN_FILL);
  self->choose =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  ICN_LISTEN (self->choose, "activate", on_chosen, self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choose));
  g_object_unref (self->choose);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "field", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, self, NULL);
  return button;
}

static GtkWidget *
build (IcnField *field)
{
  IcnChoiceField *self = ICN_CHOICE_FIELD (field);
  const IcnParamType type = icn_field_get_param (field)->type;
  const FileRow *file = find_file_row (icn_field_get_param (field));
  GtkWidget *content = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6, icn_field_make_title (field));

  if (type == ICN_PARAM_BOOLEAN)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

      self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "can-target", FALSE,
                                   "can-focus", FALSE, NULL);
      gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->toggle));
      ICN_LISTEN (button, "clicked", on_flipped, self);
      return button;
    }

  self->value_label = icn_label_new (NULL, "dim-label");
  g_object_set (self->value_label, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->value_label));
  gtk_box_append (GTK_BOX (content),
                  gtk_image_new_from_icon_name (file != NULL ? file->icon : "pan-down-symbolic"));
  if (type == ICN_PARAM_CHOICE || file == NULL)
    return build_menu_button (self, content);
  return g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "action-name",
                       file->action, NULL);
}

static void
show (IcnField *field, const IcnSetup *setup, IcnChange change)
{
  const IcnChoiceField *self = ICN_CHOICE_FIELD (field);
  const IcnParam *param = icn_field_get_param (field);

  if (change != 0)
    icn_field_clear_error (field);
  if (self->toggle != NULL)
    {
      g_autofree char *effective = icn_setup_resolve (setup, param);

      gtk_switch_set_active (self->toggle, g_strcmp0 (effective, "true") == 0);
      return;
    }

  const char *text = icn_values_get_text (setup->values, param);
  if (self->choose == NULL)
    {
      g_autofree char *name = g_filename_display_basename (text != NULL ? text : "");

      icn_label_show (self->value_label, text != NULL && text[0] != '\0'
                                             ? name
                                             : _ (find_file_row (param)->empty_label));
      return;
    }

  g_autofree char *resolved = icn_setup_resolve (setup, param);
  g_autofree char *value = icn_run_words_value (setup, param);
  icn_label_show (self->value_label, value);
  g_simple_action_set_state (
      self->choose, g_variant_new_string (g_strcmp0 (text, "auto") == 0 ? text : resolved));
}

static void
icn_choice_field_class_init (IcnChoiceFieldClass *class)
{
  ICN_FIELD_CLASS (class)->build = build;
  ICN_FIELD_CLASS (class)->show = show;
}

static void
icn_choice_field_init (IcnChoiceField *self)
{
}
