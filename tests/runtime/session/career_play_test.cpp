#include "runtime/replay/bug_report.h"
#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class CareerPlayTest : public QObject {
    Q_OBJECT

    static Career saved(const SaveFile& file) { return file.load().saved.value_or(SavedGame()).career; }

private Q_SLOTS:
    void a_low_window_lists_the_places_instead_of_piling_them_on_a_map() {
        const Sandbox sandbox;
        SavedPlayer player(valley(), SaveFile(sandbox.beside("game.creelsave")));
        QVERIFY(player.play({"new_game", "tab1"}) && player.find("map") != nullptr);
        player.resize(350, 250);
        QVERIFY(player.find("map") == nullptr && player.find("go:town") != nullptr);
    }

    void a_player_fishes_by_pointer_quits_and_continues_by_key_under_a_newer_pack() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        {
            SavedPlayer player(valley(), save);
            QVERIFY(player.play({"new_game", "host", "quest:errand", "back", "water", "fish:brook"}) &&
                    player.wait_for(Stage::result));
            QCOMPARE(saved(save).inventory.catches.size(), 1U);
            QVERIFY(player.says("Errand: 1 of 2"));
            QVERIFY(player.play({"cast_again"}) && player.wait_for(Stage::result));
            QCOMPARE(saved(save).inventory.catches.size(), 2U);
            QVERIFY(player.play({"leave", "tab0", "host", "quest:errand", "tab1", "place:falls"}));
            QVERIFY(saved(save).place == "camp" && player.says("Needs tier 2."));
            QVERIFY(player.play({"place:town", "go:town", "shop", "buy:stakes"}));
            QVERIFY(!player.press("buy:ash_rod") && player.session.take(Command::press("buy:ash_rod")));
            QVERIFY((saved(save).gear == std::vector<std::string>{"cane", "stakes"}));
            QVERIFY(player.says("Master the Cane first"));
        }

        auto newer = with_field(valley(), "spots/brook", {"fish"}, R"(["dart"])");
        newer["fish/dart.json"] = R"({"price": 9, "former_ids": ["dace"]})";
        newer.erase("fish/dace.json");
        SavedPlayer player(with_field(newer, "quests/errand", {"goal"}, "{}"), save);
        player.resize(800, 450);
        player.keys("Enter");
        QVERIFY(player.press("shop"));
        player.keys("Enter");
        QCOMPARE(saved(save).inventory.money, 28);
        player.keys("5");
        QVERIFY(player.says("Dart"));
    }

    void the_game_speaks_a_studios_words_and_the_journal_tells_when_a_fish_bites() {
        auto files =
            valley({{"seasons/thaw.json", "{}"},
                    {"weather/drizzle.json", "{}"},
                    {"bait_types/lure.json", "{}"},
                    {"fish/dace.json", R"({"weight_lb": 5.512, "weight_spread": 0, "likes": ["lure", "fruit"],
            "when": {"from_hour": 6, "until_hour": 12, "prefers_weather": ["drizzle"]}})"}});
        files = with_field(files, "project", {"units"}, R"("metric")");
        files =
            with_field(files, "project", {"currencies", "money"}, R"({"one": "shell", "many": "shells"})");
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        SavedPlayer player(files, save);
        QVERIFY(player.play({"new_game"}));
        QVERIFY(player.says("10 shells") && player.says("Thaw, Drizzle"));
        QVERIFY(player.play({"water", "fish:brook"}) && player.wait_for(Stage::result) &&
                player.play({"leave"}));
        player.keys("5");
        for (const auto* words :
             {"Your best: 2.5 kg", "Likes: Lure, Fruit", "Bites only: 06:00–12:00", "Bites best: Drizzle"}) {
            QVERIFY2(player.says(words), words);
        }
    }

    void a_damaged_save_is_named_and_kept_and_the_one_before_it_is_offered() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        QVERIFY(save.store({{.place = "town"}}) && save.store({{.place = "camp"}}));
        write_text(save.path(), "<b>torn</b>");
        SavedPlayer player(valley(), save);
        QVERIFY(player.says("game.creelsave is damaged") && player.says("from the save before it"));
        QVERIFY(player.press("continue"));
        QVERIFY(player.play({"bed", "sleep"}));
        QCOMPARE(read_text(save.path() + ".kept-1"), "<b>torn</b>");
        QCOMPARE(saved(save).minutes, 360);
    }

    void a_second_window_is_told_and_goes_on_once_the_first_is_closed() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        auto first = std::make_unique<SavedPlayer>(valley(), save);
        QVERIFY(first->play({"new_game"}));
        SavedPlayer second(valley(), save);
        QVERIFY(second.says("is open in another window") && !second.says("New game"));
        QVERIFY(first->play({"road", "go:town"}));
        first.reset();
        QVERIFY(second.press("try_again"));
        QVERIFY(second.says("at Town"));
    }

    void a_boss_that_keeps_winning_shows_its_hint() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        const auto files =
            with_field(with_field(valley(), "bosses/old_whiskers", {"hint"}, R"("Shut the gap.")"),
                       "bosses/old_whiskers", {"loadout"}, R"(["stakes"])");
        for (const auto losses : {1, 2}) {
            QVERIFY(save.store({{.place = "camp", .boss_losses = {{"old_whiskers", losses}}}}));
            SavedPlayer player(files, save);
            QVERIFY(player.play({"continue", "bosses"}));
            QCOMPARE(player.says("You may want"), losses == 2);
            QVERIFY(player.says("It takes only Stink Dough."));
            QCOMPARE(player.says("Shut the gap."), losses == 2);
        }
    }

    void the_settings_are_kept_and_a_bug_is_reported_with_its_note() {
        const Sandbox sandbox;
        SavedPlayer player(valley(), SaveFile(sandbox.beside("game.creelsave")));
        player.keys("F12");
        QVERIFY(player.says("nothing to report yet") && !player.press("new_game"));
        player.keys("Enter");
        QVERIFY(player.play({"new_game", "tab5", "options", "hints", "sound"}) &&
                !player.session.take_sounds().empty());
        QVERIFY(player.play({"back", "tab0", "water", "fish:brook"}) && player.wait_for(Stage::result));
        QVERIFY(player.session.take_sounds().empty() && !player.session.has_background());
        QVERIFY(player.play({"leave", "tab0"}) && !player.platform.kept.hints);

        player.keys("F12");
        // The field's keys are left to it.
        QVERIFY(!player.session.take(Command::key("M")) && player.type("note", "It hums"));
        player.keys("Enter");
        const auto report = read_replay_file(player.platform.files.at("valley.creelbug"), "valley.creelbug");
        QCOMPARE(report.value().playtest->as<Playtest>().note, "It hums");
        player.keys("Enter Escape");
        QVERIFY(player.press_all({"title", "quit"}) && player.platform.has_quit);
    }

    void every_page_is_in_the_language_of_the_platform() {
        const Sandbox sandbox;
        SavedPlayer player(valley(), SaveFile(sandbox.beside("game.creelsave")));
        player.platform.words = {
            [](const char* /*context*/, Phrase text) { return "«" + std::string(text.english) + "»"; }, ",",
            "."};
        QVERIFY(player.play({"new_game"}) && player.says("«Fish»") && player.says("«Day 1, "));
        QCOMPARE(player.platform.words.grouped(-1'234'567) + ' ' + player.platform.words.percent(0.125),
                 "-1.234.567 12,5%");
    }
};

CREEL_SUITE(CareerPlayTest);

} // namespace creel::test

#include "career_play_test.moc"
