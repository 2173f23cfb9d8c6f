#include "engine/verdict/icn-trial.h"

#include <math.h>

#include "engine/sim/icn-journey.h"

#define SETUP_WORK 300
#define MAX_OVERLOAD_CYCLES 4000
#define LEAST_OVERLOAD_CYCLES 40

/* Returns the value of the key of @kind for all that has failed by @cycle, as if from the start. */
static char *
spell_faults_by (const IcnSetup *setup, IcnFaultKind kind, guint32 cycle)
{
  g_autoptr (GArray) faults = g_array_new (FALSE, FALSE, sizeof (IcnFault));

  for (guint i = 0;
       i < setup->faults->len && g_array_index (setup->faults, IcnFault, i).cycle <= cycle; i++)
    g_array_append_vals (faults,
                         &(IcnFault){ g_array_index (setup->faults, IcnFault, i).kind,
                                      g_array_index (setup->faults, IcnFault, i).id, 0 },
                         1);
  return icn_faults_spell (setup->network, faults, kind);
}

IcnTrial *
icn_trial_new (const IcnSetup *setup, const IcnRouting *routing)
{
  IcnTrial *self = g_new0 (IcnTrial, 1);
  g_autofree char *buffer = icn_setup_resolve (setup, &icn_param_buffer);
  g_autofree char *vcs = icn_setup_resolve (setup, &icn_param_vcs);

  self->fixed_keys = icn_values_new ();
  self->longest_flits =
      icn_router_model_find_longest_packet (&setup->config.router, setup->network);
  icn_values_set (self->fixed_keys, icn_param_buffer.key, buffer);
  for (IcnFaultKind kind = ICN_FAULT_LINK; kind <= ICN_FAULT_ROUTER && setup->routing->next != NULL;
       kind++)
    {
      g_autofree char *faults = spell_faults_by (setup, kind, routing->first_cycle);

      icn_values_set (self->fixed_keys, icn_fault_kind_get_param (kind)->key,
                      faults != NULL ? faults : "");
      icn_values_set (self->fixed_keys, icn_param_vcs.key, vcs);
    }

  g_autoptr (IcnValues) values =
      icn_witness_apply (&(IcnWitness){ .keys = self->fixed_keys }, setup->values);

  icn_values_set (values, icn_param_traffic.key, "none");
  self->base = icn_setup_new (values, setup, NULL);
  return self;
}

void
icn_trial_free (IcnTrial *self)
{
  g_clear_pointer (&self->base, icn_setup_unref);
  icn_values_free (self->fixed_keys);
  g_free (self);
}

static GArray *
list_resources (const IcnSim *sim, const IcnDeadlock *deadlock)
{
  const IcnRouting *routing = icn_sim_get_routing (sim);
  GArray *lanes = icn_journey_list_circle (sim, deadlock);

  for (guint i = 0; i < lanes->len; i++)
    g_array_index (lanes, guint32, i) =
        icn_routing_get_resource (routing, g_array_index (lanes, guint32, i));
  return lanes;
}

/* Takes ownership of @keys. */
static IcnWitness *
run_witness (IcnTrial *self, IcnWitnessKind kind, IcnValues *keys)
{
  g_autoptr (IcnWitness) witness = g_new0 (IcnWitness, 1);

  witness->kind = kind;
  witness->keys = keys;
  self->work += SETUP_WORK;
  if (self->base == NULL)
    return NULL;

  g_autoptr (IcnValues) values = icn_witness_apply (witness, self->base->values);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, self->base, NULL);

  if (setup == NULL)
    return NULL;

  g_autoptr (IcnRun) run = icn_run_new (&setup->config, setup->drain, NULL, NULL);

  self->work += (double) icn_sim_count_flit_hops (run->sim) + icn_sim_get_cycle (run->sim)
                + icn_count_lanes (setup->routing->n_vcs, setup->network->n_channels);
  if (run->deadlock == NULL)
    return NULL;

  IcnSimConfig watched = setup->config;

  watched.keep_all_paths = TRUE;

  g_autoptr (IcnSim) sim = icn_sim_new (&watched);

  icn_sim_advance (sim, run->deadlock_cycle);
  icn_sim_unpin_packets (sim);

  g_autoptr (IcnDeadlock) deadlock = icn_deadlock_find (sim);

  if (deadlock == NULL)
    return NULL;
  witness->n_packets = setup->traffic->script->len;
  witness->deadlock_cycle = run->deadlock_cycle;
  witness->cycle = list_resources (sim, deadlock);
  return g_steal_pointer (&witness);
}

IcnWitness *
icn_trial_send (IcnTrial *self, IcnWitnessKind kind, const GPtrArray *packets)
{
  IcnValues *keys = icn_values_copy (self->fixed_keys);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < packets->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", (const char *) packets->pdata[i]);
  icn_values_set (keys, icn_param_traffic.key, "none");
  icn_values_set (keys, icn_param_packets.key, text->str);
  return run_witness (self, kind, keys);
}

static void
set_number (IcnValues *keys, const IcnParam *param, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  icn_values_set (keys, param->key, text);
}

IcnWitness *
icn_trial_overload (IcnTrial *self, guint n_flits, guint seed, double max_work)
{
  const double n_cycles =
      self->base != NULL ? fmin (max_work / self->base->network->n_channels, MAX_OVERLOAD_CYCLES)
                         : 0;

  if (n_cycles < LEAST_OVERLOAD_CYCLES)
    return NULL;

  IcnValues *keys = icn_values_copy (self->fixed_keys);

  icn_values_set (keys, icn_param_traffic.key, "uniform");
  icn_values_set (keys, icn_param_drain.key, "false");
  set_number (keys, &icn_param_load, 1);
  set_number (keys, &icn_param_packet_flits, n_flits);
  set_number (keys, &icn_param_seed, seed);
  set_number (keys, &icn_param_warmup, 0);
  set_number (keys, &icn_param_cycles, (guint) n_cycles);
  return run_witness (self, ICN_WITNESS_OVERLOAD, keys);
}
