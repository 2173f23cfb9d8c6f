/* The name that a screen reader gives to a view and to its selected part. */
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

/* Returns NULL for a target that only its tooltip can name. */
static char *
name_target (IcnCanvas *self, IcnTarget target)
{
  const IcnFigureRequest request = icn_canvas_make_request (self);
  const IcnSetup *setup = request.moment->setup;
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
  if (target.kind == ICN_TARGET_FLIT)
    {
      g_autofree char *name = icn_words_packet (target.id);

      return g_strdup_printf (_ ("Packet %s"), name);
    }
  if (target.kind == ICN_TARGET_CHANNEL && id < setup->network->n_channels)
    {
      g_autofree char *name = icn_words_channel (setup, id);

      return g_strdup_printf (_ ("Channel %s"), name);
    }
  if (target.kind != ICN_TARGET_NODE || id >= request.layout->n_nodes)
    return NULL;

  g_autofree char *name = icn_layout_label_node (request.layout, setup->labels, id);
  return g_strdup_printf (id < setup->network->n_routers ? _ ("Router %s") : _ ("Terminal %s"),
                          name);
}

static char *
name_part (IcnCanvas *self)
{
  if (!icn_canvas_is_drawn (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return NULL;
  if (!self->has_cursor)
    return self->behaviour->name != NULL
               ? self->behaviour->name (self, self->pressed)
               : name_target (self, icn_canvas_make_request (self).highlights.selection);

  char *name = (self->behaviour->name != NULL ? self->behaviour->name : name_target) (
      self, icn_canvas_pick (self, self->cursor));
  return name != NULL ? name : icn_canvas_explain (self, self->cursor);
}

void
icn_canvas_update_spoken_name (IcnCanvas *self)
{
  const char *title = _ (self->view->title);
  g_autofree char *part = name_part (self);
  g_autofree char *name =
      part != NULL ? g_strdup_printf (_ ("%s, %s"), title, part) : g_strdup (title);

  if (g_strcmp0 (name, self->spoken_name) == 0)
    return;
  icn_widget_set_label (GTK_WIDGET (self), name);
  g_free (self->spoken_name);
  self->spoken_name = g_steal_pointer (&name);
}

const char *
icn_canvas_get_spoken_name (const IcnCanvas *self)
{
  return self->spoken_name;
}
