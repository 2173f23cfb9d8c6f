/* What the files of the workspace share. */
#pragma once

#include "session/icn-workspace.h"

/* What to do after the requested change has taken effect. */
typedef enum
{
  AFTER_NONE,
  AFTER_SELECT_PACKET,
  AFTER_KEEP_DEPENDENCY,
  AFTER_PLAY,
  AFTER_RUN_TO_DEADLOCK,
} FollowUp;

struct _IcnWorkspace
{
  GObject parent_instance;
  IcnDocument *document;
  IcnDesigner *designer;
  IcnAnalyzer *analyzer;
  IcnPlayer *player;
  IcnSweeper *sweeper;
  IcnBenchEditor *bench_editor;
  IcnTutor *tutor;

  IcnTarget selection;
  guint32 source;
  IcnPaths *paths;
  guint chosen_path;
  const IcnRouting *paths_routing; /* the routing of the paths; never dereferenced */
  IcnRoute *cause;                 /* of the selected dependency */
  FollowUp follow_up;
  gboolean failing, magnified;
  gboolean was_playing;
  gboolean shown[ICN_N_SHOWS];
};

/* These emit "updated". The second first emits "picked" if anything is selected. */
void icn_workspace_announce (IcnWorkspace *self);
void icn_workspace_announce_pick (IcnWorkspace *self);

/* These emit nothing. */
void icn_workspace_set_selection (IcnWorkspace *self, IcnTarget target);
void icn_workspace_set_pair (IcnWorkspace *self, guint32 source, guint32 destination);

/* Keeps the marks that are still valid after a change to the document, and does its follow-up. */
void icn_workspace_follow_change (IcnWorkspace *self, IcnChange change);
