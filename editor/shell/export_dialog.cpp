#include "editor/shell/export_dialog.h"

#include "content/model/kinds/project.h"
#include "editor/common/task.h"
#include "editor/common/widgets.h"
#include "editor/shell/changes_view.h"
#include "editor/shell/path_box.h"
#include "editor/shell/problems_panel.h"
#include "runtime/pipeline/export.h"
#include "runtime/view/text.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace creel {
namespace {

constexpr auto suffix = ".creelpack";

QString setting_for(const Document& document) {
    return "exports/" + to_qt(sha256(document.path().toStdString()));
}

QString describe(const Snapshot& content) {
    const auto& project = content.project()->as<Project>();
    const auto drafts = std::ranges::count_if(content.all_records(), &Record::is_draft);
    auto text = ExportDialog::tr("%1, with %2 records")
                    .arg(to_qt(project.name + ' ' + project.version).trimmed())
                    .arg(content.without_drafts().all_records().size());
    return drafts > 0 ? text + '\n' + ExportDialog::tr("Drafts left out: %1").arg(drafts) : text;
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document),
      file_(new PathBox(
          QSettings().value(setting_for(document), document.path() + "/game" + suffix).toString(),
          [this](const QString& path) {
              return QFileDialog::getSaveFileName(this, windowTitle(), path, tr("Creel packs (*.creelpack)"),
                                                  nullptr, QFileDialog::DontConfirmOverwrite);
          })),
      verdict_(plain_label()) {
    setWindowTitle(tr("Export a pack"));
    setMinimumWidth(520);
    file_->box().selectAll();
    auto* form = new QFormLayout(this);
    form->addRow(tr("&File"), file_);
    auto* contents = plain_label(describe(document.content()));
    contents->setObjectName("contents");
    form->addRow(tr("Content"), contents);
    form->addRow(tr("Checks"), verdict_);
    auto* changes = new ChangesView(document);
    form->addRow(tr("Changes"), changes);
    connect(&file_->box(), &QLineEdit::textChanged, this, [this, changes] { changes->compare_with(path()); });
    changes->compare_with(path());
    if (document.is_modified()) {
        form->addRow(QString(), muted_label(tr("The pack will include your unsaved edits.")));
    }
    confirm_ = add_dialog_buttons(*this, *form, tr("Export"));
    connect(&document, &Document::findings_changed, this, &ExportDialog::refresh);
    refresh();
}

QString ExportDialog::path() const {
    const auto typed = QDir(document_.path()).absoluteFilePath(file_->path());
    return QFileInfo(typed).suffix().isEmpty() ? typed + suffix : typed;
}

void ExportDialog::accept() {
    const auto path = this->path();
    if (!may_replace(path)) {
        return;
    }
    Result<Exported> exported;
    run_task(this, tr("Checking and exporting…"),
             [&, content = document_.content(), strays = document_.strays()](const Progress& progress) {
                 exported = export_pack(content, path,
                                        {.strays = strays, .prover = &document_.proofs().prover()}, progress);
             });
    if (!exported) {
        show_failure(this, tr("The export failed. An earlier pack is as it was."), exported.error());
        return;
    }
    QSettings().setValue(setting_for(document_), path);
    outcome_ = tr("Exported %1 (hash %2)").arg(path, to_qt(exported->manifest.hash()).left(12));
    QDialog::accept();
}

void ExportDialog::refresh() {
    const auto& findings = document_.findings();
    const auto blocker =
        std::ranges::find_if(findings, [](const Finding& finding) { return finding.blocks(); });
    const bool blocked = blocker != findings.end();
    verdict_->setText(blocked ? tr("%1. Mend the errors in Problems first, starting with:\n%2")
                                    .arg(summarise(findings), with_place(*blocker))
                              : summarise(findings));
    confirm_->setEnabled(!blocked);
}

bool ExportDialog::may_replace(const QString& path) {
    if (!QFile::exists(path) || QSettings().value(setting_for(document_)).toString() == path) {
        return true;
    }
    QMessageBox box(this);
    prepare_message(box, QMessageBox::Question, tr("Replace the file?"), tr("%1 exists already.").arg(path));
    box.setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace creel
