#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace creel {

class PathBox;

/// Exports the content as it is in the editor, saved or not, by the same path as `creel export`,
/// `export-game` or `export-web`.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Product : std::uint8_t { pack, game, web };

    ExportDialog(Document& document, QWidget* parent, Product product = Product::pack);

    /// What to tell the designer once the dialog is accepted.
    const QString& outcome() const { return outcome_; }
    void accept() override;

private:
    bool makes_game() const { return product_ == Product::game; }
    bool is_for_web() const { return product_ == Product::web; }
    bool makes_folder() const;
    QComboBox* make_form_box();
    /// Where the last path is remembered.
    QString setting() const;
    QString browse(const QString& from);
    /// The pack, or the game's folder.
    QString path() const;
    QString pack_path() const;
    void refresh();

    Document& document_;
    Product product_;
    /// The program that a game gets a copy of.
    Result<QString> player_;
    PathBox* file_;
    QLabel* verdict_;
    QPushButton* confirm_ = nullptr;
    QString outcome_;
};

} // namespace creel
