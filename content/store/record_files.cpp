#include "content/store/record_files.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

Finding stray(const std::string& file, Message message) {
    return {.code = codes::stray_file, .file = file, .message = std::move(message)};
}

/// A checkout without symbolic links has a plain file in a link's place.
std::optional<Finding> folder_fault(const QFileInfo& folder) {
    if (folder.isDir() || !(folder.exists() || folder.isSymLink())) {
        return std::nullopt;
    }
    return Finding{
        .code = codes::unreadable,
        .file = folder.fileName().toStdString(),
        .message = folder.exists()
                       ? phrase("This is a file, but must be a folder. Nothing in it can be read.")
                       : phrase("This is a dangling link, so nothing in it can be read. Mend or remove it.")};
}

/// Another letter case, a space or a hyphen counts always. The singular may be a studio's own folder, so it
/// counts only if it holds JSON.
bool is_misspelling(const QFileInfo& entry, const QString& folder) {
    static const QRegularExpression between_words("[ _-]");
    const auto name = entry.fileName().toLower().remove(between_words);
    const auto wanted = QString(folder).remove(between_words);
    if (name == wanted) {
        return entry.fileName() != folder;
    }
    return (name + 's' == wanted || name == wanted + 's' || name + "es" == wanted) &&
           !QDir(entry.filePath()).entryList({"*.json"}, QDir::Files).isEmpty();
}

void check_folder_names(const QDir& project, Findings& strays) {
    QStringList folders{QString::fromUtf8(QByteArrayView(Asset::folder)).remove('/')};
    for (const auto* kind : all_kinds()) {
        if (!kind->single) {
            folders += QString::fromUtf8(QByteArrayView(kind->key));
        }
    }
    const auto entries = project.entryInfoList(QDir::Dirs | QDir::System | QDir::NoDotAndDotDot);
    for (const auto& wanted : folders) {
        if (auto fault = folder_fault(QFileInfo(project.filePath(wanted)))) {
            strays.push_back(std::move(*fault));
        }
        for (const auto& entry : entries) {
            if (is_misspelling(entry, wanted)) {
                strays.push_back(
                    stray(entry.fileName().toStdString(),
                          {phrase("This folder is not read. Name it %1."), {wanted.toStdString()}}));
            }
        }
    }
}

} // namespace

Result<RecordFiles> list_record_files(const QDir& project) {
    static const QRegularExpression almost_json(R"(\.json(c|5|\.txt)?\s*$)",
                                                QRegularExpression::CaseInsensitiveOption);
    RecordFiles found;
    check_folder_names(project, found.strays);
    for (const auto* kind : all_kinds()) {
        const QFileInfo folder(project.filePath(QString::fromUtf8(QByteArrayView(kind->key))));
        if (kind->single || !folder.isDir()) {
            continue;
        }
        auto names = list_folder(folder.filePath());
        if (!names) {
            return io_failure(phrase("Cannot read %1: %2."), folder.filePath().toStdString(),
                              names.error().number);
        }
        // Records then lie in memory in the order in which every check walks them.
        std::ranges::sort(*names);
        for (const auto& name : *names) {
            const auto file = std::string(kind->key).append("/").append(name);
            if (auto key = key_for_file(file)) {
                found.keys.push_back(std::move(*key));
            } else if (const auto path = project.filePath(QString::fromStdString(file));
                       QFileInfo(path).isDir() || path.contains(almost_json)) {
                found.strays.push_back(stray(
                    file,
                    phrase(
                        "This is not read as a record. A record is a file KIND/ID.json, named in lower case.")));
            }
            if (found.keys.size() >= limits::records) {
                return file_fault(
                    codes::limit, project.path().toStdString(),
                    {phrase("There are more than %1 records, which is the limit."), {limits::records}});
            }
        }
    }
    return found;
}

} // namespace creel
