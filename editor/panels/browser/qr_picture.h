#pragma once

#include <QImage>

namespace creel {

/// Black on white whatever the theme, with the margin that a reader needs.
QImage qr_picture(const QString& text, int pixels_a_module);

} // namespace creel
