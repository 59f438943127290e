#pragma once

#include "editor/pages/page.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace creel {

class RecordBox;
class TextModel;

/// The content's texts beside their translations in one locale.
class LanguagesPage : public Page {
    Q_OBJECT

public:
    explicit LanguagesPage(Document& document);

    QString title() const override { return tr("Languages"); }
    std::string_view icon_name() const override { return "translate"; }
    bool suits(const Selection& selection) const override;
    bool alone_edits(const Selection& selection) const override { return suits(selection); }
    Selection home() const override;
    bool point_at_selected_field() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void set_up_view();
    QLayout* make_tool_row();
    void refresh();
    std::vector<int> selected_rows() const;
    void copy() const;
    void paste();

    Document& document_;
    /// The one shown last.
    RecordKey locale_;
    TextModel* model_;
    QTableView* view_;
    RecordBox* locales_;
    QLineEdit* filter_;
    QCheckBox* only_missing_;
    QLabel* summary_;
    QWidget* body_;
    QWidget* empty_;
};

} // namespace creel
