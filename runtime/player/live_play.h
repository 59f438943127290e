#pragma once

#include "runtime/live/live_client.h"
#include "runtime/session/session.h"

namespace creel {

/// A stand-alone game on the live link: it takes each edit, and sends each finished cast back.
class LivePlay : public QObject {
public:
    /// Starts a game on this content. It is called again if the content gains or loses its places.
    using Opener = std::function<void(const Snapshot&)>;

    /// The game is already open on the `pack`, if there is one. Ranked dives stay on that.
    LivePlay(Session& session, LiveAddress address, std::optional<Snapshot> pack, Opener open);

    bool has_content() const { return is_open_; }

    void pair(const QString& code) { client_.pair(code); }

private:
    bool is_linked() const { return client_.state() == LiveClient::State::linked; }
    Message status() const;
    void show_status();
    void follow_game();
    void show(const Snapshot& content);

    Session& session_;
    Game& game_;
    LiveClient client_;
    std::optional<Snapshot> pack_;
    std::optional<Snapshot> edited_;
    Opener open_;
    bool is_open_;
    /// An edit replays a finished cast, which is then no new one.
    bool has_sent_cast_ = false;
};

} // namespace creel
