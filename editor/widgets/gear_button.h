#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QPushButton>

#include <functional>
#include <string>
#include <vector>

namespace creel {

/// Names some gear, and opens a menu of all gear by slot. A piece takes the place of its slot's.
class GearButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(GearButton)

public:
    using Choose = std::function<void(const std::vector<std::string>& gear)>;

    GearButton(Document& document, Choose choose);

    void show_gear(const std::vector<std::string>& gear);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill_menu();
    void add_new_piece();
    void toggle(const RecordPtr& piece);

    Document& document_;
    Choose choose_;
    std::vector<std::string> gear_;
};

} // namespace creel
