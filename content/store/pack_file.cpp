#include "content/store/pack_file.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>

namespace creel {

Result<PackFile> make_pack(const Snapshot& content, const QString& path) {
    const auto is_earlier = [](const QString& file) {
        return open_pack_file(file).map(is_pack).value_or(false);
    };
    return write_pack(content, path.toStdString()).map([&](PackBytes pack) {
        return PackFile{std::move(pack.manifest), {path, std::move(pack.bytes), is_earlier}};
    });
}

Result<ByteSource> open_pack_file(const QString& path) {
    const auto failed = [&path](int error) {
        return io_failure(phrase("Cannot read %1: %2."), path.toStdString(), error);
    };
    // Opening a named pipe would wait for ever, and a device may never end.
    if (const QFileInfo named(path); !named.isFile()) {
        return failed(named.isDir() ? EISDIR : named.exists() ? EINVAL : ENOENT);
    }
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        return failed(errno);
    }
    const auto read = [file](std::uint64_t offset, std::size_t length) {
        std::string bytes(length, '\0');
        const auto got =
            file->seek(static_cast<qint64>(offset)) ? file->read(bytes.data(), std::ssize(bytes)) : 0;
        bytes.resize(static_cast<std::size_t>(std::max<qint64>(got, 0)));
        return bytes;
    };
    return ByteSource{static_cast<std::uint64_t>(file->size()), read};
}

Result<Pack> read_pack(const QString& path) {
    return open_pack_file(path).and_then(
        [&path](const ByteSource& bytes) { return read_pack(bytes, path.toStdString()); });
}

} // namespace creel
