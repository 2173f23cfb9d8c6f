/* How evenly BookSim's terminals send. */

#include "engine/booksim/icn-translation.h"

/* Two of the chances of starting, of stopping and of sending are given, and the third is below 0.
 */
static void
translate_bursts (IcnTranslation *self, GStrv arguments, double packet_rate)
{
  static const char *const keys[] = { "burst_alpha", "burst_beta", "burst_r1" };
  enum
  {
    START,
    STOP,
    SEND
  };
  double chances[G_N_ELEMENTS (keys)];
  guint n_given = 0;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const gboolean passed = i < g_strv_length (arguments);

      chances[i] =
          icn_translation_parse (self, passed ? "injection_process" : keys[i],
                                 passed ? arguments[i] : icn_translation_get_text (self, keys[i]),
                                 ICN_REAL_RANGE (-G_MAXINT32, 1));
      n_given += chances[i] >= 0;
    }
  if (chances[START] < 0)
    chances[START] = chances[STOP] * packet_rate / (chances[SEND] - packet_rate);
  else if (chances[STOP] < 0)
    chances[STOP] = chances[START] * (chances[SEND] - packet_rate) / packet_rate;
  if (n_given != 2 || !(chances[START] > 0 && chances[STOP] > 0))
    {
      icn_translation_refuse (
          self, "injection_process",
          _ ("Bursts need two of burst_alpha, burst_beta and burst_r1 above 0 and the third at -1, and burst_r1 above the injection rate."));
      return;
    }
  icn_translation_set (self, "injection_process", "injection", "bursty");
  icn_translation_set_number (self, "burst_beta", "burst-cycles", 1 / MIN (chances[STOP], 1));
  icn_translation_set_number (self, "burst_alpha", "pause-cycles", 1 / MIN (chances[START], 1));
  if (chances[SEND] >= 0)
    ICN_REMARK (
        self, "burst_r1", NULL,
        _ ("The lengths of bursts and pauses follow from the file’s injection rate, and stay the same at any other load."));
}

void
icn_translate_process (IcnTranslation *self, double packet_rate)
{
  g_autofree char *text = icn_translation_get_item (self, "injection_process", 0);
  g_auto (GStrv) arguments = NULL;
  g_autofree char *name = icn_booksim_split_call (text, &arguments);

  if (g_str_equal (name, "on_off"))
    translate_bursts (self, arguments, packet_rate);
  else if (!g_str_equal (name, "bernoulli"))
    ICN_WARN (self, "injection_process", "injection",
              _ ("This is not modelled, and “bernoulli” takes its place."));
}
