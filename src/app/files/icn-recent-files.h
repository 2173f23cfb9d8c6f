/* The list of recent files, which the desktop keeps. */
#pragma once

#include "session/icn-workspace.h"

void icn_recent_files_add (const char *path);

/* Adds each file and lesson that @workspace opens to the list, and keeps @menu up to date. */
void icn_recent_files_follow (IcnWorkspace *workspace, GMenu *menu);
