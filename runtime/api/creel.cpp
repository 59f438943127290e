#include "runtime/api/creel.h"

#include "content/model/json/json_reader.h"
#include "runtime/api/creel_game.h"

#include <algorithm>

namespace {

/// No exception may reach a caller in C.
template <class Returned, class Call>
Returned guarded(CreelGame* game, Returned on_failure, const Call& call) {
    try {
        return game != nullptr ? call(game->hosted) : on_failure;
    } catch (const std::exception& failure) {
        game->error = failure.what();
        return on_failure;
    }
}

std::string_view bytes_at(const void* first, std::size_t size) {
    return {static_cast<const char*>(first), first != nullptr ? size : 0};
}

std::string_view text_at(const char* text) {
    return text != nullptr ? text : "";
}

int refuse(CreelGame& game, const creel::Message& reason) {
    game.error = game.hosted.words(reason);
    return -1;
}

} // namespace

const char* creel_version() {
    return CREEL_VERSION;
}

CreelGame* creel_create(const char* options, const CreelHost* host) {
    try {
        const auto json = creel::read_json(options != nullptr ? options : "{}");
        return json && json->root.object() != nullptr ? new CreelGame{{json->root, host}} : nullptr;
    } catch (const std::exception&) {
        return nullptr;
    }
}

void creel_destroy(CreelGame* game) {
    delete game;
}

int creel_load(CreelGame* game, const void* pack, size_t size) {
    return guarded(game, -1, [&](auto& hosted) {
        const auto loaded = hosted.load(bytes_at(pack, size));
        return loaded ? 0 : refuse(*game, loaded.error());
    });
}

const char* creel_error(CreelGame* game) {
    return game != nullptr ? game->error.c_str() : "";
}

int creel_command(CreelGame* game, const char* command) {
    return guarded(game, -1, [&](auto& hosted) {
        const auto was_used = hosted.take(text_at(command));
        return was_used ? static_cast<int>(*was_used) : refuse(*game, was_used.error());
    });
}

void creel_take_file(CreelGame* game, const char* name, const void* bytes, size_t size) {
    guarded(game, -1, [&](auto& hosted) {
        hosted.take_file(std::string(text_at(name)), bytes_at(bytes, size));
        return 0;
    });
}

void creel_advance(CreelGame* game, double seconds) {
    guarded(game, -1, [&](auto& hosted) {
        hosted.session().advance(seconds > 0 ? std::min(seconds, creel::longest_frame_seconds) : 0);
        return 0;
    });
}

int creel_needs_frames(CreelGame* game) {
    return guarded(game, 0, [](auto& hosted) { return static_cast<int>(hosted.session().needs_frames()); });
}

uint32_t creel_screen_number(CreelGame* game) {
    return guarded(game, 0U,
                   [](auto& hosted) { return static_cast<unsigned>(hosted.session().screen().number); });
}

const char* creel_screen(CreelGame* game) {
    return guarded<const char*>(game, nullptr,
                                [&](auto& hosted) { return (game->screen = hosted.screen()).c_str(); });
}

const CreelImage* creel_picture(CreelGame* game, uint32_t id) {
    const auto* image = game != nullptr ? game->hosted.picture(id) : nullptr;
    return image != nullptr ? &(game->picture = creel::api::view_of(*image)) : nullptr;
}

const CreelScene* creel_scene(CreelGame* game) {
    return guarded<const CreelScene*>(game, nullptr, [](auto& hosted) { return &hosted.scene(); });
}

const char* creel_events(CreelGame* game) {
    return guarded<const char*>(game, nullptr,
                                [&](auto& hosted) { return (game->events = hosted.events()).c_str(); });
}

const char* creel_records(CreelGame* game, const char* kind) {
    return guarded<const char*>(game, nullptr, [&](auto& hosted) {
        const auto* known = creel::find_kind(text_at(kind));
        return known != nullptr && hosted.content() ? (game->records = hosted.records(*known)).c_str()
                                                    : nullptr;
    });
}

const CreelSound* creel_sound(CreelGame* game, const char* name) {
    return guarded<const CreelSound*>(game, nullptr, [&](auto& hosted) -> const CreelSound* {
        const auto cue = creel::cue_named(text_at(name));
        if (!cue) {
            return nullptr;
        }
        game->samples = hosted.session().samples_of(*cue);
        game->sound = {creel::sample_rate, static_cast<std::uint32_t>(game->samples.size()),
                       game->samples.data()};
        return &game->sound;
    });
}

int creel_has_background(CreelGame* game) {
    return guarded(game, 0, [](auto& hosted) { return static_cast<int>(hosted.session().has_background()); });
}

const int16_t* creel_background(CreelGame* game, uint32_t frame_count) {
    return guarded<const int16_t*>(game, nullptr, [&](auto& hosted) -> const int16_t* {
        if (frame_count > 60 * creel::sample_rate) {
            return nullptr;
        }
        game->background.resize(std::size_t{2} * frame_count);
        hosted.session().mix_background(game->background);
        return game->background.data();
    });
}

const void* creel_font(CreelGame* game, int is_bold, uint32_t* size) {
    const auto bytes = guarded(game, std::string_view(), [&](auto& hosted) {
        game->fonts = hosted.session().screen().fonts;
        return is_bold != 0 ? game->fonts.bold : game->fonts.regular;
    });
    if (size != nullptr) {
        *size = static_cast<std::uint32_t>(bytes.size());
    }
    return bytes.data();
}
