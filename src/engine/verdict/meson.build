engine_sources += files(
  'icn-deadlocked-set.c',
  'icn-proof.c',
  'icn-remedies.c',
  'icn-trial.c',
  'icn-verdict.c',
  'icn-witness.c',
)
