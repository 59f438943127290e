#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace creel {

class PathBox;

/// Exports the content as it is in the editor, saved or not, by the same path as `creel export`.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, QWidget* parent);

    /// What to tell the designer once the dialog is accepted.
    const QString& outcome() const { return outcome_; }
    void accept() override;

private:
    QString path() const;
    void refresh();
    bool may_replace(const QString& path);

    Document& document_;
    PathBox* file_;
    QLabel* verdict_;
    QPushButton* confirm_ = nullptr;
    QString outcome_;
};

} // namespace creel
