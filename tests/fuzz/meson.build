fuzz_link_args = []
foreach name : [
  'main',
  'g_dir_open', 'g_file_read', 'g_file_test', 'g_mapped_file_new',
  'g_get_monotonic_time', 'icn_check_memory', 'icn_comparison_new', 'icn_network_begin',
  'icn_workload_check_room',
]
  fuzz_link_args += '-Wl,--wrap=' + name
endforeach

# It links only with libFuzzer, which build-aux/fuzz adds. clang-tidy finds its flags in any build.
executable('icn-fuzz',
  'icn-fuzz.c', 'icn-fuzz-exercise.c', 'icn-fuzz-limits.c', 'icn-fuzz-mutator.c',
  'icn-fuzz-scratch.c', 'icn-fuzz-targets.c',
  objects: icn.extract_all_objects(recursive: false),
  dependencies: [figure_dep, json_dep, xml_dep],
  link_args: fuzz_link_args,
  build_by_default: false,
)
