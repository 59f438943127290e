#include "editor/window/files/export_dialog.h"

#include "content/model/kinds/project.h"
#include "content/model/support/sha256.h"
#include "editor/panels/changes_view.h"
#include "editor/panels/problems_panel.h"
#include "editor/widgets/overwrite.h"
#include "editor/widgets/path_box.h"
#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/export_game.h"
#include "runtime/pipeline/sibling_program.h"
#include "runtime/web_export/export_web.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace creel {
namespace {

constexpr auto suffix = ".creelpack";

QString describe(const Snapshot& content) {
    const auto& project = content.project()->as<Project>();
    const auto drafts = std::ranges::count_if(content.all_records(), &Record::is_draft);
    auto text = translated(phrase("%1, with %2 (record|records)"),
                           to_qt(project.name + ' ' + project.version).trimmed().toStdString(),
                           content.without_drafts().all_records().size());
    return drafts > 0 ? text + '\n' + ExportDialog::tr("Drafts left out: %1").arg(drafts) : text;
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent, Product product)
    : QDialog(parent), document_(document), product_(product),
      player_(makes_game() ? find_sibling("creel-player") : QString()),
      file_(new PathBox(QSettings()
                            .value(setting(), document.path() + (is_for_web() ? "/web" : "/game") +
                                                  (product == Product::pack ? suffix : ""))
                            .toString(),
                        [this](const QString& path) { return browse(path); })),
      verdict_(plain_label()) {
    setWindowTitle(is_for_web()   ? tr("Export for the web")
                   : makes_game() ? tr("Export a game")
                                  : tr("Export a pack"));
    setObjectName("export_dialog");
    setMinimumWidth(520);
    file_->box().selectAll();
    auto* form = new QFormLayout(this);
    form->addRow(is_for_web() ? tr("&To") : makes_game() ? tr("&Folder") : tr("&File"), file_);
    if (is_for_web()) {
        form->addRow(tr("&As"), make_form_box());
    }
    auto* contents = plain_label(describe(document.content()));
    contents->setObjectName("contents");
    form->addRow(tr("Content"), contents);
    form->addRow(tr("Checks"), verdict_);
    auto* changes = new ChangesView(document);
    form->addRow(tr("Changes"), changes);
    const auto compare = [this, form, changes] {
        // A zip and a page hold their pack out of reach.
        form->setRowVisible(changes, !is_for_web() || makes_folder());
        changes->compare_with(pack_path());
    };
    connect(&file_->box(), &QLineEdit::textChanged, this, compare);
    compare();
    if (makes_game()) {
        form->addRow(
            tr("Player"),
            plain_label(
                player_
                    ? tr("The folder gets a copy of the player, and a README.txt that says what it needs on another machine.")
                    : translated(player_.error().message)));
    }
    if (document.is_modified()) {
        form->addRow(QString(), muted_label(tr("The pack will include your unsaved edits.")));
    }
    confirm_ = add_dialog_buttons(*this, *form, tr("Export"));
    connect(&document, &Document::findings_changed, this, &ExportDialog::refresh);
    refresh();
}

bool ExportDialog::makes_folder() const {
    return makes_game() || (is_for_web() && web_form_of(file_->path()) == WebForm::folder);
}

/// The path's suffix decides, as on the command line. This shows it, and changes it.
QComboBox* ExportDialog::make_form_box() {
    auto* forms = new QComboBox;
    forms->setObjectName("web_form");
    forms->addItem(tr("A folder, for any web host"), "");
    forms->addItem(tr("A .zip file, for itch.io"), ".zip");
    forms->addItem(tr("One .html file, for a disk or an e-mail"), ".html");
    const auto follow_path = [this, forms] {
        forms->setCurrentIndex(static_cast<int>(web_form_of(file_->path())));
    };
    connect(&file_->box(), &QLineEdit::textChanged, this, follow_path);
    follow_path();
    connect(forms, &QComboBox::activated, this, [this, forms] {
        const auto typed = QDir::cleanPath(file_->path());
        file_->box().setText((makes_folder() ? typed : typed.section('.', 0, -2)) +
                             forms->currentData().toString());
    });
    return forms;
}

QString ExportDialog::setting() const {
    return (is_for_web()   ? "web_games/"
            : makes_game() ? "games/"
                           : "exports/") +
           to_qt(sha256(document_.path().toStdString()));
}

QString ExportDialog::browse(const QString& from) {
    return makes_folder() ? QFileDialog::getExistingDirectory(this, windowTitle(), from)
                          : QFileDialog::getSaveFileName(this, windowTitle(), from,
                                                         is_for_web() ? tr("Games for the web (*.zip *.html)")
                                                                      : tr("Creel packs (*.creelpack)"),
                                                         nullptr, QFileDialog::DontConfirmOverwrite);
}

QString ExportDialog::path() const {
    const auto typed = QDir(document_.path()).absoluteFilePath(file_->path());
    return product_ == Product::pack && QFileInfo(typed).suffix().isEmpty() ? typed + suffix : typed;
}

QString ExportDialog::pack_path() const {
    return product_ != Product::pack ? QDir(path()).filePath(game_pack_name) : path();
}

void ExportDialog::accept() {
    const auto path = this->path();
    if (!player_) {
        return;
    }
    const auto exported = write_or_ask(this, [&](Force force) {
        Result<Exported> outcome;
        run_task(this, tr("Checking and exporting…"),
                 [&, content = document_.content(), strays = document_.strays()](const Progress& progress) {
                     const ExportOptions options{
                         .strays = strays, .prover = &document_.proofs().prover(), .force = force};
                     outcome = is_for_web()   ? export_web(content, path, options, progress)
                               : makes_game() ? export_game(content, path, *player_, options, progress)
                                              : export_pack(content, path, options, progress);
                 });
        return outcome;
    });
    if (!exported) {
        show_failure(this, tr("The export failed. An earlier pack is as it was."), exported.error());
        return;
    }
    QSettings().setValue(setting(), path);
    outcome_ = tr("Exported %1 (hash %2)").arg(path, to_qt(exported->manifest.hash()).left(12));
    QDialog::accept();
}

void ExportDialog::refresh() {
    const auto& findings = document_.findings();
    const auto blocker =
        std::ranges::find_if(findings, [](const Finding& finding) { return finding.blocks(); });
    const bool blocked = blocker != findings.end();
    verdict_->setText(blocked ? tr("%1. Mend the errors in Problems first, starting with:\n%2")
                                    .arg(summarise(findings), translated(with_place(*blocker)))
                              : summarise(findings));
    confirm_->setEnabled(!blocked && player_);
}

} // namespace creel
