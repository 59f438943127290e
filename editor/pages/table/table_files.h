#pragma once

#include "editor/document/document.h"

class QWidget;

namespace creel {

/// Reads a table and shows what it would change, which is then one undo step. With no path it asks for a
/// file. Without a kind, the dialog starts with the one that the headings suit.
void import_table_file(Document& document, QWidget* parent, const QString& path = {});
void import_table_file(Document& document, QWidget* parent, const Kind& kind, QString path = {});

/// Asks for a file, and writes the records of the selection's kind to it.
void export_table_file(Document& document, QWidget* parent);
void export_table_file(Document& document, QWidget* parent, const Kind& kind);

/// Opens the import dialog if the text is rows under a header. Otherwise it is false, and does nothing.
bool import_pasted_rows(Document& document, QWidget* parent, const Kind& kind, const QString& text);

} // namespace creel
