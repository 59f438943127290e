#include "content/exchange/table/xlsx_reader.h"

#include "content/exchange/table/xlsx_package.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <map>

namespace creel {
namespace {

QStringView local_name(QStringView qualified) {
    return qualified.sliced(qualified.lastIndexOf(':') + 1);
}

bool opens(const QXmlStreamReader& xml, QStringView tag) {
    return xml.isStartElement() && local_name(xml.qualifiedName()) == tag;
}

bool closes(const QXmlStreamReader& xml, QStringView tag) {
    return xml.isEndElement() && local_name(xml.qualifiedName()) == tag;
}

QString attribute_of(const QXmlStreamReader& xml, QStringView name) {
    for (const auto& attribute : xml.attributes()) {
        if (local_name(attribute.qualifiedName()) == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

/// Gathers the runs of a string or a value, but not the readings that Japanese Excel adds.
class RunText {
public:
    void take(const QXmlStreamReader& xml) {
        if (xml.isCharacters()) {
            text_ += in_run_ && !in_reading_ ? xml.text() : QStringView();
        } else if (xml.isStartElement() || xml.isEndElement()) {
            const auto tag = local_name(xml.qualifiedName());
            in_run_ = xml.isStartElement() && (tag == u"t" || tag == u"v");
            in_reading_ = tag == u"rPh" ? xml.isStartElement() : in_reading_;
        }
    }

    /// With `_x000D_` and its like turned back into characters.
    QString finish() {
        auto text = std::exchange(text_, {});
        if (!text.contains(u"_x")) {
            return text;
        }
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        QString plain;
        qsizetype copied = 0;
        for (const auto& match : escape.globalMatch(text)) {
            plain += text.sliced(copied, match.capturedStart() - copied) +
                     QChar(match.captured(1).toUShort(nullptr, 16));
            copied = match.capturedEnd();
        }
        return plain + text.sliced(copied);
    }

private:
    QString text_;
    bool in_run_ = false;
    bool in_reading_ = false;
};

enum class NumberLook : std::uint8_t { plain, date, percent };

NumberLook look_of_code(QString code) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general)");
    static const QRegularExpression date_part("[dmyhs]");
    code = code.left(255).toLower().remove(literals);
    if (code.contains(date_part) && !code.contains('#')) {
        return NumberLook::date;
    }
    return code.contains('%') ? NumberLook::percent : NumberLook::plain;
}

NumberLook built_in_look(int id) {
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
        (id >= 50 && id <= 58)) {
        return NumberLook::date;
    }
    return id == 9 || id == 10 ? NumberLook::percent : NumberLook::plain;
}

/// Parsing takes a second for each 30 MiB, so a sheet with too many rows is told by its tags alone.
std::size_t filled_rows(std::string_view xml) {
    std::size_t rows = 0;
    bool is_filled = false;
    for (auto at = xml.find("</"); at != std::string_view::npos; at = xml.find("</", at + 2)) {
        auto tag = xml.substr(at + 2, 12);
        tag = tag.substr(0, tag.find('>'));
        tag.remove_prefix(tag.find(':') + 1);
        rows += tag == "row" && is_filled ? 1 : 0;
        is_filled = tag != "row" && (is_filled || tag == "v" || tag == "is");
    }
    return rows;
}

class XlsxReader {
public:
    XlsxReader(XlsxPackage package, Workbook& book) : package_(std::move(package)), book_(book) {}

    Result<> read() {
        return read_relations("").and_then(
            [this] { return read_workbook(part_of_type("officeDocument", "xl/workbook.xml")); });
    }

private:
    struct Relation {
        QString type;
        QString part;
    };
    struct Tab {
        QString name;
        QString relation;
        bool hidden = false;
    };

    Result<> read_relations(const QString& owner) {
        const auto folder = owner.left(owner.lastIndexOf('/') + 1);
        relations_.clear();
        return package_.walk_part(
            folder + "_rels/" + owner.sliced(folder.size()) + ".rels", [&](const QXmlStreamReader& xml) {
                if (opens(xml, u"Relationship") && relations_.size() < 10 * table_limits::sheets) {
                    const auto target = QUrl::fromPercentEncoding(attribute_of(xml, u"Target").toUtf8());
                    relations_[attribute_of(xml, u"Id")] = {
                        attribute_of(xml, u"Type").section('/', -1),
                        QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : folder + target)};
                }
                return Result<>();
            });
    }

    QString part_of_type(const QString& type, const QString& usual) const {
        const auto found =
            std::ranges::find(relations_, type, [](const auto& entry) { return entry.second.type; });
        return found != relations_.end() ? found->second.part : usual;
    }

    Result<> read_workbook(const QString& part) {
        if (part.endsWith(".bin") || !package_.has(part)) {
            const auto what =
                package_.has("content.xml")
                    ? phrase(
                          "This is an OpenDocument file (.ods), which Creel does not read. Save it as xlsx or CSV.")
                : part.endsWith(".bin")
                    ? phrase(
                          "This is a binary workbook (.xlsb), which Creel does not read. Save it as xlsx or CSV.")
                    : phrase("This is a zip file, but no xlsx workbook. Save the table as xlsx or CSV.");
            return file_fault("bad-table", book_.file, what);
        }
        std::vector<Tab> tabs;
        auto done =
            package_
                .walk_part(part,
                           [&](const QXmlStreamReader& xml) -> Result<> {
                               if (opens(xml, u"sheet")) {
                                   tabs.push_back({attribute_of(xml, u"name"), attribute_of(xml, u"id"),
                                                   attribute_of(xml, u"state").endsWith("idden")});
                               }
                               if (tabs.size() > table_limits::sheets) {
                                   return file_fault("limit", book_.file,
                                                     {phrase("A file may have at most %1 tables."),
                                                      {table_limits::sheets}});
                               }
                               return {};
                           })
                .and_then([&] { return read_relations(part); });
        // Everything is unpacked first, so that a file past a limit is refused before the slow part.
        std::vector<std::pair<Tab, QByteArray>> sheets;
        std::size_t rows = 0;
        for (const auto& tab : tabs) {
            if (const auto& relation = relations_[tab.relation]; done && relation.type == "worksheet") {
                done = package_.unpack(relation.part).map([&](const QByteArray& xml) {
                    rows += filled_rows({xml.constData(), static_cast<std::size_t>(xml.size())});
                    sheets.emplace_back(tab, xml);
                });
            }
        }
        if (rows > table_limits::rows) {
            return file_fault("limit", book_.file, too_many_rows());
        }
        done = done.and_then([this] { return read_strings(); }).and_then([this] { return read_styles(); });
        for (const auto& sheet : sheets) {
            done = done.and_then([&] { return read_sheet(sheet.first, sheet.second); });
        }
        return done;
    }

    Result<> read_strings() {
        return package_.walk_part(
            part_of_type("sharedStrings", "xl/sharedStrings.xml"), [this](const QXmlStreamReader& xml) {
                runs_.take(xml);
                if (closes(xml, u"si")) {
                    strings_ += runs_.finish().toStdString();
                    string_starts_.push_back(static_cast<std::uint32_t>(strings_.size()));
                }
                return Result<>();
            });
    }

    Result<> read_styles() {
        std::map<int, NumberLook> own_looks;
        bool in_cell_styles = false;
        return package_.walk_part(part_of_type("styles", "xl/styles.xml"), [&](const QXmlStreamReader& xml) {
            in_cell_styles = opens(xml, u"cellXfs") || (in_cell_styles && !closes(xml, u"cellXfs"));
            if (opens(xml, u"numFmt")) {
                own_looks[attribute_of(xml, u"numFmtId").toInt()] =
                    look_of_code(attribute_of(xml, u"formatCode"));
            } else if (in_cell_styles && opens(xml, u"xf")) {
                const auto id = attribute_of(xml, u"numFmtId").toInt();
                looks_.push_back(own_looks.contains(id) ? own_looks[id] : built_in_look(id));
            }
            return Result<>();
        });
    }

    Result<> read_sheet(const Tab& tab, const QByteArray& bytes) {
        TableSheet sheet;
        sheet.name = tab.name.toStdString();
        sheet.hidden = tab.hidden;
        if (!book_.sheets.empty()) {
            sheet.follow(book_.sheets.back());
        }
        book_.sheets.push_back(std::move(sheet));
        line_ = 0;
        return package_.walk(bytes, [this](const QXmlStreamReader& xml) {
            runs_.take(xml);
            if (opens(xml, u"row")) {
                constexpr int last_line = 1 << 30;
                const auto stated = attribute_of(xml, u"r").toInt();
                line_ = stated > 0 ? std::min(stated, last_line) : line_ + 1;
                next_column_ = 0;
            } else if (opens(xml, u"c")) {
                start_cell(xml);
            }
            has_formula_ = has_formula_ || opens(xml, u"f");
            return closes(xml, u"c") ? finish_cell() : Result<>();
        });
    }

    void start_cell(const QXmlStreamReader& xml) {
        std::size_t stated = 0;
        for (const auto letter : attribute_of(xml, u"r").left(4).toUpper()) {
            stated = letter >= 'A' && letter <= 'Z' ? (stated * 26) + (letter.unicode() - 'A' + 1U) : stated;
        }
        next_column_ = stated > 0 ? stated : next_column_ + 1;
        type_ = attribute_of(xml, u"t");
        const std::size_t style = attribute_of(xml, u"s").toUInt();
        look_ = style < looks_.size() ? looks_[style] : NumberLook::plain;
        has_formula_ = false;
        runs_.finish();
    }

    /// With the fifteen digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
    std::pair<QString, CellType> number_cell(const QString& value) const {
        bool is_number = false;
        const auto number = value.toDouble(&is_number);
        if (!is_number) {
            return {value, CellType::text};
        }
        return {look_ == NumberLook::percent ? QString::number(number * 100, 'g', 15) + '%'
                                             : QString::number(number, 'g', 15),
                look_ == NumberLook::date ? CellType::date : CellType::number};
    }

    Result<> finish_cell() {
        auto value = runs_.finish();
        SheetCell cell{.column = next_column_ - 1};
        if (value.isEmpty()) {
            value = has_formula_ && type_ != u"str" ? "=" : "";
            cell.type = CellType::uncomputed;
        } else if (type_ == u"s") {
            bool is_index = false;
            const std::size_t index = value.toUInt(&is_index);
            if (!is_index || index + 1 >= string_starts_.size()) {
                return package_.damaged(QString::fromStdString(column_letters(cell.column)) +
                                        QString::number(line_));
            }
            cell.text = std::string_view(strings_).substr(string_starts_[index],
                                                          string_starts_[index + 1] - string_starts_[index]);
            value.clear();
        } else if (type_ == u"b") {
            value = value == u"0" || value == u"false" ? "FALSE" : "TRUE";
        } else if (type_ == u"e" || type_ == u"d") {
            cell.type = type_ == u"e" ? CellType::error : CellType::date;
        } else if (type_.isEmpty() || type_ == u"n") {
            std::tie(value, cell.type) = number_cell(value);
        }
        const auto own_text = value.toStdString();
        cell.text = own_text.empty() ? cell.text : own_text;
        auto passed = book_.sheets.back().add(line_, cell);
        return passed ? file_fault("limit", book_.file, std::move(*passed), line_) : Result<>();
    }

    XlsxPackage package_;
    Workbook& book_;
    std::map<QString, Relation> relations_;
    std::string strings_;
    std::deque<std::uint32_t> string_starts_{0};
    std::vector<NumberLook> looks_;
    RunText runs_;
    int line_ = 0;
    std::size_t next_column_ = 0;
    QString type_;
    NumberLook look_ = NumberLook::plain;
    bool has_formula_ = false;
};

} // namespace

Result<> read_xlsx(std::string_view bytes, Workbook& book) {
    return XlsxPackage::open(bytes, book.file).and_then([&book](XlsxPackage package) {
        return XlsxReader(std::move(package), book).read();
    });
}

} // namespace creel
