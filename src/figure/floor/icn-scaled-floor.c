#include "figure/floor/icn-scaled-floor.h"

#define MARGIN 14
#define SIDE_WIDTH 156
#define FRONT_TOP 38
#define KEY_HEIGHT 140
#define FRONT_SLOT_HEIGHT 22 /* at most */
#define FRONT_COLUMN_SLOTS 16
#define MAX_FITTED_PITCH 110
#define USUAL_PITCH 64
#define MAX_FIGURE_PIXELS 1500
#define LEAST_ROUTER_PIXELS 6
#define NAME_PLATE_HEIGHT 16

/* Shares of the pitches. */
#define CABINET_WIDTH 0.68
#define CABINET_DEPTH 0.62
#define TRAY_DEPTH 0.8

/* The trays after the last column take half a pitch more. */
static IcnPoint
measure_floor (const IcnPlacement *placement)
{
  return (IcnPoint){ (placement->row_length + 0.25) * placement->plan->cabinet_pitch_m,
                     placement->n_rows * placement->plan->row_pitch_m };
}

IcnViewport
icn_scaled_floor_fit (const IcnPlacement *placement, double width, double height)
{
  const IcnPoint size = measure_floor (placement);
  const IcnPoint room = { fmax (width - SIDE_WIDTH - 2 * MARGIN, 1),
                          fmax (height - 2 * MARGIN, 1) };
  const double scale = fmin (fmin (room.x / size.x, room.y / size.y),
                             MAX_FITTED_PITCH / placement->plan->cabinet_pitch_m);

  return (IcnViewport){ width,
                        height,
                        scale,
                        { MARGIN + (room.x - scale * size.x) / 2,
                          MARGIN + (room.y - scale * size.y) / 2 } };
}

static double
measure_front (const IcnPlacement *placement)
{
  return FRONT_SLOT_HEIGHT * MIN (placement->plan->routers_per_cabinet, FRONT_COLUMN_SLOTS);
}

IcnViewport
icn_scaled_floor_fit_figure (const IcnPlacement *placement, double width)
{
  const IcnPoint size = measure_floor (placement);
  const double wanted =
      width > 0 ? fmin ((width - SIDE_WIDTH - 2 * MARGIN) / size.x,
                        MAX_FITTED_PITCH / placement->plan->cabinet_pitch_m)
                : fmin (USUAL_PITCH / placement->plan->cabinet_pitch_m, MAX_FIGURE_PIXELS / size.x);
  const double scale = fmin (wanted, fmax (2 * width, MAX_FIGURE_PIXELS) / size.y);

  return icn_scaled_floor_fit (placement,
                               width > 0 ? width : ceil (scale * size.x) + SIDE_WIDTH + 2 * MARGIN,
                               fmax (ceil (scale * size.y) + 2 * MARGIN,
                                     FRONT_TOP + measure_front (placement) + KEY_HEIGHT));
}

guint32
icn_scaled_floor_find_selected_cabinet (const IcnPlacement *placement, IcnTarget selection)
{
  if (selection.kind == ICN_TARGET_NODE && selection.id < placement->network->n_routers)
    return icn_placement_get_cabinet (placement, (guint32) selection.id);
  return selection.kind == ICN_TARGET_CABINET && selection.id < placement->plan->n_cabinets
             ? (guint32) selection.id
             : ICN_NONE;
}

/* Cells fill @box row by row. */
static IcnBox
find_cell (IcnBox box, guint n_cells, guint n_columns, guint index)
{
  const guint n_rows = (n_cells + n_columns - 1) / n_columns;
  const guint row = index / n_columns;
  const guint column = index % n_columns;
  const double width = (box.right - box.left) / n_columns;
  const double height = (box.bottom - box.top) / n_rows;

  return (IcnBox){ box.left + column * width, box.top + row * height,
                   box.left + (column + 1) * width, box.top + (row + 1) * height };
}

IcnScaledFloor
icn_scaled_floor_make (const IcnPlacement *placement, const IcnViewport *viewport,
                       guint32 front_cabinet)
{
  const double edge = viewport->width - SIDE_WIDTH;
  const double room = fmax (viewport->height - FRONT_TOP - KEY_HEIGHT, FRONT_SLOT_HEIGHT);
  IcnScaledFloor self = { .placement = placement,
                          .viewport = *viewport,
                          .front_cabinet = front_cabinet != ICN_NONE ? front_cabinet : 0,
                          .floor_area = { 0, 0, edge, viewport->height },
                          .side_area = { edge, 0, viewport->width, viewport->height },
                          .front = { edge + MARGIN, FRONT_TOP, viewport->width - MARGIN - 4,
                                     FRONT_TOP + fmin (measure_front (placement), room) },
                          .pitch = viewport->scale * placement->plan->cabinet_pitch_m,
                          .row_pitch = viewport->scale * placement->plan->row_pitch_m };
  const IcnBox slot = icn_scaled_floor_get_slot (&self, 0);

  self.shows_routers = fmin (slot.right - slot.left, slot.bottom - slot.top) >= LEAST_ROUTER_PIXELS
                       && CABINET_DEPTH * self.row_pitch > 2 * NAME_PLATE_HEIGHT;
  return self;
}

IcnBox
icn_scaled_floor_get_place (const IcnScaledFloor *self, guint32 place)
{
  const guint row = place / self->placement->row_length;
  const double x =
      self->viewport.origin.x + (place % self->placement->row_length + 0.5) * self->pitch;
  const double top = self->viewport.origin.y + row * self->row_pitch;

  return (IcnBox){ x - CABINET_WIDTH * self->pitch / 2, top, x + CABINET_WIDTH * self->pitch / 2,
                   top + CABINET_DEPTH * self->row_pitch };
}

IcnBox
icn_scaled_floor_get_name_plate (const IcnScaledFloor *self, IcnBox box)
{
  if (self->shows_routers)
    box.bottom = box.top + fmax (NAME_PLATE_HEIGHT, 0.16 * (box.bottom - box.top));
  return box;
}

/* The cells are as near to square as may be. */
IcnBox
icn_scaled_floor_get_slot (const IcnScaledFloor *self, guint32 slot)
{
  const IcnFloorPlan *plan = self->placement->plan;
  const guint n_slots = plan->routers_per_cabinet;
  const double n_columns = round (sqrt (n_slots * CABINET_WIDTH * plan->cabinet_pitch_m
                                        / (0.8 * CABINET_DEPTH * plan->row_pitch_m)));
  IcnBox box = icn_scaled_floor_get_place (self, self->placement->cabinets.spots[slot / n_slots]);

  box = (IcnBox){ box.left + 2, box.top + fmax (NAME_PLATE_HEIGHT, 0.16 * (box.bottom - box.top)),
                  box.right - 2, box.bottom - 2 };
  return find_cell (box, n_slots, (guint) CLAMP (n_columns, 1, n_slots), slot % n_slots);
}

IcnBox
icn_scaled_floor_get_front_slot (const IcnScaledFloor *self, guint32 slot)
{
  const guint n_slots = self->placement->plan->routers_per_cabinet;

  return find_cell (self->front, n_slots,
                    (guint) ceil (sqrt ((double) n_slots / FRONT_COLUMN_SLOTS)), slot % n_slots);
}

IcnPoint
icn_scaled_floor_locate_router (const IcnScaledFloor *self, guint32 router)
{
  const IcnPlacement *placement = self->placement;

  const IcnBox cabinet = icn_scaled_floor_get_place (
      self, placement->cabinets.spots[icn_placement_get_cabinet (placement, router)]);

  if (self->shows_routers)
    {
      const IcnBox slot = icn_scaled_floor_get_slot (self, placement->routers.spots[router]);

      return (IcnPoint){ slot.left + 0.55 * ICN_FLOOR_DOCK_SHARE * (slot.right - slot.left),
                         icn_box_centre (slot).y };
    }
  /* Below the cabinet's number. */
  return (IcnPoint){ icn_box_centre (cabinet).x,
                     cabinet.bottom - 0.2 * (cabinet.bottom - cabinet.top) };
}

IcnPoint
icn_scaled_floor_locate_tray (const IcnScaledFloor *self, IcnTrayPoint point)
{
  return (IcnPoint){ self->viewport.origin.x + (point.post + 1) * self->pitch / 2,
                     self->viewport.origin.y + (point.row + TRAY_DEPTH) * self->row_pitch };
}

/* Both directions take the same route, which crosses the rows beside the later cabinet. */
void
icn_scaled_floor_find_way (const IcnPlacement *placement, guint32 from, guint32 to,
                           IcnTrayPoint corners[4])
{
  const guint32 a = placement->cabinets.spots[from];
  const guint32 b = placement->cabinets.spots[to];
  const guint early = 2 * (MIN (a, b) % placement->row_length);
  const guint late = 2 * (MAX (a, b) % placement->row_length);
  const guint gap = early < late ? late - 1 : late + 1;

  corners[0] = (IcnTrayPoint){ 2 * (a % placement->row_length), a / placement->row_length };
  corners[3] = (IcnTrayPoint){ 2 * (b % placement->row_length), b / placement->row_length };
  corners[1] = (IcnTrayPoint){ gap, corners[0].row };
  corners[2] = (IcnTrayPoint){ gap, corners[3].row };
}

static IcnPoint
locate_door (const IcnScaledFloor *self, guint32 cabinet)
{
  const IcnBox box = icn_scaled_floor_get_place (self, self->placement->cabinets.spots[cabinet]);

  return (IcnPoint){ icn_box_centre (box).x, box.bottom };
}

guint
icn_scaled_floor_trace (const IcnScaledFloor *self, guint32 channel,
                        IcnPoint points[ICN_FLOOR_ROUTE_POINTS])
{
  const IcnChannel *ends = &self->placement->network->channels[channel];
  const guint32 from = icn_placement_get_cabinet (self->placement, ends->from);
  const guint32 to = icn_placement_get_cabinet (self->placement, ends->to);
  IcnTrayPoint corners[4];
  guint n_points = 0;

  points[n_points++] = icn_scaled_floor_locate_router (self, ends->from);
  if (from != to)
    {
      icn_scaled_floor_find_way (self->placement, from, to, corners);
      points[n_points++] = locate_door (self, from);
      for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
        points[n_points++] = icn_scaled_floor_locate_tray (self, corners[i]);
      points[n_points++] = locate_door (self, to);
    }
  points[n_points++] = icn_scaled_floor_locate_router (self, ends->to);
  return n_points;
}

guint32
icn_scaled_floor_find_place (const IcnScaledFloor *self, IcnPoint point)
{
  const double column = floor ((point.x - self->viewport.origin.x) / self->pitch);
  const double row = floor ((point.y - self->viewport.origin.y) / self->row_pitch);
  const double place = row * self->placement->row_length + column;

  return icn_box_contains (self->floor_area, point) && column >= 0
                 && column < self->placement->row_length && row >= 0
                 && place < icn_placement_count_floor_places (self->placement)
             ? (guint32) place
             : ICN_NONE;
}

guint32
icn_scaled_floor_find_slot (const IcnScaledFloor *self, IcnPoint point)
{
  const guint n_slots = self->placement->plan->routers_per_cabinet;
  const gboolean in_front = icn_box_contains (self->front, point);
  const guint32 place = self->shows_routers ? icn_scaled_floor_find_place (self, point) : ICN_NONE;
  guint32 cabinet = place != ICN_NONE ? self->placement->cabinets.items[place] : ICN_NONE;

  if (in_front)
    cabinet = self->front_cabinet;
  for (guint i = 0; cabinet != ICN_NONE && i < n_slots; i++)
    {
      const guint32 slot = cabinet * n_slots + i;

      if (icn_box_contains (in_front ? icn_scaled_floor_get_front_slot (self, slot)
                                     : icn_scaled_floor_get_slot (self, slot),
                            point))
        return slot;
    }
  return ICN_NONE;
}

IcnTarget
icn_scaled_floor_pick (const IcnScaledFloor *self, IcnPoint point)
{
  const guint32 slot = icn_scaled_floor_find_slot (self, point);
  const guint32 place = icn_scaled_floor_find_place (self, point);

  if (slot != ICN_NONE && self->placement->routers.items[slot] != ICN_NONE)
    return (IcnTarget){ .kind = ICN_TARGET_NODE, .id = self->placement->routers.items[slot] };
  if (place != ICN_NONE && self->placement->cabinets.items[place] != ICN_NONE
      && icn_box_contains (icn_box_grow (icn_scaled_floor_get_place (self, place), 2), point))
    return (IcnTarget){ .kind = ICN_TARGET_CABINET, .id = self->placement->cabinets.items[place] };
  return (IcnTarget){ 0 };
}
