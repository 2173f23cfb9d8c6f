fuzz_link_args = []
foreach name : [
  'main',
  'g_dir_open', 'g_file_read', 'g_file_test', 'g_mapped_file_new',
  'g_get_monotonic_time', 'icn_check_memory', 'icn_comparison_new', 'icn_network_begin',
  'icn_sim_advance', 'icn_sim_step', 'icn_step_plan_new', 'icn_workload_check_room',
]
  fuzz_link_args += '-Wl,--wrap=' + name
endforeach

fuzz_lib = static_library('icn-fuzz',
  'icn-fuzz.c', 'icn-fuzz-exercise.c', 'icn-fuzz-lesson.c', 'icn-fuzz-limits.c',
  'icn-fuzz-mutator.c', 'icn-fuzz-scratch.c', 'icn-fuzz-targets.c', 'icn-fuzz-view.c',
  dependencies: [session_dep, json_dep, xml_dep],
)

# This program cannot be linked without libFuzzer, which build-aux/fuzz adds.
executable('icn-fuzz',
  objects: icn.extract_all_objects(recursive: false),
  link_whole: fuzz_lib,
  dependencies: [session_dep, json_dep, xml_dep],
  link_args: fuzz_link_args,
  build_by_default: false,
)
