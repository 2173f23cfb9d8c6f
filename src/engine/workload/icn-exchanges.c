/* Collectives in which every member sends to another member in each round. */

#include <math.h>

#include "engine/workload/icn-collectives.h"

static gboolean
is_power_of_two (guint number)
{
  return (number & (number - 1)) == 0;
}

/* All-reduce by recursive doubling. Members beyond the largest power of two send their data to
 * other members first, and receive the sum last. */
static void
all_reduce_by_doubling (const IcnCollective *collective, IcnSchedule *schedule)
{
  const guint n = collective->n_members;
  const guint n_paired = 1U << (g_bit_storage (n) - 1);

  for (guint32 extra = n_paired; extra < n; extra++)
    icn_schedule_add (schedule,
                      (IcnTransfer){ 0, extra, extra - n_paired, 0, n, TRUE, collective->bytes });

  guint32 round = schedule->n_rounds;

  for (guint stride = 1; stride < n_paired; stride *= 2, round++)
    for (guint32 member = 0; member < n_paired; member++)
      icn_schedule_add (
          schedule, (IcnTransfer){ round, member, member ^ stride, 0, n, TRUE, collective->bytes });
  for (guint32 extra = n_paired; extra < n; extra++)
    icn_schedule_add (
        schedule, (IcnTransfer){ round, extra - n_paired, extra, 0, n, FALSE, collective->bytes });
}

/* All-gather by recursive doubling. Unless the number of members is a power of two, each member
 * sends to the member one stride below it (Bruck). For a barrier, that is the dissemination
 * algorithm. */
static void
all_gather_by_doubling (const IcnCollective *collective, IcnSchedule *schedule)
{
  const guint n = collective->n_members;

  for (guint stride = 1, round = 0; stride < n; stride *= 2, round++)
    for (guint32 member = 0; member < n; member++)
      {
        const guint n_blocks = MIN (stride, n - stride);

        icn_schedule_add (
            schedule,
            (IcnTransfer){ round, member,
                           is_power_of_two (n) ? member ^ stride : (member + n - stride) % n,
                           is_power_of_two (n) ? member & ~(stride - 1) : member, n_blocks, FALSE,
                           n_blocks * collective->bytes });
      }
}

/* All-to-all on a hypercube. In each dimension, a member sends the half of its blocks that are
 * bound for the other side. */
static void
all_to_all_by_halving (const IcnCollective *collective, IcnSchedule *schedule)
{
  const guint n = collective->n_members;

  for (guint stride = n / 2, round = 0; stride > 0; stride /= 2, round++)
    for (guint32 member = 0; member < n; member++)
      icn_schedule_add (schedule, (IcnTransfer){ round, member, member ^ stride,
                                                 (member ^ stride) & ~(stride - 1), stride, FALSE,
                                                 n / 2.0 * collective->bytes });
}

/* In an all-reduce, the first lap sums each part of the vector, and the second distributes the
 * sums. */
static void
schedule_ring (const IcnCollective *collective, IcnSchedule *schedule)
{
  const guint n = collective->n_members;
  const gboolean reduces = collective->kind == ICN_ALL_REDUCE;

  for (guint round = 0; round < (reduces ? 2 : 1) * (n - 1); round++)
    for (guint32 member = 0; member < n; member++)
      {
        const guint32 next = (member + 1) % n;
        const guint32 block = (member + 2 * n - round) % n;
        const double part =
            floor ((block + 1) * collective->bytes / n) - floor (block * collective->bytes / n);

        icn_schedule_add (
            schedule, collective->kind == ICN_ALL_TO_ALL
                          ? (IcnTransfer){ round, member, next, next, n - 1 - round, FALSE,
                                           (n - 1 - round) * collective->bytes }
                          : (IcnTransfer){ round, member, next, block, 1, reduces && round < n - 1,
                                           reduces ? part : collective->bytes });
      }
}

/* In the pairwise algorithm, each member has one partner per round. In the linear algorithm, it
 * sends to all the others in order, in a single round. */
static void
send_directly (const IcnCollective *collective, IcnSchedule *schedule)
{
  const guint n = collective->n_members;
  const gboolean paired = collective->algorithm == ICN_ALGORITHM_PAIRWISE;

  for (guint step = 1; step < n; step++)
    for (guint32 member = 0; member < n; member++)
      {
        const guint32 partner = !paired               ? step - (step <= member)
                                : is_power_of_two (n) ? member ^ step
                                                      : (member + step) % n;

        icn_schedule_add (schedule,
                          (IcnTransfer){ paired ? step - 1 : 0, member, partner,
                                         collective->kind == ICN_ALL_TO_ALL ? partner : member, 1,
                                         FALSE, collective->bytes });
      }
}

void
icn_exchanges_schedule (const IcnCollective *collective, IcnSchedule *schedule)
{
  if (collective->algorithm == ICN_ALGORITHM_RING)
    schedule_ring (collective, schedule);
  else if (collective->algorithm != ICN_ALGORITHM_RECURSIVE_DOUBLING)
    send_directly (collective, schedule);
  else if (collective->kind == ICN_ALL_TO_ALL)
    all_to_all_by_halving (collective, schedule);
  else if (collective->kind == ICN_ALL_REDUCE)
    all_reduce_by_doubling (collective, schedule);
  else
    all_gather_by_doubling (collective, schedule);
}
