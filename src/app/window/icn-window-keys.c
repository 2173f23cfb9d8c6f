/* The keys that need no Ctrl. They work wherever the focus is, except while the user types, has a
 * menu open, or is moving through the controls with Tab. */
#include "app/window/icn-window-private.h"

typedef struct
{
  guint keyval;
  const char *action;
  const char *shifted_action; /* or NULL for the same */
} Key;

static const Key keys[] = {
  { GDK_KEY_space, "play", NULL },
  { GDK_KEY_Right, "step", "pan-right" },
  { GDK_KEY_Left, "step-back", "pan-left" },
  { GDK_KEY_Up, "previous-path", "pan-up" },
  { GDK_KEY_Down, "next-path", "pan-down" },
  { GDK_KEY_Page_Down, "step", NULL }, /* a presenter's remote control sends these two */
  { GDK_KEY_Page_Up, "step-back", NULL },
  { GDK_KEY_greater, "step", NULL },
  { GDK_KEY_less, "step-back", NULL },
  { GDK_KEY_Home, "restart", NULL },
  { GDK_KEY_End, "run-to-end", NULL },
  { GDK_KEY_r, "run-to-round", NULL },
  { GDK_KEY_s, "run-to-stall", NULL },
  { GDK_KEY_d, "run-to-delivery", NULL },
  { GDK_KEY_l, "run-to-deadlock", NULL },
  { GDK_KEY_h, "load-witness", NULL },
  { GDK_KEY_f, "failing", NULL },
  { GDK_KEY_e, "edit-network", NULL },
  { GDK_KEY_g, "go-to-cycle", NULL },
  { GDK_KEY_p, "type-pair", NULL },
  { GDK_KEY_bracketleft, "slower", NULL },
  { GDK_KEY_bracketright, "faster", NULL },
  { GDK_KEY_Return, "send", NULL },
  { GDK_KEY_KP_Enter, "send", NULL },
  { GDK_KEY_Escape, "deselect", NULL },
  { GDK_KEY_plus, "zoom-in", NULL },
  { GDK_KEY_equal, "zoom-in", NULL },
  { GDK_KEY_KP_Add, "zoom-in", NULL },
  { GDK_KEY_minus, "zoom-out", NULL },
  { GDK_KEY_KP_Subtract, "zoom-out", NULL },
  { GDK_KEY_0, "fit", NULL },
  { GDK_KEY_KP_0, "fit", NULL },
};

static const Key drawing_keys[] = {
  { GDK_KEY_Escape, "back-out", NULL },    { GDK_KEY_e, "finish-drawing", NULL },
  { GDK_KEY_Delete, "delete-part", NULL }, { GDK_KEY_BackSpace, "delete-part", NULL },
  { GDK_KEY_F2, "rename-part", NULL },
};

/* Keys 1 to 6 are the editor's tools. Of the usual keys, it has only those that move the view. */
static gboolean
run_drawing_key (IcnWindow *self, guint keyval)
{
  if (keyval >= GDK_KEY_1 && keyval < GDK_KEY_1 + ICN_N_TOOLS)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "u", keyval - GDK_KEY_1);
  for (guint i = 0; i < G_N_ELEMENTS (drawing_keys); i++)
    if (drawing_keys[i].keyval == keyval)
      {
        g_action_group_activate_action (G_ACTION_GROUP (self), drawing_keys[i].action, NULL);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
moves_view (const char *action)
{
  return g_str_has_prefix (action, "pan-") || g_str_has_prefix (action, "zoom-")
         || g_str_equal (action, "fit");
}

static gboolean
is_typing (IcnWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_get_mapped (focus)
         && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)
             || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL);
}

static gboolean
run_key (IcnWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (!icn_window_shows_workspace (self) || is_typing (self)
      || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (icn_window_is_drawing (self) && run_drawing_key (self, gdk_keyval_to_lower (keyval)))
    return GDK_EVENT_STOP;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *action = (state & GDK_SHIFT_MASK) && keys[i].shifted_action != NULL
                               ? keys[i].shifted_action
                               : keys[i].action;

      if (keys[i].keyval != gdk_keyval_to_lower (keyval)
          || (icn_window_is_drawing (self) && !moves_view (action)))
        continue;
      if (g_action_group_get_action_enabled (G_ACTION_GROUP (self), action))
        g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

/* This hears a key before the focused widget does. */
static gboolean
on_early_key (IcnWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  const gboolean in_menu = focus != NULL && gtk_widget_get_mapped (focus)
                           && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  if (!in_menu && (state & gtk_accelerator_get_default_mod_mask ()) == 0
      && icn_window_run_clicker_key (self, keyval, is_typing (self)))
    return GDK_EVENT_STOP;
  if (icn_window_shows_workspace (self) && !is_typing (self)
      && icn_canvas_run_cursor_key (icn_window_get_canvas (self), keyval, state))
    return GDK_EVENT_STOP;
  if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && focus != NULL
      && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->lesson_slot)))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    self->tabbed = TRUE;
  if (self->tabbed && !ICN_IS_CANVAS (focus) && !g_unichar_isgraph (gdk_keyval_to_unicode (keyval))
      && keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  return run_key (self, keyval, keycode, state);
}

static void
on_pressed (IcnWindow *self)
{
  self->tabbed = FALSE;
}

/* GTK can leave the focus in a menu that has closed, where every key is lost. */
static void
on_focus_moved (IcnWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu) && icn_window_shows_workspace (self))
    icn_window_show_workspace (self);
}

/* Text fields have their own undo, and so come first for these. */
static void
add_late_shortcut (GtkEventController *shortcuts, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_named_action_new (action)));
}

void
icn_window_add_keys (IcnWindow *self)
{
  GtkEventController *early = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *late = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  ICN_LISTEN (early, "key-pressed", on_early_key, self);
  ICN_LISTEN (click, "pressed", on_pressed, self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  add_late_shortcut (late, "<Control>z", "win.undo");
  add_late_shortcut (late, "<Control><Shift>z|<Control>y", "win.redo");
  gtk_widget_add_controller (GTK_WIDGET (self), early);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), late);
}
