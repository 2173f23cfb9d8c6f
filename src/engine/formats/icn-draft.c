#include "engine/formats/icn-draft-private.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-arcs.h"
#include "engine/network/icn-labels.h"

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

void
icn_note_if_disconnected (const IcnNetwork *network, GPtrArray *notes)
{
  g_autoptr (GArray) arcs = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  g_autofree guint32 *components = g_new (guint32, network->n_routers);

  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    g_array_append_vals (arcs, &(const IcnArc){ link->from, link->to }, 1);

  const guint n_parts = icn_arcs_number_components (network->n_routers, arcs, components);

  if (n_parts > 1)
    g_ptr_array_add (
        notes,
        g_strdup_printf (ngettext ("The network is not connected: it has %u part.",
                                   "The network is not connected: it has %u parts.", n_parts),
                         n_parts));
}

double
icn_parse_real (const char *text)
{
  char *end = NULL;
  const double number = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' ? number : NAN;
}

char *
icn_normalize_number (const char *text)
{
  const double number = icn_parse_real (text);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* A double would lose the last digits of a long id. */
  if (icn_is_whole_number (text) && text[0] != '0')
    return g_strdup (text);
  return g_strdup (isnan (number) ? "" : g_ascii_formatd (digits, sizeof digits, "%.15g", number));
}

guint
icn_parse_latency (const char *text, GError **error)
{
  char *unit = NULL;
  const double cycles = g_ascii_strtod (text, &unit);

  unit += strspn (unit, " ");
  if ((*unit == '\0' || g_ascii_strcasecmp (unit, "cycles") == 0
       || g_ascii_strcasecmp (unit, "cycle") == 0)
      && cycles >= 1 && cycles <= ICN_MAX_DELAY_CYCLES && cycles == floor (cycles))
    return (guint) cycles;

  g_autofree char *shown = icn_text_excerpt (text);

  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("“%s” is not a latency. A latency is a whole number of cycles from 1 to %d."),
               shown, ICN_MAX_DELAY_CYCLES);
  return 0;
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
  self->names = g_string_chunk_new (4096);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (IcnFlatNode));
  for (IcnRole role = 0; role < ICN_N_ROLES; role++)
    self->repeats[role] = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->links = g_array_new (FALSE, FALSE, sizeof (IcnDrawnLink));
  self->unpaired =
      g_hash_table_new_full (hash_ends, g_int64_equal, g_free, (GDestroyNotify) g_queue_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
icn_draft_free (IcnDraft *self)
{
  g_free (self->path);
  for (IcnRole role = 0; role < ICN_N_ROLES; role++)
    g_hash_table_unref (self->repeats[role]);
  g_string_chunk_free (self->names);
  g_array_unref (self->nodes);
  g_array_unref (self->links);
  g_hash_table_unref (self->unpaired);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

char *
icn_find_free_name (GHashTable *taken, const char *wanted)
{
  guint *repeats = g_hash_table_lookup (taken, wanted);
  char *name = g_strdup (wanted);

  while (repeats != NULL && g_hash_table_contains (taken, name))
    {
      g_free (name);
      name = g_strdup_printf ("%s (%u)", wanted, ++*repeats + 1);
    }
  return name;
}

guint32
icn_draft_add_node (IcnDraft *self, IcnFlatNode node)
{
  GHashTable *taken = self->repeats[MAX (node.role, ICN_ROLE_ROUTER)];
  g_autofree char *clean = icn_labels_clean_name (node.name, NULL);
  const char *wanted = clean != NULL ? clean : "?";
  g_autofree char *name = icn_find_free_name (taken, wanted);

  self->n_renamed += !g_str_equal (name, wanted);
  node.name = g_string_chunk_insert (self->names, name);
  if (!isfinite (node.site.x) || !isfinite (node.site.y))
    node.site = (IcnSite){ NAN, NAN };
  g_hash_table_insert (taken, (gpointer) node.name, g_new0 (guint, 1));
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

void
icn_draft_keep_order (IcnDraft *self)
{
  self->keeps_order = TRUE;
}

/* If there is an unpaired link from @to to @from, makes it two-way and returns TRUE. Otherwise
 * records the next link to be added as unpaired. */
static gboolean
join_opposite (IcnDraft *self, guint32 from, guint32 to, guint latency_cycles)
{
  const guint64 ends = (guint64) from << 32 | to;
  GQueue *waiting = g_hash_table_lookup (self->unpaired, &(guint64){ (guint64) to << 32 | from });

  if (waiting != NULL && waiting->length > 0)
    {
      IcnDrawnLink *link =
          &g_array_index (self->links, IcnDrawnLink, GPOINTER_TO_UINT (g_queue_pop_head (waiting)));

      link->ways = ICN_TWO_WAY;
      link->latencies[1] = latency_cycles;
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
icn_draft_add_link (IcnDraft *self, IcnDrawnLink link)
{
  if (link.from != link.to)
    g_array_append_val (self->links, link);
  else if (self->n_loops++ == 0)
    self->first_loop = link.from;
}

void
icn_draft_add_edge (IcnDraft *self, IcnDrawnLink edge)
{
  if (edge.from == edge.to || edge.ways == ICN_TWO_WAY
      || !join_opposite (self, edge.from, edge.to, edge.latencies[0]))
    icn_draft_add_link (self, edge);
}

void
icn_draft_note (IcnDraft *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
icn_draft_note_latencies (IcnDraft *self, const GError *failure)
{
  self->lacks_latencies |= failure != NULL;
  if (failure == NULL)
    icn_draft_note (self, _ ("The latencies have no unit, and were read as cycles."));
  else
    /* Translators: the string is a sentence. */
    icn_draft_note (self, _ ("The latencies were left out. %s"), failure->message);
}

void
icn_draft_note_times (IcnDraft *self)
{
  self->lacks_latencies = TRUE;
  icn_draft_note (
      self,
      _ ("The latencies were left out, because they are in units of time and not in cycles."));
}

static void
note_changes (IcnDraft *self, const IcnNetwork *network)
{
  g_autofree char *looped = icn_text_excerpt (icn_draft_get_node (self, self->first_loop)->name);
  guint n_one_way = 0;

  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    n_one_way += link->backward == ICN_NONE;

  if (self->n_renamed > 0)
    icn_draft_note (
        self,
        ngettext ("%u node had the same name as another, so a number was added to its name.",
                  "%u nodes had the same names as others, so numbers were added to their names.",
                  self->n_renamed),
        self->n_renamed);
  if (self->n_loops > 0)
    icn_draft_note (self,
                    ngettext ("%u self-loop was dropped, at “%s”.",
                              "%u self-loops were dropped, the first at “%s”.", self->n_loops),
                    self->n_loops, looped);
  if (self->n_joined > 0)
    icn_draft_note (self,
                    ngettext ("%u pair of opposite edges was joined into a two-way link.",
                              "%u pairs of opposite edges were joined into two-way links.",
                              self->n_joined),
                    self->n_joined);
  if (n_one_way > 0)
    icn_draft_note (self,
                    ngettext ("%u link is one-way, because its edge is directed.",
                              "%u links are one-way, because their edges are directed.", n_one_way),
                    n_one_way);
  icn_note_if_disconnected (network, self->notes);
}

IcnNetwork *
icn_draft_finish (IcnDraft *self, GError **error)
{
  const guint n_placed = icn_draft_complete_sites (self);
  g_autoptr (IcnDrawing) drawing = icn_draft_draw (self, error);

  if (n_placed > 0)
    icn_draft_note (
        self,
        ngettext ("%u node has no position in the file, and was placed near its neighbours.",
                  "%u nodes have no position in the file, and were placed near their neighbours.",
                  n_placed),
        n_placed);
  if (drawing == NULL)
    return NULL;
  if (!icn_drawing_is_finished (drawing))
    {
      icn_refuse_line (error, ICN_ERROR_INVALID, self->path, 0,
                       drawing->direct ? _ ("A network needs at least two nodes.")
                                       : _ ("A network needs at least two terminals."));
      return NULL;
    }

  IcnNetwork *network = icn_drawing_build (drawing, error);

  if (network == NULL)
    {
      g_prefix_error (error, "%s: ", self->path);
      return NULL;
    }
  note_changes (self, network);
  if (self->lacks_latencies)
    icn_unmodelled_add (
        &network->unmodelled, ICN_UNMODELLED_LATENCIES, ICN_RESULTS_OF_TIMING,
        _ ("The file’s latencies are not in cycles, so every link would take one cycle."),
        "link-latency=1");
  g_ptr_array_add (self->notes, NULL);
  network->notes = (GStrv) g_ptr_array_steal (self->notes, NULL);
  return network;
}
