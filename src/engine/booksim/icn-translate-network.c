/* Translates BookSim's topologies, with the latencies that BookSim gives their links. */

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/booksim/icn-translation.h"

#define LOCAL_CYCLES 10
#define GLOBAL_CYCLES 100
/* In a larger tile, some terminals are more than a cycle from the router. */
#define MAX_NEAR_TILE_SIDE 3

static guint
get_k (IcnTranslation *self)
{
  return icn_translation_get_integer (self, "k", 1, ICN_MAX_TERMINALS);
}

static guint
get_n (IcnTranslation *self)
{
  return icn_translation_get_integer (self, "n", 1, ICN_MAX_DIMENSIONS);
}

static void
set_size (IcnTranslation *self)
{
  g_autoptr (GString) size = g_string_new (NULL);

  for (guint d = get_n (self); d > 0; d--)
    g_string_append_printf (size, "%u%s", get_k (self), d > 1 ? "x" : "");
  icn_translation_set (self, "k", "size", size->str);
}

static void
translate_torus (IcnTranslation *self)
{
  set_size (self);
  if (icn_translation_get_flag (self, "use_noc_latency"))
    icn_translation_set_number (self, "use_noc_latency", "link-latency", 2);
  if (get_k (self) == 2)
    icn_translation_add_stand_in (self, ICN_GAP_DOUBLE_LINKS, "k", "size");
}

/* Returns the number of terminals along one side of a router's tile. */
static guint
set_tiles (IcnTranslation *self)
{
  const guint concentration = icn_translation_get_integer (self, "c", 1, ICN_MAX_TERMINALS);
  guint side = 1;

  while ((side + 1) * (side + 1) <= concentration)
    side++;
  set_size (self);
  icn_translation_set_number (self, "c", "concentration", concentration);
  self->tile_side = side * side == concentration ? side : 1;
  self->n_tile_columns = get_k (self);
  if (side > 1 && icn_translation_get_flag (self, "use_noc_latency"))
    icn_translation_set_number (self, "use_noc_latency", "link-latency", side);
  return side;
}

static void
translate_concentrated_mesh (IcnTranslation *self)
{
  set_tiles (self);
  if (g_str_has_suffix (icn_translation_get_text (self, "routing_function"), "no_express"))
    ICN_REMARK (
        self, "topology", "topology",
        _ ("The express links along the edges, which this routing does not use, are left out."));
}

/* BookSim lays the routers out in rows of x, whatever the dimensions are. */
static void
translate_flattened_butterfly (IcnTranslation *self)
{
  const guint side = set_tiles (self);
  const guint n_columns = icn_translation_get_integer (self, "x", 1, ICN_MAX_ROUTERS);
  const gboolean square =
      side * side == icn_translation_get_integer (self, "c", 1, ICN_MAX_TERMINALS);

  self->n_tile_columns = n_columns;
  if (!icn_translation_get_flag (self, "use_noc_latency"))
    return;
  icn_translation_set (self, "use_noc_latency", "latency-by-distance", "true");
  if (!square || side > MAX_NEAR_TILE_SIDE || get_n (self) > 2
      || (get_n (self) == 2 ? n_columns != get_k (self) : n_columns < get_k (self)))
    icn_translation_add_stand_in (self, ICN_GAP_LINK_LATENCY, "use_noc_latency",
                                  "latency-by-distance");
}

static void
translate_butterfly (IcnTranslation *self)
{
  if (get_n (self) == 1)
    {
      icn_translation_set (self, "topology", "topology", "crossbar");
      icn_translation_set_number (self, "k", "nodes", get_k (self));
      return;
    }
  icn_translation_set_number (self, "k", "arity", get_k (self));
  icn_translation_set_number (self, "n", "stages", get_n (self));
}

static void
translate_fat_tree (IcnTranslation *self)
{
  icn_translation_set_number (self, "k", "arity", get_k (self));
  icn_translation_set_number (self, "n", "levels", get_n (self));
}

static void
translate_dragonfly (IcnTranslation *self)
{
  icn_translation_set_number (self, "k", "group-size", 2 * get_k (self));
  icn_translation_set_number (self, "k", "global-links", get_k (self));
  icn_translation_set_number (self, "k", "concentration", get_k (self));
  icn_translation_set_number (self, "topology", "link-latency", LOCAL_CYCLES);
  icn_translation_set_number (self, "topology", "global-latency", GLOBAL_CYCLES);
  if (get_n (self) != 1)
    ICN_REMARK (
        self, "n", "topology",
        _ ("A group has one dimension, both here and in BookSim, so this value is read as 1."));
}

/* BookSim resolves the path from its working folder, which is often above the configuration's. */
static void
translate_anynet (IcnTranslation *self)
{
  const char *given = icn_translation_get_text (self, "network_file");
  g_autofree char *absolute = g_canonicalize_filename (self->path, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *slashed = g_strdelimit (g_strdup (given), "\\", '/');
  g_autofree char *name = g_path_get_basename (slashed);
  g_autofree char *as_given = g_canonicalize_filename (slashed, folder);
  g_autofree char *from_here = g_canonicalize_filename (slashed, NULL);
  g_autofree char *beside = g_build_filename (folder, name, NULL);
  const char *const places[] = { as_given, from_here, beside };
  guint i = 0;

  while (i < G_N_ELEMENTS (places) && !g_file_test (places[i], G_FILE_TEST_IS_REGULAR))
    i++;
  /* A missing file is refused later, unless the user has named another file by then. */
  if (given[0] == '\0')
    icn_translation_refuse (self, "topology", _ ("An anynet needs a network_file."));
  else
    icn_translation_set (self, "network_file", "file", places[i % G_N_ELEMENTS (places)]);
  if (i == 2)
    ICN_REMARK (
        self, "network_file", "file",
        _ ("There is no such file, so the file of that name in the configuration’s folder was read."));
}

static const struct
{
  const char *name, *ours;
  void (*translate) (IcnTranslation *self);
} topologies[] = {
  { "mesh", "mesh", set_size },
  { "torus", "torus", translate_torus },
  { "cmesh", "mesh", translate_concentrated_mesh },
  { "flatfly", "flattened-butterfly", translate_flattened_butterfly },
  { "fly", "butterfly", translate_butterfly },
  { "fattree", "fat-tree", translate_fat_tree },
  { "dragonflynew", "dragonfly", translate_dragonfly },
  { "anynet", "file", translate_anynet },
};

void
icn_translate_network (IcnTranslation *self)
{
  const char *names[G_N_ELEMENTS (topologies) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (topologies); i++)
    {
      names[i] = topologies[i].name;
      if (icn_translation_is (self, "topology", names[i]))
        {
          icn_translation_set (self, "topology", "topology", topologies[i].ours);
          topologies[i].translate (self);
          return;
        }
    }

  g_autofree char *shown = icn_text_excerpt (icn_translation_get_text (self, "topology"));
  g_autofree char *hint = icn_text_suggest (shown, names);
  g_autofree char *all = g_strjoinv (", ", (GStrv) names);

  /* Translators: the second string is empty, or " Did you mean …?" */
  icn_translation_refuse (
      self, "topology",
      _ ("“%s” is not modelled.%s The modelled topologies are: %s. Any other network can be written as an anynet."),
      shown, hint, all);
}
