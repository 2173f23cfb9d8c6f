/* What stands between a program and the network: software, a host bus, and the width of a flit. */
#pragma once

#include "engine/base/icn-values.h"

typedef struct
{
  double clock_ghz;
  guint flit_bytes;
  guint32 send_cycles, receive_cycles; /* for which each message keeps the processor busy */
  double bus_byte_cycles;              /* that a byte takes on the host bus; 0 if there is none */
} IcnHost;

extern const IcnParam icn_param_host_interface;

/* Ends with NULL. */
extern const IcnParam *const icn_host_params[];

/* Checks the keys, respelling them in @values. */
gboolean icn_host_read (IcnHost *self, IcnValues *values, double clock_ghz, GError **error);

/* Returns what the chosen interface has for @param, or NULL if that is none of its settings. */
const char *icn_host_get_preset (const IcnValues *values, const IcnParam *param);

/* Returns the cycles that a byte takes on the slower of the bus and a link. */
double icn_host_get_byte_cycles (const IcnHost *self);
