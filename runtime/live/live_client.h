#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/run.h"
#include "runtime/live/art_parcels.h"
#include "runtime/live/channel.h"
#include "runtime/live/pairing.h"

#include <QPointer>

#include <deque>
#include <map>

namespace creel {

/// The player's end of the live link. It keeps trying to reach the editor, until that refuses it.
class LiveClient : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { needs_code, wrong_code, other_version, connecting, linked };

    explicit LiveClient(LiveAddress address);

    /// Starts over with this code.
    void pair(const QString& code);
    State state() const { return state_; }
    const LiveAddress& address() const { return address_; }

    /// It waits while the editor is away. False if it does not replay on that content.
    bool send_run(const Snapshot& content, const Run& run);

Q_SIGNALS:
    void state_changed();
    /// Never a part of an edit.
    void content_arrived(const creel::Snapshot& content);

private:
    void dial();
    void hear(const std::string& type, const Value& message);
    bool take_content(const Value& message);
    void send_waiting_runs();
    void enter(State state);

    LiveAddress address_;
    QString code_;
    State state_ = State::needs_code;
    QPointer<Channel> channel_;
    Snapshot content_;
    QString edition_;
    /// The records of an edition that is still arriving; null for one that goes.
    std::map<RecordKey, RecordPtr> arriving_;
    ArtReceiver art_;
    std::deque<Value::Object> waiting_runs_;
    QTimer redial_;
};

} // namespace creel
