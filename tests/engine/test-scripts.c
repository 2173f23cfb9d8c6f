/* Routing scripts: what they may say, what they are told, and what they cannot do. */

#include "engine/analysis/icn-paths.h"
#include "engine/scenario/editing/icn-adapt.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-setup.h"

#define XY                                                                                         \
  "if d.x ~= h.x then return {d.x > h.x and 'E' or 'W'} end return {d.y > h.y and 'N' or 'S'}"

static IcnSetup *
build (const char *keys, const char *script, GError **error)
{
  g_autoptr (IcnValues) values = icn_test_values_new (keys);

  icn_values_set (values, "script-text", script);
  return icn_setup_new (values, NULL, error);
}

static IcnVerdict *
judge (const char *keys, const char *body)
{
  g_autofree char *script = g_strconcat ("function route(h, d, came) ", body, " end", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = build (keys, script, &error);

  g_assert_no_error (error);
  return icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
}

/* Each of these is XY routing, which has 68 dependencies on this mesh. */
static void
test_ways_to_answer (void)
{
  static const char *const bodies[] = {
    XY,
    "if d.x ~= h.x then return d.x > h.x and 'e' or 'w' end return {to = d.y > h.y and 'n' or 's'}",
    "local s = d.x ~= h.x and 1 or network.size[1] return {h.id + (d.coord[s == 1 and 1 or 2] > h.coord[s == 1 and 1 or 2] and s or -s)}",
    "if came and (came.heading == 'N' or came.heading == 'S') then return {2 * h.id - came.from} end " XY,
    "for _, n in pairs(h.neighbors) do local m = network.nodes[n] "
    "if math.abs(m.x - d.x) < math.abs(h.x - d.x) or (h.x == d.x and math.abs(m.y - d.y) < math.abs(h.y - d.y)) then print(n) return {n + 0.0, n} end end",
  };

  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    {
      g_autoptr (IcnVerdict) verdict = judge ("size=4x4", bodies[i]);

      g_assert_cmpuint (verdict->dependencies->n_dependencies, ==, 68);
      g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
      g_assert_false (verdict->routing->adaptive);
    }
}

static void
test_vcs (void)
{
  static const char dateline[] =
      "return {{to = h.neighbors[1], vcs = {h.id == 4 and 1 or came and came.vc or 0}}}";
  g_autoptr (IcnVerdict) own = judge ("topology=ring nodes=5 one-way=true", dateline);
  g_autoptr (IcnVerdict) none = judge ("topology=ring nodes=5 one-way=true", "return h.neighbors");
  g_autoptr (IcnVerdict) given =
      judge ("topology=ring nodes=5 one-way=true vc-policy=dateline", "return h.neighbors");

  g_assert_cmpuint (own->routing->n_vcs, ==, 2);
  g_assert_cmpint (own->kind, ==, ICN_VERDICT_FREE);
  g_assert_cmpint (none->kind, ==, ICN_VERDICT_DEADLOCKS);
  g_assert_cmpint (given->kind, ==, ICN_VERDICT_FREE);
}

static void
test_dead_ends_and_loops (void)
{
  /* On a line of four, 6 of the 12 pairs lie to the west. */
  g_autoptr (IcnVerdict) east_only =
      judge ("topology=line nodes=4", "if h.x < 3 then return 'E' end");
  g_autoptr (IcnVerdict) shuttle =
      judge ("topology=line nodes=4", "return h.x % 2 == 0 and 'E' or 'W'");
  g_autoptr (IcnVerdict) wander =
      judge ("topology=line nodes=4 selection=first packets=1-3/1", "return h.neighbors");
  g_autoptr (IcnPaths) paths = icn_paths_new (wander->routing, 1, 3);
  g_autoptr (IcnRun) run = icn_test_run_new (wander->setup);

  g_assert_cmpuint (east_only->dependencies->n_unreachable_pairs, ==, 6);
  g_assert_cmpuint (east_only->dependencies->n_dead_end_pairs, ==, 6);
  g_assert_null (east_only->dependencies->loop);
  g_assert_cmpuint (shuttle->dependencies->n_unreachable_pairs, ==, 8);
  g_assert_cmpuint (shuttle->dependencies->n_looping_pairs, ==, 8);
  g_assert_cmpuint (wander->dependencies->n_unreachable_pairs, ==, 0);
  g_assert_true (paths->endless && paths->paths->len > 0);
  g_assert_cmpuint (icn_sim_get_packet (run->sim, 0)->status, ==, ICN_PACKET_LOST);
  g_assert_cmpuint (icn_sim_get_packet (run->sim, 0)->loss, ==, ICN_LOST_LOOP);
}

static void
expect_refusal (const char *keys, const char *script, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSetup) setup = build (keys, script, &error);

  g_assert_null (setup);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” is not “%s”", error->message, pattern);
}

static void
test_errors_name_their_line (void)
{
  expect_refusal ("", "function route(h, d)\n  return {'E'\nend", "*Line 3: '}' expected*");
  expect_refusal ("", "function route(h, d)\n\n  return h.w + 1\nend",
                  "*Line 3: attempt to perform arithmetic*At router 1, for router 0*");
  expect_refusal ("", "function route(h, d)\n  if h.x < 9 then\n    return {'E'}\n  end\nend",
                  "*Line 3: No link leads in the direction E*At router 3*");
  expect_refusal ("", "function route(h, d)\n  return {'east'}\nend",
                  "*Line 2: “east” is not a direction*");
  expect_refusal ("", "function route(h, d)\n  return {{to = h.neighbors[1], vc = 1}}\nend",
                  "*Line 2: “vc” is not a field of a hop*");
  expect_refusal ("", "function route(h, d)\n  return {d.id}\nend",
                  "*Line 2: Router 0 is not a neighbour*");
  expect_refusal ("", "function route(h, d)\n  return {{to = h.neighbors[1], vcs = {64}}}\nend",
                  "*Line 2: A VC is*");
  expect_refusal ("", "function route(h, d)\n  error({})\nend",
                  "*Line 2: The script raised an error*");
  expect_refusal ("", "function route()\n  return {“E”}\nend", "*Line 2: *a curly quote*");
  expect_refusal ("", "local function route() end", "*must define a global function route*");
  expect_refusal ("vcs=1", "function route(h) return {to = h.neighbors[1], vcs = 1} end",
                  "vcs: The script names VC 1*");
  expect_refusal ("size=128x128", "function route() end", "*the limit is 32000000*");
}

static void
test_sandbox (void)
{
  static const char *const absent[] = {
    "io",           "os",          "package",        "require",   "load",        "loadfile",
    "dofile",       "debug",       "coroutine",      "pcall",     "xpcall",      "setmetatable",
    "getmetatable", "rawset",      "collectgarbage", "_G",        "math.random", "string.dump",
    "string.rep",   "string.find", "('').gsub",      "table.move"
  };

  for (guint i = 0; i < G_N_ELEMENTS (absent); i++)
    {
      g_autofree char *script = g_strdup_printf ("error(type(%s))", absent[i]);

      expect_refusal ("", script, "*Line 1: nil");
    }
  expect_refusal ("", "\x1bLua", "*binary chunk*");
  expect_refusal ("", "\nwhile true do end", "*Line 2: The script is still running*");
  expect_refusal ("", "function route()\n  return route()\nend", "*still running*");
  expect_refusal ("", "local s = 'x' while true do s = s .. s end", "*more memory than the limit*");
  expect_refusal ("", "local function f() return 1 + f() end f()", "*script-text: *");
  expect_refusal ("", "local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 0)",
                  "*A list may have at most*");
}

/* Lua seeds its hashes from addresses. The ballast gives each new state other addresses. */
static void
test_same_in_every_run (void)
{
  static const char *const cases[][2] = {
    { "local t, s = {N = 1, E = 1, W = 1, S = 1, [2] = 1, [-1.5] = 1, [true] = 1, [false] = 1}, '' "
      "for k in next, t do s = s .. tostring(k) .. ' ' t[k] = nil end error(s .. type(next(t)))",
      "*: false true -1.5 2 E N S W nil" },
    { "local t, s = {}, '' for i = 8, 0, -1 do t[network.nodes[i]] = true end "
      "for node in pairs(t) do s = s .. node.id end error(s .. next(t).id)",
      "*: 0123456780" },
    { "local t, s = {[math.sin] = 'b', [math.abs] = 'a'}, '' "
      "for i = 1, 5 do t[function() return i end] = i end for _, v in pairs(t) do s = s .. v end error(s)",
      "*: ab12345" },
    { "local t, s = {a = 1, b = 2, c = 3}, '' for k in pairs(t) do s = s .. k t.b = nil end error(s)",
      "*: ac" },
    { "local a, b = {}, {} error('' .. tostring(b):sub(8) - ('%%%d %p'):format(1, a):sub(11))",
      "*: 1" },
    { "error(tostring(string.format('%s', type) == tostring(type)) .. ('%3p'):format('x'))",
      "*: true  x" },
    /* The items have 7 different keys, and equal ones must keep their order. */
    { "local t = {} for i = 1, 1000 do t[i] = i end "
      "table.sort(t, function(a, b) return a % 7 < b % 7 end) "
      "for i = 2, 1000 do assert(t[i] == t[i - 1] + 7 or t[i] == t[i - 1] % 7 + 1, 'unstable') end "
      "table.sort(t) for i = 1, 1000 do assert(t[i] == i, 'unsorted') end error('sorted')",
      "*: sorted" },
    { "function route() return {to = 'E', z = 1, vc = 1, y = 1, x = 1} end",
      "*“vc” is not a field*" },
  };
  g_autoptr (GPtrArray) ballast = g_ptr_array_new_with_free_func (g_free);

  for (guint run = 0; run < 10; run++)
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_ptr_array_add (ballast, g_malloc (1600));
        expect_refusal ("size=3x3", cases[i][0], cases[i][1]);
      }
}

/* In the order E, N, S, W a packet goes east first and west last. Its turns are then EN, ES, NW and
 * SW, which close no circle. */
static void
test_next_chooses_a_hop (void)
{
  g_autoptr (IcnVerdict) verdict =
      judge ("size=4x4", "local ok = {} "
                         "if d.x ~= h.x then ok[d.x > h.x and 'E' or 'W'] = true end "
                         "if d.y ~= h.y then ok[d.y > h.y and 'N' or 'S'] = true end "
                         "return {(next(ok))}");
  g_autoptr (IcnPaths) paths = icn_paths_new (verdict->routing, 1, 4);
  g_autoptr (GArray) routers = icn_paths_list_routers (paths, verdict->routing->network, 0);
  g_autofree char *path = icn_test_join (routers);

  g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
  g_assert_cmpstr (path, ==, "1 5 4");
}

/* A star has no coordinates, so the script is switched off, and kept for when it is wanted again.
 */
static void
test_script_outlives_its_network (void)
{
  static const char script[] = "function route(h, d) " XY " end";
  g_autoptr (IcnSetup) mesh = build ("size=3x3", script, NULL);
  g_autoptr (IcnValues) values = icn_values_copy (mesh->values);
  g_autoptr (GStrvBuilder) reset = g_strv_builder_new ();

  icn_values_set (values, "topology", "star");

  g_autoptr (IcnSetup) star = icn_adapt_scenario (values, mesh, "topology", reset, NULL);

  g_assert_cmpstr (star->routing->kind->id, ==, "nca");
  g_assert_cmpstr (icn_values_lookup (star->values, "script-text"), ==, script);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scripts/ways-to-answer", test_ways_to_answer);
  g_test_add_func ("/scripts/vcs", test_vcs);
  g_test_add_func ("/scripts/dead-ends-and-loops", test_dead_ends_and_loops);
  g_test_add_func ("/scripts/errors-name-their-line", test_errors_name_their_line);
  g_test_add_func ("/scripts/sandbox", test_sandbox);
  g_test_add_func ("/scripts/same-in-every-run", test_same_in_every_run);
  g_test_add_func ("/scripts/next-chooses-a-hop", test_next_chooses_a_hop);
  g_test_add_func ("/scripts/outlives-its-network", test_script_outlives_its_network);
  return g_test_run ();
}
