/* The question of a lesson's step, the controls for answering it, and the result of marking. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_QUESTION_CARD (icn_question_card_get_type ())
G_DECLARE_FINAL_TYPE (IcnQuestionCard, icn_question_card, ICN, QUESTION_CARD, GtkBox)

GtkWidget *icn_question_card_new (IcnWorkspace *workspace);
