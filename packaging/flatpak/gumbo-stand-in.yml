# It takes the place of gumbo.yml on the stand-in runtime, where nothing is fetched. The files are this system's.
name: gumbo
buildsystem: simple
build-commands:
  - install -D -m 644 -t /app/lib libgumbo.a
  - install -D -m 644 -t /app/include gumbo.h tag_enum.h
  - install -D -m 644 -t /app/share/doc/tote Apache-2.0
cleanup: [/include, /lib/libgumbo.a]
sources:
  - type: dir
    path: gumbo
