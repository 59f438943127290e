#include "editor/panels/browser/qr_picture.h"

#include <qrcodegen/qrcodegen.hpp>

namespace creel {

QImage qr_picture(const QString& text, int pixels_a_module) {
    constexpr int margin = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const auto side = code.getSize() + (2 * margin);
    QImage picture(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            picture.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
        }
    }
    return picture.scaled(picture.size() * pixels_a_module);
}

} // namespace creel
