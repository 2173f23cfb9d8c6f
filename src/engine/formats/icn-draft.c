#include "engine/formats/icn-draft.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-arcs.h"
#include "engine/network/icn-labels.h"

typedef struct
{
  char *name;
  double x, y; /* NAN until they are set */
} Node;

struct IcnDraft
{
  char *path;
  GArray *nodes;
  GHashTable *repeats;  /* each name, and how often it has been asked for again */
  GArray *links;        /* IcnArc */
  GByteArray *ways;     /* of each link */
  GHashTable *unpaired; /* by their two ends, queues of the one-way links with no opposite yet */
  GPtrArray *notes;
  guint n_renamed, n_loops, n_joined;
  guint32 first_loop;
};

gboolean
icn_refuse_line (GError **error, IcnError code, const char *path, guint line, const char *format,
                 ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ICN_ERROR, code, format, arguments));
  va_end (arguments);
  if (line > 0)
    g_prefix_error (error, "%s:%u: ", path, line);
  else
    g_prefix_error (error, "%s: ", path);
  return FALSE;
}

gboolean
icn_is_whole_number (const char *text)
{
  return text[0] != '\0' && text[strspn (text, G_CSET_DIGITS)] == '\0';
}

char *
icn_describe_parts (guint n_parts)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "The network is not connected: it has %u part.",
                                       "The network is not connected: it has %u parts.", n_parts),
                          n_parts);
}

static void
clear_node (gpointer node)
{
  g_free (((Node *) node)->name);
}

/* g_int64_hash() would give every link between neighbouring numbers nearly the same value. */
static guint
hash_ends (gconstpointer key)
{
  return (guint) ((*(const guint64 *) key * 0x9e3779b97f4a7c15U) >> 32);
}

IcnDraft *
icn_draft_new (const char *path)
{
  IcnDraft *self = g_new0 (IcnDraft, 1);

  self->path = g_strdup (path);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_array_set_clear_func (self->nodes, clear_node);
  self->repeats = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->links = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  self->ways = g_byte_array_new ();
  self->unpaired =
      g_hash_table_new_full (hash_ends, g_int64_equal, g_free, (GDestroyNotify) g_queue_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
icn_draft_free (IcnDraft *self)
{
  g_free (self->path);
  g_hash_table_unref (self->repeats);
  g_array_unref (self->nodes);
  g_array_unref (self->links);
  g_byte_array_unref (self->ways);
  g_hash_table_unref (self->unpaired);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

guint32
icn_draft_add_node (IcnDraft *self, const char *name)
{
  g_autofree char *clean = icn_labels_clean_name (name, NULL);
  const char *wanted = clean != NULL ? clean : "?";
  guint *repeats = g_hash_table_lookup (self->repeats, wanted);
  Node node = { g_strdup (wanted), NAN, NAN };

  self->n_renamed += repeats != NULL;
  while (repeats != NULL && g_hash_table_contains (self->repeats, node.name))
    {
      g_free (node.name);
      node.name = g_strdup_printf ("%s (%u)", wanted, ++*repeats + 1);
    }
  g_hash_table_insert (self->repeats, node.name, g_new0 (guint, 1));
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

void
icn_draft_set_position (IcnDraft *self, guint32 node, double x, double y)
{
  g_array_index (self->nodes, Node, node).x = x;
  g_array_index (self->nodes, Node, node).y = y;
}

/* Makes an earlier link from @to to @from two-way if there is one. If not, the link that is added
 * next waits for its own opposite. */
static gboolean
join_opposite (IcnDraft *self, guint32 from, guint32 to)
{
  const guint64 ends = (guint64) from << 32 | to;
  GQueue *waiting = g_hash_table_lookup (self->unpaired, &(guint64){ (guint64) to << 32 | from });

  if (waiting != NULL && waiting->length > 0)
    {
      self->ways->data[GPOINTER_TO_UINT (g_queue_pop_head (waiting))] = ICN_TWO_WAY;
      self->n_joined++;
      return TRUE;
    }
  waiting = g_hash_table_lookup (self->unpaired, &ends);
  if (waiting == NULL)
    {
      waiting = g_queue_new ();
      g_hash_table_insert (self->unpaired, g_memdup2 (&ends, sizeof ends), waiting);
    }
  g_queue_push_tail (waiting, GUINT_TO_POINTER (self->links->len));
  return FALSE;
}

void
icn_draft_add_link (IcnDraft *self, guint32 from, guint32 to, IcnWays ways)
{
  if (from == to)
    {
      if (self->n_loops++ == 0)
        self->first_loop = from;
    }
  else if (ways == ICN_TWO_WAY || !join_opposite (self, from, to))
    {
      g_array_append_vals (self->links, &(const IcnArc){ from, to }, 1);
      g_byte_array_append (self->ways, &(const guint8){ (guint8) ways }, 1);
    }
}

void
icn_draft_note (IcnDraft *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
note_changes (IcnDraft *self)
{
  g_autofree guint32 *components = g_new (guint32, self->nodes->len);
  const guint n_parts = icn_arcs_number_components (self->nodes->len, self->links, components);
  g_autofree char *looped =
      icn_text_excerpt (g_array_index (self->nodes, Node, self->first_loop).name);
  guint n_one_way = 0;

  for (guint l = 0; l < self->ways->len; l++)
    n_one_way += self->ways->data[l] == ICN_ONE_WAY;
  if (self->n_renamed > 0)
    icn_draft_note (
        self,
        g_dngettext (GETTEXT_PACKAGE,
                     "%u node has the name of another, and was given a number after it.",
                     "%u nodes have the names of others, and were given numbers after them.",
                     self->n_renamed),
        self->n_renamed);
  if (self->n_loops > 0)
    icn_draft_note (self,
                    g_dngettext (GETTEXT_PACKAGE, "%u self-loop was dropped, at “%s”.",
                                 "%u self-loops were dropped, the first at “%s”.", self->n_loops),
                    self->n_loops, looped);
  if (self->n_joined > 0)
    icn_draft_note (
        self,
        g_dngettext (GETTEXT_PACKAGE, "%u pair of opposite edges was joined into a two-way link.",
                     "%u pairs of opposite edges were joined into two-way links.", self->n_joined),
        self->n_joined);
  if (n_one_way > 0)
    icn_draft_note (
        self,
        g_dngettext (GETTEXT_PACKAGE, "%u link is one-way, because its edge is directed.",
                     "%u links are one-way, because their edges are directed.", n_one_way),
        n_one_way);
  if (n_parts > 1)
    g_ptr_array_add (self->notes, icn_describe_parts (n_parts));
}

/* Compares as text, so that a number may have any length. */
static gint
compare_numbers (gconstpointer a, gconstpointer b, gpointer nodes)
{
  const char *p = g_array_index ((GArray *) nodes, Node, *(const guint32 *) a).name;
  const char *q = g_array_index ((GArray *) nodes, Node, *(const guint32 *) b).name;

  p += strspn (p, "0");
  q += strspn (q, "0");
  if (strlen (p) != strlen (q))
    return strlen (p) < strlen (q) ? -1 : 1;
  return strcmp (p, q);
}

/* Gives @network its names and coordinates, and fills @routers with the router of each node. */
static void
number_routers (IcnDraft *self, IcnNetwork *network, guint32 *routers)
{
  const guint n = self->nodes->len;
  g_autofree guint32 *order = g_new (guint32, n);
  gboolean numbered = TRUE;
  guint n_placed = 0;

  for (guint32 i = 0; i < n; i++)
    {
      const Node *node = &g_array_index (self->nodes, Node, i);

      order[i] = i;
      numbered &= icn_is_whole_number (node->name);
      n_placed += isfinite (node->x) && isfinite (node->y);
    }
  if (numbered)
    g_qsort_with_data (order, (gint) n, sizeof *order, compare_numbers, self->nodes);
  if (n_placed == n)
    network->coordinates = g_new (double, 2 * (gsize) n);
  else if (n_placed > 0)
    icn_draft_note (self,
                    _ ("The positions are not used, because only %u of the %u nodes have one."),
                    n_placed, n);

  network->names = g_new0 (char *, n + 1);
  for (gsize r = 0; r < n; r++)
    {
      const Node *node = &g_array_index (self->nodes, Node, order[r]);

      routers[order[r]] = (guint32) r;
      network->names[r] = g_strdup (node->name);
      if (network->coordinates != NULL)
        {
          network->coordinates[2 * r] = node->x;
          network->coordinates[2 * r + 1] = node->y;
        }
    }
}

IcnNetwork *
icn_draft_finish (IcnDraft *self, GError **error)
{
  const guint n = self->nodes->len;

  if (n < 2)
    {
      icn_refuse_line (error, ICN_ERROR_INVALID, self->path, 0,
                       _ ("A network needs at least two nodes."));
      return NULL;
    }

  IcnNetwork *network = icn_network_begin (n, n, self->links->len, error);
  if (network == NULL)
    {
      g_prefix_error (error, "%s: ", self->path);
      return NULL;
    }

  g_autofree guint32 *routers = g_new0 (guint32, n);
  number_routers (self, network, routers);
  for (guint l = 0; l < self->links->len; l++)
    {
      const IcnArc *link = &g_array_index (self->links, IcnArc, l);

      icn_network_add_link (network, routers[link->from], routers[link->to], self->ways->data[l]);
    }
  note_changes (self);
  g_ptr_array_add (self->notes, NULL);
  network->notes = (GStrv) g_ptr_array_steal (self->notes, NULL);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}
