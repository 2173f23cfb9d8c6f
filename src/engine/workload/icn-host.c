#include "engine/workload/icn-host.h"

#include <math.h>

#define N_SETTINGS 3

const IcnParam icn_param_host_interface = {
  .key = "host-interface",
  .label = N_ ("Host interface"),
  .help = N_ (
      "How the network card is attached to the host. The DIMM figures are those estimated for DIMMnet-1; the other overheads are illustrative"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "ideal", N_ ("No overhead") },
                                  { "pci", N_ ("PCI") },
                                  { "pci-express", N_ ("PCI Express") },
                                  { "dimm", N_ ("DIMM slot") },
                                  { NULL, NULL } },
  .fallback = "ideal",
};

#define OVERHEAD_PARAM .unit = N_ ("ns"), .type = ICN_PARAM_REAL, .min = 0, .max = 1e6

static const IcnParam send_overhead = {
  .key = "send-overhead",
  .label = N_ ("Sending"),
  .help =
      N_ ("The processor time needed to send a message. The default depends on the host interface"),
  OVERHEAD_PARAM,
};

static const IcnParam receive_overhead = {
  .key = "receive-overhead",
  .label = N_ ("Receiving"),
  .help = N_ (
      "The processor time needed to receive a message. The default depends on the host interface"),
  OVERHEAD_PARAM,
};

static const IcnParam host_bandwidth = {
  .key = "host-bandwidth",
  .label = N_ ("Host bus"),
  .help = N_ (
      "The bandwidth between memory and the network card in each direction; 0 means no limit. The default depends on the host interface"),
  .unit = N_ ("MB/s"),
  .type = ICN_PARAM_REAL,
  .min = 0,
  .max = 1e9,
};

static const IcnParam flit_bytes = {
  .key = "flit-bytes",
  .label = N_ ("Flit"),
  .help = N_ ("The number of message bytes that one flit carries"),
  .unit = N_ ("bytes"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 4096,
  .fallback = "16",
  .advanced = TRUE,
};

static const IcnParam *const settings[N_SETTINGS] = { &send_overhead, &receive_overhead,
                                                      &host_bandwidth };

/* PCI is 32 bits wide at 33 MHz. PCI Express is eight lanes of the third generation. */
static const char *const presets[][N_SETTINGS] = {
  { "0", "0", "0" },
  { "2000", "2000", "133" },
  { "400", "400", "7877" },
  { "105", "90", "984" },
};

const IcnParam *const icn_host_params[] = {
  &icn_param_host_interface, &send_overhead, &receive_overhead, &host_bandwidth, &flit_bytes, NULL
};

const char *
icn_host_get_preset (const IcnValues *values, const IcnParam *param)
{
  for (guint i = 0; i < N_SETTINGS; i++)
    if (settings[i] == param)
      return presets[icn_values_get_choice (values, &icn_param_host_interface)][i];
  return NULL;
}

static double
get_setting (const IcnValues *values, const IcnParam *param)
{
  const char *text = icn_values_get_text (values, param);

  return g_ascii_strtod (text != NULL ? text : icn_host_get_preset (values, param), NULL);
}

gboolean
icn_host_read (IcnHost *self, IcnValues *values, double clock_ghz, GError **error)
{
  for (const IcnParam *const *param = icn_host_params; *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return FALSE;

  const double bytes_per_ns = get_setting (values, &host_bandwidth) / 1000;

  *self = (IcnHost){
    .clock_ghz = clock_ghz,
    .flit_bytes = icn_values_get_integer (values, &flit_bytes),
    .send_cycles = (guint32) lround (get_setting (values, &send_overhead) * clock_ghz),
    .receive_cycles = (guint32) lround (get_setting (values, &receive_overhead) * clock_ghz),
    .bus_byte_cycles = bytes_per_ns > 0 ? clock_ghz / bytes_per_ns : 0,
  };
  return TRUE;
}

double
icn_host_get_byte_cycles (const IcnHost *self)
{
  return fmax (self->bus_byte_cycles, 1.0 / self->flit_bytes);
}
