cli_support_lib = static_library('icn-test-cli', 'icn-test-cli.c',
  c_args: '-DICN_PROGRAM="@0@"'.format(icn.full_path()),
  dependencies: json_dep,
)

foreach name : ['check', 'commands', 'compare', 'convert', 'figure', 'figure-files', 'formats', 'handing-on', 'input', 'inspect', 'lesson', 'limits', 'locale', 'losses', 'measures', 'odd-input', 'overlays', 'permute', 'place', 'programs', 'saves', 'sweep', 'toc', 'unmodelled']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      c_args: network_dir_arg,
      include_directories: '../support', link_with: cli_support_lib, dependencies: [json_dep, pangocairo_dep],
    ),
    depends: icn, suite: 'cli', env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach

test('cli-chinese',
  executable('test-chinese', 'test-chinese.c',
    c_args: '-DICN_BUILT_LOCALE_DIR="@0@"'.format(locale_dir),
    link_with: cli_support_lib, dependencies: json_dep,
  ),
  depends: [icn, catalogues], suite: 'cli', env: test_env, protocol: 'tap', timeout: 300,
)
