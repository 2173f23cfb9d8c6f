/* Each moment in time is stored with the chain of work that leads to it. When an event must wait
 * for two moments, it continues the chain of the later one. */

#include "engine/analysis/icn-critical-path.h"

#include <math.h>

#include "engine/base/icn-heap.h"

#define MAX_PIECES 1000000
#define LEAST_PIECES_PER_MESSAGE 4
#define RANK_BITS 18
#define RANK_MASK ((1U << RANK_BITS) - 1)
#define LAST_CYCLE ((double) (G_MAXUINT64 >> (RANK_BITS + 2)))

G_STATIC_ASSERT (ICN_MAX_TERMINALS <= 1 << RANK_BITS);

typedef IcnCriticalPath Moment;

/* Within a cycle, events happen in this order. */
typedef enum
{
  EVENT_REQUEST, /* a sender's card has its next piece ready */
  EVENT_GRANT,   /* a receiver's link is free, and goes to the next sender round-robin */
} Event;

typedef struct
{
  Moment processor, bus_out, link_out, link_in, bus_in; /* when each becomes free */
  guint32 next_op;
  guint32 card_op;     /* the send that the card is working on, or next_op if it is idle */
  guint32 n_bytes_out; /* the bytes of that message that have been sent */
  IcnList senders;     /* a heap of the round-robin turns of the senders that wait for its link */
  guint64 last_turn;   /* the lap of the round robin (high bits), and the last sender (low bits) */
} Rank;

typedef struct
{
  const IcnWorkload *workload;
  guint32 packet_bytes, n_pieces; /* the most pieces that a message is cut into */
  double head_cycles;
  Rank *ranks;
  Moment *messages;    /* when each was handed to its card, and later when it arrived */
  guint8 *has_arrived; /* by message */
  IcnList events; /* a heap of keys: the cycle, the Event and the rank, from high bits to low */
} Walk;

/* In a tie, the chain that passes more ranks is kept, because it shows the algorithm better. */
static Moment
choose_later (Moment a, Moment b)
{
  if (fabs (a.cycles - b.cycles) < 1e-6)
    return a.n_crossings >= b.n_crossings ? a : b;
  return a.cycles > b.cycles ? a : b;
}

static Moment
pass_bytes (Moment start, double bytes, double cycles)
{
  start.bytes += bytes;
  start.cycles += cycles;
  return start;
}

static Moment
find_bus_start (const Walk *self, const Rank *rank)
{
  return choose_later (rank->bus_out,
                       self->messages[icn_workload_get_op (self->workload, rank->card_op)->value]);
}

static void
schedule (Walk *self, double cycle, Event event, guint32 rank)
{
  const guint64 whole = (guint64) fmin (ceil (cycle - 1e-6), LAST_CYCLE);

  icn_heap_push (&self->events, (whole << 1 | event) << RANK_BITS | rank);
}

/* Moves the card to the next send that the processor has issued, if any, and schedules its
 * request. */
static void
schedule_card (Walk *self, guint32 number)
{
  Rank *rank = &self->ranks[number];

  while (rank->card_op < rank->next_op
         && icn_workload_get_op (self->workload, rank->card_op)->kind != ICN_OP_SEND)
    rank->card_op++;
  if (rank->card_op < rank->next_op)
    schedule (self, fmax (find_bus_start (self, rank).cycles, rank->link_out.cycles), EVENT_REQUEST,
              number);
}

static void
run_processor (Walk *self, guint32 number)
{
  const IcnWorkload *workload = self->workload;
  Rank *rank = &self->ranks[number];
  Moment *now = &rank->processor;
  const gboolean card_is_idle = rank->card_op == rank->next_op;

  for (; rank->next_op < workload->first_ops[number + 1]; rank->next_op++)
    {
      const IcnOp *op = icn_workload_get_op (workload, rank->next_op);

      if (op->kind == ICN_OP_COMPUTE)
        {
          now->cycles += op->value;
          now->compute_cycles += op->value;
        }
      else if (op->kind == ICN_OP_SEND)
        {
          now->cycles += workload->host.send_cycles;
          now->n_sends++;
          self->messages[op->value] = *now;
        }
      else if (self->has_arrived[op->value])
        {
          *now = choose_later (self->messages[op->value], *now);
          now->cycles += workload->host.receive_cycles;
          now->n_receives++;
        }
      else
        break;
    }
  if (card_is_idle)
    schedule_card (self, number);
}

/* Sends the next piece of the card's message, which occupies the links at both ends. */
static void
send_piece (Walk *self, guint32 number)
{
  const IcnHost *host = &self->workload->host;
  Rank *sender = &self->ranks[number];
  const guint32 index = icn_workload_get_op (self->workload, sender->card_op)->value;
  const IcnMessage *message = icn_workload_get_message (self->workload, index);
  Rank *receiver = &self->ranks[message->to];
  const double n_packets = ceil ((double) message->bytes / self->packet_bytes / self->n_pieces);
  const double bytes = fmin (message->bytes - sender->n_bytes_out, n_packets * self->packet_bytes);
  const double n_flits = fmax (ceil (bytes / host->flit_bytes), 1);
  const double bus_cycles = bytes * host->bus_byte_cycles;
  const double link_bytes = bytes / host->flit_bytes / icn_host_get_byte_cycles (host);
  const double bus_bytes = bus_cycles / icn_host_get_byte_cycles (host);
  const Moment start = find_bus_start (self, sender);
  Moment head = choose_later (choose_later (start, sender->link_out), receiver->link_in);

  sender->bus_out = pass_bytes (start, bus_bytes, bus_cycles);
  sender->link_out = receiver->link_in = pass_bytes (head, link_bytes, n_flits);
  head.cycles += self->head_cycles;
  head.n_crossings++;
  receiver->bus_in = pass_bytes (choose_later (head, receiver->bus_in), bus_bytes, bus_cycles);

  sender->n_bytes_out += (guint32) bytes;
  if (sender->n_bytes_out < message->bytes)
    {
      schedule_card (self, number);
      return;
    }
  sender->n_bytes_out = 0;
  sender->card_op++;
  schedule_card (self, number);
  self->messages[index] = choose_later (pass_bytes (head, link_bytes, n_flits), receiver->bus_in);
  self->has_arrived[index] = TRUE;
  run_processor (self, message->to);
}

static void
request_link (Walk *self, guint32 sender, double cycle)
{
  const IcnOp *op = icn_workload_get_op (self->workload, self->ranks[sender].card_op);
  const guint32 number = icn_workload_get_message (self->workload, op->value)->to;
  Rank *receiver = &self->ranks[number];
  const guint64 lap =
      (receiver->last_turn >> RANK_BITS) + (sender <= (receiver->last_turn & RANK_MASK));

  if (receiver->senders.length == 0)
    schedule (self, fmax (cycle, receiver->link_in.cycles), EVENT_GRANT, number);
  icn_heap_push (&receiver->senders, lap << RANK_BITS | sender);
}

static void
grant_link (Walk *self, guint32 number)
{
  Rank *receiver = &self->ranks[number];

  receiver->last_turn = icn_heap_pop (&receiver->senders);
  send_piece (self, (guint32) (receiver->last_turn & RANK_MASK));
  if (receiver->senders.length > 0)
    schedule (self, receiver->link_in.cycles, EVENT_GRANT, number);
}

IcnCriticalPath
icn_critical_path_find (const IcnWorkload *workload, guint packet_flits, double head_cycles)
{
  const guint n_messages = MAX (workload->messages->len, 1);
  g_autofree Rank *ranks = g_new0 (Rank, workload->n_ranks);
  g_autofree Moment *messages = g_new0 (Moment, n_messages);
  g_autofree guint8 *has_arrived = g_new0 (guint8, n_messages);
  Walk walk = { .workload = workload,
                .packet_bytes = packet_flits * workload->host.flit_bytes,
                .n_pieces = MAX (MAX_PIECES / n_messages, LEAST_PIECES_PER_MESSAGE),
                .head_cycles = head_cycles,
                .ranks = ranks,
                .messages = messages,
                .has_arrived = has_arrived };
  Moment end = { 0 };

  for (guint32 rank = 0; rank < workload->n_ranks; rank++)
    {
      ranks[rank].next_op = ranks[rank].card_op = workload->first_ops[rank];
      ranks[rank].last_turn = RANK_MASK;
      run_processor (&walk, rank);
    }
  while (walk.events.length > 0)
    {
      const guint64 event = icn_heap_pop (&walk.events);
      const guint32 rank = (guint32) (event & RANK_MASK);

      if ((event >> RANK_BITS & 1) == EVENT_REQUEST)
        request_link (&walk, rank, (double) (event >> (RANK_BITS + 1)));
      else
        grant_link (&walk, rank);
    }
  for (guint32 rank = 0; rank < workload->n_ranks; rank++)
    {
      end = choose_later (end, ranks[rank].processor);
      g_free (ranks[rank].senders.items);
    }
  g_free (walk.events.items);
  return end;
}
