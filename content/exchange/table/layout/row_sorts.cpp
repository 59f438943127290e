#include "content/exchange/table/layout/row_sorts.h"

#include "content/exchange/table/cells/record_names.h"
#include "content/exchange/table/cells/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

constexpr auto ignoring_case = QRegularExpression::CaseInsensitiveOption;

/// Without brackets around it.
QString bare_text(const SheetCell& cell) {
    static const QRegularExpression wrapped(R"(^[(\[<](.*)[)\]>]$)");
    return tidied_text(from_utf8(cell.text.substr(0, 200))).replace(wrapped, "\\1");
}

bool is_text_type(const QString& word) {
    static const QRegularExpression type(
        R"(^[#!*]*(str|string|text|n?varchar(\(\d+\))?|(string|f)name|f(string|text)|(std::|system\.|q)string)[?!*]?$)",
        ignoring_case);
    return word.contains(type);
}

bool is_type_name(const QString& word) {
    static const QRegularExpression type(
        R"(^[#!*]*(u?int(eger|\d\d?)?|[iuf](8|16|32|64)|long|short|byte|float(32|64)?|double|real|decimal|num(ber|eric)?|bool(ean)?|enum|char|id|key|ref(erence)?|colou?r|range|list|array|dict|map|object|json|vector[23]i?|str|string|text)(\[\]|[<(:\[].*)?[?!*]?$)",
        ignoring_case);
    // Unreal's `FVector`, `ERarity` and `TArray<FName>`, and those of Godot, C# and SQL.
    static const QRegularExpression engine_type(
        R"(^([EFTU][A-Z][a-z]\w*(<.*>)?\*?|Packed\w+Array|NodePath|Single|System\.\w+|(?i:(tiny|small|big)int))$)");
    return word.contains(type) || word.contains(engine_type) || is_text_type(word);
}

bool names_rows(const SheetColumn* column) {
    return column->target != nullptr && column->target->names_rows();
}

} // namespace

HeaderRow header_in(const std::vector<SheetCell>& cells, const TableLayout& layout, std::size_t header_cells,
                    const ProjectKind& kind) {
    if (std::ranges::any_of(cells, [](const SheetCell& cell) {
            return cell.text.front() >= '0' && cell.text.front() <= '9';
        })) {
        return HeaderRow::none;
    }
    const auto repeats = [&layout](const SheetCell& cell) {
        return name_key(from_utf8(cell.text)) == name_key(layout.columns[layout.position_of(cell)].heading);
    };
    if (cells.size() == header_cells && std::ranges::all_of(cells, repeats)) {
        return HeaderRow::repeated;
    }
    const auto headings = cells.size() > 1 ? headings_in(cells, kind) : 0;
    const auto heads_rows = [&kind](const SheetCell& cell) {
        const auto* column = match_heading(kind, from_utf8(cell.text)).column;
        return column != nullptr && column->names_rows();
    };
    if (headings < 2 || headings * 3 < cells.size() * 2 || std::ranges::none_of(cells, heads_rows)) {
        return HeaderRow::none;
    }
    const auto agrees = [&](const SheetCell& cell) {
        const auto match = match_heading(kind, from_utf8(cell.text));
        const auto& column = layout.columns[layout.position_of(cell)];
        return match.column == column.target && match.unit == column.style.unit;
    };
    return cells.size() == header_cells && std::ranges::all_of(cells, agrees) ? HeaderRow::repeated
                                                                              : HeaderRow::of_another_table;
}

bool is_ruler(const std::vector<SheetCell>& cells) {
    return std::ranges::all_of(cells, [](const SheetCell& cell) {
        return cell.text.find_first_not_of("-–— ") == std::string_view::npos;
    });
}

bool has_figures(const std::vector<SheetCell>& cells) {
    return std::ranges::any_of(cells, [](const SheetCell& cell) {
        const auto text = bare_text(cell);
        return cell.text.find_first_of("0123456789") != std::string_view::npos &&
               (text.toInt() != 0 || !(is_known_unit(text) || is_type_name(text)));
    });
}

bool is_end_word(const QString& text) {
    static const QRegularExpression end(R"(^(min|max|minimum|maximum|from|to)\.?\s*([(\[].*)?$)",
                                        ignoring_case);
    return end.match(text.trimmed()).hasMatch();
}

bool repeats_headings(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above) {
    return cells.size() > 1 &&
           std::ranges::equal(cells, above, [](const SheetCell& cell, const SheetColumn* column) {
               return same_heading(bare_text(cell), column->heading);
           });
}

bool is_row_of_types(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above) {
    static const QRegularExpression id_type(R"(^[#!*]*(u?int\w*|[iu](32|64)|long|number|id|key)[?!*]?$)",
                                            ignoring_case);
    std::size_t types = 0;
    QStringList names;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto word = bare_text(cells[index]);
        const auto* target = above[index]->target;
        types += is_type_name(word) ? 1 : 0;
        // Gear may well be called Float.
        if (names_rows(above[index]) && !is_text_type(word) &&
            (target->is_name() || !word.contains(id_type))) {
            return false;
        }
        names << (names_rows(above[index]) ? word : QString());
    }
    // The id `string` with the name `String` is a record.
    if (names.contains("string") && names.contains("String")) {
        return false;
    }
    return cells.size() == 1 ? names.front() == u"string"
                             : types >= 2 && types * 2 >= cells.size() && !has_figures(cells);
}

bool is_row_of_units(const std::vector<SheetCell>& cells, const std::vector<const SheetColumn*>& above) {
    static const QRegularExpression no_name(R"(^([\p{Pd}\s]*|units?:?|einheit(en)?|n/a|none|text|string)$)",
                                            ignoring_case);
    bool has_unit = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto word = bare_text(cells[index]);
        const auto& column = *above[index];
        if (names_rows(&column) && !word.contains(no_name) && word != column.heading) {
            return false;
        }
        has_unit = has_unit || (holds_numbers(column.target) && word != column.heading) || is_end_word(word);
    }
    return has_unit && !has_figures(cells);
}

bool has_total(const std::vector<SheetCell>& cells) {
    return std::ranges::any_of(cells, [](const SheetCell& cell) {
        return cell.type == CellType::total ||
               (cell.text.starts_with('=') &&
                is_total_formula(from_utf8(cell.text.substr(0, 200)), cell.column));
    });
}

NoteLook note_look(const QString& first, std::size_t cells, bool has_name) {
    static const QRegularExpression comment(
        R"(^(#+ |//|```|(notes?|sources?):( |$))|^((grand |sub)?totals?|summe|(ins)?gesamt|合計|小計|[Ии]того|[Σ∑])( \(.*\))?:?$)",
        ignoring_case);
    static const QRegularExpression lone_comment(
        R"(^([#*†]|--|==|(notes?|source|todo|generated|exported|(last )?updated|page \d+)\b))",
        ignoring_case);
    static const QRegularExpression figure(
        R"(^(sum|suma|somme|average|mean|median|overall)( \(.*\))?:?$|^=(sum|count|average)\w*\()",
        ignoring_case);
    static const QRegularExpression prose(R"(^\(|: |[:.]$|^(\S+\s+){5})");
    static const QRegularExpression label(
        R"(^([*†]+ |(notes?|sources?|todo|comments?|remarks?|legend|n\.?b\.?)$)|:$)", ignoring_case);
    static const QRegularExpression named_total(R"(^((grand |sub)?totals?|sum of) | (sub)?totals?$)",
                                                ignoring_case);
    const bool is_alone = cells == 1;
    if (first.contains(comment) || (is_alone && first.contains(lone_comment))) {
        return NoteLook::note;
    }
    if (first.contains(figure) ||
        (is_alone && (first.contains(prose) || (!has_name && first.contains(' '))))) {
        return NoteLook::footnote;
    }
    if (is_alone) {
        return NoteLook::heading;
    }
    return (cells == 2 && first.contains(label)) || first.contains(named_total) ? NoteLook::label
                                                                                : NoteLook::none;
}

} // namespace creel
