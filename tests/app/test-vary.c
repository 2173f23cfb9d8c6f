/* The menus in which keys and values are chosen for a sweep. */
#include "icn-test-user.h"

#define SMALL "size=3x3 warmup=50 cycles=200"

static void
await_vary (const char *expected)
{
  const IcnDocument *document = icn_workspace_get_document (user_get_workspace ());

  USER_AWAIT (
      !icn_document_is_busy (document)
      && g_strcmp0 (icn_values_lookup (icn_document_get_setup (document)->values, "vary"), expected)
             == 0);
}

/* Its values are then on show. */
static void
add_key (const char *search)
{
  user_click ("add-varied-key");
  user_type (search);
  user_press ("Return");
}

static void
test_choices_and_numbers (void)
{
  user_open (SMALL " vcs=2 vary=load=0.1");
  user_see ("Load: 0.1");
  add_key ("ROUTING");
  user_click (user_name_choice ("routing", "o1turn"));
  await_vary ("load=0.1 routing=dor,o1turn");
  user_see_no (user_name_choice ("routing", "nca")); /* which needs a tree */
  user_press ("Escape");

  add_key ("virtual ch");
  user_click ("4");
  user_click ("other-values");
  user_type ("3, 900");
  user_press ("Return");
  user_see ("*900*");
  await_vary ("load=0.1 routing=dor,o1turn vcs=2,4");
  user_press ("BackSpace BackSpace BackSpace 6 Return");
  await_vary ("load=0.1 routing=dor,o1turn vcs=2,3,4,6");
  user_press ("Escape");
  user_see ("Virtual channels: 2, 3, 4, 6");

  user_press ("ctrl+z");
  user_see ("Virtual channels: 2, 4");
  user_click ("win.sweep");
  user_see ("Routing: O1TURN, Virtual channels: 4");
  user_click ("Stop Varying “Routing”");
  await_vary ("load=0.1 vcs=2,4");
}

static void
test_topologies (void)
{
  user_open (SMALL " vary=topology=mesh,chordal-ring");
  add_key ("chords");
  user_click ("other-values");
  user_type ("3,7");
  user_press ("Escape");
  USER_AWAIT (g_str_has_suffix (user_get_value ("vary"), ";3,7;"));
}

static void
test_errors (void)
{
  user_open (SMALL " vary=routing=dor,nca");
  user_click ("win.sweep");
  user_see ("With routing=nca: *");
  user_click ("Routing: *");
  user_click (user_name_choice ("routing", "nca"));
  await_vary ("routing=dor");
  user_see_no ("With routing=nca: *");
}

static void
test_wrong_key (void)
{
  user_open (SMALL " vary=vsc=1,2");
  user_see ("There is no key “vsc”*");
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/vary/choices-and-numbers", test_choices_and_numbers);
  user_add_test ("/app/vary/topologies", test_topologies);
  user_add_test ("/app/vary/errors", test_errors);
  user_add_test ("/app/vary/wrong-key", test_wrong_key);
  return user_run_tests ();
}
