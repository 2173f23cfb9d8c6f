/* The pane of the open lesson: the step's text, its question, and the navigation buttons. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_LESSON_PANE (icn_lesson_pane_get_type ())
G_DECLARE_FINAL_TYPE (IcnLessonPane, icn_lesson_pane, ICN, LESSON_PANE, GtkBox)

GtkWidget *icn_lesson_pane_new (IcnWorkspace *workspace);
