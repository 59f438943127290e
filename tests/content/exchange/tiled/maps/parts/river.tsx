<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="river" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="river.png" width="64" height="16"/>
 <tile id="0" type="water"/>
 <tile id="1" type="ROCK"/>
 <tile id="2" type="decoration">
  <properties>
   <property name="Tile" value="Épais Weeds"/>
  </properties>
 </tile>
</tileset>
