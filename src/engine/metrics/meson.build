engine_sources += files(
  'icn-bisection-improve.c',
  'icn-bisection-search.c',
  'icn-bisection.c',
  'icn-connectivity.c',
  'icn-distances.c',
  'icn-embedding.c',
  'icn-hop-map.c',
  'icn-metrics.c',
  'icn-survivors.c',
)
