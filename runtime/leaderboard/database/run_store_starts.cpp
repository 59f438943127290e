#include "runtime/leaderboard/database/run_store.h"
#include "runtime/leaderboard/http/client_address.h"
#include "runtime/leaderboard/http/clock.h"
#include "runtime/leaderboard/runs/secrets.h"

namespace creel::leaderboard {
namespace {

constexpr std::int64_t minute_ms = 60'000;

/// Reads the rows that some starts touch, takes the starts in memory, and writes the rows back.
class StartBatch {
public:
    StartBatch(Database& database, const RateLimits& limits) : database_(database), limits_(limits) {}

    void read(std::span<const Start> starts) {
        Database::Parameters keys;
        Database::Parameters subjects;
        for (const auto& start : starts) {
            subjects.emplace_back(address_subject(start));
            if (const auto key = guest_key(start.cookie); !key.empty()) {
                keys.emplace_back(key);
                subjects.emplace_back(guest_subject(key));
            }
        }
        if (!keys.empty()) {
            for (const auto& [key, name, started] : database_.rows<std::string, std::string, std::int64_t>(
                     repeated("SELECT guest_key, name, last_started_ms FROM guests WHERE guest_key IN ({?})",
                              keys.size()),
                     keys)) {
                guests_[key] = {name, started};
            }
        }
        // This is what ends a minute, and addresses are not kept for longer than they count.
        database_.run("DELETE FROM start_counts WHERE since_ms <= ?", {now_ - minute_ms});
        for (const auto& [subject, since, count] : database_.rows<std::string, std::int64_t, std::int64_t>(
                 repeated("SELECT subject, since_ms, starts FROM start_counts WHERE subject IN ({?})",
                          subjects.size()),
                 subjects)) {
            counts_[subject] = {since, count};
        }
    }

    OrRefusal<OpenedRun> take(const Start& start) {
        // Only the server makes cookies: one that it does not know is replaced.
        const auto cookie = guests_.contains(guest_key(start.cookie)) ? start.cookie : new_secret();
        const auto key = guest_key(cookie);
        const std::array limits{std::pair{guest_subject(key), limits_.guest_starts},
                                std::pair{address_subject(start), limits_.address_starts}};
        // A refused start counts for neither, so one eager guest cannot use up a whole school's.
        for (const auto& [subject, most] : limits) {
            if (const auto count = counts_.find(subject);
                most > 0 && count != counts_.end() && count->second.starts >= most) {
                const auto seconds = (count->second.since_ms + minute_ms - now_ + 999) / 1000;
                return refuse(
                    faults::rate_limited,
                    {phrase("Too many runs were started in a minute. Try again in %1 s."), {seconds}},
                    seconds);
            }
        }
        for (const auto& [subject, most] : limits) {
            if (most > 0) {
                auto& count = counts_.try_emplace(subject, Count{.since_ms = now_}).first->second;
                ++count.starts;
                count.is_changed = true;
            }
        }
        auto& guest = guests_[key];
        guest.name = start.asked.name.empty() ? guest.name : start.asked.name;
        guest.last_started_ms = std::max(now_, guest.last_started_ms + 1);
        guest.is_changed = true;
        return OpenedRun{cookie, guest.name, guest.last_started_ms};
    }

    void write() {
        Database::Parameters rows;
        for (const auto& [key, guest] : guests_) {
            if (guest.is_changed) {
                rows.insert(rows.end(), {key, guest.name, guest.last_started_ms});
            }
        }
        database_.run_for_rows(
            "INSERT INTO guests (guest_key, name, last_started_ms) VALUES {(?, ?, ?)} "
            "ON CONFLICT (guest_key) DO UPDATE SET name = excluded.name, last_started_ms = excluded.last_started_ms",
            rows);
        rows.clear();
        for (const auto& [subject, count] : counts_) {
            if (count.is_changed) {
                rows.insert(rows.end(), {subject, count.since_ms, count.starts});
            }
        }
        database_.run_for_rows(
            "INSERT INTO start_counts VALUES {(?, ?, ?)} ON CONFLICT (subject) DO UPDATE SET starts = excluded.starts",
            rows);
    }

private:
    struct Guest {
        std::string name = "Guest";
        /// It names the open run.
        std::int64_t last_started_ms = 0;
        bool is_changed = false;
    };
    /// A subject's minute begins with its first start.
    struct Count {
        std::int64_t since_ms = 0;
        std::int64_t starts = 0;
        bool is_changed = false;
    };

    static std::string guest_subject(const std::string& key) { return "guest " + key; }
    static std::string address_subject(const Start& start) { return "address " + network_of(start.client); }

    Database& database_;
    RateLimits limits_;
    std::int64_t now_ = now_ms();
    std::map<std::string, Guest> guests_;
    std::map<std::string, Count> counts_;
};

} // namespace

std::vector<OrRefusal<OpenedRun>> open_runs(Database& database, std::span<const Start> starts,
                                            const RateLimits& limits) {
    std::vector<OrRefusal<OpenedRun>> opened;
    if (!starts.empty()) {
        StartBatch batch(database, limits);
        batch.read(starts);
        for (const auto& start : starts) {
            opened.push_back(batch.take(start));
        }
        batch.write();
    }
    return opened;
}

} // namespace creel::leaderboard
