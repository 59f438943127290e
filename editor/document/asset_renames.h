#pragma once

#include "editor/document/document.h"

namespace creel {

/// Renames assets so that undo works, and so that the records on disk never name a missing file: both names
/// hold the file until a save, which removes the one that nothing uses.
class AssetRenames : public QObject {
public:
    AssetRenames(Document& document, QObject* parent);

    /// Gives the new path.
    Result<std::string> rename(const AssetPtr& asset, std::string_view wanted);
    /// Whether the next save will remove this file.
    bool is_leaving(const std::string& path) const;

private:
    struct Renamed {
        AssetPtr asset;
        std::string to;
    };

    QString on_disk(const std::string& path) const;
    bool is_used(const std::string& path) const;
    void bring_back_files();
    void remove_unused_files();

    Document& document_;
    std::vector<Renamed> renamed_;
};

} // namespace creel
