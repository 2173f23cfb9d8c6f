/* The commands that belong to no one page and keep no state. Each table is in a file of its own
 * name, and its owner is the IcnShell. */
#pragma once

#include "app/commands/icn-commands.h"

extern const IcnCommand icn_document_commands[], icn_lesson_commands[], icn_mark_commands[],
    icn_page_commands[], icn_twin_commands[];
