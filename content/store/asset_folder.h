#pragma once

#include "content/model/findings/failure.h"

#include <QDir>

namespace creel {

/// The assets under a project's `assets/`, with how their files stood when they were read.
class AssetFolder {
public:
    /// It shares with `earlier` each asset whose files have not changed.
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

/// Writes the files of these assets into a project that lacks them.
Result<> write_assets(const QDir& project, const Assets& assets);

/// Writes an asset's own file again under another path. It replaces no file.
Result<> copy_asset(const QDir& project, const Asset& asset, const std::string& to);

/// Copies an asset from elsewhere into `assets/`, with the files that it names, and gives its new path. It
/// replaces no file. The asset must be usable.
Result<std::string> import_asset(const QDir& project, const QString& file);

} // namespace creel
