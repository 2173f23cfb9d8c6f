#include "engine/verdict/icn-remedies.h"

#include <string.h>

#include "engine/routing/icn-turns.h"

#include "engine/scenario/editing/icn-adapt.h"

#define MAX_OFFERED_VCS 16
#define MAX_TURN_REMEDIES 2

typedef struct
{
  const char *keys, *title, *price;
} Idea;

/* These changes keep the routing. */
static const Idea router_ideas[] = {
  { "vc-reuse=auto", N_ ("Reuse a VC only when it is empty"),
    N_ ("A head never queues behind another packet, so it can always take its escape.") },
  { "vcs=auto vc-policy=auto", N_ ("Give the routing the VCs that it needs"),
    N_ ("It needs more buffers, which the algorithm uses by its own VC rule.") },
  { "vc-reuse=empty", N_ ("Reuse a VC only when it is empty"),
    N_ ("A head never queues behind another packet, so it can always take its escape.") },
  { "switching=cut-through buffer=auto", N_ ("Switch to cut-through"),
    N_ ("Each buffer must hold a whole packet.") },
  { "flow-control=bubble buffer=auto vc-reuse=auto", N_ ("Keep a bubble in each ring"),
    N_ ("It needs longer buffers but no extra VCs. A packet waits longer to enter a ring.") },
  { "switching=hybrid absorbing-turns=auto", N_ ("Absorb packets at some turns"),
    N_ ("It needs a store in each node but no extra VCs. Packets are delayed at those turns.") },
  { "vcs=auto vc-policy=hops", N_ ("Take a higher VC at each hop"),
    N_ ("It needs as many VCs as the longest route has hops.") },
};

#define DEFAULT_VCS " vcs=auto vc-policy=auto vc-reuse=auto"

static const Idea routing_ideas[] = {
  { "routing=duato" DEFAULT_VCS, N_ ("Add escape channels (Duato)"),
    N_ ("Every shortest path stays available, but more VCs are needed.") },
  { "routing=west-first" DEFAULT_VCS, N_ ("Route west-first"),
    N_ ("One VC is enough, but westbound packets have no choice of path.") },
  { "routing=dor" DEFAULT_VCS, N_ ("Route in dimension order"),
    N_ ("Packets cannot go round congestion.") },
  { "routing=ugal" DEFAULT_VCS, N_ ("Order the VCs, as UGAL does"),
    N_ ("It needs three VCs, each with its own buffer.") },
  { "routing=up-down" DEFAULT_VCS, N_ ("Route up*/down*"),
    N_ ("One VC is enough, but some paths are longer, and traffic is heavy near the root.") },
};

static const Idea new_paths = { "routing=shortest vcs=auto vc-policy=hops",
                                N_ ("Find new shortest paths"),
                                N_ ("It needs as many VCs as the longest route has hops.") };

IcnValues *
icn_remedy_apply (const IcnRemedy *self, const IcnSetup *setup)
{
  IcnValues *values = icn_values_copy (setup->values);
  icn_values_set_pairs (values, self->keys);
  if (self->unpins || icn_adapt_has_placed_packets (setup))
    icn_adapt_unpin_packets (values, setup);
  return values;
}

static void
free_remedy (gpointer data)
{
  g_free (((IcnRemedy *) data)->title);
  g_free (((IcnRemedy *) data)->keys);
  g_free (((IcnRemedy *) data)->changes);
  g_free (data);
}

/* Returns those of @keys that change something, with their effective values. */
static char *
list_changes (const char *keys, const IcnSetup *before, const IcnSetup *after)
{
  g_auto (GStrv) pairs = g_strsplit (keys, " ", -1);
  GString *changes = g_string_new (NULL);

  for (guint i = 0; pairs[i] != NULL; i++)
    {
      g_autofree char *key = g_strndup (pairs[i], strcspn (pairs[i], "="));
      const IcnParam *param = icn_keys_find (key).param;
      g_autofree char *was = icn_setup_resolve (before, param);
      g_autofree char *is = icn_setup_resolve (after, param);

      if (g_strcmp0 (was, is) != 0)
        g_string_append_printf (changes, "%s%s=%s", changes->len > 0 ? " " : "", key, is);
    }
  return g_string_free (changes, FALSE);
}

typedef struct
{
  const IcnVerdict *verdict;
  GPtrArray *remedies;
  GCancellable *cancellable;
} Search;

static gboolean
has_stray_routes (const IcnDependencies *reach)
{
  return reach->dead_end != NULL || reach->loop != NULL;
}

static gboolean
is_better (const IcnVerdict *after, const IcnVerdict *before)
{
  if (after->kind != ICN_VERDICT_FREE)
    return FALSE;

  const IcnDependencies *is = icn_verdict_get_reach (after);
  const IcnDependencies *was = icn_verdict_get_reach (before);

  if (is->n_unreachable_pairs != was->n_unreachable_pairs)
    return is->n_unreachable_pairs < was->n_unreachable_pairs;
  return before->kind != ICN_VERDICT_FREE || (has_stray_routes (was) && !has_stray_routes (is));
}

static gboolean
try_change (const Search *search, const char *keys, const char *title, const char *price)
{
  const IcnSetup *before = search->verdict->setup;
  g_autoptr (IcnValues) values =
      icn_remedy_apply (&(IcnRemedy){ .keys = (char *) keys, .unpins = TRUE }, before);
  g_autoptr (IcnSetup) after = icn_setup_new (values, before, NULL);

  if (after == NULL || after->routing->n_vcs > MAX (before->routing->n_vcs, MAX_OFFERED_VCS))
    return FALSE;

  g_autofree char *changes = list_changes (keys, before, after);

  for (guint i = 0; i < search->remedies->len; i++)
    if (g_str_equal (((const IcnRemedy *) search->remedies->pdata[i])->changes, changes))
      return FALSE;

  g_autoptr (IcnVerdict) verdict =
      changes[0] != '\0' ? icn_verdict_new (after, ICN_EFFORT_PROOF, search->cancellable) : NULL;

  if (verdict == NULL || !is_better (verdict, search->verdict))
    return FALSE;

  const gboolean loses = icn_verdict_get_reach (verdict)->n_unreachable_pairs > 0;
  const IcnRemedy remedy = {
    loses ? g_strdup_printf (_ ("%s (some pairs still have no route)"), title) : g_strdup (title),
    price, g_strdup (keys), g_steal_pointer (&changes), verdict->relies_on_escapes
  };

  g_ptr_array_add (search->remedies, g_memdup2 (&remedy, sizeof remedy));
  return TRUE;
}

/* Forbids one clockwise and one anticlockwise turn, keeping as many of the user's turns as
 * possible. */
static void
try_turns (const Search *search)
{
  IcnTurns chosen = 0;
  guint n_found = 0;

  icn_turns_parse (icn_values_get_text (search->verdict->setup->values, &icn_param_forbidden_turns),
                   &chosen, NULL);
  for (guint n_kept = 3; n_kept-- > 0 && n_found == 0;)
    for (guint pair = 0; pair < 16 && n_found < MAX_TURN_REMEDIES; pair++)
      {
        const guint turns[] = { pair / 4, 4 + pair % 4 };
        const IcnTurns forbidden = (IcnTurns) (1U << turns[0] | 1U << turns[1]);
        g_autofree char *list = icn_turns_spell (forbidden);
        g_autofree char *keys = g_strconcat (icn_param_forbidden_turns.key, "=", list, NULL);
        g_autofree char *title =
            g_strdup_printf (_ ("Forbid just %s and %s"), icn_turns_get_name (turns[0]),
                             icn_turns_get_name (turns[1]));

        if ((guint) __builtin_popcount (forbidden & chosen) == n_kept)
          n_found += try_change (
              search, keys, title,
              _ ("One clockwise and one anticlockwise turn are forbidden, so every pair keeps a path."));
      }
}

GPtrArray *
icn_remedies_find (const IcnVerdict *verdict, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) remedies = g_ptr_array_new_with_free_func (free_remedy);
  const Search search = { verdict, remedies, cancellable };
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);

  if (reach == NULL || (verdict->kind == ICN_VERDICT_FREE && !verdict->strands_packets))
    return g_steal_pointer (&remedies);
  if (g_str_equal (verdict->routing->kind->id, "turns"))
    try_turns (&search);
  for (guint i = 0; i < G_N_ELEMENTS (router_ideas) && verdict->kind != ICN_VERDICT_FREE; i++)
    try_change (&search, router_ideas[i].keys, _ (router_ideas[i].title),
                _ (router_ideas[i].price));
  for (guint i = 0; i < G_N_ELEMENTS (routing_ideas); i++)
    try_change (&search, routing_ideas[i].keys, _ (routing_ideas[i].title),
                _ (routing_ideas[i].price));
  if (reach->n_unreachable_pairs > 0)
    try_change (&search, new_paths.keys, _ (new_paths.title), _ (new_paths.price));
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&remedies);
}
