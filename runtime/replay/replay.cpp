#include "runtime/replay/replay.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/quest.h"
#include "content/model/rules_needed.h"
#include "content/model/schema/encode.h"
#include "content/model/support/sha256.h"
#include "content/pack/manifest.h"
#include "content/pack/pack.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/replay_runner.h"
#include "runtime/replay/saved_values.h"

#include <algorithm>

namespace creel {
namespace {

using Difference = std::optional<Flaw>;

Flaw damage(Path field, const Message& cause) {
    return {.code = codes::bad_replay,
            .field = std::move(field),
            .message = {phrase("The replay is damaged. %1"), {cause}}};
}

tl::expected<Run, Flaw> start_of(const Playtest& playtest) {
    const auto fault = [](const char* key, const Path& place) {
        return tl::unexpected(damage(
            {key}, {phrase("%1 holds what it cannot."), {in_quotes(place.empty() ? key : place.text())}}));
    };
    Run run{.seed = static_cast<std::uint32_t>(playtest.seed.thousandths / Decimal::one)};
    if (!playtest.career.is_null()) {
        auto career = read_sparse_career(playtest.career);
        if (!career) {
            return fault("career", career.error());
        }
        run.career.emplace(std::move(*career)).forced_fish = playtest.fish;
    } else if (!playtest.angler.is_null()) {
        auto angler = read_sparse_angler(playtest.angler);
        if (!angler) {
            return fault("angler", angler.error());
        }
        run.angler = std::move(*angler);
    }
    run.angler.forced_fish = playtest.fish;
    return run;
}

/// The quests and the gear that are expected, less those that the run ends without.
Expectation met_part(Expectation expected, const ReplayRunner& played) {
    const auto end = played.career().value_or(Career());
    std::erase_if(expected.quests, [&](const std::string& id) {
        return !end.quests_done.contains(played.renames().current(Quest::kind(), id));
    });
    std::erase_if(expected.gear, [&](const std::string& id) {
        return !end.inventory.owned.contains(played.renames().current(Gear::kind(), id));
    });
    return expected;
}

Difference unmet(const Expectation& expected, const ReplayRunner& played) {
    const auto actual = played.outcome();
    const auto differs = [](Path field, const Message::Argument& what, int wanted, int got) {
        return wanted == got
                   ? Difference()
                   : Flaw{.code = codes::replay_outcome,
                          .field = std::move(field),
                          .message = {phrase("%1: %2, where the playtest expects %3."), {what, got, wanted}}};
    };
    std::vector<Difference> differences;
    for (const auto& [key, words, counts] : {std::tuple{"landed", phrase("Landed %1"), &Expectation::landed},
                                             {"lost", phrase("Lost %1"), &Expectation::lost}}) {
        auto both = expected.*counts;
        both.insert((actual.*counts).begin(), (actual.*counts).end());
        for (const auto& [id, count] : both) {
            differences.push_back(differs({"expect", key}, Message(words, {id}),
                                          count_in(expected.*counts, id), count_in(actual.*counts, id)));
        }
    }
    differences.insert(differences.end(),
                       {differs({"expect", "score"}, phrase("Score"), expected.score, actual.score),
                        differs({"expect", "money"}, phrase("Money"), expected.money, actual.money),
                        differs({"expect", "tier"}, phrase("Tier"), expected.tier, actual.tier)});
    if (expected.xp) {
        differences.push_back(
            differs({"expect", "xp"}, phrase("Experience"), *expected.xp, actual.xp.value_or(0)));
    }
    const auto met = met_part(expected, played);
    for (const auto& [key, words, ids] :
         {std::tuple{"quests", phrase("The quest %1 is not finished, as the playtest expects it to be."),
                     &Expectation::quests},
          {"gear", phrase("The angler does not own %1, as the playtest expects."), &Expectation::gear}}) {
        if (const auto lacking = std::ranges::mismatch(expected.*ids, met.*ids).in1;
            lacking != (expected.*ids).end()) {
            differences.emplace_back(Flaw{
                .code = codes::replay_outcome, .field = {"expect", key}, .message = {words, {*lacking}}});
        }
    }
    const auto first =
        std::ranges::find_if(differences, [](const Difference& one) { return one.has_value(); });
    return first == differences.end() ? std::nullopt : *first;
}

/// The outcome, as far as the playtest asks about it.
Expectation renewed(const Expectation& expected, const ReplayRunner& played) {
    auto outcome = played.outcome();
    const auto met = met_part(expected, played);
    outcome.xp = expected.xp ? outcome.xp : std::nullopt;
    outcome.quests = met.quests;
    outcome.gear = met.gear;
    return outcome;
}

Value fields_after(Value fields, Expectation outcome, const ReplayRunner& played, const Snapshot& content,
                   const std::string& hash) {
    fields["expect"] = encode(Expectation::table(), Slot::of(outcome));
    fields["content_hash"] = hash;
    fields["rules_version"] = rules_needed(content);
    fields["inputs"] = Value::List(played.lines().begin(), played.lines().end());
    fields["checksums"] = Value::List(played.checksums().begin(), played.checksums().end());
    return fields;
}

/// Plays on after a checksum that differs, or an input after its cast's end, since an update can accept
/// those.
class Comparer {
public:
    Comparer(const Playtest& playtest, ReplayRunner& played, bool is_exact)
        : playtest_(playtest), played_(played), is_exact_(is_exact) {}

    /// Whether it came to the end.
    bool play() {
        for (std::size_t index = 0; index < playtest_.inputs.size(); ++index) {
            if (!play_line(index)) {
                return false;
            }
        }
        if ((playtest_.inputs.empty() && playtest_.career.is_null()) || played_.is_in_a_cast()) {
            note(damage({"inputs"}, phrase("Its inputs stop short.")));
            return false;
        }
        if (is_exact_ && playtest_.checksums.size() != playtest_.inputs.size()) {
            note(damage({"checksums"}, phrase("It has not one checksum for each input.")));
        }
        note(unmet(playtest_.expect, played_));
        return true;
    }

    const Difference& difference() const { return difference_; }

    /// As `Replay` has its step and its position.
    std::pair<std::size_t, int> place() const {
        return difference_ && first_change_ ? *first_change_ : here();
    }

private:
    std::pair<std::size_t, int> here() const {
        return {std::max<std::size_t>(1, played_.steps_begun()) - 1,
                played_.moment() ? played_.moment()->recording.length() : 0};
    }

    bool play_line(std::size_t index) {
        const auto& text = playtest_.inputs[index];
        const auto line = parse_line(text);
        if (!line || std::holds_alternative<CareerInput>(*line) == played_.is_in_a_cast()) {
            note(damage({"inputs", index}, {line ? phrase("Input %1, %2, is out of place.")
                                                 : phrase("Input %1, %2, means nothing."),
                                            {index + 1, in_quotes(text)}}));
            return false;
        }
        if (const auto taken = played_.take(*line); !taken) {
            note(Flaw{.code = codes::replay_input,
                      .field = {"inputs", index},
                      .message = {phrase("Input %1, %2, is refused. %3"),
                                  {index + 1, in_quotes(text), taken.error()}}});
            return played_.has_cast_ended();
        }
        // On other content a checksum that differs is no fault, but it still tells where the run changed.
        const bool has_changed =
            index < playtest_.checksums.size() && playtest_.checksums[index] != played_.checksums().back();
        if (has_changed && !first_change_) {
            first_change_ = here();
        }
        if (has_changed && is_exact_) {
            note(Flaw{.code = codes::replay_checksum,
                      .field = {"checksums", index},
                      .message = {phrase("Checksum %1, after %2, is %3, where %4 was recorded."),
                                  {index + 1, in_quotes(text), played_.checksums().back(),
                                   in_quotes(playtest_.checksums[index])}}});
        }
        return true;
    }

    void note(Difference difference) {
        if (!difference_ && difference) {
            difference_ = std::move(difference);
        }
    }

    const Playtest& playtest_;
    ReplayRunner& played_;
    bool is_exact_;
    Difference difference_;

    std::optional<std::pair<std::size_t, int>> first_change_;
};

Difference obstacle(const Record& record) {
    const auto error = std::ranges::find(record.flaws(), Severity::error, &Flaw::severity);
    if (error != record.flaws().end()) {
        auto flaw = damage(error->field, error->message);
        flaw.line = error->line;
        return flaw;
    }
    if (const auto version = record.as<Playtest>().rules_version; version > rules_version) {
        return Flaw{
            .code = codes::newer_format,
            .field = {"rules_version"},
            .message = {
                phrase(
                    "The replay needs rules version %1, and this version of Creel has %2. Use a newer version."),
                {version, rules_version}}};
    }
    return std::nullopt;
}

/// Without what has no part in play: the game's id, the team's note, and a text editor's schema.
std::string played_text(const Record& record) {
    const auto& written = record.written();
    const bool has_game_id = &record.kind() == &Project::kind() && written.find("id") != nullptr;
    if (!has_game_id) {
        return shipped_text(record);
    }
    auto fields = written;
    fields.erase("id");
    return shipped_text(*Record::make(record.key(), fields));
}

} // namespace

std::string content_hash(const Snapshot& content) {
    Manifest manifest;
    for (const auto& record : content.all_records()) {
        if (!record->kind().recorded && !record->is_broken()) {
            manifest.entries[record->key().file()] = sha256(played_text(*record));
        }
    }
    return manifest.hash();
}

Replay replay(const Snapshot& content, const std::string& hash, const RecordPtr& playtest) {
    const auto& fields = playtest->as<Playtest>();
    Replay result{.same_content = fields.content_hash == hash,
                  .same_rules = fields.rules_version <= rules_version};
    auto difference = obstacle(*playtest);
    if (const auto start = start_of(fields); !difference && !start) {
        difference = start.error();
    } else if (!difference) {
        ReplayRunner played(content, *start);
        Comparer comparer(fields, played, result.same_content && result.same_rules);
        if (comparer.play()) {
            result.updated =
                fields_after(playtest->written(), renewed(fields.expect, played), played, content, hash);
        }
        difference = comparer.difference();
        result.outcome = played.outcome();
        result.last_cast = played.moment();
        result.career = played.career();
        result.run = played.run();
        std::tie(result.step, result.position) = comparer.place();
        result.touched = played.touched();
    }
    if (difference) {
        Report report;
        report.add(playtest, std::move(*difference));
        result.difference = report.take().front();
    }
    return result;
}

tl::expected<Value, Message> record_playtest(const Snapshot& content, const Run& run,
                                             const std::string& note) {
    if (run.angler.chosen_luck || (run.career && run.career->has_chosen_luck) ||
        std::ranges::any_of(run.inputs,
                            [](const CareerInput& input) { return input.chosen_luck != nullptr; })) {
        return tl::unexpected(
            Message(phrase("This run is a walkthrough's, whose luck was chosen. It cannot be kept.")));
    }
    ReplayRunner played(content, run);
    for (const auto& input : run.inputs) {
        std::vector<InputLine> lines{CareerInput{input.type, input.id}};
        if (input.type == CareerInput::Type::cast) {
            lines.insert(lines.end(), input.recording.inputs.begin(), input.recording.inputs.end());
            lines.emplace_back(CastEnd{input.recording.ticks});
        }
        for (const auto& line : lines) {
            if (const auto taken = played.take(line); !taken) {
                return tl::unexpected(taken.error());
            }
        }
    }
    Value fields = Value::Object{{"note", note},
                                 {"fish", run.career ? run.career->forced_fish : run.angler.forced_fish}};
    if (run.career) {
        fields["career"] = sparse_value(*run.career);
    } else {
        fields["seed"] = run.seed;
        auto angler = run.angler;
        // The first rules know no time, and their players would refuse the field.
        angler.when = rules_needed(content) > 1 ? angler.when : When();
        fields["angler"] = sparse_value(angler);
    }
    auto outcome = played.outcome();
    outcome.xp = run.career ? outcome.xp : std::nullopt;
    return fields_after(std::move(fields), std::move(outcome), played, content, content_hash(content));
}

Message provenance_words(const Replay& replayed) {
    if (!replayed.same_rules) {
        return phrase("It was recorded under other rules, so only its outcome counts.");
    }
    return replayed.same_content ? Message()
                                 : phrase("It was recorded on other content, so only its outcome counts.");
}

} // namespace creel
