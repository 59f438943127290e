#pragma once

#include "content/store/disk.h"

#include <QDateTime>
#include <QDir>

namespace creel {

/// One editor's unsaved edits, in a folder under `.creel/autosave/`. The folder is locked while this lives,
/// so that other editors leave it alone. It stays on disk until `discard`.
class Autosave {
public:
    /// Touches the disk only when it is first written.
    explicit Autosave(const QString& project);
    /// Those that no running editor holds, the oldest first.
    static std::vector<std::unique_ptr<Autosave>> abandoned(const QString& project);

    /// From the records as they are saved to the records as they are edited.
    Result<> write(const Edit& unsaved);
    Result<Edit> read() const;
    void discard();

    QString file() const;
    QDateTime written_at() const;

private:
    QDir project_;
    QString name_;
    std::optional<Descriptor> lock_;
};

} // namespace creel
