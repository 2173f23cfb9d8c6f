engine_sources += files(
  'icn-focus-measures.c',
  'icn-measure.c',
  'icn-network-measures.c',
  'icn-permutation-measures.c',
  'icn-placement-measures.c',
  'icn-program-measures.c',
  'icn-result-types.c',
  'icn-results.c',
  'icn-routing-measures.c',
  'icn-run-measures.c',
  'icn-sweep-measures.c',
  'icn-usage-measures.c',
)
