#include "figure/views/icn-view-state.h"

#include <string.h>

#include "engine/analysis/icn-paths.h"
#include "engine/base/icn-text.h"
#include "figure/views/icn-view.h"
#include "figure/words/icn-words.h"

#define MAX_DASHES 64 /* in a router's name; each costs a search */

static IcnChoice
get_view_choice (guint index)
{
  const IcnViewKind *view = icn_view_get (index);

  return view != NULL ? (IcnChoice){ view->id, view->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_view = {
  .key = "view",
  .label = N_ ("View"),
  .help = N_ ("What the figure shows"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_view_choice,
  .fallback = "network",
};

const IcnParam icn_param_at = {
  .key = "at",
  .help = N_ (
      "The cycle to show. By default 0, or for a timeline the cycle in which the last packet arrives"),
  .type = ICN_PARAM_INTEGER,
  .max = ICN_MAX_CYCLES,
};

const IcnParam icn_param_until = {
  .key = "until",
  .help = N_ (
      "The last cycle of a range. An SVG file animates the range, and a PDF file has one page per cycle"),
  .type = ICN_PARAM_INTEGER,
  .max = ICN_MAX_CYCLES,
};

const IcnParam icn_param_from = {
  .key = "from",
  .help = N_ ("The source: a number, a name, address bits or coordinates"),
  .type = ICN_PARAM_TEXT,
  .syntax = ICN_SYNTAX_NODE,
};

const IcnParam icn_param_to = {
  .key = "to",
  .help = N_ ("The destination"),
  .type = ICN_PARAM_TEXT,
  .syntax = ICN_SYNTAX_NODE,
};

const IcnParam icn_param_path = {
  .key = "path",
  .help = N_ (
      "Which of the pair’s paths is highlighted, counted from 1. With 0, no path is highlighted"),
  .type = ICN_PARAM_INTEGER,
  .max = ICN_MAX_LISTED_PATHS,
  .fallback = "1",
};

const IcnParam icn_param_node = {
  .key = "node",
  .help = N_ ("The router that view=router shows, or whose cabinet view=floor shows"),
  .type = ICN_PARAM_TEXT,
  .syntax = ICN_SYNTAX_NODE,
};

const IcnParam icn_param_link = {
  .key = "link",
  .help = N_ ("The link to highlight, named by its routers, as in 2-3"),
  .type = ICN_PARAM_TEXT,
  .syntax = ICN_SYNTAX_LINK,
};

const IcnParam icn_param_packet = {
  .key = "packet",
  .help = N_ ("The packet to highlight, named by its letter"),
  .type = ICN_PARAM_TEXT,
};

static const IcnParam *const common_params[] = { &icn_param_view,
                                                 &icn_param_at,
                                                 &icn_param_until,
                                                 &icn_param_from,
                                                 &icn_param_to,
                                                 &icn_param_path,
                                                 &icn_param_node,
                                                 &icn_param_link,
                                                 &icn_param_packet,
                                                 &icn_param_show,
                                                 NULL };

static void
add_params (GPtrArray *list, const IcnParam *const *params)
{
  for (; params != NULL && *params != NULL; params++)
    if (!g_ptr_array_find (list, *params, NULL))
      g_ptr_array_add (list, (gpointer) *params);
}

const IcnParam **
icn_view_join_params (const IcnParam *const *before, const IcnParam *const *after)
{
  GPtrArray *list = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  add_params (list, before);
  add_params (list, common_params);
  for (guint i = 0; icn_view_get (i) != NULL; i++)
    add_params (list, icn_view_get (i)->params);
  add_params (list, after);
  return (const IcnParam **) g_ptr_array_free (list, FALSE);
}

const IcnParam *const *
icn_view_list_params (void)
{
  static const IcnParam **params;

  if (g_once_init_enter (&params))
    g_once_init_leave (&params, icn_view_join_params (NULL, NULL));
  return params;
}

static gboolean
is_given (const IcnValues *keys, const IcnParam *param)
{
  return icn_values_lookup (keys, param->key) != NULL;
}

guint32
icn_view_state_find_node (const IcnSetup *setup, const IcnValues *keys, const IcnParam *param,
                          IcnNodeKind kind, GError **error)
{
  const char *text = icn_values_lookup (keys, param->key);

  if (text == NULL)
    {
      icn_values_refuse (keys, param->key, error, _ ("This key is needed, as in %s=0."),
                         param->key);
      return ICN_NONE;
    }

  const guint32 node = icn_labels_parse (setup->network, kind, text, error);
  if (node == ICN_NONE)
    icn_values_blame (keys, param->key, error);
  return node;
}

/* Names may have dashes of their own, so each dash is tried. */
guint32
icn_view_state_find_channel (const IcnNetwork *network, const char *text, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (text);
  g_autofree char *plain = icn_text_simplify (text);
  guint n_tried = 0;

  for (const char *dash = plain; (dash = strpbrk (dash, "->")) != NULL && n_tried++ < MAX_DASHES;
       dash++)
    {
      g_autofree char *before = g_strndup (plain, dash - plain);
      const guint32 from = icn_labels_parse (network, ICN_NODE_ROUTER, before, NULL);
      const guint32 to =
          icn_labels_parse (network, ICN_NODE_ROUTER, dash + 1 + (dash[1] == '>'), NULL);

      for (guint32 c = 0; from != ICN_NONE && to != ICN_NONE && c < network->n_channels; c++)
        if (network->channels[c].link != ICN_NONE && network->channels[c].from == from
            && network->channels[c].to == to)
          return c;
    }
  icn_refuse (error, ICN_ERROR_INVALID,
              _ ("“%s” is not a link. Name the routers at the ends of a link, as in 2-3."), shown);
  return ICN_NONE;
}

guint
icn_view_state_find_chart (const IcnExperimentKind *experiment, const IcnValues *keys,
                           GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const char *id = NULL;

  for (guint kind = 0; (id = icn_charts_name_kind (experiment, kind).id) != NULL; kind++)
    if (g_str_equal (id, icn_values_get_text (keys, &icn_param_chart)))
      return kind;
    else
      g_string_append_printf (others, "%s%s", kind > 0 ? ", " : "", id);
  icn_values_refuse (keys, icn_param_chart.key, error,
                     _ ("With experiment=%s, the charts are: %s."), experiment->id, others->str);
  return ICN_NONE;
}

static const IcnViewKind *
choose_view (const IcnSetup *setup, const IcnValues *keys)
{
  const IcnViewKind *view = NULL;

  for (guint i = 0; !is_given (keys, &icn_param_view) && (view = icn_view_get (i)) != NULL; i++)
    if (view->is_implied != NULL && view->is_implied (setup, keys))
      return view;
  return icn_view_get (icn_values_get_choice (keys, &icn_param_view));
}

static guint
find_param (const IcnViewKind *view, const IcnParam *param)
{
  guint index = 0;

  g_assert (icn_params_contain (view->params, param));
  while (view->params[index] != param)
    index++;
  g_assert (index < ICN_MAX_VIEW_PARAMS);
  return index;
}

double
icn_view_state_get (const IcnViewState *self, const IcnParam *param)
{
  return self->values[find_param (self->view, param)];
}

void
icn_view_state_set (IcnViewState *self, const IcnParam *param, double value)
{
  self->values[find_param (self->view, param)] = value;
}

static double
read_value (const IcnValues *keys, const IcnParam *param)
{
  switch (param->type)
    {
    case ICN_PARAM_INTEGER:
    case ICN_PARAM_REAL:
      return icn_values_get_real (keys, param);
    case ICN_PARAM_BOOLEAN:
      return icn_values_get_boolean (keys, param);
    case ICN_PARAM_CHOICE:
      return icn_values_get_choice (keys, param);
    default:
      return 0;
    }
}

static void
read_values (IcnViewState *self, const IcnValues *keys)
{
  for (const IcnParam *const *param = self->view->params; param != NULL && *param != NULL; param++)
    icn_view_state_set (self, *param, read_value (keys, *param));
}

IcnViewState
icn_view_state_make (const IcnViewKind *view)
{
  g_autoptr (IcnValues) no_keys = icn_values_new ();
  IcnViewState self = { .view = view,
                        .cycle = ICN_NONE,
                        .last_cycle = ICN_NONE,
                        .source = ICN_NONE,
                        .destination = ICN_NONE };

  read_values (&self, no_keys);
  return self;
}

static gboolean
read_cycles (IcnViewState *self, const IcnValues *keys, GError **error)
{
  if (is_given (keys, &icn_param_at))
    self->cycle = icn_values_get_integer (keys, &icn_param_at);
  if (!is_given (keys, &icn_param_until))
    return TRUE;
  self->cycle = self->cycle != ICN_NONE ? self->cycle : 0;
  self->last_cycle = icn_values_get_integer (keys, &icn_param_until);
  if (!self->view->has_cycles)
    return icn_values_refuse (keys, icn_param_until.key, error, _ ("This view has no cycles."));
  return self->last_cycle >= self->cycle
         || icn_values_refuse (keys, icn_param_until.key, error,
                               _ ("The range would end before it begins, in cycle %u."),
                               self->cycle);
}

static gboolean
read_pair (IcnViewState *self, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  const gboolean lone = icn_params_contain (self->view->params, &icn_param_from)
                        && !icn_params_contain (self->view->params, &icn_param_to);

  self->path = icn_values_get_integer (keys, &icn_param_path) - 1;
  if (!is_given (keys, &icn_param_from) && (lone || !is_given (keys, &icn_param_to)))
    return TRUE;
  self->source = icn_view_state_find_node (setup, keys, &icn_param_from, ICN_NODE_TERMINAL, error);
  if (self->source == ICN_NONE || lone)
    return self->source != ICN_NONE;
  self->destination =
      icn_view_state_find_node (setup, keys, &icn_param_to, ICN_NODE_TERMINAL, error);
  return self->destination != ICN_NONE;
}

/* "C", or "C·2" for the 29th, which may be typed as "C2". */
static guint64
parse_packet (const char *text)
{
  const char *round = text[0] == '\0'                    ? text
                      : g_str_has_prefix (text + 1, "·") ? text + 1 + strlen ("·")
                                                         : text + 1;
  guint64 number = 1;

  if (!g_ascii_isalpha (text[0])
      || (round[0] != '\0'
          && !g_ascii_string_to_unsigned (round, 10, 1, G_MAXUINT32, &number, NULL)))
    return ICN_NO_PACKET;
  return 26 * (number - 1) + (guint64) (g_ascii_toupper (text[0]) - 'A');
}

static gboolean
read_selection (IcnViewState *self, const IcnSetup *setup, const IcnValues *keys, GError **error)
{
  if (is_given (keys, &icn_param_node))
    {
      self->selection = (IcnTarget){ ICN_TARGET_NODE, 0,
                                     icn_view_state_find_node (setup, keys, &icn_param_node,
                                                               ICN_NODE_ROUTER, error) };
      return self->selection.id != ICN_NONE;
    }
  if (is_given (keys, &icn_param_link))
    {
      self->selection =
          (IcnTarget){ ICN_TARGET_CHANNEL, 0,
                       icn_view_state_find_channel (
                           setup->network, icn_values_get_text (keys, &icn_param_link), error) };
      return self->selection.id != ICN_NONE || icn_values_blame (keys, icn_param_link.key, error);
    }
  if (is_given (keys, &icn_param_packet))
    {
      self->selection = (IcnTarget){ ICN_TARGET_FLIT, 0,
                                     parse_packet (icn_values_get_text (keys, &icn_param_packet)) };
      return self->selection.id != ICN_NO_PACKET
             || icn_values_refuse (keys, icn_param_packet.key, error,
                                   _ ("Name a packet by its letter, as in packet=B."));
    }
  return TRUE;
}

gboolean
icn_view_state_read (IcnViewState *self, const IcnSetup *setup, const IcnValues *keys,
                     GError **error)
{
  const IcnViewKind *view = choose_view (setup, keys);
  const IcnShowKind *show = &icn_show_kinds[icn_values_get_choice (keys, &icn_param_show)];

  *self = icn_view_state_make (view);
  self->show = icn_values_get_choice (keys, &icn_param_show);
  read_values (self, keys);
  if (!read_cycles (self, keys, error) || !read_pair (self, setup, keys, error)
      || !read_selection (self, setup, keys, error)
      || (view->read_keys != NULL && !view->read_keys (self, setup, keys, error)))
    return FALSE;
  if (show->fits != NULL && !show->fits (setup, self->destination != ICN_NONE))
    {
      g_autofree char *reason = show->explain_absence (setup);

      return icn_values_refuse (keys, icn_param_show.key, error, "%s", reason);
    }
  return icn_view_fits (view, setup, self->selection)
         || icn_values_refuse (keys, icn_param_view.key, error, "%s", _ (view->requirement));
}

/* Takes ownership of @text. */
static void
put (IcnValues *keys, const IcnParam *param, char *text)
{
  if (g_strcmp0 (text, param->fallback) != 0)
    icn_values_set (keys, param->key, text);
  g_free (text);
}

static void
spell_selection (IcnTarget selection, const IcnNetwork *network, IcnValues *keys)
{
  if (selection.kind == ICN_TARGET_NODE && selection.id < network->n_routers)
    put (keys, &icn_param_node,
         icn_labels_spell (network, ICN_NODE_ROUTER, (guint32) selection.id));
  if (selection.kind == ICN_TARGET_FLIT)
    put (keys, &icn_param_packet, icn_words_packet (selection.id));
  if (selection.kind == ICN_TARGET_CHANNEL && network->channels[selection.id].link != ICN_NONE)
    {
      g_autofree char *from =
          icn_labels_spell (network, ICN_NODE_ROUTER, network->channels[selection.id].from);
      g_autofree char *to =
          icn_labels_spell (network, ICN_NODE_ROUTER, network->channels[selection.id].to);

      put (keys, &icn_param_link, g_strconcat (from, "-", to, NULL));
    }
}

static char *
spell_value (const IcnParam *param, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (param->type == ICN_PARAM_CHOICE)
    return g_strdup (icn_param_get_choice (param, (guint) value).id);
  if (param->type == ICN_PARAM_BOOLEAN)
    return g_strdup (value != 0 ? "true" : "false");
  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

IcnValues *
icn_view_state_spell (const IcnViewState *self, const IcnSetup *setup)
{
  IcnValues *keys = icn_values_new ();

  icn_values_set (keys, icn_param_view.key, self->view->id);
  if (self->view->spell_keys != NULL)
    {
      self->view->spell_keys (self, setup, keys);
      return keys;
    }
  if (self->source != ICN_NONE)
    put (keys, &icn_param_from, icn_labels_spell (setup->network, ICN_NODE_TERMINAL, self->source));
  if (self->cycle != ICN_NONE && self->view->has_cycles)
    put (keys, &icn_param_at, g_strdup_printf ("%u", self->cycle));
  if (self->last_cycle != ICN_NONE)
    put (keys, &icn_param_until, g_strdup_printf ("%u", self->last_cycle));
  if (self->destination != ICN_NONE)
    {
      put (keys, &icn_param_to,
           icn_labels_spell (setup->network, ICN_NODE_TERMINAL, self->destination));
      put (keys, &icn_param_path, g_strdup_printf ("%u", self->path + 1));
    }
  spell_selection (self->selection, setup->network, keys);
  if (self->view->has_cycles || icn_params_contain (self->view->params, &icn_param_show))
    put (keys, &icn_param_show, g_strdup (icn_show_kinds[self->show].id));
  for (const IcnParam *const *param = self->view->params; param != NULL && *param != NULL; param++)
    if (!icn_params_contain (common_params, *param))
      put (keys, *param, spell_value (*param, icn_view_state_get (self, *param)));
  return keys;
}

IcnFocus
icn_view_state_get_focus (const IcnViewState *self)
{
  const guint32 cycle = self->last_cycle != ICN_NONE ? self->last_cycle : self->cycle;
  const IcnTarget *selection = &self->selection;

  return (IcnFocus){ .source = self->source,
                     .destination = self->destination,
                     .router =
                         selection->kind == ICN_TARGET_NODE ? (guint32) selection->id : ICN_NONE,
                     .packet = selection->kind == ICN_TARGET_FLIT ? selection->id : 0,
                     .cycle = cycle != ICN_NONE ? cycle : 0 };
}
