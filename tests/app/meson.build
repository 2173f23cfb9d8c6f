with_display = find_program('with-display')
x11_dep = dependency('gtk4-x11', include_type: 'system', required: false, disabler: true)

user_lib = static_library('icn-test-user', 'icn-test-user.c', dependencies: [app_dep, x11_dep])

foreach name : ['files', 'form', 'views', 'wander']
  test('app-' + name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c', link_with: user_lib, dependencies: app_dep),
    suite: 'app', env: test_env, protocol: 'tap', timeout: 200,
  )
endforeach

benchmark('window', with_display, args: executable('bench-window', 'bench-window.c', dependencies: app_dep))
