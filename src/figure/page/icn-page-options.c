#include "figure/page/icn-page-options.h"

#define MM (96 / 25.4)

const IcnParam icn_param_width = {
  .key = "width",

  .help = N_ (
      "The width in pixels, where a wider figure shows more detail, or the kind of page that the figure is for"),
  .type = ICN_PARAM_INTEGER,
  .min = 200,
  .max = 20000,
  .choices = (const IcnChoice[]){ { "natural", N_ ("Automatic") },
                                  { "column", N_ ("Column, 85 mm") },
                                  { "page", N_ ("Page, 170 mm") },
                                  { "slide", N_ ("Slide, 16:9") },
                                  { NULL, NULL } },
  .fallback = "natural",
};

const IcnParam icn_param_legend = {
  .key = "legend",
  .help = N_ ("Whether the figure explains its marks. By default true"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

const IcnParam icn_param_node_labels = {
  .key = "node-labels",
  .help = N_ ("Whether the names of routers and switches are shown. By default true"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

const IcnParam icn_param_caption = {
  .key = "caption",
  .help = N_ ("Whether the title and the cycle are shown above the figure. By default true"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "true",
};

const IcnParam icn_param_question = {
  .key = "question",
  .help = N_ ("Whether to leave out the answer, so that students can draw it. By default false"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
};

const IcnParam icn_param_speed = {
  .key = "speed",
  .help = N_ ("The speed of an animation, in cycles per second. By default 1"),
  .type = ICN_PARAM_REAL,
  .min = 0.1,
  .max = 30,
  .fallback = "1",
};

/* In print, a figure's usual text of 13 pixels comes to about 7 points; on a slide, to 13. */
static const struct
{
  IcnPoint room, size;
} papers[] = {
  [ICN_PAPER_ANY] = { { 0, 0 }, { 0, 0 } },
  [ICN_PAPER_COLUMN] = { { 470, 0 }, { 85 * MM, 0 } },
  [ICN_PAPER_PAGE] = { { 860, 0 }, { 170 * MM, 0 } },
  [ICN_PAPER_SLIDE] = { { 1024, 576 }, { 1280, 720 } },
};

IcnPageOptions
icn_page_options_read (const IcnValues *keys)
{
  const guint paper = icn_values_get_choice (keys, &icn_param_width);
  const IcnPoint pixels = { paper == ICN_NONE ? icn_values_get_integer (keys, &icn_param_width) : 0,
                            0 };

  return (IcnPageOptions){
    .style = icn_values_get_choice (keys, &icn_param_style),
    .omissions =
        (icn_values_get_boolean (keys, &icn_param_legend) ? 0 : ICN_OMIT_LEGEND)
        | (icn_values_get_boolean (keys, &icn_param_node_labels) ? 0 : ICN_OMIT_NODE_LABELS)
        | (icn_values_get_boolean (keys, &icn_param_caption) ? 0 : ICN_OMIT_CAPTION)
        | (icn_values_get_boolean (keys, &icn_param_question) ? ICN_OMIT_ANSWER : 0),
    .room = paper == ICN_NONE ? pixels : papers[paper].room,
    .size = paper == ICN_NONE ? pixels : papers[paper].size,
    .cycles_per_second = icn_values_get_real (keys, &icn_param_speed),
  };
}

double
icn_page_options_find_scale (const IcnPageOptions *self, IcnBox page)
{
  const double across = self->size.x > 0 ? self->size.x / (page.right - page.left) : 1;

  return self->size.y > 0 ? fmin (across, self->size.y / (page.bottom - page.top)) : across;
}
