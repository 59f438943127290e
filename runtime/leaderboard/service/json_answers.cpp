#include "runtime/leaderboard/service/json_answers.h"

#include "content/model/json/json_reader.h"
#include "runtime/leaderboard/http/clock.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/ranked_dive.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/saved_values.h"

namespace creel::leaderboard {
namespace {

Value leader_json(const Leader& leader) {
    return Value::Object{{"rank", leader.rank},
                         {"name", leader.name},
                         {"score", leader.score},
                         {"run_id", leader.run_id},
                         {"mine", leader.is_mine}};
}

Value with_totals(Value::Object members, const RunTotals& totals) {
    members.insert(members.end(), {{"runs", totals.runs},
                                   {"fish_caught", totals.fish_caught},
                                   {"collisions", totals.collisions},
                                   {"near_misses", totals.near_misses},
                                   {"best_dodge_streak", totals.best_dodge_streak},
                                   {"deepest_ft", Decimal{totals.deepest}}});
    return members;
}

} // namespace

Value spots_json(const RankedGame& game) {
    Value::List spots;
    for (const auto& spot : game.spots) {
        spots.emplace_back(Value::Object{{"id", spot.id()}, {"name", spot.name()}});
    }
    return Value::Object{{"game", game.pack.manifest.name},
                         {"version", game.pack.manifest.version},
                         {"pack_hash", game.pack_hash},
                         {"rules_version", game.rules_version()},
                         {"spots", std::move(spots)}};
}

Value start_json(const Token& token, const std::string& run_token, const std::string& name) {
    return Value::Object{{"run_token", run_token},
                         {"seed", token.seed},
                         {"expires_at", time_text(token.expires_ms)},
                         {"expires_in_s", (token.expires_ms - token.started_ms) / 1000},
                         {"name", name}};
}

Value receipt_json(const Receipt& receipt) {
    return Value::Object{
        {"run_id", receipt.run_id},
        {"score", receipt.score},
        {"rank", receipt.rank},
        {"is_best", receipt.earlier_best < receipt.score},
        {"best_score", std::max(receipt.score, receipt.earlier_best.value_or(receipt.score))},
        {"best_rank", receipt.best_rank.value_or(receipt.rank)}};
}

Value leaderboard_json(const RankedGame& game, const LeaderboardPage& page) {
    Value::List leaders;
    std::ranges::transform(page.leaders, std::back_inserter(leaders), leader_json);
    return Value::Object{
        {"spot", page.asked.spot->id()},   {"pack_hash", game.pack_hash},
        {"page", page.asked.page},         {"pages", page.pages()},
        {"per_page", page.asked.per_page}, {"total", page.guests},
        {"leaders", std::move(leaders)},   {"me", page.mine ? leader_json(*page.mine) : Value()}};
}

Value profile_json(const Profile& profile) {
    RunTotals total;
    Value::List spots;
    for (const auto& [spot, best, totals] : profile.spots) {
        total.add(totals);
        spots.push_back(with_totals(
            {{"spot", spot->id()}, {"rank", best.rank}, {"best_score", best.score}, {"run_id", best.run_id}},
            totals));
    }
    Value::List recent;
    for (const auto& run : profile.recent) {
        recent.emplace_back(Value::Object{{"run_id", run.run_id},
                                          {"spot", run.spot},
                                          {"score", run.score},
                                          {"finished_at", time_text(run.finished_ms)}});
    }
    auto json = with_totals({{"name", profile.name ? Value(*profile.name) : Value()}}, total);
    json["spots"] = std::move(spots);
    json["recent"] = std::move(recent);
    return json;
}

Value run_json(const RankedGame& game, const PastRun& run) {
    return Value::Object{{"run_id", run.id},
                         {"name", run.name},
                         {"spot", run.spot->id()},
                         {"pack_hash", game.pack_hash},
                         {"rules_version", game.rules_version()},
                         {"seed", run.seed},
                         {"score", run.score},
                         {"finished_at", time_text(run.finished_ms)},
                         {"inputs", split_inputs(run.inputs)},
                         {"stats", read_json(run.stats).value().root},
                         {"moves", moves_json(run.moves)},
                         {"replay", replay_json(game, run)}};
}

Value replay_json(const RankedGame& game, const PastRun& run) {
    const Message note(phrase("Run %1 of the leaderboard, by %2."), {run.id, run.name});
    const auto playtest = [](const Value& fields) {
        return Record::make({&Playtest::kind(), "run"}, fields);
    };
    const auto cast_line = line_text(CareerInput{CareerInput::Type::cast, run.spot->id()});
    auto lines = split_inputs(cast_line + '\n' + run.inputs);
    // Playing these fills in the outcome and the checksums. `record_playtest` would hash all the content
    // first.
    const auto replayed = replay(game.pack.content, game.pack_hash,
                                 playtest(Value::Object{{"note", note.text()},
                                                        {"seed", run.seed},
                                                        {"rules_version", game.rules_version()},
                                                        {"angler", sparse_value(ranked_angler())},
                                                        {"inputs", std::move(lines)}}));
    if (!replayed.updated) {
        throw std::runtime_error("A stored run does not replay.");
    }
    return playtest(*replayed.updated)->written();
}

} // namespace creel::leaderboard
