#include "content/model/kinds/fish.h"
#include "editor/panels/preview_panel.h"
#include "runtime/live/live_client.h"
#include "runtime/live/live_host.h"
#include "runtime/pipeline/load.h"
#include "runtime/player/qt_pictures.h"
#include "runtime/scene/pictures/pictures.h"
#include "tests/support/models.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>

namespace creel::test {

class ArtTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 30'000;

    static bool is_magenta(QColor colour) {
        return colour.red() > 120 && colour.blue() > 120 && colour.green() < 50;
    }
    static bool is_green(QColor colour) {
        return colour.green() > 120 && colour.red() < 50 && colour.blue() < 60;
    }

    /// The mean row of such pixels, or −1 if there are only a few.
    static int level_of(const QImage& image, bool (*fits)(QColor)) {
        int count = 0;
        int sum = 0;
        for (int row = 0; row < image.height(); ++row) {
            const auto found = count_pixels(image.copy(0, row, image.width(), 1), fits);
            count += found;
            sum += found * row;
        }
        return count > 300 ? sum / count : -1;
    }
    static bool shows_the_skin_upright(const QImage& image) {
        return level_of(image, is_magenta) >= 0 && level_of(image, is_magenta) < level_of(image, is_green);
    }

private Q_SLOTS:
    void a_model_is_picked_drawn_reloaded_and_replaced_by_the_shape_when_it_breaks() {
        OpenEditor editor(pond(plank_files()));
        const auto player = [&editor] { return screenshot(editor.window.preview()); };
        OpenEditor::jump_to("bass");
        press("ctrl+7");
        QCOMPARE(level_of(player(), is_magenta), -1);
        click(find<QAbstractButton>(*editor.row("look.model")));
        type("plank\n");
        QTRY_VERIFY_WITH_TIMEOUT(shows_the_skin_upright(player()), patience_ms);
        press("ctrl+s");
        QCOMPARE(*value_at(editor.saved("fish/bass"), {"look", "model"}), Value("assets/plank.gltf"));

        editor.sandbox.write("assets/plank.gltf", plank_glb("[0, 1, 0, 1]"));
        QTRY_COMPARE_WITH_TIMEOUT(level_of(player(), is_magenta), -1, patience_ms);
        QVERIFY(level_of(player(), is_green) >= 0);
        QCOMPARE(editor.undo_steps(), 1);

        editor.sandbox.write("assets/plank.gltf", "{");
        QTRY_COMPARE(editor.problems(), QStringList{"bad-model"});
        QTRY_COMPARE_WITH_TIMEOUT(level_of(player(), is_green), -1, patience_ms);
        QVERIFY(QDir(editor.sandbox.path_of("assets")).removeRecursively());
        QTRY_COMPARE(editor.problems(), QStringList{"missing-model"});
        for (const auto& [file, bytes] : plank_files()) {
            editor.sandbox.write(file, bytes);
        }
        QTRY_VERIFY_WITH_TIMEOUT(shows_the_skin_upright(player()), patience_ms);
        QCOMPARE(editor.problems(), QStringList());
    }

    void the_assets_page_names_each_use_and_a_rename_follows_them_until_it_is_undone() {
        OpenEditor editor(with_field(pond({{"assets/fish.glb", plank_glb()}}), "fish/bass", {"look", "model"},
                                     R"("fish.glb")"));
        press("ctrl+shift+a");
        const auto* files = find<QAbstractItemView>(editor.window, "files");
        QCOMPARE(files->model()->index(0, 2).data().toString().section(' ', 0, 0), "Bass");
        click(middle_of(*files, files->model()->index(0, 0)));
        QVERIFY(in_dialog([] { press("F2"); }, [](QWidget&) { type("bass\n"); }));
        QCOMPARE(editor.written("fish/bass", {"look", "model"}), Value("assets/bass.glb"));
        QTRY_COMPARE(editor.problems(), QStringList());
        const auto on_disk = [&editor] {
            return QDir(editor.sandbox.path_of("assets")).entryList(QDir::Files);
        };
        press("ctrl+s");
        QTRY_COMPARE(on_disk(), QStringList{"bass.glb"});
        press("ctrl+z ctrl+s");
        QTRY_COMPARE(on_disk(), QStringList{"fish.glb"});
        QCOMPARE(editor.sandbox.read("assets/fish.glb"), plank_glb());
        QTRY_COMPARE(editor.problems(), QStringList());
    }

    void one_key_fills_the_window_with_the_player_and_brings_the_rest_back() {
        OpenEditor editor(pond());
        const auto& player = editor.window.preview();
        const auto docked = player.size();
        press("F4");
        QTRY_VERIFY(player.width() > editor.window.width() - 20 &&
                    player.height() > editor.window.height() * 3 / 4);
        press("F4");
        QTRY_COMPARE(player.size(), docked);
    }

    void a_thumbnail_is_of_the_model() {
        const Sandbox sandbox(pond_with_plank());
        const auto look =
            load_content(sandbox.project()).value().content.find(key_of("fish/bass"))->as<Fish>().look;
        QVERIFY(shows_the_skin_upright(to_qimage(fish_picture(look, 96, 64))));
    }

    void a_linked_player_gets_each_version_of_a_model() {
        const Sandbox sandbox(pond_with_plank());
        LiveHost host;
        const auto publish = [&] { host.publish(load_content(sandbox.project()).value().content); };
        publish();
        QVERIFY(host.listen(QHostAddress::LocalHost, 0, "7KQ2-M90D"));
        LiveClient client({"127.0.0.1", host.port()});
        Files received;
        connect(&client, &LiveClient::content_arrived, [&received](const Snapshot& content) {
            const auto& asset = content.find(key_of("fish/bass"))->as<Fish>().look.asset;
            received = asset ? asset->files() : Files();
        });
        client.pair("7KQ2-M90D");
        QTRY_COMPARE(received, plank_files());
        // Too large for one message.
        const auto large = sandbox.read("assets/skin.png") + std::string(300'000, 'x');
        sandbox.write("assets/skin.png", large);
        publish();
        QTRY_VERIFY(received.at("assets/skin.png") == large);
    }
};

CREEL_SUITE(ArtTest);

} // namespace creel::test

#include "art_test.moc"
