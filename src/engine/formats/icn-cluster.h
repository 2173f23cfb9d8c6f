/* Switches, hosts and the cables between their ports, as a cluster's files list them, on their way
 * to becoming a network. Each cabled port of a host becomes a terminal. If there are no two of
 * those, each switch is a terminal too. */
#pragma once

#include "engine/network/icn-network.h"

/* The value of the key "simplify" that accepts one link of one speed for each cable. */
#define ICN_SIMPLIFY_EQUAL_LINKS "equal-links"

typedef enum
{
  ICN_DEVICE_SWITCH,
  ICN_DEVICE_HOST,
  ICN_DEVICE_ADAPTER,    /* a further one, of a host that is already listed */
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
  guint64 guid; /* these three are of a host's port; 0 if they are not known */
  guint16 lid;
  guint8 lmc; /* the port has 2 to this power of LIDs */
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
  gboolean addressed; /* the ports are real ones, numbered below 256 */
} IcnCluster;

/* Borrows @path. */
IcnCluster *icn_cluster_new (const char *path);
void icn_cluster_free (IcnCluster *self);

/* Returns the index of the new device. */
guint32 icn_cluster_add_device (IcnCluster *self, IcnDeviceKind kind, const char *name);

/* Adds a whole sentence on what was assumed or left out. */
void icn_cluster_note (IcnCluster *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns the network; call it once. Its numbering does not depend on the order of the file: leaf
 * switches come first, and else names are in natural order, as are node9 and node10. */
IcnNetwork *icn_cluster_finish (IcnCluster *self, GError **error);

static inline IcnDevice *
icn_cluster_get_device (const IcnCluster *self, guint32 device)
{
  return &g_array_index (self->devices, IcnDevice, device);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCluster, icn_cluster_free)
