foreach name : ['cheats', 'examples', 'file', 'builtin', 'twin']
  test('lesson-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [lesson_dep, support_dep]),
    suite: 'lesson', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach
