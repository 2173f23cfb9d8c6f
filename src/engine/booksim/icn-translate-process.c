/* Translates BookSim's injection processes. */

#include <math.h>

#include "engine/booksim/icn-translation.h"

/* The probabilities per cycle that a burst starts, that it stops, and that it creates a packet. */
typedef struct
{
  double start, stop, send;
} Probabilities;

/* Returns argument @index of "on_off(…)", or else the value of @key. */
static double
read_probability (IcnTranslation *self, GStrv arguments, guint index, const char *key)
{
  const gboolean passed = index < g_strv_length (arguments);

  return icn_translation_parse (self, passed ? "injection_process" : key,
                                passed ? arguments[index] : icn_translation_get_text (self, key),
                                ICN_REAL_RANGE (-G_MAXINT32, 1));
}

/* BookSim computes whichever probability is negative from the other two, so that the mean equals
 * the injection rate. It does not check the result, which is in effect clamped to 0 to 1. */
static Probabilities
complete_probabilities (Probabilities given, double packet_rate)
{
  if (given.start < 0)
    given.start = given.stop * packet_rate / (given.send - packet_rate);
  else if (given.stop < 0)
    given.stop = given.start * (given.send - packet_rate) / packet_rate;
  else
    given.send = packet_rate * (given.start + given.stop) / given.start;
  return (Probabilities){ CLAMP (given.start, 0, 1), CLAMP (given.stop, 0, 1),
                          CLAMP (given.send, 0, 1) };
}

static double
translate_bursts (IcnTranslation *self, GStrv arguments, double packet_rate)
{
  const Probabilities given = { read_probability (self, arguments, 0, "burst_alpha"),
                                read_probability (self, arguments, 1, "burst_beta"),
                                read_probability (self, arguments, 2, "burst_r1") };
  const Probabilities completed = complete_probabilities (given, packet_rate);

  if ((given.start < 0) + (given.stop < 0) + (given.send < 0) != 1)
    icn_translation_refuse (
        self, "injection_process",
        _ ("Bursts need two of burst_alpha, burst_beta and burst_r1, and the third set to -1."));
  else if (packet_rate > 0 && !(completed.start > 0))
    icn_translation_refuse (
        self, "injection_process",
        _ ("With these values a burst never starts. burst_alpha must be above 0, or burst_r1 above the injection rate."));
  if (self->error != NULL || !(completed.start > 0) || isnan (completed.stop))
    return 0;

  const double real_rate = completed.send * completed.start / (completed.start + completed.stop);

  if (completed.stop > 0)
    {
      icn_translation_set (self, "injection_process", "injection", "bursty");
      icn_translation_set_number (self, "burst_beta", "burst-cycles", 1 / completed.stop);
      icn_translation_set_number (self, "burst_alpha", "pause-cycles", 1 / completed.start);
    }
  if (fabs (real_rate - packet_rate) > 1e-9)
    ICN_REMARK (
        self, "injection_process", NULL,
        _ ("These bursts cannot give the requested injection rate. As in BookSim, a terminal creates %.3g packets per cycle."),
        real_rate);
  if (given.send >= 0)
    ICN_REMARK (
        self, "burst_r1", NULL,
        _ ("The lengths of bursts and pauses follow from the file’s injection rate, and stay the same at any other load."));
  return real_rate;
}

double
icn_translate_process (IcnTranslation *self, double packet_rate)
{
  g_autofree char *text = icn_translation_get_item (self, "injection_process", 0);
  g_auto (GStrv) arguments = NULL;
  g_autofree char *name = icn_booksim_split_call (text, &arguments);

  if (g_str_equal (name, "on_off"))
    return translate_bursts (self, arguments, packet_rate);
  if (!g_str_equal (name, "bernoulli"))
    icn_translation_add_gap (self, ICN_GAP_INJECTION, "injection_process", "bernoulli",
                             "injection");
  return packet_rate;
}
