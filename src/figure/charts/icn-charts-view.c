/* The Charts view: the plots of a sweep's curves, which always fill the page. */
#include "figure/charts/icn-plot-view.h"
#include "figure/files/icn-hidden-names.h"
#include "figure/words/icn-sweep-words.h"

static gboolean
is_implied (const IcnSetup *setup, const IcnValues *keys)
{
  return icn_values_lookup (keys, icn_param_chart.key) != NULL;
}

static gboolean
read_keys (IcnViewState *state, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  const guint chart = icn_view_state_find_chart (setup->experiment, keys, error);

  state->chart = chart != ICN_NONE ? chart : 0;
  state->theory = icn_values_get_boolean (keys, &icn_param_theory);
  state->logarithmic = icn_values_get_boolean (keys, &icn_param_log);
  return chart != ICN_NONE;
}

static void
put (IcnValues *keys, const IcnParam *param, const char *text)
{
  if (g_strcmp0 (text, param->fallback) != 0)
    icn_values_set (keys, param->key, text);
}

static void
spell_keys (const IcnViewState *state, const IcnSetup *setup, IcnValues *keys)
{
  put (keys, &icn_param_chart, icn_charts_name_kind (setup->experiment, state->chart).id);
  put (keys, &icn_param_theory, state->theory ? "true" : "false");
  put (keys, &icn_param_log, state->logarithmic ? "true" : "false");
}

/* If node names are hidden, a curve whose label may contain them is numbered instead. */
static GPtrArray *
make_plots (const IcnFigureRequest *request)
{
  g_autoptr (GPtrArray) curves = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_curve_free);
  IcnCharts charts = request->charts;

  if ((request->options.omissions & ICN_OMIT_NODE_LABELS) == 0)
    return icn_charts_make_plots (&charts);
  for (guint i = 0; i < charts.curves->len; i++)
    {
      IcnCurve *curve = icn_curve_copy (charts.curves->pdata[i]);

      if (curve->setup->network->names != NULL && icn_hidden_names_may_be_in (curve->label))
        {
          g_autofree char *number = g_strdup_printf (_ ("Curve %u"), i + 1);

          icn_curve_set_label (curve, number);
        }
      g_ptr_array_add (curves, curve);
    }
  charts.curves = curves;
  return icn_charts_make_plots (&charts);
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  g_autoptr (GPtrArray) plots = make_plots (request);

  icn_plot_view_draw (plots, viewport, scene);
}

static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (GPtrArray) plots = make_plots (request);

  return icn_plot_view_draw_figure (plots, request, scene);
}

static char *
explain (const IcnFigureRequest *request, IcnTarget target)
{
  g_autofree char *values = icn_charts_explain (&request->charts, target);

  return values != NULL ? g_strjoin ("\n", values, _ ("Click to watch this run."), NULL) : NULL;
}

/* If the curves have different networks, the title is the name of the chart. */
static char *
make_title (const IcnFigureRequest *request)
{
  const GPtrArray *curves = request->charts.curves;
  const IcnSetup *first = icn_charts_get_curve (&request->charts, 0)->setup;
  g_autofree char *title = icn_setup_make_title (first);

  for (guint i = 1; i < curves->len; i++)
    {
      g_autofree char *other = icn_setup_make_title (((const IcnCurve *) curves->pdata[i])->setup);

      if (!g_str_equal (title, other))
        return g_strdup (_ (icn_charts_name_kind (first->experiment, request->charts.kind).title));
    }
  return g_steal_pointer (&title);
}

static char *
make_caption (const IcnFigureRequest *request)
{
  return icn_sweep_words_method (request->charts.curves);
}

const IcnViewKind icn_view_charts = {
  .id = "charts",
  .title = N_ ("Charts"),
  .keeps_answer = TRUE,
  .needs_sweep = TRUE,
  .waiting = N_ ("Run a sweep in the Charts view first."),
  .params = (const IcnParam *const[]){ &icn_param_chart, &icn_param_theory, &icn_param_log, NULL },
  .is_implied = is_implied,
  .read_keys = read_keys,
  .spell_keys = spell_keys,
  .fit = icn_plot_view_fit,
  .get_max_scale = icn_plot_view_get_max_scale,
  .draw = draw,
  .draw_figure = draw_figure,
  .explain = explain,
  .figure_title = make_title,
  .caption = make_caption,
  .question_caption = make_caption,
};
