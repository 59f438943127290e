#include "content/store/asset_folder.h"

#include "content/art/gather.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/store/disk.h"
#include "content/store/output.h"
#include "content/store/private_folder.h"

#include <QDateTime>
#include <QDirIterator>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace creel {
namespace {

QString assets_of(const QDir& project) {
    return project.filePath(QString::fromUtf8(QByteArrayView(Asset::folder)));
}

QString stamp_of(const QFileInfo& file) {
    return file.exists() ? QStringLiteral("%1 %2 %3")
                               .arg(file.size())
                               .arg(file.lastModified().toMSecsSinceEpoch())
                               .arg(file.metadataChangeTime().toMSecsSinceEpoch())
                         : QString();
}

/// A link could otherwise put any file of the machine into a pack.
tl::expected<std::string, Message> read_within(const QString& folder, const QFileInfo& file,
                                               std::size_t limit) {
    if (file.exists() && !file.canonicalFilePath().startsWith(QDir(folder).canonicalPath() + '/')) {
        return tl::unexpected(
            Message(phrase("The file is a link that leads out of assets/. Copy it there.")));
    }
    // Git may change the line ends of a .gltf, and they must not change a pack's hash.
    const auto as_stored = [&file](std::string bytes) {
        return file.suffix().toLower() == u"gltf" ? with_lf(std::move(bytes)) : std::move(bytes);
    };
    return read_file(file.filePath(), limit).map(as_stored).map_error([](ReadError error) {
        return error.number == ENOENT  ? Message(phrase("The file is missing."))
               : error.number == EFBIG ? asset_too_large()
                                       : Message(phrase("The file cannot be read: %1."),
                                                 {std::generic_category().message(error.number)});
    });
}

std::vector<std::string> asset_paths(const QDir& project) {
    std::vector<std::string> paths;
    for (QDirIterator files(assets_of(project), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths.push_back(project.relativeFilePath(files.next()).toStdString());
    }
    sort_for_gathering(paths);
    return paths;
}

} // namespace

AssetFolder AssetFolder::read(const QDir& project, const AssetFolder& earlier) {
    const auto on_disk = [&project](const std::string& file) {
        return QFileInfo(project.filePath(QString::fromStdString(file)));
    };
    const auto is_unchanged = [&on_disk](const Stamps::value_type& file) {
        return stamp_of(on_disk(file.first)) == file.second;
    };
    AssetFolder folder;
    auto room = limits::pack_bytes;
    for (const auto& path : asset_paths(project)) {
        auto& stamps = folder.stamps_[path];
        auto& asset = folder.assets_[path];
        if (const auto known = earlier.stamps_.find(path);
            known != earlier.stamps_.end() && std::ranges::all_of(known->second, is_unchanged)) {
            stamps = known->second;
            asset = earlier.assets_.at(path);
        } else {
            asset = gather_asset(path, [&](const std::string& file, std::size_t limit) {
                stamps[file] = stamp_of(on_disk(file));
                return read_within(assets_of(project), on_disk(file), std::min(limit, room));
            });
        }
        room -= std::min(room, asset->size());
    }
    return folder;
}

QStringList asset_folders(const QDir& project) {
    if (!QFileInfo(assets_of(project)).isDir()) {
        return {};
    }
    QStringList folders{assets_of(project)};
    for (QDirIterator within(folders.front(), QDir::Dirs | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
         within.hasNext();) {
        folders.push_back(within.next());
    }
    return folders;
}

Result<> write_assets(const QDir& project, const Assets& assets) {
    std::map<QString, std::string_view> files;
    for (const auto& [path, asset] : assets) {
        for (const auto& [file, bytes] : asset->files()) {
            files[project.filePath(QString::fromStdString(file))] = bytes;
        }
    }
    std::vector<Output> outputs;
    for (const auto& [path, bytes] : files) {
        if (auto ready = prepare_folder(project, QFileInfo(path).path()); !ready) {
            return ready;
        }
        if (!QFileInfo(path).isSymLink() && !QFile::exists(path)) {
            outputs.push_back({path, std::string(bytes)});
        }
    }
    return write_outputs(outputs, Force::no);
}

Result<> copy_asset(const QDir& project, const Asset& asset, const std::string& to) {
    const auto path = project.filePath(QString::fromStdString(to));
    if (!asset.files().contains(asset.path())) {
        return file_fault(codes::bad_asset, asset.path(), asset.data().error());
    }
    return prepare_folder(project, QFileInfo(path).path()).and_then([&] {
        return write_output({path, std::string(asset.bytes())}, Force::no);
    });
}

Result<std::string> import_asset(const QDir& project, const QString& file) {
    const QFileInfo source(file);
    if (const auto own = QDir(assets_of(project)).canonicalPath();
        !own.isEmpty() && source.canonicalFilePath().startsWith(own + '/')) {
        return asset_path(QDir(own).relativeFilePath(source.canonicalFilePath()).toStdString());
    }
    const auto gathered_into = [&source](const QString& folder) {
        return gather_asset((folder + source.fileName()).toStdString(), [&](const std::string& part,
                                                                            std::size_t limit) {
            return read_within(source.path(),
                               QFileInfo(source.dir().filePath(
                                   QDir('/' + folder).relativeFilePath('/' + QString::fromStdString(part)))),
                               limit);
        });
    };
    const auto is_taken = [&project](const Asset::Files::value_type& part) {
        const auto path = project.filePath(QString::fromStdString(part.first));
        return (QFileInfo::exists(path) || QFileInfo(path).isSymLink()) &&
               read_within(assets_of(project), QFileInfo(path), limits::asset_bytes).value_or("") !=
                   part.second;
    };
    auto asset = gathered_into("assets/");
    const auto type = asset_type(asset->path());
    if (const auto& data = asset->data(); !type || !data) {
        return file_fault(
            type == AssetType::model ? codes::bad_model : codes::bad_asset, file.toStdString(),
            type
                ? data.error()
                : Message(phrase(
                      "It is not a model, a picture, a sound or a font that the game reads, or its name has a colon or a backslash.")));
    }
    for (int number = 2; std::ranges::any_of(asset->files(), is_taken); ++number) {
        asset = gathered_into(
            QStringLiteral("assets/%1_%2/").arg(source.completeBaseName(), QString::number(number)));
    }
    return write_assets(project, {{asset->path(), asset}}).map([&asset] { return asset->path(); });
}

} // namespace creel
