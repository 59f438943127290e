#include "content/model/game_id.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "runtime/pipeline/saves/open_save.h"
#include "tests/support/anglers.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QDir>

namespace creel::test {

class SavedGameTest : public QObject {
    Q_OBJECT

    using Do = CareerInput::Type;

    static Career an_evening() {
        Played game(valley());
        game.must(Do::accept, "errand");
        game.must(Do::search, "larder");
        game.fish("mill_pond", 8);
        game.fish("brook");
        game.must(Do::travel, "town");
        game.must(Do::buy_bait, "worm");
        return game.career;
    }

    static Career adapted(Career career, const Files& files) {
        CareerLog log;
        adapt(content_of(files), career, log);
        return career;
    }

    /// Every mention of an id changes with its file.
    static Files renamed(const Files& files, const QString& kind, const QString& from, const QString& to) {
        Files changed;
        for (const auto& [file, text] : files) {
            changed[QString::fromStdString(file).replace('/' + from + '.', '/' + to + '.').toStdString()] =
                QString::fromStdString(text).replace('"' + from + '"', '"' + to + '"').toStdString();
        }
        return with_field(changed, (kind + '/' + to).toStdString(), {"former_ids"},
                          write_json(Value::List{from.toStdString()}));
    }

    static QString fault_of(const std::string& text) {
        const auto career = read_saved_game(text, "my.save");
        return career ? QString() : QString::fromStdString(career.error().findings.at(0).message.text());
    }

private Q_SLOTS:
    void a_save_gives_back_the_career_and_holds_no_prices() {
        const auto career = an_evening();
        const auto text = saved_game_text({career});
        QVERIFY(adapted(read_saved_game(text, "my.save").value().career, valley()) == career);
        QVERIFY(text.find("price") == std::string::npos);
    }

    void a_later_pack_prices_the_catch_and_its_renames_are_followed() {
        auto files = with_field(valley(), "fish/dace", {"price"}, "9");
        for (const auto& [kind, from, to] : {std::tuple{"fish", "dace", "dart"},
                                             {"places", "town", "city"},
                                             {"gear", "cane", "stick"},
                                             {"baits", "worm", "grub"},
                                             {"quests", "errand", "chore"}}) {
            files = renamed(files, kind, from, to);
        }
        const auto career = adapted(an_evening(), files);
        QCOMPARE(career.place, "city");
        QCOMPARE(career.bed, "city");
        QCOMPARE(career.bait, "grub");
        QCOMPARE(career.gear.at(0), "stick");
        QCOMPARE(career.quests.at("chore"), 1);
        QCOMPARE(career.journal.at("dart").count, 1);
        QCOMPARE(career.mastery.at("stick"), an_evening().mastery.at("cane"));
        QCOMPARE(career.inventory.catches.back().price, 9);
    }

    void what_a_pack_lacks_is_kept_for_one_that_has_it_again() {
        const auto bare =
            pond({{"places/pier.json", R"({"cell": [0, 0], "trains": true, "spots": ["pond"]})"}});
        Played game(bare);
        game.career = adapted(an_evening(), bare);
        QCOMPARE(game.career.place, "pier");
        QVERIFY(game.status().carried(GearSlot::rod).empty());
        game.fish("pond");
        game.must(Do::sell);

        const auto back =
            adapted(read_saved_game(saved_game_text({game.career}), {}).value().career, valley());
        QCOMPARE(back.place, "camp");
        QVERIFY(back.gear == an_evening().gear && back.inventory.catches == an_evening().inventory.catches &&
                back.inventory.baits == an_evening().inventory.baits && back.quests == an_evening().quests);
    }

    void a_whole_number_may_be_written_as_in_a_record() {
        auto fields = json(saved_game_text({an_evening()}));
        for (const auto& [written, money] :
             {std::pair{"3.0", 3LL}, {"3e2", 300LL}, {"1234567890123456.0", 1234567890123456LL}}) {
            fields["money"] = json(written);
            QCOMPARE(read_saved_game(write_json(fields), {}).value().career.inventory.money, money);
        }
    }

    void a_cast_goes_on_under_a_later_pack_unless_that_plays_it_otherwise() {
        Played game(valley());
        game.must(Do::search, "larder");
        game.must(Do::hook, "stink_dough");
        Playthrough fight(
            CastPlan::of(game.content, game.content.find(key_of("spots/mill_pond")), game.status().angler()),
            game.status().next_seed());
        wait_ticks(fight, 200);
        const auto cast = SavedCast::of(fight);
        const auto resumed = [&](const Files& files) {
            return resumed_cast(content_of(files), adapted(game.career, files), cast);
        };
        QVERIFY(fight.cast().fight_progress &&
                resumed(with_field(valley(), "fish/dace", {"price"}, "9")) == cast);
        const auto moved = resumed(renamed(valley(), "spots", "mill_pond", "weir")).value_or(SavedCast());
        QVERIFY(moved.spot == "weir" && moved.recording == cast.recording);
        const auto faster = with_field(valley(), "fish/old_whiskers", {"tile", "beat_ms"}, "400");
        QVERIFY(resumed(faster).value_or(cast).recording == Recording());
        QVERIFY(!resumed(with_field(valley(), "places/camp", {"spots"}, R"(["brook"])")));

        for (const auto& [field, value] :
             {std::pair{"ticks", "-1"}, {"inputs", R"(["sell"])"}, {"spot", "3"}}) {
            auto fields = json(saved_game_text({.career = game.career, .cast = cast}));
            fields["cast"][field] = json(value);
            QVERIFY(fault_of(write_json(fields)).contains(QString("cast.") + field));
        }
    }

    void each_game_has_a_usual_save_of_its_own_whatever_its_id_holds() {
        const Sandbox sandbox;
        const auto usual = [&sandbox](const char* id) {
            return SaveFile::usual(sandbox.beside("saves"),
                                   content_of(with_field(valley(), "project", {"id"}, id)));
        };
        const auto by_name = SaveFile::usual(sandbox.beside("saves"), content_of(valley()));
        QCOMPARE(QFileInfo(by_name.path()).fileName(), "valley-63e8dda8.creelsave");
        QVERIFY(usual("42").path() == by_name.path() && usual(R"("Valley")").path() == by_name.path());
        QVERIFY(usual(R"("a/b")").path() != usual(R"("a_b")").path());
        QCOMPARE(QFileInfo(usual(R"("../../up")").path()).path(), sandbox.beside("saves"));

        // As a release that knew no ids left it.
        QVERIFY(by_name.store({{.seed = 7}}));
        QCOMPARE(usual(R"("org.studio.valley")").load().saved.value_or(SavedGame()).career.seed, 7U);
        QVERIFY(
            !SaveFile::usual(sandbox.beside("saves"), with_new_game_id(content_of(valley()))).load().saved);
    }

    void a_window_writes_over_no_save_but_its_own() {
        const Sandbox sandbox;
        const SaveFile file(sandbox.beside("game.save"));
        OpenSave second(file, "valley");
        {
            OpenSave first(file, "valley");
            QVERIFY(first.load() && first.store({.seed = 1}, {}));
            QVERIFY(second.load().error().text().find("another window") != std::string::npos);
            QVERIFY(!second.store({.seed = 2}, {}) && !second.set_aside());
        }
        QVERIFY(OpenSave(file, "hills").load().error().text().find("another game") != std::string::npos);
        QCOMPARE(second.load().value().saved.value_or(SavedGame()).career.seed, 1U);

        QVERIFY(file.store({{.seed = 3}}));
        QCOMPARE(second.store({.seed = 4}, {}).error().cause, Failure::Cause::conflict);
        QCOMPARE(second.load().value().saved.value_or(SavedGame()).career.seed, 3U);
        QVERIFY(second.store({.seed = 4}, {}));
    }

    void the_tier_never_falls() {
        auto career = an_evening();
        career.tier = 5;
        QCOMPARE(adapted(career, valley()).tier, 5);
    }

    void a_damaged_save_names_the_file_the_line_and_the_field() {
        const auto text = saved_game_text({an_evening()});
        for (const auto* value : {"-1", "1.5", "1e99", "99999999999999999999", "null", "[]", "true"}) {
            auto fields = json(text);
            fields["money"] = json(value);
            const auto fault = fault_of(write_json(fields));
            QVERIFY2(fault.contains("my.save") && fault.contains("money") && fault.contains("line 14"),
                     qPrintable(fault));
        }
        for (std::size_t length = 0; length + 2 < text.size(); length += 7) {
            QVERIFY(fault_of(text.substr(0, length)).contains("damaged"));
        }
        QVERIFY(fault_of("[]").contains("damaged"));
        QVERIFY(fault_of(R"({"saved_game": 2})").contains("format 2"));
    }

    void a_damaged_or_newer_save_is_kept_and_the_previous_one_is_offered() {
        for (const std::string unreadable : {R"({"saved_game": 1, "seed": 4)", R"({"saved_game": 99})"}) {
            const Sandbox sandbox;
            const SaveFile file(sandbox.beside("saves/game.save"));
            QVERIFY(!file.load().saved && !file.load().fault);
            QVERIFY(file.store({{.seed = 1}}) && file.store({{.seed = 2}}));
            QCOMPARE(file.load().saved.value_or(SavedGame()).career.seed, 2U);

            write_text(file.path(), unreadable);
            const auto contents = file.load();
            QVERIFY(contents.is_previous && contents.fault);
            QCOMPARE(contents.saved.value_or(SavedGame()).career.seed, 1U);
            QVERIFY(file.store({{.seed = 3}}) && file.store({{.seed = 4}}));
            QCOMPARE(read_text(file.path() + ".kept-1"), unreadable);
        }
    }

    void a_save_past_a_limit_names_it() {
        QCOMPARE(summary(read_saved_game(std::string(40, '['), "deep").error().findings),
                 QStringList{"limit deep:1"});
        const Sandbox sandbox;
        const SaveFile file(sandbox.beside("game.save"));
        write_text(file.path(), "");
        QVERIFY(QFile::resize(file.path(), limits::save_bytes + 1));
        QVERIFY(file.load().fault.value_or(Message()).text().ends_with("64 MiB, which is the limit."));
    }

    void a_new_game_sets_the_old_one_aside() {
        const Sandbox sandbox;
        const SaveFile file(sandbox.beside("game.save"));
        QVERIFY(file.store({{.seed = 1}}) && file.set_aside() && !file.load().saved);
        QCOMPARE(read_saved_game(read_text(file.path() + ".kept-1"), {})->career.seed, 1U);
    }

    void a_failed_write_leaves_the_latest_save_whole() {
        const Sandbox sandbox;
        const SaveFile file(sandbox.beside("game.save"));
        QVERIFY(file.store({{.seed = 1}}));
        QVERIFY(QDir().mkdir(file.path() + ".previous"));
        QVERIFY(!file.store({{.seed = 2}}));
        QCOMPARE(file.load().saved.value_or(SavedGame()).career.seed, 1U);
    }
};

CREEL_SUITE(SavedGameTest);

} // namespace creel::test

#include "saved_game_test.moc"
