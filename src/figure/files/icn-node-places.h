/* The positions that the nodes get in a saved file. */
#pragma once

#include "figure/layout/icn-layout.h"

/* Whether the user has moved the nodes from where the network itself has them. */
gboolean icn_node_places_are_changed (const IcnSetup *setup);

/* Puts the nodes of @drawing where @layout has them. @layout is the layout of @setup, or NULL to
 * compute it. */
gboolean icn_node_places_copy (IcnDrawing *drawing, const IcnSetup *setup, const IcnLayout *layout,
                               GError **error);
