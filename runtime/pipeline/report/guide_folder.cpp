#include "content/store/disk.h"
#include "runtime/pipeline/report/guide.h"

#include <QDir>
#include <QFile>
#include <QSet>
#include <QTemporaryDir>

#include <cerrno>

namespace creel {
namespace {

/// Lists the guide's files, so that a later guide replaces those and no others.
constexpr auto inventory = ".creel-guide";

Result<> refuse_foreign_files(const QDir& folder) {
    const auto listed = read_file(folder.filePath(inventory), std::size_t{1} << 26U);
    const auto names = QString::fromStdString(listed.value_or(std::string())).split('\n');
    const QSet<QString> own(names.begin(), names.end());
    for (const auto& name :
         folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        if (name != inventory && !own.contains(name)) {
            return tl::unexpected(Failure{
                .message = {phrase("%1 holds %2, which is no part of a guide. Choose a new or empty folder."),
                            {folder.path().toStdString(), in_quotes(name.toStdString())}}});
        }
    }
    return {};
}

} // namespace

Result<> write_guide(const Entries& pages, const QString& folder) {
    const auto path = QDir::cleanPath(QDir(folder).absolutePath());
    const QFileInfo existing(path);
    if (existing.exists() && (!existing.isDir() || existing.isSymLink())) {
        return io_failure(phrase("Cannot write the guide to %1: %2."), path, ENOTDIR);
    }
    auto written = refuse_foreign_files(QDir(path)).and_then([&existing] {
        return make_folder(existing.absolutePath());
    });
    const QTemporaryDir staging(path + ".XXXXXX");
    if (written && !staging.isValid()) {
        return io_failure(phrase("Cannot write the guide to %1: %2."), path, errno);
    }
    const QDir fresh(staging.filePath("new"));
    written = written.and_then([&fresh] { return make_folder(fresh.path()); });
    auto files = pages;
    for (const auto& [name, text] : pages) {
        files[inventory] += name + '\n';
    }
    // Not synced one by one: a guide can always be made again.
    for (const auto& [name, text] : files) {
        QFile file(fresh.filePath(QString::fromStdString(name)));
        if (written && (!file.open(QIODevice::WriteOnly) ||
                        file.write(text.data(), std::ssize(text)) != std::ssize(text) || !file.flush())) {
            written = io_failure(phrase("Cannot write the guide to %1: %2."), path, errno);
        }
    }
    const auto old = staging.filePath("old");
    return written.and_then([&] { return existing.exists() ? move_file(path, old) : Result<>(); })
        .and_then([&] {
            return move_file(fresh.path(), path).map_error([&](Failure failure) {
                std::ignore = move_file(old, path);
                return failure;
            });
        });
}

} // namespace creel
