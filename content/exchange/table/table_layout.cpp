#include "content/exchange/table/table_layout.h"

#include "content/exchange/table/cell_reader.h"
#include "content/exchange/table/record_names.h"
#include "content/exchange/table/xlsx_writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr int chosen_rank = -1;

bool same_heading(const QString& first, const QString& second) {
    return name_key(first) == name_key(second) ||
           (!folded_words(first).isEmpty() && folded_words(first) == folded_words(second));
}

struct HeaderGuess {
    std::size_t row = 0;
    std::size_t headings = 0;
};

HeaderGuess guess_header(const TableSheet& sheet, const Kind& kind, const ImportOptions& options) {
    HeaderGuess best;
    std::size_t best_cells = 0;
    std::size_t widest = 0;
    std::size_t widest_row = 0;
    for (std::size_t row = 0, seen = 0;
         row < std::min(sheet.row_count(), table_limits::title_rows) && seen < 5 * table_limits::columns;
         ++row) {
        const auto cells = sheet.row(row);
        seen += cells.size();
        auto headings = headings_in(cells, kind);
        for (const auto& chosen : options.headings) {
            headings += std::ranges::any_of(cells,
                                            [&](const SheetCell& cell) {
                                                return same_heading(from_utf8(cell.text), chosen.first);
                                            })
                            ? 1
                            : 0;
        }
        // A title may be the kind's name, which is a heading too.
        if (headings > best.headings || (headings > 0 && headings == best.headings && best_cells == 1 &&
                                         (cells.size() > 1 || row == best.row + 1))) {
            best = {row, headings};
            best_cells = cells.size();
        }
        if (cells.size() > widest + (row > 0 && widest > 1 ? 1 : 0)) {
            widest = cells.size();
            widest_row = row;
        }
    }
    const bool is_title =
        best_cells == 1 && widest > 2 && widest_row > best.row && sheet.row(best.row + 1).size() > 1;
    return best.headings == 0 || is_title ? HeaderGuess{widest_row, 0} : best;
}

bool is_end_word(const QString& text) {
    static const QRegularExpression end(R"(^(min|max|minimum|maximum|from|to)\.?\s*([(\[].*)?$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return end.match(text.trimmed()).hasMatch();
}

bool holds_numbers(const TableColumn* column) {
    return column != nullptr && column->field != nullptr && holds_numbers(*column->field);
}

class LayoutMaker {
public:
    LayoutMaker(const Workbook& book, const Kind& kind, const ImportOptions& options)
        : book_(book), kind_(kind), options_(options) {}

    TableLayout make() {
        choose_sheet();
        read_headings();
        survey_cells();
        match_columns();
        settle_rivals();
        check_columns();
        choose_decimal_marks();
        for (auto& entry : columns_) {
            layout_.columns.push_back(std::move(entry.second.column));
        }
        return std::move(layout_);
    }

private:
    struct Draft {
        SheetColumn column;
        int rank = 0;
        MarkEvidence evidence;
    };

    const TableSheet& sheet() const { return book_.sheets[layout_.sheet]; }

    void say(std::string_view code, Severity severity, Message message) {
        layout_.findings.push_back({.code = code,
                                    .severity = severity,
                                    .file = book_.file.toStdString(),
                                    .line = sheet().line(layout_.header_row),
                                    .message = std::move(message)});
    }

    void choose_sheet() {
        std::tuple<bool, bool, bool, std::size_t> best{};
        std::vector<std::size_t> suitable;
        for (std::size_t index = 0; index < book_.sheets.size(); ++index) {
            const auto& own = book_.sheets[index];
            const auto header = guess_header(own, kind_, options_);
            const auto* named = match_heading(kind_, from_utf8(own.name)).column;
            const std::tuple fit{options_.sheet == index, !own.hidden && header.headings > 0,
                                 named != nullptr && named->is_name(), header.headings};
            if (index == 0 || fit > best) {
                best = fit;
                layout_.sheet = index;
                layout_.header_row = header.row;
            }
            if (!own.hidden && header.headings > 1) {
                suitable.push_back(index);
            }
        }
        std::erase(suitable, layout_.sheet);
        if (!options_.sheet && !suitable.empty()) {
            std::vector<Message::Argument> others;
            others.reserve(suitable.size());
            for (const auto index : suitable) {
                others.emplace_back(in_quotes(book_.sheets[index].name));
            }
            say("table-guess", Severity::warning,
                {phrase("Only the sheet %1 is read, and not %2."),
                 {in_quotes(sheet().name), listed(others)}});
        }
    }

    /// A merged cell over `Min` and `Max` has its text in the first of its columns.
    QString heading_over(std::size_t row, std::size_t place) const {
        QString over;
        for (const auto& cell : sheet().row(row)) {
            over =
                cell.column == place || cell.column + 1 == place ? tidied_text(from_utf8(cell.text)) : over;
        }
        return over;
    }

    void read_headings() {
        const auto header = layout_.header_row;
        for (const auto& cell : sheet().row(header)) {
            const auto text = tidied_text(from_utf8(cell.text));
            columns_[cell.column].column.heading =
                header > 0 && is_end_word(text) ? heading_over(header - 1, cell.column) + ' ' + text : text;
        }
        layout_.first_row = header + 1;
        const auto below = layout_.first_row < sheet().row_count() ? sheet().row(layout_.first_row)
                                                                   : std::vector<SheetCell>();
        const auto unit_in = [](const SheetCell& cell) {
            return from_utf8(cell.text).remove('(').remove(')').remove('[').remove(']').trimmed();
        };
        const auto qualifies = [&](const SheetCell& cell) {
            const auto* above = match_heading(kind_, heading_over(header, cell.column)).column;
            return holds_numbers(above) &&
                   (is_end_word(from_utf8(cell.text)) || is_known_unit(unit_in(cell)));
        };
        // No record has a unit where its number should be, and no figure anywhere else.
        const auto has_figure = [](const SheetCell& cell) {
            return cell.text.find_first_of("0123456789") != std::string_view::npos;
        };
        if (std::ranges::any_of(below, qualifies) && std::ranges::none_of(below, has_figure)) {
            ++layout_.first_row;
            for (const auto& cell : below) {
                if (!holds_numbers(match_heading(kind_, heading_over(header, cell.column)).column) ||
                    (!qualifies(cell) && folded_words(unit_in(cell)).isEmpty())) {
                    continue;
                }
                const auto text = from_utf8(cell.text).trimmed();
                columns_[cell.column].column.heading = heading_over(header, cell.column) + ' ' +
                                                       (is_end_word(text) ? text : '(' + unit_in(cell) + ')');
            }
        }
    }

    void survey_cells() {
        constexpr std::size_t longest_seen = 200;
        for (auto row = layout_.first_row; row < sheet().row_count(); ++row) {
            for (const auto& cell : sheet().row(row)) {
                auto& draft = columns_[cell.column];
                if (draft.column.example.isEmpty()) {
                    draft.column.example = from_utf8(cell.text.substr(0, longest_seen)).simplified();
                }
                if (cell.type == CellType::text && cell.text.size() < longest_seen &&
                    !cell.text.starts_with(exact_mark)) {
                    draft.evidence.take(cell.text);
                }
            }
        }
    }

    void match_columns() {
        const SheetColumn* left = nullptr;
        for (auto& [place, draft] : columns_) {
            auto& column = draft.column;
            column.place = place;
            column.continues = left != nullptr && column.heading.endsWith(from_utf8(continued_mark));
            auto match = column.continues ? HeadingMatch() : match_heading(kind_, column.heading);
            const auto named = std::ranges::find_if(options_.headings, [&column](const auto& chosen) {
                return same_heading(chosen.first, column.heading);
            });
            if (const auto placed = options_.columns.find(place);
                placed != options_.columns.end() || named != options_.headings.end()) {
                match = {placed != options_.columns.end() ? placed->second : named->second,
                         heading_unit(column.heading), chosen_rank};
            }
            column.target = match.column;
            draft.rank = match.rank;
            // For a field without a unit, brackets may hold any remark.
            if (holds_numbers(column.target) &&
                (is_known_unit(match.unit) || is_known_unit(column.target->field->unit.english))) {
                column.style.unit = match.unit;
            }
            left = &column;
        }
    }

    /// Of two columns for one field, the one that names it more surely is read.
    void settle_rivals() {
        std::vector<Draft*> by_rank;
        for (auto& entry : columns_) {
            if (entry.second.column.target != nullptr) {
                by_rank.push_back(&entry.second);
            }
        }
        std::ranges::stable_sort(by_rank, {}, &Draft::rank);
        std::vector<const Draft*> kept;
        for (auto* draft : by_rank) {
            const auto* target = draft->column.target;
            const auto rival = std::ranges::find_if(kept, [target](const Draft* other) {
                const auto* taken = other->column.target;
                return taken == target || (target->field != nullptr && taken->path == target->path &&
                                           taken->is_end() != target->is_end());
            });
            if (rival == kept.end()) {
                kept.push_back(draft);
            } else if ((*rival)->rank < draft->rank || draft->column.example.isEmpty()) {
                draft->column.target = nullptr;
            } else {
                say("bad-table", Severity::error,
                    {phrase("The columns %1 and %2 are both for %3. Skip one."),
                     {(*rival)->column.title(), draft->column.title(), target->key}});
            }
        }
    }

    void check_columns() {
        bool has_identity = kind_.single;
        for (const auto& [place, draft] : columns_) {
            const auto& column = draft.column;
            const auto* target = column.target;
            has_identity = has_identity || (target != nullptr && target->names_rows());
            if (target == nullptr && draft.rank != chosen_rank && !column.continues) {
                say("unmapped-column", Severity::warning,
                    {phrase("The column %1 is not imported. Map it to a field, or skip it."),
                     {column.title()}});
            } else if (holds_numbers(target) && !unit_suits(column.style.unit, *target->field)) {
                say("bad-table", Severity::error,
                    {phrase("The column %1 is in %2, which is no unit for %3."),
                     {column.title(), in_quotes(column.style.unit.toStdString()), target->field->name()}});
            }
        }
        for (const auto& chosen : options_.headings) {
            if (std::ranges::none_of(columns_, [&chosen](const auto& entry) {
                    return same_heading(chosen.first, entry.second.column.heading);
                })) {
                say("bad-table", Severity::error,
                    {phrase("There is no column %1."), {in_quotes(chosen.first.toStdString())}});
            }
        }
        if (!has_identity) {
            say("bad-table", Severity::error,
                phrase(
                    "No column gives the id or the name. Add a header row that has one, or map a column to id or name."));
        }
    }

    /// A column's own numbers decide, then the file's, and last the separator.
    void choose_decimal_marks() {
        MarkEvidence file;
        for (const auto& [place, draft] : columns_) {
            if (holds_numbers(draft.column.target)) {
                file.point = file.point || draft.evidence.point;
                file.comma = file.comma || draft.evidence.comma;
            }
        }
        for (auto& [place, draft] : columns_) {
            auto& mark = draft.column.style.decimal_mark;
            const bool is_numeric = holds_numbers(draft.column.target);
            mark = options_.decimal_mark != 0                 ? options_.decimal_mark
                   : is_numeric && draft.evidence.mark() != 0 ? draft.evidence.mark()
                                                              : file.mark();
            if (mark == 0 && !file.point) {
                mark = is_numeric ? usual_mark(draft) : '.';
            }
        }
    }

    /// For a file in which no number shows the mark.
    char usual_mark(const Draft& draft) {
        const char separator = sheet().separator;
        const auto& seen = draft.evidence;
        const bool is_whole = draft.column.target->field->shape == Shape::whole;
        if (!seen.doubtful_comma) {
            return separator == ';' ? '\0' : '.';
        }
        if (is_whole || seen.doubtful_point || (separator != ',' && separator != ';')) {
            return 0;
        }
        say("table-guess", Severity::warning,
            {separator == ','
                 ? phrase(
                       "In the column %1, a comma is taken to mark thousands, since commas separate the cells.")
                 : phrase(
                       "In the column %1, a comma is taken as the decimal mark, since semicolons separate the cells."),
             {draft.column.title()}});
        return separator == ',' ? '.' : ',';
    }

    const Workbook& book_;
    const Kind& kind_;
    const ImportOptions& options_;
    TableLayout layout_;
    std::map<std::size_t, Draft> columns_;
};

} // namespace

std::string SheetColumn::title() const {
    return heading.isEmpty()
               ? column_letters(place)
               : column_letters(place) + " (" + heading.simplified().left(60).toStdString() + ')';
}

std::size_t TableLayout::position_of(const SheetCell& cell) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(columns, cell.column, {}, &SheetColumn::place) -
                                    columns.begin());
}

TableLayout lay_out_table(const Workbook& book, const Kind& kind, const ImportOptions& options) {
    return LayoutMaker(book, kind, options).make();
}

std::size_t headings_in(const std::vector<SheetCell>& row, const Kind& kind) {
    std::set<const TableColumn*> named;
    for (const auto& cell : row) {
        named.insert(cell.type == CellType::text
                         ? match_heading(kind, from_utf8(cell.text.substr(0, 500))).column
                         : nullptr);
    }
    named.erase(nullptr);
    return named.size();
}

} // namespace creel
