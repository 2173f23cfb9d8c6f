bench_sim = executable('bench-sim', 'bench-sim.c', dependencies: support_dep)

benchmark('run', bench_sim, args: 'run', verbose: true, timeout: 300)
benchmark('back', bench_sim, args: 'back', verbose: true, timeout: 300)

if find_program('valgrind', required: false).found()
  benchmark('instructions', find_program('count-instructions'),
    args: bench_sim, verbose: true, timeout: 300,
  )
endif

benchmark('booksim', executable('bench-booksim', 'bench-booksim.c', dependencies: support_dep),
  args: meson.current_source_dir() / '..' / 'booksim' / 'networks', verbose: true, timeout: 600,
)

benchmark('scaling', find_program('scaling'), args: icn, verbose: true, timeout: 600)

benchmark('permute', executable('bench-permute', 'bench-permute.c', dependencies: support_dep),
  verbose: true, timeout: 300,
)
