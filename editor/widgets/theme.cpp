#include "editor/widgets/theme.h"

#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

#include <array>

namespace creel {
namespace {

/// Fusion, less its gradients on bars and headers.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool is_snug =
            metric == PM_TabBarTabHSpace && widget != nullptr && widget->property(snug_tabs).toBool();
        return is_snug ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// These follow the theme, and spare the start a search for icon themes and image plugins.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        switch (which) {
        case SP_LineEditClearButton:
        case SP_DockWidgetCloseButton:
        case SP_TitleBarCloseButton:
            return icon("x-lg");
        case SP_CommandLink:
            return icon("arrow-right");
        case SP_TitleBarNormalButton:
            return icon("box-arrow-up-right");
        case SP_ToolBarHorizontalExtensionButton:
            return icon("chevron-right");
        case SP_ToolBarVerticalExtensionButton:
            return icon("chevron-down");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        // Fusion sets a button's words hard against its icon.
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            element == CE_PushButtonLabel && button != nullptr && !button->icon.isNull()) {
            auto spaced = *button;
            spaced.text.prepend(' ');
            QProxyStyle::drawControl(element, &spaced, painter, widget);
            return;
        }
        if (element != CE_ToolBar && element != CE_HeaderSection) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        const auto area = option->rect;
        const bool marked = element == CE_HeaderSection && option->state.testFlag(State_On);
        painter->fillRect(area, option->palette.color(marked ? QPalette::Midlight : QPalette::Window));
        painter->fillRect(area.left(), area.bottom(), area.width(), 1, option->palette.mid());
        if (element == CE_HeaderSection) {
            painter->fillRect(area.right(), area.top(), 1, area.height(), option->palette.mid());
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion barely marks the tool that is in use.
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1),
                              with_alpha(option->palette.highlight().color(), 130));
        }
        // Fusion outlines these darker than the window, which a dark theme swallows.
        if (element == PE_PanelMenu) {
            painter->save();
            painter->setPen(option->palette.mid().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            const auto outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
            const auto rounding = element == PE_IndicatorCheckBox ? 1 : outline.height() / 2;
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option->state.testFlag(State_HasFocus) ? option->palette.link().color()
                                                                   : muted_colour());
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(outline, rounding, rounding);
            painter->restore();
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               QSize(type == CT_PushButton && button != nullptr && !button->icon.isNull() ? 8 : 0, 0);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_FocusFrame_AboveWidget) {
            return 1;
        }
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
                              hint == SH_ComboBox_AllowWheelScrolling || hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

bool is_dark() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QPalette palette_for(Theme theme) {
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::light ? light : dark); };
    QPalette palette(pick(0xf3f4f6, 0x383d45), pick(0xeff1f4, 0x2b2f36));
    const auto text = pick(0x1c232b, 0xe4e8ee);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9aa2ac, 0x747c88));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1f2228));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f8fa, 0x252930));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x383d45));
    palette.setColor(QPalette::Mid, pick(0xd0d5dc, 0x444a54));
    palette.setColor(QPalette::Midlight, pick(0xdfe6ee, 0x39414c));
    palette.setColor(QPalette::PlaceholderText, pick(0x68727e, 0x98a1ad));
    palette.setColor(QPalette::Highlight, pick(0x17759b, 0x2380a8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x10688c, 0x62c2ea));
    return palette;
}

} // namespace

void apply_theme(Theme theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(palette_for(theme));
    QToolTip::setPalette(QApplication::palette());
}

Theme saved_theme() {
    return QSettings().value("theme").toString() == "light" ? Theme::light : Theme::dark;
}

void choose_theme(Theme theme) {
    QSettings().setValue("theme", theme == Theme::light ? "light" : "dark");
    apply_theme(theme);
}

QColor severity_colour(Severity severity) {
    constexpr std::array<QRgb, 3> on_light{0xc9302c, 0xa86400, 0x2a72b8};
    constexpr std::array<QRgb, 3> on_dark{0xff7b72, 0xf0b440, 0x6cb6ff};
    return {(is_dark() ? on_dark : on_light).at(static_cast<std::size_t>(severity))};
}

QColor success_colour() {
    return is_dark() ? QColor(0x5fd08a) : QColor(0x1d7f45);
}

QColor muted_colour() {
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor series_colour(std::size_t index) {
    // No red, which is kept for gaps.
    constexpr std::array<QRgb, 12> colours{0x7fb6dd, 0xf2a65a, 0x6dbb75, 0xe896b8, 0xa58fd6, 0x4fbdb4,
                                           0xb79470, 0x8d9bb0, 0x4a7fe0, 0xe8cc45, 0xc56bc4, 0xa6c44e};
    return {colours.at(index % colours.size())};
}

QColor with_alpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace creel
