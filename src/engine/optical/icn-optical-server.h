/* The resource allocator of one optical node: which clients hold its ports and digits, and which
 * wait for them. This model is a reconstruction. The state has no pointers, so assignment copies
 * it. The caller keeps track of time.
 *
 * A client goes through take_ticket and admit, then submit, start and finish for each request, and
 * finally disconnect. After any change, call admit and start until each returns ICN_NONE. */

#pragma once

#include "engine/optical/icn-ternary.h"

#define ICN_OPTICAL_MAX_NODES 10
#define ICN_OPTICAL_PORTS 8
#define ICN_OPTICAL_DIGITS 1024
#define ICN_OPTICAL_NO_PORT G_MAXUINT8

typedef enum
{
  ICN_OPTICAL_PORT_FREE,
  ICN_OPTICAL_PORT_IDLE,    /* the port has a client but no request */
  ICN_OPTICAL_PORT_WAITING, /* the port's request is waiting for digits */
  ICN_OPTICAL_PORT_RUNNING,
} IcnOpticalPortState;

typedef struct
{
  IcnOpticalPortState state;
  guint32 ticket; /* the client's ticket */

  /* These fields describe the port's latest request. */
  IcnOperation operation;
  guint32 n_digits;      /* the processor digits that it needs */
  guint32 turn;          /* the number of requests that the node received before it */
  gboolean reconfigures; /* set when it starts: some digits had to be reconfigured */
} IcnOpticalPort;

typedef struct
{
  IcnOpticalPort ports[ICN_OPTICAL_PORTS];
  guint8 owners[ICN_OPTICAL_DIGITS]; /* the port that has each digit, or ICN_OPTICAL_NO_PORT */
  IcnOperation
      operations[ICN_OPTICAL_DIGITS]; /* each digit's configuration, or ICN_OPERATION_NONE */
  guint32 n_free_digits;

  guint32 n_tickets, n_admitted; /* the tickets from n_admitted on wait for a port */
  guint32 n_submitted, n_started, n_reconfigurations;
} IcnOpticalServer;

/* Refuses a cluster with more than ICN_OPTICAL_MAX_NODES nodes. */
gboolean icn_optical_check_nodes (guint32 n_nodes, GError **error);

/* Refuses operands of @n_digits that could not fit even an idle processor. */
gboolean icn_optical_check_request (IcnOperation operation, guint32 n_digits, GError **error);

void icn_optical_server_init (IcnOpticalServer *self);

/* Puts a client in the queue for a port, and returns its ticket. Tickets count from 0. */
guint32 icn_optical_server_take_ticket (IcnOpticalServer *self);

/* Gives a free port to the oldest waiting ticket. Returns the port, or ICN_NONE. */
guint32 icn_optical_server_admit (IcnOpticalServer *self);

/* Queues a request on an idle @port, with operands of @n_digits. A refusal leaves the port idle. */
gboolean icn_optical_server_submit (IcnOpticalServer *self, guint32 port, IcnOperation operation,
                                    guint32 n_digits, GError **error);

/* Gives digits to the oldest waiting request, and returns its port. Returns ICN_NONE if no request
 * is waiting or the oldest does not fit. Later requests never overtake it, so a wide request cannot
 * starve. */
guint32 icn_optical_server_start (IcnOpticalServer *self);

/* Returns the duration of the request running on @port, in the unit of the two time arguments. */
guint64 icn_optical_server_measure (const IcnOpticalServer *self, guint32 port, guint64 step_time,
                                    guint64 reconfiguration_time);

/* Releases the digits of a running @port. They stay configured for its operation. */
void icn_optical_server_finish (IcnOpticalServer *self, guint32 port);

/* Frees an idle @port. */
void icn_optical_server_disconnect (IcnOpticalServer *self, guint32 port);
