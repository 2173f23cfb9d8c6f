/* The user's selection, and the marks on the views. */
#include "engine/scenario/icn-refusal.h"
#include "session/icn-workspace-private.h"

IcnHighlights
icn_workspace_get_highlights (const IcnWorkspace *self)
{
  if (icn_tutor_is_veiled (self->tutor))
    return (IcnHighlights){ .selection = self->selection,
                            .paths = self->paths,
                            .chosen_path = ICN_NONE,
                            .ends_only = TRUE,
                            .cause = self->cause };

  const IcnChannelLoad *busiest =
      self->shown[ICN_SHOW_BUSIEST] ? icn_analyzer_get_route_counts (self->analyzer) : NULL;
  const gboolean hides_paths =
      self->paths != NULL && icn_setup_refuses (icn_workspace_get_setup (self), ICN_RESULT_PATHS);
  return (IcnHighlights){
    .selection = self->selection,
    .paths = self->paths,
    .chosen_path = hides_paths ? ICN_NONE : self->chosen_path,
    .ends_only = hides_paths,
    .bnr = self->shown[ICN_SHOW_BNR],
    .cause = self->cause,
    .cut = self->shown[ICN_SHOW_CUT] ? icn_analyzer_get_metrics (self->analyzer) : NULL,
    .bottleneck =
        self->shown[ICN_SHOW_BOTTLENECK] ? icn_analyzer_get_channel_load (self->analyzer) : busiest,
    .link_load = self->shown[ICN_SHOW_LOAD]
  };
}

void
icn_workspace_set_selection (IcnWorkspace *self, IcnTarget target)
{
  self->selection = target;
  self->source = ICN_NONE;
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->cause, icn_route_free);
  if (target.kind == ICN_TARGET_DEPENDENCY && icn_analyzer_get_verdict (self->analyzer) != NULL)
    self->cause = icn_route_find_cause (icn_analyzer_get_verdict (self->analyzer)->routing,
                                        icn_dependency_from_target (target));
  if (target.kind == ICN_TARGET_DEPENDENCY && self->cause == NULL)
    self->selection = (IcnTarget){ 0 };
}

void
icn_workspace_set_pair (IcnWorkspace *self, guint32 source, guint32 destination)
{
  icn_workspace_set_selection (self, self->selection);
  self->paths_routing = icn_routing_get_at (icn_workspace_get_setup (self)->routing,
                                            icn_player_get_cycle (self->player));
  self->paths = icn_paths_new (self->paths_routing, source, destination);
  /* The first of many detours is no better an example than any other. */
  self->chosen_path = self->paths_routing->two_legs && self->paths->count > 1 ? ICN_NONE : 0;
}

void
icn_workspace_select (IcnWorkspace *self, IcnTarget target)
{
  icn_workspace_set_selection (self, target);
  icn_workspace_announce_pick (self);
}

void
icn_workspace_click (IcnWorkspace *self, IcnTarget target)
{
  const guint32 terminal =
      target.kind == ICN_TARGET_NODE
          ? icn_layout_get_terminal (icn_document_get_layout (self->document), (guint32) target.id)
          : ICN_NONE;
  const guint32 source = target.id != self->selection.id ? self->source : ICN_NONE;

  if (icn_tutor_wants_click (self->tutor))
    {
      icn_tutor_click (self->tutor, target);
      return;
    }
  if (self->failing)
    {
      icn_workspace_toggle_fault (self, target);
      return;
    }
  icn_workspace_set_selection (self, target);
  if (terminal != ICN_NONE && source != ICN_NONE)
    icn_workspace_set_pair (self, source, terminal);
  else
    self->source = terminal;
  icn_workspace_announce_pick (self);
}

guint32
icn_workspace_get_source (const IcnWorkspace *self)
{
  return self->source;
}

void
icn_workspace_choose_pair (IcnWorkspace *self, guint32 source, guint32 destination)
{
  self->selection = (IcnTarget){ 0 };
  icn_workspace_set_pair (self, source, destination);
  icn_workspace_announce_pick (self);
}

void
icn_workspace_choose_path (IcnWorkspace *self, guint index)
{
  self->chosen_path = index;
  icn_workspace_announce (self);
}

void
icn_workspace_set_failing (IcnWorkspace *self, gboolean failing)
{
  self->failing = failing;
  if (failing)
    icn_workspace_set_selection (self, (IcnTarget){ 0 });
  icn_workspace_announce (self);
}

gboolean
icn_workspace_is_failing (const IcnWorkspace *self)
{
  return self->failing;
}

void
icn_workspace_set_shown (IcnWorkspace *self, IcnShow mark, gboolean shown)
{
  if (mark == ICN_SHOW_BOTTLENECK || mark == ICN_SHOW_BUSIEST)
    self->shown[ICN_SHOW_BOTTLENECK] = self->shown[ICN_SHOW_BUSIEST] = FALSE;
  self->shown[mark] = shown;
  icn_workspace_announce (self);
}

void
icn_workspace_show (IcnWorkspace *self, const IcnViewState *view_state)
{
  icn_workspace_set_selection (self, view_state->selection);
  if (view_state->destination != ICN_NONE)
    {
      icn_workspace_set_pair (self, view_state->source, view_state->destination);
      self->chosen_path = view_state->path < self->paths->paths->len ? view_state->path : ICN_NONE;
    }
  for (IcnShow mark = 0; mark < ICN_N_SHOWS; mark++)
    self->shown[mark] = mark == view_state->show;
  icn_workspace_announce (self);
}

void
icn_workspace_set_magnified (IcnWorkspace *self, gboolean magnified)
{
  self->magnified = magnified;
  icn_workspace_announce (self);
}

gboolean
icn_workspace_is_magnified (const IcnWorkspace *self)
{
  return self->magnified;
}
