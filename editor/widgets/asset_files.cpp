#include "editor/widgets/asset_files.h"

#include "content/store/asset_folder.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCoreApplication>
#include <QFileDialog>

#include <array>

namespace creel {
namespace {

struct AssetWords {
    Q_DECLARE_TR_FUNCTIONS(AssetFiles)
};

QString patterns_of(std::optional<AssetType> wanted) {
    QStringList patterns;
    for (const auto type : {AssetType::model, AssetType::picture, AssetType::sound, AssetType::font}) {
        for (const auto suffix :
             wanted.value_or(type) == type ? suffixes_of(type) : std::vector<std::string_view>()) {
            patterns += '*' + to_qt(suffix);
        }
    }
    return patterns.join(' ');
}

} // namespace

QIcon asset_icon(AssetType type) {
    return icon(
        std::array{"box-seam", "image", "music-note-beamed", "fonts"}.at(static_cast<std::size_t>(type)));
}

QString asset_type_name(AssetType type) {
    return std::array{AssetWords::tr("Model"), AssetWords::tr("Picture"), AssetWords::tr("Sound"),
                      AssetWords::tr("Font")}
        .at(static_cast<std::size_t>(type));
}

std::vector<std::string> add_assets(const Document& document, QWidget* parent,
                                    std::optional<AssetType> type) {
    const auto title = AssetWords::tr("Add to assets/");
    const auto filter = QStringLiteral("%1 (%2)").arg(
        type ? asset_type_name(*type) : AssetWords::tr("Assets"), patterns_of(type));
    std::vector<std::string> added;
    for (const auto& file :
         type ? QStringList(QFileDialog::getOpenFileName(parent, title, document.path(), filter))
              : QFileDialog::getOpenFileNames(parent, title, document.path(), filter)) {
        if (file.isEmpty()) {
            continue;
        }
        if (const auto path = import_asset(document.path(), file)) {
            added.push_back(*path);
        } else {
            show_failure(parent, AssetWords::tr("The file was not added."), path.error());
        }
    }
    return added;
}

} // namespace creel
