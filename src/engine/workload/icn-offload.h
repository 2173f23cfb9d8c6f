/* A program in which clients send calculations to optical nodes. The nodes are the first ranks.
 * They have no operations of their own, and only answer requests (icn-service.h). A client
 * connects, makes its requests one after another, and disconnects. */
#pragma once

#include "engine/optical/icn-ternary.h"
#include "engine/workload/icn-workload.h"

#define ICN_OFFLOAD_MAX_OPERATIONS 16

typedef struct
{
  guint32 n_requests; /* per client */
  guint32 n_digits;   /* per operand */
  guint32 step_cycles, reconfiguration_cycles;
  double host_digit_cycles;
  guint n_operations;
  IcnOperation operations[ICN_OFFLOAD_MAX_OPERATIONS];
  gboolean has_operands; /* otherwise each request has random operands */
  IcnTrit operands[];    /* a, and then b */
} IcnOffload;

/* A client's messages are numbered in the order in which they are exchanged. */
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

/* Returns a borrowed pointer, or NULL if @workload is NULL or of another kind. */
const IcnOffload *icn_offload_get (const IcnWorkload *workload);

/* Returns a new string such as "2 optical nodes and 6 clients". */
char *icn_offload_make_title (const IcnWorkload *workload);

/* Returns the rank of the node that serves the client @rank. For a node, returns @rank itself. */
guint32 icn_offload_get_node (const IcnWorkload *workload, guint32 rank);

/* Returns the client's first message. */
guint32 icn_offload_get_connection (const IcnWorkload *workload, guint32 rank);

/* Returns the message that carries the client's request number @index. The next message carries the
 * result. */
guint32 icn_offload_get_request (const IcnWorkload *workload, guint32 rank, guint32 index);

guint32 icn_offload_get_client (const IcnWorkload *workload, guint32 message);
IcnOffloadMessage icn_offload_classify (const IcnWorkload *workload, guint32 message);

/* In these functions, @request is a message that carries a request. The caller frees the
 * calculation. */
IcnOperation icn_offload_get_operation (const IcnWorkload *workload, guint32 request);
IcnCalculation *icn_offload_calculate (const IcnWorkload *workload, guint32 request);

/* Returns the largest operand width that all of the operations accept. */
guint32 icn_offload_find_widest (const IcnOffload *self);

/* Returns the cycles that a client would take to do one operation on @n_digits by itself. */
double icn_offload_time_host (const IcnOffload *self, double n_digits);

/* Returns the mean cycles per operation on @n_digits, for a client that is a node's only user and
 * reconfigures it once. @alpha_cycles is the latency of an empty message. */
double icn_offload_time_alone (const IcnWorkload *workload, double n_digits, double alpha_cycles);
