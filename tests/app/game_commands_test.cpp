#include "content/model/json/json_writer.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QRegularExpression>

#include <set>

namespace creel::test {

class GameCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void each_new_project_has_an_id_that_its_playtests_do_not_count() {
        const Sandbox sandbox;
        std::set<std::string> ids;
        for (const auto& words : {QStringList{"one"}, {"two"}, {"three", "--empty"}}) {
            const auto folder = sandbox.beside(words.front());
            QCOMPARE(run_creel(QStringList{"new", folder} + words.mid(1)).status, 0);
            ids.insert(*json(read_text(folder + "/project.json"))["id"].text());
        }
        QCOMPARE(ids.size(), 3U);
        QCOMPARE(run_creel({"test", sandbox.beside("one"), "--json"}).at({"playtests", 0U, "same_content"}),
                 Value(true));
    }

    void rename_takes_namesakes_along_only_when_asked() {
        const Sandbox sandbox(valley());
        QCOMPARE(run_creel({"rename", sandbox.project(), "bosses", "old_whiskers", "cat", "--with-namesakes"})
                     .status,
                 0);
        QCOMPARE(run_creel({"rename", sandbox.project(), "bosses", "cat", "dog"}).status, 0);
        QCOMPARE(json(sandbox.read("bosses/dog.json"))["fish"], Value("cat"));
    }

    void shards_merge_alike_after_a_tool_has_written_their_numbers_as_doubles() {
        const Sandbox sandbox(valley());
        QStringList merge{"simulate", "--json", "--merge"};
        for (const QString shard : {"1", "2"}) {
            merge << sandbox.beside(shard);
            write_text(merge.back(), run_creel({"simulate", sandbox.project(), "brook", "--runs", "20",
                                                "--shard", shard + "/2", "--json"})
                                         .out.toStdString());
        }
        const auto plain = run_creel(merge);
        QVERIFY2(plain.status == 0, qPrintable(plain.out + plain.err));
        const auto text = QString::fromStdString(read_text(merge.back()));
        write_text(merge.back(),
                   QString(text).replace(QRegularExpression("(: \\d+)(?=,?\\n)"), "\\1.0").toStdString());
        QVERIFY(read_text(merge.back()) != text.toStdString());
        QCOMPARE(run_creel(merge).out, plain.out);

        auto fields = json(text.toStdString());
        fields["counts"]["shards"] = json("2.5");
        write_text(merge.back(), write_json(fields));
        QCOMPARE(run_creel(merge).at({"findings", 0U, "code"}), Value("bad-shard"));
    }
};

CREEL_SUITE(GameCommandsTest);

} // namespace creel::test

#include "game_commands_test.moc"
