#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/model/json/json_writer.h"
#include "editor/window/main_window.h"
#include "tests/support/lake.h"

#include <QApplication>
#include <QElapsedTimer>

#include <array>

namespace creel::benchmark {
namespace {

test::Files crowded_lake(const std::string& hooking, int fish, int baits) {
    constexpr std::array tastes{"meat", "insect", "fruit"};
    auto files = test::lake();
    files.erase("baits/grub.json");
    files.erase("bait_tables/bank.json");
    Value::List ids;
    for (int index = 0; index < fish; ++index) {
        const auto id = std::string("fish_").append(std::to_string(index));
        ids.emplace_back(id);
        files[std::string("fish/").append(id).append(".json")] =
            write_json(Value::Object{{"rank", 1 + (index % 20)},
                                     {"rarity", 1 + (index % 7)},
                                     {"likes", tastes.at(static_cast<std::size_t>(index) % tastes.size())},
                                     {"depth_ft", Cell{index % 90, 91 + (index * 7 % 110)}},
                                     {"duel", Value::Object{{"hp", 4 + (index % 20)}}}});
    }
    for (int index = 0; index < baits; ++index) {
        files[std::string("baits/bait_").append(std::to_string(index)).append(".json")] =
            write_json(Value::Object{
                {"type", tastes.at(static_cast<std::size_t>(index) % tastes.size())},
                {"effects",
                 Value::Object{
                     {"catch_bonus", index % 5},
                     {"attracts",
                      Value::Object{{*ids.at(static_cast<std::size_t>(index % fish)).text(), 2}}}}}});
    }
    files["spots/lake.json"] = write_json(
        Value::Object{{"hooking", hooking}, {"landing", "duel"}, {"depth_ft", 200}, {"fish", ids}});
    return files;
}

/// From an edit of a bait until the Bait page has painted the odds of every fish on every bait.
Samples matrix_ms(const std::string& hooking, int fish, int baits) {
    const test::Sandbox sandbox(crowded_lake(hooking, fish, baits));
    MainWindow window;
    window.files().open(sandbox.project());
    window.show();
    const auto bait = test::key_of("baits/bait_0");
    window.document().select({.record = bait});
    wait_ms(1500);
    Samples samples;
    for (int bonus = 1; bonus <= 21; ++bonus) {
        QElapsedTimer timer;
        timer.start();
        window.document().apply({bait, {"effects", "catch_bonus"}, bonus});
        QApplication::sendPostedEvents();
        samples.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        wait_ms(120);
    }
    window.hide();
    return samples;
}

} // namespace

void measure_the_matrix(const Starter& /*starter*/) {
    for (const auto* hooking : {"dice", "range", "bait", "dive"}) {
        const auto delay = percentile(matrix_ms(hooking, 200, 50), 50);
        report(QStringLiteral("200 fish × 50 baits, %1").arg(hooking), figure(delay, "ms"),
               "2 × 1 " + figure(percentile(matrix_ms(hooking, 2, 1), 50), "ms"), "under 50 ms", delay < 50);
    }
}

} // namespace creel::benchmark
