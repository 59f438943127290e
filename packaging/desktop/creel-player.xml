<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-creel-pack">
    <comment>Creel game</comment>
    <comment xml:lang="de">Creel-Spiel</comment>
    <comment xml:lang="es">Juego de Creel</comment>
    <comment xml:lang="ja">Creel ゲーム</comment>
    <sub-class-of type="application/zip"/>
    <icon name="creel-player"/>
    <glob pattern="*.creelpack"/>
  </mime-type>
</mime-info>
