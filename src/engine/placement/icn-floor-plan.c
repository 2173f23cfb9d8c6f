#include "engine/placement/icn-floor-plan.h"

#include <math.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-grid.h"

#define MAX_USUAL_ROUTERS 32 /* in a cabinet */

/* The rounding error in a sum of lengths is far below this, and real differences are far above
 * it. */
#define ROUNDING_ERROR 1e-9

const IcnParam icn_param_placement = {
  .key = "placement",
  .label = N_ ("Floor layout"),
  .help = N_ ("Whether the cabinets stand in one row or in several"),
  .type = ICN_PARAM_CHOICE,
  .choices =
      (const IcnChoice[]){ { "line", N_ ("Line") }, { "grid", N_ ("Grid") }, { NULL, NULL } },
  .fallback = "grid",
};

const IcnParam icn_param_routers_per_cabinet = {
  .key = "routers-per-cabinet",
  .label = N_ ("Routers per cabinet"),
  .help = N_ (
      "The number of routers that a cabinet holds. If the network has groups, the default is one group"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_ROUTERS,
};

const IcnParam icn_param_cabinets_per_row = {
  .key = "cabinets-per-row",
  .label = N_ ("Cabinets per row"),
  .help = N_ (
      "The number of cabinets in each row of the grid. The default is the number that needs the least cable while giving at least two rows"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 2 * ICN_MAX_ROUTERS,
};

const IcnParam icn_param_placement_order = {
  .key = "placement-order",
  .label = N_ ("Order"),
  .help = N_ (
      "How routers fill the cabinets: by number, with the two halves of each ring interleaved, or at random"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "natural", N_ ("Natural") },
                                  { "folded", N_ ("Folded") },
                                  { "shuffled", N_ ("Shuffled") },
                                  { NULL, NULL } },
  .fallback = "natural",
};

const IcnParam icn_param_placement_seed = {
  .key = "placement-seed",
  .label = N_ ("Seed"),
  .help = N_ ("The same seed gives the same shuffled order, and the same optimised placement"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = G_MAXUINT32,
  .fallback = "1",
  .advanced = TRUE,
};

/* Moved routers and cabinets belong to one filling of the cabinets. */
static const IcnParam *const filling[] = { &icn_param_routers_per_cabinet,
                                           &icn_param_placement_order, NULL };

const IcnParam icn_param_moved_routers = {
  .key = "moved-routers",
  .label = N_ ("Moved routers"),
  .help = N_ ("The routers that were dragged or optimised, as ROUTER:CABINET:SLOT, all by number"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .fallback = "",
  .advanced = TRUE,
  .tied_to = filling,
};

const IcnParam icn_param_moved_cabinets = {
  .key = "moved-cabinets",
  .label = N_ ("Moved cabinets"),
  .help = N_ (
      "The cabinets that were dragged or optimised, as CABINET:PLACE. Places are numbered row by row"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .fallback = "",
  .advanced = TRUE,
  .tied_to = filling,
};

#define AMOUNT(name, least, most, usual)                                                           \
  .key = (name), .type = ICN_PARAM_REAL, .min = (least), .max = (most), .fallback = (usual),       \
  .advanced = TRUE

static const IcnParam cabinet_pitch = {
  AMOUNT ("cabinet-pitch", 0.1, 100, "0.6"),
  .label = N_ ("Cabinet pitch"),
  .unit = N_ ("m"),
  .help = N_ ("The distance in metres from one cabinet to the next in a row"),
};

static const IcnParam row_pitch = {
  AMOUNT ("row-pitch", 0.1, 100, "2.1"),
  .label = N_ ("Row pitch"),
  .unit = N_ ("m"),
  .help = N_ ("The distance in metres from one row to the next, including the aisle"),
};

static const IcnParam inner_cable = {
  AMOUNT ("inner-cable", 0, 100, "2"),
  .label = N_ ("Inner cable"),
  .unit = N_ ("m"),
  .help = N_ ("The length in metres of a cable inside a cabinet"),
};

static const IcnParam cable_slack = {
  AMOUNT ("cable-slack", 0, 100, "4"),
  .label = N_ ("Cable slack"),
  .unit = N_ ("m"),
  .help = N_ (
      "The extra length in metres of a cable between cabinets, beyond their Manhattan distance"),
};

static const IcnParam copper_reach = {
  AMOUNT ("copper-reach", 0, 1000, "5"),
  .label = N_ ("Copper reach"),
  .unit = N_ ("m"),
  .help = N_ ("The length in metres of the longest copper cable. Longer cables are optical"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam cable_delay = {
  AMOUNT ("cable-delay", 0, 100, "5"),
  .label = N_ ("Cable delay"),
  .unit = N_ ("ns/m"),
  .help = N_ ("The signal delay in nanoseconds per metre of cable"),
  .aspect = ICN_ASPECT_CLOCK,
};

static const IcnParam switch_delay = {
  AMOUNT ("switch-delay", 0, 1000, "0"),
  .label = N_ ("Switch delay"),
  .unit = N_ ("ns"),
  .help = N_ (
      "The delay in nanoseconds that each switch on a path adds, beyond the cycles of the simulated router"),
  .aspect = ICN_ASPECT_CLOCK,
};

static const IcnParam clock_rate = {
  AMOUNT ("clock", 0.001, 100, "1"),
  .label = N_ ("Clock"),
  .unit = N_ ("GHz"),
  .help = N_ ("The clock rate, in cycles per nanosecond"),
  .aspect = ICN_ASPECT_CLOCK,
};

static const IcnParam copper_price = {
  AMOUNT ("copper-price", 0, 1e6, "40"),
  .label = N_ ("Copper price"),
  .unit = N_ ("$ each"),
  .help = N_ ("The fixed price of a copper cable, not counting its length"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam copper_price_per_m = {
  AMOUNT ("copper-price-per-m", 0, 1e6, "16"),
  .label = N_ ("Copper price per m"),
  .unit = N_ ("$/m"),
  .help = N_ ("The price per metre of copper cable"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam optical_price = {
  AMOUNT ("optical-price", 0, 1e6, "376"),
  .label = N_ ("Optical price"),
  .unit = N_ ("$ each"),
  .help = N_ ("The fixed price of an optical cable, not counting its length"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam optical_price_per_m = {
  AMOUNT ("optical-price-per-m", 0, 1e6, "5"),
  .label = N_ ("Optical price per m"),
  .unit = N_ ("$/m"),
  .help = N_ ("The price per metre of optical cable"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam port_price = {
  AMOUNT ("port-price", 0, 1e6, "500"),
  .label = N_ ("Port price"),
  .unit = N_ ("$ each"),
  .help = N_ ("The price of a switch, per port"),
  .aspect = ICN_ASPECT_PRICES,
};

static const IcnParam copper_power = {
  AMOUNT ("copper-power", 0, 1000, "6.6"),
  .label = N_ ("Copper port power"),
  .unit = N_ ("W"),
  .help = N_ ("The power in watts of a port with a copper cable or a terminal"),
  .aspect = ICN_ASPECT_POWER,
};

static const IcnParam optical_power = {
  AMOUNT ("optical-power", 0, 1000, "12.4"),
  .label = N_ ("Optical port power"),
  .unit = N_ ("W"),
  .help = N_ ("The power in watts of a port with an optical cable"),
  .aspect = ICN_ASPECT_POWER,
};

const IcnParam *const icn_placement_params[] = {
  &icn_param_placement,
  &icn_param_routers_per_cabinet,
  &icn_param_cabinets_per_row,
  &icn_param_placement_order,
  &cabinet_pitch,
  &row_pitch,
  &inner_cable,
  &cable_slack,
  &copper_reach,
  &cable_delay,
  &switch_delay,
  &clock_rate,
  &copper_price,
  &copper_price_per_m,
  &optical_price,
  &optical_price_per_m,
  &port_price,
  &copper_power,
  &optical_power,
  &icn_param_placement_seed,
  &icn_param_moved_routers,
  &icn_param_moved_cabinets,
  NULL,
};

/* Chooses about as many routers per cabinet as there are cabinets, in whole rows of a grid. */
static guint
choose_routers_per_cabinet (const IcnNetwork *network)
{
  const IcnGrid *grid = network->grid;
  guint count = grid != NULL && grid->n_dimensions > 1 && grid->sizes[0] <= MAX_USUAL_ROUTERS
                    ? grid->sizes[0]
                    : 1;

  if (network->routers_per_group > 0)
    return network->routers_per_group;
  while (2 * count <= MAX_USUAL_ROUTERS && 4 * count * count <= network->n_routers)
    count *= 2;
  return count;
}

/* One of the numbers in an item of a list of moves. */
typedef struct
{
  guint limit;
  const char *name;
} Field;

static gboolean
parse_move (const char *item, const Field *fields, guint n_fields, IcnMove *move, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (item, ":", (int) n_fields + 1);
  g_autofree char *shown = icn_text_excerpt (item);

  for (guint i = 0; i < n_fields; i++)
    {
      guint64 number = 0;

      if (g_strv_length (parts) != n_fields
          || !g_ascii_string_to_unsigned (parts[i], 10, 0, G_MAXUINT64, &number, NULL))
        return icn_refuse (error, ICN_ERROR_INVALID,
                           n_fields == 2 ? _ ("“%s” is not CABINET:PLACE, as in 3:0.")
                                         : _ ("“%s” is not ROUTER:CABINET:SLOT, as in 5:1:0."),
                           shown);
      if (number >= fields[i].limit)
        return icn_refuse (error, ICN_ERROR_INVALID,
                           _ ("In “%s”, the number of the %s is too large. The largest is %u."),
                           shown, fields[i].name, fields[i].limit - 1);
      if (i == 0)
        move->item = (guint32) number;
      else
        move->spot = move->spot * fields[i].limit + (guint32) number;
    }
  return TRUE;
}

static gboolean
parse_moves (const IcnValues *values, const IcnParam *param, const Field *fields, guint n_fields,
             GArray *moves, GError **error)
{
  g_autofree char *plain = icn_text_simplify (icn_values_get_text (values, param));
  g_auto (GStrv) items = g_strsplit_set (plain, ",; ", -1);

  for (guint i = 0; items[i] != NULL; i++)
    {
      IcnMove move = { 0 };

      if (items[i][0] == '\0')
        continue;
      if (!parse_move (items[i], fields, n_fields, &move, error))
        return icn_values_blame (values, param->key, error);
      g_array_append_val (moves, move);
    }
  return TRUE;
}

static gboolean
read_moves (IcnFloorPlan *self, const IcnNetwork *network, const IcnValues *values, GError **error)
{
  const Field cabinet = { self->n_cabinets, _ ("cabinet") };
  const Field of_router[] = { { network->n_routers, _ ("router") },
                              cabinet,
                              { self->routers_per_cabinet, _ ("slot") } };
  const Field of_cabinet[] = { cabinet, { icn_floor_plan_get_place_limit (self), _ ("place") } };

  return parse_moves (values, &icn_param_moved_routers, of_router, G_N_ELEMENTS (of_router),
                      self->router_moves, error)
         && parse_moves (values, &icn_param_moved_cabinets, of_cabinet, G_N_ELEMENTS (of_cabinet),
                         self->cabinet_moves, error);
}

IcnFloorPlan *
icn_floor_plan_new (const IcnNetwork *network, IcnValues *values, GError **error)
{
  for (const IcnParam *const *param = icn_placement_params; *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;

  g_autoptr (IcnFloorPlan) self = g_atomic_rc_box_new (IcnFloorPlan);
  const guint asked = icn_values_get_integer (values, &icn_param_routers_per_cabinet);
  const guint wanted = asked > 0 ? asked : choose_routers_per_cabinet (network);
  const guint per_cabinet = MAX (MIN (wanted, network->n_routers), 1);

  *self = (IcnFloorPlan){
    .shape = icn_values_get_choice (values, &icn_param_placement),
    .order = icn_values_get_choice (values, &icn_param_placement_order),
    .seed = icn_values_get_integer (values, &icn_param_placement_seed),
    .routers_per_cabinet = per_cabinet,
    .n_cabinets = (network->n_routers + per_cabinet - 1) / per_cabinet,
    .cabinets_per_row = icn_values_get_integer (values, &icn_param_cabinets_per_row),
    .router_moves = g_array_new (FALSE, FALSE, sizeof (IcnMove)),
    .cabinet_moves = g_array_new (FALSE, FALSE, sizeof (IcnMove)),
    .cabinet_pitch_m = icn_values_get_real (values, &cabinet_pitch),
    .row_pitch_m = icn_values_get_real (values, &row_pitch),
    .inner_cable_m = icn_values_get_real (values, &inner_cable),
    .cable_slack_m = icn_values_get_real (values, &cable_slack),
    .copper_reach_m = icn_values_get_real (values, &copper_reach),
    .cable_ns_per_m = icn_values_get_real (values, &cable_delay),
    .switch_ns = icn_values_get_real (values, &switch_delay),
    .clock_ghz = icn_values_get_real (values, &clock_rate),
    .rates = { { icn_values_get_real (values, &copper_price),
                 icn_values_get_real (values, &copper_price_per_m),
                 icn_values_get_real (values, &copper_power) },
               { icn_values_get_real (values, &optical_price),
                 icn_values_get_real (values, &optical_price_per_m),
                 icn_values_get_real (values, &optical_power) } },
    .port_price = icn_values_get_real (values, &port_price),
  };
  return read_moves (self, network, values, error) ? g_steal_pointer (&self) : NULL;
}

IcnFloorPlan *
icn_floor_plan_ref (const IcnFloorPlan *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_plan (gpointer data)
{
  IcnFloorPlan *self = data;

  g_array_unref (self->router_moves);
  g_array_unref (self->cabinet_moves);
}

void
icn_floor_plan_unref (IcnFloorPlan *self)
{
  g_atomic_rc_box_release_full (self, clear_plan);
}

IcnCableKind
icn_floor_plan_choose_cable (const IcnFloorPlan *self, double length_m)
{
  return length_m <= self->copper_reach_m + ROUNDING_ERROR ? ICN_CABLE_COPPER : ICN_CABLE_OPTICAL;
}

double
icn_floor_plan_count_cycles (const IcnFloorPlan *self, double length_m)
{
  const double cycles = (length_m * self->cable_ns_per_m + self->switch_ns) * self->clock_ghz;

  return fmax (1, ceil (cycles - ROUNDING_ERROR));
}

double
icn_floor_plan_count_entry_cycles (const IcnFloorPlan *self)
{
  return fmax (0, ceil (self->switch_ns * self->clock_ghz - ROUNDING_ERROR));
}
