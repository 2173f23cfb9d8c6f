#include "figure/words/icn-offload-words.h"

#include <math.h>

#include "engine/sim/icn-ranks.h"

char *
icn_offload_words_operation (IcnOperation operation)
{
  g_autofree char *outputs = icn_operation_spell (operation);

  if (icn_operation_is_table (operation))
    return g_strdup_printf (_ ("Table %.3s/%.3s/%.3s"), outputs, outputs + 3, outputs + 6);
  return g_strdup (operation == ICN_OPERATION_ADD ? _ ("Sum") : _ ("Difference"));
}

/* The steps come last, after any reconfiguration. Returns the cycle in which they begin. */
static guint32
find_first_step (const IcnSim *sim, guint32 request)
{
  const IcnService *service = icn_sim_get_service (sim, request);
  const IcnOffload *offload = icn_offload_get (icn_sim_get_config (sim)->traffic->workload);

  return service->started_cycle + (service->reconfigures ? offload->reconfiguration_cycles : 0);
}

guint
icn_offload_words_count_steps (const IcnSim *sim, guint32 request)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 now = icn_sim_get_cycle (sim);

  if (icn_sim_get_service (sim, request)->started_cycle == ICN_NONE
      || now < find_first_step (sim, request))
    return 0;
  return MIN ((now - find_first_step (sim, request)) / icn_offload_get (workload)->step_cycles,
              icn_operation_count_steps (icn_offload_get_operation (workload, request)));
}

static char *
describe_request (const IcnSim *sim, guint32 request, const IcnOpticalServer *books)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const IcnOperation operation = icn_offload_get_operation (workload, request);
  const guint n_digits =
      icn_operation_count_digits (operation, icn_offload_get (workload)->n_digits);
  const guint n_done = icn_offload_words_count_steps (sim, request);

  if (icn_sim_get_service (sim, request)->started_cycle == ICN_NONE)
    return g_strdup_printf (
        n_digits > books->n_free_digits
            ? ngettext ("Waits for %u digit", "Waits for %u digits", n_digits)
            : ngettext ("Waits its turn for %u digit", "Waits its turn for %u digits", n_digits),
        n_digits);
  if (icn_sim_get_cycle (sim) < find_first_step (sim, request))
    return g_strdup_printf (
        ngettext ("Reconfiguring %u digit", "Reconfiguring %u digits", n_digits), n_digits);
  if (n_done < icn_operation_count_steps (operation))
    return g_strdup_printf (_ ("Step %u of %u"), n_done + 1, icn_operation_count_steps (operation));
  return g_strdup (icn_sim_get_message (sim, request + 1)->ready_cycle == ICN_NONE
                       ? _ ("Its result is on the way")
                       : _ ("It has its result"));
}

char *
icn_offload_words_client (const IcnSim *sim, guint32 rank)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 message = icn_sim_get_client_message (sim, rank);

  if (message == ICN_NONE)
    return g_strdup (_ ("Connecting"));

  const IcnService *service = icn_sim_get_service (sim, message);
  const IcnOffloadMessage kind = icn_offload_classify (workload, message);

  if (kind == ICN_OFFLOAD_DISCONNECT)
    return g_strdup (service->taken_cycle == ICN_NONE ? _ ("Disconnecting") : _ ("Disconnected"));
  if (service->taken_cycle == ICN_NONE)
    return g_strdup (kind == ICN_OFFLOAD_CONNECT ? _ ("Connecting")
                                                 : _ ("Its request is being received"));
  if (kind == ICN_OFFLOAD_CONNECT)
    return g_strdup (service->started_cycle == ICN_NONE ? _ ("Waits for a port")
                                                        : _ ("Connected, with no request yet"));
  return describe_request (sim, message, &icn_sim_get_optical_node (sim, rank)->books);
}

const char *
icn_offload_words_message (const IcnWorkload *workload, guint32 message)
{
  static const char *const names[] = {
    [ICN_OFFLOAD_CONNECT] = N_ ("A call for a port"),
    [ICN_OFFLOAD_GRANT] = N_ ("The grant of a port"),
    [ICN_OFFLOAD_REQUEST] = N_ ("An operation and its operands"),
    [ICN_OFFLOAD_RESULT] = N_ ("A result"),
    [ICN_OFFLOAD_DISCONNECT] = N_ ("The return of a port"),
  };

  return _ (names[icn_offload_classify (workload, message)]);
}

char *
icn_offload_words_verdict (const IcnSim *sim)
{
  const IcnOffload *offload = icn_offload_get (icn_sim_get_config (sim)->traffic->workload);
  const double offloaded = icn_offload_time_sum (icn_sim_time_operation (sim));
  const double own = icn_offload_time_host (offload, offload->n_digits);

  if (isnan (offloaded))
    return NULL;
  return g_strdup_printf (
      offloaded < own
          ? _ ("Offloading pays: an operation takes %.0f cycles, and would take the client %.0f.")
          : _ (
              "Offloading does not pay: an operation takes %.0f cycles, and would take the client %.0f."),
      offloaded, own);
}
