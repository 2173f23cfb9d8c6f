engine_sources += files(
  'icn-deadlocked-set.c',
  'icn-headline-words.c',
  'icn-proof.c',
  'icn-remedies.c',
  'icn-trial.c',
  'icn-verdict.c',
  'icn-witness.c',
)
