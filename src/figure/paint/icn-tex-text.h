/* Plain text as LaTeX that every engine sets with no package. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns NULL if @text has a character that LaTeX's own fonts lack, as they do Chinese. */
char *icn_tex_text_spell (const char *text);
