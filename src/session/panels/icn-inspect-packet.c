/* A selected flit on the Inspect page: why it waits, and its packet's path and latency. */
#include "session/panels/icn-inspect.h"

#include "engine/sim/icn-journey.h"
#include "figure/words/icn-words.h"
#include "session/words/icn-stray-words.h"

const char *
icn_inspect_name_status (const IcnPacket *packet)
{
  static const char *const ids[] = {
    [ICN_PACKET_UNUSED] = "unsent",         [ICN_PACKET_QUEUED] = "queued",
    [ICN_PACKET_TRAVELLING] = "travelling", [ICN_PACKET_DELIVERED] = "delivered",
    [ICN_PACKET_UNROUTABLE] = "unroutable", [ICN_PACKET_LOST] = "lost"
  };

  return ids[packet->status];
}

GVariant *
icn_inspect_wrap_event (const IcnSetup *setup, const IcnEvent *event)
{
  static const char *const ids[] = {
    [ICN_EVENT_INJECT] = "inject",
    [ICN_EVENT_ROUTE] = "route",
    [ICN_EVENT_ALLOCATE] = "allocate",
    [ICN_EVENT_SWITCH] = "switch",
    [ICN_EVENT_STORE] = "store",
    [ICN_EVENT_AWAIT_ACK] = "await-ack",
    [ICN_EVENT_DISCARD] = "discard",
    [ICN_EVENT_VC_HELD] = "vc-held",
    [ICN_EVENT_NO_ROOM] = "no-room",
    [ICN_EVENT_NO_BUBBLE] = "no-bubble",
    [ICN_EVENT_POOL_FULL] = "shared-buffer-full",
    [ICN_EVENT_HELD_BACK] = "held-back",
    [ICN_EVENT_STOPPED] = "stopped",
    [ICN_EVENT_LOST_VC] = "lost-vc",
    [ICN_EVENT_NO_CREDIT] = "no-credit",
    [ICN_EVENT_LOST_OUTPUT] = "lost-output",
    [ICN_EVENT_LOST_INPUT] = "lost-input",
    [ICN_EVENT_SOURCE_FULL] = "source-full",
    [ICN_EVENT_DROPPED] = "dropped",
  };
  const gboolean blocked = icn_event_is_stall (event) && event->blocker != ICN_NO_PACKET;
  g_autofree char *reason = icn_words_event (setup, event);

  return icn_data_object ("packet", icn_data_number ((double) event->serial), "flit",
                          icn_data_number (event->flit), "kind", icn_data_string (ids[event->kind]),
                          "waits_for", blocked ? icn_data_number ((double) event->blocker) : NULL,
                          "reason", icn_data_string (reason), NULL);
}

static char *
describe_place (const IcnSetup *setup, const IcnPlace *place)
{
  g_autofree char *lane = icn_words_lane (setup, place->lane);

  if (place->kind == ICN_PLACE_LINK)
    return g_strdup_printf (_ ("Crossing %s."), lane);
  if (place->stored)
    return g_strdup (place->kind == ICN_PLACE_STORE
                         ? _ ("In the node’s store, waiting for the rest of its packet.")
                         : _ ("In the node’s store, waiting to be sent on."));
  if (place->kind == ICN_PLACE_SOURCE)
    return place->rank == 0
               ? g_strdup (_ ("Next to leave its source."))
               : g_strdup_printf (ngettext ("At its source, behind %u flit.",
                                            "At its source, behind %u flits.", place->rank),
                                  place->rank);
  if (place->rank == 0)
    return g_strdup_printf (_ ("First in the buffer of %s."), lane);
  return g_strdup_printf (ngettext ("In the buffer of %s, behind %u flit.",
                                    "In the buffer of %s, behind %u flits.", place->rank),
                          lane, place->rank);
}

/* Returns the first flit of the buffer or queue that @place is in. */
static const IcnPlace *
find_front (IcnMoment *moment, const IcnPlace *place)
{
  const GArray *places = icn_moment_get_places (moment);

  for (guint i = 0;
       place->kind != ICN_PLACE_LINK && place->kind != ICN_PLACE_STORE && i < places->len; i++)
    {
      const IcnPlace *other = &g_array_index (places, IcnPlace, i);

      if (other->kind == place->kind && other->lane == place->lane && other->rank == 0)
        return other;
    }
  return place;
}

static void
add_blocker (IcnRows *rows, const IcnMoment *moment, guint64 serial)
{
  const guint32 slot = icn_sim_find_packet (moment->sim, serial);

  if (slot == ICN_NONE)
    return;

  g_autofree char *journey =
      icn_words_journey (moment->setup, icn_sim_get_packet (moment->sim, slot));
  icn_rows_add_flit (rows, serial, 0, _ ("Blocked by"), journey);
}

static void
add_flit (IcnRows *rows, IcnMoment *moment, const IcnPlace *place)
{
  const IcnPlace *front = find_front (moment, place);
  const IcnEvent *event = icn_moment_find_event (moment, front->serial, front->flit);
  g_autofree char *role = icn_words_flit_role (place);
  g_autofree char *title = g_strdup_printf (_ ("Flit: %s"), role);
  g_autofree char *where = describe_place (moment->setup, place);
  g_autofree char *doing = event != NULL ? icn_words_event (moment->setup, event) : NULL;

  ICN_ROWS_ADD (rows, .title = title, .subtitle = where, .badge = ICN_BADGE_PACKET,
                .badge_number = place->serial);
  if (event == NULL)
    return;
  icn_rows_add_field (rows, "packet.event", icn_inspect_wrap_event (moment->setup, event));
  if (front == place)
    ICN_ROWS_ADD (rows, .title = doing);
  else
    icn_rows_add_flit (rows, front->serial, front->flit, _ ("The flit at the front"), doing);
  if (icn_event_is_stall (event) && event->blocker != ICN_NO_PACKET
      && event->blocker != place->serial)
    add_blocker (rows, moment, event->blocker);
}

static void
add_cycles (IcnRows *rows, const char *id, const char *title, const char *subtitle, guint32 cycles)
{
  g_autofree char *value = g_strdup_printf (ngettext ("%u cycle", "%u cycles", cycles), cycles);

  ICN_ROWS_ADD (rows, .id = id, .data = icn_data_number (cycles), .title = title,
                .subtitle = subtitle, .value = value);
}

static void
add_latency (IcnRows *rows, const IcnJourney *journey)
{
  const gboolean delivered = journey->packet.status == ICN_PACKET_DELIVERED;

  icn_rows_add_heading (rows, _ ("Latency"));
  add_cycles (rows, "packet.queueing", _ ("Queueing"),
              _ ("The cycles before the head left the source"), journey->queueing_cycles);
  if (!delivered)
    {
      add_cycles (rows, "packet.age", _ ("Latency so far"),
                  _ ("The other parts are known once the packet arrives"), journey->age_cycles);
      return;
    }
  add_cycles (
      rows, "packet.hop_cycles", _ ("Hops"),
      journey->packet.has_probe ? _ (
          "The cycles that the probe, the acknowledgement and the first flit need in an empty network")
                                : _ ("The cycles that the head needs in an empty network"),
      journey->hop_cycles);
  add_cycles (
      rows, "packet.serialisation", _ ("Serialisation"),
      journey->packet.n_stores > 0
          ? _ (
              "The cycles between the head’s arrival and the tail’s in an empty network, counted again at each store")
          : _ ("The cycles between the head’s arrival and the tail’s, in an empty network"),
      journey->serialisation_cycles);
  add_cycles (rows, "packet.contention", _ ("Contention"),
              _ ("The cycles spent waiting for other packets"), journey->contention_cycles);
  add_cycles (rows, "packet.latency", _ ("Total"),
              _ ("From the packet’s creation to the arrival of its tail"), journey->age_cycles);
}

static void
add_path (IcnRows *rows, const IcnMoment *moment, const IcnJourney *journey)
{
  g_autoptr (GArray) routers = icn_journey_list_routers (journey, icn_sim_get_config (moment->sim));

  icn_rows_add_field (rows, "packet.path", icn_data_numbers (routers));
  if (routers->len == 0)
    return;

  g_autofree char *path = icn_words_path (moment->setup, routers);
  ICN_ROWS_ADD (rows,
                .title =
                    journey->packet.status == ICN_PACKET_DELIVERED ? _ ("Path") : _ ("Path so far"),
                .subtitle = path);

  g_autoptr (GArray) stores = icn_journey_list_stores (journey, icn_sim_get_config (moment->sim));
  g_autofree char *store_names = icn_words_path (moment->setup, stores);
  g_autofree char *via = journey->packet.via != ICN_NONE
                             ? icn_words_router (moment->setup, journey->packet.via)
                             : NULL;

  if (stores->len > 0)
    ICN_ROWS_ADD (rows, .title = _ ("Absorbed at"), .subtitle = store_names);
  if (via != NULL)
    ICN_ROWS_ADD (rows, .title = _ ("Intermediate router"), .subtitle = _ ("Chosen at random"),
                  .value = via);
}

static void
add_comparison (IcnRows *rows, const IcnSetup *setup, const IcnWeighing *weighing)
{
  g_autofree char *router = icn_words_router (setup, weighing->router);
  g_autofree char *way = g_strdup_printf (_ ("Through group %u"), weighing->group);
  guint costs[2];

  icn_rows_take_heading (rows, g_strdup_printf (_ ("Choice of route at %s"), router));
  for (guint i = 0; i < 2; i++)
    {
      costs[i] = weighing->queues[i] * weighing->hops[i];

      g_autofree char *value =
          g_strdup_printf ("%u × %u = %u", weighing->queues[i], weighing->hops[i], costs[i]);
      ICN_ROWS_ADD (rows, .title = i == 0 ? _ ("Minimal") : way,
                    .subtitle =
                        weighing->by_credits ? _ ("Credits in use × weight") : _ ("Queue × hops"),
                    .value = value);
    }

  g_autofree char *sum =
      g_strdup_printf (_ ("%u %s %u + the threshold of %u"), costs[0],
                       weighing->goes_long ? ">" : "≤", costs[1], setup->routing->threshold);
  ICN_ROWS_ADD (rows,
                .title = weighing->goes_long ? _ ("The packet takes the longer route")
                                             : _ ("The packet takes the minimal route"),
                .subtitle = sum);
}

/* The selected flit may have arrived, or be far back in a queue. The foremost flit of its packet is
 * then used instead. */
static const IcnPlace *
find_place (IcnMoment *moment, IcnTarget target)
{
  const GArray *places = icn_moment_get_places (moment);
  const IcnPlace *foremost = NULL;

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);

      if (place->serial == target.id && place->flit == target.flit)
        return place;
      if (place->serial == target.id && (foremost == NULL || place->flit < foremost->flit))
        foremost = place;
    }
  return foremost;
}

void
icn_inspect_add_packet (IcnRows *rows, IcnMoment *moment, IcnTarget flit)
{
  const guint32 slot = icn_sim_find_packet (moment->sim, flit.id);
  g_autoptr (IcnJourney) journey = slot != ICN_NONE ? icn_journey_new (moment->sim, slot) : NULL;
  g_autofree char *name = journey != NULL ? icn_words_journey (moment->setup, &journey->packet)
                                          : icn_words_packet (flit.id);

  icn_rows_take_heading (rows, g_strdup_printf (_ ("Packet %s"), name));
  icn_rows_add_field (rows, "packet", NULL);
  if (journey == NULL)
    {
      icn_rows_add_note (rows, _ ("This packet is not in the network in this cycle."));
      return;
    }
  icn_rows_set_number (rows, "packet.source", journey->packet.source);
  icn_rows_set_number (rows, "packet.destination", journey->packet.destination);
  icn_rows_set_string (rows, "packet.status", icn_inspect_name_status (&journey->packet));
  icn_rows_add_field (rows, "packet.event", NULL);
  if (journey->packet.status == ICN_PACKET_UNROUTABLE)
    {
      icn_rows_take_note (rows, icn_stray_words_no_route (moment->setup, &journey->packet));
      return;
    }

  const IcnPlace *place = moment->fleeting ? NULL : find_place (moment, flit);
  if (place != NULL)
    add_flit (rows, moment, place);
  add_path (rows, moment, journey);
  if (journey->packet.recovers)
    ICN_ROWS_ADD (
        rows, .title = _ ("Recovered"),
        .subtitle = _ (
            "The packet was blocked and took the token. It follows a minimal route in the recovery lane."));
  if (journey->packet.weighing.hops[0] > 0)
    add_comparison (rows, moment->setup, &journey->packet.weighing);

  g_autofree char *loss =
      journey->packet.status == ICN_PACKET_LOST ? icn_words_loss (&journey->packet) : NULL;

  if (loss != NULL)
    ICN_ROWS_ADD (rows, .title = loss);
  else
    add_latency (rows, journey);
  icn_inspect_add_message (rows, moment, slot);
}
