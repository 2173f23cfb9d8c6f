/* A chart of any numbers: lines with markers and error bars, bars that stack, and rules. */
#pragma once

#include "figure/scene/icn-scene.h"

typedef enum
{
  ICN_MARKER_NONE,
  ICN_MARKER_CIRCLE,
  ICN_MARKER_SQUARE,
  ICN_MARKER_TRIANGLE,
  ICN_MARKER_DIAMOND,
  ICN_MARKER_WEDGE,
  ICN_MARKER_CROSS, /* kept for failures */
} IcnMarker;

typedef enum
{
  ICN_DASHES_NONE,
  ICN_DASHES_LONG,
  ICN_DASHES_DOTS,
  ICN_DASHES_MIXED,
  ICN_N_DASHES,
} IcnDashes;

typedef struct
{
  IcnInk ink;
  double width; /* of the line; 0 for none */
  IcnDashes dashes;
  IcnMarker marker;
  gboolean hollow;  /* of markers */
  gboolean hatched; /* of bars */
} IcnLook;

typedef struct
{
  double x, y;  /* NAN breaks the line; a y beyond the axis is shown as an arrow */
  double error; /* the half height of an error bar; 0 or NAN for none */
  gboolean hollow;
  IcnTarget target;
} IcnDatum;

typedef enum
{
  ICN_TRACE_LINE,
  ICN_TRACE_BARS, /* stacked on the bars with the same index in earlier traces */
} IcnTraceKind;

typedef struct
{
  IcnTraceKind kind;
  char *label; /* for the legend, or NULL. A trace with no data appears only there. */
  IcnLook look;
  GArray *data; /* IcnDatum */
} IcnTrace;

typedef enum
{
  ICN_AXIS_X,
  ICN_AXIS_Y,
} IcnAxisId;

typedef struct
{
  const char *title; /* borrowed */
  double min, max;   /* NAN fits the limit to the data. A linear axis then includes 0. */
  gboolean logarithmic;
  gboolean whole;        /* ticks are at whole numbers */
  GPtrArray *categories; /* if it has any, the names of the places 0, 1, … */
} IcnAxis;

/* A line across the plot, at a value of one axis. */
typedef struct
{
  IcnAxisId axis;
  double value;
  char *label;
  IcnLook look;
} IcnRule;

typedef struct
{
  char *note; /* beside the title of the y axis, or NULL */
  IcnAxis axes[2];
  double bar_width;  /* along the x axis */
  GPtrArray *traces; /* IcnTrace */
  GPtrArray *rules;  /* IcnRule */
} IcnPlot;

IcnPlot *icn_plot_new (const char *x_title, const char *y_title);
void icn_plot_free (IcnPlot *self);

/* Returns a borrowed pointer to the new trace, so that its data can be added. */
IcnTrace *icn_plot_add_trace (IcnPlot *self, IcnTraceKind kind, const char *label, IcnLook look);
void icn_trace_add (IcnTrace *self, IcnDatum datum);

/* Takes ownership of @label. A duplicate rule is drawn only once, in grey. */
void icn_plot_add_rule (IcnPlot *self, IcnAxisId axis, double value, char *label, IcnLook look);

/* Returns the look of series @index, which differs from its neighbours in shape and colour. */
IcnLook icn_look_of_series (guint index);

void icn_plot_draw (const IcnPlot *self, IcnBox box, IcnScene *scene);

/* Tiles @box with @plots (IcnPlot), over one legend for them all. */
void icn_plots_draw (const GPtrArray *plots, IcnBox box, IcnScene *scene);

/* Returns the height that suits such a page. */
double icn_plots_measure_height (const GPtrArray *plots, double width);

/* The lines, markers and bars of a plot and of its legend. */
void icn_look_draw_line (const IcnLook *look, const IcnPoint *points, guint n_points,
                         IcnScene *scene);
void icn_look_draw_marker (const IcnLook *look, IcnPoint centre, IcnTarget target, IcnScene *scene);
void icn_look_draw_bar (const IcnLook *look, IcnBox box, IcnTarget target, IcnScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnPlot, icn_plot_free)
