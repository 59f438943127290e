#pragma once

#include "content/model/json/value.h"
#include "runtime/core/playthrough.h"
#include "runtime/session/ranked/link.h"

/// What a leaderboard answers, as docs/leaderboard.md has it. Every text here is short and on one line.
namespace creel::ranked {

struct Fault {
    /// The server's, if it was the server that refused.
    std::string code;
    Message message;
    /// Whether the same request may yet succeed.
    bool may_pass = true;
    int retry_after_s = 0;
};

template <class Success>
using Answer = tl::expected<Success, Fault>;

struct Spots {
    struct Entry {
        std::string id;
        std::string name;
    };

    std::string game;
    std::string pack_hash;
    std::vector<Entry> entries;
};

struct Ticket {
    std::string token;
    std::uint32_t seed = 0;
    std::int64_t expires_in_s = 0;
};

struct Receipt {
    std::int64_t rank = 0;
    bool is_best = false;
    std::int64_t best_score = 0;
    std::int64_t best_rank = 0;
};

struct Leader {
    std::int64_t rank = 0;
    std::string name;
    std::int64_t score = 0;
    std::int64_t run_id = 0;
    bool is_mine = false;
};

struct Page {
    std::string pack_hash;
    int number = 1;
    int pages = 1;
    std::int64_t total = 0;
    std::vector<Leader> leaders;
    std::optional<Leader> me;
};

struct Profile {
    struct Recent {
        std::int64_t run_id = 0;
        std::string spot;
        std::int64_t score = 0;
        /// In ISO 8601.
        std::string finished_at;
    };

    std::int64_t runs = 0;
    std::int64_t fish_caught = 0;
    std::int64_t collisions = 0;
    std::int64_t near_misses = 0;
    std::int64_t best_dodge_streak = 0;
    Decimal deepest_ft;
    std::vector<Recent> recent;
};

struct PastRun {
    std::int64_t id = 0;
    std::string name;
    std::string spot;
    std::string pack_hash;
    int rules_version = 0;
    std::int64_t score = 0;
    Recording recording;
};

Answer<Spots> read_spots(const Link& link, const Value& json);
Answer<Ticket> read_ticket(const Link& link, const Value& json);
Answer<Receipt> read_receipt(const Link& link, const Value& json);
Answer<Page> read_page(const Link& link, const Value& json);
Answer<Profile> read_profile(const Link& link, const Value& json);
Answer<PastRun> read_past_run(const Link& link, const Value& json);
/// For any status but 200.
Fault read_refusal(const Link& link, int status, const Value& json, int retry_after_s);

} // namespace creel::ranked
