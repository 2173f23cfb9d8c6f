/* Resolves symbolic links in paths, and notices changes to files. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the absolute path that @path leads to, with every symbolic link followed. The file need
 * not exist. Returns NULL if the links form a loop. */
char *icn_path_resolve (const char *path);

/* Whether @path is in @folder or one of its subfolders, once symbolic links are followed. */
gboolean icn_path_is_inside (const char *path, const char *folder);

/* Returns a checksum of the file's contents, by which a later change to it can be noticed. Returns
 * NULL if there is no regular file at @path that can be read. */
char *icn_path_make_checksum (const char *path);
