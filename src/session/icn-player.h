/* The document's run, and its movement through time. It moves only in icn_player_tick(), which its
 * owner calls once a frame for as long as icn_player_is_moving().
 *
 * Signals:
 *   moved ()            there is another moment
 *   glided ()           only the flits' places between two cycles have changed
 *   state-changed ()    it has started or stopped, or has another speed
 *   found (IcnSearch)   a run to the next stall or delivery has got there
 *   said (sentence)     why a run to something has not got there */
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
/* Plays on to @cycle, faster than its speed where that would take long. */
void icn_player_play_until (IcnPlayer *self, guint32 cycle);
void icn_player_pause (IcnPlayer *self);
/* It also counts as playing while it is on its way to a distant cycle. */
gboolean icn_player_is_playing (const IcnPlayer *self);

/* Whether it is running to something, or on its way to a distant cycle, as fast as it can. */
gboolean icn_player_is_hurrying (const IcnPlayer *self);

/* These pause. @n_cycles is 1 or −1. */
void icn_player_step (IcnPlayer *self, int n_cycles);
void icn_player_seek (IcnPlayer *self, guint32 cycle);

void icn_player_run_to (IcnPlayer *self, IcnGoal goal);

gboolean icn_player_is_moving (const IcnPlayer *self);
void icn_player_tick (IcnPlayer *self, gint64 now_us);

/* Speeds are numbered from the slowest. The last is INFINITY cycles a second. */
double icn_player_get_rate (guint speed);
guint icn_player_get_speed (const IcnPlayer *self);
void icn_player_set_speed (IcnPlayer *self, guint speed);

/* NULL until a document is open. It lasts until "moved". */
IcnMoment *icn_player_get_moment (const IcnPlayer *self);
guint32 icn_player_get_cycle (const IcnPlayer *self);

/* NULL while the flits are at rest. */
const IcnGlide *icn_player_get_glide (const IcnPlayer *self, IcnSide side);

/* Returns the cycle in which a list of packets is done with, or else ICN_MAX_CYCLES. */
guint32 icn_player_get_last_cycle (const IcnPlayer *self);

/* Returns the setup that the simulator points into. It may differ in looks from the document's. */
const IcnSetup *icn_player_get_running_setup (const IcnPlayer *self, IcnSide side);
