#include "figure/bench/icn-stage-plan.h"

#define PORT_PITCH 28.0
#define NAME_STRIP 20.0
#define LEAST_SLANT 34.0
#define ASPECT 1.15 /* the aspect ratio to which a tall drawing is widened */

static guint
count_ports (const IcnStage *stage)
{
  return MAX (stage->n_inputs, stage->n_outputs);
}

IcnStagePlan
icn_stage_plan_make (const IcnNetwork *network)
{
  const IcnStage *last = &network->stages[network->n_levels - 1];
  IcnStagePlan self = { .network = network, .half_switch = 18 };
  guint n_before = 0; /* 1 if lines cross between the inputs and the first stage */
  guint n_after = 0;

  for (const IcnStage *stage = network->stages; stage <= last; stage++)
    {
      self.height =
          fmax (self.height, stage->n_switches * (count_ports (stage) * PORT_PITCH + NAME_STRIP));
      self.half_switch = fmax (self.half_switch, 7.0 * count_ports (stage));
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      n_before |= network->terminals[t].entry_router != t / last->n_outputs;
      n_after |= network->terminals[t].exit_router != last->first_switch + t / last->n_outputs;
    }

  const double level = 2 * (self.half_switch + ICN_STAGE_STUB);
  const guint n_slants = MAX (network->n_levels - 1 + n_before + n_after, 1);
  const double slant = fmax (
      LEAST_SLANT, fmax (0.13 * self.height,
                         (ASPECT * self.height - network->n_levels * level - 120) / n_slants));

  self.pitch = level + slant;
  self.input_x = -level / 2 - 8 - n_before * slant;
  self.output_x = (network->n_levels - 1) * self.pitch + level / 2 + 8 + n_after * slant;
  return self;
}

IcnBox
icn_stage_plan_get_switch (const IcnStagePlan *self, guint32 router)
{
  const guint level = self->network->routers[router].level;
  const IcnStage *stage = &self->network->stages[level];

  return icn_box_around ((IcnPoint){ level * self->pitch, (router - stage->first_switch + 0.5)
                                                              * self->height / stage->n_switches },
                         self->half_switch, count_ports (stage) * PORT_PITCH / 2 - 2);
}

static double
get_port_y (const IcnStagePlan *self, guint32 router, guint port, guint n_ports)
{
  return icn_box_centre (icn_stage_plan_get_switch (self, router)).y
         + (port - (n_ports - 1) / 2.0) * PORT_PITCH;
}

double
icn_stage_plan_get_terminal_y (const IcnStagePlan *self, guint32 terminal)
{
  const guint k = self->network->stages[0].n_inputs;

  return get_port_y (self, terminal / k, terminal % k, k);
}

void
icn_stage_plan_trace (const IcnStagePlan *self, guint32 channel, IcnPoint *points)
{
  const IcnNetwork *network = self->network;
  const IcnChannel *ends = &network->channels[channel];

  if (ends->from == ICN_NONE)
    points[0] = (IcnPoint){ self->input_x, icn_stage_plan_get_terminal_y (self, ends->terminal) };
  else
    points[0] =
        (IcnPoint){ icn_stage_plan_get_switch (self, ends->from).right,
                    get_port_y (self, ends->from, icn_network_find_output_port (network, channel),
                                network->routers[ends->from].n_outputs) };
  if (ends->to == ICN_NONE)
    points[3] = (IcnPoint){ self->output_x, icn_stage_plan_get_terminal_y (self, ends->terminal) };
  else
    points[3] =
        (IcnPoint){ icn_stage_plan_get_switch (self, ends->to).left,
                    get_port_y (self, ends->to, icn_network_find_input_port (network, channel),
                                network->routers[ends->to].n_inputs) };
  points[1] =
      (IcnPoint){ points[0].x + (ends->from == ICN_NONE ? 6 : ICN_STAGE_STUB), points[0].y };
  points[2] = (IcnPoint){ points[3].x - (ends->to == ICN_NONE ? 6 : ICN_STAGE_STUB), points[3].y };
}
