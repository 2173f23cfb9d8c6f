#include "engine/drawing/icn-drawing-edit.h"

#include <math.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-labels.h"

#define CABLE_LENGTH 0.5 /* of a terminal that is placed automatically */
#define N_BEARINGS 8

/* Returns the first of the names PREFIX0, PREFIX1, … that is not used by any of the @count nodes
 * that start at @first. */
static char *
make_name (const IcnDrawing *self, const char *prefix, guint32 first, guint count)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint32 node = first; node < first + count; node++)
    g_hash_table_add (taken, (gpointer) icn_drawing_get_name (self, node));
  for (guint number = 0;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s%u", prefix, number);

      if (!g_hash_table_contains (taken, name))
        return g_steal_pointer (&name);
    }
}

static double
measure_distance (IcnSite a, IcnSite b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* Returns a position next to @router, in the direction furthest from its terminals and links. */
static IcnSite
find_free_site (const IcnDrawing *self, guint32 router)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (IcnSite));
  const IcnSite centre = *icn_drawing_get_site (self, router);
  IcnSite best = centre;
  double widest = -1;

  for (guint32 l = 0; l < self->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (self, l);

      if (link->from == router || link->to == router)
        g_array_append_vals (taken, icn_drawing_get_site (self, link->from + link->to - router), 1);
    }
  for (guint32 t = 0; t < self->terminals->len; t++)
    if (icn_drawing_get_terminal (self, t)->entry_router == router)
      g_array_append_vals (taken, icn_drawing_get_terminal (self, t)->sites, 1);
  for (guint i = 0; i < N_BEARINGS; i++)
    {
      const double angle = G_PI_4 + 2 * G_PI * i / N_BEARINGS;
      double gap = G_PI;

      for (const IcnSite *other = (const IcnSite *) (gpointer) taken->data;
           other < (const IcnSite *) (gpointer) taken->data + taken->len; other++)
        gap = fmin (gap, fabs (remainder (atan2 (other->y - centre.y, other->x - centre.x) - angle,
                                          2 * G_PI)));
      if (gap > widest + 0.01)
        {
          widest = gap;
          best = (IcnSite){ centre.x + CABLE_LENGTH * cos (angle),
                            centre.y + CABLE_LENGTH * sin (angle) };
        }
    }
  return best;
}

static guint32
add_terminal (IcnDrawing *self, const char *name, guint32 router, IcnSite site)
{
  const IcnSite centre = *icn_drawing_get_site (self, router);
  const IcnDrawnTerminal terminal = {
    g_strdup (name), router, router, 1, { site, { 2 * centre.x - site.x, 2 * centre.y - site.y } }
  };

  g_array_append_val (self->terminals, terminal);
  return self->routers->len + self->terminals->len - 1;
}

/* Each terminal keeps the node's name, so that the scenario's packets remain valid. Router 3 is
 * renamed S3, unless that name is in use. */
static void
separate_terminals (IcnDrawing *self)
{
  for (guint32 r = 0; self->direct && r < self->routers->len; r++)
    {
      const char *name = icn_drawing_get_name (self, r);
      g_autofree char *lettered = g_strconcat ("S", name, NULL);

      add_terminal (self, name, r, find_free_site (self, r));
      if (g_ascii_isdigit (name[0]))
        icn_drawing_rename (self, r, lettered, NULL);
    }
  self->direct = FALSE;
}

static guint32
find_nearest_router (const IcnDrawing *self, IcnSite site)
{
  guint32 nearest = 0;

  for (guint32 r = 1; r < self->routers->len; r++)
    if (measure_distance (site, *icn_drawing_get_site (self, r))
        < measure_distance (site, *icn_drawing_get_site (self, nearest)))
      nearest = r;
  return nearest;
}

guint32
icn_drawing_add (IcnDrawing *self, IcnPart part, IcnSite site)
{
  if (part == ICN_PART_TERMINAL && self->routers->len == 0)
    return ICN_NONE;
  if (part != ICN_PART_NODE)
    separate_terminals (self);
  if (part != ICN_PART_TERMINAL)
    g_array_append_vals (
        self->routers,
        &(IcnDrawnRouter){ make_name (self, self->direct ? "" : "S", 0, self->routers->len), site },
        1);

  const guint32 router =
      part == ICN_PART_TERMINAL ? find_nearest_router (self, site) : self->routers->len - 1;

  if (self->direct || part == ICN_PART_SWITCH)
    return router;
  if (measure_distance (site, *icn_drawing_get_site (self, router)) < CABLE_LENGTH / 2)
    site = find_free_site (self, router);

  g_autofree char *name = make_name (self, "", self->routers->len, self->terminals->len);
  const guint32 terminal = add_terminal (self, name, router, site);

  return part == ICN_PART_TERMINAL ? terminal : router;
}

guint32
icn_drawing_add_link (IcnDrawing *self, guint32 from, guint32 to, IcnWays ways)
{
  g_array_append_vals (self->links, &(IcnDrawnLink){ from, to, ways, { 1, 1 } }, 1);
  return self->links->len - 1;
}

void
icn_drawing_attach (IcnDrawing *self, guint32 node, guint32 router)
{
  IcnDrawnTerminal *terminal = icn_drawing_find_terminal (self, node);
  const gboolean apart = icn_drawing_has_separate_ends (self);
  const gboolean receives = node >= self->routers->len + self->terminals->len;

  if (!receives)
    terminal->entry_router = router;
  if (receives || !apart)
    terminal->exit_router = router;
}

void
icn_drawing_remove_node (IcnDrawing *self, guint32 node)
{
  if (node >= self->routers->len)
    {
      g_array_remove_index (self->terminals, (node - self->routers->len) % self->terminals->len);
      return;
    }
  for (guint32 l = self->links->len; l-- > 0;)
    {
      IcnDrawnLink *link = icn_drawing_get_link (self, l);
      const gboolean goes = link->from == node || link->to == node;

      link->from -= link->from > node;
      link->to -= link->to > node;
      if (goes)
        g_array_remove_index (self->links, l);
    }
  for (guint32 t = self->terminals->len; t-- > 0;)
    {
      IcnDrawnTerminal *terminal = icn_drawing_get_terminal (self, t);
      const gboolean goes = terminal->entry_router == node || terminal->exit_router == node;

      terminal->entry_router -= terminal->entry_router > node;
      terminal->exit_router -= terminal->exit_router > node;
      if (goes)
        g_array_remove_index (self->terminals, t);
    }
  g_array_remove_index (self->routers, node);
  self->direct |= self->routers->len == 0;
}

gboolean
icn_drawing_rename (IcnDrawing *self, guint32 node, const char *name, GError **error)
{
  IcnDrawnTerminal *terminal = icn_drawing_find_terminal (self, node);
  char **own = terminal != NULL ? &terminal->name : &icn_drawing_get_router (self, node)->name;
  const guint32 first = terminal != NULL ? self->routers->len : 0;
  g_autofree char *clean = icn_labels_clean_name (name, error);

  if (clean == NULL)
    return FALSE;
  for (guint32 other = first;
       other < first + (terminal != NULL ? self->terminals : self->routers)->len; other++)
    if (icn_drawing_get_name (self, other) != *own
        && g_str_equal (icn_drawing_get_name (self, other), clean))
      {
        g_autofree char *shown = icn_text_excerpt (clean);

        return icn_refuse (error, ICN_ERROR_INVALID,
                           terminal != NULL ? _ ("Another terminal is called “%s”.")
                                            : _ ("Another router is called “%s”."),
                           shown);
      }
  g_free (*own);
  *own = g_steal_pointer (&clean);
  return TRUE;
}
