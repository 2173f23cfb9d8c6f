engine_sources += files(
  'icn-knot.c',
  'icn-proof.c',
  'icn-remedies.c',
  'icn-trial.c',
  'icn-verdict.c',
  'icn-witness.c',
)
