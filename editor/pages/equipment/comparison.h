#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QWidget>

#include <array>

class QTreeWidget;

namespace creel {

class GearButton;

/// Two loadouts side by side: what each does for a level 1 angler, and what it costs.
class Comparison : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    explicit Comparison(Document& document);

    /// Puts the piece in a side's loadout, in place of its slot's.
    void carry(std::size_t side, const RecordPtr& piece);
    void refresh();

private:
    Document& document_;
    std::array<std::vector<std::string>, 2> loadouts_;
    std::array<GearButton*, 2> buttons_{};
    QTreeWidget* table_;
};

} // namespace creel
