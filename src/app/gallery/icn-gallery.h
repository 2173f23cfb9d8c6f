/* The first page: the examples and the lessons, and the ways to a network of one's own. */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_GALLERY (icn_gallery_get_type ())
G_DECLARE_FINAL_TYPE (IcnGallery, icn_gallery, ICN, GALLERY, AdwBin)

void icn_gallery_show_lessons (IcnGallery *self);
