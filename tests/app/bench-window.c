/* Prints the time from the start of a new process to the end of the window's first frame. */
#include <stdlib.h>

#include "app/icn-application.h"

#define N_RUNS 7

static gint64 start_us;

static void
on_painted (GdkFrameClock *clock, gpointer data)
{
  g_print ("%.0f ms\n", (double) (g_get_monotonic_time () - start_us) / 1000);
  exit (0);
}

static void
on_realized (GtkWidget *window, gpointer data)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint",
                          G_CALLBACK (on_painted), NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window, gpointer data)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    {
      g_autoptr (GApplication) application = icn_application_new ();

      start_us = g_ascii_strtoll (argv[1], NULL, 10);
      g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
      return g_application_run (application, 1, argv);
    }
  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autofree char *now = g_strdup_printf ("%" G_GINT64_FORMAT, g_get_monotonic_time ());
      g_autoptr (GSubprocess) child = g_subprocess_new (0, NULL, argv[0], now, NULL);

      if (child == NULL || !g_subprocess_wait_check (child, NULL, NULL))
        return 1;
    }
  return 0;
}
