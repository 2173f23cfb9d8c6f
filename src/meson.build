src_include = include_directories('.')

subdir('engine')
subdir('figure')
subdir('lesson')
subdir('session')
subdir('cli')
subdir('app')
if mpi_dep.found()
  subdir('mpi')
endif
