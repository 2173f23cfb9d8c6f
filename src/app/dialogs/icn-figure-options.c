#include "app/dialogs/icn-figure-options.h"

#include "app/icn-widgets.h"
#include "figure/page/icn-page-options.h"
#include "session/icn-signal.h"

#define EXTENT_ON_SCREEN 1
#define USUAL_ANIMATION_CYCLES 30

static const struct
{
  const char *extension, *title;
  IcnProduct product;
} formats[] = {
  { "svg", N_ ("SVG figure"), ICN_PRODUCT_STILL },
  { "pdf", N_ ("PDF figure"), ICN_PRODUCT_STILL },
  { "png", N_ ("PNG figure"), ICN_PRODUCT_STILL },
  { "tikz", N_ ("TikZ picture"), ICN_PRODUCT_STILL },
  { "tex", N_ ("TikZ document"), ICN_PRODUCT_STILL },
  { "svg", N_ ("Animated SVG"), ICN_PRODUCT_ANIMATION },
  { "pdf", N_ ("PDF, one page per cycle"), ICN_PRODUCT_ANIMATION },
  { "icn", N_ ("Scenario in one file"), ICN_PRODUCT_NETWORK },
  { "graphml", N_ ("GraphML network"), ICN_PRODUCT_NETWORK },
  { "dot", N_ ("DOT network"), ICN_PRODUCT_NETWORK },
  { "edges", N_ ("Edge list"), ICN_PRODUCT_NETWORK },
  { "csv", N_ ("Edge list as CSV"), ICN_PRODUCT_NETWORK },
  { "anynet", N_ ("BookSim anynet"), ICN_PRODUCT_NETWORK },
};

/* The lists and switches for the page options. All except the last are remembered. */
static const struct
{
  const char *widget;
  const IcnParam *param;
} page_controls[] = {
  { "style_row", &icn_param_style },    { "width_row", &icn_param_width },
  { "caption", &icn_param_caption },    { "legend", &icn_param_legend },
  { "labels", &icn_param_node_labels }, { "question", &icn_param_question },
};

struct _IcnFigureOptions
{
  GtkBox parent_instance;
  AdwComboRow *format_row, *view_row, *extent_row;
  GtkWidget *first_row, *last_row, *speed_row, *page_rows;
  GtkSpinButton *first_cycle, *last_cycle, *speed;
  const IcnViewKind *screen_view;
  gboolean has_viewport;
  GPtrArray *views; /* IcnViewKind: those on offer */
};

static guint changed_signal;
static IcnValues *last_page_keys;
static guint last_format; /* the last format that was chosen for a still figure */

G_DEFINE_FINAL_TYPE (IcnFigureOptions, icn_figure_options, GTK_TYPE_BOX)

static gpointer
get_page_control (IcnFigureOptions *self, guint index)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), ICN_TYPE_FIGURE_OPTIONS,
                                        page_controls[index].widget);
}

IcnFigureChoice
icn_figure_options_get_choice (const IcnFigureOptions *self)
{
  const guint format = adw_combo_row_get_selected (self->format_row);

  return (IcnFigureChoice){
    .product = formats[format].product,
    .extension = formats[format].extension,
    .view = self->views->pdata[adw_combo_row_get_selected (self->view_row)],
    .as_on_screen = gtk_widget_get_visible (GTK_WIDGET (self->extent_row))
                    && adw_combo_row_get_selected (self->extent_row) == EXTENT_ON_SCREEN,
    .first_cycle = gtk_spin_button_get_value_as_int (self->first_cycle),
    .last_cycle = gtk_spin_button_get_value_as_int (self->last_cycle),
  };
}

IcnValues *
icn_figure_options_make_keys (IcnFigureOptions *self)
{
  IcnValues *keys = icn_values_new ();
  char speed[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (page_controls); i++)
    {
      gpointer widget = get_page_control (self, i);
      const char *text =
          ADW_IS_COMBO_ROW (widget)
              ? icn_param_get_choice (page_controls[i].param, adw_combo_row_get_selected (widget))
                    .id
          : gtk_switch_get_active (widget) ? "true"
                                           : "false";

      if (!g_str_equal (text, page_controls[i].param->fallback))
        icn_values_set (keys, page_controls[i].param->key, text);
    }
  icn_values_set (
      keys, icn_param_speed.key,
      g_ascii_formatd (speed, sizeof speed, "%g", gtk_spin_button_get_value (self->speed)));
  return keys;
}

GStrv
icn_figure_options_list_extensions (const IcnFigureOptions *self)
{
  const IcnFigureChoice choice = icn_figure_options_get_choice (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, choice.extension, "gv", "tsv", "txt", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].product >= choice.product)
      g_strv_builder_add (builder, formats[i].extension);
  return g_strv_builder_end (builder);
}

static void
on_changed (IcnFigureOptions *self)
{
  const IcnFigureChoice choice = icn_figure_options_get_choice (self);
  const gboolean animation = choice.product == ICN_PRODUCT_ANIMATION;

  gtk_widget_set_visible (GTK_WIDGET (self->view_row), choice.product != ICN_PRODUCT_NETWORK);
  gtk_widget_set_visible (self->page_rows, choice.product != ICN_PRODUCT_NETWORK);
  gtk_widget_set_visible (GTK_WIDGET (self->extent_row), choice.product == ICN_PRODUCT_STILL
                                                             && choice.view == self->screen_view
                                                             && self->has_viewport);
  gtk_widget_set_visible (self->first_row, animation);
  gtk_widget_set_visible (self->last_row, animation);
  gtk_widget_set_visible (self->speed_row, animation && g_str_equal (choice.extension, "svg"));
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (self->format_row),
      choice.product == ICN_PRODUCT_STILL ? _ ("Or an animation, or a network file") : "");
  if (choice.product == ICN_PRODUCT_STILL)
    last_format = adw_combo_row_get_selected (self->format_row);
  g_clear_pointer (&last_page_keys, icn_values_free);
  last_page_keys = icn_figure_options_make_keys (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The view on the screen is offered even if it does not fit, and the preview then says why. */
static void
offer_views (IcnFigureOptions *self, const IcnSetup *setup, IcnTarget selection)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const IcnViewKind *view = NULL;
  guint selected = 0;

  for (guint i = 0; (view = icn_view_get (i)) != NULL; i++)
    if (view == self->screen_view || icn_view_fits (view, setup, selection))
      {
        g_ptr_array_add (self->views, (gpointer) view);
        gtk_string_list_append (titles, _ (view->title));
      }
    else
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->view_row), _ (view->requirement));
  g_ptr_array_find (self->views, self->screen_view, &selected);
  adw_combo_row_set_model (self->view_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->view_row, selected);
}

static void
start_page_control (IcnFigureOptions *self, guint index)
{
  gpointer widget = get_page_control (self, index);
  const IcnParam *param = page_controls[index].param;
  const gboolean remembered = last_page_keys != NULL && param != &icn_param_question;

  if (ADW_IS_COMBO_ROW (widget))
    {
      g_autoptr (GListModel) titles = icn_choices_list_titles (param);

      adw_combo_row_set_model (widget, titles);
    }
  if (remembered && ADW_IS_COMBO_ROW (widget))
    adw_combo_row_set_selected (widget, icn_values_get_choice (last_page_keys, param));
  else if (remembered)
    gtk_switch_set_active (widget, icn_values_get_boolean (last_page_keys, param));
  ICN_LISTEN (widget, ADW_IS_COMBO_ROW (widget) ? "notify::selected" : "notify::active", on_changed,
              self);
}

/* An animation ends at the current cycle, unless the run has only just begun. */
void
icn_figure_options_start (IcnFigureOptions *self, const IcnViewState *view_state,
                          gboolean has_viewport, const IcnSetup *setup, IcnTarget selection)
{
  const gpointer lists[] = { self->format_row, self->view_row, self->extent_row };
  const gpointer numbers[] = { self->first_cycle, self->last_cycle, self->speed };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const guint32 last_cycle = MAX (view_state->cycle, USUAL_ANIMATION_CYCLES);

  self->screen_view = view_state->view;
  self->has_viewport = has_viewport;
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    gtk_string_list_append (titles, _ (formats[i].title));
  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, last_format);
  offer_views (self, setup, selection);
  gtk_spin_button_set_value (self->first_cycle, last_cycle - USUAL_ANIMATION_CYCLES);
  gtk_spin_button_set_value (self->last_cycle, last_cycle);
  for (guint i = 0; i < G_N_ELEMENTS (page_controls); i++)
    start_page_control (self, i);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    ICN_LISTEN (lists[i], "notify::selected", on_changed, self);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    ICN_LISTEN (numbers[i], "value-changed", on_changed, self);
  on_changed (self);
}

static void
icn_figure_options_class_init (IcnFigureOptionsClass *class)
{
  changed_signal = ICN_SIGNAL_NEW (class, "changed", 0);
  ICN_BIND_TEMPLATE (class, "figure-options.ui", IcnFigureOptions, format_row, view_row, extent_row,
                     first_row, last_row, speed_row, page_rows, first_cycle, last_cycle, speed);
  for (guint i = 0; i < G_N_ELEMENTS (page_controls); i++)
    gtk_widget_class_bind_template_child_full (GTK_WIDGET_CLASS (class), page_controls[i].widget,
                                               FALSE, 0);
}

static void
icn_figure_options_init (IcnFigureOptions *self)
{
  self->views = g_ptr_array_new ();
  ICN_OWN (self, views, g_ptr_array_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}
