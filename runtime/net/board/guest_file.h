#pragma once

#include "content/model/value.h"
#include "content/store/failure.h"

#include <QDateTime>
#include <QUrl>

namespace creel::board {

/// A finished dive that the server has not yet answered for.
struct WaitingRun {
    Value submission;
    /// By this machine's clock.
    QDateTime expires;
};

/// What a player keeps of one server between launches.
class GuestFile {
public:
    /// A file that cannot be read is set aside, and the guest is new.
    GuestFile(const QString& folder, const QUrl& server);

    std::string name;
    std::string cookie;
    std::optional<WaitingRun> waiting;

    const QString& path() const { return path_; }
    void store();
    /// Why the file could not be read, or last be written.
    const std::optional<Message>& trouble() const { return trouble_; }

private:
    bool take(const Value& json);

    QString folder_;
    QUrl server_;
    QString path_;
    std::optional<Message> trouble_;
};

} // namespace creel::board
