/* What a screen reader calls a view, and the part of it that is picked out. */
#include "app/canvas/icn-canvas-private.h"

#include "app/icn-widgets.h"
#include "figure/words/icn-words.h"

static char *
name_dependency (const IcnSetup *setup, IcnArc arc)
{
  g_autofree char *from = icn_words_channel (setup, arc.from / setup->routing->n_classes);
  g_autofree char *to = icn_words_channel (setup, arc.to / setup->routing->n_classes);

  return g_strdup_printf (_ ("Dependency of %s on %s"), from, to);
}

/* Returns NULL for what only its tooltip can name. What was drawn last may be of an earlier
 * network. */
static char *
name_target (IcnCanvas *self, IcnTarget target)
{
  const IcnSetup *setup = icn_canvas_get_moment (self)->setup;
  const IcnLayout *layout = icn_canvas_get_layout (self);
  const IcnArc arc = icn_dependency_from_target (target);
  const guint32 id = (guint32) target.id;

  if (target.kind == ICN_TARGET_DEPENDENCY)
    return MAX (arc.from, arc.to) / setup->routing->n_classes < setup->network->n_channels
               ? name_dependency (setup, arc)
               : NULL;
  if (target.kind == ICN_TARGET_INPUT || target.kind == ICN_TARGET_OUTPUT)
    return g_strdup_printf (target.kind == ICN_TARGET_INPUT ? _ ("Input %u") : _ ("Output %u"), id);
  if (target.kind == ICN_TARGET_CABINET)
    return g_strdup_printf (_ ("Cabinet %u"), id);

  g_autofree char *name = target.kind == ICN_TARGET_NODE && id < layout->n_nodes
                              ? icn_layout_label_node (layout, setup->labels, id)
                          : target.kind == ICN_TARGET_CHANNEL && id < setup->network->n_channels
                              ? icn_words_channel (setup, id)
                          : target.kind == ICN_TARGET_FLIT ? icn_words_packet (target.id)
                                                           : NULL;
  if (name == NULL)
    return NULL;
  return g_strdup_printf (target.kind == ICN_TARGET_FLIT      ? _ ("Packet %s")
                          : target.kind == ICN_TARGET_CHANNEL ? _ ("Channel %s")
                          : id < setup->network->n_routers    ? _ ("Router %s")
                                                              : _ ("Terminal %s"),
                          name);
}

static char *
name_part (IcnCanvas *self)
{
  const IcnCanvasClass *class = ICN_CANVAS_GET_CLASS (self);
  const IcnCanvasPrivate *priv = icn_canvas_get_private (self);

  if (!icn_canvas_is_drawn (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;
  if (!priv->has_cursor)
    return class->name != NULL ? class->name (self, priv->pressed)
                               : name_target (self, icn_canvas_get_highlights (self).selection);

  char *name = (class->name != NULL ? class->name
                                    : name_target) (self, icn_canvas_pick (self, priv->cursor));
  return name != NULL ? name : class->explain (self, priv->cursor);
}

void
icn_canvas_update_spoken_name (IcnCanvas *self)
{
  IcnCanvasPrivate *priv = icn_canvas_get_private (self);
  const char *title = _ (ICN_CANVAS_GET_CLASS (self)->title);
  g_autofree char *part = name_part (self);
  g_autofree char *name =
      part != NULL ? g_strdup_printf (_ ("%s, %s"), title, part) : g_strdup (title);

  if (g_strcmp0 (name, priv->spoken_name) == 0)
    return;
  icn_widget_set_label (GTK_WIDGET (self), name);
  g_free (priv->spoken_name);
  priv->spoken_name = g_steal_pointer (&name);
}

const char *
icn_canvas_get_spoken_name (IcnCanvas *self)
{
  return icn_canvas_get_private (self)->spoken_name;
}
