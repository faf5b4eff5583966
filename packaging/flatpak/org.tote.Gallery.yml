id: org.tote.Gallery
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
sdk-extensions: [org.freedesktop.Sdk.Extension.swift6]
command: tote-gallery
# A bundle would leave out translations that were an extension of their own.
separate-locales: false

# docs/installing.md says what each is for.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --share=network
  - --filesystem=xdg-pictures/Galleries:create
  - --persist=Pictures

cleanup: ["org.tote.Shelf.*", "org.tote.Tour.*", /bin/tote-shelf]
modules: [gumbo.yml, tote.yml]
