test('installed-files', find_program('test-installed-files'),
  args: [icn, icn_explorer, man_pages[0], man_pages[1], man_pages[2], mime_file],
  workdir: meson.project_source_root(), env: {'ASAN_OPTIONS': 'detect_leaks=0'},
  suite: 'data', protocol: 'tap', timeout: 120,
)

test('structure', find_program('test-structure'),
  workdir: meson.project_source_root(), suite: 'data', protocol: 'tap',
)

test('reference-pages', find_program('test-reference'), args: icn,
  workdir: meson.project_source_root(), suite: 'data', protocol: 'tap', timeout: 120,
)

test('links', find_program('test-links'),
  workdir: meson.project_source_root(), suite: 'data', protocol: 'tap',
)
