#pragma once

#include "content/model/schema/flaw.h"

#include <QColor>

namespace creel {

/// A property for a tab bar whose tabs may be hardly wider than their titles.
constexpr auto snug_tabs = "snug_tabs";

enum class Theme : std::uint8_t { light, dark };

/// Sets the style and the palette of the whole application.
void apply_theme(Theme theme);

/// The one that the designer chose last.
Theme saved_theme();
/// Applies it, and keeps it for the next start.
void choose_theme(Theme theme);

// These follow the theme that is applied.
QColor severity_colour(Severity severity);
QColor success_colour();
/// For defaults, units and other text that should stand back.
QColor muted_colour();
/// One of a set of colours that are easy to tell apart in a chart.
QColor series_colour(std::size_t index);

QColor with_alpha(QColor colour, int alpha);

} // namespace creel
