#include "engine/base/icn-choice-names.h"

#include <string.h>

#include "engine/base/icn-text.h"

/* Each row has an id and its synonyms, in the form that squeeze() returns. The synonyms apply to
 * every key that has this id, unless the key has a choice with exactly that name. */
static const char *const other_names[][2] = {
  { "auto", "automatic default" },
  { "none", "no off" },
  /* Topologies */
  { "line", "linear lineararray array chain path row" },
  { "ring", "loop cycle" },
  { "complete", "full fullyconnected fullmesh completegraph clique alltoall" },
  { "tree", "binarytree" },
  { "mesh", "2dmesh mesh2d grid" },
  { "torus", "2dtorus torus2d karyncube" },
  { "hypercube", "cube ncube binaryncube" },
  { "fat-tree", "karyntree" },
  { "crossbar", "xbar" },
  { "butterfly", "fly karynfly" },
  { "flattened-butterfly", "hyperx flatfly fbfly" },
  { "benes", "beneš" },
  /* Routings */
  { "dor", "dimensionordered dimensionorderrouting dimorder ecube" },
  { "dest-tag", "destinationtagrouting selfrouting" },
  { "nca", "nearestcommonancestor leastcommonancestor lowestcommonancestor lca" },
  { "up-down", "updn" },
  { "shortest", "shortestpath" },
  { "minimal", "min" },
  { "minimal-adaptive", "adaptive fullyadaptive" },
  { "valiant", "val vlb valiants" },
  { "ugal", "ugall" },
  { "par", "progressiveadaptive" },
  { "table", "tables" },
  { "script", "lua" },
  /* Routers */
  { "wormhole", "wh" },
  { "cut-through", "virtualcutthrough vct" },
  { "store-and-forward", "storeforward saf sf packet" },
  { "circuit", "circuitswitched" },
  { "credit", "credits creditbased" },
  { "on-off", "xonxoff stopgo stopandgo" },
  { "drop", "dropping" },
  { "pipelined", "pipeline" },
  /* Traffic */
  { "uniform", "random uniformrandom ur" },
  { "transpose", "matrixtranspose" },
  { "bit-complement", "bitcomp complement" },
  { "bit-reverse", "bitrev bitreversal" },
  { "shuffle", "perfectshuffle" },
  { "neighbor", "neighbour nearestneighbor nearestneighbour" },
  { "neighbor-x", "neighbourx" },
  { "random-permutation", "randperm" },
  { "steady", "bernoulli" },
  { "bursty", "burst bursts onoff" },
  /* Programs */
  { "broadcast", "bcast mpibcast" },
  { "reduce", "mpireduce" },
  { "all-reduce", "mpiallreduce" },
  { "scatter", "mpiscatter" },
  { "gather", "mpigather" },
  { "all-gather", "mpiallgather" },
  { "all-to-all", "all2all mpialltoall" },
  { "barrier", "mpibarrier" },
  { "stencil", "halo haloexchange" },
  { "pci-express", "pcie" },
  /* Placement and pictures */
  { "shuffled", "random shuffle" },
  { "circle", "circular" },
  { "gray", "grey greycode" },
};

/* Keeps only the letters and digits, in lower case. A plus sign is kept too, because Dragonfly+ is
 * not the same network as Dragonfly. */
static char *
squeeze (const char *text)
{
  g_autofree char *plain = icn_text_simplify (text);
  GString *kept = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '+' || g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (kept, g_unichar_tolower (g_utf8_get_char (at)));
  return g_string_free (kept, FALSE);
}

static gboolean
is_spelling_of (const char *name, const char *text)
{
  g_autofree char *squeezed = squeeze (text);

  return g_str_equal (name, squeezed);
}

static gboolean
is_id (const char *name, IcnChoice choice)
{
  return is_spelling_of (name, choice.id);
}

static gboolean
is_title (const char *name, IcnChoice choice)
{
  return choice.title != NULL
         && (is_spelling_of (name, choice.title) || is_spelling_of (name, _ (choice.title)));
}

static gboolean
is_other_name (const char *name, IcnChoice choice)
{
  for (guint i = 0; i < G_N_ELEMENTS (other_names); i++)
    if (g_str_equal (other_names[i][0], choice.id))
      {
        g_auto (GStrv) names = g_strsplit (other_names[i][1], " ", -1);

        return g_strv_contains ((const char *const *) names, name);
      }
  return FALSE;
}

const char *
icn_choice_names_find (const IcnParam *param, const char *text)
{
  gboolean (*const tests[]) (const char *, IcnChoice) = { is_id, is_title, is_other_name };

  if (icn_param_get_choice (param, 0).id == NULL)
    return NULL;

  g_autofree char *name = squeeze (text);
  for (guint t = 0; t < G_N_ELEMENTS (tests); t++)
    for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
      if (tests[t](name, icn_param_get_choice (param, i)))
        return icn_param_get_choice (param, i).id;
  return NULL;
}
