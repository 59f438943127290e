#pragma once

#include "content/model/asset.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace creel {

class Session;

/// Shows one asset: a model from the side, a picture, a font's letters, or a button that plays a sound.
class AssetView : public QWidget {
    Q_OBJECT

public:
    explicit AssetView(Session& session);

    /// Null shows nothing.
    void show_asset(const AssetPtr& asset);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QString show_data(const Asset::Data& read, AssetType type);

    Session& session_;
    AssetPtr asset_;
    QLabel* sample_;
    QLabel* facts_;
    QPushButton* play_;
    /// As `QFontDatabase` knows it, or −1.
    int font_ = -1;
};

} // namespace creel
