/* Drawings: their keys, and the changes that the editor makes. */

#include <string.h>

#include "engine/drawing/icn-drawing-edit.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/scenario/editing/icn-adapt.h"
#include "icn-test-variants.h"

static IcnSetup *
build (const IcnDrawing *drawing)
{
  g_autoptr (IcnValues) values = icn_test_values_new ("topology=drawn");
  g_autoptr (GError) error = NULL;

  icn_drawing_write (drawing, values);

  IcnSetup *setup = icn_setup_new (values, NULL, &error);

  g_assert_no_error (error);
  return setup;
}

static void
assert_same_shape (const IcnNetwork *a, const IcnNetwork *b)
{
  g_assert_cmpint (a->direct, ==, b->direct);
  g_assert_cmpuint (a->n_routers, ==, b->n_routers);
  g_assert_cmpuint (a->n_channels, ==, b->n_channels);
  for (guint32 c = 0; c < a->n_channels; c++)
    {
      g_assert_cmpuint (a->channels[c].from, ==, b->channels[c].from);
      g_assert_cmpuint (a->channels[c].to, ==, b->channels[c].to);
      g_assert_cmpuint (a->channels[c].terminal, ==, b->channels[c].terminal);
      g_assert_cmpuint (a->channels[c].latency_cycles, ==, b->channels[c].latency_cycles);
    }
}

static void
test_every_network (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint i = 0; networks[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("%s link-latency=%u", networks[i], 1 + i % 3);
      g_autoptr (IcnDrawing) drawing = icn_drawing_new_from_network (setup->network);
      g_autoptr (IcnSetup) drawn = build (drawing);

      assert_same_shape (setup->network, drawn->network);
    }
}

static void
test_names (void)
{
  const char *const names[] = { "a, b", "say \"hi\"", "\"",  "x-1>y/2:3@z", "路由器（甲）",
                                "(",    "none",       "a—b", "#1" };
  g_autoptr (IcnDrawing) drawing = icn_drawing_new ();

  for (guint32 i = 0; i < G_N_ELEMENTS (names); i++)
    {
      icn_drawing_add (drawing, ICN_PART_SWITCH, (IcnSite){ i, -0.5 });
      g_assert_true (icn_drawing_rename (drawing, i, names[i], NULL));
      g_assert_true (icn_drawing_rename (
          drawing, icn_drawing_add (drawing, ICN_PART_TERMINAL, (IcnSite){ i + 0.25, 1 }), names[i],
          NULL));
      if (i > 0)
        icn_drawing_add_link (drawing, i - 1, i, i % 2);
    }
  g_assert_false (icn_drawing_rename (drawing, 0, " a—b ", NULL));
  g_assert_false (icn_drawing_rename (drawing, 0, " \t", NULL));

  g_autoptr (IcnSetup) setup = build (drawing);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpstr (setup->network->names[i], ==, names[i]);
      g_assert_cmpstr (setup->network->terminal_names[i], ==, names[i]);
      g_assert_cmpuint (setup->network->terminals[i].entry_router, ==, i);
      g_assert_cmpfloat (setup->network->coordinates[2 * (G_N_ELEMENTS (names) + i)], ==,
                         (double) i + 0.25);
    }
}

static void
test_typed_forms (void)
{
  const char *const forms[] = { "links=' A - B ; B -> C / 3 ,, C--A/2:5,'",
                                "links='A–B，B→C/3，C—A/2：5'", "links='A<->B, B=>C/3, C↔A/2:5'",
                                "routers=A,B,C links='\"A\"-B\nB>C/3\nC-A/2:5'" };
  g_autoptr (IcnSetup) clean = icn_test_setup_new ("links=A-B,B>C/3,C-A/2:5");
  const IcnNetwork *network = clean->network;

  g_assert_cmpuint (network->links[1].backward, ==, ICN_NONE);
  g_assert_cmpuint (network->channels[network->links[1].forward].latency_cycles, ==, 3);
  g_assert_cmpuint (network->channels[network->links[2].backward].latency_cycles, ==, 5);
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (IcnSetup) typed = icn_test_setup_new (forms[i]);

      assert_same_shape (network, typed->network);
    }
}

static void
test_mistakes (void)
{
  const char *const cases[][2] = {
    { "routers=core,edge links=core-edg", "links: “core-edg”: *does not list “edg”*“edge”*" },
    { "links=a-a", "links: *two different routers*" },
    { "links=a-b-c", "links: *double quotes*" },
    { "links=a-", "links: *cannot be empty*" },
    { "links=a-b/0", "links: “a-b/0”: *" },
    { "routers=a,a links=a-b", "routers: *already*" },
    { "routers=a:1,b links=a-b", "routers: *two numbers*" },
    { "routers=a:1:nan,b links=a-b", "routers: “a:1:nan”: *" },
    { "links=a-b terminals=p", "terminals: *NAME@ROUTER*" },
    { "links=a-b terminals=p@a,p@b", "terminals: *already*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnValues) values = icn_test_values_new (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_setup_new (values, NULL, &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_changes (void)
{
  g_autoptr (IcnDrawing) drawing = icn_drawing_new ();
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autoptr (IcnSetup) empty = build (drawing);

  g_assert_true (empty->network->unfinished);
  g_assert_cmpuint (icn_drawing_add (drawing, ICN_PART_TERMINAL, (IcnSite){ 0, 0 }), ==, ICN_NONE);
  for (guint32 r = 0; r < 3; r++)
    icn_drawing_add (drawing, ICN_PART_NODE, (IcnSite){ 2.0 * r, 0 });
  icn_drawing_add_link (drawing, 0, 1, ICN_TWO_WAY);
  icn_drawing_add_link (drawing, 2, 1, ICN_ONE_WAY);
  icn_drawing_attach (drawing, icn_drawing_add (drawing, ICN_PART_TERMINAL, (IcnSite){ 0, 1 }), 2);
  icn_drawing_remove_node (drawing, 0);
  icn_drawing_write (drawing, values);
  g_assert_cmpstr (icn_values_lookup (values, "routers"), ==, "S1:2:0, S2:4:0");
  g_assert_cmpstr (icn_values_lookup (values, "links"), ==, "S2>S1");
  g_assert_true (
      g_pattern_match_simple ("1@S1:*, 2@S2:*, 3@S2:0:1", icn_values_lookup (values, "terminals")));

  while (drawing->terminals->len > 0)
    icn_drawing_remove_node (drawing, 2);

  g_autoptr (IcnSetup) bare = build (drawing);

  g_assert_true (bare->network->unfinished);
}

/* "#1" was "b c", and would now be "d e". */
static void
test_shifted_numbers (void)
{
  g_autoptr (IcnSetup) earlier = icn_test_setup_new (
      "links='a-\"b c\",\"b c\"-\"d e\",\"d e\"-f' packets=#1-f failed-links='\"d e\"-f@9'");
  g_autoptr (IcnValues) values = icn_values_copy (earlier->values);
  g_autoptr (GStrvBuilder) reset = g_strv_builder_new ();

  icn_values_set (values, "links", "\"b c\"-\"d e\",\"d e\"-f");

  g_autoptr (IcnSetup) setup = icn_adapt_scenario (values, earlier, "links", reset, NULL);
  g_auto (GStrv) keys = g_strv_builder_end (reset);

  g_assert_cmpstrv (keys, ((const char *const[]){ "packets", NULL }));
  g_assert_cmpuint (setup->faults->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/every-network", test_every_network);
  g_test_add_func ("/drawing/names", test_names);
  g_test_add_func ("/drawing/typed-forms", test_typed_forms);
  g_test_add_func ("/drawing/mistakes", test_mistakes);
  g_test_add_func ("/drawing/changes", test_changes);
  g_test_add_func ("/drawing/shifted-numbers", test_shifted_numbers);
  return g_test_run ();
}
