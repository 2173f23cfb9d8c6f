engine_sources = []

subdir('base')
subdir('network')
subdir('layout')
subdir('drawing')
subdir('formats')
subdir('topology')
subdir('metrics')

subdir('routing')
subdir('workload')
subdir('traffic')
subdir('sim')
subdir('analysis')
subdir('placement')
subdir('optical')
subdir('booksim')
subdir('permutation')
subdir('scenario')
subdir('verdict')
subdir('sweep')
subdir('experiments')
subdir('results')
subdir('tables')

engine_lib = static_library('icn-engine', engine_sources,
  include_directories: [src_include, include_directories('../../data')],
  dependencies: [cgraph_dep, gio_dep, igraph_dep, lua_dep, math_dep, xml_dep],
  c_pch: '../pch/icn-gio-pch.h',
  # Without optimisation, the tests' simulations would take too long under sanitizers.
  override_options: get_option('b_sanitize') != 'none' ? ['optimization=g'] : [],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
