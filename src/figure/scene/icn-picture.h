/* A finished figure: one scene on a page, or the frames of a range of cycles. */
#pragma once

#include "figure/scene/icn-scene.h"

typedef struct
{
  IcnScene *scene;
  double seconds;   /* how long it is shown in an animation */
  gboolean between; /* it is between two cycles, so print leaves it out */
} IcnFrame;

typedef struct
{
  GArray *frames; /* IcnFrame; at least one */
  IcnBox page;
  double scale; /* the size in print of one of the scene's pixels, in 1/96 inch */
  IcnStyle style;
  char *title;
  gboolean hides_title; /* if set, no file may contain the title */
} IcnPicture;

/* The new picture has no frames. */
IcnPicture *icn_picture_new (const char *title, IcnStyle style);
IcnPicture *icn_picture_ref (const IcnPicture *self);
void icn_picture_unref (IcnPicture *self);

/* Takes ownership of the frame's scene. */
void icn_picture_add_frame (IcnPicture *self, IcnFrame frame);

static inline const IcnFrame *
icn_picture_get_frame (const IcnPicture *self, guint index)
{
  return &g_array_index (self->frames, IcnFrame, index);
}

static inline IcnScene *
icn_picture_get_scene (const IcnPicture *self)
{
  return icn_picture_get_frame (self, 0)->scene;
}

/* Returns the width and height in print, in 1/96 inch. */
static inline IcnPoint
icn_picture_measure (const IcnPicture *self)
{
  return (IcnPoint){ self->scale * (self->page.right - self->page.left),
                     self->scale * (self->page.bottom - self->page.top) };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnPicture, icn_picture_unref)
