/* C allows no sum with NULL, not even of 0, and only clang's UBSan would tell of one. */
#include "engine/base/icn-list.h"
#include "engine/network/icn-network-builder.h"

static void
test_empty_list (void)
{
  IcnList list = { 0 };
  g_autofree guint32 *items = icn_list_reserve (&list, 0, sizeof (guint32));

  g_assert_nonnull (items);
  g_assert_cmpuint (list.length, ==, 0);
}

static void
test_no_links (void)
{
  g_autoptr (IcnNetwork) network = icn_network_begin (1, 2, 0, NULL);

  icn_network_attach_evenly (network);
  g_assert_nonnull (icn_network_finish (network)->links);
  g_assert_cmpuint (network->n_links, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arrays/empty-list", test_empty_list);
  g_test_add_func ("/arrays/no-links", test_no_links);
  return g_test_run ();
}
