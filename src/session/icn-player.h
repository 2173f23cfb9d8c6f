/* Moves the document's run through time. It moves only in icn_player_tick(), which its owner calls
 * once per frame while icn_player_is_moving() is TRUE.
 *
 * Signals:
 *   moved ()            the moment has changed
 *   glided ()           only the positions of the flits between two cycles have changed
 *   state-changed ()    the player has started, stopped or changed speed
 *   found (IcnSearch)   a run to the next stall, delivery or round has reached it
 *   said (sentence)     a run has not reached its goal, and the sentence says why */
#pragma once

#include "figure/network/icn-draw.h"
#include "session/icn-analyzer.h"
#include "session/icn-search.h"

#define ICN_N_SPEEDS 10

#define ICN_TYPE_PLAYER (icn_player_get_type ())
G_DECLARE_FINAL_TYPE (IcnPlayer, icn_player, ICN, PLAYER, GObject)

IcnPlayer *icn_player_new (IcnDocument *document, IcnAnalyzer *analyzer);

/* At the end of a run, play starts it again. It pauses by itself when a deadlock forms. */
void icn_player_play (IcnPlayer *self);
void icn_player_replay (IcnPlayer *self);
/* Plays up to @cycle, and goes faster than the chosen speed if that would take long. */
void icn_player_play_until (IcnPlayer *self, guint32 cycle);
void icn_player_pause (IcnPlayer *self);
/* Seeking a distant cycle also counts as playing. */
gboolean icn_player_is_playing (const IcnPlayer *self);

/* Whether the player is running to a goal or seeking a distant cycle, as fast as it can. */
gboolean icn_player_is_hurrying (const IcnPlayer *self);

/* These pause. @n_cycles is 1 or −1. */
void icn_player_step (IcnPlayer *self, int n_cycles);
void icn_player_seek (IcnPlayer *self, guint32 cycle);

void icn_player_run_to (IcnPlayer *self, IcnGoal goal);

gboolean icn_player_is_moving (const IcnPlayer *self);
void icn_player_tick (IcnPlayer *self, gint64 now_us);

/* Returns cycles per second. Speeds are numbered from the slowest, and the last is INFINITY. */
double icn_player_get_rate (guint speed);
guint icn_player_get_speed (const IcnPlayer *self);
void icn_player_set_speed (IcnPlayer *self, guint speed);

/* Returns NULL until a document is open. The moment is valid until "moved". */
IcnMoment *icn_player_get_moment (const IcnPlayer *self);
guint32 icn_player_get_cycle (const IcnPlayer *self);

/* NULL while the flits are at rest. */
const IcnGlide *icn_player_get_glide (const IcnPlayer *self, IcnSide side);

/* Returns the cycle in which a run of listed packets ends, or else ICN_MAX_CYCLES. */
guint32 icn_player_get_last_cycle (const IcnPlayer *self);

/* Returns the setup that the simulator uses. It may differ from the document's in display keys. */
const IcnSetup *icn_player_get_running_setup (const IcnPlayer *self, IcnSide side);
