/* The routes that cross each link, in words. */
#pragma once

#include "engine/analysis/icn-channel-load.h"
#include "engine/scenario/icn-setup.h"

#define ICN_RANKED_LINKS 10 /* that the front ends list */

/* Returns sentences on what is counted, and on the highest and the mean. */
char *icn_route_count_words_summary (const IcnChannelLoad *counts);

/* Returns a count, which is a fraction only where routes are shared. */
char *icn_route_count_words_number (double routes);

/* Returns the ports at the two ends of @channel; NULL if the network does not number them. */
char *icn_route_count_words_ports (const IcnNetwork *network, guint32 channel);
