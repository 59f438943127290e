#include "content/check/save_break.h"
#include "content/model/edit/recipes.h"
#include "content/model/edit/world_edits.h"
#include "content/model/game_id.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/store/pack_file.h"
#include "runtime/core/career/road_map.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/load.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// An id keeps its meaning through edits, from one release to the next.
class IdsTest : public QObject {
    Q_OBJECT

    static Snapshot renamed(const Snapshot& content, const std::string& record, const std::string& id) {
        return content.with(rename_record(content, key_of(record), id).value());
    }

    static QStringList places_of(std::string_view code, const Findings& findings) {
        QStringList places;
        for (const auto& finding : findings) {
            if (finding.code == code && finding.blocks(true)) {
                places << QString::fromStdString(finding.record.text());
            }
        }
        return places;
    }

    static QStringList breaks(const Snapshot& content, const Snapshot& released) {
        Report report;
        check_against(content, released, report);
        return places_of("save-break", report.take());
    }

    static bool opens_as_a_pack(const Snapshot& content) {
        const Sandbox sandbox;
        const auto path = sandbox.beside("game.creelpack");
        return write_output(make_pack(content, path).value().output, Force::no) && load_pack(path);
    }

private Q_SLOTS:
    void a_former_id_is_refused_to_every_record_but_its_own() {
        const auto content = renamed(content_of(valley()), "gear/ash_rod", "ash_wand");
        for (const auto& edit : {rename_record(content, key_of("gear/stakes"), "ash_rod"),
                                 add_record(content, key_of("gear/ash_rod"), Value::Object{}),
                                 duplicate_whole(content, key_of("gear/ash_wand"), "ash_rod", "Ash")}) {
            QVERIFY(!edit && edit.error().text().find("gear/ash_wand") != std::string::npos);
        }
        QCOMPARE(free_id(content, *find_kind("gear"), "ash_rod"), "ash_rod_2");
        QVERIFY(add_record(content, key_of("fish/ash_rod"), Value::Object{}));
        const auto back = renamed(content, "gear/ash_wand", "ash_rod");
        QVERIFY(breaks(content, content_of(valley())).isEmpty() && breaks(back, content).isEmpty());
    }

    void a_clash_made_by_hand_is_found_but_its_pack_opens() {
        const Files rods{{"gear/hazel_rod.json", "{}"}, {"gear/cork_float.json", "{}"}};
        const Files duel_progress{
            {"gear/hazel_wand.json", R"({"slot": "rod", "former_ids": ["hazel_rod"]})"},
            {"gear/hazel_rod.json", R"({"slot": "reel", "former_ids": ["cork_float"]})"}};
        const auto content = content_of(valley(duel_progress));
        QCOMPARE(places_of("former-id-taken", check_quickly(content)), QStringList{"gear/hazel_wand"});
        QCOMPARE(breaks(content, content_of(valley(rods))), QStringList{"gear/hazel_rod"});
        QVERIFY(breaks(content, content).isEmpty() && opens_as_a_pack(content));

        // The release already had the wand, whose former id is then dropped and used again.
        QCOMPARE(breaks(content_of(valley({{"gear/hazel_wand.json", "{}"}, {"gear/hazel_rod.json", "{}"}})),
                        content_of(valley({*duel_progress.find("gear/hazel_wand.json")}))),
                 QStringList{"gear/hazel_rod"});

        const auto shared = valley(
            {{"gear/a.json", R"({"former_ids": ["old"]})"}, {"gear/b.json", R"({"former_ids": ["old"]})"}});
        QCOMPARE(places_of("former-id-taken", check_quickly(content_of(shared))), QStringList{"gear/b"});
        const auto drafted = content_of(with_field(shared, "gear/a", {"draft"}, "true"));
        QVERIFY(places_of("former-id-taken", check_quickly(drafted)).isEmpty());
    }

    void another_game_id_breaks_saves_and_so_does_another_name_without_one() {
        const auto released = content_of(valley());
        const auto retitled = with_field(valley(), "project", {"name"}, R"("Vale")");
        QCOMPARE(breaks(content_of(retitled), released), QStringList{"project"});
        QCOMPARE(breaks(with_new_game_id(released), released), QStringList{"project"});
        QVERIFY(
            breaks(content_of(with_field(retitled, "project", {"id"}, R"("Valley")")), released).isEmpty());
    }

    void a_project_and_its_pack_open_with_an_id_of_any_shape() {
        for (const auto* id : {"42", "null", "true", "[1]", R"({"steam": 7})", R"("../A b")"}) {
            const auto content = content_of(with_field(valley(), "project", {"id"}, id));
            QVERIFY2(!any_blocks(check_quickly(content)) && opens_as_a_pack(content), id);
            QCOMPARE(*json(content.project()->text()).find("id"), json(id));
        }
    }

    void a_copy_of_a_boss_has_its_own_fish_and_bait_which_a_rename_can_take_along() {
        const auto original = content_of(valley());
        const auto content =
            original.with(duplicate_whole(original, key_of("bosses/old_whiskers"), "twin", "Twin").value());
        const auto& twin = content.find(key_of("bosses/twin"))->as<Boss>();
        QVERIFY(twin.fish == "twin" && twin.bait == "twin_bait");
        QCOMPARE(original.edit_towards(content).changes.size(), 3U);
        QCOMPARE(*content.find(key_of("fish/twin"))->written().find("tile"),
                 *json(original.find(key_of("fish/old_whiskers"))->text()).find("tile"));
        QVERIFY(places_of("boss-bait", check_quickly(content)).isEmpty());

        const auto along =
            content.with(rename_with_namesakes(content, key_of("bosses/twin"), "dace").value());
        const auto& boss = along.find(key_of("bosses/dace"))->as<Boss>();
        QVERIFY(boss.fish == "dace_2" && boss.bait == "dace_bait" && breaks(along, content).isEmpty());

        const auto sharing =
            original.with(duplicate_record(original, key_of("bosses/old_whiskers"), "twin", "Twin").value());
        QVERIFY(namesakes_of(sharing, key_of("bosses/old_whiskers")).empty());
    }

    void the_start_stays_when_places_are_made_copied_or_renamed() {
        Snapshot made;
        for (const auto* id : {"saltby_harbour", "gull_point"}) {
            made = made.with(add_place(made, {&Place::kind(), id}, id).value());
        }
        QCOMPARE(start_place(made)->id(), "saltby_harbour");

        const auto unnamed = content_of(with_field(valley(), "project", {"start"}, "{}"));
        const auto copied =
            unnamed.with(duplicate_whole(unnamed, key_of("places/town"), "abbey", "Abbey").value());
        QVERIFY(start_place(copied)->id() == "camp" && hidden_places(copied).empty());
        QCOMPARE(start_place(renamed(unnamed, "places/town", "abbey"))->id(), "camp");
        QCOMPARE(start_place(renamed(unnamed, "places/camp", "wharf"))->id(), "wharf");
        QVERIFY(renamed(unnamed, "places/town", "wharf").project() == unnamed.project());
    }
};

CREEL_SUITE(IdsTest);

} // namespace creel::test

#include "ids_test.moc"
