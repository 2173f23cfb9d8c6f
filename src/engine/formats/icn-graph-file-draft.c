/* Builds a network from the nodes, edges and attributes of a graph file. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-graph-file.h"
#include "engine/formats/icn-listings.h"

#define POSITION_PUNCTUATION "([, \t;"

/* @name is the attribute's name in the message. The line reported is the first on which an
 * attribute that matches @pattern has @value. */
static gboolean
refuse_value (const IcnGraphFile *self, const char *name, const char *pattern, const char *value,
              const char *reason, GError **error)
{
  g_autofree char *escaped = g_regex_escape_string (value, -1);
  g_autofree char *place =
      g_strdup_printf ("((%s)[\\s=\"'>]+|<data [^>]*>\\s*)\\K%s(?![\\w.])", pattern, escaped);

  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path,
                          icn_text_find_line (self->text, place), "%s: %s", name, reason);
}

/* Reads "1,2", "(1, 2)" or "[1 2]". DOT may have a third number or a "!" after them. */
static IcnSite
parse_position (const char *text)
{
  double xy[2];

  for (guint d = 0; d < 2; d++)
    {
      char *end = NULL;

      text += strspn (text, POSITION_PUNCTUATION);
      xy[d] = g_ascii_strtod (text, &end);
      if (end == text)
        return (IcnSite){ NAN, NAN };
      text = end;
    }
  return (IcnSite){ xy[0], xy[1] };
}

/* @column holds either a whole position or the x coordinate. */
static IcnSite
get_site (const IcnGraphFile *self, IcnAttribute column, guint32 node)
{
  if (column == ICN_COLUMN_POSITION)
    return parse_position (icn_graph_file_get (self, column, node));
  return (IcnSite){ icn_parse_real (icn_graph_file_get (self, column, node)),
                    icn_parse_real (icn_graph_file_get (self, column + 1, node)) };
}

/* Returns the column that gives positions to the most nodes. The first wins a tie. */
static IcnAttribute
choose_position (const IcnGraphFile *self)
{
  static const IcnAttribute columns[] = { ICN_COLUMN_POSITION, ICN_COLUMN_X, ICN_COLUMN_LONGITUDE };
  IcnAttribute best = ICN_COLUMN_X;
  guint most = 0;

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      guint count = 0;

      for (guint32 node = 0; node < self->nodes->len; node++)
        {
          const IcnSite site = get_site (self, columns[i], node);

          count += isfinite (site.x) && isfinite (site.y);
        }
      if (count > most)
        {
          most = count;
          best = columns[i];
        }
    }
  return best;
}

static const char *
get_name (const IcnGraphFile *self, guint32 node)
{
  for (IcnAttribute column = ICN_COLUMN_LABEL; column <= ICN_COLUMN_CAPTION; column++)
    if (icn_graph_file_get (self, column, node)[0] != '\0')
      return icn_graph_file_get (self, column, node);
  return icn_graph_file_get_node (self, node)->id;
}

/* Fills @indexes with the draft's index of each node that is not hidden. */
static gboolean
add_nodes (const IcnGraphFile *self, guint32 *indexes, GError **error)
{
  const IcnAttribute position = choose_position (self);

  if (self->columns[ICN_COLUMN_ROLE] != NULL)
    icn_draft_keep_order (self->draft);
  for (guint32 i = 0; i < self->nodes->len; i++)
    {
      const char *role = icn_graph_file_get (self, ICN_COLUMN_ROLE, i);
      IcnFlatNode node = { get_name (self, i), ICN_ROLE_NODE, get_site (self, position, i) };

      while (role[0] != '\0' && g_ascii_strcasecmp (role, icn_role_ids[node.role]) != 0)
        if (++node.role == ICN_N_ROLES)
          return refuse_value (self, ICN_ATTRIBUTE_ROLE, "icn_?role", role,
                               _ ("The role must be “node”, “router”, “terminal” or “receiver”."),
                               error);
      if (!icn_graph_file_get_node (self, i)->hidden)
        indexes[i] = icn_draft_add_node (self->draft, node);
    }
  return TRUE;
}

static IcnEdgeLook
get_look (const IcnGraphFile *self, const IcnFileEdge *edge)
{
  return self->mode == ICN_READ_AS_MEANT ? edge->look : ICN_EDGE_AS_DECLARED;
}

/* Unhides the nodes at which a visible edge ends, and adds notes on what stays hidden. */
static void
resolve_hidden (const IcnGraphFile *self)
{
  guint n_edges = 0;
  guint n_nodes = 0;

  for (guint32 e = 0; e < self->edges->len; e++)
    {
      const IcnFileEdge *edge = icn_graph_file_get_edge (self, e);

      if (get_look (self, edge) == ICN_EDGE_HIDDEN)
        n_edges++;
      else
        icn_graph_file_get_node (self, edge->from)->hidden =
            icn_graph_file_get_node (self, edge->to)->hidden = FALSE;
    }
  for (guint32 i = 0; i < self->nodes->len; i++)
    n_nodes += (guint) icn_graph_file_get_node (self, i)->hidden;
  if (n_edges > 0)
    icn_draft_note (
        self->draft,
        ngettext ("%u edge was left out, because it is invisible or repeats a cable.",
                  "%u edges were left out, because they are invisible or repeat cables.", n_edges),
        n_edges);
  if (n_nodes > 0)
    icn_draft_note (self->draft,
                    ngettext ("%u node was left out, because it is invisible or a group.",
                              "%u nodes were left out, because they are invisible or groups.",
                              n_nodes),
                    n_nodes);
}

/* Returns the first value in @column that is not a latency and sets *@error, or returns NULL. */
static const char *
find_bad_latency (const IcnGraphFile *self, IcnAttribute column, GError **error)
{
  for (guint32 e = 0; e < self->edges->len; e++)
    {
      const char *text = icn_graph_file_get (self, column, e);

      if (text[0] != '\0' && icn_parse_latency (text, error) == 0)
        return text;
    }
  return NULL;
}

/* Sets *@chosen to the column with the latencies, or to ICN_NO_COLUMN. In other programs, a latency
 * without a unit is in seconds or milliseconds, so such a column is used only if all its values are
 * valid numbers of cycles. */
static gboolean
choose_latency (const IcnGraphFile *self, IcnAttribute *chosen, GError **error)
{
  const gboolean in_cycles = self->columns[ICN_COLUMN_LATENCY_CYCLES] != NULL;
  const IcnAttribute column = in_cycles ? ICN_COLUMN_LATENCY_CYCLES : ICN_COLUMN_LATENCY;
  g_autoptr (GError) failure = NULL;
  const char *bad = find_bad_latency (self, column, &failure);

  *chosen = bad == NULL ? column : ICN_NO_COLUMN;
  if (bad != NULL && in_cycles && self->mode == ICN_READ_AS_MEANT)
    return refuse_value (self, ICN_ATTRIBUTE_LATENCY, "cycles\\W?", bad, failure->message, error);
  if (bad != NULL || (!in_cycles && self->columns[column] != NULL))
    icn_draft_note_latencies (self->draft, failure);
  else if (!in_cycles && self->has_times)
    icn_draft_note_times (self->draft);
  return TRUE;
}

static IcnListing
make_listing (const IcnGraphFile *self, guint32 e, IcnAttribute latency_column)
{
  const IcnFileEdge *edge = icn_graph_file_get_edge (self, e);
  const char *latency =
      latency_column != ICN_NO_COLUMN ? icn_graph_file_get (self, latency_column, e) : "";
  const guint cycles = latency[0] != '\0' ? icn_parse_latency (latency, NULL) : 1;
  const char *one_way = icn_graph_file_get (self, ICN_COLUMN_ONE_WAY, e);
  IcnListing listing = { { edge->from, edge->to, edge->ways, { cycles, cycles } }, FALSE };
  const IcnEdgeLook look = get_look (self, edge);

  listing.whole = g_ascii_strcasecmp (one_way, "true") == 0 || icn_parse_real (one_way) == 1;
  if (listing.whole)
    return listing;
  if (look != ICN_EDGE_AS_DECLARED)
    listing.link.ways = look == ICN_EDGE_TWO_WAY ? ICN_TWO_WAY : ICN_ONE_WAY;
  if (look == ICN_EDGE_BACKWARD)
    {
      listing.link.from = edge->to;
      listing.link.to = edge->from;
    }

  /* A file with roles lists each undirected link once. With only two edges, there is no evidence
   * that links are listed twice. */
  listing.whole = listing.link.ways == ICN_TWO_WAY
                  && (edge->distinct
                      || (edge->ways == ICN_TWO_WAY
                          && (self->columns[ICN_COLUMN_ROLE] != NULL || self->edges->len <= 2)));
  return listing;
}

static gboolean
add_edges (const IcnGraphFile *self, const guint32 *indexes, GError **error)
{
  g_autoptr (GArray) listings = g_array_new (FALSE, FALSE, sizeof (IcnListing));
  IcnAttribute latency_column = ICN_NO_COLUMN;

  if (!choose_latency (self, &latency_column, error))
    return FALSE;
  for (guint32 e = 0; e < self->edges->len; e++)
    if (get_look (self, icn_graph_file_get_edge (self, e)) != ICN_EDGE_HIDDEN)
      {
        IcnListing listing = make_listing (self, e, latency_column);

        listing.link.from = indexes[listing.link.from];
        listing.link.to = indexes[listing.link.to];
        g_array_append_val (listings, listing);
      }
  if (self->mode == ICN_READ_AS_MEANT)
    icn_listings_merge (listings, self->draft);
  for (guint i = 0; i < listings->len; i++)
    {
      IcnListing *listing = &g_array_index (listings, IcnListing, i);

      if (self->sorts_ends)
        listing->link = icn_link_face_forward (listing->link);
    }
  icn_listings_add_to_draft (listings, self->draft);
  return TRUE;
}

static void
note_unused (IcnGraphFile *self)
{
  const guint n_unused = self->unused->len;

  if (n_unused == 0)
    return;
  g_ptr_array_add (self->unused, NULL);

  g_autofree char *list = g_strjoinv (", ", (GStrv) self->unused->pdata);

  icn_draft_note (self->draft,
                  ngettext ("This attribute was left out: %s.",
                            "These attributes were left out: %s.", n_unused),
                  list);
}

IcnNetwork *
icn_graph_file_finish (IcnGraphFile *self, GError **error)
{
  g_autofree guint32 *indexes = g_new0 (guint32, self->nodes->len + 1);

  note_unused (self);
  resolve_hidden (self);
  if (!add_nodes (self, indexes, error) || !add_edges (self, indexes, error))
    return NULL;
  return icn_draft_finish (self->draft, error);
}
