/* The commands that belong to no one page and keep no state. Each table is in a file of its own
 * name, and its owner is the IcnShell. */
#pragma once

#include "app/commands/icn-commands.h"

extern const IcnCommand icn_authoring_commands[], icn_document_commands[], icn_lesson_commands[],
    icn_mark_commands[], icn_page_commands[], icn_twin_commands[];

/* Conditions on the open lesson, which two of the tables use. */
gboolean icn_commands_has_lesson (gpointer shell);
gboolean icn_commands_has_earlier_step (gpointer shell);
gboolean icn_commands_has_later_step (gpointer shell);
