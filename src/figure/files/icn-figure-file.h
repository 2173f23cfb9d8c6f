/* A figure file that embeds its scenario. It contains nothing that the user has hidden. */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/paint/icn-export.h"
#include "figure/views/icn-view-state.h"

/* Whether the @page_keys hide names that the user's own network has. */
gboolean icn_figure_file_hides_names (const IcnSetup *setup, const IcnValues *page_keys);

/* Returns the setup to draw: @setup itself or, if names are hidden, a copy with neutral names, so
 * that no caption or heading shows them either. */
IcnSetup *icn_figure_file_choose_setup (const IcnSetup *setup, const IcnValues *page_keys,
                                        GError **error);

/* What a figure was drawn from. */
typedef struct
{
  const IcnSetup *setup; /* with the user's own names; NULL if several scenarios are shown */
  const IcnViewState *view_state;
  const IcnValues *page_keys;
  gboolean allows_outside; /* even files that the user has not approved may be carried */
} IcnFigureSource;

/* Returns the XML element with which an SVG file of @picture can be opened again: a self-contained
 * scenario and the view. Returns NULL with the reason if the file cannot have one, as in a question
 * version, whose answer it would reveal. May take seconds. */
char *icn_figure_file_make_metadata (const IcnPicture *picture, const IcnFigureSource *source,
                                     GError **error);

/* Returns sentences that describe the contents of that element. */
char *icn_figure_file_describe_metadata (const IcnFigureSource *source);
