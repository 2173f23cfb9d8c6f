/* BookSim's routing functions, and the VCs that each lets a packet use. */

#include "engine/booksim/icn-translation.h"

#define BY_DESTINATION N_ ("BookSim sets VCs aside for each destination, and that is not modelled.")
#define ADAPTIVE N_ ("This is not modelled, and Duato’s protocol takes its place.")
#define RANDOM_ORDER                                                                               \
  N_ ("BookSim picks the order of the dimensions by load. Here a coin does, as in O1TURN.")

typedef struct
{
  const char *topology, *name;
  const char *ours;
  const char *vc_policy; /* or NULL for the algorithm's own */
  guint n_classes;       /* into which the VCs are divided evenly */
  guint most_vcs;        /* that BookSim uses on a link; 0 for all */
  const char *remark;    /* or NULL if the two agree */
} Routing;

/* The first of each topology stands in for those that are missing. */
static const Routing routings[] = {
  { "mesh", "dor", "dor", NULL, 1, 0, NULL },
  { "mesh", "dim_order", "dor", NULL, 1, 0, NULL },
  { "mesh", "dim_order_ni", "dor", NULL, 1, 0, BY_DESTINATION },
  { "mesh", "dim_order_pni", "dor", NULL, 1, 0, BY_DESTINATION },
  { "mesh", "xy_yx", "o1turn", NULL, 2, 0, NULL },
  { "mesh", "adaptive_xy_yx", "o1turn", NULL, 2, 0, RANDOM_ORDER },
  { "mesh", "romm", "romm", NULL, 2, 0, NULL },
  { "mesh", "romm_ni", "romm", NULL, 1, 0, BY_DESTINATION },
  { "mesh", "valiant", "valiant", NULL, 2, 0, NULL },
  { "mesh", "min_adapt", "duato", NULL, 1, 0,
    N_ ("This runs as Duato’s protocol, which it is meant to be. BookSim’s never leaves the dimension-order path, so results differ.") },
  { "mesh", "planar_adapt", "duato", NULL, 1, 0, ADAPTIVE },
  { "mesh", "chaos", "duato", NULL, 1, 0, ADAPTIVE },
  { "torus", "dim_order", "dor", "halves", 2, 0, NULL },
  { "torus", "dim_order_bal", "dor", NULL, 2, 0,
    N_ ("BookSim’s balancing of the VCs is not modelled, and a dateline takes its place.") },
  { "torus", "dim_order_ni", "dor", NULL, 1, 0, BY_DESTINATION },
  { "torus", "valiant", "valiant", NULL, 4, 0,
    N_ ("The VCs change at a dateline here, and not by BookSim’s rule, so results differ.") },
  { "torus", "valiant_ni", "valiant", NULL, 1, 0, BY_DESTINATION },
  { "torus", "min_adapt", "duato", NULL, 1, 0,
    N_ ("This runs as Duato’s protocol on all the VCs. BookSim’s adapts on one VC only, so results differ.") },
  { "torus", "chaos", "duato", NULL, 1, 0, ADAPTIVE },
  { "cmesh", "dor_no_express", "dor", NULL, 1, 0, NULL },
  { "cmesh", "dor", "dor", NULL, 1, 0, NULL },
  { "cmesh", "xy_yx_no_express", "o1turn", NULL, 2, 0, NULL },
  { "cmesh", "xy_yx", "o1turn", NULL, 2, 0, NULL },
  { "flatfly", "ran_min", "dor", NULL, 1, 0, NULL },
  { "fly", "dest_tag", "dest-tag", NULL, 1, 0, NULL },
  { "fattree", "nca", "nca", NULL, 1, 0, NULL },
  { "fattree", "anca", "nca", NULL, 1, 0,
    N_ ("BookSim goes up by the emptier of two random links. Here it is by one random link, as for “nca”.") },
  { "dragonflynew", "min", "minimal-booksim", NULL, 1, 2, NULL },
  { "dragonflynew", "ugal", "ugal-booksim", NULL, 1, 3, NULL },
  { "anynet", "min", "least-latency", NULL, 1, 0, NULL },
};

/* Every topology that is translated has a routing. */
static const Routing *
find_routing (const IcnTranslation *self)
{
  const Routing *found = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (routings); i++)
    if (icn_translation_is (self, "topology", routings[i].topology)
        && (found == NULL || icn_translation_is (self, "routing_function", routings[i].name)))
      found = &routings[i];
  g_assert (found != NULL);
  return found;
}

static void
divide_vcs (IcnTranslation *self, const Routing *routing)
{
  const guint n_vcs = icn_translation_get_integer (self, "num_vcs", 1, ICN_MAX_VCS);

  if (routing->most_vcs > 0 && n_vcs > routing->most_vcs)
    {
      icn_translation_set_number (self, "num_vcs", "vcs", routing->most_vcs);
      ICN_REMARK (
          self, "num_vcs", "vcs",
          _ ("BookSim’s routing uses only %u VCs on a link, so that is how many there are here."),
          routing->most_vcs);
    }
  else if (n_vcs < MAX (routing->n_classes, routing->most_vcs))
    ICN_WARN (
        self, "num_vcs", "vcs",
        _ ("This is too few for BookSim’s routing. Here a packet takes any VC, and may deadlock."));
  else if (n_vcs % routing->n_classes != 0)
    ICN_WARN (
        self, "num_vcs", "vcs",
        _ ("The VCs do not divide evenly. In BookSim two classes then share one, and here none do."));
  if (routing->vc_policy != NULL && n_vcs >= routing->n_classes)
    icn_translation_set (self, "routing_function", "vc-policy", routing->vc_policy);
}

void
icn_translate_routing (IcnTranslation *self)
{
  const Routing *routing = find_routing (self);

  icn_translation_set (self, "routing_function", "routing", routing->ours);
  if (!icn_translation_is (self, "routing_function", routing->name))
    ICN_WARN (self, "routing_function", "routing",
              _ ("No such routing is modelled on this topology, and “%s” takes its place."),
              routing->name);
  else if (routing->remark != NULL)
    ICN_WARN (self, "routing_function", "routing", "%s", _ (routing->remark));
  /* Duato's protocol is safe only if a VC is taken when it is empty, which is its default. */
  if (g_str_equal (routing->ours, "duato"))
    icn_values_set (self->scenario, "vc-reuse", NULL);
  divide_vcs (self, routing);
}
