/* The default routing of a user's own fabric uses every spine, whatever the order of its links. */

#include "engine/analysis/icn-paths.h"
#include "engine/network/icn-labels.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-setup.h"

#define N_ORDERS 12

/* Returns the words of @text, joined by commas in a random order. */
static char *
shuffle (const char *text, GRand *random)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (guint i = g_strv_length (words); i > 1; i--)
    {
      const gint32 other = g_rand_int_range (random, 0, (gint32) i);
      char *word = words[other];

      words[other] = words[i - 1];
      words[i - 1] = word;
    }
  return g_strjoinv (",", words);
}

static IcnSetup *
draw (const char *links, const char *keys, GRand *random)
{
  g_autofree char *shuffled = shuffle (links, random);

  return icn_test_setup_new_printf ("topology=drawn links=%s %s", shuffled, keys);
}

static double
count_paths (const IcnSetup *setup, const char *from, const char *to)
{
  g_autoptr (IcnPaths) paths = icn_paths_new (
      setup->routing, icn_labels_parse (setup->network, ICN_NODE_TERMINAL, from, NULL),
      icn_labels_parse (setup->network, ICN_NODE_TERMINAL, to, NULL));

  return paths->count;
}

/* Two hosts on a leaf send to the other leaf, over two links up or over one. */
static void
test_leaf_spine (void)
{
  const char *keys = "terminals=h0@a,h1@a,h2@b,h3@b traffic=bit-complement";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (IcnSetup) rooted = icn_test_setup_new_printf (
      "topology=drawn links=s0-a,s0-b,s1-a,s1-b up-down-root=s0 %s", keys);

  for (guint i = 0; i < N_ORDERS; i++)
    {
      g_autoptr (IcnSetup) setup = draw ("s0-a s0-b s1-a s1-b", keys, random);

      g_assert_cmpfloat_with_epsilon (icn_test_find_bound (setup), 1, 1e-9);
    }
  g_assert_cmpfloat_with_epsilon (icn_test_find_bound (rooted), 0.5, 1e-9);
}

/* The same two spines, where up-down routing does not fit. With one of them gone, both hosts of a
 * leaf share one link. */
static void
test_one_way (void)
{
  static const struct
  {
    const char *links, *keys;
    double bound;
  } cases[] = {
    { "s0>a a>s0 s0>b b>s0 s1>a a>s1 s1>b b>s1", "terminals=h0@a,h1@a,h2@b,h3@b", 1 },
    { "s0-a s0-b s1-a s1-b s0>s1", "terminals=h0@a,h1@a,h2@b,h3@b", 1 },
    { "a>m a>n b>m b>n m>x m>y n>x n>y", "terminals=h0@a>x,h1@a>x,h2@b>y,h3@b>y", 1 },
    { "a>m a>n b>m b>n m>x m>y n>x n>y", "terminals=h0@a>x,h1@a>x,h2@b>y,h3@b>y failed-routers=m",
      0.5 },
    /* The way round the failed link is longer than any route before it. */
    { "a>e e>b b>a a>c c>d d>b", "terminals=h0@a,h1@b failed-links=a-e", 1 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (cases) * N_ORDERS; i++)
    {
      g_autofree char *keys =
          g_strconcat (cases[i / N_ORDERS].keys, " traffic=bit-complement", NULL);
      g_autoptr (IcnSetup) setup = draw (cases[i / N_ORDERS].links, keys, random);
      g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_PROOF, NULL);

      g_test_message ("Case %u", i / N_ORDERS);
      g_assert_cmpfloat_with_epsilon (icn_test_find_bound (setup), cases[i / N_ORDERS].bound, 1e-9);
      g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
      g_assert_cmpuint (verdict->dependencies->n_unreachable_pairs, ==, 0);
    }
}

#define POD(p)                                                                                     \
  "e" p "0-a" p "1 e" p "1-a" p "0 e" p "1-a" p "1 a" p "0-c0 a" p "0-c1 a" p "1-c2 a" p "1-c3"
#define PODS_BUT_ONE_LINK POD ("0") " " POD ("1") " " POD ("2") " e10-a10 e20-a20"
#define PODS PODS_BUT_ONE_LINK " e00-a00"
#define POD_HOSTS                                                                                  \
  "terminals=p@e00,p2@e00,q@e01,q2@e01,r@e10,r2@e10,s@e11,s2@e11,t@e20,t2@e20,u@e21,u2@e21"
#define THREE_SPINES "A-x A-y A-z B-x B-y B-z C-x C-y C-z"

/* The count is that of the shortest paths, one through each spine that both leaves can reach. */
static void
test_paths (void)
{
  static const struct
  {
    const char *links, *keys, *from, *to;
    double n_paths;
  } cases[] = {
    /* A host on a spine, a link between two leaves, and a leaf with no host. */
    { THREE_SPINES, "terminals=p@x,p2@x,q@y,q2@y,r@z,r2@z,m@A", "q", "r", 3 },
    { THREE_SPINES " x-y", "terminals=p@x,q@y,r@z", "q", "r", 3 },
    { THREE_SPINES, "terminals=q@y,r@z", "q", "r", 3 },
    /* Every leaf lacks one of four spines, from the start or by a fault. */
    { "B-w C-w D-w A-x C-x D-x A-y B-y D-y A-z B-z C-z", "terminals=o@w,p@x,q@y,r@z", "q", "r", 2 },
    { THREE_SPINES, "terminals=p@x,q@y,r@z failed-links=A-x", "q", "r", 3 },
    /* Every node is a terminal, as in an edge list. */
    { "A-x A-y A-z B-x B-y B-z", "", "y", "z", 2 },
    { THREE_SPINES " x-p y-q z-r", "", "q", "r", 3 },
    /* Three levels: whole, with a host on a core switch, and with a cable missing. */
    { PODS, POD_HOSTS, "r", "u", 4 },
    { PODS, POD_HOSTS, "p", "q", 2 },
    { PODS, POD_HOSTS ",m@c1", "r", "u", 4 },
    { PODS_BUT_ONE_LINK, POD_HOSTS, "r", "u", 4 },
    { PODS_BUT_ONE_LINK, POD_HOSTS, "q", "t", 4 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (cases) * N_ORDERS; i++)
    {
      const guint index = i / N_ORDERS;
      g_autoptr (IcnSetup) setup = draw (cases[index].links, cases[index].keys, random);
      g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_PROOF, NULL);

      g_test_message ("Case %u", index);
      g_assert_cmpfloat (count_paths (setup, cases[index].from, cases[index].to), ==,
                         cases[index].n_paths);
      g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
      g_assert_cmpuint (verdict->dependencies->n_unreachable_pairs, ==, 0);
    }
}

/* A network that is no tree has one result too. */
static void
test_irregular (void)
{
  const char *links = "a-b b-c c-a c-d d-e e-f f-a b-g g-h h-e g-d f-i i-j j-h j-c";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (IcnSetup) first = draw (links, "", random);

  for (guint i = 0; i < N_ORDERS; i++)
    {
      g_autoptr (IcnSetup) setup = draw (links, "", random);

      g_assert_cmpfloat_with_epsilon (icn_test_find_bound (setup), icn_test_find_bound (first),
                                      1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/up-down/leaf-spine", test_leaf_spine);
  g_test_add_func ("/up-down/one-way", test_one_way);
  g_test_add_func ("/up-down/paths", test_paths);
  g_test_add_func ("/up-down/irregular", test_irregular);
  return g_test_run ();
}
