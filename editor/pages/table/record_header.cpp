#include "editor/pages/table/record_header.h"

#include "content/model/kinds/fish.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "runtime/language/text.h"

#include <QPainter>

namespace creel {
namespace {

constexpr int picture_width = 48;

} // namespace

RecordHeader::RecordHeader(const TableModel& model) : QHeaderView(Qt::Vertical), model_(model) {
    setDefaultSectionSize(fontMetrics().height() + 12);
    setSectionResizeMode(Fixed);
    setSectionsClickable(true);
    setHighlightSections(true);
    setFixedWidth(picture_width + fontMetrics().horizontalAdvance("golden_bass") + 10);
}

void RecordHeader::paintSection(QPainter* painter, const QRect& area, int row) const {
    painter->save();
    QHeaderView::paintSection(painter, area, row);
    painter->restore();
    const auto& record = *model_.record(row);
    const auto inset = &record.kind() == &Fish::kind() ? 2 : 5;
    record_icon(record).paint(
        painter, {area.left() + 3, area.top() + inset, picture_width - 6, area.height() - (2 * inset)});
    const auto words = area.adjusted(picture_width + 2, 0, -3, 0);
    painter->setPen(muted_colour());
    painter->drawText(words, Qt::AlignVCenter,
                      fontMetrics().elidedText(to_qt(record.id()), Qt::ElideRight, words.width()));
}

} // namespace creel
