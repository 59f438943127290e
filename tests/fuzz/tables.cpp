#include "content/exchange/table/formats/table_reader.h"
#include "content/exchange/table/table_export.h"
#include "content/exchange/table/table_import.h"
#include "content/pack/zip_archive.h"
#include "content/store/pack_file.h"
#include "tests/fuzz/readers.h"

namespace creel::fuzz {
namespace {

/// Before the name of each part of a workbook that is given unzipped.
constexpr char part_break = '\f';

std::string unzipped(const std::string& workbook) {
    const auto zip = ZipReader::open(open_pack_file(scratch_file(workbook)).value(), {}).value();
    std::string text;
    for (const auto& entry : zip.entries()) {
        if (entry.path.find("theme") == std::string::npos && !entry.path.starts_with("docProps")) {
            text += part_break + entry.path + '\n' + zip.read(entry).value();
        }
    }
    return text;
}

std::string zipped(std::string_view text) {
    Entries parts;
    for (const auto& part : QByteArrayView(text.substr(1)).toByteArray().split(part_break)) {
        const auto name = part.left(part.indexOf('\n'));
        parts[name.toStdString()] = part.mid(name.size() + 1).toStdString();
    }
    return make_zip(parts).value_or("");
}

Seeds table_seeds() {
    Seeds seeds{
        "fish\nCatch log;;\r\n\r\nFish;Weight (kg);Min depth;Max depth\r\nCrème Perch;1,5;0;\"12 m\"\r\n",
        "fish\n| Name | Depth | Likes |\n| --- | :-: | --- |\n| **Bass** | 0–40 ft | meat, insect |\n"};
    for (const auto* kind : all_kinds()) {
        const auto records = starter().records(*kind);
        if (kind->single || kind->recorded || records.empty()) {
            continue;
        }
        const Snapshot few({records.front(), records.back()});
        const auto heading = std::string(kind->key) + '\n';
        for (const auto format : {TableFormat::csv, TableFormat::tsv, TableFormat::xlsx}) {
            const auto bytes = table_bytes(few, *kind, format).value();
            seeds.push_back(heading + (format == TableFormat::xlsx ? unzipped(bytes) : bytes));
        }
    }
    seeds.push_back("tiles\n" + table_bytes(starter(), *find_kind("tiles"), TableFormat::xlsx).value());
    return seeds;
}

/// A kind, a newline, and a table of that kind.
void run_table(std::string_view input) {
    const auto newline = input.find('\n');
    const auto* kind = find_kind(input.substr(0, newline));
    if (kind == nullptr || newline == std::string_view::npos) {
        return;
    }
    const auto rest = input.substr(newline + 1);
    const auto book = read_table(rest.starts_with(part_break) ? zipped(rest) : std::string(rest), "table");
    if (!book) {
        require(any_blocks(book.error().findings), "a refused table has an error");
        return;
    }
    const auto imported = import_table(starter(), *kind, *book).value();
    if (imported.is_blocked()) {
        return;
    }
    std::vector<RecordPtr> changed;
    for (const auto& [before, after] : imported.edit.changes) {
        require(same_content(Record::read(after->key(), after->text()), after),
                "what is imported can be saved");
        changed.push_back(after);
    }
    if (changed.empty()) {
        return;
    }
    const auto content = starter().with(imported.edit);
    const auto format = input.size() % 2 == 0 ? TableFormat::csv : TableFormat::tsv;
    const auto back = table_bytes(Snapshot(changed), *kind, format)
                          .and_then([](const std::string& bytes) { return read_table(bytes, "export"); })
                          .and_then([&](const Workbook& read) { return import_table(content, *kind, read); });
    require(back && !back->is_blocked() && back->edit.empty(), "an exported table imports as it was");
}

} // namespace

Reader tables_reader() {
    return {"tables", table_seeds, run_table};
}

} // namespace creel::fuzz
