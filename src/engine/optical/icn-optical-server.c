#include "engine/optical/icn-optical-server.h"

gboolean
icn_optical_check_nodes (guint32 n_nodes, GError **error)
{
  if (n_nodes <= ICN_OPTICAL_MAX_NODES)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("A cluster can have at most %d optical nodes, but this one has %u."),
                     ICN_OPTICAL_MAX_NODES, n_nodes);
}

gboolean
icn_optical_check_request (IcnOperation operation, guint32 n_digits, GError **error)
{
  const guint32 widest = ICN_OPTICAL_DIGITS - icn_operation_count_digits (operation, 0);

  if (n_digits <= widest)
    return TRUE;
  return icn_refuse (
      error, ICN_ERROR_LIMIT,
      _ ("Operands of %u digits do not fit an optical node. A node has %d digits, so the operands of this operation can have at most %u."),
      n_digits, ICN_OPTICAL_DIGITS, widest);
}

void
icn_optical_server_init (IcnOpticalServer *self)
{
  *self = (IcnOpticalServer){ .n_free_digits = ICN_OPTICAL_DIGITS };
  for (guint32 d = 0; d < ICN_OPTICAL_DIGITS; d++)
    {
      self->owners[d] = ICN_OPTICAL_NO_PORT;
      self->operations[d] = ICN_OPERATION_NONE;
    }
}

guint32
icn_optical_server_take_ticket (IcnOpticalServer *self)
{
  return self->n_tickets++;
}

guint32
icn_optical_server_admit (IcnOpticalServer *self)
{
  for (guint32 p = 0; p < ICN_OPTICAL_PORTS && self->n_admitted != self->n_tickets; p++)
    if (self->ports[p].state == ICN_OPTICAL_PORT_FREE)
      {
        self->ports[p] = (IcnOpticalPort){ .state = ICN_OPTICAL_PORT_IDLE,
                                           .ticket = self->n_admitted++,
                                           .operation = ICN_OPERATION_NONE };
        return p;
      }
  return ICN_NONE;
}

gboolean
icn_optical_server_submit (IcnOpticalServer *self, guint32 port, IcnOperation operation,
                           guint32 n_digits, GError **error)
{
  IcnOpticalPort *request = &self->ports[port];

  g_assert (request->state == ICN_OPTICAL_PORT_IDLE);
  if (!icn_optical_check_request (operation, n_digits, error))
    return FALSE;
  request->state = ICN_OPTICAL_PORT_WAITING;
  request->operation = operation;
  request->n_digits = icn_operation_count_digits (operation, n_digits);
  request->turn = self->n_submitted++;
  return TRUE;
}

/* Gives @port up to @wanted free digits that are configured for *@operation, or any free digits if
 * @operation is NULL. Returns how many digits are still needed. */
static guint32
take_digits (IcnOpticalServer *self, guint32 port, guint32 wanted, const IcnOperation *operation)
{
  for (guint32 d = 0; d < ICN_OPTICAL_DIGITS && wanted > 0; d++)
    if (self->owners[d] == ICN_OPTICAL_NO_PORT
        && (operation == NULL || self->operations[d] == *operation))
      {
        self->owners[d] = (guint8) port;
        self->operations[d] = self->ports[port].operation;
        wanted--;
      }
  return wanted;
}

guint32
icn_optical_server_start (IcnOpticalServer *self)
{
  static const IcnOperation unused = ICN_OPERATION_NONE;

  for (guint32 p = 0; p < ICN_OPTICAL_PORTS; p++)
    {
      IcnOpticalPort *request = &self->ports[p];

      if (request->state != ICN_OPTICAL_PORT_WAITING || request->turn != self->n_started
          || request->n_digits > self->n_free_digits)
        continue;

      /* Digits that are configured for another operation are taken last, as it may recur. */
      const guint32 lacking = take_digits (self, p, request->n_digits, &request->operation);

      take_digits (self, p, take_digits (self, p, lacking, &unused), NULL);
      request->state = ICN_OPTICAL_PORT_RUNNING;
      request->reconfigures = lacking > 0;
      self->n_free_digits -= request->n_digits;
      self->n_reconfigurations += lacking > 0;
      self->n_started++;
      return p;
    }
  return ICN_NONE;
}

guint64
icn_optical_server_measure (const IcnOpticalServer *self, guint32 port, guint64 step_time,
                            guint64 reconfiguration_time)
{
  const IcnOpticalPort *request = &self->ports[port];

  return icn_operation_count_steps (request->operation) * step_time
         + (request->reconfigures ? reconfiguration_time : 0);
}

void
icn_optical_server_finish (IcnOpticalServer *self, guint32 port)
{
  g_assert (self->ports[port].state == ICN_OPTICAL_PORT_RUNNING);
  for (guint32 d = 0; d < ICN_OPTICAL_DIGITS; d++)
    if (self->owners[d] == port)
      self->owners[d] = ICN_OPTICAL_NO_PORT;
  self->n_free_digits += self->ports[port].n_digits;
  self->ports[port].state = ICN_OPTICAL_PORT_IDLE;
}

void
icn_optical_server_disconnect (IcnOpticalServer *self, guint32 port)
{
  g_assert (self->ports[port].state == ICN_OPTICAL_PORT_IDLE);
  self->ports[port].state = ICN_OPTICAL_PORT_FREE;
}
