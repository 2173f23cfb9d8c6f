#include "engine/traffic/icn-packet-mix.h"

#include "engine/base/icn-random.h"
#include "engine/base/icn-text.h"

const IcnParam icn_param_packet_mix = {
  .key = "packet-mix",
  .label = N_ ("Mixed lengths"),
  .help = N_ (
      "Several lengths for the pattern’s packets, as FLITS:WEIGHT. With 1:3, 9:1 there are three 1-flit packets for every 9-flit packet"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

static const IcnParam length = { .type = ICN_PARAM_INTEGER, .min = 1, .max = ICN_MAX_FLITS };
static const IcnParam weight = { .type = ICN_PARAM_REAL, .min = 0, .max = 1e9 };

static gboolean
add_length (IcnPacketMix *self, const char *item, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (item, ":", 2);
  g_autofree char *flits = icn_param_normalize (&length, parts[0], error);
  g_autofree char *share =
      flits != NULL ? icn_param_normalize (&weight, parts[1] != NULL ? parts[1] : "1", error)
                    : NULL;

  if (share == NULL)
    {
      g_autofree char *shown = icn_text_excerpt (item);

      g_prefix_error (error, _ ("In “%s”, which should be FLITS:WEIGHT: "), shown);
      return FALSE;
    }
  if (self->n_lengths == ICN_MAX_MIX_LENGTHS)
    return icn_refuse (error, ICN_ERROR_LIMIT, _ ("There can be at most %d lengths."),
                       ICN_MAX_MIX_LENGTHS);
  self->flits[self->n_lengths] = (guint) g_ascii_strtoull (flits, NULL, 10);
  self->shares[self->n_lengths] = g_ascii_strtod (share, NULL);
  self->n_lengths += self->shares[self->n_lengths] > 0;
  return TRUE;
}

gboolean
icn_packet_mix_check_commas (const char *text, GError **error)
{
  /* A weight such as 0,5, or a length such as 1,024. In 1:3,9:1 the comma can only separate. */
  g_autoptr (GRegex) decimal = g_regex_new ("(: *+\\d++),(\\d++)(?! *:|\\.)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) grouped = g_regex_new (
      "(?<![\\d.:])(?<!: )([1-9]),(0\\d\\d(?!\\d)|\\d{3}(?= *:))", G_REGEX_RAW, 0, NULL);
  g_autofree char *pointed = g_regex_replace (decimal, text, -1, 0, "\\1.\\2", 0, NULL);
  g_autofree char *joined = g_regex_replace (grouped, pointed, -1, 0, "\\1\\2", 0, NULL);

  if (g_str_equal (joined, text))
    return TRUE;

  g_autoptr (GString) listed = g_string_new (text);
  g_string_replace (listed, ", ", ",", 0);
  g_string_replace (listed, ",", ", ", 0);
  return icn_number_refuse_readings (text, joined, listed->str, error);
}

IcnPacketMix *
icn_packet_mix_parse (const char *text, GError **error)
{
  g_autofree IcnPacketMix *self = g_new0 (IcnPacketMix, 1);
  g_autofree char *simple = icn_text_simplify (text);
  g_auto (GStrv) items = g_regex_split_simple ("[,;]|(?<=\\d)\\s+(?=\\d)", simple, G_REGEX_RAW, 0);
  double total = 0;

  if (!icn_packet_mix_check_commas (simple, error))
    return NULL;
  for (guint i = 0; items[i] != NULL; i++)
    if (*g_strstrip (items[i]) != '\0' && !add_length (self, items[i], error))
      return NULL;
  if (self->n_lengths == 0)
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("Give at least one length a weight above 0, as in 1:3, 9:1."));
      return NULL;
    }
  self->min_flits = self->flits[0];
  for (guint i = 0; i < self->n_lengths; i++)
    total += self->shares[i];
  for (guint i = 0; i < self->n_lengths; i++)
    {
      self->shares[i] /= total;
      self->mean_flits += self->shares[i] * self->flits[i];
      self->min_flits = MIN (self->min_flits, self->flits[i]);
      self->max_flits = MAX (self->max_flits, self->flits[i]);
    }
  return g_steal_pointer (&self);
}

guint
icn_packet_mix_draw (const IcnPacketMix *self, guint64 bits)
{
  double left = icn_random_fraction (bits);
  guint index = 0;

  while (index + 1 < self->n_lengths && left >= self->shares[index])
    left -= self->shares[index++];
  return self->flits[index];
}
