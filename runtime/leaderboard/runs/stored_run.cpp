#include "runtime/leaderboard/runs/stored_run.h"

#include "content/model/json/json_writer.h"
#include "runtime/core/run_stats.h"

#include <QCborArray>
#include <QCborStreamWriter>
#include <QCborValue>

#include <algorithm>
#include <array>

namespace creel::leaderboard {
namespace {

/// In the order of their enum.
constexpr std::array event_names{"spawn", "collision",   "near_miss", "dodge",  "hooked",    "phase",
                                 "score", "bite",        "fight",     "intent", "action",    "shrug",
                                 "beat",  "snag",        "mood",      "ending", "roll",      "duel",
                                 "deed",  "duel_ending", "flow",      "wear",   "switch_on", "switch_off"};
static_assert(event_names.size() == static_cast<std::size_t>(Event::Type::switch_off) + 1);

Value stats_json(const Playthrough& run, const RunStats& stats) {
    const auto fish = [&run](const std::optional<Catch>& caught) {
        Value json;
        if (caught) {
            json["fish"] = run.plan().candidates()[caught->candidate].record->id();
            json["weight_lb"] = caught->weight_lb;
        }
        return json;
    };
    return Value::Object{{"depth_reached_ft", stats.depth_reached_ft},
                         {"collisions", stats.collisions},
                         {"stuns", stats.stuns},
                         {"near_misses", stats.near_misses},
                         {"best_dodge_streak", stats.best_dodge_streak},
                         {"fish_caught", stats.fish_caught},
                         {"heaviest", fish(stats.heaviest)},
                         {"rarest", fish(stats.rarest)},
                         {"descent_ms", stats.descent_ms},
                         {"retract_ms", stats.retract_ms},
                         {"key_inputs", stats.key_inputs},
                         {"pointer_inputs", stats.pointer_inputs},
                         {"dpad_inputs", stats.dpad_inputs}};
}

QByteArray packed_moves(const MoveLog& log) {
    QByteArray bytes;
    QCborStreamWriter writer(&bytes);
    writer.startArray(log.size());
    for (const auto& event : log) {
        const std::array<qint64, 6> figures{
            static_cast<qint64>(event.type), event.tick, event.fish, event.x, event.depth, event.value};
        writer.startArray(figures.size());
        for (const auto each : figures) {
            writer.append(each);
        }
        writer.endArray();
    }
    writer.endArray();
    return bytes;
}

} // namespace

void RunTotals::add(const RunTotals& other) {
    runs += other.runs;
    fish_caught += other.fish_caught;
    collisions += other.collisions;
    near_misses += other.near_misses;
    best_dodge_streak = std::max(best_dodge_streak, other.best_dodge_streak);
    deepest = std::max(deepest, other.deepest);
}

StoredRun StoredRun::of(const Playthrough& run) {
    const auto stats = run_stats(run);
    return {.stats = write_json(stats_json(run, stats)),
            .moves = packed_moves(run.log()),
            .totals = {1, stats.fish_caught, stats.collisions, stats.near_misses, stats.best_dodge_streak,
                       stats.depth_reached_ft.thousandths}};
}

Value moves_json(const QByteArray& moves) {
    Value::List list;
    const auto events = QCborValue::fromCbor(moves).toArray();
    for (const auto& item : events) {
        const auto at = [figures = item.toArray()](qsizetype index) { return figures.at(index).toInteger(); };
        list.emplace_back(Value::Object{{"type", event_names.at(static_cast<std::size_t>(at(0)))},
                                        {"tick", at(1)},
                                        {"fish", at(2)},
                                        {"x", at(3)},
                                        {"depth", at(4)},
                                        {"value", at(5)}});
    }
    return list;
}

std::string joined_inputs(const Value& inputs) {
    std::string joined;
    for (const auto& line : *inputs.list()) {
        joined.append(*line.text()).append("\n");
    }
    return joined;
}

Value split_inputs(const std::string& joined) {
    Value::List lines;
    for (std::size_t from = 0, to = 0; (to = joined.find('\n', from)) != std::string::npos; from = to + 1) {
        lines.emplace_back(joined.substr(from, to - from));
    }
    return lines;
}

} // namespace creel::leaderboard
