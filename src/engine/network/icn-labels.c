#include "engine/network/icn-labels.h"

#include <string.h>

#include "engine/base/icn-text.h"

static guint
count_nodes (const IcnNetwork *network, IcnNodeKind kind)
{
  return kind == ICN_NODE_ROUTER ? network->n_routers : network->n_terminals;
}

static guint
count_address_bits (const IcnNetwork *network, IcnNodeKind kind)
{
  return g_bit_storage (count_nodes (network, kind) - 1);
}

static gboolean
is_number (const char *text)
{
  return text[0] != '\0' && text[strspn (text, "0123456789")] == '\0';
}

static char *
format_bits (guint32 node, guint n_bits)
{
  char *bits = g_strnfill (n_bits, '0');

  for (guint i = 0; i < n_bits; i++)
    if (node >> i & 1)
      bits[n_bits - 1 - i] = '1';
  return bits;
}

/* Returns the lattice of coordinates for nodes of @kind, which may have no dimensions. A router in
 * a group is at (position, group). */
static IcnLattice
get_lattice (const IcnNetwork *network, IcnNodeKind kind)
{
  const IcnLattice none = { 0 };

  if (kind == ICN_NODE_TERMINAL && network->concentration != 1)
    return none;
  if (network->form == ICN_FORM_DRAGONFLY || network->form == ICN_FORM_SLIM_FLY
      || network->form == ICN_FORM_CCC)
    return (IcnLattice){
      2, { network->routers_per_group, network->n_routers / network->routers_per_group }
    };
  return kind == ICN_NODE_ROUTER && network->form == ICN_FORM_KNS_FUSED ? none : network->lattice;
}

gboolean
icn_labels_have_coordinates (const IcnNetwork *network)
{
  return get_lattice (network, ICN_NODE_ROUTER).n_dimensions > 0
         || network->lattice.n_dimensions > 0 || (!network->direct && network->n_levels > 0);
}

/* S stands for a switch, R for a KNS's router, and P and X for a NIN's processor and crossbar. */
static char
get_letter (const IcnNetwork *network, guint32 router)
{
  if (network->form == ICN_FORM_NIN)
    return "PSX"[network->routers[router].level];
  return network->form == ICN_FORM_KNS && network->routers[router].level == 0 ? 'R' : 'S';
}

/* Returns how many switches of its level come before @router. */
static guint
find_place (const IcnNetwork *network, guint32 router)
{
  if (network->stages != NULL)
    return router - network->stages[network->routers[router].level].first_switch;
  return router % (network->n_routers / network->n_levels);
}

char *
icn_labels_format_coordinates (const IcnLattice *lattice, guint32 point)
{
  GString *text = g_string_new (NULL);

  for (guint d = 0; d < lattice->n_dimensions; d++)
    g_string_append_printf (text, "%c%u", d == 0 ? '(' : ',',
                            icn_lattice_get_coordinate (lattice, point, d));
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

/* Returns NULL if the nodes of @kind have no names. */
static const char *const *
get_names (const IcnNetwork *network, IcnNodeKind kind)
{
  return (const char *const *) (network->direct || kind == ICN_NODE_ROUTER
                                    ? network->names
                                    : network->terminal_names);
}

char *
icn_labels_clean_name (const char *name, GError **error)
{
  g_autoptr (GString) clean = g_string_new (NULL);

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_iscntrl (g_utf8_get_char (c)) && !g_unichar_isspace (g_utf8_get_char (c)))
      g_string_append_unichar (clean, g_utf8_get_char (c));
    else if (clean->len > 0 && clean->str[clean->len - 1] != ' ')
      g_string_append_c (clean, ' ');
  if (clean->len > 0)
    return g_strdup (g_strchomp (clean->str));
  icn_refuse (error, ICN_ERROR_INVALID, _ ("A name cannot be empty."));
  return NULL;
}

char *
icn_labels_format (const IcnNetwork *network, IcnLabels labels, IcnNodeKind kind, guint32 node)
{
  const IcnLattice lattice = get_lattice (network, kind);

  if (labels == ICN_LABELS_COORDINATES && lattice.n_dimensions > 0
      && node < icn_lattice_count_points (&lattice))
    return icn_labels_format_coordinates (&lattice, node);
  if (kind == ICN_NODE_ROUTER && !network->direct)
    {
      if (labels == ICN_LABELS_COORDINATES && network->n_levels > 0)
        return g_strdup_printf ("(%u,%u)", network->routers[node].level,
                                find_place (network, node));
      return network->names != NULL ? g_strdup (network->names[node])
                                    : g_strdup_printf ("%c%u", get_letter (network, node), node);
    }
  if (labels == ICN_LABELS_BINARY)
    return format_bits (node, count_address_bits (network, kind));

  if (get_names (network, kind) != NULL)
    return g_strdup (get_names (network, kind)[node]);
  return g_strdup_printf ("%u", node);
}

static guint32
parse_number (const char *text, guint base, guint count)
{
  guint64 number = 0;

  return g_ascii_string_to_unsigned (text, base, 0, count - 1, &number, NULL) ? (guint32) number
                                                                              : ICN_NONE;
}

static guint32
parse_coordinates (const IcnLattice *lattice, const char *text)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "()", ' ');
  g_auto (GStrv) parts = g_strsplit (bare, ",", ICN_MAX_DIMENSIONS + 1);
  guint32 point = 0;

  if (g_strv_length (parts) != lattice->n_dimensions)
    return ICN_NONE;
  for (guint d = lattice->n_dimensions; d-- > 0;)
    {
      const guint32 coordinate = parse_number (g_strstrip (parts[d]), 10, lattice->sizes[d]);

      if (coordinate == ICN_NONE)
        return ICN_NONE;
      point = point * lattice->sizes[d] + coordinate;
    }
  return point;
}

/* If a file uses numbers as names, any other number is a mistake and is not read as an index. */
static guint32
parse_name (const char *const *names, guint count, const char *text)
{
  guint32 other_case = ICN_NONE;
  gboolean numbered = FALSE;

  for (guint32 node = 0; node < count; node++)
    {
      if (g_str_equal (names[node], text))
        return node;
      if (other_case == ICN_NONE && g_ascii_strcasecmp (names[node], text) == 0)
        other_case = node;
      numbered |= is_number (names[node]);
    }
  return other_case != ICN_NONE || numbered ? other_case : parse_number (text, 10, count);
}

static guint32
parse_node (const IcnNetwork *network, IcnNodeKind kind, const char *text)
{
  const guint count = count_nodes (network, kind);
  const IcnLattice lattice = get_lattice (network, kind);

  if (text[0] == '#' && is_number (text + 1))
    return parse_number (text + 1, 10, count);
  if (get_names (network, kind) != NULL)
    return parse_name (get_names (network, kind), count, text);
  if (lattice.n_dimensions > 0 && strpbrk (text, "(,") != NULL)
    return parse_coordinates (&lattice, text);
  if (kind == ICN_NODE_ROUTER && !network->direct && g_ascii_isalpha (text[0]))
    {
      const guint32 router = parse_number (text + 1, 10, count);

      return router != ICN_NONE && g_ascii_toupper (text[0]) == get_letter (network, router)
                 ? router
                 : ICN_NONE;
    }
  if (g_str_has_prefix (text, "0b"))
    return parse_number (text + 2, 2, count);
  /* As a decimal number, a full set of address bits would have a leading zero or be too large. */
  if (strlen (text) == count_address_bits (network, kind) && strspn (text, "01") == strlen (text))
    return parse_number (text, 2, count);
  return parse_number (text, 10, count);
}

guint32
icn_labels_parse (const IcnNetwork *network, IcnNodeKind kind, const char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  guint32 node = parse_node (network, kind, trimmed);

  if (node == ICN_NONE && !g_str_is_ascii (trimmed))
    {
      g_autofree char *plain = g_strstrip (icn_text_simplify (trimmed));

      node = parse_node (network, kind, plain);
    }

  if (node != ICN_NONE || error == NULL)
    return node;

  g_autofree char *shown = icn_text_excerpt (trimmed);
  if (get_names (network, kind) != NULL)
    {
      g_autofree char *hint = icn_text_suggest (trimmed, get_names (network, kind));

      /* Translators: the second string is empty, or " Did you mean …?" */
      icn_refuse (error, ICN_ERROR_INVALID, _ ("There is no node “%s”.%s"), shown, hint);
    }
  else
    icn_refuse (error, ICN_ERROR_INVALID,
                kind == ICN_NODE_ROUTER
                    ? _ ("There is no router “%s”. They are numbered from 0 to %u.")
                    : _ ("There is no terminal “%s”. They are numbered from 0 to %u."),
                shown, count_nodes (network, kind) - 1);
  return ICN_NONE;
}

char *
icn_labels_spell (const IcnNetwork *network, IcnNodeKind kind, guint32 node)
{
  g_autofree char *label = icn_labels_format (network, ICN_LABELS_DECIMAL, kind, node);

  if (label[strspn (label, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.")] == '\0')
    return g_steal_pointer (&label);
  return g_strdup_printf ("#%u", node);
}
