/* How much BookSim's terminals send, and in packets of which sizes. Its traffic
 * classes, and its requests and replies, become one stream with the same packets in it. */

#include <math.h>

#include "engine/booksim/icn-translation.h"

#define MAX_CLASSES 64
#define MAX_WEIGHT 1000000
#define MAX_TOTAL_WEIGHT 1000 /* for which a mix is spelt exactly */

/* By the flits in a packet. */
typedef struct
{
  double shares[ICN_MAX_FLITS + 1];
} Mix;

typedef struct
{
  Mix mix;
  double packet_rate; /* of all classes, for each terminal and cycle */
} Stream;

static double
get_real (IcnTranslation *self, const char *key, guint class, IcnParam range)
{
  g_autofree char *item = icn_translation_get_item (self, key, class);

  return icn_translation_parse (self, key, item, range);
}

static double
add_up (const Mix *mix)
{
  double total = 0;

  for (guint flits = 1; flits <= ICN_MAX_FLITS; flits++)
    total += mix->shares[flits];
  return total;
}

static double
measure_mean_flits (const Mix *mix)
{
  double flits_in_all = 0;

  for (guint flits = 1; flits <= ICN_MAX_FLITS; flits++)
    flits_in_all += flits * mix->shares[flits];
  return flits_in_all / add_up (mix);
}

static void
read_sizes (IcnTranslation *self, guint class, Mix *mix)
{
  g_autofree char *size_text = icn_translation_get_item (self, "packet_size", class);
  g_autofree char *weight_text = icn_translation_get_item (self, "packet_size_rate", class);
  g_auto (GStrv) sizes = icn_booksim_split_list (size_text);
  g_auto (GStrv) weights = icn_booksim_split_list (weight_text);

  for (guint i = 0, w = 0; sizes[i] != NULL && weights[0] != NULL; i++, w += weights[w + 1] != NULL)
    mix->shares[(guint) icn_translation_parse (self, "packet_size", sizes[i],
                                               ICN_WHOLE_RANGE (1, ICN_MAX_FLITS))] +=
        icn_translation_parse (self, "packet_size_rate", weights[w],
                               ICN_WHOLE_RANGE (0, MAX_WEIGHT));
  if (add_up (mix) > 0)
    return;
  icn_translation_refuse (self, sizes[0] == NULL ? "packet_size" : "packet_size_rate",
                          _ ("No packet size has a weight above 0."));
  mix->shares[1] = 1;
}

/* Returns the flits that BookSim counts for a request and its reply. */
static double
read_transactions (IcnTranslation *self, guint class, Mix *mix)
{
  static const char *const keys[] = { "read_request_size", "read_reply_size", "write_request_size",
                                      "write_reply_size" };
  const double writes = get_real (self, "write_fraction", class, ICN_REAL_RANGE (0, 1));
  double flits_in_all = 0;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const guint flits =
          (guint) get_real (self, keys[i], class, ICN_WHOLE_RANGE (1, ICN_MAX_FLITS));

      mix->shares[flits] += keys[i][0] == 'w' ? writes : 1 - writes;
      flits_in_all += flits;
    }
  return floor (flits_in_all / 2);
}

static gboolean
has_replies (IcnTranslation *self, guint class)
{
  return get_real (self, "use_read_write", class, ICN_WHOLE_RANGE (0, 1)) > 0;
}

/* A lone class keeps its mix even if it sends nothing, so that another load can be set. */
static void
add_class (IcnTranslation *self, guint class, Stream *stream)
{
  g_autofree Mix *mix = g_new0 (Mix, 1);
  const gboolean replies = has_replies (self, class);
  double rate = get_real (self, "injection_rate", class, ICN_REAL_RANGE (0, ICN_MAX_FLITS));

  if (!replies)
    read_sizes (self, class, mix);

  const double counted_flits =
      replies ? read_transactions (self, class, mix) : measure_mean_flits (mix);
  const double total = add_up (mix);

  if (icn_translation_get_flag (self, "injection_rate_uses_flits"))
    rate /= counted_flits;
  if (rate > 1)
    icn_translation_refuse (self, "injection_rate",
                            _ ("A terminal makes at most one packet in a cycle."));
  rate *= replies ? 2 : 1;
  for (guint flits = 1; flits <= ICN_MAX_FLITS; flits++)
    stream->mix.shares[flits] += MAX (rate, class == 0 ? 1e-12 : 0) * mix->shares[flits] / total;
  stream->packet_rate += rate;
}

/* Returns the least total of whole weights that gives the shares, or failing that a large one. */
static guint
find_total_weight (const Mix *mix)
{
  const double total = add_up (mix);

  for (guint weight = 1; weight < MAX_TOTAL_WEIGHT; weight++)
    {
      guint flits = 1;

      while (flits <= ICN_MAX_FLITS
             && (mix->shares[flits] == 0
                 || fabs (remainder (weight * mix->shares[flits] / total, 1)) < 1e-6))
        flits++;
      if (flits > ICN_MAX_FLITS)
        return weight;
    }
  return MAX_WEIGHT;
}

static void
set_sizes (IcnTranslation *self, const Mix *mix)
{
  const double scale = find_total_weight (mix) / add_up (mix);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_sizes = 0;
  guint last = 0;

  for (guint flits = 1; flits <= ICN_MAX_FLITS; flits++)
    if (lround (scale * mix->shares[flits]) > 0)
      {
        g_string_append_printf (text, "%s%u:%ld", n_sizes++ > 0 ? "," : "", flits,
                                lround (scale * mix->shares[flits]));
        last = flits;
      }
  if (n_sizes == 1)
    icn_translation_set_number (self, "packet_size", "packet-flits", last);
  else
    icn_translation_set (self, "packet_size", "packet-mix", text->str);
}

static void
note_classes (IcnTranslation *self, guint n_classes)
{
  static const char *const keys[] = { "packet_size", "injection_rate", "traffic" };
  gboolean replies = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (keys) && n_classes == 1; i++)
    {
      g_auto (GStrv) items = icn_booksim_split_list (icn_translation_get_text (self, keys[i]));

      if (g_strv_length (items) > 1)
        ICN_REMARK (
            self, keys[i], NULL,
            _ ("The outer list is by traffic class, and there is one class. As in BookSim, only the first item counts."));
    }
  if (n_classes > 1)
    ICN_WARN (
        self, "classes", NULL,
        _ ("Classes are not modelled. Their loads and packet sizes are merged, with the first one’s pattern and injection process."));
  for (guint class = 0; class < n_classes; class ++)
    replies |= has_replies (self, class);
  if (replies)
    ICN_WARN (
        self, "use_read_write", NULL,
        _ ("Requests and replies are not modelled. As many packets of the same sizes are sent, all by the pattern and on any VC."));
}

void
icn_translate_load (IcnTranslation *self)
{
  const guint n_classes = icn_translation_get_integer (self, "classes", 1, MAX_CLASSES);
  const guint n_subnets = icn_translation_get_integer (self, "subnets", 1, G_MAXINT32);
  g_autofree Stream *stream = g_new0 (Stream, 1);

  for (guint class = 0; class < n_classes; class ++)
    add_class (self, class, stream);

  const double load = stream->packet_rate * measure_mean_flits (&stream->mix) / n_subnets;

  set_sizes (self, &stream->mix);
  icn_translation_set_number (self, "injection_rate", "load", MIN (load, 1));
  if (load > 1 + 1e-9)
    ICN_WARN (self, "injection_rate", "load",
              _ ("That is %.3g flits a cycle, and a terminal can send one, so the load is 1."),
              load);
  else if (fabs (load - get_real (self, "injection_rate", 0, ICN_REAL_RANGE (0, ICN_MAX_FLITS)))
           > 1e-9)
    ICN_REMARK (self, "injection_rate", "load", _ ("That is a load of %.3g, which counts flits."),
                load);
  if (n_subnets > 1)
    ICN_WARN (self, "subnets", NULL,
              _ ("One of the networks is simulated, with an equal share of the load."));
  icn_translate_process (self, stream->packet_rate);
  note_classes (self, n_classes);
}
