#include "figure/paint/icn-tex-text.h"

#include <string.h>

typedef struct
{
  gunichar character;
  const char *tex;
} Spelling;

/* Braces keep a character from making a ligature with the next. */
static const Spelling symbols[] = {
  { ' ', "\\ " },
  { '#', "\\#" },
  { '$', "\\$" },
  { '%', "\\%" },
  { '&', "\\&" },
  { '_', "\\_" },
  { '{', "\\{" },
  { '}', "\\}" },
  { '\\', "$\\backslash$" },
  { '^', "\\^{}" },
  { '~', "\\~{}" },
  { '<', "$<$" },
  { '>', "$>$" },
  { '|', "$|$" },
  { '"', "\\texttt{\\char34}" },
  { '-', "-{}" },
  { '`', "\\`{}" },
  { '\'', "'{}" },
  { 0xa0, "~" },
  { 0xb1, "$\\pm$" },
  { 0xb2, "$^{\\mathsf2}$" },
  { 0xb3, "$^{\\mathsf3}$" },
  { 0xb5, "$\\mu$" },
  { 0xb7, "$\\cdot$" },
  { 0xb9, "$^{\\mathsf1}$" },
  { 0xc5, "\\AA{}" },
  { 0xc6, "\\AE{}" },
  { 0xd7, "$\\times$" },
  { 0xd8, "\\O{}" },
  { 0xdf, "\\ss{}" },
  { 0xe6, "\\ae{}" },
  { 0xf8, "\\o{}" },
  { 0x3b1, "$\\alpha$" },
  { 0x3b2, "$\\beta$" },
  { 0x3bc, "$\\mu$" },
  { 0x3c1, "$\\rho$" },
  { 0x3c3, "$\\sigma$" },
  { 0x2009, "\\," },
  { 0x2013, "--{}" },
  { 0x2014, "---{}" },
  { 0x2018, "{}`{}" },
  { 0x2019, "'{}" },
  { 0x201c, "{}``{}" },
  { 0x201d, "''{}" },
  { 0x2022, "$\\bullet$" },
  { 0x2026, "\\dots{}" },
  { 0x202f, "\\," },
  { 0x207b, "$^{-}$" },
  { 0x208a, "$_{+}$" },
  { 0x208b, "$_{-}$" },
  { 0x2190, "$\\leftarrow$" },
  { 0x2191, "$\\uparrow$" },
  { 0x2192, "$\\rightarrow$" },
  { 0x2193, "$\\downarrow$" },
  { 0x2194, "$\\leftrightarrow$" },
  { 0x2212, "$-$" },
  { 0x221e, "$\\infty$" },
  { 0x2248, "$\\approx$" },
  { 0x2264, "$\\leq$" },
  { 0x2265, "$\\geq$" },
};

static const Spelling accents[] = {
  { 0x300, "`" }, { 0x301, "'" },  { 0x302, "^" }, { 0x303, "~" }, { 0x304, "=" }, { 0x306, "u" },
  { 0x307, "." }, { 0x308, "\"" }, { 0x30a, "r" }, { 0x30b, "H" }, { 0x30c, "v" }, { 0x327, "c" },
};

static const char *
look_up (const Spelling *spellings, guint count, gunichar character)
{
  for (guint i = 0; i < count; i++)
    if (spellings[i].character == character)
      return spellings[i].tex;
  return NULL;
}

static gboolean
append_character (GString *tex, gunichar character)
{
  const char *symbol = look_up (symbols, G_N_ELEMENTS (symbols), character);
  gunichar letter = 0, mark = 0;
  const char *accent = g_unichar_decompose (character, &letter, &mark) && letter < 0x80
                           ? look_up (accents, G_N_ELEMENTS (accents), mark)
                           : NULL;

  if (symbol != NULL)
    g_string_append (tex, symbol);
  else if (character < 0x80 && g_ascii_isgraph (character))
    g_string_append_c (tex, (char) character);
  else if (character >= 0x2080 && character <= 0x2089)
    g_string_append_printf (tex, "$_{\\mathsf%u}$", character - 0x2080);
  else if (accent != NULL)
    g_string_append_printf (tex, "\\%s{%s%c}", accent,
                            strchr ("ij", (int) letter) != NULL ? "\\" : "", (char) letter);
  else
    return FALSE;
  return TRUE;
}

char *
icn_tex_text_spell (const char *text)
{
  g_autoptr (GString) tex = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!append_character (tex, g_utf8_get_char (text)))
      return NULL;
  return g_strdup (tex->str);
}
