stage_lib = static_library('icn-test-stage', 'icn-test-stage.c',
  dependencies: [figure_dep, support_dep],
)

foreach name : ['bench', 'conversion', 'dependencies', 'export', 'flits', 'layout', 'levels', 'network', 'overlays', 'pixels', 'plot', 'router', 'timeline', 'descriptors']
  test('figure-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: stage_lib, dependencies: [figure_dep, support_dep, xml_dep],
    ),
    suite: 'figure', env: test_env, protocol: 'tap', timeout: 120,
  )
endforeach
