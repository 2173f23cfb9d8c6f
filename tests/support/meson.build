support_lib = static_library('icn-test-support',
  'icn-test-booksim.c',
  'icn-test-reference.c', 'icn-test-setup.c', 'icn-test-tables.c', 'icn-test-variants.c',
  c_args: '-DICN_TEST_NETWORK_DIR="@0@"'.format(meson.current_source_dir() / 'networks'),
  dependencies: engine_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)
