/* Translates the load and the packet sizes. */

#include <math.h>

#include "engine/booksim/icn-translation.h"

#define MAX_CLASSES 64
#define MAX_WEIGHT 1000000
#define MAX_TOTAL_WEIGHT 1000 /* a mix with a smaller total weight is written exactly */

/* The weight of each packet size, indexed by the number of flits. */
typedef struct
{
  double shares[ICN_MAX_FLITS + 1];
} Mix;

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
read_sizes (IcnTranslation *self, Mix *mix)
{
  g_autofree char *size_text = icn_translation_get_item (self, "packet_size", 0);
  g_autofree char *weight_text = icn_translation_get_item (self, "packet_size_rate", 0);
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

static double
get_injection_rate (IcnTranslation *self, guint class)
{
  return get_real (self, "injection_rate", class, ICN_REAL_RANGE (0, ICN_MAX_FLITS));
}

/* Returns the requested injection rate, in packets per terminal per cycle. */
static double
read_packet_rate (IcnTranslation *self, const Mix *mix)
{
  double rate = get_injection_rate (self, 0);

  if (icn_translation_get_flag (self, "injection_rate_uses_flits"))
    rate /= measure_mean_flits (mix);
  if (rate > 1)
    icn_translation_refuse (self, "injection_rate",
                            _ ("A terminal can create at most one packet per cycle."));
  return rate;
}

/* Returns the smallest total of whole weights that gives the exact shares, or else MAX_WEIGHT. */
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

/* The scenario models only the first class. Other classes matter only if they send packets. */
static void
translate_classes (IcnTranslation *self)
{
  static const char *const keys[] = { "packet_size", "injection_rate", "traffic" };
  const guint n_classes = icn_translation_get_integer (self, "classes", 1, MAX_CLASSES);
  gboolean others_send = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (keys) && n_classes == 1; i++)
    {
      g_auto (GStrv) items = icn_booksim_split_list (icn_translation_get_text (self, keys[i]));

      if (g_strv_length (items) > 1)
        ICN_REMARK (
            self, keys[i], NULL,
            _ ("The outer list has one item per traffic class, but there is only one class. As in BookSim, only the first item is used."));
    }
  for (guint i = 1; i < n_classes; i++)
    others_send |= get_injection_rate (self, i) > 0;
  if (others_send)
    icn_translation_add_gap (self, ICN_GAP_MESSAGE_CLASSES, "classes", "1", NULL);
}

/* Each type of message has its own range of VCs, which the routing divides further. */
static void
translate_replies (IcnTranslation *self)
{
  if (get_real (self, "use_read_write", 0, ICN_WHOLE_RANGE (0, 1)) == 0)
    return;
  icn_translation_add_gap (self,
                           self->n_vc_classes > 1 ? ICN_GAP_MESSAGE_VCS : ICN_GAP_MESSAGE_CLASSES,
                           "use_read_write", "0", NULL);
}

void
icn_translate_load (IcnTranslation *self)
{
  g_autofree Mix *mix = g_new0 (Mix, 1);

  read_sizes (self, mix);

  const double load =
      icn_translate_process (self, read_packet_rate (self, mix)) * measure_mean_flits (mix);

  set_sizes (self, mix);
  icn_translation_set_number (self, "injection_rate", "load", MIN (load, 1));
  if (load > 1 + 1e-9)
    ICN_WARN (
        self, "injection_rate", "load",
        _ ("That is %.3g flits per cycle, but a terminal can send only one, so the load is 1."),
        load);
  else if (fabs (load - get_injection_rate (self, 0)) > 1e-9)
    ICN_REMARK (self, "injection_rate", "load",
                _ ("That is a load of %.3g flits per terminal per cycle."), load);
  translate_classes (self);
  translate_replies (self);
}
