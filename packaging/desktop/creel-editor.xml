<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-creel-bug-report">
    <comment>Creel bug report</comment>
    <comment xml:lang="de">Creel-Fehlerbericht</comment>
    <comment xml:lang="es">Informe de error de Creel</comment>
    <comment xml:lang="ja">Creel バグレポート</comment>
    <sub-class-of type="application/json"/>
    <icon name="creel-editor"/>
    <glob pattern="*.creelbug"/>
  </mime-type>
</mime-info>
