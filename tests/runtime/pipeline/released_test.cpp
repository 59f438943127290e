#include "runtime/pipeline/check.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "tests/support/anglers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

/// The files under tests/frozen are as users stored them, and never change. Every later version must pass
/// this.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QString frozen(const QString& name) { return CREEL_SOURCE_DIR "/tests/frozen/format_1/" + name; }

private Q_SLOTS:
    void a_format_1_project_opens_whole() {
        const auto project = load_content(frozen("project")).value();
        QVERIFY(!any_blocks(check_content(project.content, project.strays), true));
        QCOMPARE(project.content.all_records().size(), 5U);
        for (const auto& record : project.content.all_records()) {
            QCOMPARE(record->text(),
                     read_text(frozen("project/") + QString::fromStdString(record->key().file())));
        }
    }

    void a_format_1_pack_loads_and_is_what_its_project_exports() {
        const auto project = load_content(frozen("project")).value().content;
        QVERIFY(load_pack(frozen("game.creelpack"))
                    .value()
                    .content.edit_towards(project.without_drafts())
                    .empty());
        const Sandbox sandbox;
        QCOMPARE(export_pack(project, sandbox.beside("game.creelpack"))->manifest.hash(),
                 load_pack(frozen("game.creelpack"))->manifest.hash());
    }

    void rules_version_1_plays_the_same_run() {
        auto run = cast_at(load_pack(frozen("game.creelpack")).value().content, "reef", 2026);
        zigzag(run);
        QCOMPARE(run.cast().score, 55);
        QCOMPARE(run.checksum(), 2598965944866078315U);
    }
};

CREEL_SUITE(ReleasedTest);

} // namespace creel::test

#include "released_test.moc"
