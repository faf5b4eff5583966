<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a homepage, and Tote has none. A publisher replaces the reserved address below. -->
<component type="desktop-application">
  <id>org.tote.Shelf</id>
  <name>Shelf</name>
  <summary>Gather things and drag them out together</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A small window that takes files, pictures, text, links and colours from any app, keeps them across restarts, and gives them back singly or as one pile. It can wait hidden, and come to the edge of the screen when a drag starts.</p>
  </description>
  <launchable type="desktop-id">org.tote.Shelf.desktop</launchable>
  <url type="homepage">https://homepage.invalid/</url>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
