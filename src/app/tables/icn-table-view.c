#include "app/tables/icn-table-view.h"

#include "app/dialogs/icn-chooser.h"
#include "app/icn-widgets.h"
#include "engine/tables/icn-table-text.h"
#include "session/icn-signal.h"

#define MAX_SHOWN_ROWS 100
#define POLL_MS 200
#define HEADING_CHARACTERS 9
#define KEY_CHARACTERS 15 /* a longer value is wrapped */

struct _IcnTableView
{
  AdwBin parent_instance;
  IcnMeasureTable *table; /* may be NULL */
  IcnMeasureTable *saved; /* the one for which a file is being chosen, or NULL */
  guint n_pending;        /* the rows that were not measured when the grid was filled */
  guint timer_id;
  AdwBin *grid_slot;
  GtkLabel *footnotes;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (IcnTableView, icn_table_view, ADW_TYPE_BIN)

static guint
count_pending (const IcnMeasureTable *table)
{
  guint count = 0;

  for (guint i = 0; i < table->rows->len; i++)
    count += icn_measure_table_get_row (table, i)->setup != NULL
             && icn_table_row_get_cells (table->rows->pdata[i]) == NULL;
  return count;
}

static void
on_clicked (IcnTableView *self, GObject *button)
{
  g_autoptr (IcnMeasureTable) table = icn_measure_table_ref (self->table);
  const guint index = GPOINTER_TO_UINT (g_object_get_data (button, "index"));

  g_signal_emit (self, chosen_signal, 0, table->rows->pdata[index], index);
}

/* Returns the number of columns that come before the measures. */
static guint
add_headings (const IcnMeasureTable *table, GtkGrid *grid)
{
  g_auto (GStrv) headings = icn_measure_table_list_headings (table, TRUE);
  const guint n_keys = g_strv_length (headings) - table->measures->len;

  for (guint i = 0; headings[i] != NULL; i++)
    {
      GtkLabel *label = icn_label_new (headings[i], "caption-heading");

      g_object_set (label, "valign", GTK_ALIGN_END, "wrap-mode", PANGO_WRAP_WORD, "margin-start",
                    i == 0 ? 10 : 0, NULL);
      if (i >= n_keys)
        g_object_set (label, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "hexpand", TRUE,
                      "width-chars",
                      (int) MIN (g_utf8_strlen (headings[i], -1) / 3, HEADING_CHARACTERS),
                      "max-width-chars", HEADING_CHARACTERS, "tooltip-text",
                      _ (((const IcnMeasure *) table->measures->pdata[i - n_keys])->meaning), NULL);
      gtk_grid_attach (grid, GTK_WIDGET (label), (int) i, 0, 1, 1);
    }
  return n_keys;
}

static GtkWidget *
make_button (IcnTableView *self, guint index, GtkWidget *label)
{
  const IcnTableRow *row = icn_measure_table_get_row (self->table, index);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "sensitive",
                    row->setup != NULL, "tooltip-text", _ ("Open This Scenario"), NULL);

  g_object_set_data (G_OBJECT (button), "index", GUINT_TO_POINTER (index));
  ICN_LISTEN (button, "clicked", on_clicked, self);
  return button;
}

static void
add_row (IcnTableView *self, GtkGrid *grid, guint index, guint n_keys, GPtrArray *notes)
{
  const IcnTableRow *row = icn_measure_table_get_row (self->table, index);
  g_auto (GStrv) cells = icn_measure_table_list_cells (self->table, row, TRUE, notes);

  for (guint i = 0; cells[i] != NULL; i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", cells[i], "xalign", i < n_keys ? 0.0 : 1.0, NULL);

      if (i >= n_keys)
        gtk_widget_add_css_class (label, "numeric");
      else if (g_utf8_strlen (cells[i], -1) > KEY_CHARACTERS)
        g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                      KEY_CHARACTERS, "max-width-chars", 2 * KEY_CHARACTERS, NULL);
      gtk_grid_attach (grid, i == 0 ? make_button (self, index, label) : label, (int) i,
                       (int) index + 1, 1, 1);
    }
}

static void
fill (IcnTableView *self)
{
  self->n_pending = count_pending (self->table);

  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, NULL);
  g_autoptr (GPtrArray) notes = icn_measure_table_list_notes (self->table);
  g_autofree char *footnotes = icn_measure_table_make_footnotes (self->table, notes);
  g_autofree char *limit = g_strdup_printf (
      _ ("Only the first %u rows are shown. A CSV file has them all."), MAX_SHOWN_ROWS);
  g_autofree char *text =
      g_strjoin ("\n", footnotes, self->table->rows->len > MAX_SHOWN_ROWS ? limit : NULL, NULL);
  const guint n_keys = add_headings (self->table, grid);

  for (guint i = 0; i < MIN (self->table->rows->len, MAX_SHOWN_ROWS); i++)
    add_row (self, grid, i, n_keys, notes);
  adw_bin_set_child (self->grid_slot, GTK_WIDGET (grid));
  icn_label_show (self->footnotes, g_strstrip (text));
}

static void
refresh (IcnTableView *self)
{
  if (count_pending (self->table) != self->n_pending)
    fill (self);
  if (self->n_pending == 0)
    g_clear_handle_id (&self->timer_id, g_source_remove);
}

static gboolean
poll_table (gpointer self)
{
  refresh (self);
  return G_SOURCE_CONTINUE;
}

void
icn_table_view_show (IcnTableView *self, const IcnMeasureTable *table, const char *message)
{
  if (table != self->table)
    {
      g_clear_handle_id (&self->timer_id, g_source_remove);
      adw_bin_set_child (self->grid_slot, NULL);
      g_clear_pointer (&self->table, icn_measure_table_unref);
    }
  if (table == NULL)
    {
      icn_label_show (self->footnotes, message);
      return;
    }
  if (self->table == NULL)
    {
      self->table = icn_measure_table_ref (table);
      self->n_pending = ICN_NONE;
      self->timer_id = g_timeout_add (POLL_MS, poll_table, self);
    }
  refresh (self);
}

const IcnMeasureTable *
icn_table_view_get_measured (const IcnTableView *self)
{
  return self->table != NULL && count_pending (self->table) == 0 ? self->table : NULL;
}

static GtkWindow *
get_window (IcnTableView *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
save_to (gpointer data, const char *path)
{
  IcnTableView *self = data;
  g_autoptr (IcnMeasureTable) table = g_steal_pointer (&self->saved);
  g_autoptr (GError) error = NULL;

  if (path != NULL && table != NULL && !icn_measure_table_save (table, path, &error))
    icn_chooser_report (get_window (self), _ ("The table could not be saved"), error->message);
}

void
icn_table_view_save (IcnTableView *self, const char *near)
{
  if (icn_table_view_get_measured (self) == NULL || self->saved != NULL)
    return;
  self->saved = icn_measure_table_ref (self->table);
  icn_chooser_save (get_window (self), _ ("Save the Table"), "measures",
                    (const char *const[]){ "csv", NULL }, near, save_to, self);
}

static void
dispose (GObject *object)
{
  IcnTableView *self = ICN_TABLE_VIEW (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->table, icn_measure_table_unref);
  g_clear_pointer (&self->saved, icn_measure_table_unref);
  G_OBJECT_CLASS (icn_table_view_parent_class)->dispose (object);
}

static void
icn_table_view_class_init (IcnTableViewClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  chosen_signal = ICN_SIGNAL_NEW (class, "chosen", 2, G_TYPE_POINTER, G_TYPE_UINT);
}

static void
icn_table_view_init (IcnTableView *self)
{
  self->grid_slot = ADW_BIN (adw_bin_new ());
  self->footnotes = icn_label_new (NULL, "dim-label");
  gtk_widget_set_margin_start (GTK_WIDGET (self->footnotes), 10);
  gtk_widget_add_css_class (GTK_WIDGET (self), "measure-table");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                                                   ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6,
                                                                self->grid_slot, self->footnotes),
                                                   "overlay-scrolling", FALSE, NULL));
}

IcnTableView *
icn_table_view_new (void)
{
  return g_object_new (ICN_TYPE_TABLE_VIEW, NULL);
}
