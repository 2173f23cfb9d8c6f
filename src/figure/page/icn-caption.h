/* The title and the state of the run, above a figure. */
#pragma once

#include "figure/page/icn-figure.h"

typedef struct
{
  char *state;
  IcnInk ink;
} IcnCaption;

char *icn_caption_make_title (const IcnFigureRequest *request);

/* Returns "Cycle 5.", which gives no answer away. */
char *icn_caption_name_cycle (const IcnFigureRequest *request);

IcnCaption icn_caption_make (const IcnFigureRequest *request);
void icn_caption_clear (IcnCaption *self);

/* Finishes @picture: puts one of @captions above each frame, unless @options omits them, makes room
 * for them on the page, and sets the scale. */
void icn_caption_finish (IcnPicture *picture, const IcnCaption *captions,
                         const IcnPageOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnCaption, icn_caption_clear)
