#include "session/words/icn-run-words.h"

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-words.h"

char *
icn_run_words_value (const IcnSetup *setup, const IcnParam *param)
{
  g_autofree char *text = icn_setup_resolve (setup, param);
  const guint index = text != NULL ? icn_param_find_choice (param, text) : ICN_NONE;

  return index != ICN_NONE ? g_strdup (_ (icn_param_get_choice (param, index).title))
                           : g_steal_pointer (&text);
}

char *
icn_run_words_saturation (const IcnSetup *setup, const IcnChannelLoad *loads)
{
  g_autofree char *symptom = g_strdup_printf (
      _ ("Packets still move, but at a load of %.3g their latency keeps rising, or is more than %d times the latency in an empty network."),
      setup->traffic->load, ICN_SATURATION_FACTOR);

  if (loads == NULL || setup->traffic->load < loads->full_load)
    return g_steal_pointer (&symptom);

  g_autofree char *limit = g_strdup_printf (
      setup->routing->next != NULL
          ? _ ("After the last fault, the busiest channel limits the load to %.3g.")
          : _ ("The busiest channel limits the load to %.3g."),
      loads->full_load);

  return ICN_JOIN_SENTENCES (symptom, limit);
}

char *
icn_run_words_reconstruction (const IcnSetup *setup)
{
  if (!setup->topology->reconstructed && !setup->routing->kind->reconstructed)
    return NULL;
  return g_strdup_printf (
      _ ("%s is a reconstruction from an abstract."),
      _ (setup->topology->reconstructed ? setup->topology->title : setup->routing->kind->title));
}
