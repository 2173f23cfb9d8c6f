#include "engine/permutation/icn-settings.h"

#include <string.h>

#include "engine/base/icn-text.h"

const IcnParam icn_param_switches = {
  .key = "switches",
  .label = N_ ("Switch settings"),
  .help = N_ (
      "One word per stage, starting at the inputs. A word has one letter per switch, or one letter for all: s straight, x crossed, u upper broadcast, l lower broadcast"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .fallback = "",
};

const IcnParam icn_param_stage_control = {
  .key = "stage-control",
  .label = N_ ("Stage control"),
  .help = N_ (
      "One bit per stage, where 1 means crossed. The stage that reads the highest tag bit comes first"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
};

gboolean
icn_settings_fit (const IcnNetwork *network)
{
  gboolean fit = network->form == ICN_FORM_STAGES;

  for (guint s = 0; fit && s < network->n_levels; s++)
    fit = network->stages[s].n_inputs == 2 && network->stages[s].n_outputs == 2;
  return fit;
}

static guint
find_controlled_stage (const IcnNetwork *network, guint digit)
{
  return icn_stages_read_lowest_first (network) ? network->n_levels - 1 - digit : digit;
}

static gboolean
read_control (const IcnNetwork *network, const char *text, guint8 *states, GError **error)
{
  const guint height = network->n_terminals / 2;
  g_auto (GStrv) parts = g_strsplit_set (text, " ,;", -1);
  g_autofree char *bits = g_strjoinv ("", parts);
  g_autofree char *shown = icn_text_excerpt (text);

  if (strlen (bits) != network->n_levels || strspn (bits, "01") != network->n_levels)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("“%s” does not give one bit per stage. The number of stages is %u."),
                       shown, network->n_levels);
  for (guint digit = 0; digit < network->n_levels; digit++)
    memset (&states[network->stages[find_controlled_stage (network, digit)].first_switch],
            bits[digit] - '0', height);
  return TRUE;
}

/* Appends the states that @word stands for. */
static gboolean
read_word (const char *word, GByteArray *states, GError **error)
{
  static const char *const names[] = { "straight", "crossed", "upper", "lower", "through",
                                       "exchange", "up",      "down",  "bar",   "cross" };
  static const char letters[] = "sxul0123=c^v";

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (word, names[i]))
      return g_byte_array_append (states, &(guint8){ (guint8) (i % ICN_N_SWITCH_SETTINGS) }, 1)
             != NULL;
  if (word[strspn (word, letters)] != '\0')
    {
      g_autofree char *shown = icn_text_excerpt (word);

      return icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("“%s” is not a setting. Write s for straight, x for crossed, and u or l for upper or lower broadcast."),
          shown);
    }
  for (; *word != '\0'; word++)
    g_byte_array_append (
        states, &(guint8){ (guint8) (strchr (letters, *word) - letters) % ICN_N_SWITCH_SETTINGS },
        1);
  return TRUE;
}

static gboolean
read_stage (const IcnNetwork *network, guint index, const char *text, guint8 *states,
            GError **error)
{
  const IcnStage *stage = &network->stages[index];
  g_auto (GStrv) words = g_strsplit_set (text, " ,", -1);
  g_autoptr (GByteArray) given = g_byte_array_new ();

  for (guint i = 0; words[i] != NULL; i++)
    if (!read_word (words[i], given, error))
      return FALSE;
  if (given->len != 1 && given->len != stage->n_switches)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Stage %u has %u settings. Give one setting for all its switches, or %u settings."),
        index, given->len, stage->n_switches);
  for (guint i = 0; i < stage->n_switches; i++)
    states[stage->first_switch + i] = given->data[i % given->len];
  return TRUE;
}

/* Stages are separated by slashes, bars or semicolons; otherwise by commas; otherwise by spaces. */
static gboolean
read_switches (const IcnNetwork *network, const char *text, guint8 *states, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text,
                                         strpbrk (text, "/;|") != NULL ? "/;|"
                                         : strchr (text, ',') != NULL  ? ","
                                                                       : " ",
                                         -1);
  guint n_stages = 0;

  for (guint i = 0; parts[i] != NULL; i++)
    if (g_strstrip (parts[i])[0] != '\0' && n_stages++ < network->n_levels
        && !read_stage (network, n_stages - 1, parts[i], states, error))
      return FALSE;
  return n_stages == network->n_levels
         || icn_refuse (
             error, ICN_ERROR_INVALID,
             ngettext (
                 "This sets %u stage, but the network has %u. Write one word per stage, as in “sxxs x s”.",
                 "This sets %u stages, but the network has %u. Write one word per stage, as in “sxxs x s”.",
                 n_stages),
             n_stages, network->n_levels);
}

gboolean
icn_settings_parse (const IcnNetwork *network, IcnValues *values, guint8 **states, GError **error)
{
  const IcnParam *const params[] = { &icn_param_switches, &icn_param_stage_control };

  *states = NULL;
  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    {
      if (!icn_values_check (values, params[i], error))
        return FALSE;

      g_autofree char *text = icn_text_fold_name (icn_values_get_text (values, params[i]));

      if (text[0] == '\0')
        continue;
      if (!icn_settings_fit (network))
        return icn_values_refuse (
            values, params[i]->key, error,
            _ ("This needs stages of 2 × 2 switches, as in omega, baseline, indirect-cube or benes."));
      if (*states != NULL)
        return icn_values_refuse (
            values, params[i]->key, error,
            _ ("The key “switches” already sets the switches. Give only one of the two keys."));
      *states = g_new0 (guint8, network->n_routers);
      if (!(i == 0 ? read_switches : read_control) (network, text, *states, error))
        return icn_values_blame (values, params[i]->key, error);
    }
  return TRUE;
}

char *
icn_settings_spell (const IcnNetwork *network, const guint8 *states)
{
  GString *text = g_string_new (NULL);

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      if (r > 0 && network->routers[r].level != network->routers[r - 1].level)
        g_string_append_c (text, ' ');
      g_string_append_c (text, ICN_SWITCH_LETTERS[states[r]]);
    }
  return g_string_free (text, FALSE);
}

char *
icn_settings_spell_control (const IcnNetwork *network, const guint8 *states)
{
  for (guint32 r = 0; r < network->n_routers; r++)
    if (states[r] > ICN_SWITCH_CROSSED
        || states[r] != states[network->stages[network->routers[r].level].first_switch])
      return NULL;

  char *bits = g_strnfill (network->n_levels, '0');

  for (guint digit = 0; digit < network->n_levels; digit++)
    if (states[network->stages[find_controlled_stage (network, digit)].first_switch]
        == ICN_SWITCH_CROSSED)
      bits[digit] = '1';
  return bits;
}
