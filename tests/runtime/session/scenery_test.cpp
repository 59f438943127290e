#include "content/model/json/json_writer.h"
#include "content/starter/starter.h"
#include "runtime/scene/surroundings.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class SceneryTest : public QObject {
    Q_OBJECT

    static Surroundings around(const Files& files, const char* spot) {
        const auto content = content_of(files);
        return Surroundings::of(content, nullptr, content.find(key_of(spot)), false, {});
    }

    /// The meshes of the plank, which alone has two triangles.
    static std::vector<std::shared_ptr<const Mesh>> planks_in(const Scene& scene) {
        std::vector<std::shared_ptr<const Mesh>> meshes;
        for (const auto& batch : scene.solids) {
            if (batch.mesh->vertices().size() == 6) {
                meshes.push_back(batch.mesh);
            }
        }
        return meshes;
    }

    static bool has_fill(const Element& element, Colour colour) {
        return element.look.fill.rgb == colour.rgb ||
               std::ranges::any_of(element.children,
                                   [colour](const Element& child) { return has_fill(child, colour); });
    }

private Q_SLOTS:
    void a_spot_takes_what_it_leaves_out_from_its_place_and_then_from_the_project() {
        auto files = valley();
        for (const auto& [record, key, value] : {std::tuple{"project", "setting", "ice"},
                                                 {"project", "sky", "#112233"},
                                                 {"places/camp", "setting", "marsh"},
                                                 {"places/camp", "water", "#445566"},
                                                 {"spots/brook", "water", "#778899"}}) {
            files = with_field(files, record, {"scenery", key}, write_json(value));
        }
        const auto brook = around(files, "spots/brook");
        QVERIFY(brook.setting == Setting::marsh && brook.sky == Colour{0x112233} &&
                brook.water == Colour{0x778899});
        QVERIFY(around(files, "spots/mill_pond").water == Colour{0x445566});
        QVERIFY(around(files, "spots/falls").setting == Setting::ice);
    }

    void a_saved_game_goes_on_in_its_places_scenery_and_not_in_the_titles() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        QVERIFY(save.store({{.place = "camp"}}));
        auto files = with_field(valley({{"assets/wave.gltf", waving_plank()}}), "project",
                                {"scenery", "setting"}, write_json("ice"));
        SavedPlayer player(with_field(files, "places/camp", {"scenery", "props"},
                                      R"([{"model": "wave.gltf", "count": 20}])"),
                           save);
        QVERIFY(planks_in(player.session.scene()).empty() && player.press("continue"));
        player.tick();
        QVERIFY(!planks_in(player.session.scene()).empty());
    }

    void a_fish_swims_with_its_clip() {
        for (const auto& [clip, moves] : {std::pair{"Turn", true}, {"Hop", false}}) {
            auto files = pond({{"assets/wave.gltf", waving_plank()}});
            for (const auto* fish : {"fish/bass", "fish/pike"}) {
                files = with_field(files, fish, {"look", "model"}, R"("wave.gltf")");
                files = with_field(files, fish, {"look", "clips", "swim"}, write_json(clip));
            }
            SessionDriver player;
            player.session.open(content_of(files), nullptr);
            player.keys("Space");
            std::set<float> heights;
            for (int ticks = 0; ticks < 150; ++ticks) {
                player.tick();
                for (const auto& mesh : planks_in(player.session.scene())) {
                    heights.insert(mesh->vertices()[1].position.y);
                }
            }
            // A hop has only two poses.
            QVERIFY(heights.size() >= 2);
            QCOMPARE(heights.size() > 10, moves);
        }
    }

    void a_prop_a_tile_and_the_angler_take_a_model() {
        const auto plain = valley({{"assets/wave.gltf", waving_plank()}});
        auto with_tile = plain;
        with_tile["tiles/snag.json"] = R"({"snag": 3, "look": {"model": "wave.gltf"}})";
        for (const auto& files :
             {plain, with_tile, with_field(plain, "project", {"angler", "model"}, R"("wave.gltf")"),
              with_field(plain, "places/camp", {"scenery", "props"},
                         R"([{"model": "wave.gltf", "count": 20}])")}) {
            SessionDriver player;
            player.game.set_content(content_of(files), {.spot = "mill_pond"});
            player.keys("Space");
            player.tick();
            QCOMPARE(planks_in(player.session.scene()).empty(), files == plain);
        }
    }

    void the_screens_wear_the_theme() {
        SessionDriver player;
        const auto files = with_field(pond(), "project", {"theme", "accent"}, write_json("#ff00aa"));
        player.session.open(
            content_of(with_field(files, "project", {"theme", "panel"}, write_json("#200020"))), nullptr);
        QVERIFY(has_fill(player.session.screen().root, {0xff00aa}) &&
                has_fill(player.session.screen().root, {0x200020}));
    }

    void a_wide_board_is_at_least_as_tall_as_an_upright_phone_is_wide() {
        SessionDriver player;
        player.game.set_content(starter_project(), {.spot = "heron_bend"});
        player.resize(390, 844);
        player.keys("Space");
        QVERIFY(player.wait_until([&player] { return player.find("pads") != nullptr; }));
        player.session.take({.type = Command::Type::room, .area = {{0, 90}, {390, 650}}});
        player.tick();

        int pixels = 0;
        for (int y = 0; y < 844; ++y) {
            player.session.take({.type = Command::Type::point, .area = {{195, static_cast<float>(y)}}});
            pixels += player.says("Rock") || player.words("advice").find(':') != std::string::npos ? 1 : 0;
        }
        QVERIFY2(pixels > 390, qPrintable(QString::number(pixels)));
    }
};

CREEL_SUITE(SceneryTest);

} // namespace creel::test

#include "scenery_test.moc"
