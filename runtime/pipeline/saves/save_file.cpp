#include "runtime/pipeline/saves/save_file.h"

#include "content/model/game_id.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/output.h"

#include <QDir>
#include <QFileInfo>

#include <cerrno>

namespace creel {
namespace {

Result<std::string> read_bytes(const QString& path) {
    auto bytes = read_file(path, limits::save_bytes);
    if (!bytes && bytes.error().number == EFBIG) {
        return save_too_large(path.toStdString());
    }
    if (!bytes) {
        return io_failure(phrase("Cannot read the saved game %1: %2."), path.toStdString(),
                          bytes.error().number);
    }
    return std::move(*bytes);
}

} // namespace

Result<SavedGame> read_save_at(const QString& path) {
    return read_bytes(path).and_then(
        [&path](const std::string& text) { return read_saved_game(text, path.toStdString()); });
}

SaveFile SaveFile::usual(const QString& folder, const Snapshot& content, bool is_live) {
    const auto file_for = [&](const std::string& id) {
        return SaveFile(QDir(folder).filePath(QString::fromStdString(save_name(id, is_live))));
    };
    const auto id = game_id(content);
    auto own = file_for(id);
    // A game whose makers gave it an `id` while that was an unknown field has its early saves under its name.
    if (id != game_name(content) && !is_random_game_id(id) && !QFileInfo::exists(own.path())) {
        if (const auto saved = file_for(game_name(content)).load().saved; saved && saved->game.empty()) {
            // If it fails, so does the first save, which says why.
            std::ignore = own.store(*saved);
        }
    }
    return own;
}

FoundSave SaveFile::load() const {
    FoundSave contents;
    for (const auto& file : {path_, previous_path()}) {
        if (!QFileInfo::exists(file)) {
            continue;
        }
        auto saved = read_save_at(file);
        if (saved) {
            contents.saved = std::move(*saved);
            contents.is_previous = file != path_;
            break;
        }
        contents.fault = contents.fault.value_or(first_words(saved.error()));
    }
    return contents;
}

Result<> SaveFile::store(const SavedGame& saved) const {
    if (saved.career.has_chosen_luck) {
        return tl::unexpected(Failure{
            .cause = Failure::Cause::content,
            .message = phrase("This run is a walkthrough's, whose luck was chosen. It cannot be kept.")});
    }
    const auto keep_if_unreadable = [this](const QString& file) {
        return !QFileInfo::exists(file) || read_save_at(file) ? Result<>() : keep(file);
    };
    return make_folder(QFileInfo(path_).absolutePath())
        .and_then([&] { return keep_if_unreadable(path_); })
        .and_then([&] { return keep_if_unreadable(previous_path()); })
        .and_then([&] {
            const auto latest = read_bytes(path_);
            return latest ? replace_file(previous_path(), *latest) : Result<>();
        })
        .and_then([&] { return replace_file(path_, saved_game_text(saved)); });
}

Result<> SaveFile::set_aside() const {
    return keep(path_).and_then([this] { return keep(previous_path()); });
}

QString SaveFile::kept_path() const {
    int number = 1;
    while (QFileInfo::exists(kept_path(number))) {
        ++number;
    }
    return kept_path(number);
}

std::vector<SavedGame> SaveFile::kept_games() const {
    const QFileInfo save(path_);
    std::vector<SavedGame> games;
    for (const auto& file : save.dir().entryInfoList({"*.kept-*"}, QDir::Files | QDir::Hidden, QDir::Time)) {
        if (games.size() < SaveStore::most_kept_shown && file.completeBaseName() == save.fileName()) {
            std::ignore = read_save_at(file.filePath()).map([&games](SavedGame game) {
                games.push_back(std::move(game));
            });
        }
    }
    return games;
}

QString SaveFile::kept_path(int number) const {
    return QStringLiteral("%1.kept-%2").arg(path_, QString::number(number));
}

/// Only a file: anything else at that path was named by mistake.
Result<> SaveFile::keep(const QString& file) const {
    return QFileInfo(file).isFile() ? move_file(file, kept_path()) : Result<>();
}

} // namespace creel
