#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QPushButton>

namespace creel {

/// Names a boss's loadout, and opens a menu of all gear by slot. A piece takes the place of its slot's.
class LoadoutButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(LoadoutButton)

public:
    explicit LoadoutButton(Document& document);

    void show_boss(const RecordPtr& boss);

private:
    void fill_menu();
    void toggle(const RecordPtr& gear);

    Document& document_;
    RecordPtr boss_;
};

} // namespace creel
