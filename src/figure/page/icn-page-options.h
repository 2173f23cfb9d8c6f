/* The options of a figure's page: its colours, its size, and what it leaves out. */
#pragma once

#include "engine/base/icn-values.h"
#include "figure/scene/icn-scene.h"

/* The choices of the key "width". */
typedef enum
{
  ICN_PAPER_ANY,
  ICN_PAPER_COLUMN,
  ICN_PAPER_PAGE,
  ICN_PAPER_SLIDE,
} IcnPaper;

/* A struct of zeros gives a complete figure in colour, at its natural size. */
typedef struct
{
  IcnStyle style;
  IcnOmissions omissions;
  IcnPoint room; /* the space for the layout, in pixels; either may be 0, for no limit */
  IcnPoint size; /* the printed size, in 1/96 inch; either may be 0 too */
  double cycles_per_second;
} IcnPageOptions;

extern const IcnParam icn_param_width, icn_param_legend, icn_param_node_labels, icn_param_caption,
    icn_param_question, icn_param_speed;

#define ICN_PAGE_PARAMS                                                                            \
  &icn_param_style, &icn_param_width, &icn_param_legend, &icn_param_node_labels,                   \
      &icn_param_caption, &icn_param_question

/* Reads checked @keys. */
IcnPageOptions icn_page_options_read (const IcnValues *keys);

/* Returns what the page must be scaled by. */
double icn_page_options_find_scale (const IcnPageOptions *self, IcnBox page);
