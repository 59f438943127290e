#include "runtime/pipeline/report/text_table.h"

#include <QString>
#include <QStringList>

#include <algorithm>

namespace creel {
namespace {

using Rows = std::vector<std::vector<QString>>;

/// On one line, as valid UTF-8 with no control characters.
QString tamed(std::string_view text) {
    auto line = QString::fromUtf8(QByteArrayView(text));
    for (auto& letter : line) {
        letter = letter.category() == QChar::Other_Control || letter.unicode() >= 0xFFFE ? ' ' : letter;
    }
    return line;
}

/// The headings, and then the rows.
Rows rows_of(const TextTable& table) {
    Rows rows(1);
    for (const auto& column : table.columns) {
        rows.back().push_back(tamed(column.text()));
    }
    for (const auto& row : table.rows) {
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()),
                               [](const TextTable::Entry& entry) { return tamed(entry.text.text()); });
    }
    return rows;
}

QString escaped_markdown(const QString& text) {
    // With `@`, `#` and `:`, which a forge makes into mentions and links.
    static const QString active = R"(\`*_{}[]<>()#!|~&$@:)";
    QString escaped;
    for (const auto letter : text) {
        escaped += active.contains(letter) ? QString('\\') + letter : QString(letter);
    }
    return escaped;
}

} // namespace

std::string as_text(std::span<const TextTable> tables) {
    // A longer cell, such as a description, would push every other row off the screen.
    constexpr qsizetype widest = 120;
    QStringList parts;
    for (const auto& table : tables) {
        const auto rows = rows_of(table);
        std::vector<qsizetype> widths(table.columns.size());
        for (const auto& row : rows) {
            std::ranges::transform(row, widths, widths.begin(), [&](const QString& cell, qsizetype width) {
                return cell.size() <= widest ? std::max(width, cell.size()) : width;
            });
        }
        auto text = tamed(table.title.text()) + '\n';
        for (const auto& row : rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                text += "  " +
                        (column + 1 < row.size() ? row[column].leftJustified(widths[column]) : row[column]);
            }
            text += '\n';
        }
        if (!table.rows.empty()) {
            parts << text;
        }
    }
    return parts.join('\n').toStdString();
}

std::string as_markdown(std::span<const TextTable> tables) {
    QStringList parts;
    for (const auto& table : tables) {
        QStringList lines;
        for (const auto& row : rows_of(table)) {
            lines << "|";
            for (const auto& cell : row) {
                lines.back() += ' ' + escaped_markdown(cell) + " |";
            }
        }
        lines.insert(1, '|' + QString(" --- |").repeated(std::ssize(table.columns)));
        if (!table.rows.empty()) {
            parts << "### " + escaped_markdown(tamed(table.title.text())) + "\n\n" + lines.join('\n') + '\n';
        }
    }
    return parts.join('\n').toStdString();
}

std::string as_html(std::span<const TextTable> tables) {
    std::string html;
    for (const auto& table : tables) {
        if (table.rows.empty()) {
            continue;
        }
        html += "<h2>" + escaped_markup(table.title.text()) + "</h2>\n<table>\n<tr>";
        for (const auto& column : table.columns) {
            html += "<th>" + escaped_markup(column.text()) + "</th>";
        }
        for (const auto& row : table.rows) {
            html += "</tr>\n<tr>";
            for (const auto& [text, link] : row) {
                const auto words = escaped_markup(text.text());
                html += link.empty() ? "<td>" : "<td><a href=\"" + escaped_markup(link) + "\">";
                html += words + (link.empty() ? "</td>" : "</a></td>");
            }
        }
        html += "</tr>\n</table>\n";
    }
    return html;
}

std::string escaped_markup(std::string_view text) {
    return tamed(text).toHtmlEscaped().toStdString();
}

} // namespace creel
