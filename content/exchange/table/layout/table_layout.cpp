#include "content/exchange/table/layout/table_layout.h"

#include "content/exchange/table/cells/cell_reader.h"
#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/layout/heading_units.h"
#include "content/exchange/table/layout/row_sorts.h"
#include "content/model/findings/finding_codes.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr int chosen_rank = -1;

/// Whether it could be the rest of another column's amount, as ounces are beside pounds.
bool is_remainder(const SheetColumn& column) {
    return holds_numbers(column.target) &&
           unit_factor(column.style.unit, *column.target->field).value_or(1) < 1;
}

class LayoutMaker {
public:
    LayoutMaker(const Workbook& book, const ProjectKind& kind, const ImportOptions& options)
        : book_(book), kind_(kind), options_(options) {}

    TableLayout make() {
        auto start = find_table(book_, kind_, options_);
        layout_.sheet = start.sheet;
        layout_.is_sheet_in_doubt = start.is_sheet_in_doubt;
        layout_.header_row = start.row;
        for (auto& finding : start.findings) {
            say(finding.code, finding.severity, std::move(finding.message));
        }
        if (options_.has_header) {
            read_headings();
            match_columns();
            pass_types_and_units();
        }
        survey_cells();
        match_columns();
        add_fixed_values();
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
        /// From a row of units.
        QString unit_below;
        MarkEvidence evidence;
    };

    const TableSheet& sheet() const { return book_.sheets[layout_.sheet]; }

    void say(const FindingCode& code, Severity severity, Message message) {
        layout_.findings.push_back({.code = code,
                                    .severity = severity,
                                    .file = book_.file.toStdString(),
                                    .line = sheet().line(layout_.header_row),
                                    .message = std::move(message)});
    }

    /// In text, a cell that was merged over `Min` and `Max` is in the first of its columns.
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
            const bool is_half = header > 0 && (is_end_word(text) || is_known_unit(text)) &&
                                 match_heading(kind_, text).column == nullptr;
            columns_[cell.column].column.heading =
                is_half ? (heading_over(header - 1, cell.column) + ' ' + text).trimmed() : text;
        }
        layout_.first_row = header + 1;
        const auto below = layout_.first_row < sheet().row_count() ? sheet().row(layout_.first_row)
                                                                   : std::vector<SheetCell>();
        for (const auto& cell : has_figures(below) ? std::span<const SheetCell>() : std::span(below)) {
            const auto over = heading_over(header, cell.column);
            const auto text = from_utf8(cell.text).trimmed();
            if ((is_end_word(text) || is_known_unit(text)) &&
                holds_numbers(match_heading(kind_, over).column)) {
                columns_[cell.column].column.heading = is_end_word(text) ? over + ' ' + text : over;
            }
        }
    }

    void pass_types_and_units() {
        constexpr std::size_t most_rows = 3;
        const auto past = std::min(sheet().row_count(), layout_.first_row + most_rows);
        for (; layout_.first_row < past; ++layout_.first_row) {
            const auto cells = sheet().row(layout_.first_row);
            std::vector<const SheetColumn*> above;
            above.reserve(cells.size());
            for (const auto& cell : cells) {
                above.push_back(&columns_[cell.column].column);
            }
            if (repeats_headings(cells, above)) {
                continue;
            }
            const bool has_types = is_row_of_types(cells, above);
            if (!has_types && !is_ruler(cells) && !is_row_of_units(cells, above)) {
                return;
            }
            for (const auto& cell : cells) {
                take_unit(columns_[cell.column], from_utf8(cell.text.substr(0, 200)).trimmed(), has_types);
            }
        }
    }

    static void take_unit(Draft& draft, QString text, bool is_type) {
        const auto& column = draft.column;
        if (is_type) {
            // `float (kg)`.
            auto words = heading_words(text);
            words.removeIf([](const QString& word) { return !is_known_unit(word); });
            text = words.join(' ');
        }
        // A heading that is merged down, and `Min`, are in the heading already.
        const bool is_end = column.target != nullptr && column.target->is_end() && is_end_word(text);
        if (text != column.heading && !is_end) {
            draft.unit_below += without_bracketed(text) == text ? '(' + text + ')' : text;
        }
    }

    void survey_cells() {
        constexpr std::size_t longest_seen = 200;
        for (auto row = layout_.first_row; row < sheet().row_count(); ++row) {
            for (const auto& cell : sheet().row(row)) {
                auto& draft = columns_[cell.column];
                if (draft.column.example.isEmpty() && !cell.is_copy) {
                    draft.column.example = from_utf8(cell.text.substr(0, longest_seen)).simplified();
                }
                if (cell.type == CellType::text && cell.text.size() < longest_seen &&
                    !cell.text.starts_with(exact_mark)) {
                    draft.evidence.take(cell.text);
                }
            }
        }
    }

    /// The columns with that heading, as exactly as any has it, or else the one with those letters.
    std::vector<std::size_t> places_called(const QString& name) const {
        std::array<std::vector<std::size_t>, 3> found;
        for (const auto& [place, draft] : columns_) {
            const auto& heading = draft.column.heading;
            if (name_key(name) == name_key(heading)) {
                found[0].push_back(place);
            } else if (same_heading(name, heading)) {
                found[1].push_back(place);
            } else if (name.trimmed().toUpper() == from_utf8(column_letters(place))) {
                found[2].push_back(place);
            }
        }
        return !found[0].empty() ? found[0] : !found[1].empty() ? found[1] : found[2];
    }

    void match_columns() {
        auto chosen = options_.columns;
        for (const auto& [name, target] : options_.headings) {
            for (const auto place : places_called(name)) {
                chosen.emplace(place, target);
            }
        }
        for (auto& [place, draft] : columns_) {
            auto& column = draft.column;
            column.place = place;
            column.continues =
                place != columns_.begin()->first && column.heading.endsWith(from_utf8(continued_mark));
            const auto match = column.continues ? HeadingMatch() : match_heading(kind_, column.heading);
            const bool is_chosen = chosen.contains(place);
            column.target = is_chosen ? chosen[place] : match.column;
            draft.rank = is_chosen ? chosen_rank : match.rank;
            if (!holds_numbers(column.target)) {
                continue;
            }
            const bool is_as_matched =
                column.target == match.column && (!is_chosen || unit_suits(match.unit, *match.column->field));
            QStringList units{is_as_matched ? match.unit : heading_unit(column.heading, *column.target, true),
                              heading_unit(draft.unit_below, *column.target, is_chosen)};
            units.removeDuplicates();
            column.style.unit = units.join(' ').trimmed();
            column.assumed_unit =
                column.style.unit.isEmpty() ? assumed_unit(kind_, *column.target, column.heading) : Phrase();
        }
    }

    void add_fixed_values() {
        for (auto place = table_limits::columns; const auto& [target, value, name] : options_.fixed_values) {
            auto& draft = columns_[place];
            draft.column = {.place = place++,
                            .example = value,
                            .target = target,
                            .fixed_value = value,
                            .assumed_unit = assumed_unit(kind_, *target, name)};
            draft.rank = chosen_rank;
            draft.evidence.take(value.toStdString());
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
        std::ranges::stable_sort(by_rank, {}, [](const Draft* draft) {
            return std::pair(draft->rank, draft->column.example.isEmpty());
        });
        std::vector<const Draft*> kept;
        for (auto* draft : by_rank) {
            auto& column = draft->column;
            const auto found = std::ranges::find_if(kept, [&column](const Draft* other) {
                return other->column.target->overlaps(*column.target);
            });
            if (found == kept.end()) {
                kept.push_back(draft);
                continue;
            }
            const auto& rival = (*found)->column;
            if (column.fixed_value || (rival.fixed_value && !column.example.isEmpty())) {
                say(codes::bad_table, Severity::error,
                    {phrase("%1 is given twice. Skip its column with %2, or give it once with %3."),
                     {column.target->key, import_controls::column.name(), import_controls::set.name()}});
            } else if (column.example.isEmpty() || ((*found)->rank < draft->rank && !is_remainder(column))) {
                column.target = nullptr;
                draft->rank = column.example.isEmpty() ? chosen_rank : draft->rank;
            } else {
                say(codes::bad_table, Severity::error,
                    {phrase("The columns %1 and %2 are both for %3. Skip one."),
                     {rival.title(), column.title(), column.target->key}});
            }
        }
    }

    void check_unit(const SheetColumn& column) {
        const auto& field = *column.target->field;
        if (unit_suits(column.style.unit, field)) {
            return;
        }
        const auto unit = quoted_unit(column.style.unit);
        say(codes::bad_table, Severity::error,
            has_measure(field) || !scale_in(column.heading).isEmpty()
                ? Message(
                      phrase(
                          "The column %1 is in %2, which cannot be converted to %3. Mend its heading, or skip it with %4."),
                      {column.title(), unit,
                       has_measure(field) ? Message::Argument(field.unit) : field.name(),
                       import_controls::column.name()})
                : Message(
                      phrase(
                          "The column %1 is in %2, which is no unit for %3. To take its numbers as they stand, choose its field with %4."),
                      {column.title(), unit, field.name(), import_controls::column.name()}));
    }

    void check_columns() {
        bool has_identity = kind_.single;
        for (const auto& [place, draft] : columns_) {
            const auto& column = draft.column;
            const auto* target = column.target;
            has_identity = has_identity || (target != nullptr && target->names_rows() && !column.fixed_value);
            if (target == nullptr && draft.rank != chosen_rank && !column.continues) {
                layout_.unread.push_back(place);
                say(codes::unmapped_column, Severity::warning,
                    {phrase("The column %1 is not imported. Map it to a field, or skip it."),
                     {column.title()}});
            } else if (holds_numbers(target)) {
                check_unit(column);
            }
        }
        for (const auto& chosen : options_.headings) {
            if (places_called(chosen.first).empty()) {
                say(codes::bad_table, Severity::error,
                    {phrase("There is no column %1."), {in_quotes(chosen.first.toStdString())}});
            }
        }
        if (!has_identity) {
            say(codes::bad_table, Severity::error,
                {phrase(
                     "No column gives the id or the name. Choose one with %1. If the first row is a record, say so with %2."),
                 {import_controls::column.name(), import_controls::no_header.name()}});
        }
    }

    /// A column's own numbers decide, and then the separator. With no mark, a cell such as `1,200` is an
    /// error.
    void choose_decimal_marks() {
        MarkEvidence file;
        QStringList headings;
        for (const auto& [place, draft] : columns_) {
            if (holds_numbers(draft.column.target) && !draft.column.fixed_value) {
                file.point = file.point || draft.evidence.point;
                file.comma = file.comma || draft.evidence.comma;
            }
            headings << draft.column.heading;
        }
        headings.removeAll(QString());
        const bool expects_points = sheet().separator == ',' || is_export_header(kind_, headings);
        for (auto& [place, draft] : columns_) {
            const auto& own = draft.evidence;
            const bool is_typed = draft.column.fixed_value.has_value();
            auto& style = draft.column.style;
            style.is_mark_stated = options_.decimal_mark != 0;
            style.nearby_mark = is_typed ? '\0' : file.mark();
            const bool has_points =
                (is_typed || (expects_points && !file.comma)) && (!own.may_group || style.nearby_mark == '.');
            const bool has_commas =
                sheet().separator == ';' && style.nearby_mark == ',' && !own.has_doubtful_point;
            const std::array marks{options_.decimal_mark,
                                   holds_numbers(draft.column.target) ? own.mark() : '\0',
                                   has_points ? '.' : '\0', has_commas ? ',' : '\0'};
            const auto* given = std::ranges::find_if(marks, [](char mark) { return mark != 0; });
            style.decimal_mark = given != marks.end() ? *given : '\0';
        }
    }

    const Workbook& book_;
    const ProjectKind& kind_;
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

const SheetColumn* column_for(const Path& path, std::span<const SheetColumn> columns) {
    const auto found = std::ranges::find_if(columns, [&path](const SheetColumn& column) {
        return column.target != nullptr && column.target->field != nullptr &&
               path.starts_with(column.target->path);
    });
    return found != columns.end() ? &*found : nullptr;
}

TableLayout lay_out_table(const Workbook& book, const ProjectKind& kind, const ImportOptions& options) {
    return LayoutMaker(book, kind, options).make();
}

} // namespace creel
