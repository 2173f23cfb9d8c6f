/* A program whose clients have optical nodes compute for them. The nodes are the first ranks, and
 * have no operations of their own: they answer what comes (icn-service.h). A client connects, makes
 * its requests one after another, and disconnects. */
#pragma once

#include "engine/optical/icn-ternary.h"
#include "engine/workload/icn-workload.h"

#define ICN_OFFLOAD_MAX_OPERATIONS 16

typedef struct
{
  guint32 n_requests; /* of each client */
  guint32 n_digits;   /* of an operand */
  guint32 step_cycles, reconfiguration_cycles;
  double host_digit_cycles;
  guint n_operations;
  IcnOperation operations[ICN_OFFLOAD_MAX_OPERATIONS];
  gboolean has_operands; /* else each request has random ones */
  IcnTrit operands[];    /* a, and then b */
} IcnOffload;

/* A client's messages are numbered in the order of its conversation. */
typedef enum
{
  ICN_OFFLOAD_CONNECT,
  ICN_OFFLOAD_GRANT,
  ICN_OFFLOAD_REQUEST,
  ICN_OFFLOAD_RESULT,
  ICN_OFFLOAD_DISCONNECT,
} IcnOffloadMessage;

extern const IcnWorkloadKind icn_workload_offload;
extern const IcnParam icn_param_clients, icn_param_digits, icn_param_operands;

/* Returns NULL for another kind of workload, or for none. */
const IcnOffload *icn_offload_get (const IcnWorkload *workload);

/* Returns words such as "2 optical nodes and 6 clients". */
char *icn_offload_make_title (const IcnWorkload *workload);

/* Returns the rank of the node that serves the client of @rank. A node's is its own. */
guint32 icn_offload_get_node (const IcnWorkload *workload, guint32 rank);

/* Returns the client's first message. */
guint32 icn_offload_get_connection (const IcnWorkload *workload, guint32 rank);

/* Returns the message that carries the client's request number @index. Its result is the next. */
guint32 icn_offload_get_request (const IcnWorkload *workload, guint32 rank, guint32 index);

guint32 icn_offload_get_client (const IcnWorkload *workload, guint32 message);
IcnOffloadMessage icn_offload_classify (const IcnWorkload *workload, guint32 message);

/* These take the message of a request. */
IcnOperation icn_offload_get_operation (const IcnWorkload *workload, guint32 request);
IcnCalculation *icn_offload_calculate (const IcnWorkload *workload, guint32 request);

/* Returns the widest operands that all of the operations take. */
guint32 icn_offload_find_widest (const IcnOffload *self);

/* Returns the cycles that a client would take to do one operation on @n_digits by itself. */
double icn_offload_time_host (const IcnOffload *self, double n_digits);

/* Returns the mean cycles of an operation on @n_digits for a client that has a node to itself and
 * reconfigures it once, if a message with no data takes @alpha_cycles. */
double icn_offload_time_alone (const IcnWorkload *workload, double n_digits, double alpha_cycles);
