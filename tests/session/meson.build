workspace_test_dep = declare_dependency(
  link_with: static_library('icn-test-workspace', 'icn-test-workspace.c', dependencies: session_dep),
  include_directories: include_directories('.'),
  dependencies: session_dep,
)
