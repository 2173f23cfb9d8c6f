#include "engine/scenario/keys/icn-keys.h"

#include "engine/base/icn-text.h"
#include "engine/booksim/icn-booksim-keys.h"
#include "engine/scenario/keys/icn-key-table.h"

const IcnParam icn_param_title = {
  .key = "title",
  .label = N_ ("Title"),
  .help = N_ ("The name of the scenario"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
  .syntax = ICN_SYNTAX_PROSE,
};

const IcnParam icn_param_description = {
  .key = "description",
  .label = N_ ("Description"),
  .help = N_ ("A sentence or two about what the scenario shows"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
  .syntax = ICN_SYNTAX_PROSE,
};

const IcnParam icn_param_warmup = {
  .key = "warmup",
  .label = N_ ("Warm-up"),
  .help = N_ (
      "The number of cycles before measurement begins. The default is 1000, or more if packets take long to arrive. Without a traffic pattern it is 0"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_CYCLES,
  .advanced = TRUE,
};

const IcnParam icn_param_cycles = {
  .key = "cycles",
  .label = N_ ("Measurement time"),
  .help = N_ (
      "The number of cycles after the warm-up in which new packets are measured. The default is 5000, or more if packets take long to arrive. Without a traffic pattern, all packets are measured"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_CYCLES,
  .advanced = TRUE,
};

const IcnParam icn_param_drain = {
  .key = "drain",
  .label = N_ ("Drain"),
  .help = N_ ("Whether icn run continues until all the measured packets have arrived"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
  .advanced = TRUE,
};

const IcnParam icn_param_vary = {
  .key = "vary",
  .label = N_ ("Vary"),
  .help = N_ (
      "The keys that a sweep varies and their values, as in routing=dor,o1turn vcs=2,4. Each combination of values gives one curve"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
  .syntax = ICN_SYNTAX_VARIATIONS,
  .inert = TRUE,
};

const IcnParam icn_param_measures = {
  .key = "measures",
  .label = N_ ("Measures"),
  .help = N_ (
      "The measures that a sweep tabulates against the varied keys, in place of its curves, as in diameter,bisection"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .hidden = TRUE,
  .inert = TRUE,
};

const IcnParam icn_param_layout = {
  .key = "layout",
  .label = N_ ("Layout"),
  .help = N_ (
      "How the nodes are arranged in the picture. The default is the topology’s textbook drawing, or the coordinates in a network file"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Usual drawing") },
                                  { "kamada-kawai", N_ ("Kamada-Kawai") },
                                  { "fruchterman-reingold", N_ ("Fruchterman-Reingold") },
                                  { "circle", N_ ("Circle") },
                                  { "tree", N_ ("Tree") },
                                  { "layered", N_ ("Layered") },
                                  { "mds", N_ ("MDS") },
                                  { NULL, NULL } },
  .fallback = "auto",
};

const IcnParam icn_param_labels = {
  .key = "labels",
  .label = N_ ("Labels"),
  .help = N_ ("Whether nodes are labelled with decimal numbers, binary addresses or coordinates"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "decimal", N_ ("Decimal") },
                                  { "binary", N_ ("Binary") },
                                  { "coordinates", N_ ("Coordinates") },
                                  { NULL, NULL } },
  .fallback = "decimal",
};

const IcnParam icn_param_positions = {
  .key = "positions",
  .label = N_ ("Moved nodes"),
  .help = N_ (
      "The positions of the nodes that were dragged, as a list of NODE:X:Y. The unit is the length of one link"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS + 2 * ICN_MAX_TERMINALS,
  .fallback = "",
  .advanced = TRUE,
  .tied_to = (const IcnParam *const[]){ &icn_param_layout, NULL },
};

const IcnParam icn_param_versus = {
  .key = "versus",
  .label = N_ ("Side by side with"),
  .help = N_ (
      "The keys that differ in a second run, which is shown side by side on the same traffic, as in switching=store-and-forward"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .advanced = TRUE,
  .syntax = ICN_SYNTAX_PAIRS,
};

typedef struct
{
  GArray *all;                    /* IcnKey */
  GHashTable *by_name, *by_param; /* the first such key in that array */
} Index;

static gpointer
make_index (gpointer unused)
{
  Index *index = g_new (Index, 1);

  *index = (Index){ icn_key_table_expand (), g_hash_table_new (g_str_hash, g_str_equal),
                    g_hash_table_new (NULL, NULL) };
  for (guint i = index->all->len; i-- > 0;)
    {
      IcnKey *key = &g_array_index (index->all, IcnKey, i);

      g_hash_table_insert (index->by_name, (gpointer) key->param->key, key);
      g_hash_table_insert (index->by_param, (gpointer) key->param, key);
    }
  return index;
}

/* The index is made once, by whichever thread asks first, and never changes. */
static const Index *
get_index (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_index, NULL);
}

const GArray *
icn_keys_list_all (void)
{
  return get_index ()->all;
}

IcnKey
icn_keys_find (const char *name)
{
  const IcnKey *key = g_hash_table_lookup (get_index ()->by_name, name);

  return key != NULL ? *key : (IcnKey){ 0 };
}

const IcnKey *
icn_keys_get (const IcnParam *param)
{
  return g_hash_table_lookup (get_index ()->by_param, param);
}

/* If two routings are implied, the one that is later in the menu is chosen. */
const char *
icn_keys_find_implied_routing (const IcnValues *scenario)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint i = keys->len; i-- > 0;)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (key->group == ICN_GROUP_ROUTING && key->param->users_work
          && icn_values_lookup (scenario, key->param->key) != NULL)
        return key->needs.value;
    }
  return NULL;
}

void
icn_keys_refuse (const char *name, const char *const *others, GError **error)
{
  const GArray *keys = icn_keys_list_all ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *shown = icn_text_excerpt (name);

  if (!icn_booksim_check_typed_key (name, error))
    return;
  for (; others != NULL && *others != NULL; others++)
    g_ptr_array_add (names, (gpointer) *others);
  for (guint i = 0; i < keys->len; i++)
    g_ptr_array_add (names, (gpointer) g_array_index (keys, IcnKey, i).param->key);
  g_ptr_array_add (names, NULL);

  g_autofree char *hint = icn_text_suggest (name, (const char *const *) names->pdata);
  /* Translators: the second string is empty, or " Did you mean …?" */
  icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no key “%s”.%s “icn list keys” lists them."),
              shown, hint);
}
