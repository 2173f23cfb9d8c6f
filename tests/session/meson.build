workspace_test_dep = declare_dependency(
  link_with: static_library('icn-test-workspace', 'icn-test-workspace.c', dependencies: session_dep),
  include_directories: include_directories('.'),
  dependencies: session_dep,
)

reader_lib = static_library('icn-test-reader', 'icn-test-reader.c', dependencies: workspace_test_dep)

foreach name : ['document', 'leaving', 'lessons', 'panels', 'player', 'sweeps', 'verdicts']
  test('session-' + name, find_program('with-home'),
    args: executable('test-' + name, 'test-' + name + '.c',
      c_args: network_dir_arg, link_with: reader_lib, dependencies: workspace_test_dep,
    ),
    suite: 'session', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach
