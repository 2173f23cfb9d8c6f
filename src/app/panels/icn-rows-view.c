#include "app/panels/icn-rows-view.h"

#include "app/canvas/icn-raster.h"
#include "app/icn-widgets.h"
#include "app/panels/icn-row-widget.h"
#include "figure/paint/icn-paint.h"
#include "session/icn-signal.h"

#define SCENE_PADDING 8
#define LEAST_SCENE_WIDTH 230

struct _IcnRowsView
{
  GtkBox parent_instance;
  IcnRows *rows;   /* NULL at first; the drawing areas borrow its scenes */
  GtkWidget *last; /* the last child that has been filled so far */
  int n_rows;      /* the number of rows filled in that child, if it is a list or a table */
};

ICN_DEFINE_TYPE (IcnRowsView, icn_rows_view, GTK_TYPE_BOX)

static GtkWidget *
get_next (IcnRowsView *self)
{
  return self->last != NULL ? gtk_widget_get_next_sibling (self->last)
                            : gtk_widget_get_first_child (GTK_WIDGET (self));
}

/* Removes any rows that are left over from earlier contents of the last list or table. */
static void
close_list (IcnRowsView *self)
{
  GtkListBoxRow *spare = NULL;

  if (self->n_rows > 0 && GTK_IS_GRID (self->last))
    while (gtk_grid_get_child_at (GTK_GRID (self->last), 0, self->n_rows) != NULL)
      gtk_grid_remove_row (GTK_GRID (self->last), self->n_rows);
  else if (self->n_rows > 0)
    while ((spare = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->last), self->n_rows))
           != NULL)
      gtk_list_box_remove (GTK_LIST_BOX (self->last), GTK_WIDGET (spare));
  self->n_rows = 0;
}

/* Moves on to the next child if it has the style class @kind, and otherwise inserts a new child. */
static GtkWidget *
use_next (IcnRowsView *self, const char *kind, GtkWidget *(*make) (void) )
{
  GtkWidget *child = get_next (self);

  close_list (self);
  if (child == NULL || !gtk_widget_has_css_class (child, kind))
    {
      child = make ();
      gtk_widget_add_css_class (child, kind);
      gtk_box_insert_child_after (GTK_BOX (self), child, self->last);
    }
  self->last = child;
  return child;
}

/* Like use_next(), but stays with a list or table of that kind if one is being filled. */
static GtkWidget *
extend (IcnRowsView *self, const char *kind, GtkWidget *(*make) (void) )
{
  return self->n_rows > 0 && gtk_widget_has_css_class (self->last, kind)
             ? self->last
             : use_next (self, kind, make);
}

static GtkWidget *
make_label (void)
{
  return GTK_WIDGET (icn_label_new (NULL, NULL));
}

static GtkWidget *
make_list (void)
{
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  g_signal_connect (list, "row-activated", G_CALLBACK (icn_row_widget_activate), NULL);
  return list;
}

static void
show_item (IcnRowsView *self, const IcnRow *row)
{
  GtkListBox *list = GTK_LIST_BOX (extend (self, "boxed-list", make_list));

  if (gtk_list_box_get_row_at_index (list, self->n_rows) == NULL)
    gtk_list_box_append (list, icn_row_widget_new ());
  icn_row_widget_show (ICN_ROW_WIDGET (gtk_list_box_get_row_at_index (list, self->n_rows++)), row);
}

static GtkWidget *
make_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "css-classes",
                       (const char *[]){ "card", "figures", NULL }, NULL);
}

/* Shows @text in a cell of @grid. The first column has names, and the other columns have
 * numbers. */
static GtkWidget *
fill_cell (GtkGrid *grid, int column, int line, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, column, line);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "xalign", column > 0 ? 1.0 : 0.0, NULL);
      gtk_grid_attach (grid, label, column, line, 1, 1);
    }
  gtk_label_set_text (GTK_LABEL (label), text);
  return label;
}

static void
show_cells (IcnRowsView *self, const IcnRow *row)
{
  GtkGrid *grid = GTK_GRID (extend (self, "table", make_grid));
  const int line = self->n_rows++;
  GtkWidget *spare = NULL;
  int column = 1;

  g_object_set (fill_cell (grid, 0, line, row->cells[0]), "wrap", TRUE, "hexpand", TRUE,
                "tooltip-text", row->tooltip, NULL);
  for (; row->cells[column] != NULL; column++)
    gtk_widget_set_css_classes (
        fill_cell (grid, column, line, row->cells[column]),
        (const char *[]){ column == (int) row->strong_cell ? "value" : "numeric", NULL });
  while ((spare = gtk_grid_get_child_at (grid, column++, line)) != NULL)
    gtk_grid_remove (grid, spare);
}

static void
show_bar (IcnRowsView *self, const IcnRow *row)
{
  GtkGrid *grid = GTK_GRID (extend (self, "histogram", make_grid));
  const int line = self->n_rows++;

  fill_cell (grid, 0, line, row->title);
  fill_cell (grid, 2, line, row->value);
  if (gtk_grid_get_child_at (grid, 1, line) == NULL)
    gtk_grid_attach (
        grid,
        g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL), 1,
        line, 1, 1);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_grid_get_child_at (grid, 1, line)),
                                 row->share);
}

static void
draw_scene (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_translate (cr, SCENE_PADDING, SCENE_PADDING);
  icn_paint_cairo (g_object_get_data (G_OBJECT (area), "scene"), icn_raster_get_screen_style (),
                   cr);
}

static void
on_scene_clicked (GtkWidget *area, int n_presses, double x, double y)
{
  const IcnTarget target = icn_scene_pick (g_object_get_data (G_OBJECT (area), "scene"),
                                           (IcnPoint){ x - SCENE_PADDING, y - SCENE_PADDING });

  if (target.kind != ICN_TARGET_NONE)
    gtk_widget_activate_action_variant (area, "win.select", icn_rows_wrap_target (target));
}

static GtkWidget *
make_scene_area (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_add_css_class (area, "card");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_scene, NULL, NULL);
  ICN_LISTEN (click, "released", on_scene_clicked, area);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  return area;
}

static void
show_scene (IcnRowsView *self, const IcnRow *row)
{
  GtkWidget *area = use_next (self, "scene", make_scene_area);

  g_object_set_data (G_OBJECT (area), "scene", row->scene);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                       (int) ceil (row->scene_height) + 2 * SCENE_PADDING);
  gtk_widget_queue_draw (area);
}

static void
show_row (IcnRowsView *self, const IcnRow *row)
{
  switch (row->kind)
    {
    case ICN_ROW_ITEM:
    case ICN_ROW_CONTROL:
      show_item (self, row);
      break;
    case ICN_ROW_HEADING:
      icn_label_show (GTK_LABEL (use_next (self, "heading", make_label)), row->title);
      break;
    case ICN_ROW_NOTE:
      icn_label_show (GTK_LABEL (use_next (self, "note", make_label)), row->title);
      break;
    case ICN_ROW_CELLS:
      show_cells (self, row);
      break;
    case ICN_ROW_BAR:
      show_bar (self, row);
      break;
    case ICN_ROW_SCENE:
      show_scene (self, row);
      break;
    default:
      break;
    }
}

void
icn_rows_view_show (IcnRowsView *self, IcnRows *rows)
{
  self->last = NULL;
  for (guint i = 0; i < icn_rows_count (rows); i++)
    show_row (self, icn_rows_get (rows, i));
  close_list (self);
  while (get_next (self) != NULL)
    gtk_box_remove (GTK_BOX (self), get_next (self));
  g_clear_pointer (&self->rows, icn_rows_free);
  self->rows = rows;
}

IcnRows *
icn_rows_view_make_rows (IcnRowsView *self)
{
  return icn_rows_new (
      MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * SCENE_PADDING, LEAST_SCENE_WIDTH));
}

IcnRowsView *
icn_rows_view_new (void)
{
  IcnRowsView *self = g_object_new (ICN_TYPE_ROWS_VIEW, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);

  ICN_OWN (self, rows, icn_rows_free);
  return self;
}
