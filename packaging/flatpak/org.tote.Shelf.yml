id: org.tote.Shelf
runtime: org.gnome.Platform
runtime-version: "50"
sdk: org.gnome.Sdk
sdk-extensions: [org.freedesktop.Sdk.Extension.swift6]
command: tote-shelf
# A bundle would leave out translations that were an extension of their own.
separate-locales: false

# docs/installing.md says what each is for.
finish-args:
  - --socket=wayland
  - --socket=x11
  - --share=ipc

cleanup: ["org.tote.Gallery.*", "org.tote.Tour.*", /bin/tote-gallery]
modules: [gumbo.yml, tote.yml]
