#include "app/dialogs/icn-optical-dialog.h"

#include "app/icn-widgets.h"
#include "engine/optical/icn-optical-server.h"
#include "figure/words/icn-optical-words.h"
#include "session/icn-signal.h"

#define MARGIN 18
#define TABLE_CHOICE 2

struct _IcnOpticalDialog
{
  AdwWindow parent_instance;
  AdwComboRow *operation, *notation;
  GtkEditable *table, *operands[2];
  GtkScrolledWindow *working;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (IcnOpticalDialog, icn_optical_dialog, ADW_TYPE_WINDOW)

static IcnCalculation *
calculate (const IcnOpticalDialog *self, GError **error)
{
  const guint choice = adw_combo_row_get_selected (self->operation);
  GArray *(*const parse) (const char *, GError **) =
      adw_combo_row_get_selected (self->notation) == 0 ? icn_trits_parse : icn_trits_parse_decimal;
  const IcnOperation operation =
      choice == TABLE_CHOICE ? icn_operation_parse (gtk_editable_get_text (self->table), error)
      : choice == 0          ? ICN_OPERATION_ADD
                             : ICN_OPERATION_SUBTRACT;
  g_autoptr (GArray) a = operation != ICN_OPERATION_NONE
                             ? parse (gtk_editable_get_text (self->operands[0]), error)
                             : NULL;
  g_autoptr (GArray) b =
      a != NULL ? parse (gtk_editable_get_text (self->operands[1]), error) : NULL;

  if (b == NULL || !icn_optical_check_request (operation, MAX (a->len, b->len), error))
    return NULL;
  return icn_calculation_new (operation, (const IcnTrit *) a->data, a->len,
                              (const IcnTrit *) b->data, b->len);
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkLabel *label = icn_label_new (text, css_class);

  g_object_set (label, "wrap", FALSE, "xalign", column == 3 ? 1.0 : 0.0, NULL);
  gtk_grid_attach (grid, GTK_WIDGET (label), column, row, 1, 1);
}

static GtkWidget *
tabulate (const IcnCalculation *calculation)
{
  g_autoptr (GArray) rows = icn_optical_words_working (calculation);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 6, NULL);

  add_cell (grid, 0, 0, C_ ("working", "Step"), "heading");
  add_cell (grid, 2, 0, C_ ("working", "Digits"), "heading");
  add_cell (grid, 3, 0, g_array_index (rows, IcnWorkingRow, 0).value != NULL ? _ ("Value") : NULL,
            "heading");
  for (int i = 0; i < (int) rows->len; i++)
    {
      const IcnWorkingRow *row = &g_array_index (rows, IcnWorkingRow, i);
      const gboolean is_result = row->row == ICN_TERNARY_RESULT;

      add_cell (grid, 0, i + 1, row->number, NULL);
      add_cell (grid, 1, i + 1, row->name, is_result ? "heading" : NULL);
      add_cell (grid, 2, i + 1, row->digits, "monospace");
      add_cell (grid, 3, i + 1, row->value, is_result ? "heading" : "numeric");
      gtk_label_set_selectable (GTK_LABEL (gtk_grid_get_child_at (grid, 2, i + 1)), is_result);
    }
  if (g_array_index (rows, IcnWorkingRow, 0).value == NULL)
    {
      g_autofree char *value =
          icn_trits_spell_decimal (calculation->rows[ICN_TERNARY_RESULT], calculation->width);

      add_cell (grid, 1, (int) rows->len + 1, _ ("In decimal"), NULL);
      add_cell (grid, 2, (int) rows->len + 1, value, "monospace");
    }
  return GTK_WIDGET (grid);
}

static void
update (IcnOpticalDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnCalculation) calculation = calculate (self, &error);

  gtk_widget_set_visible (GTK_WIDGET (self->table),
                          adw_combo_row_get_selected (self->operation) == TABLE_CHOICE);
  icn_label_show (self->problem, error != NULL ? error->message : NULL);
  gtk_scrolled_window_set_child (self->working,
                                 calculation != NULL ? tabulate (calculation) : NULL);
}

/* Converts the operands to the other notation, so that they keep their values. */
static void
on_notation_changed (IcnOpticalDialog *self)
{
  const gboolean to_decimal = adw_combo_row_get_selected (self->notation) != 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->operands); i++)
    {
      g_autoptr (GArray) digits = (to_decimal ? icn_trits_parse : icn_trits_parse_decimal) (
          gtk_editable_get_text (self->operands[i]), NULL);
      g_autofree char *text = digits != NULL
                                  ? (to_decimal ? icn_trits_spell_decimal : icn_trits_spell) (
                                      (const IcnTrit *) digits->data, digits->len)
                                  : NULL;

      if (text != NULL)
        gtk_editable_set_text (self->operands[i], text);
    }
  update (self);
}

static AdwComboRow *
add_choice (GtkListBox *list, const char *title, const char *const *choices)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", model, NULL);

  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static GtkEditable *
add_entry (IcnOpticalDialog *self, GtkListBox *list, const char *title, const char *text)
{
  GtkEditable *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", text, NULL);

  gtk_list_box_append (list, GTK_WIDGET (row));
  ICN_LISTEN (row, "changed", update, self);
  return row;
}

static void
icn_optical_dialog_class_init (IcnOpticalDialogClass *class)
{
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
icn_optical_dialog_init (IcnOpticalDialog *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkLabel *about = icn_label_new (
      _ ("This is a reconstruction. The digits are in radix 2, and T stands for −1. Each step works on all digits at once, so no carry has to propagate."),
      "dim-label");

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  self->operation =
      add_choice (list, _ ("Operation"),
                  (const char *const[]){ _ ("Add"), _ ("Subtract"), _ ("Truth table"), NULL });
  self->table = add_entry (self, list, _ ("f(a, b), with rows a = T, 0, 1 and columns b = T, 0, 1"),
                           "TTT/T00/T01");
  self->notation = add_choice (
      list, _ ("Operands"), (const char *const[]){ _ ("Digits 1, 0 and T"), _ ("Decimal"), NULL });
  self->operands[0] = add_entry (self, list, _ ("Operand a"), "10T1");
  self->operands[1] = add_entry (self, list, _ ("Operand b"), "111");
  self->problem = icn_label_new (NULL, "error");
  self->working = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, NULL);
  ICN_LISTEN (self->operation, "notify::selected", update, self);
  ICN_LISTEN (self->notation, "notify::selected", on_notation_changed, self);

  GtkWidget *body =
      ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 14, about, list, self->problem, self->working);

  g_object_set (body, "margin-top", MARGIN, "margin-bottom", MARGIN, "margin-start", MARGIN,
                "margin-end", MARGIN, NULL);
  adw_window_set_content (ADW_WINDOW (self),
                          ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, adw_header_bar_new (), body));
  update (self);
}

GtkWindow *
icn_optical_dialog_new (GtkWindow *parent)
{
  return g_object_new (ICN_TYPE_OPTICAL_DIALOG, "title", _ ("Ternary Optical Computer"),
                       "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                       "default-width", 640, "default-height", 620, NULL);
}
