#include "content/art/gather.h"
#include "content/art/model_data.h"
#include "content/model/json/json_writer.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace creel::test {

/// What a viewer shows of `plank_files()`, with some of its JSON replaced. The plank's u runs with x, from −2
/// to 2, and its v against y, from 1 to −1.
class GltfDrawingTest : public QObject {
    Q_OBJECT

    using Point = std::array<float, 3>;

    static Files plank(std::string_view members, Files others = {}) {
        auto model = json(plank_files().at("assets/plank.gltf"));
        auto changes = json('{' + std::string(members) + '}');
        for (const auto& [key, value] : *changes.object()) {
            model[key] = value;
        }
        others["assets/plank.gltf"] = write_json(model);
        others.merge(plank_files());
        return others;
    }

    /// As a project has it.
    static Asset::Reading read(const Files& files) {
        return gather_asset(
                   "assets/plank.gltf",
                   [&files](const std::string& path, std::size_t) -> tl::expected<std::string, Message> {
                       if (!files.contains(path)) {
                           return tl::unexpected(Message(phrase("The file is missing.")));
                       }
                       return files.at(path);
                   })
            ->data();
    }

    static ModelData drawn(const Files& files) {
        const auto data = read(files);
        if (!data) {
            throw std::runtime_error(data.error().text());
        }
        return *data->model;
    }

    static QString fault_in(const Files& files) {
        const auto data = read(files);
        return data ? "none" : QString::fromStdString(data.error().text());
    }

    /// The texture's pixel at a point of the plank, as `rrggbbaa`. The player repeats a sole texture, and no
    /// other.
    static QString pixel_at(const ModelData& data, float x, float y) {
        for (const auto& [corners, texture, is_blended, points] : data.triangles) {
            std::array<float, 3> shares{};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const auto& from = corners.at((corner + 1) % 3).position;
                const auto& to = corners.at((corner + 2) % 3).position;
                shares.at(corner) = ((from[0] - x) * (to[1] - y)) - ((from[1] - y) * (to[0] - x));
            }
            if (!texture || std::ranges::min(shares) < 0 || std::ranges::max(shares) == 0) {
                continue;
            }
            const auto& image = data.textures.at(texture.value_or(0));
            const auto along = [&, &own = corners](std::size_t axis, int side) {
                const auto place = ((shares[0] * own[0].uv.at(axis)) + (shares[1] * own[1].uv.at(axis)) +
                                    (shares[2] * own[2].uv.at(axis))) /
                                   (shares[0] + shares[1] + shares[2]);
                const auto within = data.textures.size() == 1 ? place - std::floor(place) : place;
                return std::clamp(static_cast<int>(within * static_cast<float>(side)), 0, side - 1);
            };
            const auto first = 4L * ((along(1, image.height) * image.width) + along(0, image.width));
            QByteArray pixel;
            std::copy_n(image.rgba.begin() + first, 4, std::back_inserter(pixel));
            return pixel.toHex();
        }
        return "nothing";
    }

    /// `m` for magenta and `g` for green, at eight points from the top down or from left to right.
    static QString stripes(const ModelData& data, bool is_across = false) {
        QString letters;
        for (int step = 0; step < 8; ++step) {
            const auto share = (static_cast<float>(step) + 0.4F) / 8;
            const auto pixel =
                is_across ? pixel_at(data, (4 * share) - 2, 0.3F) : pixel_at(data, 0.3F, 1 - (2 * share));
            letters += pixel == u"ff00ffff" ? 'm' : pixel == u"00ff00ff" ? 'g' : '?';
        }
        return letters;
    }

    static std::string transformed(const std::string& transform) {
        return R"("materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": )" +
               transform + "}}}}]";
    }

    static std::string primitive(const std::string& members) {
        return R"("meshes": [{"primitives": [{)" + members + "}]}]";
    }

    /// The plank's accessors and views, and from `accessors[3]` on these, in `bufferViews[2]`.
    template <class Number>
    static Files with_data(const std::vector<Number>& numbers, const std::string& accessors,
                           const std::string& members) {
        std::string bytes(numbers.size() * sizeof(Number), '\0');
        std::memcpy(bytes.data(), numbers.data(), bytes.size());
        auto files = plank(members, {{"assets/more.bin", bytes}});
        auto model = json(files.at("assets/plank.gltf"));
        model["buffers"].list()->emplace_back(
            Value::Object{{"uri", "more.bin"}, {"byteLength", bytes.size()}});
        model["bufferViews"].list()->emplace_back(Value::Object{{"buffer", 1}, {"byteLength", bytes.size()}});
        auto added = json('[' + accessors + ']');
        std::ranges::copy(*added.list(), std::back_inserter(*model["accessors"].list()));
        files["assets/plank.gltf"] = write_json(model);
        return files;
    }

    static bool faces_the_viewer(const ModelData::Triangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        return (b.position[0] - a.position[0]) * (c.position[1] - a.position[1]) >
               (b.position[1] - a.position[1]) * (c.position[0] - a.position[0]);
    }

private Q_SLOTS:
    void a_specular_glossiness_material_gives_its_diffuse_colour() {
        const auto data = drawn(plank(R"("extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"],
            "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness":
                {"diffuseFactor": [1, 0, 1, 1], "diffuseTexture": {"index": 0}}}}])"));
        QCOMPARE(stripes(data), "mmmmgggg");
        QCOMPARE(data.triangles[0].corners[0].colour, (Point{1, 0, 1}));
    }

    void a_texture_is_scaled_then_turned_then_moved() {
        QCOMPARE(stripes(drawn(plank(transformed(R"({"rotation": 1.5707963})"))), true), "ggggmmmm");
        QCOMPARE(stripes(drawn(plank(transformed(
                             R"({"rotation": 1.5707963, "scale": [0.5, 9], "offset": [0, 0.75]})"))),
                         true),
                 "ggggmmmm");
        QCOMPARE(stripes(drawn(plank(transformed(R"({"scale": [1, 2], "offset": [0, 0.5]})")))), "ggmmggmm");
    }

    void each_wrap_mode_shows_with_one_texture_or_several() {
        for (const auto& [mode, shown] :
             {std::pair{"10497", "mgmgmgmg"}, {"33071", "mmmggggg"}, {"33648", "gmmggmmg"}}) {
            const auto members = transformed(R"({"scale": [1, 4], "offset": [0, -1]})") +
                                 R"(, "textures": [{"source": 0, "sampler": 0}, {"source": 0, "sampler": 1}],
                                 "samplers": [{"wrapT": )" +
                                 mode + R"(}, {"magFilter": 9728}])";
            auto files = plank(members);
            QCOMPARE(stripes(drawn(files)), shown);
            auto model = json(files.at("assets/plank.gltf"));
            model["materials"].list()->push_back(
                json(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 1}}})"));
            set_value(model, {"meshes", std::size_t{0}, "primitives", Path::past_the_end},
                      json(R"({"attributes": {"POSITION": 0}, "material": 1})"));
            files["assets/plank.gltf"] = write_json(model);
            const auto several = drawn(files);
            QCOMPARE(stripes(several), shown);
            QCOMPARE(several.textures.at(1).width, 512);
        }
    }

    void a_texture_takes_the_coordinates_that_it_names() {
        const auto second_set =
            primitive(R"("attributes": {"POSITION": 0, "TEXCOORD_1": 1}, "indices": 2, "material": 0)");
        QCOMPARE(stripes(drawn(plank(second_set + ',' + transformed(R"({"texCoord": 1})")))), "mmmmgggg");
        QCOMPARE(stripes(drawn(plank(second_set + R"(, "materials": [{"pbrMetallicRoughness":
                     {"baseColorTexture": {"index": 0, "texCoord": 1}}}])"))),
                 "mmmmgggg");
    }

    void a_file_may_have_any_name_and_be_named_twice() {
        const auto own = plank_files();
        for (const auto& [uri, name] : Files{{"body+fins", "body+fins"},
                                             {"a%2Bb%20c", "a+b c"},
                                             {"100%", "100%"},
                                             {"a%2520b", "a%20b"},
                                             {R"(.\\parts\\#1)", "parts/#1"}}) {
            const auto members =
                QString(
                    R"("buffers": [{"byteLength": 92, "uri": "@.bin"}], "images": [{"uri": "@.png"}, {"uri": "@.png"}])")
                    .replace('@', QString::fromStdString(uri))
                    .toStdString();
            QCOMPARE(stripes(drawn(plank(
                         members, {{"assets/" + name + ".png", own.at("assets/skin.png")},
                                   {"assets/" + name + ".bin", own.at("assets/plank.bin") + "padding"}}))),
                     "mmmmgggg");
        }
    }

    void a_webp_is_drawn_from_a_file_or_embedded() {
        const QByteArray red =
            "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoEAAQAAUAmJaACdLoB+AADsAD+8ut//NgVzXPv9//S4P0uD9Lg/9KQAAA=";
        for (const auto& uri : {std::string("red.webp"), "data:image/webp;base64," + red.toStdString()}) {
            const auto members =
                QString(R"("extensionsRequired": ["EXT_texture_webp"], "images": [{"uri": "%1"}],
                "textures": [{"extensions": {"EXT_texture_webp": {"source": 0}}}])")
                    .arg(QString::fromStdString(uri));
            const auto data = drawn(plank(members.toStdString(),
                                          {{"assets/red.webp", QByteArray::fromBase64(red).toStdString()}}));
            const auto& rgba = data.textures.at(0).rgba;
            QVERIFY(rgba.at(0) > 180 && rgba.at(1) < 60 && rgba.at(2) < 60);
        }
    }

    void opacity_follows_the_alpha_mode() {
        const auto with = [](const std::string& mode, const std::string& alpha) {
            return plank(R"("materials": [{)" + mode +
                         R"(, "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, )" + alpha + "]}}]");
        };
        const auto glass = drawn(with(R"("alphaMode": "BLEND")", "0.25")).triangles.at(0);
        QVERIFY(glass.is_blended && glass.corners[0].opacity == 0.25F);
        const auto solid = drawn(with(R"("alphaMode": "OPAQUE")", "0")).triangles.at(0);
        QVERIFY(!solid.is_blended && solid.corners[0].opacity == 1);
        QCOMPARE(drawn(with(R"("alphaMode": "MASK", "alphaCutoff": 0.2)", "0.3")).triangles.size(), 2U);
        QCOMPARE(fault_in(with(R"("alphaMode": "MASK", "alphaCutoff": 0.8)", "0.7")),
                 "All of it is see-through.");
    }

    void an_emissive_texture_over_black_is_the_colour() {
        const auto data =
            drawn(plank(R"("materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
            "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}}])"));
        QCOMPARE(stripes(data), "mmmmgggg");
        QCOMPARE(data.triangles[0].corners[0].colour, (Point{1, 1, 1}));
    }

    void strips_fans_and_mirrored_nodes_keep_their_fronts() {
        const std::string order = R"({"bufferView": 2, "componentType": 5121, "count": 4, "type": "SCALAR"})";
        for (const auto& files :
             {with_data<std::uint8_t>({0, 1, 3, 2}, order,
                                      primitive(R"("attributes": {"POSITION": 0}, "indices": 3, "mode": 5)")),
              plank(primitive(R"("attributes": {"POSITION": 0}, "mode": 6)")),
              plank(R"("nodes": [{"mesh": 0, "scale": [-1, 1, 1]}])")}) {
            const auto triangles = drawn(files).triangles;
            QCOMPARE(triangles.size(), 2U);
            QVERIFY(std::ranges::all_of(triangles, faces_the_viewer));
        }
    }

    void quantised_and_stretched_normals_stay_square_to_the_surface() {
        const auto corner =
            drawn(
                with_data<std::int8_t>(
                    {127, 127, 0, 0, -127, 0, 0, 1, 0},
                    R"({"bufferView": 2, "componentType": 5120, "normalized": true, "count": 3, "type": "VEC3"})",
                    primitive(R"("attributes": {"POSITION": 3, "NORMAL": 3})") +
                        R"(, "extensionsRequired": ["KHR_mesh_quantization"], "nodes": [{"mesh": 0, "scale": [-3, 4, 1]}])"))
                .triangles.at(0)
                .corners[0];
        QCOMPARE(corner.position, (Point{-3, 4, 0}));
        QCOMPARE(corner.normal, (Point{-0.8F, 0.6F, 0}));
    }

    void a_skin_follows_its_joints_and_not_its_node() {
        // Weights, then the joints, which are all 0, then a matrix that moves by −1 along y.
        std::vector<float> numbers{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0};
        numbers.insert(numbers.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
        const auto data = drawn(with_data(
            numbers,
            R"({"bufferView": 2, "componentType": 5126, "count": 4, "type": "VEC4"},
               {"bufferView": 2, "byteOffset": 64, "componentType": 5121, "count": 4, "type": "VEC4"},
               {"bufferView": 2, "byteOffset": 80, "componentType": 5126, "count": 1, "type": "MAT4"})",
            primitive(R"("attributes": {"POSITION": 0, "WEIGHTS_0": 3, "JOINTS_0": 4}, "indices": 2)") +
                R"(, "skins": [{"joints": [1], "inverseBindMatrices": 5}], "scenes": [{"nodes": [0, 1]}],
                "nodes": [{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"scale": [10, 10, 10]}])"));
        QCOMPARE(data.triangles.at(0).corners[0].position, (Point{-20, -20, 0}));
    }

    void a_sparse_morph_target_counts_by_its_weight() {
        // The position of one vertex, as a float's bits, and how far it moves.
        const auto data = drawn(with_data<float>(
            {std::bit_cast<float>(1U), 0, 0, 8},
            R"({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 1,
                "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 2, "byteOffset": 4}}})",
            R"("meshes": [{"weights": [0.5], "primitives": [{"attributes": {"POSITION": 0}, "indices": 2, "targets": [{"POSITION": 3}]}]}])"));
        QCOMPARE(data.triangles.at(0).corners[0].position, (Point{-2, -1, 0}));
        QCOMPARE(data.triangles.at(0).corners[1].position, (Point{2, -1, 4}));
    }

    void a_comment_or_a_whole_number_with_a_point_changes_nothing() {
        auto files = plank(R"("nodes": [{"mesh": 0.0}], "extras": {"count": "many"})");
        files["assets/plank.gltf"].insert(0, "// By hand.\n");
        QCOMPARE(stripes(drawn(files)), "mmmmgggg");
    }

    void what_would_be_drawn_wrongly_is_refused_unless_a_pack_has_shipped_it() {
        for (const auto& [members, says] : std::vector<std::pair<std::string, QString>>{
                 {R"("extensionsRequired": ["KHR_materials_transmission"])",
                  "needs the extension \"KHR_materials_transmission\""},
                 {R"("nodes": [{"mesh": 0, "scale": [1, "2", 1]}])",
                  "nodes[0].scale must be a list of 3 numbers"},
                 {primitive(R"("attributes": {"POSITION": 0}, "material": null)"),
                  "meshes[0].primitives[0].material must be a whole number"},
                 {transformed(R"({"scale": [1, 1e6]})") +
                      R"(, "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapT": 33648}])",
                  "more than 100000 times"}}) {
            const auto files = plank(members);
            QVERIFY2(fault_in(files).contains(says), qPrintable(fault_in(files)));
            QVERIFY(assets_among(files).at("assets/plank.gltf")->data());
        }
        QCOMPARE(fault_in(plank(R"("nodes": [{"mesh": "NA"}])")),
                 "Its nodes[0].mesh must be a whole number. Export it again.");
        QCOMPARE(fault_in(plank(R"("scenes": [{"nodes": [null]}])")),
                 "Its scenes[0].nodes must hold only whole numbers. Export it again.");
    }
};

CREEL_SUITE(GltfDrawingTest);

} // namespace creel::test

#include "gltf_drawing_test.moc"
