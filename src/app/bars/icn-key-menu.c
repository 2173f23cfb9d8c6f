#include "app/bars/icn-key-menu.h"

#include <string.h>

#include "app/icn-widgets.h"
#include "engine/scenario/keys/icn-keys.h"
#include "session/icn-signal.h"

#define LIST_WIDTH 260
#define LIST_HEIGHT 360

struct _IcnKeyMenu
{
  GtkPopover parent_instance;
  GArray *keys; /* IcnKey, one for each row */
  GtkEditable *search;
  GtkListBox *list;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (IcnKeyMenu, icn_key_menu, GTK_TYPE_POPOVER)

static const IcnKey *
get_key (const IcnKeyMenu *self, GtkListBoxRow *row)
{
  return &g_array_index (self->keys, IcnKey, gtk_list_box_row_get_index (row));
}

/* A key is found by any part of its label or its name. */
static gboolean
matches_search (GtkListBoxRow *row, gpointer data)
{
  const IcnKeyMenu *self = data;
  const IcnParam *param = get_key (self, row)->param;
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->search), -1);
  g_autofree char *label = g_utf8_casefold (_ (param->label), -1);

  g_strstrip (wanted);
  return strstr (label, wanted) != NULL || strstr (param->key, wanted) != NULL;
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const IcnGroup group = get_key (self, row)->group;
  const gboolean first = before == NULL || get_key (self, before)->group != group;

  gtk_list_box_row_set_header (
      row,
      first ? GTK_WIDGET (icn_label_new (_ (icn_keys_get_group (group).title), "heading")) : NULL);
}

static void
choose (IcnKeyMenu *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0, get_key (self, row)->param);
}

static void
choose_first (IcnKeyMenu *self)
{
  for (guint i = 0; i < self->keys->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      if (matches_search (row, self))
        {
          choose (self, row);
          return;
        }
    }
}

static void
icn_key_menu_class_init (IcnKeyMenuClass *class)
{
  chosen_signal = ICN_SIGNAL_NEW (class, "chosen", 1, G_TYPE_POINTER);
}

static void
icn_key_menu_init (IcnKeyMenu *self)
{
  self->keys = g_array_new (FALSE, FALSE, sizeof (IcnKey));
  ICN_OWN (self, keys, g_array_unref);
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search"), NULL);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  GtkWidget *scroller = icn_scroller_new (GTK_WIDGET (self->list));

  gtk_widget_set_size_request (scroller, LIST_WIDTH, LIST_HEIGHT);
  gtk_list_box_set_placeholder (self->list,
                                GTK_WIDGET (icn_label_new (_ ("No key matches."), "dim-label")));
  gtk_list_box_set_filter_func (self->list, matches_search, self, NULL);
  gtk_list_box_set_header_func (self->list, update_heading, self, NULL);
  icn_widget_set_label (GTK_WIDGET (self->search), _ ("Search the Keys"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-menu");
  gtk_popover_set_child (GTK_POPOVER (self),
                         ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6, self->search, scroller));
  ICN_LISTEN (self->search, "changed", gtk_list_box_invalidate_filter, self->list);
  ICN_LISTEN (self->search, "activate", choose_first, self);
  ICN_LISTEN (self->search, "stop-search", gtk_popover_popdown, self);
  ICN_LISTEN (self->list, "row-activated", choose, self);
}

GtkWidget *
icn_key_menu_new (const GArray *keys)
{
  IcnKeyMenu *self = g_object_new (ICN_TYPE_KEY_MENU, NULL);

  g_array_append_vals (self->keys, keys->data, keys->len);
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *param = g_array_index (keys, IcnKey, i).param;
      GtkWidget *label = GTK_WIDGET (icn_label_new (_ (param->label), NULL));

      gtk_widget_set_tooltip_text (label, _ (param->help));
      gtk_list_box_append (self->list, label);
    }
  return GTK_WIDGET (self);
}
