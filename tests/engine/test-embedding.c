/* Embeddings, against the textbook's results and a second count of their paths. */
#include "icn-test-variants.h"

/* No two guests share a host, and the lengths add up to the distances between neighbours' hosts. */
static void
check_laws (const IcnSetup *setup)
{
  const IcnEmbedding *embedding = setup->embedding;
  const IcnLattice *lattice = &embedding->lattice;
  const guint32 *hosts = &g_array_index (embedding->hosts, guint32, 0);
  const guint n = setup->network->n_routers;
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) n);
  g_autofree gboolean *taken = g_new0 (gboolean, n);
  guint total = 0, longest = 0, load = 0;

  for (guint32 node = 0; node < embedding->hosts->len; node++)
    {
      g_assert_true (hosts[node] < n && !taken[hosts[node]]);
      taken[hosts[node]] = TRUE;
      icn_network_measure_hops_to (setup->network, setup->routing->failed, hosts[node], hops,
                                   hops + n);
      for (guint d = 0; d < lattice->n_dimensions; d++)
        {
          const guint stride = icn_lattice_get_stride (lattice, d);
          const gboolean first = icn_lattice_get_coordinate (lattice, node, d) == 0;
          const guint32 before = first ? node + stride * (lattice->sizes[d] - 1) : node - stride;

          if (first && (embedding->guest == ICN_GUEST_MESH || lattice->sizes[d] <= 2))
            continue;
          total += hops[hosts[before]];
          longest = MAX (longest, hops[hosts[before]]);
        }
    }
  for (guint l = 0; l < setup->network->n_links; l++)
    load += embedding->loads[l];
  g_assert_cmpuint (embedding->dilation, ==, longest);
  g_assert_cmpuint (embedding->channels->len, ==, total);
  g_assert_cmpuint (load, ==, total);
}

static void
check (const char *keys, guint dilation, guint congestion, guint total_length)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);

  g_test_message ("%s", keys);
  check_laws (setup);
  g_assert_cmpuint (setup->embedding->dilation, ==, dilation);
  g_assert_cmpuint (setup->embedding->congestion, ==, congestion);
  g_assert_cmpuint (setup->embedding->channels->len, ==, total_length);
}

static void
test_gray_code (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=hypercube dimensions=5 embed=ring");
  g_autoptr (IcnSetup) flat = icn_test_setup_new ("topology=hypercube dimensions=5 embed=mesh");

  for (guint32 i = 0; i < 32; i++)
    {
      g_assert_cmpuint (g_array_index (setup->embedding->hosts, guint32, i), ==, i ^ i >> 1);
      g_assert_cmpuint (g_array_index (flat->embedding->hosts, guint32, i), ==,
                        (i / 8 ^ i / 16) << 3 | (i % 8 ^ i % 8 >> 1));
    }
}

/* A hypercube holds every even ring, and no odd one. */
static void
test_rings_in_hypercube (void)
{
  for (guint n = 3; n <= 32; n++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("topology=hypercube dimensions=5 embed=ring embed-size=%u", n);

      check_laws (setup);
      g_assert_cmpuint (setup->embedding->dilation, ==, 1 + n % 2);
    }
}

static void
test_textbook (void)
{
  /* Counting up flips the lowest bit 16 times, the next 8 times, and so on. */
  check ("topology=hypercube embed=ring embed-order=plain", 4, 2, 16 + 8 + 4 + 2);
  check ("topology=hypercube embed=mesh", 1, 1, 24);
  check ("topology=hypercube embed=torus", 1, 1, 32);
  check ("topology=hypercube dimensions=5 embed=mesh embed-size=3x5", 1, 1, 22);
  check ("topology=hypercube dimensions=6 embed=torus embed-size=6x6", 1, 1, 72);
  check ("topology=torus size=4x4 embed=ring", 1, 1, 16);
  check ("topology=illiac nodes=25 embed=ring embed-order=plain", 1, 1, 25);
  check ("topology=mesh size=6x4 embed=torus embed-order=folded", 2, 2, 4 * 10 + 6 * 6);
  /* A link of a line carries one link of the row, and one of each of the four columns. */
  check ("topology=line nodes=16 embed=mesh embed-order=plain", 4, 5, 12 + 12 * 4);
  check ("topology=ring nodes=8 embed=ring failed-links=2-3", 7, 2, 14);
}

static void
test_folding (void)
{
  const char *const orders[] = { "natural", "folded" };

  check ("topology=line nodes=8 embed=ring embed-order=plain", 7, 2, 14);
  check ("topology=line nodes=8 embed=ring embed-order=folded", 2, 2, 14);
  for (guint folded = 0; folded < 2; folded++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=ring nodes=8 routers-per-cabinet=1 placement=line cabinet-pitch=1 cable-slack=0 placement-order=%s",
          orders[folded]);
      const IcnPlacementFigures figures = icn_setup_measure_placement (setup);

      g_assert_cmpfloat (figures.floor.all.longest_m, ==, folded ? 2 : 7);
      g_assert_cmpfloat (figures.floor.all.total_m, ==, 14);
    }
}

static void
test_every_network (void)
{
  const char *const guests[] = { "ring", "mesh", "torus", "ring embed-size=2",
                                 "torus embed-size=3x2" };
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnSetup) bare = icn_test_setup_new (networks[n]);
      const guint n_guests = G_N_ELEMENTS (guests) - (bare->network->n_routers < 6);

      for (guint i = 0; i < 3 * n_guests && bare->network->direct && !bare->routing->may_not_reach;
           i++)
        {
          g_autoptr (IcnSetup) setup =
              icn_test_setup_new_printf ("%s embed=%s embed-order=%s", networks[n], guests[i / 3],
                                         icn_param_embed_order.choices[i % 3].id);

          check_laws (setup);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/embedding/gray-code", test_gray_code);
  g_test_add_func ("/embedding/rings-in-hypercube", test_rings_in_hypercube);
  g_test_add_func ("/embedding/textbook", test_textbook);
  g_test_add_func ("/embedding/folding", test_folding);
  g_test_add_func ("/embedding/every-network", test_every_network);
  return g_test_run ();
}
