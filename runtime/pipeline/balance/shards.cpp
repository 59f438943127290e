#include "runtime/pipeline/balance/shards.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/rules_needed.h"
#include "content/model/support/sha256.h"
#include "content/store/disk.h"
#include "runtime/analysis/bots/bot_controls.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/saved_values.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace creel {
namespace {

using Counts = std::vector<std::int64_t>;

Value to_value(std::int64_t count) {
    return count;
}

/// In one text, which keeps a shard short, and whole through tools that hold numbers as doubles.
Value to_value(const Counts& counts) {
    std::string text;
    for (const auto count : counts) {
        text.append(text.empty() ? "" : " ").append(std::to_string(count));
    }
    return text;
}

Value to_value(const Spread& spread) {
    Counts counts{spread.sum};
    for (const auto& [figure, count] : spread.counts) {
        counts.insert(counts.end(), {figure, count});
    }
    return to_value(counts);
}

void read(const Value* value, Counts& counts) {
    if (value != nullptr && value->number() != nullptr) {
        // No count is negative, so what is no whole number fails the digest.
        counts.push_back(whole_number(*value).value_or(-1));
        return;
    }
    const std::string_view text =
        value != nullptr && value->text() != nullptr ? *value->text() : std::string_view();
    // No run has this many, so a longer list is cut short and then fails its digest.
    constexpr std::size_t most = 2 * limits::records;
    for (std::size_t start = 0; start < text.size() && counts.size() < most;
         start = std::min(text.find(' ', start), text.size()) + 1) {
        const auto rest = text.substr(start);
        std::from_chars(std::to_address(rest.begin()), std::to_address(rest.end()), counts.emplace_back());
    }
}

void read(const Value* value, std::int64_t& count) {
    Counts counts;
    read(value, counts);
    count = counts.empty() ? 0 : counts.front();
}

void read(const Value* value, Spread& spread) {
    Counts counts;
    read(value, counts);
    spread.sum = counts.empty() ? 0 : counts.front();
    for (std::size_t index = 2; index < counts.size(); index += 2) {
        spread.counts[counts[index - 1]] = counts[index];
    }
}

Value counts_of(const Simulation& simulation) {
    const auto& totals = simulation.totals;
    Value counts = Value::Object{{"shard", simulation.shard.index},
                                 {"shards", simulation.shard.of},
                                 {"fish", Value::List(totals.fish.begin(), totals.fish.end())}};
    visit_counts([&counts](const char* key, const auto& member) { counts[key] = to_value(member); }, totals);
    return counts;
}

std::string digest_of(const Simulation& simulation) {
    // A job runner may pass the file through a tool that sorts keys.
    auto trial = simulation.trial;
    if (auto* members = trial.object()) {
        std::ranges::sort(*members, {}, &Value::Member::key);
    }
    return sha256(write_json(trial) + write_json(counts_of(simulation)));
}

tl::unexpected<Failure> refused(const QString& file, Message message, int line = 0) {
    return file_fault(codes::bad_shard, file.toStdString(), std::move(message), line);
}

/// As `describe` makes it: a few figures, and a list of gear.
bool is_flat(const Value& trial) {
    constexpr std::size_t most = 1000;
    const auto is_leaf = [](const Value& value) {
        return value.list() == nullptr && value.object() == nullptr;
    };
    const auto is_short = [&is_leaf](const Value::Member& member) {
        const auto* items = member.value.list();
        return items != nullptr ? items->size() <= most && std::ranges::all_of(*items, is_leaf)
                                : is_leaf(member.value);
    };
    return trial.object() != nullptr && trial.object()->size() <= most &&
           std::ranges::all_of(*trial.object(), is_short);
}

/// As `describe` made it, after a tool that sorts keys or writes 3.0 for 3.
Value as_described(Value trial) {
    const auto model = Simulation::describe({}, *Snapshot().project(), {.when = {.hour = 0}});
    const auto position = [&keys = *model.object()](const Value::Member& member) {
        return std::ranges::find(keys, member.key, &Value::Member::key) - keys.begin();
    };
    std::ranges::stable_sort(*trial.object(), {}, position);
    for (auto& [key, value] : *trial.object()) {
        if (const auto whole = whole_number(value)) {
            value = *whole;
        }
    }
    return trial;
}

/// All of its counts together, signs aside. While that is small enough, no sum of them overflows.
double magnitude(const Totals& totals) {
    double total = 0;
    const auto add = [&total](std::int64_t count) { total += std::abs(static_cast<double>(count)); };
    visit_counts(
        [&add]<class Count>(const char* /*key*/, const Count& member) {
            if constexpr (std::same_as<Count, Spread>) {
                add(member.sum);
                for (const auto& [figure, count] : member.counts) {
                    add(count);
                }
            } else if constexpr (std::same_as<Count, Counts>) {
                std::ranges::for_each(member, add);
            } else {
                add(member);
            }
        },
        totals);
    return total;
}

Result<Simulation> read_shard(const QString& file) {
    const auto text = read_file(file, limits::save_bytes);
    if (!text && text.error().number == EFBIG) {
        return file_fault(
            codes::limit, file.toStdString(),
            {phrase("A shard may have at most %1 MiB."), {limits::save_bytes / limits::mebibyte}});
    }
    if (!text) {
        return io_failure(phrase("Cannot read the shard %1: %2."), file.toStdString(), text.error().number);
    }
    const auto document = read_json(*text);
    if (!document && document.error().past_limit) {
        return file_fault(codes::limit, file.toStdString(), document.error().message, document.error().line);
    }
    if (!document) {
        return refused(file, {phrase("%1 is no shard. %2"), {file.toStdString(), document.error().message}},
                       document.error().line);
    }
    const auto* trial = document->root.find("trial");
    const auto* counts = document->root.find("counts");
    const auto* digest = document->root.find("digest");
    const auto* fish = counts != nullptr ? counts->find("fish") : nullptr;
    if (trial == nullptr || digest == nullptr || fish == nullptr || fish->list() == nullptr ||
        !is_flat(*trial) || fish->list()->size() > limits::records) {
        return refused(file,
                       {phrase("%1 is no shard. Give what simulate --json printed."), {file.toStdString()}});
    }
    Simulation shard{.trial = as_described(*trial)};
    for (const auto& [key, place] : {std::pair{"shard", &Shard::index}, {"shards", &Shard::of}}) {
        std::int64_t number = 0;
        read(counts->find(key), number);
        shard.shard.*place = static_cast<int>(std::clamp<std::int64_t>(number, 1, limits::seed));
    }
    for (const auto& id : *fish->list()) {
        shard.totals.fish.push_back(id.text() != nullptr ? *id.text() : std::string());
    }
    auto& totals = shard.totals;
    visit_counts([counts](const char* key, auto& member) { read(counts->find(key), member); }, totals);
    if (*digest != Value(digest_of(shard)) || totals.hooked.size() != totals.fish.size() ||
        totals.landed.size() != totals.fish.size()) {
        return refused(file,
                       {phrase("%1 was changed or damaged. Run that shard again."), {file.toStdString()}});
    }
    return shard;
}

/// The first key in which two shards' trials differ.
std::optional<std::string> mismatch(const Simulation& first, const Simulation& other) {
    for (const auto& [key, value] :
         first.trial.object() != nullptr ? *first.trial.object() : Value::Object()) {
        if (const auto* own = other.trial.find(key); own == nullptr || *own != value) {
            return key;
        }
    }
    return first.shard.of != other.shard.of ? std::optional<std::string>("shards") : std::nullopt;
}

} // namespace

Value Simulation::describe(const Snapshot& content, const Record& spot, const Trial& trial) {
    const std::set gear(trial.gear.begin(), trial.gear.end());
    Value described = Value::Object{{"content_hash", content_hash(content)},
                                    {"rules_version", rules_needed(content)},
                                    {"bots_version", bots_version},
                                    {"spot", spot.id()},
                                    {"bot", bot_choices.at(static_cast<std::size_t>(trial.bot)).key},
                                    {"gear", Value::List(gear.begin(), gear.end())},
                                    {"bait", trial.bait},
                                    {"level", trial.level},
                                    {"night", trial.night},
                                    {"runs", trial.runs},
                                    {"seed", trial.seed}};
    // Only where they are given, so that a shard of any time keeps its digest.
    if (trial.when != When()) {
        described["hour"] = trial.when.hour ? Value(*trial.when.hour) : Value();
        described["season"] = trial.when.season;
        described["weather"] = trial.when.weather;
    }
    return described;
}

Value Simulation::json() const {
    Value fields = Value::Object{{"runs", totals.runs}};
    for (std::size_t index = 0; index < metric_choices.size(); ++index) {
        const auto [mean, low, high] = totals.figure(static_cast<Metric>(index));
        fields[metric_choices.at(index).key] = Value::Object{{"mean", mean}, {"low", low}, {"high", high}};
    }
    for (const auto& [key, counts] : {std::pair{"hooked", &totals.hooked}, {"landed", &totals.landed}}) {
        fields[key] = Value::Object();
        for (std::size_t index = 0; index < totals.fish.size(); ++index) {
            fields[key][totals.fish[index]] = (*counts)[index];
        }
    }
    fields["trial"] = trial;
    fields["counts"] = counts_of(*this);
    fields["digest"] = digest_of(*this);
    return fields;
}

Result<Simulation> merge_shards(const std::vector<QString>& files) {
    std::optional<Simulation> whole;
    std::map<int, QString> seen;
    constexpr double most_counted = 0x1p62;
    double counted = 0;
    for (const auto& file : files) {
        auto shard = read_shard(file);
        if (!shard) {
            return shard;
        }
        if (const auto key = whole ? mismatch(*whole, *shard) : std::nullopt) {
            return refused(file, {phrase("%1 is of another run than %2: its %3 differs."),
                                  {file.toStdString(), files.front().toStdString(), *key}});
        }
        if (const auto [earlier, is_new] = seen.emplace(shard->shard.index, file); !is_new) {
            return refused(file, {phrase("Shard %1 is given twice: in %2 and in %3."),
                                  {earlier->first, earlier->second.toStdString(), file.toStdString()}});
        }
        counted += magnitude(shard->totals);
        if (counted > most_counted) {
            return file_fault(codes::limit, file.toStdString(),
                              phrase("Its counts are too large to be added up."));
        }
        if (whole) {
            whole->totals += shard->totals;
        } else {
            whole = *shard;
        }
    }
    int index = 1;
    while (seen.contains(index)) {
        ++index;
    }
    if (!whole || index <= whole->shard.of) {
        return refused(files.empty() ? QString() : files.front(),
                       {phrase("Shard %1 of %2 is missing."), {index, whole ? whole->shard.of : 1}});
    }
    whole->shard = {};
    return std::move(*whole);
}

} // namespace creel
