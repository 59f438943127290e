#pragma once

class QMenu;
class QWidget;

namespace creel {

class Document;

/// The choice of the interface's language, which takes a restart. It offers one.
void add_language_menu(QMenu& menu, QWidget& window, const Document& document);

} // namespace creel
