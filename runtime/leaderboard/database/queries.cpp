#include "runtime/leaderboard/database/queries.h"

#include "runtime/leaderboard/runs/secrets.h"

namespace creel::leaderboard {
namespace {

using Whole = std::int64_t;

/// One more than the number of guests whose best is higher, so equal scores share a rank.
Whole rank_of(Database& database, Whole leaderboard_id, Whole score) {
    return 1 + database.number("SELECT SUM(guests) FROM score_counts WHERE board = ? AND score > ?",
                               {leaderboard_id, score});
}

std::vector<Leader> leaders_from(Database& database, Whole leaderboard_id, Whole offset, Whole count) {
    // The counts give the score at which the page begins, so only guests with that very score are skipped
    // over.
    Whole top_score = INT64_MAX;
    Whole above = 0;
    if (offset > 0) {
        std::tie(top_score, above) =
            database
                .rows<Whole, Whole>(
                    "SELECT score, through - guests FROM (SELECT score, guests, SUM(guests) OVER (ORDER BY score DESC) AS through "
                    "FROM score_counts WHERE board = ?) AS sums WHERE through > ? ORDER BY score DESC LIMIT 1",
                    {leaderboard_id, offset})
                .at(0);
    }
    std::vector<Leader> leaders;
    for (
        auto& [score, run, name] : database.rows<Whole, Whole, std::string>(
            "SELECT score, run, (SELECT name FROM guests WHERE id = page.guest) FROM (SELECT score, run, guest FROM standings "
            "WHERE board = ? AND score <= ? ORDER BY score DESC, run LIMIT ? OFFSET ?) AS page ORDER BY score DESC, run",
            {leaderboard_id, top_score, count, offset - above})) {
        const auto rank = leaders.empty()                 ? above + 1
                          : leaders.back().score == score ? leaders.back().rank
                                                          : offset + std::ssize(leaders) + 1;
        leaders.push_back({rank, std::move(name), score, run});
    }
    return leaders;
}

std::optional<Leader> own_row(Database& database, Whole leaderboard_id, const std::string& cookie) {
    const auto found =
        cookie.empty()
            ? std::nullopt
            : database.row<std::string, Whole, Whole>(
                  "SELECT name, score, run FROM guests JOIN standings ON guest = id WHERE guest_key = ? AND board = ?",
                  {guest_key(cookie), leaderboard_id});
    if (!found) {
        return std::nullopt;
    }
    const auto& [name, score, run] = *found;
    return Leader{rank_of(database, leaderboard_id, score), name, score, run, true};
}

Profile profile_of(Database& database, const RankedGame& game, Whole guest, const std::string& name) {
    Profile profile{.name = name};
    for (
        const auto& [leaderboard_id, score, run, runs, fish, collisions, near_misses, streak, deepest] :
        database.rows<Whole, Whole, Whole, Whole, Whole, Whole, Whole, Whole, Whole>(
            "SELECT board, score, run, runs, fish_caught, collisions, near_misses, best_dodge_streak, deepest "
            "FROM standings WHERE guest = ? ORDER BY board",
            {guest})) {
        if (const auto* spot = game.spot_with_leaderboard(leaderboard_id)) {
            profile.spots.push_back({spot,
                                     {rank_of(database, leaderboard_id, score), name, score, run, true},
                                     {runs, fish, collisions, near_misses, streak, deepest}});
        }
    }
    for (auto& [run, spot, score, finished] : database.rows<Whole, std::string, Whole, Whole>(
             "SELECT r.id, spot, score, finished_ms FROM runs r JOIN boards b ON b.id = r.board "
             "WHERE guest = ? AND pack_hash = ? AND rules_version = ? ORDER BY started_ms DESC LIMIT 10",
             {guest, game.pack_hash, Whole{game.rules_version()}})) {
        profile.recent.push_back({run, std::move(spot), score, finished});
    }
    return profile;
}

} // namespace

LeaderboardPage read_leaderboard(Database& database, const LeaderboardRequest& asked,
                                 const std::string& cookie) {
    LeaderboardPage page{.asked = asked};
    const auto leaderboard_id = asked.spot->leaderboard_id;
    const auto offset = (asked.page - 1) * asked.per_page;
    database.reading([&] {
        page.guests =
            database.number("SELECT SUM(guests) FROM score_counts WHERE board = ?", {leaderboard_id});
        page.leaders = offset < page.guests ? leaders_from(database, leaderboard_id, offset, asked.per_page)
                                            : std::vector<Leader>();
        page.mine = own_row(database, leaderboard_id, cookie);
    });
    for (auto& leader : page.leaders) {
        leader.is_mine = page.mine && page.mine->run_id == leader.run_id;
    }
    return page;
}

Profile read_profile(Database& database, const RankedGame& game, const std::string& cookie) {
    Profile profile;
    database.reading([&] {
        if (const auto guest = database.row<Whole, std::string>(
                "SELECT id, name FROM guests WHERE guest_key = ?", {guest_key(cookie)})) {
            profile = profile_of(database, game, std::get<0>(*guest), std::get<1>(*guest));
        }
    });
    return profile;
}

OrRefusal<PastRun> read_run(Database& database, const RankedGame& game, std::string_view id) {
    const auto number = natural_number(id).value_or(0);
    std::optional<std::tuple<Whole, std::string, std::string, Whole, Whole, Whole, std::string, std::string,
                             QByteArray>>
        found;
    database.reading([&] {
        found = database.row<Whole, std::string, std::string, Whole, Whole, Whole, std::string, std::string,
                             QByteArray>(
            "SELECT board, pack_hash, name, seed, score, finished_ms, inputs, stats, moves "
            "FROM runs r JOIN guests g ON g.id = r.guest JOIN boards b ON b.id = r.board WHERE r.id = ?",
            {number});
    });
    if (!found) {
        return refuse(faults::no_run, {phrase("There is no run %1."), {in_quotes(id)}});
    }
    const auto& [leaderboard_id, pack_hash, name, seed, score, finished, inputs, stats, moves] = *found;
    const auto* spot = game.spot_with_leaderboard(leaderboard_id);
    if (spot == nullptr) {
        return refuse(
            faults::other_pack,
            {phrase("Run %1 was played on another version of the game, with pack %2."), {number, pack_hash}});
    }
    return PastRun{number, spot,  name, static_cast<std::uint32_t>(seed), score, finished,
                   inputs, stats, moves};
}

} // namespace creel::leaderboard
