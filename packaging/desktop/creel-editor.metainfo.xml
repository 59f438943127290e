<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.creel.editor</id>
  <!-- Of this file alone. AppStream takes no file without one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Creel</name>
  <summary>Edit a fishing game, and play it as you go</summary>
  <summary xml:lang="de">Ein Angelspiel bearbeiten und dabei spielen</summary>
  <summary xml:lang="es">Edita un juego de pesca y pruébalo sobre la marcha</summary>
  <summary xml:lang="ja">釣りゲームを編集しながらプレイします</summary>
  <description>
    <p>
      Creel edits the fish, maps and bosses of a fishing game beside a live 3D preview. It proves that the game can be
      finished, and exports it.
    </p>
  </description>
  <launchable type="desktop-id">creel-editor.desktop</launchable>
  <provides>
    <binary>creel-editor</binary>
    <mediatype>application/x-creel-bug-report</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
