#include "content/store/imported_file.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"
#include "content/store/disk.h"

namespace creel {

Result<std::string> read_imported_file(const QString& path) {
    auto bytes = read_file(path, limits::import_bytes);
    if (bytes) {
        return std::move(*bytes);
    }
    if (bytes.error().number == EFBIG) {
        return file_fault(codes::limit, path.toStdString(),
                          Message(phrase("An imported file may hold at most %1 MiB."),
                                  {limits::import_bytes / limits::mebibyte}));
    }
    return io_failure(phrase("Cannot read %1: %2"), path.toStdString(), bytes.error().number);
}

} // namespace creel
