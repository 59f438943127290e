#include "content/art/gather.h"
#include "content/art/model_data.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

namespace creel::test {

class GltfTest : public QObject {
    Q_OBJECT

    using Point = std::array<float, 3>;
    static constexpr std::size_t first = 0;

    static Asset::Reading read_plank(Files changes = {}) {
        changes.merge(plank_files());
        return assets_among(changes).at("assets/plank.gltf")->data();
    }
    static Asset::Reading read_changed(const Path& part, std::string_view value) {
        return read_plank({{"assets/plank.gltf", plank_with(part, value)}});
    }
    static QString fault_of(const Asset::Reading& reading) {
        return reading ? "none" : QString::fromStdString(reading.error().text());
    }

private Q_SLOTS:
    void a_gltf_gives_its_triangles_and_its_texture() {
        const auto data = *read_plank().value().model;
        QCOMPARE(data.triangles.size(), 2U);
        QCOMPARE(data.triangles[1].corners[2].position, (Point{-2, 1, 0}));
        QCOMPARE(data.triangles[0].corners[1].uv, (std::array{1.F, 1.F}));
        QVERIFY(data.triangles[0].texture == 0U);
        const auto& skin = data.textures.at(0).rgba;
        QCOMPARE(std::vector(skin.begin(), skin.begin() + 4), (std::vector<std::uint8_t>{255, 0, 255, 255}));
        QCOMPARE(std::vector(skin.end() - 4, skin.end()), (std::vector<std::uint8_t>{0, 255, 0, 255}));
    }

    void a_glb_gives_its_colour_in_srgb() {
        const auto data = *read_plank({{"assets/plank.gltf", plank_glb("[1, 0.218, 0, 1]")}}).value().model;
        const auto colour = data.triangles.at(0).corners[0].colour;
        QVERIFY(colour[0] == 1 && std::abs(colour[1] - 0.5F) < 0.01F && colour[2] == 0);
        QVERIFY(data.textures.empty());
    }

    void nodes_scale_then_turn_then_move() {
        const auto data = read_changed(
            {"nodes"}, R"([{"children": [1], "translation": [10, 0, 0], "rotation": [0, 1, 0, 0]},
                                                        {"mesh": 0, "scale": [3, 1, 1], "translation": [0, 0, 1]}])");
        QCOMPARE(data.value().model->triangles.at(0).corners[0].position, (Point{16, -1, -1}));
    }

    void a_buffer_may_be_inline_or_have_an_escaped_name() {
        const auto buffer = plank_files().at("assets/plank.bin");
        const auto inlined =
            "\"data:application/octet-stream;base64," + QByteArray::fromStdString(buffer).toBase64() + '"';
        QCOMPARE(fault_of(read_changed({"buffers", first, "uri"}, inlined.toStdString())), "none");
        QCOMPARE(fault_of(read_plank({{"assets/parts/щука 1.bin", buffer},
                                      {"assets/plank.gltf",
                                       plank_with({"buffers", first, "uri"}, R"("parts/щука%201.bin")")}})),
                 "none");
    }

    void an_embedded_buffer_may_be_longer_than_a_json_value() {
        const auto buffer =
            plank_files().at("assets/plank.bin") + std::string(limits::json_value_bytes, '\xFF');
        const auto model = plank_with({"buffers", first},
                                      R"({"uri": "data:application/octet-stream;base64,@", "byteLength": )" +
                                          std::to_string(buffer.size()) + "}");
        const auto plain = QByteArray::fromStdString(buffer).toBase64();
        for (const auto& digits : {plain, QByteArray(plain).replace('/', "\\/")}) {
            const auto reading = read_plank(
                {{"assets/plank.gltf", QByteArray::fromStdString(model).replace('@', digits).toStdString()}});
            QCOMPARE(fault_of(reading), "none");
            QCOMPARE(reading->model->triangles.at(1).corners[2].position, (Point{-2, 1, 0}));
        }
    }

    void embedded_data_hides_nothing_from_the_limits() {
        for (const auto& ending : {std::string(), std::string{'\\', '"', 'A'}, std::string{'\\', '\\'}}) {
            auto model = R"({"uri": "data:;base64,A@", "extras": )" + repeated("[", limits::nesting);
            model.replace(model.find('@'), 1, ending);
            QVERIFY(fault_of(read_plank({{"assets/plank.gltf", model}}))
                        .startsWith("Line 1: Brackets are nested"));
        }
    }

    void each_fault_is_named() {
        const auto glb = plank_glb();
        auto huge = plank_files().at("assets/skin.png");
        huge[18] = 0x40;
        const auto with_text = [](const std::string& text) {
            return read_plank({{"assets/plank.gltf", text}});
        };
        for (const auto& [reading, words] : std::vector<std::pair<Asset::Reading, QString>>{
                 {with_text(""), "The file is empty. Export"},
                 {with_text("{\n\n]"), "Line 3"},
                 {with_text("version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"},
                 {with_text(glb.substr(0, glb.size() - 1)), "cut short"},
                 {read_changed({"asset", "version"}, R"("1.0")"), "not glTF 2"},
                 {read_changed({"extensionsRequired"}, R"(["KHR_draco_mesh_compression"])"), "KHR_draco"},
                 {read_changed({"images", first, "uri"}, R"("lost.png")"), "assets/lost.png"},
                 {read_changed({"images", first, "uri"}, R"("../project.json")"),
                  "not a file within assets/"},
                 {read_changed({"images", first, "uri"}, R"("/assets/skin.png")"),
                  "not a file within assets/"},
                 {read_changed({"accessors", first, "count"}, "4000"), "accessors[0]"},
                 {read_changed({"accessors", first, "count"}, "3"), "meshes[0]"},
                 {read_changed({"bufferViews", first, "byteLength"}, "93"), "bufferViews[0]"},
                 {read_changed({"nodes", first, "children"}, "[0]"), "nodes[0]"},
                 {read_changed({"scenes"}, "[]"), "no triangles"},
                 {read_plank({{"assets/skin.png", "GIF89a"}}), "not a PNG, a JPEG or a WebP"},
                 {read_plank({{"assets/skin.png", huge}}), "4096"}}) {
            QVERIFY2(fault_of(reading).contains(words), qPrintable(words + " in " + fault_of(reading)));
        }
    }

    void a_mesh_that_is_placed_too_often_meets_the_limit() {
        auto model = json(plank_with({"nodes"}, "[]"));
        Value::List roots;
        Value::List nodes(50'001, json(R"({"mesh": 0})"));
        while (roots.size() < nodes.size()) {
            roots.emplace_back(static_cast<int>(roots.size()));
        }
        model["nodes"] = std::move(nodes);
        set_value(model, {"scenes", first, "nodes"}, std::move(roots));
        QVERIFY(
            fault_of(read_plank({{"assets/plank.gltf", write_json(model)}})).contains("100000 triangles"));
    }
};

CREEL_SUITE(GltfTest);

} // namespace creel::test

#include "gltf_test.moc"
