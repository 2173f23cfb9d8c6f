#include "app/bars/icn-versus-menu.h"

#include "app/icn-widgets.h"
#include "engine/sim/icn-router-model.h"

static const char *const amounts[] = { "1", "2", "4", "8", "16", NULL };

static void
append_value (GMenu *menu, const IcnParam *param, IcnChoice choice, const char *in_force)
{
  g_autofree char *pair = g_strconcat (param->key, "=", choice.id, NULL);

  if (g_strcmp0 (choice.id, in_force) != 0 && !g_str_equal (choice.id, "auto"))
    icn_menu_append (menu, choice.title, "win.versus", g_variant_new_string (pair));
}

static void
append_key (GMenu *menu, const IcnSetup *setup, const IcnParam *param)
{
  g_autoptr (GMenu) values = g_menu_new ();
  g_autofree char *in_force = icn_setup_resolve (setup, param);

  for (guint i = 0; param->type == ICN_PARAM_INTEGER && amounts[i] != NULL; i++)
    append_value (values, param, (IcnChoice){ amounts[i], amounts[i] }, in_force);
  for (guint i = 0; param->type == ICN_PARAM_CHOICE && icn_param_get_choice (param, i).id != NULL;
       i++)
    if (icn_setup_offers_choice (setup, param, i))
      append_value (values, param,
                    (IcnChoice){ icn_param_get_choice (param, i).id,
                                 _ (icn_param_get_choice (param, i).title) },
                    in_force);
  g_menu_append_submenu (menu, _ (param->label), G_MENU_MODEL (values));
}

GMenuModel *
icn_versus_menu_new (const IcnSetup *setup, gboolean paired)
{
  const IcnParam *const params[] = { &icn_param_switching, &icn_param_routing, &icn_param_vcs,
                                     &icn_param_buffer, &icn_param_router };
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) keys = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (params); i++)
    append_key (keys, setup, params[i]);
  g_menu_append (rest, _ ("_Another Scenario…"), "win.versus-file");
  if (paired)
    {
      g_menu_append (rest, _ ("_Swap the Sides"), "win.swap-sides");
      g_menu_append (rest, _ ("_Close the Second Side"), "win.versus::");
    }
  g_menu_append_section (menu, _ ("Run the same traffic with different…"), G_MENU_MODEL (keys));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
  return G_MENU_MODEL (menu);
}
