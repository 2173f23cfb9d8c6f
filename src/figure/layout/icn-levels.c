/* A cluster's tree of switches, in levels above its hosts. */
#include <string.h>

#include "figure/layout/icn-layout-private.h"

#define LEAST_DEPTH 0.42
#define MOST_DEPTH 1.0
#define WIDTH_TO_DEPTH                                                                             \
  70 /* of the drawing and a switch, at which a name is legible in a window                        \
      */
#define SWITCH_GAP 0.4
#define HOST_DROP 2.3 /* below its switch's edge */
#define CHARACTER_WIDTH 0.3
#define MAX_HOST_PITCH 3
#define MAX_NAME_CHARACTERS 24
#define MAX_LEVEL_LINKS_PERCENT 20 /* with more links inside levels, it is not a tree */

typedef struct
{
  guint level;
  guint n_hosts;
  gboolean spare;   /* a leaf with no hosts */
  guint n_ports[2]; /* below and above */
  double key;       /* by which its level is sorted */
} Switch;

typedef struct
{
  IcnLayout *layout;
  Switch *switches;
  guint32 *order; /* of the routers, level by level */
  guint *starts;  /* of each level in order, and the end */
  guint n_levels;
  double depth;      /* half the height of a switch */
  double pitch, bay; /* of hosts; and the room for a switch's name */
} Tree;

static guint32
get_neighbour (const IcnNetwork *network, guint32 router, guint port)
{
  return network->channels[icn_network_get_output (network, router, port)].to;
}

/* A spine may have a few hosts of its own, such as storage. */
static gboolean
is_leaf (const Tree *tree, guint32 router)
{
  const IcnNetwork *network = tree->layout->network;
  const guint n_hosts = tree->switches[router].n_hosts;
  guint n_fuller = 0;

  for (guint port = 0; port < network->routers[router].n_outputs - n_hosts; port++)
    n_fuller += tree->switches[get_neighbour (network, router, port)].n_hosts >= 2 * n_hosts;
  return n_hosts > 0 && 2 * n_fuller <= network->routers[router].n_outputs - n_hosts;
}

/* Returns whether the network is a tree of levels, with every switch in one. */
static gboolean
find_levels (Tree *tree)
{
  const IcnNetwork *network = tree->layout->network;
  guint length = 0;
  guint n_level_links = 0;

  for (guint32 r = 0; r < network->n_routers; r++)
    tree->switches[r] = (Switch){ .spare = tree->switches[r].spare };
  for (guint32 t = 0; t < network->n_terminals; t++)
    tree->switches[network->terminals[t].entry_router].n_hosts++;
  for (guint32 r = 0; r < network->n_routers; r++)
    if (is_leaf (tree, r) || tree->switches[r].spare || network->routers[r].n_outputs == 0)
      tree->order[length++] = r;
    else
      tree->switches[r].level = ICN_NONE;
  for (guint i = 0; i < length; i++)
    {
      const guint32 router = tree->order[i];

      tree->n_levels = tree->switches[router].level + 1;
      tree->starts[tree->n_levels] = i + 1;
      for (guint port = 0; port < network->routers[router].n_outputs; port++)
        {
          const guint32 next = get_neighbour (network, router, port);

          if (next != ICN_NONE && tree->switches[next].level == ICN_NONE)
            tree->switches[tree->order[length++] = next].level = tree->n_levels;
          if (next == ICN_NONE || tree->switches[next].level != tree->n_levels - 1)
            tree->switches[router]
                .n_ports[next != ICN_NONE && tree->switches[next].level == tree->n_levels]++;
          else
            n_level_links++;
        }
    }
  return length == network->n_routers
         && 50 * (guint64) n_level_links <= (guint64) MAX_LEVEL_LINKS_PERCENT * network->n_links;
}

static gboolean
are_neighbours (const IcnNetwork *network, guint32 router, guint32 other)
{
  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    if (get_neighbour (network, router, port) == other)
      return TRUE;
  return FALSE;
}

/* A leaf switch with no hosts seems to be above the spines. Unlike a switch that really is, it has
 * only neighbours that another leaf has too. Returns whether there is such a leaf. */
static gboolean
find_spare_leaves (const Tree *tree)
{
  const IcnNetwork *network = tree->layout->network;
  gboolean found = FALSE;

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      Switch *self = &tree->switches[r];
      guint32 leaf = r;

      if (self->level != 2 || self->n_hosts > 0)
        continue;
      for (guint level = 2; level-- > 0;)
        {
          guint port = 0;

          while (tree->switches[get_neighbour (network, leaf, port)].level != level)
            port++;
          leaf = get_neighbour (network, leaf, port);
        }
      self->spare = TRUE;
      for (guint port = 0; port < network->routers[r].n_outputs && self->spare; port++)
        self->spare = are_neighbours (network, leaf, get_neighbour (network, r, port));
      found |= self->spare;
    }
  return found;
}

static int
compare_switches (gconstpointer a, gconstpointer b, gpointer switches)
{
  const guint32 first = *(const guint32 *) a;
  const guint32 second = *(const guint32 *) b;
  const double difference =
      ((const Switch *) switches)[first].key - ((const Switch *) switches)[second].key;

  return fabs (difference) > 1e-6 ? (difference > 0) - (difference < 0)
                                  : (first > second) - (first < second);
}

/* Sorts @level by the positions of each switch's neighbours in the level @other, and spreads it
 * over @width. It uses the first parent, which keeps a pod together, or the mean of the
 * children. */
static void
spread_level (const Tree *tree, guint level, guint other, double width)
{
  const IcnNetwork *network = tree->layout->network;
  IcnNode *nodes = tree->layout->nodes;
  guint32 *row = tree->order + tree->starts[level];
  const guint count = tree->starts[level + 1] - tree->starts[level];
  double spare = width;

  for (guint i = 0; i < count; i++)
    {
      Switch *self = &tree->switches[row[i]];

      self->key = other > level ? 2 * width : 0;
      for (guint port = 0; port < network->routers[row[i]].n_outputs - self->n_hosts; port++)
        {
          const guint32 next = get_neighbour (network, row[i], port);

          if (tree->switches[next].level == other)
            self->key = other > level
                            ? fmin (self->key, nodes[next].home.x)
                            : self->key + nodes[next].home.x / (self->n_ports[0] - self->n_hosts);
        }
      spare -= 2 * nodes[row[i]].half_size.x;
    }
  g_qsort_with_data (row, (gint) count, sizeof *row, compare_switches, tree->switches);

  double x = -spare / count / 2;
  for (guint i = 0; i < count; i++)
    {
      nodes[row[i]].home.x = x + spare / count + nodes[row[i]].half_size.x;
      x = nodes[row[i]].home.x + nodes[row[i]].half_size.x;
    }
}

static double
measure_names (char *const *names)
{
  glong longest = 0;

  for (; *names != NULL; names++)
    longest = MAX (longest, g_utf8_strlen (*names, -1));
  return CHARACTER_WIDTH * (double) MIN (longest, MAX_NAME_CHARACTERS);
}

/* Returns the width of the widest level. */
static double
shape_switches (const Tree *tree)
{
  double widest = 0;

  for (guint level = 0; level < tree->n_levels; level++)
    {
      double width = 0;

      for (guint i = tree->starts[level]; i < tree->starts[level + 1]; i++)
        {
          const Switch *self = &tree->switches[tree->order[i]];
          const double half =
              (fmax (self->n_ports[0] * (self->n_hosts > 0 ? tree->pitch : 1), self->n_ports[1])
               + tree->bay)
              / 2;
          IcnNode *node = &tree->layout->nodes[tree->order[i]];

          node->half_size = (IcnPoint){ half, tree->depth };
          node->name_area = (IcnBox){ -half, -tree->depth, -half + tree->bay + 0.2, tree->depth };
          width += 2 * half + SWITCH_GAP;
        }
      widest = fmax (widest, width);
    }
  return widest;
}

typedef struct
{
  double x; /* of its far end; a host counts as being to the right of all */
  IcnWire *wire;
} Lead;

static int
compare_leads (gconstpointer a, gconstpointer b)
{
  return (((const Lead *) a)->x > ((const Lead *) b)->x)
         - (((const Lead *) a)->x < ((const Lead *) b)->x);
}

/* The wires of one side take its ports in the order of their far ends, so that none cross there. */
static void
plug_side (const Tree *tree, guint32 router, gboolean above, GArray *leads)
{
  IcnLayout *layout = tree->layout;
  const IcnNetwork *network = layout->network;
  const Switch *self = &tree->switches[router];
  const IcnPoint home = layout->nodes[router].home;
  const double pitch = !above && self->n_hosts > 0 ? tree->pitch : 1;

  g_array_set_size (leads, 0);
  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 next = get_neighbour (network, router, port);
      const Lead lead = {
        next != ICN_NONE ? layout->nodes[next].home.x : INFINITY,
        &layout->wires[layout->wire_of_channel[icn_network_get_output (network, router, port)]]
      };

      if (next == ICN_NONE
              ? !above
              : tree->switches[next].level == (above ? self->level + 1 : self->level - 1))
        g_array_append_val (leads, lead);
    }
  g_array_sort (leads, compare_leads);
  for (guint i = 0; i < leads->len; i++)
    {
      IcnWire *wire = g_array_index (leads, Lead, i).wire;
      const IcnPoint port = { tree->bay / 2 + pitch * (i - (leads->len - 1) / 2.0),
                              above ? -tree->depth : tree->depth };

      *(wire->from == router ? &wire->from_port : &wire->to_port) = port;
      wire->style = ICN_WIRE_PORTED;
      wire->axis = (IcnPoint){ 0, (wire->from == router) == above ? -1 : 1 };
      if (wire->from >= network->n_routers)
        layout->nodes[wire->from].home = (IcnPoint){ home.x + port.x, home.y + port.y + HOST_DROP };
    }
}

/* The links inside a level arch over it, parallel ones at different heights. */
static void
arch_level_links (const Tree *tree, double gap)
{
  IcnLayout *layout = tree->layout;

  for (guint w = 0, count = 0; w < layout->network->n_links; w++)
    {
      IcnWire *wire = &layout->wires[w];
      const double run = layout->nodes[wire->to].home.x - layout->nodes[wire->from].home.x;

      if (wire->style == ICN_WIRE_PORTED)
        continue;
      wire->arched = TRUE;
      wire->bend = -copysign (fmin (0.3 * gap, 1 + 0.12 * fabs (run)) + 0.3 * (count++ % 4), run);
    }
}

gboolean
icn_levels_place (IcnLayout *self)
{
  const IcnNetwork *network = self->network;

  if (network->terminal_names == NULL || network->has_one_way_links || self->separate_ends)
    return FALSE;

  g_autofree Switch *switches = g_new0 (Switch, network->n_routers);
  g_autofree guint32 *order = g_new0 (guint32, network->n_routers);
  g_autofree guint *starts = g_new0 (guint, network->n_routers + 1);
  g_autoptr (GArray) leads = g_array_new (FALSE, FALSE, sizeof (Lead));
  Tree tree = { self,
                switches,
                order,
                starts,
                0,
                0,
                CLAMP (measure_names (network->terminal_names), 1, MAX_HOST_PITCH),
                measure_names (network->names) };
  if (!find_levels (&tree)
      || (network->ports != NULL && find_spare_leaves (&tree) && !find_levels (&tree)))
    return FALSE;

  tree.depth = CLAMP (shape_switches (&tree) / WIDTH_TO_DEPTH, LEAST_DEPTH, MOST_DEPTH);

  const double width = shape_switches (&tree);
  const double gap = fmax (4.5, 0.45 * width / MAX (tree.n_levels - 1, 1) - HOST_DROP);
  self->host_pitch = tree.pitch;
  self->port_gap = fmin (gap, 12) - 2 * tree.depth;
  for (guint level = tree.n_levels; level-- > 0;)
    spread_level (&tree, level, level + 1, width);
  for (guint level = 1; level < tree.n_levels; level++)
    spread_level (&tree, level, level - 1, width);
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      self->nodes[r].home.y = -gap * switches[r].level;
      plug_side (&tree, r, FALSE, leads);
      plug_side (&tree, r, TRUE, leads);
    }
  arch_level_links (&tree, gap);
  return TRUE;
}
