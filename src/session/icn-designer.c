#include "session/icn-designer.h"

#include "engine/drawing/icn-drawing-edit.h"

struct _IcnDesigner
{
  GObject parent_instance;

  IcnDocument *document;
  IcnDrawing *drawing; /* NULL until it is needed */
  guint n_unconfirmed; /* changes that the document has not applied yet */
  gboolean moving;     /* the selected node is being dragged */
  IcnTool tool;
  IcnDrawingMarks marks;
};

G_DEFINE_FINAL_TYPE (IcnDesigner, icn_designer, G_TYPE_OBJECT)

gboolean
icn_designer_can_edit (const IcnNetwork *network)
{
  return icn_network_count_nodes (network) + network->n_links <= ICN_MAX_DESIGNED_PARTS;
}

static IcnDrawing *
get_drawing (IcnDesigner *self)
{
  if (self->drawing == NULL)
    self->drawing = icn_layout_make_drawing (icn_document_get_layout (self->document),
                                             icn_document_get_setup (self->document));
  return self->drawing;
}

const IcnDrawing *
icn_designer_get_drawing (IcnDesigner *self)
{
  return get_drawing (self);
}

IcnDrawingMarks
icn_designer_get_marks (const IcnDesigner *self)
{
  return self->marks;
}

IcnTool
icn_designer_get_tool (const IcnDesigner *self)
{
  return self->tool;
}

static void
select_part (IcnDesigner *self, IcnTarget target)
{
  self->marks.selection = target;
  self->marks.link_start = ICN_NONE;
  self->moving = FALSE;
  g_signal_emit_by_name (self, "changed");
}

static void
commit (IcnDesigner *self, IcnTarget selection)
{
  self->n_unconfirmed++;
  icn_document_draw (self->document, self->drawing);
  select_part (self, selection);
}

void
icn_designer_set_tool (IcnDesigner *self, IcnTool tool)
{
  self->tool = tool;
  select_part (self, (IcnTarget){ 0 });
}

void
icn_designer_set_snapping (IcnDesigner *self, gboolean snapping)
{
  self->marks.grid = snapping;
  g_signal_emit_by_name (self, "changed");
}

gboolean
icn_designer_back_out (IcnDesigner *self)
{
  const gboolean idle =
      self->marks.link_start == ICN_NONE && self->marks.selection.kind == ICN_TARGET_NONE;

  if (idle && self->tool == ICN_TOOL_SELECT)
    return FALSE;
  icn_designer_set_tool (self, idle ? ICN_TOOL_SELECT : self->tool);
  return TRUE;
}

static IcnSite
snap (const IcnDesigner *self, IcnSite site)
{
  const double step = self->marks.grid ? ICN_GRID_STEP : 0.01;

  return (IcnSite){ step * round (site.x / step), step * round (site.y / step) };
}

/* The target under the pointer was drawn a moment ago, and may have been removed since. */
static gboolean
exists (IcnDesigner *self, IcnTarget target)
{
  return target.kind == ICN_TARGET_NODE
             ? target.id < icn_drawing_count_nodes (get_drawing (self))
             : target.kind == ICN_TARGET_CHANNEL && target.id < get_drawing (self)->links->len;
}

/* Drawing a link to a terminal attaches the terminal to the other router. */
static void
finish_link (IcnDesigner *self, IcnTarget end)
{
  const guint32 from = self->marks.link_start;
  const guint32 to = end.kind == ICN_TARGET_NODE && exists (self, end) ? (guint32) end.id : from;
  const guint n_routers = get_drawing (self)->routers->len;

  if (from == to || MIN (from, to) >= n_routers)
    select_part (self, (IcnTarget){ 0 });
  else if (MAX (from, to) >= n_routers)
    {
      icn_drawing_attach (self->drawing, MAX (from, to), MIN (from, to));
      commit (self, (IcnTarget){ 0 });
    }
  else
    commit (self, (IcnTarget){ .kind = ICN_TARGET_CHANNEL,
                               .id = icn_drawing_add_link (
                                   self->drawing, from, to,
                                   self->tool == ICN_TOOL_LINK ? ICN_TWO_WAY : ICN_ONE_WAY) });
}

static void
start_link (IcnDesigner *self, guint32 node, IcnSite end)
{
  self->marks.selection = (IcnTarget){ 0 };
  self->marks.link_start = node;
  icn_designer_point (self, end);
}

void
icn_designer_point (IcnDesigner *self, IcnSite site)
{
  self->marks.link_end = site;
  if (self->marks.link_start != ICN_NONE)
    g_signal_emit_by_name (self, "changed");
}

void
icn_designer_click (IcnDesigner *self, IcnTarget target, IcnSite site)
{
  static const IcnPart parts[] = { [ICN_TOOL_NODE] = ICN_PART_NODE,
                                   [ICN_TOOL_SWITCH] = ICN_PART_SWITCH,
                                   [ICN_TOOL_TERMINAL] = ICN_PART_TERMINAL };
  IcnDrawing *drawing = get_drawing (self);
  const gboolean on_node = target.kind == ICN_TARGET_NODE && exists (self, target);
  const gboolean adds =
      self->tool == ICN_TOOL_TERMINAL
          ? drawing->routers->len > 0 && !(on_node && target.id >= drawing->routers->len)
          : !on_node && (self->tool == ICN_TOOL_NODE || self->tool == ICN_TOOL_SWITCH);

  if (self->marks.link_start != ICN_NONE)
    finish_link (self, target);
  else if (self->tool >= ICN_TOOL_LINK && on_node)
    start_link (self, (guint32) target.id, site);
  else if (adds)
    commit (self, (IcnTarget){ .kind = ICN_TARGET_NODE,
                               .id = icn_drawing_add (
                                   drawing, parts[self->tool],
                                   on_node ? *icn_drawing_get_site (drawing, (guint32) target.id)
                                           : snap (self, site)) });
  else
    select_part (self, exists (self, target) ? target : (IcnTarget){ 0 });
}

void
icn_designer_drag (IcnDesigner *self, guint32 node, IcnSite site)
{
  const IcnTarget target = { .kind = ICN_TARGET_NODE, .id = node };

  if (exists (self, target) && self->tool >= ICN_TOOL_LINK)
    start_link (self, node, site);
  else if (exists (self, target))
    {
      *icn_drawing_get_site (self->drawing, node) = snap (self, site);
      select_part (self, target);
      self->moving = TRUE;
    }
}

void
icn_designer_drop (IcnDesigner *self, IcnTarget target)
{
  if (self->marks.link_start != ICN_NONE)
    finish_link (self, target);
  else if (self->moving)
    commit (self, self->marks.selection);
}

IcnDrawnLink *
icn_designer_get_link (IcnDesigner *self)
{
  return self->marks.selection.kind == ICN_TARGET_CHANNEL
             ? icn_drawing_get_link (get_drawing (self), (guint32) self->marks.selection.id)
             : NULL;
}

IcnDrawnTerminal *
icn_designer_get_terminal (IcnDesigner *self)
{
  return self->marks.selection.kind == ICN_TARGET_NODE
             ? icn_drawing_find_terminal (get_drawing (self), (guint32) self->marks.selection.id)
             : NULL;
}

void
icn_designer_remove (IcnDesigner *self)
{
  const IcnTarget target = self->marks.selection;

  if (target.kind == ICN_TARGET_NODE)
    icn_drawing_remove_node (get_drawing (self), (guint32) target.id);
  else if (target.kind == ICN_TARGET_CHANNEL)
    g_array_remove_index (get_drawing (self)->links, (guint) target.id);
  else
    return;
  commit (self, (IcnTarget){ 0 });
}

gboolean
icn_designer_rename (IcnDesigner *self, const char *name, GError **error)
{
  const IcnTarget target = self->marks.selection;

  if (target.kind != ICN_TARGET_NODE
      || g_str_equal (name, icn_drawing_get_name (get_drawing (self), (guint32) target.id)))
    return TRUE;
  if (!icn_drawing_rename (self->drawing, (guint32) target.id, name, error))
    return FALSE;
  commit (self, target);
  return TRUE;
}

void
icn_designer_set_latency (IcnDesigner *self, guint cycles)
{
  IcnDrawnLink *link = icn_designer_get_link (self);
  IcnDrawnTerminal *terminal = icn_designer_get_terminal (self);

  if (link != NULL && link->latencies[0] != cycles)
    link->latencies[0] = link->latencies[1] = cycles;
  else if (terminal != NULL && terminal->latency_cycles != cycles)
    terminal->latency_cycles = cycles;
  else
    return;
  commit (self, self->marks.selection);
}

void
icn_designer_set_ways (IcnDesigner *self, IcnWays ways)
{
  IcnDrawnLink *link = icn_designer_get_link (self);

  if (link == NULL || link->ways == ways)
    return;
  link->ways = ways;
  link->latencies[1] = link->latencies[0];
  commit (self, self->marks.selection);
}

void
icn_designer_reverse (IcnDesigner *self)
{
  IcnDrawnLink *link = icn_designer_get_link (self);

  if (link == NULL)
    return;
  *link = (IcnDrawnLink){
    link->to, link->from, link->ways, { link->latencies[0], link->latencies[1] }
  };
  commit (self, self->marks.selection);
}

static void
reset (IcnDesigner *self)
{
  g_clear_pointer (&self->drawing, icn_drawing_free);
  select_part (self, (IcnTarget){ 0 });
}

static void
on_document_changed (IcnDesigner *self, IcnChange change)
{
  if (change & ICN_CHANGE_DRAWN)
    self->n_unconfirmed--;
  else if (self->n_unconfirmed == 0 || (change & ICN_CHANGE_OPENED))
    reset (self);
}

/* Discards the drawing if one of its changes was refused or cancelled. */
static void
on_document_state_changed (IcnDesigner *self)
{
  if (icn_document_is_busy (self->document) || self->n_unconfirmed == 0)
    return;
  self->n_unconfirmed = 0;
  reset (self);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ICN_DESIGNER (object)->drawing, icn_drawing_free);
  g_object_unref (ICN_DESIGNER (object)->document);
  G_OBJECT_CLASS (icn_designer_parent_class)->finalize (object);
}

static void
icn_designer_class_init (IcnDesignerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 0);
}

static void
icn_designer_init (IcnDesigner *self)
{
  self->marks = (IcnDrawingMarks){ .link_start = ICN_NONE, .grid = TRUE };
}

IcnDesigner *
icn_designer_new (IcnDocument *document)
{
  IcnDesigner *self = g_object_new (ICN_TYPE_DESIGNER, NULL);

  self->document = g_object_ref (document);
  ICN_LISTEN (document, "changed", on_document_changed, self);
  ICN_LISTEN (document, "state-changed", on_document_state_changed, self);
  return self;
}
