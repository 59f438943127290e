#include "tests/runtime/session/saved_player.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class MovedSaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_save_from_elsewhere_sets_this_one_aside_and_swapping_back_makes_no_more_copies() {
        const Sandbox sandbox;
        SavedPlayer there(valley(), SaveFile(sandbox.beside("there.creelsave")));
        QVERIFY(there.play({"new_game", "tab1", "go:town", "tab5", "save_to_file"}));
        QCOMPARE(there.platform.files.size(), 1);
        const auto& [name, text] = *there.platform.files.begin();
        QVERIFY(name.ends_with(".creelsave") && there.says(name));

        const SaveFile save(sandbox.beside("here[1].creelsave"));
        SavedPlayer here(valley(), save);
        QVERIFY(here.play({"new_game"}));
        const auto place = [&save] { return save.load().saved.value_or(SavedGame()).career.place; };
        here.game.career_play().take_save(read_saved_game(text, name));
        QVERIFY(here.game.career_play().is_at_title());
        QCOMPARE(place(), "town");
        QVERIFY(here.press_all({"saves", "kept:0"}));
        QCOMPARE(place(), "camp");
        const auto copies = save.kept_games();
        for (std::size_t index = 0; index < copies.size(); ++index) {
            QVERIFY(here.press("saves") && here.press("kept:" + std::to_string(index)));
            QCOMPARE(place(), copies[index].career.place);
        }
        QVERIFY(copies.size() == 2 && save.kept_games() == copies);
    }

    void what_is_no_save_of_this_game_or_comes_in_a_cast_changes_nothing() {
        const Sandbox sandbox;
        const SaveFile save(sandbox.beside("game.creelsave"));
        SavedPlayer player(valley(), save);
        auto& play = player.game.career_play();
        QVERIFY(player.play({"new_game"}));
        const auto before = read_text(save.path());
        play.take_save(read_saved_game("{\n[", "torn.creelsave"));
        QVERIFY(player.says("torn.creelsave is damaged, at line 2"));
        play.take_save(SavedGame{.career = {.place = "town"}, .game = "another"});
        QVERIFY(player.says("a save of another game"));
        QCOMPARE(read_text(save.path()), before);
        QVERIFY(player.play({"water", "fish:brook"}));
        play.take_save(SavedGame{.career = {.place = "town"}});
        QVERIFY(player.game.stage() == Stage::playing && save.kept_games().empty());
    }
};

CREEL_SUITE(MovedSaveTest);

} // namespace creel::test

#include "moved_save_test.moc"
