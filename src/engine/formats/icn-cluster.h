/* The switches, hosts and cables that a cluster's files list, from which a network is built. Each
 * cabled port of a host becomes a terminal. If there are fewer than two such ports, each switch is
 * a terminal instead. */
#pragma once

#include "engine/network/icn-network.h"

/* The value of the key "simplify" that accepts modelling all cables as links of equal speed. */
#define ICN_SIMPLIFY_EQUAL_LINKS "equal-links"

typedef enum
{
  ICN_DEVICE_SWITCH,
  ICN_DEVICE_HOST,
  ICN_DEVICE_ADAPTER,    /* an extra adapter of a host that is already listed */
  ICN_DEVICE_AGGREGATOR, /* the part of a switch that does reductions (SHARP), listed as a host */
} IcnDeviceKind;

typedef struct
{
  char *name;
  IcnDeviceKind kind;
  guint64 guid; /* 0 if it is not known */
} IcnDevice;

typedef struct
{
  guint32 device, port;
  guint64 guid; /* guid, lid and lmc describe a host's port; 0 if they are not known */
  guint16 lid;
  guint8 lmc; /* the port has 2^lmc LIDs */
} IcnPlug;

typedef struct
{
  IcnPlug ends[2];
  double gbps; /* its rate in each direction; 0 if it is not known */
} IcnCable;

typedef struct
{
  const char *path;
  GArray *devices; /* IcnDevice */
  GArray *cables;  /* IcnCable, each once */
  GPtrArray *notes;
  gboolean addressed; /* the port numbers are the real ones, all below 256 */
} IcnCluster;

/* @path is not copied, and must outlive the cluster. */
IcnCluster *icn_cluster_new (const char *path);
void icn_cluster_free (IcnCluster *self);

/* Returns the index of the new device. */
guint32 icn_cluster_add_device (IcnCluster *self, IcnDeviceKind kind, const char *name);

/* Adds a note for the user: a whole sentence that says what was assumed or left out. */
void icn_cluster_note (IcnCluster *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns a new network, or NULL on error. Call it only once. The numbering does not depend on the
 * order of the file: leaf switches come first, and names are otherwise in natural order (node9
 * before node10). */
IcnNetwork *icn_cluster_finish (IcnCluster *self, GError **error);

static inline IcnDevice *
icn_cluster_get_device (const IcnCluster *self, guint32 device)
{
  return &g_array_index (self->devices, IcnDevice, device);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCluster, icn_cluster_free)
