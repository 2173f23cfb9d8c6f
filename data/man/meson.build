fill_page = find_program('../../build-aux/fill-page')

man_pages = []
foreach page : ['icn.1', 'icn-explorer.1', 'icn-scenario.5']
  man_pages += custom_target(input: page + '.in', output: page,
    command: [fill_page, '@INPUT@', icn, icn_explorer], capture: true,
    env: {'ASAN_OPTIONS': 'detect_leaks=0'}, # GLib exits in the middle of --help.
    install: true, install_dir: get_option('mandir') / 'man' + page.split('.')[1],
  )
endforeach
