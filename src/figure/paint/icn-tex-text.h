/* Converts plain text to LaTeX that every engine can typeset without packages. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns NULL if @text has a character that LaTeX's own fonts lack, such as a Chinese one. */
char *icn_tex_text_spell (const char *text);
