#pragma once

#include "content/model/name_of.h"
#include "editor/document/document.h"

#include <QTreeWidget>

namespace creel {

/// The fight with the whole loadout, and then without each tactic. Ticking a tactic lists it in the boss.
class TacticList : public QTreeWidget {
    Q_OBJECT

public:
    explicit TacticList(Document& document);

    /// The proof may be null, or of earlier content.
    void show_boss(const RecordPtr& boss, const Proof* proof);
    /// None for the whole loadout.
    std::optional<Tactic> current_tactic() const;
    void make_current(const std::optional<Tactic>& tactic);

Q_SIGNALS:
    void watch_wanted();

private:
    QString name_of(const Tactic& tactic, const Proof* proof) const;
    void show_answer(QTreeWidgetItem& row, const Answer* answer, bool is_current) const;
    void list_tactic(QTreeWidgetItem* row);

    Document& document_;
    RecordPtr boss_;
    std::vector<std::optional<Tactic>> tactics_;
};

} // namespace creel
