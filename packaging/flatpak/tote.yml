name: tote
buildsystem: simple
build-options:
  append-path: /usr/lib/sdk/swift6/bin
  prepend-ld-library-path: /usr/lib/sdk/swift6/lib
  strip: true
  no-debuginfo: true
  env:
    C_INCLUDE_PATH: /app/include
    LIBRARY_PATH: /app/lib
    TOTE_PARTS: programs
build-commands:
  - scripts/build-programs --product tote
  - scripts/install /app
  - install -t /app/bin packaging/flatpak/tote-gallery packaging/flatpak/tote-shelf
cleanup: [/share/bash-completion, /share/fish, /share/man, /share/zsh]
sources:
  - type: dir
    path: ../..
    skip: [.build, .flatpak-builder, .git]
