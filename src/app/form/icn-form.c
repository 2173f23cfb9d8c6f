#include "app/form/icn-form.h"

#include "app/form/icn-field.h"
#include "app/form/icn-notes-card.h"
#include "app/form/icn-verdict-card.h"
#include "app/icn-widgets.h"
#include "session/panels/icn-placement-rows.h"

#define MAX_LIST_BYTES 2000

typedef enum
{
  PART_USUAL,
  PART_FOLDED,
  N_PARTS
} Part;

typedef struct
{
  GtkWidget *box; /* the heading and the card */
  GtkBox *card;
} Section;

struct _IcnScenarioForm
{
  AdwBin parent_instance;
  IcnWorkspace *workspace;
  Section sections[N_PARTS][ICN_N_GROUPS];
  GHashTable *fields; /* IcnParam to IcnField, for every field that has been shown */
  GtkExpander *expander;
  GtkLabel *buffers_label;
  GtkWidget *notes_card, *scroller;
  IcnChange unshown; /* changes that the fields do not show yet */
};

ICN_DEFINE_TYPE (IcnScenarioForm, icn_form, ADW_TYPE_BIN)

/* The lists of a large drawing are too long for the form. They are changed in the editor. */
static gboolean
is_too_long (const IcnSetup *setup, const IcnKey *key)
{
  const char *text = icn_values_lookup (setup->values, key->param->key);

  return key->group == ICN_GROUP_NETWORK && text != NULL
         && strnlen (text, MAX_LIST_BYTES) == MAX_LIST_BYTES;
}

/* An advanced key stays in view while it brings in a key that is not advanced. For example,
 * recovery is shown beside its time-out. @keys are the keys (IcnKey) that apply. */
static Part
choose_part (const GArray *keys, const IcnParam *param)
{
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *other = &g_array_index (keys, IcnKey, i);

      if (other->needs.param == param && !other->param->advanced)
        return PART_USUAL;
    }
  return param->advanced ? PART_FOLDED : PART_USUAL;
}

static void
move_to_card (GtkWidget *field, GtkBox *card)
{
  g_autoptr (GtkWidget) held = g_object_ref (field);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (held)), held);
  gtk_box_append (card, held);
}

static void
place_fields (IcnScenarioForm *self, const IcnSetup *setup)
{
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  GtkWidget *last[N_PARTS][ICN_N_GROUPS] = { 0 };
  GHashTableIter iter;
  gpointer field = NULL;

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);
      const Part part = choose_part (keys, key->param);
      GtkBox *card = self->sections[part][key->group].card;

      if (key->param->hidden || is_too_long (setup, key) || key->group == ICN_GROUP_PLACEMENT
          || key->group == ICN_GROUP_PERMUTATION
          || (part == PART_FOLDED && !gtk_expander_get_expanded (self->expander)))
        continue;
      field = g_hash_table_lookup (self->fields, key->param);
      if (field == NULL)
        {
          field = icn_field_new (icn_workspace_get_document (self->workspace), key->param);
          g_hash_table_insert (self->fields, (gpointer) key->param, field);
          gtk_box_append (card, field);
        }
      else if (gtk_widget_get_parent (field) != GTK_WIDGET (card))
        move_to_card (field, card);
      gtk_box_reorder_child_after (card, field, last[part][key->group]);
      last[part][key->group] = field;
      g_hash_table_add (shown, field);
      icn_field_follow (field, self->unshown);
    }
  for (g_hash_table_iter_init (&iter, self->fields); g_hash_table_iter_next (&iter, NULL, &field);)
    gtk_widget_set_visible (field, g_hash_table_contains (shown, field));
  for (Part part = 0; part < N_PARTS; part++)
    for (IcnGroup group = 0; group < ICN_N_GROUPS; group++)
      gtk_widget_set_visible (self->sections[part][group].box, last[part][group] != NULL);
}

/* The fields wait for the last of several changes, so that they never show an outdated value. */
static void
follow_document (IcnScenarioForm *self)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);

  if (setup == NULL || icn_document_is_busy (icn_workspace_get_document (self->workspace)))
    return;

  g_autofree char *starved = icn_placement_words_buffers (setup);

  place_fields (self, setup);
  icn_label_show (self->buffers_label, starved);
  icn_notes_card_show (self->notes_card, setup);
  self->unshown = 0;
}

static void
on_changed (IcnScenarioForm *self, IcnChange change)
{
  self->unshown |= change;
  if (change & ICN_CHANGE_OPENED)
    icn_scroller_go_to_top (self->scroller);
}

gboolean
icn_form_refuse (IcnScenarioForm *self, const char *key, const char *message)
{
  GHashTableIter iter;
  gpointer field = NULL;

  for (g_hash_table_iter_init (&iter, self->fields); g_hash_table_iter_next (&iter, NULL, &field);)
    if (icn_field_refuse (field, key, message))
      {
        self->unshown = 0;
        return TRUE;
      }
  return FALSE;
}

static GtkWidget *
build_part (IcnScenarioForm *self, Part part)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (IcnGroup group = 0; group < ICN_N_GROUPS; group++)
    {
      Section *section = &self->sections[part][group];

      section->card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "overflow", GTK_OVERFLOW_HIDDEN, NULL);
      section->box = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6,
                                  icn_label_new (_ (icn_keys_get_group (group).title), "heading"),
                                  section->card);
      gtk_widget_add_css_class (GTK_WIDGET (section->card), "card");
      gtk_box_append (GTK_BOX (column), section->box);
    }
  return column;
}

GtkWidget *
icn_form_new (IcnWorkspace *workspace)
{
  IcnScenarioForm *self = g_object_new (ICN_TYPE_FORM, NULL);

  self->fields = g_hash_table_new (NULL, NULL);
  ICN_OWN (self, fields, g_hash_table_unref);
  self->expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("More settings"), "child",
                                 build_part (self, PART_FOLDED), NULL);
  self->buffers_label = icn_label_new (NULL, "warning");

  GtkWidget *column = build_part (self, PART_USUAL);
  self->notes_card = icn_notes_card_new ();
  gtk_box_prepend (GTK_BOX (column), self->notes_card);
  gtk_widget_add_css_class (column, "cards");
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->expander));
  gtk_box_append (GTK_BOX (self->sections[PART_USUAL][ICN_GROUP_ROUTER].box),
                  GTK_WIDGET (self->buffers_label));
  self->scroller = icn_scroller_new (column);
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (self->scroller), FALSE);
  ICN_LISTEN (self->expander, "notify::expanded", follow_document, self);
  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", follow_document, self);
  adw_bin_set_child (ADW_BIN (self), ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, self->scroller,
                                                  icn_verdict_card_new (workspace)));
  return GTK_WIDGET (self);
}
