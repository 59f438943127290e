#pragma once

#include "content/model/kinds/fish.h"

#include <QQuickImageProvider>

namespace creel {

/// Thumbnails for QML. The address spells out the look, so an edit is never answered from a cache.
class FishImages : public QQuickImageProvider {
public:
    static constexpr auto name = "fish";

    FishImages() : QQuickImageProvider(QQuickImageProvider::Image) {}

    static QString url(const FishLook& look);
    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override;
};

} // namespace creel
