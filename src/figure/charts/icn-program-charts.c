/* The charts of a program: speedup and efficiency, a message's latency and bandwidth, or the time
 * and gain of offloading. */
#include "figure/charts/icn-charts.h"

#include <string.h>

#include "figure/words/icn-speedup-words.h"

#define N_THEORY_STEPS 80
#define HEADROOM 1.12

static const IcnCurve *
get_curve (const IcnCharts *self, guint index)
{
  return self->curves->pdata[index];
}

static guint
number_axis (const IcnCharts *self)
{
  return icn_experiment_number_axis (get_curve (self, 0)->setup->experiment);
}

static const char *
name_axis (const IcnCharts *self)
{
  static const char *const names[] = { N_ ("Processors"), N_ ("Message size, in bytes"),
                                       N_ ("Digits of an operand") };

  return _ (names[number_axis (self)]);
}

static gboolean
is_by_size (const IcnCharts *self)
{
  return get_curve (self, 0)->setup->experiment == ICN_EXPERIMENT_MESSAGE_SIZE;
}

/* The x axis spans all the points, and those that an unfinished curve may yet have. */
static void
span (const IcnCharts *self, IcnAxis *axis)
{
  axis->logarithmic = self->logarithmic || is_by_size (self);
  axis->whole = TRUE;
  axis->min = axis->logarithmic ? 1 : 0;
  axis->max = 2;
  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = get_curve (self, i);
      const IcnReading *last = icn_curve_find_nearest (curve, ICN_MAX_MESSAGE_BYTES);

      axis->max = fmax (axis->max, last != NULL ? last->numbers[ICN_TIMED_X] : 0);
      axis->max = fmax (axis->max, curve->complete ? 0 : icn_program_find_reach (curve));
    }
}

/* Returns the greatest value. */
static double
add_measurements (IcnPlot *plot, const IcnCurve *curve, guint index, IcnTimed number)
{
  const IcnLook look = icn_look_of_series (index);
  IcnTrace *line = icn_plot_add_trace (plot, ICN_TRACE_LINE, curve->label, look);
  IcnTrace *crosses = icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL,
                                          (IcnLook){ .ink = look.ink, .marker = ICN_MARKER_CROSS });
  double most = 0;

  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];
      const gboolean deadlocked = reading->status == ICN_RUN_DEADLOCKED;

      most = fmax (most, reading->numbers[number]);
      if (reading->omission == NULL)
        icn_trace_add (deadlocked ? crosses : line,
                       (IcnDatum){ .x = reading->numbers[ICN_TIMED_X],
                                   .y = deadlocked ? 0 : reading->numbers[number],
                                   .target = icn_charts_make_target (index, i, ICN_NONE) });
    }
  if (crosses->data->len > 0)
    icn_plot_add_trace (plot, ICN_TRACE_LINE, _ ("Deadlocked"),
                        (IcnLook){ .ink = ICN_INK_DIM_TEXT, .marker = ICN_MARKER_CROSS });
  return most;
}

/* Draws one of the curve's two numbers of theory, divided by x for an efficiency. Returns the last
 * value. */
static double
add_theory (IcnPlot *plot, IcnTrace *trace, const IcnCurve *curve, guint which, gboolean divides)
{
  double numbers[2] = { 0 };

  for (guint i = 0; i <= N_THEORY_STEPS; i++)
    {
      const double x = pow (plot->axes[ICN_AXIS_X].max, (double) i / N_THEORY_STEPS);

      icn_program_predict (curve, x, numbers);
      icn_trace_add (trace, (IcnDatum){ .x = x, .y = numbers[which] / (divides ? x : 1) });
    }
  return numbers[which];
}

/* Curves with one serial fraction share their laws, which are grey until fractions differ. Returns
 * the height that the curve's own law reaches. */
static double
add_laws (const IcnCharts *self, IcnPlot *plot, guint index, IcnTimed number)
{
  const IcnCurve *curve = get_curve (self, index);
  const double serial = icn_values_get_real (curve->setup->values, &icn_param_serial_fraction);
  IcnLook look = { .ink = ICN_INK_DIM_TEXT, .width = ICN_THEORY_WIDTH };
  IcnInk ink = look.ink;
  double heights[2];

  for (guint i = 0; i < self->curves->len; i++)
    if (icn_values_get_real (get_curve (self, i)->setup->values, &icn_param_serial_fraction)
        != serial)
      ink = icn_look_of_series (index).ink;
  for (guint law = 0; law < 2; law++)
    {
      look.dashes = ICN_DASHES_LONG + law;

      icn_plot_add_trace (plot, ICN_TRACE_LINE,
                          icn_speedup_words_name (curve->setup->experiment, ICN_TIMED_THEORY + law),
                          look);

      IcnTrace *trace = icn_plot_add_trace (plot, ICN_TRACE_LINE, NULL, look);
      trace->look.ink = ink;
      heights[law] = add_theory (plot, trace, curve, law, number == ICN_TIMED_SECOND);
    }
  return heights[curve->setup->experiment == ICN_EXPERIMENT_SCALED_SPEEDUP];
}

static void
mark_peak (IcnPlot *plot, const IcnCurve *curve, guint index)
{
  g_autoptr (GPtrArray) peaks = icn_program_find_peaks (curve);

  if (!curve->complete || peaks->len == 0 || !icn_program_falls_after (curve, peaks->pdata[0]))
    return;

  const double *numbers = ((const IcnReading *) peaks->pdata[0])->numbers;
  icn_plot_add_rule (
      plot, ICN_AXIS_X, numbers[ICN_TIMED_X],
      g_strdup_printf (_ ("Peak %.3g at %.0f"), numbers[ICN_TIMED_FIRST], numbers[ICN_TIMED_X]),
      (IcnLook){ .ink = icn_look_of_series (index).ink, .width = 1, .dashes = ICN_DASHES_MIXED });
}

static IcnPlot *
make_speedup_plot (const IcnCharts *self, IcnTimed number)
{
  IcnPlot *plot =
      icn_plot_new (name_axis (self), icn_speedup_words_name (ICN_EXPERIMENT_SPEEDUP, number));
  IcnAxis *axis = &plot->axes[ICN_AXIS_Y];
  double height = 1;

  span (self, &plot->axes[ICN_AXIS_X]);
  for (guint i = 0; i < self->curves->len; i++)
    {
      height = fmax (height, add_measurements (plot, get_curve (self, i), i, number));
      if (number == ICN_TIMED_FIRST)
        mark_peak (plot, get_curve (self, i), i);
    }
  for (guint i = 0; i < self->curves->len && self->theory; i++)
    height = fmax (height, add_laws (self, plot, i, number));
  axis->logarithmic = self->logarithmic && number == ICN_TIMED_FIRST;
  axis->max = number == ICN_TIMED_FIRST ? HEADROOM * height : 1.05;
  if (number == ICN_TIMED_SECOND)
    plot->note = g_strdup (_ ("Speedup per processor"));
  return plot;
}

static IcnPlot *
make_message_plot (const IcnCharts *self, IcnTimed number)
{
  IcnPlot *plot =
      icn_plot_new (name_axis (self),
                    number == ICN_TIMED_FIRST ? _ ("Latency, in ns") : _ ("Bandwidth, in MB/s"));

  span (self, &plot->axes[ICN_AXIS_X]);
  plot->axes[ICN_AXIS_Y].logarithmic = TRUE;
  for (guint i = 0; i < self->curves->len; i++)
    add_measurements (plot, get_curve (self, i), i, number);
  for (guint i = 0; i < self->curves->len && self->theory; i++)
    {
      if (get_curve (self, i)->theory == NULL)
        continue;

      /* A line through the measurements would hide the formula's. */
      for (guint k = 0; k < plot->traces->len; k++)
        if (((IcnTrace *) plot->traces->pdata[k])->look.marker != ICN_MARKER_NONE)
          ((IcnTrace *) plot->traces->pdata[k])->look.width = 0;
      add_theory (plot, icn_charts_add_theory_trace (plot, _ ("Formula"), i), get_curve (self, i),
                  number - ICN_TIMED_FIRST, FALSE);
    }
  return plot;
}

/* Where a curve crosses the host's line, or a gain of 1, offloading starts to pay. */
static IcnPlot *
make_offload_plot (const IcnCharts *self, IcnTimed number)
{
  const IcnLook host = { .ink = ICN_INK_TEXT,
                         .width = ICN_THEORY_WIDTH,
                         .dashes = ICN_DASHES_DOTS };
  IcnPlot *plot = icn_plot_new (
      name_axis (self), number == ICN_TIMED_FIRST ? _ ("An operation’s time, in ns") : _ ("Gain"));

  span (self, &plot->axes[ICN_AXIS_X]);
  plot->axes[ICN_AXIS_Y].logarithmic = self->logarithmic;
  for (guint i = 0; i < self->curves->len; i++)
    add_measurements (plot, get_curve (self, i), i, number);
  for (guint i = 0; i < self->curves->len; i++)
    {
      const IcnCurve *curve = get_curve (self, i);
      const IcnReading *first = curve->complete ? icn_program_find_break_even (curve) : NULL;

      if (first != NULL)
        icn_plot_add_rule (
            plot, ICN_AXIS_X, first->numbers[ICN_TIMED_X],
            g_strdup_printf (_ ("Pays from %.0f"), first->numbers[ICN_TIMED_X]),
            (IcnLook){ .ink = icn_look_of_series (i).ink, .width = 1, .dashes = ICN_DASHES_MIXED });
      if (number != ICN_TIMED_FIRST || curve->theory == NULL)
        continue;
      add_theory (plot, icn_plot_add_trace (plot, ICN_TRACE_LINE, _ ("On the host"), host), curve,
                  0, FALSE);
      if (self->theory)
        add_theory (plot, icn_charts_add_theory_trace (plot, _ ("Lone client’s formula"), i), curve,
                    1, FALSE);
    }
  if (number == ICN_TIMED_FIRST)
    return plot;
  plot->note = g_strdup (_ ("The host’s time over the offloaded"));
  icn_plot_add_rule (plot, ICN_AXIS_Y, 1, g_strdup (_ ("Break-even")), host);
  return plot;
}

static IcnPlot *
make_stack_plot (const IcnCharts *self, const char *x_title, const char *y_title)
{
  IcnPlot *plot = icn_plot_new (x_title, y_title);

  for (guint i = 0; i < ICN_N_TIMED_PARTS; i++)
    icn_plot_add_trace (
        plot, ICN_TRACE_BARS,
        icn_speedup_words_name (get_curve (self, 0)->setup->experiment, ICN_TIMED_PARTS + i),
        (IcnLook){ .ink = icn_look_of_series (i).ink, .hatched = i == 2 });
  return plot;
}

/* Takes @name. The stack is @height high, or with NAN as high as the time. */
static void
add_stack (IcnPlot *plot, char *name, const IcnReading *reading, IcnTarget target, double height)
{
  GPtrArray *names = plot->axes[ICN_AXIS_X].categories;
  const double *parts = &reading->numbers[ICN_TIMED_PARTS];
  const double scale = isnan (height) ? 1 : height / (parts[0] + parts[1] + parts[2]);

  for (guint i = 0; i < ICN_N_TIMED_PARTS; i++)
    icn_trace_add (plot->traces->pdata[i],
                   (IcnDatum){ .x = names->len, .y = scale * parts[i], .target = target });
  g_ptr_array_add (names, name);
}

static IcnPlot *
make_shares_plot (const IcnCharts *self, guint index)
{
  const IcnCurve *curve = get_curve (self, index);
  IcnPlot *plot = make_stack_plot (self, name_axis (self), _ ("Shares of the time, in percent"));

  plot->note = g_strdup (curve->label);
  plot->axes[ICN_AXIS_Y].max = 100;
  for (guint i = 0; i < curve->readings->len; i++)
    {
      const IcnReading *reading = curve->readings->pdata[i];

      if (!isnan (reading->numbers[ICN_TIMED_FIRST]))
        add_stack (plot, g_strdup_printf ("%.0f", reading->numbers[ICN_TIMED_X]), reading,
                   icn_charts_make_target (index, i, ICN_NONE), 100);
    }
  return plot;
}

/* The curves side by side, at the size that is nearest to the scenario's. */
static IcnPlot *
make_times_plot (const IcnCharts *self)
{
  const IcnCurve *chosen = get_curve (self, self->chosen < self->curves->len ? self->chosen : 0);
  const IcnReading *nearest = icn_curve_find_nearest (
      chosen, icn_values_get_integer (chosen->setup->values, &icn_param_message_bytes));
  IcnPlot *plot = make_stack_plot (self, _ ("Curve"), _ ("A message’s time, in ns"));

  for (guint i = 0, place = 0; i < self->curves->len && nearest != NULL; i++)
    {
      const IcnCurve *curve = get_curve (self, i);
      const IcnReading *reading = icn_curve_find (curve, nearest->numbers[ICN_TIMED_X]);
      const char *sign = strchr (curve->label, '=');

      if (g_ptr_array_find (curve->readings, reading, &place)
          && !isnan (reading->numbers[ICN_TIMED_FIRST]))
        add_stack (
            plot,
            g_strdup (sign != NULL && strchr (sign + 1, '=') == NULL ? sign + 1 : curve->label),
            reading, icn_charts_make_target (i, place, ICN_NONE), NAN);
    }
  if (nearest != NULL)
    plot->note = g_strdup_printf (_ ("Bytes: %.0f"), nearest->numbers[ICN_TIMED_X]);
  return plot;
}

void
icn_charts_add_program_plots (const IcnCharts *self, GPtrArray *plots)
{
  static IcnPlot *(*const makers[]) (
      const IcnCharts *, IcnTimed) = { make_speedup_plot, make_message_plot, make_offload_plot };

  for (IcnTimed number = ICN_TIMED_FIRST; number <= ICN_TIMED_SECOND; number++)
    if (self->kind == ICN_CHARTS_BOTH
        || self->kind == (number == ICN_TIMED_FIRST ? ICN_CHARTS_LATENCY : ICN_CHARTS_THROUGHPUT))
      g_ptr_array_add (plots, makers[number_axis (self)](self, number));
  if (self->kind < ICN_CHARTS_PARTS)
    return;
  if (is_by_size (self))
    g_ptr_array_add (plots, make_times_plot (self));
  for (guint i = 0; i < self->curves->len; i++)
    if (self->chosen == ICN_NONE || self->chosen == i)
      g_ptr_array_add (plots, make_shares_plot (self, i));
}
