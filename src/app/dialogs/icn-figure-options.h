/* The rows of the export dialog. They emit "changed". */
#pragma once

#include <adwaita.h>

#include "figure/views/icn-view.h"

typedef enum
{
  ICN_PRODUCT_STILL,
  ICN_PRODUCT_ANIMATION,
  ICN_PRODUCT_NETWORK,
} IcnProduct;

typedef struct
{
  IcnProduct product;
  const char *extension;
  const IcnViewKind *view;
  gboolean as_on_screen;
  guint32 first_cycle, last_cycle; /* of an animation */
} IcnFigureChoice;

#define ICN_TYPE_FIGURE_OPTIONS (icn_figure_options_get_type ())
G_DECLARE_FINAL_TYPE (IcnFigureOptions, icn_figure_options, ICN, FIGURE_OPTIONS, GtkBox)

/* @view_state is what the screen shows. The visible part can be exported only if @has_viewport is
 * true. The list offers the views that fit @setup and @selection. The page options start as they
 * were in the last export, until the program quits. */
void icn_figure_options_start (IcnFigureOptions *self, const IcnViewState *view_state,
                               gboolean has_viewport, const IcnSetup *setup, IcnTarget selection);

IcnFigureChoice icn_figure_options_get_choice (const IcnFigureOptions *self);

/* Returns the keys that icn_page_options_read() takes. */
IcnValues *icn_figure_options_make_keys (IcnFigureOptions *self);

/* Returns the extensions that a file's name may end in, with the chosen one first. */
GStrv icn_figure_options_list_extensions (const IcnFigureOptions *self);
