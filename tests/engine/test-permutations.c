/* The bench against the textbooks' answers, and against the networks' wiring as arithmetic. */

#include "engine/permutation/icn-bench-frame.h"
#include "icn-test-bench.h"

/* Sets @images to permutation number @index of @count things. */
static void
unrank (guint index, guint count, guint32 *images)
{
  for (guint32 t = 0; t < count; index /= ++t)
    {
      images[t] = t;
      images[t] = images[index % (t + 1)];
      images[index % (t + 1)] = t;
    }
}

/* Each connection runs from its input to its output on working lines, alone in its pass. */
static void
check_circuits (const IcnBench *bench)
{
  const IcnNetwork *network = bench->network;
  g_autofree guint64 *taken = g_new0 (guint64, network->n_channels);

  for (guint32 c = 0; c < bench->connections->len; c++)
    for (guint s = 0; bench->passes[c] != ICN_NONE && s <= network->n_levels; s++)
      {
        const guint32 *path = icn_bench_get_path (bench, c);

        g_assert_true (
            path[0] == network->terminals[icn_bench_get_connection (bench, c)->source].injection);
        g_assert_true (
            path[network->n_levels]
            == network->terminals[icn_bench_get_connection (bench, c)->destination].ejection);
        g_assert_true (s == 0
                       || network->channels[path[s - 1]].to == network->channels[path[s]].from);
        g_assert_true (bench->failed == NULL || !bench->failed[path[s]]);
        g_assert_true (bench->passes[c] < bench->n_passes
                       && !(taken[path[s]] >> bench->passes[c] & 1));
        taken[path[s]] |= (guint64) 1 << bench->passes[c];
      }
}

/* After each stage of an Omega network, the line is a window on the source's and the destination's
 * bits. */
static gboolean
clash (const guint32 *images, guint32 a, guint32 b, guint n_bits)
{
  const guint32 difference = (a ^ b) << n_bits | (images[a] ^ images[b]);

  for (guint shift = 1; shift < n_bits; shift++)
    if ((difference >> shift) % (1U << n_bits) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
omega_can_split (const guint32 *images, guint n_bits, guint n_passes)
{
  guint passes[17] = { 0 };

  for (guint32 a = 0; a < 1U << n_bits;)
    {
      guint32 b = 0;

      while (b < a && (passes[b] != passes[a] || !clash (images, a, b, n_bits)))
        b++;
      if (passes[a] >= MIN (n_passes, a + 1) && a == 0)
        return FALSE;
      if (passes[a] >= MIN (n_passes, a + 1))
        passes[--a]++;
      else if (b < a)
        passes[a]++;
      else
        passes[++a] = 0;
    }
  return TRUE;
}

static guint
count_passing (const char *keys, guint n_permutations)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  const guint n = setup->network->n_terminals;
  guint n_passing = 0;
  guint32 images[8] = { 0 };

  for (guint index = 0; index < n_permutations; index++)
    {
      unrank (index, n, images);

      g_autoptr (IcnBench) bench = icn_test_bench_new (setup, images);

      check_circuits (bench);
      g_assert_true (icn_bench_is_blocked (bench) == (bench->conflicts->len > 0));
      g_assert_true (strstr (keys, "omega") == NULL
                     || icn_bench_is_blocked (bench) != omega_can_split (images, n / 4 + 1, 1));
      n_passing += !icn_bench_is_blocked (bench);
    }
  return n_passing;
}

static void
test_all_permutations (void)
{
  g_assert_cmpuint (count_passing ("topology=omega nodes=4", 24), ==, 16);
  g_assert_cmpuint (count_passing ("topology=baseline nodes=4", 24), ==, 16);
  g_assert_cmpuint (count_passing ("topology=indirect-cube nodes=4", 24), ==, 16);
  g_assert_cmpuint (count_passing ("topology=crossbar nodes=4", 24), ==, 24);
  g_assert_cmpuint (count_passing ("topology=omega nodes=8", 40320), ==, 4096);
  g_assert_cmpuint (count_passing ("topology=benes nodes=8", 40320), ==, 40320);
}

static void
test_omega_answers (void)
{
  g_autoptr (IcnSetup) pair = icn_test_setup_new ("topology=omega nodes=16 permutation=11-5,7-9");
  g_autoptr (IcnSetup) passing =
      icn_test_setup_new ("topology=omega nodes=8 'permutation=(0 7 6 4 2)(1 3)'");
  g_autoptr (IcnSetup) blocking =
      icn_test_setup_new ("topology=omega nodes=8 'permutation=(0 6 4 7 3)(1 5)'");
  g_autoptr (IcnSetup) reversal =
      icn_test_setup_new ("topology=omega nodes=1024 permutation=bit-reversal");
  const guint32 lines[2][4] = { { 6, 13, 10, 5 }, { 15, 14, 12, 9 } };

  g_assert_false (icn_bench_is_blocked (pair->bench));
  for (guint32 c = 0; c < 2; c++)
    for (guint s = 0; s < 4; s++)
      g_assert_cmpuint (
          icn_bench_find_line (pair->bench, icn_bench_get_path (pair->bench, c)[s + 1]), ==,
          lines[c][s]);
  g_assert_false (icn_bench_is_blocked (passing->bench));
  g_assert_cmpuint (blocking->bench->conflicts->len, ==, 3);
  g_assert_cmpuint (blocking->bench->n_passes, ==, 2);
  g_assert_cmpuint (reversal->bench->n_passes, ==, 32);
  g_assert_cmpuint (reversal->bench->least_passes, ==, 32);
}

static void
test_fewest_passes (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=omega nodes=16");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint32 images[16];

  for (guint trial = 0; trial < 500; trial++)
    {
      icn_test_draw_images (random, images, 16, 1);

      g_autoptr (IcnBench) bench = icn_test_bench_new (setup, images);

      check_circuits (bench);
      g_assert_cmpuint (bench->least_passes, ==, bench->n_passes);
      g_assert_false (omega_can_split (images, 4, bench->n_passes - 1));
    }
}

/* In these two, stage control is an exclusive or: 9 goes to 5 under 1100. */
static void
test_stage_control (void)
{
  const char *const families[] = { "indirect-cube", "omega" };

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=%s nodes=16 stage-control=1100 permutation=9-5,0-0", families[i]);

      for (guint32 t = 0; t < 16; t++)
        g_assert_cmpuint (icn_bench_get_connection (setup->bench, t)->source, ==, t ^ 12);
      g_assert_cmpuint (icn_bench_count_met (setup->bench), ==, 1);
    }
}

static void
test_broadcast (void)
{
  g_autoptr (IcnSetup) upper = icn_test_setup_new ("topology=omega nodes=8 switches=u/u/u");
  g_autoptr (IcnSetup) mixed = icn_test_setup_new ("topology=omega nodes=8 switches=u/l/u");

  for (guint32 t = 0; t < 8; t++)
    {
      g_assert_cmpuint (icn_bench_get_connection (upper->bench, t)->source, ==, 0);
      g_assert_cmpuint (icn_bench_get_connection (mixed->bench, t)->source, ==, 2);
    }
}

static void
test_failed_switch (void)
{
  for (guint router = 0; router < 12; router++)
    {
      guint n_lost = 0;

      for (guint shift = 0; shift < 8; shift++)
        {
          g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
              "topology=omega nodes=8 failed-routers=%u permutation=shift+%u", router, shift);

          n_lost += setup->bench->n_lost;
        }
      g_assert_cmpuint (n_lost, ==, 16);
    }
}

/* No step has two connections on a line, and the last step is the result. */
static void
check_steps (const IcnBench *bench)
{
  const gsize n_channels = (gsize) bench->connections->len * (bench->network->n_levels + 1);

  for (guint index = 1; index <= bench->steps->len; index++)
    {
      g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (bench, index);
      g_autofree guint8 *taken = g_new0 (guint8, bench->network->n_channels);

      for (gsize i = 0; i < n_channels; i++)
        g_assert_true (frame->channels[i] == ICN_NONE || taken[frame->channels[i]]++ == 0);
      if (index == bench->steps->len)
        g_assert_true (memcmp (frame->channels, bench->channels, n_channels * sizeof (guint32))
                       == 0);
    }
}

static void
test_many_paths (void)
{
  const struct
  {
    const char *keys;
    guint n_passes; /* of a whole permutation */
  } rows[] = {
    { "benes nodes=32", 1 },
    { "benes nodes=8 failed-routers=9", 2 },
    { "benes nodes=16 failed-routers=9", 2 },
    { "clos middle-switches=3", 1 },
    { "clos middle-switches=5", 1 },
    { "clos middle-switches=2", 2 },
    { "clos middle-switches=1", 3 },
    { "clos middle-switches=4 failed-routers=5", 1 },
    { "clos middle-switches=3 failed-routers=5", 2 },
    { "clos middle-switches=4 failed-links=0-4", 1 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint32 images[32];

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("topology=%s", rows[i].keys);

      for (guint trial = 0; trial < 20; trial++)
        {
          icn_test_draw_images (random, images, setup->network->n_terminals,
                                trial % 2 == 0 ? 1 : 0.7);

          g_autoptr (IcnBench) bench = icn_test_bench_new (setup, images);

          check_circuits (bench);
          check_steps (bench);
          g_assert_cmpuint (bench->n_lost, ==, 0);
          g_assert_cmpuint (bench->n_passes, <=, rows[i].n_passes);
          g_assert_true (trial % 2 == 1 || bench->least_passes == rows[i].n_passes);
        }
    }
}

static void
test_clos_classes (void)
{
  const IcnClosClass classes[] = { ICN_CLOS_BLOCKING, ICN_CLOS_BLOCKING, ICN_CLOS_REARRANGEABLE,
                                   ICN_CLOS_REARRANGEABLE, ICN_CLOS_STRICT };

  for (guint m = 1; m <= G_N_ELEMENTS (classes); m++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "topology=clos concentration=3 edge-switches=2 middle-switches=%u", m);
      g_autofree char *example = icn_clos_spell_rearrangement (setup->network);

      g_assert_cmpuint (icn_clos_classify (setup->network, m), ==, classes[m - 1]);
      g_assert_true ((example != NULL) == (classes[m - 1] == ICN_CLOS_REARRANGEABLE));
      if (example == NULL)
        continue;

      g_autoptr (IcnBench) bench = icn_bench_new_for_mapping (
          setup->network, NULL, icn_mapping_parse (setup->network, example, NULL));

      g_assert_cmpuint (icn_bench_count_rearrangements (bench), ==, 1);
      g_assert_false (icn_bench_is_blocked (bench));
      check_circuits (bench);
      check_steps (bench);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/permutations/all", test_all_permutations);
  g_test_add_func ("/permutations/omega-answers", test_omega_answers);
  g_test_add_func ("/permutations/fewest-passes", test_fewest_passes);
  g_test_add_func ("/permutations/stage-control", test_stage_control);
  g_test_add_func ("/permutations/broadcast", test_broadcast);
  g_test_add_func ("/permutations/failed-switch", test_failed_switch);
  g_test_add_func ("/permutations/many-paths", test_many_paths);
  g_test_add_func ("/permutations/clos-classes", test_clos_classes);
  return g_test_run ();
}
