/* Packets that are in the network's buffers already when a run begins. */

#include "engine/sim/icn-sim-private.h"
#include "engine/traffic/icn-pins.h"

static guint32
find_lane (const IcnSimConfig *config, const IcnScriptedPacket *line, guint hop)
{
  const IcnCandidate *way = icn_pins_get_placed_hop (config->traffic, line, hop);

  return icn_lane_of (config->routing->n_vcs, way->channel, icn_lowest_bit (way->vcs));
}

static guint
count_buffers (const IcnSimConfig *config, const IcnScriptedPacket *line)
{
  return (line->n_flits - 1) / config->router.buffer_flits + 1;
}

gboolean
icn_sim_check_placed_packets (const IcnSimConfig *config, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  const char *mistake = NULL;
  guint index = 0;

  for (; index < config->traffic->script->len && mistake == NULL; index++)
    {
      const IcnScriptedPacket *line =
          &g_array_index (config->traffic->script, IcnScriptedPacket, index);

      if (line->n_placed_hops == 0)
        continue;
      if (config->router.switching == ICN_SWITCHING_CIRCUIT)
        mistake = _ ("A circuit cannot start half built.");
      else if (count_buffers (config, line) > line->n_placed_hops)
        mistake = _ ("Its flits do not fit in the buffers from its source to its “*”.");
      for (guint i = 1; mistake == NULL && i <= count_buffers (config, line); i++)
        if (!g_hash_table_add (
                taken, GUINT_TO_POINTER (find_lane (config, line, line->n_placed_hops - i))))
          mistake = _ (
              "It would start in a buffer that is taken by another packet. Choose another VC, as in 0-1:1*-4.");
    }
  return mistake == NULL
         || icn_refuse (error, ICN_ERROR_INVALID, _ ("Packet number %u: %s"), index, mistake);
}

void
icn_sim_place_packet (IcnSim *self, guint32 slot)
{
  const IcnSimConfig *config = &self->config;
  const IcnScriptedPacket *line = &g_array_index (config->traffic->script, IcnScriptedPacket, slot);
  const guint buffer_flits = config->router.buffer_flits;
  IcnPacket *packet = icn_sim_packet (self, slot);
  guint32 ahead = ICN_NONE;

  packet->status = ICN_PACKET_TRAVELLING;
  icn_sim_note_head (
      self, slot, icn_lane_of (self->n_vcs, config->network->terminals[line->source].injection, 0));
  for (guint hop = 0; hop < line->n_placed_hops; hop++)
    {
      packet->next_state = icn_pins_get_placed_hop (config->traffic, line, hop)->state;
      icn_sim_note_head (self, slot, find_lane (config, line, hop));
    }
  for (guint i = 0; i < count_buffers (config, line); i++)
    {
      const guint32 lane = find_lane (config, line, line->n_placed_hops - 1 - i);
      IcnLane *buffer = &self->lanes[lane];

      buffer->front = buffer->back = slot;
      icn_sim_set_flit_count (self, lane, MIN (buffer_flits, line->n_flits - i * buffer_flits));
      self->credits[lane] -= buffer->n_flits;
      if (ahead == ICN_NONE)
        icn_sim_route_front (self, lane, 0);
      else
        {
          buffer->next_flit = (guint16) (i * buffer_flits);
          buffer->last_flit = (guint16) (line->n_flits - 1);
          buffer->output = self->lanes[ahead].channel;
          icn_sim_take_target (self, lane, ahead);
        }
      ahead = lane;
    }
}
