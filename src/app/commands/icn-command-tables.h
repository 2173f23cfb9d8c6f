/* The commands that do not belong to a page. Each table is in the file of the same name, and its
 * owner is the IcnShell. */
#pragma once

#include "app/commands/icn-commands.h"

extern const IcnCommand icn_authoring_commands[], icn_document_commands[], icn_lesson_commands[],
    icn_mark_commands[], icn_page_commands[], icn_twin_commands[];

/* Conditions on the open lesson, which two of the tables use. */
gboolean icn_commands_has_lesson (gpointer shell);
gboolean icn_commands_has_earlier_step (gpointer shell);
gboolean icn_commands_has_later_step (gpointer shell);
