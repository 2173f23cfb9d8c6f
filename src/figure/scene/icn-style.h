/* What each role in a drawing looks like, in each style. */
#pragma once

#include "engine/base/icn-param.h"

#define ICN_N_HUES 7
#define ICN_N_PATH_HUES 16
#define ICN_N_LOAD_STEPS 10

typedef enum
{
  ICN_STYLE_COLOR,
  ICN_STYLE_DARK,
  ICN_STYLE_MONO,
} IcnStyle;

typedef enum
{
  ICN_INK_NONE,
  ICN_INK_PAPER,
  ICN_INK_TEXT,
  ICN_INK_DIM_TEXT,
  ICN_INK_NODE,
  ICN_INK_NODE_EDGE,
  ICN_INK_LINK,
  ICN_INK_SLOT_EDGE,
  ICN_INK_RULE,
  ICN_INK_ACCENT,
  ICN_INK_ACCENT_WASH,
  ICN_INK_ALERT,
  ICN_INK_ALERT_WASH,
  ICN_INK_STORE,
  ICN_INK_STORE_WASH,
  ICN_INK_FLIT_EDGE,
  ICN_INK_PACKET, /* and the other hues after it */
  ICN_INK_ON_PACKET = ICN_INK_PACKET + ICN_N_HUES,
  ICN_INK_PACKET_WASH = ICN_INK_ON_PACKET + ICN_N_HUES,
  ICN_INK_LOAD = ICN_INK_PACKET_WASH + ICN_N_HUES, /* and the higher steps after it */
  ICN_INK_HOPS = ICN_INK_LOAD + ICN_N_LOAD_STEPS,  /* as many steps, on which text can be read */
  ICN_INK_PATH = ICN_INK_HOPS + ICN_N_LOAD_STEPS,  /* the packets' hues, and more */
  ICN_INK_ON_PATH = ICN_INK_PATH + ICN_N_PATH_HUES,
  ICN_N_INKS = ICN_INK_ON_PATH + ICN_N_PATH_HUES,
} IcnInk;

typedef struct
{
  double red, green, blue, alpha;
} IcnColor;

extern const IcnParam icn_param_style;

IcnColor icn_style_get_color (IcnStyle style, IcnInk ink);

/* Returns that colour as 0xRRGGBB. */
guint32 icn_style_get_rgb (IcnStyle style, IcnInk ink);

/* Returns the ink of a packet: @first is ICN_INK_PACKET, ICN_INK_ON_PACKET or ICN_INK_PACKET_WASH.
 */
static inline IcnInk
icn_ink_of_packet (IcnInk first, guint64 serial)
{
  return (IcnInk) (first + serial % ICN_N_HUES);
}

/* The same among more hues: @first is ICN_INK_PATH or ICN_INK_ON_PATH. */
static inline IcnInk
icn_ink_of_path (IcnInk first, guint64 number)
{
  return (IcnInk) (first + number % ICN_N_PATH_HUES);
}

/* Returns the ink of a link that carries @load flits per cycle. */
static inline IcnInk
icn_ink_of_load (double load)
{
  return (IcnInk) (ICN_INK_LOAD + MIN ((int) (load * ICN_N_LOAD_STEPS), ICN_N_LOAD_STEPS - 1));
}
