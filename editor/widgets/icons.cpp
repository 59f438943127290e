#include "editor/widgets/icons.h"

#include "content/model/asset.h"
#include "content/model/json/json_writer.h"
#include "content/model/schema/encode.h"
#include "editor/widgets/theme.h"
#include "runtime/language/text.h"
#include "runtime/player/qt_pictures.h"
#include "runtime/scene/art/tile_art.h"
#include "runtime/scene/pictures/pictures.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

namespace creel {
namespace {

/// Paints only when it is first seen at a size, and keeps the picture.
class LazyEngine : public QIconEngine {
public:
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto key = QStringLiteral("%1 %2x%3").arg(cache_key(mode)).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(draw(size, mode));
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    virtual QString cache_key(QIcon::Mode mode) const = 0;
    virtual QImage draw(QSize size, QIcon::Mode mode) const = 0;
};

class SvgEngine : public LazyEngine {
public:
    /// Without a tint, it has the colour of text.
    SvgEngine(std::string_view name, std::function<QColor()> tint)
        : name_(to_qt(name)), tint_(std::move(tint)) {}
    QIconEngine* clone() const override { return new SvgEngine(name_.toStdString(), tint_); }

private:
    QString colour(QIcon::Mode mode) const {
        const auto palette = QApplication::palette();
        if (mode == QIcon::Selected) {
            return palette.color(QPalette::HighlightedText).name();
        }
        return (tint_ ? tint_()
                      : palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                      QPalette::Text))
            .name();
    }

    QString cache_key(QIcon::Mode mode) const override { return name_ + colour(mode); }

    QImage draw(QSize size, QIcon::Mode mode) const override {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour(mode).toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&image);
            renderer.render(&painter, image.rect());
        } else {
            qWarning("The icon %s is not built in.", qPrintable(name_));
        }
        return image;
    }

    QString name_;
    std::function<QColor()> tint_;
};

class FishEngine : public LazyEngine {
public:
    explicit FishEngine(const FishLook& look) : look_(look) {}

    QIconEngine* clone() const override { return new FishEngine(look_); }

private:
    QString cache_key(QIcon::Mode /*mode*/) const override {
        auto look = look_;
        return to_qt(write_json(encode(FishLook::table(), Slot::of(look)))) +
               QString::number(look.asset ? look.asset->fingerprint() : 0);
    }

    QImage draw(QSize size, QIcon::Mode /*mode*/) const override {
        return to_qimage(fish_picture(look_, size.width(), size.height()));
    }

    FishLook look_;
};

class TileEngine : public LazyEngine {
public:
    explicit TileEngine(const TileStyle& style) : style_(style) {}
    QIconEngine* clone() const override { return new TileEngine(style_); }

private:
    QString cache_key(QIcon::Mode /*mode*/) const override {
        return QStringLiteral("tile %1 %2").arg(static_cast<int>(style_.terrain)).arg(style_.colour.rgb);
    }

    QImage draw(QSize size, QIcon::Mode /*mode*/) const override {
        const auto side = std::min(size.width(), size.height());
        return to_qimage(tile_picture(style_, side))
            .copy(QRect({(side - size.width()) / 2, (side - size.height()) / 2}, size));
    }

    TileStyle style_;
};

} // namespace

QIcon icon(std::string_view name) {
    return QIcon(new SvgEngine(name, {}));
}

QIcon severity_icon(Severity severity) {
    constexpr std::array names{"x-octagon-fill", "exclamation-triangle-fill", "info-circle-fill"};
    return QIcon(new SvgEngine(names.at(static_cast<std::size_t>(severity)),
                               [severity] { return severity_colour(severity); }));
}

QIcon success_icon() {
    return QIcon(new SvgEngine("check-circle-fill", &success_colour));
}

QIcon record_icon(const Record& record) {
    if (&record.kind() == &Tile::kind() && !record.is_broken()) {
        return QIcon(new TileEngine(tile_style(record)));
    }
    return &record.kind() == &Fish::kind() && !record.is_broken()
               ? QIcon(new FishEngine(record.as<Fish>().look))
               : icon(record.kind().icon);
}

} // namespace creel
