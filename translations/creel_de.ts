<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AssetFiles</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Add to assets/</source>
        <translation>Zu assets/ hinzufügen</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>The file was not added.</source>
        <translation>Die Datei wurde nicht hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>CareerSteps</name>
    <message>
        <source>nothing landed</source>
        <translation>nichts gelandet</translation>
    </message>
    <message>
        <source>The career&apos;s steps</source>
        <translation>Die Schritte der Karriere</translation>
    </message>
</context>
<context>
    <name>CareerTimeline</name>
    <message>
        <source>What the bot did</source>
        <translation>Was der Bot tat</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>Meilensteine</translation>
    </message>
    <message>
        <source>Minute %1: %2</source>
        <translation>Minute %1: %2</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>There is no earlier pack there to compare with.</source>
        <translation>Dort liegt kein früheres Paket zum Vergleichen.</translation>
    </message>
    <message>
        <source>Comparing with the earlier pack…</source>
        <translation>Vergleich mit dem früheren Paket…</translation>
    </message>
    <message>
        <source>Nothing differs from the earlier pack.</source>
        <translation>Kein Unterschied zum früheren Paket.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a record or a command, or type a query such as tier=2</source>
        <translation>Datensatz oder Befehl suchen, oder eine Abfrage wie tier=2</translation>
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
        <translation>Die beiden Sets</translation>
    </message>
    <message>
        <source>At level 1</source>
        <translation>Auf Level 1</translation>
    </message>
    <message>
        <source>B against A</source>
        <translation>B gegenüber A</translation>
    </message>
    <message>
        <source>%1, from the start</source>
        <translation>%1, ab Spielbeginn</translation>
    </message>
    <message>
        <source>Pick gear for A and B above, or select a piece and press A or B.</source>
        <translation>Wählen Sie oben Ausrüstung für A und B, oder wählen Sie ein Teil und drücken Sie A oder B.</translation>
    </message>
</context>
<context>
    <name>CoverageList</name>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>In no playtest</source>
        <translation>In keinem Spieltest</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>DepthPainter</name>
    <message>
        <source>Odds at each depth</source>
        <translation>Chancen je Tiefe</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0 %</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>Expected points</source>
        <translation>Erwartete Punkte</translation>
    </message>
    <message>
        <source>Out of the hook&apos;s reach</source>
        <translation>Für den Haken unerreichbar</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Keine Fische</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Of all spawns</source>
        <translation>Gesamtanteil</translation>
    </message>
    <message>
        <source>night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Depth
(%1)</source>
        <translation>Tiefe
(%1)</translation>
    </message>
    <message>
        <source>Bottom, %1</source>
        <translation>Grund, %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>nicht jetzt</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d. MMM, HH:mm</translation>
    </message>
</context>
<context>
    <name>DiceForm</name>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chances on %1.</source>
        <translation>Chancen mit %1.</translation>
    </message>
    <message>
        <source>Chances on a bare hook.</source>
        <translation>Chancen mit blankem Haken.</translation>
    </message>
    <message>
        <source>These are the project&apos;s tables. A spot&apos;s Rules can replace each.</source>
        <translation>Dies sind die Tabellen des Projekts. Die Regeln eines Spots können jede ersetzen.</translation>
    </message>
    <message>
        <source>The spot&apos;s own: %1. The rest are the project&apos;s.</source>
        <translation>Vom Spot: %1. Der Rest stammt vom Projekt.</translation>
    </message>
</context>
<context>
    <name>EconomyView</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Money a minute</source>
        <translation>Geld pro Minute</translation>
    </message>
    <message>
        <source>Xp a minute</source>
        <translation>EP pro Minute</translation>
    </message>
    <message>
        <source>× the median</source>
        <translation>× Median</translation>
    </message>
    <message>
        <source>One career&apos;s money</source>
        <translation>Geld einer Karriere</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Selling fish</source>
        <translation>Fischverkauf</translation>
    </message>
    <message>
        <source>Duels and bosses</source>
        <translation>Duelle und Bosse</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Wettkämpfe</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Geschenke</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Edits a Creel project.</source>
        <translation>Bearbeitet ein Creel-Projekt.</translation>
    </message>
    <message>
        <source>The project folder to open.</source>
        <translation>Der zu öffnende Projektordner.</translation>
    </message>
    <message>
        <source>A bug report (.creelbug) to show, beside that project or the latest.</source>
        <translation>Ein Fehlerbericht (.creelbug), der mit diesem oder dem letzten Projekt gezeigt wird.</translation>
    </message>
</context>
<context>
    <name>FieldMenu</name>
    <message>
        <source>Search the effects</source>
        <translation>Effekte durchsuchen</translation>
    </message>
</context>
<context>
    <name>FieldText</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>More than chance would explain</source>
        <translation>Mehr, als der Zufall erklärt</translation>
    </message>
    <message>
        <source>Within what chance would explain</source>
        <translation>Im Rahmen des Zufalls</translation>
    </message>
</context>
<context>
    <name>GearButton</name>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
    <message>
        <source>No gear</source>
        <translation>Keine Ausrüstung</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>Neue Ausrüstung…</translation>
    </message>
</context>
<context>
    <name>GearDiagram</name>
    <message>
        <source>No cost</source>
        <translation>Kostenlos</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Gesamt: %1</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Use this map</source>
        <translation>Diese Karte verwenden</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>Karte für %1 erzeugen</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>Gesperrte Zellen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Click cells to lock them.</source>
        <translation>Zellen anklicken, um sie zu sperren.</translation>
    </message>
    <message>
        <source>Paint with these tiles:</source>
        <translation>Mit diesen Kacheln malen:</translation>
    </message>
    <message>
        <source>It keeps the size, the markers, the switches and the locked cells.</source>
        <translation>Größe, Marker, Schalter und gesperrte Zellen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, and is not mindless. Tick tactics first to ask for more.</source>
        <translation>Jede Karte ist mit dem Set zu gewinnen, aber nicht gedankenlos. Wer mehr verlangt, hakt zuerst Taktiken an.</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, needs %1, and is not mindless.</source>
        <translation>Jede Karte ist mit dem Set zu gewinnen, erfordert %1 und ist nicht gedankenlos zu schaffen.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No map met the brief. The nearest one falls short: %1.</source>
        <translation>Keine Karte erfüllt die Vorgabe. Der nächstbesten fehlt etwas: %1.</translation>
    </message>
    <message>
        <source>The short, forgiving and readable ones come first.</source>
        <translation>Kurze, nachsichtige und übersichtliche Karten stehen vorn.</translation>
    </message>
    <message>
        <source>Beats: %1. Key beats: %2.</source>
        <translation>Takte: %1. Schlüsseltakte: %2.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search for more</source>
        <translation>Weitere suchen</translation>
    </message>
</context>
<context>
    <name>Graphics</name>
    <message>
        <source>Qt Quick is set to its software backend, which draws no 3D. Unset QT_QUICK_BACKEND.</source>
        <translation>Qt Quick ist auf das Software-Backend eingestellt, das kein 3D zeichnet. Entfernen Sie die Variable QT_QUICK_BACKEND.</translation>
    </message>
    <message>
        <source>OpenGL is not available on this display. Install a graphics driver, or Mesa (libgl1-mesa-dri).</source>
        <translation>OpenGL ist auf diesem Display nicht verfügbar. Installieren Sie einen Grafiktreiber oder Mesa (libgl1-mesa-dri).</translation>
    </message>
    <message>
        <source>The QML module %1 is missing, or cannot be loaded. Install the package %2.
%3</source>
        <translation>Das QML-Modul %1 fehlt oder lässt sich nicht laden. Installieren Sie das Paket %2.
%3</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start it from a desktop, or under xvfb-run (package xvfb).</source>
        <translation>Es gibt keine Anzeige für ein Fenster. Starten Sie das Programm vom Desktop oder mit xvfb-run (Paket xvfb).</translation>
    </message>
    <message>
        <source>Qt&apos;s platform plugin &quot;%1&quot; is missing, or cannot be loaded. Install or reinstall: %2</source>
        <translation>Qts Plattform-Plugin „%1“ fehlt oder lässt sich nicht laden. Installieren Sie (erneut): %2</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Help for what is on screen</source>
        <translation>&amp;Hilfe zur aktuellen Ansicht</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Ta&amp;sten</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Nothing of this kind came up.</source>
        <translation>Nichts dieser Art kam vor.</translation>
    </message>
    <message>
        <source>— the last run</source>
        <translation>— der letzte Lauf</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of this language, in itself</comment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when Creel starts again.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Creel.</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Search by language or code</source>
        <translation>Nach Sprache oder Code suchen</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird abgefragt…</translation>
    </message>
    <message>
        <source>Give a server&apos;s address to see its leaderboards.</source>
        <translation>Geben Sie eine Serveradresse an, um die Bestenlisten zu sehen.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Open a leaderboard run</source>
        <translation>Lauf aus Bestenliste öffnen</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080</source>
        <translation>Z. B. http://127.0.0.1:8080</translation>
    </message>
    <message>
        <source>Choose one below, or give its number or link</source>
        <translation>Unten wählen oder Nummer oder Link angeben</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Die Besten</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>L&amp;auf</translation>
    </message>
    <message>
        <source>S&amp;pot</source>
        <translation>S&amp;pot</translation>
    </message>
    <message>
        <source>&amp;Open in the timeline</source>
        <translation>In &amp;Zeitleiste öffnen</translation>
    </message>
    <message>
        <source>Nobody has dived here yet.</source>
        <translation>Hier ist noch niemand getaucht.</translation>
    </message>
    <message>
        <source>Guests on this leaderboard: %L1.</source>
        <translation>Gäste in dieser Liste: %L1.</translation>
    </message>
    <message>
        <source>%1 The server has other content than this project.</source>
        <translation>%1 Der Server hat anderen Inhalt als dieses Projekt.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
    <message>
        <source>Choose a run, or give its number, or a link that ends in /api/runs/NUMBER.</source>
        <translation>Wählen Sie einen Lauf oder geben Sie seine Nummer an oder einen Link, der auf /api/runs/NUMMER endet.</translation>
    </message>
</context>
<context>
    <name>LocalServer</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;toppen</translation>
    </message>
    <message>
        <source>Local leaderboard</source>
        <translation>Lokale Bestenliste</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>No address while it is stopped</source>
        <translation>Keine Adresse, solange gestoppt</translation>
    </message>
    <message>
        <source>Start a &amp;player</source>
        <translation>&amp;Player starten</translation>
    </message>
    <message>
        <source>Open the &amp;web page</source>
        <translation>&amp;Webseite öffnen</translation>
    </message>
    <message>
        <source>No web browser could be opened. The page is at %1leaders.</source>
        <translation>Es ließ sich kein Browser öffnen. Die Seite liegt unter %1leaders.</translation>
    </message>
    <message>
        <source>&amp;Browse its runs…</source>
        <translation>&amp;Läufe durchsuchen…</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>Es ließ sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>Prüfen und exportieren…</translation>
    </message>
    <message>
        <source>This content cannot be served.</source>
        <translation>Dieser Inhalt kann nicht bereitgestellt werden.</translation>
    </message>
    <message>
        <source>The server ended by itself. %1</source>
        <translation>Der Server hat sich selbst beendet. %1</translation>
    </message>
    <message>
        <source>Serving earlier content</source>
        <translation>Läuft mit früherem Inhalt</translation>
    </message>
    <message>
        <source>Serving the current content</source>
        <translation>Läuft mit aktuellem Inhalt</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Only this computer can reach it. It runs on if you close this window, and its runs last until the editor closes.</source>
        <translation>Nur dieser Computer erreicht ihn. Er läuft weiter, wenn Sie dieses Fenster schließen, und seine Läufe bleiben bis zum Beenden des Editors erhalten.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Sta&amp;rt</source>
        <translation>Sta&amp;rten</translation>
    </message>
    <message>
        <source>Leaderboard on earlier content</source>
        <translation>Bestenliste mit früherem Inhalt</translation>
    </message>
    <message>
        <source>Leaderboard on port %1</source>
        <translation>Bestenliste auf Port %1</translation>
    </message>
    <message>
        <source>The content has changed since the server started. Restart to serve it: its leaderboards begin empty, and a player must be started anew.</source>
        <translation>Der Inhalt hat sich seit dem Serverstart geändert. Starten Sie den Server neu, um ihn bereitzustellen: Die Listen beginnen leer, und auch ein Player muss neu gestartet werden.</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>No section has all of these words.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
</context>
<context>
    <name>MapExchange</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The map was not imported</source>
        <translation>Die Karte wurde nicht importiert</translation>
    </message>
    <message>
        <source>No map was exported</source>
        <translation>Es wurde keine Karte exportiert</translation>
    </message>
    <message>
        <source>Export the map of %1</source>
        <translation>Karte von %1 exportieren</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Tiled-Karten (*.tmx *.tmj)</translation>
    </message>
</context>
<context>
    <name>MapGallery</name>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
</context>
<context>
    <name>MapImportDialog</name>
    <message>
        <source>Make &amp;new tiles, for those that have no record here</source>
        <translation>&amp;Neue Kacheln anlegen, wenn es hier keinen Datensatz gibt</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Kachel wählen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>A new tile of open water</source>
        <translation>Neue Kachel mit Freiwasser</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>Was der Import bewirkt</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>&amp;Leere Zellen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Tiled-Karte importieren</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json *.xml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A new spot: %1</source>
        <translation>Neuer Spot: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now: %1 × %2</source>
        <translation>Jetzt: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: %1 × %2</source>
        <translation>Nach dem Import: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: see below</source>
        <translation>Nach dem Import: siehe unten</translation>
    </message>
    <message>
        <source>It is the same map, and nothing would change.</source>
        <translation>Es ist dieselbe Karte, nichts würde sich ändern.</translation>
    </message>
    <message>
        <source>It is imported as one step, which Undo takes back.</source>
        <translation>Der Import ist ein Schritt, der sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>New tiles (%1): %2</source>
        <translation>Neue Kacheln (%1): %2</translation>
    </message>
</context>
<context>
    <name>MapTools</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Pick a tile, or copy a stamp</source>
        <translation>Kachel aufnehmen oder Stempel kopieren</translation>
    </message>
    <message>
        <source>Move markers</source>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Add or remove block points</source>
        <translation>Sperrpunkte setzen oder entfernen</translation>
    </message>
    <message>
        <source>Flip the stamp left to right</source>
        <translation>Stempel horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip the stamp top to bottom</source>
        <translation>Stempel vertikal spiegeln</translation>
    </message>
    <message>
        <source>Turn the stamp</source>
        <translation>Stempel drehen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Karte einpassen</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag copies a stamp.</source>
        <translation>Ziehen malt. Ziehen mit rechts kopiert einen Stempel.</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Von Ecke zu Ecke ziehen.</translation>
    </message>
    <message>
        <source>Click to fill all that joins the cell.</source>
        <translation>Klicken füllt die zusammenhängende Fläche.</translation>
    </message>
    <message>
        <source>Click to pick a tile. Drag to copy a stamp.</source>
        <translation>Klicken nimmt eine Kachel auf. Ziehen kopiert einen Stempel.</translation>
    </message>
    <message>
        <source>Drag a marker to move it, or the map to pan.</source>
        <translation>Marker oder Karte zum Verschieben ziehen.</translation>
    </message>
    <message>
        <source>Click to add a block point, or to remove one.</source>
        <translation>Klicken setzt oder entfernt einen Sperrpunkt.</translation>
    </message>
    <message>
        <source>Paint flow</source>
        <translation>Strömung malen</translation>
    </message>
    <message>
        <source>Drag the way that the water flows. Click to still it.</source>
        <translation>In Fließrichtung ziehen. Ein Klick beruhigt das Wasser.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Block %1</source>
        <translation>Sperre %1</translation>
    </message>
</context>
<context>
    <name>MarkerList</name>
    <message>
        <source>Unlock this block point earlier</source>
        <translation>Diesen Sperrpunkt früher freischalten</translation>
    </message>
    <message>
        <source>Unlock this block point later</source>
        <translation>Diesen Sperrpunkt später freischalten</translation>
    </message>
    <message>
        <source>Remove this block point</source>
        <translation>Diesen Sperrpunkt entfernen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Add block points</source>
        <translation>Sperrpunkte setzen</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Changed on both sides</source>
        <translation>Beidseitig geändert</translation>
    </message>
    <message>
        <source>Another program changed what you edited too</source>
        <translation>Ein anderes Programm hat geändert, was auch Sie bearbeitet haben</translation>
    </message>
    <message>
        <source>All &amp;mine</source>
        <translation>Alle &amp;meine</translation>
    </message>
    <message>
        <source>All from &amp;disk</source>
        <translation>Alle vom &amp;Datenträger</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
    <message>
        <source>&amp;Keep what is ticked</source>
        <translation>&amp;Auswahl behalten</translation>
    </message>
    <message>
        <source>Tick the value to keep in each row. Every other change is merged, and one Undo takes it all back.</source>
        <translation>Wählen Sie in jeder Zeile den Wert, der bleiben soll. Alle anderen Änderungen werden zusammengeführt; einmal „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>The whole record</source>
        <translation>Der ganze Datensatz</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Its file is %1.</source>
        <translation>Die Datei ist %1.</translation>
    </message>
    <message>
        <source>Records that refer to it, and will follow: %1.</source>
        <translation>Datensätze, deren Verweise angepasst werden: %1.</translation>
    </message>
    <message>
        <source>Made with it: %1.</source>
        <translation>Wird mit angelegt: %1.</translation>
    </message>
    <message>
        <source>Renamed with it: %1.</source>
        <translation>Mit umbenannt: %1.</translation>
    </message>
    <message>
        <source>To make several, put a semicolon between their names.</source>
        <translation>Für mehrere trennen Sie die Namen mit Semikolons.</translation>
    </message>
</context>
<context>
    <name>OddsTable</name>
    <message>
        <source>Worth of one fish</source>
        <translation>Wert eines Fischs</translation>
    </message>
    <message>
        <source>Worth of a cast</source>
        <translation>Wert eines Wurfs</translation>
    </message>
    <message>
        <source>The mean price of what bites, if it is always landed.</source>
        <translation>Der mittlere Preis dessen, was beißt, wenn es immer gelandet wird.</translation>
    </message>
    <message>
        <source>For an angler at full health, who fights whatever bites and strikes each turn.</source>
        <translation>Für einen Angler mit vollem Leben, der gegen alles kämpft, was beißt, und in jedem Zug angreift.</translation>
    </message>
    <message>
        <source>Earned by duelling</source>
        <translation>Verdienst aus Duellen</translation>
    </message>
    <message>
        <source>The trophy and the victory&apos;s pay, for each cast.</source>
        <translation>Trophäe und Siegprämie, pro Wurf.</translation>
    </message>
    <message>
        <source>Bites won</source>
        <translation>Bisse gewonnen</translation>
    </message>
    <message>
        <source>How often the duel is won.</source>
        <translation>Wie oft das Duell gewonnen wird.</translation>
    </message>
    <message>
        <source>Bites survived</source>
        <translation>Bisse überlebt</translation>
    </message>
    <message>
        <source>How often it does not end in failed death saves.</source>
        <translation>Wie oft es nicht mit misslungenen Rettungswürfen endet.</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Punkte im Mittel</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Grades of a bite</source>
        <translation>Güte eines Bisses</translation>
    </message>
    <message>
        <source>Share of the fish</source>
        <translation>Anteil der Fische</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fische</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>Kein Biss</translation>
    </message>
    <message>
        <source>Rivals beaten</source>
        <translation>Rivalen besiegt</translation>
    </message>
    <message>
        <source>A tie is not counted.</source>
        <translation>Ein Unentschieden zählt nicht.</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>Duelle gewonnen</translation>
    </message>
    <message>
        <source>From full health, by striking each turn.</source>
        <translation>Bei vollem Leben, mit Angriff in jedem Zug.</translation>
    </message>
</context>
<context>
    <name>PaceList</name>
    <message>
        <source>Milestone</source>
        <translation>Meilenstein</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Careers</source>
        <translation>Karrieren</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste records</source>
        <translation>Datensätze einfügen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>This project has other records with some of these ids. Choose what to do with each.</source>
        <translation>Dieses Projekt hat unter einigen dieser IDs andere Datensätze. Wählen Sie, was jeweils geschehen soll.</translation>
    </message>
    <message>
        <source>For &amp;all</source>
        <translation>Für &amp;alle</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Use this project&apos;s</source>
        <translation>Vorhandenen verwenden</translation>
    </message>
    <message>
        <source>Paste under a new id</source>
        <translation>Mit neuer ID einfügen</translation>
    </message>
    <message>
        <source>Overwrite this project&apos;s</source>
        <translation>Vorhandenen überschreiben</translation>
    </message>
    <message>
        <source>It is here already</source>
        <translation>Ist schon vorhanden</translation>
    </message>
    <message>
        <source>It is new</source>
        <translation>Ist neu</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>&amp;Copy records</source>
        <translation>Datensätze &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste records</source>
        <translation>Datensätze ein&amp;fügen</translation>
    </message>
</context>
<context>
    <name>PathBox</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>PathOverlay</name>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Kein Pfad</translation>
    </message>
    <message>
        <source>%1, left alone</source>
        <translation>%1, ungestört</translation>
    </message>
    <message>
        <source>Draw a fish&apos;s likeliest path while the angler waits.</source>
        <translation>Zeichnet den wahrscheinlichsten Weg eines Fisches, wenn der Angler wartet.</translation>
    </message>
</context>
<context>
    <name>PieceEffects</name>
    <message>
        <source>Fish landed by the average bot</source>
        <translation>Vom mittleren Bot gelandet</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Die Bots spielen…</translation>
    </message>
    <message>
        <source>Select a piece.</source>
        <translation>Wählen Sie ein Teil.</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>Ein leerer Slot</translation>
    </message>
    <message>
        <source>No spot of its tier, or the next, has fights.</source>
        <translation>Kein Spot dieser oder der nächsten Stufe hat Kämpfe.</translation>
    </message>
</context>
<context>
    <name>PlaceDiagram</name>
    <message>
        <source>Outpost</source>
        <translation>Außenposten</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Benötigt: %1</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Hier ist noch nichts</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step one &amp;tick</source>
        <translation>Einen &amp;Tick weiter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>New see&amp;d</source>
        <translation>Neuer See&amp;d</translation>
    </message>
    <message>
        <source>&amp;Night</source>
        <translation>&amp;Nacht</translation>
    </message>
    <message>
        <source>Turn-&amp;based</source>
        <translation>&amp;Rundenbasiert</translation>
    </message>
    <message>
        <source>Tile fights wait for each action.</source>
        <translation>Kachelkämpfe warten auf jede Aktion.</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Seed </translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed fills the water with the same fish.</source>
        <translation>Derselbe Seed füllt das Wasser mit denselben Fischen.</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>St&amp;umm</translation>
    </message>
</context>
<context>
    <name>PlayView</name>
    <message>
        <source>The play, on the map</source>
        <translation>Das Spiel auf der Karte</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Back a beat</source>
        <translation>Einen Takt zurück</translation>
    </message>
    <message>
        <source>Forward a beat</source>
        <translation>Einen Takt vor</translation>
    </message>
    <message>
        <source>It means to go north.</source>
        <translation>Er will nach Norden.</translation>
    </message>
    <message>
        <source>It means to go east.</source>
        <translation>Er will nach Osten.</translation>
    </message>
    <message>
        <source>It means to go south.</source>
        <translation>Er will nach Süden.</translation>
    </message>
    <message>
        <source>It means to go west.</source>
        <translation>Er will nach Westen.</translation>
    </message>
    <message>
        <source>It means to stay.</source>
        <translation>Er will bleiben.</translation>
    </message>
    <message>
        <source>Angler: %1.</source>
        <translation>Angler: %1.</translation>
    </message>
    <message>
        <source>A key beat: “%1” looks best, but wins only %2.</source>
        <translation>Ein Schlüsseltakt: „%1“ wirkt am besten, gewinnt aber nur zu %2.</translation>
    </message>
    <message>
        <source>It rams.</source>
        <translation>Er rammt.</translation>
    </message>
    <message>
        <source>The flow carries it.</source>
        <translation>Die Strömung trägt ihn.</translation>
    </message>
    <message>
        <source>Its cell wears.</source>
        <translation>Seine Zelle nutzt sich ab.</translation>
    </message>
    <message>
        <source>%1 turns on.</source>
        <translation>%1 geht an.</translation>
    </message>
    <message>
        <source>%1 turns off.</source>
        <translation>%1 geht aus.</translation>
    </message>
    <message>
        <source>It is landed.</source>
        <translation>Er ist gelandet.</translation>
    </message>
    <message>
        <source>It is lost.</source>
        <translation>Er ist verloren.</translation>
    </message>
    <message>
        <source>Stamina %1 → %2.</source>
        <translation>Ausdauer %1 → %2.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Plays a pack that Creel exported.</source>
        <translation>Spielt ein von Creel exportiertes Paket ab.</translation>
    </message>
    <message>
        <source>The pack; otherwise game.creelpack beside this program.</source>
        <translation>Das Paket; sonst game.creelpack neben diesem Programm.</translation>
    </message>
    <message>
        <source>The saved game; otherwise one in your data folder.</source>
        <translation>Der Spielstand; sonst einer im Datenordner des Benutzers.</translation>
    </message>
    <message>
        <source>A leaderboard, for ranked dives.</source>
        <translation>Eine Bestenliste für gewertete Tauchgänge.</translation>
    </message>
    <message>
        <source>An editor whose edits arrive as you play. It needs no pack.</source>
        <translation>Ein Editor, dessen Änderungen beim Spielen eintreffen. Ein Paket ist nicht nötig.</translation>
    </message>
    <message>
        <source>The live link&apos;s pairing code; otherwise it is asked for.</source>
        <translation>Der Kopplungscode der Live-Verbindung; sonst wird er abgefragt.</translation>
    </message>
    <message>
        <source>A language, such as de; otherwise the one chosen last, or the system&apos;s.</source>
        <translation>Eine Sprache, etwa de; sonst die zuletzt gewählte oder die des Systems.</translation>
    </message>
    <message>
        <source>--live is &quot;%1&quot;, but must be HOST:PORT, such as 127.0.0.1:7461.</source>
        <translation>--live ist „%1“, muss aber HOST:PORT sein, etwa 127.0.0.1:7461.</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (live)</translation>
    </message>
</context>
<context>
    <name>PlaytestActions</name>
    <message>
        <source>Bug reports (*.creelbug);;Playtests (*.json)</source>
        <translation>Fehlerberichte (*.creelbug);;Spieltests (*.json)</translation>
    </message>
    <message>
        <source>What happened, and what should have</source>
        <translation>Was geschah und was geschehen sollte</translation>
    </message>
    <message>
        <source>No&amp;te</source>
        <translation>No&amp;tiz</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>S&amp;cenario…</source>
        <translation>S&amp;zenario…</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>Schritt z&amp;urück</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Save as p&amp;laytest…</source>
        <translation>&amp;Als Spieltest speichern…</translation>
    </message>
    <message>
        <source>Save bug &amp;report…</source>
        <translation>&amp;Fehlerbericht speichern…</translation>
    </message>
    <message>
        <source>Op&amp;en bug report…</source>
        <translation>Fe&amp;hlerbericht öffnen…</translation>
    </message>
    <message>
        <source>The run cannot be shown.</source>
        <translation>Der Lauf kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Save as playtest</source>
        <translation>Als Spieltest speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The run does not replay on today&apos;s content.</source>
        <translation>Der Lauf lässt sich mit dem aktuellen Inhalt nicht wiedergeben.</translation>
    </message>
    <message>
        <source>Save bug report</source>
        <translation>Fehlerbericht speichern</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>The bug report was not saved.</source>
        <translation>Der Fehlerbericht wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Local leaderboard ser&amp;ver…</source>
        <translation>Lokaler &amp;Bestenlisten-Server…</translation>
    </message>
    <message>
        <source>Bro&amp;wse a leaderboard…</source>
        <translation>Bestenliste dur&amp;chsuchen…</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2, scored %3.</source>
        <translation>Lauf %1 der Bestenliste, von %2, Punkte: %3.</translation>
    </message>
    <message>
        <source>It was played on other content. Untick As played to see it on today&apos;s.</source>
        <translation>Er wurde mit anderem Inhalt gespielt. Deaktivieren Sie „Wie gespielt“, um ihn mit dem aktuellen zu sehen.</translation>
    </message>
    <message>
        <source>It was played on other content, so it may go otherwise here.</source>
        <translation>Er wurde mit anderem Inhalt gespielt und kann hier anders verlaufen.</translation>
    </message>
    <message>
        <source>It was played under other rules, so it may go otherwise here.</source>
        <translation>Er wurde nach anderen Regeln gespielt und kann hier anders verlaufen.</translation>
    </message>
    <message>
        <source>Open bug report</source>
        <translation>Fehlerbericht öffnen</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>Der Fehlerbericht kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The run first differs here. %1</source>
        <translation>Hier weicht der Lauf zuerst ab. %1</translation>
    </message>
    <message>
        <source>From Creel %1: %2</source>
        <translation>Aus Creel %1: %2</translation>
    </message>
</context>
<context>
    <name>ProofProgress</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Prove again</source>
        <translation>Neu beweisen</translation>
    </message>
    <message>
        <source>Proving bosses</source>
        <translation>Bosse werden bewiesen</translation>
    </message>
    <message>
        <source>Proofs stopped</source>
        <translation>Beweise gestoppt</translation>
    </message>
</context>
<context>
    <name>QueryBox</name>
    <message>
        <source>Type a name, or a query such as tier=2, tile.stamina&gt;20, tag:sea or in:heron_bend. F1 explains them.</source>
        <translation>Geben Sie einen Namen oder eine Abfrage wie tier=2, tile.stamina&gt;20, tag:sea oder in:heron_bend ein. F1 erklärt sie.</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Gespeicherte Abfragen</translation>
    </message>
    <message>
        <source>&amp;Remove a saved query</source>
        <translation>Gespeicherte Abfrage &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Save this query…</source>
        <translation>Diese Abfrage &amp;speichern…</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Abfrage speichern</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>Ein Name dafür:</translation>
    </message>
</context>
<context>
    <name>QuestDiagram</name>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Once every boss of
tier %1 is caught</source>
        <translation>Wenn alle Bosse der
Stufe %1 gefangen sind</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Ort: %1</translation>
    </message>
    <message>
        <source>At no place</source>
        <translation>An keinem Ort</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Beißt auf %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>No other record is affected. This can be undone.</source>
        <translation>Kein anderer Datensatz ist betroffen. Dies lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>These records will lose a reference. This can be undone.</source>
        <translation>Diese Datensätze verlieren einen Verweis. Dies lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Also rename %1</source>
        <translation>%1 &amp;ebenfalls umbenennen</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>„%1“ anlegen</translation>
    </message>
    <message>
        <source>Add these %1, and create %2 of them</source>
        <translation>Diese %1 hinzufügen, davon neu: %2</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Search, or type a new name</source>
        <translation>Suchen oder neuen Namen eingeben</translation>
    </message>
    <message>
        <source>Search, or type names with commas</source>
        <translation>Suchen oder Namen mit Kommas eingeben</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1: %2 (new)</source>
        <translation>%1: %2 (neu)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (deleted)</source>
        <translation>%1: %2 (gelöscht)</translation>
    </message>
    <message>
        <source>Recover your unsaved edits?</source>
        <translation>Ungespeicherte Änderungen wiederherstellen?</translation>
    </message>
    <message>
        <source>Creel stopped before they were saved. The last was made at %1.</source>
        <translation>Creel wurde beendet, bevor sie gespeichert waren. Letzte Änderung: %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Unsaved edits were found, but cannot be read</source>
        <translation>Ungespeicherte Änderungen wurden gefunden, sind aber nicht lesbar</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Not now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Old map at</source>
        <translation>Alte Karte</translation>
    </message>
    <message>
        <source>&amp;New cells</source>
        <translation>&amp;Neue Zellen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Free play at the current spot</source>
        <translation>Freies Spiel am aktuellen Spot</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Blanker Haken</translation>
    </message>
    <message>
        <source>Any, by the odds</source>
        <translation>Beliebig, nach Chance</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>&amp;Tier</source>
        <translation>S&amp;tufe</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>S&amp;kill</source>
        <translation>&amp;Können</translation>
    </message>
    <message>
        <source>&amp;Quest points</source>
        <translation>&amp;Questpunkte</translation>
    </message>
    <message>
        <source>Sc&amp;ales</source>
        <translation>S&amp;chuppen</translation>
    </message>
    <message>
        <source>Cl&amp;ock</source>
        <translation>&amp;Uhrzeit</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>Quests done</source>
        <translation>Erledigte Quests</translation>
    </message>
    <message>
        <source>Bosses caught</source>
        <translation>Gefangene Bosse</translation>
    </message>
    <message>
        <source>Load a player&apos;s sa&amp;ve…</source>
        <translation>S&amp;pielstand laden…</translation>
    </message>
    <message>
        <source>&amp;Gear</source>
        <translation>&amp;Ausrüstung</translation>
    </message>
    <message>
        <source>&amp;Bait</source>
        <translation>Kö&amp;der</translation>
    </message>
    <message>
        <source>&amp;Fish that bites</source>
        <translation>&amp;Fisch, der beißt</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The tie&amp;r&apos;s own</source>
        <translation>&amp;Wie in der Stufe</translation>
    </message>
    <message>
        <source>Load a player&apos;s save</source>
        <translation>Spielstand laden</translation>
    </message>
    <message>
        <source>Saved games (*.creelsave);;All files (*)</source>
        <translation>Spielstände (*.creelsave);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The save cannot be loaded.</source>
        <translation>Der Spielstand kann nicht geladen werden.</translation>
    </message>
    <message>
        <source>&amp;Money</source>
        <translation>&amp;Geld</translation>
    </message>
    <message>
        <source>A quest&apos;s progress</source>
        <translation>Fortschritt einer Quest</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>Nicht angenommen</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Meisterschaft</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>&amp;Health</source>
        <translation>Ges&amp;undheit</translation>
    </message>
    <message>
        <source>Master&amp;y</source>
        <translation>Me&amp;isterung</translation>
    </message>
    <message>
        <source>Q&amp;uest under way</source>
        <translation>Laufen&amp;de Quest</translation>
    </message>
    <message>
        <source>Pick a saved scenario, or name this one</source>
        <translation>Gespeichertes Szenario wählen oder dieses benennen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Sav&amp;e in the project</source>
        <translation>Im Pro&amp;jekt speichern</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>Das Szenario wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The scenario cannot be loaded.</source>
        <translation>Das Szenario lässt sich nicht laden.</translation>
    </message>
</context>
<context>
    <name>SearchList</name>
    <message>
        <source>Nothing to choose</source>
        <translation>Nichts zur Auswahl</translation>
    </message>
    <message>
        <source>Click each one that you want. Esc closes the list.</source>
        <translation>Klicken Sie alle gewünschten an. Esc schließt die Liste.</translation>
    </message>
</context>
<context>
    <name>SpotResults</name>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95 %</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Of the catch</source>
        <translation>Fanganteil</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>What the histogram counts</source>
        <translation>Was das Histogramm zählt</translation>
    </message>
    <message>
        <source>Make the selected figure a target</source>
        <translation>Gewählte Kennzahl zum Zielwert machen</translation>
    </message>
    <message>
        <source>never hooked</source>
        <translation>nie gehakt</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nicht spielbar</translation>
    </message>
</context>
<context>
    <name>StaminaBar</name>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>(not on the map)</source>
        <translation>(nicht auf der Karte)</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Kein Fisch</translation>
    </message>
    <message>
        <source>Click to set its temper</source>
        <translation>Klicken, um das Verhalten festzulegen</translation>
    </message>
    <message>
        <source>From %1 down</source>
        <translation>Ab %1 abwärts</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Noch keine Änderungen</translation>
    </message>
    <message>
        <source>Click to edit. Drag an edge to move it. Double-click to add a phase.</source>
        <translation>Klicken bearbeitet. Ziehen verschiebt eine Kante. Doppelklick fügt eine Phase hinzu.</translation>
    </message>
    <message>
        <source>Stamina %1</source>
        <translation>Ausdauer %1</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
</context>
<context>
    <name>SuggestionsDialog</name>
    <message>
        <source>Make this edit</source>
        <translation>Diese Änderung übernehmen</translation>
    </message>
    <message>
        <source>Suggestions for %1</source>
        <translation>Vorschläge für %1</translation>
    </message>
    <message>
        <source>Trying small edits…</source>
        <translation>Kleine Änderungen werden ausprobiert…</translation>
    </message>
    <message>
        <source>No edit of up to three cells, markers or figures was found. Try Generate, or other tactics.</source>
        <translation>Keine Änderung von bis zu drei Zellen, Markern oder Werten gefunden. „Erzeugen“ oder andere Taktiken können helfen.</translation>
    </message>
    <message>
        <source>Change nothing in the fight, and allow up to %1 of wins without a tactic.</source>
        <translation>Am Kampf nichts ändern und bis zu %1 Siege ohne eine Taktik erlauben.</translation>
    </message>
    <message>
        <source>After any one of these edits of the fight, the boss is proved and is not mindless.</source>
        <translation>Nach jeder dieser Änderungen am Kampf ist der Boss bewiesen und nicht gedankenlos zu gewinnen.</translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Today, at %1: %2</source>
        <translation>Heute, bei %1: %2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Zielwert: %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>This number moves no target, and no figure of a spot.</source>
        <translation>Diese Zahl bewegt keinen Zielwert und keine Kennzahl eines Spots.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Die Bots spielen…</translation>
    </message>
    <message>
        <source>Click a point to take its value. The bars are 95% confidence.</source>
        <translation>Klicken Sie auf einen Punkt, um seinen Wert zu übernehmen. Die Balken zeigen 95 % Konfidenz.</translation>
    </message>
</context>
<context>
    <name>SwitchForm</name>
    <message>
        <source>It turns on when</source>
        <translation>Er geht an bei</translation>
    </message>
    <message>
        <source>While it is on</source>
        <translation>Solange er an ist</translation>
    </message>
    <message>
        <source>It turns off when</source>
        <translation>Er geht aus bei</translation>
    </message>
    <message>
        <source>%1 becomes</source>
        <translation>%1 wird zu</translation>
    </message>
    <message>
        <source>Swap a tile…</source>
        <translation>Kachel tauschen…</translation>
    </message>
    <message>
        <source>Change the fish</source>
        <translation>Fisch ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>SwitchList</name>
    <message>
        <source>Edit this switch</source>
        <translation>Diesen Schalter bearbeiten</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>Schalter hinzufügen</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Tick it to see the map while it is on.</source>
        <translation>Anhaken zeigt die Karte, solange er an ist.</translation>
    </message>
</context>
<context>
    <name>TargetList</name>
    <message>
        <source>Target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Meet this target…</source>
        <translation>Diesen Zielwert erreichen…</translation>
    </message>
    <message>
        <source>Add a target for the whole game</source>
        <translation>Zielwert für das ganze Spiel hinzufügen</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nicht spielbar</translation>
    </message>
</context>
<context>
    <name>TierList</name>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Tier %1 fish</source>
        <translation>Fische Stufe %1</translation>
    </message>
    <message>
        <source>Tier %1 gear</source>
        <translation>Ausrüstung Stufe %1</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Edit this tile</source>
        <translation>Diese Kachel bearbeiten</translation>
    </message>
    <message>
        <source>New Tile…</source>
        <translation>Neue Kachel…</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>drain %1, snag %2</source>
        <translation>Ermüdung %1, Hänger %2</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>Ermüdung %1</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>fließt</translation>
    </message>
    <message>
        <source>wears</source>
        <translation>nutzt sich ab</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>The cast</source>
        <translation>Der Wurf</translation>
    </message>
    <message>
        <source>The hook sinks</source>
        <translation>Der Haken sinkt</translation>
    </message>
    <message>
        <source>It surfaces</source>
        <translation>Er taucht auf</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>a condition&apos;s damage</source>
        <translation>Schaden durch Zustand</translation>
    </message>
    <message>
        <source>a lost turn</source>
        <translation>verlorener Zug</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>ein Zustand</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>death save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>Angler: %1</source>
        <translation>Angler: %1</translation>
    </message>
    <message>
        <source>Fish: %1</source>
        <translation>Fisch: %1</translation>
    </message>
    <message>
        <source>, rolls %1</source>
        <translation>, würfelt %1</translation>
    </message>
    <message>
        <source>, %1 damage</source>
        <translation>, %1 Schaden</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1 beißt</translation>
    </message>
    <message>
        <source>Beat %1: stamina %2, snag %3, and it means to %4</source>
        <translation>Takt %1: Ausdauer %2, Hänger %3, und er will %4</translation>
    </message>
    <message>
        <source>go north</source>
        <translation>nach Norden</translation>
    </message>
    <message>
        <source>go east</source>
        <translation>nach Osten</translation>
    </message>
    <message>
        <source>go south</source>
        <translation>nach Süden</translation>
    </message>
    <message>
        <source>go west</source>
        <translation>nach Westen</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>bleiben</translation>
    </message>
    <message>
        <source>The fish is immune to that</source>
        <translation>Der Fisch ist dagegen immun</translation>
    </message>
    <message>
        <source>Another phase begins</source>
        <translation>Eine andere Phase beginnt</translation>
    </message>
    <message>
        <source>Step %1 of the cast</source>
        <translation>Schritt %1 des Wurfs</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
    <message>
        <source>Lost: the line snaps</source>
        <translation>Verloren: Die Schnur reißt</translation>
    </message>
    <message>
        <source>Lost: it escapes</source>
        <translation>Verloren: Er entkommt</translation>
    </message>
    <message>
        <source>The line is cut</source>
        <translation>Die Schnur wird gekappt</translation>
    </message>
    <message>
        <source>The angler flees</source>
        <translation>Der Angler flieht</translation>
    </message>
    <message>
        <source>The angler survives</source>
        <translation>Der Angler überlebt</translation>
    </message>
    <message>
        <source>The angler is defeated</source>
        <translation>Der Angler ist besiegt</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>The flow carries it</source>
        <translation>Die Strömung trägt ihn</translation>
    </message>
    <message>
        <source>Its cell wears</source>
        <translation>Seine Zelle nutzt sich ab</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>%1 turns on</source>
        <translation>%1 geht an</translation>
    </message>
    <message>
        <source>%1 turns off</source>
        <translation>%1 geht aus</translation>
    </message>
    <message>
        <source>It turns back at %1</source>
        <translation>Er kehrt bei %1 um</translation>
    </message>
    <message>
        <source>Hits the wall at %1</source>
        <translation>Trifft die Wand bei %1</translation>
    </message>
    <message>
        <source>Hooks %1 at %2</source>
        <translation>Hakt %1 bei %2</translation>
    </message>
    <message>
        <source>Hits %1 at %2</source>
        <translation>Trifft %1 bei %2</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>As played</source>
        <translation>Wie gespielt</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>A beat, turn or touch back (F9)</source>
        <translation>Takt, Zug oder Berührung zurück (F9)</translation>
    </message>
    <message>
        <source>A beat, turn or touch on (F10)</source>
        <translation>Takt, Zug oder Berührung vor (F10)</translation>
    </message>
    <message>
        <source>Position in the cast</source>
        <translation>Position im Wurf</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>On the content that it was played on, and not today&apos;s</source>
        <translation>Mit dem Inhalt, mit dem gespielt wurde, statt mit dem aktuellen</translation>
    </message>
    <message>
        <source>Press F5 to cast. Each event is listed here: click one to go back to it, and play on from there.</source>
        <translation>Mit F5 werfen Sie aus. Jedes Ereignis erscheint hier: Klicken Sie eines an, um dorthin zurückzugehen und weiterzuspielen.</translation>
    </message>
    <message>
        <source>Since the edit, the run ends sooner.</source>
        <translation>Seit der Änderung endet der Lauf früher.</translation>
    </message>
    <message>
        <source>Since the edit, the run differs from its start.</source>
        <translation>Seit der Änderung weicht der Lauf von Anfang an ab.</translation>
    </message>
    <message>
        <source>Since the edit, the run first differs at %1. %2.</source>
        <translation>Seit der Änderung weicht der Lauf erstmals bei %1 ab. %2.</translation>
    </message>
    <message>
        <source>The scenario forces %1.</source>
        <translation>Das Szenario erzwingt %1.</translation>
    </message>
    <message>
        <source>The play, with chosen luck</source>
        <translation>Der Spielverlauf, mit gewähltem Glück</translation>
    </message>
    <message>
        <source>This cast is a walkthrough&apos;s, whose luck was chosen.</source>
        <translation>Dieser Wurf gehört zu einem Lösungsweg, dessen Glück gewählt wurde.</translation>
    </message>
    <message>
        <source>The report&apos;s screenshot</source>
        <translation>Bildschirmfoto des Berichts</translation>
    </message>
    <message>
        <source>Click a step to go back to it, and play on from there. A cast&apos;s events are listed here.</source>
        <translation>Klicken Sie auf einen Schritt, um von dort weiterzuspielen. Die Ereignisse eines Wurfs stehen hier.</translation>
    </message>
</context>
<context>
    <name>TrafficOverlay</name>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Where fights go: the share of the average bot&apos;s beats that end on each cell.</source>
        <translation>Wo Kämpfe verlaufen: der Anteil der Takte des mittleren Bots, die auf der jeweiligen Zelle enden.</translation>
    </message>
</context>
<context>
    <name>TreeModel</name>
    <message>
        <source>A draft</source>
        <translation>Ein Entwurf</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Fields that may change</source>
        <translation>Felder, die sich ändern dürfen</translation>
    </message>
    <message>
        <source>With a quarter less</source>
        <translation>Mit einem Viertel weniger</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Looking for the fields that matter most…</source>
        <translation>Die wichtigsten Felder werden gesucht…</translation>
    </message>
    <message>
        <source>Meet this target</source>
        <translation>Diesen Zielwert erreichen</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 soll sein: %2.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>No number that is set moves this figure.</source>
        <translation>Keine gesetzte Zahl bewegt diese Kennzahl.</translation>
    </message>
    <message>
        <source>Tick the fields that may change, and search. Every other target and every proof will be kept.</source>
        <translation>Haken Sie die Felder an, die sich ändern dürfen, und suchen Sie. Alle anderen Zielwerte und alle Beweise bleiben erhalten.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Angehalten. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Die Bots spielen…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nicht spielbar</translation>
    </message>
    <message>
        <source>Every target holds already.</source>
        <translation>Alle Zielwerte sind schon erreicht.</translation>
    </message>
    <message>
        <source>With these changes every target holds, also on seeds that the search never saw.</source>
        <translation>Mit diesen Änderungen sind alle Zielwerte erreicht, auch mit Seeds, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>VerdictBanner</name>
    <message>
        <source>The proof of %1 was stopped</source>
        <translation>Der Beweis für %1 wurde gestoppt</translation>
    </message>
    <message>
        <source>Proving %1…</source>
        <translation>%1 wird bewiesen…</translation>
    </message>
    <message>
        <source>It starts again with the next edit, or with Prove again in the status bar.</source>
        <translation>Er beginnt mit der nächsten Änderung neu oder mit „Neu beweisen“ in der Statusleiste.</translation>
    </message>
    <message>
        <source>%1 can be won</source>
        <translation>%1 ist besiegbar</translation>
    </message>
    <message>
        <source>Tick a tactic to prove that it needs a trick.</source>
        <translation>Haken Sie eine Taktik an, um zu beweisen, dass ein Trick nötig ist.</translation>
    </message>
    <message>
        <source>%1 is proved</source>
        <translation>%1 ist bewiesen</translation>
    </message>
    <message>
        <source>%1 cannot be proved yet</source>
        <translation>%1 lässt sich noch nicht beweisen</translation>
    </message>
    <message>
        <source>%1 is not proved</source>
        <translation>%1 ist nicht bewiesen</translation>
    </message>
    <message>
        <source>Suggest…</source>
        <translation>Vorschlagen…</translation>
    </message>
    <message>
        <source>Look for the smallest edits that mend this boss.</source>
        <translation>Sucht die kleinsten Änderungen, die diesen Boss reparieren.</translation>
    </message>
    <message>
        <source>%1 can be won without thought</source>
        <translation>%1 ist ohne Nachdenken zu gewinnen</translation>
    </message>
</context>
<context>
    <name>VerdictWords</name>
    <message>
        <source>Impossible with this loadout, however well it is played.</source>
        <translation>Mit diesem Set unmöglich, egal wie gut gespielt wird.</translation>
    </message>
    <message>
        <source>Won only %1 of the time with best play, and it must be %2.</source>
        <translation>Bei bestem Spiel nur zu %1 gewonnen, nötig sind %2.</translation>
    </message>
    <message>
        <source>Impossible without %1.</source>
        <translation>Unmöglich ohne %1.</translation>
    </message>
    <message>
        <source>Won only %1 of the time without %2.</source>
        <translation>Ohne %2 nur zu %1 gewonnen.</translation>
    </message>
    <message>
        <source>Still won %1 of the time without %2.</source>
        <translation>Auch ohne %2 zu %1 gewonnen.</translation>
    </message>
    <message>
        <source>Too many states</source>
        <translation>Zu viele Zustände</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>%1 gewonnen</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time.</source>
        <translation>%1 gewinnt in %2 der Fälle.</translation>
    </message>
    <message>
        <source>It has too many states.</source>
        <translation>Es gibt zu viele Zustände.</translation>
    </message>
    <message>
        <source>Best play %1</source>
        <translation>Bestes Spiel %1</translation>
    </message>
    <message>
        <source>with slips %1</source>
        <translation>mit Patzern %1</translation>
    </message>
    <message>
        <source>mindless %1</source>
        <translation>gedankenlos %1</translation>
    </message>
    <message>
        <source>without a tactic %1</source>
        <translation>ohne eine Taktik %1</translation>
    </message>
</context>
<context>
    <name>WhenButton</name>
    <message>
        <source>Hour, season and weather</source>
        <translation>Stunde, Jahreszeit und Wetter</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>&amp;Hour</source>
        <translation>S&amp;tunde</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>&amp;Season</source>
        <translation>&amp;Jahreszeit</translation>
    </message>
    <message>
        <source>&amp;Weather</source>
        <translation>&amp;Wetter</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
</context>
<context>
    <name>ZoneForm</name>
    <message>
        <source>A search finds bait %1 of the time.</source>
        <translation>Eine Suche findet in %1 der Fälle Köder.</translation>
    </message>
    <message>
        <source>Of finds</source>
        <translation>Der Funde</translation>
    </message>
    <message>
        <source>Of searches</source>
        <translation>Der Suchen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Bait table</source>
        <translation>Ködertabelle</translation>
    </message>
    <message>
        <source>No bait tables</source>
        <translation>Keine Ködertabellen</translation>
    </message>
    <message>
        <source>New Bait Table…</source>
        <translation>Neue Ködertabelle…</translation>
    </message>
    <message>
        <source>A bait table is searched with a d20.</source>
        <translation>Eine Ködertabelle wird mit einem W20 durchsucht.</translation>
    </message>
</context>
<context>
    <name>creel</name>
    <message>
        <source>It is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>Es ist nur ein Git-LFS-Verweis. Führen Sie git lfs pull aus.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Export it again.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is not glTF. Line %1: %2</source>
        <translation>Es ist kein glTF. Zeile %1: %2</translation>
    </message>
    <message>
        <source>It is not glTF 2. Export it again.</source>
        <translation>Es ist kein glTF 2. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it without that.</source>
        <translation>Es braucht die Erweiterung %1. Exportieren Sie es ohne sie.</translation>
    </message>
    <message>
        <source>It is not valid glTF: %1.</source>
        <translation>Es ist kein gültiges glTF: %1.</translation>
    </message>
    <message>
        <source>Its %1[%2] is missing or damaged. Export it again.</source>
        <translation>%1[%2] fehlt oder ist beschädigt. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Its scene has no triangles.</source>
        <translation>Die Szene hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>It has more than %1 triangles, which is the limit.</source>
        <translation>Es überschreitet das Limit von %1 Dreiecken.</translation>
    </message>
    <message>
        <source>It names %1, which is not a file within assets/.</source>
        <translation>Es nennt %1, aber das ist keine Datei in assets/.</translation>
    </message>
    <message>
        <source>It needs %1. %2</source>
        <translation>Es braucht %1. %2</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>Its images[%1] is larger than %2 × %2, which is the limit.</source>
        <translation>images[%1] überschreitet das Limit von %2 × %2.</translation>
    </message>
    <message>
        <source>It has more than %1 colour textures, which is the limit.</source>
        <translation>Es überschreitet das Limit von %1 Farbtexturen.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>The map has no cells. Give it rows, or resize it.</source>
        <translation>Die Karte hat keine Zellen. Geben Sie ihr Zeilen oder ändern Sie ihre Größe.</translation>
    </message>
    <message>
        <source>The angler</source>
        <translation>Der Angler</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>A block point</source>
        <translation>Ein Sperrpunkt</translation>
    </message>
    <message>
        <source>The map is larger than %1 × %1 cells, which is the limit. Make it smaller.</source>
        <translation>Die Karte überschreitet das Limit von %1 × %1 Zellen. Verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>The legend has more than %1 entries, which is the limit. Use fewer tiles.</source>
        <translation>Die Legende überschreitet das Limit von %1 Einträgen. Verwenden Sie weniger Kacheln.</translation>
    </message>
    <message>
        <source>The map has more than %1 block points, which is the limit. Remove some.</source>
        <translation>Die Karte überschreitet das Limit von %1 Sperrpunkten. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>The legend&apos;s key %1 must be one character.</source>
        <translation>Der Legendenschlüssel %1 muss ein einzelnes Zeichen sein.</translation>
    </message>
    <message>
        <source>Remove it from the legend</source>
        <translation>Aus der Legende entfernen</translation>
    </message>
    <message>
        <source>The cell at %1 has no tile: the legend lacks %2. Paint over it, or add it to the legend.</source>
        <translation>Die Zelle bei %1 hat keine Kachel: In der Legende fehlt %2. Übermalen Sie sie oder ergänzen Sie die Legende.</translation>
    </message>
    <message>
        <source>%1 is at %2, which is off the %3 × %4 map. Move it onto the map.</source>
        <translation>%1 liegt bei %2, außerhalb der Karte (%3 × %4). Verschieben Sie den Marker auf die Karte.</translation>
    </message>
    <message>
        <source>%1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>%1 liegt bei %2 auf %3, wo kein Fisch schwimmen kann. Verschieben Sie den Marker oder malen Sie dort eine passierbare Kachel.</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Fish are fought on tiles here, but the spot has no map. Add one.</source>
        <translation>Hier wird auf Kacheln gekämpft, aber der Spot hat keine Karte. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>A boss is fought on a map, but neither it nor %1 has one. Add one.</source>
        <translation>Ein Bosskampf braucht eine Karte, aber weder der Boss noch %1 hat eine. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>The table is empty, so a search finds nothing. Add a bait.</source>
        <translation>Die Tabelle ist leer, eine Suche findet also nichts. Fügen Sie einen Köder hinzu.</translation>
    </message>
    <message>
        <source>Every weight in the table is 0, so a search finds nothing. Raise one.</source>
        <translation>Alle Gewichte der Tabelle sind 0, eine Suche findet also nichts. Erhöhen Sie eines.</translation>
    </message>
    <message>
        <source>Give the first a weight of 1</source>
        <translation>Dem ersten das Gewicht 1 geben</translation>
    </message>
    <message>
        <source>Level %1 must take more xp than the %2 of level %3.</source>
        <translation>Level %1 muss mehr EP erfordern als die %2 von Level %3.</translation>
    </message>
    <message>
        <source>The table is empty. Add a row, or reset it.</source>
        <translation>Die Tabelle ist leer. Fügen Sie eine Zeile hinzu oder setzen Sie sie zurück.</translation>
    </message>
    <message>
        <source>Reset the table</source>
        <translation>Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit. Remove some.</source>
        <translation>Die Tabelle überschreitet das Limit von %1 Zeilen. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>No row takes a total under %1. Leave the first row&apos;s lower end empty.</source>
        <translation>Keine Zeile gilt für Summen unter %1. Lassen Sie die Untergrenze der ersten Zeile leer.</translation>
    </message>
    <message>
        <source>Open that end</source>
        <translation>Diese Grenze öffnen</translation>
    </message>
    <message>
        <source>No row takes a total over %1. Leave the last row&apos;s upper end empty.</source>
        <translation>Keine Zeile gilt für Summen über %1. Lassen Sie die Obergrenze der letzten Zeile leer.</translation>
    </message>
    <message>
        <source>Row %1 has no upper end, so it overlaps row %2. Give it one.</source>
        <translation>Zeile %1 hat keine Obergrenze und überlappt daher Zeile %2. Geben Sie ihr eine.</translation>
    </message>
    <message>
        <source>Row %1 runs from %2 down to %3. Put the smaller first.</source>
        <translation>Zeile %1 läuft von %2 abwärts bis %3. Setzen Sie den kleineren Wert zuerst.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 overlap: both take a total of %3. Start row %2 at %4.</source>
        <translation>Die Zeilen %1 und %2 überlappen: Beide gelten für die Summe %3. Beginnen Sie Zeile %2 bei %4.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 leave a gap: neither takes a total of %3. Start row %2 there.</source>
        <translation>Die Zeilen %1 und %2 lassen eine Lücke: Keine gilt für die Summe %3. Beginnen Sie Zeile %2 dort.</translation>
    </message>
    <message>
        <source>Two rows have the id %1. Give each its own.</source>
        <translation>Zwei Zeilen haben die ID %1. Geben Sie jeder eine eigene.</translation>
    </message>
    <message>
        <source>The size %1 has no price for the grade %2. Give it one.</source>
        <translation>Die Größe %1 hat keinen Preis für die Güte %2. Geben Sie einen an.</translation>
    </message>
    <message>
        <source>min is %1, but must not be above max, %2.</source>
        <translation>min ist %1, darf aber nicht über max (%2) liegen.</translation>
    </message>
    <message>
        <source>%1 is no share from 0 to 1. Write 70% as 0.7.</source>
        <translation>%1 ist kein Anteil von 0 bis 1. Schreiben Sie 70 % als 0.7.</translation>
    </message>
    <message>
        <source>%1 is ordinary bait, and only special bait hooks a boss. Choose another, or make it special.</source>
        <translation>%1 ist ein normaler Köder, doch nur Spezialköder haken einen Boss. Wählen Sie einen anderen oder machen Sie ihn zum Spezialköder.</translation>
    </message>
    <message>
        <source>Make %1 special</source>
        <translation>%1 zum Spezialköder machen</translation>
    </message>
    <message>
        <source>%1 hooks %2 at this spot already. Give each boss a bait of its own.</source>
        <translation>%1 hakt an diesem Spot bereits %2. Geben Sie jedem Boss einen eigenen Köder.</translation>
    </message>
    <message>
        <source>%1 is a draft, so packs will lack it. Finish the draft, or remove the reference.</source>
        <translation>%1 ist ein Entwurf und fehlt daher in Paketen. Stellen Sie den Entwurf fertig oder entfernen Sie den Verweis.</translation>
    </message>
    <message>
        <source>Mark %1 as finished</source>
        <translation>%1 als fertig markieren</translation>
    </message>
    <message>
        <source>%1 is its own parent, so it can never be bought. Choose another parent, or none.</source>
        <translation>%1 hat sich selbst als Vorgänger und ist daher nie käuflich. Wählen Sie einen anderen Vorgänger oder keinen.</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, by way of %2, so none of them can be bought. Take away one parent.</source>
        <translation>%1 stammt über %2 von sich selbst ab, daher ist keines der Teile käuflich. Entfernen Sie einen Vorgänger.</translation>
    </message>
    <message>
        <source>Remove the parent of %1</source>
        <translation>Vorgänger von %1 entfernen</translation>
    </message>
    <message>
        <source>%1 is listed twice, and counts once. Remove one.</source>
        <translation>%1 ist doppelt aufgeführt und zählt einmal. Entfernen Sie einen Eintrag.</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>%1 is empty. Choose one from %2.</source>
        <translation>%1 ist leer. Wählen Sie etwas aus „%2“.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. Add it, or remove the reference.</source>
        <translation>%1 gibt es in „%2“ nicht. Legen Sie den Datensatz an oder entfernen Sie den Verweis.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3. Use that, or add the record.</source>
        <translation>%1 gibt es in „%2“ nicht. Die ähnlichste ID ist %3. Verwenden Sie diese oder legen Sie den Datensatz an.</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. Add it, or paint over it.</source>
        <translation>Die Zelle bei %1 ist mit %2 bemalt, aber diese Kachel gibt es nicht. Legen Sie sie an oder übermalen Sie die Zelle.</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. The nearest id is %3.</source>
        <translation>Die Zelle bei %1 ist mit %2 bemalt, aber diese Kachel gibt es nicht. Die ähnlichste ID ist %3.</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>Verweis entfernen</translation>
    </message>
    <message>
        <source>%1 shares the cell %2 with %3, which hides it. Move one of them.</source>
        <translation>%1 teilt die Zelle %2 mit %3 und wird dadurch verdeckt. Verschieben Sie einen der Orte.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Saved games may hold %1, but as a draft it stays out of the pack. Finish it.</source>
        <translation>Spielstände können %1 enthalten, doch als Entwurf fehlt der Datensatz im Paket. Stellen Sie ihn fertig.</translation>
    </message>
    <message>
        <source>Saved games may hold %1 (%2), which is gone. Bring it back, or list %3 in the former_ids of the record that takes its place.</source>
        <translation>Spielstände können %1 (%2) enthalten, doch der Datensatz fehlt. Stellen Sie ihn wieder her oder tragen Sie %3 in former_ids des Datensatzes ein, der ihn ersetzt.</translation>
    </message>
    <message>
        <source>Saved games may hold the size %1, which is gone. Give a row that id again.</source>
        <translation>Spielstände können die Größe %1 enthalten, die es nicht mehr gibt. Geben Sie einer Zeile wieder diese ID.</translation>
    </message>
    <message>
        <source>%1 and %2 share a slot, so no player can carry this loadout. Remove one.</source>
        <translation>%1 und %2 belegen denselben Slot, niemand kann dieses Set tragen. Entfernen Sie ein Teil.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>There is no text at %1, so this translation is never shown. Remove it.</source>
        <translation>Bei %1 gibt es keinen Text, daher wird diese Übersetzung nie gezeigt. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>Übersetzung entfernen</translation>
    </message>
    <message>
        <source>There is no size %1 in the dice tables. The nearest id is %2.</source>
        <translation>In den Würfeltabellen gibt es keine Größe %1. Die ähnlichste ID ist %2.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a spot, or delete it.</source>
        <translation>Nichts verweist auf %1. Fügen Sie den Datensatz einem Spot hinzu oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Paint a map with it, or delete it.</source>
        <translation>Nichts verweist auf %1. Malen Sie mit der Kachel auf einer Karte oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have gear or a fish inflict it, or delete it.</source>
        <translation>Nichts verweist auf %1. Lassen Sie Ausrüstung oder einen Fisch den Zustand verursachen oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, found or given, or delete it.</source>
        <translation>Nichts verweist auf %1. Machen Sie daraus Ware, einen Fund oder eine Belohnung, oder löschen Sie den Datensatz.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a place, or delete it.</source>
        <translation>Nichts verweist auf %1. Fügen Sie den Datensatz einem Ort hinzu oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, dropped or given, or delete it.</source>
        <translation>Nichts verweist auf %1. Machen Sie daraus Ware, Beute oder eine Belohnung, oder löschen Sie den Datensatz.</translation>
    </message>
    <message>
        <source>is not JSON: %1</source>
        <translation>ist kein JSON: %1</translation>
    </message>
    <message>
        <source>is a spreadsheet&apos;s error. Mend its formula</source>
        <translation>ist ein Fehler der Tabellenkalkulation. Korrigieren Sie die Formel</translation>
    </message>
    <message>
        <source>has more than %1 items, which is the limit</source>
        <translation>überschreitet das Limit von %1 Elementen</translation>
    </message>
    <message>
        <source>must start with %1, as an export writes it</source>
        <translation>muss mit %1 beginnen, wie beim Export</translation>
    </message>
    <message>
        <source>is not a range. If the spreadsheet made a date of it, format the column as text and type it again</source>
        <translation>ist kein Bereich. Falls die Tabellenkalkulation ein Datum daraus gemacht hat, formatieren Sie die Spalte als Text und geben Sie ihn neu ein</translation>
    </message>
    <message>
        <source>is not a range, such as 0–40</source>
        <translation>ist kein Bereich wie 0–40</translation>
    </message>
    <message>
        <source>is not a cell: two whole numbers, such as 3, 4</source>
        <translation>ist keine Zelle: zwei ganze Zahlen wie 3, 4</translation>
    </message>
    <message>
        <source>is not a number, or a sum such as 2 + 0.5/level + 1/luck</source>
        <translation>ist weder eine Zahl noch eine Summe wie 2 + 0,5/Level + 1/Glück</translation>
    </message>
    <message>
        <source>is neither yes nor no</source>
        <translation>ist weder Ja noch Nein</translation>
    </message>
    <message>
        <source>must have a line for each item, with its fields as in &quot;%1: …; %2: …&quot;</source>
        <translation>muss pro Element eine Zeile haben, mit Feldern wie in „%1: …; %2: …“</translation>
    </message>
    <message>
        <source>names %1 twice</source>
        <translation>nennt %1 doppelt</translation>
    </message>
    <message>
        <source>must be pairs, such as &quot;bass: 2, pike: 3&quot;</source>
        <translation>muss aus Paaren bestehen, etwa „bass: 2, pike: 3“</translation>
    </message>
    <message>
        <source>could mean %1. Give the id</source>
        <translation>könnte %1 bedeuten. Geben Sie die ID an</translation>
    </message>
    <message>
        <source>Line %1, column %2: the quote that opens this cell is never closed. Close it, or remove it.</source>
        <translation>Zeile %1, Spalte %2: Das Anführungszeichen am Anfang dieser Zelle wird nie geschlossen. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>That is too many cells to paste. Import them from a file.</source>
        <translation>Das sind zu viele Zellen zum Einfügen. Importieren Sie sie aus einer Datei.</translation>
    </message>
    <message>
        <source>A file may have at most %1 tables.</source>
        <translation>Eine Datei darf höchstens %1 Tabellen haben.</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>ist keine Zahl</translation>
    </message>
    <message>
        <source>has the unit %1, which cannot be converted to %2</source>
        <translation>hat die Einheit %1, die sich nicht in %2 umrechnen lässt</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>Dieser Wert %1.</translation>
    </message>
    <message>
        <source>%1 is rounded to three decimal places.</source>
        <translation>%1 wird auf drei Nachkommastellen gerundet.</translation>
    </message>
    <message>
        <source>This must be a group of fields in { }.</source>
        <translation>Dies muss eine Gruppe von Feldern in { } sein.</translation>
    </message>
    <message>
        <source>is a date. If the spreadsheet made it of a range such as 1-5, format the column as text and type it again</source>
        <translation>ist ein Datum. Falls die Tabellenkalkulation es aus einem Bereich wie 1-5 gemacht hat, formatieren Sie die Spalte als Text und geben Sie ihn neu ein</translation>
    </message>
    <message>
        <source>There is a cell in column %1, but a table may have at most %2 columns.</source>
        <translation>In Spalte %1 steht eine Zelle, aber eine Tabelle darf höchstens %2 Spalten haben.</translation>
    </message>
    <message>
        <source>The cell in column %1 holds more than %2 MiB, which is the limit for a record.</source>
        <translation>Die Zelle in Spalte %1 überschreitet das Limit von %2 MiB für einen Datensatz.</translation>
    </message>
    <message>
        <source>A table may have at most %1 cells. Split it.</source>
        <translation>Eine Tabelle darf höchstens %1 Zellen haben. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>A table may have at most %1 rows, which is the limit for a project&apos;s records.</source>
        <translation>Eine Tabelle darf höchstens %1 Zeilen haben, das Limit für die Datensätze eines Projekts.</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB, unpacked.</source>
        <translation>Eine importierte Datei darf entpackt höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Some records cannot be read. Mend their files first.</source>
        <translation>Einige Datensätze sind nicht lesbar. Korrigieren Sie zuerst ihre Dateien.</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .tsv or .xlsx.</source>
        <translation>%1 muss auf .csv, .tsv oder .xlsx enden.</translation>
    </message>
    <message>
        <source>A project may have at most %1 records.</source>
        <translation>Ein Projekt darf höchstens %1 Datensätze haben.</translation>
    </message>
    <message>
        <source>%1 The row is skipped.</source>
        <translation>%1 Die Zeile wird übersprungen.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A second table starts here, with other columns. Import each from a file or a sheet of its own.</source>
        <translation>Hier beginnt eine zweite Tabelle mit anderen Spalten. Importieren Sie jede aus einer eigenen Datei oder einem eigenen Blatt.</translation>
    </message>
    <message>
        <source>A table&apos;s lists may have at most %1 items in all. Split it.</source>
        <translation>Die Listen einer Tabelle dürfen zusammen höchstens %1 Elemente haben. Teilen Sie die Tabelle auf.</translation>
    </message>
    <message>
        <source>%1 is taken for a note or a total, and passed over.</source>
        <translation>%1 gilt als Notiz oder Summe und wird übergangen.</translation>
    </message>
    <message>
        <source>%1 is past the header&apos;s last column. If a cell has the separator in it, put the cell in quotes.</source>
        <translation>%1 liegt hinter der letzten Spalte der Kopfzeile. Enthält eine Zelle das Trennzeichen, setzen Sie sie in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The rows on line %1 and line %2 are both for %3. Delete one, or give each its own id.</source>
        <translation>Die Zeilen %1 und %2 gelten beide für %3. Löschen Sie eine oder geben Sie jeder eine eigene ID.</translation>
    </message>
    <message>
        <source>The row has neither an id nor a name.</source>
        <translation>Die Zeile hat weder ID noch Namen.</translation>
    </message>
    <message>
        <source>%1 is the name of %2. Give the id.</source>
        <translation>%1 ist der Name von %2. Geben Sie die ID an.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Mend that file first.</source>
        <translation>%1 ist nicht lesbar. Korrigieren Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3.</source>
        <translation>%1 gibt es in „%2“ nicht. Die ähnlichste ID ist %3.</translation>
    </message>
    <message>
        <source>There is no %1 in %2 yet. Add it, or remove the reference.</source>
        <translation>%1 gibt es in „%2“ noch nicht. Legen Sie den Datensatz an oder entfernen Sie den Verweis.</translation>
    </message>
    <message>
        <source>%1 more of this sort are not listed.</source>
        <translation>Weitere dieser Art, nicht aufgeführt: %1.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Only the sheet %1 is read, and not %2.</source>
        <translation>Nur das Blatt %1 wird gelesen, nicht %2.</translation>
    </message>
    <message>
        <source>The columns %1 and %2 are both for %3. Skip one.</source>
        <translation>Die Spalten %1 und %2 gelten beide für %3. Überspringen Sie eine.</translation>
    </message>
    <message>
        <source>The column %1 is not imported. Map it to a field, or skip it.</source>
        <translation>Die Spalte %1 wird nicht importiert. Ordnen Sie sie einem Feld zu oder überspringen Sie sie.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>This is HTML or XML, which Creel does not read as a table. Save it as xlsx or CSV.</source>
        <translation>Dies ist HTML oder XML, das Creel nicht als Tabelle liest. Speichern Sie es als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls), or a workbook with a password. Save it as xlsx or CSV, without a password.</source>
        <translation>Dies ist eine alte Excel-Datei (.xls) oder eine Arbeitsmappe mit Passwort. Speichern Sie sie ohne Passwort als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>A workbook may have at most %1 parts.</source>
        <translation>Eine Arbeitsmappe darf höchstens %1 Teile haben.</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested deeper, or has more attributes, than a spreadsheet writes.</source>
        <translation>Das XML der Arbeitsmappe ist tiefer verschachtelt oder hat mehr Attribute, als eine Tabellenkalkulation schreibt.</translation>
    </message>
    <message>
        <source>This is no xlsx workbook, or a damaged one (%1). Save it again.</source>
        <translation>Dies ist keine xlsx-Arbeitsmappe oder eine beschädigte (%1). Speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is an OpenDocument file (.ods), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>Dies ist eine OpenDocument-Datei (.ods), die Creel nicht liest. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>Dies ist eine Binärarbeitsmappe (.xlsb), die Creel nicht liest. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is a zip file, but no xlsx workbook. Save the table as xlsx or CSV.</source>
        <translation>Dies ist eine ZIP-Datei, aber keine xlsx-Arbeitsmappe. Speichern Sie die Tabelle als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Die Arbeitsmappe kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>The layer %1 has the encoding %2. Save it as CSV or Base64.</source>
        <translation>Die Ebene %1 hat die Kodierung %2. Speichern Sie sie als CSV oder Base64.</translation>
    </message>
    <message>
        <source>In the layer %1, %2 is not a tile&apos;s number.</source>
        <translation>In der Ebene %1 ist %2 keine Kachelnummer.</translation>
    </message>
    <message>
        <source>%1 (cell %2)</source>
        <translation>%1 (Zelle %2)</translation>
    </message>
    <message>
        <source>The layer %1 has more than the %2 cells that its size calls for. The file is damaged.</source>
        <translation>Die Ebene %1 hat mehr Zellen, als ihre Größe verlangt (%2). Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The layer %1 is not valid %2. The file is damaged.</source>
        <translation>Die Ebene %1 ist kein gültiges %2. Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The layer %1 unpacks to more than its %2 cells, which is its limit.</source>
        <translation>Die Ebene %1 hat entpackt mehr Zellen, als ihre Größe erlaubt (%2).</translation>
    </message>
    <message>
        <source>The layer %1 has the compression %2. Save it with zlib, gzip, Zstandard or none.</source>
        <translation>Die Ebene %1 hat die Kompression %2. Speichern Sie sie mit zlib, gzip, Zstandard oder unkomprimiert.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 has no map.</source>
        <translation>%1 hat keine Karte.</translation>
    </message>
    <message>
        <source>The map of %1 has errors in its rows or its legend. Mend them first.</source>
        <translation>Die Karte von %1 hat Fehler in den Zeilen oder der Legende. Beheben Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 must end in .tmx or .tmj, which picks the format.</source>
        <translation>%1 muss auf .tmx oder .tmj enden; das bestimmt das Format.</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB.</source>
        <translation>Eine importierte Datei darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>The file is empty. Save it again from Tiled.</source>
        <translation>Die Datei ist leer. Speichern Sie sie erneut in Tiled.</translation>
    </message>
    <message>
        <source>This is neither XML nor JSON. In Tiled, save it as TMX or TMJ.</source>
        <translation>Dies ist weder XML noch JSON. Speichern Sie es in Tiled als TMX oder TMJ.</translation>
    </message>
    <message>
        <source>This is a Tiled %1. Choose the map that uses it.</source>
        <translation>Dies ist eine Tiled-Datei vom Typ %1. Wählen Sie die Karte, die sie verwendet.</translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation>Dies ist keine Tiled-Karte.</translation>
    </message>
    <message>
        <source>The tilesets and templates hold more than %1 values, which is the limit.</source>
        <translation>Die Kachelsets und Vorlagen überschreiten das Limit von %1 Werten.</translation>
    </message>
    <message>
        <source>%1 is not a Tiled %2.</source>
        <translation>%1 ist keine Tiled-Datei vom Typ %2.</translation>
    </message>
    <message>
        <source>With its layers unpacked and the files that it names, the map is larger than %1 MiB, which is the limit.</source>
        <translation>Mit entpackten Ebenen und den genannten Dateien überschreitet die Karte das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The map names more than %1 files, which is the limit.</source>
        <translation>Die Karte nennt mehr als die erlaubten %1 Dateien.</translation>
    </message>
    <message>
        <source>Only a spot or a boss has a map.</source>
        <translation>Nur ein Spot oder ein Boss hat eine Karte.</translation>
    </message>
    <message>
        <source>The map uses more than %1 different tiles, which is the limit for a legend. In Tiled, give tiles that play alike the same class.</source>
        <translation>Die Karte verwendet mehr als %1 verschiedene Kacheln, das Limit einer Legende. Geben Sie Kacheln, die sich gleich spielen, in Tiled dieselbe Klasse.</translation>
    </message>
    <message>
        <source>%1 is the name of several tiles: %2. Use an id.</source>
        <translation>%1 ist der Name mehrerer Kacheln: %2. Verwenden Sie eine ID.</translation>
    </message>
    <message>
        <source>The map has empty cells: %1, the first at %2. Name a tile for them with %3, or paint them.</source>
        <translation>Die Karte hat leere Zellen: %1, die erste bei %2. Geben Sie mit %3 eine Kachel dafür an oder bemalen Sie sie.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>Make new tiles</source>
        <translation>Neue Kacheln anlegen</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. Make it with %3.</source>
        <translation>Die Zelle bei %1 soll %2 sein, aber diese Kachel gibt es nicht. Legen Sie sie mit %3 an.</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. The nearest id is %4. Use that, or make it with %3.</source>
        <translation>Die Zelle bei %1 soll %2 sein, aber diese Kachel gibt es nicht. Die ähnlichste ID ist %4. Verwenden Sie diese oder legen Sie die Kachel mit %3 an.</translation>
    </message>
    <message>
        <source>Tiles without a class or a tile property: %1, such as tile %2 of %3, at %4. In Tiled, give each the id of a tile as its class, or make records for them with %5.</source>
        <translation>Kacheln ohne Klasse oder Eigenschaft tile: %1, etwa Kachel %2 aus %3, bei %4. Geben Sie jeder in Tiled eine Kachel-ID als Klasse oder legen Sie mit %5 Datensätze dafür an.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>Import the map of %1</source>
        <translation>Karte von %1 importieren</translation>
    </message>
    <message>
        <source>This template names another template, which Tiled does not allow.</source>
        <translation>Diese Vorlage nennt eine andere Vorlage, was Tiled nicht erlaubt.</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker stays at %2.</source>
        <translation>Kein Objekt heißt %1, daher bleibt dieser Marker bei %2.</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker was put at %2.</source>
        <translation>Kein Objekt heißt %1, daher wurde dieser Marker auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>No object is named block, so the earlier block points stay where a fish can swim: %1 of %2.</source>
        <translation>Kein Objekt heißt block, daher bleiben die bisherigen Sperrpunkte, wo ein Fisch schwimmen kann: %1 von %2.</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>Der Marker %1 liegt bei %2 auf %3, wo kein Fisch schwimmen kann. Verschieben Sie ihn oder malen Sie dort eine passierbare Kachel.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number.</source>
        <translation>%1 ist %2, muss aber eine Zahl sein.</translation>
    </message>
    <message>
        <source>%1 is %2, which is past the limit of %3.</source>
        <translation>%1 ist %2 und überschreitet das Limit von %3.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a whole number.</source>
        <translation>%1 ist %2, muss aber eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 does not take a property of its tile. %2</source>
        <translation>%1 übernimmt eine Eigenschaft der zugehörigen Kachel nicht. %2</translation>
    </message>
    <message>
        <source>The map is infinite and shows no tiles, so it has no size. Paint some, or show their layer.</source>
        <translation>Die Karte ist unendlich und zeigt keine Kacheln, hat also keine Größe. Malen Sie welche oder blenden Sie ihre Ebene ein.</translation>
    </message>
    <message>
        <source>The map is %1, but a fight needs square cells. Make it orthogonal or isometric.</source>
        <translation>Die Karte ist %1, aber ein Kampf braucht quadratische Zellen. Machen Sie sie orthogonal oder isometrisch.</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells. Give it a width and a height.</source>
        <translation>Die Karte hat %1 × %2 Zellen. Geben Sie ihr eine Breite und eine Höhe.</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells, and the limit is %3 × %3. Make it smaller.</source>
        <translation>Die Karte hat %1 × %2 Zellen, das Limit ist %3 × %3. Verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>The layer %1 has no cells. The file is damaged.</source>
        <translation>Die Ebene %1 hat keine Zellen. Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>With the tile at %1 in the layer %2, the map spans more than %3 × %3 cells, which is the limit. Make it smaller.</source>
        <translation>Mit der Kachel bei %1 in der Ebene %2 überschreitet die Karte das Limit von %3 × %3 Zellen. Verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>A tile&apos;s id is %1, but must be a whole number.</source>
        <translation>Die ID einer Kachel ist %1, muss aber eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>There are more than %1 tilesets, which is the limit.</source>
        <translation>Es gibt mehr als die erlaubten %1 Kachelsets.</translation>
    </message>
    <message>
        <source>The cell at %1 has tile %2, which is in none of the map&apos;s tilesets.</source>
        <translation>Die Zelle bei %1 hat die Kachel %2, die in keinem Kachelset der Karte vorkommt.</translation>
    </message>
    <message>
        <source>This tileset only names another file. Have the map name that one.</source>
        <translation>Dieses Kachelset nennt nur eine andere Datei. Lassen Sie die Karte direkt auf diese verweisen.</translation>
    </message>
    <message>
        <source>The map needs its tileset %1, which says what its tiles are. Put it there, or embed it in the map. %2</source>
        <translation>Die Karte braucht ihr Kachelset %1, das ihre Kacheln beschreibt. Legen Sie es dort ab oder betten Sie es in die Karte ein. %2</translation>
    </message>
    <message>
        <source>The tilesets describe more than %1 tiles, which is the limit.</source>
        <translation>Die Kachelsets beschreiben mehr als die erlaubten %1 Kacheln.</translation>
    </message>
    <message>
        <source>One part of the file is longer than %1 MiB or has over %2 attributes, which is the limit.</source>
        <translation>Ein Teil der Datei überschreitet das Limit von %1 MiB oder %2 Attributen.</translation>
    </message>
    <message>
        <source>This is not valid XML, at column %1: %2</source>
        <translation>Dies ist kein gültiges XML, in Spalte %1: %2</translation>
    </message>
    <message>
        <source>The file holds more than %1 values, which is the limit.</source>
        <translation>Die Datei überschreitet das Limit von %1 Werten.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep, which is the limit.</source>
        <translation>Elemente sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file has a declaration %1, which Tiled never writes. Save it again from Tiled.</source>
        <translation>Die Datei hat eine Deklaration %1, die Tiled nie schreibt. Speichern Sie sie erneut in Tiled.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What players see it called.</source>
        <translation>Der Name, den Spieler sehen.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A line or two that players can read.</source>
        <translation>Ein, zwei Zeilen, die Spieler lesen können.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>A draft plays in the editor, but stays out of packs, and its problems block nothing.</source>
        <translation>Ein Entwurf ist im Editor spielbar, kommt aber in kein Paket, und seine Probleme blockieren nichts.</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>Frühere IDs</translation>
    </message>
    <message>
        <source>Ids that it had before. Renaming keeps them for saved games.</source>
        <translation>Bisherige IDs. Beim Umbenennen bleiben sie für Spielstände erhalten.</translation>
    </message>
    <message>
        <source>%1 is required, but missing. Give it a value.</source>
        <translation>%1 ist erforderlich, fehlt aber. Geben Sie einen Wert an.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a list in [ ].</source>
        <translation>%1 ist %2, muss aber eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be keys and their values in { }.</source>
        <translation>%1 ist %2, muss aber aus Schlüsseln und Werten in { } bestehen.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a group of fields in { }.</source>
        <translation>%1 ist %2, muss aber eine Gruppe von Feldern in { } sein.</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. The nearest field is %2.</source>
        <translation>%1 ist kein Feld und hat daher keine Wirkung. Das ähnlichste Feld ist %2.</translation>
    </message>
    <message>
        <source>must be dice, such as 2d6 or 4d12+9</source>
        <translation>muss eine Würfelangabe wie 2d6 oder 4d12+9 sein</translation>
    </message>
    <message>
        <source>must roll from 1 to %1 dice</source>
        <translation>muss 1 bis %1 Würfel werfen</translation>
    </message>
    <message>
        <source>a die must have from 1 to %1 sides</source>
        <translation>braucht Würfel mit 1 bis %1 Seiten</translation>
    </message>
    <message>
        <source>may add or take at most %1</source>
        <translation>darf höchstens %1 addieren oder abziehen</translation>
    </message>
    <message>
        <source>Remove from %1 of %2</source>
        <translation>Aus %1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>%1 von %2 ändern</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use only a to z, 0 to 9 and _.</source>
        <translation>%1 ist als ID ungültig. Verwenden Sie nur a bis z, 0 bis 9 und _.</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use at most %2 characters.</source>
        <translation>%1 ist als ID ungültig. Verwenden Sie höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>%1 cannot be an id, since Windows reserves that file name. Choose another.</source>
        <translation>%1 ist als ID ungültig, da Windows diesen Dateinamen reserviert. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>This line is a merge-conflict marker. Finish the merge, keeping one side.</source>
        <translation>Diese Zeile markiert einen Merge-Konflikt. Schließen Sie den Merge ab und behalten Sie eine Seite.</translation>
    </message>
    <message>
        <source>The file is empty. A record is at least {}.</source>
        <translation>Die Datei ist leer. Ein Datensatz ist mindestens {}.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. Save the file again with the UTF-8 encoding.</source>
        <translation>Diese Zeile ist kein UTF-8. Speichern Sie die Datei erneut in UTF-8.</translation>
    </message>
    <message>
        <source>A comma stands before this closing bracket. Remove the comma.</source>
        <translation>Vor dieser schließenden Klammer steht ein Komma. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>This line has a word outside quotes. Only numbers, true and false go without them.</source>
        <translation>Diese Zeile hat ein Wort ohne Anführungszeichen. Nur Zahlen, true und false stehen ohne.</translation>
    </message>
    <message>
        <source>The file ends before every bracket is closed. It may have been cut short.</source>
        <translation>Die Datei endet, bevor alle Klammern geschlossen sind. Vielleicht wurde sie abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Check the quotes, commas and brackets here and on the line above.</source>
        <translation>Dies ist kein gültiges JSON: %1. Prüfen Sie Anführungszeichen, Kommas und Klammern hier und in der Zeile darüber.</translation>
    </message>
    <message>
        <source>One value is longer than %1 MiB, which is the limit.</source>
        <translation>Ein Wert überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit. Flatten them.</source>
        <translation>Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>The key %1 is repeated: it is also on line %2. Keep one of them.</source>
        <translation>Der Schlüssel %1 ist doppelt: Er steht auch in Zeile %2. Behalten Sie nur einen.</translation>
    </message>
    <message>
        <source>The file is UTF-16. Save it again with the UTF-8 encoding.</source>
        <translation>Die Datei ist UTF-16. Speichern Sie sie erneut in UTF-8.</translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged or not UTF-8 text. Restore it.</source>
        <translation>Diese Zeile enthält ein NUL-Byte, die Datei ist also beschädigt oder kein UTF-8-Text. Stellen Sie sie wieder her.</translation>
    </message>
    <message>
        <source>Meat</source>
        <translation>Fleisch</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insekt</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frucht</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fish that like this type bite more often. Special bait hooks a boss, and nothing else.</source>
        <translation>Fische, die diesen Typ mögen, beißen öfter. Spezialköder haken einen Boss und sonst nichts.</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Bisse</translation>
    </message>
    <message>
        <source>It is used up after this many fish have bitten it.</source>
        <translation>Er ist verbraucht, wenn so viele Fische angebissen haben.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What a place that sells it asks for one.</source>
        <translation>Was ein Ort, der ihn verkauft, pro Stück verlangt.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>What it does while it is on the hook.</source>
        <translation>Was er bewirkt, solange er am Haken ist.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Baits</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>What is found.</source>
        <translation>Was gefunden wird.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Higher is commoner: 2 is found twice as often as 1, and 0 never.</source>
        <translation>Höher ist häufiger: 2 wird doppelt so oft gefunden wie 1, und 0 nie.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>A search finds bait when a d20 plus luck meets this.</source>
        <translation>Eine Suche findet Köder, wenn W20 plus Glück diesen Wert erreicht.</translation>
    </message>
    <message>
        <source>A search that succeeds draws one of these, by weight.</source>
        <translation>Eine erfolgreiche Suche zieht einen davon, nach Gewicht.</translation>
    </message>
    <message>
        <source>What it takes to search here.</source>
        <translation>Was nötig ist, um hier zu suchen.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>The fish that is fought. It never bites on ordinary bait.</source>
        <translation>Der Fisch, gegen den gekämpft wird. Er beißt nie auf normale Köder.</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Where it lives.</source>
        <translation>Wo er lebt.</translation>
    </message>
    <message>
        <source>The special bait that hooks it at its spot.</source>
        <translation>Der Spezialköder, der ihn an seinem Spot hakt.</translation>
    </message>
    <message>
        <source>Own map</source>
        <translation>Eigene Karte</translation>
    </message>
    <message>
        <source>Without one, it is fought on its spot&apos;s map.</source>
        <translation>Ohne sie wird auf der Karte seines Spots gekämpft.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>How the fish changes as it tires.</source>
        <translation>Wie sich der Fisch beim Ermüden verändert.</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>The gear that the fight is meant for, and proved with.</source>
        <translation>Die Ausrüstung, für die der Kampf gedacht ist und mit der er bewiesen wird.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktiken</translation>
    </message>
    <message>
        <source>What the fight is meant to need. Each is taken away in turn, and must be missed.</source>
        <translation>Was der Kampf erfordern soll. Jede wird einzeln weggenommen und muss dann fehlen.</translation>
    </message>
    <message>
        <source>Least win chance</source>
        <translation>Min. Siegchance</translation>
    </message>
    <message>
        <source>The best play must win at least this often with the loadout: 0.5 is half the time.</source>
        <translation>Das beste Spiel muss mit dem Set mindestens so oft gewinnen: 0,5 ist jedes zweite Mal.</translation>
    </message>
    <message>
        <source>Without any one tactic, the best play may win at most this often: 0.001 is once in a thousand.</source>
        <translation>Fehlt eine der Taktiken, darf das beste Spiel höchstens so oft gewinnen: 0,001 ist einmal von tausend.</translation>
    </message>
    <message>
        <source>State limit</source>
        <translation>Zustandslimit</translation>
    </message>
    <message>
        <source>The solver gives up past this many states. Each takes up to 64 bytes of memory.</source>
        <translation>Ab so vielen Zuständen gibt der Solver auf. Jeder belegt bis zu 64 Byte Speicher.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shown to a player who keeps losing.</source>
        <translation>Wird Spielern gezeigt, die immer wieder verlieren.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>What the first catch gives, such as a scale.</source>
        <translation>Was der erste Fang bringt, etwa eine Schuppe.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Bosse</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>A cast takes</source>
        <translation>Dauer eines Wurfs</translation>
    </message>
    <message>
        <source>How far a cast, or a match with a rival, moves the clock.</source>
        <translation>Wie weit ein Wurf oder ein Wettkampf mit einem Rivalen die Uhr vorrückt.</translation>
    </message>
    <message>
        <source>A search takes</source>
        <translation>Dauer einer Suche</translation>
    </message>
    <message>
        <source>A road takes</source>
        <translation>Dauer eines Wegs</translation>
    </message>
    <message>
        <source>How far each road of a journey moves the clock.</source>
        <translation>Wie weit jeder Weg einer Reise die Uhr vorrückt.</translation>
    </message>
    <message>
        <source>First hour</source>
        <translation>Erste Stunde</translation>
    </message>
    <message>
        <source>The clock of a new game.</source>
        <translation>Die Uhrzeit eines neuen Spiels.</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>The hour at which night ends.</source>
        <translation>Die Stunde, zu der die Nacht endet.</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>The hour at which night begins.</source>
        <translation>Die Stunde, zu der die Nacht beginnt.</translation>
    </message>
    <message>
        <source>Bait slots</source>
        <translation>Köderslots</translation>
    </message>
    <message>
        <source>How many kinds of ordinary bait are carried without a box.</source>
        <translation>Wie viele Sorten normaler Köder man ohne Kasten tragen kann.</translation>
    </message>
    <message>
        <source>Charm slots</source>
        <translation>Talismanslots</translation>
    </message>
    <message>
        <source>How many charms are carried without a box.</source>
        <translation>Wie viele Talismane man ohne Kasten tragen kann.</translation>
    </message>
    <message>
        <source>Skill cost</source>
        <translation>Trainingskosten</translation>
    </message>
    <message>
        <source>The quest points that each level of skill costs.</source>
        <translation>Die Questpunkte, die jedes Level Können kostet.</translation>
    </message>
    <message>
        <source>Skill for each tier</source>
        <translation>Können pro Stufe</translation>
    </message>
    <message>
        <source>Skill can be trained up to this, times the angler&apos;s tier.</source>
        <translation>Können lässt sich bis zu diesem Wert mal der Stufe des Anglers trainieren.</translation>
    </message>
    <message>
        <source>Most favour</source>
        <translation>Max. Gunst</translation>
    </message>
    <message>
        <source>No more favour than this counts with one host.</source>
        <translation>Mehr Gunst zählt bei einem Gastgeber nicht.</translation>
    </message>
    <message>
        <source>Each level of skill</source>
        <translation>Pro Level Können</translation>
    </message>
    <message>
        <source>What a trained level adds, at every spot.</source>
        <translation>Was ein trainiertes Level an jedem Spot bringt.</translation>
    </message>
    <message>
        <source>Each level of favour</source>
        <translation>Pro Level Gunst</translation>
    </message>
    <message>
        <source>What a level of a host&apos;s favour adds, at that host&apos;s place.</source>
        <translation>Was ein Level Gunst eines Gastgebers an dessen Ort bringt.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>It ends after this many of the bearer&apos;s turns. At 0 it lasts the whole duel.</source>
        <translation>Er endet nach so vielen Zügen des Betroffenen. Bei 0 hält er das ganze Duell.</translation>
    </message>
    <message>
        <source>Gives advantage</source>
        <translation>Gibt Vorteil</translation>
    </message>
    <message>
        <source>Attacks on the bearer take the better of two dice.</source>
        <translation>Angriffe auf den Betroffenen nehmen den besseren von zwei Würfeln.</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>The bearer&apos;s attacks take the worse of two dice.</source>
        <translation>Angriffe des Betroffenen nehmen den schlechteren von zwei Würfeln.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Schaden pro Runde</translation>
    </message>
    <message>
        <source>The bearer takes this at the start of each of its turns.</source>
        <translation>Der Betroffene erleidet ihn zu Beginn jedes seiner Züge.</translation>
    </message>
    <message>
        <source>Loses turns</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>The bearer does nothing while it lasts.</source>
        <translation>Der Betroffene tut nichts, solange der Zustand anhält.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Earned by selling fish.</source>
        <translation>Gibt es für verkaufte Fische.</translation>
    </message>
    <message>
        <source>Quest points</source>
        <translation>Questpunkte</translation>
    </message>
    <message>
        <source>Earned from quests.</source>
        <translation>Gibt es für Quests.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Earned by the first catch of a boss.</source>
        <translation>Gibt es für den ersten Fang eines Bosses.</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>quest points</source>
        <translation>Questpunkte</translation>
    </message>
    <message>
        <source>scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lowest total of this row. Leave it empty in the first row.</source>
        <translation>Die niedrigste Summe dieser Zeile. In der ersten Zeile leer lassen.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The highest total of this row. Leave it empty in the last row.</source>
        <translation>Die höchste Summe dieser Zeile. In der letzten Zeile leer lassen.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What prices and scripts call it.</source>
        <translation>Die Bezeichnung in Preisen und Skripten.</translation>
    </message>
    <message>
        <source>What players see it called. Left empty, it is made from the id.</source>
        <translation>Der Name, den Spieler sehen. Bleibt er leer, wird er aus der ID gebildet.</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Added to the catch roll.</source>
        <translation>Wird zur Fangprobe addiert.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Fish of these ranks may bite. Left empty, nothing does.</source>
        <translation>Fische dieser Ränge können beißen. Bleibt es leer, beißt nichts.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>What a trophy of this size sells for, in each grade.</source>
        <translation>Was eine Trophäe dieser Größe je Güte einbringt.</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>Wurfprobe</translation>
    </message>
    <message>
        <source>A d20 plus dexterity gives a modifier for the catch roll.</source>
        <translation>W20 plus Geschick ergibt einen Modifikator für die Fangprobe.</translation>
    </message>
    <message>
        <source>Sizes and prices</source>
        <translation>Größen und Preise</translation>
    </message>
    <message>
        <source>The catch roll picks a size: a d20 plus that modifier and the catch bonus.</source>
        <translation>Die Fangprobe bestimmt die Größe: W20 plus dieser Modifikator und Fangbonus.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Güten</translation>
    </message>
    <message>
        <source>The type roll picks a grade: a d20 plus the type bonus and luck.</source>
        <translation>Die Typprobe bestimmt die Güte: W20 plus Typbonus und Glück.</translation>
    </message>
    <message>
        <source>Roll time</source>
        <translation>Würfeldauer</translation>
    </message>
    <message>
        <source>How long each step of a cast is shown.</source>
        <translation>Wie lange jeder Schritt eines Wurfs gezeigt wird.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>An attack hits when a d20 plus its bonus meets this.</source>
        <translation>Ein Angriff trifft, wenn W20 plus Bonus diesen Wert erreicht.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>The damage that it can take.</source>
        <translation>Wie viel Schaden verkraftet wird.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Added to its rolls to hit.</source>
        <translation>Wird zu den Angriffswürfen addiert.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>The dice of a hit, such as 2d6+3. A critical hit rolls twice as many.</source>
        <translation>Die Würfel eines Treffers, etwa 2d6+3. Ein kritischer Treffer wirft doppelt so viele.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Added to its d20 for the first turn. The angler wins a tie.</source>
        <translation>Wird für den ersten Zug zum W20 addiert. Bei Gleichstand gewinnt der Angler.</translation>
    </message>
    <message>
        <source>Inflicts</source>
        <translation>Verursacht</translation>
    </message>
    <message>
        <source>The condition that each of its hits gives the angler.</source>
        <translation>Der Zustand, den jeder seiner Treffer dem Angler zufügt.</translation>
    </message>
    <message>
        <source>From xp</source>
        <translation>Ab EP</translation>
    </message>
    <message>
        <source>The experience that reaches this level.</source>
        <translation>Die Erfahrung, mit der dieses Level erreicht ist.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>The angler&apos;s figures at each level, before gear.</source>
        <translation>Die Werte des Anglers auf jedem Level, ohne Ausrüstung.</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>The fish escapes after this long.</source>
        <translation>Nach dieser Dauer entkommt der Fisch.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Critical from</source>
        <translation>Kritisch ab</translation>
    </message>
    <message>
        <source>A die that shows at least this always hits, and doubles the dice. A 1 always misses.</source>
        <translation>Ein Würfel mit mindestens dieser Zahl trifft immer und verdoppelt die Würfel. Eine 1 verfehlt immer.</translation>
    </message>
    <message>
        <source>Flanking limit</source>
        <translation>Flankenlimit</translation>
    </message>
    <message>
        <source>Allies add at most this much to hit.</source>
        <translation>Verbündete erhöhen den Angriff höchstens um so viel.</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>At 0 health, a d20 plus luck must meet this. A 20 or a 1 on the die counts twice.</source>
        <translation>Bei 0 Leben muss W20 plus Glück diesen Wert erreichen. Eine gewürfelte 20 oder 1 zählt doppelt.</translation>
    </message>
    <message>
        <source>Saves needed</source>
        <translation>Nötige Erfolge</translation>
    </message>
    <message>
        <source>This many successes escape, and this many failures are a defeat.</source>
        <translation>So viele Erfolge bedeuten Rettung, so viele Fehlschläge eine Niederlage.</translation>
    </message>
    <message>
        <source>Victory pay</source>
        <translation>Siegprämie</translation>
    </message>
    <message>
        <source>A victory pays this times the fish&apos;s armour class and health, in xp and in money.</source>
        <translation>Ein Sieg bringt diesen Wert mal Rüstungsklasse und Leben des Fischs, in EP und in Geld.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Drops from rank</source>
        <translation>Beute ab Rang</translation>
    </message>
    <message>
        <source>A fish of a lower rank drops nothing.</source>
        <translation>Ein Fisch mit niedrigerem Rang hinterlässt keine Beute.</translation>
    </message>
    <message>
        <source>Drop rank offset</source>
        <translation>Beute-Basisrang</translation>
    </message>
    <message>
        <source>The chance of a drop grows with each rank above this.</source>
        <translation>Die Beutechance wächst mit jedem Rang darüber.</translation>
    </message>
    <message>
        <source>Drop chance a rank</source>
        <translation>Beutechance je Rang</translation>
    </message>
    <message>
        <source>What each of those ranks adds to the chance.</source>
        <translation>Was jeder dieser Ränge zur Chance beiträgt.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Top drop chance</source>
        <translation>Max. Beutechance</translation>
    </message>
    <message>
        <source>The chance of a drop is never more than this.</source>
        <translation>Die Beutechance ist nie höher als dieser Wert.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The time before each of the fish&apos;s turns, and each death save.</source>
        <translation>Die Zeit vor jedem Zug des Fischs und jedem Rettungswurf.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>Eilen</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Catch bonus</source>
        <translation>Fangbonus</translation>
    </message>
    <message>
        <source>Added to the catch roll, which picks the size, and to a tournament&apos;s roll.</source>
        <translation>Wird zur Fangprobe addiert, die die Größe bestimmt, und zur Probe im Turnier.</translation>
    </message>
    <message>
        <source>Type bonus</source>
        <translation>Typbonus</translation>
    </message>
    <message>
        <source>Added to the type roll, which picks the grade.</source>
        <translation>Wird zur Typprobe addiert, die die Güte bestimmt.</translation>
    </message>
    <message>
        <source>Night type bonus</source>
        <translation>Typbonus nachts</translation>
    </message>
    <message>
        <source>Added to the type roll at night.</source>
        <translation>Wird nachts zur Typprobe addiert.</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>The catch roll is the better of two dice.</source>
        <translation>Die Fangprobe nimmt den besseren von zwei Würfeln.</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>Eine Größe mehr</translation>
    </message>
    <message>
        <source>Whatever bites on a dice cast is one size larger.</source>
        <translation>Was beim Würfelangeln beißt, ist eine Größe größer.</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Added to the cast check.</source>
        <translation>Wird zur Wurfprobe addiert.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Added to the type roll, searches and death saves. Other effects may scale with it.</source>
        <translation>Wird zu Typprobe, Suchen und Rettungswürfen addiert. Andere Effekte können damit wachsen.</translation>
    </message>
    <message>
        <source>Search bonus</source>
        <translation>Suchbonus</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>Added to the drain of every tile that tires the fish.</source>
        <translation>Wird zur Ermüdung jeder Kachel addiert, die den Fisch ermüdet.</translation>
    </message>
    <message>
        <source>Snag resistance</source>
        <translation>Hängerschutz</translation>
    </message>
    <message>
        <source>Taken off each tile&apos;s snag. A snag still adds at least 1.</source>
        <translation>Wird vom Hängerwert jeder Kachel abgezogen. Ein Hänger zählt trotzdem mindestens 1.</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>Schnurstärke</translation>
    </message>
    <message>
        <source>Added to the snag that the line can take.</source>
        <translation>Wird zum Hängerwert addiert, den die Schnur aushält.</translation>
    </message>
    <message>
        <source>Yanks</source>
        <translation>Rucke</translation>
    </message>
    <message>
        <source>The yanks that it unlocks.</source>
        <translation>Die Rucke, die damit freigeschaltet werden.</translation>
    </message>
    <message>
        <source>Yank style</source>
        <translation>Ruckstil</translation>
    </message>
    <message>
        <source>Rods only. Steer replaces the fish&apos;s move. Hasten also ends the beat. Instant moves it at once, before its own move.</source>
        <translation>Nur für Ruten. „Lenken“ ersetzt den Zug des Fischs. „Eilen“ beendet zudem den Takt. „Sofort“ bewegt ihn gleich, vor seinem eigenen Zug.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>How many blocks can stand at once.</source>
        <translation>Wie viele Sperren gleichzeitig stehen können.</translation>
    </message>
    <message>
        <source>Block points</source>
        <translation>Sperrpunkte</translation>
    </message>
    <message>
        <source>How many of a map&apos;s block points it unlocks, from the first.</source>
        <translation>Wie viele Sperrpunkte einer Karte freigeschaltet werden, vom ersten an.</translation>
    </message>
    <message>
        <source>Attracts</source>
        <translation>Lockt an</translation>
    </message>
    <message>
        <source>How many times likelier each of these fish is.</source>
        <translation>Wievielmal wahrscheinlicher jeder dieser Fische ist.</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s armour class in a duel.</source>
        <translation>Wird im Duell zur Rüstungsklasse des Anglers addiert.</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s rolls to hit.</source>
        <translation>Wird zu den Angriffswürfen des Anglers addiert.</translation>
    </message>
    <message>
        <source>Added to the damage of every hit.</source>
        <translation>Wird zum Schaden jedes Treffers addiert.</translation>
    </message>
    <message>
        <source>First hit damage</source>
        <translation>Ersttrefferschaden</translation>
    </message>
    <message>
        <source>Added to the damage of a duel&apos;s first hit.</source>
        <translation>Wird zum Schaden des ersten Treffers im Duell addiert.</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>Each flanks the fish, and adds 1 to hit, up to the duel&apos;s limit.</source>
        <translation>Jeder flankiert den Fisch und gibt 1 auf Angriff, bis zum Limit des Duells.</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>Eröffnet mit</translation>
    </message>
    <message>
        <source>The fish starts every duel with these conditions.</source>
        <translation>Der Fisch beginnt jedes Duell mit diesen Zuständen.</translation>
    </message>
    <message>
        <source>Can use</source>
        <translation>Einsetzbar</translation>
    </message>
    <message>
        <source>Conditions that the angler may give the fish in place of a strike, each once a duel.</source>
        <translation>Zustände, die der Angler dem Fisch statt eines Angriffs zufügen kann, jeden einmal pro Duell.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Added to the speed at which a diving hook moves sideways, in ft/s.</source>
        <translation>Wird zum seitlichen Tempo eines tauchenden Hakens addiert, in ft/s.</translation>
    </message>
    <message>
        <source>Catch limit</source>
        <translation>Fanglimit</translation>
    </message>
    <message>
        <source>A diving hook holds this many more fish.</source>
        <translation>Ein tauchender Haken hält so viele Fische mehr.</translation>
    </message>
    <message>
        <source>This many more kinds of ordinary bait can be carried.</source>
        <translation>So viele weitere Sorten normaler Köder lassen sich tragen.</translation>
    </message>
    <message>
        <source>This many more charms can be carried.</source>
        <translation>So viele weitere Talismane lassen sich tragen.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>No favourite</source>
        <translation>Keine Vorliebe</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Barsch</translation>
    </message>
    <message>
        <source>Slender</source>
        <translation>Schlank</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Long jaw</source>
        <translation>Langes Maul</translation>
    </message>
    <message>
        <source>Whiskered</source>
        <translation>Mit Barteln</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Gepanzert</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Billed</source>
        <translation>Mit Schwert</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>Aal</translation>
    </message>
    <message>
        <source>Anglerfish</source>
        <translation>Anglerfisch</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Querbänder</translation>
    </message>
    <message>
        <source>Stripe</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Spotted</source>
        <translation>Gefleckt</translation>
    </message>
    <message>
        <source>Along its length</source>
        <translation>Entlang seiner Länge</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>Körperform</translation>
    </message>
    <message>
        <source>The outline of body and fins. The weight sets the size.</source>
        <translation>Der Umriss von Körper und Flossen. Das Gewicht bestimmt die Größe.</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>Rückenfarbe</translation>
    </message>
    <message>
        <source>The colour of the back and flanks.</source>
        <translation>Die Farbe von Rücken und Flanken.</translation>
    </message>
    <message>
        <source>Belly colour</source>
        <translation>Bauchfarbe</translation>
    </message>
    <message>
        <source>The colour of the underside.</source>
        <translation>Die Farbe der Unterseite.</translation>
    </message>
    <message>
        <source>Fin colour</source>
        <translation>Flossenfarbe</translation>
    </message>
    <message>
        <source>The colour of the fins and the tail.</source>
        <translation>Die Farbe von Flossen und Schwanz.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>The markings on the flanks.</source>
        <translation>Die Zeichnung auf den Flanken.</translation>
    </message>
    <message>
        <source>Pattern colour</source>
        <translation>Musterfarbe</translation>
    </message>
    <message>
        <source>The colour of the markings.</source>
        <translation>Die Farbe der Zeichnung.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>From 0 to 1. A glowing fish has a halo, and stays bright in dark water.</source>
        <translation>Von 0 bis 1. Ein leuchtender Fisch hat einen Schein und bleibt in dunklem Wasser hell.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in shape. The weight sets its size.</source>
        <translation>Eine glTF-Datei in assets/, die statt der eingebauten Form gezeichnet wird. Das Gewicht bestimmt ihre Größe.</translation>
    </message>
    <message>
        <source>Model faces</source>
        <translation>Modell blickt</translation>
    </message>
    <message>
        <source>The axis of the model that its nose points along. Change it if the fish swims backwards.</source>
        <translation>Die Achse des Modells, in die seine Nase zeigt. Ändern Sie sie, wenn der Fisch rückwärts schwimmt.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The stage of the game that the fish is meant for.</source>
        <translation>Der Spielabschnitt, für den der Fisch gedacht ist.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The usual weight. Heavier fish are larger, and so harder to dodge.</source>
        <translation>Das übliche Gewicht. Schwerere Fische sind größer, man weicht ihnen also schwerer aus.</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>lb</translation>
    </message>
    <message>
        <source>Weight spread</source>
        <translation>Gewichtsstreuung</translation>
    </message>
    <message>
        <source>How far one fish may differ from the usual weight: 0.2 is up to 20% lighter or heavier.</source>
        <translation>Wie weit ein Fisch vom üblichen Gewicht abweichen kann: 0,2 ist bis zu 20 % leichter oder schwerer.</translation>
    </message>
    <message>
        <source>Higher is commoner: 10 turns up twice as often as 5, and 0 never.</source>
        <translation>Höher ist häufiger: 10 kommt doppelt so oft vor wie 5, und 0 nie.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What it adds to a cast&apos;s score, before a dive&apos;s depth bonus.</source>
        <translation>Was er zur Punktzahl eines Wurfs beiträgt, vor dem Tiefenbonus eines Tauchgangs.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>The money that it sells for, unless a dice cast hooked it.</source>
        <translation>Sein Verkaufspreis, außer er wurde beim Würfelangeln gehakt.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The band in which it spawns in a dive, both ends included.</source>
        <translation>Der Bereich, in dem er bei einem Tauchgang erscheint, einschließlich beider Enden.</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>At a dice or range spot, the rolls pick fish by this, and not by rarity.</source>
        <translation>An Spots mit „Würfel“ oder „Spanne“ wählen die Würfel Fische danach aus, nicht nach Häufigkeit.</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>Mythisch</translation>
    </message>
    <message>
        <source>The game makes a special event of catching it.</source>
        <translation>Das Spiel macht aus seinem Fang ein besonderes Ereignis.</translation>
    </message>
    <message>
        <source>Tile fight</source>
        <translation>Kachelkampf</translation>
    </message>
    <message>
        <source>How the fish fights on a spot&apos;s map.</source>
        <translation>Wie der Fisch auf der Karte eines Spots kämpft.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>How the fish fights a duel.</source>
        <translation>Wie der Fisch im Duell kämpft.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>How the fish is drawn.</source>
        <translation>Wie der Fisch gezeichnet wird.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Schnur</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Sinker</source>
        <translation>Blei</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>Kleidung</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>An angler carries one piece in each slot, and several charms.</source>
        <translation>Ein Angler trägt ein Teil pro Slot und mehrere Talismane.</translation>
    </message>
    <message>
        <source>The stage of the game that the piece is meant for.</source>
        <translation>Der Spielabschnitt, für den das Teil gedacht ist.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vorgänger</translation>
    </message>
    <message>
        <source>It is sold only to an angler who owns this piece, and has mastered it.</source>
        <translation>Es wird nur an Angler verkauft, die dieses Teil besitzen und gemeistert haben.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Meisterschaft</translation>
    </message>
    <message>
        <source>The perfect catches, of fish of at least its tier, that master it.</source>
        <translation>Die zum Meistern nötigen perfekten Fänge von Fischen mindestens seiner Stufe.</translation>
    </message>
    <message>
        <source>catches</source>
        <translation>Fänge</translation>
    </message>
    <message>
        <source>Mastered in</source>
        <translation>Gemeistert in</translation>
    </message>
    <message>
        <source>The landings whose perfect catches count. An instant catch is never perfect.</source>
        <translation>Die Landemethoden, deren perfekte Fänge zählen. Ein Sofortfang ist nie perfekt.</translation>
    </message>
    <message>
        <source>What a place that sells it asks.</source>
        <translation>Was ein Ort, der es verkauft, verlangt.</translation>
    </message>
    <message>
        <source>What it does while it is carried.</source>
        <translation>Was es bewirkt, solange es getragen wird.</translation>
    </message>
    <message>
        <source>What it takes to buy it, and to carry it.</source>
        <translation>Was nötig ist, um es zu kaufen und zu tragen.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Each translation, by record and field. The Languages page edits them.</source>
        <translation>Jede Übersetzung, nach Datensatz und Feld. Die Seite Sprachen bearbeitet sie.</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Each piece is sold at its own cost.</source>
        <translation>Jedes Teil wird zu seinen eigenen Kosten verkauft.</translation>
    </message>
    <message>
        <source>Ordinary bait only: a boss&apos;s is never sold.</source>
        <translation>Nur normale Köder: Bossköder werden nie verkauft.</translation>
    </message>
    <message>
        <source>Who greets the angler here.</source>
        <translation>Wer den Angler hier begrüßt.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Sprüche</translation>
    </message>
    <message>
        <source>What they say, one to a line. Each level of favour moves on to the next.</source>
        <translation>Was die Figur sagt, ein Spruch pro Zeile. Jedes Level Gunst führt zum nächsten.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Where it stands on the travel map. No two places may share one.</source>
        <translation>Wo er auf der Reisekarte liegt. Keine zwei Orte dürfen sich eine Zelle teilen.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>The places that a road joins it to. Every road is two-way.</source>
        <translation>Die Orte, zu denen ein Weg führt. Jeder Weg gilt in beide Richtungen.</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>What can be fished from here.</source>
        <translation>Wo man von hier aus angeln kann.</translation>
    </message>
    <message>
        <source>What can be searched from here.</source>
        <translation>Wo man von hier aus suchen kann.</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>These are accepted and handed in here.</source>
        <translation>Sie werden hier angenommen und abgegeben.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Who can be challenged here.</source>
        <translation>Wen man hier herausfordern kann.</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>A bed heals, and skips to dawn or dusk. A defeated angler wakes at the last one.</source>
        <translation>Ein Bett heilt und springt zum Morgen oder Abend. Ein besiegter Angler erwacht im zuletzt benutzten.</translation>
    </message>
    <message>
        <source>Trains skill</source>
        <translation>Bietet Training</translation>
    </message>
    <message>
        <source>Skill can be trained here, for quest points.</source>
        <translation>Hier lässt sich Können gegen Questpunkte trainieren.</translation>
    </message>
    <message>
        <source>What it takes to come here, or to pass through.</source>
        <translation>Was nötig ist, um herzukommen oder durchzureisen.</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>A place that sells or trains is an outpost, and buys fish too.</source>
        <translation>Ein Ort, der verkauft oder trainiert, ist ein Außenposten und kauft auch Fische.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Gibt</translation>
    </message>
    <message>
        <source>Given once, on the first arrival.</source>
        <translation>Wird einmal vergeben, bei der ersten Ankunft.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Whoever keeps the place.</source>
        <translation>Wer den Ort führt.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>The scores of all its casts, added up.</source>
        <translation>Die Summe der Punkte aller Würfe.</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
    <message>
        <source>How many of each fish were landed.</source>
        <translation>Wie viele von jedem Fisch gelandet wurden.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>How many of each fish got away.</source>
        <translation>Wie viele von jedem Fisch entkommen sind.</translation>
    </message>
    <message>
        <source>What the angler has at the end.</source>
        <translation>Was der Angler am Ende hat.</translation>
    </message>
    <message>
        <source>The angler&apos;s tier at the end.</source>
        <translation>Die Stufe des Anglers am Ende.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>What the run is meant to show.</source>
        <translation>Was der Lauf zeigen soll.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>What the run must come to, on any content.</source>
        <translation>Wie der Lauf ausgehen muss, mit jedem Inhalt.</translation>
    </message>
    <message>
        <source>Forced fish</source>
        <translation>Erzwungener Fisch</translation>
    </message>
    <message>
        <source>Only this fish bites, at the spots that list it.</source>
        <translation>Nur dieser Fisch beißt, an den Spots, die ihn führen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Of a lone cast. A career has its own.</source>
        <translation>Für einen einzelnen Wurf. Eine Karriere hat ihren eigenen.</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>Inhalts-Hash</translation>
    </message>
    <message>
        <source>Of the content that it was played on.</source>
        <translation>Des Inhalts, mit dem gespielt wurde.</translation>
    </message>
    <message>
        <source>Rules version</source>
        <translation>Regelversion</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Angler</translation>
    </message>
    <message>
        <source>The start of a lone cast.</source>
        <translation>Der Beginn eines einzelnen Wurfs.</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Karriere</translation>
    </message>
    <message>
        <source>The start of a career&apos;s run.</source>
        <translation>Der Beginn eines Karrierelaufs.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>What the angler did.</source>
        <translation>Was der Angler getan hat.</translation>
    </message>
    <message>
        <source>Checksums</source>
        <translation>Prüfsummen</translation>
    </message>
    <message>
        <source>Of the run so far, after each input.</source>
        <translation>Des bisherigen Laufs, nach jeder Eingabe.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Spieltests</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>The version of Creel&apos;s file format that this project is in.</source>
        <translation>Die Version von Creels Dateiformat, in der dieses Projekt vorliegt.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Your own version of the content, such as 1.2. Packs carry it.</source>
        <translation>Ihre eigene Version des Inhalts, etwa 1.2. Pakete enthalten sie.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the content&apos;s names and descriptions, such as en.</source>
        <translation>Die Sprache der Namen und Beschreibungen des Inhalts, etwa de.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a new game begins, and with what.</source>
        <translation>Wo und womit ein neues Spiel beginnt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The figures of the whole game. A spot can override each again.</source>
        <translation>Die Werte des ganzen Spiels. Ein Spot kann jeden überschreiben.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Only this fish counts. Without one, any does.</source>
        <translation>Nur dieser Fisch zählt. Ohne Angabe zählt jeder.</translation>
    </message>
    <message>
        <source>Only catches here count. Without one, any do.</source>
        <translation>Nur Fänge von hier zählen. Ohne Angabe zählen alle.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many it takes, counted from accepting the quest.</source>
        <translation>Wie viele nötig sind, gezählt ab Annahme der Quest.</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Mindestgewicht</translation>
    </message>
    <message>
        <source>Lighter fish do not count.</source>
        <translation>Leichtere Fische zählen nicht.</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>Mindestgröße</translation>
    </message>
    <message>
        <source>Only a dice cast&apos;s fish of this size or a larger one counts, such as large.</source>
        <translation>Nur beim Würfelangeln gefangene Fische ab dieser Größe zählen, etwa large.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Only perfect catches count.</source>
        <translation>Nur perfekte Fänge zählen.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Wins against this rival count, in place of catches.</source>
        <translation>Statt Fängen zählen Siege gegen diesen Rivalen.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>What the host says when asking.</source>
        <translation>Was der Gastgeber sagt, wenn er darum bittet.</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>Dank</translation>
    </message>
    <message>
        <source>What the host says when it is handed in.</source>
        <translation>Was der Gastgeber bei der Abgabe sagt.</translation>
    </message>
    <message>
        <source>Repeatable</source>
        <translation>Wiederholbar</translation>
    </message>
    <message>
        <source>It can be accepted again, and pays each time.</source>
        <translation>Sie lässt sich erneut annehmen und wird jedes Mal belohnt.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What must be caught, or who must be beaten.</source>
        <translation>Was gefangen oder wer besiegt werden muss.</translation>
    </message>
    <message>
        <source>What it takes to be offered the quest.</source>
        <translation>Was nötig ist, damit die Quest angeboten wird.</translation>
    </message>
    <message>
        <source>What handing it in gives.</source>
        <translation>Was die Abgabe bringt.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>The angler must have reached this tier.</source>
        <translation>Der Angler muss diese Stufe erreicht haben.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>The angler must have reached this duel level.</source>
        <translation>Der Angler muss dieses Duell-Level erreicht haben.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>The angler must have trained this many levels of skill.</source>
        <translation>Der Angler muss so viele Level Können trainiert haben.</translation>
    </message>
    <message>
        <source>These must have been handed in.</source>
        <translation>Diese müssen abgegeben sein.</translation>
    </message>
    <message>
        <source>These must have been caught.</source>
        <translation>Diese müssen gefangen sein.</translation>
    </message>
    <message>
        <source>These pieces must be owned.</source>
        <translation>Diese Teile muss man besitzen.</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>Gefangene Fische</translation>
    </message>
    <message>
        <source>One of each must have been landed.</source>
        <translation>Von jedem muss einer gelandet worden sein.</translation>
    </message>
    <message>
        <source>Size caught</source>
        <translation>Gefangene Größe</translation>
    </message>
    <message>
        <source>A dice cast must have landed this size or a larger one, such as large.</source>
        <translation>Beim Würfelangeln muss mindestens diese Größe gelandet worden sein, etwa large.</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Erfordert</translation>
    </message>
    <message>
        <source>They pay for training, and for some gear.</source>
        <translation>Damit bezahlt man Training und manche Ausrüstung.</translation>
    </message>
    <message>
        <source>They pay for the best gear.</source>
        <translation>Damit bezahlt man die beste Ausrüstung.</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>It raises the angler&apos;s level in duels.</source>
        <translation>Sie erhöht das Level des Anglers in Duellen.</translation>
    </message>
    <message>
        <source>xp</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>Favour</source>
        <translation>Gunst</translation>
    </message>
    <message>
        <source>With the host of the place where it is given. Favour helps at that place&apos;s spots.</source>
        <translation>Beim Gastgeber des Ortes, an dem sie vergeben wird. Gunst hilft an den Spots dieses Ortes.</translation>
    </message>
    <message>
        <source>The pieces that it gives.</source>
        <translation>Die Teile, die es dafür gibt.</translation>
    </message>
    <message>
        <source>How many of each bait it gives.</source>
        <translation>Wie viele von jedem Köder es dafür gibt.</translation>
    </message>
    <message>
        <source>Where a new game begins. Without one, it is the first place by id.</source>
        <translation>Wo ein neues Spiel beginnt. Ohne Angabe ist es der erste Ort nach ID.</translation>
    </message>
    <message>
        <source>Added to the rival&apos;s d20 for a size.</source>
        <translation>Wird zum W20 des Rivalen für die Größe addiert.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Each side pays this, and the higher rank takes both.</source>
        <translation>Jede Seite zahlt ihn, und der höhere Rang erhält beide.</translation>
    </message>
    <message>
        <source>What a win gives, besides the stakes.</source>
        <translation>Was ein Sieg außer den Einsätzen bringt.</translation>
    </message>
    <message>
        <source>What it takes to be given a match.</source>
        <translation>Was nötig ist, um antreten zu dürfen.</translation>
    </message>
    <message>
        <source>ft/s</source>
        <translation>ft/s</translation>
    </message>
    <message>
        <source>Liked bait appeal</source>
        <translation>Reiz beliebter Köder</translation>
    </message>
    <message>
        <source>How many times likelier a fish is when it likes the bait.</source>
        <translation>Wievielmal wahrscheinlicher ein Fisch ist, wenn er den Köder mag.</translation>
    </message>
    <message>
        <source>Wait for a bite</source>
        <translation>Wartezeit bis Biss</translation>
    </message>
    <message>
        <source>The float sits still for a time in this range.</source>
        <translation>Die Pose ruht für eine Zeit in diesem Bereich.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The fish is lost when the snag meter reaches this, plus the gear&apos;s own.</source>
        <translation>Der Fisch ist verloren, wenn die Hängeranzeige diesen Wert plus den der Ausrüstung erreicht.</translation>
    </message>
    <message>
        <source>Yank cooldown</source>
        <translation>Ruck-Abklingzeit</translation>
    </message>
    <message>
        <source>After a yank, this many beats allow none.</source>
        <translation>Nach einem Ruck ist so viele Takte lang keiner möglich.</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Beat limit</source>
        <translation>Taktlimit</translation>
    </message>
    <message>
        <source>The time before a fight&apos;s first beat, and after its last.</source>
        <translation>Die Zeit vor dem ersten und nach dem letzten Takt eines Kampfs.</translation>
    </message>
    <message>
        <source>Cast time</source>
        <translation>Wurfdauer</translation>
    </message>
    <message>
        <source>How long the hook takes to reach the surface.</source>
        <translation>Wie lange der Haken bis zur Oberfläche braucht.</translation>
    </message>
    <message>
        <source>Descent speed</source>
        <translation>Sinktempo</translation>
    </message>
    <message>
        <source>How fast the hook sinks.</source>
        <translation>Wie schnell der Haken sinkt.</translation>
    </message>
    <message>
        <source>Descent time</source>
        <translation>Sinkdauer</translation>
    </message>
    <message>
        <source>The hook turns back after this long, or at the bottom.</source>
        <translation>Der Haken kehrt nach dieser Zeit oder am Grund um.</translation>
    </message>
    <message>
        <source>Stun time</source>
        <translation>Betäubungsdauer</translation>
    </message>
    <message>
        <source>How long touching a fish or a wall slows the descent.</source>
        <translation>Wie lange die Berührung eines Fischs oder einer Wand das Sinken bremst.</translation>
    </message>
    <message>
        <source>Stunned speed</source>
        <translation>Tempo betäubt</translation>
    </message>
    <message>
        <source>How fast a stunned hook sinks.</source>
        <translation>Wie schnell ein betäubter Haken sinkt.</translation>
    </message>
    <message>
        <source>Retract speed</source>
        <translation>Einholtempo</translation>
    </message>
    <message>
        <source>How fast the hook rises.</source>
        <translation>Wie schnell der Haken steigt.</translation>
    </message>
    <message>
        <source>The hook holds this many fish, and passes later ones.</source>
        <translation>Der Haken hält so viele Fische und lässt weitere aus.</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fische</translation>
    </message>
    <message>
        <source>Bonus depth</source>
        <translation>Bonustiefe</translation>
    </message>
    <message>
        <source>The score is multiplied by the depth reached, divided by this.</source>
        <translation>Die Punktzahl wird mit der erreichten Tiefe geteilt durch diesen Wert multipliziert.</translation>
    </message>
    <message>
        <source>Bonus range</source>
        <translation>Bonusbereich</translation>
    </message>
    <message>
        <source>The least and the most that depth multiplies the score by.</source>
        <translation>Der kleinste und der größte Faktor, mit dem die Tiefe die Punktzahl multipliziert.</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>Wasserbreite</translation>
    </message>
    <message>
        <source>From wall to wall. Wider water is easier to dodge in.</source>
        <translation>Von Wand zu Wand. In breiterem Wasser weicht man leichter aus.</translation>
    </message>
    <message>
        <source>Hook radius</source>
        <translation>Hakenradius</translation>
    </message>
    <message>
        <source>The hook touches whatever comes this near.</source>
        <translation>Der Haken berührt alles, was so nahe kommt.</translation>
    </message>
    <message>
        <source>Steering speed</source>
        <translation>Lenktempo</translation>
    </message>
    <message>
        <source>How fast the hook moves sideways.</source>
        <translation>Wie schnell sich der Haken seitwärts bewegt.</translation>
    </message>
    <message>
        <source>Stunned steering</source>
        <translation>Lenkung betäubt</translation>
    </message>
    <message>
        <source>How fast a stunned hook moves sideways.</source>
        <translation>Wie schnell sich ein betäubter Haken seitwärts bewegt.</translation>
    </message>
    <message>
        <source>Fish spacing</source>
        <translation>Fischabstand</translation>
    </message>
    <message>
        <source>One fish spawns in each stretch of this depth, at density 1.</source>
        <translation>Bei Dichte 1 erscheint in jedem Abschnitt dieser Tiefe ein Fisch.</translation>
    </message>
    <message>
        <source>Fish length</source>
        <translation>Fischlänge</translation>
    </message>
    <message>
        <source>The length of a 1 lb fish. Heavier fish are longer.</source>
        <translation>Die Länge eines Fischs von 1 lb. Schwerere Fische sind länger.</translation>
    </message>
    <message>
        <source>Swimming speed</source>
        <translation>Schwimmtempo</translation>
    </message>
    <message>
        <source>Each fish swims from wall to wall at a speed in this range.</source>
        <translation>Jeder Fisch schwimmt mit einem Tempo in diesem Bereich von Wand zu Wand.</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Tauchgang</translation>
    </message>
    <message>
        <source>Steering a hook down and up.</source>
        <translation>Einen Haken hinab- und hinauflenken.</translation>
    </message>
    <message>
        <source>How bait draws fish.</source>
        <translation>Wie Köder Fische anlocken.</translation>
    </message>
    <message>
        <source>Tiring a fish on a map.</source>
        <translation>Einen Fisch auf einer Karte ermüden.</translation>
    </message>
    <message>
        <source>Dice cast</source>
        <translation>Würfelangeln</translation>
    </message>
    <message>
        <source>The tables that a cast&apos;s rolls are read from.</source>
        <translation>Die Tabellen, in denen die Proben eines Wurfs nachgeschlagen werden.</translation>
    </message>
    <message>
        <source>Fighting a fish, turn by turn.</source>
        <translation>Zug um Zug gegen einen Fisch kämpfen.</translation>
    </message>
    <message>
        <source>The clock, the tackle box, skill and favour.</source>
        <translation>Uhr, Angelkasten, Können und Gunst.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>What is dropped, unless the angler has it.</source>
        <translation>Die Beute, sofern der Angler sie noch nicht hat.</translation>
    </message>
    <message>
        <source>From rank</source>
        <translation>Ab Rang</translation>
    </message>
    <message>
        <source>Only a fish of at least this rank drops it.</source>
        <translation>Nur ein Fisch mit mindestens diesem Rang hinterlässt sie.</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Ab Level</translation>
    </message>
    <message>
        <source>Only an angler of at least this level gets it.</source>
        <translation>Nur ein Angler mit mindestens diesem Level erhält sie.</translation>
    </message>
    <message>
        <source>Shown to the player while the hook is in this layer.</source>
        <translation>Wird dem Spieler gezeigt, solange der Haken in dieser Schicht ist.</translation>
    </message>
    <message>
        <source>Where the layer starts and ends. Of two that overlap, the first holds.</source>
        <translation>Wo die Schicht beginnt und endet. Überlappen zwei, gilt die erste.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>How crowded the layer is: 2 spawns twice the usual number of fish.</source>
        <translation>Wie belebt die Schicht ist: Bei 2 erscheinen doppelt so viele Fische wie üblich.</translation>
    </message>
    <message>
        <source>Water colour</source>
        <translation>Wasserfarbe</translation>
    </message>
    <message>
        <source>The water&apos;s colour in this layer, before depth darkens it.</source>
        <translation>Die Farbe des Wassers in dieser Schicht, bevor die Tiefe sie abdunkelt.</translation>
    </message>
    <message>
        <source>Hooking</source>
        <translation>Hakmethode</translation>
    </message>
    <message>
        <source>How fish are hooked here.</source>
        <translation>Wie Fische hier gehakt werden.</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landemethode</translation>
    </message>
    <message>
        <source>How a hooked fish is landed.</source>
        <translation>Wie ein gehakter Fisch gelandet wird.</translation>
    </message>
    <message>
        <source>The stage of the game that the spot is meant for.</source>
        <translation>Der Spielabschnitt, für den der Spot gedacht ist.</translation>
    </message>
    <message>
        <source>From the surface to the bottom.</source>
        <translation>Von der Oberfläche bis zum Grund.</translation>
    </message>
    <message>
        <source>The fish that live here.</source>
        <translation>Die Fische, die hier leben.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Stretches of water with a density and a colour of their own.</source>
        <translation>Wasserabschnitte mit eigener Dichte und Farbe.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Where tile fights take place.</source>
        <translation>Wo Kachelkämpfe stattfinden.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Gear that a fish may leave when it is beaten in a duel.</source>
        <translation>Ausrüstung, die ein im Duell besiegter Fisch hinterlassen kann.</translation>
    </message>
    <message>
        <source>Figures that differ here from the project&apos;s.</source>
        <translation>Werte, die hier von denen des Projekts abweichen.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Zielwerte</translation>
    </message>
    <message>
        <source>Figures that bots must reach here. A check plays them.</source>
        <translation>Kennzahlen, die Bots hier erreichen müssen. Eine Prüfung spielt sie durch.</translation>
    </message>
    <message>
        <source>a yank</source>
        <translation>Ruck</translation>
    </message>
    <message>
        <source>a yank toward the angler</source>
        <translation>Ruck zum Angler</translation>
    </message>
    <message>
        <source>a yank toward the centre</source>
        <translation>Ruck zur Mitte</translation>
    </message>
    <message>
        <source>a cancel</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>a yank away from the centre</source>
        <translation>Ruck weg von der Mitte</translation>
    </message>
    <message>
        <source>a combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>a yank away from the angler</source>
        <translation>Ruck weg vom Angler</translation>
    </message>
    <message>
        <source>a block</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>a second block</source>
        <translation>zweite Sperre</translation>
    </message>
    <message>
        <source>A yank</source>
        <translation>Ruck</translation>
    </message>
    <message>
        <source>A yank toward the angler</source>
        <translation>Ruck zum Angler</translation>
    </message>
    <message>
        <source>A yank toward the centre</source>
        <translation>Ruck zur Mitte</translation>
    </message>
    <message>
        <source>A cancel</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>A yank away from the centre</source>
        <translation>Ruck weg von der Mitte</translation>
    </message>
    <message>
        <source>A combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>A yank away from the angler</source>
        <translation>Ruck weg vom Angler</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>A second block</source>
        <translation>Zweite Sperre</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>A rate runs from 0 to 1. Wins are counted among hooked fish, and a duel&apos;s rounds as beats.</source>
        <translation>Eine Quote reicht von 0 bis 1. Siege werden unter den gehakten Fischen gezählt, Duellrunden als Takte.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Below this, the target is missed. Write 70% as 0.7.</source>
        <translation>Darunter ist der Zielwert verfehlt. Schreiben Sie 70 % als 0,7.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Above this, the target is missed.</source>
        <translation>Darüber ist der Zielwert verfehlt.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who plays.</source>
        <translation>Wer spielt.</translation>
    </message>
    <message>
        <source>All that the bot carries.</source>
        <translation>Alles, was der Bot trägt.</translation>
    </message>
    <message>
        <source>On the hook. A boss&apos;s bait measures that boss.</source>
        <translation>Am Haken. Ein Bossköder misst diesen Boss.</translation>
    </message>
    <message>
        <source>The bot&apos;s level in duels.</source>
        <translation>Das Level des Bots in Duellen.</translation>
    </message>
    <message>
        <source>At night</source>
        <translation>Nachts</translation>
    </message>
    <message>
        <source>Otherwise by day.</source>
        <translation>Sonst am Tag.</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>More casts give a surer figure, and a slower check.</source>
        <translation>Mehr Würfe ergeben einen sichereren Wert und eine langsamere Prüfung.</translation>
    </message>
    <message>
        <source>The same seed gives the same figure.</source>
        <translation>Derselbe Seed ergibt denselben Wert.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Perfect rate</source>
        <translation>Perfektquote</translation>
    </message>
    <message>
        <source>Bite rate</source>
        <translation>Bissquote</translation>
    </message>
    <message>
        <source>Feet reached</source>
        <translation>Tiefe in ft</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>How long the angler has to act before the fish moves.</source>
        <translation>Wie lange der Angler Zeit hat, bevor der Fisch zieht.</translation>
    </message>
    <message>
        <source>Seeks</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>The tile that it makes for. It hides there, and does not tire.</source>
        <translation>Die Kachel, die er ansteuert. Dort versteckt er sich und ermüdet nicht.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Streunen</translation>
    </message>
    <message>
        <source>The weight of every move. At 0 it only heads for the tile that it seeks.</source>
        <translation>Das Gewicht jedes Zugs. Bei 0 steuert er nur die gesuchte Kachel an.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Drang</translation>
    </message>
    <message>
        <source>Added to the weight of a move toward the tile that it seeks, and of staying on it.</source>
        <translation>Wird zum Gewicht eines Zugs zur gesuchten Kachel und des Bleibens darauf addiert.</translation>
    </message>
    <message>
        <source>Regains</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>The stamina that it gets back for each beat that ends on the tile that it seeks.</source>
        <translation>Die Ausdauer, die er für jeden Takt zurückerhält, der auf der gesuchten Kachel endet.</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
    <message>
        <source>These yanks do nothing, and still cost the cooldown. Immunity to Combo has no effect.</source>
        <translation>Diese Rucke bewirken nichts und kosten trotzdem die Abklingzeit. Immunität gegen Kombo ist wirkungslos.</translation>
    </message>
    <message>
        <source>Tires only on</source>
        <translation>Ermüdet nur auf</translation>
    </message>
    <message>
        <source>If any tiles are listed, it loses stamina on no others.</source>
        <translation>Sind Kacheln aufgeführt, verliert er auf keiner anderen Ausdauer.</translation>
    </message>
    <message>
        <source>Needs gear</source>
        <translation>Nötige Ausrüstung</translation>
    </message>
    <message>
        <source>It loses no stamina unless the angler carries this.</source>
        <translation>Er verliert nur Ausdauer, wenn der Angler dies trägt.</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>It is landed when the tiles have drained all of this.</source>
        <translation>Er ist gelandet, wenn die Kacheln sie ganz aufgezehrt haben.</translation>
    </message>
    <message>
        <source>At stamina</source>
        <translation>Ab Ausdauer</translation>
    </message>
    <message>
        <source>The phase holds from this stamina down, until a lower phase takes over.</source>
        <translation>Die Phase gilt ab dieser Ausdauer abwärts, bis eine niedrigere übernimmt.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>Freiwasser</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>Kraut</translation>
    </message>
    <message>
        <source>Lily pads</source>
        <translation>Seerosen</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Äste</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>What stands on the tile. Automatic goes by the tile&apos;s id and figures.</source>
        <translation>Was auf der Kachel steht. „Automatisch“ richtet sich nach ihrer ID und ihren Werten.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour of its water or ground. Left empty, the terrain&apos;s own.</source>
        <translation>Die Farbe ihres Wassers oder Bodens. Bleibt sie leer, gilt die des Geländes.</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Passierbar</translation>
    </message>
    <message>
        <source>Whether a fish can swim here.</source>
        <translation>Ob ein Fisch hier schwimmen kann.</translation>
    </message>
    <message>
        <source>The stamina that a fish loses for each beat that ends here.</source>
        <translation>Die Ausdauer, die ein Fisch für jeden Takt verliert, der hier endet.</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>What each beat here adds to the snag meter. A full meter breaks the line.</source>
        <translation>Was jeder Takt hier zur Hängeranzeige addiert. Ist sie voll, reißt die Schnur.</translation>
    </message>
    <message>
        <source>How the tile is drawn.</source>
        <translation>Wie die Kachel gezeichnet wird.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>The tile that each character stands for.</source>
        <translation>Die Kachel, für die jedes Zeichen steht.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>From the top down, a character for each cell.</source>
        <translation>Von oben nach unten, ein Zeichen pro Zelle.</translation>
    </message>
    <message>
        <source>Where the angler stands. Yanks pull toward it, or away.</source>
        <translation>Wo der Angler steht. Rucke ziehen dorthin oder davon weg.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The other cell that yanks pull toward, or away from.</source>
        <translation>Die andere Zelle, zu der Rucke hin- oder von der sie wegziehen.</translation>
    </message>
    <message>
        <source>Where the fish is hooked.</source>
        <translation>Wo der Fisch gehakt wird.</translation>
    </message>
    <message>
        <source>Where the angler may place a block. Gear unlocks them in this order.</source>
        <translation>Wo der Angler eine Sperre setzen darf. Ausrüstung schaltet sie in dieser Reihenfolge frei.</translation>
    </message>
    <message>
        <source>Toward angler</source>
        <translation>Zum Angler</translation>
    </message>
    <message>
        <source>Toward centre</source>
        <translation>Zur Mitte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Away from centre</source>
        <translation>Weg von Mitte</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Away from angler</source>
        <translation>Weg vom Angler</translation>
    </message>
    <message>
        <source>Add a map to %1</source>
        <translation>Karte zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Resize the map of %1</source>
        <translation>Kartengröße von %1 ändern</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>%1 is the text %2, but must be a number. Remove the quotes.</source>
        <translation>%1 ist der Text %2, muss aber eine Zahl sein. Entfernen Sie die Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number from %3 to %4.</source>
        <translation>%1 ist %2, muss aber eine Zahl von %3 bis %4 sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1 ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>%1 is %2, but may have at most three decimal places.</source>
        <translation>%1 ist %2, darf aber höchstens drei Nachkommastellen haben.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a cell: two whole numbers, [x, y].</source>
        <translation>%1 ist %2, muss aber eine Zelle sein: zwei ganze Zahlen, [x, y].</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a chance from 0 to 1, such as 0.5 for 50%.</source>
        <translation>%1 ist %2, muss aber eine Chance von 0 bis 1 sein, etwa 0.5 für 50 %.</translation>
    </message>
    <message>
        <source>%1 is %2, but %3.</source>
        <translation>%1 ist %2, aber der Wert %3.</translation>
    </message>
    <message>
        <source>%1 has the part %2, but its parts are base, per_level and per_luck.</source>
        <translation>%1 hat den Teil %2, es gibt aber nur base, per_level und per_luck.</translation>
    </message>
    <message>
        <source>In its %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be two numbers: a min and a max.</source>
        <translation>%1 ist %2, muss aber aus zwei Zahlen bestehen: Minimum und Maximum.</translation>
    </message>
    <message>
        <source>%1 has its min, %2, above its max, %3. Put the smaller first.</source>
        <translation>Bei %1 liegt das Minimum (%2) über dem Maximum (%3). Setzen Sie den kleineren Wert zuerst.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be true or false.</source>
        <translation>%1 ist %2, muss aber true oder false sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be text in quotes.</source>
        <translation>%1 ist %2, muss aber Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a colour such as &quot;#3a7ca5&quot;.</source>
        <translation>%1 ist %2, muss aber eine Farbe wie &quot;#3a7ca5&quot; sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but must be one of: %3.</source>
        <translation>%1 ist %2, muss aber einer dieser Werte sein: %3.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a group of fields</source>
        <translation>eine Gruppe von Feldern</translation>
    </message>
    <message>
        <source>A boss lives at a spot. Make one on the Spot map page first.</source>
        <translation>Ein Boss lebt an einem Spot. Legen Sie zuerst auf der Seite „Spotkarte“ einen an.</translation>
    </message>
    <message>
        <source>A record must be one group of fields, in { }.</source>
        <translation>Ein Datensatz muss eine einzige Gruppe von Feldern in { } sein.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, which is the limit for a record. Shorten it.</source>
        <translation>Die Datei überschreitet das Limit von %1 MiB für einen Datensatz. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another id.</source>
        <translation>%1 existiert bereits. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>A project has exactly one %1.</source>
        <translation>„%1“ gibt es in einem Projekt genau einmal.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and may refer to this record. Mend that file first.</source>
        <translation>%1 ist nicht lesbar und verweist vielleicht auf diesen Datensatz. Korrigieren Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Draw a road from %1 to %2</source>
        <translation>Weg von %1 nach %2 zeichnen</translation>
    </message>
    <message>
        <source>Remove the road from %1 to %2</source>
        <translation>Weg von %1 nach %2 entfernen</translation>
    </message>
    <message>
        <source>The file is a link that leads out of assets/. Copy it there.</source>
        <translation>Die Datei ist ein Link, der aus assets/ hinausführt. Kopieren Sie sie dorthin.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>It has no list of records.</source>
        <translation>Die Liste der Datensätze fehlt.</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>An entry needs a record&apos;s file of its own, and its saved and edited texts.</source>
        <translation>Ein Eintrag braucht eine eigene Datensatzdatei sowie deren gespeicherten und bearbeiteten Text.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Another program is using %1. Try again when it has finished.</source>
        <translation>Ein anderes Programm verwendet %1. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>This record of an unfinished save is damaged. Delete the .creel folder, and check your last changes.</source>
        <translation>Dieses Protokoll eines unvollendeten Speichervorgangs ist beschädigt. Löschen Sie den Ordner .creel und prüfen Sie Ihre letzten Änderungen.</translation>
    </message>
    <message>
        <source>A save was cut short, and %1 changed before it could be finished. This is the version that the save had. Copy what you need from it, and delete it.</source>
        <translation>Ein Speichervorgang wurde unterbrochen, und %1 hat sich vor seinem Abschluss geändert. Dies ist die Version, die gespeichert werden sollte. Kopieren Sie daraus, was Sie brauchen, und löschen Sie sie.</translation>
    </message>
    <message>
        <source>There are more than %1 records, which is the limit.</source>
        <translation>Es gibt mehr als die erlaubten %1 Datensätze.</translation>
    </message>
    <message>
        <source>%1 is missing or wrong, so the pack is damaged. Export it again.</source>
        <translation>%1 fehlt oder ist falsch, das Paket ist also beschädigt. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The entry %1 is larger than %2 MiB, which is its limit.</source>
        <translation>Der Eintrag %1 überschreitet sein Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>The pack unpacks to more than %1 MiB, which is the limit.</source>
        <translation>Das Paket überschreitet entpackt das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The entry %1 is missing. Export the pack again.</source>
        <translation>Der Eintrag %1 fehlt. Exportieren Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>The entry %1 does not belong in this pack. Export it again.</source>
        <translation>Der Eintrag %1 gehört nicht in dieses Paket. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The entry %1 does not match its hash, so it was changed or damaged. Export the pack again.</source>
        <translation>Der Eintrag %1 passt nicht zu seinem Hash, wurde also geändert oder beschädigt. Exportieren Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>The entry %1 is a draft, which no pack holds. Export the pack again.</source>
        <translation>Der Eintrag %1 ist ein Entwurf und gehört in kein Paket. Exportieren Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>The name or version in %1 is not the project&apos;s. Export the pack again.</source>
        <translation>Name oder Version in %1 passen nicht zum Projekt. Exportieren Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>%1 is a link, and a save writes only inside the project. Make it a real folder.</source>
        <translation>%1 ist eine Verknüpfung, gespeichert wird aber nur innerhalb des Projekts. Machen Sie einen echten Ordner daraus.</translation>
    </message>
    <message>
        <source>This is not read as a record. A record is a file KIND/ID.json, named in lower case.</source>
        <translation>Dies wird nicht als Datensatz gelesen. Ein Datensatz ist eine Datei ART/ID.json mit kleingeschriebenem Namen.</translation>
    </message>
    <message>
        <source>The file is a dangling link, or its name is not UTF-8. Replace it.</source>
        <translation>Die Datei ist eine verwaiste Verknüpfung, oder ihr Name ist kein UTF-8. Ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or an empty folder.</source>
        <translation>%1 ist nicht leer. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 would be larger than %2 MiB, and could not be opened again. Shorten it.</source>
        <translation>%1 wäre größer als %2 MiB und ließe sich nicht wieder öffnen. Kürzen Sie den Datensatz.</translation>
    </message>
    <message>
        <source>%1 is not a Creel project: it has no project.json.</source>
        <translation>%1 ist kein Creel-Projekt: project.json fehlt.</translation>
    </message>
    <message>
        <source>%1 The file changed on disk, and is loaded once it can be read.</source>
        <translation>%1 Die Datei wurde auf dem Datenträger geändert und wird geladen, sobald sie lesbar ist.</translation>
    </message>
    <message>
        <source>Nothing was saved, since files changed on disk after they were read.</source>
        <translation>Nichts wurde gespeichert, da Dateien nach dem Lesen auf dem Datenträger geändert wurden.</translation>
    </message>
    <message>
        <source>Another program changed this file.</source>
        <translation>Ein anderes Programm hat diese Datei geändert.</translation>
    </message>
    <message>
        <source>This is format %1, and this version of Creel reads up to format %2. Use a newer version.</source>
        <translation>Dies ist Format %1, und diese Version von Creel liest bis Format %2. Verwenden Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit.</source>
        <translation>Das Paket überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot make %1: %2.</source>
        <translation>%1 kann nicht erstellt werden: %2.</translation>
    </message>
    <message>
        <source>The pack&apos;s list of entries is too long. The limit is %1 records.</source>
        <translation>Die Eintragsliste des Pakets ist zu lang. Das Limit sind %1 Datensätze.</translation>
    </message>
    <message>
        <source>This is no pack, or a damaged one (%1). Export it again.</source>
        <translation>Dies ist kein Paket oder ein beschädigtes (%1). Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The entry %1 cannot be unpacked (%2). Export the pack again.</source>
        <translation>Der Eintrag %1 lässt sich nicht entpacken (%2). Exportieren Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>Fix %1: %2</source>
        <translation>%1 korrigieren: %2</translation>
    </message>
    <message>
        <source>Load changes from disk</source>
        <translation>Änderungen vom Datenträger laden</translation>
    </message>
    <message>
        <source>Score of a cast</source>
        <translation>Punkte eines Wurfs</translation>
    </message>
    <message>
        <source>Beats or rounds of a fight</source>
        <translation>Takte oder Runden eines Kampfs</translation>
    </message>
    <message>
        <source>Seconds of a cast</source>
        <translation>Sekunden eines Wurfs</translation>
    </message>
    <message>
        <source>A win without %1</source>
        <translation>Ein Sieg ohne %1</translation>
    </message>
    <message>
        <source>Add a phase to %1</source>
        <translation>Phase zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a layer to %1</source>
        <translation>Schicht zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Row %1 has no place here. Paste one column of translations, or rows as they were copied: the key, the original and the translation.</source>
        <translation>Zeile %1 hat hier keinen Platz. Fügen Sie eine Spalte mit Übersetzungen ein oder Zeilen, wie sie kopiert wurden: Schlüssel, Original und Übersetzung.</translation>
    </message>
    <message>
        <source>Translate into %1</source>
        <translation>Übersetzen: %1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1 von %2 verschieben</translation>
    </message>
    <message>
        <source>Paint on %1</source>
        <translation>Auf %1 malen</translation>
    </message>
    <message>
        <source>Draw a line on %1</source>
        <translation>Linie auf %1 zeichnen</translation>
    </message>
    <message>
        <source>Draw a rectangle on %1</source>
        <translation>Rechteck auf %1 zeichnen</translation>
    </message>
    <message>
        <source>Fill part of %1</source>
        <translation>Teil von %1 füllen</translation>
    </message>
    <message>
        <source>Select the cell where the block should start. To add records, copy their header row too.</source>
        <translation>Wählen Sie die Zelle, in der der Block beginnen soll. Um Datensätze hinzuzufügen, kopieren Sie auch ihre Kopfzeile.</translation>
    </message>
    <message>
        <source>The block is larger than the table from this cell on. To add records, copy their header row too.</source>
        <translation>Der Block ist größer als die Tabelle ab dieser Zelle. Um Datensätze hinzuzufügen, kopieren Sie auch ihre Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 of %2: %3 %4.</source>
        <translation>%1 von %2: %3 %4.</translation>
    </message>
    <message>
        <source>Select a spot or a boss that has a map first.</source>
        <translation>Wählen Sie zuerst einen Spot oder Boss mit einer Karte.</translation>
    </message>
    <message>
        <source>It was played on other content, at %1, a spot that this project lacks.</source>
        <translation>Er wurde mit anderem Inhalt gespielt, am Spot %1, der in diesem Projekt fehlt.</translation>
    </message>
    <message>
        <source>Accept the outcome of %1</source>
        <translation>Ergebnis von %1 übernehmen</translation>
    </message>
    <message>
        <source>Cannot read the saved game %1: %2.</source>
        <translation>Der Spielstand %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cap the bonus at ×%1 here</source>
        <translation>Bonus hier auf ×%1 begrenzen</translation>
    </message>
    <message>
        <source>%1 cannot be landed with its loadout, however well and luckily it is played. Ease the map or the fish, or add gear.</source>
        <translation>%1 lässt sich mit dem Set nicht landen, auch nicht mit bestem Spiel und Glück. Machen Sie Karte oder Fisch leichter oder ergänzen Sie Ausrüstung.</translation>
    </message>
    <message>
        <source>The best play lands %1 only %2 of the time, and it must be %3. Ease the map or the fish, or add gear.</source>
        <translation>Das beste Spiel landet %1 nur in %2 der Fälle, nötig sind %3. Machen Sie Karte oder Fisch leichter oder ergänzen Sie Ausrüstung.</translation>
    </message>
    <message>
        <source>Remove the tactic</source>
        <translation>Taktik entfernen</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>die Karte</translation>
    </message>
    <message>
        <source>the fish&apos;s stamina</source>
        <translation>die Ausdauer des Fischs</translation>
    </message>
    <message>
        <source>the line&apos;s strength</source>
        <translation>die Schnurstärke</translation>
    </message>
    <message>
        <source>the number of block points</source>
        <translation>die Zahl der Sperrpunkte</translation>
    </message>
    <message>
        <source>the yank cooldown</source>
        <translation>die Ruck-Abklingzeit</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>anstelle von %1</translation>
    </message>
    <message>
        <source>added to the loadout</source>
        <translation>zusätzlich zum Set</translation>
    </message>
    <message>
        <source>%1 can be had before %2. With it %3, the best play wins %4 of the time without %5. Make it require this boss, or close that way.</source>
        <translation>%1 ist schon vor %2 erhältlich. Mit diesem Teil %3 gewinnt das beste Spiel in %4 der Fälle ohne %5. Lassen Sie es diesen Boss erfordern oder schließen Sie diese Lücke.</translation>
    </message>
    <message>
        <source>With %1, the solver reached its limit, so it is not known whether %2 then still needs %3.</source>
        <translation>Mit %1 hat der Solver sein Limit erreicht. Daher ist unbekannt, ob %2 dann noch „%3“ erfordert.</translation>
    </message>
    <message>
        <source>No open road leads to %1.</source>
        <translation>Kein offener Weg führt zum Ort %1.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>yank toward the angler</source>
        <translation>Ruck zum Angler</translation>
    </message>
    <message>
        <source>yank toward the centre</source>
        <translation>Ruck zur Mitte</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>yank away from the centre</source>
        <translation>Ruck weg von der Mitte</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>yank away from the angler</source>
        <translation>Ruck weg vom Angler</translation>
    </message>
    <message>
        <source>combo of %1 and %2</source>
        <translation>Kombo aus %1 und %2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Sperre %1</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>warten</translation>
    </message>
    <message>
        <source>%1, and so on</source>
        <translation>%1 und so weiter</translation>
    </message>
    <message>
        <source>%1 in beat %2</source>
        <translation>%1 in Takt %2</translation>
    </message>
    <message>
        <source>wait through them all</source>
        <translation>durchgehend warten</translation>
    </message>
    <message>
        <source>%1 never bites: its rank is %2, and the dice reach only %3. Lower its rank.</source>
        <translation>%1 beißt nie: Der Rang ist %2, und die Würfel erreichen nur %3. Senken Sie den Rang.</translation>
    </message>
    <message>
        <source>%1 never bites: no size has its rank, %2. Change that, or the table of sizes.</source>
        <translation>%1 beißt nie: Keine Größe hat den Rang %2. Ändern Sie ihn oder die Größentabelle.</translation>
    </message>
    <message>
        <source>%1 never bites: its size, %2, takes a higher roll than any bait and gear can give. Lower that row of the table.</source>
        <translation>%1 beißt nie: Die Größe %2 verlangt eine höhere Probe, als Köder und Ausrüstung je ergeben. Senken Sie diese Zeile der Tabelle.</translation>
    </message>
    <message>
        <source>%1 never bites here, since it is the boss of another spot. Remove it from this one.</source>
        <translation>%1 ist der Boss eines anderen Spots und beißt hier nie. Entfernen Sie den Fisch aus diesem Spot.</translation>
    </message>
    <message>
        <source>%1 never bites, since its rarity is 0. Raise that, or remove it from the spot.</source>
        <translation>%1 beißt nie, da die Häufigkeit 0 ist. Erhöhen Sie sie oder entfernen Sie den Fisch aus dem Spot.</translation>
    </message>
    <message>
        <source>Remove from the spot</source>
        <translation>Aus dem Spot entfernen</translation>
    </message>
    <message>
        <source>Nothing lives at %1. Add a fish.</source>
        <translation>Am Spot %1 lebt nichts. Fügen Sie einen Fisch hinzu.</translation>
    </message>
    <message>
        <source>no fish has a price</source>
        <translation>kein Fisch hat einen Preis</translation>
    </message>
    <message>
        <source>no fish at any spot fits the goal of %1</source>
        <translation>an keinem Spot passt ein Fisch zum Ziel von %1</translation>
    </message>
    <message>
        <source>no fish of tier %1 or above can be caught perfectly in a landing that masters %2</source>
        <translation>kein Fisch ab Stufe %1 lässt sich mit einer Landemethode perfekt fangen, die %2 meistert</translation>
    </message>
    <message>
        <source>%1 bites at no spot</source>
        <translation>%1 beißt an keinem Spot</translation>
    </message>
    <message>
        <source>no place sells %1, and nothing gives it</source>
        <translation>%1 wird nirgends verkauft oder vergeben</translation>
    </message>
    <message>
        <source>experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>the whole game does not give enough %1</source>
        <translation>das ganze Spiel gibt nicht genug %1</translation>
    </message>
    <message>
        <source>no place has %1</source>
        <translation>kein Ort hat %1</translation>
    </message>
    <message>
        <source>a catch of size %1</source>
        <translation>ein Fang der Größe %1</translation>
    </message>
    <message>
        <source>no dice cast lands a fish of size %1</source>
        <translation>Würfelangeln landet nirgends einen Fisch der Größe %1</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>no spot is of tier %1, so nobody rises to it</source>
        <translation>kein Spot hat Stufe %1, also steigt niemand dorthin auf</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>the table of levels has no level %1</source>
        <translation>die Leveltabelle hat kein Level %1</translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>Können %1</translation>
    </message>
    <message>
        <source>even the top tier does not allow skill %1</source>
        <translation>selbst die höchste Stufe erlaubt kein Können von %1</translation>
    </message>
    <message>
        <source>no place buys fish</source>
        <translation>kein Ort kauft Fische</translation>
    </message>
    <message>
        <source>no place trains skill</source>
        <translation>kein Ort bietet Training</translation>
    </message>
    <message>
        <source>%1 hides it, on the same cell</source>
        <translation>%1 verdeckt den Ort auf derselben Zelle</translation>
    </message>
    <message>
        <source>no road leads there</source>
        <translation>kein Weg führt dorthin</translation>
    </message>
    <message>
        <source>mastery of %1</source>
        <translation>Meisterschaft für %1</translation>
    </message>
    <message>
        <source>no search can meet the difficulty of %1</source>
        <translation>keine Suche erreicht die Schwierigkeit von %1</translation>
    </message>
    <message>
        <source>A player who spends their %1 on %2 can never afford %3, and so %4 is lost. Give more %1 by then, or a way to earn them again.</source>
        <translation>Wer %1 für %2 ausgibt, kann sich %3 nie leisten, und damit ist %4 verloren. Vergeben Sie bis dahin mehr %1 oder ermöglichen Sie Nachschub.</translation>
    </message>
    <message>
        <source>No spot of tier %1 has a boss, so a player passes to tier %2 at once. Add a boss, or renumber the tiers.</source>
        <translation>Kein Spot der Stufe %1 hat einen Boss, Spieler steigen also sofort in Stufe %2 auf. Fügen Sie einen Boss hinzu oder nummerieren Sie die Stufen neu.</translation>
    </message>
    <message>
        <source>No road joins it to the start. Draw one.</source>
        <translation>Kein Weg verbindet den Ort mit dem Start. Zeichnen Sie einen.</translation>
    </message>
    <message>
        <source>Each of these needs the next, in a circle: %1. Make one of them easier to come by.</source>
        <translation>Jedes davon braucht das nächste, im Kreis: %1. Machen Sie eines leichter erreichbar.</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>Die Ursache: %1.</translation>
    </message>
    <message>
        <source>Each of these needs the next: %1. The cause: %2.</source>
        <translation>Jedes davon braucht das nächste: %1. Die Ursache: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>%1 ist nicht erreichbar. %2</translation>
    </message>
    <message>
        <source>%1 can never be caught. %2</source>
        <translation>%1 kann nie gefangen werden. %2</translation>
    </message>
    <message>
        <source>%1 can never be finished. %2</source>
        <translation>%1 kann nie abgeschlossen werden. %2</translation>
    </message>
    <message>
        <source>%1 Stranded with it: %2.</source>
        <translation>%1 Damit ebenfalls unerreichbar: %2.</translation>
    </message>
    <message>
        <source>No player can fish at %1. Add it to a place.</source>
        <translation>Niemand kann am Spot %1 angeln. Fügen Sie ihn einem Ort hinzu.</translation>
    </message>
    <message>
        <source>No player can come to own %1. Check its cost, its parent and what it requires.</source>
        <translation>Niemand kann %1 je besitzen. Prüfen Sie Kosten, Vorgänger und Voraussetzungen.</translation>
    </message>
    <message>
        <source>%1 is not to be found at %2.</source>
        <translation>%1 gibt es am Ort %2 nicht.</translation>
    </message>
    <message>
        <source>Nobody buys fish here.</source>
        <translation>Hier kauft niemand Fische.</translation>
    </message>
    <message>
        <source>You have no fish to sell.</source>
        <translation>Du hast keine Fische zu verkaufen.</translation>
    </message>
    <message>
        <source>Nobody trains anglers here.</source>
        <translation>Hier trainiert niemand Angler.</translation>
    </message>
    <message>
        <source>There is no more to learn in tier %1.</source>
        <translation>In Stufe %1 gibt es nichts mehr zu lernen.</translation>
    </message>
    <message>
        <source>There is no bed here.</source>
        <translation>Hier gibt es kein Bett.</translation>
    </message>
    <message>
        <source>The input is of no known type.</source>
        <translation>Die Eingabe hat keinen bekannten Typ.</translation>
    </message>
    <message>
        <source>Special bait is never sold.</source>
        <translation>Spezialköder werden nie verkauft.</translation>
    </message>
    <message>
        <source>You are not carrying the %1.</source>
        <translation>Du trägst %1 nicht.</translation>
    </message>
    <message>
        <source>You have accepted it already.</source>
        <translation>Du hast sie schon angenommen.</translation>
    </message>
    <message>
        <source>You have done it already.</source>
        <translation>Du hast sie schon erledigt.</translation>
    </message>
    <message>
        <source>You have not accepted it.</source>
        <translation>Du hast sie nicht angenommen.</translation>
    </message>
    <message>
        <source>%1 of %2 so far.</source>
        <translation>Bisher %1 von %2.</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>Dir fehlt: %1.</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>Du bist hier.</translation>
    </message>
    <message>
        <source>No open road leads there.</source>
        <translation>Kein offener Weg führt dorthin.</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>Das besitzt du schon.</translation>
    </message>
    <message>
        <source>Needs the %1 first.</source>
        <translation>Zuerst benötigt: %1.</translation>
    </message>
    <message>
        <source>You do not own the %1.</source>
        <translation>Du besitzt %1 nicht.</translation>
    </message>
    <message>
        <source>You are carrying it already.</source>
        <translation>Das trägst du schon.</translation>
    </message>
    <message>
        <source>Every charm slot is taken. Put one away first.</source>
        <translation>Alle Talismanslots sind belegt. Lege zuerst einen Talisman ab.</translation>
    </message>
    <message>
        <source>Every bait slot is taken. Use up a bait, or throw one away.</source>
        <translation>Alle Köderslots sind belegt. Verbrauche einen Köder oder wirf einen weg.</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>Benötigt: %1.</translation>
    </message>
    <message>
        <source>You are %1 short.</source>
        <translation>Dir fehlt noch: %1.</translation>
    </message>
    <message>
        <source>the quest “%1”</source>
        <translation>die Quest „%1“</translation>
    </message>
    <message>
        <source>a catch of %1</source>
        <translation>Fang von %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Only a dive is steered.</source>
        <translation>Nur ein Tauchgang wird gelenkt.</translation>
    </message>
    <message>
        <source>Steering is left, right or neither.</source>
        <translation>Gelenkt wird nach links, nach rechts oder gar nicht.</translation>
    </message>
    <message>
        <source>The aim is beyond a wall.</source>
        <translation>Das Ziel liegt hinter einer Wand.</translation>
    </message>
    <message>
        <source>The action is of no known kind.</source>
        <translation>Die Aktion hat keine bekannte Art.</translation>
    </message>
    <message>
        <source>No fish is being fought.</source>
        <translation>Es läuft kein Kampf mit einem Fisch.</translation>
    </message>
    <message>
        <source>The cast is over.</source>
        <translation>Der Wurf ist vorbei.</translation>
    </message>
    <message>
        <source>The input comes from no known device.</source>
        <translation>Die Eingabe stammt von keinem bekannten Gerät.</translation>
    </message>
    <message>
        <source>The fight waits for the angler&apos;s turn.</source>
        <translation>Der Kampf wartet auf den Zug des Anglers.</translation>
    </message>
    <message>
        <source>No duel allows that move.</source>
        <translation>Kein Duell erlaubt diesen Zug.</translation>
    </message>
    <message>
        <source>%1 is special bait, and no boss takes it at %2.</source>
        <translation>%1 ist ein Spezialköder, und am Spot %2 beißt kein Boss darauf.</translation>
    </message>
    <message>
        <source>It is not the angler&apos;s turn.</source>
        <translation>Der Angler ist nicht am Zug.</translation>
    </message>
    <message>
        <source>The gear has no such item.</source>
        <translation>Die Ausrüstung hat keinen solchen Gegenstand.</translation>
    </message>
    <message>
        <source>The duel has not begun.</source>
        <translation>Das Duell hat nicht begonnen.</translation>
    </message>
    <message>
        <source>An item works once in a duel.</source>
        <translation>Ein Gegenstand wirkt einmal pro Duell.</translation>
    </message>
    <message>
        <source>The recorded inputs are out of order.</source>
        <translation>Die aufgezeichneten Eingaben haben die falsche Reihenfolge.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>Gunst</translation>
    </message>
    <message>
        <source>The gear does not allow that yank.</source>
        <translation>Die Ausrüstung erlaubt diesen Ruck nicht.</translation>
    </message>
    <message>
        <source>The gear does not unlock that block point.</source>
        <translation>Die Ausrüstung schaltet diesen Sperrpunkt nicht frei.</translation>
    </message>
    <message>
        <source>It is too soon for another yank.</source>
        <translation>Für einen weiteren Ruck ist es zu früh.</translation>
    </message>
    <message>
        <source>The fish is on that block point.</source>
        <translation>Der Fisch ist auf diesem Sperrpunkt.</translation>
    </message>
    <message>
        <source>A beat allows only one action.</source>
        <translation>Ein Takt erlaubt nur eine Aktion.</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2.</source>
        <translation>Lauf %1 der Bestenliste, von %2.</translation>
    </message>
    <message>
        <source>A request may have at most %1 KiB.</source>
        <translation>Eine Anfrage darf höchstens %1 KiB groß sein.</translation>
    </message>
    <message>
        <source>The request is not HTTP that this server reads.</source>
        <translation>Die Anfrage ist kein HTTP, das dieser Server liest.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>Die Anfrage hat zu lange gebraucht.</translation>
    </message>
    <message>
        <source>The database must be a file, or a URL such as postgresql://USER@HOST/NAME.</source>
        <translation>Die Datenbank muss eine Datei sein oder eine URL wie postgresql://USER@HOST/NAME.</translation>
    </message>
    <message>
        <source>The database&apos;s URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE. Percent-encode the punctuation in a password.</source>
        <translation>Die URL der Datenbank hat nicht die Form postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE. Sonderzeichen im Passwort müssen prozentkodiert sein.</translation>
    </message>
    <message>
        <source>%1 is no ranked spot of this game.</source>
        <translation>%1 ist kein gewerteter Spot dieses Spiels.</translation>
    </message>
    <message>
        <source>The server is too busy. Try again soon.</source>
        <translation>Der Server ist ausgelastet. Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The best dive of one angler</source>
        <translation>Der beste Tauchgang eines Anglers</translation>
    </message>
    <message>
        <source>The best dives of %1 anglers</source>
        <translation>Die besten Tauchgänge von %1 Anglern</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No dives yet</source>
        <translation>Noch keine Tauchgänge</translation>
    </message>
    <message>
        <source>Past the last page</source>
        <translation>Hinter der letzten Seite</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Every score was replayed by the server. Dives are by day, with no gear or bait.</source>
        <translation>Jedes Ergebnis wurde vom Server nachgespielt. Getaucht wird am Tag, ohne Ausrüstung und Köder.</translation>
    </message>
    <message>
        <source>The token was spent on another submission.</source>
        <translation>Das Token wurde für eine andere Einsendung verbraucht.</translation>
    </message>
    <message>
        <source>The server no longer knows the guest who started this run.</source>
        <translation>Der Server kennt den Gast nicht mehr, der diesen Lauf begonnen hat.</translation>
    </message>
    <message>
        <source>A newer run was started, and a guest has only one open.</source>
        <translation>Ein neuerer Lauf wurde begonnen, und ein Gast hat nur einen offenen.</translation>
    </message>
    <message>
        <source>Too many runs were started in a minute. Try again in %1 s.</source>
        <translation>In einer Minute wurden zu viele Läufe begonnen. Bitte in %1 s erneut versuchen.</translation>
    </message>
    <message>
        <source>%1 is a database of some other program. Name another file.</source>
        <translation>%1 ist die Datenbank eines anderen Programms. Geben Sie eine andere Datei an.</translation>
    </message>
    <message>
        <source>The database %1 has schema version %2, and this version of Creel has %3. Use a newer version.</source>
        <translation>Die Datenbank %1 hat die Schemaversion %2, diese Version von Creel hat %3. Verwenden Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>Die Datenbank %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A name cannot hold line breaks, or control or direction characters.</source>
        <translation>Ein Name darf keine Zeilenumbrüche, Steuer- oder Richtungszeichen enthalten.</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>Ein Name braucht ein sichtbares Zeichen.</translation>
    </message>
    <message>
        <source>The inputs must be a list of at most %1 lines.</source>
        <translation>Die Eingaben müssen eine Liste von höchstens %1 Zeilen sein.</translation>
    </message>
    <message>
        <source>Input %1 is not a text.</source>
        <translation>Eingabe %1 ist kein Text.</translation>
    </message>
    <message>
        <source>Input %1, %2, means nothing.</source>
        <translation>Eingabe %1, %2, hat keine Bedeutung.</translation>
    </message>
    <message>
        <source>Input %1, %2, is out of place.</source>
        <translation>Eingabe %1, %2, steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>Input %1, %2, is refused. %3</source>
        <translation>Eingabe %1, %2, wird abgelehnt. %3</translation>
    </message>
    <message>
        <source>The inputs stop at tick %1, before the dive is over.</source>
        <translation>Die Eingaben enden bei Tick %1, bevor der Tauchgang vorbei ist.</translation>
    </message>
    <message>
        <source>The dive ends at tick %1, not %2.</source>
        <translation>Der Tauchgang endet bei Tick %1, nicht %2.</translation>
    </message>
    <message>
        <source>The inputs replay to a score of %1, not %2.</source>
        <translation>Die Eingaben ergeben nachgespielt die Punktzahl %1, nicht %2.</translation>
    </message>
    <message>
        <source>The inputs last longer than a token does.</source>
        <translation>Die Eingaben dauern länger, als ein Token gilt.</translation>
    </message>
    <message>
        <source>The run takes %1 s to play, and came back after %2 s.</source>
        <translation>Der Lauf dauert %1 s und kam nach %2 s zurück.</translation>
    </message>
    <message>
        <source>The run was started on another version of the game than this server ranks.</source>
        <translation>Der Lauf wurde mit einer anderen Spielversion begonnen, als dieser Server wertet.</translation>
    </message>
    <message>
        <source>The run&apos;s token expired at %1.</source>
        <translation>Das Token des Laufs ist abgelaufen (%1).</translation>
    </message>
    <message>
        <source>The request&apos;s body cannot be read, at line %1. %2</source>
        <translation>Der Inhalt der Anfrage ist in Zeile %1 nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The request&apos;s body must be a JSON object.</source>
        <translation>Der Inhalt der Anfrage muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>The request needs a text for %1.</source>
        <translation>Die Anfrage braucht einen Text für %1.</translation>
    </message>
    <message>
        <source>The request needs a whole number for %1.</source>
        <translation>Die Anfrage braucht eine ganze Zahl für %1.</translation>
    </message>
    <message>
        <source>This server ranks another version of the game: pack %1, rules version %2.</source>
        <translation>Dieser Server wertet eine andere Spielversion: Paket %1, Regelversion %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1 muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>The request needs a list for %1.</source>
        <translation>Die Anfrage braucht eine Liste für %1.</translation>
    </message>
    <message>
        <source>Name a spot, as in ?spot=ID.</source>
        <translation>Ein Spot muss angegeben sein, wie in ?spot=ID.</translation>
    </message>
    <message>
        <source>The leaderboard&apos;s database is not answering. Try again soon.</source>
        <translation>Die Datenbank der Bestenliste antwortet nicht. Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>The server failed. Its log says why.</source>
        <translation>Serverfehler. Der Grund steht im Protokoll des Servers.</translation>
    </message>
    <message>
        <source>The pack has no spot that is fished by diving, so there is nothing to rank.</source>
        <translation>Das Paket hat keinen Spot mit Tauchgängen, es gibt also nichts zu werten.</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>Unter %1 gibt es nichts.</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>Diese Route nimmt nur %1 an.</translation>
    </message>
    <message>
        <source>A page of another site cannot play here.</source>
        <translation>Eine Seite einer anderen Website kann hier nicht spielen.</translation>
    </message>
    <message>
        <source>The run&apos;s token was not made by this leaderboard.</source>
        <translation>Das Token des Laufs stammt nicht von dieser Bestenliste.</translation>
    </message>
    <message>
        <source>The request lacks the cookie of the guest who started this run.</source>
        <translation>Der Anfrage fehlt das Cookie des Gasts, der diesen Lauf begonnen hat.</translation>
    </message>
    <message>
        <source>The run was started by another guest.</source>
        <translation>Der Lauf wurde von einem anderen Gast begonnen.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>Es gibt keinen Lauf %1.</translation>
    </message>
    <message>
        <source>Run %1 was played on another version of the game, with pack %2.</source>
        <translation>Lauf %1 wurde mit einer anderen Spielversion gespielt, mit Paket %2.</translation>
    </message>
    <message>
        <source>%1 is not a server&apos;s address. Give one such as http://127.0.0.1:8080.</source>
        <translation>%1 ist keine Serveradresse. Erwartet wird etwa http://127.0.0.1:8080.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s: %1 is missing or wrong.</source>
        <translation>Die Antwort des Servers stammt von keiner Bestenliste: %1 fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The address answers with HTTP status %1, and not as a leaderboard.</source>
        <translation>Die Adresse antwortet mit HTTP-Status %1 und nicht als Bestenliste.</translation>
    </message>
    <message>
        <source>The server took too long to answer.</source>
        <translation>Der Server hat zu lange nicht geantwortet.</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>Der Server ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The server cannot be reached: %1.</source>
        <translation>Der Server ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is too large.</source>
        <translation>Die Antwort des Servers ist zu groß.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s. %1</source>
        <translation>Die Antwort des Servers stammt von keiner Bestenliste. %1</translation>
    </message>
    <message>
        <source>Your guest file cannot be read, so you are a new guest. It is kept as %1.</source>
        <translation>Deine Gastdatei ist nicht lesbar, daher bist du ein neuer Gast. Sie wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Its time ran out before it could be sent. %1</source>
        <translation>Die Zeit lief ab, bevor der Lauf gesendet werden konnte. %1</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>Port %1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is named like a record, which a pack must not replace. Use NAME.creelpack.</source>
        <translation>%1 heißt wie ein Datensatz, den ein Paket nicht ersetzen darf. Verwenden Sie NAME.creelpack.</translation>
    </message>
    <message>
        <source>Nothing was exported. Mend the problems first.</source>
        <translation>Nichts wurde exportiert. Beheben Sie zuerst die Probleme.</translation>
    </message>
    <message>
        <source>This pack needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>Dieses Paket braucht Regelversion %1, diese Version von Creel hat %2. Eine neuere Version ist nötig.</translation>
    </message>
    <message>
        <source>%1 has errors, and cannot be played.</source>
        <translation>%1 hat Fehler und ist nicht spielbar.</translation>
    </message>
    <message>
        <source>%1 holds no content.</source>
        <translation>%1 hat keinen Inhalt.</translation>
    </message>
    <message>
        <source>The replay %1 is damaged. %2</source>
        <translation>Die Aufzeichnung %1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a record.</source>
        <translation>%1 überschreitet das Limit von %2 MiB für einen Datensatz.</translation>
    </message>
    <message>
        <source>The bug report %1 is from a later version of Creel. Use that.</source>
        <translation>Der Fehlerbericht %1 stammt aus einer neueren Version von Creel. Verwenden Sie diese.</translation>
    </message>
    <message>
        <source>It lacks its format, its playtest or its content.</source>
        <translation>Es fehlt das Format, der Spieltest oder der Inhalt.</translation>
    </message>
    <message>
        <source>%1 is no record.</source>
        <translation>%1 ist kein Datensatz.</translation>
    </message>
    <message>
        <source>Its content is not what the run was played on.</source>
        <translation>Der Inhalt ist nicht der, mit dem der Lauf gespielt wurde.</translation>
    </message>
    <message>
        <source>A replay may have at most %1 MiB.</source>
        <translation>Eine Aufzeichnung darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Cannot read the replay %1: %2.</source>
        <translation>Die Aufzeichnung %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Only a career has that input.</source>
        <translation>Diese Eingabe gibt es nur in einer Karriere.</translation>
    </message>
    <message>
        <source>The replay is damaged. %1</source>
        <translation>Die Aufzeichnung ist beschädigt. %1</translation>
    </message>
    <message>
        <source>%1 holds what it cannot.</source>
        <translation>%1 enthält Unzulässiges.</translation>
    </message>
    <message>
        <source>%1: %2, where the playtest expects %3.</source>
        <translation>%1: %2, der Spieltest erwartet aber %3.</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>%1 gelandet</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>Its inputs stop short.</source>
        <translation>Die Eingaben enden zu früh.</translation>
    </message>
    <message>
        <source>It has not one checksum for each input.</source>
        <translation>Es gibt nicht für jede Eingabe genau eine Prüfsumme.</translation>
    </message>
    <message>
        <source>Checksum %1, after %2, is %3, where %4 was recorded.</source>
        <translation>Prüfsumme %1, nach %2, ist %3, aufgezeichnet wurde aber %4.</translation>
    </message>
    <message>
        <source>The replay needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>Die Aufzeichnung braucht Regelversion %1, diese Version von Creel hat %2. Verwenden Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>It was recorded under other rules, so only its outcome counts.</source>
        <translation>Die Aufzeichnung entstand nach anderen Regeln, daher zählt nur ihr Ergebnis.</translation>
    </message>
    <message>
        <source>It was recorded on other content, so only its outcome counts.</source>
        <translation>Die Aufzeichnung entstand mit anderem Inhalt, daher zählt nur ihr Ergebnis.</translation>
    </message>
    <message>
        <source>By record</source>
        <translation>Nach Datensatz</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>(added)</source>
        <translation>(hinzugefügt)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>(renamed)</source>
        <translation>(umbenannt)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Nach Spalte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Boss proofs</source>
        <translation>Bossbeweise</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>%1, at night</source>
        <translation>%1, nachts</translation>
    </message>
    <message>
        <source>Won without %1</source>
        <translation>Gewonnen ohne %1</translation>
    </message>
    <message>
        <source>Won with its loadout</source>
        <translation>Gewonnen mit Set</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>nicht bewiesen</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>verfehlt: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Worth of a bite</source>
        <translation>Wert eines Bisses</translation>
    </message>
    <message>
        <source>Duels won at level 1</source>
        <translation>Duellsiege auf Level 1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Cost from a new game</source>
        <translation>Kosten ab Spielbeginn</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>What bites on a bare hook</source>
        <translation>Was auf den blanken Haken beißt</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Am Tag</translation>
    </message>
    <message>
        <source>With the best play</source>
        <translation>Bei bestem Spiel</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Fewest beats</source>
        <translation>Wenigste Takte</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>With its loadout</source>
        <translation>Mit Set</translation>
    </message>
    <message>
        <source>A search succeeds %1 of the time, and then finds</source>
        <translation>Eine Suche gelingt in %1 der Fälle und findet dann</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The saved game %1 is larger than %2 MiB, which is the limit.</source>
        <translation>Der Spielstand %1 überschreitet das Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>The saved game %1 is damaged, at line %2. %3</source>
        <translation>Der Spielstand %1 ist in Zeile %2 beschädigt. %3</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be read. %2</source>
        <translation>Der Spielstand %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The saved game %1 is of format %2, and this version of the game reads up to %3. Use a newer version.</source>
        <translation>Der Spielstand %1 hat das Format %2, diese Spielversion liest bis %3. Eine neuere Version ist nötig.</translation>
    </message>
    <message>
        <source>%1 is missing, or holds what it cannot.</source>
        <translation>%1 fehlt oder enthält Unzulässiges.</translation>
    </message>
    <message>
        <source>A shard may have at most %1 MiB.</source>
        <translation>Ein Shard darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Cannot read the shard %1: %2.</source>
        <translation>Der Shard %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is no shard. %2</source>
        <translation>%1 ist kein Shard. %2</translation>
    </message>
    <message>
        <source>%1 is no shard. Give what simulate --json printed.</source>
        <translation>%1 ist kein Shard. Geben Sie die Ausgabe von simulate --json an.</translation>
    </message>
    <message>
        <source>%1 was changed or damaged. Run that shard again.</source>
        <translation>%1 wurde geändert oder beschädigt. Führen Sie diesen Shard erneut aus.</translation>
    </message>
    <message>
        <source>%1 is of another run than %2: its %3 differs.</source>
        <translation>%1 stammt aus einem anderen Lauf als %2: %3 weicht ab.</translation>
    </message>
    <message>
        <source>Shard %1 is given twice: in %2 and in %3.</source>
        <translation>Shard %1 ist doppelt angegeben: in %2 und in %3.</translation>
    </message>
    <message>
        <source>Its counts are too large to be added up.</source>
        <translation>Die Zählwerte sind zu groß zum Addieren.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Shard %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 bot with no gear</source>
        <translation>Bot „%1“ ohne Ausrüstung</translation>
    </message>
    <message>
        <source>%1 bot with %2</source>
        <translation>Bot „%1“ mit %2</translation>
    </message>
    <message>
        <source>The server ranks another version of this game.</source>
        <translation>Der Server wertet eine andere Version dieses Spiels.</translation>
    </message>
    <message>
        <source>That run was played on another version of this game.</source>
        <translation>Dieser Lauf wurde mit einer anderen Version dieses Spiels gespielt.</translation>
    </message>
    <message>
        <source>That run does not replay to its score.</source>
        <translation>Dieser Lauf ergibt nachgespielt nicht seine Punktzahl.</translation>
    </message>
    <message>
        <source>Your last run still waits to be sent, and a ranked dive would cost it. %1</source>
        <translation>Dein letzter Lauf ist noch nicht gesendet und ginge durch einen gewerteten Tauchgang verloren. %1</translation>
    </message>
    <message>
        <source>Open or make any project first, and then drop %1 on the window.</source>
        <translation>Öffnen oder erstellen Sie zuerst ein Projekt und ziehen Sie dann %1 auf das Fenster.</translation>
    </message>
    <message>
        <source>Cannot read the player %1: %2.</source>
        <translation>Der Player %1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is not Creel&apos;s player. Use the program creel-player.</source>
        <translation>%1 ist nicht Creels Player. Verwenden Sie das Programm creel-player.</translation>
    </message>
    <message>
        <source>The player %1 is version %2, and may not play a pack of version %3. Use a newer player.</source>
        <translation>Der Player %1 hat Version %2 und spielt ein Paket der Version %3 womöglich nicht ab. Verwenden Sie einen neueren Player.</translation>
    </message>
    <message>
        <source>%1 is neither beside the editor nor on the PATH. Install the package %2.</source>
        <translation>%1 liegt weder neben dem Editor noch im PATH. Installieren Sie das Paket %2.</translation>
    </message>
    <message>
        <source>The file is empty. Export it again.</source>
        <translation>Die Datei ist leer. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>All of it is see-through.</source>
        <translation>Alles daran ist durchsichtig.</translation>
    </message>
    <message>
        <source>Its textures repeat across its triangles more than %1 times, which is the limit. Bake them into one texture.</source>
        <translation>Seine Texturen wiederholen sich über die Dreiecke öfter als die erlaubten %1 Mal. Backen Sie sie in eine Textur.</translation>
    </message>
    <message>
        <source>Its %1 must be a whole number. Export it again.</source>
        <translation>%1 muss eine ganze Zahl sein. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Its %1 must hold only whole numbers. Export it again.</source>
        <translation>%1 darf nur ganze Zahlen enthalten. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Its %1 must be a number. Export it again.</source>
        <translation>%1 muss eine Zahl sein. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Its %1 must be a list of %2 numbers. Export it again.</source>
        <translation>%1 muss eine Liste von %2 Zahlen sein. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Its %1 must be a list of numbers. Export it again.</source>
        <translation>%1 muss eine Liste von Zahlen sein. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>A mesh has more than %1 morph targets, which is the limit.</source>
        <translation>Ein Mesh hat mehr als die erlaubten %1 Morph-Ziele.</translation>
    </message>
    <message>
        <source>Its images[%1] is not a PNG, a JPEG or a WebP.</source>
        <translation>images[%1] ist kein PNG, JPEG oder WebP.</translation>
    </message>
    <message>
        <source>%1 cannot be drawn. %2</source>
        <translation>%1 kann nicht gezeichnet werden. %2</translation>
    </message>
    <message>
        <source>A saved game that holds %1 would get %2 in place of %3. Let only one of the two have or list that id.</source>
        <translation>Ein Spielstand mit %1 bekäme %2 statt %3. Nur einer der beiden darf diese ID haben oder nennen.</translation>
    </message>
    <message>
        <source>Saved games may hold %1 for %2, and would get %3 in its place. Leave that id to %4.</source>
        <translation>Spielstände können %1 für %2 enthalten und bekämen stattdessen %3. Lassen Sie diese ID bei %4.</translation>
    </message>
    <message>
        <source>Players&apos; saved games are kept under %1, and would not be found. Make that the id.</source>
        <translation>Die Spielstände liegen unter %1 und würden nicht gefunden. Machen Sie das zur ID.</translation>
    </message>
    <message>
        <source>The value that %1 gives for %2: %3</source>
        <translation>Der Wert, den %1 für %2 angibt: %3</translation>
    </message>
    <message>
        <source>the list &quot;Columns&quot;</source>
        <translation>der Liste „Spalten“</translation>
    </message>
    <message>
        <source>the box &quot;Decimal mark&quot;</source>
        <translation>dem Feld „Dezimalzeichen“</translation>
    </message>
    <message>
        <source>the box &quot;Encoding&quot;</source>
        <translation>dem Feld „Kodierung“</translation>
    </message>
    <message>
        <source>the box &quot;No header row&quot;</source>
        <translation>dem Kästchen „Keine Kopfzeile“</translation>
    </message>
    <message>
        <source>the list &quot;Same in every row&quot;</source>
        <translation>der Liste „In jeder Zeile gleich“</translation>
    </message>
    <message>
        <source>the box &quot;Sheet&quot;</source>
        <translation>dem Feld „Blatt“</translation>
    </message>
    <message>
        <source>the box &quot;Skip the rows with errors&quot;</source>
        <translation>dem Kästchen „Zeilen mit Fehlern überspringen“</translation>
    </message>
    <message>
        <source>the list &quot;Replacements&quot;</source>
        <translation>der Liste „Ersetzungen“</translation>
    </message>
    <message>
        <source>Line %1 has merged cells that overlap. Unmerge them.</source>
        <translation>Zeile %1 hat verbundene Zellen, die sich überlappen. Trennen Sie sie.</translation>
    </message>
    <message>
        <source>could be %1 or %2. Write it so, or say which mark is the decimal one with %3</source>
        <translation>könnte %1 oder %2 sein. Schreiben Sie es so, oder nennen Sie das Dezimalzeichen mit %3</translation>
    </message>
    <message>
        <source>would be rounded to %1, which is too far off. Write a number that the field can hold</source>
        <translation>würde auf %1 gerundet, was zu ungenau ist. Schreiben Sie eine Zahl, die das Feld fassen kann</translation>
    </message>
    <message>
        <source>%1 has only no-break spaces, as text from a web page may. They are kept, so the text will not wrap.</source>
        <translation>%1 hat nur geschützte Leerzeichen, wie mancher Text von Webseiten. Sie bleiben, daher bricht der Text nicht um.</translation>
    </message>
    <message>
        <source>%1 You can say what the text means with %2.</source>
        <translation>%1 Mit %2 können Sie angeben, was der Text bedeutet.</translation>
    </message>
    <message>
        <source>%1 You can give it to every row with %2.</source>
        <translation>%1 Mit %2 können Sie es jeder Zeile geben.</translation>
    </message>
    <message>
        <source>is a formula with no saved result. Open the file in a spreadsheet, recalculate it, and save it</source>
        <translation>ist eine Formel ohne gespeichertes Ergebnis. Öffnen Sie die Datei in einer Tabellenkalkulation, berechnen Sie sie neu und speichern Sie sie</translation>
    </message>
    <message>
        <source>The column %1 may give the units of the column %2. Put them in that column&apos;s cells or heading, or skip the column of units with %3.</source>
        <translation>Die Spalte %1 nennt vielleicht die Einheiten der Spalte %2. Schreiben Sie sie in deren Zellen oder Überschrift, oder überspringen Sie die Einheitenspalte mit %3.</translation>
    </message>
    <message>
        <source>%1 could be a heading or a note, or else a record. Give a record an id or a value. Delete any other row, or pass over it with %2.</source>
        <translation>%1 könnte eine Überschrift, eine Notiz oder ein Datensatz sein. Geben Sie einem Datensatz eine ID oder einen Wert. Löschen Sie andere Zeilen oder übergehen Sie sie mit %2.</translation>
    </message>
    <message>
        <source>%1 is given twice. Skip its column with %2, or give it once with %3.</source>
        <translation>%1 ist doppelt angegeben. Überspringen Sie die Spalte mit %2, oder geben Sie es mit %3 nur einmal an.</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which cannot be converted to %3. Mend its heading, or skip it with %4.</source>
        <translation>Die Spalte %1 ist in %2, was sich nicht in %3 umrechnen lässt. Korrigieren Sie die Überschrift oder überspringen Sie sie mit %4.</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which is no unit for %3. To take its numbers as they stand, choose its field with %4.</source>
        <translation>Die Spalte %1 ist in %2, was keine Einheit für %3 ist. Um die Zahlen unverändert zu übernehmen, wählen Sie das Feld mit %4.</translation>
    </message>
    <message>
        <source>No column gives the id or the name. Choose one with %1. If the first row is a record, say so with %2.</source>
        <translation>Keine Spalte nennt die ID oder den Namen. Wählen Sie eine mit %1. Ist die erste Zeile ein Datensatz, geben Sie das mit %2 an.</translation>
    </message>
    <message>
        <source>The sheet %1 suits best, but it is hidden. Choose a sheet with %2.</source>
        <translation>Das Blatt %1 passt am besten, ist aber ausgeblendet. Wählen Sie ein Blatt mit %2.</translation>
    </message>
    <message>
        <source>The table could be on the sheet %1, or on %2. Choose a sheet with %3.</source>
        <translation>Die Tabelle könnte auf dem Blatt %1 oder auf %2 stehen. Wählen Sie ein Blatt mit %3.</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>Es gibt keine Kodierung %1.</translation>
    </message>
    <message>
        <source>Line %1 is not text in %2. Name the file&apos;s encoding, such as windows-1252, shift_jis or utf-16le, with %3. Or save the table as CSV UTF-8 or xlsx.</source>
        <translation>Zeile %1 ist kein Text in %2. Nennen Sie die Kodierung der Datei, etwa windows-1252, shift_jis oder utf-16le, mit %3. Oder speichern Sie die Tabelle als CSV UTF-8 oder xlsx.</translation>
    </message>
    <message>
        <source>The map needs its template %1, which says what its objects are. Put it there, or detach the objects from it in Tiled. %2</source>
        <translation>Die Karte braucht ihre Vorlage %1, die ihre Objekte beschreibt. Legen Sie sie dort ab oder lösen Sie die Objekte in Tiled davon. %2</translation>
    </message>
    <message>
        <source>The marker %1 is both at %2 and at %3. In Tiled, delete or hide one.</source>
        <translation>Der Marker %1 steht sowohl bei %2 als auch bei %3. Löschen oder verbergen Sie einen in Tiled.</translation>
    </message>
    <message>
        <source>There are %1 block points, and the limit is %2. In Tiled, delete some.</source>
        <translation>Es gibt %1 Sperrpunkte, erlaubt sind %2. Löschen Sie einige in Tiled.</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, which is off the map. In Tiled, move it onto a cell.</source>
        <translation>Der Marker %1 steht bei %2, außerhalb der Karte. Schieben Sie ihn in Tiled auf eine Zelle.</translation>
    </message>
    <message>
        <source>In Tiled, a tile of %1 has %2 set to %3, but the record has %4 and stays so. If Tiled is right, edit the record.</source>
        <translation>In Tiled hat eine Kachel von %1 für %2 den Wert %3, der Datensatz hat aber %4 und bleibt so. Hat Tiled recht, ändern Sie den Datensatz.</translation>
    </message>
    <message>
        <source>An offset draws tiles of the layer %1 outside the map, where no fight goes: %2. To keep them, enlarge the map in Tiled.</source>
        <translation>Ein Versatz zeichnet Kacheln der Ebene %1 außerhalb der Karte, wo kein Kampf hinkommt: %2. Um sie zu behalten, vergrößern Sie die Karte in Tiled.</translation>
    </message>
    <message>
        <source>Game id</source>
        <translation>Spiel-ID</translation>
    </message>
    <message>
        <source>Tells this game&apos;s saves from those of other games. Without one, the name does. Another id starts a new game, so change it only in a copy that is to be another game.</source>
        <translation>Unterscheidet die Spielstände dieses Spiels von denen anderer. Ohne ID tut das der Name. Eine andere ID beginnt ein neues Spiel, ändern Sie sie also nur in einer Kopie, die ein anderes Spiel werden soll.</translation>
    </message>
    <message>
        <source>Long shot after</source>
        <translation>Glückssache ab</translation>
    </message>
    <message>
        <source>A needed step that takes more casts or tries than this, on average, gets a warning.</source>
        <translation>Ein nötiger Schritt, der im Mittel mehr Würfe oder Versuche braucht, erhält eine Warnung.</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>%1 is in the former_ids of %2, and saved games may still hold it. Choose another id.</source>
        <translation>%1 steht in den former_ids von %2, und Spielstände können es noch enthalten. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was written. Check it out or unlock it first.</source>
        <translation>%1 ist schreibgeschützt, daher wurde nichts geschrieben. Checken Sie die Datei zuerst aus oder entsperren Sie sie.</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and a save writes only the project&apos;s own files. Change that file where it lies, or replace the link with a copy.</source>
        <translation>%1 ist ein Link auf %2, und das Speichern schreibt nur eigene Dateien des Projekts. Ändern Sie jene Datei an ihrem Ort oder ersetzen Sie den Link durch eine Kopie.</translation>
    </message>
    <message>
        <source>%1 is a link, which this save would cut. Replace the link with a copy first.</source>
        <translation>%1 ist ein Link, den dieses Speichern trennen würde. Ersetzen Sie den Link zuerst durch eine Kopie.</translation>
    </message>
    <message>
        <source>Two records are one file, %1, and would be saved differently. Replace the link with a copy.</source>
        <translation>Zwei Datensätze sind dieselbe Datei, %1, und würden verschieden gespeichert. Ersetzen Sie den Link durch eine Kopie.</translation>
    </message>
    <message>
        <source>%1 That leaves out what other programs have changed since: %2.</source>
        <translation>%1 Ausgenommen ist, was andere Programme seither geändert haben: %2.</translation>
    </message>
    <message>
        <source>A save was cut short, and has now been finished.</source>
        <translation>Ein Speichern wurde unterbrochen und ist nun abgeschlossen.</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it has been kept.</source>
        <translation>Ein Speichern wurde unterbrochen, und nichts davon wurde behalten.</translation>
    </message>
    <message>
        <source>%1 The save was cut short, and is finished or undone when the project is next changed.</source>
        <translation>%1 Das Speichern wurde unterbrochen und wird bei der nächsten Änderung des Projekts abgeschlossen oder zurückgenommen.</translation>
    </message>
    <message>
        <source>A save was cut short, but all of it is in the project.</source>
        <translation>Ein Speichern wurde unterbrochen, aber alles davon ist im Projekt.</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it is in the project.</source>
        <translation>Ein Speichern wurde unterbrochen, und nichts davon ist im Projekt.</translation>
    </message>
    <message>
        <source>A save was cut short, and the project is read with all of it. To finish it on disk, open the editor or run creel fmt.</source>
        <translation>Ein Speichern wurde unterbrochen, und das Projekt wird mit allem davon gelesen. Um es auf der Platte abzuschließen, öffnen Sie den Editor oder führen Sie creel fmt aus.</translation>
    </message>
    <message>
        <source>A save was cut short and cannot be finished, so the project is read with none of it. To undo the rest on disk, open the editor or run creel fmt.</source>
        <translation>Ein Speichern wurde unterbrochen und lässt sich nicht abschließen, daher wird das Projekt ohne es gelesen. Um den Rest auf der Platte zurückzunehmen, öffnen Sie den Editor oder führen Sie creel fmt aus.</translation>
    </message>
    <message>
        <source>%1 is in the way, and is not from an earlier export of the same thing.</source>
        <translation>%1 ist im Weg und stammt nicht aus einem früheren Export derselben Sache.</translation>
    </message>
    <message>
        <source>This is a file, but must be a folder. Nothing in it can be read.</source>
        <translation>Dies ist eine Datei, muss aber ein Ordner sein. Nichts darin ist lesbar.</translation>
    </message>
    <message>
        <source>This is a dangling link, so nothing in it can be read. Mend or remove it.</source>
        <translation>Dieser Link führt ins Leere, daher ist nichts darin lesbar. Reparieren oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>This folder is not read. Name it %1.</source>
        <translation>Dieser Ordner wird nicht gelesen. Nennen Sie ihn %1.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 rückt nach %2</translation>
    </message>
    <message>
        <source>The new edge cuts off markers: %1.</source>
        <translation>Der neue Rand schneidet Marker ab: %1.</translation>
    </message>
    <message>
        <source>The solver ran out of memory, so this boss is neither won nor lost. Shrink %1, or give Creel more memory.</source>
        <translation>Dem Solver ging der Speicher aus, daher ist dieser Boss weder gewonnen noch verloren. Verkleinern Sie %1 oder geben Sie Creel mehr Speicher.</translation>
    </message>
    <message>
        <source>It could not get to %1. %2</source>
        <translation>%1 war nicht zu erreichen. %2</translation>
    </message>
    <message>
        <source>Travel to %1</source>
        <translation>Nach %1 reisen</translation>
    </message>
    <message>
        <source>Cast at %1</source>
        <translation>Bei %1 werfen</translation>
    </message>
    <message>
        <source>Sell the catch</source>
        <translation>Den Fang verkaufen</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Carry %1</source>
        <translation>%1 mitnehmen</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>%1 weglegen</translation>
    </message>
    <message>
        <source>Bait the hook with %1</source>
        <translation>Den Haken mit %1 beködern</translation>
    </message>
    <message>
        <source>Throw away %1</source>
        <translation>%1 wegwerfen</translation>
    </message>
    <message>
        <source>Train a level of skill</source>
        <translation>Eine Stufe Können trainieren</translation>
    </message>
    <message>
        <source>Accept “%1”</source>
        <translation>„%1“ annehmen</translation>
    </message>
    <message>
        <source>Hand in “%1”</source>
        <translation>„%1“ abgeben</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>%1 absuchen</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>%1 herausfordern</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Schlafen</translation>
    </message>
    <message>
        <source>Change the size limit</source>
        <translation>Die Größengrenze ändern</translation>
    </message>
    <message>
        <source>Fight in turns</source>
        <translation>Rundenweise kämpfen</translation>
    </message>
    <message>
        <source>Fight in real time</source>
        <translation>In Echtzeit kämpfen</translation>
    </message>
    <message>
        <source>Leave the hook bare</source>
        <translation>Den Haken leer lassen</translation>
    </message>
    <message>
        <source>%1 failed: no cast within reach can do it, with any tackle to be had.</source>
        <translation>%1 scheiterte: Kein erreichbarer Wurf schafft das, mit keinem erhältlichen Gerät.</translation>
    </message>
    <message>
        <source>Finding %1 at %2</source>
        <translation>Das Finden von %1 bei %2</translation>
    </message>
    <message>
        <source>%1 failed: no search can succeed, with any tackle to be had.</source>
        <translation>%1 scheiterte: Keine Suche kann gelingen, mit keinem erhältlichen Gerät.</translation>
    </message>
    <message>
        <source>Beating %1</source>
        <translation>Der Sieg über %1</translation>
    </message>
    <message>
        <source>%1 failed: no roll wins the match, with any tackle to be had.</source>
        <translation>%1 scheiterte: Kein Würfelwurf gewinnt den Wettkampf, mit keinem erhältlichen Gerät.</translation>
    </message>
    <message>
        <source>Catching %1</source>
        <translation>Das Fangen von %1</translation>
    </message>
    <message>
        <source>%1 failed: no play wins the fight with its loadout, whatever else is carried.</source>
        <translation>%1 scheiterte: Kein Spiel gewinnt den Kampf mit seinem Set, was auch sonst getragen wird.</translation>
    </message>
    <message>
        <source>No luck was found under which a cast at %1 lands what is needed.</source>
        <translation>Es fand sich kein Glück, mit dem ein Wurf bei %1 das Nötige fängt.</translation>
    </message>
    <message>
        <source>%1 cannot be carried, since another piece that is needed takes its slot.</source>
        <translation>%1 kann nicht getragen werden, da ein anderes nötiges Teil den Platz belegt.</translation>
    </message>
    <message>
        <source>Earning %1</source>
        <translation>Das Verdienen von %1</translation>
    </message>
    <message>
        <source>Catching what “%1” asks for</source>
        <translation>Das Fangen dessen, was „%1“ verlangt</translation>
    </message>
    <message>
        <source>Catching a fish of size %1</source>
        <translation>Das Fangen eines Fischs der Größe %1</translation>
    </message>
    <message>
        <source>Winning %1</source>
        <translation>Das Gewinnen von %1</translation>
    </message>
    <message>
        <source>Mastering %1</source>
        <translation>Das Meistern von %1</translation>
    </message>
    <message>
        <source>Reaching level %1</source>
        <translation>Das Erreichen von Stufe %1</translation>
    </message>
    <message>
        <source>Its next step was: %1. The rules refuse that. %2</source>
        <translation>Der nächste Schritt war: %1. Das lassen die Regeln nicht zu. %2</translation>
    </message>
    <message>
        <source>Night never comes at %1.</source>
        <translation>Bei %1 wird es nie Nacht.</translation>
    </message>
    <message>
        <source>Day never comes at %1.</source>
        <translation>Bei %1 wird es nie Tag.</translation>
    </message>
    <message>
        <source>The database %1 has the encoding %2, which cannot hold every player&apos;s name. Convert it to UTF8: run &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot;, then &quot;pg_dump OLD | psql NEW&quot;, and name NEW in --db.</source>
        <translation>Die Datenbank %1 hat die Kodierung %2, die nicht jeden Spielernamen fassen kann. Wandeln Sie sie in UTF8 um: Führen Sie &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot; und dann &quot;pg_dump OLD | psql NEW&quot; aus, und nennen Sie NEW in --db.</translation>
    </message>
    <message>
        <source>Another window is playing as your guest, so this one is a guest of its own.</source>
        <translation>Ein anderes Fenster spielt als dein Gast, daher ist dieses ein eigener Gast.</translation>
    </message>
    <message>
        <source>The chance of one try is %1.</source>
        <translation>Die Chance eines Versuchs beträgt %1.</translation>
    </message>
    <message>
        <source>One try brings about %1 of the %2 that are needed.</source>
        <translation>Ein Versuch bringt etwa %1 der nötigen %2.</translation>
    </message>
    <message>
        <source>%1 takes about %2 tries on average, with the best tackle to be had by then. %3 Make it likelier, or raise the project&apos;s %4.</source>
        <translation>%1 braucht im Mittel etwa %2 Versuche, mit dem besten bis dahin erhältlichen Gerät. %3 Machen Sie es wahrscheinlicher oder erhöhen Sie %4 im Projekt.</translation>
    </message>
    <message>
        <source>No play was found that reaches %1.</source>
        <translation>Es wurde kein Spielverlauf gefunden, der %1 erreicht.</translation>
    </message>
    <message>
        <source>No play was found that catches %1.</source>
        <translation>Es wurde kein Spielverlauf gefunden, der %1 fängt.</translation>
    </message>
    <message>
        <source>No play was found that finishes %1.</source>
        <translation>Es wurde kein Spielverlauf gefunden, der %1 abschließt.</translation>
    </message>
    <message>
        <source>%1 The play stopped at %2. %3</source>
        <translation>%1 Das Spiel blieb bei %2 stehen. %3</translation>
    </message>
    <message>
        <source>%1 Mend that, or save a playtest from a new game that gets there.</source>
        <translation>%1 Beheben Sie das oder speichern Sie einen Spieltest ab einem neuen Spiel, der dorthin gelangt.</translation>
    </message>
    <message>
        <source>A walkthrough needs its seed, and lists of what it reaches and of its inputs.</source>
        <translation>Ein Lösungsweg braucht seinen Seed sowie Listen seiner Ziele und Eingaben.</translation>
    </message>
    <message>
        <source>The walkthrough no longer reaches %1.</source>
        <translation>Der Lösungsweg erreicht %1 nicht mehr.</translation>
    </message>
    <message>
        <source>The walkthrough is from a later version of Creel. Use a newer version.</source>
        <translation>Der Lösungsweg stammt aus einer späteren Version von Creel. Verwenden Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>The file needs its versions, and a list of walkthroughs.</source>
        <translation>Die Datei braucht ihre Versionen und eine Liste von Lösungswegen.</translation>
    </message>
    <message>
        <source>A walkthrough needs a project with a place, and without errors.</source>
        <translation>Ein Lösungsweg braucht ein Projekt mit einem Ort und ohne Fehler.</translation>
    </message>
    <message>
        <source>The saved game %1 is open in another window. Play there, or close it first.</source>
        <translation>Der Spielstand %1 ist in einem anderen Fenster geöffnet. Spiele dort oder schließe es zuerst.</translation>
    </message>
    <message>
        <source>The saved game %1 belongs to another game, %2. Name another file with --save.</source>
        <translation>Der Spielstand %1 gehört zu einem anderen Spiel, %2. Nenne mit --save eine andere Datei.</translation>
    </message>
    <message>
        <source>Another program has saved to %1. Go back to the title to go on from its save.</source>
        <translation>Ein anderes Programm hat in %1 gespeichert. Kehre zum Titel zurück, um mit dessen Spielstand fortzufahren.</translation>
    </message>
    <message>
        <source>The cast no longer ends, but waits for another move. Record the run again.</source>
        <translation>Der Wurf endet nicht mehr, sondern wartet auf einen weiteren Zug. Zeichnen Sie den Lauf neu auf.</translation>
    </message>
    <message>
        <source>This run is a walkthrough&apos;s, whose luck was chosen. It cannot be kept.</source>
        <translation>Dieser Lauf gehört zu einem Lösungsweg, dessen Glück gewählt wurde. Er lässt sich nicht behalten.</translation>
    </message>
    <message>
        <source>does not have the decimal mark that is given with %1</source>
        <translation>hat nicht das Dezimalzeichen, das mit %1 angegeben ist</translation>
    </message>
    <message>
        <source>is shown in thousands or millions by its number format, so its unit is in doubt. Give the cell a plain format</source>
        <translation>wird vom Zahlenformat in Tausend oder Millionen angezeigt, daher ist die Einheit unklar. Geben Sie der Zelle ein einfaches Format</translation>
    </message>
    <message>
        <source>%1 is a former id of %2, and the cell names both. Remove one.</source>
        <translation>%1 ist eine frühere ID von %2, und die Zelle nennt beide. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>The number is in %1, but line %2 has %3. Give all of the column in one currency.</source>
        <translation>Die Zahl ist in %1, aber Zeile %2 hat %3. Geben Sie die ganze Spalte in einer Währung an.</translation>
    </message>
    <message>
        <source>The number has no unit, but the sheet&apos;s name speaks of %1. Put the unit in the column&apos;s heading.</source>
        <translation>Die Zahl hat keine Einheit, aber der Name des Blatts nennt %1. Schreiben Sie die Einheit in die Spaltenüberschrift.</translation>
    </message>
    <message>
        <source>The number has no unit, but line %1 speaks of %2. Put the unit in the column&apos;s heading.</source>
        <translation>Die Zahl hat keine Einheit, aber Zeile %1 nennt %2. Schreiben Sie die Einheit in die Spaltenüberschrift.</translation>
    </message>
    <message>
        <source>%1 was changed after it was exported, and has values that the project lacks. To keep them, import it first.</source>
        <translation>%1 wurde nach dem Export geändert und hat Werte, die dem Projekt fehlen. Um sie zu behalten, importieren Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>%1 could be a note or a total, or else a record. Give a record an id and plain values. Delete any other row, or pass over it with %2.</source>
        <translation>%1 könnte eine Notiz, eine Summe oder ein Datensatz sein. Geben Sie einem Datensatz eine ID und einfache Werte. Löschen Sie andere Zeilen oder übergehen Sie sie mit %2.</translation>
    </message>
    <message>
        <source>There is no leaderboard to show</source>
        <translation>Es gibt keine Bestenliste</translation>
    </message>
    <message>
        <source>Finish a ranked dive at %1, and the top of the leaderboard is yours.</source>
        <translation>Beende einen gewerteten Tauchgang am Spot %1, und die Spitze der Liste gehört dir.</translation>
    </message>
    <message>
        <source>The leaderboard is not that long yet.</source>
        <translation>So lang ist die Liste noch nicht.</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Type the pairing code that the editor at %1 shows under Live link.</source>
        <translation>Gib den Kopplungscode ein, den der Editor auf %1 unter „Live-Verbindung“ zeigt.</translation>
    </message>
    <message>
        <source>The editor at %1 has another pairing code. Try again.</source>
        <translation>Der Editor auf %1 hat einen anderen Kopplungscode. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The editor at %1 is another version of Creel. Use the player that came with it.</source>
        <translation>Der Editor auf %1 ist eine andere Version von Creel. Verwende den Player, der dazugehört.</translation>
    </message>
    <message>
        <source>Waiting for the editor at %1…</source>
        <translation>Warten auf den Editor auf %1…</translation>
    </message>
    <message>
        <source>Linked to the editor</source>
        <translation>Mit dem Editor verbunden</translation>
    </message>
    <message>
        <source>The run went to the editor</source>
        <translation>Der Lauf ging an den Editor</translation>
    </message>
    <message>
        <source>The run waits for the editor</source>
        <translation>Der Lauf wartet auf den Editor</translation>
    </message>
    <message>
        <source>The bug report would be too large to open again.</source>
        <translation>Der Fehlerbericht wäre zu groß, um ihn wieder zu öffnen.</translation>
    </message>
    <message>
        <source>The walkthrough would be too large to open again.</source>
        <translation>Der Lösungsweg wäre zu groß, um ihn wieder zu öffnen.</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>Das Spiel wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Showing the last good version. %1</source>
        <translation>Die letzte gültige Version wird gezeigt. %1</translation>
    </message>
    <message>
        <source>This cannot be played yet. %1</source>
        <translation>Dies ist noch nicht spielbar. %1</translation>
    </message>
    <message>
        <source>The cast stops here, since its next input no longer fits. %1</source>
        <translation>Der Wurf endet hier, da seine nächste Eingabe nicht mehr passt. %1</translation>
    </message>
    <message>
        <source>There is nothing to report yet. Play up to the moment first.</source>
        <translation>Noch gibt es nichts zu melden. Spiele erst bis zu der Stelle.</translation>
    </message>
    <message>
        <source>Saved. Send this file to the game&apos;s makers:
%1</source>
        <translation>Gespeichert. Schicke diese Datei an die Entwickler des Spiels:
%1</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>When it bites. Night is from the rules&apos; dusk_hour until dawn_hour.</source>
        <translation>Wann er beißt. Nacht ist von dusk_hour bis dawn_hour der Regeln.</translation>
    </message>
    <message>
        <source>Your name and your place on the leaderboard will be forgotten when you quit. %1</source>
        <translation>Dein Name und dein Platz in der Liste gehen beim Beenden verloren. %1</translation>
    </message>
    <message>
        <source>%1 waits for a beat to end on a tile, but names none. Choose one.</source>
        <translation>%1 wartet auf einen Takt, der auf einer Kachel endet, nennt aber keine. Bitte eine wählen.</translation>
    </message>
    <message>
        <source>There are more than %1 switches here, which is the limit. Remove some.</source>
        <translation>Hier gibt es mehr als %1 Schalter, und das ist die Grenze. Bitte einige entfernen.</translation>
    </message>
    <message>
        <source>Two switches have the id %1. Give this one another.</source>
        <translation>Zwei Schalter haben die ID %1. Bitte diesem eine andere geben.</translation>
    </message>
    <message>
        <source>The map of %1 and the fish %2 each have a switch with the id %3. Give one of them another.</source>
        <translation>Die Karte von %1 und der Fisch %2 haben je einen Schalter mit der ID %3. Bitte einem eine andere geben.</translation>
    </message>
    <message>
        <source>Neither the map nor the fish has a switch with the id %1. Add it, or remove the tactic.</source>
        <translation>Weder die Karte noch der Fisch hat einen Schalter mit der ID %1. Bitte hinzufügen oder die Taktik entfernen.</translation>
    </message>
    <message>
        <source>With its switches and its wear, the map can show more than %1 tiles, which is the limit. Use fewer.</source>
        <translation>Mit Schaltern und Abnutzung kann die Karte mehr als %1 Kacheln zeigen, und das ist die Grenze. Bitte weniger verwenden.</translation>
    </message>
    <message>
        <source>nothing is set to turn it on</source>
        <translation>nichts schaltet ihn an</translation>
    </message>
    <message>
        <source>it waits for a yank, and the loadout has none</source>
        <translation>er wartet auf einen Ruck, und das Set hat keinen</translation>
    </message>
    <message>
        <source>it waits for %1, which is never on the map</source>
        <translation>er wartet auf %1, was nie auf der Karte liegt</translation>
    </message>
    <message>
        <source>it waits for %1, where no fish can swim</source>
        <translation>er wartet auf %1, wo kein Fisch schwimmen kann</translation>
    </message>
    <message>
        <source>%1 names %2, which is never on the map of %3. Paint it there, or choose another tile.</source>
        <translation>%1 nennt %2, was nie auf der Karte von %3 liegt. Bitte dort malen oder eine andere Kachel wählen.</translation>
    </message>
    <message>
        <source>%1 can never turn on: %2. Change that, or remove the switch.</source>
        <translation>%1 kann nie angehen: %2. Bitte das ändern oder den Schalter entfernen.</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Schalter entfernen</translation>
    </message>
    <message>
        <source>The map&apos;s property %1 must be a list of switches in JSON. %2</source>
        <translation>Die Karteneigenschaft %1 muss eine Liste von Schaltern in JSON sein. %2</translation>
    </message>
    <message>
        <source>A switch names %1, but there is no such tile. Make it with %2.</source>
        <translation>Ein Schalter nennt %1, aber diese Kachel gibt es nicht. Sie lässt sich mit %2 anlegen.</translation>
    </message>
    <message>
        <source>At %1, the tile %2 is flipped or rotated, which does not turn its flow. In Tiled, paint a tile that flows the way you want.</source>
        <translation>Bei %1 ist die Kachel %2 gespiegelt oder gedreht, was ihre Strömung nicht dreht. Bitte in Tiled eine Kachel mit der gewünschten Richtung malen.</translation>
    </message>
    <message>
        <source>Paint flow on %1</source>
        <translation>Strömung auf %1 malen</translation>
    </message>
    <message>
        <source>A tide, which strands the fish</source>
        <translation>Eine Ebbe, die den Fisch stranden lässt</translation>
    </message>
    <message>
        <source>A gate, which a lever opens</source>
        <translation>Ein Tor, das ein Hebel öffnet</translation>
    </message>
    <message>
        <source>A stun, when the fish rams</source>
        <translation>Eine Betäubung, wenn der Fisch rammt</translation>
    </message>
    <message>
        <source>A rage, when it is yanked</source>
        <translation>Eine Raserei nach einem Ruck</translation>
    </message>
    <message>
        <source>Add a switch to %1</source>
        <translation>Schalter zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>A player who does not think may win at most this often. A boss that only teaches a key sets it to 1.</source>
        <translation>Wer nicht nachdenkt, darf höchstens so oft gewinnen. Ein Boss, der nur eine Taste lehrt, setzt dies auf 1.</translation>
    </message>
    <message>
        <source>The lowest that its content needs.</source>
        <translation>Die niedrigste, die der Inhalt braucht.</translation>
    </message>
    <message>
        <source>A beat passes</source>
        <translation>Ein Takt vergeht</translation>
    </message>
    <message>
        <source>A beat ends on a tile</source>
        <translation>Takt endet auf Kachel</translation>
    </message>
    <message>
        <source>The fish rams</source>
        <translation>Der Fisch rammt</translation>
    </message>
    <message>
        <source>The angler yanks</source>
        <translation>Der Angler ruckt</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>The switch counts the beats in which this happens.</source>
        <translation>Der Schalter zählt die Takte, in denen dies geschieht.</translation>
    </message>
    <message>
        <source>The switch flips when it has counted this many.</source>
        <translation>Der Schalter springt um, wenn er so weit gezählt hat.</translation>
    </message>
    <message>
        <source>The tile that the beat must end on, if that is the event.</source>
        <translation>Die Kachel, auf der der Takt enden muss, falls das das Ereignis ist.</translation>
    </message>
    <message>
        <source>What a boss&apos;s tactic calls it. No two switches of one fight may have the same.</source>
        <translation>So nennt ihn die Taktik eines Bosses. Zwei Schalter eines Kampfes dürfen nicht dieselbe haben.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A line that players read while it holds.</source>
        <translation>Eine Zeile, die Spieler währenddessen lesen.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Anfangs an</translation>
    </message>
    <message>
        <source>Whether it is on when the fight begins.</source>
        <translation>Ob er zu Beginn des Kampfes an ist.</translation>
    </message>
    <message>
        <source>Turns on</source>
        <translation>Geht an</translation>
    </message>
    <message>
        <source>What it counts while it is off.</source>
        <translation>Was er zählt, solange er aus ist.</translation>
    </message>
    <message>
        <source>Turns off</source>
        <translation>Geht aus</translation>
    </message>
    <message>
        <source>What it counts while it is on. Without this, it stays on.</source>
        <translation>Was er zählt, solange er an ist. Ohne dies bleibt er an.</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>While it is on, each of these tiles shows as the other.</source>
        <translation>Solange er an ist, erscheint jede dieser Kacheln als die andere.</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>While it is on, these replace the fields of the fish and of its phase.</source>
        <translation>Solange er an ist, ersetzen diese Felder die des Fisches und seiner Phase.</translation>
    </message>
    <message>
        <source>the flow</source>
        <translation>die Strömung</translation>
    </message>
    <message>
        <source>the wear of tiles</source>
        <translation>die Abnutzung der Kacheln</translation>
    </message>
    <message>
        <source>the switch %1</source>
        <translation>den Schalter %1</translation>
    </message>
    <message>
        <source>a beat on %1</source>
        <translation>einen Takt auf %1</translation>
    </message>
    <message>
        <source>The flow</source>
        <translation>Die Strömung</translation>
    </message>
    <message>
        <source>The wear of tiles</source>
        <translation>Die Abnutzung der Kacheln</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The cells that it swims in a beat. At 0 it stays where it is, unless a yank moves it.</source>
        <translation>Die Zellen, die er in einem Takt schwimmt. Bei 0 bleibt er, wo er ist, sofern ihn kein Ruck bewegt.</translation>
    </message>
    <message>
        <source>Own drain</source>
        <translation>Eigene Ermüdung</translation>
    </message>
    <message>
        <source>Added to the drain of the tile and the gear, wherever it tires. Below 0, it tires less.</source>
        <translation>Kommt zur Ermüdung von Kachel und Ausrüstung hinzu, wo immer er ermüdet. Unter 0 ermüdet er weniger.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Up to four changes that come and go wherever it is fought, such as a stun or a rage.</source>
        <translation>Bis zu vier Änderungen, die in jedem Kampf mit ihm kommen und gehen, etwa eine Betäubung oder eine Raserei.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>After its move, a fish on this tile is carried one cell that way, if that cell is free.</source>
        <translation>Nach seinem Zug wird ein Fisch auf dieser Kachel eine Zelle dorthin getragen, wenn sie frei ist.</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>What the cell turns into once a beat has ended on it, as weed tears or ice cracks.</source>
        <translation>Wozu die Zelle wird, sobald ein Takt auf ihr geendet hat, so wie Kraut reißt oder Eis bricht.</translation>
    </message>
    <message>
        <source>Up to four changes that come and go on this map, such as a tide or a gate.</source>
        <translation>Bis zu vier Änderungen, die auf dieser Karte kommen und gehen, etwa eine Ebbe oder ein Tor.</translation>
    </message>
    <message>
        <source>one beat</source>
        <translation>einem Takt</translation>
    </message>
    <message>
        <source>one beat on %1</source>
        <translation>einem Takt auf %1</translation>
    </message>
    <message>
        <source>one ram</source>
        <translation>einem Rammen</translation>
    </message>
    <message>
        <source>one yank</source>
        <translation>einem Ruck</translation>
    </message>
    <message>
        <source>the fish cannot swim</source>
        <translation>der Fisch kann nicht schwimmen</translation>
    </message>
    <message>
        <source>the fish dashes two cells a beat</source>
        <translation>der Fisch schießt zwei Zellen pro Takt</translation>
    </message>
    <message>
        <source>its “%1” is empty</source>
        <translation>„%1“ ist leer</translation>
    </message>
    <message>
        <source>its “%1” is %2</source>
        <translation>„%1“ ist %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nichts ändert sich</translation>
    </message>
    <message>
        <source>From the start, %1.</source>
        <translation>Von Anfang an: %1.</translation>
    </message>
    <message>
        <source>After %1, %2.</source>
        <translation>Nach %1: %2.</translation>
    </message>
    <message>
        <source>It never turns on. If it did, %1.</source>
        <translation>Er geht nie an. Sonst gälte: %1.</translation>
    </message>
    <message>
        <source>%1 After %2, that ends.</source>
        <translation>%1 Nach %2 endet das.</translation>
    </message>
    <message>
        <source>%1 After %2, it begins again.</source>
        <translation>%1 Nach %2 beginnt es erneut.</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>Karte für %1 erzeugen</translation>
    </message>
    <message>
        <source>Suggest edits…</source>
        <translation>Änderungen vorschlagen…</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time. %3 needs no thought: close that way, or raise %4 if it only teaches a key.</source>
        <translation>%1 gewinnt in %2 der Fälle. %3 verlangt kein Nachdenken: Bitte diesen Weg verbauen, oder %4 erhöhen, wenn er nur eine Taste lehrt.</translation>
    </message>
    <message>
        <source>over a trillion</source>
        <translation>über eine Billion</translation>
    </message>
    <message>
        <source>The solver stopped at its limit of %1 states, so this boss is neither won nor lost. Its states multiply: %2. Shrink %3, or raise %4.</source>
        <translation>Der Löser hat an seiner Grenze von %1 Zuständen aufgehört, daher ist dieser Boss weder gewonnen noch verloren. Die Zustände multiplizieren sich: %2. Bitte %3 verkleinern oder %4 erhöhen.</translation>
    </message>
    <message>
        <source>it has too many states to be proved</source>
        <translation>sie hat zu viele Zustände für einen Beweis</translation>
    </message>
    <message>
        <source>the best play wins only %1 of the time</source>
        <translation>das beste Spiel gewinnt nur in %1 der Fälle</translation>
    </message>
    <message>
        <source>it is won %1 of the time without %2</source>
        <translation>sie wird in %1 der Fälle ohne %2 gewonnen</translation>
    </message>
    <message>
        <source>mindless play wins %1 of the time</source>
        <translation>gedankenloses Spiel gewinnt in %1 der Fälle</translation>
    </message>
    <message>
        <source>it lacks a tile that the fight names</source>
        <translation>ihr fehlt eine Kachel, die der Kampf nennt</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>den Start</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>die Mitte</translation>
    </message>
    <message>
        <source>the angler</source>
        <translation>den Angler</translation>
    </message>
    <message>
        <source>block point %1</source>
        <translation>Sperrpunkt %1</translation>
    </message>
    <message>
        <source>change %1 from %2 to %3</source>
        <translation>%1 von %2 auf %3 ändern</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>paint %1 with %2</source>
        <translation>%1 mit %2 malen</translation>
    </message>
    <message>
        <source>Mend the boss: %1</source>
        <translation>Boss reparieren: %1</translation>
    </message>
    <message>
        <source>Pressing %1, then %2, and then %3 over and over</source>
        <translation>Erst %1, dann %2 und dann immer wieder %3 zu drücken</translation>
    </message>
    <message>
        <source>Pressing %1 and %2 in turn</source>
        <translation>Abwechselnd %1 und %2 zu drücken</translation>
    </message>
    <message>
        <source>Pressing nothing at all</source>
        <translation>Gar nichts zu drücken</translation>
    </message>
    <message>
        <source>Pressing %1 over and over</source>
        <translation>Immer wieder %1 zu drücken</translation>
    </message>
    <message>
        <source>Doing whatever tires the fish most in each beat</source>
        <translation>In jedem Takt zu tun, was den Fisch am meisten ermüdet,</translation>
    </message>
    <message>
        <source>Pressing keys at random</source>
        <translation>Zufällig Tasten zu drücken</translation>
    </message>
    <message>
        <source>the switches and their counts</source>
        <translation>die Schalter und ihre Zähler</translation>
    </message>
    <message>
        <source>the number of cells that wear</source>
        <translation>die Zahl der Zellen, die sich abnutzen</translation>
    </message>
    <message>
        <source>It carries the fish one cell %1 (%2).</source>
        <translation>Sie trägt den Fisch eine Zelle nach %1 (%2).</translation>
    </message>
    <message>
        <source>It becomes %1 once a beat has ended on it.</source>
        <translation>Sie wird zu %1, sobald ein Takt auf ihr geendet hat.</translation>
    </message>
    <message>
        <source>What changes in a fight</source>
        <translation>Was sich im Kampf ändert</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>Your name will be forgotten when you quit. %1</source>
        <translation>Dein Name geht beim Beenden verloren. %1</translation>
    </message>
    <message>
        <source>Another tab has saved this game. Go back to the title to go on from its save.</source>
        <translation>Ein anderer Tab hat dieses Spiel gespeichert. Geh zum Titelbild, um mit dessen Spielstand weiterzuspielen.</translation>
    </message>
    <message>
        <source>A game that has a leaderboard cannot change its pack.</source>
        <translation>Ein Spiel mit Bestenliste kann sein Paket nicht wechseln.</translation>
    </message>
    <message>
        <source>There is no command of the type %1.</source>
        <translation>Es gibt keinen Befehl vom Typ %1.</translation>
    </message>
    <message>
        <source>Your game is in the file %1.</source>
        <translation>Dein Spiel steht in der Datei %1.</translation>
    </message>
    <message>
        <source>That game is now yours to continue.</source>
        <translation>Du kannst dieses Spiel jetzt fortsetzen.</translation>
    </message>
    <message>
        <source>Your game went on in another tab. Continue takes it up from there.</source>
        <translation>Dein Spiel ging in einem anderen Tab weiter. Du kannst es von dort an fortsetzen.</translation>
    </message>
    <message>
        <source>That file is a save of another game.</source>
        <translation>Diese Datei ist ein Spielstand eines anderen Spiels.</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit for a single page. Export a folder or a .zip.</source>
        <translation>Das Paket ist größer als %1 MiB, die Grenze für eine einzelne Seite. Exportieren Sie einen Ordner oder eine .zip-Datei.</translation>
    </message>
    <message>
        <source>Cannot read the web player&apos;s file %1: %2. Install the package creel-tools, or build with scripts/build.</source>
        <translation>Die Datei %1 des Web-Players ist nicht lesbar: %2. Installieren Sie das Paket creel-tools, oder bauen Sie mit scripts/build.</translation>
    </message>
    <message>
        <source>%1 is a boss, so this override changes nothing. Change the fish itself.</source>
        <translation>%1 ist ein Boss, daher ändert diese Anpassung nichts. Ändern Sie den Fisch selbst.</translation>
    </message>
    <message>
        <source>The spot does not list %1, so this override changes nothing. Add the fish, or remove the override.</source>
        <translation>Der Spot führt %1 nicht, daher ändert diese Anpassung nichts. Fügen Sie den Fisch hinzu, oder entfernen Sie die Anpassung.</translation>
    </message>
    <message>
        <source>%1 has an earlier override here, so this one changes nothing. Join the two.</source>
        <translation>%1 hat hier schon eine Anpassung, daher ändert diese nichts. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Seasons follow each other from the lowest of these, and a new game starts in the first.</source>
        <translation>Die Jahreszeiten folgen einander ab der kleinsten Zahl, und ein neues Spiel beginnt in der ersten.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>How many days of the game it lasts.</source>
        <translation>Wie viele Spieltage sie dauert.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Each day&apos;s weather is drawn by these: 2 comes twice as often as 1, and 0 never.</source>
        <translation>Danach wird das Wetter jedes Tages gezogen: 2 kommt doppelt so oft wie 1, und 0 nie.</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Jahreszeiten</translation>
    </message>
    <message>
        <source>It comes only in these. With none listed, it comes in any.</source>
        <translation>Es kommt nur in diesen. Ist keine genannt, kommt es in jeder.</translation>
    </message>
    <message>
        <source>From hour</source>
        <translation>Ab Stunde</translation>
    </message>
    <message>
        <source>It bites from this hour of the day on.</source>
        <translation>Er beißt ab dieser Stunde des Tages.</translation>
    </message>
    <message>
        <source>Until hour</source>
        <translation>Bis Stunde</translation>
    </message>
    <message>
        <source>It stops biting at this hour, which may be after midnight: from 22 until 4.</source>
        <translation>Zu dieser Stunde hört er auf zu beißen, auch nach Mitternacht: von 22 bis 4.</translation>
    </message>
    <message>
        <source>Needs season</source>
        <translation>Braucht Jahreszeit</translation>
    </message>
    <message>
        <source>It bites only in these. With none listed, it bites in any.</source>
        <translation>Er beißt nur dann. Ist nichts genannt, beißt er immer.</translation>
    </message>
    <message>
        <source>Needs weather</source>
        <translation>Braucht Wetter</translation>
    </message>
    <message>
        <source>Prefers season</source>
        <translation>Bevorzugt Jahreszeit</translation>
    </message>
    <message>
        <source>In these it is likelier, by the rules&apos; preferred_appeal.</source>
        <translation>Dann ist er wahrscheinlicher, um preferred_appeal der Regeln.</translation>
    </message>
    <message>
        <source>Prefers weather</source>
        <translation>Bevorzugt Wetter</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>It also decides between day and night. Without one, no fish&apos;s hours count.</source>
        <translation>Sie entscheidet auch über Tag und Nacht. Ohne sie zählen die Stunden der Fische nicht.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s seasons count.</source>
        <translation>Ohne sie zählen die Jahreszeiten der Fische nicht.</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s weather counts.</source>
        <translation>Ohne es zählt das Wetter der Fische nicht.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Einzahl</translation>
    </message>
    <message>
        <source>What one of them is called, such as pearl.</source>
        <translation>Wie eine davon heißt, etwa Perle.</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrzahl</translation>
    </message>
    <message>
        <source>What several are called, such as pearls.</source>
        <translation>Wie mehrere heißen, etwa Perlen.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Its name in files, under custom, such as latin_name.</source>
        <translation>Sein Name in Dateien, unter custom, etwa latin_name.</translation>
    </message>
    <message>
        <source>What it holds.</source>
        <translation>Was es enthält.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What forms and tables call it. Without one, its key does.</source>
        <translation>Wie Formulare und Tabellen es nennen. Ohne sie gilt der Schlüssel.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>What its tooltip says.</source>
        <translation>Was sein Tooltip sagt.</translation>
    </message>
    <message>
        <source>For a number: the lowest that it may be.</source>
        <translation>Für eine Zahl: der kleinste erlaubte Wert.</translation>
    </message>
    <message>
        <source>For a number: the highest that it may be.</source>
        <translation>Für eine Zahl: der größte erlaubte Wert.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Möglichkeiten</translation>
    </message>
    <message>
        <source>For a choice: the values that it may have.</source>
        <translation>Für eine Auswahl: die erlaubten Werte.</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>For a reference: the folder of the records that it names, such as fish.</source>
        <translation>Für einen Verweis: der Ordner der Datensätze, die er nennt, etwa fish.</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Übersetzt</translation>
    </message>
    <message>
        <source>For a text: whether locales translate it.</source>
        <translation>Für einen Text: ob Übersetzungen ihn übersetzen.</translation>
    </message>
    <message>
        <source>Your own fields for the records of this kind.</source>
        <translation>Ihre eigenen Felder für Datensätze dieser Art.</translation>
    </message>
    <message>
        <source>Bait types</source>
        <translation>Köderarten</translation>
    </message>
    <message>
        <source>Gear slots</source>
        <translation>Ausrüstungsslots</translation>
    </message>
    <message>
        <source>A kind may have at most %1 custom fields.</source>
        <translation>Eine Art darf höchstens %1 eigene Felder haben.</translation>
    </message>
    <message>
        <source>Two custom fields have the key %1. Change one.</source>
        <translation>Zwei eigene Felder haben den Schlüssel %1. Ändern Sie einen.</translation>
    </message>
    <message>
        <source>The custom field %1 has its min above its max.</source>
        <translation>Beim eigenen Feld %1 liegt min über max.</translation>
    </message>
    <message>
        <source>The custom field %1 is a choice, and so needs from 1 to %2 choices.</source>
        <translation>Das eigene Feld %1 ist eine Auswahl und braucht daher 1 bis %2 Möglichkeiten.</translation>
    </message>
    <message>
        <source>The custom field %1 is a reference, so its refers_to must be a folder of records, such as fish.</source>
        <translation>Das eigene Feld %1 ist ein Verweis, daher muss refers_to ein Ordner mit Datensätzen sein, etwa fish.</translation>
    </message>
    <message>
        <source>One of the fish that the spot lists.</source>
        <translation>Einer der Fische, die der Spot führt.</translation>
    </message>
    <message>
        <source>The types of bait that make it likelier.</source>
        <translation>Die Köderarten, die ihn wahrscheinlicher machen.</translation>
    </message>
    <message>
        <source>When it bites</source>
        <translation>Wann er beißt</translation>
    </message>
    <message>
        <source>The hours, seasons and weather that it needs or prefers.</source>
        <translation>Die Stunden, die Jahreszeiten und das Wetter, die er braucht oder bevorzugt.</translation>
    </message>
    <message>
        <source>Imperial: feet and pounds</source>
        <translation>Imperial: Fuß und Pfund</translation>
    </message>
    <message>
        <source>Metric: metres and kilograms</source>
        <translation>Metrisch: Meter und Kilogramm</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>What the editor, the game, the guide and spreadsheets show. Files stay in feet and pounds.</source>
        <translation>Was Editor, Spiel, Leitfaden und Tabellen zeigen. Dateien bleiben in Fuß und Pfund.</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>Währungen</translation>
    </message>
    <message>
        <source>What the game calls its three currencies.</source>
        <translation>Wie das Spiel seine drei Währungen nennt.</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Eigene Felder</translation>
    </message>
    <message>
        <source>Fields of your own, which records then hold under custom.</source>
        <translation>Eigene Felder, deren Werte in Datensätzen unter custom stehen.</translation>
    </message>
    <message>
        <source>Preferred time appeal</source>
        <translation>Reiz der bevorzugten Zeit</translation>
    </message>
    <message>
        <source>How many times likelier a fish is in a season that it prefers, and again in such weather.</source>
        <translation>Wie viel wahrscheinlicher ein Fisch in einer bevorzugten Jahreszeit ist, und noch einmal bei solchem Wetter.</translation>
    </message>
    <message>
        <source>Fish overrides</source>
        <translation>Fisch-Anpassungen</translation>
    </message>
    <message>
        <source>How some of its fish differ here, in their rarity, their band or their fight.</source>
        <translation>Wie einige seiner Fische hier abweichen, in Häufigkeit, Tiefenbereich oder Kampf.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>The hour, the season and the weather of the casts.</source>
        <translation>Die Stunde, die Jahreszeit und das Wetter der Würfe.</translation>
    </message>
    <message>
        <source>Bait type</source>
        <translation>Köderart</translation>
    </message>
    <message>
        <source>Gear slot</source>
        <translation>Ausrüstungsslot</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Words of your own, to find and group records by.</source>
        <translation>Eigene Wörter, um Datensätze zu finden und zu gruppieren.</translation>
    </message>
    <message>
        <source>For your team. It stays out of packs.</source>
        <translation>Für Ihr Team. Sie kommt nicht in Pakete.</translation>
    </message>
    <message>
        <source>The values of the fields that custom_fields declares for this kind.</source>
        <translation>Die Werte der Felder, die custom_fields für diese Art festlegt.</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. Declare it in the project&apos;s custom_fields.</source>
        <translation>%1 ist kein Feld und hat daher keine Wirkung. Legen Sie es in custom_fields des Projekts fest.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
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
        <translation>Erreichte Tiefe (%1)</translation>
    </message>
    <message>
        <source>The time at which the fish bites never comes at %1.</source>
        <translation>Die Zeit, zu der der Fisch beißt, kommt bei %1 nie.</translation>
    </message>
    <message>
        <source>At %1 %5 deep, the depth bonus stops at ×%2. Deepen the water to %3 %5 if it should reach ×%4.</source>
        <translation>Bei %1 %5 Tiefe endet der Tiefenbonus bei ×%2. Vertiefen Sie das Wasser auf %3 %5, wenn er ×%4 erreichen soll.</translation>
    </message>
    <message>
        <source>The hook turns back by %1 %5, so the depth bonus stops at ×%2. Let it descend %3 %5 if it should reach ×%4.</source>
        <translation>Der Haken kehrt spätestens bei %1 %5 um, der Tiefenbonus endet also bei ×%2. Lassen Sie den Haken %3 %5 sinken, wenn der Bonus ×%4 erreichen soll.</translation>
    </message>
    <message>
        <source>Widen %1 to %2–%3 %4</source>
        <translation>%1 auf %2–%3 %4 erweitern</translation>
    </message>
    <message>
        <source>No fish can spawn between %1 and %2 %3. Widen a fish&apos;s band, or add a fish that lives there.</source>
        <translation>Zwischen %1 und %2 %3 kann kein Fisch erscheinen. Erweitern Sie einen Tiefenbereich oder fügen Sie einen Fisch hinzu, der dort lebt.</translation>
    </message>
    <message>
        <source>By day, no fish can spawn between %1 and %2 %3. Widen a band, or add a day fish there.</source>
        <translation>Am Tag kann zwischen %1 und %2 %3 kein Fisch erscheinen. Erweitern Sie einen Bereich oder fügen Sie dort einen Tagfisch hinzu.</translation>
    </message>
    <message>
        <source>At night, no fish can spawn between %1 and %2 %3. Widen a band, or add a night fish there.</source>
        <translation>Nachts kann zwischen %1 und %2 %3 kein Fisch erscheinen. Erweitern Sie einen Bereich oder fügen Sie dort einen Nachtfisch hinzu.</translation>
    </message>
    <message>
        <source>At some hours, or in some seasons or weather, no fish can spawn between %1 and %2 %3. Widen a band, or add a fish for those times.</source>
        <translation>Zu manchen Stunden, Jahreszeiten oder Wetterlagen kann zwischen %1 und %2 %3 kein Fisch erscheinen. Erweitern Sie einen Tiefenbereich oder fügen Sie einen Fisch für diese Zeiten hinzu.</translation>
    </message>
    <message>
        <source>%1 never bites: the time of day, the hours, the season and the weather that it needs never come together.</source>
        <translation>%1 beißt nie: Tageszeit, Stunden, Jahreszeit und Wetter, die er braucht, treffen nie zusammen.</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the water is %3 %4 deep. Raise its band.</source>
        <translation>%1 beißt nie: Der Fisch lebt ab %2 %4, und das Wasser ist %3 %4 tief. Heben Sie seinen Bereich an.</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the hook turns back by %3 %4. Raise its band, or lengthen the descent.</source>
        <translation>%1 beißt nie: Der Fisch lebt ab %2 %4, und der Haken kehrt spätestens bei %3 %4 um. Heben Sie den Bereich an oder verlängern Sie das Sinken.</translation>
    </message>
    <message>
        <source>It is not a single TrueType or OpenType font.</source>
        <translation>Das ist keine einzelne TrueType- oder OpenType-Schrift.</translation>
    </message>
    <message>
        <source>It lacks the table %1. Export it again.</source>
        <translation>Die Tabelle %1 fehlt. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It is larger than %1 × %1 pixels, which is the limit.</source>
        <translation>Es ist größer als die Grenze von %1 × %1 Pixeln.</translation>
    </message>
    <message>
        <source>It is not a PNG, a JPEG or a WebP.</source>
        <translation>Das ist kein PNG, JPEG oder WebP.</translation>
    </message>
    <message>
        <source>The limit is %1 MiB for an asset with its files, and %2 MiB for all assets.</source>
        <translation>Die Grenze liegt bei %1 MiB für ein Asset mit seinen Dateien und bei %2 MiB für alle Assets.</translation>
    </message>
    <message>
        <source>It holds more than %1 objects, which is the limit. Export it alone, with only the clips that it needs.</source>
        <translation>Es enthält mehr als die erlaubten %1 Objekte. Exportieren Sie es allein und nur mit den nötigen Clips.</translation>
    </message>
    <message>
        <source>It is a compressed WAV. Export it as PCM, or as Ogg Vorbis.</source>
        <translation>Das ist ein komprimiertes WAV. Exportieren Sie es als PCM oder Ogg Vorbis.</translation>
    </message>
    <message>
        <source>It holds Opus or another coding. Export it as Ogg Vorbis.</source>
        <translation>Die Datei enthält Opus oder eine andere Kodierung. Exportieren Sie sie als Ogg Vorbis.</translation>
    </message>
    <message>
        <source>It is not a WAV or an Ogg Vorbis file.</source>
        <translation>Das ist keine WAV- oder Ogg-Vorbis-Datei.</translation>
    </message>
    <message>
        <source>Export it in mono or stereo, at 4,000 to 192,000 Hz.</source>
        <translation>Exportieren Sie die Datei in Mono oder Stereo, mit 4.000 bis 192.000 Hz.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Die Datei enthält keinen Ton.</translation>
    </message>
    <message>
        <source>There is no file %1. Add it, or pick another.</source>
        <translation>Es gibt keine Datei %1. Fügen Sie sie hinzu, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 does not fit here. Pick a file within assets/ that ends in one of: %2.</source>
        <translation>%1 passt hier nicht. Wählen Sie eine Datei in assets/ mit einer dieser Endungen: %2.</translation>
    </message>
    <message>
        <source>Use the built-in one</source>
        <translation>Das eingebaute verwenden</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 has no clip named %2. Pick one that it has.</source>
        <translation>%1 hat keinen Clip namens %2. Wählen Sie einen vorhandenen.</translation>
    </message>
    <message>
        <source>Let the clips&apos; names decide</source>
        <translation>Die Namen der Clips entscheiden lassen</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>%1 lasts more than %2 seconds, which is the limit for a cue.</source>
        <translation>%1 dauert länger als die %2 Sekunden, die für ein Geräusch erlaubt sind.</translation>
    </message>
    <message>
        <source>%1 is not a name for a %2 file within assets/.</source>
        <translation>%1 ist kein Name für eine %2-Datei in assets/.</translation>
    </message>
    <message>
        <source>There is already a file %1.</source>
        <translation>Es gibt schon eine Datei %1.</translation>
    </message>
    <message>
        <source>The model %1 names this file, so it must keep its name.</source>
        <translation>Das Modell %1 nennt diese Datei, deshalb muss sie ihren Namen behalten.</translation>
    </message>
    <message>
        <source>%1 names files beside it, so it must stay in its folder.</source>
        <translation>%1 nennt benachbarte Dateien und muss deshalb in seinem Ordner bleiben.</translation>
    </message>
    <message>
        <source>A picture under assets/, shown in place of the generated one.</source>
        <translation>Ein Bild unter assets/, das statt des erzeugten gezeigt wird.</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>Schlusswort</translation>
    </message>
    <message>
        <source>A line or two that the game shows when the boss is caught.</source>
        <translation>Ein, zwei Zeilen, die das Spiel zeigt, wenn der Boss gefangen ist.</translation>
    </message>
    <message>
        <source>Clear sky</source>
        <translation>Klarer Himmel</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>How it looks and sounds. Automatic goes by the weather&apos;s id.</source>
        <translation>Wie es aussieht und klingt. „Automatisch“ richtet sich nach der ID des Wetters.</translation>
    </message>
    <message>
        <source>A sound under assets/, played in place of the built-in one.</source>
        <translation>Ein Ton unter assets/, der statt des eingebauten gespielt wird.</translation>
    </message>
    <message>
        <source>A cast</source>
        <translation>Ein Wurf</translation>
    </message>
    <message>
        <source>A splash</source>
        <translation>Ein Platschen</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Ein Biss</translation>
    </message>
    <message>
        <source>A yank or a block</source>
        <translation>Ein Ruck oder eine Sperre</translation>
    </message>
    <message>
        <source>A knock or a snag</source>
        <translation>Ein Stoß oder ein Hänger</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>A hit in a duel</source>
        <translation>Ein Treffer im Duell</translation>
    </message>
    <message>
        <source>A fish is landed</source>
        <translation>Ein Fisch ist gelandet</translation>
    </message>
    <message>
        <source>A fish is lost</source>
        <translation>Ein Fisch entkommt</translation>
    </message>
    <message>
        <source>Money changes hands</source>
        <translation>Geld wechselt den Besitzer</translation>
    </message>
    <message>
        <source>New gear or skill</source>
        <translation>Neue Ausrüstung oder Können</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>Eine Ablehnung</translation>
    </message>
    <message>
        <source>A current carries</source>
        <translation>Eine Strömung trägt</translation>
    </message>
    <message>
        <source>A tile gives way</source>
        <translation>Eine Kachel gibt nach</translation>
    </message>
    <message>
        <source>A switch turns on</source>
        <translation>Ein Schalter geht an</translation>
    </message>
    <message>
        <source>A switch turns off</source>
        <translation>Ein Schalter geht aus</translation>
    </message>
    <message>
        <source>A host speaks</source>
        <translation>Ein Gastgeber spricht</translation>
    </message>
    <message>
        <source>A boss arrives</source>
        <translation>Ein Boss erscheint</translation>
    </message>
    <message>
        <source>A boss is caught</source>
        <translation>Ein Boss ist gefangen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Which of the model&apos;s animations play when.</source>
        <translation>Welche Animation des Modells wann läuft.</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s clips. Left empty, the clips&apos; own names decide.</source>
        <translation>Der Name eines Clips des Modells. Bleibt er leer, entscheiden die Namen der Clips.</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Holding the catch</source>
        <translation>Mit dem Fang</translation>
    </message>
    <message>
        <source>What is said, one to a line. A line that begins with &gt; is the angler&apos;s.</source>
        <translation>Was gesagt wird, eine Äußerung pro Zeile. Eine Zeile, die mit &gt; beginnt, spricht der Angler.</translation>
    </message>
    <message>
        <source>What must have happened before this is said.</source>
        <translation>Was geschehen sein muss, bevor dies gesagt wird.</translation>
    </message>
    <message>
        <source>A portrait under assets/, shown in place of the generated one.</source>
        <translation>Ein Porträt unter assets/, das statt des erzeugten gezeigt wird.</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>Dialoge</translation>
    </message>
    <message>
        <source>The last one whose requirements hold is said when it is new to the player, and again on asking.</source>
        <translation>Der letzte, dessen Bedingungen erfüllt sind, wird gesagt, wenn er neu ist, und auf Nachfrage erneut.</translation>
    </message>
    <message>
        <source>How the place looks and sounds. Its spots take what they leave out from here.</source>
        <translation>Wie der Ort aussieht und klingt. Seine Spots übernehmen von hier, was sie auslassen.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Abspann</translation>
    </message>
    <message>
        <source>What the game says after the last boss, one to a line.</source>
        <translation>Was das Spiel nach dem letzten Boss sagt, ein Absatz pro Zeile.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Gestaltung</translation>
    </message>
    <message>
        <source>The colours, the font and the pictures of the game&apos;s screens.</source>
        <translation>Die Farben, die Schrift und die Bilder der Spielbildschirme.</translation>
    </message>
    <message>
        <source>The title&apos;s scenery, which also fills in what a place or a spot leaves out.</source>
        <translation>Die Kulisse des Titels. Sie ergänzt auch, was ein Ort oder Spot auslässt.</translation>
    </message>
    <message>
        <source>How the angler is drawn.</source>
        <translation>Wie der Angler gezeichnet wird.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Your own sounds for the game&apos;s cues.</source>
        <translation>Ihre eigenen Töne für die Geräusche des Spiels.</translation>
    </message>
    <message>
        <source>Pull up to</source>
        <translation>Ziehen bis</translation>
    </message>
    <message>
        <source>The largest size that a dice cast hooks until the player pulls harder, such as small.</source>
        <translation>Die größte Größe, die ein Würfelwurf hakt, bis der Spieler stärker zieht, etwa small.</translation>
    </message>
    <message>
        <source>Rewards once</source>
        <translation>Belohnt einmal</translation>
    </message>
    <message>
        <source>Only the first win gives the reward. Later ones bring the stakes alone.</source>
        <translation>Nur der erste Sieg bringt die Belohnung. Spätere bringen nur die Einsätze.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offene See</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>Der Grund</translation>
    </message>
    <message>
        <source>A glTF file under assets/. It plays its first clip, if it has any.</source>
        <translation>Eine glTF-Datei unter assets/. Sie spielt ihren ersten Clip, falls sie einen hat.</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>Steht auf</translation>
    </message>
    <message>
        <source>Where its copies are scattered. The bottom shows in a dive.</source>
        <translation>Wo die Kopien verstreut werden. Der Grund ist beim Tauchen zu sehen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>At 1, its longest side is about as long as the angler is tall.</source>
        <translation>Bei 1 ist die längste Seite etwa so lang, wie der Angler groß ist.</translation>
    </message>
    <message>
        <source>How many copies stand in a scene.</source>
        <translation>Wie viele Kopien in einer Szene stehen.</translation>
    </message>
    <message>
        <source>As it looks at noon on a clear day. Left empty, it is the setting&apos;s own.</source>
        <translation>So, wie es mittags bei klarem Wetter aussieht. Bleibt es leer, gilt die Farbe der Landschaft.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>It brings a sky, banks, water, props and sounds of its own.</source>
        <translation>Sie bringt eigenen Himmel, Ufer, Wasser, Requisiten und Klänge mit.</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>Himmelsfarbe</translation>
    </message>
    <message>
        <source>Land colour</source>
        <translation>Landfarbe</translation>
    </message>
    <message>
        <source>Rock colour</source>
        <translation>Felsfarbe</translation>
    </message>
    <message>
        <source>Plant colour</source>
        <translation>Pflanzenfarbe</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the generated music.</source>
        <translation>Ein Ton unter assets/, der statt der erzeugten Musik in Schleife läuft.</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Atmosphäre</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the setting&apos;s wind, water and birds.</source>
        <translation>Ein Ton unter assets/, der statt Wind, Wasser und Vögeln der Landschaft in Schleife läuft.</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Your own models, which stand among the setting&apos;s.</source>
        <translation>Ihre eigenen Modelle, die zwischen denen der Landschaft stehen.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>What surrounds the water. What it leaves out comes from its place.</source>
        <translation>Was das Wasser umgibt. Was hier fehlt, kommt vom Ort.</translation>
    </message>
    <message>
        <source>Panel colour</source>
        <translation>Flächenfarbe</translation>
    </message>
    <message>
        <source>The ground of menus and cards. It may be dark or light.</source>
        <translation>Der Grund von Menüs und Karten. Er darf dunkel oder hell sein.</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>Tastenfarbe</translation>
    </message>
    <message>
        <source>Left empty, it follows from the panel&apos;s.</source>
        <translation>Bleibt sie leer, folgt sie aus der Flächenfarbe.</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Left empty, it is light on a dark panel, and dark on a light one.</source>
        <translation>Bleibt sie leer, ist sie hell auf dunkler Fläche und dunkel auf heller.</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>The main button, prices and prizes.</source>
        <translation>Die Haupttaste, Preise und Gewinne.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>A TrueType or OpenType file under assets/, for all of the game&apos;s text.</source>
        <translation>Eine TrueType- oder OpenType-Datei unter assets/, für allen Text des Spiels.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>A picture under assets/, which the title shows in place of the name.</source>
        <translation>Ein Bild unter assets/, das der Titel statt des Namens zeigt.</translation>
    </message>
    <message>
        <source>Travel map</source>
        <translation>Reisekarte</translation>
    </message>
    <message>
        <source>A picture under assets/. It is stretched over the places&apos; cells, under their roads.</source>
        <translation>Ein Bild unter assets/. Es wird über die Zellen der Orte gespannt, unter ihre Wege.</translation>
    </message>
    <message>
        <source>Coat colour</source>
        <translation>Mantelfarbe</translation>
    </message>
    <message>
        <source>What the built-in angler wears.</source>
        <translation>Was der eingebaute Angler trägt.</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in angler. The game adds the rod.</source>
        <translation>Eine glTF-Datei unter assets/, die statt des eingebauten Anglers gezeichnet wird. Die Rute ergänzt das Spiel.</translation>
    </message>
    <message>
        <source>The axis of the model that it looks along.</source>
        <translation>Die Achse, entlang der das Modell blickt.</translation>
    </message>
    <message>
        <source>A glTF file under assets/, which is fitted to the cell and stands there in place of the terrain&apos;s own shapes.</source>
        <translation>Eine glTF-Datei unter assets/, die in die Zelle eingepasst wird und dort statt der Formen des Geländes steht.</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>A whole game along a river, to play and to change</source>
        <translation>Ein ganzes Spiel an einem Fluss, zum Spielen und Ändern</translation>
    </message>
    <message>
        <source>A small sea game with its own art, sound and words</source>
        <translation>Ein kleines Meeresspiel mit eigener Grafik, Ton und Begriffen</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>No records at all</source>
        <translation>Ganz ohne Datensätze</translation>
    </message>
    <message>
        <source>It is not a model, a picture, a sound or a font that the game reads, or its name has a colon or a backslash.</source>
        <translation>Das ist weder Modell, Bild, Ton noch Schrift in einem Format des Spiels, oder der Name enthält einen Doppelpunkt oder Backslash.</translation>
    </message>
    <message>
        <source>Money of a cast</source>
        <translation>Geld eines Wurfs</translation>
    </message>
    <message>
        <source>Wait until the fish shows its move.</source>
        <translation>Warte, bis der Fisch seinen Zug zeigt.</translation>
    </message>
    <message>
        <source>(changed)</source>
        <translation>(geändert)</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>A target names at most one of a tier, a piece of gear and a boss, and a win rate needs a boss.</source>
        <translation>Ein Zielwert nennt höchstens eines von Stufe, Ausrüstung und Boss, und eine Siegquote braucht einen Boss.</translation>
    </message>
    <message>
        <source>%1 costs less than %2, can be had as soon, and is at least as good in every effect. Make %2 cheaper or better.</source>
        <translation>%1 kostet weniger als %2, ist ebenso früh zu haben und in jedem Effekt mindestens so gut. Machen Sie %2 billiger oder besser.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>The minutes from a new game to the goal, or the share of fights that beat a boss.</source>
        <translation>Die Minuten von einem neuen Spiel bis zum Ziel, oder der Anteil gewonnener Kämpfe gegen einen Boss.</translation>
    </message>
    <message>
        <source>The goal is to reach this tier. With no goal, it is to finish the game.</source>
        <translation>Das Ziel ist, diese Stufe zu erreichen. Ohne Ziel geht es um das Ende des Spiels.</translation>
    </message>
    <message>
        <source>The goal is to own this piece.</source>
        <translation>Das Ziel ist, dieses Stück zu besitzen.</translation>
    </message>
    <message>
        <source>The goal is to catch this boss. For a win rate, the bot carries its loadout.</source>
        <translation>Das Ziel ist, diesen Boss zu fangen. Für eine Siegquote trägt der Bot dessen Ausstattung.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>How many careers or fights are played. 0 means 4 careers, or 1,000 fights.</source>
        <translation>Wie viele Karrieren oder Kämpfe gespielt werden. 0 heißt 4 Karrieren oder 1.000 Kämpfe.</translation>
    </message>
    <message>
        <source>The pace of the career and the bosses&apos; win rates, as bots must find them. A check plays them.</source>
        <translation>Das Tempo der Karriere und die Siegquoten gegen Bosse, wie Bots sie vorfinden müssen. Eine Prüfung spielt sie.</translation>
    </message>
    <message>
        <source>%1 pays %2 a minute, while the median of tier %3 is %4, so players will do little else. Make it pay less, or the others more.</source>
        <translation>%1 bringt %2 pro Minute, der Median der Stufe %3 aber %4, also werden Spieler kaum etwas anderes tun. Senken Sie den Ertrag, oder heben Sie die anderen.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Minutes to %1 (%2 bot)</source>
        <translation>Minuten bis %1 (Bot: %2)</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 bei %2 (%3)</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%1 gegen %2 (%3)</translation>
    </message>
    <message>
        <source>A career needs a place, and content without errors.</source>
        <translation>Eine Karriere braucht einen Ort und Inhalte ohne Fehler.</translation>
    </message>
    <message>
        <source>The bot finished the game without %1.</source>
        <translation>Der Bot hat das Spiel ohne %1 beendet.</translation>
    </message>
    <message>
        <source>Write a range as MIN..MAX, with the lesser number first.</source>
        <translation>Schreiben Sie einen Bereich als MIN..MAX, mit der kleineren Zahl zuerst.</translation>
    </message>
    <message>
        <source>%1 takes no value in that range. It runs from %2 to %3.</source>
        <translation>%1 hat keinen Wert in diesem Bereich. Es reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>Write %1 as KIND/ID:FIELD or KIND/ID:FIELD=MIN..MAX, such as fish/pike:tile.stamina=5..40.</source>
        <translation>Schreiben Sie %1 als KIND/ID:FIELD oder KIND/ID:FIELD=MIN..MAX, etwa fish/pike:tile.stamina=5..40.</translation>
    </message>
    <message>
        <source>There is no kind %1. Name a record&apos;s folder, such as fish.</source>
        <translation>Es gibt keine Art %1. Nennen Sie den Ordner eines Datensatzes, etwa fish.</translation>
    </message>
    <message>
        <source>%1 is no number that can be varied there.</source>
        <translation>%1 ist dort keine Zahl, die sich variieren lässt.</translation>
    </message>
    <message>
        <source>There is no record %1.</source>
        <translation>Es gibt keinen Datensatz %1.</translation>
    </message>
    <message>
        <source>Tune the numbers</source>
        <translation>Zahlen abstimmen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet: %1.</source>
        <translation>Für diese Zahlen wurden keine Werte gefunden, die dies erreichen: %1.</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet %1 together with %2.</source>
        <translation>Für diese Zahlen wurden keine Werte gefunden, die %1 zusammen mit %2 erreichen.</translation>
    </message>
    <message>
        <source>The values that meet the targets would break something else. %1</source>
        <translation>Die Werte, die die Zielwerte erreichen, würden etwas anderes kaputt machen. %1</translation>
    </message>
    <message>
        <source>%1: %2, but the target is %3. Change the content, or the target.</source>
        <translation>%1: %2, aber der Zielwert ist %3. Ändern Sie die Inhalte oder den Zielwert.</translation>
    </message>
    <message>
        <source>%1 cannot be measured. %2</source>
        <translation>%1 lässt sich nicht messen. %2</translation>
    </message>
    <message numerus="yes">
        <source>The map is ragged at %1: this row has %2 (cell|cells), and others have %3. Make the rows equally long.</source>
        <translation>
            <numerusform>Die Karte ist bei %1 ungleichmäßig: Diese Zeile hat die Länge %2, andere haben %3. Machen Sie die Zeilen gleich lang.</numerusform>
            <numerusform>Die Karte ist bei %1 ungleichmäßig: Diese Zeile hat die Länge %2, andere haben %3. Machen Sie die Zeilen gleich lang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the row %1 (cell|cells) long</source>
        <translation>
            <numerusform>Zeile auf Länge %1 bringen</numerusform>
            <numerusform>Zeile auf Länge %1 bringen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it counts to %1, and the fight is over after %2 (beat|beats)</source>
        <translation>
            <numerusform>er zählt bis %1, und der Kampf endet nach %2 Takt</numerusform>
            <numerusform>er zählt bis %1, und der Kampf endet nach %2 Takten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sells %2, but special bait comes only from quests and bait tables. Take it out of the shop.</source>
        <translation>%1 verkauft %2, doch Spezialköder gibt es nur aus Quests und Ködertabellen. Nehmen Sie den Köder aus dem Laden.</translation>
    </message>
    <message>
        <source>%1 was reworded after it was translated, and now says %2. Translate it again.</source>
        <translation>%1 wurde nach der Übersetzung umformuliert und lautet jetzt %2. Übersetzen Sie es neu.</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>Übersetzung behalten</translation>
    </message>
    <message>
        <source>%1 belongs to its project, and cannot be copied to another.</source>
        <translation>%1 gehört zu seinem Projekt und lässt sich nicht in ein anderes kopieren.</translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (record|records)</source>
        <translation>
            <numerusform>%1 Datensatz einfügen</numerusform>
            <numerusform>%1 Datensätze einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>The comma in %1 could mean several things. Leave it out, write a decimal point, or part several values with |.</source>
        <translation>Das Komma in %1 ist mehrdeutig. Lassen Sie es weg, schreiben Sie einen Dezimalpunkt oder trennen Sie mehrere Werte mit |.</translation>
    </message>
    <message>
        <source>%1 is a number. Compare it with one, by =, !=, &lt;, &lt;=, &gt; or &gt;=.</source>
        <translation>%1 ist eine Zahl. Vergleichen Sie mit einer Zahl, durch =, !=, &lt;, &lt;=, &gt; oder &gt;=.</translation>
    </message>
    <message>
        <source>%1 is never %2. Its choices are %3.</source>
        <translation>%1 ist nie %2. Zur Wahl stehen %3.</translation>
    </message>
    <message>
        <source>%1 is a group. Name one of its fields, or ask for has:%1.</source>
        <translation>%1 ist eine Gruppe. Nennen Sie eines ihrer Felder oder fragen Sie nach has:%1.</translation>
    </message>
    <message>
        <source>%1 is no number. Compare it by =, != or ~.</source>
        <translation>%1 ist keine Zahl. Vergleichen Sie durch =, != oder ~.</translation>
    </message>
    <message>
        <source>%1 is either yes or no.</source>
        <translation>%1 ist entweder yes oder no.</translation>
    </message>
    <message>
        <source>A query may have at most %1 terms. A saved one cannot name itself.</source>
        <translation>Eine Abfrage darf höchstens %1 Terme haben. Eine gespeicherte darf sich nicht selbst nennen.</translation>
    </message>
    <message>
        <source>%1 lacks a value.</source>
        <translation>Bei %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>No query is saved as %1.</source>
        <translation>Unter %1 ist keine Abfrage gespeichert.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Write the whole path.</source>
        <translation>%1 kann %2 oder %3 sein. Schreiben Sie den ganzen Pfad.</translation>
    </message>
    <message>
        <source>There is no field %1. The nearest is %2.</source>
        <translation>Es gibt kein Feld %1. Am nächsten kommt %2.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 (record|records)</source>
        <translation>
            <numerusform>%1 Datensatz löschen</numerusform>
            <numerusform>%1 Datensätze löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %2 (record|records)</source>
        <translation>
            <numerusform>%1 in %2 Datensatz ändern</numerusform>
            <numerusform>%1 in %2 Datensätzen ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Bait Table</source>
        <translation>Ködertabelle</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>Ködertabellen</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Das Rätsel</translation>
    </message>
    <message>
        <source>What the proof asks</source>
        <translation>Was der Beweis verlangt</translation>
    </message>
    <message>
        <source>Win limit without a tactic</source>
        <translation>Sieggrenze ohne eine Taktik</translation>
    </message>
    <message>
        <source>Win limit for mindless play</source>
        <translation>Sieggrenze für gedankenloses Spiel</translation>
    </message>
    <message>
        <source>What players are told</source>
        <translation>Was Spieler erfahren</translation>
    </message>
    <message>
        <source>How far searching a bait table moves the clock.</source>
        <translation>Wie weit die Suche in einer Ködertabelle die Uhr vorrückt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (coin|coins)</source>
        <translation>
            <numerusform>%1 Münze</numerusform>
            <numerusform>%1 Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 quest (point|points)</source>
        <translation>
            <numerusform>%1 Questpunkt</numerusform>
            <numerusform>%1 Questpunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (scale|scales)</source>
        <translation>
            <numerusform>%1 Schuppe</numerusform>
            <numerusform>%1 Schuppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the search of a bait table.</source>
        <translation>Wird zur Suche in einer Ködertabelle addiert.</translation>
    </message>
    <message>
        <source>Where and when</source>
        <translation>Wo und wann</translation>
    </message>
    <message>
        <source>Size and worth</source>
        <translation>Größe und Wert</translation>
    </message>
    <message>
        <source>How it is earned</source>
        <translation>Wie man es verdient</translation>
    </message>
    <message>
        <source>Translated from</source>
        <translation>Übersetzt aus</translation>
    </message>
    <message>
        <source>Digests of each translation and its original, by which Creel tells that an original was reworded.</source>
        <translation>Prüfsummen jeder Übersetzung und ihres Originals, an denen Creel ein umformuliertes Original erkennt.</translation>
    </message>
    <message>
        <source>What is here</source>
        <translation>Was es hier gibt</translation>
    </message>
    <message>
        <source>The angler&apos;s experience at the end. Without it, any will do.</source>
        <translation>Die Erfahrung des Anglers am Ende. Ohne Angabe ist jede recht.</translation>
    </message>
    <message>
        <source>Each of these must be finished at the end.</source>
        <translation>Jede davon muss am Ende abgeschlossen sein.</translation>
    </message>
    <message>
        <source>Each of these must be owned at the end.</source>
        <translation>Jedes Teil muss am Ende im Besitz sein.</translation>
    </message>
    <message>
        <source>Another query names it by this, after an @.</source>
        <translation>Eine andere Abfrage nennt sie so, nach einem @.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Its terms, such as tier=2 tag:sea.</source>
        <translation>Ihre Terme, etwa tier=2 tag:sea.</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Gespeicherte Abfragen</translation>
    </message>
    <message>
        <source>Searches that your team can use again. They stay out of packs.</source>
        <translation>Suchen, die Ihr Team wiederverwenden kann. Sie kommen nicht in Pakete.</translation>
    </message>
    <message>
        <source>Saves and checks</source>
        <translation>Spielstände und Prüfungen</translation>
    </message>
    <message>
        <source>The money that the angler gets.</source>
        <translation>Das Geld, das der Angler bekommt.</translation>
    </message>
    <message>
        <source>The state of the game, written as in a saved game. The Scenario dialog edits it.</source>
        <translation>Der Stand des Spiels, wie in einem Spielstand geschrieben. Der Szenario-Dialog bearbeitet ihn.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Score per cast</source>
        <translation>Punkte pro Wurf</translation>
    </message>
    <message>
        <source>Money per cast</source>
        <translation>Geld pro Wurf</translation>
    </message>
    <message>
        <source>Beats per fight</source>
        <translation>Takte pro Kampf</translation>
    </message>
    <message>
        <source>Seconds per cast</source>
        <translation>Sekunden pro Wurf</translation>
    </message>
    <message>
        <source>For your team</source>
        <translation>Für Ihr Team</translation>
    </message>
    <message numerus="yes">
        <source>%1 (beat|beats)</source>
        <translation>
            <numerusform>%1 Takt</numerusform>
            <numerusform>%1 Takten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (beat|beats) on %1</source>
        <translation>
            <numerusform>%2 Takt auf %1</numerusform>
            <numerusform>%2 Takten auf %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (ram|rams)</source>
        <translation>
            <numerusform>%1-mal Rammen</numerusform>
            <numerusform>%1-mal Rammen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (yank|yanks)</source>
        <translation>
            <numerusform>%1 Ruck</numerusform>
            <numerusform>%1 Rucken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (row|rows)</source>
        <translation>
            <numerusform>%1 Zeile</numerusform>
            <numerusform>%1 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %1 unused (field|fields)</source>
        <translation>
            <numerusform>%1 ungenutztes Feld ausblenden</numerusform>
            <numerusform>%1 ungenutzte Felder ausblenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %1 unused (field|fields)</source>
        <translation>
            <numerusform>%1 ungenutztes Feld zeigen</numerusform>
            <numerusform>%1 ungenutzte Felder zeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 (cast|casts). Bots play again after each edit, and Change is since the last run.</source>
        <translation>
            <numerusform>Aus %1 Wurf. Bots spielen nach jeder Änderung neu, und Änderung gilt seit dem letzten Lauf.</numerusform>
            <numerusform>Aus %1 Würfen. Bots spielen nach jeder Änderung neu, und Änderung gilt seit dem letzten Lauf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 (career|careers) finished</source>
        <translation>
            <numerusform>%1 von %2 Karriere beendet</numerusform>
            <numerusform>%1 von %2 Karrieren beendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Minute %1: %2 (cast|casts) at %3</source>
        <translation>
            <numerusform>Minute %1: %2 Wurf am Spot %3</numerusform>
            <numerusform>Minute %1: %2 Würfe am Spot %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (minute|minutes)</source>
        <translation>
            <numerusform>%1 Minute</numerusform>
            <numerusform>%1 Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (beat|beats). Step through it with the slider.</source>
        <translation>
            <numerusform>%1, in %2 Takt. Der Regler geht alles einzeln durch.</numerusform>
            <numerusform>%1, in %2 Takten. Der Regler geht alles einzeln durch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of the time with best play, in %2 (beat|beats) at the fewest.</source>
        <translation>
            <numerusform>Bei bestem Spiel zu %1 gewonnen, frühestens in Takt %2.</numerusform>
            <numerusform>Bei bestem Spiel zu %1 gewonnen, frühestens in Takt %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mastered by %1 perfect (catch|catches)</source>
        <translation>
            <numerusform>Gemeistert mit %1 perfekten Fang</numerusform>
            <numerusform>Gemeistert mit %1 perfekten Fängen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (original was|originals were) reworded after being translated.</source>
        <translation>
            <numerusform>%1 Original wurde nach der Übersetzung umformuliert.</numerusform>
            <numerusform>%1 Originale wurden nach der Übersetzung umformuliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 (cell|cells)</source>
        <translation>
            <numerusform>%1 Zelle ändern</numerusform>
            <numerusform>%1 Zellen ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset %1 (cell|cells)</source>
        <translation>
            <numerusform>%1 Zelle zurücksetzen</numerusform>
            <numerusform>%1 Zellen zurücksetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill %1 (cell|cells) down</source>
        <translation>
            <numerusform>%1 Zelle nach unten ausfüllen</numerusform>
            <numerusform>%1 Zellen nach unten ausfüllen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale %1 (cell|cells)</source>
        <translation>
            <numerusform>%1 Zelle skalieren</numerusform>
            <numerusform>%1 Zellen skalieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (cell|cells)</source>
        <translation>
            <numerusform>%1 Zelle einfügen</numerusform>
            <numerusform>%1 Zellen einfügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (spot|spots)</source>
        <translation>
            <numerusform>%1 Spot</numerusform>
            <numerusform>%1 Spots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This makes %1 (record|records), and selects them all to be edited together.</source>
        <translation>
            <numerusform>Das legt %1 Datensatz an und wählt alle zum gemeinsamen Bearbeiten aus.</numerusform>
            <numerusform>Das legt %1 Datensätze an und wählt alle zum gemeinsamen Bearbeiten aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no records. Select some in a project&apos;s tree, and copy them.</source>
        <translation>Die Zwischenablage enthält keine Datensätze. Wählen Sie welche im Baum eines Projekts und kopieren Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>Add the %1 (record|records) found</source>
        <translation>
            <numerusform>%1 gefundenen Datensatz hinzufügen</numerusform>
            <numerusform>%1 gefundene Datensätze hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select the %1 (record|records) found</source>
        <translation>
            <numerusform>%1 gefundenen Datensatz auswählen</numerusform>
            <numerusform>%1 gefundene Datensätze auswählen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 (record|records)</source>
        <translation>
            <numerusform>%1, mit %2 Datensatz</numerusform>
            <numerusform>%1, mit %2 Datensätzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (playtest is|playtests are) broken</source>
        <translation>
            <numerusform>%1 Spieltest schlägt fehl</numerusform>
            <numerusform>%1 Spieltests schlagen fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without %1, the best play still lands %2 %3 of the time. Close that way, raise %6, or remove the tactic. One such win takes %4 (beat|beats): %5.</source>
        <translation>
            <numerusform>Ohne %1 landet das beste Spiel %2 trotzdem zu %3. Versperren Sie diesen Weg, erhöhen Sie %6 oder entfernen Sie die Taktik. Ein solcher Sieg dauert %4 Takt: %5.</numerusform>
            <numerusform>Ohne %1 landet das beste Spiel %2 trotzdem zu %3. Versperren Sie diesen Weg, erhöhen Sie %6 oder entfernen Sie die Taktik. Ein solcher Sieg dauert %4 Takte: %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot is stuck at %1, in tier %2, after %3 (cast|casts). %4</source>
        <translation>
            <numerusform>Der Bot steckt am Ort %1 fest, in Stufe %2, nach Wurf %3. %4</numerusform>
            <numerusform>Der Bot steckt am Ort %1 fest, in Stufe %2, nach Wurf %3. %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would take about %2 (try|tries).</source>
        <translation>
            <numerusform>%1 bräuchte etwa %2 Versuch.</numerusform>
            <numerusform>%1 bräuchte etwa %2 Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be earned again, so a player who loses it to %2 can never try again. Put it in a bait table, or in the reward of a repeatable quest.</source>
        <translation>%1 lässt sich nicht erneut verdienen. Wer den Köder an %2 verliert, kann es also nie wieder versuchen. Legen Sie ihn in eine Ködertabelle oder in die Belohnung einer wiederholbaren Quest.</translation>
    </message>
    <message>
        <source>no shop, bait table or reward has %1</source>
        <translation>%1 gibt es in keinem Laden, keiner Ködertabelle und keiner Belohnung</translation>
    </message>
    <message numerus="yes">
        <source>Master the %1 first: %2 of %3 perfect (catch|catches).</source>
        <translation>
            <numerusform>Meistere zuerst %1. Perfekte Fänge: %2 von %3.</numerusform>
            <numerusform>Meistere zuerst %1. Perfekte Fänge: %2 von %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cell|cells)</source>
        <translation>
            <numerusform>%1 Zelle</numerusform>
            <numerusform>%1 Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (stamina|staminas)</source>
        <translation>
            <numerusform>%1 Ausdauerwert</numerusform>
            <numerusform>%1 Ausdauerwerte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 snag (reading|readings)</source>
        <translation>
            <numerusform>%1 Hängerstand</numerusform>
            <numerusform>%1 Hängerstände</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 block (placing|placings)</source>
        <translation>
            <numerusform>%1 Sperrstellung</numerusform>
            <numerusform>%1 Sperrstellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cooldown|cooldowns)</source>
        <translation>
            <numerusform>%1 Abklingstand</numerusform>
            <numerusform>%1 Abklingstände</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch (position|positions)</source>
        <translation>
            <numerusform>%1 Schalterstellung</numerusform>
            <numerusform>%1 Schalterstellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (pattern|patterns) of worn cells</source>
        <translation>
            <numerusform>%1 Muster abgenutzter Zellen</numerusform>
            <numerusform>%1 Muster abgenutzter Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (record|records) of %3</source>
        <translation>
            <numerusform>%1, in %2 Datensatz unter %3</numerusform>
            <numerusform>%1, in %2 Datensätzen unter %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2: %3, but the target is %4. %5, over %6 (cast|casts). Change the content, or the target.</source>
        <translation>
            <numerusform>%1 am Spot %2: %3, der Zielwert ist aber %4. %5, Würfe: %6. Ändern Sie den Inhalt oder den Zielwert.</numerusform>
            <numerusform>%1 am Spot %2: %3, der Zielwert ist aber %4. %5, Würfe: %6. Ändern Sie den Inhalt oder den Zielwert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quest %1 is not finished, as the playtest expects it to be.</source>
        <translation>Die Quest %1 ist nicht abgeschlossen, wie es der Spieltest erwartet.</translation>
    </message>
    <message>
        <source>The angler does not own %1, as the playtest expects.</source>
        <translation>Der Angler besitzt %1 nicht, wie es der Spieltest erwartet.</translation>
    </message>
    <message>
        <source>Save the scenario %1</source>
        <translation>Szenario %1 speichern</translation>
    </message>
    <message numerus="yes">
        <source>Edited: %1 (record|records)</source>
        <translation>
            <numerusform>Geändert: %1 Datensatz</numerusform>
            <numerusform>Geändert: %1 Datensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layer %1 has %2 (cell|cells), where its size calls for %3. The file is damaged.</source>
        <translation>
            <numerusform>Die Ebene %1 hat %2 Zelle, ihre Größe verlangt aber %3. Die Datei ist beschädigt.</numerusform>
            <numerusform>Die Ebene %1 hat %2 Zellen, ihre Größe verlangt aber %3. Die Datei ist beschädigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fish catalog</source>
        <translation>Fischkatalog</translation>
    </message>
    <message numerus="yes">
        <source>%1 was given up after %2 (try|tries).</source>
        <translation>
            <numerusform>%1 wurde nach %2 Versuch aufgegeben.</numerusform>
            <numerusform>%1 wurde nach %2 Versuchen aufgegeben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>creel::AssetView</name>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>Dreiecke: %L1</translation>
    </message>
    <message>
        <source>Clip of %L1 s: %2</source>
        <translation>Clip von %L1 s: %2</translation>
    </message>
    <message>
        <source>The game keeps it at %1 × %2 pixels.</source>
        <translation>Das Spiel hält es mit %1 × %2 Pixeln.</translation>
    </message>
    <message>
        <source>It lasts %L1 seconds.</source>
        <translation>Dauer: %L1 Sekunden.</translation>
    </message>
    <message>
        <source>A pike of 12.5 pounds</source>
        <translation>Ein Hecht von 12,5 Pfund</translation>
    </message>
</context>
<context>
    <name>creel::AssetsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The game needs no art of your own. Add models, pictures, sounds or a font here, and then pick them in a record&apos;s fields.</source>
        <translation>Das Spiel braucht keine eigene Grafik. Fügen Sie hier Modelle, Bilder, Töne oder eine Schrift hinzu, und wählen Sie sie dann in den Feldern eines Datensatzes.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The new name, which every record that uses the file follows:</source>
        <translation>Der neue Name, dem alle Datensätze folgen, die die Datei verwenden:</translation>
    </message>
    <message>
        <source>The file was not renamed.</source>
        <translation>Die Datei wurde nicht umbenannt.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
</context>
<context>
    <name>creel::BaitPage</name>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Keine Spots</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Level </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>How hard the angler pulls: larger results count as this size.</source>
        <translation>Wie stark der Angler zieht: Größere Ergebnisse zählen als diese Größe.</translation>
    </message>
    <message>
        <source>New Bait…</source>
        <translation>Neuer Köder…</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Duels and rivals</source>
        <translation>Duelle und Rivalen</translation>
    </message>
    <message>
        <source>Sizes, prices and grades</source>
        <translation>Größen, Preise und Güten</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Make a spot, and its odds on every bait appear here.</source>
        <translation>Legen Sie einen Spot an, dann erscheinen hier seine Chancen für jeden Köder.</translation>
    </message>
    <message>
        <source>Some duels are too large to work out: the two healths multiply.</source>
        <translation>Manche Duelle sind zu groß zum Berechnen: Die beiden Lebenswerte multiplizieren sich.</translation>
    </message>
    <message>
        <source>Exact odds, at night.</source>
        <translation>Exakte Chancen, nachts.</translation>
    </message>
    <message>
        <source>Exact odds, by day.</source>
        <translation>Exakte Chancen, am Tag.</translation>
    </message>
    <message>
        <source>Click a bait to edit it and put it on the hook. ▲ and ▼ show what your edits moved.</source>
        <translation>Klicken Sie auf einen Köder, um ihn zu bearbeiten und anzuködern. ▲ und ▼ zeigen, was Ihre Änderungen bewirkt haben.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>Ködertabellen</translation>
    </message>
</context>
<context>
    <name>creel::BalancePage</name>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Keine Spots</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Blanker Haken</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>One spot</source>
        <translation>Ein Spot</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Karriere</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>Bot: %1</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>Level </translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Bots play a spot here, and show how it goes. Add a spot first.</source>
        <translation>Hier spielen Bots einen Spot und zeigen, wie es läuft. Legen Sie zuerst einen Spot an.</translation>
    </message>
    <message>
        <source>This compares each tier&apos;s gear with each tier&apos;s fish. No spot has fights yet.</source>
        <translation>Hier wird die Ausrüstung jeder Stufe mit den Fischen jeder Stufe verglichen. Noch hat kein Spot Kämpfe.</translation>
    </message>
    <message>
        <source>The share of hooked fish that are landed, with the best gear up to each tier. ± is 95% confidence.</source>
        <translation>Der Anteil gehakter Fische, die gelandet werden, mit der besten Ausrüstung bis zur jeweiligen Stufe. ± ist das 95-%-Konfidenzintervall.</translation>
    </message>
    <message>
        <source>%1, in %2 minutes. ± is 95% confidence.</source>
        <translation>%1, in %2 Minuten. ± ist das 95-%-Konfidenzintervall.</translation>
    </message>
    <message>
        <source>The bots are playing… %1%</source>
        <translation>Die Bots spielen… %1 %</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Bots play the whole career here, once there is a place, and no record has an error.</source>
        <translation>Hier spielen Bots die ganze Karriere, sobald es einen Ort gibt und kein Datensatz einen Fehler hat.</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Zielwerte</translation>
    </message>
    <message>
        <source>There is no target yet. Add one for the whole game here, or for a spot under One spot.</source>
        <translation>Es gibt noch keinen Zielwert. Fügen Sie hier einen für das ganze Spiel hinzu, oder im ersten Reiter einen für einen Spot.</translation>
    </message>
    <message>
        <source>Press Enter on a target to edit it. ± is 95% confidence.</source>
        <translation>Drücken Sie Enter auf einem Zielwert, um ihn zu bearbeiten. ± ist 95 % Konfidenz.</translation>
    </message>
    <message>
        <source>The gear&apos;s tier</source>
        <translation>Stufe der Ausrüstung</translation>
    </message>
    <message>
        <source>Gear of tier </source>
        <translation>Ausrüstung der Stufe </translation>
    </message>
    <message>
        <source>Its own tier&apos;s gear</source>
        <translation>Ausrüstung der eigenen Stufe</translation>
    </message>
    <message>
        <source>Casts: </source>
        <translation>Würfe: </translation>
    </message>
    <message>
        <source>The lower half is from one career. Point at its timeline to read it.</source>
        <translation>Die untere Hälfte stammt aus einer Karriere. Zeigen Sie auf die Zeitleiste, um sie zu lesen.</translation>
    </message>
</context>
<context>
    <name>creel::BossPage</name>
    <message>
        <source>A typical win with best play</source>
        <translation>Ein typischer Sieg bei bestem Spiel</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>No boss</source>
        <translation>Kein Boss</translation>
    </message>
    <message>
        <source>New Boss…</source>
        <translation>Neuer Boss…</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Neue Phase</translation>
    </message>
    <message>
        <source>Remove phase</source>
        <translation>Phase entfernen</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>Karte malen</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>%1 has no boss yet.</source>
        <translation>%1 hat noch keinen Boss.</translation>
    </message>
    <message>
        <source>This boss&apos;s file cannot be read. The inspector says why.</source>
        <translation>Die Datei dieses Bosses ist nicht lesbar. Der Inspektor nennt den Grund.</translation>
    </message>
    <message>
        <source>A boss is a fish that takes a trick to land. Creel proves that it can be beaten, and that the trick is needed.</source>
        <translation>Ein Boss ist ein Fisch, der sich nur mit einem Trick landen lässt. Creel beweist, dass er besiegbar und der Trick nötig ist.</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Watch how</source>
        <translation>Ansehen, wie</translation>
    </message>
    <message>
        <source>Watch it won</source>
        <translation>Sieg ansehen</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Search for maps on which this boss is proved and is not mindless.</source>
        <translation>Sucht Karten, auf denen dieser Boss bewiesen und nicht gedankenlos zu schaffen ist.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktiken</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Wie schwer</translation>
    </message>
    <message>
        <source>There is no win to show.</source>
        <translation>Es gibt keinen Sieg zu zeigen.</translation>
    </message>
</context>
<context>
    <name>creel::BrowserDialog</name>
    <message>
        <source>&amp;Let phones on the local network in</source>
        <translation>&amp;Handys im lokalen Netzwerk zulassen</translation>
    </message>
    <message>
        <source>Play in a browser</source>
        <translation>Im Browser spielen</translation>
    </message>
    <message>
        <source>The game&apos;s address on this machine</source>
        <translation>Die Adresse des Spiels auf diesem Rechner</translation>
    </message>
    <message>
        <source>A QR code of the address for a phone</source>
        <translation>Ein QR-Code der Adresse für ein Handy</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>Server &amp;stoppen</translation>
    </message>
    <message>
        <source>The page takes each edit as you make it, also while this window is closed.</source>
        <translation>Die Seite übernimmt jede Änderung sofort, auch wenn dieses Fenster geschlossen ist.</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>Die Verbindung ist unverschlüsselt. Öffnen Sie sie nur in einem Netzwerk, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>The game cannot be served.</source>
        <translation>Das Spiel kann nicht bereitgestellt werden.</translation>
    </message>
    <message>
        <source>Point a phone&apos;s camera at the code, or open %1</source>
        <translation>Richten Sie die Handykamera auf den Code, oder öffnen Sie %1</translation>
    </message>
    <message>
        <source>This machine has no address on a network.</source>
        <translation>Dieser Rechner hat keine Adresse in einem Netzwerk.</translation>
    </message>
</context>
<context>
    <name>creel::ChangeModel</name>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>Nach dem Import</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>Neuer Datensatz</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>Unbekannte Felder</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
</context>
<context>
    <name>creel::ColumnList</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>(not imported)</source>
        <translation>(nicht importiert)</translation>
    </message>
</context>
<context>
    <name>creel::DepthChart</name>
    <message>
        <source>Depth bands</source>
        <translation>Tiefenbereiche</translation>
    </message>
    <message>
        <source>%1: %2–%3 %4
Up and Down move it. With Shift they move its top, with Ctrl its bottom.</source>
        <translation>%1: %2–%3 %4
Pfeil auf und ab verschieben den Bereich, mit Umschalt das obere Ende, mit Strg das untere.</translation>
    </message>
</context>
<context>
    <name>creel::DepthPage</name>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>No dives</source>
        <translation>Keine Tauchgänge</translation>
    </message>
    <message>
        <source>Add fish…</source>
        <translation>Fisch hinzufügen…</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Neue Schicht</translation>
    </message>
    <message>
        <source>Remove from spot</source>
        <translation>Aus Spot entfernen</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>Neuer Spot…</translation>
    </message>
    <message>
        <source>Choose Add fish above, then drag the ends of its band.</source>
        <translation>Wählen Sie oben „Fisch hinzufügen“ und ziehen Sie dann die Enden seines Bereichs.</translation>
    </message>
    <message>
        <source>Depth bands matter only in a dive. Choose New Spot above to make one.</source>
        <translation>Tiefenbereiche zählen nur bei Tauchgängen. Wählen Sie oben „Neuer Spot“, um einen anzulegen.</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>Die Datei dieses Spots ist nicht lesbar. Der Inspektor nennt den Grund.</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Choose New Spot above to make the first.</source>
        <translation>Ein Spot ist eine Stelle zum Angeln. Wählen Sie oben „Neuer Spot“, um den ersten anzulegen.</translation>
    </message>
    <message>
        <source>Depth bands</source>
        <translation>Tiefenbereiche</translation>
    </message>
    <message>
        <source>Choose Add fish above, and type the names of some new fish.</source>
        <translation>Wählen Sie oben Fisch hinzufügen und geben Sie die Namen neuer Fische ein.</translation>
    </message>
</context>
<context>
    <name>creel::DifficultyList</name>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>The fight must be solved first.</source>
        <translation>Der Kampf muss erst gelöst werden.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The fight has too many states for this.</source>
        <translation>Dafür hat der Kampf zu viele Zustände.</translation>
    </message>
    <message>
        <source>A typical win with best play</source>
        <translation>Ein typischer Sieg bei bestem Spiel</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>The best chance when a tenth of the actions are missed.</source>
        <translation>Die beste Chance, wenn ein Zehntel der Aktionen verpasst wird.</translation>
    </message>
    <message>
        <source>Best play, with slips</source>
        <translation>Bestes Spiel mit Patzern</translation>
    </message>
    <message>
        <source>A routine</source>
        <translation>Eine Routine</translation>
    </message>
    <message>
        <source>Greedy play</source>
        <translation>Gieriges Spiel</translation>
    </message>
    <message>
        <source>Random play</source>
        <translation>Zufälliges Spiel</translation>
    </message>
    <message>
        <source>The novice bot</source>
        <translation>Der Anfänger-Bot</translation>
    </message>
    <message>
        <source>The average bot</source>
        <translation>Der mittlere Bot</translation>
    </message>
    <message>
        <source>The expert bot</source>
        <translation>Der Experten-Bot</translation>
    </message>
    <message>
        <source>Its share of wins in real time, with the loadout and without knowing the answer.</source>
        <translation>Sein Anteil an Siegen in Echtzeit, mit dem Set und ohne die Lösung zu kennen.</translation>
    </message>
    <message>
        <source>Key beat %1: %2</source>
        <translation>Schlüsseltakt %1: %2</translation>
    </message>
    <message>
        <source>In no beat of the typical win does the obvious action lose.</source>
        <translation>In keinem Takt des typischen Sieges verliert die naheliegende Aktion.</translation>
    </message>
    <message>
        <source>No key beat</source>
        <translation>Kein Schlüsseltakt</translation>
    </message>
    <message>
        <source>Every painted cell matters.</source>
        <translation>Jede gemalte Zelle zählt.</translation>
    </message>
    <message>
        <source>The marked cells could be plain water, and no figure would change.</source>
        <translation>Die markierten Zellen könnten einfaches Wasser sein, ohne dass sich ein Wert ändert.</translation>
    </message>
    <message>
        <source>Cells that change nothing: %1</source>
        <translation>Zellen ohne Wirkung: %1</translation>
    </message>
    <message>
        <source>The best play does as well without any one of the marked block points.</source>
        <translation>Das beste Spiel kommt ohne jeden einzelnen der markierten Sperrpunkte genauso weit.</translation>
    </message>
    <message>
        <source>Block points that change nothing: %1</source>
        <translation>Sperrpunkte ohne Wirkung: %1</translation>
    </message>
</context>
<context>
    <name>creel::EquipmentPage</name>
    <message>
        <source>The tree of gear</source>
        <translation>Der Ausrüstungsbaum</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>Neue Ausrüstung…</translation>
    </message>
    <message>
        <source>Gear is laid out here by slot and tier. A piece is sold only to an angler who owns its parent.</source>
        <translation>Hier ist die Ausrüstung nach Slot und Stufe geordnet. Ein Teil wird nur an Angler verkauft, die seinen Vorgänger besitzen.</translation>
    </message>
    <message>
        <source>Parent…</source>
        <translation>Vorgänger…</translation>
    </message>
    <message>
        <source>Compare loadouts</source>
        <translation>Sets vergleichen</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>Siegquoten</translation>
    </message>
    <message>
        <source>Put in loadout A</source>
        <translation>In Set A legen</translation>
    </message>
    <message>
        <source>Put in loadout B</source>
        <translation>In Set B legen</translation>
    </message>
    <message>
        <source>Drag a piece onto its new parent, or into another tier. ★ is the perfect catches that master it.</source>
        <translation>Ziehen Sie ein Teil auf seinen neuen Vorgänger oder in eine andere Stufe. ★ sind die perfekten Fänge zum Meistern.</translation>
    </message>
    <message>
        <source>%1 descends from %2, and so cannot be its parent.</source>
        <translation>%1 stammt von %2 ab und kommt daher nicht als Vorgänger infrage.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
</context>
<context>
    <name>creel::ExportDialog</name>
    <message>
        <source>Drafts left out: %1</source>
        <translation>Ausgelassene Entwürfe: %1</translation>
    </message>
    <message>
        <source>Creel packs (*.creelpack)</source>
        <translation>Creel-Pakete (*.creelpack)</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The pack will include your unsaved edits.</source>
        <translation>Das Paket wird Ihre ungespeicherten Änderungen enthalten.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>Prüfen und exportieren…</translation>
    </message>
    <message>
        <source>The export failed. An earlier pack is as it was.</source>
        <translation>Der Export ist fehlgeschlagen. Ein früheres Paket bleibt unverändert.</translation>
    </message>
    <message>
        <source>Exported %1 (hash %2)</source>
        <translation>%1 exportiert (Hash %2)</translation>
    </message>
    <message>
        <source>%1. Mend the errors in Problems first, starting with:
%2</source>
        <translation>%1. Beheben Sie zuerst die Fehler unter „Probleme“, angefangen mit:
%2</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>Spiel exportieren</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>The folder gets a copy of the player, and a README.txt that says what it needs on another machine.</source>
        <translation>Der Ordner erhält eine Kopie des Players und eine README.txt, die sagt, was er auf einem anderen Rechner braucht.</translation>
    </message>
    <message>
        <source>Export for the web</source>
        <translation>Für das Web exportieren</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Nach</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>A folder, for any web host</source>
        <translation>Ordner, für jeden Webhoster</translation>
    </message>
    <message>
        <source>A .zip file, for itch.io</source>
        <translation>.zip-Datei, für itch.io</translation>
    </message>
    <message>
        <source>One .html file, for a disk or an e-mail</source>
        <translation>Eine .html-Datei, für Datenträger oder E-Mail</translation>
    </message>
    <message>
        <source>Games for the web (*.zip *.html)</source>
        <translation>Spiele für das Web (*.zip *.html)</translation>
    </message>
</context>
<context>
    <name>creel::FieldEditor</name>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Scale with level and luck</source>
        <translation>Mit Level und Glück skalieren</translation>
    </message>
    <message>
        <source>+ a level</source>
        <translation>+ je Level</translation>
    </message>
    <message>
        <source>+ a luck</source>
        <translation>+ je Glück</translation>
    </message>
    <message>
        <source>Add a file to assets/…</source>
        <translation>Datei zu assets/ hinzufügen…</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add: %1…</source>
        <translation>Hinzufügen: %1…</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>Schalter hinzufügen</translation>
    </message>
    <message>
        <source>Edit this switch</source>
        <translation>Diesen Schalter bearbeiten</translation>
    </message>
    <message>
        <source>Search the files under assets/</source>
        <translation>Dateien unter assets/ durchsuchen</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Search the model&apos;s clips</source>
        <translation>Clips des Modells durchsuchen</translation>
    </message>
    <message>
        <source>By the clips&apos; names</source>
        <translation>Nach Clipnamen</translation>
    </message>
</context>
<context>
    <name>creel::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>From %1 to %2 %3</source>
        <translation>Von %1 bis %2 %3</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>instead of none</source>
        <translation>statt leer</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>statt %1</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>Wertereihe für diese Zahl…</translation>
    </message>
    <message>
        <source>The others differ</source>
        <translation>Die anderen weichen ab</translation>
    </message>
    <message>
        <source>The same in all</source>
        <translation>Bei allen gleich</translation>
    </message>
</context>
<context>
    <name>creel::HeatMap</name>
    <message>
        <source>Bare hook</source>
        <translation>Blanker Haken</translation>
    </message>
</context>
<context>
    <name>creel::ImportDialog</name>
    <message>
        <source>&amp;Skip the rows with errors</source>
        <translation>Zeilen mit &amp;Fehlern überspringen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>As the numbers show</source>
        <translation>Aus den Zahlen erkennen</translation>
    </message>
    <message>
        <source>Point: 1,200.5</source>
        <translation>Punkt: 1,200.5</translation>
    </message>
    <message>
        <source>Comma: 1.200,5</source>
        <translation>Komma: 1.200,5</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>Importieren &amp;als:</translation>
    </message>
    <message>
        <source>S&amp;heet:</source>
        <translation>&amp;Blatt:</translation>
    </message>
    <message>
        <source>&amp;Decimal mark:</source>
        <translation>&amp;Dezimalzeichen:</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>Nothing can be imported until the errors are mended.</source>
        <translation>Solange Fehler bestehen, kann nichts importiert werden.</translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged.</source>
        <translation>%1 neu, %2 geändert, %3 unverändert.</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>Übersprungene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Comma-separated text (*.csv)</source>
        <translation>Kommagetrennter Text (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>Tabulatorgetrennter Text (*.tsv)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>Tabelle wird geschrieben…</translation>
    </message>
    <message>
        <source>The table was not exported.</source>
        <translation>Die Tabelle wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Choose the encoding in which the letters come out right, or type its name.</source>
        <translation>Wählen Sie die Kodierung, in der die Buchstaben stimmen, oder tippen Sie ihren Namen.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>&amp;No header row</source>
        <translation>&amp;Keine Kopfzeile</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>K&amp;odierung:</translation>
    </message>
    <message>
        <source>Table (type over a cell to mend it for this import)</source>
        <translation>Tabelle (eine Zelle überschreiben, um sie für diesen Import zu korrigieren)</translation>
    </message>
    <message>
        <source>Rows with errors: %1. Mend their cells, or skip them.</source>
        <translation>Zeilen mit Fehlern: %1. Korrigieren Sie ihre Zellen oder überspringen Sie sie.</translation>
    </message>
</context>
<context>
    <name>creel::Inspector</name>
    <message>
        <source>Select a record in the project tree or in a table to edit its fields here.</source>
        <translation>Wählen Sie im Projektbaum oder in einer Tabelle einen Datensatz, um hier seine Felder zu bearbeiten.</translation>
    </message>
    <message>
        <source>The records that refer to this one.</source>
        <translation>Die Datensätze, die auf diesen verweisen.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Creel leaves a file that it cannot read as it is. Mend it in a text editor, then read it again.</source>
        <translation>Creel lässt eine nicht lesbare Datei unverändert. Korrigieren Sie sie in einem Texteditor und lesen Sie sie dann neu ein.</translation>
    </message>
    <message>
        <source>Used by nothing</source>
        <translation>Nirgends verwendet</translation>
    </message>
    <message>
        <source>Used by (%1)</source>
        <translation>Verwendet von (%1)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
    <message>
        <source>An edit here changes all of them.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
</context>
<context>
    <name>creel::LanguagesPage</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>No languages</source>
        <translation>Keine Sprachen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>Sprache hinzufügen…</translation>
    </message>
    <message>
        <source>The game&apos;s names and descriptions are in one language. Add another, and translate them here.</source>
        <translation>Die Namen und Beschreibungen des Spiels liegen in einer Sprache vor. Fügen Sie eine weitere hinzu und übersetzen Sie sie hier.</translation>
    </message>
    <message>
        <source>Texts and their translations</source>
        <translation>Texte und ihre Übersetzungen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>Übersetzung entfernen</translation>
    </message>
    <message>
        <source>Go to the original</source>
        <translation>Zum Original</translation>
    </message>
    <message>
        <source>Missing: %1 of %2. Players see the original there.</source>
        <translation>Es fehlen %1 von %2. Dort sehen Spieler das Original.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Only missing or outdated</source>
        <translation>Nur fehlende oder veraltete</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>Übersetzung behalten</translation>
    </message>
    <message>
        <source>Every text is translated.</source>
        <translation>Jeder Text ist übersetzt.</translation>
    </message>
</context>
<context>
    <name>creel::LivePanel</name>
    <message>
        <source>Start a player</source>
        <translation>Player starten</translation>
    </message>
    <message>
        <source>Runs from linked players</source>
        <translation>Läufe verbundener Player</translation>
    </message>
    <message>
        <source>A player at %1 was refused: its code or its version is not this editor&apos;s.</source>
        <translation>Ein Player von %1 wurde abgewiesen: Sein Code oder seine Version passt nicht zu diesem Editor.</translation>
    </message>
    <message>
        <source>Start the stand-alone game on this machine, already paired.</source>
        <translation>Startet das eigenständige Spiel auf diesem Computer, bereits gekoppelt.</translation>
    </message>
    <message>
        <source>The command that pairs a player</source>
        <translation>Der Befehl, der einen Player koppelt</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Link settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Link settings</source>
        <translation>Verbindungseinstellungen</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Beliebiger freier Port</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>&amp;Show each run in the timeline, unless I am editing or playing</source>
        <translation>Jeden Lauf in der &amp;Zeitleiste zeigen, außer ich bearbeite oder spiele</translation>
    </message>
    <message>
        <source>Make a &amp;new pairing code, and shut out the old one</source>
        <translation>&amp;Neuen Kopplungscode erzeugen und den alten sperren</translation>
    </message>
    <message>
        <source>Let &amp;other machines connect</source>
        <translation>Verbindungen von &amp;anderen Computern zulassen</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>Die Verbindung ist unverschlüsselt. Öffnen Sie sie nur in einem Netzwerk, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>%1 Choose another in the link settings.</source>
        <translation>%1 Wählen Sie in den Verbindungseinstellungen einen anderen.</translation>
    </message>
    <message>
        <source>Stop the link</source>
        <translation>Verbindung stoppen</translation>
    </message>
    <message>
        <source>Start the link</source>
        <translation>Verbindung starten</translation>
    </message>
    <message>
        <source>A linked player takes each edit as you make it, and sends its runs back here.</source>
        <translation>Ein verbundener Player übernimmt jede Änderung sofort und sendet seine Läufe hierher zurück.</translation>
    </message>
    <message>
        <source>Waiting for a player. The pairing code is %1.</source>
        <translation>Warten auf einen Player. Der Kopplungscode ist %1.</translation>
    </message>
    <message>
        <source>Linked to %1. Click a run to open it in the timeline.</source>
        <translation>Verbunden mit %1. Klicken Sie auf einen Lauf, um ihn in der Zeitleiste zu öffnen.</translation>
    </message>
    <message>
        <source>Live link (%1)</source>
        <translation>Live-Verbindung (%1)</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Live-Verbindung</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>%1 did not start.</source>
        <translation>%1 wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>%1 gelandet</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>Nothing was hooked</source>
        <translation>Nichts gehakt</translation>
    </message>
</context>
<context>
    <name>creel::MainWindow</name>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Loaded changes from disk. Records changed: %1</source>
        <translation>Änderungen vom Datenträger geladen. Geänderte Datensätze: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Opened the project</source>
        <translation>Projekt geöffnet</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Spieltests</translation>
    </message>
    <message>
        <source>Playtests (%1 broken)</source>
        <translation>Spieltests (%1 defekt)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Live-Verbindung</translation>
    </message>
    <message>
        <source>The timeline shows a run from %1.</source>
        <translation>Die Zeitleiste zeigt einen Lauf von %1.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>Tabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>Export the &amp;table…</source>
        <translation>&amp;Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Import a Tiled &amp;map…</source>
        <translation>Tiled-&amp;Karte importieren…</translation>
    </message>
    <message>
        <source>Export the map for Tile&amp;d…</source>
        <translation>Karte für Tile&amp;d exportieren…</translation>
    </message>
    <message>
        <source>Wrote %1, with its tileset beside it.</source>
        <translation>%1 geschrieben, das Kachelset liegt daneben.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Neu: %1…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Spieltest</translation>
    </message>
    <message>
        <source>Start the live lin&amp;k</source>
        <translation>&amp;Live-Verbindung starten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Find anything…</source>
        <translation>Alles &amp;finden…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Creel</source>
        <translation>Über &amp;Creel</translation>
    </message>
    <message>
        <source>Creel %1</source>
        <translation>Creel %1</translation>
    </message>
    <message>
        <source>An editor for a fishing game&apos;s content.
Built with Qt %1, and with Bootstrap Icons (MIT).</source>
        <translation>Ein Editor für den Inhalt eines Angelspiels.
Erstellt mit Qt %1 und Bootstrap Icons (MIT).</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>Der Fehlerbericht kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Export &amp;game…</source>
        <translation>Sp&amp;iel exportieren…</translation>
    </message>
    <message>
        <source>Export for the &amp;web…</source>
        <translation>Für das &amp;Web exportieren…</translation>
    </message>
    <message>
        <source>Play &amp;in a browser</source>
        <translation>&amp;Im Browser spielen</translation>
    </message>
    <message>
        <source>&amp;Fill the window with the player</source>
        <translation>&amp;Fenster mit dem Player füllen</translation>
    </message>
    <message>
        <source>Only a plain number can be swept.</source>
        <translation>Eine Wertereihe geht nur für eine einfache Zahl.</translation>
    </message>
    <message>
        <source>Layout for d&amp;esigning</source>
        <translation>Anordnung zum Ent&amp;werfen</translation>
    </message>
    <message>
        <source>Layout for &amp;testing</source>
        <translation>Anordnung zum &amp;Testen</translation>
    </message>
</context>
<context>
    <name>creel::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>%1 is in Creel&apos;s source, and not in the manual.</source>
        <translation>%1 gehört zu Creels Quelltext und nicht zum Handbuch.</translation>
    </message>
</context>
<context>
    <name>creel::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>creel::MapPage</name>
    <message>
        <source>Map of</source>
        <translation>Karte von</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>Keine Spots</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Größe…</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>Neuer Spot…</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>Show this figure on every cell.</source>
        <translation>Zeigt diesen Wert auf jeder Zelle.</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Its map is where hooked fish are fought.</source>
        <translation>Ein Spot ist eine Stelle zum Angeln. Auf seiner Karte wird mit gehakten Fischen gekämpft.</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>Die Datei dieses Spots ist nicht lesbar. Der Inspektor nennt den Grund.</translation>
    </message>
    <message>
        <source>%1 has no map. It needs one for tile fights, and for a boss.</source>
        <translation>%1 hat keine Karte. Für Kachelkämpfe und für einen Boss ist eine nötig.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. X and Y flip it, Z turns it.</source>
        <translation>Stempel %1 × %2. X und Y spiegeln ihn, Z dreht ihn.</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Keine Kachel</translation>
    </message>
    <message>
        <source>%1 is here. Press M to move it.</source>
        <translation>%1 ist hier. Zum Verschieben M drücken.</translation>
    </message>
    <message>
        <source>It cannot be painted yet. Problems says why.</source>
        <translation>Sie lässt sich noch nicht bemalen. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Spot map</source>
        <translation>Spotkarte</translation>
    </message>
    <message>
        <source>Give the boss a copy</source>
        <translation>Dem Boss eine Kopie geben</translation>
    </message>
    <message>
        <source>This is the map of %1, so painting it changes every fight there.</source>
        <translation>Das ist die Karte von %1. Malen ändert also jeden Kampf dort.</translation>
    </message>
</context>
<context>
    <name>creel::NewProjectDialog</name>
    <message>
        <source>My Game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;In folder</source>
        <translation>Im &amp;Ordner</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>The project will be in %1</source>
        <translation>Das Projekt wird in %1 angelegt</translation>
    </message>
    <message>
        <source>No project was made</source>
        <translation>Es wurde kein Projekt angelegt</translation>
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
        <translation>Änderungen werden vom Datenträger gelesen…</translation>
    </message>
    <message>
        <source>The project on disk cannot be read, so it is shown as it was. %1</source>
        <translation>Das Projekt auf dem Datenträger ist nicht lesbar und wird daher im bisherigen Stand gezeigt. %1</translation>
    </message>
    <message>
        <source>Changes on disk are not loaded yet, since some clash with your edits.</source>
        <translation>Änderungen auf dem Datenträger sind noch nicht geladen, da einige mit Ihren kollidieren.</translation>
    </message>
</context>
<context>
    <name>creel::PlaytestsPanel</name>
    <message>
        <source>Play a cast, and press F11 to keep it as a playtest. Each edit then replays it.</source>
        <translation>Spielen Sie einen Wurf und drücken Sie F11, um ihn als Spieltest zu behalten. Jede Änderung spielt ihn dann erneut ab.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>On today&apos;s content</source>
        <translation>Mit aktuellem Inhalt</translation>
    </message>
    <message>
        <source>Show it in the player</source>
        <translation>Im Player zeigen</translation>
    </message>
    <message>
        <source>Accept today&apos;s outcome</source>
        <translation>Aktuelles Ergebnis übernehmen</translation>
    </message>
    <message>
        <source>It comes out as recorded.</source>
        <translation>Er endet wie aufgezeichnet.</translation>
    </message>
    <message>
        <source>Double-click to see it.</source>
        <translation>Zum Ansehen doppelklicken.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>creel::PreviewPanel</name>
    <message>
        <source>Starting the player…</source>
        <translation>Player wird gestartet…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>There is no 3D preview. Everything else works.

%1</source>
        <translation>Es gibt keine 3D-Vorschau. Alles andere funktioniert.

%1</translation>
    </message>
</context>
<context>
    <name>creel::ProblemsPanel</name>
    <message>
        <source>No problems. Checks run again with every edit.</source>
        <translation>Keine Probleme. Bei jeder Änderung wird neu geprüft.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Apply the quick fix</source>
        <translation>Schnellkorrektur anwenden</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Entwurf: %1</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Strg+Enter)</translation>
    </message>
    <message>
        <source>And %1 more, which are listed as these are mended.</source>
        <translation>Und %1 mehr. Weitere erscheinen, sobald diese behoben sind.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Keine Fehler oder Warnungen</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>Fehler: %1, Warnungen: %2</translation>
    </message>
    <message>
        <source>Show the play</source>
        <translation>Spielverlauf zeigen</translation>
    </message>
</context>
<context>
    <name>creel::ProjectFiles</name>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>A crash would lose your unsaved edits. %1</source>
        <translation>Bei einem Absturz gingen Ihre ungespeicherten Änderungen verloren. %1</translation>
    </message>
    <message>
        <source>Load now…</source>
        <translation>Jetzt laden…</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Projektordner öffnen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The project was not opened</source>
        <translation>Das Projekt wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The project was not saved. Your edits are still here.</source>
        <translation>Das Projekt wurde nicht gespeichert. Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the project in a new folder</source>
        <translation>Projekt in neuem Ordner speichern</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Files that you edited have changed on disk, and cannot be read</source>
        <translation>Von Ihnen bearbeitete Dateien wurden auf dem Datenträger geändert und sind nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing has been saved yet. Cancel and mend them, and both sides&apos; edits are merged. If you take what is on disk, Undo brings yours back.</source>
        <translation>Noch wurde nichts gespeichert. Wenn Sie abbrechen und die Dateien korrigieren, werden die Änderungen beider Seiten zusammengeführt. Übernehmen Sie den Stand vom Datenträger, holt „Rückgängig“ Ihren zurück.</translation>
    </message>
    <message>
        <source>&amp;Take what is on disk</source>
        <translation>Vom &amp;Datenträger übernehmen</translation>
    </message>
    <message>
        <source>&amp;Overwrite with mine</source>
        <translation>Mit &amp;meinen überschreiben</translation>
    </message>
</context>
<context>
    <name>creel::ProjectTree</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Neu: %1…</translation>
    </message>
</context>
<context>
    <name>creel::RecordForm</name>
    <message>
        <source>Add one</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (%2 geändert)</translation>
    </message>
    <message>
        <source>These have no effect with the ways of hooking and landing that its spots have.</source>
        <translation>Diese wirken nicht bei den Arten des Hakens und Landens, die seine Spots haben.</translation>
    </message>
    <message>
        <source>Add an effect…</source>
        <translation>Effekt hinzufügen…</translation>
    </message>
</context>
<context>
    <name>creel::RowsEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>creel::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>creel::StepList</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Shows each step in the player. The luck was chosen, among outcomes that can happen.</source>
        <translation>Zeigt jeden Schritt im Player. Das Glück wurde unter den möglichen Ausgängen gewählt.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Close the steps</source>
        <translation>Schritte schließen</translation>
    </message>
    <message>
        <source>Change the tackle</source>
        <translation>Das Gerät wechseln</translation>
    </message>
</context>
<context>
    <name>creel::TableModel</name>
    <message>
        <source>(cannot be read)</source>
        <translation>(nicht lesbar)</translation>
    </message>
</context>
<context>
    <name>creel::TablePage</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Skalieren…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export as a spreadsheet…</source>
        <translation>Als Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Neu: %1…</translation>
    </message>
    <message>
        <source>Nothing here yet. Choose New %1 above to make the first, or import a spreadsheet.</source>
        <translation>Hier ist noch nichts. Wählen Sie oben „Neu: %1“, um den ersten Datensatz anzulegen, oder importieren Sie eine Tabelle.</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Diese Spalte ausblenden</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>Alle Spalten anzeigen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Multiply the selected numbers by:</source>
        <translation>Markierte Zahlen multiplizieren mit:</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Nichts wurde eingefügt.</translation>
    </message>
    <message>
        <source>Sort or hide the column…</source>
        <translation>Spalte sortieren oder ausblenden…</translation>
    </message>
    <message>
        <source>Sort &amp;ascending</source>
        <translation>Au&amp;fsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort &amp;descending</source>
        <translation>A&amp;bsteigend sortieren</translation>
    </message>
    <message>
        <source>Which is the decimal mark?</source>
        <translation>Welches ist das Dezimalzeichen?</translation>
    </message>
    <message>
        <source>A number such as 1,200 or 1.200 could be 1200 or 1.2, and no other pasted number shows which.</source>
        <translation>Eine Zahl wie 1,200 oder 1.200 könnte 1200 oder 1,2 sein, und keine andere eingefügte Zahl zeigt, welche.</translation>
    </message>
    <message>
        <source>&amp;Point: 1,200.5</source>
        <translation>&amp;Punkt: 1,200.5</translation>
    </message>
    <message>
        <source>C&amp;omma: 1.200,5</source>
        <translation>K&amp;omma: 1.200,5</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>Wertereihe für diese Zahl…</translation>
    </message>
    <message>
        <source>Filter, such as tier=2</source>
        <translation>Filter, etwa tier=2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1: %2 of %3 shown. Typing changes every selected cell of a column. Grey values are defaults.</source>
        <translation>%1: %2 von %3 gezeigt. Tippen ändert jede gewählte Zelle einer Spalte. Graue Werte sind Vorgaben.</translation>
    </message>
</context>
<context>
    <name>creel::TacticList</name>
    <message>
        <source>Tactics</source>
        <translation>Taktiken</translation>
    </message>
    <message>
        <source>Meant to need</source>
        <translation>Soll nötig sein</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Best play wins %1 of the time.
Fewest beats: %2
States: %L3</source>
        <translation>Bestes Spiel gewinnt in %1 der Fälle.
Wenigste Takte: %2
Zustände: %L3</translation>
    </message>
    <message>
        <source>The switch “%1”</source>
        <translation>Der Schalter „%1“</translation>
    </message>
    <message>
        <source>The tile “%1”</source>
        <translation>Die Kachel „%1“</translation>
    </message>
    <message>
        <source>Best play without it</source>
        <translation>Bestes Spiel ohne</translation>
    </message>
    <message>
        <source>Nothing taken away</source>
        <translation>Nichts weggenommen</translation>
    </message>
</context>
<context>
    <name>creel::TextModel</name>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Original (%1)</source>
        <translation>Original (%1)</translation>
    </message>
    <message>
        <source>The original was reworded after this was translated. Translate it again, or press Ctrl+Enter to keep it.</source>
        <translation>Das Original wurde nach dieser Übersetzung umformuliert. Übersetzen Sie neu, oder behalten Sie sie mit Strg+Eingabe.</translation>
    </message>
</context>
<context>
    <name>creel::ValueList</name>
    <message>
        <source>Add a value for a field that has no column.</source>
        <translation>Fügen Sie einen Wert für ein Feld ohne Spalte hinzu.</translation>
    </message>
    <message>
        <source>Select a cell, and add what its text stands for.</source>
        <translation>Wählen Sie eine Zelle und geben Sie an, wofür ihr Text steht.</translation>
    </message>
    <message>
        <source>Add a value for every row</source>
        <translation>Wert für jede Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Add a replacement</source>
        <translation>Ersetzung hinzufügen</translation>
    </message>
    <message>
        <source>Same in every row</source>
        <translation>In jeder Zeile gleich</translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation>Ersetzungen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Text in the table</source>
        <translation>Text in der Tabelle</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
</context>
<context>
    <name>creel::WelcomePage</name>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Hier erscheinen Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Change a number, see the game change, know that nothing broke.</source>
        <translation>Eine Zahl ändern, die Wirkung im Spiel sehen, wissen, dass nichts kaputtging.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>A folder with a project.json</source>
        <translation>Ein Ordner mit einer project.json</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Make a first game, step by step</source>
        <translation>Ein erstes Spiel, Schritt für Schritt</translation>
    </message>
</context>
<context>
    <name>creel::WhatIfOverlay</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Shade each cell by what painting the picked tile there would do to the boss.</source>
        <translation>Färbt jede Zelle danach, was die gewählte Kachel dort mit dem Boss machen würde.</translation>
    </message>
    <message>
        <source>✓ mends the boss, ✕ breaks it, ▲ is harder, ▼ is easier</source>
        <translation>✓ repariert, ✕ zerstört, ▲ schwerer, ▼ leichter</translation>
    </message>
    <message>
        <source>%1 here changes nothing.</source>
        <translation>%1 ändert hier nichts.</translation>
    </message>
    <message>
        <source>%1 cannot go under this marker.</source>
        <translation>%1 darf nicht unter diesen Marker.</translation>
    </message>
    <message>
        <source>%1 here mends it.</source>
        <translation>%1 repariert ihn hier.</translation>
    </message>
    <message>
        <source>%1 here breaks it.</source>
        <translation>%1 zerstört ihn hier.</translation>
    </message>
    <message>
        <source>%1 here is harder.</source>
        <translation>%1 macht ihn hier schwerer.</translation>
    </message>
    <message>
        <source>%1 here is easier.</source>
        <translation>%1 macht ihn hier leichter.</translation>
    </message>
    <message>
        <source>%1 here hardly matters.</source>
        <translation>%1 ändert hier kaum etwas.</translation>
    </message>
</context>
<context>
    <name>creel::WorldPage</name>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Quest chains</source>
        <translation>Questketten</translation>
    </message>
    <message>
        <source>Draw roads</source>
        <translation>Wege zeichnen</translation>
    </message>
    <message>
        <source>Road to…</source>
        <translation>Weg nach…</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>New Place…</source>
        <translation>Neuer Ort…</translation>
    </message>
    <message>
        <source>New Quest…</source>
        <translation>Neue Quest…</translation>
    </message>
    <message>
        <source>Without places, this project is a sandbox, with everything at hand.

Add one to begin a career. Creel then proves that it can be finished.</source>
        <translation>Ohne Orte ist dieses Projekt eine Sandbox, in der alles verfügbar ist.

Fügen Sie einen hinzu, um eine Karriere zu beginnen. Creel beweist dann, dass sie sich abschließen lässt.</translation>
    </message>
    <message>
        <source>A quest asks for fish, and gives a reward, such as a boss&apos;s bait. List it at a place.</source>
        <translation>Eine Quest verlangt Fische und gibt eine Belohnung, etwa einen Bossköder. Tragen Sie sie bei einem Ort ein.</translation>
    </message>
    <message>
        <source>An arrow leads from what must come first. Set that under a quest&apos;s Requires.</source>
        <translation>Ein Pfeil geht von dem aus, was zuerst kommen muss. Legen Sie das bei einer Quest unter „Erfordert“ fest.</translation>
    </message>
    <message>
        <source>Drag from one place to another to draw a road, or to remove one.</source>
        <translation>Ziehen Sie von einem Ort zum anderen, um einen Weg zu zeichnen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Drag a place to move it, or with Shift to draw a road. Double-click to add one.</source>
        <translation>Ziehen verschiebt einen Ort, mit Umschalt zeichnet es einen Weg. Doppelklick fügt einen Ort hinzu.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Proved by a walkthrough that visits every place, catches every boss and finishes every quest.</source>
        <translation>Bewiesen durch einen Lösungsweg, der jeden Ort besucht, jeden Boss fängt und jede Quest abschließt.</translation>
    </message>
    <message>
        <source>Proved by %1 walkthroughs, which among them visit every place, catch every boss and finish every quest.</source>
        <translation>Bewiesen durch %1 Lösungswege, die zusammen jeden Ort besuchen, jeden Boss fangen und jede Quest abschließen.</translation>
    </message>
    <message>
        <source>Not proved, since the proofs were stopped.</source>
        <translation>Nicht bewiesen, da die Beweise gestoppt wurden.</translation>
    </message>
    <message>
        <source>Looking for a walkthrough…</source>
        <translation>Suche nach einem Lösungsweg…</translation>
    </message>
    <message>
        <source>Not proved, until the errors of the bosses are mended.</source>
        <translation>Nicht bewiesen, bis die Fehler der Bosse behoben sind.</translation>
    </message>
    <message>
        <source>The career is played once there is a place that is no draft, and no record has an error.</source>
        <translation>Die Karriere wird gespielt, sobald es einen Ort gibt, der kein Entwurf ist, und kein Datensatz einen Fehler hat.</translation>
    </message>
    <message>
        <source>Select a place, a boss or a quest to see the steps to it.</source>
        <translation>Wählen Sie einen Ort, einen Boss oder eine Quest, um die Schritte dorthin zu sehen.</translation>
    </message>
    <message>
        <source>A new game begins at %1.</source>
        <translation>Ein neues Spiel beginnt bei %1.</translation>
    </message>
    <message>
        <source>Steps to %1</source>
        <translation>Schritte bis %1</translation>
    </message>
    <message>
        <source>The play that stopped short of %1</source>
        <translation>Der Spielverlauf, der vor %1 stehen blieb</translation>
    </message>
    <message>
        <source>No play reaches %1.</source>
        <translation>Kein Spielverlauf erreicht %1.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Tackle</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Fangbuch</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Every boss is caught. The Journal shows what else is left.</source>
        <translation>Alle Bosse sind gefangen. Das Fangbuch zeigt, was noch fehlt.</translation>
    </message>
    <message>
        <source>Perfect: %1</source>
        <translation>Perfekt: %1</translation>
    </message>
    <message>
        <source>Likes: %1</source>
        <translation>Mag: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>The pages fill as you find water, and catch what is in it.</source>
        <translation>Die Seiten füllen sich, wenn du Gewässer findest und fängst, was darin lebt.</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Angeln</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Bett</translation>
    </message>
    <message>
        <source>A quest waits</source>
        <translation>Eine Quest wartet</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>You have mastered the %1!</source>
        <translation>Du hast %1 gemeistert!</translation>
    </message>
    <message>
        <source>%1 mastery: %2 of %3</source>
        <translation>Meisterschaft %1: %2 von %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: ready to hand in</source>
        <translation>%1: bereit zur Abgabe</translation>
    </message>
    <message>
        <source>You now carry the %1.</source>
        <translation>Du trägst jetzt: %1.</translation>
    </message>
    <message>
        <source>The %1 is in your tackle box.</source>
        <translation>Neu in deinem Angelkasten: %1.</translation>
    </message>
    <message>
        <source>+ %1 (bites: %2)</source>
        <translation>+ %1 (Bisse: %2)</translation>
    </message>
    <message>
        <source>You wake at %1, without your catch.</source>
        <translation>Du erwachst ohne deinen Fang. Ort: %1.</translation>
    </message>
    <message>
        <source>You are now level %1.</source>
        <translation>Du hast jetzt Level %1.</translation>
    </message>
    <message>
        <source>Your skill is now %1.</source>
        <translation>Dein Können ist jetzt %1.</translation>
    </message>
    <message>
        <source>Your favour here is now %1.</source>
        <translation>Deine Gunst hier ist jetzt %1.</translation>
    </message>
    <message>
        <source>You wake at dusk, rested.</source>
        <translation>Du erwachst ausgeruht am Abend.</translation>
    </message>
    <message>
        <source>You wake at dawn, rested.</source>
        <translation>Du erwachst ausgeruht am Morgen.</translation>
    </message>
    <message>
        <source>Favour %1</source>
        <translation>Gunst %1</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Pull as hard as you can</source>
        <translation>Mit voller Kraft ziehen</translation>
    </message>
    <message>
        <source>Pull up to %1</source>
        <translation>Ziehen bis %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>You may want: %1.</source>
        <translation>Hilfreich: %1.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Tier %1: hard</source>
        <translation>Stufe %1: schwer</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Angeln</translation>
    </message>
    <message>
        <source>Your catch</source>
        <translation>Dein Fang</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Wert: %1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Können %1 von %2</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Schlafen</translation>
    </message>
    <message>
        <source>Look for bait</source>
        <translation>Köder suchen</translation>
    </message>
    <message>
        <source>%1 to find</source>
        <translation>%1 Fundchance</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Stake %1</source>
        <translation>Einsatz %1</translation>
    </message>
    <message>
        <source>You win %1 of matches, for %2.</source>
        <translation>Du gewinnst %1 der Wettkämpfe. Preis: %2.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Reward: %1.</source>
        <translation>Belohnung: %1.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Hand it in at %1.</source>
        <translation>Abgabeort: %1.</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>Im Angebot</translation>
    </message>
    <message>
        <source>Ask at %1. Reward: %2.</source>
        <translation>Nachfragen: %1. Belohnung: %2.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Nobody has asked anything of you yet.</source>
        <translation>Noch hat dich niemand um etwas gebeten.</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>This version of the game cannot go on with your cast, so you keep its bait.</source>
        <translation>Diese Version des Spiels kann deinen Wurf nicht fortsetzen, daher behältst du den Köder.</translation>
    </message>
    <message>
        <source>Your cast at %1 goes on where it was.</source>
        <translation>Dein Wurf bei %1 geht weiter, wo er war.</translation>
    </message>
    <message>
        <source>This version of the game plays your cast at %1 otherwise, so it starts again.</source>
        <translation>Diese Version des Spiels spielt deinen Wurf bei %1 anders, daher beginnt er neu.</translation>
    </message>
    <message>
        <source>The last save cannot be used</source>
        <translation>Der letzte Spielstand ist unbrauchbar</translation>
    </message>
    <message>
        <source>If you play on, it is kept as %1.</source>
        <translation>Wenn du weiterspielst, wird er als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>%1, at %2. Tier %3.</source>
        <translation>%1, %2. Stufe %3.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Fights go turn by turn</source>
        <translation>Kämpfe laufen Zug um Zug</translation>
    </message>
    <message>
        <source>Fights run in real time</source>
        <translation>Kämpfe laufen in Echtzeit</translation>
    </message>
    <message>
        <source>Each beat waits for you.</source>
        <translation>Jeder Takt wartet auf dich.</translation>
    </message>
    <message>
        <source>The fish keeps its own beat.</source>
        <translation>Der Fisch gibt den Takt vor.</translation>
    </message>
    <message>
        <source>This preview is never saved.</source>
        <translation>Diese Vorschau wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Report a bug</source>
        <translation>Fehler melden</translation>
    </message>
    <message>
        <source>F12 does so at any moment.</source>
        <translation>Mit F12 geht das jederzeit.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>Zurück zum Titelbild</translation>
    </message>
    <message>
        <source>The game saves itself after all that you do.</source>
        <translation>Das Spiel speichert nach allem, was du tust.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Keep playing your game</source>
        <translation>Dein Spiel weiterspielen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Good for %1 bites. You have %2.</source>
        <translation>Bisse pro Stück: %1. Du hast %2.</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>Blanker Haken</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Health %1/%2</source>
        <translation>Leben %1/%2</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Anködern</translation>
    </message>
    <message>
        <source>Bites: %1</source>
        <translation>Bisse: %1</translation>
    </message>
    <message>
        <source>It draws no fish in particular, and never runs out.</source>
        <translation>Lockt keinen bestimmten Fisch und geht nie aus.</translation>
    </message>
    <message>
        <source>Draws %1</source>
        <translation>Lockt %1</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Mastery %1 of %2</source>
        <translation>Meisterschaft %1 von %2</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>You fled, and lived. Rest on the shore to heal.</source>
        <translation>Du bist geflohen und lebst. Raste am Ufer, um zu heilen.</translation>
    </message>
    <message>
        <source>It had you down, but you made your death saves. You have 1 health: rest on the shore.</source>
        <translation>Du lagst am Boden, aber deine Rettungswürfe sind gelungen. Du hast 1 Leben: Raste am Ufer.</translation>
    </message>
    <message>
        <source>You failed your death saves. You wake healed, without your unsold catch.</source>
        <translation>Deine Rettungswürfe sind misslungen. Du erwachst geheilt, ohne deinen unverkauften Fang.</translation>
    </message>
    <message>
        <source>Neither of you could finish it, and it slipped the hook.</source>
        <translation>Keiner von euch konnte siegen, und er kam vom Haken los.</translation>
    </message>
    <message>
        <source>Nothing bit</source>
        <translation>Kein Biss</translation>
    </message>
    <message>
        <source>The catch roll was only %1. Bait and a better rod add to it.</source>
        <translation>Die Fangprobe ergab nur %1. Köder und eine bessere Rute erhöhen sie.</translation>
    </message>
    <message>
        <source>No such fish is here at this time of day.</source>
        <translation>Zu dieser Tageszeit gibt es hier keinen solchen Fisch.</translation>
    </message>
    <message>
        <source>%1 got away</source>
        <translation>%1 ist entkommen</translation>
    </message>
    <message>
        <source>★ A perfect catch.</source>
        <translation>★ Ein perfekter Fang.</translation>
    </message>
    <message>
        <source>It dropped %1!</source>
        <translation>Beute: %1!</translation>
    </message>
    <message>
        <source>You reach level %1!</source>
        <translation>Du erreichst Level %1!</translation>
    </message>
    <message>
        <source>Trophy worth</source>
        <translation>Trophäenwert</translation>
    </message>
    <message>
        <source>Money and xp</source>
        <translation>Geld und EP</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Unsold catch</source>
        <translation>Unverkauft</translation>
    </message>
    <message>
        <source>You reached the bottom</source>
        <translation>Du hast den Grund erreicht</translation>
    </message>
    <message>
        <source>Time ran out above the bottom</source>
        <translation>Die Zeit lief vor dem Grund ab</translation>
    </message>
    <message>
        <source>%1 × %2 for depth</source>
        <translation>%1 × %2 für die Tiefe</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Nothing on the hook. Steer into fish on the way up.</source>
        <translation>Nichts am Haken. Lenke auf dem Weg nach oben in die Fische.</translation>
    </message>
    <message>
        <source>Duels won: %1 of %2.</source>
        <translation>Gewonnene Duelle: %1 von %2.</translation>
    </message>
    <message>
        <source>Lost to snags: %1. Escaped before they tired: %2.</source>
        <translation>Durch Hänger verloren: %1. Vor dem Ermüden entkommen: %2.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Dodge streak</source>
        <translation>Ausweichserie</translation>
    </message>
    <message>
        <source>Down, up</source>
        <translation>Ab, auf</translation>
    </message>
    <message>
        <source>Heaviest</source>
        <translation>Schwerster</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>Seltenster</translation>
    </message>
    <message>
        <source>The snag meter reached %1 on %2. Keep the fish off snags: the meter falls by 1 for each beat in clear water.</source>
        <translation>Die Hängeranzeige erreichte %1 (Kachel: %2). Halte den Fisch von Hängern fern: Im freien Wasser sinkt die Anzeige pro Takt um 1.</translation>
    </message>
    <message>
        <source>It does not tire unless you carry %1.</source>
        <translation>Er ermüdet nur, wenn du %1 trägst.</translation>
    </message>
    <message>
        <source>No fish here bites at this time of day.</source>
        <translation>Zu dieser Tageszeit beißt hier kein Fisch.</translation>
    </message>
    <message>
        <source>The line snapped</source>
        <translation>Die Schnur ist gerissen</translation>
    </message>
    <message>
        <source>It outlasted you</source>
        <translation>Er hielt länger durch</translation>
    </message>
    <message>
        <source>For a perfect catch, never let it snag or hide.</source>
        <translation>Für einen perfekten Fang darf er nie hängen oder sich verstecken.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Yanks, blocks</source>
        <translation>Rucke, Sperren</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trophäe</translation>
    </message>
    <message>
        <source>to descend</source>
        <translation>zum Sinken</translation>
    </message>
    <message>
        <source>Dodge the fish on the way down</source>
        <translation>Weiche den Fischen auf dem Weg nach unten aus</translation>
    </message>
    <message>
        <source>The hook is full</source>
        <translation>Der Haken ist voll</translation>
    </message>
    <message>
        <source>Now catch the best ones!</source>
        <translation>Jetzt fang die besten!</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Nach links lenken</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Nach rechts lenken</translation>
    </message>
    <message>
        <source>← → or drag to steer</source>
        <translation>Lenken: ← → oder ziehen</translation>
    </message>
    <message>
        <source>Makes for %1.</source>
        <translation>Sucht: %1.</translation>
    </message>
    <message>
        <source>Will not tire without %1.</source>
        <translation>Ermüdet nicht ohne %1.</translation>
    </message>
    <message>
        <source>Nothing here tires it.</source>
        <translation>Nichts hier ermüdet ihn.</translation>
    </message>
    <message>
        <source>Tires only on %1.</source>
        <translation>Ermüdet nur auf: %1.</translation>
    </message>
    <message>
        <source>Immune to %1.</source>
        <translation>Immun gegen: %1.</translation>
    </message>
    <message>
        <source>It wanders where it likes.</source>
        <translation>Er schwimmt, wohin er will.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Stamina %1/%2</source>
        <translation>Ausdauer %1/%2</translation>
    </message>
    <message>
        <source>Beat %1 of %2</source>
        <translation>Takt %1 von %2</translation>
    </message>
    <message>
        <source>Snag %1/%2</source>
        <translation>Hänger %1/%2</translation>
    </message>
    <message>
        <source>Waiting for a bite…</source>
        <translation>Warten auf einen Biss…</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Block point %1</source>
        <translation>Sperrpunkt %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Combo: now the second yank</source>
        <translation>Kombo: jetzt der zweite Ruck</translation>
    </message>
    <message>
        <source>With no rod, you cannot yank</source>
        <translation>Ohne Rute kein Ruck</translation>
    </message>
    <message>
        <source>A yank changes its move, then must rest</source>
        <translation>Ein Ruck ändert seinen Zug, dann folgt Pause</translation>
    </message>
    <message>
        <source>Saves: ✔ %1  ✘ %2 of %3</source>
        <translation>Rettung: ✔ %1  ✘ %2 von %3</translation>
    </message>
    <message>
        <source>You, level %1</source>
        <translation>Du, Level %1</translation>
    </message>
    <message>
        <source>AC %1 · %2 to hit · %3</source>
        <translation>RK %1 · Angriff %2 · %3</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Cut the line</source>
        <translation>Schnur kappen</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Rocks!</source>
        <translation>Felsen!</translation>
    </message>
    <message>
        <source>Stunned!</source>
        <translation>Betäubt!</translation>
    </message>
    <message>
        <source>Close!</source>
        <translation>Knapp!</translation>
    </message>
    <message>
        <source>Fish on!</source>
        <translation>Biss!</translation>
    </message>
    <message>
        <source>Snag!</source>
        <translation>Hänger!</translation>
    </message>
    <message>
        <source>Immune!</source>
        <translation>Immun!</translation>
    </message>
    <message>
        <source>It changes!</source>
        <translation>Er wandelt sich!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>Gelandet!</translation>
    </message>
    <message>
        <source>The line snaps!</source>
        <translation>Die Schnur reißt!</translation>
    </message>
    <message>
        <source>It escapes!</source>
        <translation>Er entkommt!</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New dive</source>
        <translation>Neu tauchen</translation>
    </message>
    <message>
        <source>New cast</source>
        <translation>Neuer Wurf</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Advantage: </source>
        <translation>Vorteil: </translation>
    </message>
    <message>
        <source>Disadvantage: </source>
        <translation>Nachteil: </translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation>%1, nötig: %2</translation>
    </message>
    <message>
        <source>What bites</source>
        <translation>Was beißt</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A fish of rank %1</source>
        <translation>Ein Fisch von Rang %1</translation>
    </message>
    <message>
        <source>A fish of rank %1 to %2</source>
        <translation>Ein Fisch von Rang %1 bis %2</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>%1, and one size up</source>
        <translation>%1, und eine Größe mehr</translation>
    </message>
    <message>
        <source>%1, but you pull gently</source>
        <translation>%1, aber du ziehst sanft</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>Wurfprobe</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>%1%2 to catch</source>
        <translation>%1%2 auf Fang</translation>
    </message>
    <message>
        <source>Catch roll</source>
        <translation>Fangprobe</translation>
    </message>
    <message>
        <source>Type roll</source>
        <translation>Typprobe</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1, Wert %2</translation>
    </message>
    <message>
        <source>First die</source>
        <translation>Erster Würfel</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>One end of the range</source>
        <translation>Ein Ende der Spanne</translation>
    </message>
    <message>
        <source>Second die</source>
        <translation>Zweiter Würfel</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>Das andere Ende</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Initiative: %1</source>
        <translation>Initiative: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message>
        <source>From a condition</source>
        <translation>Durch einen Zustand</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <translation>Zug verloren</translation>
    </message>
    <message>
        <source>To a condition</source>
        <translation>Durch einen Zustand</translation>
    </message>
    <message>
        <source>You flee</source>
        <translation>Du fliehst</translation>
    </message>
    <message>
        <source>It gets one last attack</source>
        <translation>Er greift ein letztes Mal an</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>You strike</source>
        <translation>Du greifst an</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1 beißt</translation>
    </message>
    <message>
        <source>Critical! %1</source>
        <translation>Kritisch! %1</translation>
    </message>
    <message>
        <source>Hit for %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Search roll</source>
        <translation>Suchwurf</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>Kein Fisch</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1, Rang %2</translation>
    </message>
    <message>
        <source>You tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Koppeln</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>Live-Verbindung</translation>
    </message>
    <message>
        <source>Drafts that go in too: %1.</source>
        <translation>Auch diese Entwürfe sind dabei: %1.</translation>
    </message>
    <message>
        <source>Models that go in too: %1.</source>
        <translation>Auch diese Modelle sind dabei: %1.</translation>
    </message>
    <message>
        <source>Models that are too large to go in: %1.</source>
        <translation>Diese Modelle sind dafür zu groß: %1.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Was ist schiefgegangen?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Its band is below this spot&apos;s bottom</source>
        <translation>Sein Bereich liegt unter dem Grund dieses Spots</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 to find bait</source>
        <translation>%1 Chance auf Köder</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Rolls %1 · stake %2 · %3 xp</source>
        <translation>Würfelt %1 · Einsatz %2 · %3 EP</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Nothing to sell</source>
        <translation>Nichts zu verkaufen</translation>
    </message>
    <message>
        <source>A defeat loses what is unsold</source>
        <translation>Eine Niederlage kostet alles Unverkaufte</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>Unverletzt</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>Wounds last from duel to duel</source>
        <translation>Wunden bleiben von Duell zu Duell</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>Level %1 · Health %2/%3 · Money %4 · %5 xp</source>
        <translation>Level %1 · Leben %2/%3 · Geld %4 · %5 EP</translation>
    </message>
    <message>
        <source>Tackle: %1</source>
        <translation>Gerät: %1</translation>
    </message>
    <message>
        <source>This game has no fishing spots yet.</source>
        <translation>Dieses Spiel hat noch keine Angelspots.</translation>
    </message>
    <message>
        <source>Where will you fish?</source>
        <translation>Wo willst du angeln?</translation>
    </message>
    <message>
        <source>☾ Night</source>
        <translation>☾ Nacht</translation>
    </message>
    <message>
        <source>☀ Day</source>
        <translation>☀ Tag</translation>
    </message>
    <message>
        <source>Draws no fish in particular</source>
        <translation>Lockt keinen bestimmten Fisch</translation>
    </message>
    <message>
        <source>★ Hooks %1</source>
        <translation>★ Hakt %1</translation>
    </message>
    <message>
        <source>No favourite here</source>
        <translation>Hier bei keinem beliebt</translation>
    </message>
    <message>
        <source>Bites left: %1</source>
        <translation>Bisse übrig: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 is at hand</source>
        <translation>%1 liegt bereit</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>As hard as you can</source>
        <translation>Mit voller Kraft</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Anything may answer</source>
        <translation>Alles kann anbeißen</translation>
    </message>
    <message>
        <source>Nothing over rank %1 answers</source>
        <translation>Nichts über Rang %1 beißt an</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Health %1 · AC %2 · %3</source>
        <translation>Leben %1 · RK %2 · %3</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>The fish keeps its own beat</source>
        <translation>Der Fisch gibt den Takt vor</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Each beat waits for you</source>
        <translation>Jeder Takt wartet auf dich</translation>
    </message>
    <message>
        <source>Ranked dives</source>
        <translation>Gewertete Läufe</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>Gefangene Fische</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>Größte Tiefe</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Knapp vorbei</translation>
    </message>
    <message>
        <source>Best dodge streak</source>
        <translation>Beste Ausweichserie</translation>
    </message>
    <message>
        <source>%1 You can still dive, unranked.</source>
        <translation>%1 Du kannst trotzdem tauchen, ohne Wertung.</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Your ranked dives will be listed here.</source>
        <translation>Hier erscheinen deine gewerteten Tauchgänge.</translation>
    </message>
    <message>
        <source>Nobody has dived here yet. Be the first!</source>
        <translation>Hier ist noch niemand getaucht. Mach den Anfang!</translation>
    </message>
    <message>
        <source>This game has no dives to rank.</source>
        <translation>Dieses Spiel hat keine Tauchgänge zum Werten.</translation>
    </message>
    <message>
        <source>Nothing to show until the server answers.</source>
        <translation>Nichts zu sehen, bis der Server antwortet.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird abgefragt…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Die Besten</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Your dives</source>
        <translation>Deine Läufe</translation>
    </message>
    <message>
        <source>Ranked: by day, with no gear or bait</source>
        <translation>Gewertet: am Tag, ohne Ausrüstung und Köder</translation>
    </message>
    <message>
        <source>Next spot</source>
        <translation>Nächster Spot</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>Tauchen</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Everyone who reads the leaderboard will see it.</source>
        <translation>Alle, die die Bestenliste lesen, sehen ihn.</translation>
    </message>
    <message>
        <source>Play as Guest</source>
        <translation>Als Gast spielen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>1234567890 qwertyuiop asdfghjkl&apos; zxcvbnm-._</source>
        <extracomment>The keys that are drawn for typing a name: four rows of at most ten.</extracomment>
        <translation>1234567890 qwertzuiop asdfghjklö yxcvbnmäü-</translation>
    </message>
    <message>
        <source>1234567890 QWERTYUIOP ASDFGHJKL&apos; ZXCVBNM-._</source>
        <extracomment>The same keys, with Shift.</extracomment>
        <translation>1234567890 QWERTZUIOP ASDFGHJKLÖ YXCVBNMÄÜ-</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Ungewertet</translation>
    </message>
    <message>
        <source>The time that the server allows for a dive has run out.</source>
        <translation>Die Zeit, die der Server für einen Tauchgang erlaubt, ist abgelaufen.</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Finish within %1, or it will not count.</source>
        <translation>Beende den Lauf in %1, sonst zählt er nicht.</translation>
    </message>
    <message>
        <source>Sending your run…</source>
        <translation>Dein Lauf wird gesendet…</translation>
    </message>
    <message>
        <source>Your last run: rank %1</source>
        <translation>Dein letzter Lauf: Rang %1</translation>
    </message>
    <message>
        <source>Your best at this spot.</source>
        <translation>Dein Rekord an diesem Spot.</translation>
    </message>
    <message>
        <source>Your best, %1, has rank %2.</source>
        <translation>Dein Rekord, %1, hat Rang %2.</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>Noch nicht gewertet</translation>
    </message>
    <message>
        <source>Your last run is not ranked yet</source>
        <translation>Dein letzter Lauf ist noch nicht gewertet</translation>
    </message>
    <message>
        <source>%1 The game keeps trying (%2 left).</source>
        <translation>%1 Das Spiel versucht es weiter (noch %2).</translation>
    </message>
    <message>
        <source>Your last run is unranked</source>
        <translation>Dein letzter Lauf ist ungewertet</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Your last run is sent first.</source>
        <translation>Dein letzter Lauf wird zuerst gesendet.</translation>
    </message>
    <message>
        <source>The server chooses the water.</source>
        <translation>Der Server wählt das Gewässer.</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Lauf von %1</translation>
    </message>
    <message>
        <source>Select a fish to see it swim, or a spot to cast there.</source>
        <translation>Wählen Sie einen Fisch, um ihn schwimmen zu sehen, oder einen Spot, um dort auszuwerfen.</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Besiege %1</translation>
    </message>
    <message>
        <source>Catch %1 × %2</source>
        <translation>Fange %1 × %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 am Spot %2</translation>
    </message>
    <message>
        <source>%1 or larger</source>
        <translation>%1 oder größer</translation>
    </message>
    <message>
        <source>perfectly</source>
        <translation>perfekt</translation>
    </message>
    <message>
        <source>%1 xp</source>
        <translation>%1 EP</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>Gunst</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>Tag %1, %2</translation>
    </message>
    <message>
        <source>No coins</source>
        <translation>Keine Münzen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Cannot swim.</source>
        <translation>Kann nicht schwimmen.</translation>
    </message>
    <message>
        <source>Lands it</source>
        <translation>Landet ihn</translation>
    </message>
    <message>
        <source>Stamina stays at %1</source>
        <translation>Ausdauer bleibt bei %1</translation>
    </message>
    <message>
        <source>Stamina %1 → %2</source>
        <translation>Ausdauer %1 → %2</translation>
    </message>
    <message>
        <source>Snag %1 → %2</source>
        <translation>Hänger %1 → %2</translation>
    </message>
    <message>
        <source>Rams</source>
        <translation>Rammt</translation>
    </message>
    <message>
        <source>Carried by the flow</source>
        <translation>Von der Strömung getragen</translation>
    </message>
    <message>
        <source>%1 gives way</source>
        <translation>%1 gibt nach</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: an</translation>
    </message>
    <message>
        <source>%1: until it reaches %2</source>
        <translation>%1: bis er %2 erreicht</translation>
    </message>
    <message>
        <source>%1: when it reaches %2</source>
        <translation>%1: wenn er %2 erreicht</translation>
    </message>
    <message>
        <source>%1: until it rams something</source>
        <translation>%1: bis er etwas rammt</translation>
    </message>
    <message>
        <source>%1: when it rams something</source>
        <translation>%1: wenn er etwas rammt</translation>
    </message>
    <message>
        <source>%1: until you yank</source>
        <translation>%1: bis zu deinem Ruck</translation>
    </message>
    <message>
        <source>%1: when you yank</source>
        <translation>%1: bei deinem Ruck</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>Makes for %1, but sometimes strays.</source>
        <translation>Sucht: %1, schweift aber manchmal ab.</translation>
    </message>
    <message>
        <source>Tires faster than usual.</source>
        <translation>Ermüdet schneller als sonst.</translation>
    </message>
    <message>
        <source>Combo: two yanks in one beat. Choose the first</source>
        <translation>Kombo: zwei Rucke in einem Takt. Wähle den ersten</translation>
    </message>
    <message>
        <source>A letter blocks that cell. Press it again to lift the block</source>
        <translation>Ein Buchstabe sperrt die Zelle. Erneut drücken hebt die Sperre auf</translation>
    </message>
    <message>
        <source>%1: over</source>
        <translation>%1: vorbei</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The arrow is its next move. Tap a cell for its name</source>
        <translation>Der Pfeil ist sein nächster Zug. Tippe auf ein Feld für seinen Namen</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>In eine Datei sichern</translation>
    </message>
    <message>
        <source>It opens in the same game on another device, in a browser or not.</source>
        <translation>Sie öffnet sich im selben Spiel auf einem anderen Gerät, mit oder ohne Browser.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Your game is set aside, under Saved games.</source>
        <translation>Dein Spiel wird unter „Spielstände“ aufbewahrt.</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Spielstand öffnen</translation>
    </message>
    <message>
        <source>From a file. The game that is here is set aside.</source>
        <translation>Aus einer Datei. Das jetzige Spiel wird aufbewahrt.</translation>
    </message>
    <message>
        <source>Drop its file on this window. The game that is here is set aside.</source>
        <translation>Zieh die Datei auf dieses Fenster. Das jetzige Spiel wird aufbewahrt.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Drag to steer</source>
        <translation>Zum Lenken ziehen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>An earlier game</source>
        <translation>Ein früheres Spiel</translation>
    </message>
    <message>
        <source>Depth: %1</source>
        <translation>Tiefe: %1</translation>
    </message>
    <message>
        <source>Samples of its band, %1</source>
        <translation>Beispiele aus seinem Bereich, %1</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>mindestens %1 %2</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>bei Tag</translation>
    </message>
    <message>
        <source>at night</source>
        <translation>bei Nacht</translation>
    </message>
    <message>
        <source>Bites only: %1</source>
        <translation>Beißt nur: %1</translation>
    </message>
    <message>
        <source>Bites best: %1</source>
        <translation>Beißt am besten: %1</translation>
    </message>
    <message>
        <source>Tires a fish</source>
        <translation>Ermüdet den Fisch</translation>
    </message>
    <message>
        <source>Shrugs off snags</source>
        <translation>Schutz vor Hängern</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>Schnurstärke</translation>
    </message>
    <message>
        <source>Steering in a dive</source>
        <translation>Lenkung beim Tauchen</translation>
    </message>
    <message>
        <source>Fish on a diving hook</source>
        <translation>Fische am Tauchhaken</translation>
    </message>
    <message>
        <source>Aim of a dice cast</source>
        <translation>Zielen beim Würfelwurf</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Size of what bites</source>
        <translation>Größe der Fische</translation>
    </message>
    <message>
        <source>Quality of a trophy</source>
        <translation>Güte einer Trophäe</translation>
    </message>
    <message>
        <source>Quality of a trophy at night</source>
        <translation>Güte einer Trophäe bei Nacht</translation>
    </message>
    <message>
        <source>Finding bait</source>
        <translation>Ködersuche</translation>
    </message>
    <message>
        <source>Armour in a duel</source>
        <translation>Rüstung im Duell</translation>
    </message>
    <message>
        <source>Chance to hit in a duel</source>
        <translation>Trefferchance im Duell</translation>
    </message>
    <message>
        <source>Damage in a duel</source>
        <translation>Schaden im Duell</translation>
    </message>
    <message>
        <source>Damage of the first hit</source>
        <translation>Schaden des ersten Treffers</translation>
    </message>
    <message>
        <source>Allies in a duel</source>
        <translation>Verbündete im Duell</translation>
    </message>
    <message>
        <source>Room for bait</source>
        <translation>Platz für Köder</translation>
    </message>
    <message>
        <source>Room for charms</source>
        <translation>Platz für Talismane</translation>
    </message>
    <message>
        <source>Blocks that can stand at once</source>
        <translation>Sperren zugleich</translation>
    </message>
    <message>
        <source>Places for a block</source>
        <translation>Stellen für eine Sperre</translation>
    </message>
    <message>
        <source>Two tries at each catch roll</source>
        <translation>Zwei Versuche bei jedem Fangwurf</translation>
    </message>
    <message>
        <source>What bites is one size larger</source>
        <translation>Was anbeißt, ist eine Größe größer</translation>
    </message>
    <message>
        <source>A fish starts a duel %1</source>
        <translation>Ein Fisch beginnt das Duell mit „%1“</translation>
    </message>
    <message>
        <source>Once in a duel: %1</source>
        <translation>Einmal im Duell: %1</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>Nicht mehr: %1</translation>
    </message>
    <message>
        <source>%1, and more as your level rises</source>
        <translation>%1, und mehr mit steigendem Level</translation>
    </message>
    <message>
        <source>%1, and more with luck</source>
        <translation>%1, und mehr mit Glück</translation>
    </message>
    <message>
        <source>Yank: %1</source>
        <translation>Ruck: %1</translation>
    </message>
    <message>
        <source>A yank ends the beat at once</source>
        <translation>Ein Ruck beendet den Takt sofort</translation>
    </message>
    <message>
        <source>A yank moves the fish at once</source>
        <translation>Ein Ruck bewegt den Fisch sofort</translation>
    </message>
    <message>
        <source>It does the same as your %1.</source>
        <translation>Wirkt genauso wie: %1.</translation>
    </message>
    <message>
        <source>Compared with your %1:</source>
        <translation>Im Vergleich zu „%1“:</translation>
    </message>
    <message>
        <source>For duels. At other water you take your other rod.</source>
        <translation>Für Duelle. An anderem Wasser nimmst du deine andere Rute.</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Noch nicht gefangen</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>Gefangen: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>„%1“ ist erledigt.</translation>
    </message>
    <message>
        <source>%1 has a job for you.</source>
        <translation>%1 hat Arbeit für dich.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Wounds last until you sleep.</source>
        <translation>Wunden bleiben, bis du schläfst.</translation>
    </message>
    <message>
        <source>You are badly hurt. There is a bed at %1.</source>
        <translation>Du bist schwer verletzt. Ein Bett gibt es hier: %1.</translation>
    </message>
    <message>
        <source>They buy fish here.</source>
        <translation>Hier wird Fisch gekauft.</translation>
    </message>
    <message>
        <source>You can afford new gear.</source>
        <translation>Du kannst dir neue Ausrüstung leisten.</translation>
    </message>
    <message>
        <source>A quest is done. Hand it in at %1.</source>
        <translation>Eine Quest ist erledigt. Gib sie hier ab: %1.</translation>
    </message>
    <message>
        <source>Your creel is heavy. %1 buys fish.</source>
        <translation>Dein Korb ist schwer. %1 kauft Fisch.</translation>
    </message>
    <message>
        <source>Your %1 will hook %2.</source>
        <translation>Mit „%1“ beißt %2 an.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>At %1, there is a boss that your bait will hook.</source>
        <translation>%1 hat einen Boss, der auf deinen Köder beißt.</translation>
    </message>
    <message>
        <source>Someone at %1 has a job for you.</source>
        <translation>%1: Dort hat jemand Arbeit für dich.</translation>
    </message>
    <message>
        <source>The fish are waiting.</source>
        <translation>Die Fische warten.</translation>
    </message>
    <message>
        <source>Still to beat: %1. Quests and searches bring their bait.</source>
        <translation>Noch zu besiegen: %1. Quests und Suchen bringen den Köder.</translation>
    </message>
    <message>
        <source>Find bait</source>
        <translation>Köder suchen</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reisen</translation>
    </message>
    <message>
        <source>New quest</source>
        <translation>Neue Quest</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Sound and comfort</source>
        <translation>Ton und Komfort</translation>
    </message>
    <message>
        <source>Volume, motion, text size, language and keys.</source>
        <translation>Lautstärke, Bewegung, Textgröße, Sprache und Tasten.</translation>
    </message>
    <message>
        <source>Anything may answer, and some of it can beat you.</source>
        <translation>Alles kann anbeißen, und manches ist stärker als du.</translation>
    </message>
    <message>
        <source>Nothing larger answers. Pull harder as your level rises.</source>
        <translation>Größeres beißt nicht an. Zieh stärker, wenn dein Level steigt.</translation>
    </message>
    <message>
        <source>The water</source>
        <translation>Das Wasser</translation>
    </message>
    <message>
        <source>Something large</source>
        <translation>Etwas Großes</translation>
    </message>
    <message>
        <source>It takes only %1. Try quests, and look for bait.</source>
        <translation>Beißt nur auf „%1“. Versuch es mit Quests, und such nach Ködern.</translation>
    </message>
    <message>
        <source>Sleep until dawn</source>
        <translation>Bis zum Morgen schlafen</translation>
    </message>
    <message>
        <source>Sleep until dusk</source>
        <translation>Bis zum Abend schlafen</translation>
    </message>
    <message>
        <source>You wake healed. Other fish bite by night than by day.</source>
        <translation>Du wachst geheilt auf. Nachts beißen andere Fische als am Tag.</translation>
    </message>
    <message>
        <source>How do you like to fight a fish?</source>
        <translation>Wie möchtest du mit Fischen kämpfen?</translation>
    </message>
    <message>
        <source>Turn by turn, it waits while you think. In real time, it keeps its own beat. You can change this in the settings.</source>
        <translation>Zug um Zug wartet der Fisch, während du nachdenkst. In Echtzeit hält er seinen eigenen Takt. Du kannst das in den Optionen ändern.</translation>
    </message>
    <message>
        <source>In real time</source>
        <translation>In Echtzeit</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>Du gewinnst %1.</translation>
    </message>
    <message>
        <source>A tie. You keep your stake.</source>
        <translation>Unentschieden. Du behältst deinen Einsatz.</translation>
    </message>
    <message>
        <source>You lose your stake.</source>
        <translation>Du verlierst deinen Einsatz.</translation>
    </message>
    <message>
        <source>One cast each</source>
        <translation>Ein Wurf für jeden</translation>
    </message>
    <message>
        <source>Word gets round</source>
        <translation>Es spricht sich herum</translation>
    </message>
    <message>
        <source>Stronger fish, better gear, and more skill to learn.</source>
        <translation>Stärkere Fische, bessere Ausrüstung und mehr zu lernen.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Fish landed</source>
        <translation>Gefangene Fische</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Every boss is caught. The water is yours, for as long as you like.</source>
        <translation>Alle Bosse sind gefangen. Das Wasser gehört dir, solange du magst.</translation>
    </message>
    <message>
        <source>Something large takes an interest</source>
        <translation>Etwas Großes wird neugierig</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>On the way down, dodge the fish: the deeper you get, the better. On the way up, steer into them.</source>
        <translation>Weich den Fischen auf dem Weg nach unten aus: je tiefer, desto besser. Auf dem Weg nach oben lenkst du in sie hinein.</translation>
    </message>
    <message>
        <source>These fish fight back</source>
        <translation>Diese Fische wehren sich</translation>
    </message>
    <message>
        <source>You see what has bitten, and your chance against it, before you choose to fight. Wounds last until you sleep.</source>
        <translation>Du siehst, was angebissen hat, und deine Chance dagegen, bevor du dich zum Kampf entscheidest. Wunden bleiben, bis du schläfst.</translation>
    </message>
    <message>
        <source>The road is open to %1.</source>
        <translation>Der Weg ist frei: %1.</translation>
    </message>
    <message>
        <source>New quests: %1.</source>
        <translation>Neue Quests: %1.</translation>
    </message>
    <message>
        <source>New gear: %1.</source>
        <translation>Neue Ausrüstung: %1.</translation>
    </message>
    <message>
        <source>Throw away all of your %1?</source>
        <translation>„%1“ ganz wegwerfen?</translation>
    </message>
    <message>
        <source>That frees its place in your box.</source>
        <translation>Das macht den Platz in deiner Box frei.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Perfect catches master it, which unlocks the next.</source>
        <translation>Mit perfekten Fängen meisterst du das und schaltest das Nächste frei.</translation>
    </message>
    <message>
        <source>Continue from the save before it</source>
        <translation>Mit dem Spielstand davor weiter</translation>
    </message>
    <message>
        <source>On the road to</source>
        <translation>Auf dem Weg</translation>
    </message>
    <message>
        <source>You cut the line. To meet smaller fish, pull less hard.</source>
        <translation>Du hast die Schnur gekappt. Zieh weniger stark, um kleineren Fischen zu begegnen.</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Fish landed: %1</source>
        <translation>Gefangene Fische: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>A fish always shows its next move. Press Wait, and watch it go.</source>
        <translation>Ein Fisch zeigt immer seinen nächsten Zug. Drück auf Warten, und sieh ihm zu.</translation>
    </message>
    <message>
        <source>Bar its way: press the marked letter on the water.</source>
        <translation>Versperr ihm den Weg: Drück den markierten Buchstaben auf dem Wasser.</translation>
    </message>
    <message>
        <source>It is making for a ✕, and too many snags break your line. Yank it away.</source>
        <translation>Er hält auf ein ✕ zu, und zu viele Hänger zerreißen die Schnur. Ruck ihn weg.</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one: on %1 it loses %2 stamina.</source>
        <translation>Ein Ruck ändert seinen Zug. Nimm den markierten: Auf „%1“ verliert er %2 Ausdauer.</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one, to lead it to the tiles that tire it most.</source>
        <translation>Ein Ruck ändert seinen Zug. Nimm den markierten, um ihn dorthin zu führen, wo er am meisten ermüdet.</translation>
    </message>
    <message>
        <source>After a yank, the rod must rest. Press Wait.</source>
        <translation>Nach einem Ruck braucht die Rute eine Pause. Drück auf Warten.</translation>
    </message>
    <message>
        <source>It tires by itself where it is going, and at 0 stamina it is yours. Press Wait.</source>
        <translation>Wo er hinschwimmt, ermüdet er von selbst, und bei 0 Ausdauer gehört er dir. Drück auf Warten.</translation>
    </message>
    <message>
        <source>No yank helps just now, so save it. Press Wait.</source>
        <translation>Gerade hilft kein Ruck, also spar ihn dir. Drück auf Warten.</translation>
    </message>
    <message>
        <source>deep</source>
        <translation>tief</translation>
    </message>
    <message>
        <source>deep · bonus ×%1</source>
        <translation>tief · Bonus ×%1</translation>
    </message>
    <message>
        <source>on the hook</source>
        <translation>am Haken</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Immun</translation>
    </message>
    <message>
        <source>Keep it off the cells with a ✕, and the meter falls</source>
        <translation>Halte ihn von Zellen mit ✕ fern, dann sinkt die Anzeige</translation>
    </message>
    <message>
        <source>Each patch of water drains the stamina that it shows</source>
        <translation>Jedes Stück Wasser kostet die Ausdauer, die es zeigt</translation>
    </message>
    <message>
        <source>On framed tiles it rests, and may recover</source>
        <translation>Auf umrahmten Kacheln ruht er und kann sich erholen</translation>
    </message>
    <message>
        <source>Your chance to win: %1</source>
        <translation>Deine Siegchance: %1</translation>
    </message>
    <message>
        <source>Hide dice</source>
        <translation>Würfel aus</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>You reel in</source>
        <translation>Du holst ein</translation>
    </message>
    <message>
        <source>You have lost only some time.</source>
        <translation>Du hast nur etwas Zeit verloren.</translation>
    </message>
    <message>
        <source>The fish keeps a bite of your %1.</source>
        <translation>Der Fisch behält einen Bissen von „%1“.</translation>
    </message>
    <message>
        <source>Give up this cast?</source>
        <translation>Diesen Wurf aufgeben?</translation>
    </message>
    <message>
        <source>What is on the hook gets away, and bait that was bitten is spent.</source>
        <translation>Was am Haken ist, entkommt, und angebissener Köder ist verbraucht.</translation>
    </message>
    <message>
        <source>Keep fishing</source>
        <translation>Weiter angeln</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>★ Boss caught</source>
        <translation>★ Boss gefangen</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Music and ambience</source>
        <translation>Musik und Atmosphäre</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Anleitungen</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Tasten und Gamepad</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>Drück einen Knopf…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Drück eine Taste…</translation>
    </message>
    <message>
        <source>While fishing</source>
        <translation>Beim Angeln</translation>
    </message>
    <message>
        <source>Wait, or strike</source>
        <translation>Warten oder angreifen</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Press the chosen button</source>
        <translation>Gewählte Taste drücken</translation>
    </message>
    <message>
        <source>In menus</source>
        <translation>In Menüs</translation>
    </message>
    <message>
        <source>Arrows, Enter and Esc</source>
        <translation>Pfeile, Enter und Esc</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter acts, and Esc goes back. ← and →, or 1 to 6, turn the page. M mutes, and F12 reports a bug.</source>
        <translation>↑ und ↓ wählen, Enter bestätigt, Esc geht zurück. ← und → oder 1 bis 6 blättern. M schaltet stumm, F12 meldet einen Fehler.</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Die üblichen Tasten</translation>
    </message>
    <message>
        <source>You lack the stake of %1</source>
        <translation>Dir fehlt der Einsatz von %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>It will touch a ✕, which strains your line. Clear water eases it again, so use the lit button.</source>
        <translation>Er berührt gleich ein ✕, und das belastet die Schnur. Freies Wasser entlastet sie wieder, also nimm die markierte Taste.</translation>
    </message>
    <message>
        <source>First to act</source>
        <translation>Zuerst am Zug</translation>
    </message>
    <message>
        <source>Second to act</source>
        <translation>Danach am Zug</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish) worth %2</source>
        <translation>
            <numerusform>%1 Fisch im Wert von %2</numerusform>
            <numerusform>%1 Fische im Wert von %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bait: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>Köder: %1 von %2 Slot</numerusform>
            <numerusform>Köder: %1 von %2 Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Charms: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>Talismane: %1 von %2 Slot</numerusform>
            <numerusform>Talismane: %1 von %2 Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still had %1 stamina after %2 (beat|beats). Bring it sooner to the tiles that tire it most, and keep it there.</source>
        <translation>
            <numerusform>Nach %2 Takt hatte er noch %1 Ausdauer. Bring ihn früher auf die Kacheln, die ihn am meisten ermüden, und halte ihn dort.</numerusform>
            <numerusform>Nach %2 Takten hatte er noch %1 Ausdauer. Bring ihn früher auf die Kacheln, die ihn am meisten ermüden, und halte ihn dort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dashes %1 (cell|cells) a beat.</source>
        <translation>
            <numerusform>Schießt %1 Zelle pro Takt.</numerusform>
            <numerusform>Schießt %1 Zellen pro Takt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 more (beat|beats)</source>
        <translation>
            <numerusform>%1: noch %2 Takt</numerusform>
            <numerusform>%1: noch %2 Takte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 (beat|beats)</source>
        <translation>
            <numerusform>%1 in %2 Takt</numerusform>
            <numerusform>%1 in %2 Takten</numerusform>
        </translation>
    </message>
    <message>
        <source>The report holds your note, the last moves, a picture of the game, the name of your system, and all of the game&apos;s records (%1).</source>
        <translation>Der Bericht enthält deine Notiz, die letzten Züge, ein Bild des Spiels, den Namen deines Systems und alle Datensätze des Spiels (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish), worth %2</source>
        <translation>
            <numerusform>%1 Fisch, Wert: %2</numerusform>
            <numerusform>%1 Fische, Wert: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat %1, %2 (time|times)</source>
        <translation>
            <numerusform>Besiege %1 %2-mal</numerusform>
            <numerusform>Besiege %1 %2-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Catch %1 (fish|fish)</source>
        <translation>
            <numerusform>Fange %1 Fisch</numerusform>
            <numerusform>Fange %1 Fische</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (point|points)</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Any game that you saved is as it was.</source>
        <translation>Ein gespeichertes Spiel ist unverändert.</translation>
    </message>
    <message>
        <source>The game could not be downloaded. Check your connection.</source>
        <translation>Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.</translation>
    </message>
    <message>
        <source>The game has stopped at an error.</source>
        <translation>Das Spiel wurde durch einen Fehler angehalten.</translation>
    </message>
    <message>
        <source>The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.</source>
        <translation>Das Spiel braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Hardwarebeschleunigung ein, oder nimm einen anderen Browser.</translation>
    </message>
    <message>
        <source>The game&apos;s program is damaged, or this browser is too old to run it.</source>
        <translation>Das Programm des Spiels ist beschädigt, oder dieser Browser ist zu alt dafür.</translation>
    </message>
    <message>
        <source>This browser has no WebAssembly, which the game needs. Try another browser.</source>
        <translation>Diesem Browser fehlt WebAssembly, das das Spiel braucht. Nimm einen anderen Browser.</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. To keep your game, choose Save to a file in the settings.</source>
        <translation>Dieser Browser lässt die Seite nichts speichern. Um dein Spiel zu behalten, wähle in den Optionen „In eine Datei sichern“.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. To keep your game, choose Save to a file in the settings.</source>
        <translation>Der Speicher dieses Browsers ist voll. Um dein Spiel zu behalten, wähle in den Optionen „In eine Datei sichern“.</translation>
    </message>
    <message>
        <source>This file is damaged, or this browser is too old to unpack it.</source>
        <translation>Diese Datei ist beschädigt, oder dieser Browser ist zu alt, um sie zu entpacken.</translation>
    </message>
    <message>
        <source>This game must be opened from a web server. One that opens from the disk is exported as a single .html file.</source>
        <translation>Dieses Spiel muss von einem Webserver geöffnet werden. Für die Festplatte wird es als einzelne .html-Datei exportiert.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>Warte auf den Editor…</translation>
    </message>
</context>
</TS>
