/* Translates BookSim's routing functions, and the VCs that each lets a packet use. */

#include <string.h>

#include "engine/booksim/icn-translation.h"
#include "engine/topology/icn-topology.h"

typedef struct
{
  const char *topology, *name;
  const char *ours;
  const char *vc_policy; /* or NULL for the algorithm's own */
  guint n_classes;       /* the VCs are divided evenly into this many classes */
  guint most_vcs;        /* the most VCs that BookSim uses on a link; 0 for all */
  IcnGapKind gap;        /* how BookSim's routing differs from ours */
  const char *modelled;  /* if there is a gap, BookSim's name for our routing, or NULL */
} Routing;

/* The first routing of each topology substitutes for any routing that is not listed. */
static const Routing routings[] = {
  { "mesh", "dor", "dor", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "mesh", "dim_order", "dor", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "mesh", "dim_order_ni", "dor", NULL, 1, 0, ICN_GAP_VC_CHOICE, "dor" },
  { "mesh", "dim_order_pni", "dor", NULL, 1, 0, ICN_GAP_VC_CHOICE, "dor" },
  { "mesh", "xy_yx", "o1turn", NULL, 2, 0, ICN_GAP_NONE, NULL },
  { "mesh", "adaptive_xy_yx", "o1turn", NULL, 2, 0, ICN_GAP_SELECTION, "xy_yx" },
  { "mesh", "romm", "romm", NULL, 2, 0, ICN_GAP_NONE, NULL },
  { "mesh", "romm_ni", "romm", NULL, 2, 0, ICN_GAP_VC_RULE, "romm" },
  { "mesh", "valiant", "valiant", NULL, 2, 0, ICN_GAP_NONE, NULL },
  /* BookSim's min_adapt never leaves the dimension-order path on a mesh. */
  { "mesh", "min_adapt", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "mesh", "planar_adapt", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "mesh", "limited_adapt", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "mesh", "chaos", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "torus", "dim_order", "dor", "halves", 2, 0, ICN_GAP_NONE, NULL },
  { "torus", "dor", "dor", "halves", 2, 0, ICN_GAP_NONE, NULL },
  { "torus", "dim_order_bal", "dor", "halves", 2, 0, ICN_GAP_VC_CHOICE, "dim_order" },
  { "torus", "dim_order_ni", "dor", "halves", 2, 0, ICN_GAP_VC_RULE, "dim_order" },
  { "torus", "valiant", "valiant", NULL, 4, 0, ICN_GAP_VC_RULE, NULL },
  { "torus", "valiant_ni", "valiant", NULL, 4, 0, ICN_GAP_VC_RULE, NULL },
  { "torus", "min_adapt", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "torus", "chaos", "duato", NULL, 1, 0, ICN_GAP_ROUTING, NULL },
  { "cmesh", "dor_no_express", "dor", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "cmesh", "dor", "dor", NULL, 1, 0, ICN_GAP_EXPRESS_LINKS, "dor_no_express" },
  { "cmesh", "xy_yx_no_express", "o1turn", NULL, 2, 0, ICN_GAP_NONE, NULL },
  { "cmesh", "xy_yx", "o1turn", NULL, 2, 0, ICN_GAP_EXPRESS_LINKS, "xy_yx_no_express" },
  { "flatfly", "ran_min", "dor", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "flatfly", "xyyx", "dor", NULL, 1, 0, ICN_GAP_ROUTING, "ran_min" },
  { "flatfly", "valiant", "dor", NULL, 1, 0, ICN_GAP_ROUTING, "ran_min" },
  { "flatfly", "ugal", "dor", NULL, 1, 0, ICN_GAP_ROUTING, "ran_min" },
  { "fly", "dest_tag", "dest-tag", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "fattree", "nca", "nca", NULL, 1, 0, ICN_GAP_NONE, NULL },
  { "fattree", "anca", "nca", NULL, 1, 0, ICN_GAP_SELECTION, "nca" },
  { "dragonflynew", "min", "minimal-booksim", NULL, 1, 2, ICN_GAP_NONE, NULL },
  { "dragonflynew", "ugal", "ugal-booksim", NULL, 1, 3, ICN_GAP_NONE, NULL },
  { "anynet", "min", "least-latency", NULL, 1, 0, ICN_GAP_NONE, NULL },
};

/* Names that forks of BookSim use for our routings, where they differ from our names. */
static const struct
{
  const char *name, *keys;
} fork_names[] = {
  { "xy", "routing=dor" },
  { "dor_xy", "routing=dor" },
  { "dim_order", "routing=dor" },
  { "dimension_order", "routing=dor" },
  { "ecube", "routing=dor" },
  { "yx", "routing=dor dimension-order=high-first" },
  { "dor_yx", "routing=dor dimension-order=high-first" },
  { "xy_yx", "routing=o1turn" },
  { "oe", "routing=odd-even" },
  { "neg_first", "routing=negative-first" },
};

/* Normalises a name, which forks write in several ways: odd_even, OddEven and odd_even_mesh. */
static char *
normalize_name (const IcnTranslation *self, const char *name)
{
  GString *letters = g_string_ascii_down (g_string_new (name));
  g_autofree char *topology = g_ascii_strdown (icn_translation_get_text (self, "topology"), -1);

  g_string_replace (letters, "_", "", 0);
  g_string_replace (letters, "-", "", 0);
  if (g_str_has_suffix (letters->str, topology))
    g_string_truncate (letters, letters->len - strlen (topology));
  return g_string_free (letters, FALSE);
}

static gboolean
is_asked_for (const IcnTranslation *self, const char *name)
{
  g_autofree char *asked =
      normalize_name (self, icn_translation_get_text (self, "routing_function"));
  g_autofree char *offered = normalize_name (self, name);

  return g_str_equal (asked, offered);
}

/* Every topology that is translated has a routing. */
static const Routing *
find_routing (const IcnTranslation *self)
{
  const Routing *found = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (routings); i++)
    if (icn_translation_is (self, "topology", routings[i].topology)
        && (found == NULL || is_asked_for (self, routings[i].name)))
      found = &routings[i];
  g_assert (found != NULL);
  return found;
}

static void
divide_vcs (IcnTranslation *self, const Routing *routing)
{
  const guint n_vcs = icn_translation_get_integer (self, "num_vcs", 1, ICN_MAX_VCS);

  self->n_vc_classes = routing->n_classes;
  if (routing->most_vcs > 0 && n_vcs > routing->most_vcs)
    {
      icn_translation_set_number (self, "num_vcs", "vcs", routing->most_vcs);
      ICN_REMARK (self, "num_vcs", "vcs",
                  _ ("BookSim’s routing uses only %u VCs per link, so the model has that many."),
                  routing->most_vcs);
    }
  else if (n_vcs < MAX (routing->n_classes, routing->most_vcs))
    ICN_WARN (
        self, "num_vcs", "vcs",
        _ ("BookSim’s routing needs more VCs than this. Here a packet may take any VC, so the network may deadlock."));
  else if (n_vcs % routing->n_classes != 0)
    icn_translation_add_stand_in (self, ICN_GAP_VC_RULE, "num_vcs", "vcs");
  if (routing->vc_policy != NULL && n_vcs >= routing->n_classes)
    icn_translation_set (self, "routing_function", "vc-policy", routing->vc_policy);
}

/* Returns a new string of the keys that select the routing named in the file, or NULL. */
static char *
spell_fork_routing (const IcnTranslation *self)
{
  const IcnRoutingKind *kind = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (fork_names); i++)
    if (is_asked_for (self, fork_names[i].name))
      return g_strdup (fork_names[i].keys);
  for (guint i = 0; (kind = icn_routing_get_kind (i)) != NULL; i++)
    if (is_asked_for (self, kind->id))
      return g_strconcat ("routing=", kind->id, NULL);
  return NULL;
}

/* Returns whether the file names a routing that BookSim 2 lacks but we have for this network. */
static gboolean
translate_fork_routing (IcnTranslation *self)
{
  g_autofree char *keys = spell_fork_routing (self);
  g_autoptr (IcnValues) trial = icn_values_copy (self->scenario);
  g_autoptr (IcnNetwork) network = keys != NULL ? icn_topology_build (trial, NULL) : NULL;

  if (network == NULL)
    return FALSE;
  icn_values_set_pairs (trial, keys);

  /* The first choice of the key is "auto". */
  const IcnRoutingKind *kind =
      icn_routing_get_kind (icn_values_get_choice (trial, &icn_param_routing) - 1);
  if (!icn_routing_kind_fits (kind, network))
    return FALSE;
  icn_values_set_pairs (self->scenario, keys);
  icn_translation_set (self, "routing_function", "routing", kind->id);
  ICN_REMARK (self, "routing_function", "routing",
              _ ("BookSim 2 has no routing of this name for this topology. It is read as “%s”."),
              keys);
  return TRUE;
}

static void
translate_own_routing (IcnTranslation *self, const Routing *routing)
{
  icn_translation_set (self, "routing_function", "routing", routing->ours);
  if (icn_translation_is (self, "routing_function", "none"))
    ICN_WARN (self, "routing_function", "routing",
              _ ("The file names no routing, so “%s” is used."), routing->name);
  else if (!is_asked_for (self, routing->name))
    icn_translation_add_gap (self, ICN_GAP_ROUTING, "routing_function", routing->name, "routing");
  else if (routing->modelled != NULL)
    icn_translation_add_gap (self, routing->gap, "routing_function", routing->modelled,
                             routing->gap == ICN_GAP_EXPRESS_LINKS ? "topology" : "routing");
  else if (routing->gap != ICN_GAP_NONE)
    icn_translation_add_stand_in (self, routing->gap, "routing_function", "routing");
  divide_vcs (self, routing);
}

void
icn_translate_routing (IcnTranslation *self)
{
  const Routing *routing = find_routing (self);

  if (is_asked_for (self, routing->name) || !translate_fork_routing (self))
    translate_own_routing (self, routing);
  /* Duato's protocol is safe only if VCs are reused when empty, which is the default for it. */
  if (g_str_equal (icn_values_lookup (self->scenario, "routing"), "duato"))
    icn_values_set (self->scenario, "vc-reuse", NULL);
}
