#include "editor/pages/depth/depth_painter.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "runtime/language/text.h"
#include "runtime/player/qt_pictures.h"
#include "runtime/scene/art/water_colour.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPalette>

#include <cmath>
#include <numeric>

namespace creel {
namespace {

class DepthPainter {
    Q_DECLARE_TR_FUNCTIONS(DepthPainter)

public:
    DepthPainter(QPainter& painter, const QPalette& palette, const DepthScene& scene,
                 const DepthLayout& layout, const DepthMarks& marks)
        : painter_(painter), palette_(palette), scene_(scene), layout_(layout), marks_(marks),
          font_(painter.font()), small_(font_), em_(painter.fontMetrics().height()) {
        small_.setPointSizeF(small_.pointSizeF() * 0.86);
    }

    void paint() {
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paint_ruler();
        paint_odds();
        paint_points();
        paint_out_of_reach();
        paint_gaps();
        paint_layers();
        for (auto band = scene_.layer_count(); band < scene_.bands.size(); ++band) {
            if (is_in_view(band)) {
                paint_fish(band);
            }
        }
        paint_reading();
    }

private:
    QColor series(std::size_t band) const { return series_colour(band - scene_.layer_count()); }
    bool is_in_view(std::size_t band) const {
        return layout_.lane(band).intersects(layout_.fish.adjusted(1, 0, -1, 0));
    }
    QRectF span(const QRectF& part, std::int64_t top, std::int64_t bottom) const {
        return {QPointF(part.left(), std::round(layout_.y_of({top}))),
                QPointF(part.right(), std::round(layout_.y_of({bottom})))};
    }
    double share_of_spawns(std::size_t candidate) const {
        const auto& chances = scene_.overall.fish;
        return chances[candidate] > 0
                   ? chances[candidate] / std::accumulate(chances.begin(), chances.end(), 0.0)
                   : 0;
    }
    QRectF plot() const { return layout_.layers | layout_.points; }

    void write(const QRectF& box, int alignment, const QString& text, const QColor& colour,
               const QFont& font) {
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(box, alignment, text);
    }

    void heading(const QRectF& part, const QString& text) {
        write({part.left(), part.top() - (3 * em_) - 5, part.width(), 3 * em_},
              Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, text, palette_.text().color(), font_);
    }

    void footing(const QRectF& part, int alignment, const QString& text) {
        write({part.left(), part.bottom() + 4, part.width(), em_}, alignment | Qt::TextDontClip, text,
              muted_colour(), small_);
    }

    void pill(QPointF centre, const QString& text, const QColor& ground, const QColor& ink) {
        QRectF box(0, 0, QFontMetricsF(small_).horizontalAdvance(text) + 5, em_);
        box.moveCenter(centre);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(ground);
        painter_.drawRoundedRect(box, 3, 3);
        write(box, Qt::AlignCenter, text, ink, small_);
    }

    QString depth_words(Decimal depth_ft) const {
        return localised(scene_.unit.shown(depth_ft)) + ' ' + translated(scene_.unit.name);
    }

    void paint_ruler() {
        for (Decimal depth; scene_.unit.in_file(depth) <= layout_.deepest_shown();
             depth.thousandths += layout_.ruler_step().thousandths) {
            const auto y = std::round(layout_.y_of(scene_.unit.in_file(depth)));
            painter_.fillRect(
                QRectF(layout_.ruler.right() - 3, y, layout_.points.right() - layout_.ruler.right() + 3, 1),
                with_alpha(palette_.mid().color(), 150));
            write({0, y - (em_ / 2), layout_.ruler.right() - 6, em_}, Qt::AlignRight | Qt::AlignVCenter,
                  localised(depth), muted_colour(), font_);
        }
        heading(layout_.ruler, tr("Depth\n(%1)").arg(translated(scene_.unit.name)));
    }

    void paint_odds() {
        for (const auto& [stretch, odds] : scene_.slices) {
            auto box = span(layout_.odds, stretch.top, stretch.bottom + 1);
            double share = 0;
            for (std::size_t band = 0; box.height() > 0 && band < scene_.bands.size(); ++band) {
                const auto candidate = scene_.bands[band].candidate;
                box.setLeft(std::round(layout_.odds.left() + (share * layout_.odds.width())));
                share += candidate ? odds.fish[*candidate] : 0;
                box.setRight(std::round(layout_.odds.left() + (share * layout_.odds.width())));
                const bool stands_back = marks_.selected >= scene_.layer_count() && marks_.selected != band;
                painter_.fillRect(box, with_alpha(series(band), stands_back ? 120 : 255));
            }
        }
        heading(layout_.odds, tr("Odds at each depth"));
        footing(layout_.odds, Qt::AlignLeft, tr("0%"));
        footing(layout_.odds, Qt::AlignRight, tr("100%"));
    }

    void paint_points() {
        double most = 1;
        for (const auto& slice : scene_.slices) {
            most = std::max(most, std::ceil(slice.odds.expected_points));
        }
        for (const auto& [stretch, odds] : scene_.slices) {
            auto box = span(layout_.points, stretch.top, stretch.bottom + 1);
            box.setWidth(std::round(box.width() * odds.expected_points / most));
            painter_.fillRect(box, with_alpha(palette_.highlight().color(), 130));
        }
        heading(layout_.points, tr("Expected points"));
        footing(layout_.points, Qt::AlignLeft, "0");
        footing(layout_.points, Qt::AlignRight, QLocale().toString(most, 'f', 0));
    }

    void paint_out_of_reach() {
        const auto& column = scene_.column;
        const auto label_box = layout_.odds | layout_.points;
        if (const auto reach = column.deepest_reach(); reach < column.bottom) {
            painter_.fillRect(span(plot(), reach, column.bottom), with_alpha(palette_.window().color(), 190));
            write(span(label_box, reach, column.bottom), Qt::AlignCenter, tr("Out of the hook's reach"),
                  palette_.text().color(), small_);
        }
        const auto bed = layout_.deepest_shown().thousandths;
        painter_.fillRect(span(plot(), column.bottom, bed), QColor(0xb0, 0x94, 0x5e, 90));
        write(span(label_box, column.bottom, bed), Qt::AlignCenter,
              tr("Bottom, %1").arg(depth_words({column.bottom})), palette_.text().color(), small_);
    }

    void paint_gaps() {
        const auto red = severity_colour(Severity::error);
        for (const auto& gap : scene_.gaps) {
            auto box = span(plot(), gap.top, gap.bottom);
            box.setHeight(std::max(2.0, box.height()));
            painter_.fillRect(box, with_alpha(red, 70));
            painter_.fillRect(QRectF(layout_.odds.left(), box.top(), layout_.odds.width(), box.height()),
                              red);
            if (box.height() >= em_) {
                write(span(layout_.odds, gap.top, gap.bottom), Qt::AlignCenter, tr("No fish"),
                      palette_.base().color(), font_);
            }
        }
    }

    void paint_bar(std::size_t band, const QBrush& fill) {
        const auto box = layout_.bar(band);
        painter_.setPen(marks_.selected == band ? QPen(palette_.text().color(), 2)
                                                : QPen(fill.color().darker(130), 1));
        painter_.setBrush(fill);
        painter_.drawRoundedRect(box, 4, 4);
        for (const auto grip : {Grip::top, Grip::bottom}) {
            const bool held = marks_.hold && marks_.hold->band == band && marks_.hold->grip == grip;
            const auto y = grip == Grip::top ? box.top() + 4 : box.bottom() - 4;
            const auto half = held ? (box.width() / 2) - 3 : 5;
            painter_.setPen(
                QPen(QColor(255, 255, 255, held ? 255 : 200), held ? 3 : 2, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(QPointF(box.center().x() - half, y), QPointF(box.center().x() + half, y));
        }
    }

    void paint_layers() {
        heading(layout_.layers, tr("Layers"));
        // Last to first, since the first of two that overlap holds.
        for (auto after = scene_.layer_count(); after > 0; --after) {
            const auto& layer = scene_.column.layers[after - 1];
            const QColor colour(layer.colour.rgb);
            paint_bar(after - 1, colour);
            if (const auto box = layout_.bar(after - 1).adjusted(2, 7, -2, -7); box.height() >= em_) {
                write(box, Qt::AlignCenter | Qt::TextWordWrap,
                      QStringLiteral("%1\n×%2").arg(to_qt(layer.name), localised(layer.density)).trimmed(),
                      qGray(colour.rgb()) > 150 ? Qt::black : Qt::white, small_);
            }
        }
        footing(layout_.ruler | layout_.layers, Qt::AlignRight, tr("Of all spawns"));
    }

    void paint_fish(std::size_t band) {
        const auto& shown = scene_.bands[band];
        const auto lane = layout_.lane(band);
        const bool selected = marks_.selected == band;
        const QRectF picture(lane.left() + 2, lane.top() - (1.4 * em_) - 4, lane.width() - 4, 1.4 * em_);
        painter_.save();
        painter_.setClipRect(layout_.fish.adjusted(0, -2 * em_, 0, 2 * em_));
        if (selected) {
            painter_.fillRect(lane.adjusted(0, -1.9 * em_, 0, 1.5 * em_),
                              with_alpha(palette_.highlight().color(), 40));
        }
        record_icon(*shown.fish).paint(&painter_, picture.toRect());
        paint_bar(band, with_alpha(series(band), shown.candidate ? 255 : 70));
        const auto& fish = shown.fish->as<Fish>();
        const auto other_time = fish.when != BiteTimes()       ? tr("not now")
                                : fish.time == BiteTime::night ? tr("night")
                                                               : tr("day");
        footing(lane, Qt::AlignHCenter,
                shown.candidate ? percent(share_of_spawns(*shown.candidate)) : other_time);
        painter_.restore();

        painter_.save();
        auto font = font_;
        font.setBold(selected);
        painter_.translate(lane.center().x() - (0.7 * em_), picture.top() - 1);
        painter_.rotate(-32);
        write(
            {0, -em_, 6 * em_, em_}, Qt::AlignLeft | Qt::AlignBottom,
            QFontMetricsF(font).elidedText(to_qt(shown.fish->name()).simplified(), Qt::ElideRight, 5.6 * em_),
            palette_.text().color(), font);
        painter_.restore();
    }

    void paint_reading() {
        if (!marks_.depth_ft) {
            return;
        }
        const auto y = layout_.y_of(*marks_.depth_ft);
        const auto ink = palette_.base().color();
        const auto ground = palette_.text().color();
        painter_.setPen(QPen(ground, 1, Qt::DashLine));
        painter_.drawLine(QPointF(layout_.ruler.right(), y), QPointF(layout_.points.right(), y));
        pill({layout_.ruler.center().x(), y}, depth_words(*marks_.depth_ft), ground, ink);
        if (marks_.depth_ft->thousandths > scene_.column.bottom) {
            return;
        }
        const auto odds = odds_at_depth(scene_.column, marks_.depth_ft->thousandths);
        // Off the line, so that the figures do not cover the grip that is being dragged.
        const auto beside = y + (marks_.hold && marks_.hold->grip == Grip::top ? 1.3 * em_ : -1.1 * em_);
        for (auto band = scene_.layer_count(); band < scene_.bands.size(); ++band) {
            if (const auto candidate = scene_.bands[band].candidate;
                candidate && odds.fish[*candidate] > 0 && is_in_view(band)) {
                pill({layout_.lane(band).center().x(), beside}, percent(odds.fish[*candidate]),
                     with_alpha(ground, 225), ink);
            }
        }
        pill({layout_.points.center().x(), y}, QLocale().toString(odds.expected_points, 'f', 2), ground, ink);
    }

    QPainter& painter_;
    const QPalette& palette_;
    const DepthScene& scene_;
    const DepthLayout& layout_;
    const DepthMarks& marks_;
    QFont font_;
    QFont small_;
    double em_;
};

} // namespace

void paint_depth_chart(QPainter& painter, const QPalette& palette, const DepthScene& scene,
                       const DepthLayout& layout, const DepthMarks& marks) {
    DepthPainter(painter, palette, scene, layout, marks).paint();
}

} // namespace creel
