#include "figure/words/icn-words.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "engine/network/icn-grid.h"
#include "figure/words/icn-program-words.h"

#define MAX_PATH_ROUTERS 40
#define MAX_CIRCLE_PACKETS 8

char *
icn_words_packet (guint64 serial)
{
  const char letter = (char) ('A' + serial % 26);

  return serial < 26 ? g_strdup_printf ("%c", letter)
                     : g_strdup_printf ("%c·%" G_GUINT64_FORMAT, letter, serial / 26 + 1);
}

char *
icn_words_router (const IcnSetup *setup, guint32 router)
{
  return setup->network->shared_medium
             ? g_strdup (_ ("bus"))
             : icn_labels_format (setup->network, setup->labels, ICN_NODE_ROUTER, router);
}

char *
icn_words_terminal (const IcnSetup *setup, guint32 terminal)
{
  return icn_labels_format (setup->network, setup->labels, ICN_NODE_TERMINAL, terminal);
}

char *
icn_words_journey (const IcnSetup *setup, const IcnPacket *packet)
{
  g_autofree char *name = icn_words_packet (packet->serial);
  g_autofree char *source = icn_words_terminal (setup, packet->source);
  g_autofree char *destination = icn_words_terminal (setup, packet->destination);

  return g_strdup_printf ("%s: %s → %s", name, source, destination);
}

char *
icn_words_loss (const IcnPacket *packet)
{
  return g_strdup_printf (
      packet->loss == ICN_LOST_DEAD_END  ? _ ("Lost in cycle %u, at a dead end")
      : packet->loss == ICN_LOST_DROPPED ? _ ("Dropped in cycle %u, in a conflict")
      : packet->loss == ICN_LOST_LOOP    ? _ ("Discarded in cycle %u, because its route loops")
                                         : _ ("Lost to a fault in cycle %u"),
      packet->delivered_cycle);
}

char *
icn_words_flit_role (const IcnPlace *place)
{
  const guint flit = place->flit;
  const guint n_flits = place->n_flits;

  if (place->has_probe)
    return flit == 0 ? g_strdup (_ ("probe")) : g_strdup_printf (_ ("flit %u"), flit);
  if (flit == 0)
    return g_strdup (n_flits == 1 ? _ ("head and tail") : _ ("head"));
  return flit + 1 == n_flits ? g_strdup (_ ("tail")) : g_strdup_printf (_ ("body %u"), flit);
}

char *
icn_words_path (const IcnSetup *setup, const GArray *routers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < routers->len; i++)
    {
      if (i == MAX_PATH_ROUTERS / 2 && routers->len > MAX_PATH_ROUTERS)
        {
          g_string_append (text, " → …");
          i = routers->len - MAX_PATH_ROUTERS / 2;
        }

      g_autofree char *name = icn_words_router (setup, g_array_index (routers, guint32, i));
      g_string_append_printf (text, "%s%s", i > 0 ? " → " : "", name);
    }
  return g_string_free (text, FALSE);
}

char *
icn_words_paths (const IcnSetup *setup, const IcnPaths *paths)
{
  g_autofree char *from = icn_words_terminal (setup, paths->source);
  g_autofree char *to = icn_words_terminal (setup, paths->destination);
  g_autofree char *count = icn_number_words_decimal (MIN (paths->count, 1e308), 0);

  if (paths->count == 0)
    return g_strdup_printf (_ ("The routing has no path from %s to %s."), from, to);
  if (paths->endless)
    return g_strdup_printf (
        _ ("Routes from %s to %s can loop, so there are infinitely many paths."), from, to);
  if (paths->count > 1e308)
    return g_strdup_printf (_ ("The routing allows more than %s paths from %s to %s."), count, from,
                            to);
  return g_strdup_printf (ngettext ("The routing allows %s path from %s to %s.",
                                    "The routing allows %s paths from %s to %s.",
                                    (gulong) MIN (paths->count, 1e9)),
                          count, from, to);
}

static char *
name_end (const IcnSetup *setup, const IcnChannel *channel, guint32 router)
{
  if (router != ICN_NONE)
    return icn_words_router (setup, router);
  return setup->network->direct ? g_strdup (_ ("terminal"))
                                : icn_words_terminal (setup, channel->terminal);
}

char *
icn_words_channel (const IcnSetup *setup, guint32 channel)
{
  const IcnChannel *ends = &setup->network->channels[channel];
  g_autofree char *from = name_end (setup, ends, ends->from);
  g_autofree char *to = name_end (setup, ends, ends->to);

  return g_strdup_printf ("%s → %s", from, to);
}

char *
icn_words_lane (const IcnSetup *setup, guint32 lane)
{
  const guint n_vcs = setup->routing->n_vcs;
  g_autofree char *channel = icn_words_channel (setup, icn_lane_get_channel (n_vcs, lane));

  return n_vcs == 1 ? g_steal_pointer (&channel)
                    : g_strdup_printf (_ ("%s (VC %u)"), channel, icn_lane_get_vc (n_vcs, lane));
}

char *
icn_words_port (const IcnSetup *setup, guint32 channel, IcnPortSide side)
{
  static const char *const headings[] = { N_ ("East"),  N_ ("West"), N_ ("North"),
                                          N_ ("South"), N_ ("Up"),   N_ ("Down") };
  const IcnNetwork *network = setup->network;
  const IcnChannel *ends = &network->channels[channel];

  if (ends->link == ICN_NONE && network->direct)
    return g_strdup (_ ("Local"));
  /* A flit that is heading east comes in from the west. */
  if (network->form == ICN_FORM_GRID && network->grid->n_dimensions <= 3
      && setup->labels != ICN_LABELS_BINARY)
    return g_strdup (_ (headings[ends->heading ^ (side == ICN_PORT_INPUT)]));

  g_autofree char *end = name_end (setup, ends, side == ICN_PORT_INPUT ? ends->from : ends->to);
  return side == ICN_PORT_INPUT ? g_strdup_printf (_ ("From %s"), end)
                                : g_strdup_printf (_ ("To %s"), end);
}

static char *
describe_stall (const IcnSetup *setup, const IcnEvent *event, const char *lane)
{
  g_autofree char *other =
      event->blocker != ICN_NO_PACKET ? icn_words_packet (event->blocker) : NULL;
  g_autofree char *channel =
      icn_words_channel (setup, icn_lane_get_channel (setup->routing->n_vcs, event->target));

  switch (event->kind)
    {
    case ICN_EVENT_VC_HELD:
      return g_strdup_printf (_ ("Waits for %s, held by %s."), lane, other);
    case ICN_EVENT_DROPPED:
      return g_strdup_printf (_ ("Is dropped: %s has %s, and there is no buffer to wait in."),
                              other, lane);
    case ICN_EVENT_NO_ROOM:
      if (other == NULL)
        return g_strdup_printf (_ ("Waits for the credits of %s to come back."), lane);
      return g_strdup_printf (_ ("Waits for room in the buffer of %s, which %s still occupies."),
                              lane, other);
    case ICN_EVENT_NO_BUBBLE:
      return g_strdup_printf (
          _ ("Waits to enter the ring through %s: the packet would fit, but would leave no bubble."),
          lane);
    case ICN_EVENT_POOL_FULL:
      return g_strdup_printf (_ ("Waits for room for its packet in the shared buffer of %s."),
                              channel);
    case ICN_EVENT_HELD_BACK:
      return g_strdup_printf (
          _ ("Is held back: a new packet may not fill the shared buffer of %s past the injection limit."),
          channel);
    case ICN_EVENT_STOPPED:
      return g_strdup_printf (
          _ ("Waits for %s to signal “on”. Its last signal was “off”, because its buffer was nearly full."),
          lane);
    case ICN_EVENT_LOST_VC:
      if (other == NULL)
        return g_strdup_printf (_ ("Waits for %s: the allocator offered it to another head."),
                                lane);
      return g_strdup_printf (_ ("Waits for %s: the allocator gave it to %s in this cycle."), lane,
                              other);
    case ICN_EVENT_NO_CREDIT:
      if (other == NULL)
        return g_strdup_printf (
            _ ("Waits for a credit for %s: each slot is taken, or its credit is on the way back."),
            lane);
      if (event->blocker == event->serial)
        return g_strdup_printf (
            _ ("Waits for a credit for %s, whose buffer is full of its own packet."), lane);
      return g_strdup_printf (
          _ ("Waits for a credit for %s, whose buffer is full, with %s at the front."), lane,
          other);
    case ICN_EVENT_LOST_OUTPUT:
      if (other == NULL)
        return g_strdup_printf (
            _ ("Waits for the switch: %s was granted to an input that chose another output."),
            channel);
      if (setup->network->shared_medium)
        return g_strdup_printf (_ ("Waits for the bus, which %s has in this cycle."), other);
      return g_strdup_printf (_ ("Waits for the switch: %s has %s in this cycle."), other, channel);
    case ICN_EVENT_LOST_INPUT:
      return g_strdup_printf (
          _ ("Waits for the switch: %s, in another VC of the same input, goes first."), other);
    default:
      return g_strdup (_ ("Waits at its source for room in the router's buffer."));
    }
}

char *
icn_words_event (const IcnSetup *setup, const IcnEvent *event)
{
  g_autofree char *lane = event->target != ICN_NONE ? icn_words_lane (setup, event->target) : NULL;

  switch (event->kind)
    {
    case ICN_EVENT_INJECT:
      return g_strdup (_ ("Leaves its source."));
    case ICN_EVENT_ROUTE:
      return g_strdup (_ ("Is being routed (RC)."));
    case ICN_EVENT_ALLOCATE:
      return g_strdup_printf (_ ("Wins the virtual channel %s (VA)."), lane);
    case ICN_EVENT_AWAIT_ACK:
      return g_strdup (_ (
          "Waits at its source until the probe has reserved the path and the acknowledgement is back."));
    case ICN_EVENT_DISCARD:
      return g_strdup (_ ("Is at a dead end, so its packet is discarded."));
    case ICN_EVENT_SWITCH:
      if (event->absorbed)
        return g_strdup (
            _ ("Goes into the router’s store, and is forwarded once the whole packet is there."));
      return g_strdup_printf (event->speculated
                                  ? _ ("Wins %s and, by speculation, the switch in the same cycle.")
                                  : _ ("Wins the switch, and leaves by %s."),
                              lane);
    case ICN_EVENT_STORE:
      return g_strdup (
          _ ("Waits for its tail: the whole packet must be stored before it is forwarded."));
    default:
      return describe_stall (setup, event, lane);
    }
}

char *
icn_words_holding (const IcnSetup *setup, const IcnWait *wait)
{
  const guint32 front = wait->owns_wants ? wait->wants : wait->holds;
  g_autofree char *lane = icn_words_lane (setup, front);

  if (wait->keeps != ICN_NONE && wait->keeps != front)
    {
      g_autofree char *kept = icn_words_lane (setup, wait->keeps);

      return g_strdup_printf (_ ("Holds %s, with its head in %s"), kept, lane);
    }

  return g_strdup_printf (
      wait->owns_wants || wait->owns_holds ? _ ("Holds %s") : _ ("Sits in the buffer of %s"), lane);
}

char *
icn_words_waiting (const IcnSetup *setup, const IcnWait *wait)
{
  g_autofree char *other = icn_words_packet (wait->blocker);

  if (wait->wants == ICN_NONE)
    return g_strdup_printf (_ ("Waits behind %s in the same buffer"), other);

  g_autofree char *lane = icn_words_lane (setup, wait->wants);
  g_autofree char *reason = g_strdup_printf (
      wait->blocker_owns_wants ? _ ("Waits for %s, held by %s")
                               : _ ("Waits for room in the buffer of %s, behind %s"),
      lane, other);
  if (wait->pinned)
    return g_strdup_printf (_ ("%s; its pinned path rules out the routing’s other choices"),
                            reason);
  if (wait->n_ways <= 1)
    return g_steal_pointer (&reason);
  return g_strdup_printf (ngettext ("%s; its %u other choice is blocked too",
                                    "%s; its %u other choices are blocked too", wait->n_ways - 1),
                          reason, wait->n_ways - 1);
}

char *
icn_words_other_stuck (const IcnDeadlock *deadlock)
{
  const guint n_members = deadlock->members->len - deadlock->circle->len;
  const gulong n_behind = deadlock->n_behind;
  GString *text = g_string_new (NULL);

  if (n_members > 0)
    g_string_printf (text,
                     ngettext ("%u more packet waits in another circle.",
                               "%u more packets wait in other circles.", n_members),
                     n_members);
  if (n_behind > 0)
    g_string_append_printf (
        icn_language_append_gap (text),
        ngettext ("%lu packet is in no circle, and only queues behind the deadlock.",
                  "%lu packets are in no circle, and only queue behind the deadlock.", n_behind),
        n_behind);
  return g_string_free (text, text->len == 0);
}

char *
icn_words_moment (IcnMoment *moment)
{
  const IcnDeadlock *deadlock = icn_moment_get_deadlock (moment);
  const guint32 cycle = icn_sim_get_cycle (moment->sim);

  if (deadlock == NULL && moment->setup->traffic->workload != NULL)
    {
      g_autofree char *title = icn_program_words_title (moment->setup->traffic->workload);
      g_autofree char *state = icn_program_words_state (moment->sim);

      /* Translators: the strings are a program's name, and a sentence on it. */
      return g_strdup_printf (_ ("%s. Cycle %u. %s"), title, cycle, state);
    }
  if (deadlock == NULL)
    return g_strdup_printf (_ ("Cycle %u."), cycle);

  g_autoptr (GString) circle = g_string_new (NULL);
  const guint n_named = MIN (deadlock->circle->len, MAX_CIRCLE_PACKETS);
  for (guint i = 0; i <= n_named; i++)
    {
      g_autofree char *name =
          icn_words_packet (g_array_index (deadlock->circle, IcnWait, i % n_named).serial);

      g_string_append_printf (circle, "%s%s%s", i > 0 ? " → " : "",
                              i == n_named && n_named < deadlock->circle->len ? "… → " : "", name);
    }
  return g_strdup_printf (_ ("Cycle %u. Deadlock since cycle %u: %s."), cycle,
                          moment->deadlock_cycle, circle->str);
}
