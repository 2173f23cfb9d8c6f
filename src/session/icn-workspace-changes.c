/* Changes to the document that depend on the selection, and what happens after each. */
#include "session/icn-workspace-private.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/traffic/icn-script.h"

void
icn_workspace_send_packet (IcnWorkspace *self)
{
  const IcnNetwork *network = icn_workspace_get_setup (self)->network;
  const IcnPaths *paths = self->paths;
  g_autoptr (GArray) routers = paths->count > 1 && self->chosen_path != ICN_NONE
                                   ? icn_paths_list_routers (paths, network, self->chosen_path)
                                   : NULL;
  g_autofree char *item = icn_script_spell_packet (network, paths->source, paths->destination,
                                                   routers, icn_player_get_cycle (self->player), 0);

  self->follow_up = AFTER_SELECT_PACKET;
  icn_document_add_packet (self->document, item, icn_player_get_cycle (self->player));
}

gboolean
icn_workspace_find_part (const IcnWorkspace *self, IcnTarget target, IcnFault *fault)
{
  const IcnLayout *layout = icn_document_get_layout (self->document);

  *fault = (IcnFault){ target.kind == ICN_TARGET_NODE ? ICN_FAULT_ROUTER : ICN_FAULT_LINK, ICN_NONE,
                       icn_player_get_cycle (self->player) };
  if (target.kind == ICN_TARGET_NODE)
    fault->id = icn_layout_get_router (layout, (guint32) target.id);
  if (target.kind == ICN_TARGET_CHANNEL)
    fault->id = layout->network->channels[target.id].link;
  return fault->id != ICN_NONE;
}

void
icn_workspace_toggle_fault (IcnWorkspace *self, IcnTarget target)
{
  const IcnSetup *setup = icn_workspace_get_setup (self);
  IcnFault fault;

  if (!icn_workspace_find_part (self, target, &fault))
    return;

  g_autofree char *text = icn_faults_spell_toggled (setup->network, setup->faults, fault);

  icn_document_set (self->document, icn_fault_kind_get_param (fault.kind)->key, text);
}

void
icn_workspace_toggle_absorbing (IcnWorkspace *self)
{
  const IcnRouting *routing = icn_setup_get_last_routing (icn_workspace_get_setup (self));
  const IcnArc dependency = icn_dependency_from_target (self->selection);

  if (self->selection.kind != ICN_TARGET_DEPENDENCY)
    return;

  g_autofree char *text =
      icn_absorbing_spell_toggled (routing, (IcnArc){ dependency.from / routing->n_classes,
                                                      dependency.to / routing->n_classes });

  self->follow_up = AFTER_KEEP_DEPENDENCY;
  icn_document_set (self->document, icn_param_absorbing_turns.key, text);
}

void
icn_workspace_load_witness (IcnWorkspace *self)
{
  const IcnWitness *witness = icn_analyzer_get_verdict (self->analyzer)->witness;

  self->follow_up = witness->kind == ICN_WITNESS_OVERLOAD ? AFTER_RUN_TO_DEADLOCK : AFTER_PLAY;
  icn_document_replace (self->document,
                        icn_witness_apply (witness, icn_workspace_get_setup (self)->values));
}

void
icn_workspace_apply_remedy (IcnWorkspace *self, guint index)
{
  const GPtrArray *remedies = icn_analyzer_get_remedies (self->analyzer);

  if (remedies == NULL || index >= remedies->len)
    return;
  self->follow_up = AFTER_PLAY;
  icn_document_replace (self->document,
                        icn_remedy_apply (remedies->pdata[index], icn_workspace_get_setup (self)));
}

void
icn_workspace_watch (IcnWorkspace *self, IcnValues *values, IcnRunStatus ends)
{
  self->follow_up = ends == ICN_RUN_DEADLOCKED ? AFTER_RUN_TO_DEADLOCK : AFTER_PLAY;
  icn_document_replace (self->document, values);
}

/* Skips the computation before a program's first packet. */
static void
skip_computation (IcnWorkspace *self)
{
  const IcnSetup *setup = icn_workspace_get_setup (self);

  if (setup->traffic->workload == NULL)
    return;
  icn_player_seek (self->player, icn_values_get_integer (setup->values, &icn_param_compute_cycles)
                                     + setup->traffic->workload->host.send_cycles);
  icn_player_play (self->player);
}

void
icn_workspace_follow_change (IcnWorkspace *self, IcnChange change)
{
  const guint n_packets = icn_workspace_get_setup (self)->traffic->script->len;

  const FollowUp follow_up = self->follow_up;

  self->follow_up = AFTER_NONE;
  if (((change & ICN_CHANGE_ROUTING) && self->selection.kind == ICN_TARGET_DEPENDENCY
       && follow_up != AFTER_KEEP_DEPENDENCY)
      || follow_up >= AFTER_PLAY || (change & (ICN_CHANGE_NETWORK | ICN_CHANGE_PLACES))
      || ((change & ICN_CHANGE_RUN) && self->selection.kind == ICN_TARGET_FLIT))
    icn_workspace_set_selection (self, (IcnTarget){ 0 });
  else if (follow_up == AFTER_SELECT_PACKET && n_packets > 0)
    icn_workspace_set_selection (self, (IcnTarget){ .kind = ICN_TARGET_FLIT, .id = n_packets - 1 });
  else if ((change & ICN_CHANGE_ROUTING) && self->paths != NULL)
    icn_workspace_set_pair (self, self->paths->source, self->paths->destination);
  if (change & ICN_CHANGE_OPENED)
    memset (self->shown, 0, sizeof self->shown);
  if (follow_up >= AFTER_PLAY || (change & ICN_CHANGE_NETWORK))
    self->failing = FALSE;
  self->source = ICN_NONE;
  g_signal_emit_by_name (self, "changed", change);
  if (follow_up >= AFTER_PLAY && (change & ICN_CHANGE_OPENED) == 0)
    icn_player_replay (self->player);
  if (follow_up == AFTER_PLAY && (change & ICN_CHANGE_OPENED) == 0)
    skip_computation (self);
  if (follow_up == AFTER_RUN_TO_DEADLOCK)
    icn_player_run_to (self->player, ICN_GOAL_DEADLOCK);
  icn_workspace_announce (self);
}
