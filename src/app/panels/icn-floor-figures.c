#include "app/panels/icn-floor-figures.h"

#include "app/icn-widgets.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/words/icn-placement-words.h"
#include "session/icn-work.h"

struct _IcnFloorFiguresBox
{
  GtkBox parent_instance;

  IcnWorkspace *workspace;
  GtkGrid *table, *histogram;
  GtkLabel *best_label, *latency_label;
  gboolean outdated, measuring;
};

G_DEFINE_FINAL_TYPE (IcnFloorFiguresBox, icn_floor_figures_box, GTK_TYPE_BOX)

/* Shows @text in a cell of @grid, whose first column has names and whose others have numbers. */
static GtkWidget *
fill_cell (GtkGrid *grid, guint column, guint row, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, (int) column, (int) row);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "xalign", column > 0 ? 1.0 : 0.0, "wrap", column == 0,
                            NULL);
      gtk_grid_attach (grid, label, (int) column, (int) row, 1, 1);
    }
  gtk_label_set_text (GTK_LABEL (label), text);
  return label;
}

static void
show_table (IcnFloorFiguresBox *self, const IcnPlacementFigures *figures, IcnFloorShape chosen)
{
  g_autoptr (GArray) rows = icn_placement_words_compare (figures);

  gtk_widget_set_hexpand (fill_cell (self->table, 0, 0, ""), TRUE);
  for (guint i = 0; i < rows->len; i++)
    gtk_widget_set_tooltip_text (
        fill_cell (self->table, 0, i + 1, g_array_index (rows, IcnFloorRow, i).name),
        g_array_index (rows, IcnFloorRow, i).help);
  for (IcnFloorShape shape = 0; shape < ICN_N_FLOOR_SHAPES; shape++)
    for (guint i = 0; i <= rows->len; i++)
      {
        GtkWidget *cell =
            fill_cell (self->table, 1 + shape, i,
                       i > 0 ? g_array_index (rows, IcnFloorRow, i - 1).values[shape]
                             : _ (icn_param_get_choice (&icn_param_placement, shape).title));

        gtk_widget_set_css_classes (
            cell, (const char *[]){ shape == chosen ? "value" : "numeric", NULL });
      }
}

static void
show_histogram (IcnFloorFiguresBox *self, const IcnFloorFigures *floor)
{
  guint most = 1;

  while (gtk_grid_get_child_at (self->histogram, 0, 0) != NULL)
    gtk_grid_remove_row (self->histogram, 0);
  for (guint bin = 0; bin < floor->n_bins; bin++)
    most = MAX (most, floor->bins[bin]);
  for (guint bin = 0; bin < floor->n_bins; bin++)
    {
      g_autofree char *range = icn_placement_words_bin (floor, bin);
      g_autofree char *count = g_strdup_printf ("%u", floor->bins[bin]);

      gtk_label_set_wrap (GTK_LABEL (fill_cell (self->histogram, 0, bin, range)), FALSE);
      fill_cell (self->histogram, 2, bin, count);
      gtk_grid_attach (self->histogram,
                       g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                     (double) floor->bins[bin] / most, "hexpand", TRUE, "valign",
                                     GTK_ALIGN_CENTER, NULL),
                       1, (int) bin, 1, 1);
    }
  if (floor->n_bins == 0)
    fill_cell (self->histogram, 0, 0, _ ("There are no cables between routers."));
}

static void
measure_in_thread (GTask *task, gpointer box, gpointer setup, GCancellable *cancellable)
{
  const IcnPlacementFigures figures = icn_setup_measure_placement (setup);

  g_task_return_pointer (task, g_memdup2 (&figures, sizeof figures), g_free);
}

static void measure (IcnFloorFiguresBox *self);

static void
on_measured (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnFloorFiguresBox *self = ICN_FLOOR_FIGURES_BOX (object);
  g_autofree IcnPlacementFigures *figures = g_task_propagate_pointer (G_TASK (result), NULL);

  self->measuring = FALSE;
  if (self->outdated || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      self->outdated = TRUE;
      measure (self);
      return;
    }

  g_autofree char *best = icn_placement_words_best_row (figures);
  g_autofree char *latency = icn_placement_words_latency (figures);
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  g_autofree char *refusal =
      icn_setup_explain_refusal (setup, ICN_RESULT_STRUCTURE | ICN_RESULT_ZERO_LOAD);
  const gboolean has_figures = !icn_setup_refuses (setup, ICN_RESULT_STRUCTURE);

  show_table (self, figures, setup->floor_plan->shape);
  show_histogram (self, &figures->floor);
  icn_label_show (self->best_label, best);
  icn_label_show (self->latency_label, refusal != NULL ? refusal : latency);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, has_figures || child == GTK_WIDGET (self->latency_label));
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
}

static void
measure (IcnFloorFiguresBox *self)
{
  if (!self->outdated || self->measuring || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_measured, NULL);

  self->outdated = FALSE;
  self->measuring = TRUE;
  icn_work_run (task, icn_setup_ref (icn_workspace_get_setup (self->workspace)),
                (GDestroyNotify) icn_setup_unref, measure_in_thread);
}

/* The figures of an earlier scenario are dimmed until the next are there. */
static void
on_changed (IcnFloorFiguresBox *self)
{
  self->outdated = TRUE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  measure (self);
}

static void
icn_floor_figures_box_class_init (IcnFloorFiguresBoxClass *class)
{
}

static GtkGrid *
make_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "css-classes",
                       (const char *[]){ "card", "figures", NULL }, NULL);
}

static void
icn_floor_figures_box_init (IcnFloorFiguresBox *self)
{
  self->outdated = TRUE;
  self->table = make_grid ();
  self->histogram = make_grid ();
  self->best_label = icn_label_new (NULL, "note");
  self->latency_label = icn_label_new (NULL, "note");

  const gpointer children[] = { self->table, self->best_label, self->latency_label,
                                icn_label_new (_ ("Cables by length"), "heading"),
                                self->histogram };

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_box_append (GTK_BOX (self), children[i]);
  g_signal_connect_after (self, "map", G_CALLBACK (measure), NULL);
}

GtkWidget *
icn_floor_figures_box_new (IcnWorkspace *workspace)
{
  IcnFloorFiguresBox *self = g_object_new (ICN_TYPE_FLOOR_FIGURES_BOX, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  return GTK_WIDGET (self);
}
