#include "content/exchange/table/formats/xlsx_package.h"

#include "content/exchange/table/formats/sheet.h"
#include "content/model/findings/finding_codes.h"

#include <QBuffer>

#include <zip.h>

#include <array>

namespace creel {
namespace {

zip_int64_t locate_part(zip_t* archive, QString part) {
    const auto index = zip_name_locate(archive, part.toUtf8().constData(), ZIP_FL_NOCASE);
    return index >= 0 ? index
                      : zip_name_locate(archive, part.replace('/', '\\').toUtf8().constData(), ZIP_FL_NOCASE);
}

/// The parser compares each attribute of a tag with every other.
bool has_crowded_tag(std::string_view xml) {
    constexpr std::size_t most_attributes = 200;
    std::size_t attributes = 0;
    bool in_tag = false;
    char quote = 0;
    for (const char byte : xml) {
        if (byte == '<') {
            in_tag = true;
            quote = 0;
            attributes = 0;
        } else if (quote != 0) {
            quote = byte == quote ? '\0' : quote;
        } else if (byte == '>') {
            in_tag = false;
        } else if (in_tag && (byte == '"' || byte == '\'')) {
            quote = byte;
            if (++attributes > most_attributes) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Result<XlsxPackage> XlsxPackage::open(std::string_view bytes, const QString& file) {
    XlsxPackage package;
    package.file_ = file;
    zip_error_t error;
    zip_error_init(&error);
    auto* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    auto* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const auto cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (archive == nullptr) {
        zip_source_free(source);
        return package.damaged(cause);
    }
    package.archive_.reset(archive, zip_discard);
    constexpr zip_int64_t most_entries = 10'000;
    if (zip_get_num_entries(archive, 0) > most_entries) {
        return file_fault(codes::limit, file.toStdString(),
                          {phrase("A workbook may have at most %1 parts."), {most_entries}});
    }
    return package;
}

bool XlsxPackage::has(const QString& part) const {
    return locate_part(archive_.get(), part) >= 0;
}

Result<QByteArray> XlsxPackage::unpack(const QString& part) {
    const auto index = locate_part(archive_.get(), part);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(
        index >= 0 ? zip_fopen_index(archive_.get(), static_cast<zip_uint64_t>(index), 0) : nullptr,
        zip_fclose);
    if (!entry) {
        return damaged(part + ": " + zip_strerror(archive_.get()));
    }
    QByteArray bytes;
    std::array<char, 1U << 16U> step{};
    while (const auto got = zip_fread(entry.get(), step.data(), step.size())) {
        if (got < 0) {
            return damaged(part + ": " + zip_file_strerror(entry.get()));
        }
        unpacked_ += static_cast<std::size_t>(got);
        if (unpacked_ > limits::import_bytes) {
            return file_fault(codes::limit, file_.toStdString(), too_much_text());
        }
        bytes.append(step.data(), got);
    }
    return bytes;
}

Result<> XlsxPackage::walk(const QByteArray& xml, const Visitor& visit) const {
    const auto too_intricate = [this] {
        return file_fault(
            codes::limit, file_.toStdString(),
            phrase(
                "The workbook's XML is nested deeper, or has more attributes, than a spreadsheet writes."));
    };
    if (has_crowded_tag({xml.constData(), static_cast<std::size_t>(xml.size())})) {
        return too_intricate();
    }
    // From a device, the parser decodes a little at a time.
    QBuffer buffer;
    buffer.setData(xml);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&buffer);
    reader.setNamespaceProcessing(false);
    std::size_t depth = 0;
    while (!reader.atEnd()) {
        const auto token = reader.readNext();
        depth += token == QXmlStreamReader::StartElement ? 1 : 0;
        depth -= token == QXmlStreamReader::EndElement ? 1 : 0;
        if (token == QXmlStreamReader::DTD) {
            return damaged("DTD");
        }
        if (depth > limits::nesting) {
            return too_intricate();
        }
        if (auto visited = reader.hasError() ? Result<>() : visit(reader); !visited) {
            return visited;
        }
    }
    return reader.hasError() ? damaged(reader.errorString()) : Result<>();
}

Result<> XlsxPackage::walk_part(const QString& part, const Visitor& visit) {
    return has(part) ? unpack(part).and_then([&](const QByteArray& xml) { return walk(xml, visit); })
                     : Result<>();
}

tl::unexpected<Failure> XlsxPackage::damaged(const QString& cause) const {
    return file_fault(codes::bad_table, file_.toStdString(),
                      {phrase("This is no xlsx workbook, or a damaged one (%1). Save it again."),
                       {cause.left(200).toStdString()}});
}

} // namespace creel
