/* Who sends what, when and to whom: a random pattern or a workload, scripted packets, or both. */
#pragma once

#include "engine/routing/icn-routing.h"
#include "engine/traffic/icn-injection.h"
#include "engine/traffic/icn-packet-mix.h"
#include "engine/workload/icn-workload.h"

typedef struct IcnTraffic IcnTraffic;

/* A pattern has either map, or draw and share. */
typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  const char *needs;             /* a sentence on the networks that it fits; NULL if it fits all */
  const IcnParam *const *params; /* ends with NULL; may be NULL */

  gboolean (*fits) (const IcnNetwork *network);
  gboolean (*prepare) (IcnTraffic *self, const IcnValues *values, GError **error);

  /* Returns the one destination of @source. */
  guint32 (*map) (const IcnTraffic *self, guint32 source);

  /* draw returns a destination for @source, given random @bits. share returns its probability. */
  guint32 (*draw) (const IcnTraffic *self, guint32 source, guint64 bits);
  double (*share) (const IcnTraffic *self, guint32 source, guint32 destination);
} IcnPattern;

typedef struct
{
  guint32 source, destination; /* terminals */
  guint32 cycle;
  guint32 n_flits;
  guint32 first_pin;     /* its first hop in the traffic's pins, or ICN_NONE */
  guint32 n_placed_hops; /* the hops that its head has already made when the run begins */
} IcnScriptedPacket;

/* One hop of a pinned path: the candidates that keep to the path, and let it be finished. */
typedef struct
{
  guint32 first_way, n_ways;
} IcnPin;

/* The traffic never changes after it is built. */
struct IcnTraffic
{
  const IcnNetwork *network; /* borrowed */
  const IcnPattern *pattern; /* or NULL */
  IcnWorkload *workload;     /* or NULL; never set together with a pattern */
  double load;               /* flits per terminal per cycle */
  IcnBursts bursts;
  guint packet_flits;       /* unless a mix or a scripted packet says otherwise */
  IcnPacketMix *mix;        /* of the pattern's packets, or NULL */
  double mean_packet_flits; /* of the pattern's packets */
  guint max_packet_flits;   /* scripted packets included */
  guint64 seed;
  guint32 *destinations; /* of each source, if the pattern has map */
  gpointer data;         /* the pattern's data, freed with g_free() */

  GArray *script;      /* IcnScriptedPacket, as written */
  GArray *pins;        /* IcnPin; each path ends with the hop to its terminal */
  GArray *pinned_ways; /* IcnCandidate. A hop made before the run has one, with one VC. */
};

extern const IcnParam icn_param_traffic, icn_param_load, icn_param_packet_flits, icn_param_packets,
    icn_param_seed, icn_param_hotspots;

extern const IcnPattern icn_pattern_uniform;

/* Returns pattern number @index, or NULL after the last. */
const IcnPattern *icn_traffic_get_pattern (guint index);
gboolean icn_pattern_fits (const IcnPattern *pattern, const IcnNetwork *network);

/* Checks the traffic's keys, and normalises their spelling in @values. Returns NULL on error. */
IcnTraffic *icn_traffic_new (const IcnRouting *routing, IcnValues *values, double clock_ghz,
                             GError **error);
void icn_traffic_free (IcnTraffic *self);

static inline guint32
icn_traffic_draw_destination (const IcnTraffic *self, guint32 source, guint64 bits)
{
  return self->destinations != NULL ? self->destinations[source]
                                    : self->pattern->draw (self, source, bits);
}

/* Returns the share of @source's packets that the pattern sends to @destination. */
double icn_traffic_get_share (const IcnTraffic *self, guint32 source, guint32 destination);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTraffic, icn_traffic_free)
