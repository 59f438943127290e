#pragma once

#include "content/pack/pack.h"
#include "runtime/api/host_link.h"
#include "runtime/api/host_platform.h"
#include "runtime/api/host_save.h"
#include "runtime/api/scene_view.h"
#include "runtime/api/screen_json.h"
#include "runtime/session/session.h"

namespace creel::api {

/// A session that is run through the C API.
class HostedGame {
public:
    HostedGame(const Value& options, const CreelHost* callbacks);

    Session& session() { return session_; }
    /// None until a pack has been loaded.
    const std::optional<Snapshot>& content() const { return content_; }
    std::string words(const Message& message) const { return platform_.translation()(message); }

    tl::expected<void, Message> load(std::string_view pack);
    /// Whether the game had a use for it.
    tl::expected<bool, Message> take(std::string_view command);
    void take_file(const std::string& name, std::string_view bytes);

    std::string screen();
    const Image* picture(std::uint32_t id) const { return screen_.picture(id); }
    const CreelScene& scene() { return scene_.of(session_.scene()); }
    std::string events();
    std::string records(const Kind& kind) const;

private:
    void open(const Snapshot& content);
    /// None if the type is not one of the API's own.
    std::optional<bool> take_news(const std::string& type, const Value& command);
    void tell_of_stage();

    Host host_;
    HostPlatform platform_;
    Session session_{Game::Host::standalone, platform_};
    std::string leaderboard_;
    bool is_live_;
    std::optional<Snapshot> content_;
    /// The session owns these two, if there are any.
    const HostSave* save_ = nullptr;
    HostLink* link_ = nullptr;
    ScreenJson screen_;
    SceneView scene_;
    Stage told_stage_ = Stage::blank;
    Connection changes_;
};

} // namespace creel::api
