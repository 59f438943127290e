#include "content/model/units.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

/// A studio's own words, units, calendar and fields, through the `creel` command.
class OwnGameTest : public QObject {
    Q_OBJECT

    /// `fish/bass` and `fish/pike` are equally likely at `spots/pond`.
    static Files bay(const Files& changes = {}) {
        auto files = changes;
        files.insert({{"spots/pond.json", R"({"hooking": "bait", "fish": ["bass", "pike"]})"},
                      {"fish/bass.json", R"({"rarity": 1})"},
                      {"fish/pike.json", R"({"rarity": 1})"}});
        return pond(files);
    }

    static Files with_calendar(Files files) {
        files.insert({{"seasons/spring.json", R"({"days": 2})"},
                      {"seasons/winter.json", R"({"order": 2, "days": 2})"},
                      {"weather/sun.json", R"({"weight": 3})"},
                      {"weather/snow.json", R"({"seasons": ["winter"]})"}});
        return files;
    }

    static Files with_custom_fields(const Files& files) {
        return with_field(files, "project", {"custom_fields"}, R"({"fish": [
            {"key": "latin_name", "type": "text"}, {"key": "fins", "type": "number", "min": 0, "max": 9},
            {"key": "edible", "type": "yes_no"}, {"key": "home", "type": "choice", "choices": ["reef", "sand"]},
            {"key": "eats", "type": "reference", "refers_to": "fish"}]})");
    }

    static Files with_custom_pike(std::string_view values) {
        return with_field(with_custom_fields(bay()), "fish/pike", {"custom"}, values);
    }

    static Files in_metric(const Files& files) {
        return with_field(files, "project", {"units"}, R"("metric")");
    }

    static double pike_odds(const Files& files, const QStringList& flags = {}) {
        const Sandbox box(files);
        return run_creel(QStringList{"odds", box.project(), "pond", "--json"} + flags)
            .number_at({"fish", "pike"});
    }

    /// `code field` of each.
    static QStringList findings(const Files& files) {
        const Sandbox box(files);
        const auto listed = run_creel({"check", box.project(), "--json"}).at({"findings"});
        QStringList lines;
        for (const auto& finding : *listed.list()) {
            lines << QString::fromStdString(*finding.find("code")->text() + ' ' +
                                            *finding.find("field")->text());
        }
        return lines;
    }

    static Ran import(const Sandbox& box, const std::string& csv, const QStringList& flags = {}) {
        write_text(box.beside("in.csv"), csv);
        return run_creel(QStringList{"import-table", box.project(), "fish", box.beside("in.csv")} + flags);
    }

    static Value saved(const Sandbox& box, const std::string& record, const Path& field) {
        const auto fields = json(box.read(record + ".json"));
        const auto* value = value_at(fields, field);
        return value != nullptr ? *value : Value();
    }

    static Value pack_hash(const Files& files) {
        const Sandbox box(files);
        return run_creel({"export", box.project(), "-o", box.beside("game.creelpack"), "--json"})
            .at({"hash"});
    }

private Q_SLOTS:
    void each_template_makes_a_project_that_exports_and_a_bot_finishes_coast() {
        const Sandbox sandbox;
        for (const QString name : {"coast", "empty"}) {
            QCOMPARE(run_creel({"new", sandbox.beside(name), "--template", name}).status, 0);
            QCOMPARE(run_creel({"export", sandbox.beside(name), "--strict", "-o",
                                sandbox.beside(name + ".creelpack")})
                         .status,
                     0);
        }
        QCOMPARE(read_text(sandbox.beside("coast/assets/logo.png")),
                 read_text(CREEL_SOURCE_DIR "/content/coast/assets/logo.png"));
        QCOMPARE(run_creel({"career", sandbox.beside("coast")}).status, 0);
        const auto unknown = run_creel({"new", sandbox.beside("moon"), "--template", "moon"});
        QVERIFY(unknown.status == 1 && unknown.err.contains("coast") &&
                !QDir(sandbox.beside("moon")).exists());
    }

    void a_renamed_asset_takes_its_uses_along_and_a_diff_lists_it() {
        auto files = pond({{"assets/ping.wav", tone_wav(0.1)},
                           {"assets/fish.glb", plank_glb()},
                           {"assets/spare.wav", tone_wav(0.2)}});
        files =
            with_field(files, "project", {"sounds"}, R"({"bite": "ping.wav", "cast": "assets/ping.wav"})");
        files = with_field(files, "fish/bass", {"look", "model"}, R"("fish.glb")");
        const Sandbox before(files);
        const Sandbox after(files);
        for (const auto* taken : {"spare.wav", "../ping.wav"}) {
            QVERIFY(run_creel({"rename", after.project(), "assets", "ping.wav", taken}).status != 0);
            QVERIFY(after.files() == before.files());
        }
        QCOMPARE(run_creel({"rename", after.project(), "assets", "ping.wav", "cues/bell.wav"}).status, 0);
        QCOMPARE(after.read("assets/cues/bell.wav"), tone_wav(0.1));
        QVERIFY(!after.files().contains("assets/ping.wav"));
        QCOMPARE(run_creel({"check", after.project(), "--strict"}).status, 0);
        after.write("assets/fish.glb", plank_glb("[0, 1, 0, 1]"));
        QCOMPARE(run_creel({"diff", before.project(), after.project(), "--json"}).at({"assets"}),
                 json(R"([{"asset": "assets/cues/bell.wav", "change": "renamed", "was": "assets/ping.wav"},
                          {"asset": "assets/fish.glb", "change": "changed", "was": "assets/fish.glb"}])"));
    }

    void a_fish_likes_a_studios_own_bait_types() {
        const auto files = bay({{"bait_types/lure.json", "{}"},
                                {"baits/spoon.json", R"({"type": "lure"})"},
                                {"baits/grub.json", R"({"type": "insect"})"},
                                {"baits/plum.json", R"({"type": "fruit"})"},
                                {"fish/pike.json", R"({"rarity": 1, "likes": ["lure", "insect"]})"}});
        QCOMPARE(findings(files), QStringList());
        QCOMPARE(pike_odds(files, {"--bait", "spoon"}), 0.8);
        QCOMPARE(pike_odds(files, {"--bait", "grub"}), 0.8);
        QCOMPARE(pike_odds(files, {"--bait", "plum"}), 0.5);

        const Sandbox box(files);
        QCOMPARE(run_creel({"rename", box.project(), "bait_types", "lure", "spinner"}).status, 0);
        QCOMPARE(saved(box, "baits/spoon", {"type"}), Value("spinner"));
        QCOMPARE(saved(box, "fish/pike", {"likes"}), json(R"(["spinner", "insect"])"));

        auto without = files;
        without.erase("bait_types/lure.json");
        QCOMPARE(findings(without).filter("type").size(), 1);
    }

    void a_studios_gear_slot_holds_one_piece() {
        auto files = valley({{"gear_slots/net.json", "{}"},
                             {"gear/small_net.json", R"({"slot": "net"})"},
                             {"gear/big_net.json", R"({"slot": "net"})"}});
        Played played(with_field(files, "project", {"start", "gear"}, R"(["cane", "small_net", "big_net"])"));
        for (const auto* net : {"small_net", "big_net"}) {
            played.attempt(CareerInput::Type::equip, net);
        }
        QVERIFY(played.status().carries("cane") && played.status().carries("big_net"));
        QVERIFY(!played.status().carries("small_net"));
    }

    void currencies_go_by_their_new_names() {
        Played played(with_field(
            with_field(valley(), "project", {"currencies", "money"}, R"({"one": "shell", "many": "shells"})"),
            "project", {"start", "money"}, "1"));
        played.must(CareerInput::Type::travel, "town");
        QCOMPARE(played.attempt(CareerInput::Type::buy_bait, "worm"), "You are 3 shells short.");
    }

    void hours_seasons_and_weather_change_the_odds() {
        const auto pike = [](std::string_view when) {
            return with_field(with_calendar(bay()), "fish/pike", {"when"}, when);
        };
        const auto late = pike(R"({"from_hour": 22, "until_hour": 4})");
        QCOMPARE(pike_odds(late), 0.5);
        QCOMPARE(pike_odds(late, {"--hour", "21"}), 0.0);
        QCOMPARE(pike_odds(late, {"--hour", "22"}), 0.5);
        QCOMPARE(pike_odds(late, {"--hour", "3"}), 0.5);
        QCOMPARE(pike_odds(late, {"--hour", "4"}), 0.0);
        const auto cold = pike(R"({"seasons": ["winter"], "prefers_weather": ["snow"]})");
        QCOMPARE(pike_odds(cold, {"--season", "spring"}), 0.0);
        QCOMPARE(pike_odds(cold, {"--season", "winter", "--weather", "sun"}), 0.5);
        QCOMPARE(pike_odds(cold, {"--season", "winter", "--weather", "snow"}), 2.0 / 3);

        const Sandbox box(cold);
        QVERIFY(run_creel({"odds", box.project(), "pond", "--season", "wintr"}).err.contains("winter"));
        QCOMPARE(run_creel({"odds", box.project(), "pond", "--hour", "12", "--night"}).status, 2);
        const auto hooked = [&box](const QString& season) {
            return run_creel(
                       {"simulate", box.project(), "pond", "--runs", "40", "--season", season, "--json"})
                .number_at({"hooked", "pike"});
        };
        QVERIFY(hooked("spring") <= 0 && hooked("winter") > 5);
    }

    void the_calendar_turns_and_draws_weather_by_weight() {
        Played played(with_calendar(valley()));
        std::map<std::string, int> days;
        for (std::int64_t day = 0; day < 4000; ++day) {
            played.career.minutes = (day * 24 * 60) + 30;
            const auto when = played.status().when();
            QCOMPARE(when.season, day % 4 < 2 ? "spring" : "winter");
            played.career.minutes += std::int64_t{23} * 60;
            QCOMPARE(played.status().when().weather, when.weather);
            ++days[when.season + ' ' + when.weather];
        }
        QCOMPARE(days["spring sun"], 2000);
        QVERIFY(days["winter snow"] > 430 && days["winter snow"] < 570);
    }

    void the_walkthrough_waits_for_a_fish_and_finds_one_that_never_comes() {
        const auto asking_for = [](std::string_view when) {
            auto files = with_calendar(valley({{"fish/char.json", "{}"}}));
            files = with_field(files, "spots/brook", {"fish"}, R"(["dace", "char"])");
            return with_field(with_field(files, "quests/errand", {"goal", "fish"}, R"("char")"), "fish/char",
                              {"when"}, when);
        };
        const auto rare = asking_for(R"({"from_hour": 2, "until_hour": 5, "weather": ["snow"]})");
        QCOMPARE(findings(rare), QStringList());
        const Sandbox box(rare);
        QCOMPARE(run_creel({"walkthrough", box.project(), "-o", box.beside("walk.json")}).status, 0);
        QCOMPARE(run_creel({"replay", box.project(), box.beside("walk.json")}).status, 0);

        const auto never = asking_for(R"({"seasons": ["spring"], "weather": ["snow"]})");
        QVERIFY(!findings(never).filter("never-bites").isEmpty());
        QCOMPARE(run_creel({"check", Sandbox(never).project()}).status, 1);
    }

    void a_spot_overrides_a_fish_for_itself_alone() {
        auto files =
            with_field(bay({{"spots/cove.json", R"({"hooking": "bait", "fish": ["bass", "pike"]})"}}),
                       "spots/cove", {"fish_overrides"}, R"([{"fish": "pike", "rarity": 3}])");
        QCOMPARE(findings(files), QStringList());
        QCOMPARE(pike_odds(files), 0.5);
        const Sandbox box(files);
        QCOMPARE(run_creel({"odds", box.project(), "cove", "--json"}).number_at({"fish", "pike"}), 0.75);
        QCOMPARE(run_creel({"rename", box.project(), "fish", "pike", "luce"}).status, 0);
        QCOMPARE(run_creel({"odds", box.project(), "cove", "--json"}).number_at({"fish", "luce"}), 0.75);
        QCOMPARE(findings(with_field(files, "spots/cove", {"fish"}, R"(["bass"])")),
                 QStringList{"idle-override fish_overrides[0].fish"});
    }

    void custom_values_are_checked() {
        QCOMPARE(findings(with_custom_pike(
                     R"({"latin_name": "Esox", "fins": 7, "edible": true, "home": "reef", "eats": "bass"})")),
                 QStringList());
        QCOMPARE(findings(with_custom_pike(R"({"fins": 10})")), QStringList{"bad-value custom.fins"});
        QCOMPARE(findings(with_custom_pike(R"({"home": "moon"})")).filter("custom.home").size(), 1);
        QCOMPARE(findings(with_custom_pike(R"({"eats": "eel"})")).filter("custom.eats").size(), 1);
        QCOMPARE(findings(with_custom_pike(R"({"fns": 1})")), QStringList{"unknown-field custom.fns"});
        for (const auto* declared :
             {R"([{"key": "a", "type": "choice"}])", R"([{"key": "A b", "type": "text"}])",
              R"([{"key": "a", "type": "reference", "refers_to": "cats"}])",
              R"([{"key": "a", "type": "number", "min": 2, "max": 1}])",
              R"([{"key": "a", "type": "text"}, {"key": "a", "type": "number"}])"}) {
            QCOMPARE(findings(with_field(bay(), "project", {"custom_fields", "fish"}, declared))
                         .filter("bad-custom-field")
                         .size(),
                     1);
        }
    }

    void custom_fields_are_renamed_compared_tabled_and_described() {
        const auto files = with_custom_pike(R"({"latin_name": "Esox", "eats": "bass"})");
        const Sandbox box(files);
        QCOMPARE(run_creel({"rename", box.project(), "fish", "bass", "perch"}).status, 0);
        QCOMPARE(saved(box, "fish/pike", {"custom", "eats"}), Value("perch"));

        QCOMPARE(import(box, "id,Latin name,Fins,Edible,Home\npike,Esox lucius,7,yes,Reef\n").status, 0);
        QCOMPARE(
            saved(box, "fish/pike", {"custom"}),
            json(
                R"({"latin_name": "Esox lucius", "fins": 7, "edible": true, "home": "reef", "eats": "perch"})"));
        QCOMPARE(import(box, "id,fins\npike,12\n").status, 1);
        QVERIFY(run_creel({"diff", Sandbox(files).project(), box.project()}).out.contains("Esox lucius"));

        const QStringList exporting{"export-table", box.project(), "fish", "-o", box.beside("out.csv")};
        QCOMPARE(run_creel(exporting).status, 0);
        const auto table = read_text(box.beside("out.csv"));
        QVERIFY(table.find("custom.latin_name") != std::string::npos &&
                table.find("json:") == std::string::npos);
        const auto before = box.files();
        QCOMPARE(import(box, table).status, 0);
        QCOMPARE(box.files(), before);
        QCOMPARE(import(box, "id,fins\npike,8\n").status, 0);
        QCOMPARE(run_creel(exporting).status, 0);

        QCOMPARE(run_creel({"schema", box.project(), "-o", box.beside("schemas")}).status, 0);
        QCOMPARE(*value_at(json(read_text(box.beside("schemas/fish.schema.json"))),
                           {"properties", "custom", "properties", "home", "enum"}),
                 json(R"(["", "reef", "sand"])"));
    }

    void notes_stay_out_of_packs_and_the_guide() {
        const auto noted = with_field(bay(), "fish/pike", {"note"}, R"("Ask the lawyers")");
        QCOMPARE(pack_hash(noted), pack_hash(bay()));
        QVERIFY(pack_hash(with_field(bay(), "fish/pike", {"tags"}, R"(["sea"])")) != pack_hash(bay()));
        const Sandbox box(noted);
        QCOMPARE(run_creel({"docs", box.project(), "-o", box.beside("guide")}).status, 0);
        QVERIFY(read_text(box.beside("guide/fish-pike.html")).find("lawyers") == std::string::npos);
    }

    void a_metric_project_reads_bare_numbers_as_metric() {
        const Sandbox box(in_metric(bay()));
        const auto weight = [&box](const std::string& csv, const QStringList& flags = {}) {
            return import(box, csv, flags).status == 0 ? saved(box, "fish/pike", {"weight_lb"}) : Value();
        };
        QCOMPARE(weight("id,Weight\npike,2.5\n"), json("5.512"));
        QCOMPARE(weight("id,weight_lb\npike,2.5\n"), json("2.5"));
        QCOMPARE(weight("id,Weight (lb)\npike,3\n"), json("3"));
        QCOMPARE(weight("id,Weight\npike,4 lb\n"), json("4"));
        QCOMPARE(weight("id,tier\npike,1\n", {"--set", "weight=2.5"}), json("5.512"));
        QCOMPARE(weight("id,tier\npike,1\n", {"--set", "weight_lb=2.5"}), json("2.5"));
        QCOMPARE(weight("All weights are in pounds\nid,Weight\npike,7\n"), Value());
        QCOMPARE(weight("All weights are in kg\nid,Weight\npike,2.5\n"), json("5.512"));
    }

    void a_metric_export_names_its_units_and_loses_nothing() {
        const auto files = with_field(with_field(bay(), "fish/pike", {"depth_ft"}, "[9.843, 10.001]"),
                                      "fish/pike", {"weight_lb"}, "5.512");
        const Sandbox box(in_metric(files));
        QCOMPARE(run_creel({"export-table", box.project(), "fish", "-o", box.beside("out.csv")}).status, 0);
        const auto table = QString::fromStdString(read_text(box.beside("out.csv")));
        QVERIFY2(table.contains("weight (kg)") && table.contains("depth (m)") && table.contains(",2.5,") &&
                     table.contains(",3–3.048"),
                 qPrintable(table));
        for (const auto& target : {bay(), in_metric(bay())}) {
            const Sandbox other(target);
            QCOMPARE(import(other, table.toStdString()).status, 0);
            QCOMPARE(saved(other, "fish/pike", {"depth_ft"}), json("[9.843, 10.001]"));
            QCOMPARE(saved(other, "fish/pike", {"weight_lb"}), json("5.512"));
        }
        QCOMPARE(run_creel({"docs", box.project(), "-o", box.beside("guide")}).status, 0);
        QVERIFY(read_text(box.beside("guide/fish-pike.html")).find("2.5 kg") != std::string::npos);
    }

    void every_metric_value_reads_back_as_typed() {
        for (const auto file_unit : {in_feet, in_pounds}) {
            const auto unit = ShownUnit::metric(file_unit);
            for (std::int64_t thousandths = 0; thousandths < 50'000; ++thousandths) {
                QCOMPARE(unit.shown(unit.in_file({thousandths})).thousandths, thousandths);
            }
        }
    }
};

CREEL_SUITE(OwnGameTest);

} // namespace creel::test

#include "own_game_test.moc"
