#include "runtime/view/art/fish_thumbnail.h"

#include "content/model/decode.h"
#include "content/model/encode.h"
#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "runtime/view/art/fish_mesh.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace creel {

QImage fish_thumbnail(const FishLook& look, QSize size) {
    const auto mesh = fish_mesh(look);
    std::vector<std::span<const Vertex>> faces;
    QRectF bounds;
    for (auto rest = std::span(mesh.vertices()); !rest.empty(); rest = rest.subspan(3)) {
        const auto face = rest.first(3);
        if (std::ranges::any_of(face, [](const Vertex& vertex) { return vertex.position.z() >= 0; })) {
            faces.push_back(face);
            bounds |= QPolygonF({face[0].position.toPointF(), face[1].position.toPointF(),
                                 face[2].position.toPointF()})
                          .boundingRect();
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
    for (const auto face : faces) {
        const std::array corners{face[0].position.toPointF(), face[1].position.toPointF(),
                                 face[2].position.toPointF()};
        painter.setBrush(to_qcolor(face[0].colour));
        painter.drawConvexPolygon(corners.data(), 3);
    }
    painter.end();
    return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString look_code(FishLook look) {
    const auto json = write_json(encode(FishLook::table(), Slot::of(look)));
    return QByteArray::fromStdString(json).toBase64(QByteArray::Base64UrlEncoding |
                                                    QByteArray::OmitTrailingEquals);
}

FishLook look_from_code(const QString& code) {
    FishLook look;
    if (const auto document =
            read_json(QByteArray::fromBase64(code.toLatin1(), QByteArray::Base64UrlEncoding).toStdString())) {
        decode(document->root, FishLook::table(), Slot::of(look));
    }
    return look;
}

} // namespace creel
