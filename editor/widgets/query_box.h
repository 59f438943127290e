#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace creel {

/// A search box that takes a query. Its bookmark saves one for the team, and brings a saved one back.
class QueryBox : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(QueryBox)

public:
    QueryBox(Document& document, const QString& placeholder);

private:
    void show_menu();
    void ask_to_save();

    Document& document_;
};

} // namespace creel
