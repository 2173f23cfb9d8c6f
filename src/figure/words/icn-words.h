/* The engine's facts in words, for the window, the figures and the command line alike. All of it is
 * plain text, never markup. */
#pragma once

#include "engine/analysis/icn-paths.h"
#include "figure/run/icn-moment.h"

typedef enum
{
  ICN_PORT_INPUT,
  ICN_PORT_OUTPUT,
} IcnPortSide;

/* "A" to "Z", then "A·2" to "Z·2" and so on. */
char *icn_words_packet (guint64 serial);

/* "A: 0 → 5" */
char *icn_words_journey (const IcnSetup *setup, const IcnPacket *packet);

/* "head", "body 2" or "tail"; on a circuit "probe" or "flit 2" */
char *icn_words_flit_role (const IcnPlace *place);

/* Why a packet was lost, as a sentence. */
char *icn_words_loss (const IcnPacket *packet);

char *icn_words_router (const IcnSetup *setup, guint32 router);
char *icn_words_terminal (const IcnSetup *setup, guint32 terminal);

/* "0 → 1 → 4", of routers (guint32). A long path is shortened in the middle. */
char *icn_words_path (const IcnSetup *setup, const GArray *routers);

/* "The routing allows 6 paths from 0 to 8." */
char *icn_words_paths (const IcnSetup *setup, const IcnPaths *paths);

/* "0 → 1"; and for a lane "0 → 1 (VC 2)" where there are several. */
char *icn_words_channel (const IcnSetup *setup, guint32 channel);
char *icn_words_lane (const IcnSetup *setup, guint32 lane);

/* What a router calls the port of @channel: "West", "Local", or the node at its far end. */
char *icn_words_port (const IcnSetup *setup, guint32 channel, IcnPortSide side);

/* Sentences whose implied subject is the flit or the packet: "Waits for 1 → 4, held by B." */
char *icn_words_event (const IcnSetup *setup, const IcnEvent *event);
char *icn_words_holding (const IcnSetup *setup, const IcnWait *wait);
char *icn_words_waiting (const IcnSetup *setup, const IcnWait *wait);

/* Sentences on the stuck packets outside the shortest circle; NULL if there are none. */
char *icn_words_other_stuck (const IcnDeadlock *deadlock);

/* "Cycle 5. Deadlock since cycle 3: A → B → C → D → A." */
char *icn_words_moment (IcnMoment *moment);
