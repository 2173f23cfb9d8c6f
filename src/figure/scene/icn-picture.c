#include "figure/scene/icn-picture.h"

static void
clear_frame (gpointer frame)
{
  icn_scene_free (((IcnFrame *) frame)->scene);
}

IcnPicture *
icn_picture_new (const char *title, IcnStyle style)
{
  IcnPicture *self = g_new (IcnPicture, 1);

  *self = (IcnPicture){ .frames = g_array_new (FALSE, FALSE, sizeof (IcnFrame)),
                        .page = ICN_EMPTY_BOX,
                        .scale = 1,
                        .style = style,
                        .title = g_strdup (title) };
  g_array_set_clear_func (self->frames, clear_frame);
  return self;
}

void
icn_picture_free (IcnPicture *self)
{
  g_array_unref (self->frames);
  g_free (self->title);
  g_free (self->metadata);
  g_free (self);
}

void
icn_picture_add_frame (IcnPicture *self, IcnFrame frame)
{
  g_array_append_val (self->frames, frame);
}
