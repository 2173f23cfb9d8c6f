/* A drawing as a list of shapes in pixels, each with inks and the part of the model that it shows.
 * The screen, the exporters and hit testing all read the same list. */
#pragma once

#include "figure/scene/icn-font.h"
#include "figure/scene/icn-geometry.h"

typedef enum
{
  ICN_TARGET_NONE,
  ICN_TARGET_NODE, /* of the layout */
  ICN_TARGET_CHANNEL,
  ICN_TARGET_FLIT,       /* the id is its packet's serial number */
  ICN_TARGET_DEPENDENCY, /* the id has the resource that waits in its high half, and the other in
                            its low */
  ICN_TARGET_CABINET,
  ICN_TARGET_DATUM, /* of a chart, which defines what the id means */
  ICN_TARGET_INPUT, /* a terminal of the permutation bench, as is the next */
  ICN_TARGET_OUTPUT,
  ICN_TARGET_STAGE,
  ICN_TARGET_CROSSPOINT, /* the id has the input in its high half, and the output in its low */
} IcnTargetKind;

typedef struct
{
  IcnTargetKind kind;
  guint32 flit;
  guint64 id;
} IcnTarget;

static inline gboolean
icn_target_is_flit (IcnTarget target, guint64 serial, guint32 flit)
{
  return target.kind == ICN_TARGET_FLIT && target.id == serial && target.flit == flit;
}

typedef struct
{
  IcnInk fill, stroke;
  double width; /* of the stroke */
  gboolean dashed;
  IcnTarget target;
} IcnPen;

/* The usual pens and fonts, as pointers that are valid until the end of the enclosing block. */
#define ICN_FILL(ink) (&(IcnPen){ .fill = (ink) })
#define ICN_STROKE(ink, pixels) (&(IcnPen){ .stroke = (ink), .width = (pixels) })
#define ICN_OUTLINE(inside, edge, pixels) (&(IcnPen){ (inside), (edge), .width = (pixels) })
#define ICN_FONT(pixels, colour) (&(IcnFont){ .size = (pixels), .ink = (colour) })
#define ICN_BOLD(pixels, colour) (&(IcnFont){ .size = (pixels), .ink = (colour), .bold = TRUE })

typedef enum
{
  ICN_SHAPE_BOX,
  ICN_SHAPE_LINE,
  ICN_SHAPE_POLYGON,
  ICN_SHAPE_TEXT,
} IcnShapeKind;

typedef struct
{
  IcnShapeKind kind;
  IcnBox box; /* the box itself, or the bounds of the others */
  union
  {
    struct
    {
      IcnPen pen;
      double radius;
      guint first_point, n_points;
    };
    struct
    {
      IcnFont font;
      IcnPoint anchor; /* on the baseline */
      const char *text;
    };
  };
} IcnShape;

/* The parts that a figure can leave out. */
typedef enum
{
  ICN_OMIT_NOTHING = 0,
  ICN_OMIT_LEGEND = 1 << 0,
  ICN_OMIT_NODE_LABELS = 1 << 1,
  ICN_OMIT_CAPTION = 1 << 2,
  ICN_OMIT_ANSWER = 1 << 3, /* all computed results, so that a student can draw them */
} IcnOmissions;

typedef struct
{
  IcnOmissions omissions; /* the drawing code leaves these out */
  GArray *shapes;         /* IcnShape, from the bottom up */
  GArray *points;         /* IcnPoint */
  GStringChunk *texts;
} IcnScene;

IcnScene *icn_scene_new (void);
void icn_scene_free (IcnScene *self);

/* Corners are rounded by @radius, so that a square can be a circle. */
void icn_scene_add_box (IcnScene *self, IcnBox box, double radius, const IcnPen *pen);
void icn_scene_add_line (IcnScene *self, const IcnPoint *points, guint n_points, const IcnPen *pen);
void icn_scene_add_segment (IcnScene *self, IcnPoint from, IcnPoint to, const IcnPen *pen);
void icn_scene_add_polygon (IcnScene *self, const IcnPoint *points, guint n_points,
                            const IcnPen *pen);
void icn_scene_add_arrowhead (IcnScene *self, IcnPoint tip, IcnPoint direction, double length,
                              IcnInk ink);

/* Adds one line of plain text, with its capitals centred on the height of @point. */
void icn_scene_add_text (IcnScene *self, IcnPoint point, const char *text, const IcnFont *font);
/* Adds @text on a rounded box that reaches @half from @centre. */
void icn_scene_add_badge (IcnScene *self, IcnPoint centre, IcnPoint half, double radius,
                          const IcnPen *pen, const char *text, const IcnFont *font);

/* Adds the shapes of @other, whose point p goes to @origin + @scale · p. */
void icn_scene_add_scene (IcnScene *self, const IcnScene *other, IcnPoint origin, double scale);

IcnBox icn_scene_measure_bounds (const IcnScene *self);

/* Returns the topmost target at @point, or else the nearest within a few pixels. */
IcnTarget icn_scene_pick (const IcnScene *self, IcnPoint point);

/* Whether none of @parts is to be left out. */
static inline gboolean
icn_scene_wants (const IcnScene *self, IcnOmissions parts)
{
  return (self->omissions & parts) == 0;
}

static inline const IcnPoint *
icn_scene_get_points (const IcnScene *self, const IcnShape *shape)
{
  return &g_array_index (self->points, IcnPoint, shape->first_point);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnScene, icn_scene_free)
