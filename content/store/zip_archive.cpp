#include "content/store/zip_archive.h"

#include "content/model/limits.h"

#include <QFile>
#include <QFileInfo>

#include <zip.h>

#include <algorithm>
#include <cerrno>

namespace creel {
namespace {

constexpr zip_uint16_t first_of_january_1980 = (1U << 5U) | 1U;
constexpr zip_uint32_t readable_regular_file = 0100644U << 16U;

bool add_entry(zip_t* archive, const std::string& path, const std::string& bytes) {
    auto* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    const auto added = source != nullptr ? zip_file_add(archive, path.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    // zip_file_set_mtime would go through the time zone.
    return zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0 &&
           zip_file_set_dostime(archive, index, 0, first_of_january_1980, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, readable_regular_file) == 0;
}

std::string explain(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    std::string text = zip_error_strerror(&error);
    zip_error_fini(&error);
    return text;
}

/// A file as libzip's source. libzip holds a zip's whole list of entries in memory before it can be counted,
/// so reading fails once opening has taken more than the largest pack would.
class MeteredFile {
public:
    explicit MeteredFile(const QString& path) : file_(path) {}

    bool open() { return file_.open(QIODevice::ReadOnly); }
    bool is_past_limit() const { return is_metered_ && (bytes_ > most_bytes || reads_ > most_reads); }
    void stop_metering() { is_metered_ = false; }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        return static_cast<MeteredFile*>(self)->answer(data, length, command);
    }

private:
    /// An entry is named twice, and each time takes up to three reads.
    static constexpr std::size_t most_bytes = limits::records * 320;
    static constexpr std::size_t most_reads = (limits::records * 6) + 1000;

    zip_int64_t answer(void* data, zip_uint64_t length, zip_source_cmd_t command) {
        const auto size = static_cast<zip_uint64_t>(size_ = size_ < 0 ? file_.size() : size_);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            bytes_ += length;
            ++reads_;
            return is_past_limit() ? -1 : file_.read(static_cast<char*>(data), static_cast<qint64>(length));
        case ZIP_SOURCE_SEEK: {
            const auto to = zip_source_seek_compute_offset(static_cast<zip_uint64_t>(file_.pos()), size, data,
                                                           length, nullptr);
            return to >= 0 && (to == file_.pos() || file_.seek(to)) ? 0 : -1;
        }
        case ZIP_SOURCE_TELL:
            return file_.pos();
        case ZIP_SOURCE_ERROR: {
            const zip_error_t error{.zip_err = ZIP_ER_INCONS};
            return zip_error_to_data(&error, data, length);
        }
        default:
            return 0;
        }
    }

    QFile file_;
    qint64 size_ = -1;
    bool is_metered_ = true;
    std::size_t bytes_ = 0;
    std::size_t reads_ = 0;
};

/// Opening a named pipe would wait for ever, and a device may never end.
Result<> check_pack_file(const QString& path) {
    constexpr std::size_t framing = 128 * limits::mebibyte;
    const QFileInfo named(path);
    if (!named.isFile()) {
        return io_failure(phrase("Cannot read %1: %2."), path.toStdString(),
                          named.isDir()    ? EISDIR
                          : named.exists() ? EINVAL
                                           : ENOENT);
    }
    if (std::cmp_greater(named.size(), limits::pack_bytes + framing)) {
        return file_fault("limit", path.toStdString(),
                          {phrase("The pack is larger than %1 MiB, which is the limit."),
                           {limits::pack_bytes / limits::mebibyte}});
    }
    return {};
}

} // namespace

Result<std::string> make_zip(const Entries& entries) {
    const auto failed = [] { return io_failure(phrase("Cannot make %1: %2."), "zip", ENOMEM); };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    auto* archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (archive == nullptr) {
        return failed();
    }
    zip_source_keep(memory.get());
    const bool added = std::ranges::all_of(
        entries, [archive](const auto& entry) { return add_entry(archive, entry.first, entry.second); });
    if (!added || zip_close(archive) != 0) {
        zip_discard(archive);
        return failed();
    }
    zip_stat_t status;
    if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0) {
        return failed();
    }
    std::string bytes(status.size, '\0');
    const auto got = zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    if (std::cmp_not_equal(got, bytes.size())) {
        return failed();
    }
    return bytes;
}

Result<ZipReader> ZipReader::open(const QString& path) {
    if (auto checked = check_pack_file(path); !checked) {
        return tl::unexpected(std::move(checked.error()));
    }
    const auto file = std::make_shared<MeteredFile>(path);
    if (!file->open()) {
        return io_failure(phrase("Cannot read %1: %2."), path.toStdString(), errno);
    }
    zip_error_t error;
    zip_error_init(&error);
    auto* source = zip_source_function_create(MeteredFile::serve, file.get(), &error);
    auto* archive =
        source != nullptr ? zip_open_from_source(source, ZIP_RDONLY | ZIP_CHECKCONS, &error) : nullptr;
    const int code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    if (archive == nullptr) {
        zip_source_free(source);
        if (file->is_past_limit() || code == ZIP_ER_MEMORY) {
            return file_fault("limit", path.toStdString(),
                              {phrase("The pack's list of entries is too long. The limit is %1 records."),
                               {limits::records}});
        }
        return file_fault(
            "bad-pack", path.toStdString(),
            {phrase("This is no pack, or a damaged one (%1). Export it again."), {explain(code)}});
    }
    ZipReader reader;
    file->stop_metering();
    reader.archive_.reset(archive, [file](zip_t* opened) { zip_discard(opened); });
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive, 0)); ++index) {
        zip_stat_t status;
        if (zip_stat_index(archive, index, 0, &status) == 0 &&
            !std::string_view(status.name).ends_with('/')) {
            reader.entries_.push_back({status.name, status.size, index});
        }
    }
    return reader;
}

tl::expected<std::string, Message> ZipReader::read(const Entry& entry) const {
    const auto damaged = [&entry](const char* cause) {
        return tl::unexpected(Message(phrase("The entry %1 cannot be unpacked (%2). Export the pack again."),
                                      {in_quotes(entry.path), cause}));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), entry.position, 0), zip_fclose);
    if (!file) {
        return damaged(zip_strerror(archive_.get()));
    }
    // One byte more than claimed: reading on to the end checks the CRC, and shows a false size.
    std::string bytes(entry.size + 1, '\0');
    const auto got = zip_fread(file.get(), bytes.data(), bytes.size());
    if (got < 0 || zip_fread(file.get(), &bytes.back(), 1) < 0) {
        return damaged(zip_file_strerror(file.get()));
    }
    if (std::cmp_not_equal(got, entry.size)) {
        return damaged(explain(ZIP_ER_INCONS).c_str());
    }
    bytes.pop_back();
    return bytes;
}

} // namespace creel
