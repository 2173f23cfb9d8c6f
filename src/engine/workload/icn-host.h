/* The interface between a program and the network: software overhead, host bus and flit width. */
#pragma once

#include "engine/base/icn-values.h"

typedef struct
{
  double clock_ghz;
  guint flit_bytes;
  guint32 send_cycles, receive_cycles; /* processor time per message */
  double bus_byte_cycles;              /* cycles per byte on the host bus; 0 for no limit */
} IcnHost;

extern const IcnParam icn_param_host_interface;

/* Ends with NULL. */
extern const IcnParam *const icn_host_params[];

/* Checks the keys, and normalises their spelling in @values. */
gboolean icn_host_read (IcnHost *self, IcnValues *values, double clock_ghz, GError **error);

/* Returns the chosen interface's value for @param, or NULL if @param is not one of its settings. */
const char *icn_host_get_preset (const IcnValues *values, const IcnParam *param);

/* Returns the cycles per byte on the host bus or on a link, whichever is slower. */
double icn_host_get_byte_cycles (const IcnHost *self);
