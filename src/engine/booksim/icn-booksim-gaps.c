#include "engine/booksim/icn-booksim-gaps.h"

#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"

#define MAX_GAPS 100 /* fewer than this many of BookSim's keys can cause a gap */
#define STEP_LABEL "use:"
#define STAND_IN_LABEL "while:"

const IcnParam icn_param_unmodelled = {
  .key = "unmodelled",
  .label = N_ ("Not modelled"),
  .help = N_ (
      "The settings of a BookSim file that are not modelled. This key is set when the file is opened, so that they are saved with the scenario"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
};

/* If the user has chosen another router, the gaps in BookSim's router no longer matter. */
static gboolean
is_pipelined (const IcnSimConfig *config)
{
  return config->router.timing == ICN_TIMING_PIPELINED;
}

static gboolean
speculates (const IcnSimConfig *config)
{
  return is_pipelined (config) && config->router.speculative;
}

static gboolean
has_several_vcs (const IcnSimConfig *config)
{
  return is_pipelined (config) && config->routing->n_vcs > 1;
}

/* With one VC, a packet that has won the VC does not compete with any other for the switch. */
static gboolean
competes_for_switch (const IcnSimConfig *config)
{
  return has_several_vcs (config) || speculates (config);
}

static gboolean
can_interleave_packets (const IcnSimConfig *config)
{
  return competes_for_switch (config) && config->traffic->max_packet_flits > 1;
}

static gboolean
reuses_occupied_vcs (const IcnSimConfig *config)
{
  return is_pipelined (config) && config->router.vc_reuse != ICN_VC_REUSE_EMPTY;
}

/* iSLIP ignores priorities. */
static gboolean
allocates_vcs_by_priority (const IcnSimConfig *config)
{
  return is_pipelined (config) && config->router.vc_allocator != ICN_ALLOCATOR_ISLIP;
}

static gboolean
ranks_occupied_vcs (const IcnSimConfig *config)
{
  return allocates_vcs_by_priority (config) && has_several_vcs (config)
         && reuses_occupied_vcs (config);
}

static gboolean
ranks_packets (const IcnSimConfig *config)
{
  return allocates_vcs_by_priority (config) || competes_for_switch (config);
}

typedef struct
{
  const char *id;
  IcnResultKinds wrong;
  gboolean (*matters) (const IcnSimConfig *config); /* NULL if the gap always matters */
  const char *detail;                               /* untranslated; or NULL */
} Kind;

static const Kind kinds[ICN_N_GAPS] = {
  [ICN_GAP_SUBNETS] = { "subnets", ICN_RESULT_STRUCTURE | ICN_RESULT_BOUND | ICN_RESULT_RUN, NULL,
                        N_ ("The model has only one network.") },
  [ICN_GAP_FAILED_LINKS] = { "failed-links", ICN_RESULTS_ALL, NULL,
                             N_ ("In the model, a link fails only if “failed-links” names it.") },
  [ICN_GAP_EXPRESS_LINKS] = { "express-links", ICN_RESULTS_ALL, NULL,
                              N_ ("This routing uses express links along the edges, which the model’s mesh does not have.") },
  [ICN_GAP_DOUBLE_LINKS] = { "double-links",
                             ICN_RESULT_STRUCTURE | ICN_RESULT_VERDICT | ICN_RESULT_BOUND
                                 | ICN_RESULT_RUN,
                             NULL,
                             N_ ("A ring of two routers has one link in the model, but two in BookSim.") },
  [ICN_GAP_LINK_LATENCY] = { "link-latency", ICN_RESULTS_OF_TIMING, NULL,
                             N_ ("BookSim lays this network out differently, so its links have different latencies.") },
  [ICN_GAP_ROUTING] = { "routing", ICN_RESULTS_OF_ROUTING, NULL,
                        N_ ("The model’s routing takes different paths.") },
  [ICN_GAP_SELECTION] = { "selection", ICN_RESULT_BOUND | ICN_RESULT_RUN, NULL,
                          N_ ("BookSim chooses among the paths by load, but the model chooses at random.") },
  [ICN_GAP_VC_CHOICE] = { "vc-choice", ICN_RESULT_RUN, NULL,
                          N_ ("BookSim assigns different virtual channels to packets.") },
  [ICN_GAP_VC_RULE] = { "vc-rule", ICN_RESULT_VERDICT | ICN_RESULT_RUN, NULL,
                        N_ ("BookSim divides the virtual channels into different classes.") },
  [ICN_GAP_ROUTER_TIMING] = { "router-timing", ICN_RESULTS_OF_TIMING, is_pipelined, NULL },
  [ICN_GAP_LONG_STAGE] = { "long-stage", ICN_RESULT_RUN, is_pipelined,
                           N_ ("In BookSim, a packet waits for the packets that are already in a stage of several cycles. In the model, the stage is pipelined.") },
  [ICN_GAP_LONG_TRAVERSAL] = { "long-traversal", ICN_RESULTS_OF_TIMING, is_pipelined,
                               N_ ("In BookSim, a flit waits for the flits that are already in a stage of several cycles. In the model, the stage is pipelined.") },
  [ICN_GAP_ARBITRATION] = { "arbitration", ICN_RESULT_RUN, is_pipelined, NULL },
  [ICN_GAP_SWITCH_ARBITRATION] = { "switch-arbitration", ICN_RESULT_RUN, competes_for_switch,
                                   NULL },
  [ICN_GAP_SWITCH_HOLDING] = { "switch-holding", ICN_RESULT_RUN, can_interleave_packets, NULL },
  [ICN_GAP_SPECULATION] = { "speculation", ICN_RESULT_RUN, speculates, NULL },
  [ICN_GAP_VC_ORDER] = { "vc-order", ICN_RESULT_RUN, has_several_vcs, NULL },
  [ICN_GAP_OCCUPIED_VCS] = { "occupied-vcs", ICN_RESULT_RUN, reuses_occupied_vcs, NULL },
  [ICN_GAP_VC_PRIORITY] = { "vc-priority", ICN_RESULT_RUN, ranks_occupied_vcs, NULL },
  [ICN_GAP_PACKET_PRIORITY] = { "packet-priority", ICN_RESULT_RUN, ranks_packets, NULL },
  [ICN_GAP_PATTERN] = { "pattern", ICN_RESULT_BOUND | ICN_RESULT_RUN, NULL,
                        N_ ("The model’s pattern sends to different destinations.") },
  [ICN_GAP_MESSAGE_CLASSES] = { "message-classes", ICN_RESULT_BOUND | ICN_RESULTS_OF_TIMING, NULL,
                                N_ ("The model has one class of packets, with no replies.") },
  [ICN_GAP_MESSAGE_VCS] = { "message-vcs",
                            ICN_RESULT_VERDICT | ICN_RESULT_BOUND | ICN_RESULTS_OF_TIMING, NULL,
                            N_ ("The model has one class of packets, with no replies.") },
  [ICN_GAP_INJECTION] = { "injection", ICN_RESULT_RUN, NULL,
                          N_ ("In the model, packets are created at random, at the injection rate.") },
  [ICN_GAP_MEASUREMENT] = { "measurement", ICN_RESULT_RUN, NULL,
                            N_ ("In the model, latency includes the wait at the source.") },
};

typedef struct
{
  GStrv words;      /* owns the strings that the fields below point into */
  const Kind *kind; /* NULL if the gap is not well formed */
  const char *setting, *step, *stand_in;
} Gap;

static void
clear_gap (Gap *self)
{
  g_strfreev (self->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Gap, clear_gap)

static Gap
parse_gap (char *text)
{
  Gap gap = { .words = g_regex_split_simple ("\\s+", g_strstrip (text), 0, 0) };

  if (g_strv_length (gap.words) < 2)
    return gap;
  for (guint i = 1; gap.words[i] != NULL; i++)
    {
      const char *word = gap.words[i];

      if (strchr (word, '=') == NULL)
        return gap;
      if (i == 1)
        gap.setting = word;
      else if (g_str_has_prefix (word, STEP_LABEL))
        gap.step = word + strlen (STEP_LABEL);
      else if (g_str_has_prefix (word, STAND_IN_LABEL))
        gap.stand_in = word + strlen (STAND_IN_LABEL);
      else
        return gap;
    }
  for (IcnGapKind kind = ICN_GAP_NONE + 1; kind < ICN_N_GAPS; kind++)
    if (g_str_equal (kinds[kind].id, gap.words[0]))
      gap.kind = &kinds[kind];
  return gap;
}

static char *
copy_key (const char *pair)
{
  return g_strndup (pair, strcspn (pair, "="));
}

static char *
spell_pair (const IcnValues *scenario, const char *key)
{
  return g_strconcat (key, "=", icn_values_lookup (scenario, key), NULL);
}

static GStrv
split_gaps (const IcnValues *scenario)
{
  return g_strsplit (icn_values_get_text (scenario, &icn_param_unmodelled), ";", -1);
}

void
icn_booksim_gaps_add (IcnValues *scenario, IcnGapKind kind, const char *setting, const char *step,
                      const char *ours)
{
  g_autoptr (GString) text = g_string_new (icn_values_get_text (scenario, &icn_param_unmodelled));
  g_auto (GStrv) pieces = g_regex_split_simple ("[\\s;]+", setting, 0, 0);
  g_autofree char *word = g_strjoinv ("", pieces);
  g_autofree char *stand_in = ours != NULL ? spell_pair (scenario, ours) : NULL;

  g_string_append_printf (text, "%s%s %s", text->len > 0 ? "; " : "", kinds[kind].id, word);
  if (step != NULL)
    g_string_append_printf (text, " " STEP_LABEL "%s", step);
  if (stand_in != NULL)
    g_string_append_printf (text, " " STAND_IN_LABEL "%s", stand_in);
  icn_values_set (scenario, icn_param_unmodelled.key, text->str);
}

static gboolean
is_step (const Gap *gap, const char *key, const char *text)
{
  g_autofree char *typed = g_strconcat (key, "=", text, NULL);
  g_autofree char *asked = icn_text_fold_name (typed);
  g_autofree char *step = gap->step != NULL ? icn_text_fold_name (gap->step) : NULL;

  return g_strcmp0 (step, asked) == 0;
}

gboolean
icn_booksim_gaps_close (IcnValues *scenario, const char *key, const char *text)
{
  g_auto (GStrv) items = split_gaps (scenario);
  g_autoptr (GString) rest = g_string_new (NULL);
  gboolean stepped = FALSE;
  gboolean closed = FALSE;

  for (guint i = 0; items[i] != NULL; i++)
    {
      g_auto (Gap) gap = parse_gap (items[i]);
      g_autofree char *ours = gap.stand_in != NULL ? copy_key (gap.stand_in) : NULL;

      stepped |= is_step (&gap, key, text);
      if (is_step (&gap, key, text) || g_strcmp0 (ours, key) == 0)
        closed = TRUE;
      else
        g_string_append_printf (rest, "%s%s", rest->len > 0 ? "; " : "", items[i]);
    }
  if (closed)
    icn_values_set (scenario, icn_param_unmodelled.key, rest->len > 0 ? rest->str : NULL);
  return stepped;
}

static gboolean
applies (const Gap *gap, const IcnValues *scenario, const IcnSimConfig *config)
{
  g_autofree char *ours = gap->stand_in != NULL ? copy_key (gap->stand_in) : NULL;
  g_autofree char *in_force = ours != NULL ? spell_pair (scenario, ours) : NULL;

  return g_strcmp0 (in_force, gap->stand_in) == 0
         && (config == NULL || gap->kind->matters == NULL || gap->kind->matters (config));
}

static void
add_unmodelled (const Gap *gap, GPtrArray **list)
{
  g_autofree char *key = copy_key (gap->setting);
  g_autofree char *shown_key = icn_text_excerpt (key);
  g_autofree char *value = icn_text_excerpt (strchr (gap->setting, '=') + 1);
  g_autofree char *fact =
      g_strdup_printf (_ ("BookSim’s “%s = %s” is not modelled."), shown_key, value);
  g_autofree char *reason =
      ICN_JOIN_SENTENCES (fact, gap->kind->detail != NULL ? _ (gap->kind->detail) : NULL);

  icn_unmodelled_add (list, key, gap->kind->wrong, reason, gap->step);
}

gboolean
icn_booksim_gaps_read (IcnValues *scenario, const IcnSimConfig *config, GPtrArray **list,
                       GError **error)
{
  if (!icn_values_check (scenario, &icn_param_unmodelled, error))
    return FALSE;

  g_auto (GStrv) items = split_gaps (scenario);
  if (g_strv_length (items) > MAX_GAPS)
    return icn_values_refuse (scenario, icn_param_unmodelled.key, error,
                              _ ("At most %u settings can be listed."), MAX_GAPS);
  for (guint i = 0; items[i] != NULL; i++)
    {
      g_auto (Gap) gap = parse_gap (items[i]);
      g_autofree char *shown = icn_text_excerpt (items[i]);

      if (gap.kind == NULL)
        return icn_values_refuse (
            scenario, icn_param_unmodelled.key, error,
            _ ("“%s” is not in the form that the program writes. Open the original file again, or remove this key."),
            shown);
      if (applies (&gap, scenario, config))
        add_unmodelled (&gap, list);
    }
  return TRUE;
}
