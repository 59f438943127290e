#pragma once

#include "editor/pages/page.h"

class QScrollArea;

namespace creel {

class RecordForm;

/// The project's own fields and its rules, each with its help beside it.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(Document& document);

    QString title() const override { return tr("Settings"); }
    std::string_view icon_name() const override { return "sliders"; }
    bool suits(const Selection& selection) const override {
        return selection.record.kind == home().record.kind;
    }
    Selection home() const override;
    bool point_at_selected_field() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    Document& document_;
    RecordForm* form_;
    QScrollArea* scroller_;
};

} // namespace creel
