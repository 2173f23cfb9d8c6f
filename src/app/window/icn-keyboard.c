#include "app/window/icn-keyboard.h"

#include "app/icn-object.h"
#include "app/lesson/icn-lesson-pane.h"
#include "app/pages/icn-page.h"

G_DECLARE_FINAL_TYPE (IcnKeyboard, icn_keyboard, ICN, KEYBOARD, GObject)

struct _IcnKeyboard
{
  GObject parent_instance;
  IcnShell *shell;
  IcnPresenter *presenter;
  gboolean tabbed; /* the user is navigating with Tab, so keys go to the focused widget */
};

ICN_DEFINE_TYPE (IcnKeyboard, icn_keyboard, G_TYPE_OBJECT)

/* These two tables move the view on every page. The pan keys are pressed with Shift. */
static const IcnPageKey pan_keys[] = {
  { GDK_KEY_Right, "pan-right" },
  { GDK_KEY_Left, "pan-left" },
  { GDK_KEY_Up, "pan-up" },
  { GDK_KEY_Down, "pan-down" },
  { 0 },
};

static const IcnPageKey zoom_keys[] = {
  { GDK_KEY_plus, "zoom-in" },
  { GDK_KEY_equal, "zoom-in" },
  { GDK_KEY_KP_Add, "zoom-in" },
  { GDK_KEY_minus, "zoom-out" },
  { GDK_KEY_KP_Subtract, "zoom-out" },
  { GDK_KEY_0, "fit" },
  { GDK_KEY_KP_0, "fit" },
  { 0 },
};

/* The keys of a page that does not define its own. */
static const IcnPageKey usual_keys[] = {
  { GDK_KEY_space, "play" },
  { GDK_KEY_Right, "step" },
  { GDK_KEY_Left, "step-back" },
  { GDK_KEY_Up, "previous-path" },
  { GDK_KEY_Down, "next-path" },
  { GDK_KEY_Page_Down, "step" }, /* a presenter's remote control sends these two */
  { GDK_KEY_Page_Up, "step-back" },
  { GDK_KEY_greater, "step" },
  { GDK_KEY_less, "step-back" },
  { GDK_KEY_Home, "restart" },
  { GDK_KEY_End, "run-to-end" },
  { GDK_KEY_r, "run-to-round" },
  { GDK_KEY_s, "run-to-stall" },
  { GDK_KEY_d, "run-to-delivery" },
  { GDK_KEY_l, "run-to-deadlock" },
  { GDK_KEY_h, "load-witness" },
  { GDK_KEY_f, "failing" },
  { GDK_KEY_e, "edit-network" },
  { GDK_KEY_g, "go-to-cycle" },
  { GDK_KEY_p, "type-pair" },
  { GDK_KEY_bracketleft, "slower" },
  { GDK_KEY_bracketright, "faster" },
  { GDK_KEY_Return, "send" },
  { GDK_KEY_KP_Enter, "send" },
  { GDK_KEY_Escape, "deselect" },
  { 0 },
};

/* Returns whether @keys has @keyval, even if its command is disabled. */
static gboolean
run_among (const IcnKeyboard *self, const IcnPageKey *keys, guint keyval)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  while (keys->command != NULL && keys->keyval != gdk_keyval_to_lower (keyval))
    keys++;
  if (keys->command == NULL || !g_action_parse_detailed_name (keys->command, &name, &target, NULL))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (icn_shell_get_window (self->shell)), name,
                                  target);
  return TRUE;
}

static gboolean
run_plain_key (const IcnKeyboard *self, const IcnPage *page, guint keyval, GdkModifierType state)
{
  const IcnPageKey *own_keys = icn_page_get_kind (page)->keys;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  return ((state & GDK_SHIFT_MASK) && run_among (self, pan_keys, keyval))
         || run_among (self, zoom_keys, keyval)
         || run_among (self, own_keys != NULL ? own_keys : usual_keys, keyval);
}

/* @focus may be NULL. */
static gboolean
is_within (GtkWidget *focus, GType type)
{
  return focus != NULL && gtk_widget_get_mapped (focus)
         && gtk_widget_get_ancestor (focus, type) != NULL;
}

/* This handler receives a key before the focused widget does. */
static gboolean
on_early_key (IcnKeyboard *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (icn_shell_get_window (self->shell));
  const IcnPage *page = icn_page_get_current (self->shell);
  const gboolean in_menu = is_within (focus, GTK_TYPE_POPOVER);
  const gboolean typing =
      in_menu
      || ((GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)) && gtk_widget_get_mapped (focus));
  const gboolean for_view = icn_shell_shows_workspace (self->shell) && !typing;

  if (!in_menu && (state & gtk_accelerator_get_default_mod_mask ()) == 0
      && icn_presenter_run_key (self->presenter, keyval, typing))
    return GDK_EVENT_STOP;
  if (for_view
      && icn_canvas_run_cursor_key (icn_page_get_canvas (page, ICN_SIDE_FIRST), keyval, state))
    return GDK_EVENT_STOP;
  if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
      && is_within (focus, ICN_TYPE_LESSON_PANE))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    self->tabbed = TRUE;
  if (self->tabbed && !ICN_IS_CANVAS (focus) && !g_unichar_isgraph (gdk_keyval_to_unicode (keyval))
      && keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  return for_view && run_plain_key (self, page, keyval, state);
}

static void
on_pressed (IcnKeyboard *self)
{
  self->tabbed = FALSE;
}

/* GTK can leave the focus in a menu that has closed, where every key is lost. */
static void
on_focus_moved (IcnShell *shell)
{
  GtkWidget *focus = gtk_window_get_focus (icn_shell_get_window (shell));
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu) && icn_shell_shows_workspace (shell))
    icn_shell_focus_view (shell);
}

/* The focused widget receives these shortcuts first, because text fields have their own undo. */
static void
add_late_shortcut (GtkEventController *shortcuts, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_named_action_new (action)));
}

void
icn_keyboard_add (IcnShell *shell, IcnPresenter *presenter)
{
  IcnKeyboard *self = g_object_new (icn_keyboard_get_type (), NULL);
  GtkWidget *window = GTK_WIDGET (icn_shell_get_window (shell));
  GtkEventController *early = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *late = gtk_shortcut_controller_new ();

  self->shell = shell;
  self->presenter = presenter;
  icn_shell_keep (shell, self);
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  ICN_LISTEN (early, "key-pressed", on_early_key, self);
  ICN_LISTEN (click, "pressed", on_pressed, self);
  ICN_LISTEN (window, "notify::focus-widget", on_focus_moved, shell);
  add_late_shortcut (late, "<Control>z", "win.undo");
  add_late_shortcut (late, "<Control><Shift>z|<Control>y", "win.redo");
  gtk_widget_add_controller (window, early);
  gtk_widget_add_controller (window, click);
  gtk_widget_add_controller (window, late);
}
