#include "tests/runtime/leaderboard/support/diver.h"

#include "content/store/pack_file.h"
#include "runtime/core/ticks.h"
#include "tests/runtime/leaderboard/support/postgres.h"
#include "tests/support/anglers.h"

#include <array>
#include <thread>

namespace creel::test {

Files quick_dives(const Files& changes) {
    auto files = changes;
    files.insert(
        {{"project.json",
          R"({"format": 1, "name": "Quick Dives", "rules": {"dive": {"cast_ms": 0, "descend_ft_per_s": 500,
                      "descend_ms": 140, "stun_ms": 20, "retract_ft_per_s": 500, "width_ft": 10, "bonus_range": [1, 1]}}})"},
         {"spots/pond.json",
          R"({"name": "Mill Pond", "hooking": "dive", "depth_ft": 150, "fish": ["bass", "pike"]})"},
         {"spots/tarn.json",
          R"({"name": "High Tarn", "hooking": "dive", "depth_ft": 100, "fish": ["bass"]})"},
         {"spots/jetty.json", R"({"hooking": "bait", "fish": ["bass"]})"}});
    return pond(files);
}

QString pack_of(const Files& files, const QString& path) {
    if (const auto written = make_pack(content_of(files), path).and_then([](const PackFile& pack) {
            return write_output(pack.output, Force::no);
        });
        !written) {
        throw std::runtime_error(written.error().message.text());
    }
    return path;
}

void steer_at_random(Playthrough& run) {
    Random hand(run.recording().seed);
    const auto reach = run.plan().column.rules.width_ft.thousandths / 3;
    while (!run.cast().finished) {
        const auto direction = static_cast<int>(hand.between(-1, 1));
        const std::array inputs{Input::steer(direction), Input::steer(direction, Device::dpad),
                                Input::aim(static_cast<int>(hand.between(-reach, reach)))};
        // A fight refuses it, and runs its course.
        static_cast<void>(run.apply(inputs.at(static_cast<std::size_t>(hand.between(0, 2)))));
        wait_ticks(run, static_cast<int>(hand.between(1, 15)));
    }
}

Value PlayedRun::submission() const {
    return Value::Object{{"run_token", token}, {"inputs", inputs_json(recording)}, {"score", score}};
}

void PlayedRun::wait_until_due() const {
    std::this_thread::sleep_until(due);
}

HttpAnswer Diver::start(const std::string& spot, const std::string& name) {
    return post("/api/run/start", Value::Object{{"spot", spot}, {"name", name}});
}

PlayedRun Diver::play(const std::string& spot, const HttpAnswer& started) const {
    if (started.status != 200) {
        throw std::runtime_error("The start failed: " + started.body);
    }
    auto run = ranked_dive(content_, content_.find(Spot::kind(), spot),
                           static_cast<std::uint32_t>(started.number({"seed"})));
    steer_at_random(run);
    return {started.text({"run_token"}), run.recording(), run.cast().score,
            std::chrono::steady_clock::now() + (std::chrono::milliseconds(tick_ms) * run.recording().ticks)};
}

HttpAnswer Diver::submit(const PlayedRun& run) {
    run.wait_until_due();
    return post("/api/run/submit", run.submission());
}

void fill_leaderboard(const QString& database, const std::string& spot, int guests, int scores) {
    const auto sql = connect_to(database);
    sql->writing([&] {
        if (sql->is_postgres()) {
            sql->execute("SET LOCAL statement_timeout = 0");
        }
        const auto leaderboard_id = sql->number("SELECT id FROM boards WHERE spot = ?", {spot});
        sql->execute(
            QStringLiteral(
                "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1) "
                "INSERT INTO guests (guest_key, name, last_started_ms) SELECT 'filler ' || n, 'Angler ' || n, 0 FROM numbers")
                .arg(guests));
        sql->execute(
            QStringLiteral(
                "INSERT INTO runs (guest, started_ms, finished_ms, board, seed, score, rank, inputs, stats, moves) "
                "SELECT id, 0, 0, %1, id, id * 7919 % 1000003 % %2, 0, '', '{}', '' FROM guests")
                .arg(leaderboard_id)
                .arg(scores));
        sql->execute("INSERT INTO standings SELECT guest, board, score, id, 1, 0, 0, 0, 0, 0 FROM runs");
        sql->execute(
            "INSERT INTO score_counts SELECT board, score, COUNT(*) FROM standings GROUP BY board, score");
    });
}

} // namespace creel::test
