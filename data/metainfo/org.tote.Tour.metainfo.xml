<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a homepage, and Tote has none. A publisher replaces the reserved address below. -->
<component type="desktop-application">
  <id>org.tote.Tour</id>
  <name>Tote Tour</name>
  <summary>See what the Tote library can do</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>A page for each feature of the Tote drag and drop library: previews, lists, placeholders, text, many fingers and spring loading.</p>
  </description>
  <launchable type="desktop-id">org.tote.Tour.desktop</launchable>
  <url type="homepage">https://homepage.invalid/</url>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
