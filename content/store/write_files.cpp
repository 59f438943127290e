#include "content/store/write_files.h"

#include "content/model/limits.h"
#include "content/store/disk.h"

#include <set>

namespace creel {
namespace {

/// A removal takes the link away, and leaves its target.
QString place_of(const FileWrite& file) {
    return file.bytes ? link_target(file.path) : file.path;
}

bool is_there(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

/// Under a second name where that can be done, which costs nothing.
Result<> keep_old(const QString& file, const QString& kept, Syncing syncing) {
    if (link_file(file, kept)) {
        return {};
    }
    const auto bytes = read_file(file, limits::pack_bytes * 2);
    return bytes ? write_new_file(kept, *bytes, {.syncing = syncing, .like = file, .shown_as = file})
                 : io_failure(phrase("Cannot read %1: %2."), file.toStdString(), bytes.error().number);
}

Result<> stage_files(const Staging& staging, std::span<const FileWrite> files, const Progress& progress) {
    // A few files should not wait for all that other programs have written.
    constexpr std::size_t most_synced_singly = 100;
    const auto syncing = files.size() > most_synced_singly ? Syncing::later : Syncing::at_once;
    for (std::size_t position = 0; position < files.size(); ++position) {
        if (!proceed(progress, position, files.size())) {
            return cancelled();
        }
        const auto& file = files[position];
        const auto place = place_of(file);
        auto ready = check_writable(place);
        if (ready && is_there(place)) {
            ready = keep_old(place, staging.old_file(position), syncing);
        }
        if (ready && file.bytes) {
            ready = write_new_file(staging.new_file(position), *file.bytes,
                                   {.syncing = syncing,
                                    .like = file.like.isEmpty() ? place : file.like,
                                    .shown_as = file.path,
                                    .is_program = file.is_program});
        }
        if (!ready) {
            return ready;
        }
    }
    return syncing == Syncing::later ? sync_files_in(staging.folder.path()) : Result<>();
}

Result<> sync_folders_of(std::span<const FileWrite> files) {
    std::set<QString> folders;
    Result<> synced;
    for (const auto& file : files) {
        if (const auto folder = QFileInfo(place_of(file)).path(); synced && folders.insert(folder).second) {
            synced = sync_folder(folder);
        }
    }
    return synced;
}

/// Backwards, so that a kill meanwhile leaves what a kill on the way forward would have.
Result<> put_back(const Staging& staging, std::span<const FileWrite> files) {
    Result<> undone;
    for (auto left = files.size(); undone && left > 0; --left) {
        const auto old = staging.old_file(left - 1);
        const auto place = place_of(files[left - 1]);
        undone = is_there(old) ? move_file(old, place) : remove_file(place);
    }
    return undone.and_then([&] { return sync_folders_of(files); });
}

} // namespace

Result<> write_files(const Staging& staging, std::span<const FileWrite> files,
                     const std::function<Result<>()>& commit, const Progress& progress,
                     bool* could_not_undo) {
    auto written =
        stage_files(staging, files, progress).and_then([&] { return commit ? commit() : Result<>(); });
    std::size_t placed = 0;
    while (written && placed < files.size()) {
        const auto& file = files[placed];
        written = file.bytes ? move_file(staging.new_file(placed), place_of(file)) : remove_file(file.path);
        placed += written ? 1 : 0;
    }
    written = written.and_then([&] { return sync_folders_of(files); });
    if (!written && !put_back(staging, files.first(placed)) && could_not_undo != nullptr) {
        *could_not_undo = true;
    }
    return written;
}

} // namespace creel
