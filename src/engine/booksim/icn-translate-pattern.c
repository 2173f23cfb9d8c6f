/* Translates BookSim's traffic patterns. They are defined on BookSim's terminal numbers, whatever
 * the network. If our pattern of the same name would send packets elsewhere, the scenario lists the
 * destinations instead. */

#include <string.h>

#include "engine/base/icn-bits.h"
#include "engine/booksim/icn-translate-pattern.h"
#include "engine/topology/icn-topology.h"

#define MAX_TILE_SIDE 1024

typedef guint64 (*Map) (const IcnBooksimPattern *self, guint32 source);

guint64
icn_booksim_renumber (const IcnBooksimPattern *self, guint64 node)
{
  const guint64 side = self->translation->tile_side;
  const guint64 n_columns = MAX (self->translation->n_tile_columns, 1);
  const guint64 x = node % (n_columns * side);
  const guint64 y = node / (n_columns * side);

  return (y / side * n_columns + x / side) * side * side + y % side * side + x % side;
}

void
icn_booksim_append_terminal (GString *list, guint64 terminal)
{
  g_string_append_printf (list, "%s%" G_GUINT64_FORMAT, list->len > 0 ? "," : "", terminal);
}

static void
set_pattern (const IcnBooksimPattern *self, const char *id)
{
  icn_translation_set (self->translation, "traffic", "traffic", id);
}

static void
list_destinations (const IcnBooksimPattern *self, Map map)
{
  g_autofree guint64 *destinations = g_new0 (guint64, self->n_terminals);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint32 source = 0; source < self->n_terminals; source++)
    {
      if (MAX (icn_booksim_renumber (self, source), icn_booksim_renumber (self, map (self, source)))
          >= self->n_terminals)
        {
          icn_translation_refuse (
              self->translation, "traffic",
              _ ("With these sizes, the pattern would send to terminals that do not exist."));
          return;
        }
      destinations[icn_booksim_renumber (self, source)] =
          icn_booksim_renumber (self, map (self, source));
    }
  for (guint32 source = 0; source < self->n_terminals; source++)
    icn_booksim_append_terminal (list, destinations[source]);
  set_pattern (self, "listed");
  icn_translation_set (self->translation, "traffic", "destinations", list->str);
  ICN_REMARK (
      self->translation, "traffic", "traffic",
      _ ("On this network, BookSim’s pattern differs from the pattern of the same name here, so its destinations are listed."));
}

static guint
count_bits (const IcnBooksimPattern *self)
{
  return g_bit_storage (self->n_terminals - 1);
}

static guint64
reverse_bits (const IcnBooksimPattern *self, guint32 source)
{
  return icn_bits_reverse (source, count_bits (self));
}

static guint64
rotate_bits (const IcnBooksimPattern *self, guint32 source, guint n_places)
{
  return ((guint64) source << n_places | source >> (count_bits (self) - n_places))
         % self->n_terminals;
}

static guint64
shuffle (const IcnBooksimPattern *self, guint32 source)
{
  return rotate_bits (self, source, 1);
}

static guint64
transpose (const IcnBooksimPattern *self, guint32 source)
{
  return rotate_bits (self, source, count_bits (self) / 2);
}

static guint64
add_to_digits (const IcnBooksimPattern *self, guint32 source, guint step)
{
  guint64 destination = 0;
  guint64 weight = 1;

  for (guint d = 0; d < self->n_digits && destination < self->n_terminals;
       d++, source /= self->radix)
    {
      destination += (source + step) % self->radix * weight;
      weight = MIN (weight * self->radix, self->n_terminals);
    }
  return destination;
}

static guint64
tornado (const IcnBooksimPattern *self, guint32 source)
{
  return add_to_digits (self, source, (self->radix + 1) / 2 - 1);
}

static guint64
neighbor (const IcnBooksimPattern *self, guint32 source)
{
  return add_to_digits (self, source, 1);
}

/* Returns argument @index of the pattern, or else the value of @key. */
static guint
get_argument (const IcnBooksimPattern *self, guint index, const char *key, guint max)
{
  return index < g_strv_length (self->arguments)
             ? (guint) icn_translation_parse (self->translation, "traffic", self->arguments[index],
                                              ICN_WHOLE_RANGE (1, max))
             : icn_translation_get_integer (self->translation, key, 1, max);
}

static guint
get_radix (const IcnBooksimPattern *self)
{
  return get_argument (self, 0, "k", ICN_MAX_TERMINALS)
         * get_argument (self, 2, "xr", MAX_TILE_SIDE);
}

/* Whether our pattern of the same name adds to the same digits. */
static gboolean
has_same_digits (const IcnBooksimPattern *self, const IcnLattice *lattice)
{
  if (lattice->n_dimensions == 0)
    return self->n_digits == 1 && self->radix == self->n_terminals;
  return self->n_digits == lattice->n_dimensions && self->radix == lattice->sizes[0]
         && icn_lattice_count_points (lattice) == self->n_terminals;
}

static void
translate_shift (IcnBooksimPattern *self, const IcnNetwork *network, const char *name)
{
  self->radix = get_radix (self);
  self->n_digits = get_argument (self, 1, "n", ICN_MAX_DIMENSIONS);
  if (has_same_digits (self, &network->lattice))
    set_pattern (self, name);
  else
    list_destinations (self, g_str_equal (name, "tornado") ? tornado : neighbor);
}

/* If the number of terminals does not suit the pattern, the scenario is refused when it is
 * built. */
static void
translate_bits (const IcnBooksimPattern *self, const IcnNetwork *network, const char *ours, Map map)
{
  const gboolean fits = self->n_terminals == 1U << count_bits (self)
                        && (map != transpose || count_bits (self) % 2 == 0);
  const gboolean tiled = self->translation->tile_side > 1;
  /* Our transpose swaps a square grid's routers, as BookSim's does with square tiles. */
  const gboolean same = map != transpose ? !tiled
                        : tiled
                            ? network->lattice.n_dimensions == 2
                                  && network->lattice.sizes[0] == self->translation->n_tile_columns
                            : network->concentration <= 1 || network->lattice.n_dimensions != 2;

  if (fits && !same)
    list_destinations (self, map);
  else
    set_pattern (self, ours);
}

/* With tiles, BookSim numbers the terminals across the chip, and not router by router. */
static void
translate_by_numbers (const IcnBooksimPattern *self, const char *ours)
{
  set_pattern (self, ours);
  if (self->translation->tile_side > 1)
    icn_translation_add_stand_in (self->translation, ICN_GAP_PATTERN, "traffic", "traffic");
}

static void
translate_random_permutation (const IcnBooksimPattern *self)
{
  set_pattern (self, "random-permutation");
  ICN_WARN (
      self->translation, "traffic", "traffic",
      _ ("Here the permutation is generated from the seed, and differs from the one that BookSim generates."));
}

static void
translate_unknown (const IcnBooksimPattern *self)
{
  set_pattern (self, "uniform");
  icn_translation_add_gap (self->translation, ICN_GAP_PATTERN, "traffic", "uniform", "traffic");
}

static gboolean
has_square_rows (const IcnBooksimPattern *self)
{
  const guint64 side = get_radix (self);

  return side * side == self->n_terminals;
}

static void
translate_named (IcnBooksimPattern *self, const IcnNetwork *network, const char *name)
{
  if (g_str_equal (name, "tornado") || g_str_equal (name, "neighbor"))
    translate_shift (self, network, name);
  else if (g_str_equal (name, "transpose"))
    translate_bits (self, network, name, transpose);
  else if (g_str_equal (name, "shuffle"))
    translate_bits (self, network, name, shuffle);
  else if (g_str_equal (name, "bitrev"))
    translate_bits (self, network, "bit-reverse", reverse_bits);
  else if (g_str_equal (name, "bitcomp"))
    set_pattern (self, "bit-complement");
  else if (g_str_equal (name, "hotspot"))
    icn_translate_hotspot (self);
  else if (g_str_equal (name, "background"))
    icn_translate_background (self);
  else if (g_str_equal (name, "randperm"))
    translate_random_permutation (self);
  else if (g_str_equal (name, "diagonal"))
    translate_by_numbers (self, name);
  else if (g_str_equal (name, "asymmetric"))
    set_pattern (self, name);
  else if (g_str_equal (name, "taper64"))
    translate_by_numbers (self, "taper");
  else if (g_str_equal (name, "badperm_yarc") && has_square_rows (self))
    translate_by_numbers (self, "row-to-column");
  else if (g_str_equal (name, "bad_dragon") && network->form == ICN_FORM_DRAGONFLY
           && get_argument (self, 0, "k", ICN_MAX_TERMINALS) == network->concentration)
    set_pattern (self, "next-group");
  else
    translate_unknown (self);
}

void
icn_translate_pattern (IcnTranslation *self)
{
  g_autofree char *text = icn_translation_get_item (self, "traffic", 0);
  g_auto (GStrv) arguments = NULL;
  g_autofree char *name = icn_booksim_split_call (text, &arguments);
  IcnBooksimPattern pattern = { .translation = self, .arguments = arguments };

  if (g_str_equal (name, "uniform"))
    {
      set_pattern (&pattern, name);
      return;
    }

  g_autoptr (IcnNetwork) network =
      self->error == NULL ? icn_topology_build (self->scenario, &self->error) : NULL;

  if (network == NULL)
    return;
  pattern.n_terminals = network->n_terminals;
  translate_named (&pattern, network, name);
}
