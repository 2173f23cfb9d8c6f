/* The longest chain of dependent work in a program, on a network with no contention inside it.
 * Messages share only the processors, host buses and links of their own senders and receivers. */
#pragma once

#include "engine/workload/icn-workload.h"

typedef struct
{
  double
      cycles;   /* the sum of the parts below, and of the unused room in each message's last flit */
  double bytes; /* sent in series, at the slower of the host bus and the link */
  guint32 compute_cycles;
  guint32 n_sends, n_receives; /* each costs its overhead */
  guint32 n_crossings;         /* the times that a message's head crosses the network */
} IcnCriticalPath;

/* A head crosses the network in @head_cycles. Messages for the same receiver take turns by packets
 * of @packet_flits, or by groups of packets if the program has more than about a million. @workload
 * has no servers and no tasks. Costs O((messages + 10⁶) log ranks). */
IcnCriticalPath icn_critical_path_find (const IcnWorkload *workload, guint packet_flits,
                                        double head_cycles);
