/* The cables of a placement, as a table for the people who install them. */

#pragma once

#include "engine/placement/icn-placement.h"

/* Saves CSV with a line for each router-to-router link. A router's ports are numbered from 0 in the
 * order of its links. */
gboolean icn_cable_list_save (const IcnPlacement *placement, const char *path, GError **error);
