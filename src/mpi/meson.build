# The libraries go into other people's programs, so they export none of the engine's names.
hide_engine = '-Wl,--exclude-libs,ALL'

shdx_lib = shared_library('shdx', 'shdx/shdx-client.c', 'shdx/shdx-job.c',
  dependencies: [engine_dep, mpi_dep], link_args: hide_engine, gnu_symbol_visibility: 'hidden',
  soversion: 0, install: true,
)
shdx_dep = declare_dependency(
  link_with: shdx_lib, include_directories: include_directories('shdx'), dependencies: mpi_dep,
)
install_headers('shdx/shdx.h')
import('pkgconfig').generate(name: 'shdx', description: 'Optical nodes for MPI programs',
  libraries: ['-L${libdir}', '-lshdx'], requires: 'ompi-c',
)

shdx_server = executable('shdx-server', 'shdx/shdx-server.c', 'shdx/shdx-job.c',
  dependencies: [engine_dep, mpi_dep], install: true,
)

recorder_lib = shared_library('icn-record',
  'record/icn-record-collectives.c',
  'record/icn-record-comms.c',
  'record/icn-record-file.c',
  'record/icn-record-lines.c',
  'record/icn-record-log.c',
  'record/icn-record-messages.c',
  'record/icn-record-neighbours.c',
  'record/icn-record-requests.c',
  'record/icn-record-unmodelled.c',
  include_directories: src_include, dependencies: [gio_dep, mpi_dep, dependency('dl')],
  c_args: '-D_GNU_SOURCE', # for RTLD_NEXT
  gnu_symbol_visibility: 'hidden', install: true,
)

shdx_example = executable('shdx-fibonacci', 'examples/shdx-fibonacci.c', dependencies: shdx_dep)
stencil_example = executable('heat', 'examples/heat.c', dependencies: mpi_dep)
install_subdir('examples', install_dir: get_option('datadir') / meson.project_name() + '-mpi')

alias_target('mpi-parts', recorder_lib, shdx_lib, shdx_server, shdx_example, stencil_example)
