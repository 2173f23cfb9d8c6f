#include "engine/formats/icn-inet.h"

#include <math.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define MAX_TITLE_ROWS 16

/* The rows of a table after its titles. Row 0 holds the counts. */
typedef struct
{
  const IcnTable *table;
  guint n_titles, n_rows;
} Body;

static Body
find_body (const IcnTable *table)
{
  guint n_titles = 0;

  while (n_titles < MIN (table->rows->len, MAX_TITLE_ROWS)
         && !icn_is_whole_number (icn_table_get_text (table, n_titles, 0)))
    n_titles++;
  return (Body){ table, n_titles, table->rows->len - n_titles };
}

static const IcnRow *
get_row (const Body *body, guint row)
{
  return icn_table_get_row (body->table, body->n_titles + row);
}

static const char *
get_text (const Body *body, guint row, guint column)
{
  return icn_table_get_text (body->table, body->n_titles + row, column);
}

/* Returns NAN for anything but a whole number. */
static double
get_count (const Body *body, guint row, guint column)
{
  const char *text = get_text (body, row, column);

  return icn_is_whole_number (text) ? icn_parse_real (text) : NAN;
}

static IcnSite
get_site (const Body *body, guint row)
{
  return (IcnSite){ icn_parse_real (get_text (body, row, 1)),
                    icn_parse_real (get_text (body, row, 2)) };
}

/* The ids of the nodes count up from 0, or from 1 in files that were written by hand. */
static gboolean
has_node_rows (const Body *body)
{
  const guint n_rows = body->n_rows;

  if (n_rows < 3 || get_row (body, 0)->n_cells != 2)
    return FALSE;

  const double n_nodes = get_count (body, 0, 0);
  const double n_links = get_count (body, 0, 1);
  const double first_id = get_count (body, 1, 0);

  /* If the number of remaining rows equals the number of links, this is an edge list with
   * counts. */
  if (!(n_nodes >= 2 && n_nodes < n_rows && n_links >= 0 && first_id <= 1) || n_links == n_rows - 1)
    return FALSE;
  for (guint r = 1; r <= (guint) n_nodes; r++)
    if (get_row (body, r)->n_cells != 3 || get_count (body, r, 0) != first_id + r - 1
        || isnan (get_site (body, r).x) || isnan (get_site (body, r).y))
      return FALSE;
  return TRUE;
}

static gboolean
add_link (const char *path, const Body *body, guint row, IcnDraft *draft, GError **error)
{
  guint32 ends[2];

  for (guint end = 0; end < 2; end++)
    {
      const double node = get_count (body, row, end) - get_count (body, 1, 0);

      if (!(node >= 0 && node < get_count (body, 0, 0)))
        {
          g_autofree char *shown = icn_text_excerpt (get_text (body, row, end));

          return icn_refuse_line (error, ICN_ERROR_INVALID, path, get_row (body, row)->line,
                                  _ ("This edge ends at “%s”, but no node has that id."), shown);
        }
      ends[end] = (guint32) node;
    }
  icn_draft_add_link (draft, (IcnDrawnLink){ ends[0], ends[1], ICN_TWO_WAY, { 1, 1 } });
  return TRUE;
}

static gboolean
check_counts (const char *path, const Body *body, guint n_nodes, GError **error)
{
  const guint line = get_row (body, 0)->line;
  const guint n_links = body->n_rows - 1 - n_nodes;

  if (n_nodes > ICN_MAX_FILE_NODES)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, path, line,
                            _ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);
  return get_count (body, 0, 1) == n_links
         || icn_refuse_line (
             error, ICN_ERROR_INVALID, path, line,
             _ ("This looks like an Inet topology, but this line gives the number of links as %.0f and the file has %u."),
             get_count (body, 0, 1), n_links);
}

IcnNetwork *
icn_inet_read (const char *path, const IcnTable *table, GError **error)
{
  const Body rows = find_body (table);
  const Body *body = &rows;
  g_autoptr (IcnDraft) draft = icn_draft_new (path);
  const guint n_nodes = (guint) get_count (body, 0, 0);

  if (!check_counts (path, body, n_nodes, error))
    return NULL;
  for (guint r = 1; r <= n_nodes; r++)
    icn_draft_add_node (draft,
                        (IcnFlatNode){ get_text (body, r, 0), ICN_ROLE_NODE, get_site (body, r) });
  for (guint r = n_nodes + 1; r < body->n_rows; r++)
    if (!add_link (path, body, r, draft, error))
      return NULL;
  if (body->n_rows > n_nodes + 1 && get_row (body, n_nodes + 1)->n_cells > 2)
    icn_draft_note (draft,
                    _ ("The links’ weights are distances and not cycles, so they were left out."));

  IcnNetwork *network = icn_draft_finish (draft, error);

  if (network != NULL)
    network->format_title = N_ ("Inet topology");
  return network;
}

gboolean
icn_inet_recognize (const IcnTable *table)
{
  const Body body = find_body (table);

  return has_node_rows (&body);
}
