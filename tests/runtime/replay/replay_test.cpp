#include "content/model/asset_uses.h"
#include "content/model/edit/record_edits.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/starter/starter.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/replay.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <set>

namespace creel::test {

class ReplayTest : public QObject {
    Q_OBJECT

    using Do = CareerInput::Type;

    /// A fight, two dace, and a journey to sell them.
    static Run an_outing() {
        Played game(valley());
        Run run{.career = game.career};
        game.fish("mill_pond");
        game.fish("brook", 2);
        game.must(Do::travel, "town");
        game.must(Do::sell);
        run.inputs = game.inputs;
        return run;
    }

    static Value recorded() { return record_playtest(content_of(valley()), an_outing(), "A note").value(); }

    static Replay replayed(const Snapshot& content, const Value& fields) {
        return replay(content, content_hash(content), Record::make(key_of("playtests/outing"), fields));
    }

    /// `code field`, or nothing if it matches.
    static QString verdict(const Files& files, const Value& fields = recorded()) {
        const auto difference = replayed(content_of(files), fields).difference;
        return difference
                   ? QString::fromStdString(std::string(difference->code) + ' ' + difference->field.text())
                   : QString();
    }

    static Value with(const Path& field, std::string_view value) {
        auto fields = recorded();
        set_value(fields, field, json(value));
        return fields;
    }

private Q_SLOTS:
    void a_line_means_one_input_and_is_written_one_way() {
        for (const std::string text : {"travel town", "sell", "hook", "cap_size large", "0 steer left",
                                       "7 steer none by dpad", "9 aim -4200", "9 aim 0 by key", "3 wait",
                                       "3 yank cancel by pointer", "3 combo toward_angler cancel",
                                       "3 block 2", "5 strike", "5 flee", "5 item 1", "90 end", "12 stop"}) {
            QCOMPARE(line_text(parse_line(text).value_or(CastEnd())), text);
        }
        QVERIFY((parse_line("3 block 2") == InputLine(TimedInput{3, Input::act(Action::block(1).code())})));
        for (const std::string text : {"", "fly", "3", "3 yank", "3 yank hard", "3 block 0", "3 block 999",
                                       "-1 wait", "03 wait", "3 aim 99999999999", "3  wait", "x end"}) {
            QVERIFY2(!parse_line(text), text.c_str());
        }
    }

    void a_position_counts_ticks_and_inputs() {
        const Recording whole{.inputs = {{2, Input::act(0)}, {2, Input::act(1)}, {4, Input::act(0)}},
                              .ticks = 6};
        for (int position = 0; position <= whole.length(); ++position) {
            QCOMPARE(whole.until(position).length(), position);
        }
        QVERIFY((whole.until(3) == Recording{.inputs = {whole.inputs.front()}, .ticks = 2}));
        QVERIFY(whole.until(99) == whole);
    }

    void on_the_same_content_the_first_checksum_that_differs_is_named() {
        QCOMPARE(verdict(valley()), "");
        QCOMPARE(verdict(valley(), with({"checksums", 2U}, R"("00000000")")), "replay-checksum checksums[2]");
        QCOMPARE(verdict(valley(), with({"career", "seed"}, "2")), "replay-checksum checksums[1]");
        QCOMPARE(verdict(valley(), with({"checksums"}, "[]")), "bad-replay checksums");
    }

    void on_other_content_the_first_illegal_input_or_unmet_outcome_is_named() {
        const auto harmless = with_field(valley(), "fish/dace", {"weight_lb"}, "2");
        QCOMPARE(verdict(harmless), "");
        QVERIFY(!replayed(content_of(harmless), recorded()).same_content);
        QCOMPARE(verdict(with_field(valley(), "fish/dace", {"price"}, "6")), "replay-outcome expect.money");
        QCOMPARE(verdict(with_field(valley(), "fish/dace", {"points"}, "6")), "replay-outcome expect.score");
        QCOMPARE(verdict(with_field(valley(), "spots/brook", {"fish"}, R"(["chub"])")),
                 "replay-outcome expect.landed");
        QCOMPARE(verdict(with_field(valley(), "gear/cane", {"effects"}, "{}")), "replay-input inputs[1]");
        QCOMPARE(verdict(with_field(valley(), "tiles/snag", {"snag"}, R"("many")")),
                 "replay-input inputs[0]");
        QVERIFY(verdict(with_field(valley(), "places/town", {"requires", "tier"}, "2"))
                    .startsWith("replay-input"));
    }

    void an_update_accepts_an_outcome_but_not_an_illegal_input() {
        const auto dearer = with_field(valley(), "fish/dace", {"price"}, "6");
        const auto updated = replayed(content_of(dearer), recorded()).updated.value_or(Value());
        QCOMPARE(verdict(dearer, updated), "");
        QVERIFY(replayed(content_of(dearer), updated).same_content);
        QCOMPARE(*updated.find("note"), Value("A note"));
        QVERIFY(
            !replayed(content_of(with_field(valley(), "gear/cane", {"effects"}, "{}")), recorded()).updated);
    }

    void a_cast_that_no_longer_ends_cannot_be_accepted() {
        Played game(valley());
        game.must(Do::play_in_turns);
        const auto start = game.career;
        game.fish("mill_pond");
        const auto fields =
            record_playtest(game.content, {.career = start, .inputs = {game.inputs.back()}}, {}).value();
        auto cut_short = fields;
        auto& lines = *cut_short["inputs"].list();
        lines.erase(lines.begin() + 2, lines.end() - 1);
        const auto harmless = with_field(valley(), "fish/dace", {"weight_lb"}, "2");
        QCOMPARE(verdict(harmless, fields), "");
        QCOMPARE(verdict(harmless, cut_short), "replay-input inputs[2]");
        QVERIFY(!replayed(content_of(harmless), cut_short).updated);
    }

    void whole_numbers_may_have_a_point_and_neither_id_nor_schema_is_content() {
        QCOMPARE(verdict(valley(), with({"career", "money"}, "10.0")), "");
        const auto text = write_json(recorded());
        const auto pointed = QString::fromStdString(text).replace("\"money\": 10", "\"money\": 1.0e1");
        auto files = with_field(valley(), "project", {"id"}, R"("mine")");
        const auto content = content_of(with_field(files, "fish/dace", {"$schema"}, R"("fish.json")"));
        const auto result =
            replay(content, content_hash(content), record_of("playtests/outing", pointed.toStdString()));
        QVERIFY(pointed.toStdString() != text && result.same_content && !result.difference);
    }

    void a_bug_report_keeps_the_casts_time_and_leaves_out_the_teams_notes() {
        const auto plain =
            with_field(pond({{"seasons/thaw.json", "{}"}}), "fish/bass", {"when", "seasons"}, R"(["thaw"])");
        const auto content = content_of(with_field(plain, "fish/bass", {"note"}, R"("Ask the lawyers")"));
        QCOMPARE(content_hash(content), content_hash(content_of(plain)));
        const Run run{.angler = {.when = {.hour = 5, .season = "thaw"}},
                      .seed = 1,
                      .inputs = {{Do::cast, "pond", {.ticks = 60}}}};
        const Sandbox sandbox;
        const auto path = sandbox.beside("bug.creelbug");
        QVERIFY(write_bug_report(content, run, {}, path) && read_replay_file(path));
        QVERIFY(read_text(path).find("lawyers") == std::string::npos);
        const auto report = json(read_text(path));
        QCOMPARE(*value_at(report, {"playtest", "angler", "when"}), json(R"({"hour": 5, "season": "thaw"})"));
        QVERIFY(!replay(content, content_hash(content), read_replay_file(path).value().playtest).difference);
        QVERIFY(value_at(record_playtest(content_of(pond()), run, {}).value(), {"angler", "when"}) ==
                nullptr);
    }

    void a_bug_report_holds_the_models_that_its_run_shows_and_replaces_only_its_like() {
        auto files = pond_with_plank();
        files["assets/other.glb"] = plank_glb();
        files["fish/eel.json"] = R"({"look": {"model": "other.glb"}})";
        const Sandbox sandbox(files);
        const auto content = load_content(sandbox.project()).value().content;
        const Run run{.seed = 1, .inputs = {{Do::cast, "pond", {.ticks = 60}}}};
        const auto path = sandbox.beside("bug.creelbug");
        write_text(path, "notes");
        QCOMPARE(write_bug_report(content, run, {}, path).error().cause, Failure::Cause::occupied);
        QCOMPARE(read_text(path), "notes");
        QVERIFY(write_bug_report(content, run, {}, path, Force::yes) &&
                write_bug_report(content, run, {}, path));

        const auto played = read_replay_file(path).value().content.value_or(Snapshot());
        QCOMPARE(used_assets(played).size(), 1U);
        const auto model = played.find(key_of("fish/bass"))->as<Fish>().look.asset;
        QVERIFY(model && model->files() == plank_files() && model->data());

        auto report = json(read_text(path));
        report["bug_report"] = json("1.0");
        write_text(path, write_json(report));
        QVERIFY(read_replay_file(path));
        for (const auto& [file, text] : {std::pair{"assets/skin.png", "no base64!"}, {"../skin.png", ""}}) {
            auto damaged = report;
            damaged["assets"][file] = text;
            write_text(path, write_json(damaged));
            QCOMPARE(read_replay_file(path).error().findings.at(0).code, "bad-replay");
        }
    }

    void renames_are_followed() {
        auto content = content_of(valley({{"playtests/outing.json", write_json(recorded())}}));
        for (const auto* record : {"fish/dace", "spots/brook", "places/town", "gear/cane"}) {
            content = content.with(rename_record(content, key_of(record), "renamed").value());
        }
        QVERIFY(!replay(content, content_hash(content), content.find(key_of("playtests/outing"))).difference);
    }

    void a_damaged_replay_or_one_of_later_rules_says_so() {
        QCOMPARE(verdict(valley(), with({"inputs", 1U}, R"("7 dance")")), "bad-replay inputs[1]");
        QCOMPARE(verdict(valley(), with({"inputs", 0U}, R"("7 wait")")), "bad-replay inputs[0]");
        QCOMPARE(verdict(valley(), with({"inputs", 1U}, R"("sell")")), "bad-replay inputs[1]");
        QCOMPARE(verdict(valley(), with({"inputs"}, "5")), "bad-replay inputs");
        QCOMPARE(verdict(valley(), with({"career", "money"}, "-1")), "bad-replay career");
        QCOMPARE(verdict(valley(), with({"career", "monee"}, "1")), "bad-replay career");
        QCOMPARE(verdict(valley(), json(R"({"rules_version": 1, "inputs": ["cast brook"]})")),
                 "bad-replay inputs");
        QCOMPARE(verdict(valley(), json("{}")), "bad-replay rules_version");
        QCOMPARE(verdict(valley(), with({"rules_version"}, "3")), "newer-format rules_version");
    }

    void a_bug_report_holds_the_content_as_played_and_a_moment_in_a_cast() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("bug.creelbug");
        const auto content = content_of(with_field(valley(), "fish/perch", {"draft"}, "true"));
        const Run run{.angler = {.gear = {"cane"}, .forced_fish = "perch"},
                      .seed = UINT32_MAX,
                      .inputs = {{Do::cast, "mill_pond", {.ticks = 260}}}};
        QVERIFY(write_bug_report(content, run, "It <b>sulks</b>", path));

        const auto report = read_replay_file(path).value();
        const auto played = report.content.value_or(Snapshot());
        QVERIFY(played.edit_towards(content).empty());
        const auto result = replay(played, content_hash(played), report.playtest);
        const auto moment = result.last_cast.value_or(Moment());
        QVERIFY(!result.difference && moment.angler == run.angler &&
                (moment.recording == Recording{.seed = UINT32_MAX, .ticks = 260}));

        const auto text = QString::fromStdString(read_text(path));
        for (const auto& [damaged, code] :
             {std::pair{text.left(900), "bad-replay"},
              {QString(text).replace("\"price\": 5", "\"price\": 6"), "bad-replay"},
              {QString(text).replace("fish/dace.json", "../dace.json"), "bad-replay"},
              {QString(text).replace("\"bug_report\": 1", "\"bug_report\": 2"), "newer-format"}}) {
            write_text(path, damaged.toStdString());
            QCOMPARE(read_replay_file(path).error().findings.at(0).code, code);
        }
    }

    void a_replay_past_a_limit_names_it() {
        const Sandbox sandbox;
        const auto path = sandbox.beside("big.creelbug");
        const std::string half(limits::record_bytes / 2, 'x');
        const Value large = Value::Object{{"name", half}, {"description", half}};
        const Value small = Value::Object();
        Value::Object crowd;
        for (std::size_t number = 0; number <= limits::records; ++number) {
            crowd.push_back({std::to_string(number), 0});
        }
        const auto report = [](const Value& playtest, const Value& content) {
            return write_json(Value::Object{{"bug_report", 1}, {"playtest", playtest}, {"content", content}});
        };
        for (const auto& text :
             {std::string(40, '['), write_json(large), report(large, small),
              report(small, Value::Object{{"fish/eel.json", large}}), report(small, crowd)}) {
            write_text(path, text);
            QCOMPARE(read_replay_file(path).error().findings.at(0).code, "limit");
        }
        QVERIFY(QFile::resize(path, limits::save_bytes + 1));
        QCOMPARE(read_replay_file(path).error().findings.at(0).code, "limit");
    }

    void a_pack_leaves_playtests_out_and_has_the_hash_that_they_record() {
        const Sandbox sandbox;
        const auto pack = sandbox.beside("game.creelpack");
        const auto exported = export_pack(
            content_of(valley({{"playtests/outing.json", write_json(recorded())}})), pack, {.strict = true});
        QCOMPARE(Value(exported.value().manifest.hash()), *recorded().find("content_hash"));
        QVERIFY(load_pack(pack)->content.records(Playtest::kind()).empty());
    }

    /// After a change to the starter, run `creel test content/starter --update`.
    void the_starters_playtests_match_by_checksum_and_cover_each_kind_of_fishing() {
        const auto content = starter_project();
        std::set<std::pair<Hooking, Landing>> covered;
        for (const auto& playtest : content.records(Playtest::kind())) {
            const auto result = replay(content, content_hash(content), playtest);
            QVERIFY2(result.same_content && !result.difference, playtest->id().c_str());
            if (const auto spot = content.find(Spot::kind(), result.last_cast.value_or(Moment()).spot)) {
                covered.emplace(spot->as<Spot>().hooking, spot->as<Spot>().landing);
            }
        }
        for (const auto& spot : content.records(Spot::kind())) {
            QVERIFY(covered.contains({spot->as<Spot>().hooking, spot->as<Spot>().landing}));
        }
    }

    void a_playtest_expects_the_quests_gear_and_xp_that_it_names() {
        const auto files =
            with_field(valley(), "quests/errand", {"reward"}, R"({"xp": 5, "gear": ["stakes"]})");
        Played game(files);
        Run run{.career = game.career};
        game.must(CareerInput::Type::accept, "errand");
        game.fish("brook", 2);
        game.must(CareerInput::Type::hand_in, "errand");
        run.inputs = game.inputs;
        auto fields = record_playtest(game.content, run, "").value();
        const auto replayed = [&fields](const Files& changed) {
            return replay(content_of(changed), "", Record::make(key_of("playtests/a"), fields));
        };
        const auto fault = [&](const Files& changed) {
            return replayed(changed).difference.value_or(Finding()).field.text();
        };
        QCOMPARE(fault(files), "");
        const auto richer = with_field(files, "quests/errand", {"reward", "xp"}, "6");
        QCOMPARE(fault(richer), "expect.xp");
        QCOMPARE(fault(with_field(files, "quests/errand", {"reward", "gear"}, "[]")), "expect.gear");
        erase_value(fields, {"expect", "xp"});
        QCOMPARE(fault(richer), "");
        QVERIFY(!Record::make(key_of("playtests/a"), replayed(richer).updated.value_or(Value()))
                     ->as<Playtest>()
                     .expect.xp);
        fields["inputs"].list()->pop_back();
        QCOMPARE(fault(files), "expect.quests");
    }
};

CREEL_SUITE(ReplayTest);

} // namespace creel::test

#include "replay_test.moc"
