with_display = find_program('with-display')
x11_deps = [
  dependency('gtk4-x11', include_type: 'system', required: false, disabler: true),
  dependency('x11', include_type: 'system', required: false, disabler: true),
]

user_dep = declare_dependency(
  link_with: static_library('icn-test-user', 'icn-test-hands.c', 'icn-test-input.c', 'icn-test-user.c',
    dependencies: [app_dep, workspace_test_dep, x11_deps],
  ),
  dependencies: [app_dep, workspace_test_dep],
)

# GTK's file chooser and its recent files leak, and a suppression cannot tell their stacks from ours.
ignore_leaks = ['env', 'LSAN_OPTIONS=detect_leaks=0']

foreach name : ['charts', 'classroom', 'drawing', 'export', 'fabric', 'files', 'floor', 'form', 'laboratory', 'lessons', 'measures', 'permutation', 'repeat', 'autosave', 'settings', 'traces', 'unsaved', 'vary', 'views']
  prefix = name in ['drawing', 'export', 'fabric', 'files', 'floor', 'lessons', 'measures', 'repeat', 'autosave', 'traces', 'unsaved'] ? ignore_leaks : []
  program = executable('test-' + name, 'test-' + name + '.c',
    c_args: network_dir_arg, dependencies: user_dep,
  )
  test('app-' + name, with_display, args: [name == 'repeat' ? ['--desktop'] : [], prefix, program],
    suite: 'app', env: test_env, protocol: 'tap', timeout: 400,
  )
endforeach

wander = executable('test-wander', 'test-wander.c', dependencies: user_dep)
foreach name, prefix : {'commands': [], 'hands': ignore_leaks}
  test('app-wander-' + name, with_display, args: ['--desktop', prefix, wander, '-p', '/app/wander/' + name],
    suite: 'app', env: test_env, protocol: 'tap', timeout: 600,
  )
endforeach

benchmark('window', with_display, args: executable('bench-window', 'bench-window.c', dependencies: app_dep))
benchmark('frames', with_display, verbose: true, timeout: 600,
  args: executable('bench-frames', 'bench-frames.c', dependencies: user_dep),
)
