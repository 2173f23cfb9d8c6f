/* A place beside a node for its name. */
#pragma once

#include "figure/network/icn-scaled-layout.h"

typedef struct
{
  IcnBox box;
  gboolean far; /* it needs the leader, a line that joins it to its node */
  IcnPoint leader[2];
} IcnLabelPlace;

/* Whether the terminals stand in rows or on a circle, so that their names can too. */
gboolean icn_label_place_is_lined_up (const IcnLayout *layout);

/* Finds a box of @half_size on the page that overlaps none of @taken (IcnBox), and keeps as clear
 * as it can of wires, other nodes and the node's queue. Returns FALSE if there is none. */
gboolean icn_label_place_find (const IcnScaledLayout *scaled, guint32 node, IcnPoint half_size,
                               const GArray *taken, IcnLabelPlace *place);
