<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AssetFiles</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Add to assets/</source>
        <translation>Añadir a assets/</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>The file was not added.</source>
        <translation>No se añadió el archivo.</translation>
    </message>
</context>
<context>
    <name>CareerSteps</name>
    <message>
        <source>nothing landed</source>
        <translation>sin capturas</translation>
    </message>
    <message>
        <source>The career&apos;s steps</source>
        <translation>Los pasos de la carrera</translation>
    </message>
</context>
<context>
    <name>CareerTimeline</name>
    <message>
        <source>What the bot did</source>
        <translation>Lo que hizo el bot</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Hitos</translation>
    </message>
    <message>
        <source>Minute %1: %2</source>
        <translation>Minuto %1: %2</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>There is no earlier pack there to compare with.</source>
        <translation>No hay ahí un paquete anterior con el que comparar.</translation>
    </message>
    <message>
        <source>Comparing with the earlier pack…</source>
        <translation>Comparando con el paquete anterior…</translation>
    </message>
    <message>
        <source>Nothing differs from the earlier pack.</source>
        <translation>No hay diferencias con el paquete anterior.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a record or a command, or type a query such as tier=2</source>
        <translation>Busca un registro o un comando, o escribe una consulta como tier=2</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The two loadouts</source>
        <translation>Los dos kits</translation>
    </message>
    <message>
        <source>At level 1</source>
        <translation>En el nivel 1</translation>
    </message>
    <message>
        <source>B against A</source>
        <translation>B frente a A</translation>
    </message>
    <message>
        <source>%1, from the start</source>
        <translation>%1, desde el inicio</translation>
    </message>
    <message>
        <source>Pick gear for A and B above, or select a piece and press A or B.</source>
        <translation>Elige arriba el equipo de A y B, o selecciona una pieza y pulsa A o B.</translation>
    </message>
</context>
<context>
    <name>CoverageList</name>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>In no playtest</source>
        <translation>En ninguna prueba</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
</context>
<context>
    <name>DepthPainter</name>
    <message>
        <source>Odds at each depth</source>
        <translation>Probabilidad por profundidad</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0%</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>Expected points</source>
        <translation>Puntos esperados</translation>
    </message>
    <message>
        <source>Out of the hook&apos;s reach</source>
        <translation>Fuera del alcance del anzuelo</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Sin peces</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Of all spawns</source>
        <translation>Del total</translation>
    </message>
    <message>
        <source>night</source>
        <translation>noche</translation>
    </message>
    <message>
        <source>day</source>
        <translation>día</translation>
    </message>
    <message>
        <source>Depth
(%1)</source>
        <translation>Prof.
(%1)</translation>
    </message>
    <message>
        <source>Bottom, %1</source>
        <translation>Fondo, %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>ahora no</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d MMM, HH:mm</translation>
    </message>
</context>
<context>
    <name>DiceForm</name>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Chances on %1.</source>
        <translation>Probabilidades con %1.</translation>
    </message>
    <message>
        <source>Chances on a bare hook.</source>
        <translation>Probabilidades sin cebo.</translation>
    </message>
    <message>
        <source>These are the project&apos;s tables. A spot&apos;s Rules can replace each.</source>
        <translation>Estas son las tablas del proyecto. Las Reglas de un pesquero pueden reemplazar cada una.</translation>
    </message>
    <message>
        <source>The spot&apos;s own: %1. The rest are the project&apos;s.</source>
        <translation>Propias del pesquero: %1. Las demás son del proyecto.</translation>
    </message>
</context>
<context>
    <name>EconomyView</name>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Money a minute</source>
        <translation>Dinero por minuto</translation>
    </message>
    <message>
        <source>Xp a minute</source>
        <translation>XP por minuto</translation>
    </message>
    <message>
        <source>× the median</source>
        <translation>× la mediana</translation>
    </message>
    <message>
        <source>One career&apos;s money</source>
        <translation>Dinero de una carrera</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Sale</translation>
    </message>
    <message>
        <source>Selling fish</source>
        <translation>Venta de pescado</translation>
    </message>
    <message>
        <source>Duels and bosses</source>
        <translation>Duelos y jefes</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Desafíos</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Regalos</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Edits a Creel project.</source>
        <translation>Edita un proyecto de Creel.</translation>
    </message>
    <message>
        <source>The project folder to open.</source>
        <translation>La carpeta de proyecto que se abrirá.</translation>
    </message>
    <message>
        <source>A bug report (.creelbug) to show, beside that project or the latest.</source>
        <translation>Un informe de error (.creelbug) que mostrar junto a ese proyecto o al más reciente.</translation>
    </message>
</context>
<context>
    <name>FieldMenu</name>
    <message>
        <source>Search the effects</source>
        <translation>Buscar efectos</translation>
    </message>
</context>
<context>
    <name>FieldText</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>More than chance would explain</source>
        <translation>Más de lo que explica el azar</translation>
    </message>
    <message>
        <source>Within what chance would explain</source>
        <translation>Dentro de lo que explica el azar</translation>
    </message>
</context>
<context>
    <name>GearButton</name>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>No gear</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>Crear equipo…</translation>
    </message>
</context>
<context>
    <name>GearDiagram</name>
    <message>
        <source>No cost</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>En total: %1</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Etapa %1</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Use this map</source>
        <translation>Usar este mapa</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>Generar un mapa para %1</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>Celdas fijadas</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Click cells to lock them.</source>
        <translation>Haz clic en las celdas para fijarlas.</translation>
    </message>
    <message>
        <source>Paint with these tiles:</source>
        <translation>Pintar con estas casillas:</translation>
    </message>
    <message>
        <source>It keeps the size, the markers, the switches and the locked cells.</source>
        <translation>Se conservan el tamaño, los marcadores, los interruptores y las celdas fijadas.</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, and is not mindless. Tick tactics first to ask for more.</source>
        <translation>Cada mapa se puede ganar con el kit, pero no sin pensar. Marca antes tácticas para exigir más.</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, needs %1, and is not mindless.</source>
        <translation>Cada mapa se puede ganar con el kit, requiere %1 y no se gana sin pensar.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No map met the brief. The nearest one falls short: %1.</source>
        <translation>Ningún mapa cumple el encargo. El más cercano falla en esto: %1.</translation>
    </message>
    <message>
        <source>The short, forgiving and readable ones come first.</source>
        <translation>Los cortos, tolerantes y legibles van primero.</translation>
    </message>
    <message>
        <source>Beats: %1. Key beats: %2.</source>
        <translation>Pulsos: %1. Pulsos clave: %2.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search for more</source>
        <translation>Buscar más</translation>
    </message>
</context>
<context>
    <name>Graphics</name>
    <message>
        <source>Qt Quick is set to its software backend, which draws no 3D. Unset QT_QUICK_BACKEND.</source>
        <translation>Qt Quick usa su motor por software, que no dibuja en 3D. Quita la variable QT_QUICK_BACKEND.</translation>
    </message>
    <message>
        <source>OpenGL is not available on this display. Install a graphics driver, or Mesa (libgl1-mesa-dri).</source>
        <translation>OpenGL no está disponible en esta pantalla. Instala un controlador gráfico o Mesa (libgl1-mesa-dri).</translation>
    </message>
    <message>
        <source>The QML module %1 is missing, or cannot be loaded. Install the package %2.
%3</source>
        <translation>Falta el módulo QML %1 o no se puede cargar. Instala el paquete %2.
%3</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start it from a desktop, or under xvfb-run (package xvfb).</source>
        <translation>No hay pantalla en la que abrir una ventana. Inícialo desde un escritorio o con xvfb-run (paquete xvfb).</translation>
    </message>
    <message>
        <source>Qt&apos;s platform plugin &quot;%1&quot; is missing, or cannot be loaded. Install or reinstall: %2</source>
        <translation>Falta el complemento de plataforma «%1» de Qt o no se puede cargar. Instala o reinstala: %2</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Help for what is on screen</source>
        <translation>&amp;Ayuda sobre lo que se ve</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>T&amp;eclas</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Nothing of this kind came up.</source>
        <translation>No hubo nada de este tipo.</translation>
    </message>
    <message>
        <source>— the last run</source>
        <translation>— la simulación anterior</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of this language, in itself</comment>
        <translation>Español (traducción automática)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when Creel starts again.</source>
        <translation>El idioma cambiará cuando Creel vuelva a iniciarse.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Idio&amp;ma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Search by language or code</source>
        <translation>Buscar por idioma o código</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>Give a server&apos;s address to see its leaderboards.</source>
        <translation>Indica la dirección de un servidor para ver sus clasificaciones.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Open a leaderboard run</source>
        <translation>Abrir una partida de la clasificación</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080</source>
        <translation>Por ejemplo, http://127.0.0.1:8080</translation>
    </message>
    <message>
        <source>Choose one below, or give its number or link</source>
        <translation>Elige una abajo, o indica su número o enlace</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Cargar</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Pa&amp;rtida</translation>
    </message>
    <message>
        <source>S&amp;pot</source>
        <translation>&amp;Pesquero</translation>
    </message>
    <message>
        <source>&amp;Open in the timeline</source>
        <translation>&amp;Abrir en la línea de tiempo</translation>
    </message>
    <message>
        <source>Nobody has dived here yet.</source>
        <translation>Aún no hay inmersiones aquí.</translation>
    </message>
    <message>
        <source>Guests on this leaderboard: %L1.</source>
        <translation>Invitados en esta clasificación: %L1.</translation>
    </message>
    <message>
        <source>%1 The server has other content than this project.</source>
        <translation>%1 El contenido del servidor no es el de este proyecto.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
    <message>
        <source>Choose a run, or give its number, or a link that ends in /api/runs/NUMBER.</source>
        <translation>Elige una partida, o indica su número o un enlace que termine en /api/runs/NÚMERO.</translation>
    </message>
</context>
<context>
    <name>LocalServer</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 no se inició: %2</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Local leaderboard</source>
        <translation>Clasificación local</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>No address while it is stopped</source>
        <translation>Sin dirección mientras está detenido</translation>
    </message>
    <message>
        <source>Start a &amp;player</source>
        <translation>Iniciar un re&amp;productor</translation>
    </message>
    <message>
        <source>Open the &amp;web page</source>
        <translation>Abrir la página &amp;web</translation>
    </message>
    <message>
        <source>No web browser could be opened. The page is at %1leaders.</source>
        <translation>No se pudo abrir un navegador. La página está en %1leaders.</translation>
    </message>
    <message>
        <source>&amp;Browse its runs…</source>
        <translation>&amp;Explorar sus partidas…</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>Revisando y exportando…</translation>
    </message>
    <message>
        <source>This content cannot be served.</source>
        <translation>No se puede servir este contenido.</translation>
    </message>
    <message>
        <source>The server ended by itself. %1</source>
        <translation>El servidor se cerró solo. %1</translation>
    </message>
    <message>
        <source>Serving earlier content</source>
        <translation>Sirviendo contenido anterior</translation>
    </message>
    <message>
        <source>Serving the current content</source>
        <translation>Sirviendo el contenido actual</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Only this computer can reach it. It runs on if you close this window, and its runs last until the editor closes.</source>
        <translation>Solo es accesible desde esta máquina. Sigue activo si cierras esta ventana, y sus partidas duran hasta que se cierra el editor.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Sta&amp;rt</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Leaderboard on earlier content</source>
        <translation>Clasificación con contenido anterior</translation>
    </message>
    <message>
        <source>Leaderboard on port %1</source>
        <translation>Clasificación en el puerto %1</translation>
    </message>
    <message>
        <source>The content has changed since the server started. Restart to serve it: its leaderboards begin empty, and a player must be started anew.</source>
        <translation>El contenido cambió desde que se inició el servidor. Reinícialo para servirlo: sus clasificaciones empezarán vacías y habrá que iniciar de nuevo el reproductor.</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>No section has all of these words.</source>
        <translation>Ninguna sección contiene todas estas palabras.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
</context>
<context>
    <name>MapExchange</name>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>The map was not imported</source>
        <translation>No se importó el mapa</translation>
    </message>
    <message>
        <source>No map was exported</source>
        <translation>No se exportó ningún mapa</translation>
    </message>
    <message>
        <source>Export the map of %1</source>
        <translation>Exportar el mapa de %1</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Mapas de Tiled (*.tmx *.tmj)</translation>
    </message>
</context>
<context>
    <name>MapGallery</name>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
</context>
<context>
    <name>MapImportDialog</name>
    <message>
        <source>Make &amp;new tiles, for those that have no record here</source>
        <translation>Crear casillas &amp;nuevas para las que no tienen registro aquí</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Celdas vacías</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Elige una casilla</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>A new tile of open water</source>
        <translation>Una casilla nueva de agua abierta</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Qué hace la importación</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>Celdas &amp;vacías</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Importar un mapa de Tiled</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Mapas de Tiled (*.tmx *.tmj *.json *.xml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A new spot: %1</source>
        <translation>Un pesquero nuevo: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now: %1 × %2</source>
        <translation>Ahora: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: %1 × %2</source>
        <translation>Tras importar: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: see below</source>
        <translation>Tras importar: mira abajo</translation>
    </message>
    <message>
        <source>It is the same map, and nothing would change.</source>
        <translation>Es el mismo mapa, y no cambiaría nada.</translation>
    </message>
    <message>
        <source>It is imported as one step, which Undo takes back.</source>
        <translation>Se importa en un solo paso, que puedes deshacer.</translation>
    </message>
    <message>
        <source>New tiles (%1): %2</source>
        <translation>Casillas nuevas (%1): %2</translation>
    </message>
</context>
<context>
    <name>MapTools</name>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Pick a tile, or copy a stamp</source>
        <translation>Tomar una casilla o copiar un sello</translation>
    </message>
    <message>
        <source>Move markers</source>
        <translation>Mover marcadores</translation>
    </message>
    <message>
        <source>Add or remove block points</source>
        <translation>Añadir o quitar puntos de bloqueo</translation>
    </message>
    <message>
        <source>Flip the stamp left to right</source>
        <translation>Voltear el sello en horizontal</translation>
    </message>
    <message>
        <source>Flip the stamp top to bottom</source>
        <translation>Voltear el sello en vertical</translation>
    </message>
    <message>
        <source>Turn the stamp</source>
        <translation>Girar el sello</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Ajustar el mapa</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag copies a stamp.</source>
        <translation>Arrastra para pintar. Con el botón derecho copias un sello.</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Arrastra de un extremo al otro.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Arrastra de esquina a esquina.</translation>
    </message>
    <message>
        <source>Click to fill all that joins the cell.</source>
        <translation>Haz clic para rellenar toda la zona de la celda.</translation>
    </message>
    <message>
        <source>Click to pick a tile. Drag to copy a stamp.</source>
        <translation>Haz clic para tomar una casilla. Arrastra para copiar un sello.</translation>
    </message>
    <message>
        <source>Drag a marker to move it, or the map to pan.</source>
        <translation>Arrastra un marcador para moverlo, o el mapa para desplazarte.</translation>
    </message>
    <message>
        <source>Click to add a block point, or to remove one.</source>
        <translation>Haz clic para añadir o quitar un punto de bloqueo.</translation>
    </message>
    <message>
        <source>Paint flow</source>
        <translation>Pintar corriente</translation>
    </message>
    <message>
        <source>Drag the way that the water flows. Click to still it.</source>
        <translation>Arrastra en el sentido del agua. Haz clic para detenerla.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Block %1</source>
        <translation>Bloqueo %1</translation>
    </message>
</context>
<context>
    <name>MarkerList</name>
    <message>
        <source>Unlock this block point earlier</source>
        <translation>Habilitar antes este punto de bloqueo</translation>
    </message>
    <message>
        <source>Unlock this block point later</source>
        <translation>Habilitar después este punto de bloqueo</translation>
    </message>
    <message>
        <source>Remove this block point</source>
        <translation>Quitar este punto de bloqueo</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Add block points</source>
        <translation>Añadir puntos de bloqueo</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Changed on both sides</source>
        <translation>Cambios en ambos lados</translation>
    </message>
    <message>
        <source>Another program changed what you edited too</source>
        <translation>Otro programa también cambió lo que editaste</translation>
    </message>
    <message>
        <source>All &amp;mine</source>
        <translation>Todo lo &amp;mío</translation>
    </message>
    <message>
        <source>All from &amp;disk</source>
        <translation>Todo del &amp;disco</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>Decidir &amp;luego</translation>
    </message>
    <message>
        <source>&amp;Keep what is ticked</source>
        <translation>&amp;Conservar lo marcado</translation>
    </message>
    <message>
        <source>Tick the value to keep in each row. Every other change is merged, and one Undo takes it all back.</source>
        <translation>Marca el valor que quieres conservar en cada fila. Los demás cambios se combinan, y todo se deshace en un solo paso.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mío</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>En disco</translation>
    </message>
    <message>
        <source>The whole record</source>
        <translation>Todo el registro</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;Id</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Its file is %1.</source>
        <translation>Su archivo es %1.</translation>
    </message>
    <message>
        <source>Records that refer to it, and will follow: %1.</source>
        <translation>Registros que lo usan y se actualizarán: %1.</translation>
    </message>
    <message>
        <source>Made with it: %1.</source>
        <translation>Se crea también: %1.</translation>
    </message>
    <message>
        <source>Renamed with it: %1.</source>
        <translation>También se renombró: %1.</translation>
    </message>
    <message>
        <source>To make several, put a semicolon between their names.</source>
        <translation>Para crear varios, separa sus nombres con punto y coma.</translation>
    </message>
</context>
<context>
    <name>OddsTable</name>
    <message>
        <source>Worth of one fish</source>
        <translation>Valor de un pez</translation>
    </message>
    <message>
        <source>Worth of a cast</source>
        <translation>Valor de un lance</translation>
    </message>
    <message>
        <source>The mean price of what bites, if it is always landed.</source>
        <translation>El precio medio de lo que pica, si siempre se captura.</translation>
    </message>
    <message>
        <source>For an angler at full health, who fights whatever bites and strikes each turn.</source>
        <translation>Para un pescador con toda su salud, que pelea con todo lo que pica y golpea en cada turno.</translation>
    </message>
    <message>
        <source>Earned by duelling</source>
        <translation>Ganancia por duelos</translation>
    </message>
    <message>
        <source>The trophy and the victory&apos;s pay, for each cast.</source>
        <translation>El trofeo y el pago por victoria, por cada lance.</translation>
    </message>
    <message>
        <source>Bites won</source>
        <translation>Picadas ganadas</translation>
    </message>
    <message>
        <source>How often the duel is won.</source>
        <translation>Con qué frecuencia se gana el duelo.</translation>
    </message>
    <message>
        <source>Bites survived</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>How often it does not end in failed death saves.</source>
        <translation>Con qué frecuencia no acaba en salvaciones de muerte fallidas.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Media de puntos</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tamaños</translation>
    </message>
    <message>
        <source>Grades of a bite</source>
        <translation>Calidades de una picada</translation>
    </message>
    <message>
        <source>Share of the fish</source>
        <translation>Proporción de peces</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peces</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>Sin picada</translation>
    </message>
    <message>
        <source>Rivals beaten</source>
        <translation>Rivales vencidos</translation>
    </message>
    <message>
        <source>A tie is not counted.</source>
        <translation>Los empates no cuentan.</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelos ganados</translation>
    </message>
    <message>
        <source>From full health, by striking each turn.</source>
        <translation>Con toda la salud y golpeando en cada turno.</translation>
    </message>
</context>
<context>
    <name>PaceList</name>
    <message>
        <source>Milestone</source>
        <translation>Hito</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Careers</source>
        <translation>Carreras</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Caña</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste records</source>
        <translation>Pegar registros</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>This project has other records with some of these ids. Choose what to do with each.</source>
        <translation>Este proyecto tiene otros registros con algunos de estos ids. Elige qué hacer con cada uno.</translation>
    </message>
    <message>
        <source>For &amp;all</source>
        <translation>Para &amp;todos</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Use this project&apos;s</source>
        <translation>Usar el de este proyecto</translation>
    </message>
    <message>
        <source>Paste under a new id</source>
        <translation>Pegar con otro id</translation>
    </message>
    <message>
        <source>Overwrite this project&apos;s</source>
        <translation>Sobrescribir el de este proyecto</translation>
    </message>
    <message>
        <source>It is here already</source>
        <translation>Ya está aquí</translation>
    </message>
    <message>
        <source>It is new</source>
        <translation>Es nuevo</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se copió nada.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>&amp;Copy records</source>
        <translation>&amp;Copiar registros</translation>
    </message>
    <message>
        <source>&amp;Paste records</source>
        <translation>&amp;Pegar registros</translation>
    </message>
</context>
<context>
    <name>PathBox</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
</context>
<context>
    <name>PathOverlay</name>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>%1, left alone</source>
        <translation>%1, sin intervenir</translation>
    </message>
    <message>
        <source>Draw a fish&apos;s likeliest path while the angler waits.</source>
        <translation>Dibuja el camino más probable de un pez si el pescador espera.</translation>
    </message>
</context>
<context>
    <name>PieceEffects</name>
    <message>
        <source>Fish landed by the average bot</source>
        <translation>Peces capturados por el bot medio</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sin</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Los bots están jugando…</translation>
    </message>
    <message>
        <source>Select a piece.</source>
        <translation>Selecciona una pieza.</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>Una ranura vacía</translation>
    </message>
    <message>
        <source>No spot of its tier, or the next, has fights.</source>
        <translation>Ningún pesquero de su etapa, ni de la siguiente, tiene peleas.</translation>
    </message>
</context>
<context>
    <name>PlaceDiagram</name>
    <message>
        <source>Outpost</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Requiere %1</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Step one &amp;tick</source>
        <translation>Avanzar un &amp;tic</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>New see&amp;d</source>
        <translation>Nueva &amp;semilla</translation>
    </message>
    <message>
        <source>&amp;Night</source>
        <translation>&amp;Noche</translation>
    </message>
    <message>
        <source>Turn-&amp;based</source>
        <translation>Por t&amp;urnos</translation>
    </message>
    <message>
        <source>Tile fights wait for each action.</source>
        <translation>Las peleas en casillas esperan cada acción.</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Semilla </translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed fills the water with the same fish.</source>
        <translation>La misma semilla llena el agua con los mismos peces.</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Silen&amp;ciar</translation>
    </message>
</context>
<context>
    <name>PlayView</name>
    <message>
        <source>The play, on the map</source>
        <translation>La partida, en el mapa</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Back a beat</source>
        <translation>Un pulso atrás</translation>
    </message>
    <message>
        <source>Forward a beat</source>
        <translation>Un pulso adelante</translation>
    </message>
    <message>
        <source>It means to go north.</source>
        <translation>Quiere ir al norte.</translation>
    </message>
    <message>
        <source>It means to go east.</source>
        <translation>Quiere ir al este.</translation>
    </message>
    <message>
        <source>It means to go south.</source>
        <translation>Quiere ir al sur.</translation>
    </message>
    <message>
        <source>It means to go west.</source>
        <translation>Quiere ir al oeste.</translation>
    </message>
    <message>
        <source>It means to stay.</source>
        <translation>Quiere quedarse.</translation>
    </message>
    <message>
        <source>Angler: %1.</source>
        <translation>Pescador: %1.</translation>
    </message>
    <message>
        <source>A key beat: “%1” looks best, but wins only %2.</source>
        <translation>Un pulso clave: «%1» parece lo mejor, pero solo gana el %2.</translation>
    </message>
    <message>
        <source>It rams.</source>
        <translation>Embiste.</translation>
    </message>
    <message>
        <source>The flow carries it.</source>
        <translation>La corriente lo arrastra.</translation>
    </message>
    <message>
        <source>Its cell wears.</source>
        <translation>Su celda se deteriora.</translation>
    </message>
    <message>
        <source>%1 turns on.</source>
        <translation>%1 se activa.</translation>
    </message>
    <message>
        <source>%1 turns off.</source>
        <translation>%1 se desactiva.</translation>
    </message>
    <message>
        <source>It is landed.</source>
        <translation>Queda capturado.</translation>
    </message>
    <message>
        <source>It is lost.</source>
        <translation>Se ha perdido.</translation>
    </message>
    <message>
        <source>Stamina %1 → %2.</source>
        <translation>Energía %1 → %2.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Plays a pack that Creel exported.</source>
        <translation>Reproduce un paquete exportado por Creel.</translation>
    </message>
    <message>
        <source>The pack; otherwise game.creelpack beside this program.</source>
        <translation>El paquete; si no se indica, game.creelpack junto a este programa.</translation>
    </message>
    <message>
        <source>The saved game; otherwise one in your data folder.</source>
        <translation>La partida guardada; si no se indica, una de tu carpeta de datos.</translation>
    </message>
    <message>
        <source>A leaderboard, for ranked dives.</source>
        <translation>Una clasificación, para inmersiones clasificatorias.</translation>
    </message>
    <message>
        <source>An editor whose edits arrive as you play. It needs no pack.</source>
        <translation>Un editor cuyos cambios llegan mientras juegas. No necesita paquete.</translation>
    </message>
    <message>
        <source>The live link&apos;s pairing code; otherwise it is asked for.</source>
        <translation>El código de vinculación del enlace en vivo; si no se indica, se pide.</translation>
    </message>
    <message>
        <source>A language, such as de; otherwise the one chosen last, or the system&apos;s.</source>
        <translation>Un idioma, como de; si no, el último elegido o el del sistema.</translation>
    </message>
    <message>
        <source>--live is &quot;%1&quot;, but must be HOST:PORT, such as 127.0.0.1:7461.</source>
        <translation>--live es &quot;%1&quot;, pero debe ser HOST:PUERTO, como 127.0.0.1:7461.</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (en vivo)</translation>
    </message>
</context>
<context>
    <name>PlaytestActions</name>
    <message>
        <source>Bug reports (*.creelbug);;Playtests (*.json)</source>
        <translation>Informes de error (*.creelbug);;Pruebas (*.json)</translation>
    </message>
    <message>
        <source>What happened, and what should have</source>
        <translation>Qué pasó y qué debía pasar</translation>
    </message>
    <message>
        <source>No&amp;te</source>
        <translation>N&amp;ota</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>S&amp;cenario…</source>
        <translation>&amp;Escenario…</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>Paso ade&amp;lante</translation>
    </message>
    <message>
        <source>Save as p&amp;laytest…</source>
        <translation>&amp;Guardar como prueba…</translation>
    </message>
    <message>
        <source>Save bug &amp;report…</source>
        <translation>Guardar &amp;informe de error…</translation>
    </message>
    <message>
        <source>Op&amp;en bug report…</source>
        <translation>A&amp;brir informe de error…</translation>
    </message>
    <message>
        <source>The run cannot be shown.</source>
        <translation>No se puede mostrar la partida.</translation>
    </message>
    <message>
        <source>Save as playtest</source>
        <translation>Guardar como prueba</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>The run does not replay on today&apos;s content.</source>
        <translation>La partida no se puede repetir con el contenido actual.</translation>
    </message>
    <message>
        <source>Save bug report</source>
        <translation>Guardar informe de error</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>The bug report was not saved.</source>
        <translation>No se guardó el informe de error.</translation>
    </message>
    <message>
        <source>Local leaderboard ser&amp;ver…</source>
        <translation>Servidor de &amp;clasificación local…</translation>
    </message>
    <message>
        <source>Bro&amp;wse a leaderboard…</source>
        <translation>E&amp;xplorar una clasificación…</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2, scored %3.</source>
        <translation>Partida %1 de la clasificación, de %2, con puntuación %3.</translation>
    </message>
    <message>
        <source>It was played on other content. Untick As played to see it on today&apos;s.</source>
        <translation>Se jugó con otro contenido. Desmarca «Como se jugó» para verla con el actual.</translation>
    </message>
    <message>
        <source>It was played on other content, so it may go otherwise here.</source>
        <translation>Se jugó con otro contenido, así que aquí puede ser distinta.</translation>
    </message>
    <message>
        <source>It was played under other rules, so it may go otherwise here.</source>
        <translation>Se jugó con otras reglas, así que aquí puede ser distinta.</translation>
    </message>
    <message>
        <source>Open bug report</source>
        <translation>Abrir informe de error</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>No se puede abrir el informe de error.</translation>
    </message>
    <message>
        <source>The run first differs here. %1</source>
        <translation>La partida difiere aquí por primera vez. %1</translation>
    </message>
    <message>
        <source>From Creel %1: %2</source>
        <translation>De Creel %1: %2</translation>
    </message>
</context>
<context>
    <name>ProofProgress</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Prove again</source>
        <translation>Verificar de nuevo</translation>
    </message>
    <message>
        <source>Proving bosses</source>
        <translation>Verificando jefes</translation>
    </message>
    <message>
        <source>Proofs stopped</source>
        <translation>Verificación detenida</translation>
    </message>
</context>
<context>
    <name>QueryBox</name>
    <message>
        <source>Type a name, or a query such as tier=2, tile.stamina&gt;20, tag:sea or in:heron_bend. F1 explains them.</source>
        <translation>Escribe un nombre o una consulta como tier=2, tile.stamina&gt;20, tag:sea o in:heron_bend. F1 las explica.</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Consultas guardadas</translation>
    </message>
    <message>
        <source>&amp;Remove a saved query</source>
        <translation>&amp;Quitar una consulta guardada</translation>
    </message>
    <message>
        <source>&amp;Save this query…</source>
        <translation>&amp;Guardar esta consulta…</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Guardar esta consulta</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>Un nombre para ella:</translation>
    </message>
</context>
<context>
    <name>QuestDiagram</name>
    <message>
        <source>Tier %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>Once every boss of
tier %1 is caught</source>
        <translation>Al capturar a todos los
jefes de la etapa %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>At no place</source>
        <translation>En ningún lugar</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Pica con %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>No other record is affected. This can be undone.</source>
        <translation>No afecta a ningún otro registro. Se puede deshacer.</translation>
    </message>
    <message>
        <source>These records will lose a reference. This can be undone.</source>
        <translation>Estos registros perderán una referencia. Se puede deshacer.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>D&amp;uplicar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>No se eliminó nada</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Also rename %1</source>
        <translation>Renombrar &amp;también %1</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>Crear «%1»</translation>
    </message>
    <message>
        <source>Add these %1, and create %2 of them</source>
        <translation>Añadir estos %1; nuevos: %2</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se añadió nada.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Search, or type a new name</source>
        <translation>Busca o escribe un nombre nuevo</translation>
    </message>
    <message>
        <source>Search, or type names with commas</source>
        <translation>Busca o escribe nombres con comas</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1: %2 (new)</source>
        <translation>%1: %2 (nuevo)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (deleted)</source>
        <translation>%1: %2 (eliminado)</translation>
    </message>
    <message>
        <source>Recover your unsaved edits?</source>
        <translation>¿Recuperar tus cambios sin guardar?</translation>
    </message>
    <message>
        <source>Creel stopped before they were saved. The last was made at %1.</source>
        <translation>Creel se cerró antes de guardarlos. Último cambio: %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Unsaved edits were found, but cannot be read</source>
        <translation>Hay cambios sin guardar, pero no se pueden leer</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>&amp;Descartarlos</translation>
    </message>
    <message>
        <source>&amp;Not now</source>
        <translation>Ahora &amp;no</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Old map at</source>
        <translation>Mapa anterior</translation>
    </message>
    <message>
        <source>&amp;New cells</source>
        <translation>Celdas &amp;nuevas</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Free play at the current spot</source>
        <translation>Juego libre en el pesquero actual</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Sin cebo</translation>
    </message>
    <message>
        <source>Any, by the odds</source>
        <translation>Cualquiera, al azar</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>&amp;Tier</source>
        <translation>&amp;Etapa</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>S&amp;kill</source>
        <translation>&amp;Habilidad</translation>
    </message>
    <message>
        <source>&amp;Quest points</source>
        <translation>Puntos &amp;de misión</translation>
    </message>
    <message>
        <source>Sc&amp;ales</source>
        <translation>Esc&amp;amas</translation>
    </message>
    <message>
        <source>Cl&amp;ock</source>
        <translation>&amp;Reloj</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Quests done</source>
        <translation>Misiones cumplidas</translation>
    </message>
    <message>
        <source>Bosses caught</source>
        <translation>Jefes capturados</translation>
    </message>
    <message>
        <source>Load a player&apos;s sa&amp;ve…</source>
        <translation>Cargar partida de un &amp;jugador…</translation>
    </message>
    <message>
        <source>&amp;Gear</source>
        <translation>E&amp;quipo</translation>
    </message>
    <message>
        <source>&amp;Bait</source>
        <translation>&amp;Cebo</translation>
    </message>
    <message>
        <source>&amp;Fish that bites</source>
        <translation>&amp;Pez que pica</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Lugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The tie&amp;r&apos;s own</source>
        <translation>El de la e&amp;tapa</translation>
    </message>
    <message>
        <source>Load a player&apos;s save</source>
        <translation>Cargar partida de un jugador</translation>
    </message>
    <message>
        <source>Saved games (*.creelsave);;All files (*)</source>
        <translation>Partidas guardadas (*.creelsave);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The save cannot be loaded.</source>
        <translation>No se puede cargar la partida guardada.</translation>
    </message>
    <message>
        <source>&amp;Money</source>
        <translation>&amp;Dinero</translation>
    </message>
    <message>
        <source>A quest&apos;s progress</source>
        <translation>Progreso de una misión</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>Sin aceptar</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>&amp;Health</source>
        <translation>Sal&amp;ud</translation>
    </message>
    <message>
        <source>Master&amp;y</source>
        <translation>Dom&amp;inio</translation>
    </message>
    <message>
        <source>Q&amp;uest under way</source>
        <translation>Misión en &amp;curso</translation>
    </message>
    <message>
        <source>Pick a saved scenario, or name this one</source>
        <translation>Elige un escenario guardado o ponle nombre a este</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Sav&amp;e in the project</source>
        <translation>Guardar en el pro&amp;yecto</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>No se guardó el escenario.</translation>
    </message>
    <message>
        <source>The scenario cannot be loaded.</source>
        <translation>No se puede cargar el escenario.</translation>
    </message>
</context>
<context>
    <name>SearchList</name>
    <message>
        <source>Nothing to choose</source>
        <translation>Nada que elegir</translation>
    </message>
    <message>
        <source>Click each one that you want. Esc closes the list.</source>
        <translation>Haz clic en cada uno que quieras. Esc cierra la lista.</translation>
    </message>
</context>
<context>
    <name>SpotResults</name>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95%</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Of the catch</source>
        <translation>De la pesca</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Capturados</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Debe ser</translation>
    </message>
    <message>
        <source>What the histogram counts</source>
        <translation>Qué cuenta el histograma</translation>
    </message>
    <message>
        <source>Make the selected figure a target</source>
        <translation>Convertir la cifra seleccionada en objetivo</translation>
    </message>
    <message>
        <source>never hooked</source>
        <translation>nunca clavado</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>no se puede jugar</translation>
    </message>
</context>
<context>
    <name>StaminaBar</name>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>(not on the map)</source>
        <translation>(no está en el mapa)</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Sin pez</translation>
    </message>
    <message>
        <source>Click to set its temper</source>
        <translation>Haz clic para definir su carácter</translation>
    </message>
    <message>
        <source>From %1 down</source>
        <translation>De %1 para abajo</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Aún sin cambios</translation>
    </message>
    <message>
        <source>Click to edit. Drag an edge to move it. Double-click to add a phase.</source>
        <translation>Haz clic para editar. Arrastra un borde para moverlo. Haz doble clic para añadir una fase.</translation>
    </message>
    <message>
        <source>Stamina %1</source>
        <translation>Energía %1</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Capturado</translation>
    </message>
</context>
<context>
    <name>SuggestionsDialog</name>
    <message>
        <source>Make this edit</source>
        <translation>Hacer este cambio</translation>
    </message>
    <message>
        <source>Suggestions for %1</source>
        <translation>Sugerencias para %1</translation>
    </message>
    <message>
        <source>Trying small edits…</source>
        <translation>Probando cambios pequeños…</translation>
    </message>
    <message>
        <source>No edit of up to three cells, markers or figures was found. Try Generate, or other tactics.</source>
        <translation>No se encontró ningún cambio de hasta tres celdas, marcadores o cifras. Prueba Generar u otras tácticas.</translation>
    </message>
    <message>
        <source>Change nothing in the fight, and allow up to %1 of wins without a tactic.</source>
        <translation>No cambiar la lucha y permitir hasta un %1 de victorias sin una táctica.</translation>
    </message>
    <message>
        <source>After any one of these edits of the fight, the boss is proved and is not mindless.</source>
        <translation>Tras cualquiera de estos cambios en la lucha, el jefe queda demostrado y no se gana sin pensar.</translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Today, at %1: %2</source>
        <translation>Hoy, con %1: %2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Con %1: %2</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>This number moves no target, and no figure of a spot.</source>
        <translation>Este número no mueve ningún objetivo ni ninguna cifra de un pesquero.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Los bots están jugando…</translation>
    </message>
    <message>
        <source>Click a point to take its value. The bars are 95% confidence.</source>
        <translation>Haz clic en un punto para tomar su valor. Las barras son el 95 % de confianza.</translation>
    </message>
</context>
<context>
    <name>SwitchForm</name>
    <message>
        <source>It turns on when</source>
        <translation>Se activa cuando</translation>
    </message>
    <message>
        <source>While it is on</source>
        <translation>Mientras está activo</translation>
    </message>
    <message>
        <source>It turns off when</source>
        <translation>Se desactiva cuando</translation>
    </message>
    <message>
        <source>%1 becomes</source>
        <translation>%1 pasa a ser</translation>
    </message>
    <message>
        <source>Swap a tile…</source>
        <translation>Cambiar casilla…</translation>
    </message>
    <message>
        <source>Change the fish</source>
        <translation>Cambiar el pez</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>SwitchList</name>
    <message>
        <source>Edit this switch</source>
        <translation>Editar este interruptor</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>Añadir un interruptor</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Tick it to see the map while it is on.</source>
        <translation>Márcalo para ver el mapa mientras está activo.</translation>
    </message>
</context>
<context>
    <name>TargetList</name>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Debe ser</translation>
    </message>
    <message>
        <source>Meet this target…</source>
        <translation>Cumplir este objetivo…</translation>
    </message>
    <message>
        <source>Add a target for the whole game</source>
        <translation>Añadir un objetivo para todo el juego</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>no se puede jugar</translation>
    </message>
</context>
<context>
    <name>TierList</name>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Tier %1 fish</source>
        <translation>Peces etapa %1</translation>
    </message>
    <message>
        <source>Tier %1 gear</source>
        <translation>Equipo etapa %1</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Edit this tile</source>
        <translation>Editar esta casilla</translation>
    </message>
    <message>
        <source>New Tile…</source>
        <translation>Crear casilla…</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>intransitable</translation>
    </message>
    <message>
        <source>drain %1, snag %2</source>
        <translation>desgaste %1, enganche %2</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>desgaste %1</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>fluye</translation>
    </message>
    <message>
        <source>wears</source>
        <translation>se deteriora</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>The cast</source>
        <translation>El lance</translation>
    </message>
    <message>
        <source>The hook sinks</source>
        <translation>El anzuelo se hunde</translation>
    </message>
    <message>
        <source>It surfaces</source>
        <translation>Sale a la superficie</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>iniciativa</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>ataque</translation>
    </message>
    <message>
        <source>a condition&apos;s damage</source>
        <translation>daño de una condición</translation>
    </message>
    <message>
        <source>a lost turn</source>
        <translation>un turno perdido</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>una condición</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>huida</translation>
    </message>
    <message>
        <source>death save</source>
        <translation>salvación de muerte</translation>
    </message>
    <message>
        <source>Angler: %1</source>
        <translation>Pescador: %1</translation>
    </message>
    <message>
        <source>Fish: %1</source>
        <translation>Pez: %1</translation>
    </message>
    <message>
        <source>, rolls %1</source>
        <translation>, saca %1</translation>
    </message>
    <message>
        <source>, %1 damage</source>
        <translation>, %1 de daño</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1 pica</translation>
    </message>
    <message>
        <source>Beat %1: stamina %2, snag %3, and it means to %4</source>
        <translation>Pulso %1: energía %2, enganche %3, y quiere %4</translation>
    </message>
    <message>
        <source>go north</source>
        <translation>ir al norte</translation>
    </message>
    <message>
        <source>go east</source>
        <translation>ir al este</translation>
    </message>
    <message>
        <source>go south</source>
        <translation>ir al sur</translation>
    </message>
    <message>
        <source>go west</source>
        <translation>ir al oeste</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>quedarse</translation>
    </message>
    <message>
        <source>The fish is immune to that</source>
        <translation>El pez es inmune a eso</translation>
    </message>
    <message>
        <source>Another phase begins</source>
        <translation>Empieza otra fase</translation>
    </message>
    <message>
        <source>Step %1 of the cast</source>
        <translation>Paso %1 del lance</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Capturado</translation>
    </message>
    <message>
        <source>Lost: the line snaps</source>
        <translation>Perdido: el sedal se rompe</translation>
    </message>
    <message>
        <source>Lost: it escapes</source>
        <translation>Perdido: se escapa</translation>
    </message>
    <message>
        <source>The line is cut</source>
        <translation>Se corta el sedal</translation>
    </message>
    <message>
        <source>The angler flees</source>
        <translation>El pescador huye</translation>
    </message>
    <message>
        <source>The angler survives</source>
        <translation>El pescador sobrevive</translation>
    </message>
    <message>
        <source>The angler is defeated</source>
        <translation>El pescador cae derrotado</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>The flow carries it</source>
        <translation>La corriente lo arrastra</translation>
    </message>
    <message>
        <source>Its cell wears</source>
        <translation>Su celda se deteriora</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>%1 turns on</source>
        <translation>%1 se activa</translation>
    </message>
    <message>
        <source>%1 turns off</source>
        <translation>%1 se desactiva</translation>
    </message>
    <message>
        <source>It turns back at %1</source>
        <translation>Da la vuelta a %1</translation>
    </message>
    <message>
        <source>Hits the wall at %1</source>
        <translation>Choca con la pared a %1</translation>
    </message>
    <message>
        <source>Hooks %1 at %2</source>
        <translation>Clava %1 a %2</translation>
    </message>
    <message>
        <source>Hits %1 at %2</source>
        <translation>Choca con %1 a %2</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>As played</source>
        <translation>Como se jugó</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>A beat, turn or touch back (F9)</source>
        <translation>Retroceder un pulso, turno o toque (F9)</translation>
    </message>
    <message>
        <source>A beat, turn or touch on (F10)</source>
        <translation>Avanzar un pulso, turno o toque (F10)</translation>
    </message>
    <message>
        <source>Position in the cast</source>
        <translation>Posición en el lance</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>On the content that it was played on, and not today&apos;s</source>
        <translation>Con el contenido con el que se jugó, no con el actual</translation>
    </message>
    <message>
        <source>Press F5 to cast. Each event is listed here: click one to go back to it, and play on from there.</source>
        <translation>Pulsa F5 para lanzar. Aquí aparece cada evento: haz clic en uno para volver a él y seguir desde ahí.</translation>
    </message>
    <message>
        <source>Since the edit, the run ends sooner.</source>
        <translation>Tras el cambio, la partida termina antes.</translation>
    </message>
    <message>
        <source>Since the edit, the run differs from its start.</source>
        <translation>Tras el cambio, la partida difiere desde el inicio.</translation>
    </message>
    <message>
        <source>Since the edit, the run first differs at %1. %2.</source>
        <translation>Tras el cambio, la partida empieza a diferir a los %1. %2.</translation>
    </message>
    <message>
        <source>The scenario forces %1.</source>
        <translation>El escenario fuerza que pique %1.</translation>
    </message>
    <message>
        <source>The play, with chosen luck</source>
        <translation>La partida, con suerte elegida</translation>
    </message>
    <message>
        <source>This cast is a walkthrough&apos;s, whose luck was chosen.</source>
        <translation>Este lance es de un recorrido, cuya suerte fue elegida.</translation>
    </message>
    <message>
        <source>The report&apos;s screenshot</source>
        <translation>La captura del informe</translation>
    </message>
    <message>
        <source>Click a step to go back to it, and play on from there. A cast&apos;s events are listed here.</source>
        <translation>Haz clic en un paso para volver a él y seguir jugando desde ahí. Aquí se listan los eventos de un lance.</translation>
    </message>
</context>
<context>
    <name>TrafficOverlay</name>
    <message>
        <source>Fights</source>
        <translation>Peleas</translation>
    </message>
    <message>
        <source>Where fights go: the share of the average bot&apos;s beats that end on each cell.</source>
        <translation>Por dónde van las peleas: la proporción de pulsos del bot medio que terminan en cada celda.</translation>
    </message>
</context>
<context>
    <name>TreeModel</name>
    <message>
        <source>A draft</source>
        <translation>Un borrador</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Fields that may change</source>
        <translation>Campos que pueden cambiar</translation>
    </message>
    <message>
        <source>With a quarter less</source>
        <translation>Con un cuarto menos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Looking for the fields that matter most…</source>
        <translation>Buscando los campos que más influyen…</translation>
    </message>
    <message>
        <source>Meet this target</source>
        <translation>Cumplir este objetivo</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>No number that is set moves this figure.</source>
        <translation>Ningún número definido mueve esta cifra.</translation>
    </message>
    <message>
        <source>Tick the fields that may change, and search. Every other target and every proof will be kept.</source>
        <translation>Marca los campos que pueden cambiar y busca. Se mantendrán los demás objetivos y todas las pruebas.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Detenido. No se cambió nada.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Los bots están jugando…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>no se puede jugar</translation>
    </message>
    <message>
        <source>Every target holds already.</source>
        <translation>Ya se cumplen todos los objetivos.</translation>
    </message>
    <message>
        <source>With these changes every target holds, also on seeds that the search never saw.</source>
        <translation>Con estos cambios se cumplen todos los objetivos, también con semillas que la búsqueda no vio.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>VerdictBanner</name>
    <message>
        <source>The proof of %1 was stopped</source>
        <translation>Se detuvo la verificación de %1</translation>
    </message>
    <message>
        <source>Proving %1…</source>
        <translation>Verificando %1…</translation>
    </message>
    <message>
        <source>It starts again with the next edit, or with Prove again in the status bar.</source>
        <translation>Se reinicia con el próximo cambio, o con «Verificar de nuevo» en la barra de estado.</translation>
    </message>
    <message>
        <source>%1 can be won</source>
        <translation>Se puede vencer a %1</translation>
    </message>
    <message>
        <source>Tick a tactic to prove that it needs a trick.</source>
        <translation>Marca una táctica para verificar que hace falta un truco.</translation>
    </message>
    <message>
        <source>%1 is proved</source>
        <translation>%1 pasa la verificación</translation>
    </message>
    <message>
        <source>%1 cannot be proved yet</source>
        <translation>%1 aún no se puede verificar</translation>
    </message>
    <message>
        <source>%1 is not proved</source>
        <translation>%1 no pasa la verificación</translation>
    </message>
    <message>
        <source>Suggest…</source>
        <translation>Sugerir…</translation>
    </message>
    <message>
        <source>Look for the smallest edits that mend this boss.</source>
        <translation>Busca los cambios más pequeños que arreglan este jefe.</translation>
    </message>
    <message>
        <source>%1 can be won without thought</source>
        <translation>%1 se puede ganar sin pensar</translation>
    </message>
</context>
<context>
    <name>VerdictWords</name>
    <message>
        <source>Impossible with this loadout, however well it is played.</source>
        <translation>Imposible con este kit, por bien que se juegue.</translation>
    </message>
    <message>
        <source>Won only %1 of the time with best play, and it must be %2.</source>
        <translation>Solo se gana el %1 de las veces con juego óptimo, y debe ser el %2.</translation>
    </message>
    <message>
        <source>Impossible without %1.</source>
        <translation>Imposible sin %1.</translation>
    </message>
    <message>
        <source>Won only %1 of the time without %2.</source>
        <translation>Solo se gana el %1 de las veces sin %2.</translation>
    </message>
    <message>
        <source>Still won %1 of the time without %2.</source>
        <translation>Aún se gana el %1 de las veces sin %2.</translation>
    </message>
    <message>
        <source>Too many states</source>
        <translation>Demasiados estados</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>Se gana el %1</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time.</source>
        <translation>%1 gana el %2 de las veces.</translation>
    </message>
    <message>
        <source>It has too many states.</source>
        <translation>Tiene demasiados estados.</translation>
    </message>
    <message>
        <source>Best play %1</source>
        <translation>Juego óptimo %1</translation>
    </message>
    <message>
        <source>with slips %1</source>
        <translation>con fallos %1</translation>
    </message>
    <message>
        <source>mindless %1</source>
        <translation>sin pensar %1</translation>
    </message>
    <message>
        <source>without a tactic %1</source>
        <translation>sin una táctica %1</translation>
    </message>
</context>
<context>
    <name>WhenButton</name>
    <message>
        <source>Hour, season and weather</source>
        <translation>Hora, estación y tiempo</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>&amp;Hour</source>
        <translation>&amp;Hora</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>&amp;Season</source>
        <translation>&amp;Estación</translation>
    </message>
    <message>
        <source>&amp;Weather</source>
        <translation>&amp;Tiempo</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>ZoneForm</name>
    <message>
        <source>A search finds bait %1 of the time.</source>
        <translation>Una búsqueda encuentra cebo el %1 de las veces.</translation>
    </message>
    <message>
        <source>Of finds</source>
        <translation>De los hallazgos</translation>
    </message>
    <message>
        <source>Of searches</source>
        <translation>De las búsquedas</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Bait table</source>
        <translation>Tabla de cebo</translation>
    </message>
    <message>
        <source>No bait tables</source>
        <translation>Sin tablas de cebo</translation>
    </message>
    <message>
        <source>New Bait Table…</source>
        <translation>Crear tabla de cebo…</translation>
    </message>
    <message>
        <source>A bait table is searched with a d20.</source>
        <translation>En una tabla de cebo se busca con un d20.</translation>
    </message>
</context>
<context>
    <name>creel</name>
    <message>
        <source>It is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>Solo es un puntero de Git LFS. Ejecuta git lfs pull.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Export it again.</source>
        <translation>El archivo está incompleto o dañado. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>It is not glTF. Line %1: %2</source>
        <translation>No es glTF. Línea %1: %2</translation>
    </message>
    <message>
        <source>It is not glTF 2. Export it again.</source>
        <translation>No es glTF 2. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it without that.</source>
        <translation>Necesita la extensión %1. Expórtalo sin ella.</translation>
    </message>
    <message>
        <source>It is not valid glTF: %1.</source>
        <translation>No es glTF válido: %1.</translation>
    </message>
    <message>
        <source>Its %1[%2] is missing or damaged. Export it again.</source>
        <translation>Su %1[%2] falta o está dañado. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>Its scene has no triangles.</source>
        <translation>Su escena no tiene triángulos.</translation>
    </message>
    <message>
        <source>It has more than %1 triangles, which is the limit.</source>
        <translation>Supera el límite de %1 triángulos.</translation>
    </message>
    <message>
        <source>It names %1, which is not a file within assets/.</source>
        <translation>Nombra %1, que no es un archivo dentro de assets/.</translation>
    </message>
    <message>
        <source>It needs %1. %2</source>
        <translation>Necesita %1. %2</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Falta el archivo.</translation>
    </message>
    <message>
        <source>Its images[%1] is larger than %2 × %2, which is the limit.</source>
        <translation>Su images[%1] supera el límite de %2 × %2.</translation>
    </message>
    <message>
        <source>It has more than %1 colour textures, which is the limit.</source>
        <translation>Supera el límite de %1 texturas de color.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renombrar como %1</translation>
    </message>
    <message>
        <source>The map has no cells. Give it rows, or resize it.</source>
        <translation>El mapa no tiene celdas. Dale filas o redimensiónalo.</translation>
    </message>
    <message>
        <source>The angler</source>
        <translation>El pescador</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>A block point</source>
        <translation>Un punto de bloqueo</translation>
    </message>
    <message>
        <source>The map is larger than %1 × %1 cells, which is the limit. Make it smaller.</source>
        <translation>El mapa supera el límite de %1 × %1 celdas. Redúcelo.</translation>
    </message>
    <message>
        <source>The legend has more than %1 entries, which is the limit. Use fewer tiles.</source>
        <translation>La leyenda supera el límite de %1 entradas. Usa menos casillas.</translation>
    </message>
    <message>
        <source>The map has more than %1 block points, which is the limit. Remove some.</source>
        <translation>El mapa supera el límite de %1 puntos de bloqueo. Quita algunos.</translation>
    </message>
    <message>
        <source>The legend&apos;s key %1 must be one character.</source>
        <translation>La clave %1 de la leyenda debe ser un solo carácter.</translation>
    </message>
    <message>
        <source>Remove it from the legend</source>
        <translation>Quitarla de la leyenda</translation>
    </message>
    <message>
        <source>The cell at %1 has no tile: the legend lacks %2. Paint over it, or add it to the legend.</source>
        <translation>La celda %1 no tiene casilla: falta %2 en la leyenda. Pinta encima o añádelo a la leyenda.</translation>
    </message>
    <message>
        <source>%1 is at %2, which is off the %3 × %4 map. Move it onto the map.</source>
        <translation>%1 está en %2, fuera del mapa de %3 × %4. Muévelo dentro del mapa.</translation>
    </message>
    <message>
        <source>%1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>%1 está en %2, sobre %3, donde ningún pez puede nadar. Muévelo o pinta ahí una casilla transitable.</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>Moverlo a %1</translation>
    </message>
    <message>
        <source>Fish are fought on tiles here, but the spot has no map. Add one.</source>
        <translation>Aquí se pelea en casillas, pero el pesquero no tiene mapa. Añade uno.</translation>
    </message>
    <message>
        <source>A boss is fought on a map, but neither it nor %1 has one. Add one.</source>
        <translation>Con un jefe se pelea en un mapa, pero ni él ni %1 lo tienen. Añade uno.</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Añadir un mapa</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>The table is empty, so a search finds nothing. Add a bait.</source>
        <translation>La tabla está vacía, así que una búsqueda no encuentra nada. Añade un cebo.</translation>
    </message>
    <message>
        <source>Every weight in the table is 0, so a search finds nothing. Raise one.</source>
        <translation>Todos los pesos de la tabla son 0, así que una búsqueda no encuentra nada. Sube alguno.</translation>
    </message>
    <message>
        <source>Give the first a weight of 1</source>
        <translation>Dar peso 1 al primero</translation>
    </message>
    <message>
        <source>Level %1 must take more xp than the %2 of level %3.</source>
        <translation>El nivel %1 debe pedir más XP que los %2 del nivel %3.</translation>
    </message>
    <message>
        <source>The table is empty. Add a row, or reset it.</source>
        <translation>La tabla está vacía. Añade una fila o restablécela.</translation>
    </message>
    <message>
        <source>Reset the table</source>
        <translation>Restablecer la tabla</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit. Remove some.</source>
        <translation>La tabla supera el límite de %1 filas. Quita algunas.</translation>
    </message>
    <message>
        <source>No row takes a total under %1. Leave the first row&apos;s lower end empty.</source>
        <translation>Ninguna fila admite un total menor que %1. Deja vacío el extremo inferior de la primera fila.</translation>
    </message>
    <message>
        <source>Open that end</source>
        <translation>Abrir ese extremo</translation>
    </message>
    <message>
        <source>No row takes a total over %1. Leave the last row&apos;s upper end empty.</source>
        <translation>Ninguna fila admite un total mayor que %1. Deja vacío el extremo superior de la última fila.</translation>
    </message>
    <message>
        <source>Row %1 has no upper end, so it overlaps row %2. Give it one.</source>
        <translation>La fila %1 no tiene extremo superior, así que se solapa con la fila %2. Dale uno.</translation>
    </message>
    <message>
        <source>Row %1 runs from %2 down to %3. Put the smaller first.</source>
        <translation>La fila %1 baja de %2 a %3. Pon primero el menor.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 overlap: both take a total of %3. Start row %2 at %4.</source>
        <translation>Las filas %1 y %2 se solapan: ambas admiten un total de %3. Empieza la fila %2 en %4.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 leave a gap: neither takes a total of %3. Start row %2 there.</source>
        <translation>Las filas %1 y %2 dejan un hueco: ninguna admite un total de %3. Empieza ahí la fila %2.</translation>
    </message>
    <message>
        <source>Two rows have the id %1. Give each its own.</source>
        <translation>Dos filas tienen el id %1. Dale a cada una el suyo.</translation>
    </message>
    <message>
        <source>The size %1 has no price for the grade %2. Give it one.</source>
        <translation>El tamaño %1 no tiene precio para la calidad %2. Dale uno.</translation>
    </message>
    <message>
        <source>min is %1, but must not be above max, %2.</source>
        <translation>min es %1, pero no debe superar a max, %2.</translation>
    </message>
    <message>
        <source>%1 is no share from 0 to 1. Write 70% as 0.7.</source>
        <translation>%1 no es una proporción de 0 a 1. Escribe 70% como 0.7.</translation>
    </message>
    <message>
        <source>%1 is ordinary bait, and only special bait hooks a boss. Choose another, or make it special.</source>
        <translation>%1 es un cebo común, y un jefe solo pica con cebo especial. Elige otro o hazlo especial.</translation>
    </message>
    <message>
        <source>Make %1 special</source>
        <translation>Hacer especial %1</translation>
    </message>
    <message>
        <source>%1 hooks %2 at this spot already. Give each boss a bait of its own.</source>
        <translation>%1 ya hace picar a %2 en este pesquero. Dale a cada jefe su propio cebo.</translation>
    </message>
    <message>
        <source>%1 is a draft, so packs will lack it. Finish the draft, or remove the reference.</source>
        <translation>%1 es un borrador, así que faltará en los paquetes. Termina el borrador o quita la referencia.</translation>
    </message>
    <message>
        <source>Mark %1 as finished</source>
        <translation>Dar por terminado el borrador %1</translation>
    </message>
    <message>
        <source>%1 is its own parent, so it can never be bought. Choose another parent, or none.</source>
        <translation>%1 es su propio predecesor, así que nunca se podrá comprar. Elige otro predecesor, o ninguno.</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, by way of %2, so none of them can be bought. Take away one parent.</source>
        <translation>%1 se precede a sí mismo a través de %2, así que ninguna de esas piezas se puede comprar. Quita un predecesor.</translation>
    </message>
    <message>
        <source>Remove the parent of %1</source>
        <translation>Quitar el predecesor de %1</translation>
    </message>
    <message>
        <source>%1 is listed twice, and counts once. Remove one.</source>
        <translation>%1 aparece dos veces y solo cuenta una. Quita la que sobra.</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>%1 is empty. Choose one from %2.</source>
        <translation>El campo %1 está vacío. Elige un elemento de %2.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. Add it, or remove the reference.</source>
        <translation>No existe %1 en %2. Añade el registro o quita la referencia.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3. Use that, or add the record.</source>
        <translation>No existe %1 en %2. El id más parecido es %3. Usa ese o añade el registro.</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. Add it, or paint over it.</source>
        <translation>La celda %1 está pintada con %2, pero esa casilla no existe. Añádela o pinta encima.</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. The nearest id is %3.</source>
        <translation>La celda %1 está pintada con %2, pero esa casilla no existe. El id más parecido es %3.</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>Quitar la referencia</translation>
    </message>
    <message>
        <source>%1 shares the cell %2 with %3, which hides it. Move one of them.</source>
        <translation>%1 comparte la celda %2 con %3, que tapa ese lugar. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Saved games may hold %1, but as a draft it stays out of the pack. Finish it.</source>
        <translation>Las partidas guardadas pueden contener %1, pero es un borrador y queda fuera del paquete. Termínalo.</translation>
    </message>
    <message>
        <source>Saved games may hold %1 (%2), which is gone. Bring it back, or list %3 in the former_ids of the record that takes its place.</source>
        <translation>Las partidas guardadas pueden contener %1 (%2), que ya no existe. Recupera el registro, o incluye %3 en former_ids del registro que lo sustituye.</translation>
    </message>
    <message>
        <source>Saved games may hold the size %1, which is gone. Give a row that id again.</source>
        <translation>Las partidas guardadas pueden contener el tamaño %1, que ya no existe. Vuelve a dar ese id a una fila.</translation>
    </message>
    <message>
        <source>%1 and %2 share a slot, so no player can carry this loadout. Remove one.</source>
        <translation>%1 y %2 comparten ranura, así que nadie puede llevar este kit. Quita una de las piezas.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>There is no text at %1, so this translation is never shown. Remove it.</source>
        <translation>No hay texto en %1, así que esta traducción nunca se muestra. Quítala.</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>Quitar la traducción</translation>
    </message>
    <message>
        <source>There is no size %1 in the dice tables. The nearest id is %2.</source>
        <translation>No existe el tamaño %1 en las tablas de dados. El id más parecido es %2.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a spot, or delete it.</source>
        <translation>Nada hace referencia a %1. Añade este pez a un pesquero o elimínalo.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Paint a map with it, or delete it.</source>
        <translation>Nada hace referencia a %1. Pinta un mapa con esta casilla o elimínala.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have gear or a fish inflict it, or delete it.</source>
        <translation>Nada hace referencia a %1. Haz que una pieza o un pez inflija esta condición, o elimínala.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, found or given, or delete it.</source>
        <translation>Nada hace referencia a %1. Haz que se venda, se encuentre o se dé, o elimina el registro.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a place, or delete it.</source>
        <translation>Nada hace referencia a %1. Añade el registro a un lugar o elimínalo.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, dropped or given, or delete it.</source>
        <translation>Nada hace referencia a %1. Haz que se venda, salga como botín o se dé, o elimina el registro.</translation>
    </message>
    <message>
        <source>is not JSON: %1</source>
        <translation>no es JSON: %1</translation>
    </message>
    <message>
        <source>is a spreadsheet&apos;s error. Mend its formula</source>
        <translation>es un error de la hoja de cálculo. Corrige su fórmula</translation>
    </message>
    <message>
        <source>has more than %1 items, which is the limit</source>
        <translation>supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>must start with %1, as an export writes it</source>
        <translation>debe empezar por %1, como lo escribe una exportación</translation>
    </message>
    <message>
        <source>is not a range. If the spreadsheet made a date of it, format the column as text and type it again</source>
        <translation>no es un intervalo. Si la hoja de cálculo lo convirtió en fecha, da formato de texto a la columna y escríbelo de nuevo</translation>
    </message>
    <message>
        <source>is not a range, such as 0–40</source>
        <translation>no es un intervalo, como 0–40</translation>
    </message>
    <message>
        <source>is not a cell: two whole numbers, such as 3, 4</source>
        <translation>no es una celda: dos números enteros, como 3, 4</translation>
    </message>
    <message>
        <source>is not a number, or a sum such as 2 + 0.5/level + 1/luck</source>
        <translation>no es un número ni una suma como 2 + 0.5/level + 1/luck</translation>
    </message>
    <message>
        <source>is neither yes nor no</source>
        <translation>no es «sí» ni «no»</translation>
    </message>
    <message>
        <source>must have a line for each item, with its fields as in &quot;%1: …; %2: …&quot;</source>
        <translation>debe tener una línea por elemento, con sus campos como en &quot;%1: …; %2: …&quot;</translation>
    </message>
    <message>
        <source>names %1 twice</source>
        <translation>nombra %1 dos veces</translation>
    </message>
    <message>
        <source>must be pairs, such as &quot;bass: 2, pike: 3&quot;</source>
        <translation>debe constar de pares, como &quot;bass: 2, pike: 3&quot;</translation>
    </message>
    <message>
        <source>could mean %1. Give the id</source>
        <translation>podría referirse a %1. Indica el id</translation>
    </message>
    <message>
        <source>Line %1, column %2: the quote that opens this cell is never closed. Close it, or remove it.</source>
        <translation>Línea %1, columna %2: las comillas que abren esta celda no se cierran. Ciérralas o quítalas.</translation>
    </message>
    <message>
        <source>That is too many cells to paste. Import them from a file.</source>
        <translation>Son demasiadas celdas para pegarlas. Impórtalas desde un archivo.</translation>
    </message>
    <message>
        <source>A file may have at most %1 tables.</source>
        <translation>Un archivo puede tener como máximo %1 tablas.</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>no es un número</translation>
    </message>
    <message>
        <source>has the unit %1, which cannot be converted to %2</source>
        <translation>tiene la unidad %1, que no se puede convertir a %2</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>Esto %1.</translation>
    </message>
    <message>
        <source>%1 is rounded to three decimal places.</source>
        <translation>%1 se redondea a tres decimales.</translation>
    </message>
    <message>
        <source>This must be a group of fields in { }.</source>
        <translation>Esto debe ser un grupo de campos entre { }.</translation>
    </message>
    <message>
        <source>is a date. If the spreadsheet made it of a range such as 1-5, format the column as text and type it again</source>
        <translation>es una fecha. Si la hoja de cálculo la creó a partir de un intervalo como 1-5, da formato de texto a la columna y escríbelo de nuevo</translation>
    </message>
    <message>
        <source>There is a cell in column %1, but a table may have at most %2 columns.</source>
        <translation>Hay una celda en la columna %1, pero una tabla puede tener como máximo %2 columnas.</translation>
    </message>
    <message>
        <source>The cell in column %1 holds more than %2 MiB, which is the limit for a record.</source>
        <translation>La celda de la columna %1 supera el límite de %2 MiB por registro.</translation>
    </message>
    <message>
        <source>A table may have at most %1 cells. Split it.</source>
        <translation>Una tabla puede tener como máximo %1 celdas. Divídela.</translation>
    </message>
    <message>
        <source>A table may have at most %1 rows, which is the limit for a project&apos;s records.</source>
        <translation>Una tabla puede tener como máximo %1 filas, que es el límite de registros de un proyecto.</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB, unpacked.</source>
        <translation>Un archivo importado puede ocupar como máximo %1 MiB, descomprimido.</translation>
    </message>
    <message>
        <source>Some records cannot be read. Mend their files first.</source>
        <translation>Algunos registros no se pueden leer. Corrige antes sus archivos.</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .tsv or .xlsx.</source>
        <translation>%1 debe terminar en .csv, .tsv o .xlsx.</translation>
    </message>
    <message>
        <source>A project may have at most %1 records.</source>
        <translation>Un proyecto puede tener como máximo %1 registros.</translation>
    </message>
    <message>
        <source>%1 The row is skipped.</source>
        <translation>%1 Se omite la fila.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>A second table starts here, with other columns. Import each from a file or a sheet of its own.</source>
        <translation>Aquí empieza una segunda tabla, con otras columnas. Importa cada una desde su propio archivo u hoja.</translation>
    </message>
    <message>
        <source>A table&apos;s lists may have at most %1 items in all. Split it.</source>
        <translation>Las listas de una tabla pueden tener como máximo %1 elementos en total. Divídela.</translation>
    </message>
    <message>
        <source>%1 is taken for a note or a total, and passed over.</source>
        <translation>%1 se toma por una nota o un total, y se omite.</translation>
    </message>
    <message>
        <source>%1 is past the header&apos;s last column. If a cell has the separator in it, put the cell in quotes.</source>
        <translation>%1 está más allá de la última columna del encabezado. Si una celda contiene el separador, ponla entre comillas.</translation>
    </message>
    <message>
        <source>The rows on line %1 and line %2 are both for %3. Delete one, or give each its own id.</source>
        <translation>Las filas de las líneas %1 y %2 son ambas de %3. Elimina una o dale a cada una su propio id.</translation>
    </message>
    <message>
        <source>The row has neither an id nor a name.</source>
        <translation>La fila no tiene id ni nombre.</translation>
    </message>
    <message>
        <source>%1 is the name of %2. Give the id.</source>
        <translation>%1 es el nombre de %2. Indica el id.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Mend that file first.</source>
        <translation>No se puede leer %1. Corrige antes ese archivo.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3.</source>
        <translation>No existe %1 en %2. El id más parecido es %3.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 yet. Add it, or remove the reference.</source>
        <translation>Aún no existe %1 en %2. Añade el registro o quita la referencia.</translation>
    </message>
    <message>
        <source>%1 more of this sort are not listed.</source>
        <translation>Hay %1 más de este tipo sin mostrar.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Only the sheet %1 is read, and not %2.</source>
        <translation>Solo se lee la hoja %1, y no %2.</translation>
    </message>
    <message>
        <source>The columns %1 and %2 are both for %3. Skip one.</source>
        <translation>Las columnas %1 y %2 son ambas para %3. Omite una.</translation>
    </message>
    <message>
        <source>The column %1 is not imported. Map it to a field, or skip it.</source>
        <translation>La columna %1 no se importa. Asígnala a un campo u omítela.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>No existe la columna %1.</translation>
    </message>
    <message>
        <source>This is HTML or XML, which Creel does not read as a table. Save it as xlsx or CSV.</source>
        <translation>Esto es HTML o XML, que Creel no lee como tabla. Guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls), or a workbook with a password. Save it as xlsx or CSV, without a password.</source>
        <translation>Esto es un archivo antiguo de Excel (.xls) o un libro con contraseña. Guárdalo como xlsx o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>A workbook may have at most %1 parts.</source>
        <translation>Un libro puede tener como máximo %1 partes.</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested deeper, or has more attributes, than a spreadsheet writes.</source>
        <translation>El XML del libro tiene más niveles o más atributos de los que escribe una hoja de cálculo.</translation>
    </message>
    <message>
        <source>This is no xlsx workbook, or a damaged one (%1). Save it again.</source>
        <translation>Esto no es un libro xlsx, o está dañado (%1). Guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file (.ods), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>Esto es un archivo OpenDocument (.ods), que Creel no lee. Guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>Esto es un libro binario (.xlsb), que Creel no lee. Guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>This is a zip file, but no xlsx workbook. Save the table as xlsx or CSV.</source>
        <translation>Esto es un archivo zip, pero no un libro xlsx. Guarda la tabla como xlsx o CSV.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>No se puede crear el libro: %1</translation>
    </message>
    <message>
        <source>The layer %1 has the encoding %2. Save it as CSV or Base64.</source>
        <translation>La capa %1 tiene la codificación %2. Guárdala como CSV o Base64.</translation>
    </message>
    <message>
        <source>In the layer %1, %2 is not a tile&apos;s number.</source>
        <translation>En la capa %1, %2 no es un número de casilla.</translation>
    </message>
    <message>
        <source>%1 (cell %2)</source>
        <translation>%1 (celda %2)</translation>
    </message>
    <message>
        <source>The layer %1 has more than the %2 cells that its size calls for. The file is damaged.</source>
        <translation>La capa %1 tiene más celdas de las que pide su tamaño (%2). El archivo está dañado.</translation>
    </message>
    <message>
        <source>The layer %1 is not valid %2. The file is damaged.</source>
        <translation>La capa %1 no es %2 válido. El archivo está dañado.</translation>
    </message>
    <message>
        <source>The layer %1 unpacks to more than its %2 cells, which is its limit.</source>
        <translation>Al descomprimirse, la capa %1 supera su límite de celdas (%2).</translation>
    </message>
    <message>
        <source>The layer %1 has the compression %2. Save it with zlib, gzip, Zstandard or none.</source>
        <translation>La capa %1 tiene la compresión %2. Guárdala con zlib, gzip, Zstandard o sin compresión.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>No existe %1.</translation>
    </message>
    <message>
        <source>%1 has no map.</source>
        <translation>%1 no tiene mapa.</translation>
    </message>
    <message>
        <source>The map of %1 has errors in its rows or its legend. Mend them first.</source>
        <translation>El mapa de %1 tiene errores en sus filas o en su leyenda. Corrígelos antes.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>%1 must end in .tmx or .tmj, which picks the format.</source>
        <translation>%1 debe terminar en .tmx o .tmj, lo que determina el formato.</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB.</source>
        <translation>Un archivo importado puede ocupar como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty. Save it again from Tiled.</source>
        <translation>El archivo está vacío. Guárdalo de nuevo desde Tiled.</translation>
    </message>
    <message>
        <source>This is neither XML nor JSON. In Tiled, save it as TMX or TMJ.</source>
        <translation>Esto no es XML ni JSON. En Tiled, guárdalo como TMX o TMJ.</translation>
    </message>
    <message>
        <source>This is a Tiled %1. Choose the map that uses it.</source>
        <translation>Esto es un archivo %1 de Tiled. Elige el mapa que lo usa.</translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation>Esto no es un mapa de Tiled.</translation>
    </message>
    <message>
        <source>The tilesets and templates hold more than %1 values, which is the limit.</source>
        <translation>Los conjuntos de casillas y las plantillas superan el límite de %1 valores.</translation>
    </message>
    <message>
        <source>%1 is not a Tiled %2.</source>
        <translation>%1 no es un archivo %2 de Tiled.</translation>
    </message>
    <message>
        <source>With its layers unpacked and the files that it names, the map is larger than %1 MiB, which is the limit.</source>
        <translation>Con sus capas descomprimidas y los archivos que nombra, el mapa supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The map names more than %1 files, which is the limit.</source>
        <translation>El mapa nombra más de %1 archivos, que es el límite.</translation>
    </message>
    <message>
        <source>Only a spot or a boss has a map.</source>
        <translation>Solo un pesquero o un jefe tienen mapa.</translation>
    </message>
    <message>
        <source>The map uses more than %1 different tiles, which is the limit for a legend. In Tiled, give tiles that play alike the same class.</source>
        <translation>El mapa usa más de %1 casillas distintas, que es el límite de una leyenda. En Tiled, da la misma clase a las casillas que funcionen igual.</translation>
    </message>
    <message>
        <source>%1 is the name of several tiles: %2. Use an id.</source>
        <translation>%1 es el nombre de varias casillas: %2. Usa un id.</translation>
    </message>
    <message>
        <source>The map has empty cells: %1, the first at %2. Name a tile for them with %3, or paint them.</source>
        <translation>El mapa tiene celdas vacías: %1, la primera en %2. Indica una casilla para ellas con %3, o píntalas.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Celdas vacías</translation>
    </message>
    <message>
        <source>Make new tiles</source>
        <translation>Crear casillas nuevas</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. Make it with %3.</source>
        <translation>La celda %1 debe ser %2, pero esa casilla no existe. Créala con %3.</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. The nearest id is %4. Use that, or make it with %3.</source>
        <translation>La celda %1 debe ser %2, pero esa casilla no existe. El id más parecido es %4. Usa ese o créala con %3.</translation>
    </message>
    <message>
        <source>Tiles without a class or a tile property: %1, such as tile %2 of %3, at %4. In Tiled, give each the id of a tile as its class, or make records for them with %5.</source>
        <translation>Casillas sin clase ni propiedad tile: %1, como la casilla %2 de %3, en %4. En Tiled, ponle a cada una como clase el id de una casilla, o crea sus registros con %5.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Import the map of %1</source>
        <translation>Importar el mapa de %1</translation>
    </message>
    <message>
        <source>This template names another template, which Tiled does not allow.</source>
        <translation>Esta plantilla nombra otra plantilla, algo que Tiled no permite.</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker stays at %2.</source>
        <translation>Ningún objeto se llama %1, así que ese marcador sigue en %2.</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker was put at %2.</source>
        <translation>Ningún objeto se llama %1, así que ese marcador se puso en %2.</translation>
    </message>
    <message>
        <source>No object is named block, so the earlier block points stay where a fish can swim: %1 of %2.</source>
        <translation>Ningún objeto se llama block, así que se conservan los puntos de bloqueo anteriores donde un pez puede nadar: %1 de %2.</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>El marcador %1 está en %2, sobre %3, donde ningún pez puede nadar. Muévelo o pinta ahí una casilla transitable.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number.</source>
        <translation>%1 es %2, pero debe ser un número.</translation>
    </message>
    <message>
        <source>%1 is %2, which is past the limit of %3.</source>
        <translation>%1 es %2, lo que supera el límite de %3.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a whole number.</source>
        <translation>%1 es %2, pero debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1 does not take a property of its tile. %2</source>
        <translation>%1 no admite una propiedad de su casilla. %2</translation>
    </message>
    <message>
        <source>The map is infinite and shows no tiles, so it has no size. Paint some, or show their layer.</source>
        <translation>El mapa es infinito y no muestra casillas, así que no tiene tamaño. Pinta algunas o muestra su capa.</translation>
    </message>
    <message>
        <source>The map is %1, but a fight needs square cells. Make it orthogonal or isometric.</source>
        <translation>El mapa es %1, pero una pelea necesita celdas cuadradas. Hazlo ortogonal o isométrico.</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells. Give it a width and a height.</source>
        <translation>El mapa mide %1 × %2 celdas. Dale un ancho y un alto.</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells, and the limit is %3 × %3. Make it smaller.</source>
        <translation>El mapa mide %1 × %2 celdas, y el límite es %3 × %3. Redúcelo.</translation>
    </message>
    <message>
        <source>The layer %1 has no cells. The file is damaged.</source>
        <translation>La capa %1 no tiene celdas. El archivo está dañado.</translation>
    </message>
    <message>
        <source>With the tile at %1 in the layer %2, the map spans more than %3 × %3 cells, which is the limit. Make it smaller.</source>
        <translation>Con la casilla en %1 de la capa %2, el mapa supera el límite de %3 × %3 celdas. Redúcelo.</translation>
    </message>
    <message>
        <source>A tile&apos;s id is %1, but must be a whole number.</source>
        <translation>El id de una casilla es %1, pero debe ser un número entero.</translation>
    </message>
    <message>
        <source>There are more than %1 tilesets, which is the limit.</source>
        <translation>Hay más de %1 conjuntos de casillas, que es el límite.</translation>
    </message>
    <message>
        <source>The cell at %1 has tile %2, which is in none of the map&apos;s tilesets.</source>
        <translation>La celda %1 tiene la casilla %2, que no está en ningún conjunto de casillas del mapa.</translation>
    </message>
    <message>
        <source>This tileset only names another file. Have the map name that one.</source>
        <translation>Este conjunto de casillas solo nombra otro archivo. Haz que el mapa nombre ese archivo.</translation>
    </message>
    <message>
        <source>The map needs its tileset %1, which says what its tiles are. Put it there, or embed it in the map. %2</source>
        <translation>El mapa necesita su conjunto de casillas %1, que dice qué son sus casillas. Ponlo ahí o incrústalo en el mapa. %2</translation>
    </message>
    <message>
        <source>The tilesets describe more than %1 tiles, which is the limit.</source>
        <translation>Los conjuntos describen más de %1 casillas, que es el límite.</translation>
    </message>
    <message>
        <source>One part of the file is longer than %1 MiB or has over %2 attributes, which is the limit.</source>
        <translation>Una parte del archivo supera el límite de %1 MiB o el de %2 atributos.</translation>
    </message>
    <message>
        <source>This is not valid XML, at column %1: %2</source>
        <translation>Esto no es XML válido, en la columna %1: %2</translation>
    </message>
    <message>
        <source>The file holds more than %1 values, which is the limit.</source>
        <translation>El archivo supera el límite de %1 valores.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep, which is the limit.</source>
        <translation>Los elementos superan el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The file has a declaration %1, which Tiled never writes. Save it again from Tiled.</source>
        <translation>El archivo tiene una declaración %1, que Tiled nunca escribe. Guárdalo de nuevo desde Tiled.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What players see it called.</source>
        <translation>El nombre que ven los jugadores.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A line or two that players can read.</source>
        <translation>Una o dos líneas que pueden leer los jugadores.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>A draft plays in the editor, but stays out of packs, and its problems block nothing.</source>
        <translation>Un borrador funciona en el editor, pero queda fuera de los paquetes, y sus problemas no bloquean nada.</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>Ids anteriores</translation>
    </message>
    <message>
        <source>Ids that it had before. Renaming keeps them for saved games.</source>
        <translation>Los ids que tuvo antes. Al renombrar se conservan para las partidas guardadas.</translation>
    </message>
    <message>
        <source>%1 is required, but missing. Give it a value.</source>
        <translation>Falta %1, un campo obligatorio. Dale un valor.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a list in [ ].</source>
        <translation>%1 es %2, pero debe ser una lista entre [ ].</translation>
    </message>
    <message>
        <source>%1 is %2, but must be keys and their values in { }.</source>
        <translation>%1 es %2, pero debe constar de claves y sus valores entre { }.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a group of fields in { }.</source>
        <translation>%1 es %2, pero debe ser un grupo de campos entre { }.</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Restablecer el valor</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Quitar el campo</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. The nearest field is %2.</source>
        <translation>%1 no es un campo, así que no tiene efecto. El campo más parecido es %2.</translation>
    </message>
    <message>
        <source>must be dice, such as 2d6 or 4d12+9</source>
        <translation>debe indicar dados, como 2d6 o 4d12+9</translation>
    </message>
    <message>
        <source>must roll from 1 to %1 dice</source>
        <translation>debe tirar de 1 a %1 dados</translation>
    </message>
    <message>
        <source>a die must have from 1 to %1 sides</source>
        <translation>un dado debe tener de 1 a %1 caras</translation>
    </message>
    <message>
        <source>may add or take at most %1</source>
        <translation>puede sumar o restar como máximo %1</translation>
    </message>
    <message>
        <source>Remove from %1 of %2</source>
        <translation>Quitar de %1 de %2</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>Restablecer %1 de %2</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Cambiar %1 de %2</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use only a to z, 0 to 9 and _.</source>
        <translation>%1 no puede ser un id. Usa solo a-z, 0-9 y _.</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use at most %2 characters.</source>
        <translation>%1 no puede ser un id. Usa como máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 cannot be an id, since Windows reserves that file name. Choose another.</source>
        <translation>%1 no puede ser un id, porque Windows reserva ese nombre de archivo. Elige otro.</translation>
    </message>
    <message>
        <source>This line is a merge-conflict marker. Finish the merge, keeping one side.</source>
        <translation>Esta línea es una marca de conflicto de fusión. Termina la fusión conservando uno de los lados.</translation>
    </message>
    <message>
        <source>The file is empty. A record is at least {}.</source>
        <translation>El archivo está vacío. Un registro es como mínimo {}.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. Save the file again with the UTF-8 encoding.</source>
        <translation>Esta línea no es UTF-8. Guarda de nuevo el archivo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>A comma stands before this closing bracket. Remove the comma.</source>
        <translation>Hay una coma antes de este corchete o llave de cierre. Quítala.</translation>
    </message>
    <message>
        <source>This line has a word outside quotes. Only numbers, true and false go without them.</source>
        <translation>Esta línea tiene una palabra sin comillas. Solo los números, true y false van sin ellas.</translation>
    </message>
    <message>
        <source>The file ends before every bracket is closed. It may have been cut short.</source>
        <translation>El archivo termina con corchetes o llaves sin cerrar. Puede que esté truncado.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Check the quotes, commas and brackets here and on the line above.</source>
        <translation>Esto no es JSON válido: %1. Revisa las comillas, comas, corchetes y llaves aquí y en la línea anterior.</translation>
    </message>
    <message>
        <source>One value is longer than %1 MiB, which is the limit.</source>
        <translation>Un valor supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit. Flatten them.</source>
        <translation>Los corchetes y llaves superan el límite de %1 niveles de anidamiento. Simplifícalos.</translation>
    </message>
    <message>
        <source>The key %1 is repeated: it is also on line %2. Keep one of them.</source>
        <translation>La clave %1 se repite: también está en la línea %2. Conserva solo una.</translation>
    </message>
    <message>
        <source>The file is UTF-16. Save it again with the UTF-8 encoding.</source>
        <translation>El archivo es UTF-16. Guárdalo de nuevo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged or not UTF-8 text. Restore it.</source>
        <translation>Esta línea contiene un byte NUL, así que el archivo está dañado o no es texto UTF-8. Restáuralo.</translation>
    </message>
    <message>
        <source>Meat</source>
        <translation>Carne</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insecto</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruta</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Fish that like this type bite more often. Special bait hooks a boss, and nothing else.</source>
        <translation>Los peces a los que les gusta este tipo pican más. Con un cebo especial pica un jefe, y nada más.</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Picadas</translation>
    </message>
    <message>
        <source>It is used up after this many fish have bitten it.</source>
        <translation>Se agota tras este número de picadas.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>What a place that sells it asks for one.</source>
        <translation>Lo que pide por unidad un lugar que lo vende.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>What it does while it is on the hook.</source>
        <translation>Lo que hace mientras está en el anzuelo.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>Baits</source>
        <translation>Cebos</translation>
    </message>
    <message>
        <source>What is found.</source>
        <translation>Lo que se encuentra.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Higher is commoner: 2 is found twice as often as 1, and 0 never.</source>
        <translation>Cuanto más alto, más común: 2 se encuentra el doble que 1, y 0 nunca.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>A search finds bait when a d20 plus luck meets this.</source>
        <translation>Una búsqueda encuentra cebo si un d20 más la suerte alcanza este valor.</translation>
    </message>
    <message>
        <source>A search that succeeds draws one of these, by weight.</source>
        <translation>Una búsqueda con éxito saca uno de estos, según su peso.</translation>
    </message>
    <message>
        <source>What it takes to search here.</source>
        <translation>Lo que hace falta para buscar aquí.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>The fish that is fought. It never bites on ordinary bait.</source>
        <translation>El pez con el que se pelea. Nunca pica con cebo común.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Pesquero</translation>
    </message>
    <message>
        <source>Where it lives.</source>
        <translation>Dónde vive.</translation>
    </message>
    <message>
        <source>The special bait that hooks it at its spot.</source>
        <translation>El cebo especial con el que pica en su pesquero.</translation>
    </message>
    <message>
        <source>Own map</source>
        <translation>Mapa propio</translation>
    </message>
    <message>
        <source>Without one, it is fought on its spot&apos;s map.</source>
        <translation>Si no tiene, se pelea en el mapa de su pesquero.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>How the fish changes as it tires.</source>
        <translation>Cómo cambia el pez a medida que se cansa.</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Kit</translation>
    </message>
    <message>
        <source>The gear that the fight is meant for, and proved with.</source>
        <translation>El equipo para el que está pensada la pelea, y con el que se verifica.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tácticas</translation>
    </message>
    <message>
        <source>What the fight is meant to need. Each is taken away in turn, and must be missed.</source>
        <translation>Lo que la pelea debe exigir. Se quitan de una en una, y cada una debe hacer falta.</translation>
    </message>
    <message>
        <source>Least win chance</source>
        <translation>Prob. mín. de ganar</translation>
    </message>
    <message>
        <source>The best play must win at least this often with the loadout: 0.5 is half the time.</source>
        <translation>El juego óptimo debe ganar al menos con esta frecuencia con el kit: 0.5 es la mitad de las veces.</translation>
    </message>
    <message>
        <source>Without any one tactic, the best play may win at most this often: 0.001 is once in a thousand.</source>
        <translation>Si falta cualquiera de las tácticas, el juego óptimo puede ganar como máximo con esta frecuencia: 0.001 es una vez de cada mil.</translation>
    </message>
    <message>
        <source>State limit</source>
        <translation>Límite de estados</translation>
    </message>
    <message>
        <source>The solver gives up past this many states. Each takes up to 64 bytes of memory.</source>
        <translation>El solucionador se rinde al superar este número de estados. Cada uno ocupa hasta 64 bytes de memoria.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shown to a player who keeps losing.</source>
        <translation>Se muestra a quien pierde una y otra vez.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>What the first catch gives, such as a scale.</source>
        <translation>Lo que da la primera captura, como una escama.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Jefes</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>A cast takes</source>
        <translation>Un lance dura</translation>
    </message>
    <message>
        <source>How far a cast, or a match with a rival, moves the clock.</source>
        <translation>Cuánto avanza el reloj con un lance o un reto con un rival.</translation>
    </message>
    <message>
        <source>A search takes</source>
        <translation>Una búsqueda dura</translation>
    </message>
    <message>
        <source>A road takes</source>
        <translation>Un camino dura</translation>
    </message>
    <message>
        <source>How far each road of a journey moves the clock.</source>
        <translation>Cuánto avanza el reloj con cada camino de un viaje.</translation>
    </message>
    <message>
        <source>First hour</source>
        <translation>Hora inicial</translation>
    </message>
    <message>
        <source>The clock of a new game.</source>
        <translation>La hora de una partida nueva.</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>The hour at which night ends.</source>
        <translation>La hora a la que termina la noche.</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Anochecer</translation>
    </message>
    <message>
        <source>The hour at which night begins.</source>
        <translation>La hora a la que empieza la noche.</translation>
    </message>
    <message>
        <source>Bait slots</source>
        <translation>Ranuras de cebo</translation>
    </message>
    <message>
        <source>How many kinds of ordinary bait are carried without a box.</source>
        <translation>Cuántos tipos de cebo común se llevan sin caja.</translation>
    </message>
    <message>
        <source>Charm slots</source>
        <translation>Ranuras de amuleto</translation>
    </message>
    <message>
        <source>How many charms are carried without a box.</source>
        <translation>Cuántos amuletos se llevan sin caja.</translation>
    </message>
    <message>
        <source>Skill cost</source>
        <translation>Costo de habilidad</translation>
    </message>
    <message>
        <source>The quest points that each level of skill costs.</source>
        <translation>Los puntos de misión que cuesta cada nivel de habilidad.</translation>
    </message>
    <message>
        <source>Skill for each tier</source>
        <translation>Habilidad por etapa</translation>
    </message>
    <message>
        <source>Skill can be trained up to this, times the angler&apos;s tier.</source>
        <translation>La habilidad se puede entrenar hasta este valor multiplicado por la etapa del pescador.</translation>
    </message>
    <message>
        <source>Most favour</source>
        <translation>Favor máximo</translation>
    </message>
    <message>
        <source>No more favour than this counts with one host.</source>
        <translation>El máximo de favor que cuenta con un mismo anfitrión.</translation>
    </message>
    <message>
        <source>Each level of skill</source>
        <translation>Por nivel de habilidad</translation>
    </message>
    <message>
        <source>What a trained level adds, at every spot.</source>
        <translation>Lo que suma un nivel entrenado, en todos los pesqueros.</translation>
    </message>
    <message>
        <source>Each level of favour</source>
        <translation>Por nivel de favor</translation>
    </message>
    <message>
        <source>What a level of a host&apos;s favour adds, at that host&apos;s place.</source>
        <translation>Lo que suma un nivel de favor de un anfitrión, en su lugar.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>It ends after this many of the bearer&apos;s turns. At 0 it lasts the whole duel.</source>
        <translation>Termina tras este número de turnos del afectado. Con 0 dura todo el duelo.</translation>
    </message>
    <message>
        <source>Gives advantage</source>
        <translation>Da ventaja</translation>
    </message>
    <message>
        <source>Attacks on the bearer take the better of two dice.</source>
        <translation>Los ataques contra el afectado usan el mejor de dos dados.</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Desventaja</translation>
    </message>
    <message>
        <source>The bearer&apos;s attacks take the worse of two dice.</source>
        <translation>Los ataques del afectado usan el peor de dos dados.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Daño por ronda</translation>
    </message>
    <message>
        <source>The bearer takes this at the start of each of its turns.</source>
        <translation>El afectado lo recibe al empezar cada uno de sus turnos.</translation>
    </message>
    <message>
        <source>Loses turns</source>
        <translation>Pierde turnos</translation>
    </message>
    <message>
        <source>The bearer does nothing while it lasts.</source>
        <translation>El afectado no hace nada mientras dura.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Earned by selling fish.</source>
        <translation>Se gana vendiendo peces.</translation>
    </message>
    <message>
        <source>Quest points</source>
        <translation>Puntos de misión</translation>
    </message>
    <message>
        <source>Earned from quests.</source>
        <translation>Se ganan con misiones.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Earned by the first catch of a boss.</source>
        <translation>Se ganan con la primera captura de un jefe.</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinero</translation>
    </message>
    <message>
        <source>quest points</source>
        <translation>puntos de misión</translation>
    </message>
    <message>
        <source>scales</source>
        <translation>escamas</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The lowest total of this row. Leave it empty in the first row.</source>
        <translation>El total más bajo de esta fila. Déjalo vacío en la primera.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The highest total of this row. Leave it empty in the last row.</source>
        <translation>El total más alto de esta fila. Déjalo vacío en la última.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>What prices and scripts call it.</source>
        <translation>Cómo lo llaman los precios y los scripts.</translation>
    </message>
    <message>
        <source>What players see it called. Left empty, it is made from the id.</source>
        <translation>El nombre que ven los jugadores. Si se deja vacío, se forma a partir del id.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Added to the catch roll.</source>
        <translation>Se suma a la tirada de captura.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangos</translation>
    </message>
    <message>
        <source>Fish of these ranks may bite. Left empty, nothing does.</source>
        <translation>Pueden picar los peces de estos rangos. Si se deja vacío, no pica nada.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>What a trophy of this size sells for, in each grade.</source>
        <translation>Por cuánto se vende un trofeo de este tamaño, en cada calidad.</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>Tirada de lance</translation>
    </message>
    <message>
        <source>A d20 plus dexterity gives a modifier for the catch roll.</source>
        <translation>Un d20 más la destreza da un modificador para la tirada de captura.</translation>
    </message>
    <message>
        <source>Sizes and prices</source>
        <translation>Tamaños y precios</translation>
    </message>
    <message>
        <source>The catch roll picks a size: a d20 plus that modifier and the catch bonus.</source>
        <translation>La tirada de captura elige un tamaño: un d20 más ese modificador y el bono de captura.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Calidades</translation>
    </message>
    <message>
        <source>The type roll picks a grade: a d20 plus the type bonus and luck.</source>
        <translation>La tirada de tipo elige una calidad: un d20 más el bono de tipo y la suerte.</translation>
    </message>
    <message>
        <source>Roll time</source>
        <translation>Tiempo de tirada</translation>
    </message>
    <message>
        <source>How long each step of a cast is shown.</source>
        <translation>Cuánto tiempo se muestra cada paso de un lance.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Clase de armadura</translation>
    </message>
    <message>
        <source>An attack hits when a d20 plus its bonus meets this.</source>
        <translation>Un ataque acierta si un d20 más su bono alcanza este valor.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>The damage that it can take.</source>
        <translation>El daño que puede soportar.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Added to its rolls to hit.</source>
        <translation>Se suma a sus tiradas de ataque.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>The dice of a hit, such as 2d6+3. A critical hit rolls twice as many.</source>
        <translation>Los dados de un golpe, como 2d6+3. Un crítico tira el doble de dados.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Added to its d20 for the first turn. The angler wins a tie.</source>
        <translation>Se suma a su d20 para el primer turno. El pescador gana los empates.</translation>
    </message>
    <message>
        <source>Inflicts</source>
        <translation>Inflige</translation>
    </message>
    <message>
        <source>The condition that each of its hits gives the angler.</source>
        <translation>La condición que cada golpe suyo causa al pescador.</translation>
    </message>
    <message>
        <source>From xp</source>
        <translation>Desde XP</translation>
    </message>
    <message>
        <source>The experience that reaches this level.</source>
        <translation>La experiencia con la que se alcanza este nivel.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>The angler&apos;s figures at each level, before gear.</source>
        <translation>Los valores del pescador en cada nivel, sin contar el equipo.</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Límite de rondas</translation>
    </message>
    <message>
        <source>The fish escapes after this long.</source>
        <translation>El pez escapa pasado este tiempo.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>rondas</translation>
    </message>
    <message>
        <source>Critical from</source>
        <translation>Crítico desde</translation>
    </message>
    <message>
        <source>A die that shows at least this always hits, and doubles the dice. A 1 always misses.</source>
        <translation>Un dado que saque al menos esto siempre acierta y duplica los dados. Un 1 siempre falla.</translation>
    </message>
    <message>
        <source>Flanking limit</source>
        <translation>Límite de flanqueo</translation>
    </message>
    <message>
        <source>Allies add at most this much to hit.</source>
        <translation>Los aliados suman como máximo esto al ataque.</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Salvación de muerte</translation>
    </message>
    <message>
        <source>At 0 health, a d20 plus luck must meet this. A 20 or a 1 on the die counts twice.</source>
        <translation>Con 0 de salud, un d20 más la suerte debe alcanzar este valor. Un 20 o un 1 en el dado cuenta doble.</translation>
    </message>
    <message>
        <source>Saves needed</source>
        <translation>Salvaciones necesarias</translation>
    </message>
    <message>
        <source>This many successes escape, and this many failures are a defeat.</source>
        <translation>Con tantos éxitos se escapa, y con tantos fallos llega la derrota.</translation>
    </message>
    <message>
        <source>Victory pay</source>
        <translation>Pago por victoria</translation>
    </message>
    <message>
        <source>A victory pays this times the fish&apos;s armour class and health, in xp and in money.</source>
        <translation>Una victoria paga esto multiplicado por la clase de armadura y la salud del pez, en XP y en dinero.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Drops from rank</source>
        <translation>Botín desde rango</translation>
    </message>
    <message>
        <source>A fish of a lower rank drops nothing.</source>
        <translation>Un pez de rango inferior no suelta nada.</translation>
    </message>
    <message>
        <source>Drop rank offset</source>
        <translation>Rango base del botín</translation>
    </message>
    <message>
        <source>The chance of a drop grows with each rank above this.</source>
        <translation>La probabilidad de botín crece con cada rango por encima de este.</translation>
    </message>
    <message>
        <source>Drop chance a rank</source>
        <translation>Prob. de botín por rango</translation>
    </message>
    <message>
        <source>What each of those ranks adds to the chance.</source>
        <translation>Lo que cada uno de esos rangos suma a la probabilidad.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Top drop chance</source>
        <translation>Prob. máx. de botín</translation>
    </message>
    <message>
        <source>The chance of a drop is never more than this.</source>
        <translation>La probabilidad de botín nunca supera este valor.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The time before each of the fish&apos;s turns, and each death save.</source>
        <translation>El tiempo antes de cada turno del pez y de cada salvación de muerte.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Apresurar</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Catch bonus</source>
        <translation>Bono de captura</translation>
    </message>
    <message>
        <source>Added to the catch roll, which picks the size, and to a tournament&apos;s roll.</source>
        <translation>Se suma a la tirada de captura, que elige el tamaño, y a la tirada de un torneo.</translation>
    </message>
    <message>
        <source>Type bonus</source>
        <translation>Bono de tipo</translation>
    </message>
    <message>
        <source>Added to the type roll, which picks the grade.</source>
        <translation>Se suma a la tirada de tipo, que elige la calidad.</translation>
    </message>
    <message>
        <source>Night type bonus</source>
        <translation>Bono de tipo nocturno</translation>
    </message>
    <message>
        <source>Added to the type roll at night.</source>
        <translation>Se suma a la tirada de tipo de noche.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The catch roll is the better of two dice.</source>
        <translation>La tirada de captura es el mejor de dos dados.</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>Un tamaño más</translation>
    </message>
    <message>
        <source>Whatever bites on a dice cast is one size larger.</source>
        <translation>Lo que pica en un lance de dados es un tamaño mayor.</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Added to the cast check.</source>
        <translation>Se suma a la tirada de lance.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Added to the type roll, searches and death saves. Other effects may scale with it.</source>
        <translation>Se suma a la tirada de tipo, las búsquedas y las salvaciones de muerte. Otros efectos pueden crecer con ella.</translation>
    </message>
    <message>
        <source>Search bonus</source>
        <translation>Bono de búsqueda</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Added to the drain of every tile that tires the fish.</source>
        <translation>Se suma al desgaste de cada casilla que cansa al pez.</translation>
    </message>
    <message>
        <source>Snag resistance</source>
        <translation>Antienganche</translation>
    </message>
    <message>
        <source>Taken off each tile&apos;s snag. A snag still adds at least 1.</source>
        <translation>Se resta del enganche de cada casilla. Un enganche siempre suma al menos 1.</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>Resistencia del sedal</translation>
    </message>
    <message>
        <source>Added to the snag that the line can take.</source>
        <translation>Se suma al enganche que soporta el sedal.</translation>
    </message>
    <message>
        <source>Yanks</source>
        <translation>Tirones</translation>
    </message>
    <message>
        <source>The yanks that it unlocks.</source>
        <translation>Los tirones que habilita.</translation>
    </message>
    <message>
        <source>Yank style</source>
        <translation>Estilo de tirón</translation>
    </message>
    <message>
        <source>Rods only. Steer replaces the fish&apos;s move. Hasten also ends the beat. Instant moves it at once, before its own move.</source>
        <translation>Solo cañas. «Guiar» reemplaza el movimiento del pez. «Apresurar» además termina el pulso. «Al instante» lo mueve de inmediato, antes de su propio movimiento.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>How many blocks can stand at once.</source>
        <translation>Cuántos bloqueos puede haber a la vez.</translation>
    </message>
    <message>
        <source>Block points</source>
        <translation>Puntos de bloqueo</translation>
    </message>
    <message>
        <source>How many of a map&apos;s block points it unlocks, from the first.</source>
        <translation>Cuántos puntos de bloqueo de un mapa habilita, desde el primero.</translation>
    </message>
    <message>
        <source>Attracts</source>
        <translation>Atrae</translation>
    </message>
    <message>
        <source>How many times likelier each of these fish is.</source>
        <translation>Cuántas veces más probable es cada uno de estos peces.</translation>
    </message>
    <message>
        <source>times</source>
        <translation>veces</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s armour class in a duel.</source>
        <translation>Se suma a la clase de armadura del pescador en un duelo.</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s rolls to hit.</source>
        <translation>Se suma a las tiradas de ataque del pescador.</translation>
    </message>
    <message>
        <source>Added to the damage of every hit.</source>
        <translation>Se suma al daño de cada golpe.</translation>
    </message>
    <message>
        <source>First hit damage</source>
        <translation>Daño del primer golpe</translation>
    </message>
    <message>
        <source>Added to the damage of a duel&apos;s first hit.</source>
        <translation>Se suma al daño del primer golpe de un duelo.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Each flanks the fish, and adds 1 to hit, up to the duel&apos;s limit.</source>
        <translation>Cada uno flanquea al pez y suma 1 al ataque, hasta el límite del duelo.</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>The fish starts every duel with these conditions.</source>
        <translation>El pez empieza cada duelo con estas condiciones.</translation>
    </message>
    <message>
        <source>Can use</source>
        <translation>Puede usar</translation>
    </message>
    <message>
        <source>Conditions that the angler may give the fish in place of a strike, each once a duel.</source>
        <translation>Condiciones que el pescador puede causar al pez en vez de golpear, cada una una vez por duelo.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>Added to the speed at which a diving hook moves sideways, in ft/s.</source>
        <translation>Se suma a la velocidad lateral del anzuelo en una inmersión, en ft/s.</translation>
    </message>
    <message>
        <source>Catch limit</source>
        <translation>Límite de capturas</translation>
    </message>
    <message>
        <source>A diving hook holds this many more fish.</source>
        <translation>Cuántos peces más caben en el anzuelo en una inmersión.</translation>
    </message>
    <message>
        <source>This many more kinds of ordinary bait can be carried.</source>
        <translation>Cuántos tipos más de cebo común se pueden llevar.</translation>
    </message>
    <message>
        <source>This many more charms can be carried.</source>
        <translation>Cuántos amuletos más se pueden llevar.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>A toda hora</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>No favourite</source>
        <translation>Sin favorito</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Perca</translation>
    </message>
    <message>
        <source>Slender</source>
        <translation>Esbelto</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Long jaw</source>
        <translation>Hocico largo</translation>
    </message>
    <message>
        <source>Whiskered</source>
        <translation>Bigotudo</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Billed</source>
        <translation>Picudo</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>Anguila</translation>
    </message>
    <message>
        <source>Anglerfish</source>
        <translation>Rape</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Stripe</source>
        <translation>Raya</translation>
    </message>
    <message>
        <source>Spotted</source>
        <translation>Moteado</translation>
    </message>
    <message>
        <source>Along its length</source>
        <translation>A lo largo</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>Forma del cuerpo</translation>
    </message>
    <message>
        <source>The outline of body and fins. The weight sets the size.</source>
        <translation>La silueta del cuerpo y las aletas. El peso determina el tamaño.</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>Color del lomo</translation>
    </message>
    <message>
        <source>The colour of the back and flanks.</source>
        <translation>El color del lomo y los costados.</translation>
    </message>
    <message>
        <source>Belly colour</source>
        <translation>Color del vientre</translation>
    </message>
    <message>
        <source>The colour of the underside.</source>
        <translation>El color de la parte inferior.</translation>
    </message>
    <message>
        <source>Fin colour</source>
        <translation>Color de las aletas</translation>
    </message>
    <message>
        <source>The colour of the fins and the tail.</source>
        <translation>El color de las aletas y la cola.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>The markings on the flanks.</source>
        <translation>Las marcas de los costados.</translation>
    </message>
    <message>
        <source>Pattern colour</source>
        <translation>Color del dibujo</translation>
    </message>
    <message>
        <source>The colour of the markings.</source>
        <translation>El color de las marcas.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>From 0 to 1. A glowing fish has a halo, and stays bright in dark water.</source>
        <translation>De 0 a 1. Un pez que brilla tiene un halo y se ve bien en aguas oscuras.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in shape. The weight sets its size.</source>
        <translation>Un archivo glTF de assets/, que se dibuja en lugar de la forma integrada. El peso fija su tamaño.</translation>
    </message>
    <message>
        <source>Model faces</source>
        <translation>El modelo mira a</translation>
    </message>
    <message>
        <source>The axis of the model that its nose points along. Change it if the fish swims backwards.</source>
        <translation>El eje del modelo hacia el que apunta su morro. Cámbialo si el pez nada hacia atrás.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>The stage of the game that the fish is meant for.</source>
        <translation>La etapa del juego para la que está pensado el pez.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The usual weight. Heavier fish are larger, and so harder to dodge.</source>
        <translation>El peso habitual. Los peces más pesados son más grandes y más difíciles de esquivar.</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>lb</translation>
    </message>
    <message>
        <source>Weight spread</source>
        <translation>Variación de peso</translation>
    </message>
    <message>
        <source>How far one fish may differ from the usual weight: 0.2 is up to 20% lighter or heavier.</source>
        <translation>Cuánto puede apartarse un pez del peso habitual: 0.2 es hasta un 20% más o menos.</translation>
    </message>
    <message>
        <source>Higher is commoner: 10 turns up twice as often as 5, and 0 never.</source>
        <translation>Cuanto más alta, más común: 10 aparece el doble que 5, y 0 nunca.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>What it adds to a cast&apos;s score, before a dive&apos;s depth bonus.</source>
        <translation>Lo que suma a la puntuación de un lance, antes del bono de profundidad de una inmersión.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>The money that it sells for, unless a dice cast hooked it.</source>
        <translation>El dinero por el que se vende, salvo que se clave en un lance de dados.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The band in which it spawns in a dive, both ends included.</source>
        <translation>La franja en la que aparece en una inmersión, incluidos ambos extremos.</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>Le gusta</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>At a dice or range spot, the rolls pick fish by this, and not by rarity.</source>
        <translation>En un pesquero de dados o de intervalo, las tiradas eligen los peces por este valor, y no por frecuencia.</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>Mítico</translation>
    </message>
    <message>
        <source>The game makes a special event of catching it.</source>
        <translation>El juego celebra su captura como un evento especial.</translation>
    </message>
    <message>
        <source>Tile fight</source>
        <translation>Pelea en casillas</translation>
    </message>
    <message>
        <source>How the fish fights on a spot&apos;s map.</source>
        <translation>Cómo pelea el pez en el mapa de un pesquero.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>How the fish fights a duel.</source>
        <translation>Cómo pelea el pez en un duelo.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>How the fish is drawn.</source>
        <translation>Cómo se dibuja el pez.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Caña</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Sedal</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Carrete</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Anzuelo</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Flotador</translation>
    </message>
    <message>
        <source>Sinker</source>
        <translation>Plomo</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>Ropa</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Amuleto</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>An angler carries one piece in each slot, and several charms.</source>
        <translation>Un pescador lleva una pieza en cada ranura, y varios amuletos.</translation>
    </message>
    <message>
        <source>The stage of the game that the piece is meant for.</source>
        <translation>La etapa del juego para la que está pensada la pieza.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Predecesor</translation>
    </message>
    <message>
        <source>It is sold only to an angler who owns this piece, and has mastered it.</source>
        <translation>Solo se vende al pescador que tenga esta pieza y la domine.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>The perfect catches, of fish of at least its tier, that master it.</source>
        <translation>Las capturas perfectas, de peces de su etapa o superior, necesarias para dominarla.</translation>
    </message>
    <message>
        <source>catches</source>
        <translation>capturas</translation>
    </message>
    <message>
        <source>Mastered in</source>
        <translation>Se domina en</translation>
    </message>
    <message>
        <source>The landings whose perfect catches count. An instant catch is never perfect.</source>
        <translation>Los modos de captura cuyas capturas perfectas cuentan. Una captura al instante nunca es perfecta.</translation>
    </message>
    <message>
        <source>What a place that sells it asks.</source>
        <translation>Lo que pide un lugar que la vende.</translation>
    </message>
    <message>
        <source>What it does while it is carried.</source>
        <translation>Lo que hace mientras se lleva.</translation>
    </message>
    <message>
        <source>What it takes to buy it, and to carry it.</source>
        <translation>Lo que hace falta para comprarla y llevarla.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Each translation, by record and field. The Languages page edits them.</source>
        <translation>Cada traducción, por registro y campo. Se editan en la página Idiomas.</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Each piece is sold at its own cost.</source>
        <translation>Cada pieza se vende a su propio costo.</translation>
    </message>
    <message>
        <source>Ordinary bait only: a boss&apos;s is never sold.</source>
        <translation>Solo cebo común: el de un jefe nunca se vende.</translation>
    </message>
    <message>
        <source>Who greets the angler here.</source>
        <translation>Quién recibe aquí al pescador.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>What they say, one to a line. Each level of favour moves on to the next.</source>
        <translation>Lo que dice, una frase por línea. Cada nivel de favor pasa a la siguiente.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Where it stands on the travel map. No two places may share one.</source>
        <translation>Dónde está en el mapa de viaje. Dos lugares no pueden compartirla.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>The places that a road joins it to. Every road is two-way.</source>
        <translation>Los lugares a los que lo une un camino. Todos los caminos son de doble sentido.</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Pesqueros</translation>
    </message>
    <message>
        <source>What can be fished from here.</source>
        <translation>Dónde se puede pescar desde aquí.</translation>
    </message>
    <message>
        <source>What can be searched from here.</source>
        <translation>Dónde se puede buscar desde aquí.</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>These are accepted and handed in here.</source>
        <translation>Se aceptan y se entregan aquí.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Who can be challenged here.</source>
        <translation>A quién se puede retar aquí.</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>A bed heals, and skips to dawn or dusk. A defeated angler wakes at the last one.</source>
        <translation>Una cama cura y adelanta hasta el amanecer o el anochecer. Un pescador derrotado despierta en la última.</translation>
    </message>
    <message>
        <source>Trains skill</source>
        <translation>Entrena habilidad</translation>
    </message>
    <message>
        <source>Skill can be trained here, for quest points.</source>
        <translation>Aquí se puede entrenar la habilidad con puntos de misión.</translation>
    </message>
    <message>
        <source>What it takes to come here, or to pass through.</source>
        <translation>Lo que hace falta para venir o pasar por aquí.</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>Vende</translation>
    </message>
    <message>
        <source>A place that sells or trains is an outpost, and buys fish too.</source>
        <translation>Un lugar que vende o entrena es un puesto, y también compra peces.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Given once, on the first arrival.</source>
        <translation>Se da una vez, al llegar por primera vez.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Whoever keeps the place.</source>
        <translation>Quien está a cargo del lugar.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>The scores of all its casts, added up.</source>
        <translation>La suma de las puntuaciones de todos sus lances.</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Capturados</translation>
    </message>
    <message>
        <source>How many of each fish were landed.</source>
        <translation>Cuántos se capturaron de cada pez.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>How many of each fish got away.</source>
        <translation>Cuántos se escaparon de cada pez.</translation>
    </message>
    <message>
        <source>What the angler has at the end.</source>
        <translation>Lo que tiene el pescador al final.</translation>
    </message>
    <message>
        <source>The angler&apos;s tier at the end.</source>
        <translation>La etapa del pescador al final.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>What the run is meant to show.</source>
        <translation>Lo que la partida debe mostrar.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>What the run must come to, on any content.</source>
        <translation>Cómo debe acabar la partida, con cualquier contenido.</translation>
    </message>
    <message>
        <source>Forced fish</source>
        <translation>Pez forzado</translation>
    </message>
    <message>
        <source>Only this fish bites, at the spots that list it.</source>
        <translation>Solo pica este pez, en los pesqueros que lo incluyen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Of a lone cast. A career has its own.</source>
        <translation>De un lance suelto. Una carrera tiene la suya.</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Hash del contenido</translation>
    </message>
    <message>
        <source>Of the content that it was played on.</source>
        <translation>Del contenido con el que se jugó.</translation>
    </message>
    <message>
        <source>Rules version</source>
        <translation>Versión de reglas</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Pescador</translation>
    </message>
    <message>
        <source>The start of a lone cast.</source>
        <translation>El inicio de un lance suelto.</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>The start of a career&apos;s run.</source>
        <translation>El inicio de una partida de carrera.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>What the angler did.</source>
        <translation>Lo que hizo el pescador.</translation>
    </message>
    <message>
        <source>Checksums</source>
        <translation>Sumas de control</translation>
    </message>
    <message>
        <source>Of the run so far, after each input.</source>
        <translation>De la partida hasta ese momento, tras cada entrada.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Formato de archivo</translation>
    </message>
    <message>
        <source>The version of Creel&apos;s file format that this project is in.</source>
        <translation>La versión del formato de archivo de Creel que usa este proyecto.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Your own version of the content, such as 1.2. Packs carry it.</source>
        <translation>Tu propia versión del contenido, como 1.2. Se incluye en los paquetes.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of the content&apos;s names and descriptions, such as en.</source>
        <translation>El idioma de los nombres y descripciones del contenido, como «es».</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a new game begins, and with what.</source>
        <translation>Dónde empieza una partida nueva, y con qué.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The figures of the whole game. A spot can override each again.</source>
        <translation>Los valores de todo el juego. Un pesquero puede reemplazar cada uno.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>Only this fish counts. Without one, any does.</source>
        <translation>Solo cuenta este pez. Si no se indica, cuenta cualquiera.</translation>
    </message>
    <message>
        <source>Only catches here count. Without one, any do.</source>
        <translation>Solo cuentan las capturas hechas aquí. Si no se indica, cuentan todas.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How many it takes, counted from accepting the quest.</source>
        <translation>Cuántos hacen falta, contados desde que se acepta la misión.</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Peso mínimo</translation>
    </message>
    <message>
        <source>Lighter fish do not count.</source>
        <translation>Los peces más ligeros no cuentan.</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>Tamaño mínimo</translation>
    </message>
    <message>
        <source>Only a dice cast&apos;s fish of this size or a larger one counts, such as large.</source>
        <translation>Solo cuentan los peces de un lance de dados de este tamaño o mayor, como large.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecta</translation>
    </message>
    <message>
        <source>Only perfect catches count.</source>
        <translation>Solo cuentan las capturas perfectas.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Wins against this rival count, in place of catches.</source>
        <translation>Cuentan las victorias contra este rival, en vez de las capturas.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Oferta</translation>
    </message>
    <message>
        <source>What the host says when asking.</source>
        <translation>Lo que dice el anfitrión al pedirla.</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>Agradecimiento</translation>
    </message>
    <message>
        <source>What the host says when it is handed in.</source>
        <translation>Lo que dice el anfitrión cuando se entrega.</translation>
    </message>
    <message>
        <source>Repeatable</source>
        <translation>Repetible</translation>
    </message>
    <message>
        <source>It can be accepted again, and pays each time.</source>
        <translation>Se puede aceptar de nuevo, y paga cada vez.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>What must be caught, or who must be beaten.</source>
        <translation>Qué hay que capturar o a quién hay que vencer.</translation>
    </message>
    <message>
        <source>What it takes to be offered the quest.</source>
        <translation>Lo que hace falta para que se ofrezca la misión.</translation>
    </message>
    <message>
        <source>What handing it in gives.</source>
        <translation>Lo que se recibe al entregarla.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>The angler must have reached this tier.</source>
        <translation>El pescador debe haber alcanzado esta etapa.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The angler must have reached this duel level.</source>
        <translation>El pescador debe haber alcanzado este nivel de duelo.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>The angler must have trained this many levels of skill.</source>
        <translation>El pescador debe haber entrenado este número de niveles de habilidad.</translation>
    </message>
    <message>
        <source>These must have been handed in.</source>
        <translation>Hay que haberlas entregado.</translation>
    </message>
    <message>
        <source>These must have been caught.</source>
        <translation>Hay que haberlos capturado.</translation>
    </message>
    <message>
        <source>These pieces must be owned.</source>
        <translation>Hay que tener estas piezas.</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>Peces capturados</translation>
    </message>
    <message>
        <source>One of each must have been landed.</source>
        <translation>Hay que haber capturado uno de cada.</translation>
    </message>
    <message>
        <source>Size caught</source>
        <translation>Tamaño capturado</translation>
    </message>
    <message>
        <source>A dice cast must have landed this size or a larger one, such as large.</source>
        <translation>Un lance de dados debe haber capturado este tamaño o uno mayor, como large.</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Requiere</translation>
    </message>
    <message>
        <source>They pay for training, and for some gear.</source>
        <translation>Pagan el entrenamiento y parte del equipo.</translation>
    </message>
    <message>
        <source>They pay for the best gear.</source>
        <translation>Pagan el mejor equipo.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>It raises the angler&apos;s level in duels.</source>
        <translation>Sube el nivel del pescador en los duelos.</translation>
    </message>
    <message>
        <source>xp</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>Favour</source>
        <translation>Favor</translation>
    </message>
    <message>
        <source>With the host of the place where it is given. Favour helps at that place&apos;s spots.</source>
        <translation>Con el anfitrión del lugar donde se da. El favor ayuda en los pesqueros de ese lugar.</translation>
    </message>
    <message>
        <source>The pieces that it gives.</source>
        <translation>Las piezas que da.</translation>
    </message>
    <message>
        <source>How many of each bait it gives.</source>
        <translation>Cuántos da de cada cebo.</translation>
    </message>
    <message>
        <source>Where a new game begins. Without one, it is the first place by id.</source>
        <translation>Dónde empieza una partida nueva. Si no se indica, es el primer lugar por id.</translation>
    </message>
    <message>
        <source>Added to the rival&apos;s d20 for a size.</source>
        <translation>Se suma al d20 del rival para el tamaño.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Each side pays this, and the higher rank takes both.</source>
        <translation>Cada parte paga esto, y el rango más alto se lo lleva todo.</translation>
    </message>
    <message>
        <source>What a win gives, besides the stakes.</source>
        <translation>Lo que da una victoria, además de las apuestas.</translation>
    </message>
    <message>
        <source>What it takes to be given a match.</source>
        <translation>Lo que hace falta para que acepte un reto.</translation>
    </message>
    <message>
        <source>ft/s</source>
        <translation>ft/s</translation>
    </message>
    <message>
        <source>Liked bait appeal</source>
        <translation>Atracción del favorito</translation>
    </message>
    <message>
        <source>How many times likelier a fish is when it likes the bait.</source>
        <translation>Cuántas veces más probable es un pez cuando le gusta el cebo.</translation>
    </message>
    <message>
        <source>Wait for a bite</source>
        <translation>Espera de picada</translation>
    </message>
    <message>
        <source>The float sits still for a time in this range.</source>
        <translation>El flotador queda quieto un tiempo dentro de este intervalo.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The fish is lost when the snag meter reaches this, plus the gear&apos;s own.</source>
        <translation>El pez se pierde cuando el medidor de enganche llega a este valor más el del equipo.</translation>
    </message>
    <message>
        <source>Yank cooldown</source>
        <translation>Recarga del tirón</translation>
    </message>
    <message>
        <source>After a yank, this many beats allow none.</source>
        <translation>Tras un tirón, no se permite otro durante este número de pulsos.</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>pulsos</translation>
    </message>
    <message>
        <source>Beat limit</source>
        <translation>Límite de pulsos</translation>
    </message>
    <message>
        <source>The time before a fight&apos;s first beat, and after its last.</source>
        <translation>El tiempo antes del primer pulso de una pelea y después del último.</translation>
    </message>
    <message>
        <source>Cast time</source>
        <translation>Tiempo de lance</translation>
    </message>
    <message>
        <source>How long the hook takes to reach the surface.</source>
        <translation>Cuánto tarda el anzuelo en llegar a la superficie.</translation>
    </message>
    <message>
        <source>Descent speed</source>
        <translation>Vel. de descenso</translation>
    </message>
    <message>
        <source>How fast the hook sinks.</source>
        <translation>A qué velocidad se hunde el anzuelo.</translation>
    </message>
    <message>
        <source>Descent time</source>
        <translation>Tiempo de descenso</translation>
    </message>
    <message>
        <source>The hook turns back after this long, or at the bottom.</source>
        <translation>El anzuelo da la vuelta pasado este tiempo, o en el fondo.</translation>
    </message>
    <message>
        <source>Stun time</source>
        <translation>Tiempo aturdido</translation>
    </message>
    <message>
        <source>How long touching a fish or a wall slows the descent.</source>
        <translation>Cuánto tiempo se frena el descenso al tocar un pez o una pared.</translation>
    </message>
    <message>
        <source>Stunned speed</source>
        <translation>Vel. aturdido</translation>
    </message>
    <message>
        <source>How fast a stunned hook sinks.</source>
        <translation>A qué velocidad se hunde un anzuelo aturdido.</translation>
    </message>
    <message>
        <source>Retract speed</source>
        <translation>Vel. de subida</translation>
    </message>
    <message>
        <source>How fast the hook rises.</source>
        <translation>A qué velocidad sube el anzuelo.</translation>
    </message>
    <message>
        <source>The hook holds this many fish, and passes later ones.</source>
        <translation>En el anzuelo cabe este número de peces, y los demás pasan de largo.</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peces</translation>
    </message>
    <message>
        <source>Bonus depth</source>
        <translation>Profundidad del bono</translation>
    </message>
    <message>
        <source>The score is multiplied by the depth reached, divided by this.</source>
        <translation>La puntuación se multiplica por la profundidad alcanzada dividida por este valor.</translation>
    </message>
    <message>
        <source>Bonus range</source>
        <translation>Intervalo del bono</translation>
    </message>
    <message>
        <source>The least and the most that depth multiplies the score by.</source>
        <translation>El mínimo y el máximo por los que la profundidad multiplica la puntuación.</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>Ancho de columna</translation>
    </message>
    <message>
        <source>From wall to wall. Wider water is easier to dodge in.</source>
        <translation>De pared a pared. En aguas más anchas es más fácil esquivar.</translation>
    </message>
    <message>
        <source>Hook radius</source>
        <translation>Radio del anzuelo</translation>
    </message>
    <message>
        <source>The hook touches whatever comes this near.</source>
        <translation>El anzuelo toca todo lo que se acerque a esta distancia.</translation>
    </message>
    <message>
        <source>Steering speed</source>
        <translation>Vel. de maniobra</translation>
    </message>
    <message>
        <source>How fast the hook moves sideways.</source>
        <translation>A qué velocidad se mueve de lado el anzuelo.</translation>
    </message>
    <message>
        <source>Stunned steering</source>
        <translation>Maniobra aturdido</translation>
    </message>
    <message>
        <source>How fast a stunned hook moves sideways.</source>
        <translation>A qué velocidad se mueve de lado un anzuelo aturdido.</translation>
    </message>
    <message>
        <source>Fish spacing</source>
        <translation>Espacio entre peces</translation>
    </message>
    <message>
        <source>One fish spawns in each stretch of this depth, at density 1.</source>
        <translation>Aparece un pez en cada tramo de esta profundidad, con densidad 1.</translation>
    </message>
    <message>
        <source>Fish length</source>
        <translation>Largo del pez</translation>
    </message>
    <message>
        <source>The length of a 1 lb fish. Heavier fish are longer.</source>
        <translation>El largo de un pez de 1 lb. Los más pesados son más largos.</translation>
    </message>
    <message>
        <source>Swimming speed</source>
        <translation>Vel. de nado</translation>
    </message>
    <message>
        <source>Each fish swims from wall to wall at a speed in this range.</source>
        <translation>Cada pez nada de pared a pared a una velocidad dentro de este intervalo.</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Inmersión</translation>
    </message>
    <message>
        <source>Steering a hook down and up.</source>
        <translation>Guiar un anzuelo al bajar y al subir.</translation>
    </message>
    <message>
        <source>How bait draws fish.</source>
        <translation>Cómo atrae el cebo a los peces.</translation>
    </message>
    <message>
        <source>Tiring a fish on a map.</source>
        <translation>Cansar a un pez en un mapa.</translation>
    </message>
    <message>
        <source>Dice cast</source>
        <translation>Lance de dados</translation>
    </message>
    <message>
        <source>The tables that a cast&apos;s rolls are read from.</source>
        <translation>Las tablas en las que se consultan las tiradas de un lance.</translation>
    </message>
    <message>
        <source>Fighting a fish, turn by turn.</source>
        <translation>Pelear con un pez por turnos.</translation>
    </message>
    <message>
        <source>The clock, the tackle box, skill and favour.</source>
        <translation>El reloj, la caja de aparejos, la habilidad y el favor.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>What is dropped, unless the angler has it.</source>
        <translation>Lo que se suelta, salvo que el pescador ya lo tenga.</translation>
    </message>
    <message>
        <source>From rank</source>
        <translation>Desde rango</translation>
    </message>
    <message>
        <source>Only a fish of at least this rank drops it.</source>
        <translation>Solo lo suelta un pez de este rango o superior.</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Desde nivel</translation>
    </message>
    <message>
        <source>Only an angler of at least this level gets it.</source>
        <translation>Solo lo obtiene un pescador de este nivel o superior.</translation>
    </message>
    <message>
        <source>Shown to the player while the hook is in this layer.</source>
        <translation>Se muestra al jugador mientras el anzuelo está en esta capa.</translation>
    </message>
    <message>
        <source>Where the layer starts and ends. Of two that overlap, the first holds.</source>
        <translation>Dónde empieza y termina la capa. Si dos se solapan, vale la primera.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>How crowded the layer is: 2 spawns twice the usual number of fish.</source>
        <translation>Lo poblada que está la capa: con 2 aparece el doble de peces de lo habitual.</translation>
    </message>
    <message>
        <source>Water colour</source>
        <translation>Color del agua</translation>
    </message>
    <message>
        <source>The water&apos;s colour in this layer, before depth darkens it.</source>
        <translation>El color del agua en esta capa, antes de que la profundidad lo oscurezca.</translation>
    </message>
    <message>
        <source>Hooking</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>How fish are hooked here.</source>
        <translation>Cómo se clavan aquí los peces en el anzuelo.</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>How a hooked fish is landed.</source>
        <translation>Cómo se captura un pez ya clavado.</translation>
    </message>
    <message>
        <source>The stage of the game that the spot is meant for.</source>
        <translation>La etapa del juego para la que está pensado el pesquero.</translation>
    </message>
    <message>
        <source>From the surface to the bottom.</source>
        <translation>De la superficie al fondo.</translation>
    </message>
    <message>
        <source>The fish that live here.</source>
        <translation>Los peces que viven aquí.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Stretches of water with a density and a colour of their own.</source>
        <translation>Tramos de agua con densidad y color propios.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Where tile fights take place.</source>
        <translation>Dónde tienen lugar las peleas en casillas.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>Gear that a fish may leave when it is beaten in a duel.</source>
        <translation>Equipo que puede soltar un pez vencido en un duelo.</translation>
    </message>
    <message>
        <source>Figures that differ here from the project&apos;s.</source>
        <translation>Valores que aquí difieren de los del proyecto.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Figures that bots must reach here. A check plays them.</source>
        <translation>Cifras que los bots deben alcanzar aquí. Se simulan en cada revisión.</translation>
    </message>
    <message>
        <source>a yank</source>
        <translation>un tirón</translation>
    </message>
    <message>
        <source>a yank toward the angler</source>
        <translation>un tirón hacia el pescador</translation>
    </message>
    <message>
        <source>a yank toward the centre</source>
        <translation>un tirón hacia el centro</translation>
    </message>
    <message>
        <source>a cancel</source>
        <translation>una anulación</translation>
    </message>
    <message>
        <source>a yank away from the centre</source>
        <translation>un tirón lejos del centro</translation>
    </message>
    <message>
        <source>a combo</source>
        <translation>un combo</translation>
    </message>
    <message>
        <source>a yank away from the angler</source>
        <translation>un tirón lejos del pescador</translation>
    </message>
    <message>
        <source>a block</source>
        <translation>un bloqueo</translation>
    </message>
    <message>
        <source>a second block</source>
        <translation>un segundo bloqueo</translation>
    </message>
    <message>
        <source>A yank</source>
        <translation>Un tirón</translation>
    </message>
    <message>
        <source>A yank toward the angler</source>
        <translation>Un tirón hacia el pescador</translation>
    </message>
    <message>
        <source>A yank toward the centre</source>
        <translation>Un tirón hacia el centro</translation>
    </message>
    <message>
        <source>A cancel</source>
        <translation>Una anulación</translation>
    </message>
    <message>
        <source>A yank away from the centre</source>
        <translation>Un tirón lejos del centro</translation>
    </message>
    <message>
        <source>A combo</source>
        <translation>Un combo</translation>
    </message>
    <message>
        <source>A yank away from the angler</source>
        <translation>Un tirón lejos del pescador</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Un bloqueo</translation>
    </message>
    <message>
        <source>A second block</source>
        <translation>Un segundo bloqueo</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>A rate runs from 0 to 1. Wins are counted among hooked fish, and a duel&apos;s rounds as beats.</source>
        <translation>Una tasa va de 0 a 1. Las victorias se cuentan sobre los peces clavados, y las rondas de un duelo cuentan como pulsos.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Below this, the target is missed. Write 70% as 0.7.</source>
        <translation>Por debajo de esto, no se cumple el objetivo. Escribe 70% como 0.7.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Above this, the target is missed.</source>
        <translation>Por encima de esto, no se cumple el objetivo.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who plays.</source>
        <translation>Quién juega.</translation>
    </message>
    <message>
        <source>All that the bot carries.</source>
        <translation>Todo lo que lleva el bot.</translation>
    </message>
    <message>
        <source>On the hook. A boss&apos;s bait measures that boss.</source>
        <translation>En el anzuelo. El cebo de un jefe mide a ese jefe.</translation>
    </message>
    <message>
        <source>The bot&apos;s level in duels.</source>
        <translation>El nivel del bot en los duelos.</translation>
    </message>
    <message>
        <source>At night</source>
        <translation>De noche</translation>
    </message>
    <message>
        <source>Otherwise by day.</source>
        <translation>Si no, de día.</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>More casts give a surer figure, and a slower check.</source>
        <translation>Más lances dan una cifra más fiable y una revisión más lenta.</translation>
    </message>
    <message>
        <source>The same seed gives the same figure.</source>
        <translation>La misma semilla da la misma cifra.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Perfect rate</source>
        <translation>Tasa de perfectas</translation>
    </message>
    <message>
        <source>Bite rate</source>
        <translation>Tasa de picadas</translation>
    </message>
    <message>
        <source>Feet reached</source>
        <translation>Pies alcanzados</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>How long the angler has to act before the fish moves.</source>
        <translation>Cuánto tiempo tiene el pescador para actuar antes de que el pez se mueva.</translation>
    </message>
    <message>
        <source>Seeks</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>The tile that it makes for. It hides there, and does not tire.</source>
        <translation>La casilla a la que se dirige. Ahí se esconde y no se cansa.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Deambula</translation>
    </message>
    <message>
        <source>The weight of every move. At 0 it only heads for the tile that it seeks.</source>
        <translation>El peso de cada movimiento. Con 0 solo se dirige a la casilla que busca.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Empeño</translation>
    </message>
    <message>
        <source>Added to the weight of a move toward the tile that it seeks, and of staying on it.</source>
        <translation>Se suma al peso de moverse hacia la casilla que busca, y al de quedarse en ella.</translation>
    </message>
    <message>
        <source>Regains</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>The stamina that it gets back for each beat that ends on the tile that it seeks.</source>
        <translation>La energía que recupera por cada pulso que termina en la casilla que busca.</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Inmune a</translation>
    </message>
    <message>
        <source>These yanks do nothing, and still cost the cooldown. Immunity to Combo has no effect.</source>
        <translation>Estos tirones no hacen nada, pero gastan la recarga. La inmunidad a Combo no tiene efecto.</translation>
    </message>
    <message>
        <source>Tires only on</source>
        <translation>Solo se cansa en</translation>
    </message>
    <message>
        <source>If any tiles are listed, it loses stamina on no others.</source>
        <translation>Si se indica alguna casilla, no pierde energía en las demás.</translation>
    </message>
    <message>
        <source>Needs gear</source>
        <translation>Requiere equipo</translation>
    </message>
    <message>
        <source>It loses no stamina unless the angler carries this.</source>
        <translation>No pierde energía si el pescador no lleva esto.</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>It is landed when the tiles have drained all of this.</source>
        <translation>Se captura cuando las casillas le agotan toda la energía.</translation>
    </message>
    <message>
        <source>At stamina</source>
        <translation>Con energía</translation>
    </message>
    <message>
        <source>The phase holds from this stamina down, until a lower phase takes over.</source>
        <translation>La fase rige de esta energía para abajo, hasta que la releva una fase inferior.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>Agua abierta</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Bajío</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>Algas</translation>
    </message>
    <message>
        <source>Lily pads</source>
        <translation>Nenúfares</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>Guarida</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Ribera</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>What stands on the tile. Automatic goes by the tile&apos;s id and figures.</source>
        <translation>Lo que hay en la casilla. «Automático» se guía por su id y sus valores.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>The colour of its water or ground. Left empty, the terrain&apos;s own.</source>
        <translation>El color de su agua o su suelo. Si se deja vacío, el del terreno.</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Transitable</translation>
    </message>
    <message>
        <source>Whether a fish can swim here.</source>
        <translation>Si un pez puede nadar aquí.</translation>
    </message>
    <message>
        <source>The stamina that a fish loses for each beat that ends here.</source>
        <translation>La energía que pierde un pez por cada pulso que termina aquí.</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>Enganche</translation>
    </message>
    <message>
        <source>What each beat here adds to the snag meter. A full meter breaks the line.</source>
        <translation>Lo que cada pulso aquí suma al medidor de enganche. Si se llena, el sedal se rompe.</translation>
    </message>
    <message>
        <source>How the tile is drawn.</source>
        <translation>Cómo se dibuja la casilla.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>The tile that each character stands for.</source>
        <translation>La casilla que representa cada carácter.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>From the top down, a character for each cell.</source>
        <translation>De arriba abajo, un carácter por celda.</translation>
    </message>
    <message>
        <source>Where the angler stands. Yanks pull toward it, or away.</source>
        <translation>Dónde está el pescador. Los tirones acercan o alejan al pez de ahí.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>The other cell that yanks pull toward, or away from.</source>
        <translation>La otra celda a la que los tirones acercan al pez, o de la que lo alejan.</translation>
    </message>
    <message>
        <source>Where the fish is hooked.</source>
        <translation>Dónde se clava el pez.</translation>
    </message>
    <message>
        <source>Where the angler may place a block. Gear unlocks them in this order.</source>
        <translation>Dónde puede poner un bloqueo el pescador. El equipo los habilita en este orden.</translation>
    </message>
    <message>
        <source>Toward angler</source>
        <translation>Hacia el pescador</translation>
    </message>
    <message>
        <source>Toward centre</source>
        <translation>Hacia el centro</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Away from centre</source>
        <translation>Lejos del centro</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Away from angler</source>
        <translation>Lejos del pescador</translation>
    </message>
    <message>
        <source>Add a map to %1</source>
        <translation>Añadir un mapa a %1</translation>
    </message>
    <message>
        <source>Resize the map of %1</source>
        <translation>Redimensionar el mapa de %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 is the text %2, but must be a number. Remove the quotes.</source>
        <translation>%1 es el texto %2, pero debe ser un número. Quita las comillas.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number from %3 to %4.</source>
        <translation>%1 es %2, pero debe ser un número de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1 es %2, pero debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1 is %2, but may have at most three decimal places.</source>
        <translation>%1 es %2, pero puede tener como máximo tres decimales.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a cell: two whole numbers, [x, y].</source>
        <translation>%1 es %2, pero debe ser una celda: dos números enteros, [x, y].</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a chance from 0 to 1, such as 0.5 for 50%.</source>
        <translation>%1 es %2, pero debe ser una probabilidad de 0 a 1, como 0.5 para el 50%.</translation>
    </message>
    <message>
        <source>%1 is %2, but %3.</source>
        <translation>%1 es %2, pero %3.</translation>
    </message>
    <message>
        <source>%1 has the part %2, but its parts are base, per_level and per_luck.</source>
        <translation>%1 tiene la parte %2, pero sus partes son base, per_level y per_luck.</translation>
    </message>
    <message>
        <source>In its %1: %2</source>
        <translation>En su %1: %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be two numbers: a min and a max.</source>
        <translation>%1 es %2, pero debe constar de dos números: un mínimo y un máximo.</translation>
    </message>
    <message>
        <source>%1 has its min, %2, above its max, %3. Put the smaller first.</source>
        <translation>%1 tiene el mínimo, %2, por encima del máximo, %3. Pon primero el menor.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be true or false.</source>
        <translation>%1 es %2, pero debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be text in quotes.</source>
        <translation>%1 es %2, pero debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a colour such as &quot;#3a7ca5&quot;.</source>
        <translation>%1 es %2, pero debe ser un color como &quot;#3a7ca5&quot;.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be one of: %3.</source>
        <translation>%1 es %2, pero debe ser uno de estos: %3.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a group of fields</source>
        <translation>un grupo de campos</translation>
    </message>
    <message>
        <source>A boss lives at a spot. Make one on the Spot map page first.</source>
        <translation>Un jefe vive en un pesquero. Crea antes uno en la página Mapa.</translation>
    </message>
    <message>
        <source>A record must be one group of fields, in { }.</source>
        <translation>Un registro debe ser un único grupo de campos, entre { }.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, which is the limit for a record. Shorten it.</source>
        <translation>El archivo supera el límite de %1 MiB por registro. Acórtalo.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another id.</source>
        <translation>%1 ya existe. Elige otro id.</translation>
    </message>
    <message>
        <source>A project has exactly one %1.</source>
        <translation>Un proyecto tiene exactamente un %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and may refer to this record. Mend that file first.</source>
        <translation>%1 no se puede leer y podría hacer referencia a este registro. Corrige antes ese archivo.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Renombrar %1 como %2</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Draw a road from %1 to %2</source>
        <translation>Trazar un camino de %1 a %2</translation>
    </message>
    <message>
        <source>Remove the road from %1 to %2</source>
        <translation>Quitar el camino de %1 a %2</translation>
    </message>
    <message>
        <source>The file is a link that leads out of assets/. Copy it there.</source>
        <translation>El archivo es un enlace que sale de assets/. Cópialo allí.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>It has no list of records.</source>
        <translation>No tiene lista de registros.</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Recuperar cambios sin guardar</translation>
    </message>
    <message>
        <source>An entry needs a record&apos;s file of its own, and its saved and edited texts.</source>
        <translation>Cada entrada necesita su propio archivo de registro, con su texto guardado y su texto editado.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>No se puede quitar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>Another program is using %1. Try again when it has finished.</source>
        <translation>Otro programa está usando %1. Reinténtalo cuando termine.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>This record of an unfinished save is damaged. Delete the .creel folder, and check your last changes.</source>
        <translation>Los datos de un guardado incompleto están dañados. Elimina la carpeta .creel y revisa tus últimos cambios.</translation>
    </message>
    <message>
        <source>A save was cut short, and %1 changed before it could be finished. This is the version that the save had. Copy what you need from it, and delete it.</source>
        <translation>Un guardado se interrumpió, y %1 cambió antes de poder completarlo. Esta es la versión que tenía el guardado. Copia lo que necesites y elimínala.</translation>
    </message>
    <message>
        <source>There are more than %1 records, which is the limit.</source>
        <translation>Hay más de %1 registros, que es el límite.</translation>
    </message>
    <message>
        <source>%1 is missing or wrong, so the pack is damaged. Export it again.</source>
        <translation>%1 falta o tiene un error, así que el paquete está dañado. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>The entry %1 is larger than %2 MiB, which is its limit.</source>
        <translation>La entrada %1 supera su límite de %2 MiB.</translation>
    </message>
    <message>
        <source>The pack unpacks to more than %1 MiB, which is the limit.</source>
        <translation>Al descomprimirse, el paquete supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The entry %1 is missing. Export the pack again.</source>
        <translation>Falta la entrada %1. Exporta de nuevo el paquete.</translation>
    </message>
    <message>
        <source>The entry %1 does not belong in this pack. Export it again.</source>
        <translation>La entrada %1 no pertenece a este paquete. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>The entry %1 does not match its hash, so it was changed or damaged. Export the pack again.</source>
        <translation>La entrada %1 no coincide con su hash, así que se modificó o se dañó. Exporta de nuevo el paquete.</translation>
    </message>
    <message>
        <source>The entry %1 is a draft, which no pack holds. Export the pack again.</source>
        <translation>La entrada %1 es un borrador, y los paquetes no los incluyen. Exporta de nuevo el paquete.</translation>
    </message>
    <message>
        <source>The name or version in %1 is not the project&apos;s. Export the pack again.</source>
        <translation>El nombre o la versión de %1 no son los del proyecto. Exporta de nuevo el paquete.</translation>
    </message>
    <message>
        <source>%1 is a link, and a save writes only inside the project. Make it a real folder.</source>
        <translation>%1 es un enlace, y al guardar solo se escribe dentro del proyecto. Conviértelo en una carpeta real.</translation>
    </message>
    <message>
        <source>This is not read as a record. A record is a file KIND/ID.json, named in lower case.</source>
        <translation>Esto no se lee como registro. Un registro es un archivo TIPO/ID.json, con el nombre en minúsculas.</translation>
    </message>
    <message>
        <source>The file is a dangling link, or its name is not UTF-8. Replace it.</source>
        <translation>El archivo es un enlace roto, o su nombre no es UTF-8. Reemplázalo.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or an empty folder.</source>
        <translation>La carpeta %1 no está vacía. Elige una nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 would be larger than %2 MiB, and could not be opened again. Shorten it.</source>
        <translation>%1 superaría los %2 MiB y no se podría volver a abrir. Acorta el registro.</translation>
    </message>
    <message>
        <source>%1 is not a Creel project: it has no project.json.</source>
        <translation>%1 no es un proyecto de Creel: no tiene project.json.</translation>
    </message>
    <message>
        <source>%1 The file changed on disk, and is loaded once it can be read.</source>
        <translation>%1 El archivo cambió en el disco y se cargará cuando se pueda leer.</translation>
    </message>
    <message>
        <source>Nothing was saved, since files changed on disk after they were read.</source>
        <translation>No se guardó nada, porque hay archivos que cambiaron en el disco después de leerlos.</translation>
    </message>
    <message>
        <source>Another program changed this file.</source>
        <translation>Otro programa cambió este archivo.</translation>
    </message>
    <message>
        <source>This is format %1, and this version of Creel reads up to format %2. Use a newer version.</source>
        <translation>Este es el formato %1, y esta versión de Creel lee hasta el formato %2. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit.</source>
        <translation>El paquete supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot make %1: %2.</source>
        <translation>No se puede crear %1: %2.</translation>
    </message>
    <message>
        <source>The pack&apos;s list of entries is too long. The limit is %1 records.</source>
        <translation>La lista de entradas del paquete es demasiado larga. El límite es de %1 registros.</translation>
    </message>
    <message>
        <source>This is no pack, or a damaged one (%1). Export it again.</source>
        <translation>Esto no es un paquete, o está dañado (%1). Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>The entry %1 cannot be unpacked (%2). Export the pack again.</source>
        <translation>No se puede descomprimir la entrada %1 (%2). Exporta de nuevo el paquete.</translation>
    </message>
    <message>
        <source>Fix %1: %2</source>
        <translation>Corregir %1: %2</translation>
    </message>
    <message>
        <source>Load changes from disk</source>
        <translation>Cargar cambios del disco</translation>
    </message>
    <message>
        <source>Score of a cast</source>
        <translation>Puntuación de un lance</translation>
    </message>
    <message>
        <source>Beats or rounds of a fight</source>
        <translation>Pulsos o rondas de una pelea</translation>
    </message>
    <message>
        <source>Seconds of a cast</source>
        <translation>Segundos de un lance</translation>
    </message>
    <message>
        <source>A win without %1</source>
        <translation>Una victoria sin %1</translation>
    </message>
    <message>
        <source>Add a phase to %1</source>
        <translation>Añadir una fase a %1</translation>
    </message>
    <message>
        <source>Add a layer to %1</source>
        <translation>Añadir una capa a %1</translation>
    </message>
    <message>
        <source>Row %1 has no place here. Paste one column of translations, or rows as they were copied: the key, the original and the translation.</source>
        <translation>La fila %1 no tiene sitio aquí. Pega una columna de traducciones, o filas tal como se copiaron: la clave, el original y la traducción.</translation>
    </message>
    <message>
        <source>Translate into %1</source>
        <translation>Traducir a %1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Mover %1 de %2</translation>
    </message>
    <message>
        <source>Paint on %1</source>
        <translation>Pintar en %1</translation>
    </message>
    <message>
        <source>Draw a line on %1</source>
        <translation>Trazar una línea en %1</translation>
    </message>
    <message>
        <source>Draw a rectangle on %1</source>
        <translation>Trazar un rectángulo en %1</translation>
    </message>
    <message>
        <source>Fill part of %1</source>
        <translation>Rellenar parte de %1</translation>
    </message>
    <message>
        <source>Select the cell where the block should start. To add records, copy their header row too.</source>
        <translation>Selecciona la celda donde debe empezar el bloque. Para añadir registros, copia también su fila de encabezado.</translation>
    </message>
    <message>
        <source>The block is larger than the table from this cell on. To add records, copy their header row too.</source>
        <translation>El bloque no cabe en la tabla a partir de esta celda. Para añadir registros, copia también su fila de encabezado.</translation>
    </message>
    <message>
        <source>%1 of %2: %3 %4.</source>
        <translation>%1 de %2: %3 %4.</translation>
    </message>
    <message>
        <source>Select a spot or a boss that has a map first.</source>
        <translation>Selecciona antes un pesquero o un jefe que tenga mapa.</translation>
    </message>
    <message>
        <source>It was played on other content, at %1, a spot that this project lacks.</source>
        <translation>Se jugó con otro contenido, en %1, un pesquero que este proyecto no tiene.</translation>
    </message>
    <message>
        <source>Accept the outcome of %1</source>
        <translation>Aceptar el resultado de %1</translation>
    </message>
    <message>
        <source>Cannot read the saved game %1: %2.</source>
        <translation>No se puede leer la partida guardada %1: %2.</translation>
    </message>
    <message>
        <source>Cap the bonus at ×%1 here</source>
        <translation>Limitar aquí el bono a ×%1</translation>
    </message>
    <message>
        <source>%1 cannot be landed with its loadout, however well and luckily it is played. Ease the map or the fish, or add gear.</source>
        <translation>No se puede capturar a %1 con su kit, por bien que se juegue y por mucha suerte que haya. Facilita el mapa o el pez, o añade equipo.</translation>
    </message>
    <message>
        <source>The best play lands %1 only %2 of the time, and it must be %3. Ease the map or the fish, or add gear.</source>
        <translation>El juego óptimo solo captura a %1 el %2 de las veces, y debe ser el %3. Facilita el mapa o el pez, o añade equipo.</translation>
    </message>
    <message>
        <source>Remove the tactic</source>
        <translation>Quitar la táctica</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>el mapa</translation>
    </message>
    <message>
        <source>the fish&apos;s stamina</source>
        <translation>la energía del pez</translation>
    </message>
    <message>
        <source>the line&apos;s strength</source>
        <translation>la resistencia del sedal</translation>
    </message>
    <message>
        <source>the number of block points</source>
        <translation>el número de puntos de bloqueo</translation>
    </message>
    <message>
        <source>the yank cooldown</source>
        <translation>la recarga del tirón</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>en lugar de %1</translation>
    </message>
    <message>
        <source>added to the loadout</source>
        <translation>además del kit</translation>
    </message>
    <message>
        <source>%1 can be had before %2. With it %3, the best play wins %4 of the time without %5. Make it require this boss, or close that way.</source>
        <translation>Se puede conseguir %1 antes de %2. Con esa pieza %3, el juego óptimo gana el %4 de las veces sin %5. Haz que requiera este jefe o cierra esa vía.</translation>
    </message>
    <message>
        <source>With %1, the solver reached its limit, so it is not known whether %2 then still needs %3.</source>
        <translation>Con %1, el solucionador llegó a su límite, así que no se sabe si %2 sigue exigiendo %3.</translation>
    </message>
    <message>
        <source>No open road leads to %1.</source>
        <translation>Ningún camino abierto lleva a %1.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>yank toward the angler</source>
        <translation>tirón hacia el pescador</translation>
    </message>
    <message>
        <source>yank toward the centre</source>
        <translation>tirón hacia el centro</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>anulación</translation>
    </message>
    <message>
        <source>yank away from the centre</source>
        <translation>tirón lejos del centro</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>combo</translation>
    </message>
    <message>
        <source>yank away from the angler</source>
        <translation>tirón lejos del pescador</translation>
    </message>
    <message>
        <source>combo of %1 and %2</source>
        <translation>combo de %1 y %2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>bloquear %1</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>%1, and so on</source>
        <translation>%1, etc.</translation>
    </message>
    <message>
        <source>%1 in beat %2</source>
        <translation>%1 en el pulso %2</translation>
    </message>
    <message>
        <source>wait through them all</source>
        <translation>esperar en todos</translation>
    </message>
    <message>
        <source>%1 never bites: its rank is %2, and the dice reach only %3. Lower its rank.</source>
        <translation>%1 nunca pica: su rango es %2, y los dados solo llegan a %3. Baja su rango.</translation>
    </message>
    <message>
        <source>%1 never bites: no size has its rank, %2. Change that, or the table of sizes.</source>
        <translation>%1 nunca pica: ningún tamaño tiene su rango, %2. Cambia el rango o la tabla de tamaños.</translation>
    </message>
    <message>
        <source>%1 never bites: its size, %2, takes a higher roll than any bait and gear can give. Lower that row of the table.</source>
        <translation>%1 nunca pica: su tamaño, %2, exige una tirada más alta de lo que permite cualquier cebo y equipo. Baja esa fila de la tabla.</translation>
    </message>
    <message>
        <source>%1 never bites here, since it is the boss of another spot. Remove it from this one.</source>
        <translation>%1 nunca pica aquí, porque es el jefe de otro pesquero. Quítalo de este.</translation>
    </message>
    <message>
        <source>%1 never bites, since its rarity is 0. Raise that, or remove it from the spot.</source>
        <translation>%1 nunca pica, porque su frecuencia es 0. Súbela o quita el pez del pesquero.</translation>
    </message>
    <message>
        <source>Remove from the spot</source>
        <translation>Quitar del pesquero</translation>
    </message>
    <message>
        <source>Nothing lives at %1. Add a fish.</source>
        <translation>No vive nada en %1. Añade un pez.</translation>
    </message>
    <message>
        <source>no fish has a price</source>
        <translation>ningún pez tiene precio</translation>
    </message>
    <message>
        <source>no fish at any spot fits the goal of %1</source>
        <translation>ningún pez de ningún pesquero cumple la meta de %1</translation>
    </message>
    <message>
        <source>no fish of tier %1 or above can be caught perfectly in a landing that masters %2</source>
        <translation>ningún pez de etapa %1 o superior admite una captura perfecta en un modo que sirva para dominar %2</translation>
    </message>
    <message>
        <source>%1 bites at no spot</source>
        <translation>%1 no pica en ningún pesquero</translation>
    </message>
    <message>
        <source>no place sells %1, and nothing gives it</source>
        <translation>%1 no se vende en ningún lugar ni se obtiene de otro modo</translation>
    </message>
    <message>
        <source>experience</source>
        <translation>experiencia</translation>
    </message>
    <message>
        <source>the whole game does not give enough %1</source>
        <translation>en todo el juego no se da la cantidad necesaria de %1</translation>
    </message>
    <message>
        <source>no place has %1</source>
        <translation>ningún lugar tiene %1</translation>
    </message>
    <message>
        <source>a catch of size %1</source>
        <translation>una captura de tamaño %1</translation>
    </message>
    <message>
        <source>no dice cast lands a fish of size %1</source>
        <translation>ningún lance de dados captura un pez de tamaño %1</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>etapa %1</translation>
    </message>
    <message>
        <source>no spot is of tier %1, so nobody rises to it</source>
        <translation>ningún pesquero es de la etapa %1, así que nadie llega a ella</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>the table of levels has no level %1</source>
        <translation>la tabla de niveles no tiene el nivel %1</translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>habilidad %1</translation>
    </message>
    <message>
        <source>even the top tier does not allow skill %1</source>
        <translation>ni la etapa más alta permite habilidad %1</translation>
    </message>
    <message>
        <source>no place buys fish</source>
        <translation>ningún lugar compra peces</translation>
    </message>
    <message>
        <source>no place trains skill</source>
        <translation>ningún lugar entrena la habilidad</translation>
    </message>
    <message>
        <source>%1 hides it, on the same cell</source>
        <translation>%1 tapa ese lugar, en la misma celda</translation>
    </message>
    <message>
        <source>no road leads there</source>
        <translation>ningún camino lleva allí</translation>
    </message>
    <message>
        <source>mastery of %1</source>
        <translation>dominio de %1</translation>
    </message>
    <message>
        <source>no search can meet the difficulty of %1</source>
        <translation>ninguna búsqueda puede alcanzar la dificultad de %1</translation>
    </message>
    <message>
        <source>A player who spends their %1 on %2 can never afford %3, and so %4 is lost. Give more %1 by then, or a way to earn them again.</source>
        <translation>Quien gaste %1 en %2 nunca podrá pagar %3, y se quedará sin %4. Da más %1 antes de ese punto, o una forma de volver a ganar más.</translation>
    </message>
    <message>
        <source>No spot of tier %1 has a boss, so a player passes to tier %2 at once. Add a boss, or renumber the tiers.</source>
        <translation>Ningún pesquero de la etapa %1 tiene jefe, así que se pasa de inmediato a la etapa %2. Añade un jefe o renumera las etapas.</translation>
    </message>
    <message>
        <source>No road joins it to the start. Draw one.</source>
        <translation>Ningún camino une ese lugar con el inicio. Traza uno.</translation>
    </message>
    <message>
        <source>Each of these needs the next, in a circle: %1. Make one of them easier to come by.</source>
        <translation>Cada uno necesita el siguiente, en círculo: %1. Haz que alguno sea más fácil de conseguir.</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>La causa: %1.</translation>
    </message>
    <message>
        <source>Each of these needs the next: %1. The cause: %2.</source>
        <translation>Cada uno necesita el siguiente: %1. La causa: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>No se puede llegar a %1. %2</translation>
    </message>
    <message>
        <source>%1 can never be caught. %2</source>
        <translation>Nunca se podrá capturar a %1. %2</translation>
    </message>
    <message>
        <source>%1 can never be finished. %2</source>
        <translation>Nunca se podrá terminar %1. %2</translation>
    </message>
    <message>
        <source>%1 Stranded with it: %2.</source>
        <translation>%1 Esto también deja fuera de alcance: %2.</translation>
    </message>
    <message>
        <source>No player can fish at %1. Add it to a place.</source>
        <translation>Nadie puede pescar en %1. Añade el pesquero a un lugar.</translation>
    </message>
    <message>
        <source>No player can come to own %1. Check its cost, its parent and what it requires.</source>
        <translation>Nadie puede llegar a tener %1. Revisa su costo, su predecesor y lo que requiere.</translation>
    </message>
    <message>
        <source>%1 is not to be found at %2.</source>
        <translation>%1 no se encuentra en %2.</translation>
    </message>
    <message>
        <source>Nobody buys fish here.</source>
        <translation>Aquí nadie compra peces.</translation>
    </message>
    <message>
        <source>You have no fish to sell.</source>
        <translation>No tienes peces que vender.</translation>
    </message>
    <message>
        <source>Nobody trains anglers here.</source>
        <translation>Aquí nadie entrena a pescadores.</translation>
    </message>
    <message>
        <source>There is no more to learn in tier %1.</source>
        <translation>No hay más que aprender en la etapa %1.</translation>
    </message>
    <message>
        <source>There is no bed here.</source>
        <translation>Aquí no hay cama.</translation>
    </message>
    <message>
        <source>The input is of no known type.</source>
        <translation>La entrada es de un tipo desconocido.</translation>
    </message>
    <message>
        <source>Special bait is never sold.</source>
        <translation>El cebo especial nunca se vende.</translation>
    </message>
    <message>
        <source>You are not carrying the %1.</source>
        <translation>No llevas %1.</translation>
    </message>
    <message>
        <source>You have accepted it already.</source>
        <translation>Ya la aceptaste.</translation>
    </message>
    <message>
        <source>You have done it already.</source>
        <translation>Ya la cumpliste.</translation>
    </message>
    <message>
        <source>You have not accepted it.</source>
        <translation>No la has aceptado.</translation>
    </message>
    <message>
        <source>%1 of %2 so far.</source>
        <translation>%1 de %2 por ahora.</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>No tienes %1.</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>Estás aquí.</translation>
    </message>
    <message>
        <source>No open road leads there.</source>
        <translation>Ningún camino abierto lleva allí.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>Ya lo tienes.</translation>
    </message>
    <message>
        <source>Needs the %1 first.</source>
        <translation>Antes necesitas %1.</translation>
    </message>
    <message>
        <source>You do not own the %1.</source>
        <translation>No tienes %1.</translation>
    </message>
    <message>
        <source>You are carrying it already.</source>
        <translation>Ya lo llevas.</translation>
    </message>
    <message>
        <source>Every charm slot is taken. Put one away first.</source>
        <translation>No quedan ranuras de amuleto. Guarda uno antes.</translation>
    </message>
    <message>
        <source>Every bait slot is taken. Use up a bait, or throw one away.</source>
        <translation>No quedan ranuras de cebo. Gasta un cebo o desecha uno.</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>Requiere %1.</translation>
    </message>
    <message>
        <source>You are %1 short.</source>
        <translation>Te falta reunir %1.</translation>
    </message>
    <message>
        <source>the quest “%1”</source>
        <translation>la misión «%1»</translation>
    </message>
    <message>
        <source>a catch of %1</source>
        <translation>una captura de %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Only a dive is steered.</source>
        <translation>Solo se puede guiar en una inmersión.</translation>
    </message>
    <message>
        <source>Steering is left, right or neither.</source>
        <translation>Se guía a la izquierda, a la derecha o a ningún lado.</translation>
    </message>
    <message>
        <source>The aim is beyond a wall.</source>
        <translation>El destino está más allá de una pared.</translation>
    </message>
    <message>
        <source>The action is of no known kind.</source>
        <translation>La acción es de un tipo desconocido.</translation>
    </message>
    <message>
        <source>No fish is being fought.</source>
        <translation>No hay ninguna pelea en curso.</translation>
    </message>
    <message>
        <source>The cast is over.</source>
        <translation>El lance terminó.</translation>
    </message>
    <message>
        <source>The input comes from no known device.</source>
        <translation>La entrada viene de un dispositivo desconocido.</translation>
    </message>
    <message>
        <source>The fight waits for the angler&apos;s turn.</source>
        <translation>La pelea espera el turno del pescador.</translation>
    </message>
    <message>
        <source>No duel allows that move.</source>
        <translation>Ningún duelo permite esa jugada.</translation>
    </message>
    <message>
        <source>%1 is special bait, and no boss takes it at %2.</source>
        <translation>%1 es un cebo especial, y ningún jefe pica con él en %2.</translation>
    </message>
    <message>
        <source>It is not the angler&apos;s turn.</source>
        <translation>No es el turno del pescador.</translation>
    </message>
    <message>
        <source>The gear has no such item.</source>
        <translation>El equipo no tiene ese objeto.</translation>
    </message>
    <message>
        <source>The duel has not begun.</source>
        <translation>El duelo no ha empezado.</translation>
    </message>
    <message>
        <source>An item works once in a duel.</source>
        <translation>Cada objeto sirve una vez por duelo.</translation>
    </message>
    <message>
        <source>The recorded inputs are out of order.</source>
        <translation>Las entradas grabadas están desordenadas.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>favor</translation>
    </message>
    <message>
        <source>The gear does not allow that yank.</source>
        <translation>El equipo no permite ese tirón.</translation>
    </message>
    <message>
        <source>The gear does not unlock that block point.</source>
        <translation>El equipo no habilita ese punto de bloqueo.</translation>
    </message>
    <message>
        <source>It is too soon for another yank.</source>
        <translation>Es pronto para otro tirón.</translation>
    </message>
    <message>
        <source>The fish is on that block point.</source>
        <translation>El pez está en ese punto de bloqueo.</translation>
    </message>
    <message>
        <source>A beat allows only one action.</source>
        <translation>Solo se permite una acción por pulso.</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2.</source>
        <translation>Partida %1 de la clasificación, de %2.</translation>
    </message>
    <message>
        <source>A request may have at most %1 KiB.</source>
        <translation>Una solicitud puede ocupar como máximo %1 KiB.</translation>
    </message>
    <message>
        <source>The request is not HTTP that this server reads.</source>
        <translation>La solicitud no es HTTP que este servidor pueda leer.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>La solicitud tardó demasiado en llegar.</translation>
    </message>
    <message>
        <source>The database must be a file, or a URL such as postgresql://USER@HOST/NAME.</source>
        <translation>La base de datos debe ser un archivo o una URL como postgresql://USUARIO@HOST/NOMBRE.</translation>
    </message>
    <message>
        <source>The database&apos;s URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE. Percent-encode the punctuation in a password.</source>
        <translation>La URL de la base de datos no tiene la forma postgresql://USUARIO:CONTRASEÑA@HOST:PUERTO/NOMBRE?CLAVE=VALOR. Usa codificación porcentual para los signos de la contraseña.</translation>
    </message>
    <message>
        <source>%1 is no ranked spot of this game.</source>
        <translation>%1 no es un pesquero clasificatorio de este juego.</translation>
    </message>
    <message>
        <source>The server is too busy. Try again soon.</source>
        <translation>El servidor está muy ocupado. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The best dive of one angler</source>
        <translation>La mejor inmersión de un pescador</translation>
    </message>
    <message>
        <source>The best dives of %1 anglers</source>
        <translation>Las mejores inmersiones de %1 pescadores</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>No dives yet</source>
        <translation>Aún no hay inmersiones</translation>
    </message>
    <message>
        <source>Past the last page</source>
        <translation>Más allá de la última página</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Every score was replayed by the server. Dives are by day, with no gear or bait.</source>
        <translation>El servidor repitió cada partida para comprobar su puntuación. Las inmersiones son de día, sin equipo ni cebo.</translation>
    </message>
    <message>
        <source>The token was spent on another submission.</source>
        <translation>El token se usó en otro envío.</translation>
    </message>
    <message>
        <source>The server no longer knows the guest who started this run.</source>
        <translation>El servidor ya no conoce al invitado que inició esta partida.</translation>
    </message>
    <message>
        <source>A newer run was started, and a guest has only one open.</source>
        <translation>Se inició una partida más reciente, y un invitado solo puede tener una abierta.</translation>
    </message>
    <message>
        <source>Too many runs were started in a minute. Try again in %1 s.</source>
        <translation>Se iniciaron demasiadas partidas en un minuto. Reinténtalo en %1 s.</translation>
    </message>
    <message>
        <source>%1 is a database of some other program. Name another file.</source>
        <translation>%1 es una base de datos de otro programa. Indica otro archivo.</translation>
    </message>
    <message>
        <source>The database %1 has schema version %2, and this version of Creel has %3. Use a newer version.</source>
        <translation>La base de datos %1 tiene la versión de esquema %2, y esta versión de Creel tiene la %3. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>No se puede usar la base de datos %1: %2.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A name cannot hold line breaks, or control or direction characters.</source>
        <translation>Un nombre no puede contener saltos de línea ni caracteres de control o de dirección.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Un nombre necesita algún carácter visible.</translation>
    </message>
    <message>
        <source>The inputs must be a list of at most %1 lines.</source>
        <translation>Las entradas deben ser una lista de %1 líneas como máximo.</translation>
    </message>
    <message>
        <source>Input %1 is not a text.</source>
        <translation>La entrada %1 no es un texto.</translation>
    </message>
    <message>
        <source>Input %1, %2, means nothing.</source>
        <translation>La entrada %1, %2, no significa nada.</translation>
    </message>
    <message>
        <source>Input %1, %2, is out of place.</source>
        <translation>La entrada %1, %2, está fuera de lugar.</translation>
    </message>
    <message>
        <source>Input %1, %2, is refused. %3</source>
        <translation>Se rechaza la entrada %1, %2. %3</translation>
    </message>
    <message>
        <source>The inputs stop at tick %1, before the dive is over.</source>
        <translation>Las entradas se detienen en el tic %1, antes de que termine la inmersión.</translation>
    </message>
    <message>
        <source>The dive ends at tick %1, not %2.</source>
        <translation>La inmersión termina en el tic %1, no en el %2.</translation>
    </message>
    <message>
        <source>The inputs replay to a score of %1, not %2.</source>
        <translation>Al repetir las entradas, la puntuación es %1, no %2.</translation>
    </message>
    <message>
        <source>The inputs last longer than a token does.</source>
        <translation>Las entradas duran más que un token.</translation>
    </message>
    <message>
        <source>The run takes %1 s to play, and came back after %2 s.</source>
        <translation>La partida tarda %1 s en jugarse, y llegó a los %2 s.</translation>
    </message>
    <message>
        <source>The run was started on another version of the game than this server ranks.</source>
        <translation>La partida se inició en una versión del juego distinta de la que clasifica este servidor.</translation>
    </message>
    <message>
        <source>The run&apos;s token expired at %1.</source>
        <translation>El token de la partida caducó (%1).</translation>
    </message>
    <message>
        <source>The request&apos;s body cannot be read, at line %1. %2</source>
        <translation>No se puede leer el cuerpo de la solicitud, en la línea %1. %2</translation>
    </message>
    <message>
        <source>The request&apos;s body must be a JSON object.</source>
        <translation>El cuerpo de la solicitud debe ser un objeto JSON.</translation>
    </message>
    <message>
        <source>The request needs a text for %1.</source>
        <translation>La solicitud necesita un texto en %1.</translation>
    </message>
    <message>
        <source>The request needs a whole number for %1.</source>
        <translation>La solicitud necesita un número entero en %1.</translation>
    </message>
    <message>
        <source>This server ranks another version of the game: pack %1, rules version %2.</source>
        <translation>Este servidor clasifica otra versión del juego: paquete %1, versión de reglas %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1 debe ser un número entero de 1 a %2.</translation>
    </message>
    <message>
        <source>The request needs a list for %1.</source>
        <translation>La solicitud necesita una lista en %1.</translation>
    </message>
    <message>
        <source>Name a spot, as in ?spot=ID.</source>
        <translation>Indica un pesquero, como en ?spot=ID.</translation>
    </message>
    <message>
        <source>The leaderboard&apos;s database is not answering. Try again soon.</source>
        <translation>La base de datos de la clasificación no responde. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>The server failed. Its log says why.</source>
        <translation>El servidor falló. Su log explica por qué.</translation>
    </message>
    <message>
        <source>The pack has no spot that is fished by diving, so there is nothing to rank.</source>
        <translation>El paquete no tiene ningún pesquero de inmersión, así que no hay nada que clasificar.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>No hay nada en %1.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>Esta ruta solo admite %1.</translation>
    </message>
    <message>
        <source>A page of another site cannot play here.</source>
        <translation>Una página de otro sitio no puede jugar aquí.</translation>
    </message>
    <message>
        <source>The run&apos;s token was not made by this leaderboard.</source>
        <translation>Esta clasificación no emitió el token de la partida.</translation>
    </message>
    <message>
        <source>The request lacks the cookie of the guest who started this run.</source>
        <translation>A la solicitud le falta la cookie del invitado que inició esta partida.</translation>
    </message>
    <message>
        <source>The run was started by another guest.</source>
        <translation>Otro invitado inició la partida.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>No existe la partida %1.</translation>
    </message>
    <message>
        <source>Run %1 was played on another version of the game, with pack %2.</source>
        <translation>La partida %1 se jugó en otra versión del juego, con el paquete %2.</translation>
    </message>
    <message>
        <source>%1 is not a server&apos;s address. Give one such as http://127.0.0.1:8080.</source>
        <translation>%1 no es la dirección de un servidor. Indica una como http://127.0.0.1:8080.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s: %1 is missing or wrong.</source>
        <translation>La respuesta del servidor no es de una clasificación: %1 falta o tiene un error.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The address answers with HTTP status %1, and not as a leaderboard.</source>
        <translation>La dirección responde con el estado HTTP %1, y no como una clasificación.</translation>
    </message>
    <message>
        <source>The server took too long to answer.</source>
        <translation>El servidor tardó demasiado en responder.</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>No se puede conectar con el servidor.</translation>
    </message>
    <message>
        <source>The server cannot be reached: %1.</source>
        <translation>No se puede conectar con el servidor: %1.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is too large.</source>
        <translation>La respuesta del servidor es demasiado grande.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s. %1</source>
        <translation>La respuesta del servidor no es de una clasificación. %1</translation>
    </message>
    <message>
        <source>Your guest file cannot be read, so you are a new guest. It is kept as %1.</source>
        <translation>No se puede leer tu archivo de invitado, así que eres un invitado nuevo. Se conserva como %1.</translation>
    </message>
    <message>
        <source>Its time ran out before it could be sent. %1</source>
        <translation>Su plazo venció antes de poder enviarla. %1</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>No se puede escuchar en el puerto %1: %2.</translation>
    </message>
    <message>
        <source>%1 is named like a record, which a pack must not replace. Use NAME.creelpack.</source>
        <translation>%1 tiene nombre de registro, y un paquete no debe reemplazar uno. Usa NOMBRE.creelpack.</translation>
    </message>
    <message>
        <source>Nothing was exported. Mend the problems first.</source>
        <translation>No se exportó nada. Corrige antes los problemas.</translation>
    </message>
    <message>
        <source>This pack needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>Este paquete necesita la versión de reglas %1, y esta versión de Creel tiene la %2. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>%1 has errors, and cannot be played.</source>
        <translation>%1 tiene errores y no se puede jugar.</translation>
    </message>
    <message>
        <source>%1 holds no content.</source>
        <translation>%1 no tiene contenido.</translation>
    </message>
    <message>
        <source>The replay %1 is damaged. %2</source>
        <translation>La repetición %1 está dañada. %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a record.</source>
        <translation>%1 supera el límite de %2 MiB por registro.</translation>
    </message>
    <message>
        <source>The bug report %1 is from a later version of Creel. Use that.</source>
        <translation>El informe de error %1 es de una versión posterior de Creel. Usa esa versión.</translation>
    </message>
    <message>
        <source>It lacks its format, its playtest or its content.</source>
        <translation>Le falta el formato, la prueba o el contenido.</translation>
    </message>
    <message>
        <source>%1 is no record.</source>
        <translation>%1 no es un registro.</translation>
    </message>
    <message>
        <source>Its content is not what the run was played on.</source>
        <translation>Su contenido no es con el que se jugó la partida.</translation>
    </message>
    <message>
        <source>A replay may have at most %1 MiB.</source>
        <translation>Una repetición puede ocupar como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot read the replay %1: %2.</source>
        <translation>No se puede leer la repetición %1: %2.</translation>
    </message>
    <message>
        <source>Only a career has that input.</source>
        <translation>Esa entrada solo existe en una carrera.</translation>
    </message>
    <message>
        <source>The replay is damaged. %1</source>
        <translation>La repetición está dañada. %1</translation>
    </message>
    <message>
        <source>%1 holds what it cannot.</source>
        <translation>%1 contiene algo no permitido.</translation>
    </message>
    <message>
        <source>%1: %2, where the playtest expects %3.</source>
        <translation>%1: %2, pero la prueba espera %3.</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>Capturas de %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Pérdidas de %1</translation>
    </message>
    <message>
        <source>Its inputs stop short.</source>
        <translation>Sus entradas terminan antes de tiempo.</translation>
    </message>
    <message>
        <source>It has not one checksum for each input.</source>
        <translation>No tiene una suma de control por cada entrada.</translation>
    </message>
    <message>
        <source>Checksum %1, after %2, is %3, where %4 was recorded.</source>
        <translation>La suma de control %1, tras %2, es %3, pero se grabó %4.</translation>
    </message>
    <message>
        <source>The replay needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>La repetición necesita la versión de reglas %1, y esta versión de Creel tiene la %2. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>It was recorded under other rules, so only its outcome counts.</source>
        <translation>Se grabó con otras reglas, así que solo cuenta su resultado.</translation>
    </message>
    <message>
        <source>It was recorded on other content, so only its outcome counts.</source>
        <translation>Se grabó con otro contenido, así que solo cuenta su resultado.</translation>
    </message>
    <message>
        <source>By record</source>
        <translation>Por registro</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>(added)</source>
        <translation>(añadido)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(quitado)</translation>
    </message>
    <message>
        <source>(renamed)</source>
        <translation>(renombrado)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Por columna</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Boss proofs</source>
        <translation>Verificación de jefes</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>%1, at night</source>
        <translation>%1, de noche</translation>
    </message>
    <message>
        <source>Won without %1</source>
        <translation>Victorias sin %1</translation>
    </message>
    <message>
        <source>Won with its loadout</source>
        <translation>Victorias con su kit</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>sin verificar</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>no se cumple: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Worth of a bite</source>
        <translation>Valor de una picada</translation>
    </message>
    <message>
        <source>Duels won at level 1</source>
        <translation>Duelos ganados en el nivel 1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>Cost from a new game</source>
        <translation>Costo desde el inicio</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Se usa en</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>What bites on a bare hook</source>
        <translation>Qué pica sin cebo</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>De día</translation>
    </message>
    <message>
        <source>With the best play</source>
        <translation>Con juego óptimo</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>Pelea</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Fewest beats</source>
        <translation>Mínimo de pulsos</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>With its loadout</source>
        <translation>Con su kit</translation>
    </message>
    <message>
        <source>A search succeeds %1 of the time, and then finds</source>
        <translation>Una búsqueda tiene éxito el %1 de las veces, y entonces encuentra</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>The saved game %1 is larger than %2 MiB, which is the limit.</source>
        <translation>La partida guardada %1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>The saved game %1 is damaged, at line %2. %3</source>
        <translation>La partida guardada %1 está dañada, en la línea %2. %3</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be read. %2</source>
        <translation>No se puede leer la partida guardada %1. %2</translation>
    </message>
    <message>
        <source>The saved game %1 is of format %2, and this version of the game reads up to %3. Use a newer version.</source>
        <translation>La partida guardada %1 tiene el formato %2, y esta versión del juego lee hasta el %3. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>%1 is missing, or holds what it cannot.</source>
        <translation>%1 falta o contiene algo no permitido.</translation>
    </message>
    <message>
        <source>A shard may have at most %1 MiB.</source>
        <translation>Un fragmento puede ocupar como máximo %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot read the shard %1: %2.</source>
        <translation>No se puede leer el fragmento %1: %2.</translation>
    </message>
    <message>
        <source>%1 is no shard. %2</source>
        <translation>%1 no es un fragmento. %2</translation>
    </message>
    <message>
        <source>%1 is no shard. Give what simulate --json printed.</source>
        <translation>%1 no es un fragmento. Indica la salida de simulate --json.</translation>
    </message>
    <message>
        <source>%1 was changed or damaged. Run that shard again.</source>
        <translation>%1 se modificó o se dañó. Ejecuta de nuevo ese fragmento.</translation>
    </message>
    <message>
        <source>%1 is of another run than %2: its %3 differs.</source>
        <translation>%1 y %2 son de simulaciones distintas: difieren en %3.</translation>
    </message>
    <message>
        <source>Shard %1 is given twice: in %2 and in %3.</source>
        <translation>El fragmento %1 se indica dos veces: en %2 y en %3.</translation>
    </message>
    <message>
        <source>Its counts are too large to be added up.</source>
        <translation>Sus recuentos son demasiado grandes para sumarlos.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Falta el fragmento %1 de %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>como mínimo %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 bot with no gear</source>
        <translation>Bot %1 sin equipo</translation>
    </message>
    <message>
        <source>%1 bot with %2</source>
        <translation>Bot %1 con %2</translation>
    </message>
    <message>
        <source>The server ranks another version of this game.</source>
        <translation>El servidor clasifica otra versión de este juego.</translation>
    </message>
    <message>
        <source>That run was played on another version of this game.</source>
        <translation>Esa partida se jugó en otra versión de este juego.</translation>
    </message>
    <message>
        <source>That run does not replay to its score.</source>
        <translation>Al repetirla, esa partida no da su puntuación.</translation>
    </message>
    <message>
        <source>Your last run still waits to be sent, and a ranked dive would cost it. %1</source>
        <translation>Tu última partida aún no se ha enviado, y la perderías con una inmersión clasificatoria. %1</translation>
    </message>
    <message>
        <source>Open or make any project first, and then drop %1 on the window.</source>
        <translation>Abre o crea primero un proyecto y luego suelta %1 en la ventana.</translation>
    </message>
    <message>
        <source>Cannot read the player %1: %2.</source>
        <translation>No se puede leer el reproductor %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not Creel&apos;s player. Use the program creel-player.</source>
        <translation>%1 no es el reproductor de Creel. Usa el programa creel-player.</translation>
    </message>
    <message>
        <source>The player %1 is version %2, and may not play a pack of version %3. Use a newer player.</source>
        <translation>El reproductor %1 es de la versión %2 y quizá no reproduzca un paquete de la versión %3. Usa uno más reciente.</translation>
    </message>
    <message>
        <source>%1 is neither beside the editor nor on the PATH. Install the package %2.</source>
        <translation>%1 no está junto al editor ni en el PATH. Instala el paquete %2.</translation>
    </message>
    <message>
        <source>The file is empty. Export it again.</source>
        <translation>El archivo está vacío. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>All of it is see-through.</source>
        <translation>Es transparente por completo.</translation>
    </message>
    <message>
        <source>Its textures repeat across its triangles more than %1 times, which is the limit. Bake them into one texture.</source>
        <translation>Sus texturas se repiten en los triángulos más de %1 veces, que es el límite. Hornéalas en una sola textura.</translation>
    </message>
    <message>
        <source>Its %1 must be a whole number. Export it again.</source>
        <translation>Su %1 debe ser un número entero. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>Its %1 must hold only whole numbers. Export it again.</source>
        <translation>Su %1 solo debe contener números enteros. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>Its %1 must be a number. Export it again.</source>
        <translation>Su %1 debe ser un número. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>Its %1 must be a list of %2 numbers. Export it again.</source>
        <translation>Su %1 debe ser una lista de %2 números. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>Its %1 must be a list of numbers. Export it again.</source>
        <translation>Su %1 debe ser una lista de números. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>A mesh has more than %1 morph targets, which is the limit.</source>
        <translation>Una malla tiene más de %1 objetivos de deformación, que es el límite.</translation>
    </message>
    <message>
        <source>Its images[%1] is not a PNG, a JPEG or a WebP.</source>
        <translation>Su images[%1] no es PNG, JPEG ni WebP.</translation>
    </message>
    <message>
        <source>%1 cannot be drawn. %2</source>
        <translation>No se puede dibujar %1. %2</translation>
    </message>
    <message>
        <source>A saved game that holds %1 would get %2 in place of %3. Let only one of the two have or list that id.</source>
        <translation>Una partida guardada con %1 recibiría %2 en lugar de %3. Solo uno de los dos debe tener o citar ese id.</translation>
    </message>
    <message>
        <source>Saved games may hold %1 for %2, and would get %3 in its place. Leave that id to %4.</source>
        <translation>Las partidas guardadas pueden tener %1 por %2, y recibirían %3 en su lugar. Deja ese id a %4.</translation>
    </message>
    <message>
        <source>Players&apos; saved games are kept under %1, and would not be found. Make that the id.</source>
        <translation>Las partidas de los jugadores se guardan bajo %1, y no se encontrarían. Usa eso como id.</translation>
    </message>
    <message>
        <source>The value that %1 gives for %2: %3</source>
        <translation>El valor que %1 da para %2: %3</translation>
    </message>
    <message>
        <source>the list &quot;Columns&quot;</source>
        <translation>la lista «Columnas»</translation>
    </message>
    <message>
        <source>the box &quot;Decimal mark&quot;</source>
        <translation>el cuadro «Separador decimal»</translation>
    </message>
    <message>
        <source>the box &quot;Encoding&quot;</source>
        <translation>el cuadro «Codificación»</translation>
    </message>
    <message>
        <source>the box &quot;No header row&quot;</source>
        <translation>la casilla «Sin fila de encabezado»</translation>
    </message>
    <message>
        <source>the list &quot;Same in every row&quot;</source>
        <translation>la lista «Igual en todas las filas»</translation>
    </message>
    <message>
        <source>the box &quot;Sheet&quot;</source>
        <translation>el cuadro «Hoja»</translation>
    </message>
    <message>
        <source>the box &quot;Skip the rows with errors&quot;</source>
        <translation>la casilla «Omitir las filas con errores»</translation>
    </message>
    <message>
        <source>the list &quot;Replacements&quot;</source>
        <translation>la lista «Sustituciones»</translation>
    </message>
    <message>
        <source>Line %1 has merged cells that overlap. Unmerge them.</source>
        <translation>La línea %1 tiene celdas combinadas que se solapan. Sepáralas.</translation>
    </message>
    <message>
        <source>could be %1 or %2. Write it so, or say which mark is the decimal one with %3</source>
        <translation>podría ser %1 o %2. Escríbelo así, o indica el separador decimal con %3</translation>
    </message>
    <message>
        <source>would be rounded to %1, which is too far off. Write a number that the field can hold</source>
        <translation>se redondearía a %1, que dista demasiado. Escribe un número que el campo admita</translation>
    </message>
    <message>
        <source>%1 has only no-break spaces, as text from a web page may. They are kept, so the text will not wrap.</source>
        <translation>%1 solo tiene espacios de no separación, como el texto de algunas páginas web. Se conservan, así que el texto no se ajustará.</translation>
    </message>
    <message>
        <source>%1 You can say what the text means with %2.</source>
        <translation>%1 Puedes indicar qué significa el texto con %2.</translation>
    </message>
    <message>
        <source>%1 You can give it to every row with %2.</source>
        <translation>%1 Puedes darlo a todas las filas con %2.</translation>
    </message>
    <message>
        <source>is a formula with no saved result. Open the file in a spreadsheet, recalculate it, and save it</source>
        <translation>es una fórmula sin resultado guardado. Abre el archivo en una hoja de cálculo, recalcúlalo y guárdalo</translation>
    </message>
    <message>
        <source>The column %1 may give the units of the column %2. Put them in that column&apos;s cells or heading, or skip the column of units with %3.</source>
        <translation>La columna %1 quizá dé las unidades de la columna %2. Ponlas en las celdas o el encabezado de esa columna, u omite la columna de unidades con %3.</translation>
    </message>
    <message>
        <source>%1 could be a heading or a note, or else a record. Give a record an id or a value. Delete any other row, or pass over it with %2.</source>
        <translation>%1 podría ser un encabezado, una nota o un registro. Da a un registro un id o un valor. Borra cualquier otra fila, u omítela con %2.</translation>
    </message>
    <message>
        <source>%1 is given twice. Skip its column with %2, or give it once with %3.</source>
        <translation>%1 se da dos veces. Omite su columna con %2, o dalo una sola vez con %3.</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which cannot be converted to %3. Mend its heading, or skip it with %4.</source>
        <translation>La columna %1 está en %2, que no se puede convertir a %3. Corrige su encabezado, u omítela con %4.</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which is no unit for %3. To take its numbers as they stand, choose its field with %4.</source>
        <translation>La columna %1 está en %2, que no es una unidad de %3. Para tomar sus números tal cual, elige su campo con %4.</translation>
    </message>
    <message>
        <source>No column gives the id or the name. Choose one with %1. If the first row is a record, say so with %2.</source>
        <translation>Ninguna columna da el id o el nombre. Elige una con %1. Si la primera fila es un registro, indícalo con %2.</translation>
    </message>
    <message>
        <source>The sheet %1 suits best, but it is hidden. Choose a sheet with %2.</source>
        <translation>La hoja %1 es la que mejor encaja, pero está oculta. Elige una hoja con %2.</translation>
    </message>
    <message>
        <source>The table could be on the sheet %1, or on %2. Choose a sheet with %3.</source>
        <translation>La tabla podría estar en la hoja %1 o en %2. Elige una hoja con %3.</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>No existe la codificación %1.</translation>
    </message>
    <message>
        <source>Line %1 is not text in %2. Name the file&apos;s encoding, such as windows-1252, shift_jis or utf-16le, with %3. Or save the table as CSV UTF-8 or xlsx.</source>
        <translation>La línea %1 no es texto en %2. Indica la codificación del archivo, como windows-1252, shift_jis o utf-16le, con %3. O guarda la tabla como CSV UTF-8 o xlsx.</translation>
    </message>
    <message>
        <source>The map needs its template %1, which says what its objects are. Put it there, or detach the objects from it in Tiled. %2</source>
        <translation>El mapa necesita su plantilla %1, que dice qué son sus objetos. Ponla ahí, o desvincula de ella los objetos en Tiled. %2</translation>
    </message>
    <message>
        <source>The marker %1 is both at %2 and at %3. In Tiled, delete or hide one.</source>
        <translation>El marcador %1 está en %2 y en %3. En Tiled, borra u oculta uno.</translation>
    </message>
    <message>
        <source>There are %1 block points, and the limit is %2. In Tiled, delete some.</source>
        <translation>Hay %1 puntos de bloqueo, y el límite es %2. En Tiled, borra algunos.</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, which is off the map. In Tiled, move it onto a cell.</source>
        <translation>El marcador %1 está en %2, fuera del mapa. En Tiled, muévelo a una celda.</translation>
    </message>
    <message>
        <source>In Tiled, a tile of %1 has %2 set to %3, but the record has %4 and stays so. If Tiled is right, edit the record.</source>
        <translation>En Tiled, una casilla de %1 tiene %2 en %3, pero el registro tiene %4 y así se queda. Si Tiled tiene razón, edita el registro.</translation>
    </message>
    <message>
        <source>An offset draws tiles of the layer %1 outside the map, where no fight goes: %2. To keep them, enlarge the map in Tiled.</source>
        <translation>Un desplazamiento dibuja casillas de la capa %1 fuera del mapa, adonde no llega ninguna pelea: %2. Para conservarlas, amplía el mapa en Tiled.</translation>
    </message>
    <message>
        <source>Game id</source>
        <translation>Id del juego</translation>
    </message>
    <message>
        <source>Tells this game&apos;s saves from those of other games. Without one, the name does. Another id starts a new game, so change it only in a copy that is to be another game.</source>
        <translation>Distingue las partidas de este juego de las de otros. Sin id, lo hace el nombre. Otro id empieza un juego nuevo, así que cámbialo solo en una copia que vaya a ser otro juego.</translation>
    </message>
    <message>
        <source>Long shot after</source>
        <translation>Improbable a partir de</translation>
    </message>
    <message>
        <source>A needed step that takes more casts or tries than this, on average, gets a warning.</source>
        <translation>Un paso necesario que requiera de media más lances o intentos recibe un aviso.</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>intentos</translation>
    </message>
    <message>
        <source>%1 is in the former_ids of %2, and saved games may still hold it. Choose another id.</source>
        <translation>%1 está en los former_ids de %2, y las partidas guardadas aún pueden tenerlo. Elige otro id.</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was written. Check it out or unlock it first.</source>
        <translation>%1 es de solo lectura, así que no se escribió nada. Extráelo o desbloquéalo primero.</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and a save writes only the project&apos;s own files. Change that file where it lies, or replace the link with a copy.</source>
        <translation>%1 es un enlace a %2, y al guardar solo se escriben los archivos del proyecto. Cambia ese archivo donde está, o sustituye el enlace por una copia.</translation>
    </message>
    <message>
        <source>%1 is a link, which this save would cut. Replace the link with a copy first.</source>
        <translation>%1 es un enlace que este guardado rompería. Sustitúyelo antes por una copia.</translation>
    </message>
    <message>
        <source>Two records are one file, %1, and would be saved differently. Replace the link with a copy.</source>
        <translation>Dos registros son un mismo archivo, %1, y se guardarían de forma distinta. Sustituye el enlace por una copia.</translation>
    </message>
    <message>
        <source>%1 That leaves out what other programs have changed since: %2.</source>
        <translation>%1 Queda fuera lo que otros programas han cambiado desde entonces: %2.</translation>
    </message>
    <message>
        <source>A save was cut short, and has now been finished.</source>
        <translation>Un guardado se interrumpió, y ya se ha completado.</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it has been kept.</source>
        <translation>Un guardado se interrumpió, y no se ha conservado nada de él.</translation>
    </message>
    <message>
        <source>%1 The save was cut short, and is finished or undone when the project is next changed.</source>
        <translation>%1 El guardado se interrumpió, y se completará o deshará en el próximo cambio del proyecto.</translation>
    </message>
    <message>
        <source>A save was cut short, but all of it is in the project.</source>
        <translation>Un guardado se interrumpió, pero está entero en el proyecto.</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it is in the project.</source>
        <translation>Un guardado se interrumpió, y nada de él está en el proyecto.</translation>
    </message>
    <message>
        <source>A save was cut short, and the project is read with all of it. To finish it on disk, open the editor or run creel fmt.</source>
        <translation>Un guardado se interrumpió, y el proyecto se lee con todo él. Para completarlo en disco, abre el editor o ejecuta creel fmt.</translation>
    </message>
    <message>
        <source>A save was cut short and cannot be finished, so the project is read with none of it. To undo the rest on disk, open the editor or run creel fmt.</source>
        <translation>Un guardado se interrumpió y no se puede completar, así que el proyecto se lee sin él. Para deshacer el resto en disco, abre el editor o ejecuta creel fmt.</translation>
    </message>
    <message>
        <source>%1 is in the way, and is not from an earlier export of the same thing.</source>
        <translation>%1 ya existe, y no procede de una exportación anterior de lo mismo.</translation>
    </message>
    <message>
        <source>This is a file, but must be a folder. Nothing in it can be read.</source>
        <translation>Esto es un archivo, pero debe ser una carpeta. No se puede leer nada de él.</translation>
    </message>
    <message>
        <source>This is a dangling link, so nothing in it can be read. Mend or remove it.</source>
        <translation>Es un enlace roto, así que no se puede leer nada de él. Arréglalo o quítalo.</translation>
    </message>
    <message>
        <source>This folder is not read. Name it %1.</source>
        <translation>Esta carpeta no se lee. Llámala %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 pasa a %2</translation>
    </message>
    <message>
        <source>The new edge cuts off markers: %1.</source>
        <translation>El nuevo borde deja fuera marcadores: %1.</translation>
    </message>
    <message>
        <source>The solver ran out of memory, so this boss is neither won nor lost. Shrink %1, or give Creel more memory.</source>
        <translation>El solucionador se quedó sin memoria, así que este jefe no está ganado ni perdido. Reduce %1, o da más memoria a Creel.</translation>
    </message>
    <message>
        <source>It could not get to %1. %2</source>
        <translation>No pudo llegar a %1. %2</translation>
    </message>
    <message>
        <source>Travel to %1</source>
        <translation>Viajar a %1</translation>
    </message>
    <message>
        <source>Cast at %1</source>
        <translation>Lanzar en %1</translation>
    </message>
    <message>
        <source>Sell the catch</source>
        <translation>Vender la pesca</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Comprar %1</translation>
    </message>
    <message>
        <source>Carry %1</source>
        <translation>Llevar %1</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>Bait the hook with %1</source>
        <translation>Cebar el anzuelo con %1</translation>
    </message>
    <message>
        <source>Throw away %1</source>
        <translation>Tirar %1</translation>
    </message>
    <message>
        <source>Train a level of skill</source>
        <translation>Entrenar un nivel de habilidad</translation>
    </message>
    <message>
        <source>Accept “%1”</source>
        <translation>Aceptar «%1»</translation>
    </message>
    <message>
        <source>Hand in “%1”</source>
        <translation>Entregar «%1»</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>Buscar en %1</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Retar a %1</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Change the size limit</source>
        <translation>Cambiar el límite de tamaño</translation>
    </message>
    <message>
        <source>Fight in turns</source>
        <translation>Pelear por turnos</translation>
    </message>
    <message>
        <source>Fight in real time</source>
        <translation>Pelear en tiempo real</translation>
    </message>
    <message>
        <source>Leave the hook bare</source>
        <translation>Dejar el anzuelo sin cebo</translation>
    </message>
    <message>
        <source>%1 failed: no cast within reach can do it, with any tackle to be had.</source>
        <translation>%1 falló: ningún lance al alcance lo logra, con ningún aparejo disponible.</translation>
    </message>
    <message>
        <source>Finding %1 at %2</source>
        <translation>Encontrar %1 en %2</translation>
    </message>
    <message>
        <source>%1 failed: no search can succeed, with any tackle to be had.</source>
        <translation>%1 falló: ninguna búsqueda puede salir bien, con ningún aparejo disponible.</translation>
    </message>
    <message>
        <source>Beating %1</source>
        <translation>Vencer a %1</translation>
    </message>
    <message>
        <source>%1 failed: no roll wins the match, with any tackle to be had.</source>
        <translation>%1 falló: ninguna tirada gana el reto, con ningún aparejo disponible.</translation>
    </message>
    <message>
        <source>Catching %1</source>
        <translation>Pescar %1</translation>
    </message>
    <message>
        <source>%1 failed: no play wins the fight with its loadout, whatever else is carried.</source>
        <translation>%1 falló: ninguna jugada gana la pelea con su kit, se lleve lo que se lleve además.</translation>
    </message>
    <message>
        <source>No luck was found under which a cast at %1 lands what is needed.</source>
        <translation>No se encontró una suerte con la que un lance en %1 saque lo necesario.</translation>
    </message>
    <message>
        <source>%1 cannot be carried, since another piece that is needed takes its slot.</source>
        <translation>No se puede llevar %1, porque otra pieza necesaria ocupa su ranura.</translation>
    </message>
    <message>
        <source>Earning %1</source>
        <translation>Ganar %1</translation>
    </message>
    <message>
        <source>Catching what “%1” asks for</source>
        <translation>Pescar lo que pide «%1»</translation>
    </message>
    <message>
        <source>Catching a fish of size %1</source>
        <translation>Pescar un pez de tamaño %1</translation>
    </message>
    <message>
        <source>Winning %1</source>
        <translation>Conseguir %1</translation>
    </message>
    <message>
        <source>Mastering %1</source>
        <translation>Dominar %1</translation>
    </message>
    <message>
        <source>Reaching level %1</source>
        <translation>Llegar al nivel %1</translation>
    </message>
    <message>
        <source>Its next step was: %1. The rules refuse that. %2</source>
        <translation>Su siguiente paso era: %1. Las reglas no lo permiten. %2</translation>
    </message>
    <message>
        <source>Night never comes at %1.</source>
        <translation>En %1 nunca llega la noche.</translation>
    </message>
    <message>
        <source>Day never comes at %1.</source>
        <translation>En %1 nunca llega el día.</translation>
    </message>
    <message>
        <source>The database %1 has the encoding %2, which cannot hold every player&apos;s name. Convert it to UTF8: run &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot;, then &quot;pg_dump OLD | psql NEW&quot;, and name NEW in --db.</source>
        <translation>La base de datos %1 tiene la codificación %2, que no admite todos los nombres de jugador. Conviértela a UTF8: ejecuta &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot;, luego &quot;pg_dump OLD | psql NEW&quot;, e indica NEW en --db.</translation>
    </message>
    <message>
        <source>Another window is playing as your guest, so this one is a guest of its own.</source>
        <translation>Otra ventana juega como tu invitado, así que esta es un invitado aparte.</translation>
    </message>
    <message>
        <source>The chance of one try is %1.</source>
        <translation>La probabilidad de un intento es %1.</translation>
    </message>
    <message>
        <source>One try brings about %1 of the %2 that are needed.</source>
        <translation>Un intento aporta unos %1 de los %2 necesarios.</translation>
    </message>
    <message>
        <source>%1 takes about %2 tries on average, with the best tackle to be had by then. %3 Make it likelier, or raise the project&apos;s %4.</source>
        <translation>%1 lleva de media unos %2 intentos, con el mejor aparejo disponible para entonces. %3 Hazlo más probable, o sube el %4 del proyecto.</translation>
    </message>
    <message>
        <source>No play was found that reaches %1.</source>
        <translation>No se encontró una partida que llegue a %1.</translation>
    </message>
    <message>
        <source>No play was found that catches %1.</source>
        <translation>No se encontró una partida que pesque %1.</translation>
    </message>
    <message>
        <source>No play was found that finishes %1.</source>
        <translation>No se encontró una partida que termine %1.</translation>
    </message>
    <message>
        <source>%1 The play stopped at %2. %3</source>
        <translation>%1 La partida se detuvo en %2. %3</translation>
    </message>
    <message>
        <source>%1 Mend that, or save a playtest from a new game that gets there.</source>
        <translation>%1 Corrígelo, o guarda una prueba desde una partida nueva que llegue ahí.</translation>
    </message>
    <message>
        <source>A walkthrough needs its seed, and lists of what it reaches and of its inputs.</source>
        <translation>Un recorrido necesita su semilla, y listas de lo que alcanza y de sus entradas.</translation>
    </message>
    <message>
        <source>The walkthrough no longer reaches %1.</source>
        <translation>El recorrido ya no llega a %1.</translation>
    </message>
    <message>
        <source>The walkthrough is from a later version of Creel. Use a newer version.</source>
        <translation>El recorrido es de una versión posterior de Creel. Usa una versión más reciente.</translation>
    </message>
    <message>
        <source>The file needs its versions, and a list of walkthroughs.</source>
        <translation>El archivo necesita sus versiones y una lista de recorridos.</translation>
    </message>
    <message>
        <source>A walkthrough needs a project with a place, and without errors.</source>
        <translation>Un recorrido necesita un proyecto con un lugar y sin errores.</translation>
    </message>
    <message>
        <source>The saved game %1 is open in another window. Play there, or close it first.</source>
        <translation>La partida guardada %1 está abierta en otra ventana. Juega allí, o ciérrala primero.</translation>
    </message>
    <message>
        <source>The saved game %1 belongs to another game, %2. Name another file with --save.</source>
        <translation>La partida guardada %1 es de otro juego, %2. Indica otro archivo con --save.</translation>
    </message>
    <message>
        <source>Another program has saved to %1. Go back to the title to go on from its save.</source>
        <translation>Otro programa ha guardado en %1. Vuelve al título para seguir desde su partida.</translation>
    </message>
    <message>
        <source>The cast no longer ends, but waits for another move. Record the run again.</source>
        <translation>El lance ya no termina, sino que espera otra jugada. Graba la partida de nuevo.</translation>
    </message>
    <message>
        <source>This run is a walkthrough&apos;s, whose luck was chosen. It cannot be kept.</source>
        <translation>Esta partida es de un recorrido, cuya suerte fue elegida. No se puede conservar.</translation>
    </message>
    <message>
        <source>does not have the decimal mark that is given with %1</source>
        <translation>no tiene el separador decimal indicado con %1</translation>
    </message>
    <message>
        <source>is shown in thousands or millions by its number format, so its unit is in doubt. Give the cell a plain format</source>
        <translation>se muestra en miles o millones por su formato de número, así que su unidad es dudosa. Da a la celda un formato simple</translation>
    </message>
    <message>
        <source>%1 is a former id of %2, and the cell names both. Remove one.</source>
        <translation>%1 es un id anterior de %2, y la celda nombra ambos. Quita uno.</translation>
    </message>
    <message>
        <source>The number is in %1, but line %2 has %3. Give all of the column in one currency.</source>
        <translation>El número está en %1, pero la línea %2 tiene %3. Da toda la columna en una sola moneda.</translation>
    </message>
    <message>
        <source>The number has no unit, but the sheet&apos;s name speaks of %1. Put the unit in the column&apos;s heading.</source>
        <translation>El número no tiene unidad, pero el nombre de la hoja habla de %1. Pon la unidad en el encabezado de la columna.</translation>
    </message>
    <message>
        <source>The number has no unit, but line %1 speaks of %2. Put the unit in the column&apos;s heading.</source>
        <translation>El número no tiene unidad, pero la línea %1 habla de %2. Pon la unidad en el encabezado de la columna.</translation>
    </message>
    <message>
        <source>%1 was changed after it was exported, and has values that the project lacks. To keep them, import it first.</source>
        <translation>%1 se modificó tras exportarse y tiene valores que el proyecto no tiene. Para conservarlos, impórtalo primero.</translation>
    </message>
    <message>
        <source>%1 could be a note or a total, or else a record. Give a record an id and plain values. Delete any other row, or pass over it with %2.</source>
        <translation>%1 podría ser una nota, un total o un registro. Da a un registro un id y valores simples. Borra cualquier otra fila, u omítela con %2.</translation>
    </message>
    <message>
        <source>There is no leaderboard to show</source>
        <translation>No hay clasificación que mostrar</translation>
    </message>
    <message>
        <source>Finish a ranked dive at %1, and the top of the leaderboard is yours.</source>
        <translation>Termina una inmersión clasificatoria en %1 y la primera posición será tuya.</translation>
    </message>
    <message>
        <source>The leaderboard is not that long yet.</source>
        <translation>La clasificación aún no es tan larga.</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>Se editó: %1</translation>
    </message>
    <message>
        <source>Type the pairing code that the editor at %1 shows under Live link.</source>
        <translation>Escribe el código de vinculación que el editor de %1 muestra en «Enlace en vivo».</translation>
    </message>
    <message>
        <source>The editor at %1 has another pairing code. Try again.</source>
        <translation>El editor de %1 tiene otro código de vinculación. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The editor at %1 is another version of Creel. Use the player that came with it.</source>
        <translation>El editor de %1 es otra versión de Creel. Usa el reproductor que venía con él.</translation>
    </message>
    <message>
        <source>Waiting for the editor at %1…</source>
        <translation>Esperando al editor de %1…</translation>
    </message>
    <message>
        <source>Linked to the editor</source>
        <translation>Vinculado con el editor</translation>
    </message>
    <message>
        <source>The run went to the editor</source>
        <translation>La partida se envió al editor</translation>
    </message>
    <message>
        <source>The run waits for the editor</source>
        <translation>La partida espera al editor</translation>
    </message>
    <message>
        <source>The bug report would be too large to open again.</source>
        <translation>El informe de error sería demasiado grande para volver a abrirlo.</translation>
    </message>
    <message>
        <source>The walkthrough would be too large to open again.</source>
        <translation>El recorrido sería demasiado grande para volver a abrirlo.</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>No se guardó la partida. %1</translation>
    </message>
    <message>
        <source>Showing the last good version. %1</source>
        <translation>Se muestra la última versión válida. %1</translation>
    </message>
    <message>
        <source>This cannot be played yet. %1</source>
        <translation>Esto aún no se puede jugar. %1</translation>
    </message>
    <message>
        <source>The cast stops here, since its next input no longer fits. %1</source>
        <translation>El lance se detiene aquí, porque su siguiente entrada ya no encaja. %1</translation>
    </message>
    <message>
        <source>There is nothing to report yet. Play up to the moment first.</source>
        <translation>Aún no hay nada de qué informar. Juega antes hasta ese momento.</translation>
    </message>
    <message>
        <source>Saved. Send this file to the game&apos;s makers:
%1</source>
        <translation>Guardado. Envía este archivo a los creadores del juego:
%1</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe antes un nombre.</translation>
    </message>
    <message>
        <source>When it bites. Night is from the rules&apos; dusk_hour until dawn_hour.</source>
        <translation>Cuándo pica. La noche va de dusk_hour a dawn_hour, según las reglas.</translation>
    </message>
    <message>
        <source>Your name and your place on the leaderboard will be forgotten when you quit. %1</source>
        <translation>Tu nombre y tu posición en la clasificación se olvidarán al salir. %1</translation>
    </message>
    <message>
        <source>%1 waits for a beat to end on a tile, but names none. Choose one.</source>
        <translation>%1 espera a que un pulso acabe en una casilla, pero no indica cuál. Elige una.</translation>
    </message>
    <message>
        <source>There are more than %1 switches here, which is the limit. Remove some.</source>
        <translation>Aquí hay más de %1 interruptores, que es el límite. Quita algunos.</translation>
    </message>
    <message>
        <source>Two switches have the id %1. Give this one another.</source>
        <translation>Dos interruptores tienen el id %1. Dale otro a este.</translation>
    </message>
    <message>
        <source>The map of %1 and the fish %2 each have a switch with the id %3. Give one of them another.</source>
        <translation>El mapa de %1 y el pez %2 tienen cada uno un interruptor con el id %3. Dale otro a uno de ellos.</translation>
    </message>
    <message>
        <source>Neither the map nor the fish has a switch with the id %1. Add it, or remove the tactic.</source>
        <translation>Ni el mapa ni el pez tienen un interruptor con el id %1. Añádelo o quita la táctica.</translation>
    </message>
    <message>
        <source>With its switches and its wear, the map can show more than %1 tiles, which is the limit. Use fewer.</source>
        <translation>Con sus interruptores y su deterioro, el mapa puede mostrar más de %1 casillas, que es el límite. Usa menos.</translation>
    </message>
    <message>
        <source>nothing is set to turn it on</source>
        <translation>nada lo activa</translation>
    </message>
    <message>
        <source>it waits for a yank, and the loadout has none</source>
        <translation>espera un tirón y el kit no tiene ninguno</translation>
    </message>
    <message>
        <source>it waits for %1, which is never on the map</source>
        <translation>espera %1, que nunca está en el mapa</translation>
    </message>
    <message>
        <source>it waits for %1, where no fish can swim</source>
        <translation>espera %1, donde ningún pez puede nadar</translation>
    </message>
    <message>
        <source>%1 names %2, which is never on the map of %3. Paint it there, or choose another tile.</source>
        <translation>%1 indica %2, que nunca está en el mapa de %3. Píntala allí o elige otra casilla.</translation>
    </message>
    <message>
        <source>%1 can never turn on: %2. Change that, or remove the switch.</source>
        <translation>%1 nunca puede activarse: %2. Cámbialo o quita el interruptor.</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Quitar el interruptor</translation>
    </message>
    <message>
        <source>The map&apos;s property %1 must be a list of switches in JSON. %2</source>
        <translation>La propiedad %1 del mapa debe ser una lista de interruptores en JSON. %2</translation>
    </message>
    <message>
        <source>A switch names %1, but there is no such tile. Make it with %2.</source>
        <translation>Un interruptor indica %1, pero esa casilla no existe. Créala con %2.</translation>
    </message>
    <message>
        <source>At %1, the tile %2 is flipped or rotated, which does not turn its flow. In Tiled, paint a tile that flows the way you want.</source>
        <translation>En %1, la casilla %2 está volteada o girada, lo que no gira su corriente. En Tiled, pinta una casilla que fluya hacia donde quieres.</translation>
    </message>
    <message>
        <source>Paint flow on %1</source>
        <translation>Pintar corriente en %1</translation>
    </message>
    <message>
        <source>A tide, which strands the fish</source>
        <translation>Una marea, que deja varado al pez</translation>
    </message>
    <message>
        <source>A gate, which a lever opens</source>
        <translation>Una compuerta, que abre una palanca</translation>
    </message>
    <message>
        <source>A stun, when the fish rams</source>
        <translation>Un aturdimiento, cuando el pez embiste</translation>
    </message>
    <message>
        <source>A rage, when it is yanked</source>
        <translation>Una furia, cuando recibe un tirón</translation>
    </message>
    <message>
        <source>Add a switch to %1</source>
        <translation>Añadir un interruptor a %1</translation>
    </message>
    <message>
        <source>A player who does not think may win at most this often. A boss that only teaches a key sets it to 1.</source>
        <translation>Quien no piensa puede ganar como mucho con esta frecuencia. Un jefe que solo enseña una tecla lo pone a 1.</translation>
    </message>
    <message>
        <source>The lowest that its content needs.</source>
        <translation>La más baja que necesita su contenido.</translation>
    </message>
    <message>
        <source>A beat passes</source>
        <translation>Pasa un pulso</translation>
    </message>
    <message>
        <source>A beat ends on a tile</source>
        <translation>Un pulso acaba en una casilla</translation>
    </message>
    <message>
        <source>The fish rams</source>
        <translation>El pez embiste</translation>
    </message>
    <message>
        <source>The angler yanks</source>
        <translation>El pescador tira</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>The switch counts the beats in which this happens.</source>
        <translation>El interruptor cuenta los pulsos en que ocurre esto.</translation>
    </message>
    <message>
        <source>The switch flips when it has counted this many.</source>
        <translation>El interruptor cambia al llegar a esta cuenta.</translation>
    </message>
    <message>
        <source>The tile that the beat must end on, if that is the event.</source>
        <translation>La casilla en la que debe acabar el pulso, si ese es el suceso.</translation>
    </message>
    <message>
        <source>What a boss&apos;s tactic calls it. No two switches of one fight may have the same.</source>
        <translation>El nombre que usa la táctica de un jefe. Dos interruptores de una lucha no pueden compartirlo.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A line that players read while it holds.</source>
        <translation>Una línea que leen los jugadores mientras dura.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Empieza activo</translation>
    </message>
    <message>
        <source>Whether it is on when the fight begins.</source>
        <translation>Si está activo al empezar la lucha.</translation>
    </message>
    <message>
        <source>Turns on</source>
        <translation>Se activa</translation>
    </message>
    <message>
        <source>What it counts while it is off.</source>
        <translation>Lo que cuenta mientras está inactivo.</translation>
    </message>
    <message>
        <source>Turns off</source>
        <translation>Se desactiva</translation>
    </message>
    <message>
        <source>What it counts while it is on. Without this, it stays on.</source>
        <translation>Lo que cuenta mientras está activo. Sin esto, sigue activo.</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>While it is on, each of these tiles shows as the other.</source>
        <translation>Mientras está activo, cada una de estas casillas aparece como la otra.</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Temperamento</translation>
    </message>
    <message>
        <source>While it is on, these replace the fields of the fish and of its phase.</source>
        <translation>Mientras está activo, estos campos sustituyen a los del pez y su fase.</translation>
    </message>
    <message>
        <source>the flow</source>
        <translation>la corriente</translation>
    </message>
    <message>
        <source>the wear of tiles</source>
        <translation>el deterioro de las casillas</translation>
    </message>
    <message>
        <source>the switch %1</source>
        <translation>el interruptor %1</translation>
    </message>
    <message>
        <source>a beat on %1</source>
        <translation>un pulso en %1</translation>
    </message>
    <message>
        <source>The flow</source>
        <translation>La corriente</translation>
    </message>
    <message>
        <source>The wear of tiles</source>
        <translation>El deterioro de las casillas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The cells that it swims in a beat. At 0 it stays where it is, unless a yank moves it.</source>
        <translation>Las celdas que nada en un pulso. Con 0 se queda donde está, salvo que un tirón lo mueva.</translation>
    </message>
    <message>
        <source>Own drain</source>
        <translation>Desgaste propio</translation>
    </message>
    <message>
        <source>Added to the drain of the tile and the gear, wherever it tires. Below 0, it tires less.</source>
        <translation>Se suma al desgaste de la casilla y del equipo allí donde se cansa. Por debajo de 0, se cansa menos.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Up to four changes that come and go wherever it is fought, such as a stun or a rage.</source>
        <translation>Hasta cuatro cambios que van y vienen dondequiera que se luche con él, como un aturdimiento o una furia.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Quieta</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>After its move, a fish on this tile is carried one cell that way, if that cell is free.</source>
        <translation>Tras moverse, un pez en esta casilla es arrastrado una celda en esa dirección, si está libre.</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>What the cell turns into once a beat has ended on it, as weed tears or ice cracks.</source>
        <translation>En qué se convierte la celda cuando un pulso acaba en ella, como el alga que se rompe o el hielo que se agrieta.</translation>
    </message>
    <message>
        <source>Up to four changes that come and go on this map, such as a tide or a gate.</source>
        <translation>Hasta cuatro cambios que van y vienen en este mapa, como una marea o una compuerta.</translation>
    </message>
    <message>
        <source>one beat</source>
        <translation>un pulso</translation>
    </message>
    <message>
        <source>one beat on %1</source>
        <translation>un pulso en %1</translation>
    </message>
    <message>
        <source>one ram</source>
        <translation>una embestida</translation>
    </message>
    <message>
        <source>one yank</source>
        <translation>un tirón</translation>
    </message>
    <message>
        <source>the fish cannot swim</source>
        <translation>el pez no puede nadar</translation>
    </message>
    <message>
        <source>the fish dashes two cells a beat</source>
        <translation>el pez avanza dos celdas por pulso</translation>
    </message>
    <message>
        <source>its “%1” is empty</source>
        <translation>su «%1» queda vacío</translation>
    </message>
    <message>
        <source>its “%1” is %2</source>
        <translation>su «%1» es %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 pasa a ser %2</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nada cambia</translation>
    </message>
    <message>
        <source>From the start, %1.</source>
        <translation>Desde el principio, %1.</translation>
    </message>
    <message>
        <source>After %1, %2.</source>
        <translation>Tras %1, %2.</translation>
    </message>
    <message>
        <source>It never turns on. If it did, %1.</source>
        <translation>Nunca se activa. Si lo hiciera, %1.</translation>
    </message>
    <message>
        <source>%1 After %2, that ends.</source>
        <translation>%1 Tras %2, eso termina.</translation>
    </message>
    <message>
        <source>%1 After %2, it begins again.</source>
        <translation>%1 Tras %2, vuelve a empezar.</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>Generar un mapa para %1</translation>
    </message>
    <message>
        <source>Suggest edits…</source>
        <translation>Sugerir cambios…</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time. %3 needs no thought: close that way, or raise %4 if it only teaches a key.</source>
        <translation>%1 gana el %2 de las veces. %3 no exige pensar: cierra esa vía, o sube %4 si solo enseña una tecla.</translation>
    </message>
    <message>
        <source>over a trillion</source>
        <translation>más de un billón</translation>
    </message>
    <message>
        <source>The solver stopped at its limit of %1 states, so this boss is neither won nor lost. Its states multiply: %2. Shrink %3, or raise %4.</source>
        <translation>El solucionador se detuvo en su límite de %1 estados, así que este jefe no está ganado ni perdido. Sus estados se multiplican: %2. Reduce %3 o sube %4.</translation>
    </message>
    <message>
        <source>it has too many states to be proved</source>
        <translation>tiene demasiados estados para verificarse</translation>
    </message>
    <message>
        <source>the best play wins only %1 of the time</source>
        <translation>el juego óptimo solo gana el %1 de las veces</translation>
    </message>
    <message>
        <source>it is won %1 of the time without %2</source>
        <translation>se gana el %1 de las veces sin %2</translation>
    </message>
    <message>
        <source>mindless play wins %1 of the time</source>
        <translation>jugar sin pensar gana el %1 de las veces</translation>
    </message>
    <message>
        <source>it lacks a tile that the fight names</source>
        <translation>le falta una casilla que la lucha menciona</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>el centro</translation>
    </message>
    <message>
        <source>the angler</source>
        <translation>el pescador</translation>
    </message>
    <message>
        <source>block point %1</source>
        <translation>el punto de bloqueo %1</translation>
    </message>
    <message>
        <source>change %1 from %2 to %3</source>
        <translation>cambiar %1 de %2 a %3</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>mover %1 a %2</translation>
    </message>
    <message>
        <source>paint %1 with %2</source>
        <translation>pintar %1 con %2</translation>
    </message>
    <message>
        <source>Mend the boss: %1</source>
        <translation>Arreglar el jefe: %1</translation>
    </message>
    <message>
        <source>Pressing %1, then %2, and then %3 over and over</source>
        <translation>Pulsar %1, luego %2 y después %3 una y otra vez</translation>
    </message>
    <message>
        <source>Pressing %1 and %2 in turn</source>
        <translation>Pulsar %1 y %2 por turnos</translation>
    </message>
    <message>
        <source>Pressing nothing at all</source>
        <translation>No pulsar nada</translation>
    </message>
    <message>
        <source>Pressing %1 over and over</source>
        <translation>Pulsar %1 una y otra vez</translation>
    </message>
    <message>
        <source>Doing whatever tires the fish most in each beat</source>
        <translation>Hacer en cada pulso lo que más cansa al pez</translation>
    </message>
    <message>
        <source>Pressing keys at random</source>
        <translation>Pulsar teclas al azar</translation>
    </message>
    <message>
        <source>the switches and their counts</source>
        <translation>los interruptores y sus cuentas</translation>
    </message>
    <message>
        <source>the number of cells that wear</source>
        <translation>el número de celdas que se deterioran</translation>
    </message>
    <message>
        <source>It carries the fish one cell %1 (%2).</source>
        <translation>Arrastra al pez una celda hacia el %1 (%2).</translation>
    </message>
    <message>
        <source>It becomes %1 once a beat has ended on it.</source>
        <translation>Pasa a ser %1 cuando un pulso acaba en ella.</translation>
    </message>
    <message>
        <source>What changes in a fight</source>
        <translation>Qué cambia en una lucha</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Compuerta</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Aquí no hay nada.</translation>
    </message>
    <message>
        <source>Your name will be forgotten when you quit. %1</source>
        <translation>Tu nombre se olvidará al salir. %1</translation>
    </message>
    <message>
        <source>Another tab has saved this game. Go back to the title to go on from its save.</source>
        <translation>Otra pestaña ha guardado esta partida. Vuelve al título para seguir desde ahí.</translation>
    </message>
    <message>
        <source>A game that has a leaderboard cannot change its pack.</source>
        <translation>Un juego con clasificación no puede cambiar de paquete.</translation>
    </message>
    <message>
        <source>There is no command of the type %1.</source>
        <translation>No hay ninguna orden del tipo %1.</translation>
    </message>
    <message>
        <source>Your game is in the file %1.</source>
        <translation>Tu partida está en el archivo %1.</translation>
    </message>
    <message>
        <source>That game is now yours to continue.</source>
        <translation>Ya puedes continuar esa partida.</translation>
    </message>
    <message>
        <source>Your game went on in another tab. Continue takes it up from there.</source>
        <translation>Tu partida siguió en otra pestaña. Puedes continuar desde ese punto.</translation>
    </message>
    <message>
        <source>That file is a save of another game.</source>
        <translation>Ese archivo es una partida de otro juego.</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit for a single page. Export a folder or a .zip.</source>
        <translation>El paquete ocupa más de %1 MiB, el límite de una sola página. Exporta una carpeta o un .zip.</translation>
    </message>
    <message>
        <source>Cannot read the web player&apos;s file %1: %2. Install the package creel-tools, or build with scripts/build.</source>
        <translation>No se puede leer el archivo %1 del reproductor web: %2. Instala el paquete creel-tools o compila con scripts/build.</translation>
    </message>
    <message>
        <source>%1 is a boss, so this override changes nothing. Change the fish itself.</source>
        <translation>%1 es un jefe, así que este ajuste no cambia nada. Cambia el propio pez.</translation>
    </message>
    <message>
        <source>The spot does not list %1, so this override changes nothing. Add the fish, or remove the override.</source>
        <translation>El pesquero no incluye a %1, así que este ajuste no cambia nada. Añade el pez o quita el ajuste.</translation>
    </message>
    <message>
        <source>%1 has an earlier override here, so this one changes nothing. Join the two.</source>
        <translation>%1 ya tiene un ajuste aquí, así que este no cambia nada. Une los dos.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Seasons follow each other from the lowest of these, and a new game starts in the first.</source>
        <translation>Las estaciones se suceden desde el número más bajo, y una partida nueva empieza en la primera.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>How many days of the game it lasts.</source>
        <translation>Cuántos días del juego dura.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Each day&apos;s weather is drawn by these: 2 comes twice as often as 1, and 0 never.</source>
        <translation>El tiempo de cada día se sortea con estos valores: 2 sale el doble que 1, y 0 nunca.</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>It comes only in these. With none listed, it comes in any.</source>
        <translation>Solo llega en estas. Si no hay ninguna, llega en todas.</translation>
    </message>
    <message>
        <source>From hour</source>
        <translation>Desde la hora</translation>
    </message>
    <message>
        <source>It bites from this hour of the day on.</source>
        <translation>Pica a partir de esta hora del día.</translation>
    </message>
    <message>
        <source>Until hour</source>
        <translation>Hasta la hora</translation>
    </message>
    <message>
        <source>It stops biting at this hour, which may be after midnight: from 22 until 4.</source>
        <translation>Deja de picar a esta hora, que puede ser pasada la medianoche: de 22 a 4.</translation>
    </message>
    <message>
        <source>Needs season</source>
        <translation>Necesita estación</translation>
    </message>
    <message>
        <source>It bites only in these. With none listed, it bites in any.</source>
        <translation>Solo pica entonces. Si la lista está vacía, pica siempre.</translation>
    </message>
    <message>
        <source>Needs weather</source>
        <translation>Necesita tiempo</translation>
    </message>
    <message>
        <source>Prefers season</source>
        <translation>Prefiere estación</translation>
    </message>
    <message>
        <source>In these it is likelier, by the rules&apos; preferred_appeal.</source>
        <translation>Entonces es más probable, según preferred_appeal de las reglas.</translation>
    </message>
    <message>
        <source>Prefers weather</source>
        <translation>Prefiere tiempo</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>It also decides between day and night. Without one, no fish&apos;s hours count.</source>
        <translation>También decide si es de día o de noche. Sin ella, no cuentan las horas de los peces.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s seasons count.</source>
        <translation>Sin ella, no cuentan las estaciones de los peces.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s weather counts.</source>
        <translation>Sin él, no cuenta el tiempo de los peces.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Singular</translation>
    </message>
    <message>
        <source>What one of them is called, such as pearl.</source>
        <translation>Cómo se llama una, por ejemplo perla.</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>What several are called, such as pearls.</source>
        <translation>Cómo se llaman varias, por ejemplo perlas.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Its name in files, under custom, such as latin_name.</source>
        <translation>Su nombre en los archivos, bajo custom, por ejemplo latin_name.</translation>
    </message>
    <message>
        <source>What it holds.</source>
        <translation>Qué contiene.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>What forms and tables call it. Without one, its key does.</source>
        <translation>Cómo lo llaman los formularios y las tablas. Sin ella, se usa su clave.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>What its tooltip says.</source>
        <translation>Lo que dice su descripción emergente.</translation>
    </message>
    <message>
        <source>For a number: the lowest that it may be.</source>
        <translation>Para un número: el menor valor permitido.</translation>
    </message>
    <message>
        <source>For a number: the highest that it may be.</source>
        <translation>Para un número: el mayor valor permitido.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>For a choice: the values that it may have.</source>
        <translation>Para una opción: los valores permitidos.</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Se refiere a</translation>
    </message>
    <message>
        <source>For a reference: the folder of the records that it names, such as fish.</source>
        <translation>Para una referencia: la carpeta de los registros que nombra, por ejemplo fish.</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Traducido</translation>
    </message>
    <message>
        <source>For a text: whether locales translate it.</source>
        <translation>Para un texto: si las traducciones lo traducen.</translation>
    </message>
    <message>
        <source>Your own fields for the records of this kind.</source>
        <translation>Tus propios campos para los registros de este tipo.</translation>
    </message>
    <message>
        <source>Bait types</source>
        <translation>Tipos de cebo</translation>
    </message>
    <message>
        <source>Gear slots</source>
        <translation>Ranuras de equipo</translation>
    </message>
    <message>
        <source>A kind may have at most %1 custom fields.</source>
        <translation>Un tipo puede tener como máximo %1 campos propios.</translation>
    </message>
    <message>
        <source>Two custom fields have the key %1. Change one.</source>
        <translation>Dos campos propios tienen la clave %1. Cambia una.</translation>
    </message>
    <message>
        <source>The custom field %1 has its min above its max.</source>
        <translation>El campo propio %1 tiene min por encima de max.</translation>
    </message>
    <message>
        <source>The custom field %1 is a choice, and so needs from 1 to %2 choices.</source>
        <translation>El campo propio %1 es una opción, así que necesita de 1 a %2 opciones.</translation>
    </message>
    <message>
        <source>The custom field %1 is a reference, so its refers_to must be a folder of records, such as fish.</source>
        <translation>El campo propio %1 es una referencia, así que refers_to debe ser una carpeta de registros, por ejemplo fish.</translation>
    </message>
    <message>
        <source>One of the fish that the spot lists.</source>
        <translation>Uno de los peces del pesquero.</translation>
    </message>
    <message>
        <source>The types of bait that make it likelier.</source>
        <translation>Los tipos de cebo que lo hacen más probable.</translation>
    </message>
    <message>
        <source>When it bites</source>
        <translation>Cuándo pica</translation>
    </message>
    <message>
        <source>The hours, seasons and weather that it needs or prefers.</source>
        <translation>Las horas, las estaciones y el tiempo que necesita o prefiere.</translation>
    </message>
    <message>
        <source>Imperial: feet and pounds</source>
        <translation>Imperial: pies y libras</translation>
    </message>
    <message>
        <source>Metric: metres and kilograms</source>
        <translation>Métrico: metros y kilogramos</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>What the editor, the game, the guide and spreadsheets show. Files stay in feet and pounds.</source>
        <translation>Lo que muestran el editor, el juego, la guía y las hojas de cálculo. Los archivos siguen en pies y libras.</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>What the game calls its three currencies.</source>
        <translation>Cómo llama el juego a sus tres monedas.</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Campos propios</translation>
    </message>
    <message>
        <source>Fields of your own, which records then hold under custom.</source>
        <translation>Campos propios, que los registros guardan bajo custom.</translation>
    </message>
    <message>
        <source>Preferred time appeal</source>
        <translation>Atractivo del momento preferido</translation>
    </message>
    <message>
        <source>How many times likelier a fish is in a season that it prefers, and again in such weather.</source>
        <translation>Cuántas veces más probable es un pez en una estación que prefiere, y otra vez con un tiempo que prefiere.</translation>
    </message>
    <message>
        <source>Fish overrides</source>
        <translation>Ajustes de peces</translation>
    </message>
    <message>
        <source>How some of its fish differ here, in their rarity, their band or their fight.</source>
        <translation>En qué difieren aquí algunos de sus peces: frecuencia, franja o lucha.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>The hour, the season and the weather of the casts.</source>
        <translation>La hora, la estación y el tiempo de los lances.</translation>
    </message>
    <message>
        <source>Bait type</source>
        <translation>Tipo de cebo</translation>
    </message>
    <message>
        <source>Gear slot</source>
        <translation>Ranura de equipo</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Words of your own, to find and group records by.</source>
        <translation>Palabras propias para buscar y agrupar registros.</translation>
    </message>
    <message>
        <source>For your team. It stays out of packs.</source>
        <translation>Para tu equipo. No se incluye en los paquetes.</translation>
    </message>
    <message>
        <source>The values of the fields that custom_fields declares for this kind.</source>
        <translation>Los valores de los campos que custom_fields declara para este tipo.</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. Declare it in the project&apos;s custom_fields.</source>
        <translation>%1 no es un campo, así que no tiene efecto. Decláralo en custom_fields del proyecto.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Depth reached (%1)</source>
        <translation>Profundidad alcanzada (%1)</translation>
    </message>
    <message>
        <source>The time at which the fish bites never comes at %1.</source>
        <translation>El momento en que pica el pez nunca llega en %1.</translation>
    </message>
    <message>
        <source>At %1 %5 deep, the depth bonus stops at ×%2. Deepen the water to %3 %5 if it should reach ×%4.</source>
        <translation>Con %1 %5 de profundidad, el bono se queda en ×%2. Aumenta la profundidad a %3 %5 si debe llegar a ×%4.</translation>
    </message>
    <message>
        <source>The hook turns back by %1 %5, so the depth bonus stops at ×%2. Let it descend %3 %5 if it should reach ×%4.</source>
        <translation>El anzuelo da la vuelta a %1 %5 como mucho, así que el bono de profundidad se queda en ×%2. Deja que baje %3 %5 si debe llegar a ×%4.</translation>
    </message>
    <message>
        <source>Widen %1 to %2–%3 %4</source>
        <translation>Ampliar %1 a %2–%3 %4</translation>
    </message>
    <message>
        <source>No fish can spawn between %1 and %2 %3. Widen a fish&apos;s band, or add a fish that lives there.</source>
        <translation>No puede aparecer ningún pez entre %1 y %2 %3. Amplía la franja de un pez o añade uno que viva ahí.</translation>
    </message>
    <message>
        <source>By day, no fish can spawn between %1 and %2 %3. Widen a band, or add a day fish there.</source>
        <translation>De día no puede aparecer ningún pez entre %1 y %2 %3. Amplía una franja o añade ahí un pez diurno.</translation>
    </message>
    <message>
        <source>At night, no fish can spawn between %1 and %2 %3. Widen a band, or add a night fish there.</source>
        <translation>De noche no puede aparecer ningún pez entre %1 y %2 %3. Amplía una franja o añade ahí un pez nocturno.</translation>
    </message>
    <message>
        <source>At some hours, or in some seasons or weather, no fish can spawn between %1 and %2 %3. Widen a band, or add a fish for those times.</source>
        <translation>A ciertas horas, o en ciertas estaciones o con cierto tiempo, ningún pez puede aparecer entre %1 y %2 %3. Amplía una franja o añade un pez para esos momentos.</translation>
    </message>
    <message>
        <source>%1 never bites: the time of day, the hours, the season and the weather that it needs never come together.</source>
        <translation>%1 nunca pica: el momento del día, las horas, la estación y el tiempo que necesita nunca coinciden.</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the water is %3 %4 deep. Raise its band.</source>
        <translation>%1 nunca pica: vive a partir de %2 %4, y el agua tiene %3 %4 de profundidad. Sube su franja.</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the hook turns back by %3 %4. Raise its band, or lengthen the descent.</source>
        <translation>%1 nunca pica: vive a partir de %2 %4, y el anzuelo da la vuelta a %3 %4 como mucho. Sube su franja o alarga el descenso.</translation>
    </message>
    <message>
        <source>It is not a single TrueType or OpenType font.</source>
        <translation>No es una sola fuente TrueType u OpenType.</translation>
    </message>
    <message>
        <source>It lacks the table %1. Export it again.</source>
        <translation>Le falta la tabla %1. Expórtala de nuevo.</translation>
    </message>
    <message>
        <source>It is larger than %1 × %1 pixels, which is the limit.</source>
        <translation>Supera el límite de %1 × %1 píxeles.</translation>
    </message>
    <message>
        <source>It is not a PNG, a JPEG or a WebP.</source>
        <translation>No es un PNG, un JPEG ni un WebP.</translation>
    </message>
    <message>
        <source>The limit is %1 MiB for an asset with its files, and %2 MiB for all assets.</source>
        <translation>El límite es de %1 MiB por recurso con sus archivos, y de %2 MiB para todos los recursos.</translation>
    </message>
    <message>
        <source>It holds more than %1 objects, which is the limit. Export it alone, with only the clips that it needs.</source>
        <translation>Supera el límite de %1 objetos. Expórtalo solo, con los clips que necesite.</translation>
    </message>
    <message>
        <source>It is a compressed WAV. Export it as PCM, or as Ogg Vorbis.</source>
        <translation>Es un WAV comprimido. Expórtalo como PCM o como Ogg Vorbis.</translation>
    </message>
    <message>
        <source>It holds Opus or another coding. Export it as Ogg Vorbis.</source>
        <translation>Contiene Opus u otra codificación. Expórtalo como Ogg Vorbis.</translation>
    </message>
    <message>
        <source>It is not a WAV or an Ogg Vorbis file.</source>
        <translation>No es un archivo WAV ni Ogg Vorbis.</translation>
    </message>
    <message>
        <source>Export it in mono or stereo, at 4,000 to 192,000 Hz.</source>
        <translation>Expórtalo en mono o estéreo, de 4000 a 192 000 Hz.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>No contiene sonido.</translation>
    </message>
    <message>
        <source>There is no file %1. Add it, or pick another.</source>
        <translation>No existe el archivo %1. Añádelo o elige otro.</translation>
    </message>
    <message>
        <source>%1 does not fit here. Pick a file within assets/ that ends in one of: %2.</source>
        <translation>%1 no sirve aquí. Elige un archivo de assets/ que termine en: %2.</translation>
    </message>
    <message>
        <source>Use the built-in one</source>
        <translation>Usar el integrado</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>%1 has no clip named %2. Pick one that it has.</source>
        <translation>%1 no tiene un clip llamado %2. Elige uno de los suyos.</translation>
    </message>
    <message>
        <source>Let the clips&apos; names decide</source>
        <translation>Decidir por los nombres de los clips</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>No se puede usar %1. %2</translation>
    </message>
    <message>
        <source>%1 lasts more than %2 seconds, which is the limit for a cue.</source>
        <translation>%1 dura más de %2 segundos, el límite para un efecto.</translation>
    </message>
    <message>
        <source>%1 is not a name for a %2 file within assets/.</source>
        <translation>%1 no es un nombre válido para un archivo %2 de assets/.</translation>
    </message>
    <message>
        <source>There is already a file %1.</source>
        <translation>Ya existe el archivo %1.</translation>
    </message>
    <message>
        <source>The model %1 names this file, so it must keep its name.</source>
        <translation>El modelo %1 nombra este archivo, así que debe conservar su nombre.</translation>
    </message>
    <message>
        <source>%1 names files beside it, so it must stay in its folder.</source>
        <translation>%1 nombra archivos vecinos, así que debe quedarse en su carpeta.</translation>
    </message>
    <message>
        <source>A picture under assets/, shown in place of the generated one.</source>
        <translation>Una imagen de assets/, que se muestra en lugar de la generada.</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>Últimas palabras</translation>
    </message>
    <message>
        <source>A line or two that the game shows when the boss is caught.</source>
        <translation>Una o dos líneas que el juego muestra al capturar al jefe.</translation>
    </message>
    <message>
        <source>Clear sky</source>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>How it looks and sounds. Automatic goes by the weather&apos;s id.</source>
        <translation>Cómo se ve y suena. Automático se guía por el id del clima.</translation>
    </message>
    <message>
        <source>A sound under assets/, played in place of the built-in one.</source>
        <translation>Un sonido de assets/, que suena en lugar del integrado.</translation>
    </message>
    <message>
        <source>A cast</source>
        <translation>Un lance</translation>
    </message>
    <message>
        <source>A splash</source>
        <translation>Un chapoteo</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Una picada</translation>
    </message>
    <message>
        <source>A yank or a block</source>
        <translation>Un tirón o un bloqueo</translation>
    </message>
    <message>
        <source>A knock or a snag</source>
        <translation>Un golpe o un enganche</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>A hit in a duel</source>
        <translation>Un impacto en un duelo</translation>
    </message>
    <message>
        <source>A fish is landed</source>
        <translation>Se cobra un pez</translation>
    </message>
    <message>
        <source>A fish is lost</source>
        <translation>Se pierde un pez</translation>
    </message>
    <message>
        <source>Money changes hands</source>
        <translation>El dinero cambia de manos</translation>
    </message>
    <message>
        <source>New gear or skill</source>
        <translation>Nuevo equipo o habilidad</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>Un rechazo</translation>
    </message>
    <message>
        <source>A current carries</source>
        <translation>Una corriente arrastra</translation>
    </message>
    <message>
        <source>A tile gives way</source>
        <translation>Una casilla cede</translation>
    </message>
    <message>
        <source>A switch turns on</source>
        <translation>Un interruptor se activa</translation>
    </message>
    <message>
        <source>A switch turns off</source>
        <translation>Un interruptor se desactiva</translation>
    </message>
    <message>
        <source>A host speaks</source>
        <translation>Habla un anfitrión</translation>
    </message>
    <message>
        <source>A boss arrives</source>
        <translation>Llega un jefe</translation>
    </message>
    <message>
        <source>A boss is caught</source>
        <translation>Se captura un jefe</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Which of the model&apos;s animations play when.</source>
        <translation>Qué animación del modelo se reproduce en cada momento.</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s clips. Left empty, the clips&apos; own names decide.</source>
        <translation>El nombre de un clip del modelo. Si queda vacío, deciden los nombres de los clips.</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Al nadar</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Al luchar</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Al esperar</translation>
    </message>
    <message>
        <source>Holding the catch</source>
        <translation>Con la captura</translation>
    </message>
    <message>
        <source>What is said, one to a line. A line that begins with &gt; is the angler&apos;s.</source>
        <translation>Lo que se dice, una frase por línea. Las líneas que empiezan por &gt; son del pescador.</translation>
    </message>
    <message>
        <source>What must have happened before this is said.</source>
        <translation>Lo que debe haber ocurrido antes de que se diga.</translation>
    </message>
    <message>
        <source>A portrait under assets/, shown in place of the generated one.</source>
        <translation>Un retrato de assets/, que se muestra en lugar del generado.</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Diálogos</translation>
    </message>
    <message>
        <source>The last one whose requirements hold is said when it is new to the player, and again on asking.</source>
        <translation>Se dice el último cuyos requisitos se cumplan, cuando es nuevo y otra vez si se pide.</translation>
    </message>
    <message>
        <source>How the place looks and sounds. Its spots take what they leave out from here.</source>
        <translation>Cómo se ve y suena el lugar. Sus pesqueros toman de aquí lo que omitan.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>What the game says after the last boss, one to a line.</source>
        <translation>Lo que dice el juego tras el último jefe, una frase por línea.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The colours, the font and the pictures of the game&apos;s screens.</source>
        <translation>Los colores, la fuente y las imágenes de las pantallas del juego.</translation>
    </message>
    <message>
        <source>The title&apos;s scenery, which also fills in what a place or a spot leaves out.</source>
        <translation>El paisaje del título, que también completa lo que omita un lugar o un pesquero.</translation>
    </message>
    <message>
        <source>How the angler is drawn.</source>
        <translation>Cómo se dibuja al pescador.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Your own sounds for the game&apos;s cues.</source>
        <translation>Tus propios sonidos para los efectos del juego.</translation>
    </message>
    <message>
        <source>Pull up to</source>
        <translation>Tirar hasta</translation>
    </message>
    <message>
        <source>The largest size that a dice cast hooks until the player pulls harder, such as small.</source>
        <translation>El mayor tamaño que engancha un lance de dados hasta que el jugador tire más fuerte, como small.</translation>
    </message>
    <message>
        <source>Rewards once</source>
        <translation>Recompensa única</translation>
    </message>
    <message>
        <source>Only the first win gives the reward. Later ones bring the stakes alone.</source>
        <translation>Solo la primera victoria da la recompensa. Las demás dan solo las apuestas.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marisma</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>El fondo</translation>
    </message>
    <message>
        <source>A glTF file under assets/. It plays its first clip, if it has any.</source>
        <translation>Un archivo glTF de assets/. Reproduce su primer clip, si tiene alguno.</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>Se apoya en</translation>
    </message>
    <message>
        <source>Where its copies are scattered. The bottom shows in a dive.</source>
        <translation>Dónde se reparten sus copias. El fondo se ve en una inmersión.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>At 1, its longest side is about as long as the angler is tall.</source>
        <translation>Con 1, su lado más largo mide casi lo que el pescador.</translation>
    </message>
    <message>
        <source>How many copies stand in a scene.</source>
        <translation>Cuántas copias hay en una escena.</translation>
    </message>
    <message>
        <source>As it looks at noon on a clear day. Left empty, it is the setting&apos;s own.</source>
        <translation>Tal como se ve a mediodía con buen tiempo. Si queda vacío, es el del entorno.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>It brings a sky, banks, water, props and sounds of its own.</source>
        <translation>Trae su propio cielo, orillas, agua, objetos y sonidos.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Color del cielo</translation>
    </message>
    <message>
        <source>Land colour</source>
        <translation>Color de la tierra</translation>
    </message>
    <message>
        <source>Rock colour</source>
        <translation>Color de la roca</translation>
    </message>
    <message>
        <source>Plant colour</source>
        <translation>Color de las plantas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the generated music.</source>
        <translation>Un sonido de assets/, que se repite en lugar de la música generada.</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the setting&apos;s wind, water and birds.</source>
        <translation>Un sonido de assets/, que se repite en lugar del viento, el agua y las aves del entorno.</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Your own models, which stand among the setting&apos;s.</source>
        <translation>Tus propios modelos, que aparecen entre los del entorno.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>What surrounds the water. What it leaves out comes from its place.</source>
        <translation>Lo que rodea el agua. Lo que omita viene de su lugar.</translation>
    </message>
    <message>
        <source>Panel colour</source>
        <translation>Color del panel</translation>
    </message>
    <message>
        <source>The ground of menus and cards. It may be dark or light.</source>
        <translation>El fondo de menús y tarjetas. Puede ser oscuro o claro.</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>Color del botón</translation>
    </message>
    <message>
        <source>Left empty, it follows from the panel&apos;s.</source>
        <translation>Si queda vacío, se deriva del color del panel.</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>Left empty, it is light on a dark panel, and dark on a light one.</source>
        <translation>Si queda vacío, es claro sobre un panel oscuro y oscuro sobre uno claro.</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Color de acento</translation>
    </message>
    <message>
        <source>The main button, prices and prizes.</source>
        <translation>El botón principal, los precios y los premios.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A TrueType or OpenType file under assets/, for all of the game&apos;s text.</source>
        <translation>Un archivo TrueType u OpenType de assets/, para todo el texto del juego.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>A picture under assets/, which the title shows in place of the name.</source>
        <translation>Una imagen de assets/, que el título muestra en lugar del nombre.</translation>
    </message>
    <message>
        <source>Travel map</source>
        <translation>Mapa de viaje</translation>
    </message>
    <message>
        <source>A picture under assets/. It is stretched over the places&apos; cells, under their roads.</source>
        <translation>Una imagen de assets/. Se extiende sobre las celdas de los lugares, bajo sus caminos.</translation>
    </message>
    <message>
        <source>Coat colour</source>
        <translation>Color del abrigo</translation>
    </message>
    <message>
        <source>What the built-in angler wears.</source>
        <translation>Lo que viste el pescador integrado.</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in angler. The game adds the rod.</source>
        <translation>Un archivo glTF de assets/, que se dibuja en lugar del pescador integrado. El juego añade la caña.</translation>
    </message>
    <message>
        <source>The axis of the model that it looks along.</source>
        <translation>El eje hacia el que mira el modelo.</translation>
    </message>
    <message>
        <source>A glTF file under assets/, which is fitted to the cell and stands there in place of the terrain&apos;s own shapes.</source>
        <translation>Un archivo glTF de assets/, que se ajusta a la celda y sustituye las formas del terreno.</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>A whole game along a river, to play and to change</source>
        <translation>Un juego completo junto a un río, para jugarlo y cambiarlo</translation>
    </message>
    <message>
        <source>A small sea game with its own art, sound and words</source>
        <translation>Un pequeño juego de mar con arte, sonido y términos propios</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>No records at all</source>
        <translation>Sin ningún registro</translation>
    </message>
    <message>
        <source>It is not a model, a picture, a sound or a font that the game reads, or its name has a colon or a backslash.</source>
        <translation>No es un modelo, una imagen, un sonido ni una fuente que el juego lea, o su nombre tiene dos puntos o una barra invertida.</translation>
    </message>
    <message>
        <source>Money of a cast</source>
        <translation>Dinero de un lance</translation>
    </message>
    <message>
        <source>Wait until the fish shows its move.</source>
        <translation>Espera a que el pez muestre su movimiento.</translation>
    </message>
    <message>
        <source>(changed)</source>
        <translation>(cambiado)</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>A target names at most one of a tier, a piece of gear and a boss, and a win rate needs a boss.</source>
        <translation>Un objetivo nombra como mucho una etapa, una pieza de equipo o un jefe, y una tasa de victorias necesita un jefe.</translation>
    </message>
    <message>
        <source>%1 costs less than %2, can be had as soon, and is at least as good in every effect. Make %2 cheaper or better.</source>
        <translation>%1 cuesta menos que %2, se consigue igual de pronto y no es peor en ningún efecto. Abarata o mejora %2.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>The minutes from a new game to the goal, or the share of fights that beat a boss.</source>
        <translation>Los minutos desde una partida nueva hasta la meta, o la parte de las luchas que vencen a un jefe.</translation>
    </message>
    <message>
        <source>The goal is to reach this tier. With no goal, it is to finish the game.</source>
        <translation>La meta es alcanzar esta etapa. Sin meta, es terminar el juego.</translation>
    </message>
    <message>
        <source>The goal is to own this piece.</source>
        <translation>La meta es tener esta pieza.</translation>
    </message>
    <message>
        <source>The goal is to catch this boss. For a win rate, the bot carries its loadout.</source>
        <translation>La meta es capturar a este jefe. Para una tasa de victorias, el bot lleva su equipo previsto.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>How many careers or fights are played. 0 means 4 careers, or 1,000 fights.</source>
        <translation>Cuántas carreras o luchas se juegan. 0 significa 4 carreras o 1000 luchas.</translation>
    </message>
    <message>
        <source>The pace of the career and the bosses&apos; win rates, as bots must find them. A check plays them.</source>
        <translation>El ritmo de la carrera y las tasas de victorias ante los jefes, tal como deben hallarlos los bots. Una comprobación los juega.</translation>
    </message>
    <message>
        <source>%1 pays %2 a minute, while the median of tier %3 is %4, so players will do little else. Make it pay less, or the others more.</source>
        <translation>%1 paga %2 por minuto, y la mediana de la etapa %3 es %4, así que los jugadores harán poco más. Haz que pague menos, o que los demás paguen más.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>Minutes to %1 (%2 bot)</source>
        <translation>Minutos hasta %1 (bot %2)</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 en %2 (%3)</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%1 contra %2 (%3)</translation>
    </message>
    <message>
        <source>A career needs a place, and content without errors.</source>
        <translation>Una carrera necesita un lugar y contenido sin errores.</translation>
    </message>
    <message>
        <source>The bot finished the game without %1.</source>
        <translation>El bot terminó el juego sin %1.</translation>
    </message>
    <message>
        <source>Write a range as MIN..MAX, with the lesser number first.</source>
        <translation>Escribe un intervalo como MIN..MAX, con el número menor primero.</translation>
    </message>
    <message>
        <source>%1 takes no value in that range. It runs from %2 to %3.</source>
        <translation>%1 no admite ningún valor de ese intervalo. Va de %2 a %3.</translation>
    </message>
    <message>
        <source>Write %1 as KIND/ID:FIELD or KIND/ID:FIELD=MIN..MAX, such as fish/pike:tile.stamina=5..40.</source>
        <translation>Escribe %1 como KIND/ID:FIELD o KIND/ID:FIELD=MIN..MAX, por ejemplo fish/pike:tile.stamina=5..40.</translation>
    </message>
    <message>
        <source>There is no kind %1. Name a record&apos;s folder, such as fish.</source>
        <translation>No existe el tipo %1. Indica la carpeta de un registro, como fish.</translation>
    </message>
    <message>
        <source>%1 is no number that can be varied there.</source>
        <translation>%1 no es un número que pueda variarse ahí.</translation>
    </message>
    <message>
        <source>There is no record %1.</source>
        <translation>No existe el registro %1.</translation>
    </message>
    <message>
        <source>Tune the numbers</source>
        <translation>Ajustar los números</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet: %1.</source>
        <translation>No se hallaron valores para estos números que cumplan: %1.</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet %1 together with %2.</source>
        <translation>No se hallaron valores para estos números que cumplan %1 junto con %2.</translation>
    </message>
    <message>
        <source>The values that meet the targets would break something else. %1</source>
        <translation>Los valores que cumplen los objetivos romperían otra cosa. %1</translation>
    </message>
    <message>
        <source>%1: %2, but the target is %3. Change the content, or the target.</source>
        <translation>%1: %2, pero el objetivo es %3. Cambia el contenido o el objetivo.</translation>
    </message>
    <message>
        <source>%1 cannot be measured. %2</source>
        <translation>No se puede medir %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The map is ragged at %1: this row has %2 (cell|cells), and others have %3. Make the rows equally long.</source>
        <translation>
            <numerusform>El mapa es irregular en %1: esta fila mide %2, y otras miden %3. Iguala el largo de las filas.</numerusform>
            <numerusform>El mapa es irregular en %1: esta fila mide %2, y otras miden %3. Iguala el largo de las filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the row %1 (cell|cells) long</source>
        <translation>
            <numerusform>Ajustar el largo de la fila a %1</numerusform>
            <numerusform>Ajustar el largo de la fila a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it counts to %1, and the fight is over after %2 (beat|beats)</source>
        <translation>
            <numerusform>cuenta hasta %1 y la lucha acaba tras %2 pulso</numerusform>
            <numerusform>cuenta hasta %1 y la lucha acaba tras %2 pulsos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sells %2, but special bait comes only from quests and bait tables. Take it out of the shop.</source>
        <translation>%1 vende %2, pero el cebo especial solo se obtiene en misiones y tablas de cebo. Quítalo de la tienda.</translation>
    </message>
    <message>
        <source>%1 was reworded after it was translated, and now says %2. Translate it again.</source>
        <translation>%1 cambió después de traducirse, y ahora dice %2. Tradúcelo de nuevo.</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>Conservar la traducción</translation>
    </message>
    <message>
        <source>%1 belongs to its project, and cannot be copied to another.</source>
        <translation>%1 pertenece a su proyecto y no se puede copiar a otro.</translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (record|records)</source>
        <translation>
            <numerusform>Pegar %1 registro</numerusform>
            <numerusform>Pegar %1 registros</numerusform>
        </translation>
    </message>
    <message>
        <source>The comma in %1 could mean several things. Leave it out, write a decimal point, or part several values with |.</source>
        <translation>La coma de %1 es ambigua. Quítala, escribe un punto decimal o separa varios valores con |.</translation>
    </message>
    <message>
        <source>%1 is a number. Compare it with one, by =, !=, &lt;, &lt;=, &gt; or &gt;=.</source>
        <translation>%1 es un número. Compáralo con otro mediante =, !=, &lt;, &lt;=, &gt; o &gt;=.</translation>
    </message>
    <message>
        <source>%1 is never %2. Its choices are %3.</source>
        <translation>%1 nunca es %2. Sus opciones son %3.</translation>
    </message>
    <message>
        <source>%1 is a group. Name one of its fields, or ask for has:%1.</source>
        <translation>%1 es un grupo. Nombra uno de sus campos o pide has:%1.</translation>
    </message>
    <message>
        <source>%1 is no number. Compare it by =, != or ~.</source>
        <translation>%1 no es un número. Compáralo con =, != o ~.</translation>
    </message>
    <message>
        <source>%1 is either yes or no.</source>
        <translation>%1 es yes o no.</translation>
    </message>
    <message>
        <source>A query may have at most %1 terms. A saved one cannot name itself.</source>
        <translation>Una consulta admite como máximo %1 términos. Una guardada no puede nombrarse a sí misma.</translation>
    </message>
    <message>
        <source>%1 lacks a value.</source>
        <translation>A %1 le falta un valor.</translation>
    </message>
    <message>
        <source>No query is saved as %1.</source>
        <translation>No hay ninguna consulta guardada como %1.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Write the whole path.</source>
        <translation>%1 puede ser %2 o %3. Escribe la ruta entera.</translation>
    </message>
    <message>
        <source>There is no field %1. The nearest is %2.</source>
        <translation>No existe el campo %1. El más parecido es %2.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 (record|records)</source>
        <translation>
            <numerusform>Eliminar %1 registro</numerusform>
            <numerusform>Eliminar %1 registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %2 (record|records)</source>
        <translation>
            <numerusform>Cambiar %1 en %2 registro</numerusform>
            <numerusform>Cambiar %1 en %2 registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Bait Table</source>
        <translation>Tabla de cebo</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>Tablas de cebo</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>El puzle</translation>
    </message>
    <message>
        <source>What the proof asks</source>
        <translation>Lo que exige la demostración</translation>
    </message>
    <message>
        <source>Win limit without a tactic</source>
        <translation>Límite de victorias sin una táctica</translation>
    </message>
    <message>
        <source>Win limit for mindless play</source>
        <translation>Límite de victorias sin pensar</translation>
    </message>
    <message>
        <source>What players are told</source>
        <translation>Lo que leen los jugadores</translation>
    </message>
    <message>
        <source>How far searching a bait table moves the clock.</source>
        <translation>Cuánto avanza el reloj al buscar en una tabla de cebo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (coin|coins)</source>
        <translation>
            <numerusform>%1 moneda</numerusform>
            <numerusform>%1 monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 quest (point|points)</source>
        <translation>
            <numerusform>%1 punto de misión</numerusform>
            <numerusform>%1 puntos de misión</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (scale|scales)</source>
        <translation>
            <numerusform>%1 escama</numerusform>
            <numerusform>%1 escamas</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the search of a bait table.</source>
        <translation>Se suma a la búsqueda en una tabla de cebo.</translation>
    </message>
    <message>
        <source>Where and when</source>
        <translation>Dónde y cuándo</translation>
    </message>
    <message>
        <source>Size and worth</source>
        <translation>Tamaño y valor</translation>
    </message>
    <message>
        <source>How it is earned</source>
        <translation>Cómo se consigue</translation>
    </message>
    <message>
        <source>Translated from</source>
        <translation>Traducido de</translation>
    </message>
    <message>
        <source>Digests of each translation and its original, by which Creel tells that an original was reworded.</source>
        <translation>Resúmenes de cada traducción y su original, con los que Creel detecta que un original cambió.</translation>
    </message>
    <message>
        <source>What is here</source>
        <translation>Qué hay aquí</translation>
    </message>
    <message>
        <source>The angler&apos;s experience at the end. Without it, any will do.</source>
        <translation>La experiencia del pescador al final. Sin ella, vale cualquiera.</translation>
    </message>
    <message>
        <source>Each of these must be finished at the end.</source>
        <translation>Todas deben estar terminadas al final.</translation>
    </message>
    <message>
        <source>Each of these must be owned at the end.</source>
        <translation>Hay que tenerlas todas al final.</translation>
    </message>
    <message>
        <source>Another query names it by this, after an @.</source>
        <translation>Otra consulta la nombra así, tras una @.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Its terms, such as tier=2 tag:sea.</source>
        <translation>Sus términos, como tier=2 tag:sea.</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Consultas guardadas</translation>
    </message>
    <message>
        <source>Searches that your team can use again. They stay out of packs.</source>
        <translation>Búsquedas que tu equipo puede reutilizar. No entran en los paquetes.</translation>
    </message>
    <message>
        <source>Saves and checks</source>
        <translation>Partidas guardadas y comprobaciones</translation>
    </message>
    <message>
        <source>The money that the angler gets.</source>
        <translation>El dinero que recibe el pescador.</translation>
    </message>
    <message>
        <source>The state of the game, written as in a saved game. The Scenario dialog edits it.</source>
        <translation>El estado del juego, escrito como en una partida guardada. Se edita en el diálogo Escenario.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Score per cast</source>
        <translation>Puntuación por lance</translation>
    </message>
    <message>
        <source>Money per cast</source>
        <translation>Dinero por lance</translation>
    </message>
    <message>
        <source>Beats per fight</source>
        <translation>Pulsos por lucha</translation>
    </message>
    <message>
        <source>Seconds per cast</source>
        <translation>Segundos por lance</translation>
    </message>
    <message>
        <source>For your team</source>
        <translation>Para tu equipo</translation>
    </message>
    <message numerus="yes">
        <source>%1 (beat|beats)</source>
        <translation>
            <numerusform>%1 pulso</numerusform>
            <numerusform>%1 pulsos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (beat|beats) on %1</source>
        <translation>
            <numerusform>%2 pulso en %1</numerusform>
            <numerusform>%2 pulsos en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (ram|rams)</source>
        <translation>
            <numerusform>%1 embestida</numerusform>
            <numerusform>%1 embestidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (yank|yanks)</source>
        <translation>
            <numerusform>%1 tirón</numerusform>
            <numerusform>%1 tirones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (row|rows)</source>
        <translation>
            <numerusform>%1 fila</numerusform>
            <numerusform>%1 filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %1 unused (field|fields)</source>
        <translation>
            <numerusform>Ocultar %1 campo sin uso</numerusform>
            <numerusform>Ocultar %1 campos sin uso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %1 unused (field|fields)</source>
        <translation>
            <numerusform>Mostrar %1 campo sin uso</numerusform>
            <numerusform>Mostrar %1 campos sin uso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 (cast|casts). Bots play again after each edit, and Change is since the last run.</source>
        <translation>
            <numerusform>De %1 lance. Los bots vuelven a jugar tras cada edición, y Cambio es desde la última vez.</numerusform>
            <numerusform>De %1 lances. Los bots vuelven a jugar tras cada edición, y Cambio es desde la última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 (career|careers) finished</source>
        <translation>
            <numerusform>%1 de %2 carrera terminada</numerusform>
            <numerusform>%1 de %2 carreras terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Minute %1: %2 (cast|casts) at %3</source>
        <translation>
            <numerusform>Minuto %1: %2 lance en %3</numerusform>
            <numerusform>Minuto %1: %2 lances en %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (minute|minutes)</source>
        <translation>
            <numerusform>%1 minuto</numerusform>
            <numerusform>%1 minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (beat|beats). Step through it with the slider.</source>
        <translation>
            <numerusform>%1, en %2 pulso. Recórrela con el deslizador.</numerusform>
            <numerusform>%1, en %2 pulsos. Recórrela con el deslizador.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of the time with best play, in %2 (beat|beats) at the fewest.</source>
        <translation>
            <numerusform>Se gana el %1 de las veces con juego óptimo. Mínimo de pulsos: %2.</numerusform>
            <numerusform>Se gana el %1 de las veces con juego óptimo. Mínimo de pulsos: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mastered by %1 perfect (catch|catches)</source>
        <translation>
            <numerusform>Se domina con %1 captura perfecta</numerusform>
            <numerusform>Se domina con %1 capturas perfectas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (original was|originals were) reworded after being translated.</source>
        <translation>
            <numerusform>%1 original cambió después de traducirse.</numerusform>
            <numerusform>%1 originales cambiaron después de traducirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 (cell|cells)</source>
        <translation>
            <numerusform>Cambiar %1 celda</numerusform>
            <numerusform>Cambiar %1 celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset %1 (cell|cells)</source>
        <translation>
            <numerusform>Restablecer %1 celda</numerusform>
            <numerusform>Restablecer %1 celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill %1 (cell|cells) down</source>
        <translation>
            <numerusform>Rellenar %1 celda hacia abajo</numerusform>
            <numerusform>Rellenar %1 celdas hacia abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale %1 (cell|cells)</source>
        <translation>
            <numerusform>Escalar %1 celda</numerusform>
            <numerusform>Escalar %1 celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (cell|cells)</source>
        <translation>
            <numerusform>Pegar %1 celda</numerusform>
            <numerusform>Pegar %1 celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (spot|spots)</source>
        <translation>
            <numerusform>%1 pesquero</numerusform>
            <numerusform>%1 pesqueros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This makes %1 (record|records), and selects them all to be edited together.</source>
        <translation>
            <numerusform>Esto crea %1 registro y los selecciona para editarlos juntos.</numerusform>
            <numerusform>Esto crea %1 registros y los selecciona para editarlos juntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no records. Select some in a project&apos;s tree, and copy them.</source>
        <translation>El portapapeles no tiene registros. Selecciona algunos en el árbol de un proyecto y cópialos.</translation>
    </message>
    <message numerus="yes">
        <source>Add the %1 (record|records) found</source>
        <translation>
            <numerusform>Añadir %1 registro encontrado</numerusform>
            <numerusform>Añadir %1 registros encontrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select the %1 (record|records) found</source>
        <translation>
            <numerusform>Seleccionar %1 registro encontrado</numerusform>
            <numerusform>Seleccionar %1 registros encontrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 (record|records)</source>
        <translation>
            <numerusform>%1, con %2 registro</numerusform>
            <numerusform>%1, con %2 registros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (playtest is|playtests are) broken</source>
        <translation>
            <numerusform>%1 prueba falla</numerusform>
            <numerusform>%1 pruebas fallan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without %1, the best play still lands %2 %3 of the time. Close that way, raise %6, or remove the tactic. One such win takes %4 (beat|beats): %5.</source>
        <translation>
            <numerusform>Sin %1, el juego óptimo aún captura a %2 el %3 de las veces. Cierra esa vía, sube %6 o quita la táctica. Una victoria así lleva %4 pulso: %5.</numerusform>
            <numerusform>Sin %1, el juego óptimo aún captura a %2 el %3 de las veces. Cierra esa vía, sube %6 o quita la táctica. Una victoria así lleva %4 pulsos: %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot is stuck at %1, in tier %2, after %3 (cast|casts). %4</source>
        <translation>
            <numerusform>El bot se atascó en %1, en la etapa %2 (lances: %3). %4</numerusform>
            <numerusform>El bot se atascó en %1, en la etapa %2 (lances: %3). %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would take about %2 (try|tries).</source>
        <translation>
            <numerusform>%1 llevaría cerca de %2 intento.</numerusform>
            <numerusform>%1 llevaría cerca de %2 intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be earned again, so a player who loses it to %2 can never try again. Put it in a bait table, or in the reward of a repeatable quest.</source>
        <translation>%1 no se puede volver a conseguir, así que quien pierda ese cebo contra %2 no podrá reintentarlo. Ponlo en una tabla de cebo o en la recompensa de una misión repetible.</translation>
    </message>
    <message>
        <source>no shop, bait table or reward has %1</source>
        <translation>ninguna tienda, tabla de cebo ni recompensa tiene %1</translation>
    </message>
    <message numerus="yes">
        <source>Master the %1 first: %2 of %3 perfect (catch|catches).</source>
        <translation>
            <numerusform>Antes domina %1: %2 de %3 captura perfecta.</numerusform>
            <numerusform>Antes domina %1: %2 de %3 capturas perfectas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cell|cells)</source>
        <translation>
            <numerusform>%1 celda</numerusform>
            <numerusform>%1 celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (stamina|staminas)</source>
        <translation>
            <numerusform>%1 valor de energía</numerusform>
            <numerusform>%1 valores de energía</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 snag (reading|readings)</source>
        <translation>
            <numerusform>%1 nivel de enganche</numerusform>
            <numerusform>%1 niveles de enganche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 block (placing|placings)</source>
        <translation>
            <numerusform>%1 posición de bloqueo</numerusform>
            <numerusform>%1 posiciones de bloqueo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cooldown|cooldowns)</source>
        <translation>
            <numerusform>%1 estado de recarga</numerusform>
            <numerusform>%1 estados de recarga</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch (position|positions)</source>
        <translation>
            <numerusform>%1 posición de interruptores</numerusform>
            <numerusform>%1 posiciones de interruptores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (pattern|patterns) of worn cells</source>
        <translation>
            <numerusform>%1 patrón de celdas deterioradas</numerusform>
            <numerusform>%1 patrones de celdas deterioradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (record|records) of %3</source>
        <translation>
            <numerusform>%1, en %2 registro de %3</numerusform>
            <numerusform>%1, en %2 registros de %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2: %3, but the target is %4. %5, over %6 (cast|casts). Change the content, or the target.</source>
        <translation>
            <numerusform>%1 en %2: %3, pero el objetivo es %4. %5 (lances: %6). Cambia el contenido o el objetivo.</numerusform>
            <numerusform>%1 en %2: %3, pero el objetivo es %4. %5 (lances: %6). Cambia el contenido o el objetivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quest %1 is not finished, as the playtest expects it to be.</source>
        <translation>La misión %1 no está terminada, como espera la prueba.</translation>
    </message>
    <message>
        <source>The angler does not own %1, as the playtest expects.</source>
        <translation>El pescador no tiene %1, como espera la prueba.</translation>
    </message>
    <message>
        <source>Save the scenario %1</source>
        <translation>Guardar el escenario %1</translation>
    </message>
    <message numerus="yes">
        <source>Edited: %1 (record|records)</source>
        <translation>
            <numerusform>Editado: %1 registro</numerusform>
            <numerusform>Editado: %1 registros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layer %1 has %2 (cell|cells), where its size calls for %3. The file is damaged.</source>
        <translation>
            <numerusform>La capa %1 tiene %2 celda, pero su tamaño pide %3. El archivo está dañado.</numerusform>
            <numerusform>La capa %1 tiene %2 celdas, pero su tamaño pide %3. El archivo está dañado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fish catalog</source>
        <translation>Catálogo de peces</translation>
    </message>
    <message numerus="yes">
        <source>%1 was given up after %2 (try|tries).</source>
        <translation>
            <numerusform>%1 se abandonó tras %2 intento.</numerusform>
            <numerusform>%1 se abandonó tras %2 intentos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>creel::AssetView</name>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>Triángulos: %L1</translation>
    </message>
    <message>
        <source>Clip of %L1 s: %2</source>
        <translation>Clip de %L1 s: %2</translation>
    </message>
    <message>
        <source>The game keeps it at %1 × %2 pixels.</source>
        <translation>El juego la guarda a %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>It lasts %L1 seconds.</source>
        <translation>Dura %L1 segundos.</translation>
    </message>
    <message>
        <source>A pike of 12.5 pounds</source>
        <translation>Un lucio de 12,5 libras</translation>
    </message>
</context>
<context>
    <name>creel::AssetsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>The game needs no art of your own. Add models, pictures, sounds or a font here, and then pick them in a record&apos;s fields.</source>
        <translation>El juego no necesita arte propio. Añade aquí modelos, imágenes, sonidos o una fuente, y elígelos luego en los campos de un registro.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The new name, which every record that uses the file follows:</source>
        <translation>El nuevo nombre, que seguirán todos los registros que usan el archivo:</translation>
    </message>
    <message>
        <source>The file was not renamed.</source>
        <translation>No se renombró el archivo.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
</context>
<context>
    <name>creel::BaitPage</name>
    <message>
        <source>Spot</source>
        <translation>Pesquero</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Sin pesqueros</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Nivel </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How hard the angler pulls: larger results count as this size.</source>
        <translation>Con cuánta fuerza tira el pescador: los resultados mayores cuentan como este tamaño.</translation>
    </message>
    <message>
        <source>New Bait…</source>
        <translation>Crear cebo…</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Duels and rivals</source>
        <translation>Duelos y rivales</translation>
    </message>
    <message>
        <source>Sizes, prices and grades</source>
        <translation>Tamaños, precios y calidades</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Todo tamaño</translation>
    </message>
    <message>
        <source>Make a spot, and its odds on every bait appear here.</source>
        <translation>Crea un pesquero y aquí verás sus probabilidades con cada cebo.</translation>
    </message>
    <message>
        <source>Some duels are too large to work out: the two healths multiply.</source>
        <translation>Algunos duelos son demasiado grandes para calcularlos: la salud de uno se multiplica por la del otro.</translation>
    </message>
    <message>
        <source>Exact odds, at night.</source>
        <translation>Probabilidades exactas, de noche.</translation>
    </message>
    <message>
        <source>Exact odds, by day.</source>
        <translation>Probabilidades exactas, de día.</translation>
    </message>
    <message>
        <source>Click a bait to edit it and put it on the hook. ▲ and ▼ show what your edits moved.</source>
        <translation>Haz clic en un cebo para editarlo y ponerlo en el anzuelo. ▲ y ▼ muestran el efecto de tus cambios.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>Tablas de cebo</translation>
    </message>
</context>
<context>
    <name>creel::BalancePage</name>
    <message>
        <source>Spot</source>
        <translation>Pesquero</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Sin pesqueros</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Sin cebo</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>One spot</source>
        <translation>Un pesquero</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Nivel </translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Bots play a spot here, and show how it goes. Add a spot first.</source>
        <translation>Aquí los bots juegan en un pesquero y muestran cómo les va. Añade antes un pesquero.</translation>
    </message>
    <message>
        <source>This compares each tier&apos;s gear with each tier&apos;s fish. No spot has fights yet.</source>
        <translation>Compara el equipo de cada etapa con los peces de cada etapa. Ningún pesquero tiene peleas aún.</translation>
    </message>
    <message>
        <source>The share of hooked fish that are landed, with the best gear up to each tier. ± is 95% confidence.</source>
        <translation>La proporción de peces clavados que se capturan, con el mejor equipo hasta cada etapa. ± es la confianza del 95%.</translation>
    </message>
    <message>
        <source>%1, in %2 minutes. ± is 95% confidence.</source>
        <translation>%1, en %2 minutos. ± es la confianza del 95%.</translation>
    </message>
    <message>
        <source>The bots are playing… %1%</source>
        <translation>Los bots están jugando… %1%</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Bots play the whole career here, once there is a place, and no record has an error.</source>
        <translation>Aquí los bots juegan toda la carrera, en cuanto hay un lugar y ningún registro tiene errores.</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Economía</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>There is no target yet. Add one for the whole game here, or for a spot under One spot.</source>
        <translation>Aún no hay objetivos. Añade aquí uno para todo el juego, o uno para un pesquero en la primera pestaña.</translation>
    </message>
    <message>
        <source>Press Enter on a target to edit it. ± is 95% confidence.</source>
        <translation>Pulsa Intro sobre un objetivo para editarlo. ± es el 95 % de confianza.</translation>
    </message>
    <message>
        <source>The gear&apos;s tier</source>
        <translation>Etapa del equipo</translation>
    </message>
    <message>
        <source>Gear of tier </source>
        <translation>Equipo de la etapa </translation>
    </message>
    <message>
        <source>Its own tier&apos;s gear</source>
        <translation>Equipo de su etapa</translation>
    </message>
    <message>
        <source>Casts: </source>
        <translation>Lances: </translation>
    </message>
    <message>
        <source>The lower half is from one career. Point at its timeline to read it.</source>
        <translation>La mitad inferior es de una carrera. Señala su línea de tiempo para leerla.</translation>
    </message>
</context>
<context>
    <name>creel::BossPage</name>
    <message>
        <source>A typical win with best play</source>
        <translation>Una victoria típica con juego óptimo</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>No boss</source>
        <translation>Sin jefe</translation>
    </message>
    <message>
        <source>New Boss…</source>
        <translation>Crear jefe…</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Remove phase</source>
        <translation>Quitar fase</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Pintar el mapa</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Kit</translation>
    </message>
    <message>
        <source>%1 has no boss yet.</source>
        <translation>%1 aún no tiene jefe.</translation>
    </message>
    <message>
        <source>This boss&apos;s file cannot be read. The inspector says why.</source>
        <translation>No se puede leer el archivo de este jefe. El inspector explica por qué.</translation>
    </message>
    <message>
        <source>A boss is a fish that takes a trick to land. Creel proves that it can be beaten, and that the trick is needed.</source>
        <translation>Un jefe es un pez que exige un truco para capturarlo. Creel verifica que se puede vencer y que el truco hace falta.</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Watch how</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>Watch it won</source>
        <translation>Ver la victoria</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generar…</translation>
    </message>
    <message>
        <source>Search for maps on which this boss is proved and is not mindless.</source>
        <translation>Busca mapas en los que este jefe pase la verificación y no se gane sin pensar.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tácticas</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>There is no win to show.</source>
        <translation>No hay victoria que mostrar.</translation>
    </message>
</context>
<context>
    <name>creel::BrowserDialog</name>
    <message>
        <source>&amp;Let phones on the local network in</source>
        <translation>&amp;Permitir móviles de la red local</translation>
    </message>
    <message>
        <source>Play in a browser</source>
        <translation>Jugar en un navegador</translation>
    </message>
    <message>
        <source>The game&apos;s address on this machine</source>
        <translation>La dirección del juego en este equipo</translation>
    </message>
    <message>
        <source>A QR code of the address for a phone</source>
        <translation>Un código QR de la dirección para un móvil</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>&amp;Detener el servidor</translation>
    </message>
    <message>
        <source>The page takes each edit as you make it, also while this window is closed.</source>
        <translation>La página recibe cada cambio al instante, también con esta ventana cerrada.</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>El enlace no está cifrado. Ábrelo solo en una red de confianza.</translation>
    </message>
    <message>
        <source>The game cannot be served.</source>
        <translation>No se puede servir el juego.</translation>
    </message>
    <message>
        <source>Point a phone&apos;s camera at the code, or open %1</source>
        <translation>Apunta la cámara del móvil al código, o abre %1</translation>
    </message>
    <message>
        <source>This machine has no address on a network.</source>
        <translation>Este equipo no tiene dirección en ninguna red.</translation>
    </message>
</context>
<context>
    <name>creel::ChangeModel</name>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>Tras importar</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>Registro nuevo</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>Campos desconocidos</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
</context>
<context>
    <name>creel::ColumnList</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primer valor</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>(not imported)</source>
        <translation>(no se importa)</translation>
    </message>
</context>
<context>
    <name>creel::DepthChart</name>
    <message>
        <source>Depth bands</source>
        <translation>Franjas de profundidad</translation>
    </message>
    <message>
        <source>%1: %2–%3 %4
Up and Down move it. With Shift they move its top, with Ctrl its bottom.</source>
        <translation>%1: %2–%3 %4
Arriba y Abajo mueven la franja. Con Mayús mueven su borde superior; con Ctrl, el inferior.</translation>
    </message>
</context>
<context>
    <name>creel::DepthPage</name>
    <message>
        <source>Spot</source>
        <translation>Pesquero</translation>
    </message>
    <message>
        <source>No dives</source>
        <translation>Sin inmersiones</translation>
    </message>
    <message>
        <source>Add fish…</source>
        <translation>Añadir pez…</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Remove from spot</source>
        <translation>Quitar del pesquero</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>Crear pesquero…</translation>
    </message>
    <message>
        <source>Choose Add fish above, then drag the ends of its band.</source>
        <translation>Elige «Añadir pez» arriba y luego arrastra los extremos de su franja.</translation>
    </message>
    <message>
        <source>Depth bands matter only in a dive. Choose New Spot above to make one.</source>
        <translation>Las franjas de profundidad solo importan en una inmersión. Elige «Crear pesquero» arriba para crear una.</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>No se puede leer el archivo de este pesquero. El inspector explica por qué.</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Choose New Spot above to make the first.</source>
        <translation>Un pesquero es un sitio donde pescar. Elige «Crear pesquero» arriba para crear el primero.</translation>
    </message>
    <message>
        <source>Depth bands</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <source>Choose Add fish above, and type the names of some new fish.</source>
        <translation>Elige Añadir pez arriba y escribe los nombres de algunos peces nuevos.</translation>
    </message>
</context>
<context>
    <name>creel::DifficultyList</name>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The fight must be solved first.</source>
        <translation>Antes hay que resolver la lucha.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The fight has too many states for this.</source>
        <translation>La lucha tiene demasiados estados para esto.</translation>
    </message>
    <message>
        <source>A typical win with best play</source>
        <translation>Una victoria típica con juego óptimo</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Juego óptimo</translation>
    </message>
    <message>
        <source>The best chance when a tenth of the actions are missed.</source>
        <translation>La mejor probabilidad si se falla una de cada diez acciones.</translation>
    </message>
    <message>
        <source>Best play, with slips</source>
        <translation>Juego óptimo con fallos</translation>
    </message>
    <message>
        <source>A routine</source>
        <translation>Una rutina</translation>
    </message>
    <message>
        <source>Greedy play</source>
        <translation>Juego voraz</translation>
    </message>
    <message>
        <source>Random play</source>
        <translation>Juego al azar</translation>
    </message>
    <message>
        <source>The novice bot</source>
        <translation>El bot novato</translation>
    </message>
    <message>
        <source>The average bot</source>
        <translation>El bot medio</translation>
    </message>
    <message>
        <source>The expert bot</source>
        <translation>El bot experto</translation>
    </message>
    <message>
        <source>Its share of wins in real time, with the loadout and without knowing the answer.</source>
        <translation>Su proporción de victorias en tiempo real, con el kit y sin conocer la solución.</translation>
    </message>
    <message>
        <source>Key beat %1: %2</source>
        <translation>Pulso clave %1: %2</translation>
    </message>
    <message>
        <source>In no beat of the typical win does the obvious action lose.</source>
        <translation>En ningún pulso de la victoria típica pierde la acción obvia.</translation>
    </message>
    <message>
        <source>No key beat</source>
        <translation>Ningún pulso clave</translation>
    </message>
    <message>
        <source>Every painted cell matters.</source>
        <translation>Todas las celdas pintadas importan.</translation>
    </message>
    <message>
        <source>The marked cells could be plain water, and no figure would change.</source>
        <translation>Las celdas marcadas podrían ser agua normal sin que cambiara ninguna cifra.</translation>
    </message>
    <message>
        <source>Cells that change nothing: %1</source>
        <translation>Celdas que no cambian nada: %1</translation>
    </message>
    <message>
        <source>The best play does as well without any one of the marked block points.</source>
        <translation>El juego óptimo rinde igual sin cualquiera de los puntos de bloqueo marcados.</translation>
    </message>
    <message>
        <source>Block points that change nothing: %1</source>
        <translation>Puntos de bloqueo que no cambian nada: %1</translation>
    </message>
</context>
<context>
    <name>creel::EquipmentPage</name>
    <message>
        <source>The tree of gear</source>
        <translation>El árbol de equipo</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>Crear equipo…</translation>
    </message>
    <message>
        <source>Gear is laid out here by slot and tier. A piece is sold only to an angler who owns its parent.</source>
        <translation>Aquí el equipo se ordena por ranura y etapa. Una pieza solo se vende al pescador que tenga su predecesor.</translation>
    </message>
    <message>
        <source>Parent…</source>
        <translation>Predecesor…</translation>
    </message>
    <message>
        <source>Compare loadouts</source>
        <translation>Comparar kits</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>Tasas de victorias</translation>
    </message>
    <message>
        <source>Put in loadout A</source>
        <translation>Poner en el kit A</translation>
    </message>
    <message>
        <source>Put in loadout B</source>
        <translation>Poner en el kit B</translation>
    </message>
    <message>
        <source>Drag a piece onto its new parent, or into another tier. ★ is the perfect catches that master it.</source>
        <translation>Arrastra una pieza sobre su nuevo predecesor o a otra etapa. ★ son las capturas perfectas para dominarla.</translation>
    </message>
    <message>
        <source>%1 descends from %2, and so cannot be its parent.</source>
        <translation>%1 desciende de %2, así que no puede ser su predecesor.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
</context>
<context>
    <name>creel::ExportDialog</name>
    <message>
        <source>Drafts left out: %1</source>
        <translation>Borradores excluidos: %1</translation>
    </message>
    <message>
        <source>Creel packs (*.creelpack)</source>
        <translation>Paquetes de Creel (*.creelpack)</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportar un paquete</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>The pack will include your unsaved edits.</source>
        <translation>El paquete incluirá tus cambios sin guardar.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>Revisando y exportando…</translation>
    </message>
    <message>
        <source>The export failed. An earlier pack is as it was.</source>
        <translation>La exportación falló. Si había un paquete anterior, sigue intacto.</translation>
    </message>
    <message>
        <source>Exported %1 (hash %2)</source>
        <translation>Se exportó %1 (hash %2)</translation>
    </message>
    <message>
        <source>%1. Mend the errors in Problems first, starting with:
%2</source>
        <translation>%1. Corrige antes los errores de Problemas, empezando por:
%2</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>Exportar un juego</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Carpeta</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Reproductor</translation>
    </message>
    <message>
        <source>The folder gets a copy of the player, and a README.txt that says what it needs on another machine.</source>
        <translation>La carpeta recibe una copia del reproductor y un README.txt que indica qué necesita en otra máquina.</translation>
    </message>
    <message>
        <source>Export for the web</source>
        <translation>Exportar para la web</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Como</translation>
    </message>
    <message>
        <source>A folder, for any web host</source>
        <translation>Una carpeta, para cualquier alojamiento web</translation>
    </message>
    <message>
        <source>A .zip file, for itch.io</source>
        <translation>Un archivo .zip, para itch.io</translation>
    </message>
    <message>
        <source>One .html file, for a disk or an e-mail</source>
        <translation>Un solo archivo .html, para un disco o un correo</translation>
    </message>
    <message>
        <source>Games for the web (*.zip *.html)</source>
        <translation>Juegos para la web (*.zip *.html)</translation>
    </message>
</context>
<context>
    <name>creel::FieldEditor</name>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Añadir un mapa</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elige un color</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Scale with level and luck</source>
        <translation>Escalar con el nivel y la suerte</translation>
    </message>
    <message>
        <source>+ a level</source>
        <translation>+ por nivel</translation>
    </message>
    <message>
        <source>+ a luck</source>
        <translation>+ por suerte</translation>
    </message>
    <message>
        <source>Add a file to assets/…</source>
        <translation>Añadir un archivo a assets/…</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Add: %1…</source>
        <translation>Añadir: %1…</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>Añadir un interruptor</translation>
    </message>
    <message>
        <source>Edit this switch</source>
        <translation>Editar este interruptor</translation>
    </message>
    <message>
        <source>Search the files under assets/</source>
        <translation>Buscar en los archivos de assets/</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Search the model&apos;s clips</source>
        <translation>Buscar en los clips del modelo</translation>
    </message>
    <message>
        <source>By the clips&apos; names</source>
        <translation>Según el nombre</translation>
    </message>
</context>
<context>
    <name>creel::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>From %1 to %2 %3</source>
        <translation>De %1 a %2 %3</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Restablecer a %1</translation>
    </message>
    <message>
        <source>instead of none</source>
        <translation>en vez de nada</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>en vez de %1</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>Barrer este número…</translation>
    </message>
    <message>
        <source>The others differ</source>
        <translation>Los demás difieren</translation>
    </message>
    <message>
        <source>The same in all</source>
        <translation>Igual en todos</translation>
    </message>
</context>
<context>
    <name>creel::HeatMap</name>
    <message>
        <source>Bare hook</source>
        <translation>Sin cebo</translation>
    </message>
</context>
<context>
    <name>creel::ImportDialog</name>
    <message>
        <source>&amp;Skip the rows with errors</source>
        <translation>&amp;Omitir las filas con errores</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>As the numbers show</source>
        <translation>Según los números</translation>
    </message>
    <message>
        <source>Point: 1,200.5</source>
        <translation>Punto: 1,200.5</translation>
    </message>
    <message>
        <source>Comma: 1.200,5</source>
        <translation>Coma: 1.200,5</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>Importar &amp;como:</translation>
    </message>
    <message>
        <source>S&amp;heet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>&amp;Decimal mark:</source>
        <translation>Separador &amp;decimal:</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>Calculando los cambios…</translation>
    </message>
    <message>
        <source>Nothing can be imported until the errors are mended.</source>
        <translation>No se puede importar nada hasta corregir los errores.</translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged.</source>
        <translation>Nuevos: %1, cambiados: %2, sin cambios: %3.</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>Filas omitidas: %1.</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la tabla…</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Importar una hoja de cálculo</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Comma-separated text (*.csv)</source>
        <translation>Texto separado por comas (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>Texto separado por tabulaciones (*.tsv)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>Escribiendo la tabla…</translation>
    </message>
    <message>
        <source>The table was not exported.</source>
        <translation>No se exportó la tabla.</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Choose the encoding in which the letters come out right, or type its name.</source>
        <translation>Elige la codificación con la que las letras salgan bien, o escribe su nombre.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige una opción</translation>
    </message>
    <message>
        <source>&amp;No header row</source>
        <translation>Sin fila de e&amp;ncabezado</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>Codi&amp;ficación:</translation>
    </message>
    <message>
        <source>Table (type over a cell to mend it for this import)</source>
        <translation>Tabla (escribe sobre una celda para corregirla en esta importación)</translation>
    </message>
    <message>
        <source>Rows with errors: %1. Mend their cells, or skip them.</source>
        <translation>Filas con errores: %1. Corrige sus celdas u omítelas.</translation>
    </message>
</context>
<context>
    <name>creel::Inspector</name>
    <message>
        <source>Select a record in the project tree or in a table to edit its fields here.</source>
        <translation>Selecciona un registro en el árbol del proyecto o en una tabla para editar aquí sus campos.</translation>
    </message>
    <message>
        <source>The records that refer to this one.</source>
        <translation>Los registros que hacen referencia a este.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Leerlo de nuevo</translation>
    </message>
    <message>
        <source>Creel leaves a file that it cannot read as it is. Mend it in a text editor, then read it again.</source>
        <translation>Creel no toca un archivo que no puede leer. Corrígelo en un editor de texto y léelo de nuevo.</translation>
    </message>
    <message>
        <source>Used by nothing</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Used by (%1)</source>
        <translation>Se usa en (%1)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Buscar un campo</translation>
    </message>
    <message>
        <source>An edit here changes all of them.</source>
        <translation>Una edición aquí los cambia todos.</translation>
    </message>
</context>
<context>
    <name>creel::LanguagesPage</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>No languages</source>
        <translation>Sin idiomas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>Añadir un idioma…</translation>
    </message>
    <message>
        <source>The game&apos;s names and descriptions are in one language. Add another, and translate them here.</source>
        <translation>Los nombres y descripciones del juego están en un solo idioma. Añade otro y tradúcelos aquí.</translation>
    </message>
    <message>
        <source>Texts and their translations</source>
        <translation>Textos y sus traducciones</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>Quitar la traducción</translation>
    </message>
    <message>
        <source>Go to the original</source>
        <translation>Ir al original</translation>
    </message>
    <message>
        <source>Missing: %1 of %2. Players see the original there.</source>
        <translation>Faltan %1 de %2. Ahí los jugadores ven el original.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Only missing or outdated</source>
        <translation>Solo pendientes o anticuadas</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>Conservar la traducción</translation>
    </message>
    <message>
        <source>Every text is translated.</source>
        <translation>Todos los textos están traducidos.</translation>
    </message>
</context>
<context>
    <name>creel::LivePanel</name>
    <message>
        <source>Start a player</source>
        <translation>Iniciar un reproductor</translation>
    </message>
    <message>
        <source>Runs from linked players</source>
        <translation>Partidas de reproductores vinculados</translation>
    </message>
    <message>
        <source>A player at %1 was refused: its code or its version is not this editor&apos;s.</source>
        <translation>Se rechazó un reproductor en %1: su código o su versión no son los de este editor.</translation>
    </message>
    <message>
        <source>Start the stand-alone game on this machine, already paired.</source>
        <translation>Inicia el juego independiente en esta máquina, ya vinculado.</translation>
    </message>
    <message>
        <source>The command that pairs a player</source>
        <translation>El comando que vincula un reproductor</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Link settings…</source>
        <translation>Ajustes del enlace…</translation>
    </message>
    <message>
        <source>Link settings</source>
        <translation>Ajustes del enlace</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Cualquier puerto libre</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>&amp;Show each run in the timeline, unless I am editing or playing</source>
        <translation>&amp;Mostrar cada partida en la línea de tiempo, salvo si estoy editando o jugando</translation>
    </message>
    <message>
        <source>Make a &amp;new pairing code, and shut out the old one</source>
        <translation>Crear un código de vinculación &amp;nuevo y anular el anterior</translation>
    </message>
    <message>
        <source>Let &amp;other machines connect</source>
        <translation>Permitir que se conecten &amp;otras máquinas</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>El enlace no está cifrado. Ábrelo solo en una red de confianza.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>%1 Choose another in the link settings.</source>
        <translation>%1 Elige otro en los ajustes del enlace.</translation>
    </message>
    <message>
        <source>Stop the link</source>
        <translation>Detener el enlace</translation>
    </message>
    <message>
        <source>Start the link</source>
        <translation>Iniciar el enlace</translation>
    </message>
    <message>
        <source>A linked player takes each edit as you make it, and sends its runs back here.</source>
        <translation>Un reproductor vinculado recibe cada cambio al momento y envía aquí sus partidas.</translation>
    </message>
    <message>
        <source>Waiting for a player. The pairing code is %1.</source>
        <translation>Esperando un reproductor. El código de vinculación es %1.</translation>
    </message>
    <message>
        <source>Linked to %1. Click a run to open it in the timeline.</source>
        <translation>Vinculado con %1. Haz clic en una partida para abrirla en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Live link (%1)</source>
        <translation>Enlace en vivo (%1)</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Enlace en vivo</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>%1 did not start.</source>
        <translation>%1 no se inició.</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>Capturas de %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Pérdidas de %1</translation>
    </message>
    <message>
        <source>Nothing was hooked</source>
        <translation>No picó nada</translation>
    </message>
</context>
<context>
    <name>creel::MainWindow</name>
    <message>
        <source>Tool bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Loaded changes from disk. Records changed: %1</source>
        <translation>Se cargaron cambios del disco. Registros cambiados: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Opened the project</source>
        <translation>Proyecto abierto</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Reproductor</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Playtests (%1 broken)</source>
        <translation>Pruebas (fallos: %1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Enlace en vivo</translation>
    </message>
    <message>
        <source>The timeline shows a run from %1.</source>
        <translation>La línea de tiempo muestra una partida de %1.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>&amp;Importar una tabla…</translation>
    </message>
    <message>
        <source>Export the &amp;table…</source>
        <translation>Exportar la &amp;tabla…</translation>
    </message>
    <message>
        <source>Import a Tiled &amp;map…</source>
        <translation>Importar un &amp;mapa de Tiled…</translation>
    </message>
    <message>
        <source>Export the map for Tile&amp;d…</source>
        <translation>Exportar el mapa para Tile&amp;d…</translation>
    </message>
    <message>
        <source>Wrote %1, with its tileset beside it.</source>
        <translation>Se escribió %1, junto con su conjunto de casillas.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Crear %1…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Pruebas</translation>
    </message>
    <message>
        <source>Start the live lin&amp;k</source>
        <translation>Iniciar el enlace en &amp;vivo</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Find anything…</source>
        <translation>&amp;Buscar en todo…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Creel</source>
        <translation>&amp;Acerca de Creel</translation>
    </message>
    <message>
        <source>Creel %1</source>
        <translation>Creel %1</translation>
    </message>
    <message>
        <source>An editor for a fishing game&apos;s content.
Built with Qt %1, and with Bootstrap Icons (MIT).</source>
        <translation>Un editor para el contenido de un juego de pesca.
Hecho con Qt %1 y Bootstrap Icons (MIT).</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>No se puede abrir el informe de error.</translation>
    </message>
    <message>
        <source>Export &amp;game…</source>
        <translation>Exportar &amp;juego…</translation>
    </message>
    <message>
        <source>Export for the &amp;web…</source>
        <translation>Exportar para la &amp;web…</translation>
    </message>
    <message>
        <source>Play &amp;in a browser</source>
        <translation>Jugar en un navegad&amp;or</translation>
    </message>
    <message>
        <source>&amp;Fill the window with the player</source>
        <translation>Llenar la &amp;ventana con el juego</translation>
    </message>
    <message>
        <source>Only a plain number can be swept.</source>
        <translation>Solo se puede barrer un número simple.</translation>
    </message>
    <message>
        <source>Layout for d&amp;esigning</source>
        <translation>Disposición para di&amp;señar</translation>
    </message>
    <message>
        <source>Layout for &amp;testing</source>
        <translation>Disposición para &amp;probar</translation>
    </message>
</context>
<context>
    <name>creel::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>%1 is in Creel&apos;s source, and not in the manual.</source>
        <translation>%1 está en el código fuente de Creel, no en el manual.</translation>
    </message>
</context>
<context>
    <name>creel::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>creel::MapPage</name>
    <message>
        <source>Map of</source>
        <translation>Mapa de</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Sin pesqueros</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Tamaño…</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>Crear pesquero…</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>Enganche</translation>
    </message>
    <message>
        <source>Show this figure on every cell.</source>
        <translation>Muestra este valor en cada celda.</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Añadir un mapa</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Its map is where hooked fish are fought.</source>
        <translation>Un pesquero es un sitio donde pescar. En su mapa se pelea con los peces clavados.</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>No se puede leer el archivo de este pesquero. El inspector explica por qué.</translation>
    </message>
    <message>
        <source>%1 has no map. It needs one for tile fights, and for a boss.</source>
        <translation>%1 no tiene mapa. Necesita uno para las peleas en casillas y para un jefe.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 celdas</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. X and Y flip it, Z turns it.</source>
        <translation>Sello de %1 × %2. X e Y lo voltean; Z lo gira.</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Sin casilla</translation>
    </message>
    <message>
        <source>%1 is here. Press M to move it.</source>
        <translation>%1 está aquí. Pulsa M para moverlo.</translation>
    </message>
    <message>
        <source>It cannot be painted yet. Problems says why.</source>
        <translation>Aún no se puede pintar. Consulta el motivo en Problemas.</translation>
    </message>
    <message>
        <source>Spot map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Give the boss a copy</source>
        <translation>Dar una copia al jefe</translation>
    </message>
    <message>
        <source>This is the map of %1, so painting it changes every fight there.</source>
        <translation>Este es el mapa de %1, así que pintarlo cambia todas las luchas de allí.</translation>
    </message>
</context>
<context>
    <name>creel::NewProjectDialog</name>
    <message>
        <source>My Game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;In folder</source>
        <translation>En la car&amp;peta</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Empezar con</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>The project will be in %1</source>
        <translation>El proyecto estará en %1</translation>
    </message>
    <message>
        <source>No project was made</source>
        <translation>No se creó el proyecto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>creel::OutsideChanges</name>
    <message>
        <source>Reading changes from disk…</source>
        <translation>Leyendo cambios del disco…</translation>
    </message>
    <message>
        <source>The project on disk cannot be read, so it is shown as it was. %1</source>
        <translation>No se puede leer el proyecto del disco, así que se muestra como estaba. %1</translation>
    </message>
    <message>
        <source>Changes on disk are not loaded yet, since some clash with your edits.</source>
        <translation>Aún no se cargaron los cambios del disco, porque algunos chocan con los tuyos.</translation>
    </message>
</context>
<context>
    <name>creel::PlaytestsPanel</name>
    <message>
        <source>Play a cast, and press F11 to keep it as a playtest. Each edit then replays it.</source>
        <translation>Juega un lance y pulsa F11 para guardarlo como prueba. Después se repetirá con cada cambio.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>On today&apos;s content</source>
        <translation>Con el contenido actual</translation>
    </message>
    <message>
        <source>Show it in the player</source>
        <translation>Mostrar en el reproductor</translation>
    </message>
    <message>
        <source>Accept today&apos;s outcome</source>
        <translation>Aceptar el resultado actual</translation>
    </message>
    <message>
        <source>It comes out as recorded.</source>
        <translation>Sale tal como se grabó.</translation>
    </message>
    <message>
        <source>Double-click to see it.</source>
        <translation>Haz doble clic para verla.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>creel::PreviewPanel</name>
    <message>
        <source>Starting the player…</source>
        <translation>Iniciando el reproductor…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Reproductor</translation>
    </message>
    <message>
        <source>There is no 3D preview. Everything else works.

%1</source>
        <translation>No hay vista previa 3D. Todo lo demás funciona.

%1</translation>
    </message>
</context>
<context>
    <name>creel::ProblemsPanel</name>
    <message>
        <source>No problems. Checks run again with every edit.</source>
        <translation>Sin problemas. La revisión se repite con cada cambio.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Solución rápida</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Apply the quick fix</source>
        <translation>Aplicar la solución rápida</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Borrador: %1</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>And %1 more, which are listed as these are mended.</source>
        <translation>Y %1 más, que se mostrarán a medida que corrijas estos.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Sin errores ni advertencias</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>Errores: %1, advertencias: %2</translation>
    </message>
    <message>
        <source>Show the play</source>
        <translation>Mostrar la partida</translation>
    </message>
</context>
<context>
    <name>creel::ProjectFiles</name>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>A crash would lose your unsaved edits. %1</source>
        <translation>Un cierre inesperado te haría perder los cambios sin guardar. %1</translation>
    </message>
    <message>
        <source>Load now…</source>
        <translation>Cargar ahora…</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Abrir una carpeta de proyecto</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>The project was not opened</source>
        <translation>No se abrió el proyecto</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The project was not saved. Your edits are still here.</source>
        <translation>No se guardó el proyecto. Tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save the project in a new folder</source>
        <translation>Guardar el proyecto en una carpeta nueva</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>¿Guardar tus cambios en %1?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>Files that you edited have changed on disk, and cannot be read</source>
        <translation>Hay archivos que editaste que cambiaron en el disco y no se pueden leer</translation>
    </message>
    <message>
        <source>Nothing has been saved yet. Cancel and mend them, and both sides&apos; edits are merged. If you take what is on disk, Undo brings yours back.</source>
        <translation>Aún no se ha guardado nada. Si cancelas y los corriges, se combinan los cambios de ambos lados. Si usas lo del disco, Deshacer recupera los tuyos.</translation>
    </message>
    <message>
        <source>&amp;Take what is on disk</source>
        <translation>&amp;Usar lo del disco</translation>
    </message>
    <message>
        <source>&amp;Overwrite with mine</source>
        <translation>&amp;Sobrescribir con lo mío</translation>
    </message>
</context>
<context>
    <name>creel::ProjectTree</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Crear %1…</translation>
    </message>
</context>
<context>
    <name>creel::RecordForm</name>
    <message>
        <source>Add one</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (cambios: %2)</translation>
    </message>
    <message>
        <source>These have no effect with the ways of hooking and landing that its spots have.</source>
        <translation>No tienen efecto con las formas de enganchar y capturar de sus pesqueros.</translation>
    </message>
    <message>
        <source>Add an effect…</source>
        <translation>Añadir un efecto…</translation>
    </message>
</context>
<context>
    <name>creel::RowsEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Añadir una fila</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Quitar la fila</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
</context>
<context>
    <name>creel::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>creel::StepList</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Shows each step in the player. The luck was chosen, among outcomes that can happen.</source>
        <translation>Muestra cada paso en el reproductor. La suerte se eligió entre resultados posibles.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Close the steps</source>
        <translation>Cerrar los pasos</translation>
    </message>
    <message>
        <source>Change the tackle</source>
        <translation>Cambiar los aparejos</translation>
    </message>
</context>
<context>
    <name>creel::TableModel</name>
    <message>
        <source>(cannot be read)</source>
        <translation>(no se puede leer)</translation>
    </message>
</context>
<context>
    <name>creel::TablePage</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Restablecer el valor</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Escalar…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplicar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Crear…</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Importar una hoja de cálculo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export as a spreadsheet…</source>
        <translation>Exportar como hoja de cálculo…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Crear %1…</translation>
    </message>
    <message>
        <source>Nothing here yet. Choose New %1 above to make the first, or import a spreadsheet.</source>
        <translation>Aún no hay nada. Elige «Crear %1» arriba para empezar, o importa una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nada coincide con el filtro.</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Ocultar esta columna</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>Mostrar todas las columnas</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Multiply the selected numbers by:</source>
        <translation>Multiplicar los números seleccionados por:</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Sort or hide the column…</source>
        <translation>Ordenar u ocultar la columna…</translation>
    </message>
    <message>
        <source>Sort &amp;ascending</source>
        <translation>Orden &amp;ascendente</translation>
    </message>
    <message>
        <source>Sort &amp;descending</source>
        <translation>Orden &amp;descendente</translation>
    </message>
    <message>
        <source>Which is the decimal mark?</source>
        <translation>¿Cuál es el separador decimal?</translation>
    </message>
    <message>
        <source>A number such as 1,200 or 1.200 could be 1200 or 1.2, and no other pasted number shows which.</source>
        <translation>Un número como 1,200 o 1.200 podría ser 1200 o 1,2, y ningún otro número pegado lo aclara.</translation>
    </message>
    <message>
        <source>&amp;Point: 1,200.5</source>
        <translation>&amp;Punto: 1,200.5</translation>
    </message>
    <message>
        <source>C&amp;omma: 1.200,5</source>
        <translation>C&amp;oma: 1.200,5</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>Barrer este número…</translation>
    </message>
    <message>
        <source>Filter, such as tier=2</source>
        <translation>Filtro, como tier=2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>%1: %2 of %3 shown. Typing changes every selected cell of a column. Grey values are defaults.</source>
        <translation>%1: se muestran %2 de %3. Escribir cambia todas las celdas elegidas de una columna. Los valores grises son los predeterminados.</translation>
    </message>
</context>
<context>
    <name>creel::TacticList</name>
    <message>
        <source>Tactics</source>
        <translation>Tácticas</translation>
    </message>
    <message>
        <source>Meant to need</source>
        <translation>Debe exigir</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Best play wins %1 of the time.
Fewest beats: %2
States: %L3</source>
        <translation>El juego óptimo gana el %1 de las veces.
Mínimo de pulsos: %2
Estados: %L3</translation>
    </message>
    <message>
        <source>The switch “%1”</source>
        <translation>El interruptor «%1»</translation>
    </message>
    <message>
        <source>The tile “%1”</source>
        <translation>La casilla «%1»</translation>
    </message>
    <message>
        <source>Best play without it</source>
        <translation>Juego óptimo sin ello</translation>
    </message>
    <message>
        <source>Nothing taken away</source>
        <translation>Sin quitar nada</translation>
    </message>
</context>
<context>
    <name>creel::TextModel</name>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Original (%1)</source>
        <translation>Original (%1)</translation>
    </message>
    <message>
        <source>The original was reworded after this was translated. Translate it again, or press Ctrl+Enter to keep it.</source>
        <translation>El original cambió después de esta traducción. Tradúcelo de nuevo o pulsa Ctrl+Intro para conservarla.</translation>
    </message>
</context>
<context>
    <name>creel::ValueList</name>
    <message>
        <source>Add a value for a field that has no column.</source>
        <translation>Añade un valor para un campo que no tiene columna.</translation>
    </message>
    <message>
        <source>Select a cell, and add what its text stands for.</source>
        <translation>Selecciona una celda y añade qué significa su texto.</translation>
    </message>
    <message>
        <source>Add a value for every row</source>
        <translation>Añadir un valor para todas las filas</translation>
    </message>
    <message>
        <source>Add a replacement</source>
        <translation>Añadir una sustitución</translation>
    </message>
    <message>
        <source>Same in every row</source>
        <translation>Igual en todas las filas</translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation>Sustituciones</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Text in the table</source>
        <translation>Texto de la tabla</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Quitar esta línea</translation>
    </message>
</context>
<context>
    <name>creel::WelcomePage</name>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Aquí aparecerán los proyectos que abras.</translation>
    </message>
    <message>
        <source>Change a number, see the game change, know that nothing broke.</source>
        <translation>Cambia un número, mira cómo cambia el juego y comprueba que nada se rompió.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>A folder with a project.json</source>
        <translation>Una carpeta con un project.json</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Make a first game, step by step</source>
        <translation>Crea un primer juego, paso a paso</translation>
    </message>
</context>
<context>
    <name>creel::WhatIfOverlay</name>
    <message>
        <source>What if</source>
        <translation>Qué pasaría si</translation>
    </message>
    <message>
        <source>Shade each cell by what painting the picked tile there would do to the boss.</source>
        <translation>Sombrea cada celda según lo que le haría al jefe pintar ahí la casilla elegida.</translation>
    </message>
    <message>
        <source>✓ mends the boss, ✕ breaks it, ▲ is harder, ▼ is easier</source>
        <translation>✓ lo arregla, ✕ lo rompe, ▲ más difícil, ▼ más fácil</translation>
    </message>
    <message>
        <source>%1 here changes nothing.</source>
        <translation>%1 aquí no cambia nada.</translation>
    </message>
    <message>
        <source>%1 cannot go under this marker.</source>
        <translation>%1 no puede ir bajo este marcador.</translation>
    </message>
    <message>
        <source>%1 here mends it.</source>
        <translation>%1 aquí lo arregla.</translation>
    </message>
    <message>
        <source>%1 here breaks it.</source>
        <translation>%1 aquí lo rompe.</translation>
    </message>
    <message>
        <source>%1 here is harder.</source>
        <translation>%1 aquí es más difícil.</translation>
    </message>
    <message>
        <source>%1 here is easier.</source>
        <translation>%1 aquí es más fácil.</translation>
    </message>
    <message>
        <source>%1 here hardly matters.</source>
        <translation>%1 aquí apenas importa.</translation>
    </message>
</context>
<context>
    <name>creel::WorldPage</name>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Quest chains</source>
        <translation>Cadenas de misiones</translation>
    </message>
    <message>
        <source>Draw roads</source>
        <translation>Trazar caminos</translation>
    </message>
    <message>
        <source>Road to…</source>
        <translation>Camino a…</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>New Place…</source>
        <translation>Crear lugar…</translation>
    </message>
    <message>
        <source>New Quest…</source>
        <translation>Crear misión…</translation>
    </message>
    <message>
        <source>Without places, this project is a sandbox, with everything at hand.

Add one to begin a career. Creel then proves that it can be finished.</source>
        <translation>Sin lugares, este proyecto es de juego libre, con todo a mano.

Añade uno para empezar una carrera. Creel verificará entonces que se puede terminar.</translation>
    </message>
    <message>
        <source>A quest asks for fish, and gives a reward, such as a boss&apos;s bait. List it at a place.</source>
        <translation>Una misión pide peces y da una recompensa, como el cebo de un jefe. Inclúyela en un lugar.</translation>
    </message>
    <message>
        <source>An arrow leads from what must come first. Set that under a quest&apos;s Requires.</source>
        <translation>Cada flecha sale de lo que debe ir antes. Defínelo en el campo Requiere de una misión.</translation>
    </message>
    <message>
        <source>Drag from one place to another to draw a road, or to remove one.</source>
        <translation>Arrastra de un lugar a otro para trazar un camino o quitarlo.</translation>
    </message>
    <message>
        <source>Drag a place to move it, or with Shift to draw a road. Double-click to add one.</source>
        <translation>Arrastra un lugar para moverlo, o con Mayús para trazar un camino. Haz doble clic para añadir uno.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Proved by a walkthrough that visits every place, catches every boss and finishes every quest.</source>
        <translation>Verificado con un recorrido que visita cada lugar, pesca cada jefe y termina cada misión.</translation>
    </message>
    <message>
        <source>Proved by %1 walkthroughs, which among them visit every place, catch every boss and finish every quest.</source>
        <translation>Verificado con %1 recorridos, que entre todos visitan cada lugar, pescan cada jefe y terminan cada misión.</translation>
    </message>
    <message>
        <source>Not proved, since the proofs were stopped.</source>
        <translation>Sin verificar, porque se detuvo la verificación.</translation>
    </message>
    <message>
        <source>Looking for a walkthrough…</source>
        <translation>Buscando un recorrido…</translation>
    </message>
    <message>
        <source>Not proved, until the errors of the bosses are mended.</source>
        <translation>Sin verificar hasta que se corrijan los errores de los jefes.</translation>
    </message>
    <message>
        <source>The career is played once there is a place that is no draft, and no record has an error.</source>
        <translation>La carrera se juega en cuanto hay un lugar que no sea borrador y ningún registro tiene errores.</translation>
    </message>
    <message>
        <source>Select a place, a boss or a quest to see the steps to it.</source>
        <translation>Selecciona un lugar, un jefe o una misión para ver los pasos hasta ahí.</translation>
    </message>
    <message>
        <source>A new game begins at %1.</source>
        <translation>Una partida nueva empieza en %1.</translation>
    </message>
    <message>
        <source>Steps to %1</source>
        <translation>Pasos hasta %1</translation>
    </message>
    <message>
        <source>The play that stopped short of %1</source>
        <translation>La partida que no llegó a %1</translation>
    </message>
    <message>
        <source>No play reaches %1.</source>
        <translation>Ninguna partida llega a %1.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tackle</source>
        <translation>Aparejos</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Every boss is caught. The Journal shows what else is left.</source>
        <translation>Capturaste a todos los jefes. El Diario muestra qué más queda.</translation>
    </message>
    <message>
        <source>Perfect: %1</source>
        <translation>Perfectas: %1</translation>
    </message>
    <message>
        <source>Likes: %1</source>
        <translation>Le gusta: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>The pages fill as you find water, and catch what is in it.</source>
        <translation>Las páginas se llenan a medida que descubres aguas y capturas lo que hay en ellas.</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>A quest waits</source>
        <translation>Hay una misión</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>You have mastered the %1!</source>
        <translation>¡Ya dominas %1!</translation>
    </message>
    <message>
        <source>%1 mastery: %2 of %3</source>
        <translation>Dominio de %1: %2 de %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1: ready to hand in</source>
        <translation>%1: ya se puede entregar</translation>
    </message>
    <message>
        <source>You now carry the %1.</source>
        <translation>Ahora llevas %1.</translation>
    </message>
    <message>
        <source>The %1 is in your tackle box.</source>
        <translation>Tienes %1 en tu caja de aparejos.</translation>
    </message>
    <message>
        <source>+ %1 (bites: %2)</source>
        <translation>+ %1 (picadas: %2)</translation>
    </message>
    <message>
        <source>You wake at %1, without your catch.</source>
        <translation>Despiertas en %1, sin tu pesca.</translation>
    </message>
    <message>
        <source>You are now level %1.</source>
        <translation>Ya tienes nivel %1.</translation>
    </message>
    <message>
        <source>Your skill is now %1.</source>
        <translation>Tu habilidad ahora es %1.</translation>
    </message>
    <message>
        <source>Your favour here is now %1.</source>
        <translation>Tu favor aquí ahora es %1.</translation>
    </message>
    <message>
        <source>You wake at dusk, rested.</source>
        <translation>Despiertas al anochecer, con nuevas fuerzas.</translation>
    </message>
    <message>
        <source>You wake at dawn, rested.</source>
        <translation>Despiertas al amanecer, con nuevas fuerzas.</translation>
    </message>
    <message>
        <source>Favour %1</source>
        <translation>Favor %1</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Llevar</translation>
    </message>
    <message>
        <source>Pull as hard as you can</source>
        <translation>Tirar con toda la fuerza</translation>
    </message>
    <message>
        <source>Pull up to %1</source>
        <translation>Tirar hasta %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>You may want: %1.</source>
        <translation>Te vendría bien: %1.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Pelear</translation>
    </message>
    <message>
        <source>Tier %1: hard</source>
        <translation>Etapa %1: difícil</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pescar</translation>
    </message>
    <message>
        <source>Your catch</source>
        <translation>Tu pesca</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Vale %1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Habilidad %1 de %2</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Look for bait</source>
        <translation>Buscar cebo</translation>
    </message>
    <message>
        <source>%1 to find</source>
        <translation>%1 de éxito</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Stake %1</source>
        <translation>Apuesta: %1</translation>
    </message>
    <message>
        <source>You win %1 of matches, for %2.</source>
        <translation>Ganas el %1 de los retos. Premio: %2.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Reward: %1.</source>
        <translation>Recompensa: %1.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Hand it in at %1.</source>
        <translation>Entrégala en %1.</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>Disponibles</translation>
    </message>
    <message>
        <source>Ask at %1. Reward: %2.</source>
        <translation>Pregunta en %1. Recompensa: %2.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Cumplidas</translation>
    </message>
    <message>
        <source>Nobody has asked anything of you yet.</source>
        <translation>Nadie te ha pedido nada todavía.</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Desechar</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This version of the game cannot go on with your cast, so you keep its bait.</source>
        <translation>Esta versión del juego no puede continuar tu lance, así que conservas el cebo.</translation>
    </message>
    <message>
        <source>Your cast at %1 goes on where it was.</source>
        <translation>Tu lance en %1 sigue donde estaba.</translation>
    </message>
    <message>
        <source>This version of the game plays your cast at %1 otherwise, so it starts again.</source>
        <translation>Esta versión del juego juega de otro modo tu lance en %1, así que empieza de nuevo.</translation>
    </message>
    <message>
        <source>The last save cannot be used</source>
        <translation>No se puede usar el último guardado</translation>
    </message>
    <message>
        <source>If you play on, it is kept as %1.</source>
        <translation>Si sigues jugando, se conserva como %1.</translation>
    </message>
    <message>
        <source>%1, at %2. Tier %3.</source>
        <translation>%1, en %2. Etapa %3.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Fights go turn by turn</source>
        <translation>Peleas por turnos</translation>
    </message>
    <message>
        <source>Fights run in real time</source>
        <translation>Peleas en tiempo real</translation>
    </message>
    <message>
        <source>Each beat waits for you.</source>
        <translation>Cada pulso te espera.</translation>
    </message>
    <message>
        <source>The fish keeps its own beat.</source>
        <translation>El pez marca su propio ritmo.</translation>
    </message>
    <message>
        <source>This preview is never saved.</source>
        <translation>Esta vista previa nunca se guarda.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Report a bug</source>
        <translation>Informar de un error</translation>
    </message>
    <message>
        <source>F12 does so at any moment.</source>
        <translation>También con F12, en cualquier momento.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informar</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>Volver al título</translation>
    </message>
    <message>
        <source>The game saves itself after all that you do.</source>
        <translation>El juego se guarda solo tras cada acción.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Keep playing your game</source>
        <translation>Seguir con tu partida</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Ya lo tienes</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>Good for %1 bites. You have %2.</source>
        <translation>Picadas que dura: %1. Tienes %2.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Sin cebo</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Health %1/%2</source>
        <translation>Salud %1/%2</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Bites: %1</source>
        <translation>Picadas: %1</translation>
    </message>
    <message>
        <source>It draws no fish in particular, and never runs out.</source>
        <translation>No atrae a ningún pez en especial, y nunca se agota.</translation>
    </message>
    <message>
        <source>Draws %1</source>
        <translation>Atrae: %1</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominio total</translation>
    </message>
    <message>
        <source>Mastery %1 of %2</source>
        <translation>Dominio %1 de %2</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>You fled, and lived. Rest on the shore to heal.</source>
        <translation>Huiste y sobreviviste. Descansa en la orilla para curarte.</translation>
    </message>
    <message>
        <source>It had you down, but you made your death saves. You have 1 health: rest on the shore.</source>
        <translation>Te derribó, pero superaste tus salvaciones de muerte. Tienes 1 de salud: descansa en la orilla.</translation>
    </message>
    <message>
        <source>You failed your death saves. You wake healed, without your unsold catch.</source>
        <translation>Fallaste tus salvaciones de muerte. Despiertas sin heridas, pero sin la pesca que no vendiste.</translation>
    </message>
    <message>
        <source>Neither of you could finish it, and it slipped the hook.</source>
        <translation>Ninguno pudo con el otro, y se soltó del anzuelo.</translation>
    </message>
    <message>
        <source>Nothing bit</source>
        <translation>No picó nada</translation>
    </message>
    <message>
        <source>The catch roll was only %1. Bait and a better rod add to it.</source>
        <translation>La tirada de captura fue de solo %1. El cebo y una caña mejor la aumentan.</translation>
    </message>
    <message>
        <source>No such fish is here at this time of day.</source>
        <translation>Aquí no hay peces así a esta hora.</translation>
    </message>
    <message>
        <source>%1 got away</source>
        <translation>%1 se escapó</translation>
    </message>
    <message>
        <source>★ A perfect catch.</source>
        <translation>★ Captura perfecta.</translation>
    </message>
    <message>
        <source>It dropped %1!</source>
        <translation>¡Soltó %1!</translation>
    </message>
    <message>
        <source>You reach level %1!</source>
        <translation>¡Alcanzas el nivel %1!</translation>
    </message>
    <message>
        <source>Trophy worth</source>
        <translation>Valor del trofeo</translation>
    </message>
    <message>
        <source>Money and xp</source>
        <translation>Dinero y XP</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Unsold catch</source>
        <translation>Pesca sin vender</translation>
    </message>
    <message>
        <source>You reached the bottom</source>
        <translation>Llegaste al fondo</translation>
    </message>
    <message>
        <source>Time ran out above the bottom</source>
        <translation>Se acabó el tiempo antes del fondo</translation>
    </message>
    <message>
        <source>%1 × %2 for depth</source>
        <translation>%1 × %2 por profundidad</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Nothing on the hook. Steer into fish on the way up.</source>
        <translation>Nada en el anzuelo. Guíalo hacia los peces al subir.</translation>
    </message>
    <message>
        <source>Duels won: %1 of %2.</source>
        <translation>Duelos ganados: %1 de %2.</translation>
    </message>
    <message>
        <source>Lost to snags: %1. Escaped before they tired: %2.</source>
        <translation>Perdidos por enganches: %1. Escaparon sin cansarse: %2.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Dodge streak</source>
        <translation>Racha de esquivas</translation>
    </message>
    <message>
        <source>Down, up</source>
        <translation>Bajada, subida</translation>
    </message>
    <message>
        <source>Heaviest</source>
        <translation>Más pesado</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>Más raro</translation>
    </message>
    <message>
        <source>The snag meter reached %1 on %2. Keep the fish off snags: the meter falls by 1 for each beat in clear water.</source>
        <translation>El medidor de enganche llegó a %1 en %2. Aleja al pez de los enganches: el medidor baja 1 por cada pulso en agua despejada.</translation>
    </message>
    <message>
        <source>It does not tire unless you carry %1.</source>
        <translation>No se cansa si no llevas %1.</translation>
    </message>
    <message>
        <source>No fish here bites at this time of day.</source>
        <translation>Aquí no pica ningún pez a esta hora.</translation>
    </message>
    <message>
        <source>The line snapped</source>
        <translation>El sedal se rompió</translation>
    </message>
    <message>
        <source>It outlasted you</source>
        <translation>Aguantó más que tú</translation>
    </message>
    <message>
        <source>For a perfect catch, never let it snag or hide.</source>
        <translation>Para una captura perfecta, no dejes que se enganche ni se esconda.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>Yanks, blocks</source>
        <translation>Tirones, bloqueos</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>to descend</source>
        <translation>para bajar</translation>
    </message>
    <message>
        <source>Dodge the fish on the way down</source>
        <translation>Esquiva los peces al bajar</translation>
    </message>
    <message>
        <source>The hook is full</source>
        <translation>El anzuelo está lleno</translation>
    </message>
    <message>
        <source>Now catch the best ones!</source>
        <translation>¡Ahora captura los mejores!</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Guiar a la izquierda</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Guiar a la derecha</translation>
    </message>
    <message>
        <source>← → or drag to steer</source>
        <translation>← → o arrastra para guiar</translation>
    </message>
    <message>
        <source>Makes for %1.</source>
        <translation>Se dirige a: %1.</translation>
    </message>
    <message>
        <source>Will not tire without %1.</source>
        <translation>No se cansa sin %1.</translation>
    </message>
    <message>
        <source>Nothing here tires it.</source>
        <translation>Aquí nada lo cansa.</translation>
    </message>
    <message>
        <source>Tires only on %1.</source>
        <translation>Solo se cansa en: %1.</translation>
    </message>
    <message>
        <source>Immune to %1.</source>
        <translation>Inmune a: %1.</translation>
    </message>
    <message>
        <source>It wanders where it likes.</source>
        <translation>Deambula por donde quiere.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Stamina %1/%2</source>
        <translation>Energía %1/%2</translation>
    </message>
    <message>
        <source>Beat %1 of %2</source>
        <translation>Pulso %1 de %2</translation>
    </message>
    <message>
        <source>Snag %1/%2</source>
        <translation>Enganche %1/%2</translation>
    </message>
    <message>
        <source>Waiting for a bite…</source>
        <translation>Esperando una picada…</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Block point %1</source>
        <translation>Punto de bloqueo %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Combo: now the second yank</source>
        <translation>Combo: ahora el segundo tirón</translation>
    </message>
    <message>
        <source>With no rod, you cannot yank</source>
        <translation>Sin caña no puedes dar tirones</translation>
    </message>
    <message>
        <source>A yank changes its move, then must rest</source>
        <translation>Un tirón lo desvía, y luego debe recargarse</translation>
    </message>
    <message>
        <source>Saves: ✔ %1  ✘ %2 of %3</source>
        <translation>Salvaciones: ✔ %1  ✘ %2 de %3</translation>
    </message>
    <message>
        <source>You, level %1</source>
        <translation>Tú, nivel %1</translation>
    </message>
    <message>
        <source>AC %1 · %2 to hit · %3</source>
        <translation>CA %1 · ataque %2 · %3</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Golpear</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Cut the line</source>
        <translation>Cortar el sedal</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Huir</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Rocks!</source>
        <translation>¡Rocas!</translation>
    </message>
    <message>
        <source>Stunned!</source>
        <translation>¡Aturdido!</translation>
    </message>
    <message>
        <source>Close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message>
        <source>Fish on!</source>
        <translation>¡Picó!</translation>
    </message>
    <message>
        <source>Snag!</source>
        <translation>¡Enganche!</translation>
    </message>
    <message>
        <source>Immune!</source>
        <translation>¡Inmune!</translation>
    </message>
    <message>
        <source>It changes!</source>
        <translation>¡Cambia!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>¡Capturado!</translation>
    </message>
    <message>
        <source>The line snaps!</source>
        <translation>¡Se rompe el sedal!</translation>
    </message>
    <message>
        <source>It escapes!</source>
        <translation>¡Se escapa!</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Pesqueros</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>New dive</source>
        <translation>Otra inmersión</translation>
    </message>
    <message>
        <source>New cast</source>
        <translation>Otro lance</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Orilla</translation>
    </message>
    <message>
        <source>Advantage: </source>
        <translation>Ventaja: </translation>
    </message>
    <message>
        <source>Disadvantage: </source>
        <translation>Desventaja: </translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation>%1, necesita %2</translation>
    </message>
    <message>
        <source>What bites</source>
        <translation>Qué pica</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A fish of rank %1</source>
        <translation>Un pez de rango %1</translation>
    </message>
    <message>
        <source>A fish of rank %1 to %2</source>
        <translation>Un pez de rango %1 a %2</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>lance</translation>
    </message>
    <message>
        <source>%1, and one size up</source>
        <translation>%1, y un tamaño más</translation>
    </message>
    <message>
        <source>%1, but you pull gently</source>
        <translation>%1, pero tiras con suavidad</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>suerte</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>Tirada de lance</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>%1%2 to catch</source>
        <translation>%1%2 a la captura</translation>
    </message>
    <message>
        <source>Catch roll</source>
        <translation>Tirada de captura</translation>
    </message>
    <message>
        <source>Type roll</source>
        <translation>Tirada de tipo</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1, vale %2</translation>
    </message>
    <message>
        <source>First die</source>
        <translation>Primer dado</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>One end of the range</source>
        <translation>Un extremo del intervalo</translation>
    </message>
    <message>
        <source>Second die</source>
        <translation>Segundo dado</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>El otro extremo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Initiative: %1</source>
        <translation>Iniciativa: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 de daño</translation>
    </message>
    <message>
        <source>From a condition</source>
        <translation>Por una condición</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <translation>Turno perdido</translation>
    </message>
    <message>
        <source>To a condition</source>
        <translation>Por una condición</translation>
    </message>
    <message>
        <source>You flee</source>
        <translation>Huyes</translation>
    </message>
    <message>
        <source>It gets one last attack</source>
        <translation>Tiene un último ataque</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Salvación de muerte</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>aliados</translation>
    </message>
    <message>
        <source>You strike</source>
        <translation>Golpeas</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1 muerde</translation>
    </message>
    <message>
        <source>Critical! %1</source>
        <translation>¡Crítico! %1</translation>
    </message>
    <message>
        <source>Hit for %1</source>
        <translation>Golpe de %1</translation>
    </message>
    <message>
        <source>Search roll</source>
        <translation>Tirada de búsqueda</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encuentras: %1</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Ningún pez</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1, rango %2</translation>
    </message>
    <message>
        <source>You tie</source>
        <translation>Empatas</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Vincular</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Enlace en vivo</translation>
    </message>
    <message>
        <source>Drafts that go in too: %1.</source>
        <translation>Borradores que también se incluyen: %1.</translation>
    </message>
    <message>
        <source>Models that go in too: %1.</source>
        <translation>Modelos que también se incluyen: %1.</translation>
    </message>
    <message>
        <source>Models that are too large to go in: %1.</source>
        <translation>Modelos demasiado grandes para incluirlos: %1.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>¿Qué ha fallado?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Its band is below this spot&apos;s bottom</source>
        <translation>Su franja queda bajo el fondo de este pesquero</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 to find bait</source>
        <translation>%1 de hallar cebo</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Rolls %1 · stake %2 · %3 xp</source>
        <translation>Tirada %1 · apuesta %2 · %3 XP</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Nothing to sell</source>
        <translation>Nada que vender</translation>
    </message>
    <message>
        <source>A defeat loses what is unsold</source>
        <translation>Una derrota te quita lo no vendido</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Sin heridas</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 por recuperar</translation>
    </message>
    <message>
        <source>Wounds last from duel to duel</source>
        <translation>Las heridas pasan de un duelo a otro</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Level %1 · Health %2/%3 · Money %4 · %5 xp</source>
        <translation>Nivel %1 · Salud %2/%3 · Dinero %4 · %5 XP</translation>
    </message>
    <message>
        <source>Tackle: %1</source>
        <translation>Aparejos: %1</translation>
    </message>
    <message>
        <source>This game has no fishing spots yet.</source>
        <translation>Este juego aún no tiene pesqueros.</translation>
    </message>
    <message>
        <source>Where will you fish?</source>
        <translation>¿Dónde vas a pescar?</translation>
    </message>
    <message>
        <source>☾ Night</source>
        <translation>☾ Noche</translation>
    </message>
    <message>
        <source>☀ Day</source>
        <translation>☀ Día</translation>
    </message>
    <message>
        <source>Draws no fish in particular</source>
        <translation>No atrae a ningún pez en especial</translation>
    </message>
    <message>
        <source>★ Hooks %1</source>
        <translation>★ Hace picar a %1</translation>
    </message>
    <message>
        <source>No favourite here</source>
        <translation>Sin favorito aquí</translation>
    </message>
    <message>
        <source>Bites left: %1</source>
        <translation>Picadas restantes: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 is at hand</source>
        <translation>Tienes a mano: %1</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>As hard as you can</source>
        <translation>Con toda la fuerza</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Anything may answer</source>
        <translation>Puede picar cualquier cosa</translation>
    </message>
    <message>
        <source>Nothing over rank %1 answers</source>
        <translation>No pica nada de rango mayor que %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Health %1 · AC %2 · %3</source>
        <translation>Salud %1 · CA %2 · %3</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>The fish keeps its own beat</source>
        <translation>El pez marca su propio ritmo</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Each beat waits for you</source>
        <translation>Cada pulso te espera</translation>
    </message>
    <message>
        <source>Ranked dives</source>
        <translation>Clasificatorias</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>Peces capturados</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>Prof. máxima</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Roces</translation>
    </message>
    <message>
        <source>Best dodge streak</source>
        <translation>Mejor racha de esquivas</translation>
    </message>
    <message>
        <source>%1 You can still dive, unranked.</source>
        <translation>%1 Aún puedes hacer inmersiones, sin clasificar.</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Your ranked dives will be listed here.</source>
        <translation>Aquí aparecerán tus inmersiones clasificatorias.</translation>
    </message>
    <message>
        <source>Nobody has dived here yet. Be the first!</source>
        <translation>Aún no hay inmersiones aquí. ¡Haz la primera!</translation>
    </message>
    <message>
        <source>This game has no dives to rank.</source>
        <translation>Este juego no tiene inmersiones que clasificar.</translation>
    </message>
    <message>
        <source>Nothing to show until the server answers.</source>
        <translation>Nada que mostrar hasta que responda el servidor.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Your dives</source>
        <translation>Tus inmersiones</translation>
    </message>
    <message>
        <source>Ranked: by day, with no gear or bait</source>
        <translation>Clasificatoria: de día, sin equipo ni cebo</translation>
    </message>
    <message>
        <source>Next spot</source>
        <translation>Otro pesquero</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Sumergir</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Everyone who reads the leaderboard will see it.</source>
        <translation>Lo verá cualquiera que mire la clasificación.</translation>
    </message>
    <message>
        <source>Play as Guest</source>
        <translation>Jugar como invitado</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>1234567890 qwertyuiop asdfghjkl&apos; zxcvbnm-._</source>
        <extracomment>The keys that are drawn for typing a name: four rows of at most ten.</extracomment>
        <translation>1234567890 qwertyuiop asdfghjklñ zxcvbnm-._</translation>
    </message>
    <message>
        <source>1234567890 QWERTYUIOP ASDFGHJKL&apos; ZXCVBNM-._</source>
        <extracomment>The same keys, with Shift.</extracomment>
        <translation>1234567890 QWERTYUIOP ASDFGHJKLÑ ZXCVBNM-._</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sin clasificar</translation>
    </message>
    <message>
        <source>The time that the server allows for a dive has run out.</source>
        <translation>Se agotó el tiempo que el servidor da para una inmersión.</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>Clasificatoria</translation>
    </message>
    <message>
        <source>Finish within %1, or it will not count.</source>
        <translation>Termina en menos de %1, o no contará.</translation>
    </message>
    <message>
        <source>Sending your run…</source>
        <translation>Enviando tu partida…</translation>
    </message>
    <message>
        <source>Your last run: rank %1</source>
        <translation>Tu última partida: posición %1</translation>
    </message>
    <message>
        <source>Your best at this spot.</source>
        <translation>Tu récord en este pesquero.</translation>
    </message>
    <message>
        <source>Your best, %1, has rank %2.</source>
        <translation>Tu récord, %1, ocupa la posición %2.</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>Aún sin clasificar</translation>
    </message>
    <message>
        <source>Your last run is not ranked yet</source>
        <translation>Tu última partida aún no está clasificada</translation>
    </message>
    <message>
        <source>%1 The game keeps trying (%2 left).</source>
        <translation>%1 El juego sigue intentándolo (tiempo restante: %2).</translation>
    </message>
    <message>
        <source>Your last run is unranked</source>
        <translation>Tu última partida no se clasificó</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Your last run is sent first.</source>
        <translation>Antes se envía tu última partida.</translation>
    </message>
    <message>
        <source>The server chooses the water.</source>
        <translation>El servidor elige las aguas.</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Partida de %1</translation>
    </message>
    <message>
        <source>Select a fish to see it swim, or a spot to cast there.</source>
        <translation>Selecciona un pez para verlo nadar, o un pesquero para lanzar allí.</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Vence a %1</translation>
    </message>
    <message>
        <source>Catch %1 × %2</source>
        <translation>Captura %1 × %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 or larger</source>
        <translation>%1 o mayor</translation>
    </message>
    <message>
        <source>perfectly</source>
        <translation>a la perfección</translation>
    </message>
    <message>
        <source>%1 xp</source>
        <translation>%1 XP</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>favor</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>Día %1, %2</translation>
    </message>
    <message>
        <source>No coins</source>
        <translation>Sin monedas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Cannot swim.</source>
        <translation>No puede nadar.</translation>
    </message>
    <message>
        <source>Lands it</source>
        <translation>Lo captura</translation>
    </message>
    <message>
        <source>Stamina stays at %1</source>
        <translation>La energía sigue en %1</translation>
    </message>
    <message>
        <source>Stamina %1 → %2</source>
        <translation>Energía %1 → %2</translation>
    </message>
    <message>
        <source>Snag %1 → %2</source>
        <translation>Enganche %1 → %2</translation>
    </message>
    <message>
        <source>Rams</source>
        <translation>Embiste</translation>
    </message>
    <message>
        <source>Carried by the flow</source>
        <translation>Lo arrastra la corriente</translation>
    </message>
    <message>
        <source>%1 gives way</source>
        <translation>%1 cede</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: activo</translation>
    </message>
    <message>
        <source>%1: until it reaches %2</source>
        <translation>%1: hasta que llegue a %2</translation>
    </message>
    <message>
        <source>%1: when it reaches %2</source>
        <translation>%1: cuando llegue a %2</translation>
    </message>
    <message>
        <source>%1: until it rams something</source>
        <translation>%1: hasta que embista algo</translation>
    </message>
    <message>
        <source>%1: when it rams something</source>
        <translation>%1: cuando embista algo</translation>
    </message>
    <message>
        <source>%1: until you yank</source>
        <translation>%1: hasta que tires</translation>
    </message>
    <message>
        <source>%1: when you yank</source>
        <translation>%1: cuando tires</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>Makes for %1, but sometimes strays.</source>
        <translation>Se dirige a: %1, pero a veces se desvía.</translation>
    </message>
    <message>
        <source>Tires faster than usual.</source>
        <translation>Se cansa más rápido de lo normal.</translation>
    </message>
    <message>
        <source>Combo: two yanks in one beat. Choose the first</source>
        <translation>Combo: dos tirones en un pulso. Elige el primero</translation>
    </message>
    <message>
        <source>A letter blocks that cell. Press it again to lift the block</source>
        <translation>Una letra bloquea esa celda. Púlsala otra vez para quitar el bloqueo</translation>
    </message>
    <message>
        <source>%1: over</source>
        <translation>%1: se acabó</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The arrow is its next move. Tap a cell for its name</source>
        <translation>La flecha es su próximo movimiento. Toca una casilla para ver su nombre</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>It opens in the same game on another device, in a browser or not.</source>
        <translation>Se abre en el mismo juego en otro dispositivo, con o sin navegador.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Your game is set aside, under Saved games.</source>
        <translation>Tu partida se conserva en «Partidas guardadas».</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Abrir una partida guardada</translation>
    </message>
    <message>
        <source>From a file. The game that is here is set aside.</source>
        <translation>Desde un archivo. La partida actual se conserva.</translation>
    </message>
    <message>
        <source>Drop its file on this window. The game that is here is set aside.</source>
        <translation>Suelta su archivo en esta ventana. La partida actual se conserva.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Conservadas</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Drag to steer</source>
        <translation>Arrastra para dirigir</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>An earlier game</source>
        <translation>Una partida anterior</translation>
    </message>
    <message>
        <source>Depth: %1</source>
        <translation>Profundidad: %1</translation>
    </message>
    <message>
        <source>Samples of its band, %1</source>
        <translation>Muestras de su franja, %1</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>%1 %2 o más</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>de día</translation>
    </message>
    <message>
        <source>at night</source>
        <translation>de noche</translation>
    </message>
    <message>
        <source>Bites only: %1</source>
        <translation>Solo pica: %1</translation>
    </message>
    <message>
        <source>Bites best: %1</source>
        <translation>Pica mejor: %1</translation>
    </message>
    <message>
        <source>Tires a fish</source>
        <translation>Cansa al pez</translation>
    </message>
    <message>
        <source>Shrugs off snags</source>
        <translation>Resiste enganches</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>Fuerza del sedal</translation>
    </message>
    <message>
        <source>Steering in a dive</source>
        <translation>Control en la inmersión</translation>
    </message>
    <message>
        <source>Fish on a diving hook</source>
        <translation>Peces por inmersión</translation>
    </message>
    <message>
        <source>Aim of a dice cast</source>
        <translation>Puntería del lance de dados</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Size of what bites</source>
        <translation>Tamaño de lo que pica</translation>
    </message>
    <message>
        <source>Quality of a trophy</source>
        <translation>Calidad del trofeo</translation>
    </message>
    <message>
        <source>Quality of a trophy at night</source>
        <translation>Calidad del trofeo de noche</translation>
    </message>
    <message>
        <source>Finding bait</source>
        <translation>Búsqueda de cebo</translation>
    </message>
    <message>
        <source>Armour in a duel</source>
        <translation>Armadura en duelo</translation>
    </message>
    <message>
        <source>Chance to hit in a duel</source>
        <translation>Acierto en duelo</translation>
    </message>
    <message>
        <source>Damage in a duel</source>
        <translation>Daño en duelo</translation>
    </message>
    <message>
        <source>Damage of the first hit</source>
        <translation>Daño del primer golpe</translation>
    </message>
    <message>
        <source>Allies in a duel</source>
        <translation>Aliados en duelo</translation>
    </message>
    <message>
        <source>Room for bait</source>
        <translation>Espacio para cebos</translation>
    </message>
    <message>
        <source>Room for charms</source>
        <translation>Espacio para amuletos</translation>
    </message>
    <message>
        <source>Blocks that can stand at once</source>
        <translation>Bloqueos simultáneos</translation>
    </message>
    <message>
        <source>Places for a block</source>
        <translation>Sitios para bloquear</translation>
    </message>
    <message>
        <source>Two tries at each catch roll</source>
        <translation>Dos intentos en cada tirada de captura</translation>
    </message>
    <message>
        <source>What bites is one size larger</source>
        <translation>Lo que pica es una talla mayor</translation>
    </message>
    <message>
        <source>A fish starts a duel %1</source>
        <translation>El pez empieza el duelo con «%1»</translation>
    </message>
    <message>
        <source>Once in a duel: %1</source>
        <translation>Una vez por duelo: %1</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>Ya no: %1</translation>
    </message>
    <message>
        <source>%1, and more as your level rises</source>
        <translation>%1, y más al subir de nivel</translation>
    </message>
    <message>
        <source>%1, and more with luck</source>
        <translation>%1, y más con suerte</translation>
    </message>
    <message>
        <source>Yank: %1</source>
        <translation>Tirón: %1</translation>
    </message>
    <message>
        <source>A yank ends the beat at once</source>
        <translation>Un tirón termina el pulso al instante</translation>
    </message>
    <message>
        <source>A yank moves the fish at once</source>
        <translation>Un tirón mueve al pez al instante</translation>
    </message>
    <message>
        <source>It does the same as your %1.</source>
        <translation>Hace lo mismo que tu %1.</translation>
    </message>
    <message>
        <source>Compared with your %1:</source>
        <translation>Frente a tu %1:</translation>
    </message>
    <message>
        <source>For duels. At other water you take your other rod.</source>
        <translation>Para duelos. En otras aguas usas tu otra caña.</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Aún sin capturar</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>Capturas: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>«%1» está cumplida.</translation>
    </message>
    <message>
        <source>%1 has a job for you.</source>
        <translation>%1 tiene un encargo para ti.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Wounds last until you sleep.</source>
        <translation>Las heridas duran hasta que duermas.</translation>
    </message>
    <message>
        <source>You are badly hurt. There is a bed at %1.</source>
        <translation>Estás malherido. Hay una cama en %1.</translation>
    </message>
    <message>
        <source>They buy fish here.</source>
        <translation>Aquí compran pescado.</translation>
    </message>
    <message>
        <source>You can afford new gear.</source>
        <translation>Puedes permitirte equipo nuevo.</translation>
    </message>
    <message>
        <source>A quest is done. Hand it in at %1.</source>
        <translation>Has cumplido una misión. Entrégala en %1.</translation>
    </message>
    <message>
        <source>Your creel is heavy. %1 buys fish.</source>
        <translation>Tu cesta pesa. En %1 compran pescado.</translation>
    </message>
    <message>
        <source>Your %1 will hook %2.</source>
        <translation>Con %1 picará %2.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>At %1, there is a boss that your bait will hook.</source>
        <translation>En %1 hay un jefe que picará tu cebo.</translation>
    </message>
    <message>
        <source>Someone at %1 has a job for you.</source>
        <translation>Alguien en %1 tiene un encargo para ti.</translation>
    </message>
    <message>
        <source>The fish are waiting.</source>
        <translation>Los peces esperan.</translation>
    </message>
    <message>
        <source>Still to beat: %1. Quests and searches bring their bait.</source>
        <translation>Por vencer: %1. Su cebo sale de misiones y búsquedas.</translation>
    </message>
    <message>
        <source>Find bait</source>
        <translation>Buscar cebo</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Viajar</translation>
    </message>
    <message>
        <source>New quest</source>
        <translation>Nueva misión</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Sound and comfort</source>
        <translation>Sonido y comodidad</translation>
    </message>
    <message>
        <source>Volume, motion, text size, language and keys.</source>
        <translation>Volumen, movimiento, tamaño del texto, idioma y teclas.</translation>
    </message>
    <message>
        <source>Anything may answer, and some of it can beat you.</source>
        <translation>Puede picar cualquier cosa, y algunas pueden vencerte.</translation>
    </message>
    <message>
        <source>Nothing larger answers. Pull harder as your level rises.</source>
        <translation>No pica nada mayor. Tira más fuerte al subir de nivel.</translation>
    </message>
    <message>
        <source>The water</source>
        <translation>El agua</translation>
    </message>
    <message>
        <source>Something large</source>
        <translation>Algo grande</translation>
    </message>
    <message>
        <source>It takes only %1. Try quests, and look for bait.</source>
        <translation>Solo pica %1. Prueba con misiones y busca cebo.</translation>
    </message>
    <message>
        <source>Sleep until dawn</source>
        <translation>Dormir hasta el alba</translation>
    </message>
    <message>
        <source>Sleep until dusk</source>
        <translation>Dormir hasta el ocaso</translation>
    </message>
    <message>
        <source>You wake healed. Other fish bite by night than by day.</source>
        <translation>Despiertas curado. De noche pican otros peces.</translation>
    </message>
    <message>
        <source>How do you like to fight a fish?</source>
        <translation>¿Cómo prefieres luchar con un pez?</translation>
    </message>
    <message>
        <source>Turn by turn, it waits while you think. In real time, it keeps its own beat. You can change this in the settings.</source>
        <translation>Por turnos, espera mientras piensas. En tiempo real, sigue su propio pulso. Puedes cambiarlo en los ajustes.</translation>
    </message>
    <message>
        <source>In real time</source>
        <translation>En tiempo real</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>Ganas %1.</translation>
    </message>
    <message>
        <source>A tie. You keep your stake.</source>
        <translation>Empate. Conservas tu apuesta.</translation>
    </message>
    <message>
        <source>You lose your stake.</source>
        <translation>Pierdes tu apuesta.</translation>
    </message>
    <message>
        <source>One cast each</source>
        <translation>Un lance cada uno</translation>
    </message>
    <message>
        <source>Word gets round</source>
        <translation>Corre la voz</translation>
    </message>
    <message>
        <source>Stronger fish, better gear, and more skill to learn.</source>
        <translation>Peces más fuertes, mejor equipo y más que aprender.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Fish landed</source>
        <translation>Peces cobrados</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Every boss is caught. The water is yours, for as long as you like.</source>
        <translation>Has capturado a todos los jefes. El agua es tuya mientras quieras.</translation>
    </message>
    <message>
        <source>Something large takes an interest</source>
        <translation>Algo grande se interesa</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Aguas profundas</translation>
    </message>
    <message>
        <source>On the way down, dodge the fish: the deeper you get, the better. On the way up, steer into them.</source>
        <translation>Al bajar, esquiva los peces: cuanto más hondo, mejor. Al subir, ve a por ellos.</translation>
    </message>
    <message>
        <source>These fish fight back</source>
        <translation>Estos peces se defienden</translation>
    </message>
    <message>
        <source>You see what has bitten, and your chance against it, before you choose to fight. Wounds last until you sleep.</source>
        <translation>Ves qué ha picado, y tus opciones de ganar, antes de decidir si luchas. Las heridas duran hasta que duermas.</translation>
    </message>
    <message>
        <source>The road is open to %1.</source>
        <translation>Se abre el camino a %1.</translation>
    </message>
    <message>
        <source>New quests: %1.</source>
        <translation>Nuevas misiones: %1.</translation>
    </message>
    <message>
        <source>New gear: %1.</source>
        <translation>Nuevo equipo: %1.</translation>
    </message>
    <message>
        <source>Throw away all of your %1?</source>
        <translation>¿Desechar todo tu cebo de %1?</translation>
    </message>
    <message>
        <source>That frees its place in your box.</source>
        <translation>Así liberas su hueco en la caja.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Perfect catches master it, which unlocks the next.</source>
        <translation>Las capturas perfectas lo dominan, y eso desbloquea el siguiente.</translation>
    </message>
    <message>
        <source>Continue from the save before it</source>
        <translation>Seguir desde la partida anterior</translation>
    </message>
    <message>
        <source>On the road to</source>
        <translation>De camino a</translation>
    </message>
    <message>
        <source>You cut the line. To meet smaller fish, pull less hard.</source>
        <translation>Cortaste el sedal. Para dar con peces menores, tira menos.</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Fish landed: %1</source>
        <translation>Peces cobrados: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>A fish always shows its next move. Press Wait, and watch it go.</source>
        <translation>Un pez siempre muestra su próximo movimiento. Pulsa Esperar y míralo.</translation>
    </message>
    <message>
        <source>Bar its way: press the marked letter on the water.</source>
        <translation>Córtale el paso: pulsa la letra marcada en el agua.</translation>
    </message>
    <message>
        <source>It is making for a ✕, and too many snags break your line. Yank it away.</source>
        <translation>Va hacia una ✕, y demasiados enganches rompen el sedal. Apártalo con un tirón.</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one: on %1 it loses %2 stamina.</source>
        <translation>Un tirón cambia su movimiento. Usa el resaltado: en %1 pierde %2 de energía.</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one, to lead it to the tiles that tire it most.</source>
        <translation>Un tirón cambia su movimiento. Usa el resaltado para llevarlo adonde más se cansa.</translation>
    </message>
    <message>
        <source>After a yank, the rod must rest. Press Wait.</source>
        <translation>Tras un tirón, la caña debe descansar. Pulsa Esperar.</translation>
    </message>
    <message>
        <source>It tires by itself where it is going, and at 0 stamina it is yours. Press Wait.</source>
        <translation>Allí donde va se cansa solo, y con 0 de energía es tuyo. Pulsa Esperar.</translation>
    </message>
    <message>
        <source>No yank helps just now, so save it. Press Wait.</source>
        <translation>Ahora no sirve ningún tirón, así que guárdalo. Pulsa Esperar.</translation>
    </message>
    <message>
        <source>deep</source>
        <translation>de hondo</translation>
    </message>
    <message>
        <source>deep · bonus ×%1</source>
        <translation>hondo · bono ×%1</translation>
    </message>
    <message>
        <source>on the hook</source>
        <translation>en el anzuelo</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Inmune</translation>
    </message>
    <message>
        <source>Keep it off the cells with a ✕, and the meter falls</source>
        <translation>Aléjalo de las celdas con ✕ y el medidor bajará</translation>
    </message>
    <message>
        <source>Each patch of water drains the stamina that it shows</source>
        <translation>Cada zona de agua resta la energía que indica</translation>
    </message>
    <message>
        <source>On framed tiles it rests, and may recover</source>
        <translation>En las casillas con marco descansa y puede recuperarse</translation>
    </message>
    <message>
        <source>Your chance to win: %1</source>
        <translation>Opciones de ganar: %1</translation>
    </message>
    <message>
        <source>Hide dice</source>
        <translation>Ocultar dados</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>You reel in</source>
        <translation>Recoges el sedal</translation>
    </message>
    <message>
        <source>You have lost only some time.</source>
        <translation>Solo has perdido algo de tiempo.</translation>
    </message>
    <message>
        <source>The fish keeps a bite of your %1.</source>
        <translation>El pez se queda un bocado de tu %1.</translation>
    </message>
    <message>
        <source>Give up this cast?</source>
        <translation>¿Abandonar este lance?</translation>
    </message>
    <message>
        <source>What is on the hook gets away, and bait that was bitten is spent.</source>
        <translation>Lo que esté en el anzuelo escapa, y el cebo mordido se gasta.</translation>
    </message>
    <message>
        <source>Keep fishing</source>
        <translation>Seguir pescando</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>★ Boss caught</source>
        <translation>★ Jefe capturado</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Music and ambience</source>
        <translation>Música y ambiente</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Teclas y mando</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>Pulsa un botón…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>While fishing</source>
        <translation>Al pescar</translation>
    </message>
    <message>
        <source>Wait, or strike</source>
        <translation>Esperar o golpear</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Press the chosen button</source>
        <translation>Pulsar el botón elegido</translation>
    </message>
    <message>
        <source>In menus</source>
        <translation>En los menús</translation>
    </message>
    <message>
        <source>Arrows, Enter and Esc</source>
        <translation>Flechas, Intro y Esc</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter acts, and Esc goes back. ← and →, or 1 to 6, turn the page. M mutes, and F12 reports a bug.</source>
        <translation>↑ y ↓ eligen, Intro actúa y Esc vuelve. ← y →, o del 1 al 6, pasan página. M silencia y F12 informa de un fallo.</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Teclas habituales</translation>
    </message>
    <message>
        <source>You lack the stake of %1</source>
        <translation>Te falta la apuesta de %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>It will touch a ✕, which strains your line. Clear water eases it again, so use the lit button.</source>
        <translation>Tocará una ✕, que tensa tu sedal. El agua libre lo alivia, así que usa el botón resaltado.</translation>
    </message>
    <message>
        <source>First to act</source>
        <translation>Actúa primero</translation>
    </message>
    <message>
        <source>Second to act</source>
        <translation>Actúa después</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish) worth %2</source>
        <translation>
            <numerusform>%1 pez por valor de %2</numerusform>
            <numerusform>%1 peces por valor de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bait: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>Cebo: %1 de %2 ranura</numerusform>
            <numerusform>Cebo: %1 de %2 ranuras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Charms: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>Amuletos: %1 de %2 ranura</numerusform>
            <numerusform>Amuletos: %1 de %2 ranuras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still had %1 stamina after %2 (beat|beats). Bring it sooner to the tiles that tire it most, and keep it there.</source>
        <translation>
            <numerusform>Aún tenía %1 de energía tras %2 pulso. Llévalo antes a las casillas que más lo cansan y mantenlo allí.</numerusform>
            <numerusform>Aún tenía %1 de energía tras %2 pulsos. Llévalo antes a las casillas que más lo cansan y mantenlo allí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dashes %1 (cell|cells) a beat.</source>
        <translation>
            <numerusform>Avanza %1 celda por pulso.</numerusform>
            <numerusform>Avanza %1 celdas por pulso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 more (beat|beats)</source>
        <translation>
            <numerusform>%1: %2 pulso más</numerusform>
            <numerusform>%1: %2 pulsos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 (beat|beats)</source>
        <translation>
            <numerusform>%1 en %2 pulso</numerusform>
            <numerusform>%1 en %2 pulsos</numerusform>
        </translation>
    </message>
    <message>
        <source>The report holds your note, the last moves, a picture of the game, the name of your system, and all of the game&apos;s records (%1).</source>
        <translation>El informe contiene tu nota, las últimas jugadas, una imagen del juego, el nombre de tu sistema y todos los registros del juego (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish), worth %2</source>
        <translation>
            <numerusform>%1 pez, valor: %2</numerusform>
            <numerusform>%1 peces, valor: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat %1, %2 (time|times)</source>
        <translation>
            <numerusform>Vence a %1 %2 vez</numerusform>
            <numerusform>Vence a %1 %2 veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Catch %1 (fish|fish)</source>
        <translation>
            <numerusform>Captura %1 pez</numerusform>
            <numerusform>Captura %1 peces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (point|points)</source>
        <translation>
            <numerusform>%1 punto</numerusform>
            <numerusform>%1 puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Any game that you saved is as it was.</source>
        <translation>Si tenías una partida guardada, sigue intacta.</translation>
    </message>
    <message>
        <source>The game could not be downloaded. Check your connection.</source>
        <translation>No se pudo descargar el juego. Comprueba tu conexión.</translation>
    </message>
    <message>
        <source>The game has stopped at an error.</source>
        <translation>El juego se ha detenido por un error.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.</source>
        <translation>El juego necesita WebGL 2, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware o prueba otro navegador.</translation>
    </message>
    <message>
        <source>The game&apos;s program is damaged, or this browser is too old to run it.</source>
        <translation>El programa del juego está dañado, o este navegador es demasiado antiguo.</translation>
    </message>
    <message>
        <source>This browser has no WebAssembly, which the game needs. Try another browser.</source>
        <translation>Este navegador no tiene WebAssembly, que el juego necesita. Prueba otro navegador.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. To keep your game, choose Save to a file in the settings.</source>
        <translation>Este navegador no deja que la página guarde nada. Para conservar tu partida, elige «Guardar en un archivo» en los ajustes.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. To keep your game, choose Save to a file in the settings.</source>
        <translation>El almacenamiento de este navegador está lleno. Para conservar tu partida, elige «Guardar en un archivo» en los ajustes.</translation>
    </message>
    <message>
        <source>This file is damaged, or this browser is too old to unpack it.</source>
        <translation>Este archivo está dañado, o este navegador es demasiado antiguo para abrirlo.</translation>
    </message>
    <message>
        <source>This game must be opened from a web server. One that opens from the disk is exported as a single .html file.</source>
        <translation>Este juego debe abrirse desde un servidor web. Para abrirlo desde el disco, se exporta como un solo archivo .html.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>Esperando al editor…</translation>
    </message>
</context>
</TS>
