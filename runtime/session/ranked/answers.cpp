#include "runtime/session/ranked/answers.h"

#include "runtime/replay/plain_text.h"
#include "runtime/replay/ranked_dive.h"

#include <charconv>
#include <limits>
#include <span>

namespace creel::ranked {
namespace {

constexpr std::int64_t most_int = std::numeric_limits<int>::max();

/// Reads an object's members, and notes the first that is missing or wrong.
class Members {
public:
    Members(const Link& link, const Value& object, const char*& flaw)
        : link_(link), object_(object), flaw_(flaw) {}

    const Value& at(const char* key) const {
        static const Value missing;
        const auto* value = object_.find(key);
        return value != nullptr ? *value : missing;
    }

    Members of(const Value& part) const { return {link_, part, flaw_}; }

    std::int64_t whole(const char* key, std::int64_t least = 0,
                       std::int64_t most = std::numeric_limits<std::int64_t>::max()) const {
        const auto* number = at(key).number();
        const auto digits = number != nullptr ? std::string_view(number->digits) : std::string_view();
        std::int64_t value = 0;
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        const bool is_whole = fault == std::errc() && end == digits.data() + digits.size();
        return holds(key, is_whole && value >= least && value <= most) ? value : least;
    }

    bool flag(const char* key) const { return holds(key, at(key).flag() != nullptr) && *at(key).flag(); }

    std::string text(const char* key) const {
        constexpr std::size_t longest = 2000;
        const auto* value = at(key).text();
        return holds(key, value != nullptr && value->size() <= longest) ? *value : std::string();
    }

    /// To be shown.
    std::string words(const char* key) const { return plain_line(text(key)); }

    /// One odd name does not cost the whole page.
    std::string name() const { return link_.checked_name(text("name")).value_or("?"); }

    std::span<const Value> list(const char* key, std::size_t most) const {
        const auto* items = at(key).list();
        return holds(key, items != nullptr && items->size() <= most) ? std::span(*items)
                                                                     : std::span<const Value>();
    }

    bool holds(const char* key, bool is_right) const {
        flaw_ = is_right || flaw_ != nullptr ? flaw_ : key;
        return is_right;
    }

private:
    const Link& link_;
    const Value& object_;
    const char*& flaw_;
};

template <class Read>
auto read_members(const Link& link, const Value& json, Read read)
    -> Answer<std::invoke_result_t<Read, const Members&>> {
    const char* flaw = nullptr;
    auto result = read(Members(link, json, flaw));
    if (flaw != nullptr) {
        return tl::unexpected(
            Fault{.message = {phrase("The server's answer is not a leaderboard's: %1 is missing or wrong."),
                              {in_quotes(flaw)}}});
    }
    return result;
}

Leader leader_of(const Members& row) {
    return {row.whole("rank", 1), row.name(), row.whole("score"), row.whole("run_id"), row.flag("mine")};
}

} // namespace

Answer<Spots> read_spots(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        Spots spots{answer.words("game"), answer.text("pack_hash")};
        for (const auto& item : answer.list("spots", 10'000)) {
            spots.entries.push_back({answer.of(item).text("id"), answer.of(item).words("name")});
        }
        return spots;
    });
}

Answer<Ticket> read_ticket(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        return Ticket{
            answer.text("run_token"),
            static_cast<std::uint32_t>(answer.whole("seed", 0, std::numeric_limits<std::uint32_t>::max())),
            answer.whole("expires_in_s", 0, most_int)};
    });
}

Answer<Receipt> read_receipt(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        return Receipt{answer.whole("rank", 1), answer.flag("is_best"), answer.whole("best_score"),
                       answer.whole("best_rank", 1)};
    });
}

Answer<Page> read_page(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        Page page{answer.text("pack_hash"), static_cast<int>(answer.whole("page", 1, most_int - 1)),
                  std::max(1, static_cast<int>(answer.whole("pages", 0, most_int - 1))),
                  answer.whole("total")};
        for (const auto& item : answer.list("leaders", 100)) {
            page.leaders.push_back(leader_of(answer.of(item)));
        }
        if (const auto& me = answer.at("me"); !me.is_null()) {
            page.me = leader_of(answer.of(me));
        }
        return page;
    });
}

Answer<Profile> read_profile(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        const auto deepest = answer.at("deepest_ft").decimal();
        Profile profile{
            answer.whole("runs"),        answer.whole("fish_caught"),       answer.whole("collisions"),
            answer.whole("near_misses"), answer.whole("best_dodge_streak"), deepest.value_or(Decimal())};
        answer.holds("deepest_ft", deepest.has_value());
        for (const auto& item : answer.list("recent", 100)) {
            const auto run = answer.of(item);
            profile.recent.push_back(
                {run.whole("run_id"), run.words("spot"), run.whole("score"), run.text("finished_at")});
        }
        return profile;
    });
}

Answer<PastRun> read_past_run(const Link& link, const Value& json) {
    return read_members(link, json, [](const Members& answer) {
        PastRun run{answer.whole("run_id"),
                    answer.name(),
                    answer.words("spot"),
                    answer.text("pack_hash"),
                    static_cast<int>(answer.whole("rules_version", 0, most_int)),
                    answer.whole("score")};
        const auto recording = inputs_from_json(
            answer.at("inputs"),
            static_cast<std::uint32_t>(answer.whole("seed", 0, std::numeric_limits<std::uint32_t>::max())));
        if (answer.holds("inputs", recording.has_value())) {
            run.recording = *recording;
        }
        return run;
    });
}

Fault read_refusal(const Link& link, int status, const Value& json, int retry_after_s) {
    const auto refusal = read_members(link, json, [&](const Members& answer) {
        return Fault{answer.text("code"),
                     {phrase("%1"), {answer.words("error")}},
                     status >= 500 || status == 408 || status == 429 || retry_after_s > 0,
                     retry_after_s};
    });
    // Then a proxy spoke, or another program, and the leaderboard may yet come back.
    return refusal.value_or(Fault{
        .message = {phrase("The address answers with HTTP status %1, and not as a leaderboard."), {status}},
        .retry_after_s = retry_after_s});
}

} // namespace creel::ranked
