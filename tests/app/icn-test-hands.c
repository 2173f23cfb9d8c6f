#include "icn-test-hands.h"

#include "icn-test-user.h"

#define MIN_REPEATS 3
#define MAX_REPEATS 14

static const char window_keys[] =
    "space Right Left Up Down Home End r s d l h f e g p Return Escape Delete Tab plus minus 0 "
    "bracketleft bracketright Page_Down Page_Up b F5 F6 F9 shift+F9 F10 alt+1 alt+2 alt+3 alt+4 "
    "alt+5 alt+6 alt+Left alt+Right ctrl+b ctrl+d ctrl+e ctrl+g ctrl+i ctrl+l ctrl+m ctrl+n ctrl+o "
    "ctrl+q ctrl+r ctrl+s ctrl+w ctrl+y ctrl+z ctrl+shift+l ctrl+shift+s ctrl+question";
static const char dialog_keys[] = "Return Return Escape space Tab Down alt+d alt+s ctrl+w";
static const char closing_keys[] = "Return Escape";

static const char *
pick_key (GRand *rand, GStrv keys)
{
  return keys[g_rand_int_range (rand, 0, (gint32) g_strv_length (keys))];
}

static gboolean
is_clickable (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget)
         || GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_RANGE (widget) || ICN_IS_CANVAS (widget)
         || g_str_equal (gtk_widget_get_css_name (widget), "modelbutton")
         || g_str_equal (gtk_widget_get_css_name (widget), "row");
}

/* Whether the middle of @widget is in sight: it is not scrolled away or covered. */
static gboolean
is_in_reach (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  IcnPoint middle = { gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };

  gtk_widget_translate_coordinates (widget, native, middle.x, middle.y, &middle.x, &middle.y);

  GtkWidget *hit = gtk_widget_pick (native, middle.x, middle.y, GTK_PICK_DEFAULT);
  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

/* An open menu takes every click, so only its items are listed. Returns whether there is one. The
 * window's own buttons are left out, because a minimised window draws no frames. */
static gboolean
list_targets (GtkWidget *widget, GPtrArray *targets) /* NOLINT(misc-no-recursion): a tree */
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return FALSE;
  if (GTK_IS_POPOVER (widget))
    g_ptr_array_set_size (targets, 0);
  if (is_clickable (widget) && is_in_reach (widget))
    g_ptr_array_add (targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (list_targets (child, targets))
      return TRUE;
  return GTK_IS_POPOVER (widget);
}

static void
click_something (GRand *rand)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  list_targets (GTK_WIDGET (user_get_foremost ()), targets);
  if (targets->len == 0)
    return;

  GtkWidget *target = targets->pdata[g_rand_int_range (rand, 0, (gint32) targets->len)];
  const IcnPoint point = { gtk_widget_get_width (target) * g_rand_double_range (rand, 0.2, 0.8),
                           gtk_widget_get_height (target) * g_rand_double_range (rand, 0.2, 0.8) };
  /* A double click would close a menu again at once. */
  const gboolean opens_menu = GTK_IS_TOGGLE_BUTTON (target) && g_rand_boolean (rand);

  g_test_message ("Click on a %s", G_OBJECT_TYPE_NAME (target));
  user_click_quickly (target, point, opens_menu ? 1 : 2);
}

static void
use_keys (GRand *rand, const char *names)
{
  g_auto (GStrv) keys = g_strsplit (names, " ", -1);
  const char *key = pick_key (rand, keys);
  const char *other = pick_key (rand, keys);
  g_autofree char *flurry = g_strjoin (" ", key, other, key, other, NULL);
  const gboolean holds = g_rand_int_range (rand, 0, 3) > 0;

  g_test_message ("%s %s", holds ? "Hold" : "Press", holds ? key : flurry);
  if (holds)
    user_hold (key, (guint) g_rand_int_range (rand, MIN_REPEATS, MAX_REPEATS));
  else
    user_press_quickly (flurry);
}

static GPtrArray *
list_dialogs (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GPtrArray *dialogs = g_ptr_array_new ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (item->data != user_get_window () && gtk_widget_get_visible (item->data))
      g_ptr_array_add (dialogs, item->data);
  return dialogs;
}

guint
hands_count_dialogs (void)
{
  g_autoptr (GPtrArray) dialogs = list_dialogs ();

  return dialogs->len;
}

static guint
count_repeated_dialogs (void)
{
  g_autoptr (GPtrArray) dialogs = list_dialogs ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < dialogs->len; i++)
    {
      gpointer dialog = dialogs->pdata[i];
      const char *title = ADW_IS_MESSAGE_DIALOG (dialog) ? adw_message_dialog_get_heading (dialog)
                                                         : gtk_window_get_title (dialog);

      g_hash_table_add (names, g_strconcat (G_OBJECT_TYPE_NAME (dialog), title, NULL));
    }
  return dialogs->len - g_hash_table_size (names);
}

/* It does not explore GTK's file chooser or the About window, which lead out of the program. */
void
hands_act (GRand *rand)
{
  const GtkWindow *foremost = user_get_foremost ();
  const guint n_repeated = count_repeated_dialogs ();

  if (ADW_IS_ABOUT_WINDOW ((gpointer) foremost))
    user_hold ("Escape", MIN_REPEATS);
  else if (GTK_IS_FILE_CHOOSER (foremost))
    use_keys (rand, closing_keys);
  else if (g_rand_int_range (rand, 0, 5) < 2)
    click_something (rand);
  else
    use_keys (rand, foremost == GTK_WINDOW (user_get_window ()) ? window_keys : dialog_keys);
  g_assert_cmpuint (count_repeated_dialogs (), <=, n_repeated);
}
