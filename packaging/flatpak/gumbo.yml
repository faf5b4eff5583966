# GNOME's runtime has no Gumbo. It is linked into the program, so only its licence stays.
name: gumbo
buildsystem: simple
build-commands:
  - cc -std=gnu99 -O2 -fPIC -c src/*.c
  - ar rcs libgumbo.a *.o
  - install -D -m 644 -t /app/lib libgumbo.a
  - install -D -m 644 -t /app/include src/gumbo.h src/tag_enum.h
  - install -D -m 644 COPYING /app/share/doc/tote/Apache-2.0
cleanup: [/include, /lib/libgumbo.a]
sources:
  - type: git
    url: https://github.com/google/gumbo-parser.git
    # Version 0.10.1, as in Debian 12.
    commit: 3973c58d759574f2899528d2b3379e17d66dbcad
