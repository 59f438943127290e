#include "runtime/view/art/fish_thumbnail.h"

#include "content/model/asset.h"
#include "content/model/decode.h"
#include "content/model/encode.h"
#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "runtime/view/art/fish_mesh.h"

#include <QPainter>

#include <algorithm>

namespace creel {

namespace {

/// QML asks for a picture by its address alone, so the models of the codes given out are remembered here.
std::map<QString, std::weak_ptr<const Asset>>& coded_assets() {
    thread_local std::map<QString, std::weak_ptr<const Asset>> assets;
    return assets;
}

QPolygonF outline_of(std::span<const Vertex> face) {
    return QPolygonF({face[0].position.toPointF(), face[1].position.toPointF(), face[2].position.toPointF()});
}

/// What takes (0, 0), (1, 0) and (0, 1) to a triangle's corners.
QTransform onto(const QPolygonF& corners) {
    const auto first = corners[1] - corners[0];
    const auto second = corners[2] - corners[0];
    return {first.x(), first.y(), second.x(), second.y(), corners[0].x(), corners[0].y()};
}

QBrush skin_of(std::span<const Vertex> face, const QImage& texture) {
    QPolygonF texels;
    for (const auto& vertex : face) {
        // Apart by a little, since a model that is painted from a palette has all three at one point.
        const QPointF spread(texels.size() == 1 ? 0.1 : 0, texels.size() == 2 ? 0.1 : 0);
        texels << QPointF(double{vertex.texel.x()} * texture.width(),
                          double{vertex.texel.y()} * texture.height()) +
                      spread;
    }
    QBrush brush(texture);
    brush.setTransform(onto(texels).inverted() * onto(outline_of(face)));
    return brush;
}

/// A textured face is put together on `scratch`, so that its clear parts leave what is behind them.
void paint_face(QPainter& painter, std::span<const Vertex> face, const QImage& texture, QImage& scratch) {
    const auto outline = outline_of(face);
    const QBrush shade(to_qcolor(face[0].colour));
    if (face[0].texel.z() <= 0) {
        painter.setBrush(shade);
        painter.drawConvexPolygon(outline);
        return;
    }
    const auto skin = skin_of(face, texture);
    QPainter apart(&scratch);
    apart.setTransform(painter.transform());
    apart.setPen(Qt::NoPen);
    for (const auto& [mode, brush] : {std::pair{QPainter::CompositionMode_Source, skin},
                                      {QPainter::CompositionMode_Multiply, shade},
                                      {QPainter::CompositionMode_DestinationIn, skin}}) {
        apart.setCompositionMode(mode);
        apart.setBrush(brush);
        apart.drawConvexPolygon(outline);
    }
    apart.end();
    QBrush finished(scratch);
    finished.setTransform(painter.transform().inverted());
    painter.setBrush(finished);
    painter.drawConvexPolygon(outline);
    // Otherwise the next face would have to copy the whole image.
    painter.setBrush(Qt::NoBrush);
}

} // namespace

QImage fish_thumbnail(const FishLook& look, QSize size) {
    const auto mesh = fish_mesh(look);
    std::vector<std::span<const Vertex>> faces;
    QRectF bounds;
    for (auto rest = std::span(mesh.vertices()); !rest.empty(); rest = rest.subspan(3)) {
        const auto face = rest.first(3);
        if (look.asset ||
            std::ranges::any_of(face, [](const Vertex& vertex) { return vertex.position.z() >= 0; })) {
            faces.push_back(face);
            bounds |= outline_of(face).boundingRect();
        }
    }
    std::ranges::stable_sort(faces, {}, [](std::span<const Vertex> face) {
        return std::max({face[0].position.z(), face[1].position.z(), face[2].position.z()});
    });

    // Painted large and shrunk: smoothing each triangle's edges would leave seams between them.
    QImage large(size * 3, QImage::Format_ARGB32_Premultiplied);
    large.fill(Qt::transparent);
    QPainter painter(&large);
    const auto scale = 0.96 * std::min(large.width() / bounds.width(), large.height() / bounds.height());
    painter.translate(QRectF(large.rect()).center());
    painter.scale(scale, -scale);
    painter.translate(-bounds.center());
    painter.setPen(Qt::NoPen);
    const auto texture = mesh.texture().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    auto scratch = texture.isNull() ? QImage() : large.copy();
    for (const auto face : faces) {
        paint_face(painter, face, texture, scratch);
    }
    painter.end();
    return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString look_code(FishLook look) {
    const auto json = write_json(encode(FishLook::table(), Slot::of(look)));
    QString code = QByteArray::fromStdString(json).toBase64(QByteArray::Base64UrlEncoding |
                                                            QByteArray::OmitTrailingEquals);
    if (look.asset) {
        const auto fingerprint = QString::number(look.asset->fingerprint(), 16);
        coded_assets()[fingerprint] = look.asset;
        code += '.' + fingerprint;
    }
    return code;
}

FishLook look_from_code(const QString& code) {
    FishLook look;
    if (const auto document = read_json(
            QByteArray::fromBase64(code.section('.', 0, 0).toLatin1(), QByteArray::Base64UrlEncoding)
                .toStdString())) {
        decode(document->root, FishLook::table(), Slot::of(look));
    }
    if (const auto found = coded_assets().find(code.section('.', 1)); found != coded_assets().end()) {
        look.asset = found->second.lock();
    }
    return look;
}

} // namespace creel
