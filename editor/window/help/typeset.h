#pragma once

class QPalette;
class QTextDocument;

namespace creel {

/// Gives a document that was read from Markdown its spacing, its ruled tables and the theme's colours.
void typeset(QTextDocument& document, const QPalette& palette);

/// Frames the manual's pictures in it, and scales them to at most this width.
void fit_pictures(QTextDocument& document, int width, double pixel_ratio);

} // namespace creel
