#include "content/exchange/table/formats/xlsx_reader.h"

#include "content/exchange/table/formats/merged_cells.h"
#include "content/exchange/table/formats/number_format.h"
#include "content/exchange/table/formats/xlsx_package.h"
#include "content/model/findings/finding_codes.h"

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

/// 1 for `A7`, and 0 if it has no letters.
std::size_t column_number(const QString& cell) {
    std::size_t number = 0;
    for (const auto letter : cell.left(4).toUpper()) {
        number = letter >= 'A' && letter <= 'Z' ? (number * 26) + (letter.unicode() - 'A' + 1U) : number;
    }
    return number;
}

/// `B2:C3`.
std::optional<MergedRange> merged_range(const QString& text) {
    static const QRegularExpression corners(R"(^\$?([A-Za-z]+)\$?(\d+):\$?([A-Za-z]+)\$?(\d+)$)");
    const auto match = corners.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return MergedRange{match.captured(2).toInt(), match.captured(4).toInt(),
                       column_number(match.captured(1)) - 1, column_number(match.captured(3)) - 1};
}

/// Of `calcPr`. A library that cannot compute saves a 0 or an old result, and asks for it to be made anew.
bool calls_results_stale(const QXmlStreamReader& xml) {
    const auto is = [&xml](QStringView name, bool wanted) {
        const auto value = attribute_of(xml, name);
        return wanted ? value == u"1" || value == u"true" : value == u"0" || value == u"false";
    };
    return is(u"fullCalcOnLoad", true) || is(u"calcCompleted", false) ||
           (attribute_of(xml, u"calcMode") == u"manual" && is(u"calcOnSave", false));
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
            return file_fault(codes::bad_table, book_.file.toStdString(), what);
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
                               are_results_stale_ =
                                   are_results_stale_ || (opens(xml, u"calcPr") && calls_results_stale(xml));
                               if (tabs.size() > table_limits::sheets) {
                                   return file_fault(codes::limit, book_.file.toStdString(),
                                                     {phrase("A file may have at most %1 tables."),
                                                      {table_limits::sheets}});
                               }
                               return {};
                           })
                .and_then([&] { return read_relations(part); });
        book_.has_extras = tabs.size() > 1;
        read_digest();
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
            return file_fault(codes::limit, book_.file.toStdString(), too_many_rows());
        }
        done = done.and_then([this] { return read_strings(); }).and_then([this] { return read_styles(); });
        for (const auto& sheet : sheets) {
            done = done.and_then([&] { return read_sheet(sheet.first, sheet.second); });
        }
        return done;
    }

    /// The cells are read all the same if the properties are damaged.
    void read_digest() {
        bool is_digest = false;
        std::ignore = package_.walk_part("docProps/custom.xml", [&](const QXmlStreamReader& xml) {
            if (opens(xml, u"property")) {
                is_digest = attribute_of(xml, u"name") == cells_digest_property;
            } else if (is_digest && xml.isCharacters()) {
                book_.digest += xml.text().trimmed().toString().toStdString();
            }
            return Result<>();
        });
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
        std::map<int, QString> codes;
        std::map<int, std::shared_ptr<const NumberFormat>> by_id;
        bool in_cell_styles = false;
        return package_.walk_part(part_of_type("styles", "xl/styles.xml"), [&](const QXmlStreamReader& xml) {
            in_cell_styles = opens(xml, u"cellXfs") || (in_cell_styles && !closes(xml, u"cellXfs"));
            if (opens(xml, u"numFmt")) {
                codes[attribute_of(xml, u"numFmtId").toInt()] = attribute_of(xml, u"formatCode");
            } else if (in_cell_styles && opens(xml, u"xf")) {
                const auto id = attribute_of(xml, u"numFmtId").toInt();
                auto& format = by_id[id];
                format =
                    format ? format
                           : std::make_shared<NumberFormat>(codes.contains(id) ? NumberFormat(codes[id])
                                                                               : NumberFormat::built_in(id));
                formats_.push_back(format);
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
        merged_.clear();
        return package_
            .walk(bytes,
                  [this](const QXmlStreamReader& xml) {
                      runs_.take(xml);
                      if (xml.isStartElement()) {
                          start_tag(xml);
                      } else if (in_formula_ && xml.isCharacters()) {
                          formula_ += xml.text();
                      }
                      return closes(xml, u"c") ? finish_cell() : Result<>();
                  })
            .and_then([this] { return fill_merged_cells(book_, std::move(merged_)); });
    }

    void start_tag(const QXmlStreamReader& xml) {
        const auto tag = local_name(xml.qualifiedName());
        if (tag == u"row") {
            constexpr int last_line = 1 << 30;
            const auto stated = attribute_of(xml, u"r").toInt();
            line_ = stated > 0 ? std::min(stated, last_line) : line_ + 1;
            next_column_ = 0;
        } else if (tag == u"c") {
            start_cell(xml);
        } else if (const auto range =
                       tag == u"mergeCell" ? merged_range(attribute_of(xml, u"ref")) : std::nullopt) {
            merged_.push_back(*range);
        }
        in_formula_ = tag == u"f";
        has_formula_ = has_formula_ || tag == u"f";
        has_value_ = has_value_ || tag == u"v";
        book_.has_extras = book_.has_extras || tag == u"f" || tag == u"drawing" || tag == u"legacyDrawing";
    }

    void start_cell(const QXmlStreamReader& xml) {
        const auto stated = column_number(attribute_of(xml, u"r"));
        next_column_ = stated > 0 ? stated : next_column_ + 1;
        type_ = attribute_of(xml, u"t");
        style_ = attribute_of(xml, u"s").toUInt();
        formula_.clear();
        has_formula_ = false;
        has_value_ = false;
        runs_.finish();
    }

    std::pair<QString, CellType> number_cell(const QString& value, std::size_t column) const {
        static const NumberFormat plain;
        bool is_number = false;
        const auto number = value.toDouble(&is_number);
        if (!is_number) {
            return {value, CellType::text};
        }
        auto [text, type] = (style_ < formats_.size() ? *formats_[style_] : plain).cell_for(number);
        const bool is_total =
            has_formula_ && type != CellType::date && is_total_formula(formula_.trimmed(), column);
        return {std::move(text), is_total ? CellType::total : type};
    }

    Result<> finish_cell() {
        auto value = runs_.finish();
        SheetCell cell{.column = next_column_ - 1};
        if (has_formula_ && (are_results_stale_ || (value.isEmpty() && (type_ != u"str" || !has_value_)))) {
            value = "=";
            cell.type = CellType::uncomputed;
        } else if (value.isEmpty()) {
            return {};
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
            std::tie(value, cell.type) = number_cell(value, cell.column);
        }
        const auto own_text = value.toStdString();
        // A CSV export that was saved as a workbook still has its apostrophes.
        cell.text = without_guard(own_text.empty() ? cell.text : own_text);
        auto passed = book_.sheets.back().add(line_, cell);
        return passed ? file_fault(codes::limit, book_.file.toStdString(), std::move(*passed), line_)
                      : Result<>();
    }

    XlsxPackage package_;
    Workbook& book_;
    std::map<QString, Relation> relations_;
    std::string strings_;
    std::deque<std::uint32_t> string_starts_{0};
    /// By style.
    std::vector<std::shared_ptr<const NumberFormat>> formats_;
    std::vector<MergedRange> merged_;
    bool are_results_stale_ = false;
    RunText runs_;
    int line_ = 0;
    std::size_t next_column_ = 0;
    QString type_;
    std::size_t style_ = 0;
    bool has_value_ = false;
    bool has_formula_ = false;
    bool in_formula_ = false;
    QString formula_;
};

} // namespace

Result<> read_xlsx(std::string_view bytes, Workbook& book) {
    return XlsxPackage::open(bytes, book.file).and_then([&book](XlsxPackage package) {
        return XlsxReader(std::move(package), book).read();
    });
}

} // namespace creel
