#include "app/bars/icn-bench-bar.h"

#include "app/icn-widgets.h"
#include "engine/base/icn-bits.h"
#include "figure/words/icn-bench-words.h"

#define MAX_SHOWN_BYTES 20000

struct _IcnBenchBar
{
  AdwBin parent_instance;
  IcnWorkspace *workspace;
  GtkEditable *field;
  GtkLabel *error_label;
  GMenu *menu;
};

ICN_DEFINE_TYPE (IcnBenchBar, icn_bench_bar, ADW_TYPE_BIN)

static void
offer (GMenu *menu, const char *label, const char *text)
{
  icn_menu_append (menu, label, "win.permute", g_variant_new_string (text));
}

static void
offer_family (GMenu *menu, const char *label, const char *prefix, IcnFunction function,
              guint n_bits)
{
  g_autoptr (GMenu) family = g_menu_new ();

  for (function.index = 0; function.index < n_bits; function.index++)
    {
      g_autofree char *name = icn_bench_words_function (&function);
      g_autofree char *text = g_strdup_printf ("%s%u", prefix, function.index);

      offer (family, name, text);
    }
  g_menu_append_submenu (menu, label, G_MENU_MODEL (family));
}

static void
fill_menu (GMenu *menu, guint n_terminals)
{
  const guint n_bits = icn_bits_count (n_terminals);

  g_menu_remove_all (menu);
  offer (menu, _ ("Identity"), "identity");
  offer_family (menu, _ ("PM2, Plus"), "pm2+", (IcnFunction){ ICN_FUNCTION_PM2, 0, FALSE, 1 },
                n_bits);
  offer_family (menu, _ ("PM2, Minus"), "pm2-", (IcnFunction){ ICN_FUNCTION_PM2, 0, TRUE, 1 },
                n_bits);
  if (n_terminals == 1U << n_bits)
    {
      offer_family (menu, _ ("Cube"), "cube", (IcnFunction){ ICN_FUNCTION_CUBE, 0, FALSE, 1 },
                    n_bits);
      offer (menu, _ ("Shuffle"), "shuffle");
      offer (menu, _ ("Unshuffle"), "unshuffle");
      offer (menu, _ ("Butterfly"), "butterfly");
      offer (menu, _ ("Bit Reversal"), "bit-reversal");
      offer (menu, _ ("Shuffle, Then Cube₀"), "shuffle then cube0");
    }
  g_menu_append (menu, _ ("Random Permutation"), "win.permute-randomly");
}

static void
show_error (IcnBenchBar *self, const char *message)
{
  icn_label_show (self->error_label, message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->field),
                              (const char *[]){ message != NULL ? "error" : NULL, NULL });
}

static void
on_changed (IcnBenchBar *self, IcnChange change)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  const char *text = icn_values_get_text (setup->values, &icn_param_permutation);
  const gboolean fits = strlen (text) <= MAX_SHOWN_BYTES;

  if (!g_str_equal (gtk_editable_get_text (self->field), text))
    gtk_editable_set_text (self->field, fits ? text : "");
  gtk_entry_set_placeholder_text (
      GTK_ENTRY (self->field),
      fits ? _ ("3,0,1,2  or  (0 6 4)(1 5)  or  1->5, 7->2  or  shuffle") : _ ("Too long to show"));
  show_error (self, NULL);
  if (change & ICN_CHANGE_NETWORK)
    fill_menu (self->menu, setup->network->n_terminals);
}

static void
on_entered (IcnBenchBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.permute", "s",
                              gtk_editable_get_text (self->field));
}

gboolean
icn_bench_bar_refuse (IcnBenchBar *self, const char *key, const char *message)
{
  if (g_strcmp0 (key, icn_param_permutation.key) != 0)
    return FALSE;
  show_error (self, message);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->field));
  return TRUE;
}

GtkWidget *
icn_bench_bar_new (IcnWorkspace *workspace)
{
  IcnBenchBar *self = g_object_new (ICN_TYPE_BENCH_BAR, NULL);

  self->menu = g_menu_new ();
  ICN_OWN (self, menu, g_object_unref);
  self->field =
      g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "name", icn_param_permutation.key, NULL);
  self->error_label = icn_label_new (NULL, "error");

  GtkWidget *route = gtk_button_new_with_label (_ ("Route"));
  GtkWidget *functions =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Functions"), "menu-model", self->menu, NULL);
  GtkWidget *clear = gtk_button_new_with_label (_ ("Clear"));
  GtkWidget *typing = ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 0, self->field, route);

  gtk_widget_add_css_class (typing, "linked");
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (clear), "win.permute::");
  icn_widget_set_label (GTK_WIDGET (self->field), _ ("Permutation"));
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "paper", "bench-bar", NULL });
  ICN_LISTEN (self->field, "activate", on_entered, self);
  ICN_LISTEN (route, "clicked", on_entered, self);
  adw_bin_set_child (ADW_BIN (self), ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6,
                                                  ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 6,
                                                               typing, functions, clear),
                                                  self->error_label));
  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  on_changed (self, ICN_CHANGE_NETWORK);
  return GTK_WIDGET (self);
}
