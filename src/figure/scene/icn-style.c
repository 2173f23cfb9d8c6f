#include "figure/scene/icn-style.h"

#include <math.h>

const IcnParam icn_param_style = {
  .key = "style",
  .label = N_ ("Style"),
  .help = N_ ("The figure’s colours"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "color", N_ ("Colour") },
                                  { "dark", N_ ("Dark") },
                                  { "mono", N_ ("Monochrome") },
                                  { NULL, NULL } },
  .fallback = "color",
};

/* 0xRRGGBBAA, by style. */
static const guint32 role_colors[ICN_INK_PACKET][3] = {
  [ICN_INK_PAPER] = { 0xffffffff, 0x1e1e1eff, 0xffffffff },
  [ICN_INK_TEXT] = { 0x241f31ff, 0xf6f5f4ff, 0x000000ff },
  [ICN_INK_DIM_TEXT] = { 0x5e5c64ff, 0xb5b3b8ff, 0x000000ff },
  [ICN_INK_NODE] = { 0xf6f5f4ff, 0x353538ff, 0xffffffff },
  [ICN_INK_NODE_EDGE] = { 0x5e5c64ff, 0xb5b3b8ff, 0x000000ff },
  [ICN_INK_LINK] = { 0xa9a8a5ff, 0x77767bff, 0x555555ff },
  [ICN_INK_SLOT_EDGE] = { 0x9a9996ff, 0x77767bff, 0x333333ff },
  [ICN_INK_RULE] = { 0xe4e3e1ff, 0x38383bff, 0xccccccff },
  [ICN_INK_ACCENT] = { 0x3584e4ff, 0x78aeedff, 0x000000ff },
  [ICN_INK_ACCENT_WASH] = { 0x3584e438, 0x78aeed48, 0x00000022 },
  [ICN_INK_ALERT] = { 0xc01c28ff, 0xff7b63ff, 0x000000ff },
  [ICN_INK_ALERT_WASH] = { 0xe01b2429, 0xff7b6338, 0x00000026 },
  [ICN_INK_STORE] = { 0x007a5aff, 0x57e3b5ff, 0x000000ff },
  [ICN_INK_STORE_WASH] = { 0x009e7330, 0x57e3b538, 0x00000014 },
  [ICN_INK_FLIT_EDGE] = { 0xffffffb0, 0x1e1e1eb0, 0x000000ff },
};

/* By style. The palette of Okabe and Ito stays distinct with any colour blindness. Its yellow is
 * too faint on white, so the light style uses its black instead. */
static const guint32 hues[3][ICN_N_HUES] = {
  { 0x0072b2ff, 0xe69f00ff, 0x009e73ff, 0xcc79a7ff, 0x56b4e9ff, 0xd55e00ff, 0x3d3846ff },
  { 0x0072b2ff, 0xe69f00ff, 0x009e73ff, 0xcc79a7ff, 0x56b4e9ff, 0xd55e00ff, 0xf0e442ff },
  { 0x000000ff, 0x909090ff, 0x484848ff, 0xa4a4a4ff, 0x242424ff, 0x747474ff, 0x5e5e5eff },
};

/* From idle to full. The lightness changes steadily, so that it can be printed in grey. */
static const guint32 load_ramps[3][4] = {
  { 0xcfe3f2ff, 0x56b4e9ff, 0xd55e00ff, 0x67000dff },
  { 0x2c3e50ff, 0x2f80c0ff, 0xe69f00ff, 0xfff7b0ff },
  { 0xddddddff, 0x999999ff, 0x555555ff, 0x000000ff },
};

/* From near to far. */
static const guint32 hop_ramps[3][4] = {
  { 0xfff3a0ff, 0x9fe0a8ff, 0x62b8e8ff, 0xa982d8ff },
  { 0x806c00ff, 0x1f7048ff, 0x1a4f8fff, 0x4a2070ff },
  { 0xffffffff, 0xe0e0e0ff, 0xc0c0c0ff, 0x9c9c9cff },
};

static IcnColor
unpack (guint32 rgba)
{
  return (IcnColor){ (rgba >> 24) / 255.0, (rgba >> 16 & 0xff) / 255.0, (rgba >> 8 & 0xff) / 255.0,
                     (rgba & 0xff) / 255.0 };
}

static IcnColor
get_ramp_color (const guint32 ramp[4], guint step)
{
  const double place = 3.0 * step / (ICN_N_LOAD_STEPS - 1);
  const guint below = MIN ((guint) place, 2);
  const double share = place - below;
  const IcnColor a = unpack (ramp[below]);
  const IcnColor b = unpack (ramp[below + 1]);

  return (IcnColor){ a.red + share * (b.red - a.red), a.green + share * (b.green - a.green),
                     a.blue + share * (b.blue - a.blue), 1 };
}

static IcnColor
get_contrast (IcnColor color)
{
  return unpack (0.3 * color.red + 0.59 * color.green + 0.11 * color.blue > 0.55 ? 0x000000ff
                                                                                 : 0xffffffff);
}

static IcnColor
get_path_color (IcnStyle style, guint index)
{
  static const guint32 more_hues[ICN_N_PATH_HUES - ICN_N_HUES] = {
    0x9750dbff, 0x8fb000ff, 0x9c6644ff, 0x00b8b0ff, 0xe0339cff,
    0x5c6ff0ff, 0x4d7c2aff, 0xf08f78ff, 0x7d8ca3ff
  };

  return unpack (index < ICN_N_HUES || style == ICN_STYLE_MONO ? hues[style][index % ICN_N_HUES]
                                                               : more_hues[index - ICN_N_HUES]);
}

IcnColor
icn_style_get_color (IcnStyle style, IcnInk ink)
{
  if (ink < ICN_INK_PACKET)
    return unpack (role_colors[ink][style]);
  if (ink >= ICN_INK_ON_PATH)
    return get_contrast (get_path_color (style, ink - ICN_INK_ON_PATH));
  if (ink >= ICN_INK_PATH)
    return get_path_color (style, ink - ICN_INK_PATH);
  if (ink >= ICN_INK_HOPS)
    return get_ramp_color (hop_ramps[style], ink - ICN_INK_HOPS);
  if (ink >= ICN_INK_LOAD)
    return get_ramp_color (load_ramps[style], ink - ICN_INK_LOAD);

  IcnColor color = unpack (hues[style][(ink - ICN_INK_PACKET) % ICN_N_HUES]);
  if (ink >= ICN_INK_PACKET_WASH)
    color.alpha = style == ICN_STYLE_MONO ? 0.15 : 0.28;
  else if (ink >= ICN_INK_ON_PACKET)
    return get_contrast (color);
  return color;
}

guint32
icn_style_get_rgb (IcnStyle style, IcnInk ink)
{
  const IcnColor color = icn_style_get_color (style, ink);

  return (guint32) (lround (color.red * 255) << 16 | lround (color.green * 255) << 8
                    | lround (color.blue * 255));
}
