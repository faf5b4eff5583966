<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a homepage, and Tote has none. A publisher replaces the reserved address below. -->
<component type="desktop-application">
  <id>org.tote.Gallery</id>
  <name>Gallery</name>
  <summary>Collect and arrange pictures</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A reference board for pictures from browsers, file managers and other galleries. Each gallery is a plain folder that holds the original files, so it works offline. Search the pictures by name, note and origin.</p>
  </description>
  <launchable type="desktop-id">org.tote.Gallery.desktop</launchable>
  <url type="homepage">https://homepage.invalid/</url>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
