#include "session/icn-workspace-private.h"

G_DEFINE_FINAL_TYPE (IcnWorkspace, icn_workspace, G_TYPE_OBJECT)

IcnWorkspace *
icn_workspace_lend (IcnWorkspace *self, gpointer owner)
{
  g_object_set_data_full (owner, "workspace", g_object_ref (self), g_object_unref);
  return self;
}

IcnDocument *
icn_workspace_get_document (const IcnWorkspace *self)
{
  return self->document;
}

IcnDesigner *
icn_workspace_get_designer (const IcnWorkspace *self)
{
  return self->designer;
}

IcnAnalyzer *
icn_workspace_get_analyzer (const IcnWorkspace *self)
{
  return self->analyzer;
}

IcnSweeper *
icn_workspace_get_sweeper (const IcnWorkspace *self)
{
  return self->sweeper;
}

IcnBenchEditor *
icn_workspace_get_bench_editor (const IcnWorkspace *self)
{
  return self->bench_editor;
}

IcnPlayer *
icn_workspace_get_player (const IcnWorkspace *self)
{
  return self->player;
}

IcnTutor *
icn_workspace_get_tutor (const IcnWorkspace *self)
{
  return self->tutor;
}

const IcnSetup *
icn_workspace_get_setup (const IcnWorkspace *self)
{
  return icn_document_get_setup (self->document);
}

IcnMoment *
icn_workspace_get_moment (const IcnWorkspace *self)
{
  return icn_player_get_moment (self->player);
}

void
icn_workspace_announce (IcnWorkspace *self)
{
  g_signal_emit_by_name (self, "updated");
}

void
icn_workspace_announce_pick (IcnWorkspace *self)
{
  if ((self->selection.kind != ICN_TARGET_NONE && self->selection.kind != ICN_TARGET_CABINET)
      || self->paths != NULL)
    g_signal_emit_by_name (self, "picked");
  icn_workspace_announce (self);
}

static void
on_document_failed (IcnWorkspace *self)
{
  self->follow_up = AFTER_NONE;
}

/* The shown paths follow the faults as time moves. */
static void
on_moved (IcnWorkspace *self)
{
  if (self->paths != NULL
      && self->paths_routing
             != icn_routing_get_at (icn_workspace_get_setup (self)->routing,
                                    icn_player_get_cycle (self->player)))
    icn_workspace_set_pair (self, self->paths->source, self->paths->destination);
  icn_workspace_announce (self);
}

/* A user who clicks a router and then steps or plays is watching it, not choosing a source. */
static void
on_player_used (IcnWorkspace *self)
{
  if (!self->was_playing)
    self->source = ICN_NONE;
  self->was_playing = icn_player_is_playing (self->player);
  icn_workspace_announce (self);
}

/* A lesson's first step may not have opened yet. */
static void
on_tutor_changed (IcnWorkspace *self)
{
  if (icn_workspace_get_setup (self) != NULL)
    icn_workspace_announce (self);
}

static void
on_found (IcnWorkspace *self, const IcnSearch *search)
{
  if (search->serial != ICN_NO_PACKET)
    icn_workspace_select (
        self, (IcnTarget){ .kind = ICN_TARGET_FLIT, .flit = search->flit, .id = search->serial });
}

static void
finalize (GObject *object)
{
  IcnWorkspace *self = ICN_WORKSPACE (object);

  icn_document_cancel (self->document);
  icn_analyzer_cancel (self->analyzer);
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->cause, icn_route_free);
  g_signal_handlers_disconnect_by_data (self->sweeper, self);
  icn_sweeper_cancel (self->sweeper);
  g_object_unref (self->sweeper);
  g_signal_handlers_disconnect_by_data (self->tutor, self);
  icn_tutor_close (self->tutor);
  g_object_unref (self->tutor);
  g_object_unref (self->bench_editor);
  g_object_unref (self->player);
  g_object_unref (self->analyzer);
  g_object_unref (self->designer);
  g_object_unref (self->document);
  G_OBJECT_CLASS (icn_workspace_parent_class)->finalize (object);
}

static void
icn_workspace_class_init (IcnWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 1, G_TYPE_UINT);
  ICN_SIGNAL_NEW (class, "picked", 0);
  ICN_SIGNAL_NEW (class, "updated", 0);
}

/* The order matters. A change to the document reaches the analyzer first, then the player, and then
 * the workspace. */
static void
icn_workspace_init (IcnWorkspace *self)
{
  self->source = ICN_NONE;
  self->document = icn_document_new ();
  self->designer = icn_designer_new (self->document);
  self->bench_editor = icn_bench_editor_new (self->document);
  self->analyzer = icn_analyzer_new (self->document);
  self->player = icn_player_new (self->document, self->analyzer);
  self->sweeper = icn_sweeper_new (self->document);
  self->tutor = icn_tutor_new (self->document);
  ICN_LISTEN (self->tutor, "changed", on_tutor_changed, self);
  ICN_LISTEN (self->sweeper, "changed", icn_workspace_announce, self);
  ICN_LISTEN (self->document, "changed", icn_workspace_follow_change, self);
  ICN_LISTEN (self->document, "failed", on_document_failed, self);
  ICN_LISTEN (self->analyzer, "changed", icn_workspace_announce, self);
  ICN_LISTEN (self->bench_editor, "changed", icn_workspace_announce, self);
  ICN_LISTEN (self->player, "moved", on_moved, self);
  ICN_LISTEN (self->player, "state-changed", on_player_used, self);
  ICN_LISTEN (self->player, "found", on_found, self);
}

IcnWorkspace *
icn_workspace_new (void)
{
  return g_object_new (ICN_TYPE_WORKSPACE, NULL);
}
