#include "engine/placement/icn-cable-list.h"

#include "engine/base/icn-text.h"

static void
append_end (GString *text, const IcnPlacement *placement, guint32 router, guint port)
{
  g_string_append_printf (text, ",%u,", router);
  if (placement->network->names != NULL)
    icn_text_append_cell (text, placement->network->names[router]);
  g_string_append_printf (text, ",%u,%u,%u", port, icn_placement_get_cabinet (placement, router),
                          placement->routers.spots[router] % placement->plan->routers_per_cabinet);
}

gboolean
icn_cable_list_save (const IcnPlacement *placement, const char *path, GError **error)
{
  const IcnNetwork *network = placement->network;
  g_autofree guint *next_ports = g_new0 (guint, network->n_routers);
  g_autoptr (GString) text =
      g_string_new ("cable,from_router,from_name,from_port,from_cabinet,from_slot,"
                    "to_router,to_name,to_port,to_cabinet,to_slot,length_m,kind,cycles\n");

  for (guint32 l = 0; l < network->n_links; l++)
    {
      const IcnLink *link = &network->links[l];
      const double length_m = icn_placement_measure_link (placement, l);
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (text, "%u", l);
      append_end (text, placement, link->from, next_ports[link->from]++);
      append_end (text, placement, link->to, next_ports[link->to]++);
      g_string_append_printf (
          text, ",%s,%s,%.0f\n", g_ascii_formatd (number, sizeof number, "%.10g", length_m),
          icn_floor_plan_choose_cable (placement->plan, length_m) == ICN_CABLE_COPPER ? "copper"
                                                                                      : "optical",
          icn_floor_plan_count_cycles (placement->plan, length_m));
    }
  return icn_text_save (path, text->str, text->len, error);
}
