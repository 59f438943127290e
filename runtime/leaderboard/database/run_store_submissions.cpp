#include "runtime/leaderboard/database/run_store.h"

#include <set>

namespace creel::leaderboard {
namespace {

using Whole = std::int64_t;
using MaybeWhole = std::optional<std::int64_t>;

/// What the database has of a submission's guest, on its leaderboard.
struct Submitter {
    MaybeWhole guest;
    Whole last_started_ms = 0;
    /// The run that spent this token.
    MaybeWhole stored;
    MaybeWhole best;
    Whole best_run = 0;
    RunTotals totals;
    /// How many guests stand above the new score, and above the best if that is higher.
    Whole above_score = 0;
    Whole above_best = 0;
};

std::vector<Submitter> read_submitters(Database& database, std::span<const Submission> submissions) {
    Database::Parameters asked;
    for (Whole place = 0; const auto& submission : submissions) {
        asked.insert(asked.end(), {place++, submission.token.guest_key, submission.token.started_ms,
                                   submission.leaderboard_id, submission.score});
    }
    const auto sql = repeated(
        "WITH asked (place, guest_key, started_ms, board, score) AS (VALUES "
        "{(CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT))}) "
        "SELECT a.place, g.id, g.last_started_ms, (SELECT id FROM runs WHERE guest = g.id AND started_ms = a.started_ms), "
        "s.score, s.run, s.runs, s.fish_caught, s.collisions, s.near_misses, s.best_dodge_streak, s.deepest, "
        "(SELECT SUM(guests) FROM score_counts WHERE board = a.board AND score > a.score), "
        "CASE WHEN s.score > a.score THEN (SELECT SUM(guests) FROM score_counts WHERE board = a.board AND score > s.score) END "
        "FROM asked a LEFT JOIN guests g ON g.guest_key = a.guest_key LEFT JOIN standings s ON s.guest = g.id AND s.board = a.board",
        submissions.size());
    std::vector<Submitter> submitters(submissions.size());
    for (const auto& [place, guest, started, stored, best, run, runs, fish, collisions, near_misses, streak,
                      deepest, above, above_best] :
         database.rows<Whole, MaybeWhole, Whole, MaybeWhole, MaybeWhole, Whole, Whole, Whole, Whole, Whole,
                       Whole, Whole, Whole, Whole>(sql, asked)) {
        submitters.at(static_cast<std::size_t>(place)) = {
            guest, started,   stored, best, run, {runs, fish, collisions, near_misses, streak, deepest},
            above, above_best};
    }
    return submitters;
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

/// Closes runs that are each of another guest.
class SubmissionBatch {
public:
    SubmissionBatch(Database& database, std::span<const Submission> submissions)
        : database_(database), submissions_(submissions),
          submitters_(read_submitters(database, submissions)) {}

    std::vector<OrRefusal<Receipt>> close() && {
        for (std::size_t place = 0; place < submissions_.size(); ++place) {
            answers_.push_back(take(place));
        }
        if (!accepted_.empty()) {
            write_runs();
            write_best_runs();
        }
        return std::move(answers_);
    }

private:
    OrRefusal<Receipt> take(std::size_t place) {
        const auto& submission = submissions_[place];
        const auto& submitter = submitters_[place];
        if (!submitter.guest) {
            return refuse(faults::other_guest,
                          phrase("The server no longer knows the guest who started this run."));
        }
        if (submitter.stored) {
            return first_answer(database_, *submitter.stored, submission);
        }
        if (submitter.last_started_ms != submission.token.started_ms) {
            return refuse(faults::token_replaced,
                          phrase("A newer run was started, and a guest has only one open."));
        }
        if (!submission.run) {
            return tl::unexpected(submission.run.error());
        }
        accepted_.push_back(place);
        return ranked(submission.leaderboard_id, submission.score, submitter);
    }

    Receipt ranked(Whole leaderboard_id, Whole score, const Submitter& submitter) {
        Receipt receipt{.score = score,
                        .rank = 1 + submitter.above_score + moved_above(leaderboard_id, score),
                        .earlier_best = submitter.best};
        if (submitter.best && *submitter.best > score) {
            // The guest's own best does not count against it.
            --receipt.rank;
            receipt.best_rank = 1 + submitter.above_best + moved_above(leaderboard_id, *submitter.best);
        } else {
            ++moves_[{leaderboard_id, score}];
            if (submitter.best) {
                --moves_[{leaderboard_id, *submitter.best}];
            }
        }
        return receipt;
    }

    Whole moved_above(Whole leaderboard_id, Whole score) const {
        Whole guests = 0;
        for (const auto& [at, change] : moves_) {
            guests += at.first == leaderboard_id && at.second > score ? change : 0;
        }
        return guests;
    }

    void write_runs() {
        Database::Parameters rows;
        for (const auto place : accepted_) {
            const auto& submission = submissions_[place];
            const auto& receipt = *answers_[place];
            rows.insert(rows.end(),
                        {submitters_[place].guest, submission.token.started_ms, submission.arrived_ms,
                         submission.leaderboard_id, Whole{submission.token.seed}, receipt.score, receipt.rank,
                         receipt.earlier_best, receipt.best_rank, submission.inputs, submission.run->stats,
                         submission.run->moves});
        }
        const auto sql = repeated(
            "INSERT INTO runs (guest, started_ms, finished_ms, board, seed, score, rank, earlier_best, best_rank, inputs, stats, moves) "
            "VALUES {(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)} RETURNING guest, id",
            accepted_.size());
        std::map<MaybeWhole, Whole> ids;
        for (const auto& [guest, id] : database_.rows<Whole, Whole>(sql, rows)) {
            ids[guest] = id;
        }
        for (const auto place : accepted_) {
            answers_[place]->run_id = ids.at(submitters_[place].guest);
        }
    }

    void write_best_runs() {
        Database::Parameters rows;
        for (const auto place : accepted_) {
            auto submitter = submitters_[place];
            if (const auto& receipt = *answers_[place]; submitter.best < receipt.score) {
                submitter.best = receipt.score;
                submitter.best_run = receipt.run_id;
            }
            auto& totals = submitter.totals;
            totals.add(submissions_[place].run->totals);
            rows.insert(rows.end(), {submitter.guest, submissions_[place].leaderboard_id, submitter.best,
                                     submitter.best_run, totals.runs, totals.fish_caught, totals.collisions,
                                     totals.near_misses, totals.best_dodge_streak, totals.deepest});
        }
        database_.run_for_rows(
            "INSERT INTO standings VALUES {(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)} ON CONFLICT (guest, board) DO UPDATE SET "
            "score = excluded.score, run = excluded.run, runs = excluded.runs, fish_caught = excluded.fish_caught, "
            "collisions = excluded.collisions, near_misses = excluded.near_misses, "
            "best_dodge_streak = excluded.best_dodge_streak, deepest = excluded.deepest",
            rows);
        rows.clear();
        for (const auto& [at, change] : moves_) {
            rows.insert(rows.end(), {at.first, at.second, change});
        }
        database_.run_for_rows(
            "INSERT INTO score_counts VALUES {(?, ?, ?)} ON CONFLICT (board, score) DO UPDATE SET guests = score_counts.guests + excluded.guests",
            rows);
    }

    Database& database_;
    std::span<const Submission> submissions_;
    std::vector<Submitter> submitters_;
    std::vector<OrRefusal<Receipt>> answers_;
    std::vector<std::size_t> accepted_;
    /// What these runs change in `score_counts`, which has how many guests have each best score on each
    /// leaderboard. So a rank is a sum over scores, not a count of guests.
    std::map<std::pair<Whole, Whole>, Whole> moves_;
};

} // namespace

std::int64_t open_leaderboard(Database& database, const std::string& pack_hash, int rules_version,
                              const std::string& spot) {
    const Database::Parameters key{pack_hash, Whole{rules_version}, spot};
    const auto known =
        database.number("SELECT id FROM boards WHERE pack_hash = ? AND rules_version = ? AND spot = ?", key);
    return known != 0
               ? known
               : database.number(
                     "INSERT INTO boards (pack_hash, rules_version, spot) VALUES (?, ?, ?) RETURNING id",
                     key);
}

std::vector<OrRefusal<Receipt>> close_runs(Database& database, std::span<const Submission> submissions) {
    std::vector<OrRefusal<Receipt>> answers;
    while (!submissions.empty()) {
        // A guest's second submission must find the first one stored.
        std::set<std::string_view> guests;
        while (guests.size() < submissions.size() &&
               guests.insert(submissions[guests.size()].token.guest_key).second) {
        }
        std::ranges::move(SubmissionBatch(database, submissions.first(guests.size())).close(),
                          std::back_inserter(answers));
        submissions = submissions.subspan(guests.size());
    }
    return answers;
}

} // namespace creel::leaderboard
