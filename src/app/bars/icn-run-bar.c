#include "app/bars/icn-run-bar.h"

#include "app/canvas/icn-raster.h"
#include "app/icn-widgets.h"
#include "figure/paint/icn-paint.h"

#define LEAST_OPEN_RANGE 100 /* cycles on the slider, for a run with no end */

struct _IcnRunBar
{
  GtkBox parent_instance;
  GtkButton *play_button;
  GtkRange *scrubber;
  GtkDrawingArea *marks;
  GtkMenuButton *cycle_button, *speed_button;
  GtkInscription *cycle_text, *speed_text;
  GtkSpinButton *cycle_field;

  IcnPlayer *player;
  guint32 deadlock_cycle, range_cycles; /* the values for which the marks were drawn */
};

G_DEFINE_FINAL_TYPE (IcnRunBar, icn_run_bar, GTK_TYPE_BOX)

static char *
describe_speed (guint speed)
{
  const double rate = icn_player_get_rate (speed);

  if (isinf (rate))
    return g_strdup (_ ("Full speed"));
  if (rate < 1)
    return g_strdup_printf (_ ("%u s / cycle"), (guint) round (1 / rate));
  return g_strdup_printf (ngettext ("%u cycle / s", "%u cycles / s", (guint) rate), (guint) rate);
}

static void
fill_speed_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint speed = 0; speed < ICN_N_SPEEDS; speed++)
    {
      g_autofree char *label = describe_speed (speed);

      icn_menu_append (menu, label, "win.speed", g_variant_new_uint32 (speed));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* For a run with no end, the range is the first of 100, 200, 500, 1000, … that is long enough. */
static guint32
choose_range (const IcnPlayer *player)
{
  const guint32 furthest =
      MAX (icn_history_get_furthest_cycle (icn_player_get_moment (player)->history),
           icn_player_get_cycle (player));
  guint32 range = LEAST_OPEN_RANGE;

  if (icn_player_get_last_cycle (player) < ICN_MAX_CYCLES)
    return MAX (icn_player_get_last_cycle (player), furthest);
  for (guint step = 0; range < furthest; step++)
    range = step % 3 == 1 ? range / 2 * 5 : range * 2;
  return range;
}

static void
update (IcnRunBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const gboolean playing = icn_player_is_playing (self->player);
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  const guint32 deadlock_cycle =
      icn_history_get_deadlock_cycle (icn_player_get_moment (self->player)->history);
  const guint32 range = choose_range (self->player);
  g_autofree char *cycle = g_strdup_printf (_ ("Cycle %u"), icn_player_get_cycle (self->player));
  g_autofree char *speed = describe_speed (icn_player_get_speed (self->player));

  if (g_strcmp0 (gtk_button_get_icon_name (self->play_button), icon) != 0)
    {
      gtk_button_set_icon_name (self->play_button, icon);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button),
                                   playing ? _ ("Pause (Space)") : _ ("Play (Space)"));
      icn_widget_set_label (GTK_WIDGET (self->play_button), playing ? _ ("Pause") : _ ("Play"));
    }
  gtk_inscription_set_text (self->cycle_text, cycle);
  gtk_inscription_set_min_chars (self->cycle_text, MAX (10, (guint) g_utf8_strlen (cycle, -1)));
  gtk_inscription_set_text (self->speed_text,
                            icn_player_is_hurrying (self->player) ? _ ("Seeking…") : speed);
  if (range != self->range_cycles || deadlock_cycle != self->deadlock_cycle)
    {
      self->range_cycles = range;
      self->deadlock_cycle = deadlock_cycle;
      gtk_range_set_range (self->scrubber, 0, MAX (range, 1));
      gtk_widget_queue_draw (GTK_WIDGET (self->marks));
    }
  gtk_range_set_value (self->scrubber, icn_player_get_cycle (self->player));
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const IcnRunBar *self = data;
  g_autoptr (IcnScene) scene = icn_scene_new ();
  GdkRectangle trough;
  double left = 0;

  if (self->deadlock_cycle > self->range_cycles)
    return;
  gtk_range_get_range_rect (self->scrubber, &trough);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->scrubber), GTK_WIDGET (area), trough.x, 0,
                                    &left, NULL);
  icn_scene_add_arrowhead (
      scene,
      (IcnPoint){ left + trough.width * (double) self->deadlock_cycle / MAX (self->range_cycles, 1),
                  height },
      (IcnPoint){ 0, 1 }, height, ICN_INK_ALERT);
  icn_paint_cairo (scene, icn_raster_get_screen_style (), cr);
}

static gboolean
on_marks_queried (IcnRunBar *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text =
      g_strdup_printf (_ ("A deadlock forms in cycle %u"), self->deadlock_cycle);

  gtk_tooltip_set_text (tooltip, text);
  return self->deadlock_cycle != ICN_NONE;
}

static gboolean
on_scrubbed (IcnRunBar *self, GtkScrollType scroll, double value)
{
  icn_player_seek (self->player, (guint32) CLAMP (round (value), 0, self->range_cycles));
  return TRUE;
}

static void
on_cycle_asked (IcnRunBar *self)
{
  gtk_spin_button_set_value (self->cycle_field, icn_player_get_cycle (self->player));
  gtk_widget_grab_focus (GTK_WIDGET (self->cycle_field));
  gtk_editable_select_region (GTK_EDITABLE (self->cycle_field), 0, -1);
}

static void
on_cycle_given (IcnRunBar *self)
{
  gtk_spin_button_update (self->cycle_field);
  gtk_menu_button_popdown (self->cycle_button);
  icn_player_seek (self->player, (guint32) gtk_spin_button_get_value (self->cycle_field));
}

void
icn_run_bar_ask_for_cycle (IcnRunBar *self)
{
  gtk_menu_button_popup (self->cycle_button);
}

static void
icn_run_bar_class_init (IcnRunBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  ICN_BIND_TEMPLATE (class, "run-bar.ui", IcnRunBar, play_button, scrubber, marks, cycle_button,
                     cycle_text, cycle_field, speed_button, speed_text);
  gtk_widget_class_bind_template_callback (widget, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget, on_marks_queried);
  gtk_widget_class_bind_template_callback (widget, on_cycle_asked);
  gtk_widget_class_bind_template_callback (widget, on_cycle_given);
}

static void
icn_run_bar_init (IcnRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->deadlock_cycle = ICN_NONE;
  gtk_drawing_area_set_draw_func (self->marks, draw_marks, self, NULL);
  gtk_menu_button_set_create_popup_func (self->speed_button, fill_speed_menu, NULL, NULL);
  gtk_spin_button_set_range (self->cycle_field, 0, ICN_MAX_CYCLES);
  ICN_LISTEN (gtk_editable_get_delegate (GTK_EDITABLE (self->cycle_field)), "activate",
              on_cycle_given, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
icn_run_bar_new (IcnWorkspace *workspace)
{
  IcnRunBar *self = g_object_new (ICN_TYPE_RUN_BAR, NULL);

  self->player = icn_workspace_get_player (icn_workspace_lend (workspace, self));
  ICN_LISTEN (workspace, "updated", update, self);
  return GTK_WIDGET (self);
}
