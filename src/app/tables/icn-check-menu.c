#include "app/tables/icn-check-menu.h"

#include "app/icn-widgets.h"
#include "engine/tables/icn-measure-table.h"
#include "engine/tables/icn-peers.h"
#include "session/icn-signal.h"

#define LIST_WIDTH 280
#define LIST_HEIGHT 380

struct _IcnCheckMenu
{
  AdwBin parent_instance;
  GtkBox *list;      /* headings, and check buttons that are named by their ids */
  GPtrArray *ticked; /* ids; ends with NULL */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (IcnCheckMenu, icn_check_menu, ADW_TYPE_BIN)

gboolean
icn_check_menu_is_ticked (const IcnCheckMenu *self, const char *id)
{
  return g_ptr_array_find_with_equal_func (self->ticked, id, g_str_equal, NULL);
}

static void
on_toggled (IcnCheckMenu *self, GtkCheckButton *button)
{
  const char *id = gtk_widget_get_name (GTK_WIDGET (button));
  guint index = 0;
  const gboolean was_ticked =
      g_ptr_array_find_with_equal_func (self->ticked, id, g_str_equal, &index);

  if (gtk_check_button_get_active (button) == was_ticked)
    return;
  if (was_ticked && self->ticked->len == 1)
    {
      gtk_check_button_set_active (button, TRUE);
      return;
    }
  if (was_ticked)
    g_ptr_array_remove_index (self->ticked, index);
  else
    g_ptr_array_add (self->ticked, g_strdup (id));
  g_signal_emit (self, changed_signal, 0);
}

void
icn_check_menu_set_ids (IcnCheckMenu *self, const char *ids)
{
  g_auto (GStrv) items = g_strsplit (ids, ",", -1);

  g_ptr_array_set_size (self->ticked, 0);
  for (char **item = items; *item != NULL; item++)
    g_ptr_array_add (self->ticked, g_strdup (*item));
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->list)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_CHECK_BUTTON (child))
      gtk_check_button_set_active (GTK_CHECK_BUTTON (child),
                                   icn_check_menu_is_ticked (self, gtk_widget_get_name (child)));
}

char *
icn_check_menu_join_ids (const IcnCheckMenu *self)
{
  return g_strjoinv (",", (GStrv) self->ticked->pdata);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ICN_CHECK_MENU (object)->ticked);
  G_OBJECT_CLASS (icn_check_menu_parent_class)->finalize (object);
}

static void
icn_check_menu_class_init (IcnCheckMenuClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = ICN_SIGNAL_NEW (class, "changed", 0);
}

static void
icn_check_menu_init (IcnCheckMenu *self)
{
  self->ticked = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
}

static IcnCheckMenu *
new_menu (const char *label)
{
  IcnCheckMenu *self = g_object_new (ICN_TYPE_CHECK_MENU, NULL);
  GtkWidget *scroller = icn_scroller_new (GTK_WIDGET (self->list));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);

  gtk_widget_set_size_request (scroller, LIST_WIDTH, LIST_HEIGHT);
  gtk_widget_add_css_class (popover, "key-menu");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "popover",
                                                   popover, "always-show-arrow", TRUE, NULL));
  return self;
}

static void
add_item (IcnCheckMenu *self, const char *id, const char *title, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", id, "label", title,
                                    "tooltip-text", tooltip, NULL);

  gtk_box_append (self->list, button);
  ICN_LISTEN (button, "toggled", on_toggled, self);
}

IcnCheckMenu *
icn_check_menu_new_for_measures (void)
{
  IcnCheckMenu *self = new_menu (_ ("Choose Measures"));
  const IcnTopic *topic = NULL;

  for (guint t = 0; (topic = icn_topic_get (t)) != NULL; t++)
    {
      gtk_box_append (self->list, GTK_WIDGET (icn_label_new (_ (topic->title), "heading")));
      for (guint i = 0; i < topic->n_measures; i++)
        {
          const IcnMeasure *measure = &topic->measures[i];
          g_autofree char *definition = icn_measure_make_definition (measure);

          if (icn_measure_suits_table (measure))
            add_item (self, measure->id, _ (measure->title), definition);
        }
    }
  return self;
}

IcnCheckMenu *
icn_check_menu_new_for_families (void)
{
  IcnCheckMenu *self = new_menu (_ ("Choose Families"));
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    if (icn_peers_can_size (kind))
      add_item (self, kind->id, _ (kind->title), _ (kind->summary));
  return self;
}
