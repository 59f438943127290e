#pragma once

#include "content/model/support/progress.h"
#include "content/store/asset_folder.h"
#include "content/store/journal.h"

#include <unordered_map>

namespace creel {

/// A project on disk, with what its files held when they were last read or saved.
class ProjectFolder {
public:
    /// Only one that is opened for writing mends an `UnfinishedSave` on disk. Both read
    /// the same content.
    enum class Intent : std::uint8_t { read, write };

    /// `path` is the folder or its `project.json`. A broken record does not stop it; a newer format does.
    static Result<ProjectFolder> open(const QString& path, Intent intent = Intent::read,
                                      const Progress& progress = {});
    /// Makes a project in a folder that is new, or holds only hidden files such as `.git`.
    static Result<ProjectFolder> create(const QString& path, const Snapshot& content);

    /// The project as its files are now. A record whose file is unchanged is shared with this one. So is one
    /// whose file has become unreadable, as it is while half written: that is among the `strays()` until it
    /// is mended.
    Result<ProjectFolder> refreshed(const Progress& progress = {}) const;

    QString path() const { return folder_.path(); }
    /// As it was last read or saved.
    const Snapshot& content() const { return content_; }
    /// Files that look like records, but are not read as such.
    const Findings& strays() const { return strays_; }

    /// The changes that a save would write.
    Edit unsaved(const Snapshot& content) const;
    bool has_unsaved(const Snapshot& content) const;
    /// Writes the records that differ from `content()`, all or none. Fails if one of their files changed on
    /// disk.
    Result<> save(const Snapshot& content, const Progress& progress = {});
    /// Makes a new project of `content`, with the files of this one's broken records as they are.
    Result<ProjectFolder> save_as(const QString& path, const Snapshot& content) const;
    /// The readable records whose files are not in canonical form. Line ends do not count, since git may have
    /// chosen them.
    std::vector<RecordPtr> untidy_records() const;
    /// Rewrites those, and makes every line end in LF.
    Result<> tidy();
    /// Reads these records again, so that `content()` has what is on disk now.
    void reread(std::span<const RecordKey> keys);

private:
    explicit ProjectFolder(const QString& path) : folder_(QDir::cleanPath(QDir(path).absolutePath())) {}

    static Result<ProjectFolder> create_with(const QString& path, const Snapshot& content, FileChanges files);
    /// `earlier` is null on opening.
    static Result<ProjectFolder> read(const QString& path, const ProjectFolder* earlier, Intent intent,
                                      const Progress& progress);
    Result<> read_all(const ProjectFolder* earlier, const Progress& progress);
    Result<std::vector<RecordKey>> list_records();
    struct Reading;
    /// The slow half of reading a record. It changes nothing, so many can run at once.
    Reading fetch(const RecordKey& key, const ProjectFolder* earlier = nullptr) const;
    /// The other half. Null if there is no such file.
    RecordPtr take_in(const RecordKey& key, Reading reading, const ProjectFolder* earlier = nullptr);
    /// What stands for a file that cannot be read: the earlier record, if there was an earlier reading.
    RecordPtr stand_in(const RecordPtr& broken, const ProjectFolder* earlier);
    /// Null for a file that was not there, or could not be read.
    const std::string* bytes_of(const std::string& file) const;
    Result<> write(FileChanges changes, const FormerFiles& renames = {}, const Progress& progress = {});

    QDir folder_;
    Snapshot content_;
    AssetFolder assets_;
    Findings strays_;
    /// What is read in place of the files that an unfinished save has still to change.
    FileChanges unsettled_;
    std::unordered_map<std::string, std::string> bytes_by_file_;
};

} // namespace creel
