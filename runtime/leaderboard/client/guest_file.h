#pragma once

#include "content/store/file_claim.h"
#include "runtime/session/ranked/link.h"

#include <QUrl>

namespace creel::ranked {

/// A server's guest, on disk.
class GuestFile {
public:
    /// A file that cannot be read is set aside, and the guest is new.
    GuestFile(const QString& folder, const QUrl& server) : GuestFile(folder, server, 1, std::nullopt) {}
    /// For a window to play as. While another window has the usual guest, this one gets a second, and so on.
    static GuestFile claim(const QString& folder, const QUrl& server);

    Guest guest;
    /// Whoever has it is the guest.
    std::string cookie;

    const QString& path() const { return path_; }
    void store();

private:
    GuestFile(const QString& folder, const QUrl& server, int number, std::optional<FileClaim> claim);

    bool take(const Value& json);

    QString folder_;
    QUrl server_;
    QString path_;
    std::optional<FileClaim> claim_;
};

} // namespace creel::ranked
