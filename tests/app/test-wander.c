/* Whatever the user does, and in whatever order, the window shows the run that its scenario gives
 * from scratch. The walk mixes commands that it calls directly with real held keys and double
 * clicks, and it runs with animations on, under "with-display --desktop". With "-m thorough" it has
 * 5,000 actions and follows GTest's seed. */
#include "icn-test-hands.h"
#include "icn-test-user.h"

#include <glib/gstdio.h>

#include "engine/scenario/files/icn-examples.h"
#include "engine/scenario/keys/icn-keys.h"
#include "lesson/icn-builtin-lessons.h"

#define MAX_CHECKED_CYCLE 3000
#define MAX_CHANNELS 4000

static guint
pick (GRand *rand, guint n)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) n);
}

static void
change_a_key (GRand *rand)
{
  const IcnSetup *setup = user_get_setup ();
  IcnDocument *document = user_get_document ();
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  const IcnParam *param = pick (rand, 5) == 0
                              ? &icn_param_topology
                              : g_array_index (keys, IcnKey, pick (rand, keys->len)).param;
  const guint index = pick (rand, 20);
  g_autofree char *text = param->type == ICN_PARAM_SIZE
                              ? g_strdup_printf ("%ux%u", 1 + index / 4, 2 + index % 4)
                          : param->type == ICN_PARAM_REAL ? g_strdup_printf ("0.%u", index)
                                                          : g_strdup_printf ("%u", index % 5);
  guint n_choices = 0;

  while (param->type == ICN_PARAM_CHOICE && icn_param_get_choice (param, n_choices).id != NULL)
    n_choices++;
  if (n_choices > 0)
    icn_document_set (document, param->key, icn_param_get_choice (param, index % n_choices).id);
  else if (param->type != ICN_PARAM_PATH)
    icn_document_set (document, param->key, text);
}

/* A few strokes in the editor, with no wait for the document between them. */
static void
draw (GRand *rand)
{
  IcnDesigner *designer = icn_workspace_get_designer (user_get_workspace ());

  gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.edit-network", NULL);
  icn_designer_set_tool (designer, pick (rand, ICN_N_TOOLS));
  for (guint i = pick (rand, 5); i > 0; i--)
    {
      const IcnTarget target = { .kind = pick (rand, ICN_TARGET_CHANNEL + 1),
                                 .id = pick (rand, 12) };
      const IcnSite site = { pick (rand, 5), pick (rand, 5) };

      icn_designer_click (designer, target, site);
      if (pick (rand, 3) == 0)
        icn_designer_remove (designer);
      icn_designer_set_latency (designer, 1 + pick (rand, 2));
    }
  if (pick (rand, 3) > 0)
    gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.finish-drawing", NULL);
}

static void
use_cursor (GRand *rand)
{
  static const guint keys[] = { GDK_KEY_Left,   GDK_KEY_Right,  GDK_KEY_Up,   GDK_KEY_Down,
                                GDK_KEY_Return, GDK_KEY_Return, GDK_KEY_space };

  for (guint i = 1 + pick (rand, 4); i > 0; i--)
    icn_canvas_run_cursor_key (user_get_canvas (), keys[pick (rand, G_N_ELEMENTS (keys))],
                               GDK_CONTROL_MASK);
}

/* Goes somewhere else, and leaves whatever is running. */
static void
visit (GRand *rand)
{
  static const char *const twins[] = { "", "switching=cut-through", "vcs=3", "buffer=8" };
  GtkWidget *window = GTK_WIDGET (user_get_window ());
  g_auto (GStrv) examples = icn_examples_list ();
  g_auto (GStrv) lessons = icn_builtin_lessons_list ();
  g_autofree char *example =
      g_strconcat ("example=", examples[pick (rand, g_strv_length (examples))], NULL);
  g_autoptr (IcnLesson) lesson =
      icn_builtin_lessons_open_id (lessons[pick (rand, g_strv_length (lessons))], NULL);
  const guint choice = pick (rand, 12);

  if (choice < 2 && g_str_equal (example, "example=large-torus"))
    return; /* With faults and sanitizers, each action there takes many seconds. */
  if (choice < 2)
    icn_document_open (user_get_document (), (const char *const[]){ example, NULL });
  else if (choice < 4)
    icn_tutor_enter (user_get_tutor (), lesson, pick (rand, lesson->steps->len));
  else if (choice < 7)
    gtk_widget_activate_action (window, choice == 4 ? "win.add-step" : "win.export", NULL);
  else if (choice < 11)
    gtk_widget_activate_action (window, "win.versus", "s", twins[choice - 7]);
  else
    {
      gtk_widget_activate_action (window, "win.sweep", NULL);
      user_reopen_window ();
      user_open ("example=four-worms");
    }
}

static const char *const actions[] = { "step",
                                       "step",
                                       "step",
                                       "step-back",
                                       "restart",
                                       "play",
                                       "faster",
                                       "slower",
                                       "undo",
                                       "redo",
                                       "send",
                                       "send",
                                       "send",
                                       "next-path",
                                       "run-to-stall",
                                       "run-to-delivery",
                                       "run-to-deadlock",
                                       "run-to-round",
                                       "run-to-end",
                                       "show-cut",
                                       "show-load",
                                       "zoom-in",
                                       "zoom-out",
                                       "fit",
                                       "pan-left",
                                       "deselect",
                                       "cancel",
                                       "load-witness",
                                       "load-witness",
                                       "failing",
                                       "toggle-fault",
                                       "toggle-absorbing",
                                       "choose-cause",
                                       "show-bnr",
                                       "sweep",
                                       "present",
                                       "swap-sides",
                                       "lesson-next",
                                       "lesson-back",
                                       "lesson-reveal",
                                       "lesson-retry",
                                       "lesson-return",
                                       "lesson-close" };
static const char *const pages[] = { "network",    "timeline", "inspect",      "metrics",
                                     "network",    "inspect",  "dependencies", "verdict",
                                     "proof",      "floor",    "placement",    "charts",
                                     "permutation" };

static void
act (GRand *rand)
{
  GtkWidget *window = GTK_WIDGET (user_get_window ());
  IcnWorkspace *workspace = user_get_workspace ();
  const IcnLayout *layout = icn_document_get_layout (icn_workspace_get_document (workspace));
  g_autofree char *action =
      g_strconcat ("win.", actions[pick (rand, G_N_ELEMENTS (actions))], NULL);

  const IcnVerdict *verdict = icn_analyzer_get_verdict (icn_workspace_get_analyzer (workspace));
  const GArray *arcs =
      verdict != NULL && verdict->dependencies != NULL ? verdict->dependencies->arcs : NULL;

  switch (pick (rand, 18))
    {
    case 15:
      use_cursor (rand);
      break;
    case 16:
      visit (rand);
      break;
    case 13:
      draw (rand);
      break;
    case 14:
      icn_document_set (icn_workspace_get_document (workspace), icn_param_workload.key,
                        pick (rand, 2) == 0   ? NULL
                        : pick (rand, 3) == 0 ? "offload"
                                              : icn_workload_get_kind (pick (rand, 9))->id);
      break;
    case 10:
      gtk_widget_activate_action (window, "win.apply-remedy", "u", pick (rand, 3));
      break;
    case 11:
      gtk_widget_activate_action (window, "win.graph", "s", pick (rand, 2) == 0 ? "alone" : "over");
      break;
    case 12:
      if (arcs != NULL && arcs->len > 0)
        icn_workspace_select (workspace, icn_dependency_to_target (
                                             g_array_index (arcs, IcnArc, pick (rand, arcs->len))));
      break;
    case 0:
    case 1:
      change_a_key (rand);
      break;
    case 2:
    case 3:
    case 4:
      icn_workspace_click (
          workspace, (IcnTarget){ .kind = ICN_TARGET_NODE, .id = pick (rand, layout->n_nodes) });
      break;
    case 5:
      gtk_widget_activate_action (window, "win.show", "s",
                                  pages[pick (rand, G_N_ELEMENTS (pages))]);
      break;
    default:
      gtk_widget_activate_action (window, action, NULL);
    }
}

static void
close_dialogs (void)
{
  while (user_get_foremost () != GTK_WINDOW (user_get_window ()))
    {
      gtk_window_close (user_get_foremost ());
      user_catch_up ();
    }
}

/* Real input may have closed the window, gone to the gallery, or opened a very large network. */
static void
return_to_workspace (void)
{
  const IcnSetup *setup = user_get_setup ();

  if (setup == NULL || setup->network->n_channels > MAX_CHANNELS)
    icn_document_open (user_get_document (), (const char *const[]){ "example=first-packet", NULL });
  gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.focus-view", NULL);
  user_catch_up ();
}

static void
compare_with_fresh_run (void)
{
  const IcnMoment *moment = icn_workspace_get_moment (user_get_workspace ());
  g_autoptr (IcnSetup) setup = icn_setup_new (moment->setup->values, NULL, NULL);

  g_assert_nonnull (setup);
  if (user_get_cycle () > MAX_CHECKED_CYCLE)
    return;

  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  while (icn_sim_get_cycle (sim) < user_get_cycle ())
    icn_sim_step (sim);
  for (guint32 channel = 0; channel < setup->network->n_channels; channel++)
    g_assert_cmpuint (icn_sim_get_channel_flits (moment->sim, channel), ==,
                      icn_sim_get_channel_flits (sim, channel));
}

static void
wander (guint max_inputs)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);

  g_test_timer_start ();
  user_open ("example=four-worms");
  for (guint n_actions = 0; n_actions < (g_test_thorough () ? 5000U : 350U);)
    {
      for (guint n = 1 + pick (rand, 6); n > 0; n--, n_actions++)
        act (rand);
      user_catch_up ();
      if (pick (rand, 2) == 0)
        close_dialogs ();
      for (guint n = pick (rand, max_inputs + 1); n > 0; n--, n_actions++)
        hands_act (rand);
      close_dialogs ();
      return_to_workspace ();
      compare_with_fresh_run ();
      if (g_test_thorough ())
        g_test_message ("%u actions in %.0f s", n_actions, g_test_timer_elapsed ());
    }
}

/* This walk opens no file chooser, so it can be checked for leaks. */
static void
test_commands (void)
{
  wander (0);
}

static void
test_hands (void)
{
  wander (4);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_assert_no_errno (g_chdir (g_get_home_dir ())); /* A file chooser saves in this folder. */
  user_add_test ("/app/wander/commands", test_commands);
  user_add_test ("/app/wander/hands", test_hands);
  return user_run_tests ();
}
