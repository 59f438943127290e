#include "runtime/replay/walkthrough_text.h"

#include "content/check/career_content.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/rules_needed.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/walkthrough_lines.h"

#include <algorithm>

namespace creel {
namespace {

constexpr int walkthrough_format = 1;

/// None unless it is a list of texts.
std::optional<std::vector<std::string>> texts_of(const Value* list) {
    if (list == nullptr || list->list() == nullptr) {
        return std::nullopt;
    }
    std::vector<std::string> texts;
    for (const auto& item : *list->list()) {
        if (item.text() == nullptr) {
            return std::nullopt;
        }
        texts.push_back(*item.text());
    }
    return texts;
}

std::optional<std::int64_t> whole_of(const Value* value) {
    const auto number = value != nullptr ? value->decimal() : std::nullopt;
    return number && number->thousandths % Decimal::one == 0 && *number >= 0_dec &&
                   *number <= Decimal::whole(UINT32_MAX)
               ? std::optional(number->thousandths / Decimal::one)
               : std::nullopt;
}

/// The position of the line that begins an input.
std::size_t line_of_input(std::span<const CareerInput> inputs, std::size_t position) {
    return walkthrough_lines(inputs.first(position)).size() + (inputs[position].chosen_luck ? 1 : 0);
}

std::optional<Finding> replay_one(const Snapshot& shipped, const Value& fields, WalkthroughReplay& replay) {
    const auto seed = whole_of(fields.find("seed"));
    const auto lines = texts_of(fields.find("inputs"));
    const auto goals = texts_of(fields.find("reaches"));
    if (!seed || !lines || !goals) {
        return Finding{.code = codes::bad_replay,
                       .line = fields.line(),
                       .message = phrase(
                           "A walkthrough needs its seed, and lists of what it reaches and of its inputs.")};
    }
    const auto inputs = walkthrough_inputs(*lines);
    if (!inputs) {
        return Finding{.code = codes::bad_replay,
                       .line = line_at(fields, {"inputs", inputs.error()}),
                       .message = {phrase("Input %1, %2, means nothing."),
                                   {inputs.error() + 1, in_quotes((*lines)[inputs.error()])}}};
    }
    const auto [played, refusal] = play_again(shipped, static_cast<std::uint32_t>(*seed), *inputs);
    replay.inputs += played.inputs.size();
    std::set<std::string> reached;
    for (const auto& arrival : played.arrivals) {
        replay.reached.insert(arrival.goal);
        reached.insert(arrival.goal.text());
    }
    if (refusal) {
        return Finding{.code = codes::replay_input,
                       .line = line_at(fields, {"inputs", line_of_input(*inputs, played.inputs.size())}),
                       .message = *refusal};
    }
    const auto missed =
        std::ranges::find_if(*goals, [&reached](const std::string& goal) { return !reached.contains(goal); });
    if (missed != goals->end()) {
        return Finding{.code = codes::replay_outcome,
                       .line =
                           line_at(fields, {"reaches", static_cast<std::size_t>(missed - goals->begin())}),
                       .message = {phrase("The walkthrough no longer reaches %1."), {in_quotes(*missed)}}};
    }
    return std::nullopt;
}

Result<WalkthroughReplay> replay_each(const Snapshot& content, const Value& root, const std::string& path) {
    const auto format = whole_of(root.find(walkthrough_key));
    const auto rules = whole_of(root.find("rules_version"));
    const auto* all = root.find("walkthroughs");
    if (format > walkthrough_format || rules > rules_version) {
        return file_fault(codes::newer_format, path,
                          phrase("The walkthrough is from a later version of Creel. Use a newer version."),
                          1);
    }
    if (!format || !rules || all == nullptr || all->list() == nullptr || all->list()->empty()) {
        return file_fault(codes::bad_replay, path,
                          phrase("The file needs its versions, and a list of walkthroughs."), 1);
    }
    const auto shipped = playable_career(content);
    if (!shipped) {
        return file_fault(codes::replay_input, path,
                          phrase("A walkthrough needs a project with a place, and without errors."), 1);
    }
    const auto* own_hash = root.find("content_hash");
    WalkthroughReplay replay{.same_content =
                                 own_hash != nullptr && *own_hash == Value(content_hash(*shipped)),
                             .same_rules = rules <= rules_version};
    for (const auto& fields : *all->list()) {
        if (auto finding = replay_one(*shipped, fields, replay)) {
            finding->file = path;
            replay.findings.push_back(std::move(*finding));
        }
    }
    return replay;
}

} // namespace

Result<std::string> walkthroughs_text(std::span<const Walkthrough> walkthroughs, const Snapshot& content) {
    Value::List all;
    for (const auto& [seed, inputs, arrivals] : walkthroughs) {
        Value::List goals;
        for (const auto& arrival : arrivals) {
            goals.emplace_back(arrival.goal.text());
        }
        const auto lines = walkthrough_lines(inputs);
        all.emplace_back(Value::Object{{"seed", seed},
                                       {"chosen_luck", std::ranges::any_of(inputs,
                                                                           [](const CareerInput& input) {
                                                                               return input.chosen_luck !=
                                                                                      nullptr;
                                                                           })},
                                       {"reaches", std::move(goals)},
                                       {"inputs", Value::List(lines.begin(), lines.end())}});
    }
    Value root = Value::Object{{walkthrough_key, walkthrough_format},
                               {"rules_version", rules_needed(content)},
                               {"content_hash", content_hash(content)}};
    root["walkthroughs"] = std::move(all);
    auto text = write_json(root);
    // One that is past a limit could never be played.
    if (text.size() > limits::save_bytes || count_values(root) > limits::json_values) {
        return tl::unexpected(
            Failure{.message = phrase("The walkthrough would be too large to open again.")});
    }
    return text;
}

std::optional<Result<WalkthroughReplay>> replay_walkthroughs(const Snapshot& content, std::string_view text,
                                                             const std::string& path) {
    if (text.size() > limits::save_bytes || text.find(walkthrough_key) == std::string_view::npos) {
        return std::nullopt;
    }
    const auto document = read_json(text);
    if (!document || document->root.find(walkthrough_key) == nullptr) {
        return std::nullopt;
    }
    return replay_each(content, document->root, path);
}

} // namespace creel
