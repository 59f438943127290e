#include "runtime/api/hosted_game.h"

#include "content/model/game_id.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "runtime/api/json_fields.h"
#include "runtime/core/career/road_map.h"
#include "runtime/session/play/live_edits.h"
#include "runtime/session/ranked/ranked_play.h"
#include "runtime/session/screens/forms/link_overlay.h"

#include <algorithm>
#include <array>

namespace creel::api {
namespace {

std::optional<Command> command_of(const std::string& type, const Value& fields) {
    constexpr std::array<std::string_view, 17> types{
        "key",     "key_repeat", "key_up",  "press",          "release",      "edit",
        "point",   "wake",       "resize",  "room",           "leave_window", "hover",
        "unhover", "touch",      "gamepad", "gamepad_repeat", "gamepad_up"};
    static_assert(types.size() == static_cast<std::size_t>(Command::Type::gamepad_up) + 1);
    const auto position = std::ranges::find(types, type) - types.begin();
    if (position == std::ssize(types)) {
        return std::nullopt;
    }
    const auto pixels = [&fields](std::string_view key) { return number_in(fields, key, 100'000); };
    return Command{.type = static_cast<Command::Type>(position),
                   .name = fields.text_at("name"),
                   .text = fields.text_at("text"),
                   .area = {Vec2(pixels("x"), pixels("y")), Vec2(pixels("width"), pixels("height"))},
                   .is_touch = flag_in(fields, "is_touch")};
}

Value outcome_json(const Playthrough& run) {
    Value::List landed;
    for (const auto& caught : run.cast().landed) {
        landed.emplace_back(
            Value::Object{{"fish", run.plan().column.candidates[caught.candidate].record->id()},
                          {"weight_lb", caught.weight_lb}});
    }
    return Value::Object{{"spot", run.plan().spot->id()},
                         {"score", run.cast().score},
                         {"landed", std::move(landed)},
                         {"checksum", SavedCast::of(run).checksum}};
}

Message refusal_words(const Failure& failure) {
    return failure.findings.empty()
               ? failure.message
               : Message({"%1 %2"}, {failure.message, with_place(failure.findings.front())});
}

} // namespace

HostedGame::HostedGame(const Value& options, const CreelHost* callbacks)
    : host_(callbacks), platform_(host_, options), leaderboard_(options.text_at("leaderboard")),
      is_live_(flag_in(options, "is_live")),
      changes_(session_.game().changed.connect([this] { tell_of_stage(); })) {
    session_.game().set_language(platform_.language());
}

tl::expected<void, Message> HostedGame::load(std::string_view pack) {
    const auto loaded = load_pack(ByteSource::of(pack), rules_version, "game.creelpack");
    if (!loaded) {
        return tl::unexpected(refusal_words(loaded.error()));
    }
    if (link_ != nullptr && session_.ranked()->pack_hash() != loaded->manifest.hash()) {
        return tl::unexpected(Message(phrase("A game that has a leaderboard cannot change its pack.")));
    }
    const auto earlier = std::exchange(content_, loaded->content);
    if (!earlier || !go_on_with(session_.game(), loaded->content)) {
        open(loaded->content);
    }
    if (auto news = earlier && is_live_ ? edit_words(*earlier, loaded->content) : std::nullopt) {
        session_.announce(std::move(*news));
    }
    if (!leaderboard_.empty() && link_ == nullptr) {
        auto link = std::make_unique<HostLink>(host_, leaderboard_);
        link_ = link.get();
        session_.offer_leaderboard(loaded->manifest.hash(), std::move(link));
    }
    return {};
}

tl::expected<bool, Message> HostedGame::take(std::string_view command) {
    const auto json = read_json(command);
    if (!json) {
        return tl::unexpected(json.error().message);
    }
    const auto type = json->root.text_at("type");
    if (const auto usual = command_of(type, json->root)) {
        return session_.take(*usual);
    }
    if (const auto was_used = take_news(type, json->root)) {
        return *was_used;
    }
    return tl::unexpected(Message(phrase("There is no command of the type %1."), {in_quotes(type)}));
}

void HostedGame::take_file(const std::string& name, std::string_view bytes) {
    session_.game().career_play().take_save(bytes.size() > limits::save_bytes ? save_too_large(name)
                                                                              : read_saved_game(bytes, name));
}

std::string HostedGame::screen() {
    const auto& shown = session_.screen();
    return write_json(Value::Object{{"zoom", double{shown.zoom}},
                                    {"title", content_ ? session_.game().content().project()->name() : ""},
                                    {"language", platform_.language()},
                                    {"font", std::to_string(shown.fonts.id())},
                                    {"root", screen_.of(shown.root)}});
}

std::string HostedGame::records(const Kind& kind) const {
    Value::Object by_id;
    for (const auto& record : content_ ? content_->records(kind) : std::span<const RecordPtr>()) {
        by_id.push_back({record->id(), record->decoded()});
    }
    return write_json(std::move(by_id));
}

std::string HostedGame::events() {
    for (const auto cue : session_.take_sounds()) {
        host_.tell("sound", Value::Object{{"name", name_of(cue)}});
    }
    return write_json(host_.take_events());
}

void HostedGame::open(const Snapshot& content) {
    auto save = is_sandbox(content) ? nullptr : std::make_unique<HostSave>(host_, game_id(content), is_live_);
    save_ = save.get();
    session_.open(content, std::move(save));
}

std::optional<bool> HostedGame::take_news(const std::string& type, const Value& command) {
    if (type == "reply") {
        return link_ != nullptr && link_->take_reply(command);
    }
    if (type == "storage_changed") {
        const bool is_overtaken = save_ != nullptr && save_->has_changed();
        if (is_overtaken) {
            session_.game().career_play().follow_other_window();
        }
        return is_overtaken;
    }
    if (type == "full_screen") {
        const bool differs = session_.preferences().settings().full_screen != flag_in(command, "on");
        if (differs) {
            session_.preferences().toggle(&Settings::full_screen);
        }
        return differs;
    }
    if (type == "live_link") {
        const auto trouble = command.text_at("trouble");
        session_.set_link_status(
            {.words = {{"%1"}, {trouble}}, .is_linked = trouble.empty(), .has_content = true});
        return true;
    }
    return std::nullopt;
}

void HostedGame::tell_of_stage() {
    const auto& game = session_.game();
    const auto before = std::exchange(told_stage_, game.stage());
    if (before != Stage::playing && told_stage_ == Stage::playing) {
        host_.tell("cast_started", Value::Object{{"spot", game.subject().spot}});
    } else if (before == Stage::playing && told_stage_ != Stage::playing) {
        host_.tell("cast_ended", told_stage_ == Stage::result ? outcome_json(*game.run()) : Value());
    }
}

} // namespace creel::api
