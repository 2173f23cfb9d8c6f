/* The title and the state of affairs, above a figure. */
#pragma once

#include "figure/views/icn-figure.h"

typedef struct
{
  char *state;
  IcnInk ink;
} IcnCaption;

char *icn_caption_make_title (const IcnFigureRequest *request);

IcnCaption icn_caption_make (const IcnFigureRequest *request);
void icn_caption_clear (IcnCaption *self);

/* Finishes @picture: puts one of @captions above each frame, unless @print omits them, makes room
 * for them on the page, and sets the scale. */
void icn_caption_finish (IcnPicture *picture, const IcnCaption *captions, const IcnPrint *print);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnCaption, icn_caption_clear)
