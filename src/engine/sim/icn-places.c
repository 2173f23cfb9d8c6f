#include "engine/sim/icn-places.h"

#include "engine/sim/icn-sim-private.h"

/* For a packet at the source that @lane starts from. */
static gboolean
is_in_store (const IcnSim *self, guint32 lane, guint32 slot)
{
  const IcnSource *source =
      &self->sources[self->config.network->channels[self->lanes[lane].channel].terminal];

  return slot == source->packet ? source->from_store : icn_sim_packet (self, slot)->n_stores > 0;
}

static void
add_place (const IcnSim *self, GArray *places, IcnPlaceKind kind, guint32 lane, guint32 slot,
           guint flit, guint rank)
{
  const IcnPacket *packet = icn_sim_packet (self, slot);
  const IcnPlace place = { .serial = packet->serial,
                           .packet = slot,
                           .destination = packet->destination,
                           .lane = lane,
                           .flit = (guint16) flit,
                           .n_flits = packet->n_flits,
                           .rank = (guint16) rank,
                           .kind = (guint8) kind,
                           .has_probe = packet->has_probe,
                           .stored =
                               kind == ICN_PLACE_STORE
                               || (kind == ICN_PLACE_SOURCE && is_in_store (self, lane, slot)) };

  g_array_append_val (places, place);
}

void
icn_sim_list_buffer (const IcnSim *self, guint32 lane, GArray *places)
{
  guint32 slot = self->lanes[lane].front;
  guint flit = self->lanes[lane].next_flit;

  for (guint rank = 0; rank < self->lanes[lane].n_flits; rank++)
    {
      add_place (self, places, ICN_PLACE_BUFFER, lane, slot, flit, rank);
      if (++flit == icn_sim_packet (self, slot)->n_flits)
        {
          slot = icn_sim_packet (self, slot)->behind;
          flit = 0;
        }
    }
}

static void
list_source (const IcnSim *self, const IcnSource *source, GArray *places)
{
  guint32 slot = source->packet;
  guint flit = source->next_flit;

  for (guint rank = 0; rank < ICN_MAX_QUEUE_PLACES && slot != ICN_NONE; rank++)
    {
      add_place (self, places, ICN_PLACE_SOURCE, source->lane, slot, flit, rank);
      if (++flit == icn_sim_packet (self, slot)->n_flits)
        {
          slot =
              slot == source->packet ? source->first_listed : icn_sim_packet (self, slot)->behind;
          flit = 0;
        }
    }
}

GArray *
icn_sim_list_places (const IcnSim *self)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (IcnPlace));

  for (guint32 lane = 0; lane < self->n_input_lanes; lane++)
    if (self->lanes[lane].n_flits > 0)
      icn_sim_list_buffer (self, lane, places);
  for (guint i = 0; i < self->busy_sources.length; i++)
    list_source (self, &self->sources[((const guint32 *) self->busy_sources.items)[i]], places);
  for (guint32 slot = 0; self->stores.tally.n_absorbed > 0 && slot < self->packets.length; slot++)
    for (guint flit = 0; flit < icn_sim_packet (self, slot)->n_absorbed; flit++)
      add_place (self, places, ICN_PLACE_STORE,
                 self->sources[icn_sim_packet (self, slot)->store].lane, slot, flit, flit);
  for (guint ahead = 1; ahead <= self->wheel_mask; ahead++)
    {
      const IcnList *due = &icn_sim_wheel_slot (self, ahead)->arrivals;

      for (guint i = 0; i < due->length; i++)
        {
          const IcnArrival *arrival = (const IcnArrival *) due->items + i;

          add_place (self, places, ICN_PLACE_LINK, arrival->lane, arrival->packet, arrival->flit,
                     self->outlets[self->lanes[arrival->lane].channel].flit_delay - ahead);
        }
    }
  return places;
}

void
icn_sim_list_ways (const IcnSim *self, guint32 lane, IcnCandidate *scratch, GArray *ways)
{
  const IcnLane *buffer = &self->lanes[lane];

  if (buffer->target != ICN_NONE)
    {
      const IcnWay way = { .lane = buffer->target, .owner = ICN_NONE, .room_needed = 1 };

      g_array_append_val (ways, way);
      return;
    }

  const guint n_candidates = icn_sim_list_candidates (self, lane, scratch);
  for (guint i = 0; i < n_candidates; i++)
    for (guint64 vcs = scratch[i].vcs; vcs != 0; vcs &= vcs - 1)
      {
        const guint32 next = icn_lane_of (self->n_vcs, scratch[i].channel, icn_lowest_bit (vcs));
        const guint room = icn_sim_get_room_needed (self, lane, next);
        const IcnWay way = { .lane = next,
                             .owner = icn_sim_get_owner (self, next),
                             .room_needed = MAX (room, 1) };

        g_array_append_val (ways, way);
      }
}

static guint
hash_flit (gconstpointer place)
{
  return (guint) ((const IcnPlace *) place)->serial * 4099 + ((const IcnPlace *) place)->flit;
}

static gboolean
is_same_flit (gconstpointer a, gconstpointer b)
{
  return ((const IcnPlace *) a)->serial == ((const IcnPlace *) b)->serial
         && ((const IcnPlace *) a)->flit == ((const IcnPlace *) b)->flit;
}

GHashTable *
icn_places_new_flit_set (void)
{
  return g_hash_table_new (hash_flit, is_same_flit);
}
