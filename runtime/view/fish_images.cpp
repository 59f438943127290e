#include "runtime/view/fish_images.h"

#include "runtime/view/art/fish_thumbnail.h"

namespace creel {

QString FishImages::url(const FishLook& look) {
    return QStringLiteral("image://%1/%2").arg(name, look_code(look));
}

QImage FishImages::requestImage(const QString& id, QSize* size, const QSize& /*requested*/) {
    // Twice the ledger's own size, since the screens grow with the window.
    *size = {72, 40};
    return fish_thumbnail(look_from_code(id), *size);
}

} // namespace creel
