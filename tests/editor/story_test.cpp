#include "editor/pages/depth/depth_chart.h"
#include "editor/panels/preview_panel.h"
#include "runtime/core/run_stats.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/saves/save_file.h"
#include "runtime/player/player_window.h"
#include "runtime/player/session_runner.h"
#include "tests/support/anglers.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <algorithm>

namespace creel::test {

/// Edit a fish, see it swim, export a pack, play it.
class StoryTest : public QObject {
    Q_OBJECT

    /// The marlin's violet fin, which nothing else in the starter's dive comes near.
    static int marlin_pixels(const QWidget& preview) {
        return count_pixels(screenshot(preview), [](QColor colour) {
            return colour.hue() > 243 && colour.hue() < 262 && colour.saturation() > 130 &&
                   colour.value() > 120;
        });
    }

    static void drag_marlins_top(OpenEditor& editor, Decimal to) {
        const auto* chart = find<DepthChart>(editor.window);
        const auto& bands = chart->scene().bands;
        const auto marlin =
            std::ranges::find(bands, "marlin", [](const Band& band) { return band.record->id(); });
        const auto layout = chart->chart_layout();
        const auto x = layout.lane(static_cast<std::size_t>(marlin - bands.begin())).center().x();
        const auto at = [&](Decimal depth) {
            return chart->viewport()->mapToGlobal(QPointF(x, layout.y_of(depth))).toPoint();
        };
        drag(at(marlin->depth_ft.min), at(to));
    }

    static void play_with_every_device(const QQuickView& player, const Game& game) {
        QTRY_COMPARE(game.run()->cast().dive.phase, DivePhase::descend);
        xdotool({"keydown", "Left"});
        QTRY_VERIFY(game.run()->cast().dive.x < -1000);
        xdotool({"keyup", "Left"});
        const auto middle = player.mapToGlobal(QPoint(player.width() / 2, player.height() / 2));
        drag(middle, middle + QPoint(30, 0));
        release();
        QTRY_VERIFY(game.run()->cast().dive.x > 1000);
        const auto before = game.run()->cast().dive.x;
        const auto steer_left = middle_of(player, "steer_left");
        drag(steer_left, steer_left);
        QTRY_VERIFY(game.run()->cast().dive.x < before);
        release();
        QTRY_COMPARE_WITH_TIMEOUT(game.stage(), Stage::result, 60'000);
        const auto stats = run_stats(*game.run());
        QVERIFY(stats.key_inputs == 2 && stats.dpad_inputs == 2 && stats.pointer_inputs > 1);
    }

    /// From a saved game at the sea.
    static void verify_the_player_program_plays(const QString& pack) {
        const SaveFile save(pack + ".save");
        QVERIFY(save.store({{.minutes = 480,
                             .place = "saltmouth",
                             .quests_done = {{"sea_legs", 1}, {"the_bottom", 1}},
                             .journal = {{"marlin", {.count = 1}}}}}));
        QProcess player;
        player.start(program_path("creel-player"), {pack, "--save", save.path()});
        const auto close = qScopeGuard([&player] {
            player.terminate();
            player.waitForFinished();
        });
        activate_window(player.processId(), "Creel Starter");
        const auto gold_in = [](QRect area) {
            return count_pixels(screenshot(area), [](QColor colour) { return colour == QColor(0xffd257); });
        };
        const QRect title_buttons(40, 420, 400, 200);
        QTRY_VERIFY_WITH_TIMEOUT(gold_in(title_buttons) > 5000, 30'000);
        press("space");
        QTRY_VERIFY(gold_in(title_buttons) < 5000);
        press("Down space");
        const auto dark_water = [] {
            return count_pixels(screenshot(QRect(120, 200, 240, 300)), [](QColor colour) {
                return colour.value() < 130 && colour.blue() > colour.red() + 30;
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(dark_water() > 40'000, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(save.load().saved.value_or(SavedGame()).career.draws, 1, 60'000);
        QTRY_VERIFY(gold_in({0, 600, 480, 140}) > 3000);
        QVERIFY(!player.readAllStandardError().contains("qml"));
    }

private Q_SLOTS:
    void a_designer_moves_the_marlin_plays_undoes_saves_and_exports() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const RealInput input;
        OpenEditor editor;
        auto& preview = editor.window.preview();
        auto& game = editor.window.game();
        QCOMPARE(editor.document().selection().record, key_of("spots/deep_hook"));
        QTRY_VERIFY_WITH_TIMEOUT(count_pixels(screenshot(preview),
                                              [](QColor colour) {
                                                  return colour.hue() > 180 && colour.hue() < 200 &&
                                                         colour.value() > 150;
                                              }) > 10'000,
                                 30'000);
        QCOMPARE(marlin_pixels(preview), 0);

        drag_marlins_top(editor, 10_dec);
        QTRY_VERIFY(marlin_pixels(preview) > 60);
        QTRY_VERIFY(count_pixels(screenshot(preview), [](QColor colour) {
                        return colour.hue() > 180 && colour.hue() < 200 && colour.value() > 150;
                    }) > 10'000);
        release();
        QCOMPARE(editor.written("fish/marlin", {"depth_ft"}), json("[10, 100]"));
        QCOMPARE(editor.undo_steps(), 1);

        press("F5");
        play_with_every_device(*preview.player(), game);
        const auto recording = game.run()->recording();
        const auto checksum = game.run()->checksum();

        drag_marlins_top(editor, 50_dec);
        release();
        QCOMPARE(editor.written("fish/marlin", {"depth_ft"}), json("[50, 100]"));
        press("ctrl+z ctrl+s");
        auto expected = starter_files();
        auto& marlin = expected["fish/marlin.json"];
        marlin.replace(marlin.find("[90, 100]"), 9, "[10, 100]");
        QTRY_COMPARE(editor.sandbox.files(), expected);
        QVERIFY(!editor.window.isWindowModified());

        const auto pack = editor.sandbox.beside("dive.creelpack");
        QVERIFY(in_dialog([] { press("ctrl+e"); }, [&pack](QWidget&) { type(pack + '\n'); }));
        const auto scripted = editor.sandbox.beside("scripted.creelpack");
        QCOMPARE(run_creel({"export", editor.sandbox.project(), "-o", scripted}).status, 0);
        QCOMPARE(read_text(pack), read_text(scripted));
        const auto shipped = load_pack(pack).value().content;
        QCOMPARE(shipped.find(key_of("fish/marlin"))->as<Fish>().depth_ft.min, 10_dec);
        editor.window.hide();

        auto headless = cast_at(shipped, "deep_hook", recording.seed);
        QVERIFY(headless.follow(recording));
        QCOMPARE(headless.checksum(), checksum);

        SessionRunner runner(Game::Host::standalone);
        auto& standalone = runner.game();
        standalone.set_content(shipped, {.spot = "deep_hook"});
        PlayerWindow player(runner.session());
        player.resize(480, 720);
        player.show();
        QVERIFY(QTest::qWaitForWindowActive(&player));
        standalone.watch(recording);
        QTRY_COMPARE_WITH_TIMEOUT(standalone.stage(), Stage::result, 60'000);
        QCOMPARE(standalone.run()->checksum(), checksum);
        player.hide();

        verify_the_player_program_plays(pack);
    }

    void the_player_program_names_a_damaged_pack() {
        const Sandbox sandbox(Files{{"torn.creelpack", "PK"}});
        const auto refused = run_program(program_path("creel-player"), {sandbox.path_of("torn.creelpack")});
        QVERIFY2(refused.status == 1 && refused.err.contains("torn.creelpack") &&
                     refused.err.contains("bad-pack"),
                 qPrintable(refused.err));
    }
};

CREEL_SUITE(StoryTest);

} // namespace creel::test

#include "story_test.moc"
