#include "app/model/icn-workspace.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/traffic/icn-script.h"

/* What is to follow the change that has been asked for. */
typedef enum
{
  SEQUEL_NONE,
  SEQUEL_SELECT_PACKET,
  SEQUEL_KEEP_DEPENDENCY,
  SEQUEL_PLAY,
  SEQUEL_RUN_TO_DEADLOCK,
} Sequel;

struct _IcnWorkspace
{
  GObject parent_instance;
  IcnDocument *document;
  IcnDesigner *designer;
  IcnStudy *study;
  IcnPlayer *player;
  IcnSweeper *sweeper;
  IcnPatcher *patcher;
  IcnTutor *tutor;

  IcnTarget selection;
  guint32 source;
  IcnPaths *paths;
  guint chosen_path;
  const IcnRouting *paths_routing; /* that they were found with; only compared */
  IcnRoute *cause;                 /* of the selected dependency */
  Sequel sequel;
  gboolean failing, magnified;
  gboolean was_playing;
  gboolean cut_shown, load_shown, bnr_shown, bottleneck_shown, busiest_shown;
};

enum
{
  CHANGED,
  PICKED,
  UPDATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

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

IcnStudy *
icn_workspace_get_study (const IcnWorkspace *self)
{
  return self->study;
}

IcnSweeper *
icn_workspace_get_sweeper (const IcnWorkspace *self)
{
  return self->sweeper;
}

IcnPatcher *
icn_workspace_get_patcher (const IcnWorkspace *self)
{
  return self->patcher;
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

IcnHighlights
icn_workspace_get_highlights (const IcnWorkspace *self)
{
  if (icn_tutor_is_veiled (self->tutor))
    return (IcnHighlights){ .selection = self->selection,
                            .paths = self->paths,
                            .chosen_path = ICN_NONE,
                            .ends_only = TRUE,
                            .cause = self->cause };
  return (IcnHighlights){ .selection = self->selection,
                          .paths = self->paths,
                          .chosen_path = self->chosen_path,
                          .bnr = self->bnr_shown,
                          .cause = self->cause,
                          .cut = self->cut_shown ? icn_study_get_metrics (self->study) : NULL,
                          .bottleneck =
                              self->bottleneck_shown ? icn_study_get_channel_load (self->study)
                              : self->busiest_shown  ? icn_study_get_route_counts (self->study)
                                                     : NULL,
                          .link_load = self->load_shown };
}

static void
announce (IcnWorkspace *self)
{
  g_signal_emit (self, signals[UPDATED], 0);
}

static void
announce_pick (IcnWorkspace *self)
{
  if ((self->selection.kind != ICN_TARGET_NONE && self->selection.kind != ICN_TARGET_CABINET)
      || self->paths != NULL)
    g_signal_emit (self, signals[PICKED], 0);
  announce (self);
}

static void
set_selection (IcnWorkspace *self, IcnTarget target)
{
  self->selection = target;
  self->source = ICN_NONE;
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->cause, icn_route_free);
  if (target.kind == ICN_TARGET_DEPENDENCY && icn_study_get_verdict (self->study) != NULL)
    self->cause = icn_route_find_cause (icn_study_get_verdict (self->study)->routing,
                                        icn_dependency_from_target (target));
  if (target.kind == ICN_TARGET_DEPENDENCY && self->cause == NULL)
    self->selection = (IcnTarget){ 0 };
}

static void
set_pair (IcnWorkspace *self, guint32 source, guint32 destination)
{
  set_selection (self, self->selection);
  self->paths_routing = icn_routing_get_at (icn_workspace_get_setup (self)->routing,
                                            icn_player_get_cycle (self->player));
  self->paths = icn_paths_new (self->paths_routing, source, destination);
  /* The first of many detours is no better an example than any other. */
  self->chosen_path = self->paths_routing->two_legs && self->paths->count > 1 ? ICN_NONE : 0;
}

void
icn_workspace_select (IcnWorkspace *self, IcnTarget target)
{
  set_selection (self, target);
  announce_pick (self);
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
  set_selection (self, target);
  if (terminal != ICN_NONE && source != ICN_NONE)
    set_pair (self, source, terminal);
  else
    self->source = terminal;
  announce_pick (self);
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
  set_pair (self, source, destination);
  announce_pick (self);
}

void
icn_workspace_choose_path (IcnWorkspace *self, guint index)
{
  self->chosen_path = index;
  announce (self);
}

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

  self->sequel = SEQUEL_SELECT_PACKET;
  icn_document_add_packet (self->document, item, icn_player_get_cycle (self->player));
}

void
icn_workspace_set_failing (IcnWorkspace *self, gboolean failing)
{
  self->failing = failing;
  if (failing)
    set_selection (self, (IcnTarget){ 0 });
  announce (self);
}

gboolean
icn_workspace_is_failing (const IcnWorkspace *self)
{
  return self->failing;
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

  self->sequel = SEQUEL_KEEP_DEPENDENCY;
  icn_document_set (self->document, icn_param_absorbing_turns.key, text);
}

void
icn_workspace_load_witness (IcnWorkspace *self)
{
  const IcnWitness *witness = icn_study_get_verdict (self->study)->witness;

  self->sequel = witness->kind == ICN_WITNESS_OVERLOAD ? SEQUEL_RUN_TO_DEADLOCK : SEQUEL_PLAY;
  icn_document_replace (self->document,
                        icn_witness_apply (witness, icn_workspace_get_setup (self)->values));
}

void
icn_workspace_apply_remedy (IcnWorkspace *self, guint index)
{
  const GPtrArray *remedies = icn_study_get_remedies (self->study);

  if (remedies == NULL || index >= remedies->len)
    return;
  self->sequel = SEQUEL_PLAY;
  icn_document_replace (self->document,
                        icn_remedy_apply (remedies->pdata[index], icn_workspace_get_setup (self)));
}

void
icn_workspace_watch (IcnWorkspace *self, IcnValues *values, IcnRunStatus ends)
{
  self->sequel = ends == ICN_RUN_DEADLOCKED ? SEQUEL_RUN_TO_DEADLOCK : SEQUEL_PLAY;
  icn_document_replace (self->document, values);
}

/* A program is watched from its first packet on. */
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
icn_workspace_show_bottleneck (IcnWorkspace *self, gboolean shown)
{
  self->bottleneck_shown = shown;
  self->busiest_shown = FALSE;
  announce (self);
}

void
icn_workspace_show_busiest (IcnWorkspace *self, gboolean shown)
{
  self->busiest_shown = shown;
  self->bottleneck_shown = FALSE;
  announce (self);
}

void
icn_workspace_show_bnr (IcnWorkspace *self, gboolean shown)
{
  self->bnr_shown = shown;
  announce (self);
}

void
icn_workspace_show_cut (IcnWorkspace *self, gboolean shown)
{
  self->cut_shown = shown;
  announce (self);
}

void
icn_workspace_show_load (IcnWorkspace *self, gboolean shown)
{
  self->load_shown = shown;
  announce (self);
}

void
icn_workspace_show (IcnWorkspace *self, const IcnShot *shot)
{
  set_selection (self, shot->selection);
  if (shot->destination != ICN_NONE)
    {
      set_pair (self, shot->source, shot->destination);
      self->chosen_path = shot->path < self->paths->paths->len ? shot->path : ICN_NONE;
    }
  self->cut_shown = shot->show == ICN_SHOW_CUT;
  self->load_shown = shot->show == ICN_SHOW_LOAD;
  self->bnr_shown = shot->show == ICN_SHOW_BNR;
  self->bottleneck_shown = shot->show == ICN_SHOW_BOTTLENECK;
  self->busiest_shown = shot->show == ICN_SHOW_BUSIEST;
  announce (self);
}

void
icn_workspace_set_magnified (IcnWorkspace *self, gboolean magnified)
{
  self->magnified = magnified;
  announce (self);
}

gboolean
icn_workspace_is_magnified (const IcnWorkspace *self)
{
  return self->magnified;
}

static void
on_document_changed (IcnWorkspace *self, IcnChange change)
{
  const guint n_packets = icn_workspace_get_setup (self)->traffic->script->len;

  const Sequel sequel = self->sequel;

  self->sequel = SEQUEL_NONE;
  if (((change & ICN_CHANGE_ROUTING) && self->selection.kind == ICN_TARGET_DEPENDENCY
       && sequel != SEQUEL_KEEP_DEPENDENCY)
      || sequel >= SEQUEL_PLAY || (change & (ICN_CHANGE_NETWORK | ICN_CHANGE_PLACES))
      || ((change & ICN_CHANGE_RUN) && self->selection.kind == ICN_TARGET_FLIT))
    set_selection (self, (IcnTarget){ 0 });
  else if (sequel == SEQUEL_SELECT_PACKET && n_packets > 0)
    set_selection (self, (IcnTarget){ .kind = ICN_TARGET_FLIT, .id = n_packets - 1 });
  else if ((change & ICN_CHANGE_ROUTING) && self->paths != NULL)
    set_pair (self, self->paths->source, self->paths->destination);
  if (change & ICN_CHANGE_OPENED)
    self->cut_shown = self->load_shown = self->bnr_shown = self->bottleneck_shown =
        self->busiest_shown = self->failing = FALSE;
  self->source = ICN_NONE;
  g_signal_emit (self, signals[CHANGED], 0, change);
  if (sequel >= SEQUEL_PLAY && (change & ICN_CHANGE_OPENED) == 0)
    icn_player_replay (self->player);
  if (sequel == SEQUEL_PLAY && (change & ICN_CHANGE_OPENED) == 0)
    skip_computation (self);
  if (sequel == SEQUEL_RUN_TO_DEADLOCK)
    icn_player_run_to (self->player, ICN_GOAL_DEADLOCK);
  announce (self);
}

static void
on_document_failed (IcnWorkspace *self)
{
  self->sequel = SEQUEL_NONE;
}

/* The paths on show follow the faults as time moves. */
static void
on_moved (IcnWorkspace *self)
{
  if (self->paths != NULL
      && self->paths_routing
             != icn_routing_get_at (icn_workspace_get_setup (self)->routing,
                                    icn_player_get_cycle (self->player)))
    set_pair (self, self->paths->source, self->paths->destination);
  announce (self);
}

/* Whoever clicks a router and then steps or plays is watching it, and not choosing a source. */
static void
on_player_used (IcnWorkspace *self)
{
  if (!self->was_playing)
    self->source = ICN_NONE;
  self->was_playing = icn_player_is_playing (self->player);
  announce (self);
}

/* A lesson's first step may have yet to open. */
static void
on_tutor_changed (IcnWorkspace *self)
{
  if (icn_workspace_get_setup (self) != NULL)
    announce (self);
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
  icn_study_cancel (self->study);
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->cause, icn_route_free);
  g_signal_handlers_disconnect_by_data (self->sweeper, self);
  icn_sweeper_cancel (self->sweeper);
  g_object_unref (self->sweeper);
  g_signal_handlers_disconnect_by_data (self->tutor, self);
  icn_tutor_close (self->tutor);
  g_object_unref (self->tutor);
  g_object_unref (self->patcher);
  g_object_unref (self->player);
  g_object_unref (self->study);
  g_object_unref (self->designer);
  g_object_unref (self->document);
  G_OBJECT_CLASS (icn_workspace_parent_class)->finalize (object);
}

static void
icn_workspace_class_init (IcnWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  signals[CHANGED] = ICN_SIGNAL_NEW (class, "changed", 1, G_TYPE_UINT);
  signals[PICKED] = ICN_SIGNAL_NEW (class, "picked", 0);
  signals[UPDATED] = ICN_SIGNAL_NEW (class, "updated", 0);
}

/* The order matters: the study, then the player, then this hear of a change to the document. */
static void
icn_workspace_init (IcnWorkspace *self)
{
  self->source = ICN_NONE;
  self->document = icn_document_new ();
  self->designer = icn_designer_new (self->document);
  self->patcher = icn_patcher_new (self->document);
  self->study = icn_study_new (self->document);
  self->player = icn_player_new (self->document, self->study);
  self->sweeper = icn_sweeper_new (self->document);
  self->tutor = icn_tutor_new (self->document);
  ICN_LISTEN (self->tutor, "changed", on_tutor_changed, self);
  ICN_LISTEN (self->sweeper, "changed", announce, self);
  ICN_LISTEN (self->document, "changed", on_document_changed, self);
  ICN_LISTEN (self->document, "failed", on_document_failed, self);
  ICN_LISTEN (self->study, "changed", announce, self);
  ICN_LISTEN (self->patcher, "changed", announce, self);
  ICN_LISTEN (self->player, "moved", on_moved, self);
  ICN_LISTEN (self->player, "state-changed", on_player_used, self);
  ICN_LISTEN (self->player, "found", on_found, self);
}

IcnWorkspace *
icn_workspace_new (void)
{
  return g_object_new (ICN_TYPE_WORKSPACE, NULL);
}
