#pragma once

#include "editor/document/asset_renames.h"
#include "editor/pages/page.h"

class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace creel {

class AssetView;
class Session;

/// Every model, picture, sound and font of the project, each with what uses it.
class AssetsPage : public Page {
    Q_OBJECT

public:
    AssetsPage(Document& document, Session& session);

    QString title() const override { return tr("Assets"); }
    std::string_view icon_name() const override { return "image"; }
    bool suits(const Selection& /*selection*/) const override { return false; }
    bool keeps(const Selection& selection) const override { return selection.record == home().record; }
    Selection home() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void show_current();
    void rename_current();
    AssetPtr current_asset() const;

    Document& document_;
    AssetRenames renames_;
    /// The file to keep chosen, which may not have been read from the disk yet.
    std::string current_;
    QLineEdit* filter_;
    QTreeWidget* files_;
    QWidget* hint_;
    AssetView* view_;
    QListWidget* uses_;
    QAction* rename_;
};

} // namespace creel
