#include "content/model/limits.h"
#include "tests/content/exchange/tiled/maps.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <sys/stat.h>

namespace creel::test {
namespace {

struct MapFixture {
    const char* file;
    const char* tiles;
    const char* markers;
};

constexpr auto four_by_four =
    "water water water water / water water water water / water water water water / water water water water";

constexpr std::array map_fixtures{
    MapFixture{"class_from_tile.tmx", four_by_four, "0,3 1,1 0,0 2,2"},
    MapFixture{"tileoffset.tmx", four_by_four, "0,3 1,1 0,0 2,2"},
    MapFixture{"encodings.tmx", "rock weeds rock / weeds rock weeds", "1,1 1,0 1,0"},
    MapFixture{"infinite.tmj", "rock water water water / water water water weeds", "0,1 2,1 1,0 3,0"},
    MapFixture{"isometric.tmx", "water water rock / water water water / water water water",
               "2,2 1,1 0,2 1,0"},
    MapFixture{"markers.tmx", "water water water rock / water water water water / water water water water",
               "1,2 1,1 2,0 3,1 0,0 0,2 3,2 2,2"},
    MapFixture{"tiled_1_0.tmj", "water rock weeds", "1,0 0,0 0,0"}};

std::string packed_layer(const std::string& compression, const QByteArray& bytes,
                         const std::string& attributes = {}) {
    return "<layer name='Ground' " + attributes + "><data encoding='base64' compression='" + compression +
           "'>" + bytes.toBase64().toStdString() + "</data></layer>";
}

QByteArray zlib_zeros(qsizetype count) {
    return qCompress(QByteArray(count, '\0')).mid(4);
}

std::string linked_tileset(const std::string& source) {
    return "<tileset firstgid='1' source='" + source + "'/>\n";
}

std::string chunk_at(int x) {
    return "<chunk x='" + std::to_string(x) + "' y='0' width='1' height='1'>1</chunk>";
}

std::string from_template(const std::string& name) {
    return "<objectgroup><object template='" + name + "'/></objectgroup>";
}

} // namespace

class TiledMapTest : public QObject {
    Q_OBJECT

    Snapshot content_ = content_of(three_tiles({{"tiles/water.json", R"({"name": "Open water"})"}}));

    QString tiles_over_water(int width, const std::string& cover) const {
        const auto water = csv_layer(repeated("1,", static_cast<std::size_t>(width)));
        return tiles_in(with_map(content_, map_from(tmx(width, 1, plain_tileset() + water + cover))));
    }

private Q_SLOTS:
    void each_fixture_gives_its_cells_and_markers() {
        for (const auto& [file, tiles, markers] : map_fixtures) {
            const auto content = with_map(content_, read_tiled_map(map_fixture(file)));
            QCOMPARE(tiles_in(content), tiles);
            QCOMPARE(markers_in(content), markers);
        }
    }

    void they_give_the_same_after_tiled_has_saved_them() {
        const Sandbox sandbox;
        for (const auto& [file, tiles, markers] : map_fixtures) {
            for (const auto& [name, options] :
                 {std::pair{"a.tmx", QStringList{"--embed-tilesets", "--detach-templates"}}, {"a.tmj", {}}}) {
                QVERIFY2(resave_in_tiled(map_fixture(file), sandbox.beside(name), options), file);
                const auto content = with_map(content_, read_tiled_map(sandbox.beside(name)));
                QCOMPARE(tiles_in(content), tiles);
                QCOMPARE(markers_in(content), markers);
            }
        }
    }

    void text_is_utf_8_unless_the_file_says_otherwise() {
        const QString xml =
            "<?xml version='1.0' encoding='UTF-8'?>\r\n" +
            QString::fromStdString(tmx(1, 1,
                                       "<tileset firstgid='1'><tile id='0' type='épais weeds'/></tileset>" +
                                           csv_layer("\r\n1\r\n")));
        const QString json =
            R"({"width": 1, "height": 1, "layers": [{"data": [1]}], "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "class": "épais weeds"}]}]})";
        using enum QStringConverter::Encoding;
        for (const auto& text :
             {xml, json, QString("\n" + xml), QString(xml).replace("UTF-8", "ISO-8859-1")}) {
            for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
                const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
                QCOMPARE(tiles_in(with_map(content_, map_from(bytes.toStdString()))), "weeds");
            }
        }
        const auto in_latin_1 = [](const QString& text) { return map_from(text.toLatin1().toStdString()); };
        QCOMPARE(tiles_in(with_map(content_, in_latin_1(QString(xml).replace("UTF-8", "ISO-8859-1")))),
                 "weeds");
        QCOMPARE(summary(in_latin_1(xml).error().findings), QStringList{"bad-tiled maps/map:3"});
        VERIFY_HAS(refusal_of(in_latin_1(json)), "This line is not UTF-8");
    }

    void a_tileset_is_found_however_its_path_is_written() {
        const std::string rock = R"({"type": "tileset", "tiles": [{"id": 0, "type": "rock"}]})";
        for (const auto& [source, file] : Files{{"..\\art\\set.tsj", "art/set.tsj"},
                                                {"./a b/set.tsx", "maps/a b/set.tsx"},
                                                {"C:\\game\\set.json", "maps/set.json"},
                                                {"/elsewhere/set.tsj", "maps/set.tsj"}}) {
            QCOMPARE(tiles_in(with_map(content_, map_from(tmx(1, 1, linked_tileset(source) + csv_layer("1")),
                                                          {{file, rock}}))),
                     "rock");
        }
    }

    void a_missing_file_matters_only_if_it_is_needed() {
        const auto tilesets = plain_tileset() + "<tileset firstgid='9' source='gone.tsx'/>";
        VERIFY_HAS(refusal_of(map_from(tmx(1, 1, tilesets + csv_layer("9")))),
                   "missing-tileset: The map needs its tileset \"gone.tsx\"");
        const auto covered = tilesets + csv_layer("9") + csv_layer("1");
        const auto with_object = [&covered](const std::string& attributes) {
            return refusal_of(
                map_from(tmx(1, 1, covered + "<objectgroup><object " + attributes + "/></objectgroup>")));
        };
        QCOMPARE(with_object("gid='9' name='Oak' type='tree' template='gone.tx'"), "accepted");
        VERIFY_HAS(with_object("template='gone.tx'"),
                   "missing-template: The map needs its template \"gone.tx\"");
        VERIFY_HAS(with_object("gid='9'"), "missing-tileset: ");
    }

    void a_layer_that_cannot_be_seen_is_hidden() {
        for (const auto& cover : {csv_layer("2", "opacity='0'"), csv_layer("2", "tintcolor='#00ffffff'"),
                                  "<group opacity='0.0'>" + csv_layer("2") + "</group>"}) {
            QCOMPARE(tiles_over_water(1, cover), "water");
        }
        QCOMPARE(tiles_over_water(1, csv_layer("2", "opacity='0.1' tintcolor='#0000ff'")), "rock");
    }

    void a_tile_counts_in_the_cell_where_it_is_drawn() {
        const auto rocks = [](const std::string& size, const std::string& offset) {
            return "<tileset firstgid='9' " + size + "><tileoffset " + offset +
                   "/><tile id='0' type='rock'/></tileset>";
        };
        QCOMPARE(tiles_over_water(3, csv_layer("2,0,0", "offsetx='9' offsety='-3'")), "water rock water");
        QCOMPARE(tiles_over_water(3, csv_layer("2,0,0", "offsetx='8'")), "rock water water");
        QCOMPARE(
            tiles_over_water(3, "<group offsetx='-16'>" + csv_layer("0,0,2", "offsetx='-16'") + "</group>"),
            "rock water water");
        QCOMPARE(tiles_over_water(3, rocks("tilewidth='16'", "x='16' y='0'") + csv_layer("9,0,2")),
                 "water rock rock");
        QCOMPARE(tiles_over_water(3, rocks("tilewidth='48' tileheight='48'", "x='-16' y='16'") +
                                         csv_layer("0,9,0")),
                 "water rock water");
        const auto spilt =
            map_from(tmx(2, 1, plain_tileset() + csv_layer("1,1") + csv_layer("2,2", "offsetx='16'")));
        QCOMPARE(tiles_in(with_map(content_, spilt)), "water rock");
        QCOMPARE(summary(spilt->warnings), QStringList{"layer-offset maps/map:4"});
    }

    void a_tile_object_has_its_tiles_class_size_and_offset() {
        const std::string signs =
            "<tileset name='signs' tilewidth='48' tileheight='48'><tileoffset x='16' y='0'/>"
            "<tile id='3' class='block'><image source='a.png' width='16' height='16'/></tile></tileset>";
        const Files files{
            {"maps/signs.tsx", signs},
            {"maps/a.tx",
             "<template><tileset firstgid='5' source='signs.tsx'/><object gid='8'/></template>"}};
        for (const auto& [object, cells] : std::vector<std::pair<std::string, QString>>{
                 {"gid='12' x='0' y='32'", "1,1"},
                 {"template='a.tx' x='16' y='16'", "2,0"},
                 {"gid='12' x='2' y='16' width='32' height='16'", "3,0"},
                 {"gid='12' x='16' y='0' rotation='90'", "1,1"},
                 {"gid='12' x='0' y='32' type='sign'", ""},
                 {"name='block' x='64' y='64'", "3,3"}}) {
            const auto map = map_from(tmx(4, 4,
                                          plain_tileset() + "<tileset firstgid='9' source='signs.tsx'/>" +
                                              csv_layer(repeated("1,", 16)) + "<objectgroup><object " +
                                              object + "/></objectgroup>"),
                                      files);
            QCOMPARE(markers_in(with_map(content_, map)).section(' ', 3), cells);
        }
    }

    void a_shape_on_an_isometric_map_is_turned_on_the_screen() {
        const auto map = map_from(
            "<map orientation='isometric' width='4' height='4' tilewidth='64' tileheight='32'>" +
            plain_tileset() + csv_layer(repeated("1,", 16)) +
            "<objectgroup><object name='block' x='40' y='40' width='64' height='0' rotation='90'/></objectgroup></map>");
        QCOMPARE(markers_in(with_map(content_, map)).section(' ', 3), "2,2");
    }

    void hidden_markers_count_where_none_shows() {
        const auto hidden =
            "<group visible='0'>" + marker_layer({{"angler", {0, 0}}, {"start", {0, 0}}}) + "</group>";
        const auto map = map_from(
            tmx(3, 1, plain_tileset() + csv_layer("1,1,1") + hidden + marker_layer({{"start", {2, 0}}})));
        QCOMPARE(markers_in(with_map(content_, map)), "0,0 1,0 2,0");
    }

    void a_damaged_file_is_refused_with_its_cause() {
        const auto one = [](const std::string& layer) { return tmx(2, 1, plain_tileset() + layer); };
        for (const auto& [text, says] : std::vector<std::pair<std::string, QString>>{
                 {" \n", "The file is empty"},
                 {"return {}", "neither XML nor JSON"},
                 {"<map><layer></map>", "not valid XML"},
                 {one(csv_layer("1,1")) + "<map/>", "not valid XML"},
                 {"{\"layers\": [", "cut short"},
                 {"{}", "not a Tiled map"},
                 {plain_tileset(), "This is a Tiled tileset"},
                 {tmx(1, 1, "", "orientation='hexagonal'"), "tiled-orientation: The map is \"hexagonal\""},
                 {tmx(1, 1, "", "orientation='staggered'"), "tiled-orientation: The map is \"staggered\""},
                 {tmx(0, 1, ""), "0 × 1 cells"},
                 {tmx(1, 1, "", "infinite='1'"), "shows no tiles"},
                 {tmx(1, 1, csv_layer("4")), "tile 4, which is in none"},
                 {tmx(1, 1, "<tileset firstgid='1'><tile id='a'/></tileset>" + csv_layer("1")),
                  "A tile's id is \"a\""},
                 {one(csv_layer("1")), "has 1 cell, where its size calls for 2"},
                 {one(csv_layer("1,1,1")), "more than the 2 cells"},
                 {one(csv_layer("")), "has no cells"},
                 {one(csv_layer("1,x")), "\"x\" (cell 2) is not"},
                 {one(csv_layer("1,-1")), "\"-1\" (cell 2) is not"},
                 {one(csv_layer("1,4294967296")), "(cell 2) is not"},
                 {one(csv_layer("1,1", "width='two'")), "width is \"two\", but must be a number"},
                 {one(csv_layer("1,1", "width='2.5'")), "must be a whole number"},
                 {one("<layer><data encoding='hex'>01</data></layer>"), "the encoding \"hex\""},
                 {one("<layer><data encoding='base64'>A*AA</data></layer>"), "not valid Base64"},
                 {one(packed_layer("lzma", "x")), "the compression \"lzma\""},
                 {one(packed_layer("zlib", zlib_zeros(8).chopped(2))), "not valid zlib"},
                 {one(packed_layer("zstd", "junk")), "not valid zstd"},
                 {one(packed_layer("zlib", zlib_zeros(7))), "has 1 cell"}}) {
            VERIFY_HAS(refusal_of(map_from(text)), says);
        }
        QCOMPARE(summary(map_from(one(csv_layer("1"))).error().findings),
                 QStringList{"bad-tiled maps/map:3"});
    }

    void a_file_past_a_limit_is_refused() {
        const auto endless = [](const std::string& chunks) {
            return tmx(1, 1, plain_tileset() + "<layer><data encoding='csv'>" + chunks + "</data></layer>",
                       "infinite='1'");
        };
        QCOMPARE(map_from(endless(chunk_at(-200) + chunk_at(55)))->width, limits::map_side);
        // A frame of zstd that holds 128 KiB of zeros.
        const auto zstd_zeros = QByteArray::fromHex("28b52ffd005803001000");
        std::string templates;
        std::string attributes;
        for (int number = 0; number < 20'000; ++number) {
            templates += number <= 2000 ? from_template(std::to_string(number)) : "";
            attributes += " a" + std::to_string(number) + "=''";
        }
        for (const auto& [text, says] : std::vector<std::pair<std::string, QString>>{
                 {tmx(257, 1, ""), "257 × 1 cells"},
                 {tmx(1, INT_MAX, ""), "past the limit"},
                 {endless(chunk_at(-200) + chunk_at(56)), "spans more than 256 × 256"},
                 {endless(chunk_at(-1'000'000'000) + chunk_at(1'000'000'000)), "spans more than 256 × 256"},
                 {tmx(2, 2, packed_layer("zlib", zlib_zeros(1'000'000))), "unpacks to more than its 4 cells"},
                 {tmx(2, 2, packed_layer("zstd", zstd_zeros)), "unpacks to more than its 4 cells"},
                 {tmx(2, 2, packed_layer("zstd", zstd_zeros, "width='999999999' height='999999999'")),
                  "larger than 64 MiB"},
                 {tmx(256, 128, repeated(packed_layer("zstd", zstd_zeros), 513)), "larger than 64 MiB"},
                 {tmx(1, 1, repeated("<group>", 40)), "nested more than 32"},
                 {repeated("{\"layers\": [", 40), "nested more than 32"},
                 {tmx(1, 1, csv_layer(repeated("1", 17 << 20))), "longer than 16 MiB"},
                 {tmx(1, 1, "", attributes), "attributes"},
                 {tmx(1, 1, repeated(plain_tileset(), 2001)), "more than 2000 tilesets"},
                 {"<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" + tmx(1, 1, "&a;"), "<!ENTITY"}}) {
            const auto refusal = refusal_of(map_from(text));
            VERIFY_HAS(refusal, says);
            VERIFY_HAS(refusal, "limit: ");
        }
        VERIFY_HAS(refusal_of(read_tiled_map("map",
                                             [&templates](const QString& path) {
                                                 return Result<std::string>(
                                                     path == u"map" ? tmx(1, 1, templates) : "<template/>");
                                             })),
                   "limit: The map names more than 2000 files");
    }

    void what_files_hold_is_counted_too() {
        const auto wide = R"({"type": "tileset", "unused": [)" + repeated("0,", 500'000) + "0]}";
        VERIFY_HAS(refusal_of(map_from(tmx(1, 1, linked_tileset("a") + csv_layer("1")), {{"maps/a", wide}})),
                   "limit: The tilesets and templates hold");
        VERIFY_HAS(refusal_of(map_from(tmx(1, 1, repeated("<a/>", 1'050'000)))),
                   "limit: The file holds more than");
    }

    void files_that_name_each_other_are_not_followed_round() {
        const auto map = tmx(1, 1, linked_tileset("a") + csv_layer("1"));
        VERIFY_HAS(refusal_of(map_from(map, {{"maps/a", linked_tileset("a")}})), "only names another file");
        VERIFY_HAS(refusal_of(map_from(tmx(1, 1, linked_tileset("map") + csv_layer("1")))),
                   "is not a Tiled tileset");
        VERIFY_HAS(refusal_of(map_from(tmx(1, 1, from_template("a")),
                                       {{"maps/a", "<template><object template='a'/></template>"}})),
                   "names another template");
    }

    void only_a_regular_file_within_the_limit_is_read() {
        const Sandbox sandbox;
        QCOMPARE(mkfifo(qPrintable(sandbox.beside("pipe")), 0600), 0);
        write_text(sandbox.beside("huge"), "");
        QVERIFY(QFile::resize(sandbox.beside("huge"), limits::import_bytes + 1));
        for (const auto& [name, says] :
             {std::pair{"pipe", "Cannot read"}, {".", "Cannot read"}, {"huge", "limit: "}}) {
            write_text(sandbox.beside("map.tmx"), tmx(1, 1, linked_tileset(name) + csv_layer("1")));
            VERIFY_HAS(refusal_of(read_tiled_map(sandbox.beside(name))), says);
            VERIFY_HAS(refusal_of(read_tiled_map(sandbox.beside("map.tmx"))), says);
        }
    }
};

CREEL_SUITE(TiledMapTest);

} // namespace creel::test

#include "tiled_map_test.moc"
