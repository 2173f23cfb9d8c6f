/* shdx-server: one optical node of an MPI job, emulated with the engine's arithmetic and
 * allocator. */

#include <locale.h>
#include <string.h>

#include "mpi/shdx/shdx-job.h"

#define POLL_US 50

typedef struct
{
  int client;
  ShdxRequest request;
  gboolean waited;
  gint64 done_us; /* when the running request will finish */
} Port;

typedef struct
{
  ShdxJob job;
  int step_us, reconfiguration_us;

  IcnOpticalServer allocator;
  Port ports[ICN_OPTICAL_PORTS];
  GQueue callers; /* the ranks that wait for a port */
  int n_finalized;
  guint n_waits_for_ports, n_waits_for_digits;
} Server;

static guint32
find_port (const Server *self, int client)
{
  for (guint32 p = 0; p < ICN_OPTICAL_PORTS; p++)
    if (self->allocator.ports[p].state != ICN_OPTICAL_PORT_FREE && self->ports[p].client == client)
      return p;
  g_assert_not_reached ();
}

static void
serve_queues (Server *self)
{
  for (guint32 p; (p = icn_optical_server_admit (&self->allocator)) != ICN_NONE;)
    {
      const int port = (int) p;

      self->ports[p].client = GPOINTER_TO_INT (g_queue_pop_head (&self->callers));
      MPI_Send (&port, 1, MPI_INT, self->ports[p].client, SHDX_TAG_CONNECT, self->job.all);
    }
  for (guint32 p; (p = icn_optical_server_start (&self->allocator)) != ICN_NONE;)
    self->ports[p].done_us = g_get_monotonic_time ()
                             + (gint64) icn_optical_server_measure (
                                 &self->allocator, p, self->step_us, self->reconfiguration_us);
}

static void
accept_request (Server *self, guint32 p, const ShdxRequest *request)
{
  /* The client has already refused any request that could never fit. */
  if (!icn_optical_server_submit (&self->allocator, p, request->operation, request->n_digits, NULL))
    g_assert_not_reached ();
  serve_queues (self);
  self->ports[p].request = *request;
  self->ports[p].waited = self->allocator.ports[p].state == ICN_OPTICAL_PORT_WAITING;
  self->n_waits_for_digits += self->ports[p].waited;
}

static void
receive (Server *self)
{
  ShdxRequest request = { 0 };
  MPI_Status status;

  MPI_Recv (&request, sizeof request, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, self->job.all,
            &status);
  switch ((ShdxTag) status.MPI_TAG)
    {
    case SHDX_TAG_CONNECT:
      icn_optical_server_take_ticket (&self->allocator);
      g_queue_push_tail (&self->callers, GINT_TO_POINTER (status.MPI_SOURCE));
      serve_queues (self);
      self->n_waits_for_ports += !g_queue_is_empty (&self->callers);
      break;
    case SHDX_TAG_REQUEST:
      accept_request (self, find_port (self, status.MPI_SOURCE), &request);
      break;
    case SHDX_TAG_DISCONNECT:
      icn_optical_server_disconnect (&self->allocator, find_port (self, status.MPI_SOURCE));
      serve_queues (self);
      break;
    case SHDX_TAG_FINALIZE:
      self->n_finalized++;
      break;
    }
}

static void
answer (Server *self, guint32 p)
{
  const ShdxRequest *request = &self->ports[p].request;
  g_autoptr (IcnCalculation) calculation =
      icn_calculation_new (request->operation, request->digits, request->n_digits,
                           request->digits + request->n_digits, request->n_digits);
  ShdxReply reply = { (guint16) calculation->width,
                      (guint8) self->ports[p].waited,
                      (guint8) self->allocator.ports[p].reconfigures,
                      { 0 } };

  memcpy (reply.digits, calculation->rows[ICN_TERNARY_RESULT], reply.n_digits);
  MPI_Send (&reply, (int) offsetof (ShdxReply, digits) + reply.n_digits, MPI_BYTE,
            self->ports[p].client, SHDX_TAG_REQUEST, self->job.all);
  icn_optical_server_finish (&self->allocator, p);
  serve_queues (self);
}

/* Returns the running port that will finish first, or ICN_NONE. */
static guint32
find_next_done (const Server *self)
{
  guint32 next = ICN_NONE;

  for (guint32 p = 0; p < ICN_OPTICAL_PORTS; p++)
    if (self->allocator.ports[p].state == ICN_OPTICAL_PORT_RUNNING
        && (next == ICN_NONE || self->ports[p].done_us < self->ports[next].done_us))
      next = p;
  return next;
}

static void
serve (Server *self)
{
  int node = 0;

  icn_optical_server_init (&self->allocator);
  while (self->n_finalized < self->job.n_clients)
    {
      const guint32 next = find_next_done (self);
      const gint64 left_us =
          next != ICN_NONE ? self->ports[next].done_us - g_get_monotonic_time () : G_MAXINT64;
      int has_message = TRUE; /* with nothing running, it is safe to block in a receive */

      if (next != ICN_NONE)
        MPI_Iprobe (MPI_ANY_SOURCE, MPI_ANY_TAG, self->job.all, &has_message, MPI_STATUS_IGNORE);
      if (left_us <= 0)
        answer (self, next);
      else if (has_message)
        receive (self);
      else
        g_usleep (MIN (left_us, POLL_US));
    }
  MPI_Comm_rank (self->job.peers, &node);
  g_print (
      _ ("Optical node %d. Connections: %u, of which %u waited for a port. Operations: %u, of which %u waited for digits and %u reconfigured.\n"),
      node, self->allocator.n_tickets, self->n_waits_for_ports, self->allocator.n_started,
      self->n_waits_for_digits, self->allocator.n_reconfigurations);
}

static gboolean
read_options (Server *self, int *argc, char ***argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  const GOptionEntry entries[] = {
    { "step", 0, 0, G_OPTION_ARG_INT, &self->step_us,
      N_ ("Microseconds for one step of the processor (default 0)"), "N" },
    { "reconfiguration", 0, 0, G_OPTION_ARG_INT, &self->reconfiguration_us,
      N_ ("Microseconds to configure the processor for another operation (default 0)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (
      context,
      _ ("Emulates a ternary optical node, as in: mpirun -n 4 ./program : -n 1 shdx-server"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;
  if (*argc == 1 && self->step_us >= 0 && self->reconfiguration_us >= 0)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("The only arguments are --step=N and --reconfiguration=N, with N at least 0."));
}

int
main (int argc, char **argv)
{
  g_autofree Server *server = g_new0 (Server, 1);
  g_autoptr (GError) error = NULL;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, ICN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  if (read_options (server, &argc, &argv, &error))
    {
      MPI_Init (NULL, NULL);
      if (shdx_job_join (&server->job, SHDX_ROLE_SERVER, &error))
        {
          serve (server);
          shdx_job_leave (&server->job);
        }
      MPI_Finalize ();
    }
  if (error != NULL)
    g_printerr ("shdx-server: %s\n", error->message);
  return error != NULL ? 2 : 0;
}
