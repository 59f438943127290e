#pragma once

#include "editor/document/document.h"
#include "runtime/live/live_host.h"
#include "runtime/live/pairing.h"

namespace creel {

/// The editor's live link: it serves the open project with that project's settings.
class LiveLink : public QObject {
    Q_OBJECT

public:
    struct Settings {
        quint16 port = usual_live_port;
        bool allows_other_machines = false;
        bool shows_runs = true;
        QString code;
    };

    explicit LiveLink(Document& document);

    /// They are kept for each project, so that players find it again after the editor restarts.
    const Settings& settings() const { return settings_; }
    /// A running link starts over if it must.
    Result<> configure(const Settings& settings);
    Result<> start();
    void stop();

    const LiveHost& host() const { return host_; }
    /// As a player should give it.
    LiveAddress address() const;

Q_SIGNALS:
    void changed();
    void run_arrived(const creel::LiveRun& run);

private:
    QString settings_group() const;
    void follow_project();
    void keep_settings() const;

    Document& document_;
    Settings settings_;

    LiveHost host_;
};

} // namespace creel
