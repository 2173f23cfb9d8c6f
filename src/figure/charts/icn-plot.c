#include "figure/charts/icn-plot.h"

#define N_SERIES_MARKERS 5

static void
free_trace (gpointer self)
{
  g_free (((IcnTrace *) self)->label);
  g_array_unref (((IcnTrace *) self)->data);
  g_free (self);
}

static void
free_rule (gpointer self)
{
  g_free (((IcnRule *) self)->label);
  g_free (self);
}

IcnPlot *
icn_plot_new (const char *x_title, const char *y_title)
{
  IcnPlot *self = g_new0 (IcnPlot, 1);

  for (IcnAxisId id = ICN_AXIS_X; id <= ICN_AXIS_Y; id++)
    self->axes[id] = (IcnAxis){ .title = id == ICN_AXIS_X ? x_title : y_title,
                                .min = NAN,
                                .max = NAN,
                                .categories = g_ptr_array_new_with_free_func (g_free) };
  self->bar_width = 0.7;
  self->traces = g_ptr_array_new_with_free_func (free_trace);
  self->rules = g_ptr_array_new_with_free_func (free_rule);
  return self;
}

void
icn_plot_free (IcnPlot *self)
{
  g_free (self->note);
  g_ptr_array_unref (self->axes[ICN_AXIS_X].categories);
  g_ptr_array_unref (self->axes[ICN_AXIS_Y].categories);
  g_ptr_array_unref (self->traces);
  g_ptr_array_unref (self->rules);
  g_free (self);
}

IcnTrace *
icn_plot_add_trace (IcnPlot *self, IcnTraceKind kind, const char *label, IcnLook look)
{
  IcnTrace *trace = g_new (IcnTrace, 1);

  *trace =
      (IcnTrace){ kind, g_strdup (label), look, g_array_new (FALSE, FALSE, sizeof (IcnDatum)) };
  g_ptr_array_add (self->traces, trace);
  return trace;
}

void
icn_trace_add (IcnTrace *self, IcnDatum datum)
{
  g_array_append_val (self->data, datum);
}

void
icn_plot_add_rule (IcnPlot *self, IcnAxisId axis, double value, char *label, IcnLook look)
{
  const IcnRule rule = { axis, value, label, look };

  for (guint i = 0; i < self->rules->len; i++)
    {
      IcnRule *earlier = self->rules->pdata[i];

      if (earlier->axis != axis || !g_str_equal (earlier->label, label))
        continue;
      earlier->look.ink = ICN_INK_DIM_TEXT;
      g_free (label);
      return;
    }
  g_ptr_array_add (self->rules, g_memdup2 (&rule, sizeof rule));
}

IcnLook
icn_look_of_series (guint index)
{
  return (IcnLook){ .ink = icn_ink_of_packet (ICN_INK_PACKET, index),
                    .width = 2,
                    .dashes = index / N_SERIES_MARKERS % ICN_N_DASHES,
                    .marker = ICN_MARKER_CIRCLE + index % N_SERIES_MARKERS };
}
