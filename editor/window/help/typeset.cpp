#include "editor/window/help/typeset.h"

#include "editor/widgets/theme.h"
#include "editor/window/help/manual.h"

#include <QFontDatabase>
#include <QImage>
#include <QPainter>
#include <QPalette>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>
#include <QUrl>

#include <algorithm>

namespace creel {
namespace {

QTextCursor cursor_over(const QTextBlock& block, const QTextLayout::FormatRange& span) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + span.start);
    cursor.setPosition(block.position() + span.start + span.length, QTextCursor::KeepAnchor);
    return cursor;
}

bool is_code(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void typeset_table(QTextTable& table, const QPalette& palette) {
    auto format = table.format();
    format.setBorder(1);
    format.setBorderBrush(palette.mid());
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            // Qt joins an empty cell to the one before it.
            table.splitCell(row, column, 1, 1);
            if (row == 0) {
                auto cell = table.cellAt(row, column);
                auto shaded = cell.format();
                shaded.setBackground(palette.window());
                cell.setFormat(shaded);
            }
        }
    }
}

void typeset_block(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    auto format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 22);
        format.setBottomMargin(8);
    } else if (is_code(block)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
        format.setTopMargin(is_code(block.previous()) ? 0 : 8);
        format.setBottomMargin(is_code(block.next()) ? 0 : 8);
    } else if (cursor.currentTable() == nullptr) {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
    const auto fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont).families();
    for (const auto& span : block.textFormats()) {
        auto look = span.format;
        if (look.isAnchor()) {
            look.setForeground(palette.link());
            look.setFontUnderline(true);
        }
        // Code comes in the system's size for it, whatever stands around it.
        if (is_code(block) || look.fontFixedPitch() || look.fontFamilies().toStringList() == fixed) {
            look.clearProperty(QTextFormat::FontPointSize);
            look.clearProperty(QTextFormat::FontPixelSize);
        }
        cursor_over(block, span).setCharFormat(look);
    }
}

} // namespace

void typeset(QTextDocument& document, const QPalette& palette) {
    QTextCursor whole(&document);
    whole.beginEditBlock();
    document.setDocumentMargin(18);
    document.setIndentWidth(26);
    for (auto* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            typeset_table(*table, palette);
        }
    }
    for (auto block = document.begin(); block.isValid(); block = block.next()) {
        typeset_block(block, palette);
    }
    whole.endEditBlock();
}

void fit_pictures(QTextDocument& document, int width, double pixel_ratio) {
    for (auto block = document.begin(); block.isValid(); block = block.next()) {
        for (const auto& span : block.textFormats()) {
            auto format = span.format.toImageFormat();
            const auto picture = format.isValid() ? QImage(manual_folder + format.name()) : QImage();
            if (picture.isNull()) {
                continue;
            }
            // Smaller than life, or it would pass for the editor itself. The text layout would scale it
            // coarsely.
            const auto shown = std::clamp(width, 1, picture.width() * 3 / 4);
            auto scaled = picture.convertToFormat(QImage::Format_RGB32)
                              .scaledToWidth(qRound(shown * pixel_ratio), Qt::SmoothTransformation);
            {
                QPainter painter(&scaled);
                painter.setPen(QPen(muted_colour(), 2 * pixel_ratio));
                painter.drawRect(scaled.rect());
            }
            document.addResource(QTextDocument::ImageResource, QUrl(format.name()), scaled);
            format.setWidth(shown);
            cursor_over(block, span).setCharFormat(format);
        }
    }
}

} // namespace creel
