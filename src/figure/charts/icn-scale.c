#include "figure/charts/icn-scale.h"

#define ROUNDING 1e-9

double
icn_plot_find_base (const IcnPlot *plot, guint trace, guint index)
{
  double base = 0;

  for (guint i = 0; i < trace; i++)
    {
      const IcnTrace *below = plot->traces->pdata[i];

      if (below->kind == ICN_TRACE_BARS && index < below->data->len)
        base += fmax (g_array_index (below->data, IcnDatum, index).y, 0);
    }
  return base;
}

static void
include (IcnScale *self, double value)
{
  if (!isfinite (value) || (self->axis->logarithmic && value <= 0))
    return;
  self->min = fmin (self->min, value);
  self->max = fmax (self->max, value);
}

static void
include_data (IcnScale *self, const IcnPlot *plot, IcnAxisId id)
{
  include (self, 0);
  for (guint t = 0; t < plot->traces->len; t++)
    {
      const IcnTrace *trace = plot->traces->pdata[t];
      const gboolean bars = trace->kind == ICN_TRACE_BARS;

      for (guint i = 0; i < trace->data->len; i++)
        {
          const IcnDatum *datum = &g_array_index (trace->data, IcnDatum, i);
          const double value =
              id == ICN_AXIS_X ? datum->x : datum->y + (bars ? icn_plot_find_base (plot, t, i) : 0);
          const double reach = id == ICN_AXIS_Y ? fmax (datum->error, 0)
                               : bars           ? plot->bar_width / 2
                                                : 0;

          include (self, value + reach);
          include (self, value >= 0 && id == ICN_AXIS_Y ? value : value - reach);
        }
    }
}

static void
add_tick (IcnScale *self, double value)
{
  const double slack = ROUNDING * (self->axis->logarithmic ? value : self->max - self->min);

  if (self->n_ticks < ICN_MAX_TICKS && value >= self->min - slack && value <= self->max + slack)
    self->ticks[self->n_ticks++] = value + 0.0; /* never −0 */
}

static void
fit_linear (IcnScale *self, double n_gaps)
{
  const IcnAxis *axis = self->axis;
  const gboolean named = axis->categories->len > 0;
  const double least =
      fmax ((self->max - self->min) / n_gaps, axis->whole || named ? 1 : 0) * (1 - ROUNDING);
  const double power = pow (10, floor (log10 (least)));
  const double step = named ? ceil (least)
                            : power
                                  * (least <= power       ? 1
                                     : least <= 2 * power ? 2
                                     : least <= 5 * power ? 5
                                                          : 10);

  if (isnan (axis->min) && !named)
    self->min = step * floor (self->min / step + ROUNDING);
  if (isnan (axis->max) && !named)
    self->max = step * ceil (self->max / step - ROUNDING);
  for (guint i = 0; i <= ICN_MAX_TICKS; i++)
    add_tick (self, step * (floor (self->min / step) + i));
}

/* Each power of ten has a tick, and where there is room so have twice and five times it. */
static void
fit_logarithmic (IcnScale *self, double n_gaps)
{
  if (isnan (self->axis->min))
    self->min = pow (10, floor (log10 (self->min) + ROUNDING));
  if (isnan (self->axis->max))
    self->max = fmax (pow (10, ceil (log10 (self->max) - ROUNDING)), 10 * self->min);

  const double decades_a_gap = log10 (self->max / self->min) / n_gaps;
  for (guint i = 0; i < ICN_MAX_TICKS; i++)
    {
      const double power =
          pow (10, floor (log10 (self->min) + ROUNDING) + i * ceil (decades_a_gap));

      add_tick (self, power);
      if (decades_a_gap > 0.5)
        continue;
      add_tick (self, 2 * power);
      add_tick (self, 5 * power);
    }
}

IcnScale
icn_scale_fit (const IcnPlot *plot, IcnAxisId id, double from, double to, double gap)
{
  const IcnAxis *axis = &plot->axes[id];
  const double n_gaps = CLAMP (fabs (to - from) / gap, 2, ICN_MAX_TICKS / 2.0);
  IcnScale self = { .axis = axis, .min = NAN, .max = NAN, .from = from, .to = to };

  include_data (&self, plot, id);
  if (axis->categories->len > 0)
    {
      self.min = -0.5;
      self.max = axis->categories->len - 0.5;
    }
  self.min = !isnan (axis->min) ? axis->min : !isnan (self.min) ? self.min : 1;
  self.max = !isnan (axis->max) ? axis->max : self.max;
  if (!(self.max > self.min))
    self.max = axis->logarithmic ? 10 * self.min : self.min + 1;
  if (axis->logarithmic)
    fit_logarithmic (&self, n_gaps);
  else
    fit_linear (&self, n_gaps);
  return self;
}

double
icn_scale_place (const IcnScale *self, double value)
{
  const double share = self->axis->logarithmic
                           ? log (value / self->min) / log (self->max / self->min)
                           : (value - self->min) / (self->max - self->min);

  return self->from + share * (self->to - self->from);
}

char *
icn_scale_name_tick (const IcnScale *self, guint index)
{
  if (self->axis->categories->len > 0)
    return g_strdup (self->axis->categories->pdata[lround (self->ticks[index])]);
  return g_strdup_printf ("%.8g", self->ticks[index]);
}
