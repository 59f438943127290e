#include "content/store/zip_archive.h"

#include <QFile>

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
    int code = 0;
    auto* archive = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY | ZIP_CHECKCONS, &code);
    if (code == ZIP_ER_NOENT || code == ZIP_ER_OPEN) {
        return io_failure(phrase("Cannot read %1: %2."), path, code == ZIP_ER_NOENT ? ENOENT : errno);
    }
    if (archive == nullptr) {
        return file_fault(
            "bad-pack", path,
            {phrase("This is no pack, or a damaged one (%1). Export it again."), {explain(code)}});
    }
    ZipReader reader;
    reader.archive_.reset(archive, zip_discard);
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
