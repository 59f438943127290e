#include "runtime/replay/saved_game.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/former_ids.h"
#include "content/model/id.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/spot.h"
#include "content/model/support/sha256.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/core/career/refusal.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/saved_values.h"

#include <fmt/core.h>

#include <limits>

namespace creel {
namespace {

constexpr std::string_view save_key = "saved_game";

tl::unexpected<Failure> damaged_save(const std::string& file, int line, const Message& cause) {
    return file_fault(codes::bad_save, file,
                      {phrase("The saved game %1 is damaged, at line %2. %3"), {file, line, cause}}, line);
}

Value cast_value(const SavedCast& cast) {
    Value::List lines;
    for (const auto& input : cast.recording.inputs) {
        lines.emplace_back(line_text(input));
    }
    return Value::Object{{"spot", cast.spot},
                         {"ticks", cast.recording.ticks},
                         {"checksum", cast.checksum},
                         {"inputs", std::move(lines)}};
}

tl::expected<SavedCast, Path> read_cast(const Value& fields) {
    const Path place{"cast"};
    SavedCast cast;
    for (const auto& [key, text] : {std::pair{"spot", &cast.spot}, {"checksum", &cast.checksum}}) {
        const auto* value = fields.find(key);
        if (value == nullptr || value->text() == nullptr) {
            return tl::unexpected(place / key);
        }
        *text = *value->text();
    }
    const auto* written_ticks = fields.find("ticks");
    const auto ticks = written_ticks != nullptr ? whole_number(*written_ticks).value_or(-1) : -1;
    if (ticks < 0 || ticks > std::numeric_limits<int>::max()) {
        return tl::unexpected(place / "ticks");
    }
    cast.recording.ticks = static_cast<int>(ticks);
    const auto* lines = fields.find("inputs");
    if (lines == nullptr || lines->list() == nullptr) {
        return tl::unexpected(place / "inputs");
    }
    for (const auto& text : *lines->list()) {
        const auto line = text.text() != nullptr ? parse_line(*text.text()) : std::nullopt;
        if (!line || !std::holds_alternative<TimedInput>(*line)) {
            return tl::unexpected(place / "inputs" / cast.recording.inputs.size());
        }
        cast.recording.inputs.push_back(std::get<TimedInput>(*line));
    }
    return cast;
}

tl::expected<SavedGame, Path> read_saved_fields(const Value& root) {
    return read_career(root).and_then([&root](Career career) -> tl::expected<SavedGame, Path> {
        SavedGame saved{.career = std::move(career)};
        if (const auto* game = root.find("game")) {
            if (game->text() == nullptr) {
                return tl::unexpected(Path{"game"});
            }
            saved.game = *game->text();
        }
        if (const auto* written = root.find("cast")) {
            auto cast = read_cast(*written);
            if (!cast) {
                return tl::unexpected(cast.error());
            }
            saved.cast = std::move(*cast);
        }
        return saved;
    });
}

} // namespace

SavedCast SavedCast::of(const Playthrough& cast) {
    return {.spot = cast.plan().spot->id(),
            .recording = {.inputs = cast.recording().inputs, .ticks = cast.recording().ticks},
            .checksum = fmt::format("{:016x}", cast.checksum())};
}

std::string save_name(const std::string& game, bool is_live) {
    // An id may be any text. The digest tells apart those that a file's name cannot.
    return id_from_name(game, "game") + '-' + sha256(game).substr(0, 8) + (is_live ? "-live" : "") +
           saved_game_suffix;
}

std::string saved_game_text(const SavedGame& saved) {
    auto fields = saved_value(saved.career);
    fields.object()->insert(fields.object()->begin(), {std::string(save_key), save_format});
    if (!saved.game.empty()) {
        fields["game"] = saved.game;
    }
    if (saved.cast) {
        fields["cast"] = cast_value(*saved.cast);
    }
    return write_json(fields);
}

Result<SavedGame> read_saved_game(std::string_view text, const std::string& file) {
    const auto document = read_json(text);
    if (!document && document.error().past_limit) {
        return file_fault(codes::limit, file,
                          {phrase("The saved game %1 cannot be read. %2"), {file, document.error().message}},
                          document.error().line);
    }
    if (!document) {
        return damaged_save(file, document.error().line, document.error().message);
    }
    const auto& root = document->root;
    const auto* written = root.find(save_key);
    const auto format = written != nullptr ? written->decimal().value_or(0_dec) : 0_dec;
    if (format > Decimal::whole(save_format)) {
        return file_fault(
            codes::newer_format, file,
            {phrase(
                 "The saved game %1 is of format %2, and this version of the game reads up to %3. Use a newer version."),
             {file, format, save_format}});
    }
    auto saved =
        format == Decimal::whole(save_format) ? read_saved_fields(root) : tl::unexpected(Path() / save_key);
    if (!saved) {
        return damaged_save(
            file, std::max(1, line_at(root, saved.error())),
            {phrase("%1 is missing, or holds what it cannot."), {in_quotes(saved.error().text())}});
    }
    return std::move(*saved);
}

tl::unexpected<Failure> save_too_large(const std::string& file) {
    return file_fault(codes::limit, file,
                      {phrase("The saved game %1 is larger than %2 MiB, which is the limit."),
                       {file, limits::save_bytes / limits::mebibyte}});
}

Message first_words(const Failure& failure) {
    return failure.findings.empty() ? failure.message : failure.findings.front().message;
}

std::optional<SavedCast> resumed_cast(const Snapshot& content, const Career& career, const SavedCast& cast) {
    const CareerStatus status(content, career);
    const auto spot = content.find(Spot::kind(), FormerIds(content).current(Spot::kind(), cast.spot));
    const auto angler = status.angler();
    if (!spot || refusal(status, {CareerInput::Type::cast, spot->id()}) ||
        trial_refusal(content, spot, {.gear = angler.gear, .bait = angler.bait})) {
        return std::nullopt;
    }
    const Playthrough start(CastPlan::of(content, spot, angler), status.next_seed());
    auto again = start;
    const bool is_alike = again.follow(cast.recording) && !again.cast().finished &&
                          SavedCast::of(again).checksum == cast.checksum;
    return SavedCast::of(is_alike ? again : start);
}

} // namespace creel
