/* Random packets of several lengths. */

#pragma once

#include "engine/base/icn-values.h"

#define ICN_MAX_MIX_LENGTHS 64

typedef struct
{
  guint n_lengths;
  guint flits[ICN_MAX_MIX_LENGTHS];
  double shares[ICN_MAX_MIX_LENGTHS]; /* each length's share of the packets; they add up to 1 */
  double mean_flits;
  guint min_flits, max_flits;
} IcnPacketMix;

extern const IcnParam icn_param_packet_mix;

/* Reads a list of FLITS[:WEIGHT]. Returns a mix to free with g_free(), or NULL with an error that
 * does not name the key. */
IcnPacketMix *icn_packet_mix_parse (const char *text, GError **error);

/* Returns the length of a packet in flits, given random @bits. */
guint icn_packet_mix_draw (const IcnPacketMix *self, guint64 bits);

/* Refuses a simplified @text in which a comma could be part of a number or separate two lengths. */
gboolean icn_packet_mix_check_commas (const char *text, GError **error);
