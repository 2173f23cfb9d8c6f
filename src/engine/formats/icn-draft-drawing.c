/* Divides the nodes and edges of a draft into routers, terminals and links. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft-private.h"

static gboolean
is_router (const IcnDraft *self, guint32 node)
{
  return icn_draft_get_node (self, node)->role <= ICN_ROLE_ROUTER;
}

static gboolean
refuse_terminal (const IcnDraft *self, const char *name, const char *reason, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (name);

  /* Translators: the second string is a sentence. */
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, 0, _ ("Terminal “%s”: %s"), shown,
                          reason);
}

/* Compares as text, so that a number may have any length. */
static gint
compare_numbers (gconstpointer a, gconstpointer b, gpointer draft)
{
  const char *p = icn_draft_get_node (draft, *(const guint32 *) a)->name;
  const char *q = icn_draft_get_node (draft, *(const guint32 *) b)->name;

  p += strspn (p, "0");
  q += strspn (q, "0");
  if (strlen (p) != strlen (q))
    return strlen (p) < strlen (q) ? -1 : 1;
  return strcmp (p, q);
}

/* Here and below, @parts maps each node to its router number or terminal number. */
static void
add_routers (const IcnDraft *self, IcnDrawing *drawing, guint32 *parts)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean numbered = !self->keeps_order;

  for (guint32 node = 0; node < self->nodes->len; node++)
    if (is_router (self, node))
      {
        g_array_append_val (order, node);
        numbered &= icn_is_whole_number (icn_draft_get_node (self, node)->name);
      }
  if (numbered)
    g_array_sort_with_data (order, compare_numbers, (gpointer) self);
  for (guint32 r = 0; r < order->len; r++)
    {
      const IcnFlatNode *node = icn_draft_get_node (self, g_array_index (order, guint32, r));

      parts[g_array_index (order, guint32, r)] = r;
      g_array_append_vals (drawing->routers, &(IcnDrawnRouter){ g_strdup (node->name), node->site },
                           1);
    }
}

static gboolean
add_terminals (const IcnDraft *self, IcnDrawing *drawing, guint32 *parts, GError **error)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint32 i = 0; i < self->nodes->len; i++)
    {
      const IcnFlatNode *node = icn_draft_get_node (self, i);

      if (node->role != ICN_ROLE_TERMINAL)
        continue;
      parts[i] = drawing->terminals->len;
      g_hash_table_insert (by_name, (gpointer) node->name, &parts[i]);
      g_array_append_vals (
          drawing->terminals,
          &(IcnDrawnTerminal){ g_strdup (node->name),
                               ICN_NONE,
                               ICN_NONE,
                               1,
                               { node->site, { node->site.x, node->site.y - 0.5 } } },
          1);
    }
  for (guint32 i = 0; i < self->nodes->len; i++)
    {
      const IcnFlatNode *node = icn_draft_get_node (self, i);
      const guint32 *terminal =
          node->role == ICN_ROLE_RECEIVER ? g_hash_table_lookup (by_name, node->name) : NULL;

      if (terminal != NULL)
        {
          parts[i] = *terminal;
          icn_drawing_get_terminal (drawing, *terminal)->sites[1] = node->site;
        }
      else if (node->role == ICN_ROLE_RECEIVER)
        return refuse_terminal (
            self, node->name,
            _ ("There is a receiver with this name, but no node with the role “terminal”."), error);
    }
  drawing->direct = drawing->terminals->len == 0;
  return TRUE;
}

static gboolean
attach (const IcnDraft *self, IcnDrawing *drawing, const guint32 *parts, const IcnDrawnLink *link,
        GError **error)
{
  const gboolean sends = !is_router (self, link->from);
  const guint32 other = sends ? link->to : link->from;
  IcnDrawnTerminal *terminal =
      icn_drawing_get_terminal (drawing, parts[sends ? link->from : link->to]);
  guint32 *const ends[] = { sends ? &terminal->entry_router : &terminal->exit_router,
                            sends ? &terminal->exit_router : &terminal->entry_router };

  if (!is_router (self, other))
    return refuse_terminal (
        self, terminal->name,
        _ ("It is linked to another terminal, but a terminal can be linked only to a router."),
        error);
  for (guint way = 0; way < (link->ways == ICN_TWO_WAY ? 2 : 1); way++)
    {
      if (*ends[way] != ICN_NONE)
        return refuse_terminal (self, terminal->name,
                                _ ("It has two links. Use a separate terminal for each link."),
                                error);
      if ((terminal->entry_router != ICN_NONE || terminal->exit_router != ICN_NONE)
          && terminal->latency_cycles != link->latencies[way])
        return refuse_terminal (self, terminal->name,
                                _ ("Its latency must be the same in both directions."), error);
      *ends[way] = parts[other];
      terminal->latency_cycles = link->latencies[way];
    }
  return TRUE;
}

IcnDrawing *
icn_draft_draw (const IcnDraft *self, GError **error)
{
  g_autoptr (IcnDrawing) drawing = icn_drawing_new ();
  g_autofree guint32 *parts = g_new0 (guint32, self->nodes->len + 1);

  add_routers (self, drawing, parts);
  if (!add_terminals (self, drawing, parts, error))
    return NULL;
  for (guint l = 0; l < self->links->len; l++)
    {
      IcnDrawnLink link = g_array_index (self->links, IcnDrawnLink, l);

      if (is_router (self, link.from) && is_router (self, link.to))
        {
          link.from = parts[link.from];
          link.to = parts[link.to];
          g_array_append_val (drawing->links, link);
        }
      else if (!attach (self, drawing, parts, &link, error))
        return NULL;
    }
  for (guint32 t = 0; t < drawing->terminals->len; t++)
    {
      const IcnDrawnTerminal *terminal = icn_drawing_get_terminal (drawing, t);

      if (terminal->entry_router == ICN_NONE || terminal->exit_router == ICN_NONE)
        {
          refuse_terminal (self, terminal->name,
                           _ ("It needs a link to a router and a link from a router."), error);
          return NULL;
        }
    }
  return g_steal_pointer (&drawing);
}
