/* Random packets of several lengths. */

#pragma once

#include "engine/base/icn-values.h"

#define ICN_MAX_MIX_LENGTHS 64

typedef struct
{
  guint n_lengths;
  guint flits[ICN_MAX_MIX_LENGTHS];
  double shares[ICN_MAX_MIX_LENGTHS]; /* of the packets; they add up to 1 */
  double mean_flits;
  guint min_flits, max_flits;
} IcnPacketMix;

extern const IcnParam icn_param_packet_mix;

/* Reads FLITS[:WEIGHT], … into a block for g_free(). The error does not name the key. */
IcnPacketMix *icn_packet_mix_parse (const char *text, GError **error);

/* Returns a packet's flits, given random @bits. */
guint icn_packet_mix_draw (const IcnPacketMix *self, guint64 bits);

/* Refuses a simplified @text in which a comma may be part of a number or may separate two lengths.
 */
gboolean icn_packet_mix_check_commas (const char *text, GError **error);
