#pragma once

#include "content/model/value.h"
#include "content/store/file_claim.h"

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
    GuestFile(const QString& folder, const QUrl& server) : GuestFile(folder, server, 1, std::nullopt) {}
    /// For a window to play as. While another window has the usual guest, this one gets a second, and so on.
    static GuestFile claim(const QString& folder, const QUrl& server);

    std::string name;
    std::string cookie;
    std::optional<WaitingRun> waiting;

    const QString& path() const { return path_; }
    void store();
    /// Why the usual file could not be used, or this one last be written.
    const std::optional<Message>& trouble() const { return trouble_; }

private:
    GuestFile(const QString& folder, const QUrl& server, int number, std::optional<FileClaim> claim);

    bool take(const Value& json);

    QString folder_;
    QUrl server_;
    QString path_;
    std::optional<FileClaim> claim_;
    std::optional<Message> trouble_;
};

} // namespace creel::board
