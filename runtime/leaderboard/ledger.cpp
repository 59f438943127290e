#include "runtime/leaderboard/ledger.h"

#include "runtime/leaderboard/client_address.h"
#include "runtime/leaderboard/secrets.h"
#include "runtime/leaderboard/standings.h"

namespace creel::leaderboard {
namespace {

using Whole = std::int64_t;
using MaybeWhole = std::optional<std::int64_t>;

constexpr Whole minute_ms = 60'000;

/// A subject's minute begins with its first start.
OrRefusal<void> count_start(Database& database, const std::string& subject, int most, Whole now) {
    if (most == 0) {
        return {};
    }
    const auto counted = database.row<Whole, Whole>(
        "SELECT since_ms, starts FROM start_counts WHERE subject = ? AND since_ms > ?",
        {subject, now - minute_ms});
    if (!counted) {
        // Addresses are not kept for longer than they count.
        database.run("DELETE FROM start_counts WHERE since_ms <= ?", {now - minute_ms});
        database.run("INSERT INTO start_counts VALUES (?, ?, 1)", {subject, now});
        return {};
    }
    if (const auto [since, starts] = *counted; starts >= most) {
        const auto seconds = (since + minute_ms - now + 999) / 1000;
        return refuse(faults::rate_limited,
                      {phrase("Too many runs were started in a minute. Try again in %1 s."), {seconds}},
                      seconds);
    }
    database.run("UPDATE start_counts SET starts = starts + 1 WHERE subject = ?", {subject});
    return {};
}

OrRefusal<Receipt> first_answer(Database& database, Whole run_id, const Submission& submission) {
    const auto [inputs, score, rank, earlier_best, best_rank] =
        database
            .rows<std::string, Whole, Whole, MaybeWhole, MaybeWhole>(
                "SELECT inputs, score, rank, earlier_best, best_rank FROM runs WHERE id = ?", {run_id})
            .at(0);
    if (inputs != submission.inputs || score != submission.score) {
        return refuse(faults::token_spent, phrase("The token was spent on another submission."));
    }
    return Receipt{run_id, score, rank, earlier_best, best_rank};
}

/// `score_counts` has how many guests have each best score, so that a rank is a sum over scores, not a count
/// of guests.
void move_up(Database& database, Whole board, const MaybeWhole& from, Whole to) {
    database.run(
        "INSERT INTO score_counts VALUES (?, ?, 1) ON CONFLICT (board, score) DO UPDATE SET guests = score_counts.guests + 1",
        {board, to});
    if (from) {
        database.run("UPDATE score_counts SET guests = guests - 1 WHERE board = ? AND score = ?",
                     {board, from});
    }
}

struct Entrant {
    Whole guest = 0;
    MaybeWhole best;
    Whole best_run = 0;
    Tally tally;
};

Receipt store_run(Database& database, const Submission& submission, const StoredRun& run, Entrant entrant) {
    const auto board = submission.board;
    const auto score = submission.score;
    const bool is_beaten = entrant.best > score;
    const bool is_best = entrant.best < score;
    Receipt receipt{.score = score, .earlier_best = entrant.best};
    // The guest's own best is among those above, and does not count.
    receipt.rank = rank_of(database, board, score) - (is_beaten ? 1 : 0);
    if (is_beaten) {
        receipt.best_rank = rank_of(database, board, entrant.best.value_or(0));
    }
    receipt.run_id = database.number(
        "INSERT INTO runs (guest, started_ms, finished_ms, board, seed, score, rank, earlier_best, best_rank, inputs, stats, moves) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        {entrant.guest, submission.token.started_ms, submission.arrived_ms, board,
         Whole{submission.token.seed}, score, receipt.rank, receipt.earlier_best, receipt.best_rank,
         submission.inputs, run.stats, run.moves});
    if (is_best) {
        move_up(database, board, entrant.best, score);
        entrant.best = score;
        entrant.best_run = receipt.run_id;
    }
    auto& tally = entrant.tally;
    tally.add(run.tally);
    database.run(
        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guest, board) DO UPDATE SET "
        "score = excluded.score, run = excluded.run, runs = excluded.runs, fish_caught = excluded.fish_caught, "
        "collisions = excluded.collisions, near_misses = excluded.near_misses, "
        "best_dodge_streak = excluded.best_dodge_streak, deepest = excluded.deepest",
        {entrant.guest, board, entrant.best, entrant.best_run, tally.runs, tally.fish_caught,
         tally.collisions, tally.near_misses, tally.best_dodge_streak, tally.deepest});
    return receipt;
}

} // namespace

std::int64_t open_board(Database& database, const std::string& pack_hash, const std::string& spot) {
    const Database::Parameters key{pack_hash, Whole{rules_version}, spot};
    const auto known =
        database.number("SELECT id FROM boards WHERE pack_hash = ? AND rules_version = ? AND spot = ?", key);
    return known != 0
               ? known
               : database.number(
                     "INSERT INTO boards (pack_hash, rules_version, spot) VALUES (?, ?, ?) RETURNING id",
                     key);
}

OrRefusal<OpenedRun> open_run(Database& database, const Request& request, const std::string& name,
                              const RateLimits& limits) {
    const auto now = now_ms();
    const auto known = request.cookie.empty()
                           ? std::nullopt
                           : database.row<Whole, std::string, Whole>(
                                 "SELECT id, name, last_started_ms FROM guests WHERE guest_key = ?",
                                 {guest_key(request.cookie)});
    // Only the server makes cookies: one that it does not know is replaced.
    OpenedRun opened{.cookie = known ? request.cookie : new_secret(), .name = name, .started_ms = now};
    const auto key = guest_key(opened.cookie);
    const auto count_guest = [&] { return count_start(database, "guest " + key, limits.guest_starts, now); };
    const auto count_address = [&] {
        return count_start(database, "address " + network_of(request.client), limits.address_starts, now);
    };
    // One eager guest must not use up a whole school's starts, and a refused stranger must leave no row.
    if (const auto allowed =
            known ? count_guest().and_then(count_address) : count_address().and_then(count_guest);
        !allowed) {
        return tl::unexpected(allowed.error());
    }
    if (known) {
        const auto& [id, last_name, last_started] = *known;
        opened.name = name.empty() ? last_name : name;
        opened.started_ms = std::max(now, last_started + 1);
        database.run("UPDATE guests SET name = ?, last_started_ms = ? WHERE id = ?",
                     {opened.name, opened.started_ms, id});
    } else {
        opened.name = name.empty() ? "Guest" : name;
        database.run("INSERT INTO guests (guest_key, name, last_started_ms) VALUES (?, ?, ?)",
                     {key, opened.name, now});
    }
    return opened;
}

OrRefusal<Receipt> close_run(Database& database, const Submission& submission) {
    const auto& token = submission.token;
    const auto found = database.row<Whole, Whole, MaybeWhole, MaybeWhole, Whole, Whole, Whole, Whole, Whole,
                                    Whole, Whole>(
        "SELECT g.id, g.last_started_ms, (SELECT id FROM runs WHERE guest = g.id AND started_ms = ?), s.score, s.run, s.runs, "
        "s.fish_caught, s.collisions, s.near_misses, s.best_dodge_streak, s.deepest "
        "FROM guests g LEFT JOIN standings s ON s.guest = g.id AND s.board = ? WHERE g.guest_key = ?",
        {token.started_ms, submission.board, token.guest_key});
    if (!found) {
        return refuse(faults::other_guest,
                      phrase("The server no longer knows the guest who started this run."));
    }
    const auto [guest, last_started, stored, best, best_run, runs, fish, collisions, near_misses, streak,
                deepest] = *found;
    if (stored) {
        return first_answer(database, *stored, submission);
    }
    if (last_started != token.started_ms) {
        return refuse(faults::token_replaced,
                      phrase("A newer run was started, and a guest has only one open."));
    }
    if (!submission.run) {
        return tl::unexpected(submission.run.error());
    }
    return store_run(database, submission, *submission.run,
                     {guest, best, best_run, {runs, fish, collisions, near_misses, streak, deepest}});
}

} // namespace creel::leaderboard
