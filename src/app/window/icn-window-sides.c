/* A scenario and its twin, side by side: their views, their headings, and the menu that makes one.
 */
#include "app/window/icn-window-private.h"

#include "app/dialogs/icn-chooser.h"
#include "app/icn-widgets.h"
#include "app/window/icn-versus-menu.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/files/icn-arguments.h"
#include "figure/page/icn-figure.h"
#include "figure/words/icn-twin-words.h"

#define MAX_HEADING_LINES 4 /* a tooltip has the rest */

static gboolean
shows_twin (const IcnWindow *self)
{
  return icn_document_get_twin (self->document) != NULL && !icn_window_is_drawing (self)
         && icn_window_get_view (self)->has_sides;
}

IcnCanvas *
icn_window_get_twin_canvas (const IcnWindow *self)
{
  return shows_twin (self) ? ICN_CANVAS (gtk_stack_get_visible_child (self->twin_views)) : NULL;
}

static void
show_scores (IcnWindow *self)
{
  IcnMoment *both = icn_workspace_get_moment (self->workspace);

  for (IcnSide side = 0; shows_twin (self) && both->twin != NULL && side < ICN_N_SIDES; side++)
    {
      const IcnMoment *moment = icn_moment_get_side (both, side);
      GtkWidget *label = gtk_widget_get_last_child (self->headings[side]);
      g_autofree char *score = icn_tutor_is_veiled (icn_workspace_get_tutor (self->workspace))
                                   ? NULL
                                   : icn_twin_words_score (moment);

      icn_label_show (GTK_LABEL (label), score);
      gtk_widget_set_css_classes (
          label,
          (const char *[]){ moment->deadlock_cycle != ICN_NONE ? "error" : "dim-label", NULL });
    }
}

static void
follow (IcnWindow *self)
{
  const IcnSetup *const setups[] = { icn_document_get_setup (self->document),
                                     icn_document_get_twin (self->document) };
  const gboolean shown = shows_twin (self);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->twin_views)), shown);
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    {
      g_autofree char *name = shown ? icn_twin_words_name (setups[side], setups[!side]) : NULL;

      gtk_widget_set_visible (self->headings[side], shown);
      gtk_widget_set_tooltip_text (self->headings[side], name);
      icn_label_show (GTK_LABEL (gtk_widget_get_first_child (self->headings[side])), name);
    }
  if (!shown)
    return;
  gtk_stack_set_visible_child_name (self->twin_views,
                                    gtk_stack_get_visible_child_name (self->views));
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (self->sides),
      icn_figure_stacks_sides (icn_window_get_view (self), icn_document_get_layout (self->document))
          ? GTK_ORIENTATION_VERTICAL
          : GTK_ORIENTATION_HORIZONTAL);
  show_scores (self);
}

/* In a small window the second side takes the right pane's room, and gives it back. */
static void
on_changed (IcnWindow *self)
{
  const gboolean paired = icn_document_get_twin (self->document) != NULL;
  const gboolean crowded = paired && !icn_window_is_roomy (self);
  IcnPanes panes = icn_window_get_panes (self);

  follow (self);
  if (crowded == self->crowded || gtk_widget_get_visible (GTK_WIDGET (self->lesson_slot)))
    return;
  self->crowded = crowded;
  panes.right = !crowded;
  icn_window_set_panes (self, panes);
}

static void
fill_menu (GtkMenuButton *button, gpointer window)
{
  const IcnDocument *document = ICN_WINDOW (window)->document;
  g_autoptr (GMenuModel) menu = icn_versus_menu_new (icn_document_get_setup (document),
                                                     icn_document_get_twin (document) != NULL);

  gtk_menu_button_set_menu_model (button, menu);
}

void
icn_window_build_sides (IcnWindow *self)
{
  const IcnViewKind *view = NULL;

  for (guint i = 0; (view = icn_view_get (i)) != NULL; i++)
    if (view->has_sides)
      gtk_stack_add_named (self->twin_views, icn_canvas_new (self->workspace, view, ICN_SIDE_TWIN),
                           view->id);
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    {
      GtkLabel *name = icn_label_new (NULL, "heading");
      GtkLabel *score = icn_label_new (NULL, NULL);

      g_object_set (name, "max-width-chars", 1, "lines", MAX_HEADING_LINES, "ellipsize",
                    PANGO_ELLIPSIZE_END, NULL);
      g_object_set (score, "max-width-chars", 1, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
                    NULL);
      self->headings[side] = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, name, score);
      gtk_widget_set_css_classes (self->headings[side],
                                  (const char *[]){ "paper", "side-heading", NULL });
      gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (
                           GTK_WIDGET (side == ICN_SIDE_TWIN ? self->twin_views : self->views))),
                       self->headings[side]);
    }
  gtk_menu_button_set_create_popup_func (self->versus_button, fill_menu, self, NULL);
  ICN_LISTEN (self->views, "notify::visible-child", follow, self);
  ICN_LISTEN (self->workspace, "changed", on_changed, self);
  ICN_LISTEN (self->workspace, "updated", show_scores, self);
  on_changed (self);
}

static void
show_sides (IcnWindow *self)
{
  if (icn_window_is_drawing (self) || !icn_window_get_view (self)->has_sides)
    gtk_stack_set_visible_child_name (self->views, "network");
  icn_window_show_workspace (self);
}

static void
on_side_by_side (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_sides (window);
  if (gtk_widget_get_mapped (GTK_WIDGET (ICN_WINDOW (window)->versus_button)))
    gtk_menu_button_popup (ICN_WINDOW (window)->versus_button);
}

static void
on_versus (GSimpleAction *action, GVariant *pairs, gpointer window)
{
  const char *text = g_variant_get_string (pairs, NULL);

  show_sides (window);
  icn_document_set (ICN_WINDOW (window)->document, icn_param_versus.key,
                    text[0] != '\0' ? text : NULL);
}

static void
take_twin (GtkWindow *window, const char *path)
{
  if (path == NULL)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (IcnArguments) other =
      icn_arguments_parse ((const char *const[]){ path, NULL }, NULL, &error);
  g_autofree char *pairs =
      other != NULL ? icn_twin_spell (
          icn_document_get_setup (ICN_WINDOW (window)->document)->values, other->scenario)
                    : NULL;

  if (pairs != NULL && pairs[0] != '\0')
    gtk_widget_activate_action (GTK_WIDGET (window), "win.versus", "s", pairs);
  else
    icn_chooser_report (
        window, _ ("Could Not Open"),
        error != NULL ? error->message
                      : _ ("That scenario has the same network, routing and routers as this one."));
}

static void
on_versus_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_chooser_open (window, ICN_FILES_SCENARIOS_AND_NETWORKS,
                    icn_document_get_path (ICN_WINDOW (window)->document), take_twin);
}

static void
on_swap (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  IcnDocument *document = ICN_WINDOW (window)->document;

  show_sides (window);
  if (icn_document_get_twin (document) != NULL)
    icn_document_replace (document, icn_twin_swap (icn_document_get_setup (document),
                                                   icn_document_get_twin (document)));
}

static const GActionEntry entries[] = {
  { .name = "side-by-side", .activate = on_side_by_side },
  { .name = "versus", .parameter_type = "s", .activate = on_versus },
  { .name = "versus-file", .activate = on_versus_file },
  { .name = "swap-sides", .activate = on_swap },
};

void
icn_window_add_side_actions (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
icn_window_enable_side_actions (IcnWindow *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    icn_window_enable (self, entries[i].name, enabled);
}
