#pragma once

#include "runtime/net/live/live_client.h"
#include "runtime/view/game.h"

namespace creel {

/// A stand-alone game on the live link: it takes each edit, and sends each finished cast back.
class LivePlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program owns the link.")
    Q_PROPERTY(bool asks READ asks_for_code NOTIFY changed)
    Q_PROPERTY(bool hasContent READ has_content NOTIFY changed)
    Q_PROPERTY(bool linked READ is_linked NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    /// Starts a game on this content. It is called again if the content gains or loses its places.
    using Opener = std::function<void(const Snapshot&)>;

    /// The game is already open on the `pack`, if there is one. Ranked dives stay on that.
    LivePlay(Game& game, LiveAddress address, std::optional<Snapshot> pack, Opener open);

    bool asks_for_code() const;
    bool has_content() const { return is_open_; }
    bool is_linked() const { return client_.state() == LiveClient::State::linked; }
    QString status() const;

    Q_INVOKABLE void pair(const QString& code) { client_.pair(code); }

Q_SIGNALS:
    void changed();
    /// Words to show for a moment.
    void happened(const QString& news);

private:
    void follow_game();
    void show(const Snapshot& content);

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
