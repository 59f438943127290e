#include "runtime/player/screen/text_size.h"

#include <QGuiApplication>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

QSizeF laid_out_size(QString words, const QFont& font, float width, int most_lines) {
    QTextLayout layout(words.replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(most_lines > 1 ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    // As Qt Quick's own text has it.
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QSizeF size(0, 0);
    for (auto line = layout.createLine(); line.isValid() && line.lineNumber() < most_lines;
         line = layout.createLine()) {
        line.setLineWidth(width);
        size = {std::max(size.width(), std::ceil(line.naturalTextWidth())), size.height() + line.height()};
    }
    layout.endLayout();
    return size;
}

} // namespace

QFont font_of(const ScreenNode& text) {
    const auto& look = text.look;
    auto font = QGuiApplication::font();
    font.setFamilies(QStringList(text.family) + font.families());
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(static_cast<int>(look.font_size));
    font.setBold(look.is_bold);
    font.setItalic(look.is_italic);
    font.setCapitalization(look.is_in_capitals ? QFont::AllUppercase : QFont::MixedCase);
    return font;
}

QFont fitted_font(const ScreenNode& text, float width) {
    auto font = font_of(text);
    if (const auto& least = text.look.least_font_size) {
        const auto share =
            std::min(1.F, width / static_cast<float>(text_size(text, Layout().most.x).width()));
        font.setPixelSize(static_cast<int>(std::max(*least, text.look.font_size * share)));
    }
    return font;
}

QSizeF text_size(const ScreenNode& text, float width) {
    const auto room = text.look.most_lines > 1 ? width : Layout().most.x;
    if (const auto known = std::ranges::find(text.measured, room, &std::pair<float, QSizeF>::first);
        known != text.measured.end()) {
        return known->second;
    }
    // A window that is being resized asks for ever new widths.
    if (text.measured.size() > 3) {
        text.measured.clear();
    }
    return text.measured
        .emplace_back(room, laid_out_size(text.words, font_of(text), room, text.look.most_lines))
        .second;
}

} // namespace creel
