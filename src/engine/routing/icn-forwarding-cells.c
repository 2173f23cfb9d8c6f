#include "engine/routing/icn-forwarding-cells.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-grid.h"
#include "engine/network/icn-labels.h"

#define LIST_SEPARATORS " \t,;|+"
#define MAX_NAME_BYTES 1024

struct IcnCellReader
{
  const IcnNetwork *network;
  GHashTable *nodes[2]; /* by IcnNodeKind and name, as written and folded; one more than the node */
  gboolean numbered[2]; /* some of the names are numbers */
};

static char *
fold (const char *name)
{
  g_autofree char *plain = icn_text_simplify (name);

  return g_utf8_casefold (plain, -1);
}

IcnCellReader *
icn_cell_reader_new (const IcnNetwork *network)
{
  IcnCellReader *self = g_new0 (IcnCellReader, 1);

  self->network = network;
  for (IcnNodeKind kind = ICN_NODE_ROUTER; kind <= ICN_NODE_TERMINAL; kind++)
    {
      char *const *names =
          kind == ICN_NODE_ROUTER || network->direct ? network->names : network->terminal_names;

      if (names == NULL)
        continue;
      self->nodes[kind] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint node = 0; names[node] != NULL; node++)
        g_hash_table_insert (self->nodes[kind], fold (names[node]), GUINT_TO_POINTER (node + 1));
      for (guint node = 0; names[node] != NULL; node++)
        {
          g_hash_table_insert (self->nodes[kind], g_strdup (names[node]),
                               GUINT_TO_POINTER (node + 1));
          self->numbered[kind] |=
              g_ascii_string_to_unsigned (names[node], 10, 0, G_MAXUINT64, NULL, NULL);
        }
    }
  return self;
}

void
icn_cell_reader_free (IcnCellReader *self)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (self->nodes); kind++)
    g_clear_pointer (&self->nodes[kind], g_hash_table_unref);
  g_free (self);
}

/* Does what icn_labels_parse() does, but with a hash table, because there may be many names. */
static guint32
find_node_as_spelt (const IcnCellReader *self, IcnNodeKind kind, const char *text)
{
  const guint count =
      kind == ICN_NODE_ROUTER ? self->network->n_routers : self->network->n_terminals;
  guint64 number = 0;

  if (strnlen (text, MAX_NAME_BYTES) == MAX_NAME_BYTES)
    return ICN_NONE;
  if ((text[0] == '#' || (self->nodes[kind] != NULL && !self->numbered[kind]))
      && g_ascii_string_to_unsigned (text + (text[0] == '#'), 10, 0, count - 1, &number, NULL))
    return (guint32) number;
  if (self->nodes[kind] == NULL)
    return icn_labels_parse (self->network, kind, text, NULL);

  gpointer found = g_hash_table_lookup (self->nodes[kind], text);
  g_autofree char *folded = found == NULL ? fold (text) : NULL;
  return GPOINTER_TO_UINT (found != NULL ? found : g_hash_table_lookup (self->nodes[kind], folded))
         - 1;
}

/* Spreadsheets and pandas may write a whole number as "3.0", and an input method with full-width
 * digits. */
static guint32
find_node (const IcnCellReader *self, IcnNodeKind kind, const char *text)
{
  const guint32 node = find_node_as_spelt (self, kind, text);

  if (node != ICN_NONE || strnlen (text, MAX_NAME_BYTES) == MAX_NAME_BYTES)
    return node;

  g_autofree char *plain = icn_text_simplify (text);
  char *end = plain + strspn (plain, G_CSET_DIGITS);

  if (end == plain || (end[0] != '\0' && (end[0] != '.' || end[1 + strspn (end + 1, "0")] != '\0')))
    return ICN_NONE;
  *end = '\0';
  return find_node_as_spelt (self, kind, plain);
}

static guint32
require_node (const IcnCellReader *self, IcnNodeKind kind, const char *text, GError **error)
{
  const guint32 node = find_node (self, kind, text);

  return node != ICN_NONE ? node : icn_labels_parse (self->network, kind, text, error);
}

guint32
icn_cell_reader_find_router (IcnCellReader *self, const char *text, GError **error)
{
  return require_node (self, ICN_NODE_ROUTER, text, error);
}

/* Cuts "/N" off @text. Returns N, or 0 if it has none. */
static guint32
cut_count (char *text)
{
  char *slash = strrchr (text, '/');
  guint64 count = 0;

  if (slash != NULL && g_ascii_string_to_unsigned (slash + 1, 10, 1, ICN_MAX_LINKS, &count, NULL))
    *slash = '\0';
  return (guint32) count;
}

static gboolean
add_named_destinations (const IcnCellReader *self, const char *text, GArray *runs)
{
  const IcnNetwork *network = self->network;
  const guint32 terminal = find_node (self, ICN_NODE_TERMINAL, text);
  const gboolean may_be_router = terminal == ICN_NONE && text[0] != '#'
                                 && (self->numbered[ICN_NODE_ROUTER] || !g_ascii_isdigit (text[0]));
  const guint32 router = may_be_router ? find_node (self, ICN_NODE_ROUTER, text) : ICN_NONE;

  if (terminal != ICN_NONE)
    g_array_append_vals (runs, &(IcnTerminalRange){ terminal, terminal, 1 }, 1);
  for (guint port = 0; router != ICN_NONE && port < network->routers[router].n_outputs; port++)
    {
      const guint32 own =
          network->channels[icn_network_get_output (network, router, port)].terminal;

      if (own != ICN_NONE)
        g_array_append_vals (runs, &(IcnTerminalRange){ own, own, 1 }, 1);
    }
  return terminal != ICN_NONE || router != ICN_NONE;
}

static gboolean
add_range (const IcnCellReader *self, char *text, GArray *runs, GError **error)
{
  char *last = strstr (text, ICN_CELL_RANGE);
  IcnTerminalRange run = { 0, 0, 1 };

  if (last != NULL)
    {
      const guint32 step = cut_count (last);

      run.step = MAX (step, 1);
      *last = '\0';
    }
  run.first = require_node (self, ICN_NODE_TERMINAL, text, error);
  if (run.first == ICN_NONE)
    return FALSE;
  run.last = last != NULL
                 ? require_node (self, ICN_NODE_TERMINAL, last + strlen (ICN_CELL_RANGE), error)
                 : run.first;
  if (run.last < run.first)
    icn_refuse (error, ICN_ERROR_INVALID,
                _ ("A range of destinations must be in increasing order, as in 0..7."));
  g_array_append_val (runs, run);
  return run.last != ICN_NONE && run.last >= run.first;
}

gboolean
icn_cell_reader_list_destinations (IcnCellReader *self, const char *text, GArray *runs,
                                   GError **error)
{
  if (add_named_destinations (self, text, runs))
    return TRUE;

  g_auto (GStrv) items = g_strsplit_set (text, LIST_SEPARATORS, -1);
  for (char **item = items; *item != NULL; item++)
    if (**item != '\0'
        && (strstr (*item, ICN_CELL_RANGE) != NULL || !add_named_destinations (self, *item, runs))
        && !add_range (self, *item, runs, error))
      return FALSE;
  return TRUE;
}

/* @rank chooses one of several parallel links, counting from 1; 0 takes all. Returns whether any
 * link was added. */
static gboolean
add_links (const IcnNetwork *network, guint32 router, guint32 next, guint rank, GArray *channels)
{
  const guint length = channels->len;

  for (guint port = 0, count = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);

      if (network->channels[channel].to == next && (++count == rank || rank == 0))
        g_array_append_val (channels, channel);
    }
  return channels->len > length;
}

static guint32
find_heading (const IcnNetwork *network, guint32 router, const char *text)
{
  static const char *const words[] = { "east", "west", "north", "south", "up", "down" };

  for (guint heading = 0;
       network->grid != NULL
       && heading < MIN (2 * network->grid->n_dimensions, (guint) G_N_ELEMENTS (words));
       heading++)
    if (g_ascii_strncasecmp (text, words[heading], text[1] == '\0' ? 1 : sizeof "north") == 0)
      return icn_grid_get_channel (network->grid, router, heading);
  return ICN_NONE;
}

/* Returns ICN_NONE if @text is not one neighbour. */
static guint32
find_neighbour (const IcnCellReader *self, const char *text, guint *rank)
{
  const guint32 next = find_node (self, ICN_NODE_ROUTER, text);

  *rank = 0;
  if (next != ICN_NONE)
    return next;

  g_autofree char *name = g_strdup (text);
  *rank = cut_count (name);
  return *rank > 0 ? find_node (self, ICN_NODE_ROUTER, name) : ICN_NONE;
}

static gboolean
add_way (const IcnCellReader *self, guint32 router, const char *text, GArray *channels,
         GError **error)
{
  const guint32 channel = find_heading (self->network, router, text);
  guint rank = 0;
  const guint32 next = find_neighbour (self, text, &rank);

  if (channel != ICN_NONE)
    g_array_append_val (channels, channel);
  if (channel != ICN_NONE
      || (next != ICN_NONE && add_links (self->network, router, next, rank, channels)))
    return TRUE;

  g_autofree char *here =
      icn_labels_format (self->network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, router);
  g_autofree char *shown = icn_text_excerpt (text);
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("No link leads from “%s” to “%s”."), here, shown);
}

gboolean
icn_cell_reader_list_channels (IcnCellReader *self, guint32 router, const char *text,
                               GArray *channels, GError **error)
{
  guint rank = 0;

  if (find_neighbour (self, text, &rank) != ICN_NONE)
    return add_way (self, router, text, channels, error);

  g_auto (GStrv) items = g_strsplit_set (text, LIST_SEPARATORS, -1);
  for (char **item = items; *item != NULL; item++)
    if (**item != '\0' && !add_way (self, router, *item, channels, error))
      return FALSE;
  return TRUE;
}

guint64
icn_cell_parse_vcs (const char *text, GError **error)
{
  g_autofree char *plain = g_ascii_strdown (text, -1);
  g_auto (GStrv) items = g_strsplit_set (plain, LIST_SEPARATORS "{}", -1);
  guint64 vcs = 0;

  if (text[0] == '\0' || g_str_equal (plain, "any") || g_str_equal (plain, ICN_CELL_OTHERS))
    return ICN_ANY_VC;
  for (char **item = items; *item != NULL; item++)
    {
      g_auto (GStrv) ends =
          g_strsplit (*item, strchr (*item, '-') != NULL ? "-" : ICN_CELL_RANGE, 2);
      guint64 low = 0;
      guint64 high = 0;

      if (ends[0] == NULL)
        continue;
      if (!g_ascii_string_to_unsigned (ends[0], 10, 0, ICN_MAX_VCS - 1, &low, NULL)
          || !g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, low, ICN_MAX_VCS - 1, &high,
                                          NULL))
        {
          vcs = 0;
          break;
        }
      vcs |= G_MAXUINT64 >> (ICN_MAX_VCS - 1 - high) >> low << low;
    }

  g_autofree char *shown = icn_text_excerpt (text);
  if (vcs == 0)
    icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("“%s” is not a list of VCs from 0 to %d. For another choice of next hop, add another row."),
        shown, ICN_MAX_VCS - 1);
  return vcs;
}
