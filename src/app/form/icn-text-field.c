/* A row whose value is typed. The value takes effect on Enter or when the focus leaves, and Escape
 * restores the old value. A number also has step buttons. An empty row means the default, which is
 * shown dimmed. */
#include "app/form/icn-field.h"

#include "app/icn-widgets.h"

#define REAL_STEP 0.05
#define MAX_FINELY_STEPPED 100 /* a key with a wider range changes in steps of 1 */

G_DECLARE_FINAL_TYPE (IcnTextField, icn_text_field, ICN, TEXT_FIELD, IcnField)

typedef enum
{
  STATE_SHOWING, /* the document's value, or a value that is being applied */
  STATE_TYPING,
  STATE_REFUSED,
} State;

struct _IcnTextField
{
  IcnField parent_instance;
  GtkEntry *entry;
  State state;
  gboolean entered; /* Enter sent the value, so a refusal returns the focus here */
  char *value;      /* the document's value when it was last shown */
};

G_DEFINE_FINAL_TYPE (IcnTextField, icn_text_field, ICN_TYPE_FIELD)

static void
show_value (IcnTextField *self)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->value))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), self->value);
  self->state = STATE_SHOWING;
  icn_field_clear_error (ICN_FIELD (self));
}

static void
on_typed (IcnTextField *self)
{
  self->state = STATE_TYPING;
}

static void
commit (IcnTextField *self)
{
  if (self->state != STATE_TYPING)
    return;

  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  self->state = STATE_SHOWING;
  self->entered = FALSE;
  icn_field_set (ICN_FIELD (self), text[0] != '\0' ? text : NULL);
}

static void
on_entered (IcnTextField *self)
{
  if (self->state == STATE_REFUSED)
    self->state = STATE_TYPING;
  commit (self);
  self->entered = TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  show_value (ICN_TEXT_FIELD (widget));
  return gtk_widget_activate_action (widget, "win.focus-view", NULL);
}

static double
find_next (const IcnParam *param, double number, int direction)
{
  if (param->type == ICN_PARAM_REAL && param->max <= MAX_FINELY_STEPPED)
    return REAL_STEP
           * (direction > 0 ? floor (number / REAL_STEP + 1e-6) + 1
                            : ceil (number / REAL_STEP - 1e-6) - 1);
  if (param->square)
    return pow (sqrt (number) + direction, 2);
  return param->power_of_two ? ldexp (number, direction)
                             : number + direction * (param->by_twos ? 2 : 1);
}

static void
step (IcnTextField *self, int direction)
{
  const IcnParam *param = icn_field_get_param (ICN_FIELD (self));
  g_autofree char *typed =
      icn_param_normalize (param, gtk_editable_get_text (GTK_EDITABLE (self->entry)), NULL);
  g_autofree char *in_force = icn_setup_resolve (icn_field_get_setup (ICN_FIELD (self)), param);
  const char *start = typed != NULL && self->state != STATE_REFUSED ? typed : in_force;
  const double next =
      start != NULL ? find_next (param, g_ascii_strtod (start, NULL), direction) : param->min;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  gtk_editable_set_text (
      GTK_EDITABLE (self->entry),
      g_ascii_formatd (text, sizeof text, "%.10g", CLAMP (next, param->min, param->max)));
  self->state = STATE_TYPING;
  commit (self);
}

static void
on_less (IcnTextField *self)
{
  step (self, -1);
}

static void
on_more (IcnTextField *self)
{
  step (self, 1);
}

static void
on_emptied (IcnTextField *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  commit (self);
}

static void
add_stepper (IcnTextField *self, GtkWidget *row, const char *icon, const char *name,
             void (*handler) (IcnTextField *))
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign",
                    GTK_ALIGN_CENTER, "focusable", FALSE, "tooltip-text", name, NULL);

  gtk_widget_add_css_class (button, "stepper");
  icn_widget_set_label (button, name);
  ICN_LISTEN (button, "clicked", handler, self);
  gtk_box_append (GTK_BOX (row), button);
}

static void
on_suggested (IcnTextField *self, GVariant *id)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), g_variant_get_string (id, NULL));
  self->state = STATE_TYPING;
  commit (self);
}

/* Adds a menu of common values, for a key that also accepts other values. */
static void
add_suggestions (IcnTextField *self, GtkWidget *row, const IcnParam *param)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) suggest = g_simple_action_new ("suggest", G_VARIANT_TYPE_STRING);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const IcnChoice *choice = param->choices; choice->id != NULL; choice++)
    icn_menu_append (menu, _ (choice->title), "field.suggest", g_variant_new_string (choice->id));
  ICN_LISTEN (suggest, "activate", on_suggested, self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (suggest));
  gtk_widget_insert_action_group (row, "field", G_ACTION_GROUP (actions));

  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE, "valign",
                    GTK_ALIGN_CENTER, "tooltip-text", _ ("Usual Choices"), NULL);
  gtk_widget_add_css_class (gtk_widget_get_first_child (button), "stepper");
  gtk_box_append (GTK_BOX (row), button);
}

/* A number that is cut short would look like a smaller number. */
static void
fit_to_number (GtkEditable *entry)
{
  const int length = (int) g_utf8_strlen (gtk_editable_get_text (entry), -1);

  gtk_editable_set_width_chars (entry, CLAMP (length, 4, 10));
}

static GtkWidget *
build (IcnField *field)
{
  IcnTextField *self = ICN_TEXT_FIELD (field);
  const IcnParam *param = icn_field_get_param (field);
  const gboolean number =
      (param->type == ICN_PARAM_INTEGER || param->type == ICN_PARAM_REAL) && param->choices == NULL;
  const gboolean wide = param->type == ICN_PARAM_TEXT && param->choices == NULL;
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", number ? 5 : 11,
                              "xalign", wide ? 0.0 : 1.0, "valign", GTK_ALIGN_CENTER,
                              "tooltip-text", _ (param->help), NULL);
  icn_widget_set_label (GTK_WIDGET (self->entry), _ (param->label));
  ICN_LISTEN (self->entry, "changed", on_typed, self);
  ICN_LISTEN (self->entry, "activate", on_entered, self);
  ICN_LISTEN (self->entry, "icon-release", on_emptied, self);
  ICN_LISTEN (focus, "leave", commit, self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);

  GtkWidget *row = ICN_BOX_NEW (wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2,
                                icn_field_make_title (field), self->entry);
  if (number)
    {
      g_signal_connect (self->entry, "changed", G_CALLBACK (fit_to_number), NULL);
      add_stepper (self, row, "value-decrease-symbolic", _ ("Less"), on_less);
      add_stepper (self, row, "value-increase-symbolic", _ ("More"), on_more);
    }
  if (param->choices != NULL)
    add_suggestions (self, row, param);
  return row;
}

static char *
spell (const IcnParam *param, const char *text)
{
  GString *spelt = g_string_new (text);

  if (param->type == ICN_PARAM_SIZE)
    g_string_replace (spelt, "x", " × ", 0);
  return g_string_free (spelt, FALSE);
}

/* Refused text stays in the field so that it can be corrected, until the key's value changes. */
static void
show (IcnField *field, const IcnSetup *setup, IcnChange change)
{
  IcnTextField *self = ICN_TEXT_FIELD (field);
  const IcnParam *param = icn_field_get_param (field);
  g_autofree char *earlier = self->value;
  g_autofree char *in_force = icn_setup_resolve (setup, param);

  /* A default may depend on other keys, as the length of a packet that can be dropped does. */
  self->value =
      spell (param, param->fallback != NULL && icn_values_lookup (setup->values, param->key) == NULL
                        ? in_force
                        : icn_values_get_text (setup->values, param));
  if (param->placeholder != NULL)
    {
      gtk_entry_set_icon_from_icon_name (self->entry, GTK_ENTRY_ICON_SECONDARY,
                                         self->value[0] != '\0' ? "edit-clear-symbolic" : NULL);
      gtk_entry_set_placeholder_text (self->entry, _ (param->placeholder));
    }
  else
    gtk_entry_set_placeholder_text (self->entry, param->fallback == NULL ? in_force : NULL);
  if (self->state == STATE_SHOWING || (change & ICN_CHANGE_OPENED)
      || (self->state == STATE_REFUSED
          && (g_strcmp0 (earlier, self->value) != 0
              || (change != 0 && param->type != ICN_PARAM_TEXT))))
    show_value (self);
}

static void
refused (IcnField *field)
{
  IcnTextField *self = ICN_TEXT_FIELD (field);

  self->state = STATE_REFUSED;
  if (self->entered)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
icn_text_field_class_init (IcnTextFieldClass *class)
{
  ICN_FIELD_CLASS (class)->build = build;
  ICN_FIELD_CLASS (class)->show = show;
  ICN_FIELD_CLASS (class)->refused = refused;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
icn_text_field_init (IcnTextField *self)
{
  ICN_OWN (self, value, g_free);
}
