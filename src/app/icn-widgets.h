/* Short forms for the simple widgets that are created in code. */
#pragma once

#include <adwaita.h>

#include "app/icn-object.h"
#include "engine/base/icn-param.h"

/* Returns the titles of the choices of @param, for a drop-down list. */
GListModel *icn_choices_list_titles (const IcnParam *param);

/* Returns a label that starts at the left and wraps. Both arguments may be NULL. */
GtkLabel *icn_label_new (const char *text, const char *css_class);

/* Shows @text, or hides the label if @text is NULL or empty. Unchanged text causes no new
 * layout. */
void icn_label_show (GtkLabel *label, const char *text);

/* @children ends with NULL. */
GtkWidget *icn_box_new (GtkOrientation orientation, int spacing, const gpointer *children);
#define ICN_BOX_NEW(orientation, spacing, ...)                                                     \
  icn_box_new ((orientation), (spacing), (const gpointer[]){ __VA_ARGS__, NULL })

/* Returns two linked toggle buttons, each with a detailed action such as "win.graph::alone". */
GtkWidget *icn_toggles_new (const char *first_label, const char *first_action,
                            const char *second_label, const char *second_action);

void icn_box_clear (GtkBox *box);

void icn_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has);

/* Sets the name that a screen reader speaks. */
void icn_widget_set_label (GtkWidget *widget, const char *label);

/* Appends an item that activates @action with @target, which may be floating. */
void icn_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Gives each tab of a GtkStackSwitcher only the width that it needs. */
void icn_switcher_fit_tabs (GtkWidget *switcher);

/* Returns a dialog over @parent. The dialog forgets its parent when it closes, because a task may
 * keep the dialog alive, and GTK would then keep a pointer to a destroyed parent. */
gpointer icn_dialog_new (GType type, GtkWindow *parent);

/* Returns a window that scrolls @child up and down. */
GtkWidget *icn_scroller_new (GtkWidget *child);
void icn_scroller_go_to_top (GtkWidget *scroller);
