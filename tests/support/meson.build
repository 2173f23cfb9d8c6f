network_dir_arg = '-DICN_TEST_NETWORK_DIR="@0@"'.format(meson.current_source_dir() / 'networks')

support_lib = static_library('icn-test-support',
  'icn-test-booksim.c',
  'icn-test-reference.c', 'icn-test-setup.c', 'icn-test-tables.c', 'icn-test-variants.c',
  c_args: network_dir_arg,
  dependencies: engine_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  compile_args: network_dir_arg,
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)

# This is built only so that the file is checked. build-aux/check-threads compiles its own copy.
static_library('icn-tsan-glib', 'icn-tsan-glib.c', dependencies: engine_dep)
