<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AssetFiles</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Add to assets/</source>
        <translation>assets/に追加</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>The file was not added.</source>
        <translation>ファイルは追加されませんでした。</translation>
    </message>
</context>
<context>
    <name>CareerSteps</name>
    <message>
        <source>nothing landed</source>
        <translation>釣果なし</translation>
    </message>
    <message>
        <source>The career&apos;s steps</source>
        <translation>キャリアのステップ</translation>
    </message>
</context>
<context>
    <name>CareerTimeline</name>
    <message>
        <source>What the bot did</source>
        <translation>ボットの行動</translation>
    </message>
    <message>
        <source>Milestones</source>
        <translation>マイルストーン</translation>
    </message>
    <message>
        <source>Minute %1: %2</source>
        <translation>%1分: %2</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>There is no earlier pack there to compare with.</source>
        <translation>比較できる以前のパックがありません。</translation>
    </message>
    <message>
        <source>Comparing with the earlier pack…</source>
        <translation>以前のパックと比較中…</translation>
    </message>
    <message>
        <source>Nothing differs from the earlier pack.</source>
        <translation>以前のパックとの違いはありません。</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a record or a command, or type a query such as tier=2</source>
        <translation>レコードやコマンド、または tier=2 などのクエリ</translation>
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
        <translation>2つの装備セット</translation>
    </message>
    <message>
        <source>At level 1</source>
        <translation>レベル1の場合</translation>
    </message>
    <message>
        <source>B against A</source>
        <translation>BとAの差</translation>
    </message>
    <message>
        <source>%1, from the start</source>
        <translation>%1 (開始からの合計)</translation>
    </message>
    <message>
        <source>Pick gear for A and B above, or select a piece and press A or B.</source>
        <translation>上でAとBの装備を選ぶか、装備を選択してAかBを押してください。</translation>
    </message>
</context>
<context>
    <name>CoverageList</name>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>In no playtest</source>
        <translation>プレイテストにないもの</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2/%3</translation>
    </message>
</context>
<context>
    <name>DepthPainter</name>
    <message>
        <source>Odds at each depth</source>
        <translation>水深ごとの確率</translation>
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
        <translation>期待ポイント</translation>
    </message>
    <message>
        <source>Out of the hook&apos;s reach</source>
        <translation>フックが届かない範囲</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>魚なし</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Of all spawns</source>
        <translation>出現割合</translation>
    </message>
    <message>
        <source>night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Depth
(%1)</source>
        <translation>水深
(%1)</translation>
    </message>
    <message>
        <source>Bottom, %1</source>
        <translation>底: %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>時期外</translation>
    </message>
</context>
<context>
    <name>DesktopPlatform</name>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
</context>
<context>
    <name>DiceForm</name>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Chances on %1.</source>
        <translation>%1での確率です。</translation>
    </message>
    <message>
        <source>Chances on a bare hook.</source>
        <translation>エサなしでの確率です。</translation>
    </message>
    <message>
        <source>These are the project&apos;s tables. A spot&apos;s Rules can replace each.</source>
        <translation>これはプロジェクトの表です。スポットのルールで個別に置き換えられます。</translation>
    </message>
    <message>
        <source>The spot&apos;s own: %1. The rest are the project&apos;s.</source>
        <translation>スポット独自の表: %1。その他はプロジェクトの表です。</translation>
    </message>
</context>
<context>
    <name>EconomyView</name>
    <message>
        <source>Source</source>
        <translation>収入源</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ティア</translation>
    </message>
    <message>
        <source>Money a minute</source>
        <translation>毎分の収入</translation>
    </message>
    <message>
        <source>Xp a minute</source>
        <translation>毎分の経験値</translation>
    </message>
    <message>
        <source>× the median</source>
        <translation>中央値比</translation>
    </message>
    <message>
        <source>One career&apos;s money</source>
        <translation>1キャリアの収支</translation>
    </message>
    <message>
        <source>In</source>
        <translation>収入</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>支出</translation>
    </message>
    <message>
        <source>Selling fish</source>
        <translation>魚の売却</translation>
    </message>
    <message>
        <source>Duels and bosses</source>
        <translation>デュエルとボス</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>贈り物</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>エサ</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Edits a Creel project.</source>
        <translation>Creelのプロジェクトを編集します。</translation>
    </message>
    <message>
        <source>The project folder to open.</source>
        <translation>開くプロジェクトフォルダー。</translation>
    </message>
    <message>
        <source>A bug report (.creelbug) to show, beside that project or the latest.</source>
        <translation>表示するバグレポート（.creelbug）。指定したプロジェクト、または直近のプロジェクトと一緒に開きます。</translation>
    </message>
</context>
<context>
    <name>FieldMenu</name>
    <message>
        <source>Search the effects</source>
        <translation>効果を検索</translation>
    </message>
</context>
<context>
    <name>FieldText</name>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>More than chance would explain</source>
        <translation>偶然では説明できない差</translation>
    </message>
    <message>
        <source>Within what chance would explain</source>
        <translation>偶然で説明できる範囲</translation>
    </message>
</context>
<context>
    <name>GearButton</name>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>他%1件</translation>
    </message>
    <message>
        <source>No gear</source>
        <translation>装備なし</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>新規装備…</translation>
    </message>
</context>
<context>
    <name>GearDiagram</name>
    <message>
        <source>No cost</source>
        <translation>無料</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合計: %1</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>ティア%1</translation>
    </message>
</context>
<context>
    <name>GenerateDialog</name>
    <message>
        <source>Use this map</source>
        <translation>このマップを使う</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>%1のマップを生成</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>固定したセル</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Click cells to lock them.</source>
        <translation>セルをクリックすると固定できます。</translation>
    </message>
    <message>
        <source>Paint with these tiles:</source>
        <translation>使うタイル:</translation>
    </message>
    <message>
        <source>It keeps the size, the markers, the switches and the locked cells.</source>
        <translation>サイズ、マーカー、スイッチ、固定したセルは変わりません。</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, and is not mindless. Tick tactics first to ask for more.</source>
        <translation>どのマップも装備セットで勝てますが、考えずには勝てません。条件を増やすには先に戦術を選んでください。</translation>
    </message>
    <message>
        <source>Each map can be won with the loadout, needs %1, and is not mindless.</source>
        <translation>どのマップも装備セットで勝て、%1が必要で、考えずには勝てません。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>No map met the brief. The nearest one falls short: %1.</source>
        <translation>条件を満たすマップはありませんでした。最も近いものの不足点: %1。</translation>
    </message>
    <message>
        <source>The short, forgiving and readable ones come first.</source>
        <translation>短く、ミスに寛容で、読みやすいものが先に並びます。</translation>
    </message>
    <message>
        <source>Beats: %1. Key beats: %2.</source>
        <translation>ビート: %1。要所: %2。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Search for more</source>
        <translation>さらに検索</translation>
    </message>
</context>
<context>
    <name>Graphics</name>
    <message>
        <source>Qt Quick is set to its software backend, which draws no 3D. Unset QT_QUICK_BACKEND.</source>
        <translation>Qt Quickがソフトウェアバックエンドに設定されているため、3Dを描画できません。QT_QUICK_BACKENDの設定を解除してください。</translation>
    </message>
    <message>
        <source>OpenGL is not available on this display. Install a graphics driver, or Mesa (libgl1-mesa-dri).</source>
        <translation>このディスプレイではOpenGLを使えません。グラフィックスドライバーかMesa (libgl1-mesa-dri) をインストールしてください。</translation>
    </message>
    <message>
        <source>The QML module %1 is missing, or cannot be loaded. Install the package %2.
%3</source>
        <translation>QMLモジュール%1がないか、読み込めません。パッケージ%2をインストールしてください。
%3</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start it from a desktop, or under xvfb-run (package xvfb).</source>
        <translation>ウィンドウを開くディスプレイがありません。デスクトップから起動するか、xvfb-run（パッケージxvfb）を使ってください。</translation>
    </message>
    <message>
        <source>Qt&apos;s platform plugin &quot;%1&quot; is missing, or cannot be loaded. Install or reinstall: %2</source>
        <translation>Qtのプラットフォームプラグイン「%1」がないか、読み込めません。次をインストールし直してください: %2</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Help for what is on screen</source>
        <translation>この画面のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Nothing of this kind came up.</source>
        <translation>該当する結果はありませんでした。</translation>
    </message>
    <message>
        <source>— the last run</source>
        <translation>— 前回の実行</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of this language, in itself</comment>
        <translation>日本語（機械翻訳）</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The language changes when Creel starts again.</source>
        <translation>言語はCreelの再起動後に切り替わります。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>Search by language or code</source>
        <translation>言語名またはコードで検索</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせ中…</translation>
    </message>
    <message>
        <source>Give a server&apos;s address to see its leaderboards.</source>
        <translation>ランキングを見るには、サーバーのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Open a leaderboard run</source>
        <translation>ランキングのプレイ記録を開く</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080</source>
        <translation>例: http://127.0.0.1:8080</translation>
    </message>
    <message>
        <source>Choose one below, or give its number or link</source>
        <translation>下から選ぶか、番号またはリンクを入力</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>上位者</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>読み込む(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>サーバー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>記録(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;pot</source>
        <translation>スポット(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open in the timeline</source>
        <translation>タイムラインで開く(&amp;O)</translation>
    </message>
    <message>
        <source>Nobody has dived here yet.</source>
        <translation>ここではまだ誰もダイブしていません。</translation>
    </message>
    <message>
        <source>Guests on this leaderboard: %L1.</source>
        <translation>このランキングのゲスト: %L1人。</translation>
    </message>
    <message>
        <source>%1 The server has other content than this project.</source>
        <translation>%1 サーバーのコンテンツはこのプロジェクトと異なります。</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1 / %L2ページ</translation>
    </message>
    <message>
        <source>Choose a run, or give its number, or a link that ends in /api/runs/NUMBER.</source>
        <translation>プレイ記録を選ぶか、その番号、または /api/runs/NUMBER で終わるリンクを入力してください。</translation>
    </message>
</context>
<context>
    <name>LocalServer</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Local leaderboard</source>
        <translation>ローカルランキング</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>No address while it is stopped</source>
        <translation>停止中はアドレスがありません</translation>
    </message>
    <message>
        <source>Start a &amp;player</source>
        <translation>プレイヤーを起動(&amp;P)</translation>
    </message>
    <message>
        <source>Open the &amp;web page</source>
        <translation>Webページを開く(&amp;W)</translation>
    </message>
    <message>
        <source>No web browser could be opened. The page is at %1leaders.</source>
        <translation>Webブラウザーを開けませんでした。ページのアドレスは %1leaders です。</translation>
    </message>
    <message>
        <source>&amp;Browse its runs…</source>
        <translation>プレイ記録を閲覧(&amp;B)…</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>一時フォルダーを作成できませんでした: %1</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>チェックしてエクスポート中…</translation>
    </message>
    <message>
        <source>This content cannot be served.</source>
        <translation>このコンテンツは配信できません。</translation>
    </message>
    <message>
        <source>The server ended by itself. %1</source>
        <translation>サーバーが予期せず終了しました。%1</translation>
    </message>
    <message>
        <source>Serving earlier content</source>
        <translation>以前のコンテンツを配信中</translation>
    </message>
    <message>
        <source>Serving the current content</source>
        <translation>現在のコンテンツを配信中</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>起動中…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Only this computer can reach it. It runs on if you close this window, and its runs last until the editor closes.</source>
        <translation>このコンピューターからのみ接続できます。このウィンドウを閉じても動作を続け、プレイ記録はエディターを閉じるまで残ります。</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>Sta&amp;rt</source>
        <translation>起動(&amp;R)</translation>
    </message>
    <message>
        <source>Leaderboard on earlier content</source>
        <translation>ランキング: 以前のコンテンツ</translation>
    </message>
    <message>
        <source>Leaderboard on port %1</source>
        <translation>ランキング: ポート%1</translation>
    </message>
    <message>
        <source>The content has changed since the server started. Restart to serve it: its leaderboards begin empty, and a player must be started anew.</source>
        <translation>サーバーの起動後にコンテンツが変更されました。配信するには再起動してください。ランキングは空になり、プレイヤーも起動し直す必要があります。</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>No section has all of these words.</source>
        <translation>すべての語を含む節はありません。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
</context>
<context>
    <name>MapExchange</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1を読み込み中…</translation>
    </message>
    <message>
        <source>The map was not imported</source>
        <translation>マップはインポートされませんでした</translation>
    </message>
    <message>
        <source>No map was exported</source>
        <translation>マップはエクスポートされませんでした</translation>
    </message>
    <message>
        <source>Export the map of %1</source>
        <translation>%1のマップをエクスポート</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj)</source>
        <translation>Tiledマップ (*.tmx *.tmj)</translation>
    </message>
</context>
<context>
    <name>MapGallery</name>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>MapImportDialog</name>
    <message>
        <source>Make &amp;new tiles, for those that have no record here</source>
        <translation>レコードがないタイルを新規作成(&amp;N)</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空のセル</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>タイルを選択</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>A new tile of open water</source>
        <translation>開けた水域の新規タイル</translation>
    </message>
    <message>
        <source>What the import does</source>
        <translation>インポートの内容</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>インポート先(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Empty cells</source>
        <translation>空のセル(&amp;E)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Tiledマップをインポート</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Tiledマップ (*.tmx *.tmj *.json *.xml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>A new spot: %1</source>
        <translation>新規スポット: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now: %1 × %2</source>
        <translation>現在: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: %1 × %2</source>
        <translation>インポート後: %1 × %2</translation>
    </message>
    <message>
        <source>After the import: see below</source>
        <translation>インポート後: 下記を参照</translation>
    </message>
    <message>
        <source>It is the same map, and nothing would change.</source>
        <translation>同じマップのため、何も変わりません。</translation>
    </message>
    <message>
        <source>It is imported as one step, which Undo takes back.</source>
        <translation>1回の操作としてインポートされ、「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>New tiles (%1): %2</source>
        <translation>新規タイル (%1): %2</translation>
    </message>
</context>
<context>
    <name>MapTools</name>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Pick a tile, or copy a stamp</source>
        <translation>タイルの取得、スタンプのコピー</translation>
    </message>
    <message>
        <source>Move markers</source>
        <translation>マーカーの移動</translation>
    </message>
    <message>
        <source>Add or remove block points</source>
        <translation>ブロック地点の追加と削除</translation>
    </message>
    <message>
        <source>Flip the stamp left to right</source>
        <translation>スタンプを左右反転</translation>
    </message>
    <message>
        <source>Flip the stamp top to bottom</source>
        <translation>スタンプを上下反転</translation>
    </message>
    <message>
        <source>Turn the stamp</source>
        <translation>スタンプを回転</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag copies a stamp.</source>
        <translation>ドラッグで描画します。右ドラッグでスタンプをコピーします。</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>始点から終点までドラッグします。</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>角から対角までドラッグします。</translation>
    </message>
    <message>
        <source>Click to fill all that joins the cell.</source>
        <translation>クリックしたセルにつながる範囲を塗りつぶします。</translation>
    </message>
    <message>
        <source>Click to pick a tile. Drag to copy a stamp.</source>
        <translation>クリックでタイルを取得、ドラッグでスタンプをコピーします。</translation>
    </message>
    <message>
        <source>Drag a marker to move it, or the map to pan.</source>
        <translation>マーカーをドラッグすると移動、マップをドラッグするとスクロールします。</translation>
    </message>
    <message>
        <source>Click to add a block point, or to remove one.</source>
        <translation>クリックでブロック地点を追加または削除します。</translation>
    </message>
    <message>
        <source>Paint flow</source>
        <translation>流れを塗る</translation>
    </message>
    <message>
        <source>Drag the way that the water flows. Click to still it.</source>
        <translation>水の流れる向きにドラッグします。クリックで流れを止めます。</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Block %1</source>
        <translation>ブロック%1</translation>
    </message>
</context>
<context>
    <name>MarkerList</name>
    <message>
        <source>Unlock this block point earlier</source>
        <translation>このブロック地点の解放順を早める</translation>
    </message>
    <message>
        <source>Unlock this block point later</source>
        <translation>このブロック地点の解放順を遅らせる</translation>
    </message>
    <message>
        <source>Remove this block point</source>
        <translation>このブロック地点を削除</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Add block points</source>
        <translation>ブロック地点を追加</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Changed on both sides</source>
        <translation>変更の競合</translation>
    </message>
    <message>
        <source>Another program changed what you edited too</source>
        <translation>編集した箇所が別のプログラムでも変更されました</translation>
    </message>
    <message>
        <source>All &amp;mine</source>
        <translation>すべて自分側(&amp;M)</translation>
    </message>
    <message>
        <source>All from &amp;disk</source>
        <translation>すべてディスク側(&amp;D)</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep what is ticked</source>
        <translation>選んだ値を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Tick the value to keep in each row. Every other change is merged, and one Undo takes it all back.</source>
        <translation>各行で残す値にチェックを入れてください。その他の変更はマージされ、「元に戻す」1回ですべて取り消せます。</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分側</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>ディスク側</translation>
    </message>
    <message>
        <source>The whole record</source>
        <translation>レコード全体</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>ID(&amp;I)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Its file is %1.</source>
        <translation>ファイルは%1です。</translation>
    </message>
    <message>
        <source>Records that refer to it, and will follow: %1.</source>
        <translation>参照が一緒に更新されるレコード: %1。</translation>
    </message>
    <message>
        <source>Made with it: %1.</source>
        <translation>同時に作成: %1。</translation>
    </message>
    <message>
        <source>Renamed with it: %1.</source>
        <translation>一緒に名前を変更: %1。</translation>
    </message>
    <message>
        <source>To make several, put a semicolon between their names.</source>
        <translation>複数作るには、名前をセミコロンで区切ります。</translation>
    </message>
</context>
<context>
    <name>OddsTable</name>
    <message>
        <source>Worth of one fish</source>
        <translation>1匹の価値</translation>
    </message>
    <message>
        <source>Worth of a cast</source>
        <translation>1キャストの価値</translation>
    </message>
    <message>
        <source>The mean price of what bites, if it is always landed.</source>
        <translation>必ず釣り上げられるとした場合の、食いつく魚の平均価格です。</translation>
    </message>
    <message>
        <source>For an angler at full health, who fights whatever bites and strikes each turn.</source>
        <translation>HPが満タンで、どの魚とも戦い、毎ターン攻撃するアングラーの場合です。</translation>
    </message>
    <message>
        <source>Earned by duelling</source>
        <translation>デュエルの収入</translation>
    </message>
    <message>
        <source>The trophy and the victory&apos;s pay, for each cast.</source>
        <translation>1キャストあたりのトロフィーと勝利報酬です。</translation>
    </message>
    <message>
        <source>Bites won</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>How often the duel is won.</source>
        <translation>デュエルに勝つ確率です。</translation>
    </message>
    <message>
        <source>Bites survived</source>
        <translation>生存率</translation>
    </message>
    <message>
        <source>How often it does not end in failed death saves.</source>
        <translation>生死判定の失敗で終わらない確率です。</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>平均ポイント</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Grades of a bite</source>
        <translation>アタリのグレード</translation>
    </message>
    <message>
        <source>Share of the fish</source>
        <translation>魚の割合</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>アタリなし</translation>
    </message>
    <message>
        <source>Rivals beaten</source>
        <translation>ライバルへの勝率</translation>
    </message>
    <message>
        <source>A tie is not counted.</source>
        <translation>引き分けは数えません。</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>デュエルの勝率</translation>
    </message>
    <message>
        <source>From full health, by striking each turn.</source>
        <translation>HP満タンから毎ターン攻撃した場合です。</translation>
    </message>
</context>
<context>
    <name>PaceList</name>
    <message>
        <source>Milestone</source>
        <translation>マイルストーン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間 (分)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>キャスト数</translation>
    </message>
    <message>
        <source>Careers</source>
        <translation>キャリア数</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ティア</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>ロッド</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste records</source>
        <translation>レコードを貼り付け</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>新記録</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>This project has other records with some of these ids. Choose what to do with each.</source>
        <translation>このプロジェクトには同じIDの別のレコードがあります。それぞれの処理を選んでください。</translation>
    </message>
    <message>
        <source>For &amp;all</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Use this project&apos;s</source>
        <translation>既存のものを使う</translation>
    </message>
    <message>
        <source>Paste under a new id</source>
        <translation>新しいIDで貼り付け</translation>
    </message>
    <message>
        <source>Overwrite this project&apos;s</source>
        <translation>既存のものを上書き</translation>
    </message>
    <message>
        <source>It is here already</source>
        <translation>すでにあります</translation>
    </message>
    <message>
        <source>It is new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>何もコピーされませんでした。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1のコピー</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>&amp;Copy records</source>
        <translation>レコードをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste records</source>
        <translation>レコードを貼り付け(&amp;P)</translation>
    </message>
</context>
<context>
    <name>PathBox</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>PathOverlay</name>
    <message>
        <source>Path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>経路なし</translation>
    </message>
    <message>
        <source>%1, left alone</source>
        <translation>%1 (放置)</translation>
    </message>
    <message>
        <source>Draw a fish&apos;s likeliest path while the angler waits.</source>
        <translation>アングラーが待つ間に魚が最も通りやすい経路を描きます。</translation>
    </message>
</context>
<context>
    <name>PieceEffects</name>
    <message>
        <source>Fish landed by the average bot</source>
        <translation>中級ボットが釣り上げた魚</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>With</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>ボットがプレイ中…</translation>
    </message>
    <message>
        <source>Select a piece.</source>
        <translation>装備を選択してください。</translation>
    </message>
    <message>
        <source>An empty slot</source>
        <translation>空きスロット</translation>
    </message>
    <message>
        <source>No spot of its tier, or the next, has fights.</source>
        <translation>同じティアにも次のティアにも、ファイトのあるスポットがありません。</translation>
    </message>
</context>
<context>
    <name>PlaceDiagram</name>
    <message>
        <source>Outpost</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>条件: %1</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>まだ何もありません</translation>
    </message>
</context>
<context>
    <name>PlayControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>Step one &amp;tick</source>
        <translation>1ティック進む(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>New see&amp;d</source>
        <translation>新しいシード(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Night</source>
        <translation>夜(&amp;N)</translation>
    </message>
    <message>
        <source>Turn-&amp;based</source>
        <translation>ターン制(&amp;B)</translation>
    </message>
    <message>
        <source>Tile fights wait for each action.</source>
        <translation>タイルファイトが行動のたびに待機します。</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>シード </translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed fills the water with the same fish.</source>
        <translation>シードが同じなら、同じ魚が出現します。</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
</context>
<context>
    <name>PlayView</name>
    <message>
        <source>The play, on the map</source>
        <translation>マップ上の手順</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>ビート</translation>
    </message>
    <message>
        <source>Back a beat</source>
        <translation>1ビート戻る</translation>
    </message>
    <message>
        <source>Forward a beat</source>
        <translation>1ビート進む</translation>
    </message>
    <message>
        <source>It means to go north.</source>
        <translation>魚は北へ向かおうとしています。</translation>
    </message>
    <message>
        <source>It means to go east.</source>
        <translation>魚は東へ向かおうとしています。</translation>
    </message>
    <message>
        <source>It means to go south.</source>
        <translation>魚は南へ向かおうとしています。</translation>
    </message>
    <message>
        <source>It means to go west.</source>
        <translation>魚は西へ向かおうとしています。</translation>
    </message>
    <message>
        <source>It means to stay.</source>
        <translation>魚はとどまろうとしています。</translation>
    </message>
    <message>
        <source>Angler: %1.</source>
        <translation>アングラー: %1。</translation>
    </message>
    <message>
        <source>A key beat: “%1” looks best, but wins only %2.</source>
        <translation>要所です。「%1」が最善に見えますが、勝率は%2しかありません。</translation>
    </message>
    <message>
        <source>It rams.</source>
        <translation>魚がぶつかります。</translation>
    </message>
    <message>
        <source>The flow carries it.</source>
        <translation>魚が流されます。</translation>
    </message>
    <message>
        <source>Its cell wears.</source>
        <translation>魚のいるセルが崩れます。</translation>
    </message>
    <message>
        <source>%1 turns on.</source>
        <translation>%1がオンになります。</translation>
    </message>
    <message>
        <source>%1 turns off.</source>
        <translation>%1がオフになります。</translation>
    </message>
    <message>
        <source>It is landed.</source>
        <translation>魚を取り込みました。</translation>
    </message>
    <message>
        <source>It is lost.</source>
        <translation>魚を逃しました。</translation>
    </message>
    <message>
        <source>Stamina %1 → %2.</source>
        <translation>スタミナ %1 → %2。</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Plays a pack that Creel exported.</source>
        <translation>Creelでエクスポートしたパックをプレイします。</translation>
    </message>
    <message>
        <source>The pack; otherwise game.creelpack beside this program.</source>
        <translation>パック。省略時はこのプログラムと同じ場所のgame.creelpack。</translation>
    </message>
    <message>
        <source>The saved game; otherwise one in your data folder.</source>
        <translation>セーブデータ。省略時はデータフォルダー内のもの。</translation>
    </message>
    <message>
        <source>A leaderboard, for ranked dives.</source>
        <translation>ランクダイブ用のランキング。</translation>
    </message>
    <message>
        <source>An editor whose edits arrive as you play. It needs no pack.</source>
        <translation>プレイ中に編集内容を受け取るエディター。パックは不要です。</translation>
    </message>
    <message>
        <source>The live link&apos;s pairing code; otherwise it is asked for.</source>
        <translation>ライブリンクのペアリングコード。省略時は入力を求めます。</translation>
    </message>
    <message>
        <source>A language, such as de; otherwise the one chosen last, or the system&apos;s.</source>
        <translation>deなどの言語。省略すると、前回選んだ言語またはシステムの言語になります。</translation>
    </message>
    <message>
        <source>--live is &quot;%1&quot;, but must be HOST:PORT, such as 127.0.0.1:7461.</source>
        <translation>--liveが「%1」ですが、127.0.0.1:7461のようなHOST:PORT形式にしてください。</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (ライブ)</translation>
    </message>
</context>
<context>
    <name>PlaytestActions</name>
    <message>
        <source>Bug reports (*.creelbug);;Playtests (*.json)</source>
        <translation>バグレポート (*.creelbug);;プレイテスト (*.json)</translation>
    </message>
    <message>
        <source>What happened, and what should have</source>
        <translation>実際の動作と、期待した動作</translation>
    </message>
    <message>
        <source>No&amp;te</source>
        <translation>メモ(&amp;T)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>S&amp;cenario…</source>
        <translation>シナリオ(&amp;C)…</translation>
    </message>
    <message>
        <source>Step b&amp;ack</source>
        <translation>1つ戻る(&amp;A)</translation>
    </message>
    <message>
        <source>Step &amp;on</source>
        <translation>1つ進む(&amp;O)</translation>
    </message>
    <message>
        <source>Save as p&amp;laytest…</source>
        <translation>プレイテストとして保存(&amp;L)…</translation>
    </message>
    <message>
        <source>Save bug &amp;report…</source>
        <translation>バグレポートを保存(&amp;R)…</translation>
    </message>
    <message>
        <source>Op&amp;en bug report…</source>
        <translation>バグレポートを開く(&amp;E)…</translation>
    </message>
    <message>
        <source>The run cannot be shown.</source>
        <translation>プレイ記録を表示できません。</translation>
    </message>
    <message>
        <source>Save as playtest</source>
        <translation>プレイテストとして保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>The run does not replay on today&apos;s content.</source>
        <translation>このプレイ記録は現在のコンテンツでは再現できません。</translation>
    </message>
    <message>
        <source>Save bug report</source>
        <translation>バグレポートを保存</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>The bug report was not saved.</source>
        <translation>バグレポートは保存されませんでした。</translation>
    </message>
    <message>
        <source>Local leaderboard ser&amp;ver…</source>
        <translation>ローカルランキングサーバー(&amp;V)…</translation>
    </message>
    <message>
        <source>Bro&amp;wse a leaderboard…</source>
        <translation>ランキングを閲覧(&amp;W)…</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2, scored %3.</source>
        <translation>ランキングのプレイ記録%1 (%2) のスコアは%3です。</translation>
    </message>
    <message>
        <source>It was played on other content. Untick As played to see it on today&apos;s.</source>
        <translation>別のコンテンツでプレイされた記録です。現在のコンテンツで見るには「プレイ当時」をオフにしてください。</translation>
    </message>
    <message>
        <source>It was played on other content, so it may go otherwise here.</source>
        <translation>別のコンテンツでプレイされたため、ここでは展開が変わる場合があります。</translation>
    </message>
    <message>
        <source>It was played under other rules, so it may go otherwise here.</source>
        <translation>別のルールでプレイされたため、ここでは展開が変わる場合があります。</translation>
    </message>
    <message>
        <source>Open bug report</source>
        <translation>バグレポートを開く</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>バグレポートを開けません。</translation>
    </message>
    <message>
        <source>The run first differs here. %1</source>
        <translation>ここで初めて記録と異なります。%1</translation>
    </message>
    <message>
        <source>From Creel %1: %2</source>
        <translation>Creel %1から: %2</translation>
    </message>
</context>
<context>
    <name>ProofProgress</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Prove again</source>
        <translation>再証明</translation>
    </message>
    <message>
        <source>Proving bosses</source>
        <translation>ボスを証明中</translation>
    </message>
    <message>
        <source>Proofs stopped</source>
        <translation>証明を停止しました</translation>
    </message>
</context>
<context>
    <name>QueryBox</name>
    <message>
        <source>Type a name, or a query such as tier=2, tile.stamina&gt;20, tag:sea or in:heron_bend. F1 explains them.</source>
        <translation>名前か、tier=2、tile.stamina&gt;20、tag:sea、in:heron_bend などのクエリを入力します。説明はF1。</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>保存したクエリ</translation>
    </message>
    <message>
        <source>&amp;Remove a saved query</source>
        <translation>保存したクエリを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save this query…</source>
        <translation>このクエリを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>クエリを保存</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>名前:</translation>
    </message>
</context>
<context>
    <name>QuestDiagram</name>
    <message>
        <source>Tier %1</source>
        <translation>ティア%1</translation>
    </message>
    <message>
        <source>Once every boss of
tier %1 is caught</source>
        <translation>ティア%1のボスを
すべて釣った後</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>場所: %1</translation>
    </message>
    <message>
        <source>At no place</source>
        <translation>場所なし</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>エサ: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>No other record is affected. This can be undone.</source>
        <translation>他のレコードには影響しません。この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>These records will lose a reference. This can be undone.</source>
        <translation>次のレコードから参照が外れます。この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新規%1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1のコピー</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>複製(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>何も削除されませんでした</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1しますか？</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Also rename %1</source>
        <translation>%1の名前も変更(&amp;A)</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>「%1」を作成</translation>
    </message>
    <message>
        <source>Add these %1, and create %2 of them</source>
        <translation>この%1件を追加 (新規%2件)</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加されませんでした。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Search, or type a new name</source>
        <translation>検索、または新しい名前を入力</translation>
    </message>
    <message>
        <source>Search, or type names with commas</source>
        <translation>検索、または名前をカンマ区切りで入力</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1: %2 (new)</source>
        <translation>%1: %2 (新規)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (deleted)</source>
        <translation>%1: %2 (削除)</translation>
    </message>
    <message>
        <source>Recover your unsaved edits?</source>
        <translation>未保存の編集を復元しますか？</translation>
    </message>
    <message>
        <source>Creel stopped before they were saved. The last was made at %1.</source>
        <translation>保存する前にCreelが終了しました。最後の編集は%1です。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Unsaved edits were found, but cannot be read</source>
        <translation>未保存の編集が見つかりましたが、読み込めません</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Not now</source>
        <translation>後で(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>幅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>Old map at</source>
        <translation>元のマップの位置</translation>
    </message>
    <message>
        <source>&amp;New cells</source>
        <translation>新しいセル(&amp;N)</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>ScenarioDialog</name>
    <message>
        <source>Free play at the current spot</source>
        <translation>現在のスポットでフリープレイ</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>エサなし</translation>
    </message>
    <message>
        <source>Any, by the odds</source>
        <translation>指定なし (確率どおり)</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>&amp;Tier</source>
        <translation>ティア(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;kill</source>
        <translation>スキル(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quest points</source>
        <translation>クエストポイント(&amp;Q)</translation>
    </message>
    <message>
        <source>Sc&amp;ales</source>
        <translation>ウロコ(&amp;A)</translation>
    </message>
    <message>
        <source>Cl&amp;ock</source>
        <translation>時刻(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>シード(&amp;S)</translation>
    </message>
    <message>
        <source>Quests done</source>
        <translation>完了したクエスト</translation>
    </message>
    <message>
        <source>Bosses caught</source>
        <translation>釣ったボス</translation>
    </message>
    <message>
        <source>Load a player&apos;s sa&amp;ve…</source>
        <translation>セーブデータを読み込む(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Gear</source>
        <translation>装備(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Bait</source>
        <translation>エサ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fish that bites</source>
        <translation>食いつく魚(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>場所(&amp;P)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>The tie&amp;r&apos;s own</source>
        <translation>ティアの標準(&amp;R)</translation>
    </message>
    <message>
        <source>Load a player&apos;s save</source>
        <translation>プレイヤーのセーブデータを読み込む</translation>
    </message>
    <message>
        <source>Saved games (*.creelsave);;All files (*)</source>
        <translation>セーブデータ (*.creelsave);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The save cannot be loaded.</source>
        <translation>セーブデータを読み込めません。</translation>
    </message>
    <message>
        <source>&amp;Money</source>
        <translation>所持金(&amp;M)</translation>
    </message>
    <message>
        <source>A quest&apos;s progress</source>
        <translation>クエストの進行度</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>未受注</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>熟練度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Health</source>
        <translation>体力(&amp;H)</translation>
    </message>
    <message>
        <source>Master&amp;y</source>
        <translation>熟練度(&amp;Y)</translation>
    </message>
    <message>
        <source>Q&amp;uest under way</source>
        <translation>進行中のクエスト(&amp;U)</translation>
    </message>
    <message>
        <source>Pick a saved scenario, or name this one</source>
        <translation>保存したシナリオを選ぶか、名前を付けます</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Sav&amp;e in the project</source>
        <translation>プロジェクトに保存(&amp;E)</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>シナリオは保存されませんでした。</translation>
    </message>
    <message>
        <source>The scenario cannot be loaded.</source>
        <translation>シナリオを読み込めません。</translation>
    </message>
</context>
<context>
    <name>SearchList</name>
    <message>
        <source>Nothing to choose</source>
        <translation>選択肢がありません</translation>
    </message>
    <message>
        <source>Click each one that you want. Esc closes the list.</source>
        <translation>必要なものを順にクリック。Escで閉じます。</translation>
    </message>
</context>
<context>
    <name>SpotResults</name>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>± 95%</source>
        <translation>± 95%</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Of the catch</source>
        <translation>釣果の割合</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>釣り上げ率</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>実測値</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>What the histogram counts</source>
        <translation>ヒストグラムの集計対象</translation>
    </message>
    <message>
        <source>Make the selected figure a target</source>
        <translation>選択した指標を目標にする</translation>
    </message>
    <message>
        <source>never hooked</source>
        <translation>ヒットなし</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>プレイ不可</translation>
    </message>
</context>
<context>
    <name>StaminaBar</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>(not on the map)</source>
        <translation>(マップ上にありません)</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>魚なし</translation>
    </message>
    <message>
        <source>Click to set its temper</source>
        <translation>クリックして性格を設定</translation>
    </message>
    <message>
        <source>From %1 down</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Click to edit. Drag an edge to move it. Double-click to add a phase.</source>
        <translation>クリックで編集、端をドラッグで移動、ダブルクリックでフェーズを追加します。</translation>
    </message>
    <message>
        <source>Stamina %1</source>
        <translation>スタミナ%1</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>釣り上げ</translation>
    </message>
</context>
<context>
    <name>SuggestionsDialog</name>
    <message>
        <source>Make this edit</source>
        <translation>この変更を行う</translation>
    </message>
    <message>
        <source>Suggestions for %1</source>
        <translation>%1への提案</translation>
    </message>
    <message>
        <source>Trying small edits…</source>
        <translation>小さな変更を試しています…</translation>
    </message>
    <message>
        <source>No edit of up to three cells, markers or figures was found. Try Generate, or other tactics.</source>
        <translation>セル、マーカー、数値の3か所以内の変更では見つかりませんでした。「生成」か別の戦術を試してください。</translation>
    </message>
    <message>
        <source>Change nothing in the fight, and allow up to %1 of wins without a tactic.</source>
        <translation>ファイトは変えず、戦術なしの勝率を%1まで許容します。</translation>
    </message>
    <message>
        <source>After any one of these edits of the fight, the boss is proved and is not mindless.</source>
        <translation>ファイトへのこれらの編集のどれか1つで、ボスは証明され、単調ではなくなります。</translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Today, at %1: %2</source>
        <translation>現在の値%1：%2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1のとき：%2</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>This number moves no target, and no figure of a spot.</source>
        <translation>この数値は目標にもスポットの指標にも影響しません。</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>ボットがプレイ中…</translation>
    </message>
    <message>
        <source>Click a point to take its value. The bars are 95% confidence.</source>
        <translation>点をクリックするとその値を採用します。バーは95%信頼区間です。</translation>
    </message>
</context>
<context>
    <name>SwitchForm</name>
    <message>
        <source>It turns on when</source>
        <translation>オンになる条件</translation>
    </message>
    <message>
        <source>While it is on</source>
        <translation>オンの間</translation>
    </message>
    <message>
        <source>It turns off when</source>
        <translation>オフになる条件</translation>
    </message>
    <message>
        <source>%1 becomes</source>
        <translation>%1の変化先</translation>
    </message>
    <message>
        <source>Swap a tile…</source>
        <translation>タイルを置換…</translation>
    </message>
    <message>
        <source>Change the fish</source>
        <translation>魚を変える</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>SwitchList</name>
    <message>
        <source>Edit this switch</source>
        <translation>このスイッチを編集</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>スイッチを追加</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Tick it to see the map while it is on.</source>
        <translation>チェックするとオンの間のマップを表示します。</translation>
    </message>
</context>
<context>
    <name>TargetList</name>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>目標範囲</translation>
    </message>
    <message>
        <source>Meet this target…</source>
        <translation>この目標を満たす…</translation>
    </message>
    <message>
        <source>Add a target for the whole game</source>
        <translation>ゲーム全体の目標を追加</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>プレイできません</translation>
    </message>
</context>
<context>
    <name>TierList</name>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Tier %1 fish</source>
        <translation>ティア%1の魚</translation>
    </message>
    <message>
        <source>Tier %1 gear</source>
        <translation>ティア%1の装備</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Edit this tile</source>
        <translation>このタイルを編集</translation>
    </message>
    <message>
        <source>New Tile…</source>
        <translation>新規タイル…</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>drain %1, snag %2</source>
        <translation>消耗%1、根掛かり%2</translation>
    </message>
    <message>
        <source>drain %1</source>
        <translation>消耗%1</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>流れあり</translation>
    </message>
    <message>
        <source>wears</source>
        <translation>崩れる</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>The cast</source>
        <translation>キャスト</translation>
    </message>
    <message>
        <source>The hook sinks</source>
        <translation>フックが沈む</translation>
    </message>
    <message>
        <source>It surfaces</source>
        <translation>水面に到達</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>イニシアチブ</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>a condition&apos;s damage</source>
        <translation>状態異常のダメージ</translation>
    </message>
    <message>
        <source>a lost turn</source>
        <translation>行動不能</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>状態異常</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>death save</source>
        <translation>生死判定</translation>
    </message>
    <message>
        <source>Angler: %1</source>
        <translation>アングラー: %1</translation>
    </message>
    <message>
        <source>Fish: %1</source>
        <translation>魚: %1</translation>
    </message>
    <message>
        <source>, rolls %1</source>
        <translation>、ロール%1</translation>
    </message>
    <message>
        <source>, %1 damage</source>
        <translation>、%1ダメージ</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1が食いつく</translation>
    </message>
    <message>
        <source>Beat %1: stamina %2, snag %3, and it means to %4</source>
        <translation>ビート%1: スタミナ%2、根掛かり%3、次の動きは%4</translation>
    </message>
    <message>
        <source>go north</source>
        <translation>北へ移動</translation>
    </message>
    <message>
        <source>go east</source>
        <translation>東へ移動</translation>
    </message>
    <message>
        <source>go south</source>
        <translation>南へ移動</translation>
    </message>
    <message>
        <source>go west</source>
        <translation>西へ移動</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>The fish is immune to that</source>
        <translation>この魚には無効</translation>
    </message>
    <message>
        <source>Another phase begins</source>
        <translation>次のフェーズが開始</translation>
    </message>
    <message>
        <source>Step %1 of the cast</source>
        <translation>キャストのステップ%1</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>釣り上げ</translation>
    </message>
    <message>
        <source>Lost: the line snaps</source>
        <translation>失敗: ライン切れ</translation>
    </message>
    <message>
        <source>Lost: it escapes</source>
        <translation>失敗: 魚が逃走</translation>
    </message>
    <message>
        <source>The line is cut</source>
        <translation>ラインを切断</translation>
    </message>
    <message>
        <source>The angler flees</source>
        <translation>アングラーが逃走</translation>
    </message>
    <message>
        <source>The angler survives</source>
        <translation>アングラーが生還</translation>
    </message>
    <message>
        <source>The angler is defeated</source>
        <translation>アングラーが敗北</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>The flow carries it</source>
        <translation>魚が流される</translation>
    </message>
    <message>
        <source>Its cell wears</source>
        <translation>魚のいるセルが崩れる</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1が始まる</translation>
    </message>
    <message>
        <source>%1 turns on</source>
        <translation>%1がオンになる</translation>
    </message>
    <message>
        <source>%1 turns off</source>
        <translation>%1がオフになる</translation>
    </message>
    <message>
        <source>It turns back at %1</source>
        <translation>%1で折り返し</translation>
    </message>
    <message>
        <source>Hits the wall at %1</source>
        <translation>%1で壁に衝突</translation>
    </message>
    <message>
        <source>Hooks %1 at %2</source>
        <translation>%2で%1がヒット</translation>
    </message>
    <message>
        <source>Hits %1 at %2</source>
        <translation>%2で%1に衝突</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>As played</source>
        <translation>プレイ当時</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>A beat, turn or touch back (F9)</source>
        <translation>前のビート、ターン、接触へ (F9)</translation>
    </message>
    <message>
        <source>A beat, turn or touch on (F10)</source>
        <translation>次のビート、ターン、接触へ (F10)</translation>
    </message>
    <message>
        <source>Position in the cast</source>
        <translation>キャスト内の位置</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>On the content that it was played on, and not today&apos;s</source>
        <translation>現在ではなく、プレイした当時のコンテンツを使います</translation>
    </message>
    <message>
        <source>Press F5 to cast. Each event is listed here: click one to go back to it, and play on from there.</source>
        <translation>F5でキャストします。ここに並ぶイベントをクリックすると、その時点に戻って続きをプレイできます。</translation>
    </message>
    <message>
        <source>Since the edit, the run ends sooner.</source>
        <translation>編集により、プレイが早く終わるようになりました。</translation>
    </message>
    <message>
        <source>Since the edit, the run differs from its start.</source>
        <translation>編集により、プレイが最初から変わりました。</translation>
    </message>
    <message>
        <source>Since the edit, the run first differs at %1. %2.</source>
        <translation>編集により、%1の時点からプレイが変わりました。%2。</translation>
    </message>
    <message>
        <source>The scenario forces %1.</source>
        <translation>シナリオで%1に固定されています。</translation>
    </message>
    <message>
        <source>The play, with chosen luck</source>
        <translation>運を選んだプレイ</translation>
    </message>
    <message>
        <source>This cast is a walkthrough&apos;s, whose luck was chosen.</source>
        <translation>このキャストは、運を選んだ攻略手順のものです。</translation>
    </message>
    <message>
        <source>The report&apos;s screenshot</source>
        <translation>レポートのスクリーンショット</translation>
    </message>
    <message>
        <source>Click a step to go back to it, and play on from there. A cast&apos;s events are listed here.</source>
        <translation>ステップをクリックすると戻って続きから遊べます。キャストのイベントはここに表示されます。</translation>
    </message>
</context>
<context>
    <name>TrafficOverlay</name>
    <message>
        <source>Fights</source>
        <translation>ファイト</translation>
    </message>
    <message>
        <source>Where fights go: the share of the average bot&apos;s beats that end on each cell.</source>
        <translation>ファイトの分布: 中級ボットのビートが各セルで終わる割合です。</translation>
    </message>
</context>
<context>
    <name>TreeModel</name>
    <message>
        <source>A draft</source>
        <translation>下書き</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>Fields that may change</source>
        <translation>変更してよいフィールド</translation>
    </message>
    <message>
        <source>With a quarter less</source>
        <translation>4分の1減らすと</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Looking for the fields that matter most…</source>
        <translation>影響の大きいフィールドを探しています…</translation>
    </message>
    <message>
        <source>Meet this target</source>
        <translation>この目標を満たす</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1の目標は%2です。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>No number that is set moves this figure.</source>
        <translation>設定済みの数値でこの指標を動かすものはありません。</translation>
    </message>
    <message>
        <source>Tick the fields that may change, and search. Every other target and every proof will be kept.</source>
        <translation>変更してよいフィールドにチェックを付けて検索します。ほかの目標とすべての証明は保たれます。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>停止しました。何も変更されていません。</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>ボットがプレイ中…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>プレイできません</translation>
    </message>
    <message>
        <source>Every target holds already.</source>
        <translation>すべての目標をすでに満たしています。</translation>
    </message>
    <message>
        <source>With these changes every target holds, also on seeds that the search never saw.</source>
        <translation>この変更ですべての目標を満たします。検索に使っていないシードでも確認済みです。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>VerdictBanner</name>
    <message>
        <source>The proof of %1 was stopped</source>
        <translation>%1の証明を停止しました</translation>
    </message>
    <message>
        <source>Proving %1…</source>
        <translation>%1を証明中…</translation>
    </message>
    <message>
        <source>It starts again with the next edit, or with Prove again in the status bar.</source>
        <translation>次に編集するか、ステータスバーの「再証明」を押すと再開します。</translation>
    </message>
    <message>
        <source>%1 can be won</source>
        <translation>%1は攻略可能です</translation>
    </message>
    <message>
        <source>Tick a tactic to prove that it needs a trick.</source>
        <translation>戦術にチェックを入れると、攻略にコツが必要なことを証明できます。</translation>
    </message>
    <message>
        <source>%1 is proved</source>
        <translation>%1は証明済みです</translation>
    </message>
    <message>
        <source>%1 cannot be proved yet</source>
        <translation>%1はまだ証明できません</translation>
    </message>
    <message>
        <source>%1 is not proved</source>
        <translation>%1は証明されていません</translation>
    </message>
    <message>
        <source>Suggest…</source>
        <translation>提案…</translation>
    </message>
    <message>
        <source>Look for the smallest edits that mend this boss.</source>
        <translation>このボスを直す最小の変更を探します。</translation>
    </message>
    <message>
        <source>%1 can be won without thought</source>
        <translation>%1には考えずに勝てます</translation>
    </message>
</context>
<context>
    <name>VerdictWords</name>
    <message>
        <source>Impossible with this loadout, however well it is played.</source>
        <translation>この装備セットでは、どれほどうまくプレイしても勝てません。</translation>
    </message>
    <message>
        <source>Won only %1 of the time with best play, and it must be %2.</source>
        <translation>最善手でも勝率は%1です。%2が必要です。</translation>
    </message>
    <message>
        <source>Impossible without %1.</source>
        <translation>%1なしでは勝てません。</translation>
    </message>
    <message>
        <source>Won only %1 of the time without %2.</source>
        <translation>%2なしでの勝率はわずか%1です。</translation>
    </message>
    <message>
        <source>Still won %1 of the time without %2.</source>
        <translation>%2なしでも勝率が%1あります。</translation>
    </message>
    <message>
        <source>Too many states</source>
        <translation>状態数が多すぎます</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>勝利不可</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>勝率%1</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time.</source>
        <translation>%1だけで%2の確率で勝てます。</translation>
    </message>
    <message>
        <source>It has too many states.</source>
        <translation>状態が多すぎます。</translation>
    </message>
    <message>
        <source>Best play %1</source>
        <translation>最善手 %1</translation>
    </message>
    <message>
        <source>with slips %1</source>
        <translation>ミスあり %1</translation>
    </message>
    <message>
        <source>mindless %1</source>
        <translation>考えなし %1</translation>
    </message>
    <message>
        <source>without a tactic %1</source>
        <translation>戦術なし %1</translation>
    </message>
</context>
<context>
    <name>WhenButton</name>
    <message>
        <source>Hour, season and weather</source>
        <translation>時刻・季節・天気</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>いつでも</translation>
    </message>
    <message>
        <source>&amp;Hour</source>
        <translation>時刻(&amp;H)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>&amp;Season</source>
        <translation>季節(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Weather</source>
        <translation>天気(&amp;W)</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>and %1 more</source>
        <translation>他%1件</translation>
    </message>
</context>
<context>
    <name>ZoneForm</name>
    <message>
        <source>A search finds bait %1 of the time.</source>
        <translation>探索でエサが見つかる確率は%1です。</translation>
    </message>
    <message>
        <source>Of finds</source>
        <translation>発見あたり</translation>
    </message>
    <message>
        <source>Of searches</source>
        <translation>探索あたり</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Bait table</source>
        <translation>エサテーブル</translation>
    </message>
    <message>
        <source>No bait tables</source>
        <translation>エサテーブルなし</translation>
    </message>
    <message>
        <source>New Bait Table…</source>
        <translation>新規エサテーブル…</translation>
    </message>
    <message>
        <source>A bait table is searched with a d20.</source>
        <translation>エサテーブルはd20で探索します。</translation>
    </message>
</context>
<context>
    <name>creel</name>
    <message>
        <source>It is only a Git LFS pointer. Run git lfs pull.</source>
        <translation>Git LFSのポインターしかありません。git lfs pullを実行してください。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged. Export it again.</source>
        <translation>ファイルが途中で切れているか、破損しています。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>It is not glTF. Line %1: %2</source>
        <translation>glTFではありません。%1行目: %2</translation>
    </message>
    <message>
        <source>It is not glTF 2. Export it again.</source>
        <translation>glTF 2ではありません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it without that.</source>
        <translation>拡張機能%1が必要です。それを使わずにエクスポートしてください。</translation>
    </message>
    <message>
        <source>It is not valid glTF: %1.</source>
        <translation>正しいglTFではありません: %1。</translation>
    </message>
    <message>
        <source>Its %1[%2] is missing or damaged. Export it again.</source>
        <translation>%1[%2]がないか、破損しています。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Its scene has no triangles.</source>
        <translation>シーンに三角形がありません。</translation>
    </message>
    <message>
        <source>It has more than %1 triangles, which is the limit.</source>
        <translation>三角形が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>It names %1, which is not a file within assets/.</source>
        <translation>%1を参照していますが、assets/内のファイルではありません。</translation>
    </message>
    <message>
        <source>It needs %1. %2</source>
        <translation>%1が必要です。%2</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>ファイルがありません。</translation>
    </message>
    <message>
        <source>Its images[%1] is larger than %2 × %2, which is the limit.</source>
        <translation>images[%1]が上限の%2 × %2を超えています。</translation>
    </message>
    <message>
        <source>It has more than %1 colour textures, which is the limit.</source>
        <translation>カラーテクスチャが上限の%1枚を超えています。</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>名前を%1に変更</translation>
    </message>
    <message>
        <source>The map has no cells. Give it rows, or resize it.</source>
        <translation>マップにセルがありません。行を追加するか、サイズを変更してください。</translation>
    </message>
    <message>
        <source>The angler</source>
        <translation>アングラー</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始地点</translation>
    </message>
    <message>
        <source>A block point</source>
        <translation>ブロック地点</translation>
    </message>
    <message>
        <source>The map is larger than %1 × %1 cells, which is the limit. Make it smaller.</source>
        <translation>マップが上限の%1 × %1セルを超えています。小さくしてください。</translation>
    </message>
    <message>
        <source>The legend has more than %1 entries, which is the limit. Use fewer tiles.</source>
        <translation>凡例の項目が上限の%1個を超えています。タイルを減らしてください。</translation>
    </message>
    <message>
        <source>The map has more than %1 block points, which is the limit. Remove some.</source>
        <translation>マップのブロック地点が上限の%1個を超えています。いくつか削除してください。</translation>
    </message>
    <message>
        <source>The legend&apos;s key %1 must be one character.</source>
        <translation>凡例のキー%1は1文字にしてください。</translation>
    </message>
    <message>
        <source>Remove it from the legend</source>
        <translation>凡例から削除</translation>
    </message>
    <message>
        <source>The cell at %1 has no tile: the legend lacks %2. Paint over it, or add it to the legend.</source>
        <translation>%1のセルにタイルがありません。凡例に%2がないためです。塗り替えるか、凡例に追加してください。</translation>
    </message>
    <message>
        <source>%1 is at %2, which is off the %3 × %4 map. Move it onto the map.</source>
        <translation>%1の位置%2は、%3 × %4のマップの外です。マップ内に移動してください。</translation>
    </message>
    <message>
        <source>%1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>%1の位置%2は、魚が泳げない%3の上です。移動するか、通行可能なタイルで塗ってください。</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>%1に移動</translation>
    </message>
    <message>
        <source>Fish are fought on tiles here, but the spot has no map. Add one.</source>
        <translation>このスポットはタイルファイトを使いますが、マップがありません。追加してください。</translation>
    </message>
    <message>
        <source>A boss is fought on a map, but neither it nor %1 has one. Add one.</source>
        <translation>ボスとはマップ上で戦いますが、ボスにも%1にもマップがありません。追加してください。</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1に変更</translation>
    </message>
    <message>
        <source>The table is empty, so a search finds nothing. Add a bait.</source>
        <translation>表が空のため、探索しても何も見つかりません。エサを追加してください。</translation>
    </message>
    <message>
        <source>Every weight in the table is 0, so a search finds nothing. Raise one.</source>
        <translation>表のウェイトがすべて0のため、探索しても何も見つかりません。どれかを増やしてください。</translation>
    </message>
    <message>
        <source>Give the first a weight of 1</source>
        <translation>先頭のウェイトを1にする</translation>
    </message>
    <message>
        <source>Level %1 must take more xp than the %2 of level %3.</source>
        <translation>レベル%1に必要なXPは、レベル%3の%2より多くしてください。</translation>
    </message>
    <message>
        <source>The table is empty. Add a row, or reset it.</source>
        <translation>表が空です。行を追加するか、リセットしてください。</translation>
    </message>
    <message>
        <source>Reset the table</source>
        <translation>表をリセット</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit. Remove some.</source>
        <translation>表の行数が上限の%1行を超えています。いくつか削除してください。</translation>
    </message>
    <message>
        <source>No row takes a total under %1. Leave the first row&apos;s lower end empty.</source>
        <translation>合計値が%1未満の場合の行がありません。最初の行の下限を空にしてください。</translation>
    </message>
    <message>
        <source>Open that end</source>
        <translation>その端を空にする</translation>
    </message>
    <message>
        <source>No row takes a total over %1. Leave the last row&apos;s upper end empty.</source>
        <translation>合計値が%1を超える場合の行がありません。最後の行の上限を空にしてください。</translation>
    </message>
    <message>
        <source>Row %1 has no upper end, so it overlaps row %2. Give it one.</source>
        <translation>行%1に上限がないため、行%2と重なっています。上限を設定してください。</translation>
    </message>
    <message>
        <source>Row %1 runs from %2 down to %3. Put the smaller first.</source>
        <translation>行%1の範囲が%2から%3と逆順です。小さい方を先にしてください。</translation>
    </message>
    <message>
        <source>Rows %1 and %2 overlap: both take a total of %3. Start row %2 at %4.</source>
        <translation>行%1と行%2が重なっており、どちらも合計値%3を含みます。行%2を%4から始めてください。</translation>
    </message>
    <message>
        <source>Rows %1 and %2 leave a gap: neither takes a total of %3. Start row %2 there.</source>
        <translation>行%1と行%2の間に隙間があり、どちらも合計値%3を含みません。行%2をその値から始めてください。</translation>
    </message>
    <message>
        <source>Two rows have the id %1. Give each its own.</source>
        <translation>IDが%1の行が2つあります。別々のIDにしてください。</translation>
    </message>
    <message>
        <source>The size %1 has no price for the grade %2. Give it one.</source>
        <translation>サイズ%1にグレード%2の価格がありません。設定してください。</translation>
    </message>
    <message>
        <source>min is %1, but must not be above max, %2.</source>
        <translation>minは%1ですが、maxの%2以下にしてください。</translation>
    </message>
    <message>
        <source>%1 is no share from 0 to 1. Write 70% as 0.7.</source>
        <translation>%1は0～1の割合ではありません。70%は0.7と入力します。</translation>
    </message>
    <message>
        <source>%1 is ordinary bait, and only special bait hooks a boss. Choose another, or make it special.</source>
        <translation>%1は通常のエサですが、ボスは特別なエサでしか掛かりません。別のエサを選ぶか、特別なエサにしてください。</translation>
    </message>
    <message>
        <source>Make %1 special</source>
        <translation>%1を特別なエサにする</translation>
    </message>
    <message>
        <source>%1 hooks %2 at this spot already. Give each boss a bait of its own.</source>
        <translation>このスポットでは、すでに%1で%2が掛かります。ボスごとに別のエサを設定してください。</translation>
    </message>
    <message>
        <source>%1 is a draft, so packs will lack it. Finish the draft, or remove the reference.</source>
        <translation>%1は下書きのため、パックに含まれません。下書きを完成させるか、参照を削除してください。</translation>
    </message>
    <message>
        <source>Mark %1 as finished</source>
        <translation>%1を完成済みにする</translation>
    </message>
    <message>
        <source>%1 is its own parent, so it can never be bought. Choose another parent, or none.</source>
        <translation>%1は自身が親のため、購入できません。別の親を選ぶか、親をなしにしてください。</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, by way of %2, so none of them can be bought. Take away one parent.</source>
        <translation>%1は%2を経て自身の祖先になっているため、どれも購入できません。どれかの親を外してください。</translation>
    </message>
    <message>
        <source>Remove the parent of %1</source>
        <translation>%1の親を外す</translation>
    </message>
    <message>
        <source>%1 is listed twice, and counts once. Remove one.</source>
        <translation>%1が2回指定されていますが、1回分しか数えません。片方を削除してください。</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>リストから削除</translation>
    </message>
    <message>
        <source>%1 is empty. Choose one from %2.</source>
        <translation>%1が空です。%2から選んでください。</translation>
    </message>
    <message>
        <source>There is no %1 in %2. Add it, or remove the reference.</source>
        <translation>%2に%1がありません。追加するか、参照を削除してください。</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3. Use that, or add the record.</source>
        <translation>%2に%1がありません。最も近いIDは%3です。それを使うか、レコードを追加してください。</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. Add it, or paint over it.</source>
        <translation>%1のセルは%2で塗られていますが、そのタイルは存在しません。追加するか、塗り替えてください。</translation>
    </message>
    <message>
        <source>The cell at %1 is painted with %2, but there is no such tile. The nearest id is %3.</source>
        <translation>%1のセルは%2で塗られていますが、そのタイルは存在しません。最も近いIDは%3です。</translation>
    </message>
    <message>
        <source>Remove the reference</source>
        <translation>参照を削除</translation>
    </message>
    <message>
        <source>%1 shares the cell %2 with %3, which hides it. Move one of them.</source>
        <translation>%1は%3と同じセル%2にあり、隠れています。どちらかを移動してください。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1に移動</translation>
    </message>
    <message>
        <source>Saved games may hold %1, but as a draft it stays out of the pack. Finish it.</source>
        <translation>%1はセーブデータに含まれる可能性がありますが、下書きのためパックに入りません。完成させてください。</translation>
    </message>
    <message>
        <source>Saved games may hold %1 (%2), which is gone. Bring it back, or list %3 in the former_ids of the record that takes its place.</source>
        <translation>セーブデータに含まれる可能性のある%1 (%2) がなくなっています。元に戻すか、代わりとなるレコードのformer_idsに%3を追加してください。</translation>
    </message>
    <message>
        <source>Saved games may hold the size %1, which is gone. Give a row that id again.</source>
        <translation>セーブデータに含まれる可能性のあるサイズ%1がなくなっています。どれかの行にそのIDを付け直してください。</translation>
    </message>
    <message>
        <source>%1 and %2 share a slot, so no player can carry this loadout. Remove one.</source>
        <translation>%1と%2は同じスロットのため、この装備セットは装備できません。片方を外してください。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>There is no text at %1, so this translation is never shown. Remove it.</source>
        <translation>%1にテキストがないため、この翻訳は表示されません。削除してください。</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>翻訳を削除</translation>
    </message>
    <message>
        <source>There is no size %1 in the dice tables. The nearest id is %2.</source>
        <translation>ダイスの表にサイズ%1がありません。最も近いIDは%2です。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a spot, or delete it.</source>
        <translation>%1はどこからも参照されていません。スポットに追加するか、削除してください。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Paint a map with it, or delete it.</source>
        <translation>%1はどこからも参照されていません。マップで使うか、削除してください。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have gear or a fish inflict it, or delete it.</source>
        <translation>%1はどこからも参照されていません。装備や魚が付与するようにするか、削除してください。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, found or given, or delete it.</source>
        <translation>%1はどこからも参照されていません。販売、探索、報酬のいずれかに加えるか、削除してください。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Add it to a place, or delete it.</source>
        <translation>%1はどこからも参照されていません。場所に追加するか、削除してください。</translation>
    </message>
    <message>
        <source>Nothing refers to %1. Have it sold, dropped or given, or delete it.</source>
        <translation>%1はどこからも参照されていません。販売、ドロップ、報酬のいずれかに加えるか、削除してください。</translation>
    </message>
    <message>
        <source>is not JSON: %1</source>
        <translation>JSONではありません: %1</translation>
    </message>
    <message>
        <source>is a spreadsheet&apos;s error. Mend its formula</source>
        <translation>スプレッドシートのエラーです。数式を修正してください</translation>
    </message>
    <message>
        <source>has more than %1 items, which is the limit</source>
        <translation>項目数が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>must start with %1, as an export writes it</source>
        <translation>エクスポート時と同じく%1で始める必要があります</translation>
    </message>
    <message>
        <source>is not a range. If the spreadsheet made a date of it, format the column as text and type it again</source>
        <translation>範囲ではありません。スプレッドシートで日付に変換された場合は、列の書式をテキストにして入力し直してください</translation>
    </message>
    <message>
        <source>is not a range, such as 0–40</source>
        <translation>0–40のような範囲ではありません</translation>
    </message>
    <message>
        <source>is not a cell: two whole numbers, such as 3, 4</source>
        <translation>セル (3, 4のような2つの整数) ではありません</translation>
    </message>
    <message>
        <source>is not a number, or a sum such as 2 + 0.5/level + 1/luck</source>
        <translation>数値でも、2 + 0.5/level + 1/luckのような式でもありません</translation>
    </message>
    <message>
        <source>is neither yes nor no</source>
        <translation>yesでもnoでもありません</translation>
    </message>
    <message>
        <source>must have a line for each item, with its fields as in &quot;%1: …; %2: …&quot;</source>
        <translation>項目ごとに1行とし、フィールドを「%1: …; %2: …」のように書く必要があります</translation>
    </message>
    <message>
        <source>names %1 twice</source>
        <translation>%1を2回指定しています</translation>
    </message>
    <message>
        <source>must be pairs, such as &quot;bass: 2, pike: 3&quot;</source>
        <translation>「bass: 2, pike: 3」のようなペアにする必要があります</translation>
    </message>
    <message>
        <source>could mean %1. Give the id</source>
        <translation>%1のどれを指すか特定できません。IDを指定してください</translation>
    </message>
    <message>
        <source>Line %1, column %2: the quote that opens this cell is never closed. Close it, or remove it.</source>
        <translation>%1行%2列: このセルの引用符が閉じられていません。閉じるか、削除してください。</translation>
    </message>
    <message>
        <source>That is too many cells to paste. Import them from a file.</source>
        <translation>セルが多すぎて貼り付けられません。ファイルからインポートしてください。</translation>
    </message>
    <message>
        <source>A file may have at most %1 tables.</source>
        <translation>1ファイルに含められる表は%1個までです。</translation>
    </message>
    <message>
        <source>is not a number</source>
        <translation>数値ではありません</translation>
    </message>
    <message>
        <source>has the unit %1, which cannot be converted to %2</source>
        <translation>単位が%1のため、%2に変換できません</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1は%2。</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>この値は%1。</translation>
    </message>
    <message>
        <source>%1 is rounded to three decimal places.</source>
        <translation>%1は小数第3位までに丸められます。</translation>
    </message>
    <message>
        <source>This must be a group of fields in { }.</source>
        <translation>{ }で囲んだフィールドのグループにしてください。</translation>
    </message>
    <message>
        <source>is a date. If the spreadsheet made it of a range such as 1-5, format the column as text and type it again</source>
        <translation>日付です。スプレッドシートで1-5のような範囲が変換された場合は、列の書式をテキストにして入力し直してください</translation>
    </message>
    <message>
        <source>There is a cell in column %1, but a table may have at most %2 columns.</source>
        <translation>列%1にセルがありますが、表の列数は%2列までです。</translation>
    </message>
    <message>
        <source>The cell in column %1 holds more than %2 MiB, which is the limit for a record.</source>
        <translation>列%1のセルが、レコードの上限の%2 MiBを超えています。</translation>
    </message>
    <message>
        <source>A table may have at most %1 cells. Split it.</source>
        <translation>表のセル数は%1個までです。分割してください。</translation>
    </message>
    <message>
        <source>A table may have at most %1 rows, which is the limit for a project&apos;s records.</source>
        <translation>表の行数は、プロジェクトのレコード数の上限である%1行までです。</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB, unpacked.</source>
        <translation>インポートできるファイルは、展開後のサイズで%1 MiBまでです。</translation>
    </message>
    <message>
        <source>Some records cannot be read. Mend their files first.</source>
        <translation>読み込めないレコードがあります。先にそのファイルを修正してください。</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .tsv or .xlsx.</source>
        <translation>%1の拡張子は.csv、.tsv、.xlsxのいずれかにしてください。</translation>
    </message>
    <message>
        <source>A project may have at most %1 records.</source>
        <translation>プロジェクトのレコードは%1件までです。</translation>
    </message>
    <message>
        <source>%1 The row is skipped.</source>
        <translation>%1 この行はスキップされます。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1行%2列: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>A second table starts here, with other columns. Import each from a file or a sheet of its own.</source>
        <translation>ここから列の異なる2つ目の表が始まります。それぞれ別のファイルかシートからインポートしてください。</translation>
    </message>
    <message>
        <source>A table&apos;s lists may have at most %1 items in all. Split it.</source>
        <translation>表内のリストの項目は合計%1個までです。分割してください。</translation>
    </message>
    <message>
        <source>%1 is taken for a note or a total, and passed over.</source>
        <translation>%1はメモまたは合計と見なされ、無視されます。</translation>
    </message>
    <message>
        <source>%1 is past the header&apos;s last column. If a cell has the separator in it, put the cell in quotes.</source>
        <translation>%1がヘッダーの最後の列より右にあります。区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The rows on line %1 and line %2 are both for %3. Delete one, or give each its own id.</source>
        <translation>%1行目と%2行目はどちらも%3の行です。片方を削除するか、別々のIDにしてください。</translation>
    </message>
    <message>
        <source>The row has neither an id nor a name.</source>
        <translation>この行にはIDも名前もありません。</translation>
    </message>
    <message>
        <source>%1 is the name of %2. Give the id.</source>
        <translation>%1は%2の名前です。IDを指定してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read. Mend that file first.</source>
        <translation>%1を読み込めません。先にそのファイルを修正してください。</translation>
    </message>
    <message>
        <source>There is no %1 in %2. The nearest id is %3.</source>
        <translation>%2に%1がありません。最も近いIDは%3です。</translation>
    </message>
    <message>
        <source>There is no %1 in %2 yet. Add it, or remove the reference.</source>
        <translation>%2にはまだ%1がありません。追加するか、参照を削除してください。</translation>
    </message>
    <message>
        <source>%1 more of this sort are not listed.</source>
        <translation>同種の問題が他に%1件あります (省略)。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>Only the sheet %1 is read, and not %2.</source>
        <translation>シート%1のみ読み込み、%2は読み込みません。</translation>
    </message>
    <message>
        <source>The columns %1 and %2 are both for %3. Skip one.</source>
        <translation>列%1と列%2がどちらも%3に対応しています。片方をスキップしてください。</translation>
    </message>
    <message>
        <source>The column %1 is not imported. Map it to a field, or skip it.</source>
        <translation>列%1はインポートされません。フィールドに割り当てるか、スキップしてください。</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>列%1がありません。</translation>
    </message>
    <message>
        <source>This is HTML or XML, which Creel does not read as a table. Save it as xlsx or CSV.</source>
        <translation>HTMLやXMLは、Creelでは表として読み込めません。xlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>This is an old Excel file (.xls), or a workbook with a password. Save it as xlsx or CSV, without a password.</source>
        <translation>古いExcelファイル (.xls) か、パスワード付きのブックです。パスワードなしのxlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表が空です。</translation>
    </message>
    <message>
        <source>A workbook may have at most %1 parts.</source>
        <translation>ブックのパーツは%1個までです。</translation>
    </message>
    <message>
        <source>The workbook&apos;s XML is nested deeper, or has more attributes, than a spreadsheet writes.</source>
        <translation>ブックのXMLが、通常のスプレッドシートよりも深く入れ子になっているか、属性が多すぎます。</translation>
    </message>
    <message>
        <source>This is no xlsx workbook, or a damaged one (%1). Save it again.</source>
        <translation>xlsxブックではないか、破損しています (%1)。保存し直してください。</translation>
    </message>
    <message>
        <source>This is an OpenDocument file (.ods), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>OpenDocumentファイル (.ods) はCreelでは読み込めません。xlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>This is a binary workbook (.xlsb), which Creel does not read. Save it as xlsx or CSV.</source>
        <translation>バイナリブック (.xlsb) はCreelでは読み込めません。xlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>This is a zip file, but no xlsx workbook. Save the table as xlsx or CSV.</source>
        <translation>zipファイルですが、xlsxブックではありません。表をxlsxかCSVで保存してください。</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>ブックを作成できません: %1</translation>
    </message>
    <message>
        <source>The layer %1 has the encoding %2. Save it as CSV or Base64.</source>
        <translation>レイヤー%1のエンコーディングは%2です。CSVかBase64で保存してください。</translation>
    </message>
    <message>
        <source>In the layer %1, %2 is not a tile&apos;s number.</source>
        <translation>レイヤー%1の%2はタイル番号ではありません。</translation>
    </message>
    <message>
        <source>%1 (cell %2)</source>
        <translation>%1 (セル%2)</translation>
    </message>
    <message>
        <source>The layer %1 has more than the %2 cells that its size calls for. The file is damaged.</source>
        <translation>レイヤー%1のセルが、サイズ上の%2個を超えています。ファイルが破損しています。</translation>
    </message>
    <message>
        <source>The layer %1 is not valid %2. The file is damaged.</source>
        <translation>レイヤー%1は有効な%2ではありません。ファイルが破損しています。</translation>
    </message>
    <message>
        <source>The layer %1 unpacks to more than its %2 cells, which is its limit.</source>
        <translation>レイヤー%1を展開すると、上限の%2セルを超えます。</translation>
    </message>
    <message>
        <source>The layer %1 has the compression %2. Save it with zlib, gzip, Zstandard or none.</source>
        <translation>レイヤー%1の圧縮形式は%2です。zlib、gzip、Zstandard、無圧縮のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1がありません。</translation>
    </message>
    <message>
        <source>%1 has no map.</source>
        <translation>%1にはマップがありません。</translation>
    </message>
    <message>
        <source>The map of %1 has errors in its rows or its legend. Mend them first.</source>
        <translation>%1のマップの行または凡例にエラーがあります。先に修正してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1に書き込めません: %2。</translation>
    </message>
    <message>
        <source>%1 must end in .tmx or .tmj, which picks the format.</source>
        <translation>%1の拡張子は.tmxか.tmjにしてください。拡張子で形式が決まります。</translation>
    </message>
    <message>
        <source>An imported file may hold at most %1 MiB.</source>
        <translation>インポートできるファイルは%1 MiBまでです。</translation>
    </message>
    <message>
        <source>The file is empty. Save it again from Tiled.</source>
        <translation>ファイルが空です。Tiledで保存し直してください。</translation>
    </message>
    <message>
        <source>This is neither XML nor JSON. In Tiled, save it as TMX or TMJ.</source>
        <translation>XMLでもJSONでもありません。TiledでTMXかTMJとして保存してください。</translation>
    </message>
    <message>
        <source>This is a Tiled %1. Choose the map that uses it.</source>
        <translation>これはTiledの%1です。これを使っているマップを選んでください。</translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation>Tiledマップではありません。</translation>
    </message>
    <message>
        <source>The tilesets and templates hold more than %1 values, which is the limit.</source>
        <translation>タイルセットとテンプレートの値が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>%1 is not a Tiled %2.</source>
        <translation>%1はTiledの%2ではありません。</translation>
    </message>
    <message>
        <source>With its layers unpacked and the files that it names, the map is larger than %1 MiB, which is the limit.</source>
        <translation>展開したレイヤーと参照先のファイルを合わせると、マップが上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>The map names more than %1 files, which is the limit.</source>
        <translation>マップが参照するファイルが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>Only a spot or a boss has a map.</source>
        <translation>マップを持てるのはスポットとボスだけです。</translation>
    </message>
    <message>
        <source>The map uses more than %1 different tiles, which is the limit for a legend. In Tiled, give tiles that play alike the same class.</source>
        <translation>マップのタイルが凡例の上限の%1種類を超えています。Tiledで、同じ働きのタイルに同じクラスを設定してください。</translation>
    </message>
    <message>
        <source>%1 is the name of several tiles: %2. Use an id.</source>
        <translation>%1という名前のタイルが複数あります: %2。IDを使ってください。</translation>
    </message>
    <message>
        <source>The map has empty cells: %1, the first at %2. Name a tile for them with %3, or paint them.</source>
        <translation>マップに空のセルが%1個あります (最初は%2)。%3でタイルを指定するか、塗ってください。</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空のセル</translation>
    </message>
    <message>
        <source>Make new tiles</source>
        <translation>タイルを新規作成</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. Make it with %3.</source>
        <translation>%1のセルは%2になる予定ですが、そのタイルは存在しません。%3で作成してください。</translation>
    </message>
    <message>
        <source>The cell at %1 is to be %2, but there is no such tile. The nearest id is %4. Use that, or make it with %3.</source>
        <translation>%1のセルは%2になる予定ですが、そのタイルは存在しません。最も近いIDは%4です。それを使うか、%3で作成してください。</translation>
    </message>
    <message>
        <source>Tiles without a class or a tile property: %1, such as tile %2 of %3, at %4. In Tiled, give each the id of a tile as its class, or make records for them with %5.</source>
        <translation>クラスもtileプロパティもないタイルが%1個あります (例: %4にある%3のタイル%2)。Tiledで各タイルのクラスにタイルのIDを設定するか、%5でレコードを作成してください。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>Import the map of %1</source>
        <translation>%1のマップをインポート</translation>
    </message>
    <message>
        <source>This template names another template, which Tiled does not allow.</source>
        <translation>このテンプレートは別のテンプレートを参照していますが、Tiledでは許可されていません。</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker stays at %2.</source>
        <translation>%1という名前のオブジェクトがないため、そのマーカーは%2のままです。</translation>
    </message>
    <message>
        <source>No object is named %1, so that marker was put at %2.</source>
        <translation>%1という名前のオブジェクトがないため、そのマーカーを%2に配置しました。</translation>
    </message>
    <message>
        <source>No object is named block, so the earlier block points stay where a fish can swim: %1 of %2.</source>
        <translation>blockという名前のオブジェクトがないため、以前のブロック地点のうち魚が泳げる位置のものを残します: %2個中%1個。</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there.</source>
        <translation>マーカー%1の位置%2は、魚が泳げない%3の上です。移動するか、通行可能なタイルで塗ってください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number.</source>
        <translation>%1は%2ですが、数値にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, which is past the limit of %3.</source>
        <translation>%1は%2で、上限の%3を超えています。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a whole number.</source>
        <translation>%1は%2ですが、整数にしてください。</translation>
    </message>
    <message>
        <source>%1 does not take a property of its tile. %2</source>
        <translation>%1には、元のタイルのプロパティの1つを適用できません。%2</translation>
    </message>
    <message>
        <source>The map is infinite and shows no tiles, so it has no size. Paint some, or show their layer.</source>
        <translation>無限マップに表示中のタイルがないため、サイズが決まりません。タイルを塗るか、レイヤーを表示してください。</translation>
    </message>
    <message>
        <source>The map is %1, but a fight needs square cells. Make it orthogonal or isometric.</source>
        <translation>マップの形式は%1ですが、ファイトには正方形のセルが必要です。直交 (orthogonal) か等角 (isometric) にしてください。</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells. Give it a width and a height.</source>
        <translation>マップは%1 × %2セルです。幅と高さを設定してください。</translation>
    </message>
    <message>
        <source>The map is %1 × %2 cells, and the limit is %3 × %3. Make it smaller.</source>
        <translation>マップは%1 × %2セルですが、上限は%3 × %3です。小さくしてください。</translation>
    </message>
    <message>
        <source>The layer %1 has no cells. The file is damaged.</source>
        <translation>レイヤー%1にセルがありません。ファイルが破損しています。</translation>
    </message>
    <message>
        <source>With the tile at %1 in the layer %2, the map spans more than %3 × %3 cells, which is the limit. Make it smaller.</source>
        <translation>レイヤー%2の%1にあるタイルを含めると、マップが上限の%3 × %3セルを超えます。小さくしてください。</translation>
    </message>
    <message>
        <source>A tile&apos;s id is %1, but must be a whole number.</source>
        <translation>タイルのIDが%1ですが、整数にしてください。</translation>
    </message>
    <message>
        <source>There are more than %1 tilesets, which is the limit.</source>
        <translation>タイルセットが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>The cell at %1 has tile %2, which is in none of the map&apos;s tilesets.</source>
        <translation>%1のセルのタイル%2は、マップのどのタイルセットにもありません。</translation>
    </message>
    <message>
        <source>This tileset only names another file. Have the map name that one.</source>
        <translation>このタイルセットは別のファイルを参照しているだけです。マップからそのファイルを直接参照してください。</translation>
    </message>
    <message>
        <source>The map needs its tileset %1, which says what its tiles are. Put it there, or embed it in the map. %2</source>
        <translation>マップには、タイルを定義するタイルセット%1が必要です。その場所に置くか、マップに埋め込んでください。%2</translation>
    </message>
    <message>
        <source>The tilesets describe more than %1 tiles, which is the limit.</source>
        <translation>タイルセットで定義されたタイルが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>One part of the file is longer than %1 MiB or has over %2 attributes, which is the limit.</source>
        <translation>ファイルの一部が、長さの上限%1 MiBまたは属性数の上限%2個を超えています。</translation>
    </message>
    <message>
        <source>This is not valid XML, at column %1: %2</source>
        <translation>有効なXMLではありません (%1列目): %2</translation>
    </message>
    <message>
        <source>The file holds more than %1 values, which is the limit.</source>
        <translation>ファイル内の値が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep, which is the limit.</source>
        <translation>要素の入れ子が上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>The file has a declaration %1, which Tiled never writes. Save it again from Tiled.</source>
        <translation>ファイルに、Tiledが出力しない宣言%1があります。Tiledで保存し直してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What players see it called.</source>
        <translation>プレイヤーに表示される名前です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>A line or two that players can read.</source>
        <translation>プレイヤーが読める1～2行の文章です。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>A draft plays in the editor, but stays out of packs, and its problems block nothing.</source>
        <translation>下書きはエディターではプレイできますが、パックには含まれず、問題があっても何も妨げません。</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>以前のID</translation>
    </message>
    <message>
        <source>Ids that it had before. Renaming keeps them for saved games.</source>
        <translation>過去に使っていたIDです。名前を変更すると、セーブデータのために残されます。</translation>
    </message>
    <message>
        <source>%1 is required, but missing. Give it a value.</source>
        <translation>必須の%1がありません。値を設定してください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a list in [ ].</source>
        <translation>%1は%2ですが、[ ]で囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be keys and their values in { }.</source>
        <translation>%1は%2ですが、{ }で囲んだキーと値にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a group of fields in { }.</source>
        <translation>%1は%2ですが、{ }で囲んだフィールドのグループにしてください。</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>フィールドを削除</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. The nearest field is %2.</source>
        <translation>%1というフィールドはないため、効果がありません。最も近いフィールドは%2です。</translation>
    </message>
    <message>
        <source>must be dice, such as 2d6 or 4d12+9</source>
        <translation>2d6や4d12+9のようなダイス表記にする必要があります</translation>
    </message>
    <message>
        <source>must roll from 1 to %1 dice</source>
        <translation>ダイスの数を1～%1個にする必要があります</translation>
    </message>
    <message>
        <source>a die must have from 1 to %1 sides</source>
        <translation>ダイスの面数を1～%1にする必要があります</translation>
    </message>
    <message>
        <source>may add or take at most %1</source>
        <translation>加減する値を%1以下にする必要があります</translation>
    </message>
    <message>
        <source>Remove from %1 of %2</source>
        <translation>%2の%1から削除</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>%2の%1をリセット</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>%2の%1を変更</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use only a to z, 0 to 9 and _.</source>
        <translation>%1はIDに使えません。a～z、0～9、_のみを使ってください。</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use at most %2 characters.</source>
        <translation>%1はIDに使えません。%2文字以内にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be an id, since Windows reserves that file name. Choose another.</source>
        <translation>%1はWindowsの予約ファイル名のため、IDに使えません。別のIDを選んでください。</translation>
    </message>
    <message>
        <source>This line is a merge-conflict marker. Finish the merge, keeping one side.</source>
        <translation>この行はマージの競合マーカーです。どちらかを残してマージを完了してください。</translation>
    </message>
    <message>
        <source>The file is empty. A record is at least {}.</source>
        <translation>ファイルが空です。レコードには少なくとも{}が必要です。</translation>
    </message>
    <message>
        <source>This line is not UTF-8. Save the file again with the UTF-8 encoding.</source>
        <translation>この行はUTF-8ではありません。ファイルをUTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>A comma stands before this closing bracket. Remove the comma.</source>
        <translation>この閉じ括弧の前にカンマがあります。カンマを削除してください。</translation>
    </message>
    <message>
        <source>This line has a word outside quotes. Only numbers, true and false go without them.</source>
        <translation>この行に引用符で囲まれていない語があります。引用符なしで書けるのは数値、true、falseだけです。</translation>
    </message>
    <message>
        <source>The file ends before every bracket is closed. It may have been cut short.</source>
        <translation>括弧が閉じられる前にファイルが終わっています。途中で切れた可能性があります。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1. Check the quotes, commas and brackets here and on the line above.</source>
        <translation>有効なJSONではありません: %1。この行と前の行の引用符、カンマ、括弧を確認してください。</translation>
    </message>
    <message>
        <source>One value is longer than %1 MiB, which is the limit.</source>
        <translation>上限の%1 MiBを超える値があります。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep, which is the limit. Flatten them.</source>
        <translation>括弧の入れ子が上限の%1段を超えています。浅くしてください。</translation>
    </message>
    <message>
        <source>The key %1 is repeated: it is also on line %2. Keep one of them.</source>
        <translation>キー%1が重複しています (%2行目にもあります)。片方だけ残してください。</translation>
    </message>
    <message>
        <source>The file is UTF-16. Save it again with the UTF-8 encoding.</source>
        <translation>ファイルがUTF-16です。UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged or not UTF-8 text. Restore it.</source>
        <translation>この行にNULバイトがあります。ファイルが破損しているか、UTF-8のテキストではありません。復元してください。</translation>
    </message>
    <message>
        <source>Meat</source>
        <translation>肉</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>虫</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>果物</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>特別</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Fish that like this type bite more often. Special bait hooks a boss, and nothing else.</source>
        <translation>このタイプを好む魚がよく食いつきます。特別なエサにはボスだけが掛かります。</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>アタリ回数</translation>
    </message>
    <message>
        <source>It is used up after this many fish have bitten it.</source>
        <translation>この回数だけ魚が食いつくと、なくなります。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>What a place that sells it asks for one.</source>
        <translation>販売する場所での1個の値段です。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>What it does while it is on the hook.</source>
        <translation>フックに付けている間の効果です。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Baits</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>What is found.</source>
        <translation>見つかるものです。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Higher is commoner: 2 is found twice as often as 1, and 0 never.</source>
        <translation>大きいほど見つかりやすくなります。2は1の2倍で、0では見つかりません。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>A search finds bait when a d20 plus luck meets this.</source>
        <translation>d20と運の合計がこの値以上なら、探索でエサが見つかります。</translation>
    </message>
    <message>
        <source>A search that succeeds draws one of these, by weight.</source>
        <translation>探索に成功すると、ウェイトに応じてこの中から1つ選ばれます。</translation>
    </message>
    <message>
        <source>What it takes to search here.</source>
        <translation>ここを探索するための条件です。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>The fish that is fought. It never bites on ordinary bait.</source>
        <translation>戦う相手の魚です。通常のエサには食いつきません。</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Where it lives.</source>
        <translation>生息するスポットです。</translation>
    </message>
    <message>
        <source>The special bait that hooks it at its spot.</source>
        <translation>スポットでこのボスを掛けるための特別なエサです。</translation>
    </message>
    <message>
        <source>Own map</source>
        <translation>専用マップ</translation>
    </message>
    <message>
        <source>Without one, it is fought on its spot&apos;s map.</source>
        <translation>ない場合は、スポットのマップで戦います。</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>How the fish changes as it tires.</source>
        <translation>疲れるにつれて魚がどう変わるかを設定します。</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>装備セット</translation>
    </message>
    <message>
        <source>The gear that the fight is meant for, and proved with.</source>
        <translation>このファイトで想定し、証明に使う装備です。</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>戦術</translation>
    </message>
    <message>
        <source>What the fight is meant to need. Each is taken away in turn, and must be missed.</source>
        <translation>このファイトに必要としたい戦術です。1つずつ外し、なしでは勝てないことを確かめます。</translation>
    </message>
    <message>
        <source>Least win chance</source>
        <translation>最低勝率</translation>
    </message>
    <message>
        <source>The best play must win at least this often with the loadout: 0.5 is half the time.</source>
        <translation>装備セットを使った最善手で必要な勝率です。0.5は2回に1回です。</translation>
    </message>
    <message>
        <source>Without any one tactic, the best play may win at most this often: 0.001 is once in a thousand.</source>
        <translation>どれか1つの戦術を外したときの、最善手での勝率の上限です。0.001は1000回に1回です。</translation>
    </message>
    <message>
        <source>State limit</source>
        <translation>状態数の上限</translation>
    </message>
    <message>
        <source>The solver gives up past this many states. Each takes up to 64 bytes of memory.</source>
        <translation>状態数がこれを超えると、ソルバーは中止します。1状態あたり最大64バイトのメモリを使います。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shown to a player who keeps losing.</source>
        <translation>負け続けているプレイヤーに表示されます。</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>What the first catch gives, such as a scale.</source>
        <translation>ウロコなど、初めて釣ったときにもらえるものです。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>A cast takes</source>
        <translation>キャストの時間</translation>
    </message>
    <message>
        <source>How far a cast, or a match with a rival, moves the clock.</source>
        <translation>キャストやライバルとの勝負で進む時間です。</translation>
    </message>
    <message>
        <source>A search takes</source>
        <translation>探索の時間</translation>
    </message>
    <message>
        <source>A road takes</source>
        <translation>移動の時間</translation>
    </message>
    <message>
        <source>How far each road of a journey moves the clock.</source>
        <translation>道を1本通るごとに進む時間です。</translation>
    </message>
    <message>
        <source>First hour</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The clock of a new game.</source>
        <translation>ゲーム開始時の時刻です。</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>夜明け</translation>
    </message>
    <message>
        <source>The hour at which night ends.</source>
        <translation>夜が終わる時刻です。</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>夕暮れ</translation>
    </message>
    <message>
        <source>The hour at which night begins.</source>
        <translation>夜が始まる時刻です。</translation>
    </message>
    <message>
        <source>Bait slots</source>
        <translation>エサのスロット</translation>
    </message>
    <message>
        <source>How many kinds of ordinary bait are carried without a box.</source>
        <translation>ボックスなしで持てる通常のエサの種類数です。</translation>
    </message>
    <message>
        <source>Charm slots</source>
        <translation>お守りのスロット</translation>
    </message>
    <message>
        <source>How many charms are carried without a box.</source>
        <translation>ボックスなしで持てるお守りの数です。</translation>
    </message>
    <message>
        <source>Skill cost</source>
        <translation>スキルのコスト</translation>
    </message>
    <message>
        <source>The quest points that each level of skill costs.</source>
        <translation>スキル1レベルに必要なクエストポイントです。</translation>
    </message>
    <message>
        <source>Skill for each tier</source>
        <translation>ティアごとのスキル</translation>
    </message>
    <message>
        <source>Skill can be trained up to this, times the angler&apos;s tier.</source>
        <translation>この値にアングラーのティアを掛けたレベルまで、スキルを訓練できます。</translation>
    </message>
    <message>
        <source>Most favour</source>
        <translation>好感度の上限</translation>
    </message>
    <message>
        <source>No more favour than this counts with one host.</source>
        <translation>主人1人につき、好感度はこの値まで有効です。</translation>
    </message>
    <message>
        <source>Each level of skill</source>
        <translation>スキル1レベルの効果</translation>
    </message>
    <message>
        <source>What a trained level adds, at every spot.</source>
        <translation>訓練した1レベルごとの効果です。すべてのスポットで有効です。</translation>
    </message>
    <message>
        <source>Each level of favour</source>
        <translation>好感度1レベルの効果</translation>
    </message>
    <message>
        <source>What a level of a host&apos;s favour adds, at that host&apos;s place.</source>
        <translation>主人の好感度1レベルごとの効果です。その主人の場所で有効です。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>It ends after this many of the bearer&apos;s turns. At 0 it lasts the whole duel.</source>
        <translation>対象のターンがこの回数過ぎると解除されます。0ではデュエルが終わるまで続きます。</translation>
    </message>
    <message>
        <source>Gives advantage</source>
        <translation>相手に有利</translation>
    </message>
    <message>
        <source>Attacks on the bearer take the better of two dice.</source>
        <translation>対象への攻撃は、ダイス2個の良い方を使います。</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>不利</translation>
    </message>
    <message>
        <source>The bearer&apos;s attacks take the worse of two dice.</source>
        <translation>対象の攻撃は、ダイス2個の悪い方を使います。</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>毎ラウンドのダメージ</translation>
    </message>
    <message>
        <source>The bearer takes this at the start of each of its turns.</source>
        <translation>対象は自分のターンの開始時にこのダメージを受けます。</translation>
    </message>
    <message>
        <source>Loses turns</source>
        <translation>行動不能</translation>
    </message>
    <message>
        <source>The bearer does nothing while it lasts.</source>
        <translation>効果が続く間、対象は何もできません。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>状態異常</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状態異常</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>お金</translation>
    </message>
    <message>
        <source>Earned by selling fish.</source>
        <translation>魚を売ると手に入ります。</translation>
    </message>
    <message>
        <source>Quest points</source>
        <translation>クエストポイント</translation>
    </message>
    <message>
        <source>Earned from quests.</source>
        <translation>クエストで手に入ります。</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>ウロコ</translation>
    </message>
    <message>
        <source>Earned by the first catch of a boss.</source>
        <translation>ボスを初めて釣ると手に入ります。</translation>
    </message>
    <message>
        <source>money</source>
        <translation>お金</translation>
    </message>
    <message>
        <source>quest points</source>
        <translation>クエストポイント</translation>
    </message>
    <message>
        <source>scales</source>
        <translation>ウロコ</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The lowest total of this row. Leave it empty in the first row.</source>
        <translation>この行の合計値の下限です。最初の行では空にします。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The highest total of this row. Leave it empty in the last row.</source>
        <translation>この行の合計値の上限です。最後の行では空にします。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What prices and scripts call it.</source>
        <translation>価格やスクリプトで使う名前です。</translation>
    </message>
    <message>
        <source>What players see it called. Left empty, it is made from the id.</source>
        <translation>プレイヤーに表示される名前です。空の場合はIDから作られます。</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>修正値</translation>
    </message>
    <message>
        <source>Added to the catch roll.</source>
        <translation>キャッチロールに加算されます。</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Fish of these ranks may bite. Left empty, nothing does.</source>
        <translation>このランクの魚が食いつきます。空の場合は何も食いつきません。</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>What a trophy of this size sells for, in each grade.</source>
        <translation>このサイズのトロフィーの、グレードごとの売値です。</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>キャスト判定</translation>
    </message>
    <message>
        <source>A d20 plus dexterity gives a modifier for the catch roll.</source>
        <translation>d20と器用さの合計で、キャッチロールの修正値が決まります。</translation>
    </message>
    <message>
        <source>Sizes and prices</source>
        <translation>サイズと価格</translation>
    </message>
    <message>
        <source>The catch roll picks a size: a d20 plus that modifier and the catch bonus.</source>
        <translation>サイズはキャッチロール (d20 + 修正値 + キャッチボーナス) で決まります。</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>グレード</translation>
    </message>
    <message>
        <source>The type roll picks a grade: a d20 plus the type bonus and luck.</source>
        <translation>グレードはタイプロール (d20 + タイプボーナス + 運) で決まります。</translation>
    </message>
    <message>
        <source>Roll time</source>
        <translation>ロールの時間</translation>
    </message>
    <message>
        <source>How long each step of a cast is shown.</source>
        <translation>キャストの各ステップを表示する時間です。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>An attack hits when a d20 plus its bonus meets this.</source>
        <translation>d20とボーナスの合計がこの値以上なら、攻撃が命中します。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>The damage that it can take.</source>
        <translation>耐えられるダメージの量です。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Added to its rolls to hit.</source>
        <translation>命中ロールに加算されます。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>The dice of a hit, such as 2d6+3. A critical hit rolls twice as many.</source>
        <translation>2d6+3など、命中時に振るダイスです。クリティカルでは2倍の数を振ります。</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>イニシアチブ</translation>
    </message>
    <message>
        <source>Added to its d20 for the first turn. The angler wins a tie.</source>
        <translation>先攻を決めるd20に加算されます。同点ならアングラーが先攻です。</translation>
    </message>
    <message>
        <source>Inflicts</source>
        <translation>付与する状態異常</translation>
    </message>
    <message>
        <source>The condition that each of its hits gives the angler.</source>
        <translation>攻撃が命中するたびにアングラーに与える状態異常です。</translation>
    </message>
    <message>
        <source>From xp</source>
        <translation>必要XP</translation>
    </message>
    <message>
        <source>The experience that reaches this level.</source>
        <translation>このレベルに達する経験値です。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The angler&apos;s figures at each level, before gear.</source>
        <translation>装備を除いた、レベルごとのアングラーの能力値です。</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>ラウンド上限</translation>
    </message>
    <message>
        <source>The fish escapes after this long.</source>
        <translation>これを過ぎると魚は逃げます。</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Critical from</source>
        <translation>クリティカル値</translation>
    </message>
    <message>
        <source>A die that shows at least this always hits, and doubles the dice. A 1 always misses.</source>
        <translation>出目がこの値以上なら必ず命中し、ダイスが2倍になります。1は必ず外れます。</translation>
    </message>
    <message>
        <source>Flanking limit</source>
        <translation>挟撃の上限</translation>
    </message>
    <message>
        <source>Allies add at most this much to hit.</source>
        <translation>仲間による命中ボーナスの上限です。</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>生死判定</translation>
    </message>
    <message>
        <source>At 0 health, a d20 plus luck must meet this. A 20 or a 1 on the die counts twice.</source>
        <translation>HPが0のとき、d20と運の合計がこの値以上なら成功です。出目の20と1は2回分に数えます。</translation>
    </message>
    <message>
        <source>Saves needed</source>
        <translation>必要な判定回数</translation>
    </message>
    <message>
        <source>This many successes escape, and this many failures are a defeat.</source>
        <translation>この回数成功すると生還し、この回数失敗すると敗北です。</translation>
    </message>
    <message>
        <source>Victory pay</source>
        <translation>勝利報酬</translation>
    </message>
    <message>
        <source>A victory pays this times the fish&apos;s armour class and health, in xp and in money.</source>
        <translation>勝利すると、この値に魚のアーマークラスとHPを掛けた分のXPとお金を得ます。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Drops from rank</source>
        <translation>ドロップ最低ランク</translation>
    </message>
    <message>
        <source>A fish of a lower rank drops nothing.</source>
        <translation>これよりランクの低い魚は何も落としません。</translation>
    </message>
    <message>
        <source>Drop rank offset</source>
        <translation>ドロップ基準ランク</translation>
    </message>
    <message>
        <source>The chance of a drop grows with each rank above this.</source>
        <translation>この値を1ランク上回るごとに、ドロップ率が上がります。</translation>
    </message>
    <message>
        <source>Drop chance a rank</source>
        <translation>1ランクのドロップ率</translation>
    </message>
    <message>
        <source>What each of those ranks adds to the chance.</source>
        <translation>1ランクごとに加算される確率です。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Top drop chance</source>
        <translation>ドロップ率の上限</translation>
    </message>
    <message>
        <source>The chance of a drop is never more than this.</source>
        <translation>ドロップ率はこの値を超えません。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>待ち時間</translation>
    </message>
    <message>
        <source>The time before each of the fish&apos;s turns, and each death save.</source>
        <translation>魚の各ターンと各生死判定の前に置く時間です。</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>誘導</translation>
    </message>
    <message>
        <source>Hasten</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Catch bonus</source>
        <translation>キャッチボーナス</translation>
    </message>
    <message>
        <source>Added to the catch roll, which picks the size, and to a tournament&apos;s roll.</source>
        <translation>サイズを決めるキャッチロールと、大会のロールに加算されます。</translation>
    </message>
    <message>
        <source>Type bonus</source>
        <translation>タイプボーナス</translation>
    </message>
    <message>
        <source>Added to the type roll, which picks the grade.</source>
        <translation>グレードを決めるタイプロールに加算されます。</translation>
    </message>
    <message>
        <source>Night type bonus</source>
        <translation>夜のタイプボーナス</translation>
    </message>
    <message>
        <source>Added to the type roll at night.</source>
        <translation>夜のタイプロールに加算されます。</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>有利</translation>
    </message>
    <message>
        <source>The catch roll is the better of two dice.</source>
        <translation>キャッチロールでダイス2個の良い方を使います。</translation>
    </message>
    <message>
        <source>One size up</source>
        <translation>1サイズアップ</translation>
    </message>
    <message>
        <source>Whatever bites on a dice cast is one size larger.</source>
        <translation>ダイスキャストで食いつく魚が1サイズ大きくなります。</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>器用さ</translation>
    </message>
    <message>
        <source>Added to the cast check.</source>
        <translation>キャスト判定に加算されます。</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Added to the type roll, searches and death saves. Other effects may scale with it.</source>
        <translation>タイプロール、探索、生死判定に加算されます。運に応じて増える効果もあります。</translation>
    </message>
    <message>
        <source>Search bonus</source>
        <translation>探索ボーナス</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Added to the drain of every tile that tires the fish.</source>
        <translation>魚を疲れさせるすべてのタイルの消耗に加算されます。</translation>
    </message>
    <message>
        <source>Snag resistance</source>
        <translation>根掛かり耐性</translation>
    </message>
    <message>
        <source>Taken off each tile&apos;s snag. A snag still adds at least 1.</source>
        <translation>各タイルの根掛かりから差し引かれます。ただし、最低でも1は増えます。</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>ライン強度</translation>
    </message>
    <message>
        <source>Added to the snag that the line can take.</source>
        <translation>ラインが耐えられる根掛かりの量に加算されます。</translation>
    </message>
    <message>
        <source>Yanks</source>
        <translation>ジャーク</translation>
    </message>
    <message>
        <source>The yanks that it unlocks.</source>
        <translation>解放されるジャークです。</translation>
    </message>
    <message>
        <source>Yank style</source>
        <translation>ジャークの方式</translation>
    </message>
    <message>
        <source>Rods only. Steer replaces the fish&apos;s move. Hasten also ends the beat. Instant moves it at once, before its own move.</source>
        <translation>ロッド専用です。「誘導」は魚の動きを置き換えます。「加速」はさらにビートを終了します。「即時」は魚自身が動く前に、すぐ魚を動かします。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック数</translation>
    </message>
    <message>
        <source>How many blocks can stand at once.</source>
        <translation>同時に置けるブロックの数です。</translation>
    </message>
    <message>
        <source>Block points</source>
        <translation>ブロック地点</translation>
    </message>
    <message>
        <source>How many of a map&apos;s block points it unlocks, from the first.</source>
        <translation>マップのブロック地点を、先頭からいくつ解放するかを設定します。</translation>
    </message>
    <message>
        <source>Attracts</source>
        <translation>寄せる魚</translation>
    </message>
    <message>
        <source>How many times likelier each of these fish is.</source>
        <translation>各魚の掛かりやすさが何倍になるかを設定します。</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s armour class in a duel.</source>
        <translation>デュエルでアングラーのアーマークラスに加算されます。</translation>
    </message>
    <message>
        <source>Added to the angler&apos;s rolls to hit.</source>
        <translation>アングラーの命中ロールに加算されます。</translation>
    </message>
    <message>
        <source>Added to the damage of every hit.</source>
        <translation>命中するたびにダメージに加算されます。</translation>
    </message>
    <message>
        <source>First hit damage</source>
        <translation>初撃ダメージ</translation>
    </message>
    <message>
        <source>Added to the damage of a duel&apos;s first hit.</source>
        <translation>デュエルで最初に命中した攻撃のダメージに加算されます。</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Each flanks the fish, and adds 1 to hit, up to the duel&apos;s limit.</source>
        <translation>仲間は魚を挟撃し、デュエルの上限まで、1体につき命中に1を加算します。</translation>
    </message>
    <message>
        <source>Opens with</source>
        <translation>開始時に付与</translation>
    </message>
    <message>
        <source>The fish starts every duel with these conditions.</source>
        <translation>魚は毎回、これらの状態異常を受けてデュエルを始めます。</translation>
    </message>
    <message>
        <source>Can use</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Conditions that the angler may give the fish in place of a strike, each once a duel.</source>
        <translation>アングラーが攻撃の代わりに魚に与えられる状態異常です。1回のデュエルで各1回使えます。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>横移動</translation>
    </message>
    <message>
        <source>Added to the speed at which a diving hook moves sideways, in ft/s.</source>
        <translation>ダイブ中のフックの横移動速度 (ft/s) に加算されます。</translation>
    </message>
    <message>
        <source>Catch limit</source>
        <translation>キャッチ上限</translation>
    </message>
    <message>
        <source>A diving hook holds this many more fish.</source>
        <translation>ダイブ中のフックに掛けられる魚がこの数だけ増えます。</translation>
    </message>
    <message>
        <source>This many more kinds of ordinary bait can be carried.</source>
        <translation>持てる通常のエサの種類がこの数だけ増えます。</translation>
    </message>
    <message>
        <source>This many more charms can be carried.</source>
        <translation>持てるお守りがこの数だけ増えます。</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>終日</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>No favourite</source>
        <translation>好みなし</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>パーチ型</translation>
    </message>
    <message>
        <source>Slender</source>
        <translation>細身</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸型</translation>
    </message>
    <message>
        <source>Long jaw</source>
        <translation>長いあご</translation>
    </message>
    <message>
        <source>Whiskered</source>
        <translation>ひげ付き</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>装甲型</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>紡錘型</translation>
    </message>
    <message>
        <source>Billed</source>
        <translation>カジキ型</translation>
    </message>
    <message>
        <source>Eel</source>
        <translation>ウナギ型</translation>
    </message>
    <message>
        <source>Anglerfish</source>
        <translation>アンコウ型</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>しま</translation>
    </message>
    <message>
        <source>Stripe</source>
        <translation>ストライプ</translation>
    </message>
    <message>
        <source>Spotted</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Along its length</source>
        <translation>長い方向</translation>
    </message>
    <message>
        <source>Body shape</source>
        <translation>体形</translation>
    </message>
    <message>
        <source>The outline of body and fins. The weight sets the size.</source>
        <translation>体とひれの輪郭です。大きさは重さで決まります。</translation>
    </message>
    <message>
        <source>Back colour</source>
        <translation>背の色</translation>
    </message>
    <message>
        <source>The colour of the back and flanks.</source>
        <translation>背中と側面の色です。</translation>
    </message>
    <message>
        <source>Belly colour</source>
        <translation>腹の色</translation>
    </message>
    <message>
        <source>The colour of the underside.</source>
        <translation>腹側の色です。</translation>
    </message>
    <message>
        <source>Fin colour</source>
        <translation>ひれの色</translation>
    </message>
    <message>
        <source>The colour of the fins and the tail.</source>
        <translation>ひれと尾の色です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>The markings on the flanks.</source>
        <translation>側面の模様です。</translation>
    </message>
    <message>
        <source>Pattern colour</source>
        <translation>模様の色</translation>
    </message>
    <message>
        <source>The colour of the markings.</source>
        <translation>模様に使う色です。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>From 0 to 1. A glowing fish has a halo, and stays bright in dark water.</source>
        <translation>0～1で指定します。発光する魚は光をまとい、暗い水中でも明るく見えます。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in shape. The weight sets its size.</source>
        <translation>内蔵の形の代わりに描画する、assets/内のglTFファイルです。大きさは重さで決まります。</translation>
    </message>
    <message>
        <source>Model faces</source>
        <translation>モデルの向き</translation>
    </message>
    <message>
        <source>The axis of the model that its nose points along. Change it if the fish swims backwards.</source>
        <translation>モデルの頭が向いている軸です。魚が後ろ向きに泳ぐ場合は変更してください。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>ティア</translation>
    </message>
    <message>
        <source>The stage of the game that the fish is meant for.</source>
        <translation>この魚の登場を想定するゲームの段階です。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>The usual weight. Heavier fish are larger, and so harder to dodge.</source>
        <translation>標準の重さです。重い魚ほど大きく、避けにくくなります。</translation>
    </message>
    <message>
        <source>lb</source>
        <translation>lb</translation>
    </message>
    <message>
        <source>Weight spread</source>
        <translation>重さのばらつき</translation>
    </message>
    <message>
        <source>How far one fish may differ from the usual weight: 0.2 is up to 20% lighter or heavier.</source>
        <translation>標準の重さからの個体差です。0.2なら最大20%軽く、または重くなります。</translation>
    </message>
    <message>
        <source>Higher is commoner: 10 turns up twice as often as 5, and 0 never.</source>
        <translation>大きいほど出やすくなります。10は5の2倍で、0では出現しません。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>What it adds to a cast&apos;s score, before a dive&apos;s depth bonus.</source>
        <translation>キャストのスコアに加算される値です (ダイブの水深ボーナス適用前)。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>The money that it sells for, unless a dice cast hooked it.</source>
        <translation>売値です。ダイスキャストで掛かった場合は使われません。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>水深</translation>
    </message>
    <message>
        <source>The band in which it spawns in a dive, both ends included.</source>
        <translation>ダイブで出現する水深帯です。両端を含みます。</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間帯</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>好物</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>At a dice or range spot, the rolls pick fish by this, and not by rarity.</source>
        <translation>ダイスやレンジのスポットでは、出現度ではなくこの値をもとにロールで魚が選ばれます。</translation>
    </message>
    <message>
        <source>Mythic</source>
        <translation>幻の魚</translation>
    </message>
    <message>
        <source>The game makes a special event of catching it.</source>
        <translation>釣り上げると特別な演出が入ります。</translation>
    </message>
    <message>
        <source>Tile fight</source>
        <translation>タイルファイト</translation>
    </message>
    <message>
        <source>How the fish fights on a spot&apos;s map.</source>
        <translation>スポットのマップ上での魚の戦い方です。</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>デュエル</translation>
    </message>
    <message>
        <source>How the fish fights a duel.</source>
        <translation>デュエルでの魚の戦い方です。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>How the fish is drawn.</source>
        <translation>魚の見た目です。</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>ロッド</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>リール</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>ウキ</translation>
    </message>
    <message>
        <source>Sinker</source>
        <translation>オモリ</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>ウェア</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>お守り</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>An angler carries one piece in each slot, and several charms.</source>
        <translation>装備は各スロットに1つ、お守りは複数持てます。</translation>
    </message>
    <message>
        <source>The stage of the game that the piece is meant for.</source>
        <translation>この装備の使用を想定するゲームの段階です。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>It is sold only to an angler who owns this piece, and has mastered it.</source>
        <translation>ここで指定した装備を所持し、マスターしたアングラーにのみ販売されます。</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>熟練度</translation>
    </message>
    <message>
        <source>The perfect catches, of fish of at least its tier, that master it.</source>
        <translation>マスターに必要なパーフェクトキャッチの回数です。この装備のティア以上の魚が対象です。</translation>
    </message>
    <message>
        <source>catches</source>
        <translation>回</translation>
    </message>
    <message>
        <source>Mastered in</source>
        <translation>熟練の対象</translation>
    </message>
    <message>
        <source>The landings whose perfect catches count. An instant catch is never perfect.</source>
        <translation>パーフェクトキャッチを数えるランディング方式です。「即時」ではパーフェクトになりません。</translation>
    </message>
    <message>
        <source>What a place that sells it asks.</source>
        <translation>販売する場所での値段です。</translation>
    </message>
    <message>
        <source>What it does while it is carried.</source>
        <translation>装備している間の効果です。</translation>
    </message>
    <message>
        <source>What it takes to buy it, and to carry it.</source>
        <translation>購入と装備の条件です。</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Each translation, by record and field. The Languages page edits them.</source>
        <translation>レコードとフィールドごとの翻訳です。言語ページで編集します。</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>ロケール</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>ロケール</translation>
    </message>
    <message>
        <source>Each piece is sold at its own cost.</source>
        <translation>各装備は、それぞれのコストで販売されます。</translation>
    </message>
    <message>
        <source>Ordinary bait only: a boss&apos;s is never sold.</source>
        <translation>通常のエサのみです。ボス用のエサは販売されません。</translation>
    </message>
    <message>
        <source>Who greets the angler here.</source>
        <translation>ここでアングラーを迎える人物です。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>セリフ</translation>
    </message>
    <message>
        <source>What they say, one to a line. Each level of favour moves on to the next.</source>
        <translation>1行に1つずつセリフを書きます。好感度が上がるたびに次のセリフに進みます。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Where it stands on the travel map. No two places may share one.</source>
        <translation>移動マップ上の位置です。複数の場所を同じセルには置けません。</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道</translation>
    </message>
    <message>
        <source>The places that a road joins it to. Every road is two-way.</source>
        <translation>道でつながる場所です。道はすべて双方向です。</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>What can be fished from here.</source>
        <translation>ここから釣りができるスポットです。</translation>
    </message>
    <message>
        <source>What can be searched from here.</source>
        <translation>ここから探索できるエサテーブルです。</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>These are accepted and handed in here.</source>
        <translation>ここで受けて、ここで報告するクエストです。</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Who can be challenged here.</source>
        <translation>ここで勝負を挑める相手です。</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>A bed heals, and skips to dawn or dusk. A defeated angler wakes at the last one.</source>
        <translation>ベッドで眠ると回復し、夜明けか夕暮れまで時間が進みます。敗北したアングラーは最後のベッドで目覚めます。</translation>
    </message>
    <message>
        <source>Trains skill</source>
        <translation>スキル訓練</translation>
    </message>
    <message>
        <source>Skill can be trained here, for quest points.</source>
        <translation>ここでクエストポイントを使ってスキルを訓練できます。</translation>
    </message>
    <message>
        <source>What it takes to come here, or to pass through.</source>
        <translation>ここを訪れる、または通過するための条件です。</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>販売</translation>
    </message>
    <message>
        <source>A place that sells or trains is an outpost, and buys fish too.</source>
        <translation>販売や訓練を行う場所は拠点となり、魚の買い取りもします。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>贈り物</translation>
    </message>
    <message>
        <source>Given once, on the first arrival.</source>
        <translation>初めて訪れたときに1回だけもらえます。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主人</translation>
    </message>
    <message>
        <source>Whoever keeps the place.</source>
        <translation>この場所を取り仕切る人物です。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The scores of all its casts, added up.</source>
        <translation>全キャストのスコアの合計です。</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>釣り上げ</translation>
    </message>
    <message>
        <source>How many of each fish were landed.</source>
        <translation>魚ごとの釣り上げた数です。</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>逃した魚</translation>
    </message>
    <message>
        <source>How many of each fish got away.</source>
        <translation>魚ごとの逃した数です。</translation>
    </message>
    <message>
        <source>What the angler has at the end.</source>
        <translation>終了時のアングラーの所持分です。</translation>
    </message>
    <message>
        <source>The angler&apos;s tier at the end.</source>
        <translation>終了時のアングラーのティアです。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>What the run is meant to show.</source>
        <translation>このプレイ記録で確かめたい内容です。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>What the run must come to, on any content.</source>
        <translation>どのコンテンツでも満たすべき結果です。</translation>
    </message>
    <message>
        <source>Forced fish</source>
        <translation>固定する魚</translation>
    </message>
    <message>
        <source>Only this fish bites, at the spots that list it.</source>
        <translation>この魚がいるスポットでは、この魚だけが食いつきます。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Of a lone cast. A career has its own.</source>
        <translation>単独キャストのシードです。キャリアは独自のシードを持ちます。</translation>
    </message>
    <message>
        <source>Content hash</source>
        <translation>コンテンツのハッシュ</translation>
    </message>
    <message>
        <source>Of the content that it was played on.</source>
        <translation>プレイしたときのコンテンツのハッシュです。</translation>
    </message>
    <message>
        <source>Rules version</source>
        <translation>ルールのバージョン</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>アングラー</translation>
    </message>
    <message>
        <source>The start of a lone cast.</source>
        <translation>単独キャストの開始状態です。</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>キャリア</translation>
    </message>
    <message>
        <source>The start of a career&apos;s run.</source>
        <translation>キャリアのプレイ記録の開始状態です。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>What the angler did.</source>
        <translation>アングラーが行った操作です。</translation>
    </message>
    <message>
        <source>Checksums</source>
        <translation>チェックサム</translation>
    </message>
    <message>
        <source>Of the run so far, after each input.</source>
        <translation>各入力の時点までのプレイ記録のチェックサムです。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>ファイル形式</translation>
    </message>
    <message>
        <source>The version of Creel&apos;s file format that this project is in.</source>
        <translation>このプロジェクトが使うCreelのファイル形式のバージョンです。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Your own version of the content, such as 1.2. Packs carry it.</source>
        <translation>1.2など、コンテンツ独自のバージョンです。パックに記録されます。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language of the content&apos;s names and descriptions, such as en.</source>
        <translation>コンテンツの名前と説明の言語です (例: en)。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Where a new game begins, and with what.</source>
        <translation>ゲーム開始時の場所と所持品です。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The figures of the whole game. A spot can override each again.</source>
        <translation>ゲーム全体の数値です。スポットごとに上書きできます。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>Only this fish counts. Without one, any does.</source>
        <translation>この魚だけを数えます。未指定ならどの魚でも数えます。</translation>
    </message>
    <message>
        <source>Only catches here count. Without one, any do.</source>
        <translation>ここでの釣果だけを数えます。未指定ならどこでも数えます。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>必要数</translation>
    </message>
    <message>
        <source>How many it takes, counted from accepting the quest.</source>
        <translation>クエストを受けてから達成すべき数です。</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>最低重量</translation>
    </message>
    <message>
        <source>Lighter fish do not count.</source>
        <translation>これより軽い魚は数えません。</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>最低サイズ</translation>
    </message>
    <message>
        <source>Only a dice cast&apos;s fish of this size or a larger one counts, such as large.</source>
        <translation>ダイスキャストで釣った、このサイズ以上の魚だけを数えます (例: large)。</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>Only perfect catches count.</source>
        <translation>パーフェクトキャッチだけを数えます。</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Wins against this rival count, in place of catches.</source>
        <translation>釣果の代わりに、このライバルへの勝利を数えます。</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>依頼のセリフ</translation>
    </message>
    <message>
        <source>What the host says when asking.</source>
        <translation>依頼するときの主人のセリフです。</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>お礼のセリフ</translation>
    </message>
    <message>
        <source>What the host says when it is handed in.</source>
        <translation>報告を受けたときの主人のセリフです。</translation>
    </message>
    <message>
        <source>Repeatable</source>
        <translation>繰り返し可能</translation>
    </message>
    <message>
        <source>It can be accepted again, and pays each time.</source>
        <translation>何度でも受けられ、そのたびに報酬がもらえます。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>達成条件</translation>
    </message>
    <message>
        <source>What must be caught, or who must be beaten.</source>
        <translation>釣るべき魚、または勝つべき相手です。</translation>
    </message>
    <message>
        <source>What it takes to be offered the quest.</source>
        <translation>クエストを依頼されるための条件です。</translation>
    </message>
    <message>
        <source>What handing it in gives.</source>
        <translation>報告するともらえるものです。</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>The angler must have reached this tier.</source>
        <translation>アングラーがこのティアに達している必要があります。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The angler must have reached this duel level.</source>
        <translation>アングラーがこのデュエルレベルに達している必要があります。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>The angler must have trained this many levels of skill.</source>
        <translation>スキルをこのレベルまで訓練している必要があります。</translation>
    </message>
    <message>
        <source>These must have been handed in.</source>
        <translation>これらを報告済みである必要があります。</translation>
    </message>
    <message>
        <source>These must have been caught.</source>
        <translation>これらを釣り上げている必要があります。</translation>
    </message>
    <message>
        <source>These pieces must be owned.</source>
        <translation>これらの装備を所持している必要があります。</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>釣った魚</translation>
    </message>
    <message>
        <source>One of each must have been landed.</source>
        <translation>それぞれ1匹以上釣り上げている必要があります。</translation>
    </message>
    <message>
        <source>Size caught</source>
        <translation>釣ったサイズ</translation>
    </message>
    <message>
        <source>A dice cast must have landed this size or a larger one, such as large.</source>
        <translation>ダイスキャストでこのサイズ以上を釣り上げている必要があります (例: large)。</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>They pay for training, and for some gear.</source>
        <translation>訓練や一部の装備の購入に使います。</translation>
    </message>
    <message>
        <source>They pay for the best gear.</source>
        <translation>最高級の装備の購入に使います。</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>It raises the angler&apos;s level in duels.</source>
        <translation>アングラーのデュエルレベルを上げます。</translation>
    </message>
    <message>
        <source>xp</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>Favour</source>
        <translation>好感度</translation>
    </message>
    <message>
        <source>With the host of the place where it is given. Favour helps at that place&apos;s spots.</source>
        <translation>報酬を受け取る場所の主人の好感度です。その場所のスポットで役立ちます。</translation>
    </message>
    <message>
        <source>The pieces that it gives.</source>
        <translation>もらえる装備です。</translation>
    </message>
    <message>
        <source>How many of each bait it gives.</source>
        <translation>もらえる各エサの数です。</translation>
    </message>
    <message>
        <source>Where a new game begins. Without one, it is the first place by id.</source>
        <translation>ゲームを始める場所です。未指定ならID順で最初の場所になります。</translation>
    </message>
    <message>
        <source>Added to the rival&apos;s d20 for a size.</source>
        <translation>サイズを決めるライバルのd20に加算されます。</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>賭け金</translation>
    </message>
    <message>
        <source>Each side pays this, and the higher rank takes both.</source>
        <translation>双方がこの額を出し、ランクの高い方が総取りします。</translation>
    </message>
    <message>
        <source>What a win gives, besides the stakes.</source>
        <translation>勝利時に賭け金とは別にもらえるものです。</translation>
    </message>
    <message>
        <source>What it takes to be given a match.</source>
        <translation>勝負を受けてもらうための条件です。</translation>
    </message>
    <message>
        <source>ft/s</source>
        <translation>ft/s</translation>
    </message>
    <message>
        <source>Liked bait appeal</source>
        <translation>好物の誘引倍率</translation>
    </message>
    <message>
        <source>How many times likelier a fish is when it likes the bait.</source>
        <translation>好みのエサのとき、魚の掛かりやすさが何倍になるかを設定します。</translation>
    </message>
    <message>
        <source>Wait for a bite</source>
        <translation>アタリの待ち時間</translation>
    </message>
    <message>
        <source>The float sits still for a time in this range.</source>
        <translation>この範囲の時間、ウキは動きません。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>The fish is lost when the snag meter reaches this, plus the gear&apos;s own.</source>
        <translation>根掛かりメーターがこの値と装備の強度の合計に達すると、魚を逃します。</translation>
    </message>
    <message>
        <source>Yank cooldown</source>
        <translation>ジャークのクールダウン</translation>
    </message>
    <message>
        <source>After a yank, this many beats allow none.</source>
        <translation>ジャークの後、このビート数の間はジャークできません。</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>ビート</translation>
    </message>
    <message>
        <source>Beat limit</source>
        <translation>ビート上限</translation>
    </message>
    <message>
        <source>The time before a fight&apos;s first beat, and after its last.</source>
        <translation>ファイトの最初のビートの前と、最後のビートの後に置く時間です。</translation>
    </message>
    <message>
        <source>Cast time</source>
        <translation>キャスト時間</translation>
    </message>
    <message>
        <source>How long the hook takes to reach the surface.</source>
        <translation>フックが着水するまでの時間です。</translation>
    </message>
    <message>
        <source>Descent speed</source>
        <translation>下降速度</translation>
    </message>
    <message>
        <source>How fast the hook sinks.</source>
        <translation>フックが沈む速さです。</translation>
    </message>
    <message>
        <source>Descent time</source>
        <translation>下降時間</translation>
    </message>
    <message>
        <source>The hook turns back after this long, or at the bottom.</source>
        <translation>この時間が過ぎるか底に着くと、フックは折り返します。</translation>
    </message>
    <message>
        <source>Stun time</source>
        <translation>スタン時間</translation>
    </message>
    <message>
        <source>How long touching a fish or a wall slows the descent.</source>
        <translation>魚や壁に触れたとき、下降が遅くなる時間です。</translation>
    </message>
    <message>
        <source>Stunned speed</source>
        <translation>スタン中の速度</translation>
    </message>
    <message>
        <source>How fast a stunned hook sinks.</source>
        <translation>スタン中のフックが沈む速さです。</translation>
    </message>
    <message>
        <source>Retract speed</source>
        <translation>巻き上げ速度</translation>
    </message>
    <message>
        <source>How fast the hook rises.</source>
        <translation>フックが上がる速さです。</translation>
    </message>
    <message>
        <source>The hook holds this many fish, and passes later ones.</source>
        <translation>フックに掛けられる魚の数です。これを超える魚は素通りします。</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>匹</translation>
    </message>
    <message>
        <source>Bonus depth</source>
        <translation>ボーナス基準水深</translation>
    </message>
    <message>
        <source>The score is multiplied by the depth reached, divided by this.</source>
        <translation>到達した水深をこの値で割った数が、スコアの倍率になります。</translation>
    </message>
    <message>
        <source>Bonus range</source>
        <translation>ボーナスの範囲</translation>
    </message>
    <message>
        <source>The least and the most that depth multiplies the score by.</source>
        <translation>水深によるスコア倍率の下限と上限です。</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>水域の幅</translation>
    </message>
    <message>
        <source>From wall to wall. Wider water is easier to dodge in.</source>
        <translation>壁から壁までの幅です。広いほど避けやすくなります。</translation>
    </message>
    <message>
        <source>Hook radius</source>
        <translation>フックの半径</translation>
    </message>
    <message>
        <source>The hook touches whatever comes this near.</source>
        <translation>この距離まで近づいたものにフックが触れます。</translation>
    </message>
    <message>
        <source>Steering speed</source>
        <translation>横移動速度</translation>
    </message>
    <message>
        <source>How fast the hook moves sideways.</source>
        <translation>フックが横に動く速さです。</translation>
    </message>
    <message>
        <source>Stunned steering</source>
        <translation>スタン中の横移動</translation>
    </message>
    <message>
        <source>How fast a stunned hook moves sideways.</source>
        <translation>スタン中のフックが横に動く速さです。</translation>
    </message>
    <message>
        <source>Fish spacing</source>
        <translation>魚の間隔</translation>
    </message>
    <message>
        <source>One fish spawns in each stretch of this depth, at density 1.</source>
        <translation>密度が1のとき、この深さごとに魚が1匹出現します。</translation>
    </message>
    <message>
        <source>Fish length</source>
        <translation>魚の体長</translation>
    </message>
    <message>
        <source>The length of a 1 lb fish. Heavier fish are longer.</source>
        <translation>1 lbの魚の体長です。重い魚ほど長くなります。</translation>
    </message>
    <message>
        <source>Swimming speed</source>
        <translation>泳ぐ速さ</translation>
    </message>
    <message>
        <source>Each fish swims from wall to wall at a speed in this range.</source>
        <translation>魚はこの範囲の速さで、壁から壁へ泳ぎます。</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>ダイブ</translation>
    </message>
    <message>
        <source>Steering a hook down and up.</source>
        <translation>フックを操って沈め、引き上げます。</translation>
    </message>
    <message>
        <source>How bait draws fish.</source>
        <translation>エサが魚を寄せる仕組みです。</translation>
    </message>
    <message>
        <source>Tiring a fish on a map.</source>
        <translation>マップ上で魚を疲れさせます。</translation>
    </message>
    <message>
        <source>Dice cast</source>
        <translation>ダイスキャスト</translation>
    </message>
    <message>
        <source>The tables that a cast&apos;s rolls are read from.</source>
        <translation>キャストのロールで参照する表です。</translation>
    </message>
    <message>
        <source>Fighting a fish, turn by turn.</source>
        <translation>ターン制で魚と戦います。</translation>
    </message>
    <message>
        <source>The clock, the tackle box, skill and favour.</source>
        <translation>時間、タックルボックス、スキル、好感度の設定です。</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>レンジ</translation>
    </message>
    <message>
        <source>What is dropped, unless the angler has it.</source>
        <translation>ドロップする装備です。所持済みの場合は落としません。</translation>
    </message>
    <message>
        <source>From rank</source>
        <translation>最低ランク</translation>
    </message>
    <message>
        <source>Only a fish of at least this rank drops it.</source>
        <translation>このランク以上の魚だけが落とします。</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>最低レベル</translation>
    </message>
    <message>
        <source>Only an angler of at least this level gets it.</source>
        <translation>このレベル以上のアングラーだけが入手できます。</translation>
    </message>
    <message>
        <source>Shown to the player while the hook is in this layer.</source>
        <translation>フックがこのレイヤーにある間、プレイヤーに表示されます。</translation>
    </message>
    <message>
        <source>Where the layer starts and ends. Of two that overlap, the first holds.</source>
        <translation>レイヤーの上端と下端です。重なる場合は先のレイヤーが優先されます。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>How crowded the layer is: 2 spawns twice the usual number of fish.</source>
        <translation>レイヤーの魚の多さです。2なら通常の2倍の魚が出現します。</translation>
    </message>
    <message>
        <source>Water colour</source>
        <translation>水の色</translation>
    </message>
    <message>
        <source>The water&apos;s colour in this layer, before depth darkens it.</source>
        <translation>このレイヤーの水の色です (水深で暗くなる前の色)。</translation>
    </message>
    <message>
        <source>Hooking</source>
        <translation>フッキング</translation>
    </message>
    <message>
        <source>How fish are hooked here.</source>
        <translation>ここで魚を掛ける方式です。</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>ランディング</translation>
    </message>
    <message>
        <source>How a hooked fish is landed.</source>
        <translation>掛かった魚を釣り上げる方式です。</translation>
    </message>
    <message>
        <source>The stage of the game that the spot is meant for.</source>
        <translation>このスポットの登場を想定するゲームの段階です。</translation>
    </message>
    <message>
        <source>From the surface to the bottom.</source>
        <translation>水面から底までの深さです。</translation>
    </message>
    <message>
        <source>The fish that live here.</source>
        <translation>ここに生息する魚です。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Stretches of water with a density and a colour of their own.</source>
        <translation>独自の密度と色を持つ水の層です。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Where tile fights take place.</source>
        <translation>タイルファイトの舞台です。</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Gear that a fish may leave when it is beaten in a duel.</source>
        <translation>デュエルで倒した魚が落とすことのある装備です。</translation>
    </message>
    <message>
        <source>Figures that differ here from the project&apos;s.</source>
        <translation>ここでだけプロジェクトと異なる数値です。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Figures that bots must reach here. A check plays them.</source>
        <translation>ここでボットが達成すべき数値です。チェック時にプレイして確かめます。</translation>
    </message>
    <message>
        <source>a yank</source>
        <translation>ジャーク</translation>
    </message>
    <message>
        <source>a yank toward the angler</source>
        <translation>アングラー側へのジャーク</translation>
    </message>
    <message>
        <source>a yank toward the centre</source>
        <translation>中心へのジャーク</translation>
    </message>
    <message>
        <source>a cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>a yank away from the centre</source>
        <translation>中心から離すジャーク</translation>
    </message>
    <message>
        <source>a combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>a yank away from the angler</source>
        <translation>アングラーから離すジャーク</translation>
    </message>
    <message>
        <source>a block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>a second block</source>
        <translation>2つ目のブロック</translation>
    </message>
    <message>
        <source>A yank</source>
        <translation>ジャーク</translation>
    </message>
    <message>
        <source>A yank toward the angler</source>
        <translation>アングラー側へのジャーク</translation>
    </message>
    <message>
        <source>A yank toward the centre</source>
        <translation>中心へのジャーク</translation>
    </message>
    <message>
        <source>A cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>A yank away from the centre</source>
        <translation>中心から離すジャーク</translation>
    </message>
    <message>
        <source>A combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>A yank away from the angler</source>
        <translation>アングラーから離すジャーク</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>A second block</source>
        <translation>2つ目のブロック</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>A rate runs from 0 to 1. Wins are counted among hooked fish, and a duel&apos;s rounds as beats.</source>
        <translation>率は0～1で表します。勝率は掛かった魚に対する割合で、デュエルのラウンドはビートとして数えます。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Below this, the target is missed. Write 70% as 0.7.</source>
        <translation>これを下回ると目標未達です。70%は0.7と入力します。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Above this, the target is missed.</source>
        <translation>これを上回ると目標未達です。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Who plays.</source>
        <translation>プレイするボットです。</translation>
    </message>
    <message>
        <source>All that the bot carries.</source>
        <translation>ボットの全装備です。</translation>
    </message>
    <message>
        <source>On the hook. A boss&apos;s bait measures that boss.</source>
        <translation>フックに付けるエサです。ボス用のエサなら、そのボスを測定します。</translation>
    </message>
    <message>
        <source>The bot&apos;s level in duels.</source>
        <translation>ボットのデュエルレベルです。</translation>
    </message>
    <message>
        <source>At night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Otherwise by day.</source>
        <translation>オフの場合は昼です。</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>キャスト数</translation>
    </message>
    <message>
        <source>More casts give a surer figure, and a slower check.</source>
        <translation>多いほど数値は確かになりますが、チェックは遅くなります。</translation>
    </message>
    <message>
        <source>The same seed gives the same figure.</source>
        <translation>シードが同じなら、同じ数値になります。</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Perfect rate</source>
        <translation>パーフェクト率</translation>
    </message>
    <message>
        <source>Bite rate</source>
        <translation>アタリ率</translation>
    </message>
    <message>
        <source>Feet reached</source>
        <translation>到達水深 (ft)</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>ビート</translation>
    </message>
    <message>
        <source>How long the angler has to act before the fish moves.</source>
        <translation>魚が動くまでに、アングラーが行動できる時間です。</translation>
    </message>
    <message>
        <source>Seeks</source>
        <translation>目指すタイル</translation>
    </message>
    <message>
        <source>The tile that it makes for. It hides there, and does not tire.</source>
        <translation>魚が向かうタイルです。そこに隠れている間は疲れません。</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>徘徊</translation>
    </message>
    <message>
        <source>The weight of every move. At 0 it only heads for the tile that it seeks.</source>
        <translation>すべての動きに付くウェイトです。0では目指すタイルにだけ向かいます。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>執着</translation>
    </message>
    <message>
        <source>Added to the weight of a move toward the tile that it seeks, and of staying on it.</source>
        <translation>目指すタイルへ向かう動きと、そこにとどまる動きのウェイトに加算されます。</translation>
    </message>
    <message>
        <source>Regains</source>
        <translation>回復量</translation>
    </message>
    <message>
        <source>The stamina that it gets back for each beat that ends on the tile that it seeks.</source>
        <translation>目指すタイルの上でビートを終えるたびに回復するスタミナです。</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>無効なジャーク</translation>
    </message>
    <message>
        <source>These yanks do nothing, and still cost the cooldown. Immunity to Combo has no effect.</source>
        <translation>これらのジャークは効かず、クールダウンだけが発生します。コンボを指定しても効果はありません。</translation>
    </message>
    <message>
        <source>Tires only on</source>
        <translation>疲れるタイル</translation>
    </message>
    <message>
        <source>If any tiles are listed, it loses stamina on no others.</source>
        <translation>指定すると、それ以外のタイルではスタミナが減りません。</translation>
    </message>
    <message>
        <source>Needs gear</source>
        <translation>必要な装備</translation>
    </message>
    <message>
        <source>It loses no stamina unless the angler carries this.</source>
        <translation>アングラーがこれを装備していないと、スタミナが減りません。</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>スタミナ</translation>
    </message>
    <message>
        <source>It is landed when the tiles have drained all of this.</source>
        <translation>タイルでこれをすべて消耗させると、釣り上げられます。</translation>
    </message>
    <message>
        <source>At stamina</source>
        <translation>開始スタミナ</translation>
    </message>
    <message>
        <source>The phase holds from this stamina down, until a lower phase takes over.</source>
        <translation>スタミナがこの値以下になってから、より低いフェーズに替わるまで続きます。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>開けた水域</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>浅瀬</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>流れ</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>水草</translation>
    </message>
    <message>
        <source>Lily pads</source>
        <translation>スイレン</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>巣穴</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>枝</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>岸辺</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>What stands on the tile. Automatic goes by the tile&apos;s id and figures.</source>
        <translation>タイル上に表示するものです。「自動」ではタイルのIDと数値から決まります。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The colour of its water or ground. Left empty, the terrain&apos;s own.</source>
        <translation>水や地面の色です。空の場合は地形の色になります。</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>通行可能</translation>
    </message>
    <message>
        <source>Whether a fish can swim here.</source>
        <translation>魚がここを泳げるかどうかを設定します。</translation>
    </message>
    <message>
        <source>The stamina that a fish loses for each beat that ends here.</source>
        <translation>ここでビートを終えるたびに魚が失うスタミナです。</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>根掛かり</translation>
    </message>
    <message>
        <source>What each beat here adds to the snag meter. A full meter breaks the line.</source>
        <translation>ここでの1ビートごとに根掛かりメーターに加算される値です。満タンになるとラインが切れます。</translation>
    </message>
    <message>
        <source>How the tile is drawn.</source>
        <translation>タイルの見た目です。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>The tile that each character stands for.</source>
        <translation>各文字が表すタイルです。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>From the top down, a character for each cell.</source>
        <translation>上の行から順に、1セルを1文字で表します。</translation>
    </message>
    <message>
        <source>Where the angler stands. Yanks pull toward it, or away.</source>
        <translation>アングラーの立ち位置です。ジャークで魚をここへ寄せたり、ここから離したりします。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The other cell that yanks pull toward, or away from.</source>
        <translation>ジャークで寄せたり離したりする、もう1つの基準セルです。</translation>
    </message>
    <message>
        <source>Where the fish is hooked.</source>
        <translation>魚が掛かる位置です。</translation>
    </message>
    <message>
        <source>Where the angler may place a block. Gear unlocks them in this order.</source>
        <translation>アングラーがブロックを置ける位置です。装備によってこの順に解放されます。</translation>
    </message>
    <message>
        <source>Toward angler</source>
        <translation>アングラー側へ</translation>
    </message>
    <message>
        <source>Toward centre</source>
        <translation>中心へ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Away from centre</source>
        <translation>中心から離す</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Away from angler</source>
        <translation>アングラーから離す</translation>
    </message>
    <message>
        <source>Add a map to %1</source>
        <translation>%1にマップを追加</translation>
    </message>
    <message>
        <source>Resize the map of %1</source>
        <translation>%1のマップのサイズを変更</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1、他%2件</translation>
    </message>
    <message>
        <source>%1 is the text %2, but must be a number. Remove the quotes.</source>
        <translation>%1はテキストの%2ですが、数値にする必要があります。引用符を外してください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a number from %3 to %4.</source>
        <translation>%1は%2ですが、%3～%4の数値にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1は%2ですが、%3～%4にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but may have at most three decimal places.</source>
        <translation>%1は%2ですが、小数は第3位までにしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a cell: two whole numbers, [x, y].</source>
        <translation>%1は%2ですが、セル (2つの整数 [x, y]) にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a chance from 0 to 1, such as 0.5 for 50%.</source>
        <translation>%1は%2ですが、0～1の確率にしてください (50%なら0.5)。</translation>
    </message>
    <message>
        <source>%1 is %2, but %3.</source>
        <translation>%1は%2ですが、%3。</translation>
    </message>
    <message>
        <source>%1 has the part %2, but its parts are base, per_level and per_luck.</source>
        <translation>%1に要素%2がありますが、使える要素はbase、per_level、per_luckです。</translation>
    </message>
    <message>
        <source>In its %1: %2</source>
        <translation>%1について: %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be two numbers: a min and a max.</source>
        <translation>%1は%2ですが、最小値と最大値の2つの数値にしてください。</translation>
    </message>
    <message>
        <source>%1 has its min, %2, above its max, %3. Put the smaller first.</source>
        <translation>%1の最小値%2が最大値%3を超えています。小さい方を先にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be true or false.</source>
        <translation>%1は%2ですが、trueかfalseにしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be text in quotes.</source>
        <translation>%1は%2ですが、引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a colour such as &quot;#3a7ca5&quot;.</source>
        <translation>%1は%2ですが、&quot;#3a7ca5&quot;のような色にしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be one of: %3.</source>
        <translation>%1は%2ですが、次のいずれかにしてください: %3。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a group of fields</source>
        <translation>フィールドのグループ</translation>
    </message>
    <message>
        <source>A boss lives at a spot. Make one on the Spot map page first.</source>
        <translation>ボスにはスポットが必要です。先に「スポットマップ」ページで作成してください。</translation>
    </message>
    <message>
        <source>A record must be one group of fields, in { }.</source>
        <translation>レコードは、{ }で囲んだ1つのフィールドのグループにしてください。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, which is the limit for a record. Shorten it.</source>
        <translation>ファイルがレコードの上限の%1 MiBを超えています。短くしてください。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another id.</source>
        <translation>%1はすでに存在します。別のIDを選んでください。</translation>
    </message>
    <message>
        <source>A project has exactly one %1.</source>
        <translation>%1はプロジェクトに必ず1つだけ存在します。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and may refer to this record. Mend that file first.</source>
        <translation>%1を読み込めません。このレコードを参照している可能性があるため、先にそのファイルを修正してください。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1の名前を%2に変更</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
    <message>
        <source>Draw a road from %1 to %2</source>
        <translation>%1から%2への道を追加</translation>
    </message>
    <message>
        <source>Remove the road from %1 to %2</source>
        <translation>%1から%2への道を削除</translation>
    </message>
    <message>
        <source>The file is a link that leads out of assets/. Copy it there.</source>
        <translation>このファイルはassets/の外を指すリンクです。assets/にコピーしてください。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1を読み込めません: %2。</translation>
    </message>
    <message>
        <source>It has no list of records.</source>
        <translation>レコードのリストがありません。</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>未保存の編集を復元</translation>
    </message>
    <message>
        <source>An entry needs a record&apos;s file of its own, and its saved and edited texts.</source>
        <translation>各エントリには、固有のレコードファイルと、保存済みおよび編集後のテキストが必要です。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>%1を削除できません: %2。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1を開けません: %2。</translation>
    </message>
    <message>
        <source>Another program is using %1. Try again when it has finished.</source>
        <translation>別のプログラムが%1を使用中です。終わってからやり直してください。</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1を開けません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1を読み込めません: %2</translation>
    </message>
    <message>
        <source>This record of an unfinished save is damaged. Delete the .creel folder, and check your last changes.</source>
        <translation>未完了の保存の記録が破損しています。.creelフォルダーを削除し、最後の変更を確認してください。</translation>
    </message>
    <message>
        <source>A save was cut short, and %1 changed before it could be finished. This is the version that the save had. Copy what you need from it, and delete it.</source>
        <translation>保存が中断され、完了する前に%1が変更されました。これは保存しようとしていたバージョンです。必要な部分をコピーしてから削除してください。</translation>
    </message>
    <message>
        <source>There are more than %1 records, which is the limit.</source>
        <translation>レコードが上限の%1件を超えています。</translation>
    </message>
    <message>
        <source>%1 is missing or wrong, so the pack is damaged. Export it again.</source>
        <translation>%1がないか正しくないため、パックが破損しています。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The entry %1 is larger than %2 MiB, which is its limit.</source>
        <translation>エントリ%1が上限の%2 MiBを超えています。</translation>
    </message>
    <message>
        <source>The pack unpacks to more than %1 MiB, which is the limit.</source>
        <translation>パックを展開すると、上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>The entry %1 is missing. Export the pack again.</source>
        <translation>エントリ%1がありません。パックをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The entry %1 does not belong in this pack. Export it again.</source>
        <translation>エントリ%1はこのパックのものではありません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The entry %1 does not match its hash, so it was changed or damaged. Export the pack again.</source>
        <translation>エントリ%1がハッシュと一致しません。変更されたか、破損しています。パックをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The entry %1 is a draft, which no pack holds. Export the pack again.</source>
        <translation>エントリ%1は、パックに含められない下書きです。パックをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The name or version in %1 is not the project&apos;s. Export the pack again.</source>
        <translation>%1の名前またはバージョンがプロジェクトと異なります。パックをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>%1 is a link, and a save writes only inside the project. Make it a real folder.</source>
        <translation>%1はリンクですが、保存時にはプロジェクト内にしか書き込みません。実際のフォルダーにしてください。</translation>
    </message>
    <message>
        <source>This is not read as a record. A record is a file KIND/ID.json, named in lower case.</source>
        <translation>これはレコードとして読み込まれません。レコードは、小文字で名前を付けたKIND/ID.jsonというファイルです。</translation>
    </message>
    <message>
        <source>The file is a dangling link, or its name is not UTF-8. Replace it.</source>
        <translation>ファイルがリンク切れか、名前がUTF-8ではありません。置き換えてください。</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new or an empty folder.</source>
        <translation>%1は空ではありません。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 would be larger than %2 MiB, and could not be opened again. Shorten it.</source>
        <translation>%1が%2 MiBを超えるため、再び開けなくなります。短くしてください。</translation>
    </message>
    <message>
        <source>%1 is not a Creel project: it has no project.json.</source>
        <translation>%1はCreelのプロジェクトではありません。project.jsonがありません。</translation>
    </message>
    <message>
        <source>%1 The file changed on disk, and is loaded once it can be read.</source>
        <translation>%1 ファイルはディスク上で変更されており、読める状態になると読み込まれます。</translation>
    </message>
    <message>
        <source>Nothing was saved, since files changed on disk after they were read.</source>
        <translation>読み込み後にディスク上のファイルが変更されたため、何も保存されませんでした。</translation>
    </message>
    <message>
        <source>Another program changed this file.</source>
        <translation>別のプログラムがこのファイルを変更しました。</translation>
    </message>
    <message>
        <source>This is format %1, and this version of Creel reads up to format %2. Use a newer version.</source>
        <translation>これは形式%1ですが、このバージョンのCreelが読めるのは形式%2までです。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit.</source>
        <translation>パックが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>Cannot make %1: %2.</source>
        <translation>%1を作成できません: %2。</translation>
    </message>
    <message>
        <source>The pack&apos;s list of entries is too long. The limit is %1 records.</source>
        <translation>パックのエントリ一覧が長すぎます。レコードの上限は%1件です。</translation>
    </message>
    <message>
        <source>This is no pack, or a damaged one (%1). Export it again.</source>
        <translation>パックではないか、破損しています (%1)。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The entry %1 cannot be unpacked (%2). Export the pack again.</source>
        <translation>エントリ%1を展開できません (%2)。パックをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>Fix %1: %2</source>
        <translation>%1を修正: %2</translation>
    </message>
    <message>
        <source>Load changes from disk</source>
        <translation>ディスクの変更を読み込み</translation>
    </message>
    <message>
        <source>Score of a cast</source>
        <translation>1キャストのスコア</translation>
    </message>
    <message>
        <source>Beats or rounds of a fight</source>
        <translation>1ファイトのビート数またはラウンド数</translation>
    </message>
    <message>
        <source>Seconds of a cast</source>
        <translation>1キャストの秒数</translation>
    </message>
    <message>
        <source>A win without %1</source>
        <translation>%1なしでの勝ち筋</translation>
    </message>
    <message>
        <source>Add a phase to %1</source>
        <translation>%1にフェーズを追加</translation>
    </message>
    <message>
        <source>Add a layer to %1</source>
        <translation>%1にレイヤーを追加</translation>
    </message>
    <message>
        <source>Row %1 has no place here. Paste one column of translations, or rows as they were copied: the key, the original and the translation.</source>
        <translation>%1行目を入れる場所がありません。翻訳1列だけか、コピーしたままの行（キー、原文、翻訳）を貼り付けてください。</translation>
    </message>
    <message>
        <source>Translate into %1</source>
        <translation>%1に翻訳</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%2の%1を移動</translation>
    </message>
    <message>
        <source>Paint on %1</source>
        <translation>%1に描画</translation>
    </message>
    <message>
        <source>Draw a line on %1</source>
        <translation>%1に直線を描画</translation>
    </message>
    <message>
        <source>Draw a rectangle on %1</source>
        <translation>%1に四角形を描画</translation>
    </message>
    <message>
        <source>Fill part of %1</source>
        <translation>%1の一部を塗りつぶし</translation>
    </message>
    <message>
        <source>Select the cell where the block should start. To add records, copy their header row too.</source>
        <translation>貼り付けの起点となるセルを選択してください。レコードを追加するには、ヘッダー行も一緒にコピーしてください。</translation>
    </message>
    <message>
        <source>The block is larger than the table from this cell on. To add records, copy their header row too.</source>
        <translation>このセルから貼り付けると、表からはみ出します。レコードを追加するには、ヘッダー行も一緒にコピーしてください。</translation>
    </message>
    <message>
        <source>%1 of %2: %3 %4.</source>
        <translation>%2の%1: %3は%4。</translation>
    </message>
    <message>
        <source>Select a spot or a boss that has a map first.</source>
        <translation>先に、マップのあるスポットかボスを選択してください。</translation>
    </message>
    <message>
        <source>It was played on other content, at %1, a spot that this project lacks.</source>
        <translation>別のコンテンツの%1でプレイされましたが、このプロジェクトにはそのスポットがありません。</translation>
    </message>
    <message>
        <source>Accept the outcome of %1</source>
        <translation>%1の結果を承認</translation>
    </message>
    <message>
        <source>Cannot read the saved game %1: %2.</source>
        <translation>セーブデータ%1を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cap the bonus at ×%1 here</source>
        <translation>ここのボーナス上限を×%1にする</translation>
    </message>
    <message>
        <source>%1 cannot be landed with its loadout, however well and luckily it is played. Ease the map or the fish, or add gear.</source>
        <translation>%1は、どれほどうまく、運よくプレイしても、この装備セットでは釣り上げられません。マップや魚を易しくするか、装備を追加してください。</translation>
    </message>
    <message>
        <source>The best play lands %1 only %2 of the time, and it must be %3. Ease the map or the fish, or add gear.</source>
        <translation>最善手でも%1を釣り上げる確率は%2ですが、%3が必要です。マップや魚を易しくするか、装備を追加してください。</translation>
    </message>
    <message>
        <source>Remove the tactic</source>
        <translation>戦術を削除</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>the fish&apos;s stamina</source>
        <translation>魚のスタミナ</translation>
    </message>
    <message>
        <source>the line&apos;s strength</source>
        <translation>ライン強度</translation>
    </message>
    <message>
        <source>the number of block points</source>
        <translation>ブロック地点の数</translation>
    </message>
    <message>
        <source>the yank cooldown</source>
        <translation>ジャークのクールダウン</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>%1の代わりに使う</translation>
    </message>
    <message>
        <source>added to the loadout</source>
        <translation>装備セットに加える</translation>
    </message>
    <message>
        <source>%1 can be had before %2. With it %3, the best play wins %4 of the time without %5. Make it require this boss, or close that way.</source>
        <translation>%1は%2より前に入手できます。これを%3と、%5なしでも最善手での勝率が%4になります。入手条件にこのボスを加えるか、その抜け道をふさいでください。</translation>
    </message>
    <message>
        <source>With %1, the solver reached its limit, so it is not known whether %2 then still needs %3.</source>
        <translation>%1を使うとソルバーが上限に達するため、その場合も%2に%3が必要かは不明です。</translation>
    </message>
    <message>
        <source>No open road leads to %1.</source>
        <translation>%1へ通じる、通行可能な道がありません。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>ティア%1</translation>
    </message>
    <message>
        <source>yank toward the angler</source>
        <translation>アングラー側へジャーク</translation>
    </message>
    <message>
        <source>yank toward the centre</source>
        <translation>中心へジャーク</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>yank away from the centre</source>
        <translation>中心から離すジャーク</translation>
    </message>
    <message>
        <source>combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>yank away from the angler</source>
        <translation>アングラーから離すジャーク</translation>
    </message>
    <message>
        <source>combo of %1 and %2</source>
        <translation>%1と%2のコンボ</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>%1をブロック</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>%1, and so on</source>
        <translation>%1、以下省略</translation>
    </message>
    <message>
        <source>%1 in beat %2</source>
        <translation>ビート%2で%1</translation>
    </message>
    <message>
        <source>wait through them all</source>
        <translation>最後まで待機</translation>
    </message>
    <message>
        <source>%1 never bites: its rank is %2, and the dice reach only %3. Lower its rank.</source>
        <translation>%1は食いつきません。ランクが%2ですが、ダイスは%3までしか届きません。ランクを下げてください。</translation>
    </message>
    <message>
        <source>%1 never bites: no size has its rank, %2. Change that, or the table of sizes.</source>
        <translation>%1は食いつきません。ランク%2を含むサイズがありません。ランクかサイズの表を変更してください。</translation>
    </message>
    <message>
        <source>%1 never bites: its size, %2, takes a higher roll than any bait and gear can give. Lower that row of the table.</source>
        <translation>%1は食いつきません。サイズ%2には、どのエサと装備でも届かないロールが必要です。表のその行の値を下げてください。</translation>
    </message>
    <message>
        <source>%1 never bites here, since it is the boss of another spot. Remove it from this one.</source>
        <translation>%1は別のスポットのボスのため、ここでは食いつきません。このスポットから外してください。</translation>
    </message>
    <message>
        <source>%1 never bites, since its rarity is 0. Raise that, or remove it from the spot.</source>
        <translation>%1は出現度が0のため、食いつきません。出現度を上げるか、スポットから外してください。</translation>
    </message>
    <message>
        <source>Remove from the spot</source>
        <translation>スポットから外す</translation>
    </message>
    <message>
        <source>Nothing lives at %1. Add a fish.</source>
        <translation>%1には何も生息していません。魚を追加してください。</translation>
    </message>
    <message>
        <source>no fish has a price</source>
        <translation>価格の付いた魚がいません</translation>
    </message>
    <message>
        <source>no fish at any spot fits the goal of %1</source>
        <translation>%1の達成条件に合う魚がどのスポットにもいません</translation>
    </message>
    <message>
        <source>no fish of tier %1 or above can be caught perfectly in a landing that masters %2</source>
        <translation>%2の熟練の対象となるランディングで、パーフェクトキャッチできるティア%1以上の魚がいません</translation>
    </message>
    <message>
        <source>%1 bites at no spot</source>
        <translation>%1はどのスポットでも食いつきません</translation>
    </message>
    <message>
        <source>no place sells %1, and nothing gives it</source>
        <translation>%1はどこでも販売されておらず、もらう方法もありません</translation>
    </message>
    <message>
        <source>experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>the whole game does not give enough %1</source>
        <translation>ゲーム全体で得られる%1が足りません</translation>
    </message>
    <message>
        <source>no place has %1</source>
        <translation>%1がどの場所にもありません</translation>
    </message>
    <message>
        <source>a catch of size %1</source>
        <translation>サイズ%1の釣果</translation>
    </message>
    <message>
        <source>no dice cast lands a fish of size %1</source>
        <translation>サイズ%1の魚を釣れるダイスキャストがありません</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>ティア%1</translation>
    </message>
    <message>
        <source>no spot is of tier %1, so nobody rises to it</source>
        <translation>ティア%1のスポットがないため、誰もそのティアに上がれません</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>the table of levels has no level %1</source>
        <translation>レベルの表にレベル%1がありません</translation>
    </message>
    <message>
        <source>skill %1</source>
        <translation>スキル%1</translation>
    </message>
    <message>
        <source>even the top tier does not allow skill %1</source>
        <translation>最高のティアでもスキル%1には届きません</translation>
    </message>
    <message>
        <source>no place buys fish</source>
        <translation>魚を買い取る場所がありません</translation>
    </message>
    <message>
        <source>no place trains skill</source>
        <translation>スキルを訓練できる場所がありません</translation>
    </message>
    <message>
        <source>%1 hides it, on the same cell</source>
        <translation>同じセルの%1に隠れています</translation>
    </message>
    <message>
        <source>no road leads there</source>
        <translation>そこへ通じる道がありません</translation>
    </message>
    <message>
        <source>mastery of %1</source>
        <translation>%1のマスター</translation>
    </message>
    <message>
        <source>no search can meet the difficulty of %1</source>
        <translation>どの探索でも%1の難易度に届きません</translation>
    </message>
    <message>
        <source>A player who spends their %1 on %2 can never afford %3, and so %4 is lost. Give more %1 by then, or a way to earn them again.</source>
        <translation>%1を%2に使ったプレイヤーは%3の支払いができなくなり、%4に到達できません。それまでに得られる%1を増やすか、再び稼ぐ方法を用意してください。</translation>
    </message>
    <message>
        <source>No spot of tier %1 has a boss, so a player passes to tier %2 at once. Add a boss, or renumber the tiers.</source>
        <translation>ティア%1のスポットにボスがいないため、プレイヤーはすぐティア%2に進みます。ボスを追加するか、ティアの番号を振り直してください。</translation>
    </message>
    <message>
        <source>No road joins it to the start. Draw one.</source>
        <translation>開始地点からつながる道がありません。道を追加してください。</translation>
    </message>
    <message>
        <source>Each of these needs the next, in a circle: %1. Make one of them easier to come by.</source>
        <translation>それぞれが次のものを必要とし、循環しています: %1。どれかの条件を緩めてください。</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>原因: %1。</translation>
    </message>
    <message>
        <source>Each of these needs the next: %1. The cause: %2.</source>
        <translation>それぞれが次のものを必要としています: %1。原因: %2。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. %2</source>
        <translation>%1には到達できません。%2</translation>
    </message>
    <message>
        <source>%1 can never be caught. %2</source>
        <translation>%1は釣ることができません。%2</translation>
    </message>
    <message>
        <source>%1 can never be finished. %2</source>
        <translation>%1は完了できません。%2</translation>
    </message>
    <message>
        <source>%1 Stranded with it: %2.</source>
        <translation>%1 同時に到達不能になるもの: %2。</translation>
    </message>
    <message>
        <source>No player can fish at %1. Add it to a place.</source>
        <translation>どのプレイヤーも%1で釣りができません。場所に追加してください。</translation>
    </message>
    <message>
        <source>No player can come to own %1. Check its cost, its parent and what it requires.</source>
        <translation>どのプレイヤーも%1を入手できません。コスト、親、条件を確認してください。</translation>
    </message>
    <message>
        <source>%1 is not to be found at %2.</source>
        <translation>%2に%1はありません。</translation>
    </message>
    <message>
        <source>Nobody buys fish here.</source>
        <translation>ここでは魚を売れません。</translation>
    </message>
    <message>
        <source>You have no fish to sell.</source>
        <translation>売れる魚がありません。</translation>
    </message>
    <message>
        <source>Nobody trains anglers here.</source>
        <translation>ここでは訓練できません。</translation>
    </message>
    <message>
        <source>There is no more to learn in tier %1.</source>
        <translation>ティア%1で学べることはもうありません。</translation>
    </message>
    <message>
        <source>There is no bed here.</source>
        <translation>ここにはベッドがありません。</translation>
    </message>
    <message>
        <source>The input is of no known type.</source>
        <translation>不明な種類の入力です。</translation>
    </message>
    <message>
        <source>Special bait is never sold.</source>
        <translation>特別なエサは販売されていません。</translation>
    </message>
    <message>
        <source>You are not carrying the %1.</source>
        <translation>%1を装備していません。</translation>
    </message>
    <message>
        <source>You have accepted it already.</source>
        <translation>すでに受けています。</translation>
    </message>
    <message>
        <source>You have done it already.</source>
        <translation>すでに完了しています。</translation>
    </message>
    <message>
        <source>You have not accepted it.</source>
        <translation>まだ受けていません。</translation>
    </message>
    <message>
        <source>%1 of %2 so far.</source>
        <translation>現在%1/%2です。</translation>
    </message>
    <message>
        <source>You have no %1.</source>
        <translation>%1を持っていません。</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>現在地です。</translation>
    </message>
    <message>
        <source>No open road leads there.</source>
        <translation>そこへ通じる、通行可能な道がありません。</translation>
    </message>
    <message>
        <source>You own it already.</source>
        <translation>すでに所持しています。</translation>
    </message>
    <message>
        <source>Needs the %1 first.</source>
        <translation>先に%1が必要です。</translation>
    </message>
    <message>
        <source>You do not own the %1.</source>
        <translation>%1を所持していません。</translation>
    </message>
    <message>
        <source>You are carrying it already.</source>
        <translation>すでに装備しています。</translation>
    </message>
    <message>
        <source>Every charm slot is taken. Put one away first.</source>
        <translation>お守りのスロットがいっぱいです。先に1つ外してください。</translation>
    </message>
    <message>
        <source>Every bait slot is taken. Use up a bait, or throw one away.</source>
        <translation>エサのスロットがいっぱいです。エサを使い切るか、捨ててください。</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>%1が必要です。</translation>
    </message>
    <message>
        <source>You are %1 short.</source>
        <translation>%1足りません。</translation>
    </message>
    <message>
        <source>the quest “%1”</source>
        <translation>クエスト「%1」の完了</translation>
    </message>
    <message>
        <source>a catch of %1</source>
        <translation>%1の釣果</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Only a dive is steered.</source>
        <translation>フックを動かせるのはダイブだけです。</translation>
    </message>
    <message>
        <source>Steering is left, right or neither.</source>
        <translation>横移動は左、右、なしのいずれかです。</translation>
    </message>
    <message>
        <source>The aim is beyond a wall.</source>
        <translation>狙った位置が壁の外です。</translation>
    </message>
    <message>
        <source>The action is of no known kind.</source>
        <translation>不明な種類の行動です。</translation>
    </message>
    <message>
        <source>No fish is being fought.</source>
        <translation>ファイト中の魚がいません。</translation>
    </message>
    <message>
        <source>The cast is over.</source>
        <translation>キャストは終了しています。</translation>
    </message>
    <message>
        <source>The input comes from no known device.</source>
        <translation>不明なデバイスからの入力です。</translation>
    </message>
    <message>
        <source>The fight waits for the angler&apos;s turn.</source>
        <translation>ファイトはアングラーの行動を待っています。</translation>
    </message>
    <message>
        <source>No duel allows that move.</source>
        <translation>デュエルではその行動はできません。</translation>
    </message>
    <message>
        <source>%1 is special bait, and no boss takes it at %2.</source>
        <translation>%1は特別なエサですが、%2にはこれに食いつくボスがいません。</translation>
    </message>
    <message>
        <source>It is not the angler&apos;s turn.</source>
        <translation>アングラーのターンではありません。</translation>
    </message>
    <message>
        <source>The gear has no such item.</source>
        <translation>装備にそのアイテムはありません。</translation>
    </message>
    <message>
        <source>The duel has not begun.</source>
        <translation>デュエルはまだ始まっていません。</translation>
    </message>
    <message>
        <source>An item works once in a duel.</source>
        <translation>アイテムは1回のデュエルで1度だけ使えます。</translation>
    </message>
    <message>
        <source>The recorded inputs are out of order.</source>
        <translation>記録された入力の順序が正しくありません。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>好感度</translation>
    </message>
    <message>
        <source>The gear does not allow that yank.</source>
        <translation>今の装備ではそのジャークを使えません。</translation>
    </message>
    <message>
        <source>The gear does not unlock that block point.</source>
        <translation>今の装備ではそのブロック地点は解放されません。</translation>
    </message>
    <message>
        <source>It is too soon for another yank.</source>
        <translation>まだ次のジャークはできません。</translation>
    </message>
    <message>
        <source>The fish is on that block point.</source>
        <translation>そのブロック地点には魚がいます。</translation>
    </message>
    <message>
        <source>A beat allows only one action.</source>
        <translation>行動は1ビートに1回だけです。</translation>
    </message>
    <message>
        <source>Run %1 of the leaderboard, by %2.</source>
        <translation>ランキングのプレイ記録%1 (%2)。</translation>
    </message>
    <message>
        <source>A request may have at most %1 KiB.</source>
        <translation>リクエストは%1 KiBまでです。</translation>
    </message>
    <message>
        <source>The request is not HTTP that this server reads.</source>
        <translation>このサーバーが読めるHTTPリクエストではありません。</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>リクエストの受信に時間がかかりすぎました。</translation>
    </message>
    <message>
        <source>The database must be a file, or a URL such as postgresql://USER@HOST/NAME.</source>
        <translation>データベースには、ファイルか、postgresql://USER@HOST/NAME のようなURLを指定してください。</translation>
    </message>
    <message>
        <source>The database&apos;s URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE. Percent-encode the punctuation in a password.</source>
        <translation>データベースのURLが postgresql://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE の形式ではありません。パスワード内の記号はパーセントエンコードしてください。</translation>
    </message>
    <message>
        <source>%1 is no ranked spot of this game.</source>
        <translation>%1はこのゲームのランキング対象スポットではありません。</translation>
    </message>
    <message>
        <source>The server is too busy. Try again soon.</source>
        <translation>サーバーが混み合っています。しばらくしてからやり直してください。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The best dive of one angler</source>
        <translation>アングラー1人のベストダイブ</translation>
    </message>
    <message>
        <source>The best dives of %1 anglers</source>
        <translation>アングラー%1人のベストダイブ</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>No dives yet</source>
        <translation>まだダイブがありません</translation>
    </message>
    <message>
        <source>Past the last page</source>
        <translation>最後のページを超えています</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Every score was replayed by the server. Dives are by day, with no gear or bait.</source>
        <translation>すべてのスコアはサーバーがリプレイして検証済みです。ダイブは昼に、装備とエサなしで行われます。</translation>
    </message>
    <message>
        <source>The token was spent on another submission.</source>
        <translation>このトークンは別の送信で使用済みです。</translation>
    </message>
    <message>
        <source>The server no longer knows the guest who started this run.</source>
        <translation>このプレイを始めたゲストの情報がサーバーに残っていません。</translation>
    </message>
    <message>
        <source>A newer run was started, and a guest has only one open.</source>
        <translation>新しいプレイが開始されました。ゲストが同時に進められるプレイは1つだけです。</translation>
    </message>
    <message>
        <source>Too many runs were started in a minute. Try again in %1 s.</source>
        <translation>1分間に開始したプレイが多すぎます。%1秒後にやり直してください。</translation>
    </message>
    <message>
        <source>%1 is a database of some other program. Name another file.</source>
        <translation>%1は別のプログラムのデータベースです。別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>The database %1 has schema version %2, and this version of Creel has %3. Use a newer version.</source>
        <translation>データベース%1のスキーマバージョンは%2ですが、このバージョンのCreelは%3です。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2.</source>
        <translation>データベース%1を使用できません: %2。</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>名前は%1文字までです。</translation>
    </message>
    <message>
        <source>A name cannot hold line breaks, or control or direction characters.</source>
        <translation>名前に改行、制御文字、書字方向の制御文字は使えません。</translation>
    </message>
    <message>
        <source>A name needs a character that can be seen.</source>
        <translation>名前には、表示される文字が1文字以上必要です。</translation>
    </message>
    <message>
        <source>The inputs must be a list of at most %1 lines.</source>
        <translation>入力は%1行以内のリストにしてください。</translation>
    </message>
    <message>
        <source>Input %1 is not a text.</source>
        <translation>入力%1はテキストではありません。</translation>
    </message>
    <message>
        <source>Input %1, %2, means nothing.</source>
        <translation>入力%1 (%2) を解釈できません。</translation>
    </message>
    <message>
        <source>Input %1, %2, is out of place.</source>
        <translation>入力%1 (%2) の位置が正しくありません。</translation>
    </message>
    <message>
        <source>Input %1, %2, is refused. %3</source>
        <translation>入力%1 (%2) は拒否されました。%3</translation>
    </message>
    <message>
        <source>The inputs stop at tick %1, before the dive is over.</source>
        <translation>ダイブが終わる前に、入力がティック%1で途切れています。</translation>
    </message>
    <message>
        <source>The dive ends at tick %1, not %2.</source>
        <translation>ダイブが終わるのはティック%2ではなく%1です。</translation>
    </message>
    <message>
        <source>The inputs replay to a score of %1, not %2.</source>
        <translation>入力をリプレイしたスコアは%2ではなく%1です。</translation>
    </message>
    <message>
        <source>The inputs last longer than a token does.</source>
        <translation>入力の長さがトークンの有効期間を超えています。</translation>
    </message>
    <message>
        <source>The run takes %1 s to play, and came back after %2 s.</source>
        <translation>このプレイには%1秒かかりますが、%2秒後に送信されました。</translation>
    </message>
    <message>
        <source>The run was started on another version of the game than this server ranks.</source>
        <translation>このプレイは、サーバーのランキング対象とは異なるバージョンのゲームで開始されました。</translation>
    </message>
    <message>
        <source>The run&apos;s token expired at %1.</source>
        <translation>このプレイのトークンは%1に期限が切れました。</translation>
    </message>
    <message>
        <source>The request&apos;s body cannot be read, at line %1. %2</source>
        <translation>リクエスト本文の%1行目を読み込めません。%2</translation>
    </message>
    <message>
        <source>The request&apos;s body must be a JSON object.</source>
        <translation>リクエスト本文はJSONオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The request needs a text for %1.</source>
        <translation>リクエストの%1にはテキストが必要です。</translation>
    </message>
    <message>
        <source>The request needs a whole number for %1.</source>
        <translation>リクエストの%1には整数が必要です。</translation>
    </message>
    <message>
        <source>This server ranks another version of the game: pack %1, rules version %2.</source>
        <translation>このサーバーのランキング対象は、別のバージョンのゲームです: パック%1、ルールのバージョン%2。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1は1～%2の整数にしてください。</translation>
    </message>
    <message>
        <source>The request needs a list for %1.</source>
        <translation>リクエストの%1にはリストが必要です。</translation>
    </message>
    <message>
        <source>Name a spot, as in ?spot=ID.</source>
        <translation>?spot=ID のようにスポットを指定してください。</translation>
    </message>
    <message>
        <source>The leaderboard&apos;s database is not answering. Try again soon.</source>
        <translation>ランキングのデータベースが応答しません。しばらくしてからやり直してください。</translation>
    </message>
    <message>
        <source>The server failed. Its log says why.</source>
        <translation>サーバーでエラーが発生しました。原因はログに記録されています。</translation>
    </message>
    <message>
        <source>The pack has no spot that is fished by diving, so there is nothing to rank.</source>
        <translation>パックにダイブで釣るスポットがないため、ランキングの対象がありません。</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>%1には何もありません。</translation>
    </message>
    <message>
        <source>This route takes only %1.</source>
        <translation>このルートは%1のみ受け付けます。</translation>
    </message>
    <message>
        <source>A page of another site cannot play here.</source>
        <translation>別のサイトのページからはプレイできません。</translation>
    </message>
    <message>
        <source>The run&apos;s token was not made by this leaderboard.</source>
        <translation>このプレイのトークンは、このランキングが発行したものではありません。</translation>
    </message>
    <message>
        <source>The request lacks the cookie of the guest who started this run.</source>
        <translation>このプレイを始めたゲストのCookieがリクエストにありません。</translation>
    </message>
    <message>
        <source>The run was started by another guest.</source>
        <translation>このプレイは別のゲストが開始したものです。</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>プレイ記録%1はありません。</translation>
    </message>
    <message>
        <source>Run %1 was played on another version of the game, with pack %2.</source>
        <translation>プレイ記録%1は、別のバージョンのゲーム (パック%2) でプレイされました。</translation>
    </message>
    <message>
        <source>%1 is not a server&apos;s address. Give one such as http://127.0.0.1:8080.</source>
        <translation>%1はサーバーのアドレスではありません。http://127.0.0.1:8080 のように指定してください。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s: %1 is missing or wrong.</source>
        <translation>サーバーの応答がランキングのものではありません。%1がないか、正しくありません。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The address answers with HTTP status %1, and not as a leaderboard.</source>
        <translation>このアドレスはHTTPステータス%1を返し、ランキングとして応答しません。</translation>
    </message>
    <message>
        <source>The server took too long to answer.</source>
        <translation>サーバーの応答がタイムアウトしました。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>サーバーに接続できません。</translation>
    </message>
    <message>
        <source>The server cannot be reached: %1.</source>
        <translation>サーバーに接続できません: %1。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is too large.</source>
        <translation>サーバーの応答が大きすぎます。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a leaderboard&apos;s. %1</source>
        <translation>サーバーの応答がランキングのものではありません。%1</translation>
    </message>
    <message>
        <source>Your guest file cannot be read, so you are a new guest. It is kept as %1.</source>
        <translation>ゲストファイルを読み込めないため、新しいゲストになります。元のファイルは%1として保管されます。</translation>
    </message>
    <message>
        <source>Its time ran out before it could be sent. %1</source>
        <translation>送信する前に期限が切れました。%1</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>ポート%1で待ち受けできません: %2。</translation>
    </message>
    <message>
        <source>%1 is named like a record, which a pack must not replace. Use NAME.creelpack.</source>
        <translation>%1はレコードのような名前のため、パックで置き換えられません。NAME.creelpackの形にしてください。</translation>
    </message>
    <message>
        <source>Nothing was exported. Mend the problems first.</source>
        <translation>何もエクスポートされませんでした。先に問題を修正してください。</translation>
    </message>
    <message>
        <source>This pack needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>このパックにはルールのバージョン%1が必要ですが、このバージョンのCreelは%2です。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>%1 has errors, and cannot be played.</source>
        <translation>%1にはエラーがあり、プレイできません。</translation>
    </message>
    <message>
        <source>%1 holds no content.</source>
        <translation>%1にはコンテンツがありません。</translation>
    </message>
    <message>
        <source>The replay %1 is damaged. %2</source>
        <translation>リプレイ%1が破損しています。%2</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a record.</source>
        <translation>%1がレコードの上限の%2 MiBを超えています。</translation>
    </message>
    <message>
        <source>The bug report %1 is from a later version of Creel. Use that.</source>
        <translation>バグレポート%1は、より新しいバージョンのCreelで作成されました。そのバージョンを使ってください。</translation>
    </message>
    <message>
        <source>It lacks its format, its playtest or its content.</source>
        <translation>形式、プレイテスト、コンテンツのいずれかがありません。</translation>
    </message>
    <message>
        <source>%1 is no record.</source>
        <translation>%1はレコードではありません。</translation>
    </message>
    <message>
        <source>Its content is not what the run was played on.</source>
        <translation>コンテンツがプレイ時のものと異なります。</translation>
    </message>
    <message>
        <source>A replay may have at most %1 MiB.</source>
        <translation>リプレイは%1 MiBまでです。</translation>
    </message>
    <message>
        <source>Cannot read the replay %1: %2.</source>
        <translation>リプレイ%1を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Only a career has that input.</source>
        <translation>その入力はキャリアでのみ使えます。</translation>
    </message>
    <message>
        <source>The replay is damaged. %1</source>
        <translation>リプレイが破損しています。%1</translation>
    </message>
    <message>
        <source>%1 holds what it cannot.</source>
        <translation>%1に無効な内容が含まれています。</translation>
    </message>
    <message>
        <source>%1: %2, where the playtest expects %3.</source>
        <translation>%1: %2 (プレイテストの期待値は%3)。</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>釣り上げた%1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>逃した%1</translation>
    </message>
    <message>
        <source>Its inputs stop short.</source>
        <translation>入力が途中で終わっています。</translation>
    </message>
    <message>
        <source>It has not one checksum for each input.</source>
        <translation>入力とチェックサムの数が一致しません。</translation>
    </message>
    <message>
        <source>Checksum %1, after %2, is %3, where %4 was recorded.</source>
        <translation>チェックサム%1 (%2の後) は%3ですが、記録では%4です。</translation>
    </message>
    <message>
        <source>The replay needs rules version %1, and this version of Creel has %2. Use a newer version.</source>
        <translation>このリプレイにはルールのバージョン%1が必要ですが、このバージョンのCreelは%2です。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>It was recorded under other rules, so only its outcome counts.</source>
        <translation>別のルールで記録されたため、結果だけを確認します。</translation>
    </message>
    <message>
        <source>It was recorded on other content, so only its outcome counts.</source>
        <translation>別のコンテンツで記録されたため、結果だけを確認します。</translation>
    </message>
    <message>
        <source>By record</source>
        <translation>レコード別</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>(added)</source>
        <translation>(追加)</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(削除)</translation>
    </message>
    <message>
        <source>(renamed)</source>
        <translation>(名前変更)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>列別</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Boss proofs</source>
        <translation>ボスの証明</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>%1, at night</source>
        <translation>%1 (夜)</translation>
    </message>
    <message>
        <source>Won without %1</source>
        <translation>%1なしでの勝率</translation>
    </message>
    <message>
        <source>Won with its loadout</source>
        <translation>装備セットでの勝率</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>未証明</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>未達: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Worth of a bite</source>
        <translation>アタリ1回の価値</translation>
    </message>
    <message>
        <source>Duels won at level 1</source>
        <translation>レベル1でのデュエル勝率</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合計%1</translation>
    </message>
    <message>
        <source>Cost from a new game</source>
        <translation>ゲーム開始からのコスト</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>基本情報</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>参照元</translation>
    </message>
    <message>
        <source>As</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>What bites on a bare hook</source>
        <translation>エサなしで食いつく魚</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>With the best play</source>
        <translation>最善手の場合</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Fewest beats</source>
        <translation>最短ビート数</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>%1なし</translation>
    </message>
    <message>
        <source>With its loadout</source>
        <translation>装備セットあり</translation>
    </message>
    <message>
        <source>A search succeeds %1 of the time, and then finds</source>
        <translation>探索の成功率は%1、成功時に見つかるもの</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>The saved game %1 is larger than %2 MiB, which is the limit.</source>
        <translation>セーブデータ%1が上限の%2 MiBを超えています。</translation>
    </message>
    <message>
        <source>The saved game %1 is damaged, at line %2. %3</source>
        <translation>セーブデータ%1の%2行目が破損しています。%3</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be read. %2</source>
        <translation>セーブデータ%1を読み込めません。%2</translation>
    </message>
    <message>
        <source>The saved game %1 is of format %2, and this version of the game reads up to %3. Use a newer version.</source>
        <translation>セーブデータ%1は形式%2ですが、このバージョンのゲームが読めるのは%3までです。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>%1 is missing, or holds what it cannot.</source>
        <translation>%1がないか、無効な内容が含まれています。</translation>
    </message>
    <message>
        <source>A shard may have at most %1 MiB.</source>
        <translation>シャードは%1 MiBまでです。</translation>
    </message>
    <message>
        <source>Cannot read the shard %1: %2.</source>
        <translation>シャード%1を読み込めません: %2。</translation>
    </message>
    <message>
        <source>%1 is no shard. %2</source>
        <translation>%1はシャードではありません。%2</translation>
    </message>
    <message>
        <source>%1 is no shard. Give what simulate --json printed.</source>
        <translation>%1はシャードではありません。simulate --json の出力を指定してください。</translation>
    </message>
    <message>
        <source>%1 was changed or damaged. Run that shard again.</source>
        <translation>%1は変更されたか、破損しています。そのシャードを再実行してください。</translation>
    </message>
    <message>
        <source>%1 is of another run than %2: its %3 differs.</source>
        <translation>%1は%2とは別の実行のものです。%3が異なります。</translation>
    </message>
    <message>
        <source>Shard %1 is given twice: in %2 and in %3.</source>
        <translation>シャード%1が%2と%3で重複しています。</translation>
    </message>
    <message>
        <source>Its counts are too large to be added up.</source>
        <translation>集計値が大きすぎて合計できません。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>シャード%1/%2がありません。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 bot with no gear</source>
        <translation>%1ボット (装備なし)</translation>
    </message>
    <message>
        <source>%1 bot with %2</source>
        <translation>%1ボット (装備: %2)</translation>
    </message>
    <message>
        <source>The server ranks another version of this game.</source>
        <translation>サーバーのランキング対象は、このゲームの別のバージョンです。</translation>
    </message>
    <message>
        <source>That run was played on another version of this game.</source>
        <translation>その記録は、このゲームの別のバージョンでプレイされました。</translation>
    </message>
    <message>
        <source>That run does not replay to its score.</source>
        <translation>その記録は、リプレイしてもスコアが一致しません。</translation>
    </message>
    <message>
        <source>Your last run still waits to be sent, and a ranked dive would cost it. %1</source>
        <translation>前回のプレイ記録が未送信です。ランクダイブを始めると失われます。%1</translation>
    </message>
    <message>
        <source>Open or make any project first, and then drop %1 on the window.</source>
        <translation>先にプロジェクトを開くか作成してから、%1をウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Cannot read the player %1: %2.</source>
        <translation>プレイヤー%1を読み込めません: %2。</translation>
    </message>
    <message>
        <source>%1 is not Creel&apos;s player. Use the program creel-player.</source>
        <translation>%1はCreelのプレイヤーではありません。creel-playerを指定してください。</translation>
    </message>
    <message>
        <source>The player %1 is version %2, and may not play a pack of version %3. Use a newer player.</source>
        <translation>プレイヤー%1はバージョン%2のため、バージョン%3のパックをプレイできない場合があります。新しいプレイヤーを使ってください。</translation>
    </message>
    <message>
        <source>%1 is neither beside the editor nor on the PATH. Install the package %2.</source>
        <translation>%1がエディターと同じ場所にもPATHにもありません。パッケージ%2をインストールしてください。</translation>
    </message>
    <message>
        <source>The file is empty. Export it again.</source>
        <translation>ファイルが空です。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>All of it is see-through.</source>
        <translation>全体が透明です。</translation>
    </message>
    <message>
        <source>Its textures repeat across its triangles more than %1 times, which is the limit. Bake them into one texture.</source>
        <translation>テクスチャの繰り返しが上限の%1回を超えています。1枚のテクスチャにベイクしてください。</translation>
    </message>
    <message>
        <source>Its %1 must be a whole number. Export it again.</source>
        <translation>%1は整数である必要があります。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Its %1 must hold only whole numbers. Export it again.</source>
        <translation>%1には整数しか入れられません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Its %1 must be a number. Export it again.</source>
        <translation>%1は数値である必要があります。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Its %1 must be a list of %2 numbers. Export it again.</source>
        <translation>%1は%2個の数値のリストである必要があります。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Its %1 must be a list of numbers. Export it again.</source>
        <translation>%1は数値のリストである必要があります。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>A mesh has more than %1 morph targets, which is the limit.</source>
        <translation>メッシュのモーフターゲットが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>Its images[%1] is not a PNG, a JPEG or a WebP.</source>
        <translation>images[%1]はPNG、JPEG、WebPのいずれでもありません。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn. %2</source>
        <translation>%1を描画できません。%2</translation>
    </message>
    <message>
        <source>A saved game that holds %1 would get %2 in place of %3. Let only one of the two have or list that id.</source>
        <translation>%1を持つセーブデータは、%3の代わりに%2を受け取ります。そのIDはどちらか一方だけに持たせてください。</translation>
    </message>
    <message>
        <source>Saved games may hold %1 for %2, and would get %3 in its place. Leave that id to %4.</source>
        <translation>セーブデータが%2として%1を持っている場合、代わりに%3を受け取ります。そのIDは%4に残してください。</translation>
    </message>
    <message>
        <source>Players&apos; saved games are kept under %1, and would not be found. Make that the id.</source>
        <translation>プレイヤーのセーブデータは%1に保存されており、見つからなくなります。それをIDにしてください。</translation>
    </message>
    <message>
        <source>The value that %1 gives for %2: %3</source>
        <translation>%1が%2に指定した値: %3</translation>
    </message>
    <message>
        <source>the list &quot;Columns&quot;</source>
        <translation>「列」リスト</translation>
    </message>
    <message>
        <source>the box &quot;Decimal mark&quot;</source>
        <translation>「小数点」欄</translation>
    </message>
    <message>
        <source>the box &quot;Encoding&quot;</source>
        <translation>「文字コード」欄</translation>
    </message>
    <message>
        <source>the box &quot;No header row&quot;</source>
        <translation>「見出し行なし」欄</translation>
    </message>
    <message>
        <source>the list &quot;Same in every row&quot;</source>
        <translation>「全行で同じ値」リスト</translation>
    </message>
    <message>
        <source>the box &quot;Sheet&quot;</source>
        <translation>「シート」欄</translation>
    </message>
    <message>
        <source>the box &quot;Skip the rows with errors&quot;</source>
        <translation>「エラーのある行をスキップ」欄</translation>
    </message>
    <message>
        <source>the list &quot;Replacements&quot;</source>
        <translation>「置き換え」リスト</translation>
    </message>
    <message>
        <source>Line %1 has merged cells that overlap. Unmerge them.</source>
        <translation>%1行目の結合セルが重なっています。結合を解除してください。</translation>
    </message>
    <message>
        <source>could be %1 or %2. Write it so, or say which mark is the decimal one with %3</source>
        <translation>は%1とも%2とも読めます。そのように書くか、%3で小数点を指定してください</translation>
    </message>
    <message>
        <source>would be rounded to %1, which is too far off. Write a number that the field can hold</source>
        <translation>は%1に丸められ、誤差が大きすぎます。フィールドに入る数値を書いてください</translation>
    </message>
    <message>
        <source>%1 has only no-break spaces, as text from a web page may. They are kept, so the text will not wrap.</source>
        <translation>%1の空白は、Webページの文章によくあるノーブレークスペースだけです。そのまま残すため、折り返されません。</translation>
    </message>
    <message>
        <source>%1 You can say what the text means with %2.</source>
        <translation>%1 %2でテキストの意味を指定できます。</translation>
    </message>
    <message>
        <source>%1 You can give it to every row with %2.</source>
        <translation>%1 %2ですべての行に指定できます。</translation>
    </message>
    <message>
        <source>is a formula with no saved result. Open the file in a spreadsheet, recalculate it, and save it</source>
        <translation>は結果が保存されていない数式です。表計算ソフトで開き、再計算して保存してください</translation>
    </message>
    <message>
        <source>The column %1 may give the units of the column %2. Put them in that column&apos;s cells or heading, or skip the column of units with %3.</source>
        <translation>列%1は列%2の単位かもしれません。単位をその列のセルか見出しに書くか、%3で単位の列をスキップしてください。</translation>
    </message>
    <message>
        <source>%1 could be a heading or a note, or else a record. Give a record an id or a value. Delete any other row, or pass over it with %2.</source>
        <translation>%1は見出しやメモとも、レコードとも読めます。レコードならIDか値を書いてください。それ以外の行は削除するか、%2でスキップしてください。</translation>
    </message>
    <message>
        <source>%1 is given twice. Skip its column with %2, or give it once with %3.</source>
        <translation>%1が2回指定されています。%2でその列をスキップするか、%3で1回だけ指定してください。</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which cannot be converted to %3. Mend its heading, or skip it with %4.</source>
        <translation>列%1の単位%2は%3に換算できません。見出しを直すか、%4でスキップしてください。</translation>
    </message>
    <message>
        <source>The column %1 is in %2, which is no unit for %3. To take its numbers as they stand, choose its field with %4.</source>
        <translation>列%1の単位%2は%3の単位ではありません。数値をそのまま使うには、%4でフィールドを選んでください。</translation>
    </message>
    <message>
        <source>No column gives the id or the name. Choose one with %1. If the first row is a record, say so with %2.</source>
        <translation>IDか名前の列がありません。%1で選んでください。最初の行がレコードなら、%2で指定してください。</translation>
    </message>
    <message>
        <source>The sheet %1 suits best, but it is hidden. Choose a sheet with %2.</source>
        <translation>シート%1が最も合いますが、非表示です。%2でシートを選んでください。</translation>
    </message>
    <message>
        <source>The table could be on the sheet %1, or on %2. Choose a sheet with %3.</source>
        <translation>表はシート%1にも%2にもありえます。%3でシートを選んでください。</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <translation>文字コード%1はありません。</translation>
    </message>
    <message>
        <source>Line %1 is not text in %2. Name the file&apos;s encoding, such as windows-1252, shift_jis or utf-16le, with %3. Or save the table as CSV UTF-8 or xlsx.</source>
        <translation>%1行目は%2のテキストではありません。windows-1252、shift_jis、utf-16leなどの文字コードを%3で指定してください。または表をCSV UTF-8かxlsxで保存してください。</translation>
    </message>
    <message>
        <source>The map needs its template %1, which says what its objects are. Put it there, or detach the objects from it in Tiled. %2</source>
        <translation>このマップには、オブジェクトを定義するテンプレート%1が必要です。そこに置くか、Tiledでオブジェクトを切り離してください。%2</translation>
    </message>
    <message>
        <source>The marker %1 is both at %2 and at %3. In Tiled, delete or hide one.</source>
        <translation>マーカー%1が%2と%3の両方にあります。Tiledで一方を削除するか非表示にしてください。</translation>
    </message>
    <message>
        <source>There are %1 block points, and the limit is %2. In Tiled, delete some.</source>
        <translation>ブロック地点が%1個あり、上限は%2個です。Tiledでいくつか削除してください。</translation>
    </message>
    <message>
        <source>The marker %1 is at %2, which is off the map. In Tiled, move it onto a cell.</source>
        <translation>マーカー%1がマップ外の%2にあります。Tiledでマスの上に移動してください。</translation>
    </message>
    <message>
        <source>In Tiled, a tile of %1 has %2 set to %3, but the record has %4 and stays so. If Tiled is right, edit the record.</source>
        <translation>Tiledでは%1のタイルの%2が%3ですが、レコードは%4のままです。Tiledが正しければ、レコードを編集してください。</translation>
    </message>
    <message>
        <source>An offset draws tiles of the layer %1 outside the map, where no fight goes: %2. To keep them, enlarge the map in Tiled.</source>
        <translation>オフセットにより、レイヤー%1のタイルがファイトの及ばないマップ外に描かれます: %2。残すには、Tiledでマップを広げてください。</translation>
    </message>
    <message>
        <source>Game id</source>
        <translation>ゲームID</translation>
    </message>
    <message>
        <source>Tells this game&apos;s saves from those of other games. Without one, the name does. Another id starts a new game, so change it only in a copy that is to be another game.</source>
        <translation>このゲームのセーブデータを他のゲームと区別します。ない場合は名前で区別します。IDを変えると別のゲームになるため、別のゲームにするコピーでのみ変更してください。</translation>
    </message>
    <message>
        <source>Long shot after</source>
        <translation>低確率とみなす回数</translation>
    </message>
    <message>
        <source>A needed step that takes more casts or tries than this, on average, gets a warning.</source>
        <translation>必要な手順にかかるキャストや試行の平均がこれを超えると警告します。</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>回</translation>
    </message>
    <message>
        <source>%1 is in the former_ids of %2, and saved games may still hold it. Choose another id.</source>
        <translation>%1は%2のformer_idsにあり、セーブデータに残っている可能性があります。別のIDを選んでください。</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was written. Check it out or unlock it first.</source>
        <translation>%1は読み取り専用のため、何も書き込みませんでした。先にチェックアウトするかロックを解除してください。</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and a save writes only the project&apos;s own files. Change that file where it lies, or replace the link with a copy.</source>
        <translation>%1は%2へのリンクで、保存ではプロジェクト自身のファイルしか書き込みません。リンク先を直接変更するか、リンクをコピーに置き換えてください。</translation>
    </message>
    <message>
        <source>%1 is a link, which this save would cut. Replace the link with a copy first.</source>
        <translation>%1はリンクで、この保存で切れてしまいます。先にリンクをコピーに置き換えてください。</translation>
    </message>
    <message>
        <source>Two records are one file, %1, and would be saved differently. Replace the link with a copy.</source>
        <translation>2つのレコードが同じファイル%1で、異なる内容で保存されます。リンクをコピーに置き換えてください。</translation>
    </message>
    <message>
        <source>%1 That leaves out what other programs have changed since: %2.</source>
        <translation>%1 その後に他のプログラムが変更したものは除きます: %2。</translation>
    </message>
    <message>
        <source>A save was cut short, and has now been finished.</source>
        <translation>中断された保存を完了しました。</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it has been kept.</source>
        <translation>保存が中断されたため、その内容は残していません。</translation>
    </message>
    <message>
        <source>%1 The save was cut short, and is finished or undone when the project is next changed.</source>
        <translation>%1 保存は中断されました。次にプロジェクトを変更するときに完了するか取り消されます。</translation>
    </message>
    <message>
        <source>A save was cut short, but all of it is in the project.</source>
        <translation>保存は中断されましたが、内容はすべてプロジェクトに入っています。</translation>
    </message>
    <message>
        <source>A save was cut short, and none of it is in the project.</source>
        <translation>保存が中断され、内容はプロジェクトに入っていません。</translation>
    </message>
    <message>
        <source>A save was cut short, and the project is read with all of it. To finish it on disk, open the editor or run creel fmt.</source>
        <translation>保存が中断されたため、その内容をすべて反映して読み込みます。ディスク上で完了するには、エディターを開くかcreel fmtを実行してください。</translation>
    </message>
    <message>
        <source>A save was cut short and cannot be finished, so the project is read with none of it. To undo the rest on disk, open the editor or run creel fmt.</source>
        <translation>中断された保存を完了できないため、その内容を反映せずに読み込みます。ディスク上の残りを取り消すには、エディターを開くかcreel fmtを実行してください。</translation>
    </message>
    <message>
        <source>%1 is in the way, and is not from an earlier export of the same thing.</source>
        <translation>%1がすでにあり、同じものを以前エクスポートしたファイルではありません。</translation>
    </message>
    <message>
        <source>This is a file, but must be a folder. Nothing in it can be read.</source>
        <translation>これはファイルですが、フォルダーである必要があります。中身は読み込めません。</translation>
    </message>
    <message>
        <source>This is a dangling link, so nothing in it can be read. Mend or remove it.</source>
        <translation>リンク切れのため、中身を読み込めません。修正するか削除してください。</translation>
    </message>
    <message>
        <source>This folder is not read. Name it %1.</source>
        <translation>このフォルダーは読み込まれません。名前を%1にしてください。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1は%2へ移動</translation>
    </message>
    <message>
        <source>The new edge cuts off markers: %1.</source>
        <translation>新しい端からはみ出すマーカー: %1。</translation>
    </message>
    <message>
        <source>The solver ran out of memory, so this boss is neither won nor lost. Shrink %1, or give Creel more memory.</source>
        <translation>ソルバーのメモリが不足したため、このボスの勝敗は不明です。%1を小さくするか、Creelのメモリを増やしてください。</translation>
    </message>
    <message>
        <source>It could not get to %1. %2</source>
        <translation>%1に行けませんでした。%2</translation>
    </message>
    <message>
        <source>Travel to %1</source>
        <translation>%1へ移動</translation>
    </message>
    <message>
        <source>Cast at %1</source>
        <translation>%1でキャスト</translation>
    </message>
    <message>
        <source>Sell the catch</source>
        <translation>釣果を売る</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1を買う</translation>
    </message>
    <message>
        <source>Carry %1</source>
        <translation>%1を装備</translation>
    </message>
    <message>
        <source>Put away %1</source>
        <translation>%1を外す</translation>
    </message>
    <message>
        <source>Bait the hook with %1</source>
        <translation>%1をフックに付ける</translation>
    </message>
    <message>
        <source>Throw away %1</source>
        <translation>%1を捨てる</translation>
    </message>
    <message>
        <source>Train a level of skill</source>
        <translation>スキルを1レベル鍛える</translation>
    </message>
    <message>
        <source>Accept “%1”</source>
        <translation>「%1」を受ける</translation>
    </message>
    <message>
        <source>Hand in “%1”</source>
        <translation>「%1」を報告</translation>
    </message>
    <message>
        <source>Search %1</source>
        <translation>%1を探索</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>%1に挑む</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>眠る</translation>
    </message>
    <message>
        <source>Change the size limit</source>
        <translation>サイズ制限を変更</translation>
    </message>
    <message>
        <source>Fight in turns</source>
        <translation>ターン制でファイト</translation>
    </message>
    <message>
        <source>Fight in real time</source>
        <translation>リアルタイムでファイト</translation>
    </message>
    <message>
        <source>Leave the hook bare</source>
        <translation>エサを付けない</translation>
    </message>
    <message>
        <source>%1 failed: no cast within reach can do it, with any tackle to be had.</source>
        <translation>%1に失敗: 入手できるどのタックルでも、可能なキャストがありません。</translation>
    </message>
    <message>
        <source>Finding %1 at %2</source>
        <translation>%2での%1の発見</translation>
    </message>
    <message>
        <source>%1 failed: no search can succeed, with any tackle to be had.</source>
        <translation>%1に失敗: 入手できるどのタックルでも、探索は成功しません。</translation>
    </message>
    <message>
        <source>Beating %1</source>
        <translation>%1への勝利</translation>
    </message>
    <message>
        <source>%1 failed: no roll wins the match, with any tackle to be had.</source>
        <translation>%1に失敗: 入手できるどのタックルでも、勝負に勝てる出目がありません。</translation>
    </message>
    <message>
        <source>Catching %1</source>
        <translation>%1の捕獲</translation>
    </message>
    <message>
        <source>%1 failed: no play wins the fight with its loadout, whatever else is carried.</source>
        <translation>%1に失敗: 他に何を装備しても、その装備セットでファイトに勝てる手がありません。</translation>
    </message>
    <message>
        <source>No luck was found under which a cast at %1 lands what is needed.</source>
        <translation>%1でのキャストで必要なものが釣れる運が見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 cannot be carried, since another piece that is needed takes its slot.</source>
        <translation>必要な別の装備がスロットを使うため、%1を装備できません。</translation>
    </message>
    <message>
        <source>Earning %1</source>
        <translation>%1の獲得</translation>
    </message>
    <message>
        <source>Catching what “%1” asks for</source>
        <translation>「%1」で求められる魚の捕獲</translation>
    </message>
    <message>
        <source>Catching a fish of size %1</source>
        <translation>サイズ%1の魚の捕獲</translation>
    </message>
    <message>
        <source>Winning %1</source>
        <translation>%1の入手</translation>
    </message>
    <message>
        <source>Mastering %1</source>
        <translation>%1のマスター</translation>
    </message>
    <message>
        <source>Reaching level %1</source>
        <translation>レベル%1への到達</translation>
    </message>
    <message>
        <source>Its next step was: %1. The rules refuse that. %2</source>
        <translation>次の手順は「%1」でしたが、ルールが認めません。%2</translation>
    </message>
    <message>
        <source>Night never comes at %1.</source>
        <translation>%1には夜が来ません。</translation>
    </message>
    <message>
        <source>Day never comes at %1.</source>
        <translation>%1には昼が来ません。</translation>
    </message>
    <message>
        <source>The database %1 has the encoding %2, which cannot hold every player&apos;s name. Convert it to UTF8: run &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot;, then &quot;pg_dump OLD | psql NEW&quot;, and name NEW in --db.</source>
        <translation>データベース%1の文字コード%2では、すべてのプレイヤー名を保存できません。UTF8に変換してください: &quot;createdb --encoding=UTF8 --locale=C --template=template0 NEW&quot;、続いて&quot;pg_dump OLD | psql NEW&quot;を実行し、--dbにNEWを指定します。</translation>
    </message>
    <message>
        <source>Another window is playing as your guest, so this one is a guest of its own.</source>
        <translation>別のウィンドウがあなたのゲストでプレイ中のため、こちらは別のゲストになります。</translation>
    </message>
    <message>
        <source>The chance of one try is %1.</source>
        <translation>1回あたりの確率は%1です。</translation>
    </message>
    <message>
        <source>One try brings about %1 of the %2 that are needed.</source>
        <translation>必要な%2のうち、1回で得られるのは約%1です。</translation>
    </message>
    <message>
        <source>%1 takes about %2 tries on average, with the best tackle to be had by then. %3 Make it likelier, or raise the project&apos;s %4.</source>
        <translation>%1には、その時点で最良のタックルでも平均約%2回かかります。%3 確率を上げるか、プロジェクトの%4を増やしてください。</translation>
    </message>
    <message>
        <source>No play was found that reaches %1.</source>
        <translation>%1に到達するプレイが見つかりませんでした。</translation>
    </message>
    <message>
        <source>No play was found that catches %1.</source>
        <translation>%1を釣るプレイが見つかりませんでした。</translation>
    </message>
    <message>
        <source>No play was found that finishes %1.</source>
        <translation>%1を達成するプレイが見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 The play stopped at %2. %3</source>
        <translation>%1 プレイは%2で止まりました。%3</translation>
    </message>
    <message>
        <source>%1 Mend that, or save a playtest from a new game that gets there.</source>
        <translation>%1 それを直すか、新しいゲームからそこへ到達するプレイテストを保存してください。</translation>
    </message>
    <message>
        <source>A walkthrough needs its seed, and lists of what it reaches and of its inputs.</source>
        <translation>攻略手順には、シードと、到達目標および入力のリストが必要です。</translation>
    </message>
    <message>
        <source>The walkthrough no longer reaches %1.</source>
        <translation>攻略手順は%1に到達しなくなりました。</translation>
    </message>
    <message>
        <source>The walkthrough is from a later version of Creel. Use a newer version.</source>
        <translation>この攻略手順は新しいバージョンのCreelのものです。新しいバージョンを使ってください。</translation>
    </message>
    <message>
        <source>The file needs its versions, and a list of walkthroughs.</source>
        <translation>ファイルには、バージョンと攻略手順のリストが必要です。</translation>
    </message>
    <message>
        <source>A walkthrough needs a project with a place, and without errors.</source>
        <translation>攻略手順には、場所がありエラーのないプロジェクトが必要です。</translation>
    </message>
    <message>
        <source>The saved game %1 is open in another window. Play there, or close it first.</source>
        <translation>セーブデータ%1は別のウィンドウで開かれています。そちらでプレイするか、先に閉じてください。</translation>
    </message>
    <message>
        <source>The saved game %1 belongs to another game, %2. Name another file with --save.</source>
        <translation>セーブデータ%1は別のゲーム%2のものです。--saveで別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Another program has saved to %1. Go back to the title to go on from its save.</source>
        <translation>別のプログラムが%1に保存しました。そのデータから続けるには、タイトルに戻ってください。</translation>
    </message>
    <message>
        <source>The cast no longer ends, but waits for another move. Record the run again.</source>
        <translation>キャストが終わらず、次の操作を待っています。記録し直してください。</translation>
    </message>
    <message>
        <source>This run is a walkthrough&apos;s, whose luck was chosen. It cannot be kept.</source>
        <translation>このプレイ記録は、運を選んだ攻略手順のものです。保存できません。</translation>
    </message>
    <message>
        <source>does not have the decimal mark that is given with %1</source>
        <translation>の小数点は、%1で指定されたものと異なります</translation>
    </message>
    <message>
        <source>is shown in thousands or millions by its number format, so its unit is in doubt. Give the cell a plain format</source>
        <translation>は表示形式により千または百万単位で表示されているため、単位が不明です。セルを標準の表示形式にしてください</translation>
    </message>
    <message>
        <source>%1 is a former id of %2, and the cell names both. Remove one.</source>
        <translation>%1は%2の以前のIDですが、セルに両方があります。一方を削除してください。</translation>
    </message>
    <message>
        <source>The number is in %1, but line %2 has %3. Give all of the column in one currency.</source>
        <translation>この数値は%1ですが、%2行目は%3です。列全体を1つの通貨で書いてください。</translation>
    </message>
    <message>
        <source>The number has no unit, but the sheet&apos;s name speaks of %1. Put the unit in the column&apos;s heading.</source>
        <translation>数値に単位がありませんが、シート名に%1とあります。単位を列の見出しに書いてください。</translation>
    </message>
    <message>
        <source>The number has no unit, but line %1 speaks of %2. Put the unit in the column&apos;s heading.</source>
        <translation>数値に単位がありませんが、%1行目に%2とあります。単位を列の見出しに書いてください。</translation>
    </message>
    <message>
        <source>%1 was changed after it was exported, and has values that the project lacks. To keep them, import it first.</source>
        <translation>%1はエクスポート後に変更され、プロジェクトにない値があります。残すには、先にインポートしてください。</translation>
    </message>
    <message>
        <source>%1 could be a note or a total, or else a record. Give a record an id and plain values. Delete any other row, or pass over it with %2.</source>
        <translation>%1はメモや合計とも、レコードとも読めます。レコードならIDと数式でない値を書いてください。それ以外の行は削除するか、%2でスキップしてください。</translation>
    </message>
    <message>
        <source>There is no leaderboard to show</source>
        <translation>表示できるランキングがありません</translation>
    </message>
    <message>
        <source>Finish a ranked dive at %1, and the top of the leaderboard is yours.</source>
        <translation>%1でランクダイブを終えれば、あなたがトップです。</translation>
    </message>
    <message>
        <source>The leaderboard is not that long yet.</source>
        <translation>ランキングはまだそこまでありません。</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>編集: %1</translation>
    </message>
    <message>
        <source>Type the pairing code that the editor at %1 shows under Live link.</source>
        <translation>%1のエディターの「ライブリンク」に表示されているペアリングコードを入力してください。</translation>
    </message>
    <message>
        <source>The editor at %1 has another pairing code. Try again.</source>
        <translation>%1のエディターとペアリングコードが一致しません。入力し直してください。</translation>
    </message>
    <message>
        <source>The editor at %1 is another version of Creel. Use the player that came with it.</source>
        <translation>%1のエディターは別のバージョンのCreelです。そのエディターに付属のプレイヤーを使ってください。</translation>
    </message>
    <message>
        <source>Waiting for the editor at %1…</source>
        <translation>%1のエディターを待っています…</translation>
    </message>
    <message>
        <source>Linked to the editor</source>
        <translation>エディターとリンクしました</translation>
    </message>
    <message>
        <source>The run went to the editor</source>
        <translation>プレイ記録をエディターに送りました</translation>
    </message>
    <message>
        <source>The run waits for the editor</source>
        <translation>プレイ記録はエディターへの送信待ちです</translation>
    </message>
    <message>
        <source>The bug report would be too large to open again.</source>
        <translation>バグレポートが大きくなりすぎて、開き直せません。</translation>
    </message>
    <message>
        <source>The walkthrough would be too large to open again.</source>
        <translation>攻略手順が大きくなりすぎて、開き直せません。</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>セーブできませんでした。%1</translation>
    </message>
    <message>
        <source>Showing the last good version. %1</source>
        <translation>最後の正常なバージョンを表示しています。%1</translation>
    </message>
    <message>
        <source>This cannot be played yet. %1</source>
        <translation>まだプレイできません。%1</translation>
    </message>
    <message>
        <source>The cast stops here, since its next input no longer fits. %1</source>
        <translation>次の入力が合わなくなったため、キャストはここで止まります。%1</translation>
    </message>
    <message>
        <source>There is nothing to report yet. Play up to the moment first.</source>
        <translation>まだ報告する内容がありません。先に問題の場面までプレイしてください。</translation>
    </message>
    <message>
        <source>Saved. Send this file to the game&apos;s makers:
%1</source>
        <translation>保存しました。このファイルをゲームの制作者に送ってください:
%1</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>先に名前を入力してください。</translation>
    </message>
    <message>
        <source>When it bites. Night is from the rules&apos; dusk_hour until dawn_hour.</source>
        <translation>食いつく時間帯。夜はルールの dusk_hour から dawn_hour までです。</translation>
    </message>
    <message>
        <source>Your name and your place on the leaderboard will be forgotten when you quit. %1</source>
        <translation>終了すると、名前とランキングの順位は引き継がれません。%1</translation>
    </message>
    <message>
        <source>%1 waits for a beat to end on a tile, but names none. Choose one.</source>
        <translation>%1はタイル上でビートが終わるのを待ちますが、タイルの指定がありません。選んでください。</translation>
    </message>
    <message>
        <source>There are more than %1 switches here, which is the limit. Remove some.</source>
        <translation>スイッチが上限の%1個を超えています。減らしてください。</translation>
    </message>
    <message>
        <source>Two switches have the id %1. Give this one another.</source>
        <translation>2つのスイッチのIDが%1です。こちらに別のIDを付けてください。</translation>
    </message>
    <message>
        <source>The map of %1 and the fish %2 each have a switch with the id %3. Give one of them another.</source>
        <translation>%1のマップと魚%2の両方にID %3のスイッチがあります。どちらかに別のIDを付けてください。</translation>
    </message>
    <message>
        <source>Neither the map nor the fish has a switch with the id %1. Add it, or remove the tactic.</source>
        <translation>マップにも魚にもID %1のスイッチがありません。追加するか、戦術を削除してください。</translation>
    </message>
    <message>
        <source>With its switches and its wear, the map can show more than %1 tiles, which is the limit. Use fewer.</source>
        <translation>スイッチと崩れを含めると、マップに現れるタイルが上限の%1種類を超えます。減らしてください。</translation>
    </message>
    <message>
        <source>nothing is set to turn it on</source>
        <translation>オンにする条件がありません</translation>
    </message>
    <message>
        <source>it waits for a yank, and the loadout has none</source>
        <translation>ジャークを待ちますが、装備セットにジャークがありません</translation>
    </message>
    <message>
        <source>it waits for %1, which is never on the map</source>
        <translation>%1を待ちますが、マップに現れません</translation>
    </message>
    <message>
        <source>it waits for %1, where no fish can swim</source>
        <translation>%1を待ちますが、魚はそこを泳げません</translation>
    </message>
    <message>
        <source>%1 names %2, which is never on the map of %3. Paint it there, or choose another tile.</source>
        <translation>%1は%2を指定していますが、%3のマップには現れません。塗るか、別のタイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 can never turn on: %2. Change that, or remove the switch.</source>
        <translation>%1はオンになりません: %2。変更するか、スイッチを削除してください。</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>スイッチを削除</translation>
    </message>
    <message>
        <source>The map&apos;s property %1 must be a list of switches in JSON. %2</source>
        <translation>マップのプロパティ%1は、JSONのスイッチのリストでなければなりません。%2</translation>
    </message>
    <message>
        <source>A switch names %1, but there is no such tile. Make it with %2.</source>
        <translation>スイッチが%1を指定していますが、そのタイルはありません。%2で作成してください。</translation>
    </message>
    <message>
        <source>At %1, the tile %2 is flipped or rotated, which does not turn its flow. In Tiled, paint a tile that flows the way you want.</source>
        <translation>%1のタイル%2は反転または回転されていますが、流れの向きは変わりません。Tiledで目的の向きに流れるタイルを塗ってください。</translation>
    </message>
    <message>
        <source>Paint flow on %1</source>
        <translation>%1に流れを塗る</translation>
    </message>
    <message>
        <source>A tide, which strands the fish</source>
        <translation>魚を座礁させる潮</translation>
    </message>
    <message>
        <source>A gate, which a lever opens</source>
        <translation>レバーで開く水門</translation>
    </message>
    <message>
        <source>A stun, when the fish rams</source>
        <translation>ぶつかったときの気絶</translation>
    </message>
    <message>
        <source>A rage, when it is yanked</source>
        <translation>ジャークされたときの激怒</translation>
    </message>
    <message>
        <source>Add a switch to %1</source>
        <translation>%1にスイッチを追加</translation>
    </message>
    <message>
        <source>A player who does not think may win at most this often. A boss that only teaches a key sets it to 1.</source>
        <translation>考えないプレイヤーの勝率の上限です。キー操作を教えるだけのボスでは1にします。</translation>
    </message>
    <message>
        <source>The lowest that its content needs.</source>
        <translation>コンテンツに必要な最も低いものです。</translation>
    </message>
    <message>
        <source>A beat passes</source>
        <translation>ビートが経過</translation>
    </message>
    <message>
        <source>A beat ends on a tile</source>
        <translation>タイル上でビート終了</translation>
    </message>
    <message>
        <source>The fish rams</source>
        <translation>魚がぶつかる</translation>
    </message>
    <message>
        <source>The angler yanks</source>
        <translation>アングラーがジャーク</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>The switch counts the beats in which this happens.</source>
        <translation>スイッチは、これが起きたビートを数えます。</translation>
    </message>
    <message>
        <source>The switch flips when it has counted this many.</source>
        <translation>この回数を数えるとスイッチが切り替わります。</translation>
    </message>
    <message>
        <source>The tile that the beat must end on, if that is the event.</source>
        <translation>そのイベントの場合に、ビートが終わるべきタイルです。</translation>
    </message>
    <message>
        <source>What a boss&apos;s tactic calls it. No two switches of one fight may have the same.</source>
        <translation>ボスの戦術で使う呼び名です。同じファイトのスイッチで重複はできません。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>A line that players read while it holds.</source>
        <translation>その間プレイヤーに表示される1行です。</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>最初からオン</translation>
    </message>
    <message>
        <source>Whether it is on when the fight begins.</source>
        <translation>ファイト開始時にオンかどうかです。</translation>
    </message>
    <message>
        <source>Turns on</source>
        <translation>オン条件</translation>
    </message>
    <message>
        <source>What it counts while it is off.</source>
        <translation>オフの間に数えるものです。</translation>
    </message>
    <message>
        <source>Turns off</source>
        <translation>オフ条件</translation>
    </message>
    <message>
        <source>What it counts while it is on. Without this, it stays on.</source>
        <translation>オンの間に数えるものです。なければオンのままです。</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>While it is on, each of these tiles shows as the other.</source>
        <translation>オンの間、これらのタイルはそれぞれもう一方になります。</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>気性</translation>
    </message>
    <message>
        <source>While it is on, these replace the fields of the fish and of its phase.</source>
        <translation>オンの間、魚とフェーズのフィールドをこれで置き換えます。</translation>
    </message>
    <message>
        <source>the flow</source>
        <translation>流れ</translation>
    </message>
    <message>
        <source>the wear of tiles</source>
        <translation>タイルの崩れ</translation>
    </message>
    <message>
        <source>the switch %1</source>
        <translation>スイッチ%1</translation>
    </message>
    <message>
        <source>a beat on %1</source>
        <translation>%1でのビート</translation>
    </message>
    <message>
        <source>The flow</source>
        <translation>流れ</translation>
    </message>
    <message>
        <source>The wear of tiles</source>
        <translation>タイルの崩れ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The cells that it swims in a beat. At 0 it stays where it is, unless a yank moves it.</source>
        <translation>1ビートで泳ぐセル数です。0ならジャークされない限り動きません。</translation>
    </message>
    <message>
        <source>Own drain</source>
        <translation>自身の消耗</translation>
    </message>
    <message>
        <source>Added to the drain of the tile and the gear, wherever it tires. Below 0, it tires less.</source>
        <translation>消耗する場所で、タイルと装備の消耗に加算されます。0未満なら消耗が減ります。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Up to four changes that come and go wherever it is fought, such as a stun or a rage.</source>
        <translation>気絶や激怒など、どこで戦っても現れては消える変化を4つまで設定できます。</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流れ</translation>
    </message>
    <message>
        <source>After its move, a fish on this tile is carried one cell that way, if that cell is free.</source>
        <translation>移動後、このタイルにいる魚は、空いていればその向きに1セル流されます。</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変化先</translation>
    </message>
    <message>
        <source>What the cell turns into once a beat has ended on it, as weed tears or ice cracks.</source>
        <translation>藻がちぎれたり氷が割れたりするように、ビートが終わったセルが変わる先です。</translation>
    </message>
    <message>
        <source>Up to four changes that come and go on this map, such as a tide or a gate.</source>
        <translation>潮や水門など、このマップで現れては消える変化を4つまで設定できます。</translation>
    </message>
    <message>
        <source>one beat</source>
        <translation>1ビート</translation>
    </message>
    <message>
        <source>one beat on %1</source>
        <translation>%1で1ビート</translation>
    </message>
    <message>
        <source>one ram</source>
        <translation>衝突1回</translation>
    </message>
    <message>
        <source>one yank</source>
        <translation>ジャーク1回</translation>
    </message>
    <message>
        <source>the fish cannot swim</source>
        <translation>魚は泳げない</translation>
    </message>
    <message>
        <source>the fish dashes two cells a beat</source>
        <translation>魚は1ビートに2セル突進する</translation>
    </message>
    <message>
        <source>its “%1” is empty</source>
        <translation>「%1」は空</translation>
    </message>
    <message>
        <source>its “%1” is %2</source>
        <translation>「%1」は%2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1は%2になる</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>何も変わらない</translation>
    </message>
    <message>
        <source>From the start, %1.</source>
        <translation>最初から、%1。</translation>
    </message>
    <message>
        <source>After %1, %2.</source>
        <translation>%1の後、%2。</translation>
    </message>
    <message>
        <source>It never turns on. If it did, %1.</source>
        <translation>オンになりません。なった場合は、%1。</translation>
    </message>
    <message>
        <source>%1 After %2, that ends.</source>
        <translation>%1%2の後に終わる。</translation>
    </message>
    <message>
        <source>%1 After %2, it begins again.</source>
        <translation>%1%2の後に再び始まる。</translation>
    </message>
    <message>
        <source>Generate a map for %1</source>
        <translation>%1のマップを生成</translation>
    </message>
    <message>
        <source>Suggest edits…</source>
        <translation>変更を提案…</translation>
    </message>
    <message>
        <source>%1 wins %2 of the time. %3 needs no thought: close that way, or raise %4 if it only teaches a key.</source>
        <translation>%1だけで%2の確率で勝てます。%3には考える必要がありません。その手を封じるか、キー操作を教えるだけなら%4を上げてください。</translation>
    </message>
    <message>
        <source>over a trillion</source>
        <translation>1兆超</translation>
    </message>
    <message>
        <source>The solver stopped at its limit of %1 states, so this boss is neither won nor lost. Its states multiply: %2. Shrink %3, or raise %4.</source>
        <translation>ソルバーが上限の%1状態で停止したため、このボスの勝敗は不明です。状態は掛け算で増えます: %2。%3を小さくするか、%4を上げてください。</translation>
    </message>
    <message>
        <source>it has too many states to be proved</source>
        <translation>状態が多すぎて証明できません</translation>
    </message>
    <message>
        <source>the best play wins only %1 of the time</source>
        <translation>最善手でも勝率は%1です</translation>
    </message>
    <message>
        <source>it is won %1 of the time without %2</source>
        <translation>%2なしでも%1の確率で勝てます</translation>
    </message>
    <message>
        <source>mindless play wins %1 of the time</source>
        <translation>考えなくても%1の確率で勝てます</translation>
    </message>
    <message>
        <source>it lacks a tile that the fight names</source>
        <translation>ファイトで指定されたタイルがありません</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>the angler</source>
        <translation>アングラー</translation>
    </message>
    <message>
        <source>block point %1</source>
        <translation>ブロック地点%1</translation>
    </message>
    <message>
        <source>change %1 from %2 to %3</source>
        <translation>%1を%2から%3に変更</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>%1を%2へ移動</translation>
    </message>
    <message>
        <source>paint %1 with %2</source>
        <translation>%1を%2で塗る</translation>
    </message>
    <message>
        <source>Mend the boss: %1</source>
        <translation>ボスを修正: %1</translation>
    </message>
    <message>
        <source>Pressing %1, then %2, and then %3 over and over</source>
        <translation>%1、%2の後に%3を押し続ける</translation>
    </message>
    <message>
        <source>Pressing %1 and %2 in turn</source>
        <translation>%1と%2を交互に押す</translation>
    </message>
    <message>
        <source>Pressing nothing at all</source>
        <translation>何も押さない</translation>
    </message>
    <message>
        <source>Pressing %1 over and over</source>
        <translation>%1を押し続ける</translation>
    </message>
    <message>
        <source>Doing whatever tires the fish most in each beat</source>
        <translation>毎ビート魚が最も疲れる手を選ぶ</translation>
    </message>
    <message>
        <source>Pressing keys at random</source>
        <translation>でたらめにキーを押す</translation>
    </message>
    <message>
        <source>the switches and their counts</source>
        <translation>スイッチとその回数</translation>
    </message>
    <message>
        <source>the number of cells that wear</source>
        <translation>崩れるセルの数</translation>
    </message>
    <message>
        <source>It carries the fish one cell %1 (%2).</source>
        <translation>魚を%1へ1セル流します（%2）。</translation>
    </message>
    <message>
        <source>It becomes %1 once a beat has ended on it.</source>
        <translation>その上でビートが終わると%1になります。</translation>
    </message>
    <message>
        <source>What changes in a fight</source>
        <translation>ファイト中の変化</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>水門</translation>
    </message>
    <message>
        <source>There is nothing here.</source>
        <translation>ここには何もありません。</translation>
    </message>
    <message>
        <source>Your name will be forgotten when you quit. %1</source>
        <translation>終了すると、名前は引き継がれません。%1</translation>
    </message>
    <message>
        <source>Another tab has saved this game. Go back to the title to go on from its save.</source>
        <translation>別のタブがこのゲームをセーブしました。タイトルに戻ると、その続きから遊べます。</translation>
    </message>
    <message>
        <source>A game that has a leaderboard cannot change its pack.</source>
        <translation>ランキングのあるゲームはパックを変更できません。</translation>
    </message>
    <message>
        <source>There is no command of the type %1.</source>
        <translation>%1という種類のコマンドはありません。</translation>
    </message>
    <message>
        <source>Your game is in the file %1.</source>
        <translation>セーブデータをファイル%1に保存しました。</translation>
    </message>
    <message>
        <source>That game is now yours to continue.</source>
        <translation>そのセーブデータの続きから遊べます。</translation>
    </message>
    <message>
        <source>Your game went on in another tab. Continue takes it up from there.</source>
        <translation>ゲームは別のタブで進みました。その続きから遊べます。</translation>
    </message>
    <message>
        <source>That file is a save of another game.</source>
        <translation>そのファイルは別のゲームのセーブデータです。</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MiB, which is the limit for a single page. Export a folder or a .zip.</source>
        <translation>パックが1ページの上限である%1 MiBを超えています。フォルダーか.zipにエクスポートしてください。</translation>
    </message>
    <message>
        <source>Cannot read the web player&apos;s file %1: %2. Install the package creel-tools, or build with scripts/build.</source>
        <translation>ウェブプレイヤーのファイル%1を読み込めません: %2。パッケージcreel-toolsをインストールするか、scripts/buildでビルドしてください。</translation>
    </message>
    <message>
        <source>%1 is a boss, so this override changes nothing. Change the fish itself.</source>
        <translation>%1 はボスなので、この上書きは何も変えません。魚そのものを変更してください。</translation>
    </message>
    <message>
        <source>The spot does not list %1, so this override changes nothing. Add the fish, or remove the override.</source>
        <translation>スポットに %1 がいないため、この上書きは何も変えません。魚を追加するか、上書きを削除してください。</translation>
    </message>
    <message>
        <source>%1 has an earlier override here, so this one changes nothing. Join the two.</source>
        <translation>%1 にはすでに上書きがあるため、これは何も変えません。2つをまとめてください。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順番</translation>
    </message>
    <message>
        <source>Seasons follow each other from the lowest of these, and a new game starts in the first.</source>
        <translation>季節はこの数の小さい順に巡り、新しいゲームは最初の季節から始まります。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>How many days of the game it lasts.</source>
        <translation>ゲーム内で続く日数です。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Each day&apos;s weather is drawn by these: 2 comes twice as often as 1, and 0 never.</source>
        <translation>毎日の天気はこの値で抽選されます。2 は 1 の2倍の頻度で、0 は来ません。</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>季節</translation>
    </message>
    <message>
        <source>It comes only in these. With none listed, it comes in any.</source>
        <translation>これらの季節にだけ来ます。空ならどの季節にも来ます。</translation>
    </message>
    <message>
        <source>From hour</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>It bites from this hour of the day on.</source>
        <translation>この時刻から食いつきます。</translation>
    </message>
    <message>
        <source>Until hour</source>
        <translation>終了時刻</translation>
    </message>
    <message>
        <source>It stops biting at this hour, which may be after midnight: from 22 until 4.</source>
        <translation>この時刻に食いつかなくなります。22 から 4 のように日付をまたげます。</translation>
    </message>
    <message>
        <source>Needs season</source>
        <translation>必要な季節</translation>
    </message>
    <message>
        <source>It bites only in these. With none listed, it bites in any.</source>
        <translation>これらのときだけ食いつきます。空ならいつでも食いつきます。</translation>
    </message>
    <message>
        <source>Needs weather</source>
        <translation>必要な天気</translation>
    </message>
    <message>
        <source>Prefers season</source>
        <translation>好む季節</translation>
    </message>
    <message>
        <source>In these it is likelier, by the rules&apos; preferred_appeal.</source>
        <translation>これらのときは、ルールの preferred_appeal 倍だけ釣れやすくなります。</translation>
    </message>
    <message>
        <source>Prefers weather</source>
        <translation>好む天気</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>It also decides between day and night. Without one, no fish&apos;s hours count.</source>
        <translation>昼夜もこれで決まります。指定しなければ魚の時間帯は考慮されません。</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>季節</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s seasons count.</source>
        <translation>指定しなければ魚の季節は考慮されません。</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天気</translation>
    </message>
    <message>
        <source>Without one, no fish&apos;s weather counts.</source>
        <translation>指定しなければ魚の天気は考慮されません。</translation>
    </message>
    <message>
        <source>One</source>
        <translation>単数形</translation>
    </message>
    <message>
        <source>What one of them is called, such as pearl.</source>
        <translation>1つのときの呼び名です。例: 真珠。</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>複数形</translation>
    </message>
    <message>
        <source>What several are called, such as pearls.</source>
        <translation>複数のときの呼び名です。例: 真珠。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>はい／いいえ</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Its name in files, under custom, such as latin_name.</source>
        <translation>ファイルの custom の下で使う名前です。例: latin_name。</translation>
    </message>
    <message>
        <source>What it holds.</source>
        <translation>入れる値の種類です。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What forms and tables call it. Without one, its key does.</source>
        <translation>フォームと表での表示名です。空ならキーを使います。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>What its tooltip says.</source>
        <translation>ツールチップに表示する文です。</translation>
    </message>
    <message>
        <source>For a number: the lowest that it may be.</source>
        <translation>数値の場合の最小値です。</translation>
    </message>
    <message>
        <source>For a number: the highest that it may be.</source>
        <translation>数値の場合の最大値です。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択肢の一覧</translation>
    </message>
    <message>
        <source>For a choice: the values that it may have.</source>
        <translation>選択肢の場合に取れる値です。</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>参照先</translation>
    </message>
    <message>
        <source>For a reference: the folder of the records that it names, such as fish.</source>
        <translation>参照の場合の、参照先レコードのフォルダーです。例: fish。</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>翻訳する</translation>
    </message>
    <message>
        <source>For a text: whether locales translate it.</source>
        <translation>テキストの場合に、ロケールで翻訳するかどうかです。</translation>
    </message>
    <message>
        <source>Your own fields for the records of this kind.</source>
        <translation>この種類のレコードに追加する独自のフィールドです。</translation>
    </message>
    <message>
        <source>Bait types</source>
        <translation>エサの種類</translation>
    </message>
    <message>
        <source>Gear slots</source>
        <translation>装備スロット</translation>
    </message>
    <message>
        <source>A kind may have at most %1 custom fields.</source>
        <translation>カスタムフィールドは種類ごとに %1 個までです。</translation>
    </message>
    <message>
        <source>Two custom fields have the key %1. Change one.</source>
        <translation>キーが %1 のカスタムフィールドが2つあります。片方を変更してください。</translation>
    </message>
    <message>
        <source>The custom field %1 has its min above its max.</source>
        <translation>カスタムフィールド %1 の min が max より大きくなっています。</translation>
    </message>
    <message>
        <source>The custom field %1 is a choice, and so needs from 1 to %2 choices.</source>
        <translation>カスタムフィールド %1 は選択肢なので、1〜%2 個の choices が必要です。</translation>
    </message>
    <message>
        <source>The custom field %1 is a reference, so its refers_to must be a folder of records, such as fish.</source>
        <translation>カスタムフィールド %1 は参照なので、refers_to には fish などのレコードのフォルダーが必要です。</translation>
    </message>
    <message>
        <source>One of the fish that the spot lists.</source>
        <translation>スポットにいる魚のうちの1種です。</translation>
    </message>
    <message>
        <source>The types of bait that make it likelier.</source>
        <translation>この魚が釣れやすくなるエサの種類です。</translation>
    </message>
    <message>
        <source>When it bites</source>
        <translation>食いつく時期</translation>
    </message>
    <message>
        <source>The hours, seasons and weather that it needs or prefers.</source>
        <translation>必要な、または好む時間帯・季節・天気です。</translation>
    </message>
    <message>
        <source>Imperial: feet and pounds</source>
        <translation>ヤード・ポンド法: フィートとポンド</translation>
    </message>
    <message>
        <source>Metric: metres and kilograms</source>
        <translation>メートル法: メートルとキログラム</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>What the editor, the game, the guide and spreadsheets show. Files stay in feet and pounds.</source>
        <translation>エディター、ゲーム、ガイド、表計算で表示する単位です。ファイルはフィートとポンドのままです。</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>What the game calls its three currencies.</source>
        <translation>ゲーム内の3つの通貨の呼び名です。</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>カスタムフィールド</translation>
    </message>
    <message>
        <source>Fields of your own, which records then hold under custom.</source>
        <translation>独自のフィールドです。値はレコードの custom の下に入ります。</translation>
    </message>
    <message>
        <source>Preferred time appeal</source>
        <translation>好む時期の誘引力</translation>
    </message>
    <message>
        <source>How many times likelier a fish is in a season that it prefers, and again in such weather.</source>
        <translation>好む季節に魚が何倍釣れやすくなるかです。好む天気ではさらに同じ倍率がかかります。</translation>
    </message>
    <message>
        <source>Fish overrides</source>
        <translation>魚の上書き</translation>
    </message>
    <message>
        <source>How some of its fish differ here, in their rarity, their band or their fight.</source>
        <translation>このスポットだけで変える、魚の出現度・水深帯・ファイトです。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時期</translation>
    </message>
    <message>
        <source>The hour, the season and the weather of the casts.</source>
        <translation>キャストの時刻・季節・天気です。</translation>
    </message>
    <message>
        <source>Bait type</source>
        <translation>エサの種類</translation>
    </message>
    <message>
        <source>Gear slot</source>
        <translation>装備スロット</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Words of your own, to find and group records by.</source>
        <translation>レコードの検索や分類に使う自由な語です。</translation>
    </message>
    <message>
        <source>For your team. It stays out of packs.</source>
        <translation>チーム用です。パックには入りません。</translation>
    </message>
    <message>
        <source>The values of the fields that custom_fields declares for this kind.</source>
        <translation>custom_fields でこの種類に宣言したフィールドの値です。</translation>
    </message>
    <message>
        <source>%1 is not a field, so it has no effect. Declare it in the project&apos;s custom_fields.</source>
        <translation>%1 はフィールドではないため効果がありません。プロジェクトの custom_fields で宣言してください。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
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
        <translation>到達水深 (%1)</translation>
    </message>
    <message>
        <source>The time at which the fish bites never comes at %1.</source>
        <translation>%1 では、この魚が食いつく時期が来ません。</translation>
    </message>
    <message>
        <source>At %1 %5 deep, the depth bonus stops at ×%2. Deepen the water to %3 %5 if it should reach ×%4.</source>
        <translation>水深が%1 %5のため、水深ボーナスは×%2止まりです。×%4まで届かせるには、水深を%3 %5にしてください。</translation>
    </message>
    <message>
        <source>The hook turns back by %1 %5, so the depth bonus stops at ×%2. Let it descend %3 %5 if it should reach ×%4.</source>
        <translation>フックが%1 %5までに折り返すため、水深ボーナスは×%2止まりです。×%4まで届かせるには、%3 %5まで下降できるようにしてください。</translation>
    </message>
    <message>
        <source>Widen %1 to %2–%3 %4</source>
        <translation>%1を%2～%3 %4に広げる</translation>
    </message>
    <message>
        <source>No fish can spawn between %1 and %2 %3. Widen a fish&apos;s band, or add a fish that lives there.</source>
        <translation>%1～%2 %3には魚が出現しません。魚の水深帯を広げるか、そこに生息する魚を追加してください。</translation>
    </message>
    <message>
        <source>By day, no fish can spawn between %1 and %2 %3. Widen a band, or add a day fish there.</source>
        <translation>昼は%1～%2 %3に魚が出現しません。水深帯を広げるか、そこに昼の魚を追加してください。</translation>
    </message>
    <message>
        <source>At night, no fish can spawn between %1 and %2 %3. Widen a band, or add a night fish there.</source>
        <translation>夜は%1～%2 %3に魚が出現しません。水深帯を広げるか、そこに夜の魚を追加してください。</translation>
    </message>
    <message>
        <source>At some hours, or in some seasons or weather, no fish can spawn between %1 and %2 %3. Widen a band, or add a fish for those times.</source>
        <translation>時刻・季節・天気によっては、%1〜%2 %3 に出現できる魚がいません。水深帯を広げるか、その時期の魚を追加してください。</translation>
    </message>
    <message>
        <source>%1 never bites: the time of day, the hours, the season and the weather that it needs never come together.</source>
        <translation>%1 は決して食いつきません。必要な昼夜・時間帯・季節・天気がそろうことがありません。</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the water is %3 %4 deep. Raise its band.</source>
        <translation>%1は食いつきません。%2 %4以深に生息しますが、水深は%3 %4です。水深帯を浅くしてください。</translation>
    </message>
    <message>
        <source>%1 never bites: it lives from %2 %4 down, and the hook turns back by %3 %4. Raise its band, or lengthen the descent.</source>
        <translation>%1は食いつきません。%2 %4以深に生息しますが、フックは%3 %4までに折り返します。水深帯を浅くするか、下降を長くしてください。</translation>
    </message>
    <message>
        <source>It is not a single TrueType or OpenType font.</source>
        <translation>単体のTrueTypeまたはOpenTypeフォントではありません。</translation>
    </message>
    <message>
        <source>It lacks the table %1. Export it again.</source>
        <translation>テーブル%1がありません。もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>It is larger than %1 × %1 pixels, which is the limit.</source>
        <translation>上限の%1 × %1ピクセルを超えています。</translation>
    </message>
    <message>
        <source>It is not a PNG, a JPEG or a WebP.</source>
        <translation>PNG、JPEG、WebPのいずれでもありません。</translation>
    </message>
    <message>
        <source>The limit is %1 MiB for an asset with its files, and %2 MiB for all assets.</source>
        <translation>上限はアセット1つ（関連ファイルを含む）につき%1 MiB、全体で%2 MiBです。</translation>
    </message>
    <message>
        <source>It holds more than %1 objects, which is the limit. Export it alone, with only the clips that it needs.</source>
        <translation>オブジェクト数が上限の%1を超えています。必要なクリップだけを付けて単体でエクスポートしてください。</translation>
    </message>
    <message>
        <source>It is a compressed WAV. Export it as PCM, or as Ogg Vorbis.</source>
        <translation>圧縮されたWAVです。PCMかOgg Vorbisでエクスポートしてください。</translation>
    </message>
    <message>
        <source>It holds Opus or another coding. Export it as Ogg Vorbis.</source>
        <translation>Opusなど別の形式です。Ogg Vorbisでエクスポートしてください。</translation>
    </message>
    <message>
        <source>It is not a WAV or an Ogg Vorbis file.</source>
        <translation>WAVでもOgg Vorbisでもありません。</translation>
    </message>
    <message>
        <source>Export it in mono or stereo, at 4,000 to 192,000 Hz.</source>
        <translation>モノラルかステレオ、4,000～192,000 Hzでエクスポートしてください。</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>音が入っていません。</translation>
    </message>
    <message>
        <source>There is no file %1. Add it, or pick another.</source>
        <translation>ファイル%1がありません。追加するか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 does not fit here. Pick a file within assets/ that ends in one of: %2.</source>
        <translation>%1はここでは使えません。assets/内の次の拡張子のファイルを選んでください：%2。</translation>
    </message>
    <message>
        <source>Use the built-in one</source>
        <translation>組み込みのものを使う</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>%1 has no clip named %2. Pick one that it has.</source>
        <translation>%1に%2というクリップはありません。あるものから選んでください。</translation>
    </message>
    <message>
        <source>Let the clips&apos; names decide</source>
        <translation>クリップ名から決める</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1は使えません。%2</translation>
    </message>
    <message>
        <source>%1 lasts more than %2 seconds, which is the limit for a cue.</source>
        <translation>%1は効果音の上限の%2秒を超えています。</translation>
    </message>
    <message>
        <source>%1 is not a name for a %2 file within assets/.</source>
        <translation>%1はassets/内の%2ファイルの名前として使えません。</translation>
    </message>
    <message>
        <source>There is already a file %1.</source>
        <translation>ファイル%1はすでにあります。</translation>
    </message>
    <message>
        <source>The model %1 names this file, so it must keep its name.</source>
        <translation>モデル%1がこのファイルを参照しているため、名前は変えられません。</translation>
    </message>
    <message>
        <source>%1 names files beside it, so it must stay in its folder.</source>
        <translation>%1は隣のファイルを参照しているため、フォルダーは変えられません。</translation>
    </message>
    <message>
        <source>A picture under assets/, shown in place of the generated one.</source>
        <translation>生成される画像の代わりに表示する、assets/内の画像。</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>締めの言葉</translation>
    </message>
    <message>
        <source>A line or two that the game shows when the boss is caught.</source>
        <translation>ボスを釣り上げたときに表示される短い文。</translation>
    </message>
    <message>
        <source>Clear sky</source>
        <translation>快晴</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>嵐</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>How it looks and sounds. Automatic goes by the weather&apos;s id.</source>
        <translation>見た目と音。自動では天気のIDから決まります。</translation>
    </message>
    <message>
        <source>A sound under assets/, played in place of the built-in one.</source>
        <translation>組み込みの音の代わりに鳴らす、assets/内のサウンド。</translation>
    </message>
    <message>
        <source>A cast</source>
        <translation>キャスト</translation>
    </message>
    <message>
        <source>A splash</source>
        <translation>着水</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>アタリ</translation>
    </message>
    <message>
        <source>A yank or a block</source>
        <translation>ジャークやブロック</translation>
    </message>
    <message>
        <source>A knock or a snag</source>
        <translation>衝突や根掛かり</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>A hit in a duel</source>
        <translation>デュエルでの命中</translation>
    </message>
    <message>
        <source>A fish is landed</source>
        <translation>魚を釣り上げた</translation>
    </message>
    <message>
        <source>A fish is lost</source>
        <translation>魚を逃した</translation>
    </message>
    <message>
        <source>Money changes hands</source>
        <translation>お金のやり取り</translation>
    </message>
    <message>
        <source>New gear or skill</source>
        <translation>新しい装備やスキル</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>A current carries</source>
        <translation>流れに運ばれる</translation>
    </message>
    <message>
        <source>A tile gives way</source>
        <translation>タイルが崩れる</translation>
    </message>
    <message>
        <source>A switch turns on</source>
        <translation>スイッチがオン</translation>
    </message>
    <message>
        <source>A switch turns off</source>
        <translation>スイッチがオフ</translation>
    </message>
    <message>
        <source>A host speaks</source>
        <translation>主人が話す</translation>
    </message>
    <message>
        <source>A boss arrives</source>
        <translation>ボスの登場</translation>
    </message>
    <message>
        <source>A boss is caught</source>
        <translation>ボスを釣り上げた</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Which of the model&apos;s animations play when.</source>
        <translation>モデルのどのアニメーションをいつ再生するか。</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s clips. Left empty, the clips&apos; own names decide.</source>
        <translation>モデルのクリップの名前。空ならクリップ名から決まります。</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>泳ぐとき</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>ファイト中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待つとき</translation>
    </message>
    <message>
        <source>Holding the catch</source>
        <translation>釣果を掲げるとき</translation>
    </message>
    <message>
        <source>What is said, one to a line. A line that begins with &gt; is the angler&apos;s.</source>
        <translation>せりふを1行に1つ書きます。&gt;で始まる行はアングラーのせりふです。</translation>
    </message>
    <message>
        <source>What must have happened before this is said.</source>
        <translation>この会話の前に満たすべき条件。</translation>
    </message>
    <message>
        <source>A portrait under assets/, shown in place of the generated one.</source>
        <translation>生成される顔の代わりに表示する、assets/内の画像。</translation>
    </message>
    <message>
        <source>Dialogues</source>
        <translation>会話</translation>
    </message>
    <message>
        <source>The last one whose requirements hold is said when it is new to the player, and again on asking.</source>
        <translation>条件を満たす最後の会話が、初めてのときと話しかけたときに流れます。</translation>
    </message>
    <message>
        <source>How the place looks and sounds. Its spots take what they leave out from here.</source>
        <translation>場所の見た目と音。スポットで省いた項目はここから引き継がれます。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>What the game says after the last boss, one to a line.</source>
        <translation>最後のボスの後に表示する文。1行に1つ書きます。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>The colours, the font and the pictures of the game&apos;s screens.</source>
        <translation>ゲーム画面の色、フォント、画像。</translation>
    </message>
    <message>
        <source>The title&apos;s scenery, which also fills in what a place or a spot leaves out.</source>
        <translation>タイトル画面の風景。場所やスポットで省いた項目も補います。</translation>
    </message>
    <message>
        <source>How the angler is drawn.</source>
        <translation>アングラーの見た目。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Your own sounds for the game&apos;s cues.</source>
        <translation>ゲームの効果音を置き換える独自のサウンド。</translation>
    </message>
    <message>
        <source>Pull up to</source>
        <translation>引く上限</translation>
    </message>
    <message>
        <source>The largest size that a dice cast hooks until the player pulls harder, such as small.</source>
        <translation>プレイヤーが強く引くまでの、ダイスキャストで掛かる最大サイズ（例：small）。</translation>
    </message>
    <message>
        <source>Rewards once</source>
        <translation>報酬は1回のみ</translation>
    </message>
    <message>
        <source>Only the first win gives the reward. Later ones bring the stakes alone.</source>
        <translation>報酬は最初の勝利のみです。以後は賭け金だけが手に入ります。</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>外洋</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>湿地</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>水底</translation>
    </message>
    <message>
        <source>A glTF file under assets/. It plays its first clip, if it has any.</source>
        <translation>assets/内のglTFファイル。クリップがあれば最初のものを再生します。</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>置く場所</translation>
    </message>
    <message>
        <source>Where its copies are scattered. The bottom shows in a dive.</source>
        <translation>コピーを散らす場所。水底はダイブで見えます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>At 1, its longest side is about as long as the angler is tall.</source>
        <translation>1のとき、最も長い辺がアングラーの身長ほどになります。</translation>
    </message>
    <message>
        <source>How many copies stand in a scene.</source>
        <translation>1つのシーンに置くコピーの数。</translation>
    </message>
    <message>
        <source>As it looks at noon on a clear day. Left empty, it is the setting&apos;s own.</source>
        <translation>晴れた正午の色。空なら舞台の標準の色になります。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>It brings a sky, banks, water, props and sounds of its own.</source>
        <translation>それぞれ固有の空、岸、水、小物、音があります。</translation>
    </message>
    <message>
        <source>Sky colour</source>
        <translation>空の色</translation>
    </message>
    <message>
        <source>Land colour</source>
        <translation>陸の色</translation>
    </message>
    <message>
        <source>Rock colour</source>
        <translation>岩の色</translation>
    </message>
    <message>
        <source>Plant colour</source>
        <translation>植物の色</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the generated music.</source>
        <translation>生成される音楽の代わりにループする、assets/内のサウンド。</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>環境音</translation>
    </message>
    <message>
        <source>A sound under assets/, looped in place of the setting&apos;s wind, water and birds.</source>
        <translation>舞台の風、水、鳥の音の代わりにループする、assets/内のサウンド。</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>小物</translation>
    </message>
    <message>
        <source>Your own models, which stand among the setting&apos;s.</source>
        <translation>舞台の小物に混ぜて置く独自のモデル。</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>風景</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>What surrounds the water. What it leaves out comes from its place.</source>
        <translation>水辺の周囲。省いた項目は場所から引き継がれます。</translation>
    </message>
    <message>
        <source>Panel colour</source>
        <translation>パネルの色</translation>
    </message>
    <message>
        <source>The ground of menus and cards. It may be dark or light.</source>
        <translation>メニューやカードの地の色。暗くても明るくてもかまいません。</translation>
    </message>
    <message>
        <source>Button colour</source>
        <translation>ボタンの色</translation>
    </message>
    <message>
        <source>Left empty, it follows from the panel&apos;s.</source>
        <translation>空ならパネルの色から決まります。</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>文字の色</translation>
    </message>
    <message>
        <source>Left empty, it is light on a dark panel, and dark on a light one.</source>
        <translation>空なら、暗いパネルでは明るく、明るいパネルでは暗くなります。</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>アクセントの色</translation>
    </message>
    <message>
        <source>The main button, prices and prizes.</source>
        <translation>メインのボタン、価格、賞品の色。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>A TrueType or OpenType file under assets/, for all of the game&apos;s text.</source>
        <translation>ゲームのすべての文字に使う、assets/内のTrueTypeまたはOpenTypeファイル。</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>A picture under assets/, which the title shows in place of the name.</source>
        <translation>タイトル画面で名前の代わりに表示する、assets/内の画像。</translation>
    </message>
    <message>
        <source>Travel map</source>
        <translation>旅の地図</translation>
    </message>
    <message>
        <source>A picture under assets/. It is stretched over the places&apos; cells, under their roads.</source>
        <translation>assets/内の画像。場所のセル全体に広げ、道の下に敷きます。</translation>
    </message>
    <message>
        <source>Coat colour</source>
        <translation>コートの色</translation>
    </message>
    <message>
        <source>What the built-in angler wears.</source>
        <translation>組み込みのアングラーの服の色。</translation>
    </message>
    <message>
        <source>A glTF file under assets/, drawn in place of the built-in angler. The game adds the rod.</source>
        <translation>組み込みのアングラーの代わりに描く、assets/内のglTFファイル。竿はゲームが加えます。</translation>
    </message>
    <message>
        <source>The axis of the model that it looks along.</source>
        <translation>モデルが向いている軸。</translation>
    </message>
    <message>
        <source>A glTF file under assets/, which is fitted to the cell and stands there in place of the terrain&apos;s own shapes.</source>
        <translation>セルに合わせて地形の形の代わりに置く、assets/内のglTFファイル。</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>スターター</translation>
    </message>
    <message>
        <source>A whole game along a river, to play and to change</source>
        <translation>川沿いを旅する完成したゲーム。遊んで、変えてみましょう</translation>
    </message>
    <message>
        <source>A small sea game with its own art, sound and words</source>
        <translation>独自のアート、音、用語を持つ小さな海のゲーム</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>No records at all</source>
        <translation>レコードなし</translation>
    </message>
    <message>
        <source>It is not a model, a picture, a sound or a font that the game reads, or its name has a colon or a backslash.</source>
        <translation>ゲームが読めるモデル、画像、サウンド、フォントではないか、名前にコロンかバックスラッシュがあります。</translation>
    </message>
    <message>
        <source>Money of a cast</source>
        <translation>1キャストの収入</translation>
    </message>
    <message>
        <source>Wait until the fish shows its move.</source>
        <translation>魚が動きを見せるまで待ちましょう。</translation>
    </message>
    <message>
        <source>(changed)</source>
        <translation>（変更）</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>A target names at most one of a tier, a piece of gear and a boss, and a win rate needs a boss.</source>
        <translation>目標に指定できるのはティア、装備、ボスのうち1つまでです。勝率にはボスが必要です。</translation>
    </message>
    <message>
        <source>%1 costs less than %2, can be had as soon, and is at least as good in every effect. Make %2 cheaper or better.</source>
        <translation>%1は%2より安く、同じ時期に手に入り、どの効果でも劣りません。%2を安くするか強くしてください。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>The minutes from a new game to the goal, or the share of fights that beat a boss.</source>
        <translation>新しいゲームからゴールまでの分数、またはボスに勝つファイトの割合。</translation>
    </message>
    <message>
        <source>The goal is to reach this tier. With no goal, it is to finish the game.</source>
        <translation>このティアへの到達がゴールです。ゴールがなければゲームのクリアです。</translation>
    </message>
    <message>
        <source>The goal is to own this piece.</source>
        <translation>この装備の入手がゴールです。</translation>
    </message>
    <message>
        <source>The goal is to catch this boss. For a win rate, the bot carries its loadout.</source>
        <translation>このボスを釣ることがゴールです。勝率では、ボットは想定装備を使います。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>How many careers or fights are played. 0 means 4 careers, or 1,000 fights.</source>
        <translation>プレイするキャリアまたはファイトの数。0なら4キャリア、または1,000ファイトです。</translation>
    </message>
    <message>
        <source>The pace of the career and the bosses&apos; win rates, as bots must find them. A check plays them.</source>
        <translation>ボットが満たすべきキャリアのペースとボスの勝率。チェック時にプレイされます。</translation>
    </message>
    <message>
        <source>%1 pays %2 a minute, while the median of tier %3 is %4, so players will do little else. Make it pay less, or the others more.</source>
        <translation>%1は毎分%2の収入ですが、ティア%3の中央値は%4なので、プレイヤーはこればかり遊びます。収入を下げるか、ほかを上げてください。</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Minutes to %1 (%2 bot)</source>
        <translation>%1までの分数（%2ボット）</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%2での%1（%3）</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%2に対する%1（%3）</translation>
    </message>
    <message>
        <source>A career needs a place, and content without errors.</source>
        <translation>キャリアには場所と、エラーのないコンテンツが必要です。</translation>
    </message>
    <message>
        <source>The bot finished the game without %1.</source>
        <translation>ボットは%1なしでゲームをクリアしました。</translation>
    </message>
    <message>
        <source>Write a range as MIN..MAX, with the lesser number first.</source>
        <translation>範囲はMIN..MAXの形で、小さい数を先に書いてください。</translation>
    </message>
    <message>
        <source>%1 takes no value in that range. It runs from %2 to %3.</source>
        <translation>%1はその範囲の値を取れません。%2から%3までです。</translation>
    </message>
    <message>
        <source>Write %1 as KIND/ID:FIELD or KIND/ID:FIELD=MIN..MAX, such as fish/pike:tile.stamina=5..40.</source>
        <translation>%1はKIND/ID:FIELDかKIND/ID:FIELD=MIN..MAXの形で書いてください（例：fish/pike:tile.stamina=5..40）。</translation>
    </message>
    <message>
        <source>There is no kind %1. Name a record&apos;s folder, such as fish.</source>
        <translation>%1という種類はありません。fishなどレコードのフォルダー名を指定してください。</translation>
    </message>
    <message>
        <source>%1 is no number that can be varied there.</source>
        <translation>%1はそこで変更できる数値ではありません。</translation>
    </message>
    <message>
        <source>There is no record %1.</source>
        <translation>レコード%1はありません。</translation>
    </message>
    <message>
        <source>Tune the numbers</source>
        <translation>数値を調整</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet: %1.</source>
        <translation>次を満たす値は見つかりませんでした：%1。</translation>
    </message>
    <message>
        <source>No values were found for these numbers that meet %1 together with %2.</source>
        <translation>%1と%2を同時に満たす値は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The values that meet the targets would break something else. %1</source>
        <translation>目標を満たす値では、ほかの箇所が壊れます。%1</translation>
    </message>
    <message>
        <source>%1: %2, but the target is %3. Change the content, or the target.</source>
        <translation>%1：%2ですが、目標は%3です。コンテンツか目標を変更してください。</translation>
    </message>
    <message>
        <source>%1 cannot be measured. %2</source>
        <translation>%1は測定できません。%2</translation>
    </message>
    <message numerus="yes">
        <source>The map is ragged at %1: this row has %2 (cell|cells), and others have %3. Make the rows equally long.</source>
        <translation>
            <numerusform>%1で行の長さが不ぞろいです。この行は%2セル、他の行は%3セルです。長さをそろえてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the row %1 (cell|cells) long</source>
        <translation>
            <numerusform>行の長さを%1セルにする</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it counts to %1, and the fight is over after %2 (beat|beats)</source>
        <translation>
            <numerusform>%1まで数えますが、ファイトは%2ビートで終わります</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sells %2, but special bait comes only from quests and bait tables. Take it out of the shop.</source>
        <translation>%1で%2を販売していますが、特別なエサはクエストとエサテーブルでしか入手できません。ショップから外してください。</translation>
    </message>
    <message>
        <source>%1 was reworded after it was translated, and now says %2. Translate it again.</source>
        <translation>%1は翻訳後に変更され、現在は%2です。翻訳し直してください。</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>翻訳をそのまま使う</translation>
    </message>
    <message>
        <source>%1 belongs to its project, and cannot be copied to another.</source>
        <translation>%1はそのプロジェクト専用で、他へはコピーできません。</translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (record|records)</source>
        <translation>
            <numerusform>%1件のレコードを貼り付け</numerusform>
        </translation>
    </message>
    <message>
        <source>The comma in %1 could mean several things. Leave it out, write a decimal point, or part several values with |.</source>
        <translation>%1のカンマは曖昧です。省くか、小数点を使うか、複数の値は | で区切ってください。</translation>
    </message>
    <message>
        <source>%1 is a number. Compare it with one, by =, !=, &lt;, &lt;=, &gt; or &gt;=.</source>
        <translation>%1は数値です。=、!=、&lt;、&lt;=、&gt;、&gt;= で数値と比較してください。</translation>
    </message>
    <message>
        <source>%1 is never %2. Its choices are %3.</source>
        <translation>%1が%2になることはありません。選択肢は%3です。</translation>
    </message>
    <message>
        <source>%1 is a group. Name one of its fields, or ask for has:%1.</source>
        <translation>%1はグループです。フィールドを指定するか、has:%1 を使ってください。</translation>
    </message>
    <message>
        <source>%1 is no number. Compare it by =, != or ~.</source>
        <translation>%1は数値ではありません。=、!=、~ で比較してください。</translation>
    </message>
    <message>
        <source>%1 is either yes or no.</source>
        <translation>%1は yes か no です。</translation>
    </message>
    <message>
        <source>A query may have at most %1 terms. A saved one cannot name itself.</source>
        <translation>クエリの条件は最大%1個です。保存したクエリは自身を参照できません。</translation>
    </message>
    <message>
        <source>%1 lacks a value.</source>
        <translation>%1に値がありません。</translation>
    </message>
    <message>
        <source>No query is saved as %1.</source>
        <translation>%1という名前のクエリはありません。</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Write the whole path.</source>
        <translation>%1は%2とも%3とも取れます。パス全体を書いてください。</translation>
    </message>
    <message>
        <source>There is no field %1. The nearest is %2.</source>
        <translation>フィールド%1はありません。いちばん近いのは%2です。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 (record|records)</source>
        <translation>
            <numerusform>%1件のレコードを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1に追加</translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %2 (record|records)</source>
        <translation>
            <numerusform>%2件のレコードの%1を変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Bait Table</source>
        <translation>エサテーブル</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>エサテーブル</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>What the proof asks</source>
        <translation>証明の条件</translation>
    </message>
    <message>
        <source>Win limit without a tactic</source>
        <translation>戦術なしの勝率上限</translation>
    </message>
    <message>
        <source>Win limit for mindless play</source>
        <translation>単調なプレイの勝率上限</translation>
    </message>
    <message>
        <source>What players are told</source>
        <translation>プレイヤーへの文章</translation>
    </message>
    <message>
        <source>How far searching a bait table moves the clock.</source>
        <translation>エサテーブルの探索で進む時間です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (coin|coins)</source>
        <translation>
            <numerusform>%1コイン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 quest (point|points)</source>
        <translation>
            <numerusform>%1クエストポイント</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (scale|scales)</source>
        <translation>
            <numerusform>ウロコ%1枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the search of a bait table.</source>
        <translation>エサテーブルの探索に加算されます。</translation>
    </message>
    <message>
        <source>Where and when</source>
        <translation>場所と時間</translation>
    </message>
    <message>
        <source>Size and worth</source>
        <translation>大きさと価値</translation>
    </message>
    <message>
        <source>How it is earned</source>
        <translation>入手条件</translation>
    </message>
    <message>
        <source>Translated from</source>
        <translation>翻訳元</translation>
    </message>
    <message>
        <source>Digests of each translation and its original, by which Creel tells that an original was reworded.</source>
        <translation>翻訳と原文のダイジェストです。原文の変更を検出するのに使います。</translation>
    </message>
    <message>
        <source>What is here</source>
        <translation>ここにあるもの</translation>
    </message>
    <message>
        <source>The angler&apos;s experience at the end. Without it, any will do.</source>
        <translation>終了時の経験値です。省くと問いません。</translation>
    </message>
    <message>
        <source>Each of these must be finished at the end.</source>
        <translation>終了時にすべて完了している必要があります。</translation>
    </message>
    <message>
        <source>Each of these must be owned at the end.</source>
        <translation>終了時にすべて所持している必要があります。</translation>
    </message>
    <message>
        <source>Another query names it by this, after an @.</source>
        <translation>他のクエリから @ の後にこの名前で参照します。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>Its terms, such as tier=2 tag:sea.</source>
        <translation>tier=2 tag:sea などの条件です。</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>保存したクエリ</translation>
    </message>
    <message>
        <source>Searches that your team can use again. They stay out of packs.</source>
        <translation>チームで再利用できる検索です。パックには入りません。</translation>
    </message>
    <message>
        <source>Saves and checks</source>
        <translation>セーブとチェック</translation>
    </message>
    <message>
        <source>The money that the angler gets.</source>
        <translation>釣り人が受け取るお金です。</translation>
    </message>
    <message>
        <source>The state of the game, written as in a saved game. The Scenario dialog edits it.</source>
        <translation>セーブと同じ形式のゲームの状態です。シナリオダイアログで編集します。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>Score per cast</source>
        <translation>キャストあたりのスコア</translation>
    </message>
    <message>
        <source>Money per cast</source>
        <translation>キャストあたりのお金</translation>
    </message>
    <message>
        <source>Beats per fight</source>
        <translation>ファイトあたりのビート</translation>
    </message>
    <message>
        <source>Seconds per cast</source>
        <translation>キャストあたりの秒数</translation>
    </message>
    <message>
        <source>For your team</source>
        <translation>チーム用</translation>
    </message>
    <message numerus="yes">
        <source>%1 (beat|beats)</source>
        <translation>
            <numerusform>%1ビート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (beat|beats) on %1</source>
        <translation>
            <numerusform>%1で%2ビート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (ram|rams)</source>
        <translation>
            <numerusform>衝突%1回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (yank|yanks)</source>
        <translation>
            <numerusform>ジャーク%1回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (row|rows)</source>
        <translation>
            <numerusform>%1行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %1 unused (field|fields)</source>
        <translation>
            <numerusform>未使用のフィールド%1件を隠す</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %1 unused (field|fields)</source>
        <translation>
            <numerusform>未使用のフィールド%1件を表示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 (cast|casts). Bots play again after each edit, and Change is since the last run.</source>
        <translation>
            <numerusform>%1回のキャストの結果です。編集のたびに再プレイされ、変化は前回との差です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 (career|careers) finished</source>
        <translation>
            <numerusform>%2件中%1件のキャリアをクリア</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Minute %1: %2 (cast|casts) at %3</source>
        <translation>
            <numerusform>%1分: %3で%2回キャスト</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (minute|minutes)</source>
        <translation>
            <numerusform>%1分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (beat|beats). Step through it with the slider.</source>
        <translation>
            <numerusform>%1（%2ビート）。スライダーで1手ずつ確認できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of the time with best play, in %2 (beat|beats) at the fewest.</source>
        <translation>
            <numerusform>最善手での勝率は%1、最短%2ビートです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mastered by %1 perfect (catch|catches)</source>
        <translation>
            <numerusform>パーフェクトキャッチ%1回でマスター</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (original was|originals were) reworded after being translated.</source>
        <translation>
            <numerusform>%1件の原文が翻訳後に変更されました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 (cell|cells)</source>
        <translation>
            <numerusform>%1個のセルを変更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset %1 (cell|cells)</source>
        <translation>
            <numerusform>%1個のセルをリセット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill %1 (cell|cells) down</source>
        <translation>
            <numerusform>%1個のセルに下方向へコピー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale %1 (cell|cells)</source>
        <translation>
            <numerusform>%1個のセルに倍率を適用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %1 (cell|cells)</source>
        <translation>
            <numerusform>%1個のセルを貼り付け</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (spot|spots)</source>
        <translation>
            <numerusform>スポット%1か所</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This makes %1 (record|records), and selects them all to be edited together.</source>
        <translation>
            <numerusform>%1件のレコードを作成し、まとめて編集できるよう選択します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no records. Select some in a project&apos;s tree, and copy them.</source>
        <translation>クリップボードにレコードがありません。プロジェクトのツリーで選択してコピーしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Add the %1 (record|records) found</source>
        <translation>
            <numerusform>見つかった%1件を追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select the %1 (record|records) found</source>
        <translation>
            <numerusform>見つかった%1件を選択</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 (record|records)</source>
        <translation>
            <numerusform>%1 (レコード%2件)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (playtest is|playtests are) broken</source>
        <translation>
            <numerusform>%1件のプレイテストが失敗</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without %1, the best play still lands %2 %3 of the time. Close that way, raise %6, or remove the tactic. One such win takes %4 (beat|beats): %5.</source>
        <translation>
            <numerusform>%1なしでも、最善手なら%2を%3の確率で釣り上げられます。その手を塞ぐか、%6を上げるか、戦術を外してください。勝ち筋の一例は%4ビートです: %5。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot is stuck at %1, in tier %2, after %3 (cast|casts). %4</source>
        <translation>
            <numerusform>ボットは%3回キャストした後、ティア%2の%1で行き詰まりました。%4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would take about %2 (try|tries).</source>
        <translation>
            <numerusform>%1には約%2回かかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be earned again, so a player who loses it to %2 can never try again. Put it in a bait table, or in the reward of a repeatable quest.</source>
        <translation>%1は再入手できないため、%2に取られたプレイヤーは再挑戦できません。エサテーブルか、繰り返し可能なクエストの報酬に加えてください。</translation>
    </message>
    <message>
        <source>no shop, bait table or reward has %1</source>
        <translation>%1はどのショップ、エサテーブル、報酬にもありません</translation>
    </message>
    <message numerus="yes">
        <source>Master the %1 first: %2 of %3 perfect (catch|catches).</source>
        <translation>
            <numerusform>先に%1をマスターしてください (パーフェクトキャッチ%2/%3)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cell|cells)</source>
        <translation>
            <numerusform>セル%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (stamina|staminas)</source>
        <translation>
            <numerusform>スタミナ%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 snag (reading|readings)</source>
        <translation>
            <numerusform>根掛かり%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 block (placing|placings)</source>
        <translation>
            <numerusform>ブロック配置%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (cooldown|cooldowns)</source>
        <translation>
            <numerusform>クールダウン%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switch (position|positions)</source>
        <translation>
            <numerusform>スイッチ状態%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (pattern|patterns) of worn cells</source>
        <translation>
            <numerusform>崩れたセルの組み合わせ%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 (record|records) of %3</source>
        <translation>
            <numerusform>%3の%2件のレコードの%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2: %3, but the target is %4. %5, over %6 (cast|casts). Change the content, or the target.</source>
        <translation>
            <numerusform>%2の%1は%3ですが、目標は%4です。%5で%6回キャストした結果です。コンテンツか目標を変更してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The quest %1 is not finished, as the playtest expects it to be.</source>
        <translation>プレイテストの想定と違い、クエスト%1が完了していません。</translation>
    </message>
    <message>
        <source>The angler does not own %1, as the playtest expects.</source>
        <translation>プレイテストの想定と違い、%1を所持していません。</translation>
    </message>
    <message>
        <source>Save the scenario %1</source>
        <translation>シナリオ%1を保存</translation>
    </message>
    <message numerus="yes">
        <source>Edited: %1 (record|records)</source>
        <translation>
            <numerusform>編集: レコード%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layer %1 has %2 (cell|cells), where its size calls for %3. The file is damaged.</source>
        <translation>
            <numerusform>レイヤー%1のセルは%2個ですが、サイズ上は%3個必要です。ファイルが破損しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fish catalog</source>
        <translation>魚カタログ</translation>
    </message>
    <message numerus="yes">
        <source>%1 was given up after %2 (try|tries).</source>
        <translation>
            <numerusform>%1は%2回試して断念しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>creel::AssetView</name>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>三角形：%L1</translation>
    </message>
    <message>
        <source>Clip of %L1 s: %2</source>
        <translation>%L1秒のクリップ：%2</translation>
    </message>
    <message>
        <source>The game keeps it at %1 × %2 pixels.</source>
        <translation>ゲームでは%1 × %2ピクセルで保持されます。</translation>
    </message>
    <message>
        <source>It lasts %L1 seconds.</source>
        <translation>長さは%L1秒です。</translation>
    </message>
    <message>
        <source>A pike of 12.5 pounds</source>
        <translation>12.5ポンドのパイク</translation>
    </message>
</context>
<context>
    <name>creel::AssetsPage</name>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>The game needs no art of your own. Add models, pictures, sounds or a font here, and then pick them in a record&apos;s fields.</source>
        <translation>独自のアートがなくてもゲームは動きます。ここでモデル、画像、サウンド、フォントを追加し、レコードのフィールドで選んでください。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用元</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>The new name, which every record that uses the file follows:</source>
        <translation>新しい名前（このファイルを使うすべてのレコードも更新されます）：</translation>
    </message>
    <message>
        <source>The file was not renamed.</source>
        <translation>ファイル名は変更されませんでした。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
</context>
<context>
    <name>creel::BaitPage</name>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>スポットなし</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>レベル </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引く強さ</translation>
    </message>
    <message>
        <source>How hard the angler pulls: larger results count as this size.</source>
        <translation>アングラーが引く強さです。これより大きい結果は、このサイズとして扱われます。</translation>
    </message>
    <message>
        <source>New Bait…</source>
        <translation>新規エサ…</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Duels and rivals</source>
        <translation>デュエルとライバル</translation>
    </message>
    <message>
        <source>Sizes, prices and grades</source>
        <translation>サイズ、価格、グレード</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>全サイズ</translation>
    </message>
    <message>
        <source>Make a spot, and its odds on every bait appear here.</source>
        <translation>スポットを作成すると、エサごとの確率がここに表示されます。</translation>
    </message>
    <message>
        <source>Some duels are too large to work out: the two healths multiply.</source>
        <translation>一部のデュエルは大きすぎて計算できません。計算量は双方のHPの積で増えます。</translation>
    </message>
    <message>
        <source>Exact odds, at night.</source>
        <translation>夜の正確な確率です。</translation>
    </message>
    <message>
        <source>Exact odds, by day.</source>
        <translation>昼の正確な確率です。</translation>
    </message>
    <message>
        <source>Click a bait to edit it and put it on the hook. ▲ and ▼ show what your edits moved.</source>
        <translation>エサをクリックすると、フックに付けて編集できます。▲と▼は編集による増減です。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Bait tables</source>
        <translation>エサテーブル</translation>
    </message>
</context>
<context>
    <name>creel::BalancePage</name>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>スポットなし</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>エサなし</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>キャスト数</translation>
    </message>
    <message>
        <source>One spot</source>
        <translation>スポット別</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>ティア</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>キャリア</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1ボット</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>レベル </translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Bots play a spot here, and show how it goes. Add a spot first.</source>
        <translation>ここではボットがスポットをプレイし、結果を表示します。先にスポットを追加してください。</translation>
    </message>
    <message>
        <source>This compares each tier&apos;s gear with each tier&apos;s fish. No spot has fights yet.</source>
        <translation>各ティアの装備と各ティアの魚を比較します。ファイトのあるスポットがまだありません。</translation>
    </message>
    <message>
        <source>The share of hooked fish that are landed, with the best gear up to each tier. ± is 95% confidence.</source>
        <translation>各ティアまでの最良の装備で、掛かった魚を釣り上げた割合です。±は95%信頼区間です。</translation>
    </message>
    <message>
        <source>%1, in %2 minutes. ± is 95% confidence.</source>
        <translation>%1、所要時間は%2分です。±は95%信頼区間です。</translation>
    </message>
    <message>
        <source>The bots are playing… %1%</source>
        <translation>ボットがプレイ中… %1%</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Bots play the whole career here, once there is a place, and no record has an error.</source>
        <translation>場所があり、レコードにエラーがなければ、ここでボットがキャリア全体をプレイします。</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>経済</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>There is no target yet. Add one for the whole game here, or for a spot under One spot.</source>
        <translation>目標はまだありません。ゲーム全体の目標はここで、スポットの目標は最初のタブで追加できます。</translation>
    </message>
    <message>
        <source>Press Enter on a target to edit it. ± is 95% confidence.</source>
        <translation>目標の上でEnterを押すと編集できます。±は95%信頼区間です。</translation>
    </message>
    <message>
        <source>The gear&apos;s tier</source>
        <translation>装備のティア</translation>
    </message>
    <message>
        <source>Gear of tier </source>
        <translation>装備ティア </translation>
    </message>
    <message>
        <source>Its own tier&apos;s gear</source>
        <translation>それぞれのティアの装備</translation>
    </message>
    <message>
        <source>Casts: </source>
        <translation>キャスト: </translation>
    </message>
    <message>
        <source>The lower half is from one career. Point at its timeline to read it.</source>
        <translation>下半分は1回のキャリアの結果です。タイムラインを指すと詳細が出ます。</translation>
    </message>
</context>
<context>
    <name>creel::BossPage</name>
    <message>
        <source>A typical win with best play</source>
        <translation>最善手での典型的な勝ち筋</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>No boss</source>
        <translation>ボスなし</translation>
    </message>
    <message>
        <source>New Boss…</source>
        <translation>新規ボス…</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>フェーズを追加</translation>
    </message>
    <message>
        <source>Remove phase</source>
        <translation>フェーズを削除</translation>
    </message>
    <message>
        <source>Paint the map</source>
        <translation>マップを編集</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>装備セット</translation>
    </message>
    <message>
        <source>%1 has no boss yet.</source>
        <translation>%1にはまだボスがいません。</translation>
    </message>
    <message>
        <source>This boss&apos;s file cannot be read. The inspector says why.</source>
        <translation>このボスのファイルを読み込めません。理由はインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>A boss is a fish that takes a trick to land. Creel proves that it can be beaten, and that the trick is needed.</source>
        <translation>ボスは、釣り上げるのにコツが必要な魚です。Creelは、攻略できることと、そのコツが必要なことを証明します。</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Watch how</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>Watch it won</source>
        <translation>勝ち筋を見る</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Search for maps on which this boss is proved and is not mindless.</source>
        <translation>このボスが証明済みになり、考えずには勝てないマップを探します。</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>戦術</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>難しさ</translation>
    </message>
    <message>
        <source>There is no win to show.</source>
        <translation>表示できる勝ち筋はありません。</translation>
    </message>
</context>
<context>
    <name>creel::BrowserDialog</name>
    <message>
        <source>&amp;Let phones on the local network in</source>
        <translation>ローカルネットワークのスマートフォンを許可(&amp;L)</translation>
    </message>
    <message>
        <source>Play in a browser</source>
        <translation>ブラウザーでプレイ</translation>
    </message>
    <message>
        <source>The game&apos;s address on this machine</source>
        <translation>このマシンでのゲームのアドレス</translation>
    </message>
    <message>
        <source>A QR code of the address for a phone</source>
        <translation>スマートフォン用アドレスのQRコード</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>配信を停止(&amp;S)</translation>
    </message>
    <message>
        <source>The page takes each edit as you make it, also while this window is closed.</source>
        <translation>このウィンドウを閉じていても、編集はすぐにページに反映されます。</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>接続は暗号化されません。信頼できるネットワークでのみ開いてください。</translation>
    </message>
    <message>
        <source>The game cannot be served.</source>
        <translation>ゲームを配信できません。</translation>
    </message>
    <message>
        <source>Point a phone&apos;s camera at the code, or open %1</source>
        <translation>スマートフォンのカメラをコードに向けるか、%1 を開いてください</translation>
    </message>
    <message>
        <source>This machine has no address on a network.</source>
        <translation>このマシンにはネットワーク上のアドレスがありません。</translation>
    </message>
</context>
<context>
    <name>creel::ChangeModel</name>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>After the import</source>
        <translation>インポート後</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>新規レコード</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unknown fields</source>
        <translation>不明なフィールド</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>creel::ColumnList</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>最初の値</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>(not imported)</source>
        <translation>(インポートしない)</translation>
    </message>
</context>
<context>
    <name>creel::DepthChart</name>
    <message>
        <source>Depth bands</source>
        <translation>水深帯</translation>
    </message>
    <message>
        <source>%1: %2–%3 %4
Up and Down move it. With Shift they move its top, with Ctrl its bottom.</source>
        <translation>%1: %2～%3 %4
上下キーで移動します。Shiftを押しながらで上端、Ctrlで下端を動かします。</translation>
    </message>
</context>
<context>
    <name>creel::DepthPage</name>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>No dives</source>
        <translation>ダイブなし</translation>
    </message>
    <message>
        <source>Add fish…</source>
        <translation>魚を追加…</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Remove from spot</source>
        <translation>スポットから外す</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>新規スポット…</translation>
    </message>
    <message>
        <source>Choose Add fish above, then drag the ends of its band.</source>
        <translation>上の「魚を追加」を選び、水深帯の端をドラッグしてください。</translation>
    </message>
    <message>
        <source>Depth bands matter only in a dive. Choose New Spot above to make one.</source>
        <translation>水深帯はダイブでのみ使われます。上の「新規スポット」で作成してください。</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>このスポットのファイルを読み込めません。理由はインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Choose New Spot above to make the first.</source>
        <translation>スポットは釣りをする水辺です。上の「新規スポット」で最初の1つを作成してください。</translation>
    </message>
    <message>
        <source>Depth bands</source>
        <translation>水深帯</translation>
    </message>
    <message>
        <source>Choose Add fish above, and type the names of some new fish.</source>
        <translation>上の「魚を追加」を選び、新しい魚の名前を入力してください。</translation>
    </message>
</context>
<context>
    <name>creel::DifficultyList</name>
    <message>
        <source>Who plays</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>The fight must be solved first.</source>
        <translation>先にファイトを解く必要があります。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The fight has too many states for this.</source>
        <translation>ファイトの状態が多すぎて計算できません。</translation>
    </message>
    <message>
        <source>A typical win with best play</source>
        <translation>最善手での典型的な勝ち筋</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>The best chance when a tenth of the actions are missed.</source>
        <translation>操作の1割を逃した場合の最高勝率です。</translation>
    </message>
    <message>
        <source>Best play, with slips</source>
        <translation>最善手（ミスあり）</translation>
    </message>
    <message>
        <source>A routine</source>
        <translation>決まった手順</translation>
    </message>
    <message>
        <source>Greedy play</source>
        <translation>目先優先</translation>
    </message>
    <message>
        <source>Random play</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>The novice bot</source>
        <translation>初級ボット</translation>
    </message>
    <message>
        <source>The average bot</source>
        <translation>中級ボット</translation>
    </message>
    <message>
        <source>The expert bot</source>
        <translation>上級ボット</translation>
    </message>
    <message>
        <source>Its share of wins in real time, with the loadout and without knowing the answer.</source>
        <translation>装備セットを使い、答えを知らずにリアルタイムで戦ったときの勝率です。</translation>
    </message>
    <message>
        <source>Key beat %1: %2</source>
        <translation>要所 %1: %2</translation>
    </message>
    <message>
        <source>In no beat of the typical win does the obvious action lose.</source>
        <translation>典型的な勝ち筋に、当然の手で負けるビートはありません。</translation>
    </message>
    <message>
        <source>No key beat</source>
        <translation>要所なし</translation>
    </message>
    <message>
        <source>Every painted cell matters.</source>
        <translation>塗られたセルはすべて意味があります。</translation>
    </message>
    <message>
        <source>The marked cells could be plain water, and no figure would change.</source>
        <translation>印のセルは、ただの水にしても数値が変わりません。</translation>
    </message>
    <message>
        <source>Cells that change nothing: %1</source>
        <translation>影響のないセル: %1</translation>
    </message>
    <message>
        <source>The best play does as well without any one of the marked block points.</source>
        <translation>印のブロック地点は、どれか1つがなくても最善手の結果は同じです。</translation>
    </message>
    <message>
        <source>Block points that change nothing: %1</source>
        <translation>影響のないブロック地点: %1</translation>
    </message>
</context>
<context>
    <name>creel::EquipmentPage</name>
    <message>
        <source>The tree of gear</source>
        <translation>装備ツリー</translation>
    </message>
    <message>
        <source>New Gear…</source>
        <translation>新規装備…</translation>
    </message>
    <message>
        <source>Gear is laid out here by slot and tier. A piece is sold only to an angler who owns its parent.</source>
        <translation>装備がスロットとティアごとに並びます。装備は、その親を所持するアングラーにのみ販売されます。</translation>
    </message>
    <message>
        <source>Parent…</source>
        <translation>親…</translation>
    </message>
    <message>
        <source>Compare loadouts</source>
        <translation>装備セットの比較</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Put in loadout A</source>
        <translation>装備セットAに入れる</translation>
    </message>
    <message>
        <source>Put in loadout B</source>
        <translation>装備セットBに入れる</translation>
    </message>
    <message>
        <source>Drag a piece onto its new parent, or into another tier. ★ is the perfect catches that master it.</source>
        <translation>装備を新しい親の上か、別のティアにドラッグします。★はマスターに必要なパーフェクトキャッチの回数です。</translation>
    </message>
    <message>
        <source>%1 descends from %2, and so cannot be its parent.</source>
        <translation>%1は%2の子孫のため、その親にはできません。</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
</context>
<context>
    <name>creel::ExportDialog</name>
    <message>
        <source>Drafts left out: %1</source>
        <translation>除外される下書き: %1</translation>
    </message>
    <message>
        <source>Creel packs (*.creelpack)</source>
        <translation>Creelパック (*.creelpack)</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>パックをエクスポート</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>コンテンツ</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>The pack will include your unsaved edits.</source>
        <translation>パックには未保存の編集も含まれます。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Checking and exporting…</source>
        <translation>チェックしてエクスポート中…</translation>
    </message>
    <message>
        <source>The export failed. An earlier pack is as it was.</source>
        <translation>エクスポートに失敗しました。以前のパックはそのままです。</translation>
    </message>
    <message>
        <source>Exported %1 (hash %2)</source>
        <translation>%1をエクスポートしました (ハッシュ%2)</translation>
    </message>
    <message>
        <source>%1. Mend the errors in Problems first, starting with:
%2</source>
        <translation>%1。先に「問題」のエラーを修正してください。最初のエラー:
%2</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>ゲームをエクスポート</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>The folder gets a copy of the player, and a README.txt that says what it needs on another machine.</source>
        <translation>フォルダーには、プレイヤーのコピーと、他のマシンで必要なものを記したREADME.txtが入ります。</translation>
    </message>
    <message>
        <source>Export for the web</source>
        <translation>ウェブ向けにエクスポート</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>出力先(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>形式(&amp;A)</translation>
    </message>
    <message>
        <source>A folder, for any web host</source>
        <translation>フォルダー（任意のウェブホスト用）</translation>
    </message>
    <message>
        <source>A .zip file, for itch.io</source>
        <translation>.zipファイル（itch.io用）</translation>
    </message>
    <message>
        <source>One .html file, for a disk or an e-mail</source>
        <translation>1つの.htmlファイル（ディスクやメール用）</translation>
    </message>
    <message>
        <source>Games for the web (*.zip *.html)</source>
        <translation>ウェブ向けゲーム (*.zip *.html)</translation>
    </message>
</context>
<context>
    <name>creel::FieldEditor</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Scale with level and luck</source>
        <translation>レベルと運に応じて増やす</translation>
    </message>
    <message>
        <source>+ a level</source>
        <translation>+ レベルごと</translation>
    </message>
    <message>
        <source>+ a luck</source>
        <translation>+ 運ごと</translation>
    </message>
    <message>
        <source>Add a file to assets/…</source>
        <translation>assets/にファイルを追加…</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Add: %1…</source>
        <translation>追加: %1…</translation>
    </message>
    <message>
        <source>Add a switch</source>
        <translation>スイッチを追加</translation>
    </message>
    <message>
        <source>Edit this switch</source>
        <translation>このスイッチを編集</translation>
    </message>
    <message>
        <source>Search the files under assets/</source>
        <translation>assets/内のファイルを検索</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>Search the model&apos;s clips</source>
        <translation>モデルのクリップを検索</translation>
    </message>
    <message>
        <source>By the clips&apos; names</source>
        <translation>クリップ名から</translation>
    </message>
</context>
<context>
    <name>creel::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>From %1 to %2 %3</source>
        <translation>%1～%2 %3</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>%1に戻す</translation>
    </message>
    <message>
        <source>instead of none</source>
        <translation>元の値: なし</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>元の値: %1</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>この数値をスイープ…</translation>
    </message>
    <message>
        <source>The others differ</source>
        <translation>他は異なります</translation>
    </message>
    <message>
        <source>The same in all</source>
        <translation>すべて同じです</translation>
    </message>
</context>
<context>
    <name>creel::HeatMap</name>
    <message>
        <source>Bare hook</source>
        <translation>エサなし</translation>
    </message>
</context>
<context>
    <name>creel::ImportDialog</name>
    <message>
        <source>&amp;Skip the rows with errors</source>
        <translation>エラーのある行をスキップ(&amp;S)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (非表示)</translation>
    </message>
    <message>
        <source>As the numbers show</source>
        <translation>数値から判定</translation>
    </message>
    <message>
        <source>Point: 1,200.5</source>
        <translation>ピリオド: 1,200.5</translation>
    </message>
    <message>
        <source>Comma: 1.200,5</source>
        <translation>カンマ: 1.200,5</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>種類(&amp;A):</translation>
    </message>
    <message>
        <source>S&amp;heet:</source>
        <translation>シート(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Decimal mark:</source>
        <translation>小数点(&amp;D):</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>変更点を計算中…</translation>
    </message>
    <message>
        <source>Nothing can be imported until the errors are mended.</source>
        <translation>エラーを修正するまでインポートできません。</translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged.</source>
        <translation>新規%1件、変更%2件、変更なし%3件。</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>スキップする行: %1。</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>表を読み込み中…</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>スプレッドシートをインポート</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;All files (*)</source>
        <translation>表 (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excelブック (*.xlsx)</translation>
    </message>
    <message>
        <source>Comma-separated text (*.csv)</source>
        <translation>カンマ区切りテキスト (*.csv)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>タブ区切りテキスト (*.tsv)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1をエクスポート</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>表を書き込み中…</translation>
    </message>
    <message>
        <source>The table was not exported.</source>
        <translation>表はエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Choose the encoding in which the letters come out right, or type its name.</source>
        <translation>文字が正しく表示される文字コードを選ぶか、名前を入力してください。</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>選択してください</translation>
    </message>
    <message>
        <source>&amp;No header row</source>
        <translation>見出し行なし(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Table (type over a cell to mend it for this import)</source>
        <translation>表（セルに入力すると、このインポートに限り修正できます）</translation>
    </message>
    <message>
        <source>Rows with errors: %1. Mend their cells, or skip them.</source>
        <translation>エラーのある行: %1。セルを修正するか、スキップしてください。</translation>
    </message>
</context>
<context>
    <name>creel::Inspector</name>
    <message>
        <source>Select a record in the project tree or in a table to edit its fields here.</source>
        <translation>プロジェクトツリーか表でレコードを選択すると、ここでフィールドを編集できます。</translation>
    </message>
    <message>
        <source>The records that refer to this one.</source>
        <translation>このレコードを参照しているレコードです。</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Creel leaves a file that it cannot read as it is. Mend it in a text editor, then read it again.</source>
        <translation>Creelは読み込めないファイルを変更しません。テキストエディターで修正してから、再読み込みしてください。</translation>
    </message>
    <message>
        <source>Used by nothing</source>
        <translation>参照元なし</translation>
    </message>
    <message>
        <source>Used by (%1)</source>
        <translation>参照元 (%1)</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>フィールドを検索</translation>
    </message>
    <message>
        <source>An edit here changes all of them.</source>
        <translation>ここでの編集はすべてに適用されます。</translation>
    </message>
</context>
<context>
    <name>creel::LanguagesPage</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>No languages</source>
        <translation>言語なし</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>言語を追加…</translation>
    </message>
    <message>
        <source>The game&apos;s names and descriptions are in one language. Add another, and translate them here.</source>
        <translation>ゲームの名前と説明は1つの言語だけです。言語を追加すると、ここで翻訳できます。</translation>
    </message>
    <message>
        <source>Texts and their translations</source>
        <translation>テキストとその翻訳</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>翻訳を削除</translation>
    </message>
    <message>
        <source>Go to the original</source>
        <translation>原文へ移動</translation>
    </message>
    <message>
        <source>Missing: %1 of %2. Players see the original there.</source>
        <translation>%2件中%1件が未翻訳です。その部分は原文で表示されます。</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Only missing or outdated</source>
        <translation>未翻訳と要更新のみ</translation>
    </message>
    <message>
        <source>Keep the translation</source>
        <translation>翻訳をそのまま使う</translation>
    </message>
    <message>
        <source>Every text is translated.</source>
        <translation>すべて翻訳済みです。</translation>
    </message>
</context>
<context>
    <name>creel::LivePanel</name>
    <message>
        <source>Start a player</source>
        <translation>プレイヤーを起動</translation>
    </message>
    <message>
        <source>Runs from linked players</source>
        <translation>リンク中のプレイヤーのプレイ記録</translation>
    </message>
    <message>
        <source>A player at %1 was refused: its code or its version is not this editor&apos;s.</source>
        <translation>%1のプレイヤーを拒否しました。コードかバージョンがこのエディターと異なります。</translation>
    </message>
    <message>
        <source>Start the stand-alone game on this machine, already paired.</source>
        <translation>このマシンで、単体版のゲームをペアリング済みの状態で起動します。</translation>
    </message>
    <message>
        <source>The command that pairs a player</source>
        <translation>プレイヤーをペアリングするコマンド</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Link settings…</source>
        <translation>リンク設定…</translation>
    </message>
    <message>
        <source>Link settings</source>
        <translation>リンク設定</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任意の空きポート</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>ポート(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Show each run in the timeline, unless I am editing or playing</source>
        <translation>編集中やプレイ中以外は、プレイ記録をタイムラインに表示(&amp;S)</translation>
    </message>
    <message>
        <source>Make a &amp;new pairing code, and shut out the old one</source>
        <translation>ペアリングコードを作り直し、古いコードを無効にする(&amp;N)</translation>
    </message>
    <message>
        <source>Let &amp;other machines connect</source>
        <translation>他のマシンからの接続を許可(&amp;O)</translation>
    </message>
    <message>
        <source>The link is not encrypted. Open it only on a network that you trust.</source>
        <translation>リンクは暗号化されません。信頼できるネットワークでのみ公開してください。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>%1 Choose another in the link settings.</source>
        <translation>%1 リンク設定で別のポートを選んでください。</translation>
    </message>
    <message>
        <source>Stop the link</source>
        <translation>リンクを停止</translation>
    </message>
    <message>
        <source>Start the link</source>
        <translation>リンクを開始</translation>
    </message>
    <message>
        <source>A linked player takes each edit as you make it, and sends its runs back here.</source>
        <translation>リンクしたプレイヤーには編集がすぐに反映され、プレイ記録がここに送られます。</translation>
    </message>
    <message>
        <source>Waiting for a player. The pairing code is %1.</source>
        <translation>プレイヤーを待っています。ペアリングコードは%1です。</translation>
    </message>
    <message>
        <source>Linked to %1. Click a run to open it in the timeline.</source>
        <translation>%1とリンク中です。プレイ記録をクリックすると、タイムラインで開きます。</translation>
    </message>
    <message>
        <source>Live link (%1)</source>
        <translation>ライブリンク (%1)</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>ライブリンク</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア%1</translation>
    </message>
    <message>
        <source>%1 did not start.</source>
        <translation>%1を起動できませんでした。</translation>
    </message>
    <message>
        <source>Landed %1</source>
        <translation>釣り上げた%1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>逃した%1</translation>
    </message>
    <message>
        <source>Nothing was hooked</source>
        <translation>何も掛かりませんでした</translation>
    </message>
</context>
<context>
    <name>creel::MainWindow</name>
    <message>
        <source>Tool bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Loaded changes from disk. Records changed: %1</source>
        <translation>ディスクの変更を読み込みました。変更されたレコード: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Opened the project</source>
        <translation>プロジェクトを開きました</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>Playtests (%1 broken)</source>
        <translation>プレイテスト (失敗%1件)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>ライブリンク</translation>
    </message>
    <message>
        <source>The timeline shows a run from %1.</source>
        <translation>%1からのプレイ記録をタイムラインに表示しています。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新規プロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>プロジェクトを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近のプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>表をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the &amp;table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Import a Tiled &amp;map…</source>
        <translation>Tiledマップをインポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the map for Tile&amp;d…</source>
        <translation>マップをTiled用にエクスポート(&amp;D)…</translation>
    </message>
    <message>
        <source>Wrote %1, with its tileset beside it.</source>
        <translation>%1を書き出しました。タイルセットも同じ場所にあります。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>新規%1…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>ライトテーマ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>ダークテーマ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>プレイテスト(&amp;P)</translation>
    </message>
    <message>
        <source>Start the live lin&amp;k</source>
        <translation>ライブリンクを開始(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find anything…</source>
        <translation>すべてを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Creel</source>
        <translation>Creelについて(&amp;A)</translation>
    </message>
    <message>
        <source>Creel %1</source>
        <translation>Creel %1</translation>
    </message>
    <message>
        <source>An editor for a fishing game&apos;s content.
Built with Qt %1, and with Bootstrap Icons (MIT).</source>
        <translation>釣りゲームのコンテンツエディターです。
Qt %1とBootstrap Icons (MIT) を使用しています。</translation>
    </message>
    <message>
        <source>The bug report cannot be opened.</source>
        <translation>バグレポートを開けません。</translation>
    </message>
    <message>
        <source>Export &amp;game…</source>
        <translation>ゲームをエクスポート(&amp;G)…</translation>
    </message>
    <message>
        <source>Export for the &amp;web…</source>
        <translation>ウェブ向けにエクスポート(&amp;W)…</translation>
    </message>
    <message>
        <source>Play &amp;in a browser</source>
        <translation>ブラウザーでプレイ(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fill the window with the player</source>
        <translation>プレイヤーをウィンドウ全体に表示(&amp;F)</translation>
    </message>
    <message>
        <source>Only a plain number can be swept.</source>
        <translation>スイープできるのは単純な数値だけです。</translation>
    </message>
    <message>
        <source>Layout for d&amp;esigning</source>
        <translation>デザイン用レイアウト(&amp;E)</translation>
    </message>
    <message>
        <source>Layout for &amp;testing</source>
        <translation>テスト用レイアウト(&amp;T)</translation>
    </message>
</context>
<context>
    <name>creel::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>%1 is in Creel&apos;s source, and not in the manual.</source>
        <translation>%1はCreelのソースにあり、マニュアルには含まれません。</translation>
    </message>
</context>
<context>
    <name>creel::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>creel::MapPage</name>
    <message>
        <source>Map of</source>
        <translation>マップの対象</translation>
    </message>
    <message>
        <source>No spots</source>
        <translation>スポットなし</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>サイズ変更…</translation>
    </message>
    <message>
        <source>New Spot…</source>
        <translation>新規スポット…</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Snag</source>
        <translation>根掛かり</translation>
    </message>
    <message>
        <source>Show this figure on every cell.</source>
        <translation>この数値をすべてのセルに表示します。</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>A spot is a place to fish. Its map is where hooked fish are fought.</source>
        <translation>スポットは釣りをする水辺です。掛かった魚とは、そのマップ上で戦います。</translation>
    </message>
    <message>
        <source>This spot&apos;s file cannot be read. The inspector says why.</source>
        <translation>このスポットのファイルを読み込めません。理由はインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>%1 has no map. It needs one for tile fights, and for a boss.</source>
        <translation>%1にはマップがありません。タイルファイトとボスにはマップが必要です。</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2セル</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. X and Y flip it, Z turns it.</source>
        <translation>%1 × %2のスタンプです。XとYで反転、Zで回転します。</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>タイルなし</translation>
    </message>
    <message>
        <source>%1 is here. Press M to move it.</source>
        <translation>ここには%1があります。Mを押すと移動できます。</translation>
    </message>
    <message>
        <source>It cannot be painted yet. Problems says why.</source>
        <translation>まだ描画できません。理由は「問題」に表示されます。</translation>
    </message>
    <message>
        <source>Spot map</source>
        <translation>スポットマップ</translation>
    </message>
    <message>
        <source>Give the boss a copy</source>
        <translation>ボス用にコピー</translation>
    </message>
    <message>
        <source>This is the map of %1, so painting it changes every fight there.</source>
        <translation>これは%1のマップです。塗るとそこのすべてのファイトが変わります。</translation>
    </message>
</context>
<context>
    <name>creel::NewProjectDialog</name>
    <message>
        <source>My Game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;In folder</source>
        <translation>作成先フォルダー(&amp;I)</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>初期内容</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>The project will be in %1</source>
        <translation>プロジェクトの作成先: %1</translation>
    </message>
    <message>
        <source>No project was made</source>
        <translation>プロジェクトは作成されませんでした</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>creel::OutsideChanges</name>
    <message>
        <source>Reading changes from disk…</source>
        <translation>ディスクの変更を読み込み中…</translation>
    </message>
    <message>
        <source>The project on disk cannot be read, so it is shown as it was. %1</source>
        <translation>ディスク上のプロジェクトを読み込めないため、以前の状態を表示しています。%1</translation>
    </message>
    <message>
        <source>Changes on disk are not loaded yet, since some clash with your edits.</source>
        <translation>編集内容と競合するため、ディスクの変更はまだ読み込まれていません。</translation>
    </message>
</context>
<context>
    <name>creel::PlaytestsPanel</name>
    <message>
        <source>Play a cast, and press F11 to keep it as a playtest. Each edit then replays it.</source>
        <translation>キャストをプレイしてF11を押すと、プレイテストとして保存できます。以後、編集のたびにリプレイされます。</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>プレイテスト</translation>
    </message>
    <message>
        <source>On today&apos;s content</source>
        <translation>現在のコンテンツでの結果</translation>
    </message>
    <message>
        <source>Show it in the player</source>
        <translation>プレイヤーで表示</translation>
    </message>
    <message>
        <source>Accept today&apos;s outcome</source>
        <translation>現在の結果を承認</translation>
    </message>
    <message>
        <source>It comes out as recorded.</source>
        <translation>記録どおりの結果です。</translation>
    </message>
    <message>
        <source>Double-click to see it.</source>
        <translation>ダブルクリックで表示します。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
</context>
<context>
    <name>creel::PreviewPanel</name>
    <message>
        <source>Starting the player…</source>
        <translation>プレイヤーを起動中…</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>There is no 3D preview. Everything else works.

%1</source>
        <translation>3Dプレビューは使えません。その他の機能は使えます。

%1</translation>
    </message>
</context>
<context>
    <name>creel::ProblemsPanel</name>
    <message>
        <source>No problems. Checks run again with every edit.</source>
        <translation>問題はありません。編集のたびに再チェックされます。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>箇所</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>クイック修正</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Apply the quick fix</source>
        <translation>クイック修正を適用</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>下書き: %1</translation>
    </message>
    <message>
        <source>%1 (Ctrl+Enter)</source>
        <translation>%1 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>And %1 more, which are listed as these are mended.</source>
        <translation>他に%1件あります。上の問題を修正すると表示されます。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>エラーと警告なし</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>エラー: %1、警告: %2</translation>
    </message>
    <message>
        <source>Show the play</source>
        <translation>プレイを表示</translation>
    </message>
</context>
<context>
    <name>creel::ProjectFiles</name>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>A crash would lose your unsaved edits. %1</source>
        <translation>クラッシュすると、未保存の編集が失われます。%1</translation>
    </message>
    <message>
        <source>Load now…</source>
        <translation>今すぐ読み込む…</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>プロジェクトフォルダーを開く</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1を開いています…</translation>
    </message>
    <message>
        <source>The project was not opened</source>
        <translation>プロジェクトを開けませんでした</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>The project was not saved. Your edits are still here.</source>
        <translation>プロジェクトは保存されませんでした。編集内容は残っています。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the project in a new folder</source>
        <translation>プロジェクトを新しいフォルダーに保存</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>%1への編集を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>保存しないと編集内容は失われます。</translation>
    </message>
    <message>
        <source>Files that you edited have changed on disk, and cannot be read</source>
        <translation>編集したファイルがディスク上で変更され、読み込めません</translation>
    </message>
    <message>
        <source>Nothing has been saved yet. Cancel and mend them, and both sides&apos; edits are merged. If you take what is on disk, Undo brings yours back.</source>
        <translation>まだ何も保存されていません。キャンセルしてファイルを修正すると、双方の編集がマージされます。ディスク側を採用しても、「元に戻す」で自分の編集を復元できます。</translation>
    </message>
    <message>
        <source>&amp;Take what is on disk</source>
        <translation>ディスク側を採用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Overwrite with mine</source>
        <translation>自分の編集で上書き(&amp;O)</translation>
    </message>
</context>
<context>
    <name>creel::ProjectTree</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>新規%1…</translation>
    </message>
</context>
<context>
    <name>creel::RecordForm</name>
    <message>
        <source>Add one</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (変更%2件)</translation>
    </message>
    <message>
        <source>These have no effect with the ways of hooking and landing that its spots have.</source>
        <translation>スポットの掛け方と取り込み方では効果がないフィールドです。</translation>
    </message>
    <message>
        <source>Add an effect…</source>
        <translation>効果を追加…</translation>
    </message>
</context>
<context>
    <name>creel::RowsEditor</name>
    <message>
        <source>Add a row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>creel::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>creel::StepList</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Shows each step in the player. The luck was chosen, among outcomes that can happen.</source>
        <translation>各手順をプレイヤーに表示します。運は、起こりうる結果の中から選ばれています。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close the steps</source>
        <translation>手順を閉じる</translation>
    </message>
    <message>
        <source>Change the tackle</source>
        <translation>タックルを変更</translation>
    </message>
</context>
<context>
    <name>creel::TableModel</name>
    <message>
        <source>(cannot be read)</source>
        <translation>(読み込み不可)</translation>
    </message>
</context>
<context>
    <name>creel::TablePage</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>下方向へコピー</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>倍率…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>スプレッドシートをインポート…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Export as a spreadsheet…</source>
        <translation>スプレッドシートにエクスポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>新規%1…</translation>
    </message>
    <message>
        <source>Nothing here yet. Choose New %1 above to make the first, or import a spreadsheet.</source>
        <translation>まだ何もありません。上の「新規%1」で作成するか、スプレッドシートをインポートしてください。</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>フィルターに一致するものはありません。</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>この列を隠す</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>すべての列を表示</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiply the selected numbers by:</source>
        <translation>選択した数値に掛ける値:</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>Sort or hide the column…</source>
        <translation>列の並べ替えと非表示…</translation>
    </message>
    <message>
        <source>Sort &amp;ascending</source>
        <translation>昇順で並べ替え(&amp;A)</translation>
    </message>
    <message>
        <source>Sort &amp;descending</source>
        <translation>降順で並べ替え(&amp;D)</translation>
    </message>
    <message>
        <source>Which is the decimal mark?</source>
        <translation>小数点はどちらですか？</translation>
    </message>
    <message>
        <source>A number such as 1,200 or 1.200 could be 1200 or 1.2, and no other pasted number shows which.</source>
        <translation>1,200や1.200は1200とも1.2とも読め、貼り付けた他の数値からも判断できません。</translation>
    </message>
    <message>
        <source>&amp;Point: 1,200.5</source>
        <translation>ピリオド(&amp;P): 1,200.5</translation>
    </message>
    <message>
        <source>C&amp;omma: 1.200,5</source>
        <translation>コンマ(&amp;O): 1.200,5</translation>
    </message>
    <message>
        <source>Sweep this number…</source>
        <translation>この数値をスイープ…</translation>
    </message>
    <message>
        <source>Filter, such as tier=2</source>
        <translation>フィルター (例: tier=2)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>%1: %2 of %3 shown. Typing changes every selected cell of a column. Grey values are defaults.</source>
        <translation>%1: %3件中%2件を表示。入力は列の選択セルすべてに適用されます。灰色は既定値です。</translation>
    </message>
</context>
<context>
    <name>creel::TacticList</name>
    <message>
        <source>Tactics</source>
        <translation>戦術</translation>
    </message>
    <message>
        <source>Meant to need</source>
        <translation>必須にする戦術</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Best play wins %1 of the time.
Fewest beats: %2
States: %L3</source>
        <translation>最善手での勝率は%1です。
最短ビート数: %2
状態数: %L3</translation>
    </message>
    <message>
        <source>The switch “%1”</source>
        <translation>スイッチ「%1」</translation>
    </message>
    <message>
        <source>The tile “%1”</source>
        <translation>タイル「%1」</translation>
    </message>
    <message>
        <source>Best play without it</source>
        <translation>なしでの最善手</translation>
    </message>
    <message>
        <source>Nothing taken away</source>
        <translation>何も外さない</translation>
    </message>
</context>
<context>
    <name>creel::TextModel</name>
    <message>
        <source>Missing</source>
        <translation>未翻訳</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>箇所</translation>
    </message>
    <message>
        <source>Original (%1)</source>
        <translation>原文（%1）</translation>
    </message>
    <message>
        <source>The original was reworded after this was translated. Translate it again, or press Ctrl+Enter to keep it.</source>
        <translation>この翻訳の後に原文が変更されました。翻訳し直すか、Ctrl+Enterでそのまま使います。</translation>
    </message>
</context>
<context>
    <name>creel::ValueList</name>
    <message>
        <source>Add a value for a field that has no column.</source>
        <translation>列のないフィールドに値を追加します。</translation>
    </message>
    <message>
        <source>Select a cell, and add what its text stands for.</source>
        <translation>セルを選び、そのテキストの意味を追加します。</translation>
    </message>
    <message>
        <source>Add a value for every row</source>
        <translation>全行の値を追加</translation>
    </message>
    <message>
        <source>Add a replacement</source>
        <translation>置き換えを追加</translation>
    </message>
    <message>
        <source>Same in every row</source>
        <translation>全行で同じ値</translation>
    </message>
    <message>
        <source>Replacements</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Text in the table</source>
        <translation>表のテキスト</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>この行を削除</translation>
    </message>
</context>
<context>
    <name>creel::WelcomePage</name>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>開いたプロジェクトがここに表示されます。</translation>
    </message>
    <message>
        <source>Change a number, see the game change, know that nothing broke.</source>
        <translation>数値を変えれば、ゲームが変わる。壊れていないことも、すぐわかる。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>A folder with a project.json</source>
        <translation>project.jsonのあるフォルダー</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Make a first game, step by step</source>
        <translation>最初のゲームを順を追って作ります</translation>
    </message>
</context>
<context>
    <name>creel::WhatIfOverlay</name>
    <message>
        <source>What if</source>
        <translation>もし塗ったら</translation>
    </message>
    <message>
        <source>Shade each cell by what painting the picked tile there would do to the boss.</source>
        <translation>選んだタイルを塗るとボスがどうなるかを、セルごとに色で示します。</translation>
    </message>
    <message>
        <source>✓ mends the boss, ✕ breaks it, ▲ is harder, ▼ is easier</source>
        <translation>✓ 直る、✕ 壊れる、▲ 難化、▼ 易化</translation>
    </message>
    <message>
        <source>%1 here changes nothing.</source>
        <translation>ここを%1にしても変わりません。</translation>
    </message>
    <message>
        <source>%1 cannot go under this marker.</source>
        <translation>このマーカーの下に%1は置けません。</translation>
    </message>
    <message>
        <source>%1 here mends it.</source>
        <translation>ここを%1にすると直ります。</translation>
    </message>
    <message>
        <source>%1 here breaks it.</source>
        <translation>ここを%1にすると壊れます。</translation>
    </message>
    <message>
        <source>%1 here is harder.</source>
        <translation>ここを%1にすると難しくなります。</translation>
    </message>
    <message>
        <source>%1 here is easier.</source>
        <translation>ここを%1にすると易しくなります。</translation>
    </message>
    <message>
        <source>%1 here hardly matters.</source>
        <translation>ここを%1にしてもほとんど変わりません。</translation>
    </message>
</context>
<context>
    <name>creel::WorldPage</name>
    <message>
        <source>The world</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Quest chains</source>
        <translation>クエストの流れ</translation>
    </message>
    <message>
        <source>Draw roads</source>
        <translation>道を描く</translation>
    </message>
    <message>
        <source>Road to…</source>
        <translation>道の接続先…</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>開始地点にする</translation>
    </message>
    <message>
        <source>New Place…</source>
        <translation>新規の場所…</translation>
    </message>
    <message>
        <source>New Quest…</source>
        <translation>新規クエスト…</translation>
    </message>
    <message>
        <source>Without places, this project is a sandbox, with everything at hand.

Add one to begin a career. Creel then proves that it can be finished.</source>
        <translation>場所がない場合、このプロジェクトはすべてを自由に使えるサンドボックスです。

場所を追加するとキャリアが始まり、クリアできることをCreelが証明します。</translation>
    </message>
    <message>
        <source>A quest asks for fish, and gives a reward, such as a boss&apos;s bait. List it at a place.</source>
        <translation>クエストは魚を求め、ボス用のエサなどの報酬を与えます。場所に登録してください。</translation>
    </message>
    <message>
        <source>An arrow leads from what must come first. Set that under a quest&apos;s Requires.</source>
        <translation>矢印は、先に必要なものから伸びています。クエストの「条件」で設定します。</translation>
    </message>
    <message>
        <source>Drag from one place to another to draw a road, or to remove one.</source>
        <translation>場所から場所へドラッグすると、道を追加または削除できます。</translation>
    </message>
    <message>
        <source>Drag a place to move it, or with Shift to draw a road. Double-click to add one.</source>
        <translation>場所をドラッグすると移動、Shiftを押しながらだと道を描きます。ダブルクリックで場所を追加します。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Proved by a walkthrough that visits every place, catches every boss and finishes every quest.</source>
        <translation>すべての場所を訪れ、すべてのボスを釣り、すべてのクエストを達成する攻略手順で証明済みです。</translation>
    </message>
    <message>
        <source>Proved by %1 walkthroughs, which among them visit every place, catch every boss and finish every quest.</source>
        <translation>合わせてすべての場所を訪れ、すべてのボスを釣り、すべてのクエストを達成する%1件の攻略手順で証明済みです。</translation>
    </message>
    <message>
        <source>Not proved, since the proofs were stopped.</source>
        <translation>証明を停止したため、未証明です。</translation>
    </message>
    <message>
        <source>Looking for a walkthrough…</source>
        <translation>攻略手順を探しています…</translation>
    </message>
    <message>
        <source>Not proved, until the errors of the bosses are mended.</source>
        <translation>ボスのエラーを直すまで未証明です。</translation>
    </message>
    <message>
        <source>The career is played once there is a place that is no draft, and no record has an error.</source>
        <translation>下書きでない場所があり、レコードにエラーがなければ、キャリアをプレイします。</translation>
    </message>
    <message>
        <source>Select a place, a boss or a quest to see the steps to it.</source>
        <translation>場所、ボス、クエストを選ぶと、そこまでの手順が表示されます。</translation>
    </message>
    <message>
        <source>A new game begins at %1.</source>
        <translation>新しいゲームは%1から始まります。</translation>
    </message>
    <message>
        <source>Steps to %1</source>
        <translation>%1までの手順</translation>
    </message>
    <message>
        <source>The play that stopped short of %1</source>
        <translation>%1の手前で止まったプレイ</translation>
    </message>
    <message>
        <source>No play reaches %1.</source>
        <translation>%1に到達するプレイはありません。</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Here</source>
        <translation>現在地</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Tackle</source>
        <translation>タックル</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Every boss is caught. The Journal shows what else is left.</source>
        <translation>すべてのボスを釣り上げました。残りの魚は図鑑で確認できます。</translation>
    </message>
    <message>
        <source>Perfect: %1</source>
        <translation>パーフェクト: %1</translation>
    </message>
    <message>
        <source>Likes: %1</source>
        <translation>好物: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2/%3</translation>
    </message>
    <message>
        <source>The pages fill as you find water, and catch what is in it.</source>
        <translation>水辺を見つけて魚を釣ると、ページが埋まっていきます。</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>釣り</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>A quest waits</source>
        <translation>クエストあり</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>現在地</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>You have mastered the %1!</source>
        <translation>%1をマスターしました！</translation>
    </message>
    <message>
        <source>%1 mastery: %2 of %3</source>
        <translation>%1の熟練度: %2/%3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1: ready to hand in</source>
        <translation>%1: 報告できます</translation>
    </message>
    <message>
        <source>You now carry the %1.</source>
        <translation>%1を装備しました。</translation>
    </message>
    <message>
        <source>The %1 is in your tackle box.</source>
        <translation>%1をタックルボックスに入れました。</translation>
    </message>
    <message>
        <source>+ %1 (bites: %2)</source>
        <translation>+ %1 (アタリ%2回分)</translation>
    </message>
    <message>
        <source>You wake at %1, without your catch.</source>
        <translation>%1で目を覚ましました。釣果は失われました。</translation>
    </message>
    <message>
        <source>You are now level %1.</source>
        <translation>レベル%1になりました。</translation>
    </message>
    <message>
        <source>Your skill is now %1.</source>
        <translation>スキルが%1になりました。</translation>
    </message>
    <message>
        <source>Your favour here is now %1.</source>
        <translation>ここでの好感度が%1になりました。</translation>
    </message>
    <message>
        <source>You wake at dusk, rested.</source>
        <translation>ぐっすり眠り、夕暮れに目を覚ましました。</translation>
    </message>
    <message>
        <source>You wake at dawn, rested.</source>
        <translation>ぐっすり眠り、夜明けに目を覚ましました。</translation>
    </message>
    <message>
        <source>Favour %1</source>
        <translation>好感度%1</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>装備する</translation>
    </message>
    <message>
        <source>Pull as hard as you can</source>
        <translation>全力で引く</translation>
    </message>
    <message>
        <source>Pull up to %1</source>
        <translation>%1まで引く</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>You may want: %1.</source>
        <translation>おすすめ: %1。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント: %1</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>挑戦回数: %1</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>戦う</translation>
    </message>
    <message>
        <source>Tier %1: hard</source>
        <translation>ティア%1: 高難度</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>釣る</translation>
    </message>
    <message>
        <source>Your catch</source>
        <translation>釣果</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>価値%1</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>ショップ</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>スキル%1/%2</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>眠る</translation>
    </message>
    <message>
        <source>Look for bait</source>
        <translation>エサを探す</translation>
    </message>
    <message>
        <source>%1 to find</source>
        <translation>発見率%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Stake %1</source>
        <translation>賭け金%1</translation>
    </message>
    <message>
        <source>You win %1 of matches, for %2.</source>
        <translation>勝率は%1、報酬は%2です。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Reward: %1.</source>
        <translation>報酬: %1。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Hand it in at %1.</source>
        <translation>%1で報告しましょう。</translation>
    </message>
    <message>
        <source>On offer</source>
        <translation>受注可能</translation>
    </message>
    <message>
        <source>Ask at %1. Reward: %2.</source>
        <translation>%1で受けられます。報酬: %2。</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Nobody has asked anything of you yet.</source>
        <translation>まだ誰からも依頼されていません。</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>This version of the game cannot go on with your cast, so you keep its bait.</source>
        <translation>このバージョンではキャストを再開できないため、エサは手元に残ります。</translation>
    </message>
    <message>
        <source>Your cast at %1 goes on where it was.</source>
        <translation>%1でのキャストを続きから再開します。</translation>
    </message>
    <message>
        <source>This version of the game plays your cast at %1 otherwise, so it starts again.</source>
        <translation>このバージョンでは%1でのキャストの展開が変わるため、最初からやり直します。</translation>
    </message>
    <message>
        <source>The last save cannot be used</source>
        <translation>最新のセーブデータを使用できません</translation>
    </message>
    <message>
        <source>If you play on, it is kept as %1.</source>
        <translation>プレイを続けると、%1として保管されます。</translation>
    </message>
    <message>
        <source>%1, at %2. Tier %3.</source>
        <translation>%1、%2。ティア%3。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Fights go turn by turn</source>
        <translation>ファイトはターン制</translation>
    </message>
    <message>
        <source>Fights run in real time</source>
        <translation>ファイトはリアルタイム</translation>
    </message>
    <message>
        <source>Each beat waits for you.</source>
        <translation>ビートごとに操作を待ちます。</translation>
    </message>
    <message>
        <source>The fish keeps its own beat.</source>
        <translation>魚は自分のペースで動きます。</translation>
    </message>
    <message>
        <source>This preview is never saved.</source>
        <translation>このプレビューはセーブされません。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>フルスクリーン</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Report a bug</source>
        <translation>バグを報告</translation>
    </message>
    <message>
        <source>F12 does so at any moment.</source>
        <translation>F12でいつでも報告できます。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>タイトルに戻る</translation>
    </message>
    <message>
        <source>The game saves itself after all that you do.</source>
        <translation>ゲームは行動のたびに自動でセーブされます。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Keep playing your game</source>
        <translation>今のゲームを続ける</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>無料</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買う</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>所持済み</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Good for %1 bites. You have %2.</source>
        <translation>アタリ%1回分です。所持: %2。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>ティア%1</translation>
    </message>
    <message>
        <source>Bare hook</source>
        <translation>エサなし</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Health %1/%2</source>
        <translation>HP %1/%2</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>付ける</translation>
    </message>
    <message>
        <source>Bites: %1</source>
        <translation>アタリ: %1回</translation>
    </message>
    <message>
        <source>It draws no fish in particular, and never runs out.</source>
        <translation>特に寄せる魚はいませんが、なくなることもありません。</translation>
    </message>
    <message>
        <source>Draws %1</source>
        <translation>%1を寄せます</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>マスター済み</translation>
    </message>
    <message>
        <source>Mastery %1 of %2</source>
        <translation>熟練度%1/%2</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>You fled, and lived. Rest on the shore to heal.</source>
        <translation>無事に逃げ切りました。岸で休むと回復します。</translation>
    </message>
    <message>
        <source>It had you down, but you made your death saves. You have 1 health: rest on the shore.</source>
        <translation>倒されましたが、生死判定に成功しました。HPは1です。岸で休みましょう。</translation>
    </message>
    <message>
        <source>You failed your death saves. You wake healed, without your unsold catch.</source>
        <translation>生死判定に失敗しました。回復して目を覚ましましたが、売っていない釣果は失われました。</translation>
    </message>
    <message>
        <source>Neither of you could finish it, and it slipped the hook.</source>
        <translation>決着がつかず、魚はフックを外して逃げました。</translation>
    </message>
    <message>
        <source>Nothing bit</source>
        <translation>アタリなし</translation>
    </message>
    <message>
        <source>The catch roll was only %1. Bait and a better rod add to it.</source>
        <translation>キャッチロールは%1止まりでした。エサや良いロッドで上乗せできます。</translation>
    </message>
    <message>
        <source>No such fish is here at this time of day.</source>
        <translation>この時間帯には、該当する魚がいません。</translation>
    </message>
    <message>
        <source>%1 got away</source>
        <translation>%1に逃げられました</translation>
    </message>
    <message>
        <source>★ A perfect catch.</source>
        <translation>★ パーフェクトキャッチです。</translation>
    </message>
    <message>
        <source>It dropped %1!</source>
        <translation>%1を落としました！</translation>
    </message>
    <message>
        <source>You reach level %1!</source>
        <translation>レベル%1になりました！</translation>
    </message>
    <message>
        <source>Trophy worth</source>
        <translation>トロフィーの価値</translation>
    </message>
    <message>
        <source>Money and xp</source>
        <translation>お金とXP</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Unsold catch</source>
        <translation>未売却の釣果</translation>
    </message>
    <message>
        <source>You reached the bottom</source>
        <translation>底に到達しました</translation>
    </message>
    <message>
        <source>Time ran out above the bottom</source>
        <translation>底に着く前に時間切れです</translation>
    </message>
    <message>
        <source>%1 × %2 for depth</source>
        <translation>%1 × 水深倍率%2</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Nothing on the hook. Steer into fish on the way up.</source>
        <translation>何も掛かりませんでした。上昇中にフックを魚に当てましょう。</translation>
    </message>
    <message>
        <source>Duels won: %1 of %2.</source>
        <translation>デュエル: %2戦中%1勝。</translation>
    </message>
    <message>
        <source>Lost to snags: %1. Escaped before they tired: %2.</source>
        <translation>根掛かりで逃した数: %1。疲れる前に逃げた数: %2。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>水深</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Dodge streak</source>
        <translation>連続回避</translation>
    </message>
    <message>
        <source>Down, up</source>
        <translation>下降、上昇</translation>
    </message>
    <message>
        <source>Heaviest</source>
        <translation>最重量</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>最もレア</translation>
    </message>
    <message>
        <source>The snag meter reached %1 on %2. Keep the fish off snags: the meter falls by 1 for each beat in clear water.</source>
        <translation>%2で根掛かりメーターが%1に達しました。魚を根掛かりから遠ざけましょう。障害物のない水域では、1ビートごとにメーターが1下がります。</translation>
    </message>
    <message>
        <source>It does not tire unless you carry %1.</source>
        <translation>%1を装備していないと、この魚は疲れません。</translation>
    </message>
    <message>
        <source>No fish here bites at this time of day.</source>
        <translation>この時間帯に食いつく魚はいません。</translation>
    </message>
    <message>
        <source>The line snapped</source>
        <translation>ラインが切れました</translation>
    </message>
    <message>
        <source>It outlasted you</source>
        <translation>魚に粘り負けしました</translation>
    </message>
    <message>
        <source>For a perfect catch, never let it snag or hide.</source>
        <translation>一度も根掛かりさせず、隠れさせなければパーフェクトキャッチです。</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>ビート数</translation>
    </message>
    <message>
        <source>Yanks, blocks</source>
        <translation>ジャーク、ブロック</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>to descend</source>
        <translation>下降の残り時間</translation>
    </message>
    <message>
        <source>Dodge the fish on the way down</source>
        <translation>下降中は魚を避けましょう</translation>
    </message>
    <message>
        <source>The hook is full</source>
        <translation>フックがいっぱいです</translation>
    </message>
    <message>
        <source>Now catch the best ones!</source>
        <translation>高得点の魚を狙いましょう！</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>左へ動かす</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>右へ動かす</translation>
    </message>
    <message>
        <source>← → or drag to steer</source>
        <translation>← → またはドラッグで操作</translation>
    </message>
    <message>
        <source>Makes for %1.</source>
        <translation>%1を目指します。</translation>
    </message>
    <message>
        <source>Will not tire without %1.</source>
        <translation>%1がないと疲れません。</translation>
    </message>
    <message>
        <source>Nothing here tires it.</source>
        <translation>ここには疲れさせるものがありません。</translation>
    </message>
    <message>
        <source>Tires only on %1.</source>
        <translation>%1でのみ疲れます。</translation>
    </message>
    <message>
        <source>Immune to %1.</source>
        <translation>%1は効きません。</translation>
    </message>
    <message>
        <source>It wanders where it likes.</source>
        <translation>気ままに泳ぎ回ります。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2/%3)</translation>
    </message>
    <message>
        <source>Stamina %1/%2</source>
        <translation>スタミナ%1/%2</translation>
    </message>
    <message>
        <source>Beat %1 of %2</source>
        <translation>ビート%1/%2</translation>
    </message>
    <message>
        <source>Snag %1/%2</source>
        <translation>根掛かり%1/%2</translation>
    </message>
    <message>
        <source>Waiting for a bite…</source>
        <translation>アタリを待っています…</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>あと%1</translation>
    </message>
    <message>
        <source>Block point %1</source>
        <translation>ブロック地点%1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>Combo: now the second yank</source>
        <translation>コンボ: 次に2つ目のジャークを選びましょう</translation>
    </message>
    <message>
        <source>With no rod, you cannot yank</source>
        <translation>ロッドがないとジャークできません</translation>
    </message>
    <message>
        <source>A yank changes its move, then must rest</source>
        <translation>ジャークで動きを変えられます。連続では使えません</translation>
    </message>
    <message>
        <source>Saves: ✔ %1  ✘ %2 of %3</source>
        <translation>生死判定: ✔ %1  ✘ %2 / %3</translation>
    </message>
    <message>
        <source>You, level %1</source>
        <translation>あなた (レベル%1)</translation>
    </message>
    <message>
        <source>AC %1 · %2 to hit · %3</source>
        <translation>AC %1 · 命中%2 · %3</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Cut the line</source>
        <translation>ラインを切る</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>逃げる</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Rocks!</source>
        <translation>岩だ！</translation>
    </message>
    <message>
        <source>Stunned!</source>
        <translation>スタン！</translation>
    </message>
    <message>
        <source>Close!</source>
        <translation>ギリギリ！</translation>
    </message>
    <message>
        <source>Fish on!</source>
        <translation>ヒット！</translation>
    </message>
    <message>
        <source>Snag!</source>
        <translation>根掛かり！</translation>
    </message>
    <message>
        <source>Immune!</source>
        <translation>無効！</translation>
    </message>
    <message>
        <source>It changes!</source>
        <translation>様子が変わった！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>釣れた！</translation>
    </message>
    <message>
        <source>The line snaps!</source>
        <translation>ラインが切れた！</translation>
    </message>
    <message>
        <source>It escapes!</source>
        <translation>逃げられた！</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>New dive</source>
        <translation>次のダイブ</translation>
    </message>
    <message>
        <source>New cast</source>
        <translation>次のキャスト</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>岸</translation>
    </message>
    <message>
        <source>Advantage: </source>
        <translation>有利: </translation>
    </message>
    <message>
        <source>Disadvantage: </source>
        <translation>不利: </translation>
    </message>
    <message>
        <source>%1, needs %2</source>
        <translation>%1、目標値%2</translation>
    </message>
    <message>
        <source>What bites</source>
        <translation>食いつく魚</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A fish of rank %1</source>
        <translation>ランク%1の魚</translation>
    </message>
    <message>
        <source>A fish of rank %1 to %2</source>
        <translation>ランク%1～%2の魚</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>キャスト</translation>
    </message>
    <message>
        <source>%1, and one size up</source>
        <translation>%1、さらに1サイズアップ</translation>
    </message>
    <message>
        <source>%1, but you pull gently</source>
        <translation>%1、ただし弱めに引く</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Cast check</source>
        <translation>キャスト判定</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>まずまず</translation>
    </message>
    <message>
        <source>%1%2 to catch</source>
        <translation>キャッチに%1%2</translation>
    </message>
    <message>
        <source>Catch roll</source>
        <translation>キャッチロール</translation>
    </message>
    <message>
        <source>Type roll</source>
        <translation>タイプロール</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1、価値%2</translation>
    </message>
    <message>
        <source>First die</source>
        <translation>1個目のダイス</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1位</translation>
    </message>
    <message>
        <source>One end of the range</source>
        <translation>範囲の一方の端</translation>
    </message>
    <message>
        <source>Second die</source>
        <translation>2個目のダイス</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>もう一方の端</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Initiative: %1</source>
        <translation>イニシアチブ: %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1ダメージ</translation>
    </message>
    <message>
        <source>From a condition</source>
        <translation>状態異常による</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <translation>行動不能</translation>
    </message>
    <message>
        <source>To a condition</source>
        <translation>状態異常による</translation>
    </message>
    <message>
        <source>You flee</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>It gets one last attack</source>
        <translation>魚が最後に1回攻撃します</translation>
    </message>
    <message>
        <source>Death save</source>
        <translation>生死判定</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>You strike</source>
        <translation>あなたの攻撃</translation>
    </message>
    <message>
        <source>%1 bites</source>
        <translation>%1のかみつき</translation>
    </message>
    <message>
        <source>Critical! %1</source>
        <translation>クリティカル！%1</translation>
    </message>
    <message>
        <source>Hit for %1</source>
        <translation>命中: %1</translation>
    </message>
    <message>
        <source>Search roll</source>
        <translation>探索ロール</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>発見: %1</translation>
    </message>
    <message>
        <source>No fish</source>
        <translation>魚なし</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1、ランク%2</translation>
    </message>
    <message>
        <source>You tie</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペアリング</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Live link</source>
        <translation>ライブリンク</translation>
    </message>
    <message>
        <source>Drafts that go in too: %1.</source>
        <translation>一緒に含まれる下書き: %1。</translation>
    </message>
    <message>
        <source>Models that go in too: %1.</source>
        <translation>一緒に含まれるモデル: %1。</translation>
    </message>
    <message>
        <source>Models that are too large to go in: %1.</source>
        <translation>大きすぎて含められないモデル: %1。</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>何が起きましたか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Its band is below this spot&apos;s bottom</source>
        <translation>水深帯がこのスポットの底より下です</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>キャスト</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>%1 to find bait</source>
        <translation>エサの発見率%1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Rolls %1 · stake %2 · %3 xp</source>
        <translation>ロール%1 · 賭け金%2 · %3 XP</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>釣果</translation>
    </message>
    <message>
        <source>Nothing to sell</source>
        <translation>売る物なし</translation>
    </message>
    <message>
        <source>A defeat loses what is unsold</source>
        <translation>敗北すると未売却の釣果を失います</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>無傷</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1減少</translation>
    </message>
    <message>
        <source>Wounds last from duel to duel</source>
        <translation>傷は次のデュエルに持ち越されます</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休む</translation>
    </message>
    <message>
        <source>Level %1 · Health %2/%3 · Money %4 · %5 xp</source>
        <translation>レベル%1 · HP %2/%3 · お金%4 · %5 XP</translation>
    </message>
    <message>
        <source>Tackle: %1</source>
        <translation>タックル: %1</translation>
    </message>
    <message>
        <source>This game has no fishing spots yet.</source>
        <translation>このゲームにはまだ釣りスポットがありません。</translation>
    </message>
    <message>
        <source>Where will you fish?</source>
        <translation>どこで釣りますか？</translation>
    </message>
    <message>
        <source>☾ Night</source>
        <translation>☾ 夜</translation>
    </message>
    <message>
        <source>☀ Day</source>
        <translation>☀ 昼</translation>
    </message>
    <message>
        <source>Draws no fish in particular</source>
        <translation>特に寄せる魚はいません</translation>
    </message>
    <message>
        <source>★ Hooks %1</source>
        <translation>★ %1が掛かります</translation>
    </message>
    <message>
        <source>No favourite here</source>
        <translation>ここにはこれを好む魚がいません</translation>
    </message>
    <message>
        <source>Bites left: %1</source>
        <translation>残りアタリ: %1回</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 is at hand</source>
        <translation>%1を使えます</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引く強さ</translation>
    </message>
    <message>
        <source>As hard as you can</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>Anything may answer</source>
        <translation>どんな魚でも掛かります</translation>
    </message>
    <message>
        <source>Nothing over rank %1 answers</source>
        <translation>ランク%1を超える魚は掛かりません</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Health %1 · AC %2 · %3</source>
        <translation>HP %1 · AC %2 · %3</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>進行</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>リアルタイム</translation>
    </message>
    <message>
        <source>The fish keeps its own beat</source>
        <translation>魚は自分のペースで動きます</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>ターン制</translation>
    </message>
    <message>
        <source>Each beat waits for you</source>
        <translation>ビートごとに操作を待ちます</translation>
    </message>
    <message>
        <source>Ranked dives</source>
        <translation>ランクダイブ</translation>
    </message>
    <message>
        <source>Fish caught</source>
        <translation>釣った魚</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>最深記録</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>ニアミス</translation>
    </message>
    <message>
        <source>Best dodge streak</source>
        <translation>最多連続回避</translation>
    </message>
    <message>
        <source>%1 You can still dive, unranked.</source>
        <translation>%1 ランキング対象外でのダイブはできます。</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Your ranked dives will be listed here.</source>
        <translation>あなたのランクダイブがここに表示されます。</translation>
    </message>
    <message>
        <source>Nobody has dived here yet. Be the first!</source>
        <translation>ここではまだ誰もダイブしていません。一番乗りしましょう！</translation>
    </message>
    <message>
        <source>This game has no dives to rank.</source>
        <translation>このゲームにはランキング対象のダイブがありません。</translation>
    </message>
    <message>
        <source>Nothing to show until the server answers.</source>
        <translation>サーバーが応答するまで表示できません。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせ中…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>上位者</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Your dives</source>
        <translation>自分のダイブ</translation>
    </message>
    <message>
        <source>Ranked: by day, with no gear or bait</source>
        <translation>ランクダイブ: 昼、装備とエサなし</translation>
    </message>
    <message>
        <source>Next spot</source>
        <translation>次のスポット</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>ダイブ</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名前: %1</translation>
    </message>
    <message>
        <source>Everyone who reads the leaderboard will see it.</source>
        <translation>ランキングを見る全員に表示されます。</translation>
    </message>
    <message>
        <source>Play as Guest</source>
        <translation>ゲストでプレイ</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>1234567890 qwertyuiop asdfghjkl&apos; zxcvbnm-._</source>
        <extracomment>The keys that are drawn for typing a name: four rows of at most ten.</extracomment>
        <translation>1234567890 qwertyuiop asdfghjkl&apos; zxcvbnm-._</translation>
    </message>
    <message>
        <source>1234567890 QWERTYUIOP ASDFGHJKL&apos; ZXCVBNM-._</source>
        <extracomment>The same keys, with Shift.</extracomment>
        <translation>1234567890 QWERTYUIOP ASDFGHJKL&apos; ZXCVBNM-._</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>ランキング対象外</translation>
    </message>
    <message>
        <source>The time that the server allows for a dive has run out.</source>
        <translation>サーバーが定めたダイブの制限時間を過ぎました。</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>ランキング対象</translation>
    </message>
    <message>
        <source>Finish within %1, or it will not count.</source>
        <translation>%1以内に終えないと、記録されません。</translation>
    </message>
    <message>
        <source>Sending your run…</source>
        <translation>プレイ記録を送信中…</translation>
    </message>
    <message>
        <source>Your last run: rank %1</source>
        <translation>前回のプレイ: %1位</translation>
    </message>
    <message>
        <source>Your best at this spot.</source>
        <translation>このスポットでの自己ベストです。</translation>
    </message>
    <message>
        <source>Your best, %1, has rank %2.</source>
        <translation>自己ベストの%1は%2位です。</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>ランキング未登録</translation>
    </message>
    <message>
        <source>Your last run is not ranked yet</source>
        <translation>前回のプレイはランキング未登録です</translation>
    </message>
    <message>
        <source>%1 The game keeps trying (%2 left).</source>
        <translation>%1 自動で再試行します (残り%2)。</translation>
    </message>
    <message>
        <source>Your last run is unranked</source>
        <translation>前回のプレイはランキング対象外です</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>Your last run is sent first.</source>
        <translation>先に前回のプレイ記録を送信します。</translation>
    </message>
    <message>
        <source>The server chooses the water.</source>
        <translation>魚の配置はサーバーが決めます。</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>%1のプレイ記録</translation>
    </message>
    <message>
        <source>Select a fish to see it swim, or a spot to cast there.</source>
        <translation>魚を選ぶと泳ぐ姿が見られ、スポットを選ぶとキャストできます。</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>%1に勝つ</translation>
    </message>
    <message>
        <source>Catch %1 × %2</source>
        <translation>%2を%1匹釣る</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2で%1</translation>
    </message>
    <message>
        <source>%1 or larger</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>perfectly</source>
        <translation>パーフェクトで</translation>
    </message>
    <message>
        <source>%1 xp</source>
        <translation>%1 XP</translation>
    </message>
    <message>
        <source>favour</source>
        <translation>好感度</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>%1日目 %2</translation>
    </message>
    <message>
        <source>No coins</source>
        <translation>コインなし</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Cannot swim.</source>
        <translation>泳げません。</translation>
    </message>
    <message>
        <source>Lands it</source>
        <translation>取り込める</translation>
    </message>
    <message>
        <source>Stamina stays at %1</source>
        <translation>スタミナは%1のまま</translation>
    </message>
    <message>
        <source>Stamina %1 → %2</source>
        <translation>スタミナ %1 → %2</translation>
    </message>
    <message>
        <source>Snag %1 → %2</source>
        <translation>根掛かり %1 → %2</translation>
    </message>
    <message>
        <source>Rams</source>
        <translation>ぶつかる</translation>
    </message>
    <message>
        <source>Carried by the flow</source>
        <translation>流される</translation>
    </message>
    <message>
        <source>%1 gives way</source>
        <translation>%1が崩れる</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1: オン</translation>
    </message>
    <message>
        <source>%1: until it reaches %2</source>
        <translation>%1: %2に着くまで</translation>
    </message>
    <message>
        <source>%1: when it reaches %2</source>
        <translation>%1: %2に着いたら</translation>
    </message>
    <message>
        <source>%1: until it rams something</source>
        <translation>%1: 何かにぶつかるまで</translation>
    </message>
    <message>
        <source>%1: when it rams something</source>
        <translation>%1: 何かにぶつかったら</translation>
    </message>
    <message>
        <source>%1: until you yank</source>
        <translation>%1: ジャークするまで</translation>
    </message>
    <message>
        <source>%1: when you yank</source>
        <translation>%1: ジャークしたら</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2回）</translation>
    </message>
    <message>
        <source>Makes for %1, but sometimes strays.</source>
        <translation>%1を目指しますが、時々それます。</translation>
    </message>
    <message>
        <source>Tires faster than usual.</source>
        <translation>いつもより早く消耗します。</translation>
    </message>
    <message>
        <source>Combo: two yanks in one beat. Choose the first</source>
        <translation>コンボ: 1ビートで2回ジャーク。1つ目を選択</translation>
    </message>
    <message>
        <source>A letter blocks that cell. Press it again to lift the block</source>
        <translation>文字キーでそのセルをブロック。もう一度押すと解除</translation>
    </message>
    <message>
        <source>%1: over</source>
        <translation>%1: 終了</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The arrow is its next move. Tap a cell for its name</source>
        <translation>矢印は魚の次の動きです。マスを押すと名前が出ます</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>It opens in the same game on another device, in a browser or not.</source>
        <translation>別の端末の同じゲームで開けます。ブラウザー版でも開けます。</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Your game is set aside, under Saved games.</source>
        <translation>今のデータは「セーブデータ」に保管されます。</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>セーブデータを開く</translation>
    </message>
    <message>
        <source>From a file. The game that is here is set aside.</source>
        <translation>ファイルから開きます。今のデータは保管されます。</translation>
    </message>
    <message>
        <source>Drop its file on this window. The game that is here is set aside.</source>
        <translation>ファイルをこのウィンドウにドロップしてください。今のデータは保管されます。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>保管中</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Drag to steer</source>
        <translation>ドラッグで操作</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>An earlier game</source>
        <translation>以前のデータ</translation>
    </message>
    <message>
        <source>Depth: %1</source>
        <translation>水深: %1</translation>
    </message>
    <message>
        <source>Samples of its band, %1</source>
        <translation>水深帯%1のサンプル</translation>
    </message>
    <message>
        <source>%1 %2 or more</source>
        <translation>%1 %2以上</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>at night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Bites only: %1</source>
        <translation>釣れる時期: %1</translation>
    </message>
    <message>
        <source>Bites best: %1</source>
        <translation>よく釣れる時期: %1</translation>
    </message>
    <message>
        <source>Tires a fish</source>
        <translation>魚を疲れさせる</translation>
    </message>
    <message>
        <source>Shrugs off snags</source>
        <translation>根掛かりに強い</translation>
    </message>
    <message>
        <source>Line strength</source>
        <translation>ラインの強さ</translation>
    </message>
    <message>
        <source>Steering in a dive</source>
        <translation>ダイブでの操作性</translation>
    </message>
    <message>
        <source>Fish on a diving hook</source>
        <translation>ダイブで掛かる数</translation>
    </message>
    <message>
        <source>Aim of a dice cast</source>
        <translation>ダイスキャストの狙い</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Size of what bites</source>
        <translation>掛かる魚の大きさ</translation>
    </message>
    <message>
        <source>Quality of a trophy</source>
        <translation>トロフィーの質</translation>
    </message>
    <message>
        <source>Quality of a trophy at night</source>
        <translation>夜のトロフィーの質</translation>
    </message>
    <message>
        <source>Finding bait</source>
        <translation>エサ探し</translation>
    </message>
    <message>
        <source>Armour in a duel</source>
        <translation>デュエルでの防御</translation>
    </message>
    <message>
        <source>Chance to hit in a duel</source>
        <translation>デュエルでの命中</translation>
    </message>
    <message>
        <source>Damage in a duel</source>
        <translation>デュエルでのダメージ</translation>
    </message>
    <message>
        <source>Damage of the first hit</source>
        <translation>初撃のダメージ</translation>
    </message>
    <message>
        <source>Allies in a duel</source>
        <translation>デュエルの味方</translation>
    </message>
    <message>
        <source>Room for bait</source>
        <translation>エサの枠</translation>
    </message>
    <message>
        <source>Room for charms</source>
        <translation>お守りの枠</translation>
    </message>
    <message>
        <source>Blocks that can stand at once</source>
        <translation>同時に置けるブロック</translation>
    </message>
    <message>
        <source>Places for a block</source>
        <translation>ブロックできる場所</translation>
    </message>
    <message>
        <source>Two tries at each catch roll</source>
        <translation>キャッチロールを2回振れる</translation>
    </message>
    <message>
        <source>What bites is one size larger</source>
        <translation>掛かる魚が1サイズ大きくなる</translation>
    </message>
    <message>
        <source>A fish starts a duel %1</source>
        <translation>魚は「%1」の状態でデュエルを始める</translation>
    </message>
    <message>
        <source>Once in a duel: %1</source>
        <translation>デュエルで1回：%1</translation>
    </message>
    <message>
        <source>No longer: %1</source>
        <translation>なくなる効果：%1</translation>
    </message>
    <message>
        <source>%1, and more as your level rises</source>
        <translation>%1（レベルとともに増加）</translation>
    </message>
    <message>
        <source>%1, and more with luck</source>
        <translation>%1（運とともに増加）</translation>
    </message>
    <message>
        <source>Yank: %1</source>
        <translation>ジャーク：%1</translation>
    </message>
    <message>
        <source>A yank ends the beat at once</source>
        <translation>ジャークですぐにビートが終わる</translation>
    </message>
    <message>
        <source>A yank moves the fish at once</source>
        <translation>ジャークですぐに魚が動く</translation>
    </message>
    <message>
        <source>It does the same as your %1.</source>
        <translation>%1と同じ効果です。</translation>
    </message>
    <message>
        <source>Compared with your %1:</source>
        <translation>%1と比べて：</translation>
    </message>
    <message>
        <source>For duels. At other water you take your other rod.</source>
        <translation>デュエル用。ほかの水辺では別の竿を使います。</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>未捕獲</translation>
    </message>
    <message>
        <source>Caught: %1</source>
        <translation>釣った数：%1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>自己ベスト：%1</translation>
    </message>
    <message>
        <source>“%1” is done.</source>
        <translation>「%1」を達成しました。</translation>
    </message>
    <message>
        <source>%1 has a job for you.</source>
        <translation>%1から頼みごとがあります。</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>話す</translation>
    </message>
    <message>
        <source>Wounds last until you sleep.</source>
        <translation>傷は眠るまで治りません。</translation>
    </message>
    <message>
        <source>You are badly hurt. There is a bed at %1.</source>
        <translation>ひどいけがです。%1にベッドがあります。</translation>
    </message>
    <message>
        <source>They buy fish here.</source>
        <translation>ここでは魚を買い取ってくれます。</translation>
    </message>
    <message>
        <source>You can afford new gear.</source>
        <translation>新しい装備を買えます。</translation>
    </message>
    <message>
        <source>A quest is done. Hand it in at %1.</source>
        <translation>クエスト達成です。%1で報告しましょう。</translation>
    </message>
    <message>
        <source>Your creel is heavy. %1 buys fish.</source>
        <translation>びくが重くなりました。%1で魚を売れます。</translation>
    </message>
    <message>
        <source>Your %1 will hook %2.</source>
        <translation>%1で%2が掛かります。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>At %1, there is a boss that your bait will hook.</source>
        <translation>%1に、そのエサで掛かるボスがいます。</translation>
    </message>
    <message>
        <source>Someone at %1 has a job for you.</source>
        <translation>%1で誰かが頼みごとをしたいようです。</translation>
    </message>
    <message>
        <source>The fish are waiting.</source>
        <translation>魚が待っています。</translation>
    </message>
    <message>
        <source>Still to beat: %1. Quests and searches bring their bait.</source>
        <translation>残るボス：%1。エサはクエストや探索で手に入ります。</translation>
    </message>
    <message>
        <source>Find bait</source>
        <translation>エサ探し</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>New quest</source>
        <translation>新しいクエスト</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>More</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Sound and comfort</source>
        <translation>サウンドと快適さ</translation>
    </message>
    <message>
        <source>Volume, motion, text size, language and keys.</source>
        <translation>音量、動き、文字サイズ、言語、キー。</translation>
    </message>
    <message>
        <source>Anything may answer, and some of it can beat you.</source>
        <translation>何が掛かるか分かりません。負ける相手もいます。</translation>
    </message>
    <message>
        <source>Nothing larger answers. Pull harder as your level rises.</source>
        <translation>これより大きな魚は掛かりません。レベルが上がったら強く引きましょう。</translation>
    </message>
    <message>
        <source>The water</source>
        <translation>水辺</translation>
    </message>
    <message>
        <source>Something large</source>
        <translation>大きな影</translation>
    </message>
    <message>
        <source>It takes only %1. Try quests, and look for bait.</source>
        <translation>%1にしか食いつきません。クエストやエサ探しを試しましょう。</translation>
    </message>
    <message>
        <source>Sleep until dawn</source>
        <translation>夜明けまで眠る</translation>
    </message>
    <message>
        <source>Sleep until dusk</source>
        <translation>日暮れまで眠る</translation>
    </message>
    <message>
        <source>You wake healed. Other fish bite by night than by day.</source>
        <translation>起きると回復しています。夜は昼と違う魚が釣れます。</translation>
    </message>
    <message>
        <source>How do you like to fight a fish?</source>
        <translation>魚とどう戦いますか？</translation>
    </message>
    <message>
        <source>Turn by turn, it waits while you think. In real time, it keeps its own beat. You can change this in the settings.</source>
        <translation>ターン制では考える間、魚が待ちます。リアルタイムでは魚のペースで進みます。設定でいつでも変えられます。</translation>
    </message>
    <message>
        <source>In real time</source>
        <translation>リアルタイム</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>%1を獲得しました。</translation>
    </message>
    <message>
        <source>A tie. You keep your stake.</source>
        <translation>引き分けです。賭け金は戻ります。</translation>
    </message>
    <message>
        <source>You lose your stake.</source>
        <translation>賭け金を失いました。</translation>
    </message>
    <message>
        <source>One cast each</source>
        <translation>1投ずつの勝負</translation>
    </message>
    <message>
        <source>Word gets round</source>
        <translation>うわさが広まる</translation>
    </message>
    <message>
        <source>Stronger fish, better gear, and more skill to learn.</source>
        <translation>もっと強い魚、もっと良い装備、さらなるスキルが待っています。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Fish landed</source>
        <translation>釣った魚</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>魚種</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Every boss is caught. The water is yours, for as long as you like.</source>
        <translation>すべてのボスを釣り上げました。あとは好きなだけ釣りを楽しんでください。</translation>
    </message>
    <message>
        <source>Something large takes an interest</source>
        <translation>大きな何かが近づいてくる</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>深い水</translation>
    </message>
    <message>
        <source>On the way down, dodge the fish: the deeper you get, the better. On the way up, steer into them.</source>
        <translation>下りでは魚をよけて、できるだけ深く潜りましょう。上りでは魚に当てていきます。</translation>
    </message>
    <message>
        <source>These fish fight back</source>
        <translation>ここの魚は反撃してくる</translation>
    </message>
    <message>
        <source>You see what has bitten, and your chance against it, before you choose to fight. Wounds last until you sleep.</source>
        <translation>戦うかどうかは、掛かった魚と勝率を見てから決められます。傷は眠るまで治りません。</translation>
    </message>
    <message>
        <source>The road is open to %1.</source>
        <translation>%1への道が開けました。</translation>
    </message>
    <message>
        <source>New quests: %1.</source>
        <translation>新しいクエスト：%1。</translation>
    </message>
    <message>
        <source>New gear: %1.</source>
        <translation>新しい装備：%1。</translation>
    </message>
    <message>
        <source>Throw away all of your %1?</source>
        <translation>%1をすべて捨てますか？</translation>
    </message>
    <message>
        <source>That frees its place in your box.</source>
        <translation>ボックスの枠が空きます。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>取っておく</translation>
    </message>
    <message>
        <source>Perfect catches master it, which unlocks the next.</source>
        <translation>パーフェクトキャッチで熟練すると、次の装備が解放されます。</translation>
    </message>
    <message>
        <source>Continue from the save before it</source>
        <translation>1つ前のセーブから続ける</translation>
    </message>
    <message>
        <source>On the road to</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>You cut the line. To meet smaller fish, pull less hard.</source>
        <translation>ラインを切りました。小さな魚を狙うなら弱く引きましょう。</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>Fish landed: %1</source>
        <translation>釣った魚：%1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>New</source>
        <translation>初</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>新記録</translation>
    </message>
    <message>
        <source>A fish always shows its next move. Press Wait, and watch it go.</source>
        <translation>魚は必ず次の動きを見せます。「待つ」を押して見てみましょう。</translation>
    </message>
    <message>
        <source>Bar its way: press the marked letter on the water.</source>
        <translation>行く手をふさぎましょう。水面の光っている文字を押します。</translation>
    </message>
    <message>
        <source>It is making for a ✕, and too many snags break your line. Yank it away.</source>
        <translation>✕に向かっています。根掛かりが続くとラインが切れます。ジャークで引き離しましょう。</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one: on %1 it loses %2 stamina.</source>
        <translation>ジャークで動きを変えられます。光っているものを使いましょう。%1ではスタミナが%2減ります。</translation>
    </message>
    <message>
        <source>A yank changes its move. Use the lit one, to lead it to the tiles that tire it most.</source>
        <translation>ジャークで動きを変えられます。光っているもので、いちばん疲れるタイルへ誘導しましょう。</translation>
    </message>
    <message>
        <source>After a yank, the rod must rest. Press Wait.</source>
        <translation>ジャークの後は竿を休ませます。「待つ」を押しましょう。</translation>
    </message>
    <message>
        <source>It tires by itself where it is going, and at 0 stamina it is yours. Press Wait.</source>
        <translation>この先では勝手に疲れます。スタミナが0になれば釣れます。「待つ」を押しましょう。</translation>
    </message>
    <message>
        <source>No yank helps just now, so save it. Press Wait.</source>
        <translation>今はジャークしても意味がないので温存します。「待つ」を押しましょう。</translation>
    </message>
    <message>
        <source>deep</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>deep · bonus ×%1</source>
        <translation>深さ・ボーナス×%1</translation>
    </message>
    <message>
        <source>on the hook</source>
        <translation>掛かった数</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>Keep it off the cells with a ✕, and the meter falls</source>
        <translation>✕のセルを避ければゲージは下がります</translation>
    </message>
    <message>
        <source>Each patch of water drains the stamina that it shows</source>
        <translation>水面の数字の分だけスタミナが減ります</translation>
    </message>
    <message>
        <source>On framed tiles it rests, and may recover</source>
        <translation>枠付きのタイルでは休み、回復することもあります</translation>
    </message>
    <message>
        <source>Your chance to win: %1</source>
        <translation>勝率：%1</translation>
    </message>
    <message>
        <source>Hide dice</source>
        <translation>ダイスを隠す</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>You reel in</source>
        <translation>ラインを巻き上げた</translation>
    </message>
    <message>
        <source>You have lost only some time.</source>
        <translation>失ったのは少しの時間だけです。</translation>
    </message>
    <message>
        <source>The fish keeps a bite of your %1.</source>
        <translation>%1をひと口取られました。</translation>
    </message>
    <message>
        <source>Give up this cast?</source>
        <translation>このキャストをあきらめますか？</translation>
    </message>
    <message>
        <source>What is on the hook gets away, and bait that was bitten is spent.</source>
        <translation>掛かっている魚は逃げ、食われたエサは戻りません。</translation>
    </message>
    <message>
        <source>Keep fishing</source>
        <translation>釣りを続ける</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>初めての魚：%1</translation>
    </message>
    <message>
        <source>★ Boss caught</source>
        <translation>★ ボスを釣り上げた</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Music and ambience</source>
        <translation>音楽と環境音</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>キーとゲームパッド</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>ボタンを押してください…</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを押してください…</translation>
    </message>
    <message>
        <source>While fishing</source>
        <translation>釣りの最中</translation>
    </message>
    <message>
        <source>Wait, or strike</source>
        <translation>待つ／攻撃</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>Press the chosen button</source>
        <translation>選んだボタンを押す</translation>
    </message>
    <message>
        <source>In menus</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Arrows, Enter and Esc</source>
        <translation>矢印、Enter、Esc</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter acts, and Esc goes back. ← and →, or 1 to 6, turn the page. M mutes, and F12 reports a bug.</source>
        <translation>↑と↓で選び、Enterで決定、Escで戻ります。←と→または1～6でページを切り替えます。Mでミュート、F12でバグ報告。</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>標準のキー</translation>
    </message>
    <message>
        <source>You lack the stake of %1</source>
        <translation>賭け金%1が足りません</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>It will touch a ✕, which strains your line. Clear water eases it again, so use the lit button.</source>
        <translation>✕に触れてラインに負担がかかりますが、開けた水面で回復します。光っているボタンを押しましょう。</translation>
    </message>
    <message>
        <source>First to act</source>
        <translation>先攻</translation>
    </message>
    <message>
        <source>Second to act</source>
        <translation>後攻</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish) worth %2</source>
        <translation>
            <numerusform>%1匹 (価値%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bait: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>エサ: %1/%2スロット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Charms: %1 of %2 (slot|slots)</source>
        <translation>
            <numerusform>お守り: %1/%2スロット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still had %1 stamina after %2 (beat|beats). Bring it sooner to the tiles that tire it most, and keep it there.</source>
        <translation>
            <numerusform>%2ビート後もスタミナが%1残っていました。いちばん疲れるタイルへ早めに誘導し、そこに留めましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dashes %1 (cell|cells) a beat.</source>
        <translation>
            <numerusform>1ビートに%1セル突進します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 more (beat|beats)</source>
        <translation>
            <numerusform>%1: あと%2ビート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 (beat|beats)</source>
        <translation>
            <numerusform>%1まで%2ビート</numerusform>
        </translation>
    </message>
    <message>
        <source>The report holds your note, the last moves, a picture of the game, the name of your system, and all of the game&apos;s records (%1).</source>
        <translation>レポートには、メモ、直近の操作、ゲームの画像、システム名、ゲームの全レコード (%1件) が含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fish|fish), worth %2</source>
        <translation>
            <numerusform>%1匹、価値%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat %1, %2 (time|times)</source>
        <translation>
            <numerusform>%1に%2回勝つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Catch %1 (fish|fish)</source>
        <translation>
            <numerusform>魚を%1匹釣る</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (point|points)</source>
        <translation>
            <numerusform>%1ポイント</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Any game that you saved is as it was.</source>
        <translation>セーブデータはそのまま残っています。</translation>
    </message>
    <message>
        <source>The game could not be downloaded. Check your connection.</source>
        <translation>ゲームをダウンロードできませんでした。接続を確認してください。</translation>
    </message>
    <message>
        <source>The game has stopped at an error.</source>
        <translation>エラーのためゲームが停止しました。</translation>
    </message>
    <message>
        <source>The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.</source>
        <translation>このゲームにはWebGL 2が必要ですが、このブラウザーでは使えません。ハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>The game&apos;s program is damaged, or this browser is too old to run it.</source>
        <translation>ゲームのプログラムが壊れているか、ブラウザーが古すぎます。</translation>
    </message>
    <message>
        <source>This browser has no WebAssembly, which the game needs. Try another browser.</source>
        <translation>このブラウザーはゲームに必要なWebAssemblyに対応していません。別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>This browser lets the page store nothing. To keep your game, choose Save to a file in the settings.</source>
        <translation>このブラウザーではページがデータを保存できません。残すには、設定の「ファイルに保存」を選んでください。</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full. To keep your game, choose Save to a file in the settings.</source>
        <translation>ブラウザーの保存領域がいっぱいです。残すには、設定の「ファイルに保存」を選んでください。</translation>
    </message>
    <message>
        <source>This file is damaged, or this browser is too old to unpack it.</source>
        <translation>このファイルが壊れているか、ブラウザーが古すぎて展開できません。</translation>
    </message>
    <message>
        <source>This game must be opened from a web server. One that opens from the disk is exported as a single .html file.</source>
        <translation>このゲームはウェブサーバーから開く必要があります。ディスクから開くには、1つの.htmlファイルとしてエクスポートします。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度試す</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>エディターを待っています…</translation>
    </message>
</context>
</TS>
