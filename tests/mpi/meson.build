mpirun = find_program('mpirun.openmpi', 'mpirun')

shdx_calls = executable('shdx-calls', 'shdx-calls.c', dependencies: [shdx_dep, gio_dep])
mpi_calls = executable('mpi-calls', 'mpi-calls.c', dependencies: mpi_dep)
mpi_cases = executable('mpi-cases', 'mpi-cases.c',
  dependencies: [mpi_dep, gio_dep, cc.find_library('mpi_mpifh', dirs: mpi_dep.get_variable('libdir'))],
)

test('mpi',
  executable('test-mpi', 'test-mpi.c',
    c_args: [
      '-DICN_MPI_DIR="@0@"'.format(meson.project_build_root() / 'src' / 'mpi'),
      '-DICN_MPIRUN="@0@"'.format(mpirun.full_path()),
    ],
    include_directories: include_directories('../cli'),
    link_with: cli_support_lib, dependencies: [support_dep, json_dep],
  ),
  depends: [shdx_server, shdx_example, shdx_calls, recorder_lib, stencil_example, mpi_calls, mpi_cases],
  suite: 'mpi', env: test_env, protocol: 'tap', timeout: 300,
)
