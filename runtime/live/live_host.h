#pragma once

#include "content/model/findings/failure.h"
#include "runtime/live/art_parcels.h"
#include "runtime/live/channel.h"

#include <QTcpServer>

#include <deque>
#include <map>

namespace creel {

/// A cast that a linked player has finished.
struct LiveRun {
    RecordPtr playtest;
    /// As it was played, if that is still remembered.
    std::optional<Snapshot> content;
    QString player;
};

/// The editor's end of the live link: it keeps paired players up with the content, and takes their runs.
class LiveHost : public QObject {
    Q_OBJECT

public:
    LiveHost();

    /// Port 0 picks a free one. Players that were linked are dropped.
    Result<> listen(const QHostAddress& address, quint16 port, const QString& code);
    void stop();
    bool is_listening() const { return server_.isListening(); }
    quint16 port() const { return server_.serverPort(); }
    /// The names of those that are paired.
    QStringList players() const;

    /// Playtests and broken records are not sent. A slow player skips to the latest content.
    void publish(const Snapshot& content);

Q_SIGNALS:
    void players_changed();
    void refused(const QString& address);
    void run_arrived(const creel::LiveRun& run);

private:
    struct Edition {
        QString id;
        Snapshot content;
    };

    struct Peer {
        QString name;
        /// What it will have, once the backlog is sent.
        std::optional<Edition> edition;
        std::vector<Change> backlog;
        ArtSender art;
        bool has_edition = false;
    };

    void admit();
    void greet(Channel& channel, const Value& hello);
    void take_run(const Peer& peer, const Value& message);
    void catch_up(Channel& channel);

    QString code_;
    Snapshot content_;
    /// Those that were sent, the latest first.
    std::deque<Edition> editions_;
    std::map<Channel*, Peer> peers_;
    QTimer batching_;
    QTcpServer server_;
};

} // namespace creel
