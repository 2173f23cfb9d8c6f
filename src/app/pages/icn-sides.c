#include "app/pages/icn-sides.h"

#include "app/icn-widgets.h"
#include "figure/page/icn-figure.h"
#include "figure/words/icn-twin-words.h"

#define MAX_HEADING_LINES 4 /* a tooltip has the rest */

typedef struct
{
  GtkWidget *column, *heading;
  GtkLabel *name, *score;
  IcnCanvas *canvas;
} Side;

struct _IcnSides
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  const IcnViewKind *view;
  Side sides[ICN_N_SIDES];
  guint n_sides; /* the number of sides that have been created */
};

ICN_DEFINE_TYPE (IcnSides, icn_sides, GTK_TYPE_BOX)

static gboolean
shows_twin (const IcnSides *self)
{
  return self->n_sides == ICN_N_SIDES && self->view->has_sides
         && icn_document_get_twin (icn_workspace_get_document (self->workspace)) != NULL;
}

IcnCanvas *
icn_sides_get_canvas (const IcnSides *self, IcnSide side)
{
  return side < (shows_twin (self) ? ICN_N_SIDES : 1) ? self->sides[side].canvas : NULL;
}

static void
show_scores (IcnSides *self)
{
  IcnMoment *both = icn_workspace_get_moment (self->workspace);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !shows_twin (self) || both->twin == NULL)
    return;
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    {
      const IcnMoment *moment = icn_moment_get_side (both, side);
      g_autofree char *score = icn_tutor_is_veiled (icn_workspace_get_tutor (self->workspace))
                                   ? NULL
                                   : icn_twin_words_score (moment);

      icn_label_show (self->sides[side].score, score);
      gtk_widget_set_css_classes (
          GTK_WIDGET (self->sides[side].score),
          (const char *[]){ moment->deadlock_cycle != ICN_NONE ? "error" : "dim-label", NULL });
    }
}

static void
follow_document (IcnSides *self)
{
  const IcnDocument *document = icn_workspace_get_document (self->workspace);
  const IcnSetup *const setups[] = { icn_document_get_setup (document),
                                     icn_document_get_twin (document) };
  const gboolean paired = shows_twin (self);

  for (IcnSide side = 0; side < self->n_sides; side++)
    {
      g_autofree char *name = paired ? icn_twin_words_name (setups[side], setups[!side]) : NULL;

      gtk_widget_set_visible (self->sides[side].column, paired || side == ICN_SIDE_FIRST);
      gtk_widget_set_visible (self->sides[side].heading, paired);
      gtk_widget_set_tooltip_text (self->sides[side].heading, name);
      icn_label_show (self->sides[side].name, name);
    }
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (self),
      paired && icn_figure_stacks_sides (self->view, icn_document_get_layout (document))
          ? GTK_ORIENTATION_VERTICAL
          : GTK_ORIENTATION_HORIZONTAL);
}

void
icn_sides_set_view (IcnSides *self, const IcnViewKind *view)
{
  if (view == self->view)
    return;
  self->view = view;
  for (IcnSide side = 0; side < self->n_sides; side++)
    icn_canvas_set_view (self->sides[side].canvas, view);
  follow_document (self);
}

static Side
make_side (GtkWidget *canvas)
{
  Side side = { .name = icn_label_new (NULL, "heading"),
                .score = icn_label_new (NULL, NULL),
                .canvas = ICN_CANVAS (canvas) };

  g_object_set (side.name, "max-width-chars", 1, "lines", MAX_HEADING_LINES, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  g_object_set (side.score, "max-width-chars", 1, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  side.heading = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, side.name, side.score);
  gtk_widget_set_css_classes (side.heading, (const char *[]){ "paper", "side-heading", NULL });
  side.column = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, side.heading, canvas);
  return side;
}

IcnSides *
icn_sides_new (IcnWorkspace *workspace, const IcnViewKind *view)
{
  IcnSides *self = g_object_new (ICN_TYPE_SIDES, "homogeneous", TRUE, "spacing", 1, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "sides");
  g_signal_connect_after (self, "map", G_CALLBACK (show_scores), NULL);
  self->workspace = icn_workspace_lend (workspace, self);
  self->view = view;
  self->n_sides = view->has_sides ? ICN_N_SIDES : 1;
  for (IcnSide side = 0; side < self->n_sides; side++)
    {
      self->sides[side] = make_side (icn_canvas_new (workspace, view, side));
      gtk_box_append (GTK_BOX (self), self->sides[side].column);
    }
  ICN_LISTEN (workspace, "changed", follow_document, self);
  ICN_LISTEN (workspace, "updated", show_scores, self);
  follow_document (self);
  return self;
}
