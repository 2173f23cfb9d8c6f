/* What the files of the workspace share. */
#pragma once

#include "session/icn-workspace.h"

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
  IcnAnalyzer *analyzer;
  IcnPlayer *player;
  IcnSweeper *sweeper;
  IcnBenchEditor *bench_editor;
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

/* These emit "updated", and the second "picked" before it if something is. */
void icn_workspace_announce (IcnWorkspace *self);
void icn_workspace_announce_pick (IcnWorkspace *self);

/* These emit nothing. */
void icn_workspace_set_selection (IcnWorkspace *self, IcnTarget target);
void icn_workspace_set_pair (IcnWorkspace *self, guint32 source, guint32 destination);

/* Keeps the marks that outlast a change to the document, and plays its sequel. */
void icn_workspace_follow_change (IcnWorkspace *self, IcnChange change);
