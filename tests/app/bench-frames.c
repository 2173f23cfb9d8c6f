/* Plays networks in the real window, and prints how smoothly each case runs. An argument is a
 * pattern for the names of the cases to run. */
#include <time.h>

#include "icn-test-user.h"

#define CASE_US (3 * G_TIME_SPAN_SECOND)
#define PAUSE_US (G_TIME_SPAN_SECOND / 2) /* in which the panels catch up */
#define PAN_PIXELS_A_SECOND 400
#define NEAR_SCALE 68 /* pixels between nodes, at which flits have letters */
#define SIZE_1024 "router=pipelined vcs=2 buffer=4 traffic=uniform packet-flits=4 "

typedef enum
{
  ZOOM_FIT,
  ZOOM_NEAR,
  ZOOM_CLOSE_UP
} Zoom;

typedef enum
{
  HAND_AT_REST,
  HAND_PANNING,
  HAND_ZOOMING
} Hand;

typedef struct
{
  const char *name;
  const char *keys;
  guint32 warm_cycles;
} Network;

typedef struct
{
  const char *name;
  Zoom zoom;
  double rate; /* cycles a second */
  const char *panel;
  IcnTargetKind selection;
  Hand hand;
} Use;

typedef struct
{
  Hand hand;
  gint64 start_us, start_cpu_us;
  gint64 painted_us, painted_cpu_us; /* at the end of the latest frame */
  gint64 longest_us, longest_cpu_us; /* from one frame to the next */
  guint n_frames;
  double zoom_factor; /* that the hand goes to */
  double swing;       /* how far the hand has gone, from 0 to 1 and back */
} Meter;

static const Network networks[] = {
  { "mesh", SIZE_1024 "topology=mesh size=32x32 load=0.06", 300 },
  { "torus", SIZE_1024 "topology=torus size=16x8x8 load=0.15", 200 },
  { "dragonfly",
    "topology=dragonfly concentration=8 group-size=16 global-links=8 traffic=uniform load=0.3",
    250 },
};

static const Use uses[] = {
  { "fit", ZOOM_FIT, 2, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "fit-10", ZOOM_FIT, 10, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "fit-100", ZOOM_FIT, 100, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "fit-full", ZOOM_FIT, INFINITY, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "near", ZOOM_NEAR, 2, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "close", ZOOM_CLOSE_UP, 2, "inspect", ICN_TARGET_NONE, HAND_AT_REST },
  { "metrics", ZOOM_FIT, 30, "metrics", ICN_TARGET_NONE, HAND_AT_REST },
  { "verdict", ZOOM_FIT, 30, "verdict", ICN_TARGET_NONE, HAND_AT_REST },
  { "placement", ZOOM_FIT, 30, "placement", ICN_TARGET_NONE, HAND_AT_REST },
  { "router", ZOOM_NEAR, 10, "inspect", ICN_TARGET_NODE, HAND_AT_REST },
  { "flit", ZOOM_NEAR, 10, "inspect", ICN_TARGET_FLIT, HAND_AT_REST },
  { "pan", ZOOM_NEAR, 2, "inspect", ICN_TARGET_NONE, HAND_PANNING },
  { "zoom", ZOOM_FIT, 2, "inspect", ICN_TARGET_NONE, HAND_ZOOMING },
};

static const char *wanted = "*";

static gint64
get_cpu_time_us (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void
on_painted (GdkFrameClock *clock, Meter *meter)
{
  const gint64 now_us = g_get_monotonic_time ();
  const gint64 cpu_us = get_cpu_time_us ();

  meter->longest_us = MAX (meter->longest_us, now_us - meter->painted_us);
  meter->longest_cpu_us = MAX (meter->longest_cpu_us, cpu_us - meter->painted_cpu_us);
  meter->painted_us = now_us;
  meter->painted_cpu_us = cpu_us;
  meter->n_frames++;
}

static gboolean
move_hand (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  Meter *meter = data;
  const double swing =
      1 - fabs (1 - 2.0 * (double) (g_get_monotonic_time () - meter->start_us) / CASE_US);
  const double pixels =
      round ((swing - meter->swing) * PAN_PIXELS_A_SECOND * CASE_US / 2 / G_USEC_PER_SEC);

  if (meter->hand == HAND_PANNING)
    icn_canvas_pan (ICN_CANVAS (canvas), (IcnPoint){ -pixels, 0 });
  if (meter->hand == HAND_ZOOMING)
    icn_canvas_zoom (ICN_CANVAS (canvas), pow (meter->zoom_factor, swing - meter->swing));
  meter->swing = swing;
  return G_SOURCE_CONTINUE;
}

static const IcnLayout *
get_layout (void)
{
  return icn_document_get_layout (icn_workspace_get_document (user_get_workspace ()));
}

static double
find_factor (Zoom zoom)
{
  const double scale = icn_canvas_get_viewport (user_get_canvas ())->scale;

  return zoom == ZOOM_FIT
             ? 1
             : (zoom == ZOOM_NEAR ? NEAR_SCALE
                                  : 1.01 * icn_scaled_layout_find_close_up_scale (get_layout ()))
                   / scale;
}

/* Zooms in on the router that is nearest the middle, since a ring has nothing there. Returns it. */
static guint32
zoom_in (const Use *use)
{
  const IcnLayout *layout = get_layout ();
  const IcnViewport *viewport = icn_canvas_get_viewport (user_get_canvas ());
  const IcnPoint middle = icn_box_centre (layout->bounds);
  guint32 nearest = 0;

  for (guint32 node = 1; node < layout->network->n_routers; node++)
    if (icn_point_distance (layout->nodes[node].centre, middle)
        < icn_point_distance (layout->nodes[nearest].centre, middle))
      nearest = node;
  icn_canvas_fit (user_get_canvas ());
  user_settle ();
  if (use->zoom == ZOOM_FIT && use->hand == HAND_AT_REST)
    return nearest;
  icn_canvas_pan (user_get_canvas (),
                  icn_point_move (icn_box_centre (icn_viewport_get_page (viewport)),
                                  icn_viewport_to_page (viewport, layout->nodes[nearest].centre),
                                  -1));
  icn_canvas_zoom (user_get_canvas (), find_factor (use->zoom));
  return nearest;
}

static void
prepare (const Network *network, const Use *use)
{
  IcnWorkspace *workspace = user_get_workspace ();
  IcnPlayer *player = icn_workspace_get_player (workspace);
  IcnTarget target = { .kind = use->selection, .id = zoom_in (use) };

  icn_player_seek (player, network->warm_cycles);
  USER_AWAIT (!icn_player_is_playing (player));
  if (use->selection == ICN_TARGET_FLIT)
    target.id = icn_sim_get_total (icn_workspace_get_moment (workspace)->sim)->created - 1;
  icn_workspace_select (workspace, target);
  gtk_widget_activate_action (GTK_WIDGET (user_get_window ()), "win.show", "s", use->panel);
  for (guint speed = 0; speed < ICN_N_SPEEDS; speed++)
    if (icn_player_get_rate (speed) == use->rate)
      icn_player_set_speed (player, speed);
  user_settle ();
}

static double
to_ms (gint64 us)
{
  return (double) us / 1000;
}

static void
measure (const char *name, const Use *use)
{
  GtkWidget *canvas = GTK_WIDGET (user_get_canvas ());
  GdkFrameClock *clock = gtk_widget_get_frame_clock (canvas);
  IcnPlayer *player = icn_workspace_get_player (user_get_workspace ());
  const guint32 first_cycle = user_get_cycle ();
  Meter meter = { .hand = use->hand, .zoom_factor = find_factor (ZOOM_CLOSE_UP) };

  meter.start_us = meter.painted_us = g_get_monotonic_time ();
  meter.start_cpu_us = meter.painted_cpu_us = get_cpu_time_us ();

  const guint tick_id = gtk_widget_add_tick_callback (canvas, move_hand, &meter, NULL);

  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_painted), &meter);
  icn_player_play (player);
  while (meter.painted_us < meter.start_us + CASE_US)
    g_main_context_iteration (NULL, TRUE);

  const Meter playing = meter;
  const double seconds = (double) (playing.painted_us - playing.start_us) / G_USEC_PER_SEC;

  meter.hand = HAND_AT_REST;
  meter.longest_us = meter.longest_cpu_us = 0;
  icn_player_pause (player);
  while (meter.painted_us < playing.painted_us + PAUSE_US)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &meter);
  gtk_widget_remove_tick_callback (canvas, tick_id);
  g_print ("%-20s %8.1f %9.1f %7.0f %9.0f %7.0f %9.0f %8.0f\n", name, playing.n_frames / seconds,
           to_ms (playing.painted_cpu_us - playing.start_cpu_us) / playing.n_frames,
           to_ms (playing.longest_us), to_ms (playing.longest_cpu_us), to_ms (meter.longest_us),
           to_ms (meter.longest_cpu_us), (user_get_cycle () - first_cycle) / seconds);
}

/* What is worked out in the background would take the other core, and then redraw the window. */
static void
open_network (const Network *network)
{
  user_open (network->keys);
  while (icn_analyzer_is_working (icn_workspace_get_analyzer (user_get_workspace ())))
    g_main_context_iteration (NULL, TRUE);
}

static void
run_cases (void)
{
  g_print (
      "Times are in ms. A stall is the longest from one frame to the next, in play or on pausing.\n"
      "%-20s %8s %9s %7s %9s %7s %9s %8s\n",
      "Case", "Frames/s", "CPU/frame", "Stall", "Stall CPU", "Pause", "Pause CPU", "Cycles/s");
  for (guint n = 0; n < G_N_ELEMENTS (networks); n++)
    {
      gboolean opened = FALSE;

      for (guint u = 0; u < G_N_ELEMENTS (uses); u++)
        {
          g_autofree char *name = g_strconcat (networks[n].name, "/", uses[u].name, NULL);

          if (!g_pattern_match_simple (wanted, name))
            continue;
          if (!opened)
            open_network (&networks[n]);
          opened = TRUE;
          prepare (&networks[n], &uses[u]);
          measure (name, &uses[u]);
        }
    }
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  if (argc > 1)
    wanted = argv[1];
  user_add_test ("/frames", run_cases);
  return user_run_tests ();
}
