/* The books of one optical node: who has its ports and digits, and who waits for them. It is a
 * reconstruction. The state is flat, so assignment copies it, and the caller keeps the time.
 *
 * A client goes through take_ticket, admit, then submit, start and finish for each request, and
 * disconnect. After any change, call admit and start until each returns ICN_NONE. */

#pragma once

#include "engine/optical/icn-ternary.h"

#define ICN_OPTICAL_MAX_NODES 10
#define ICN_OPTICAL_PORTS 8
#define ICN_OPTICAL_DIGITS 1024
#define ICN_OPTICAL_NO_PORT G_MAXUINT8

typedef enum
{
  ICN_OPTICAL_PORT_FREE,
  ICN_OPTICAL_PORT_IDLE,    /* it has a client, and no request */
  ICN_OPTICAL_PORT_WAITING, /* its request waits for digits */
  ICN_OPTICAL_PORT_RUNNING,
} IcnOpticalPortState;

typedef struct
{
  IcnOpticalPortState state;
  guint32 ticket; /* its client's */

  /* Of its latest request. */
  IcnOperation operation;
  guint32 n_digits;      /* of the processor */
  guint32 turn;          /* how many requests the node had been sent before it */
  gboolean reconfigures; /* once it runs: some of its digits were not set up for its operation */
} IcnOpticalPort;

typedef struct
{
  IcnOpticalPort ports[ICN_OPTICAL_PORTS];
  guint8 owners[ICN_OPTICAL_DIGITS]; /* the port that has each digit, or ICN_OPTICAL_NO_PORT */
  IcnOperation operations[ICN_OPTICAL_DIGITS]; /* what each is set up for, or ICN_OPERATION_NONE */
  guint32 n_free_digits;

  guint32 n_tickets, n_admitted; /* the tickets from n_admitted on wait for a port */
  guint32 n_submitted, n_started, n_reconfigurations;
} IcnOpticalServer;

/* Refuses a cluster with more than ICN_OPTICAL_MAX_NODES. */
gboolean icn_optical_check_nodes (guint32 n_nodes, GError **error);

/* Refuses operands of @n_digits that could not fit even an idle processor. */
gboolean icn_optical_check_request (IcnOperation operation, guint32 n_digits, GError **error);

void icn_optical_server_init (IcnOpticalServer *self);

/* Puts a client in the queue for a port, and returns its ticket. They count from 0. */
guint32 icn_optical_server_take_ticket (IcnOpticalServer *self);

/* Gives a free port to the oldest ticket that waits, and returns the port, or ICN_NONE. */
guint32 icn_optical_server_admit (IcnOpticalServer *self);

/* Queues a request on an idle @port, with operands of @n_digits. A refusal leaves the port idle. */
gboolean icn_optical_server_submit (IcnOpticalServer *self, guint32 port, IcnOperation operation,
                                    guint32 n_digits, GError **error);

/* Gives digits to the oldest request that waits, and returns its port. Returns ICN_NONE if there is
 * none or it does not fit: later ones do not pass it, so a wide one cannot starve. */
guint32 icn_optical_server_start (IcnOpticalServer *self);

/* Returns the time that the request running on @port takes, in the unit of the two others. */
guint64 icn_optical_server_measure (const IcnOpticalServer *self, guint32 port, guint64 step_time,
                                    guint64 reconfiguration_time);

/* Takes back the digits of a running @port. They stay set up for its operation. */
void icn_optical_server_finish (IcnOpticalServer *self, guint32 port);

/* Frees an idle @port. */
void icn_optical_server_disconnect (IcnOpticalServer *self, guint32 port);
