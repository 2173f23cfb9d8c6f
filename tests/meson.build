test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'HWLOC_COMPONENTS': '-gl', # Otherwise Open MPI looks for GPUs on the X servers of the window's tests.
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')
subdir('engine')
subdir('cli')
subdir('figure')
subdir('lesson')
subdir('session')
subdir('app')
subdir('data')
subdir('bench')
subdir('fuzz')
if mpi_dep.found()
  subdir('mpi')
endif
