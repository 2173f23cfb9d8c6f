/* The turn editor. It shows the eight turns as two circles, and a click on a turn forbids it. */

#include "app/canvas/icn-raster.h"
#include "app/form/icn-field.h"
#include "app/icn-widgets.h"
#include "engine/routing/icn-turns.h"
#include "figure/paint/icn-paint.h"

#define TILE_PIXELS 44

G_DECLARE_FINAL_TYPE (IcnTurnField, icn_turn_field, ICN, TURN_FIELD, IcnField)

struct _IcnTurnField
{
  IcnField parent_instance;
  GtkToggleButton *buttons[ICN_N_TURNS];
  gboolean showing; /* the buttons are being set to the document's value */
};

G_DEFINE_FINAL_TYPE (IcnTurnField, icn_turn_field, ICN_TYPE_FIELD)

static IcnPoint
get_direction (guint turn, guint letter)
{
  static const IcnPoint directions[] = {
    [ICN_EAST] = { 1, 0 }, [ICN_WEST] = { -1, 0 }, [ICN_NORTH] = { 0, -1 }, [ICN_SOUTH] = { 0, 1 }
  };

  return directions[icn_turns_get_heading (turn, letter)];
}

/* Returns the corner of the circle at which @turn lies. Each coordinate is 1 or −1. */
static IcnPoint
get_corner (guint turn)
{
  return icn_point_move (get_direction (turn, 0), get_direction (turn, 1), -1);
}

static void
draw_turn (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const guint turn = GPOINTER_TO_UINT (data);
  const gboolean forbidden =
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_widget_get_parent (GTK_WIDGET (area))));
  const IcnInk ink = forbidden ? ICN_INK_ALERT : ICN_INK_TEXT;
  const IcnPoint middle = { width / 2.0, height / 2.0 };
  const IcnPoint bend = icn_point_move (middle, get_corner (turn), 13);
  const IcnPoint points[] = { icn_point_move (bend, get_direction (turn, 0), -30), bend,
                              icn_point_move (bend, get_direction (turn, 1), 25) };
  g_autoptr (IcnScene) scene = icn_scene_new ();

  icn_scene_add_line (scene, points, G_N_ELEMENTS (points),
                      &(IcnPen){ .stroke = ink, .width = 2, .dashed = forbidden });
  icn_scene_add_arrowhead (scene, icn_point_move (bend, get_direction (turn, 1), 32),
                           get_direction (turn, 1), 9, ink);
  for (int side = -1; side <= 1 && forbidden; side += 2)
    icn_scene_add_segment (scene, (IcnPoint){ bend.x - 5, bend.y + 5 * side },
                           (IcnPoint){ bend.x + 5, bend.y - 5 * side },
                           &(IcnPen){ .stroke = ink, .width = 2.5 });
  icn_scene_add_text (
      scene, icn_point_move (middle, get_corner (turn), -4), icn_turns_get_name (turn),
      &(IcnFont){ .size = 11, .ink = forbidden ? ink : ICN_INK_DIM_TEXT, .bold = forbidden });
  icn_paint_cairo (scene, icn_raster_get_screen_style (), cr);
}

static void
on_toggled (IcnTurnField *self, GtkButton *button)
{
  IcnTurns turns = 0;

  gtk_widget_queue_draw (gtk_button_get_child (button));
  if (self->showing)
    return;
  for (guint turn = 0; turn < ICN_N_TURNS; turn++)
    turns |= (IcnTurns) (gtk_toggle_button_get_active (self->buttons[turn]) << turn);

  g_autofree char *text = icn_turns_spell (turns);

  icn_field_set (ICN_FIELD (self), text);
}

static void
add_button (IcnTurnField *self, GtkGrid *circle, guint turn)
{
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TILE_PIXELS,
                                       "content-height", TILE_PIXELS, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Forbid the Turn %s"), icn_turns_get_name (turn));

  self->buttons[turn] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "tooltip-text", name, NULL);
  icn_widget_set_label (GTK_WIDGET (self->buttons[turn]), name);
  gtk_widget_add_css_class (GTK_WIDGET (self->buttons[turn]), "turn");
  gtk_drawing_area_set_draw_func (area, draw_turn, GUINT_TO_POINTER (turn), NULL);
  ICN_LISTEN (self->buttons[turn], "toggled", on_toggled, self);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, area);
  gtk_grid_attach (circle, GTK_WIDGET (self->buttons[turn]), get_corner (turn).x > 0,
                   get_corner (turn).y > 0, 1, 1);
}

static GtkWidget *
build (IcnField *field)
{
  GtkWidget *circles = g_object_new (GTK_TYPE_BOX, "spacing", 24, "halign", GTK_ALIGN_CENTER, NULL);

  for (guint first = 0; first < ICN_N_TURNS; first += ICN_N_TURNS / 2)
    {
      GtkGrid *circle = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

      for (guint turn = first; turn < first + ICN_N_TURNS / 2; turn++)
        add_button (ICN_TURN_FIELD (field), circle, turn);
      gtk_box_append (GTK_BOX (circles), GTK_WIDGET (circle));
    }
  return ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6,
                      icn_label_new (_ ("Click the turns to forbid"), NULL), circles);
}

static void
show (IcnField *field, const IcnSetup *setup, IcnChange change)
{
  IcnTurnField *self = ICN_TURN_FIELD (field);
  IcnTurns turns = 0;

  icn_turns_parse (icn_values_get_text (setup->values, &icn_param_forbidden_turns), &turns, NULL);
  self->showing = TRUE;
  for (guint turn = 0; turn < ICN_N_TURNS; turn++)
    gtk_toggle_button_set_active (self->buttons[turn], turns >> turn & 1);
  self->showing = FALSE;
}

static void
icn_turn_field_class_init (IcnTurnFieldClass *class)
{
  ICN_FIELD_CLASS (class)->build = build;
  ICN_FIELD_CLASS (class)->show = show;
}

static void
icn_turn_field_init (IcnTurnField *self)
{
}
