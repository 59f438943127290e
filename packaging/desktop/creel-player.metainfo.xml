<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.creel.player</id>
  <!-- Of this file alone. AppStream takes no file without one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Creel Player</name>
  <summary>Play a game that was made with Creel</summary>
  <summary xml:lang="de">Ein mit Creel erstelltes Spiel spielen</summary>
  <summary xml:lang="es">Juega a un juego hecho con Creel</summary>
  <summary xml:lang="ja">Creel で作られたゲームをプレイします</summary>
  <description>
    <p>
      Creel Player plays, in 3D, a fishing game that was exported from Creel. It has no entry in the menu: open a
      .creelpack file to start it.
    </p>
  </description>
  <launchable type="desktop-id">creel-player.desktop</launchable>
  <provides>
    <binary>creel-player</binary>
    <mediatype>application/x-creel-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@release_date@"/>
  </releases>
</component>
