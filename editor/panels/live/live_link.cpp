#include "editor/panels/live/live_link.h"

#include "content/model/support/sha256.h"
#include "runtime/language/text.h"

#include <QSettings>

namespace creel {

LiveLink::LiveLink(Document& document) : document_(document) {
    connect(&document, &Document::opened, this, &LiveLink::follow_project);
    connect(&document, &Document::content_changed, this, [this] { host_.publish(document_.content()); });
    connect(&host_, &LiveHost::players_changed, this, &LiveLink::changed);
    connect(&host_, &LiveHost::run_arrived, this, &LiveLink::run_arrived);
}

Result<> LiveLink::configure(const Settings& settings) {
    const auto before = std::exchange(settings_, settings);
    keep_settings();
    if (host_.is_listening() && (before.port != settings.port || before.code != settings.code ||
                                 before.allows_other_machines != settings.allows_other_machines)) {
        return start();
    }
    Q_EMIT changed();
    return {};
}

Result<> LiveLink::start() {
    auto started = host_.listen(settings_.allows_other_machines ? QHostAddress::Any : QHostAddress::LocalHost,
                                settings_.port, settings_.code);
    // The port that "any" came to is kept, since that is where players will dial again.
    settings_.port = started ? host_.port() : settings_.port;
    keep_settings();
    Q_EMIT changed();
    return started;
}

void LiveLink::stop() {
    host_.stop();
    Q_EMIT changed();
}

LiveAddress LiveLink::address() const {
    const auto outer = settings_.allows_other_machines ? network_address() : std::nullopt;
    return {outer.value_or(QHostAddress(QHostAddress::LocalHost)).toString(), settings_.port};
}

QString LiveLink::settings_group() const {
    return "live_link/" + to_qt(sha256(document_.path().toStdString())).left(16);
}

/// Players that were paired with one project must not be given the next.
void LiveLink::follow_project() {
    QSettings stored;
    stored.beginGroup(settings_group());
    settings_ = {.port = static_cast<quint16>(stored.value("port", usual_live_port).toUInt()),
                 .allows_other_machines = stored.value("other_machines", false).toBool(),
                 .shows_runs = stored.value("shows_runs", true).toBool(),
                 .code = stored.value("code").toString()};
    if (settings_.code.isEmpty()) {
        settings_.code = new_pairing_code();
    }

    stop();
}

void LiveLink::keep_settings() const {
    QSettings stored;
    stored.beginGroup(settings_group());
    stored.setValue("port", settings_.port);
    stored.setValue("other_machines", settings_.allows_other_machines);
    stored.setValue("shows_runs", settings_.shows_runs);
    stored.setValue("code", settings_.code);
}

} // namespace creel
