#include "content/pack/pack.h"
#include "content/pack/zip_archive.h"
#include "content/pack/zip_format.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <zip.h>

namespace creel::test {

/// libzip wrote and read the packs of version 0.1, so it is the measure.
class ZipTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    std::string by_libzip(const Entries& entries, zip_int32_t method) const {
        const auto path = sandbox_.beside("other.zip");
        auto* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : entries) {
            const auto index = static_cast<zip_uint64_t>(
                zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                             ZIP_FL_ENC_GUESS));
            zip_set_file_compression(archive, index, method, 0);
            zip_file_set_dostime(archive, index, 0, (1U << 5U) | 1U, 0);
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, 0100644U << 16U);
        }
        zip_close(archive);
        return read_text(path);
    }

    /// A failure is its message.
    static tl::expected<Entries, std::string> unzipped(const std::string& zip) {
        const auto archive = ZipReader::open(ByteSource::of(zip), "a.zip");
        if (!archive) {
            return tl::unexpected(archive.error().findings.at(0).message.text());
        }
        Entries entries;
        for (const auto& entry : archive->entries()) {
            const auto bytes = archive->read(entry);
            if (!bytes) {
                return tl::unexpected(bytes.error().text());
            }
            entries[entry.path] = *bytes;
        }
        return entries;
    }

    static bool is_refused_for(const std::string& zip, std::string_view cause) {
        const auto entries = unzipped(zip);
        return !entries && entries.error().find(cause) != std::string::npos;
    }

    static Entries mixed_entries() {
        Entries entries{{"assets/M\u00F6we.bin", "gull"}, {"long", std::string(300'000, 'x')}};
        for (std::string bytes; bytes.size() < 300;
             bytes += static_cast<char>(bytes.size() * bytes.size() % 251)) {
            entries[std::to_string(bytes.size())] = bytes;
        }
        return entries;
    }

private Q_SLOTS:
    void the_bytes_are_libzips() {
        QVERIFY(make_zip(mixed_entries()) == by_libzip(mixed_entries(), ZIP_CM_STORE));
    }

    void more_entries_than_16_bits_count_make_a_zip64() {
        Entries entries;
        for (const std::size_t count : {65'535U, 65'536U}) {
            while (entries.size() < count) {
                entries[std::to_string(entries.size())] = "x";
            }
            const auto zip = make_zip(entries).value();
            QVERIFY(zip == by_libzip(entries, ZIP_CM_STORE));
            QVERIFY(unzipped(zip) == entries);
        }
    }

    void deflated_entries_are_read_and_folders_left_out() {
        auto entries = mixed_entries();
        entries["assets/"] = "";
        QVERIFY(unzipped(by_libzip(entries, ZIP_CM_DEFLATE)) == mixed_entries());
    }

    void no_flipped_byte_of_a_deflated_zip_gives_other_entries() {
        const auto whole = by_libzip(pond(), ZIP_CM_DEFLATE);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            auto flipped = whole;
            flipped[at] = static_cast<char>(~flipped[at]);
            QVERIFY(unzipped(flipped).value_or(pond()) == pond());
        }
    }

    void a_name_that_is_not_utf8_is_in_code_page_437() {
        std::string name;
        for (int byte = 128; byte < 256; ++byte) {
            name += static_cast<char>(byte);
        }
        const auto entries = unzipped(by_libzip({{name, "a"}}, ZIP_CM_STORE)).value();
        auto* archive = zip_open(qPrintable(sandbox_.beside("other.zip")), ZIP_RDONLY, nullptr);
        const std::string expected = zip_get_name(archive, 0, 0);
        zip_discard(archive);
        QCOMPARE(entries.begin()->first, expected);
        QCOMPARE(zip_format::name_in_utf8("M\x94we"), "M\u00F6we");
    }

    void what_cannot_be_read_says_why() {
        const auto whole = make_zip({{"one", "first"}, {"two", "second"}}).value();
        const auto with = [&whole](const QByteArray& from, const QByteArray& to) {
            return QByteArray::fromStdString(whole).replace(from, to).toStdString();
        };
        QVERIFY(is_refused_for("text", "Not a zip archive"));
        QVERIFY(is_refused_for(whole + "more", "Zip archive inconsistent"));
        QVERIFY(is_refused_for("more" + whole, "Zip archive inconsistent"));
        QVERIFY(is_refused_for(with("two", "one"), "File already exists"));
        QVERIFY(is_refused_for(with("first", "worst"), "CRC error"));
        QVERIFY(
            is_refused_for(by_libzip({{"a", std::string(500, 'a')}}, ZIP_CM_BZIP2), "method not supported"));
        auto locked = whole;
        locked[locked.find(zip_format::listing_mark) + 8] = 1;
        QVERIFY(is_refused_for(locked, "No password provided"));
    }

    void each_frozen_pack_loads_from_bytes_and_is_written_as_it_was() {
        const auto packs = QDir(CREEL_SOURCE_DIR "/tests/frozen/format_1").entryInfoList({"*.creelpack"});
        QVERIFY(packs.size() >= 5);
        for (const auto& file : packs) {
            const auto bytes = read_text(file.filePath());
            QVERIFY(load_pack(ByteSource::of(bytes), 1, "frozen"));
            QVERIFY(make_zip(unzipped(bytes).value()) == bytes);
        }
    }
};

CREEL_SUITE(ZipTest);

} // namespace creel::test

#include "zip_test.moc"
