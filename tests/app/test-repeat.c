/* Held keys and double clicks, with animations on. It runs under "with-display --desktop". */
#include "icn-test-hands.h"
#include "icn-test-user.h"

#define N_REPEATS 16

static void
count_call (guint *count)
{
  ++*count;
}

/* The other tests here would prove nothing if the X server did not repeat a held key. */
static void
test_key_repeats (void)
{
  guint n_calls = 0;

  user_open ("size=4x4");
  g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (user_get_window ()), "fit"),
                            "activate", G_CALLBACK (count_call), &n_calls);
  user_hold ("0", N_REPEATS);
  g_assert_cmpuint (n_calls, >, N_REPEATS);
}

/* Each of these keys replaces the message at the foot of the window while it is still moving. */
static void
test_messages (void)
{
  g_autofree char *path = user_make_path ("lone.icn");

  g_assert_true (g_file_set_contents (path, "size=3x3\npackets=0-8\n", -1, NULL));
  user_open (path);
  user_press_quickly ("d d d d d d");
  user_hold ("d", N_REPEATS);
  user_see (PHRASE_NO_OTHER_ARRIVAL);
  user_hold ("ctrl+s", N_REPEATS);
  user_see (PHRASE_SAVED ("lone.icn"));
  user_hold ("F5", N_REPEATS);
  g_assert_cmpuint (hands_count_dialogs (), ==, 0);
}

static void
test_dialogs_open_once (void)
{
  static const char *const keys[] = { "ctrl+o", "ctrl+e",       "ctrl+s",       "ctrl+n",
                                      "ctrl+q", "ctrl+shift+l", "ctrl+question" };

  user_open ("size=4x4");
  user_fill ("size", "3x3");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      user_hold (keys[i], N_REPEATS);
      USER_AWAIT (hands_count_dialogs () > 0);
      g_assert_cmpuint (hands_count_dialogs (), ==, 1);
      gtk_window_close (user_get_foremost ());
      user_settle ();
    }
  g_assert_cmpstr (user_get_value ("size"), ==, "3x3");
}

static void
test_double_click_on_card (void)
{
  user_click_quickly (user_see ("win.open-example::ring-deadlock"), (IcnPoint){ 5, 5 }, 2);
  USER_AWAIT (user_get_setup () != NULL);
  g_assert_cmpstr (user_get_value ("topology"), ==, "ring");
  g_assert_false (icn_document_is_modified (user_get_document ()));
  g_assert_cmpuint (hands_count_dialogs (), ==, 0);
}

/* Both clicks come before the second step has been built. */
static void
test_double_click_on_next (void)
{
  const IcnTutor *tutor = icn_workspace_get_tutor (user_get_workspace ());

  user_open ("lesson=deadlock step=1");
  gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.lesson-next", NULL);
  gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.lesson-next", NULL);
  user_settle ();
  g_assert_cmpuint (icn_tutor_get_state (tutor).bookmark->step, ==, 1);
  user_press ("alt+Right");
  g_assert_cmpuint (icn_tutor_get_state (tutor).bookmark->step, ==, 2);
}

/* The button that closes the window is still being pressed after the window has gone. */
static void
test_discard_by_keyboard (void)
{
  user_open ("size=4x4");
  user_fill ("size", "3x3");
  user_press ("ctrl+w");
  user_see (PHRASE_SAVE_CHANGES);
  user_press ("alt+d");
  user_see ("win.new");
  g_assert_null (user_get_setup ());
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  user_add_test ("/app/repeat/key-repeats", test_key_repeats);
  user_add_test ("/app/repeat/messages", test_messages);
  user_add_test ("/app/repeat/dialogs-open-once", test_dialogs_open_once);
  user_add_test ("/app/repeat/double-click-on-card", test_double_click_on_card);
  user_add_test ("/app/repeat/double-click-on-next", test_double_click_on_next);
  user_add_test ("/app/repeat/discard-by-keyboard", test_discard_by_keyboard);
  return user_run_tests ();
}
