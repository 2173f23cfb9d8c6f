/* Lower limits, so that each input is quick. What is past the program's own still meets those. */
#include "engine/network/icn-network-builder.h"
#include "engine/tables/icn-comparison.h"
#include "engine/workload/icn-workload.h"
#include "icn-fuzz.h"
#include "lesson/icn-step.h"

#define FEW_TERMINALS 72
#define FEW_ROUTERS 96
#define FEW_LINKS 512
#define FEW_MESSAGES 4096
#define FEW_MB 16
#define FEW_CYCLES 400
#define CLOCK_SPEEDUP 50

ICN_FUZZ_WRAP (g_get_monotonic_time);
ICN_FUZZ_WRAP (icn_check_memory);
ICN_FUZZ_WRAP (icn_comparison_new);
ICN_FUZZ_WRAP (icn_network_begin);
ICN_FUZZ_WRAP (icn_sim_advance);
ICN_FUZZ_WRAP (icn_sim_step);
ICN_FUZZ_WRAP (icn_step_plan_new);
ICN_FUZZ_WRAP (icn_workload_check_room);

static GCancellable *allowance;
static int n_cycles; /* atomic, since a sweep has threads */

GCancellable *
icn_fuzz_renew_allowance (void)
{
  g_clear_object (&allowance);
  allowance = g_cancellable_new ();
  n_cycles = 0;
  return allowance;
}

static void
spend (guint32 cycles)
{
  if (g_atomic_int_add (&n_cycles, (int) MIN (cycles, FEW_CYCLES / 8)) > FEW_CYCLES)
    g_cancellable_cancel (allowance);
}

static gboolean
check_small (gboolean small, GError **error)
{
  if (!small)
    g_set_error_literal (error, ICN_ERROR, ICN_ERROR_LIMIT, "This is too large to fuzz.");
  return small;
}

/* A script may run for ten seconds. */
gint64
__wrap_g_get_monotonic_time (void)
{
  return CLOCK_SPEEDUP * __real_g_get_monotonic_time ();
}

gboolean
__wrap_icn_check_memory (guint64 bytes, const char *remedy, GError **error)
{
  return __real_icn_check_memory (bytes, remedy, error)
         && check_small (bytes <= FEW_MB * ICN_MB, error);
}

/* Its words have been read by now, and the rest is simulation. */
IcnMeasureTable *
__wrap_icn_comparison_new (const IcnSetup *setup, const GPtrArray *families, const char *measures,
                           GError **error)
{
  check_small (FALSE, error);
  return NULL;
}

IcnNetwork *
__wrap_icn_network_begin (double n_routers, double n_terminals, double max_links, GError **error)
{
  const gboolean allowed = n_terminals <= ICN_MAX_TERMINALS && n_routers <= ICN_MAX_ROUTERS
                           && max_links <= ICN_MAX_LINKS;
  const gboolean small =
      n_terminals <= FEW_TERMINALS && n_routers <= FEW_ROUTERS && max_links <= FEW_LINKS;

  return check_small (small || !allowed, error)
             ? __real_icn_network_begin (n_routers, n_terminals, max_links, error)
             : NULL;
}

void
__wrap_icn_sim_advance (IcnSim *self, guint32 cycle)
{
  spend (cycle - icn_sim_get_cycle (self));
  __real_icn_sim_advance (self, cycle);
}

void
__wrap_icn_sim_step (IcnSim *self)
{
  spend (1);
  __real_icn_sim_step (self);
}

/* Only a step that can be cancelled is sure to end soon. */
IcnStepPlan *
__wrap_icn_step_plan_new (const IcnLessonStep *step, GCancellable *cancellable, GError **error)
{
  return check_small (cancellable != NULL, error)
             ? __real_icn_step_plan_new (step, cancellable, error)
             : NULL;
}

gboolean
__wrap_icn_workload_check_room (const IcnWorkload *self, double n_messages, double bytes,
                                GError **error)
{
  return __real_icn_workload_check_room (self, n_messages, bytes, error)
         && check_small (self->messages->len + n_messages <= FEW_MESSAGES, error);
}
