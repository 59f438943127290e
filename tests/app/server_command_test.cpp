#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/decimal_commas.h"
#include "tests/support/suite.h"

namespace creel::test {

class ServerCommandTest : public QObject {
    Q_OBJECT

    BothDatabases databases_;
    Sandbox box_;
    QString pack_ = pack_of(quick_dives(), box_.beside("game.creelpack"));

    /// The status and standard error of a server that does not come to serve.
    QString complaint(const QStringList& arguments) const {
        const auto ran = run_program(
            program_path("creel-server"),
            QStringList{"--listen", "127.0.0.1:0", "--db", box_.beside("unused.sqlite")} + arguments);
        return QString::number(ran.status) + ' ' + ran.out + ran.err;
    }

    static bool says(const QString& said, int status, const QString& words) {
        const bool does = said.startsWith(QString::number(status) + ' ') && said.contains(words);
        if (!does) {
            qWarning("It said: %s", qPrintable(said));
        }
        return does;
    }

private Q_SLOTS:
    void help_and_version_need_no_pack() {
        QVERIFY(says(complaint({"--help"}), 0, "--trusted-proxy"));
        QVERIFY(says(complaint({"-h"}).simplified(), 0, "(default: 127.0.0.1:8080)"));
        QCOMPARE(complaint({"--version"}), "0 creel-server " CREEL_VERSION "\n");
    }

    void wrong_usage_is_explained() {
        QVERIFY(says(complaint({}), 2, "PACK or --web is required"));
        QVERIFY(says(complaint({pack_, "second.creelpack"}), 2, "second.creelpack"));
        QVERIFY(
            says(complaint({"--trusted-proxy", "nginx", "--trusted-proxy", "127.0.0.1", pack_}), 2, "nginx"));
        QVERIFY(
            says(complaint({"--trusted-proxy", "127.0.0.1", "--trusted-proxy=nginx", pack_}), 2, "nginx"));
        QVERIFY(says(complaint({pack_, "--fast"}), 2, "fast"));
        for (const auto& [flag, value] : {std::pair{"--listen", "127.0.0.1"},
                                          {"--listen", "127.0.0.1:70000"},
                                          {"--listen", "8080"},
                                          {"--token-life", "0"},
                                          {"--guest-starts", "-1"},
                                          {"--timeout", "soon"},
                                          {"--trusted-proxy", "nginx"}}) {
            QVERIFY(says(complaint({pack_, flag, value}), 2, QString(flag) + " takes"));
        }
    }

    void a_bad_pack_is_explained() {
        QVERIFY(says(complaint({box_.beside("missing.creelpack")}), 2, "missing.creelpack"));
        write_text(box_.beside("junk.creelpack"), "junk");
        QVERIFY(says(complaint({box_.beside("junk.creelpack")}), 1, "junk.creelpack"));
        QVERIFY(says(complaint({pack_of(with_field(pond(), "spots/pond", {"fish", 0UL}, "\"eel\""),
                                        box_.beside("broken.creelpack"))}),
                     1, "missing-reference"));
        QVERIFY(says(complaint({pack_of(with_field(pond(), "spots/pond", {"hooking"}, "\"bait\""),
                                        box_.beside("dry.creelpack"))}),
                     1, "nothing to rank"));
        QVERIFY(!QFile::exists(box_.beside("unused.sqlite")));
    }

    void a_taken_port_is_explained() {
        ServerProcess first(pack_);
        QCOMPARE(first.url(), "http://127.0.0.1:" + QString::number(first.port()));
        QVERIFY(says(complaint({pack_, "--listen", "localhost:" + QString::number(first.port())}), 2,
                     "Cannot listen on port " + QString::number(first.port())));
        QVERIFY(!QFile::exists(box_.beside("unused.sqlite")));
    }

    void a_stop_may_be_followed_at_once_by_a_start_on_the_same_port() {
        ServerProcess first(pack_);
        HttpClient client(first.port());
        QCOMPARE(client.get("/healthz").verdict(), "200");
        QCOMPARE(first.stop(), 0);
        ServerProcess second(pack_, {}, {"--listen", "127.0.0.1:" + QString::number(first.port())});
        QCOMPARE(second.url(), first.url());
        QCOMPARE(client.get("/healthz").verdict(), "200");
    }

    void a_file_that_is_no_leaderboard_is_left_alone() {
        QVERIFY(says(complaint({pack_, "--db", box_.beside("no/such/folder.sqlite")}), 2,
                     "folder.sqlite: No such file"));
        const auto other = box_.beside("other.sqlite");
        connect_to(other)->execute("CREATE TABLE recipes (name TEXT)");
        const std::array before{read_text(pack_), read_text(other)};
        QVERIFY(says(complaint({pack_, "--db", pack_}), 2, "not a database"));
        QVERIFY(says(complaint({pack_, "--db", other}), 1, "some other program"));
        QVERIFY(before == (std::array{read_text(pack_), read_text(other)}));
    }

    void a_database_that_cannot_be_reached_is_explained_without_its_password() {
        auto& postgres = databases_.postgres();
        const auto host = QUrl(postgres.url_of("postgres")).authority().section('@', -1);
        const auto with = [this](const QString& url) { return complaint({pack_, "--db", url}); };
        QStringList said{with("postgresql://creel:hunter2@" + host + "/postgres"),
                         with("postgres://creel@" + host + "/postgres?password=hunter2"),
                         with(postgres.url_of("missing"))};
        QVERIFY(says(said[0], 2, "postgresql://creel@" + host + "/postgres: "));
        QVERIFY(says(said[0], 2, "password authentication failed"));
        QVERIFY(says(said[1], 2, "password authentication failed"));
        QVERIFY(says(said[2], 2, "does not exist"));
        postgres.stop();
        said << with(postgres.url_of("postgres"));
        postgres.start();
        QVERIFY(says(said[3], 2, "Connection refused"));
        QVERIFY(!said.join(' ').contains(QRegularExpression("hunter2|pike")));
    }

    void a_database_must_hold_any_name_and_may_be_on_any_of_several_hosts() {
        auto& postgres = databases_.postgres();
        for (const QString encoding : {"latin1", "euc_jp", "sql_ascii"}) {
            connect_to(postgres.url_of("postgres"))
                ->execute(
                    QStringLiteral("CREATE DATABASE %1 ENCODING '%1' TEMPLATE template0").arg(encoding));
        }
        QVERIFY(says(complaint({pack_, "--db", postgres.url_of("latin1")}), 1, "LATIN1, which cannot hold"));
        QVERIFY(says(complaint({pack_, "--db", postgres.url_of("euc_jp")}), 1, "createdb --encoding=UTF8"));
        QVERIFY(connect_to(postgres.url_of("latin1"))->tables().isEmpty());

        // The first host is a socket folder of this test's, in which nothing listens.
        const auto nowhere = '@' + QUrl::toPercentEncoding(box_.beside("none")) + ":1,";
        for (auto url : {postgres.url_of("sql_ascii"), postgres.new_database()}) {
            ServerFixture fixture(url.replace('@', nowhere));
            auto guest = fixture.diver();
            guest.dive("pond", "アユ");
            QCOMPARE(guest.get("/api/leaders?spot=pond").at({"leaders", std::size_t{0}, "name"}),
                     Value("アユ"));
        }
        const auto parsed =
            leaderboard::DatabaseAddress::parse("postgres://me:pw@[::1]:5433,localhost/x").value();
        QVERIFY(
            parsed.options.contains("host='::1,localhost' port='5433,' target_session_attrs='read-write'"));
        QCOMPARE(parsed.shown(), "postgresql://me@[::1]:5433,localhost/x");
    }

    void its_answers_are_the_same_with_decimal_commas() {
        const QString frozen = CREEL_SOURCE_DIR "/tests/frozen/format_1/";
        write_text(box_.beside("abroad.sqlite"), read_text(frozen + "leaderboard.sqlite"));
        const auto answers = [&] {
            ServerProcess server(frozen + "game.creelpack", box_.beside("abroad.sqlite"));
            HttpClient heron(server.port());
            heron.cookie = "creel_guest=e5181c7140cc7dc5e9f17738d9d9090fe0802ab337372ca6f04d02490c0913cf";
            std::string bodies;
            for (const auto* path :
                 {"/api/me", "/api/leaders?spot=reef", "/api/runs/1", "/leaders?spot=reef"}) {
                bodies += heron.get(path).body;
            }
            return bodies;
        };
        const auto plain = answers();
        QVERIFY(plain.find("59.78") != std::string::npos && plain.find("<table") != std::string::npos);
        const DecimalCommas german;
        QCOMPARE(answers(), plain);
    }

    void a_url_that_could_be_misread_is_refused_unquoted() {
        for (const auto* text :
             {"postgresql://creel:hun/ter2@localhost/x", "postgresql://creel:12/ter2@localhost/x",
              "postgresql://creel:12?ter2@localhost/x", "postgresql://creel:12#ter2@localhost/x",
              "mysql://creel:hunter2@localhost/x", "postgresql:/creel:hunter2@localhost/x",
              "postgresql://creel:hunter2@localhost:70000,localhost/x", "host=localhost password=hunter2",
              ""}) {
            const auto parsed = leaderboard::DatabaseAddress::parse(text);
            QVERIFY2(!parsed && parsed.error().text().find("ter2") == std::string::npos, text);
        }
    }

    void with_no_flag_it_keeps_a_private_file_in_the_current_folder() {
        const QTemporaryDir folder;
        QProcess server;
        server.setWorkingDirectory(folder.path());
        server.start(program_path("creel-server"), {pack_, "--listen", "127.0.0.1:0"});
        QVERIFY(server.waitForReadyRead());
        server.terminate();
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.readAllStandardOutput().count('\n'), 1);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"leaderboard.sqlite"});
        QVERIFY(!QFile::permissions(folder.filePath("leaderboard.sqlite"))
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void a_backup_made_while_it_runs_serves_the_same_leaderboard() {
        ServerFixture fixture;
        auto guest = fixture.diver();
        guest.dive("pond", "Heron");
        const auto ranking = guest.get("/api/leaders?spot=pond");
        connect_to(fixture.database)->execute("VACUUM INTO '" + box_.beside("backup.sqlite") + '\'');
        ServerProcess restored(fixture.pack, box_.beside("backup.sqlite"));
        guest.move_to(restored.port());
        QCOMPARE(ranking.number({"total"}), 1);
        QCOMPARE(guest.get("/api/leaders?spot=pond").body, ranking.body);
    }

    void the_frozen_database_opens_whole() {
        const QString frozen = CREEL_SOURCE_DIR "/tests/frozen/format_1/";
        write_text(box_.beside("frozen.sqlite"), read_text(frozen + "leaderboard.sqlite"));
        ServerProcess server(frozen + "game.creelpack", box_.beside("frozen.sqlite"));
        HttpClient heron(server.port());
        heron.cookie = "creel_guest=e5181c7140cc7dc5e9f17738d9d9090fe0802ab337372ca6f04d02490c0913cf";
        QCOMPARE(heron.get("/api/leaders?spot=reef").at({"leaders"}),
                 Value(Value::List{
                     Value::Object{
                         {"rank", 1}, {"name", "Żaba 🎣"}, {"score", 169}, {"run_id", 2}, {"mine", false}},
                     Value::Object{
                         {"rank", 2}, {"name", "Heron"}, {"score", 89}, {"run_id", 1}, {"mine", true}}}));
        const auto me = heron.get("/api/me");
        for (const auto& [key, figure] : {std::pair<const char*, Value>{"runs", 2},
                                          {"fish_caught", 7},
                                          {"collisions", 14},
                                          {"near_misses", 2},
                                          {"best_dodge_streak", 7},
                                          {"deepest_ft", 59.78_dec}}) {
            QCOMPARE(me.at({key}), figure);
        }
        for (const auto& [id, score] : {std::pair{"1", 89}, {"2", 169}, {"3", 38}}) {
            const auto run = heron.get(std::string("/api/runs/") + id);
            QCOMPARE(run.number({"score"}), score);
            QCOMPARE(run.number({"replay", "expect", "score"}), score);
            QCOMPARE(run.number({"stats", "dpad_inputs"}), 1);
            QCOMPARE(run.number({"moves", run.at({"moves"}).list()->size() - 1, "value"}), score);
        }
        // Its key still verifies its tokens, and it still has their answers.
        const auto again = heron.post(
            "/api/run/submit",
            Value::Object{
                {"run_token",
                 "1.9be19b3d8bd00f3789b40fb0700e9154.d9ed1c39a3eb15b1d1122c77179ba328c319ca5f484b50cd1ece4ef784e6aa04."
                 "1.reef.847899839.1798217373363.1798218273363.hAWCHontX8Vp3Lh0efyKXXle3_WmCDBAcUYXFEGjCHQ"},
                {"inputs", Value::List{"75 steer left", "90 aim -1500", "131 steer right by dpad",
                                       "140 steer none", "412 end"}},
                {"score", 38}});
        QCOMPARE(again.json(), Value(Value::Object{{"run_id", 3},
                                                   {"score", 38},
                                                   {"rank", 2},
                                                   {"is_best", false},
                                                   {"best_score", 89},
                                                   {"best_rank", 2}}));
        QCOMPARE(heron.post("/api/run/start", Value::Object{{"spot", "reef"}}).text({"name"}), "Heron");
    }
};

CREEL_SUITE(ServerCommandTest);

} // namespace creel::test

#include "server_command_test.moc"
