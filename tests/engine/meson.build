engine_tests = [
  'arrays',
  'metrics',
  'metrics-formulas',
  'topologies',
  'formats',
  'graph-layout',
  'optical',
]

foreach name : engine_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, igraph_dep]),
    suite: 'engine', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach

simulation_tests = [
  'adapt',
  'answers',
  'booksim',
  'booksim-files',
  'classics',
  'collectives',
  'conservation',
  'deadlock',
  'drawing',
  'dropping',
  'embedding',
  'events',
  'fabrics',
  'forwarding',
  'injection',
  'keys',
  'latency',
  'machines',
  'mappings',
  'offload',
  'permutations',
  'recovery',
  'placement',
  'reference',
  'references',
  'replay',
  'results',
  'scenario',
  'trace',
  'traffic',
  'typed-values',
  'routings',
  'scripts',
  'speedup',
  'sweep',
  'switching',
  'up-down',
  'verdict',
  'verdict-property',
  'workloads',
]

foreach name : simulation_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'engine', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach
