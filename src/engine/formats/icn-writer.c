#include "engine/formats/icn-writer.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"

static const IcnWriter *const writers[] = { &icn_writer_graphml, &icn_writer_dot,   &icn_writer_gv,
                                            &icn_writer_edges,   &icn_writer_txt,   &icn_writer_csv,
                                            &icn_writer_tsv,     &icn_writer_anynet };

const IcnWriter *
icn_writer_find (const char *extension)
{
  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    if (g_str_equal (writers[i]->extension, extension))
      return writers[i];
  return NULL;
}

void
icn_writer_append_number (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding 0 turns −0 into 0. */
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.15g", number + 0.0));
}

static IcnDrawnLink
face_forward (IcnDrawnLink link)
{
  if (link.ways == ICN_ONE_WAY)
    link.latencies[1] = 0;
  return icn_link_face_forward (link);
}

static gint
compare_links (gconstpointer a, gconstpointer b)
{
  const IcnDrawnLink p = face_forward (*(const IcnDrawnLink *) a);
  const IcnDrawnLink q = face_forward (*(const IcnDrawnLink *) b);
  const guint fields[][2] = { { p.from, q.from },
                              { p.to, q.to },
                              { p.ways, q.ways },
                              { p.latencies[0], q.latencies[0] },
                              { p.latencies[1], q.latencies[1] } };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (fields[i][0] != fields[i][1])
      return fields[i][0] < fields[i][1] ? -1 : 1;
  return 0;
}

/* Whether each router's links are in the order of the routers that they lead to. */
static gboolean
has_sorted_ports (const IcnDrawing *drawing)
{
  g_autofree guint32 *last = g_new0 (guint32, drawing->routers->len);

  for (guint32 l = 0; l < drawing->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (drawing, l);

      if (link->to < last[link->from] || link->from < last[link->to])
        return FALSE;
      last[link->from] = link->to;
      last[link->to] = link->from;
    }
  return TRUE;
}

/* @sorted holds the links of @drawing, in order. */
static gboolean
check_simple (const IcnWriter *self, const IcnDrawing *drawing, const GArray *sorted,
              GError **error)
{
  const char *lacking = icn_drawing_has_separate_ends (drawing)
                            ? _ ("terminals that send and receive at different routers")
                            : NULL;

  for (guint l = 0; l < sorted->len && lacking == NULL; l++)
    {
      const IcnDrawnLink link = face_forward (g_array_index (sorted, IcnDrawnLink, l));
      const IcnDrawnLink before =
          l > 0 ? face_forward (g_array_index (sorted, IcnDrawnLink, l - 1)) : (IcnDrawnLink){ 0 };

      if (link.ways == ICN_ONE_WAY)
        lacking = _ ("one-way links");
      else if (before.from == link.from && before.to == link.to)
        lacking = _ ("parallel links");
    }
  /* Translators: the first string is the name of a format, and the second is a phrase such as
   * "one-way links". */
  if (lacking != NULL)
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("The %s format cannot hold %s, so the file would describe a different network. Write GraphML, DOT or an edge list."),
        _ (self->format->title), lacking);
  return lacking == NULL;
}

static IcnDrawing *
read_back (const IcnWriter *self, const GString *text, GError **error)
{
  g_autofree char *path = NULL;
  const int descriptor = g_file_open_tmp ("icn-XXXXXX", &path, error);

  if (descriptor < 0)
    return NULL;
  g_close (descriptor, NULL);

  g_autoptr (IcnNetwork) network = g_file_set_contents_full (path, text->str, (gssize) text->len,
                                                             G_FILE_SET_CONTENTS_NONE, 0600, error)
                                       ? self->format->read (path, ICN_READ_AS_MEANT, error)
                                       : NULL;

  (void) g_remove (path);
  return network != NULL ? icn_drawing_new_from_network (network) : NULL;
}

static IcnDrawnTerminal
get_terminal (const IcnDrawing *drawing, guint32 terminal)
{
  return drawing->direct
             ? (IcnDrawnTerminal){ .name = icn_drawing_get_router (drawing, terminal)->name,
                                   .entry_router = terminal,
                                   .exit_router = terminal,
                                   .latency_cycles = 1 }
             : *icn_drawing_get_terminal (drawing, terminal);
}

/* Whether @copy is the same network as @drawing. @links holds the links in the expected order. */
static gboolean
compare (const IcnDrawing *drawing, const GArray *links, const IcnDrawing *copy, IcnLosses *losses)
{
  const guint n_terminals = (drawing->direct ? drawing->routers : drawing->terminals)->len;
  gboolean same = copy->routers->len == drawing->routers->len && copy->links->len == links->len
                  && (copy->direct ? copy->routers : copy->terminals)->len == n_terminals;

  for (guint32 l = 0; same && l < links->len; l++)
    same = compare_links (&g_array_index (links, IcnDrawnLink, l), icn_drawing_get_link (copy, l))
           == 0;
  for (guint32 r = 0; same && r < drawing->routers->len; r++)
    {
      *losses |= g_str_equal (icn_drawing_get_name (drawing, r), icn_drawing_get_name (copy, r))
                     ? 0
                     : ICN_LOSS_NAMES;
      *losses |=
          !isnan (icn_drawing_get_site (drawing, r)->x) && isnan (icn_drawing_get_site (copy, r)->x)
              ? ICN_LOSS_POSITIONS
              : 0;
    }
  for (guint32 t = 0; same && t < n_terminals; t++)
    {
      const IcnDrawnTerminal a = get_terminal (drawing, t);
      const IcnDrawnTerminal b = get_terminal (copy, t);

      same = a.entry_router == b.entry_router && a.exit_router == b.exit_router
             && a.latency_cycles == b.latency_cycles;
      *losses |= g_str_equal (a.name, b.name) ? 0 : ICN_LOSS_NAMES;
    }
  *losses |= copy->direct != drawing->direct ? ICN_LOSS_TERMINAL_LINKS : 0;
  return same;
}

static gboolean
refuse_nodes (GError **error)
{
  return icn_refuse (error, ICN_ERROR_LIMIT, _ ("There are more nodes than the limit of %d."),
                     ICN_MAX_FILE_NODES);
}

static gsize
measure_name (const IcnWriter *self, const IcnDrawing *drawing, guint32 router)
{
  gsize n_digits = 1;

  for (guint32 rest = router; rest >= 10; rest /= 10)
    n_digits++;
  /* A name that the format cannot hold is replaced by a number. */
  return self->numbers_only ? n_digits
                            : MIN (n_digits, strlen (icn_drawing_get_name (drawing, router)));
}

gboolean
icn_writer_check_size (const IcnWriter *self, const IcnDrawing *drawing, GError **error)
{
  gsize n_bytes = 0;

  if (!self->numbers_only && drawing->routers->len > ICN_MAX_FILE_NODES)
    return refuse_nodes (error);
  for (guint32 l = 0; l < drawing->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (drawing, l);

      n_bytes += self->link_bytes + measure_name (self, drawing, link->from)
                 + measure_name (self, drawing, link->to);
    }
  return icn_text_check_size (n_bytes, error);
}

GString *
icn_writer_write (const IcnWriter *self, const IcnDrawing *drawing, IcnLosses *losses,
                  GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) links = g_array_copy (drawing->links);

  *losses = 0;
  if (self->numbers_only)
    {
      g_array_sort (links, compare_links);
      if (!check_simple (self, drawing, links, error))
        return NULL;
      *losses |= has_sorted_ports (drawing) ? 0 : ICN_LOSS_PORT_ORDER;
      for (guint32 t = 0; t < drawing->terminals->len; t++)
        *losses |= icn_drawing_get_terminal (drawing, t)->latency_cycles > 1
                       ? ICN_LOSS_TERMINAL_LATENCY
                       : 0;
    }
  self->write (drawing, text);
  if (!icn_text_check_size (text->len, error))
    return NULL;

  g_autoptr (GError) failure = NULL;
  g_autoptr (IcnDrawing) copy = read_back (self, text, &failure);

  if (copy != NULL && compare (drawing, links, copy, losses))
    return g_steal_pointer (&text);
  if (failure != NULL && failure->domain != ICN_ERROR)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (g_error_matches (failure, ICN_ERROR, ICN_ERROR_LIMIT)
           && drawing->routers->len + 2 * drawing->terminals->len > ICN_MAX_FILE_NODES)
    refuse_nodes (error);
  else
    g_set_error (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("A “.%s” file would not be read back as the same network, because of some of its names. Change those names, or write a scenario."),
        self->extension);
  return NULL;
}
