#pragma once

#include <QByteArray>

#include <string>

namespace creel {

/// In zlib's format, which HTTP and browsers call "deflate".
inline std::string deflated(const std::string& bytes) {
    // Qt puts the size before it.
    return qCompress(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))).mid(4).toStdString();
}

} // namespace creel
