#pragma once

#include "content/model/findings/failure.h"

#include <QDir>

namespace creel {

/// The models under a project's `assets/`, with how their files stood when they were read.
class AssetFolder {
public:
    /// It shares with `earlier` each model whose files have not changed.
    static AssetFolder read(const QDir& project, const AssetFolder& earlier = {});

    const Assets& assets() const { return assets_; }

private:
    /// By file: its size and times, or nothing if it is missing.
    using Stamps = std::map<std::string, QString>;

    Assets assets_;
    std::map<std::string, Stamps> stamps_;
};

/// `assets/` and every folder in it.
QStringList asset_folders(const QDir& project);

/// Writes the files of these models into a project that lacks them.
Result<> write_assets(const QDir& project, const Assets& assets);

/// Copies a model from elsewhere into `assets/`, with the files that it names, and gives its new path. It
/// replaces no file. The model must be sound.
Result<std::string> import_model(const QDir& project, const QString& file);

} // namespace creel
