#include "editor/pages/boss/map_gallery.h"

#include "content/model/kinds/boss.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/widgets.h"

#include <algorithm>

namespace creel {
namespace {

constexpr QSize picture_size(216, 160);

} // namespace

MapGallery::MapGallery(Snapshot content, RecordKey boss)
    : content_(std::move(content)), boss_(std::move(boss)) {
    setObjectName("gallery");
    setAccessibleName(tr("Maps"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setIconSize(picture_size);
    setSpacing(4);
}

void MapGallery::add(Card card) {
    constexpr int most_lines = 5;
    const auto after = content_.with(card.edit);
    MapView view;
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.resize(picture_size);
    view.show();
    view.change_scene([&](MapScene& scene) {
        scene.load(after, map_owner(after, after.find(boss_)));
        for (const auto cell : card.marked) {
            scene.shades[cell] = {QColor(0x35d06a), "✓"};
        }
    });
    const auto picture = view.grab();
    QIcon shown(picture);
    shown.addPixmap(picture, QIcon::Selected);

    const bool follows_the_best = currentRow() <= 0;
    const auto place = std::ranges::upper_bound(cards_, card.rank, std::greater(), &Card::rank);
    auto* item = new QListWidgetItem(shown, card.words);
    item->setToolTip(plain_tooltip(card.words));
    item->setSizeHint(picture_size + QSize(12, (most_lines * fontMetrics().lineSpacing()) + 8));
    const auto row = static_cast<int>(place - cards_.begin());
    cards_.insert(place, std::move(card));
    insertItem(row, item);
    if (follows_the_best) {
        setCurrentRow(0);
    }
}

const Edit* MapGallery::chosen() const {
    return currentRow() >= 0 ? &cards_.at(static_cast<std::size_t>(currentRow())).edit : nullptr;
}

} // namespace creel
