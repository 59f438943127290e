#include "editor/window/files/recovery.h"

#include "content/model/edit/merge.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/merge_dialog.h"
#include "runtime/language/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace creel {
namespace {

class Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    enum class Answer : std::uint8_t { recover, discard, later };

    static Answer ask(QWidget& window, const Autosave& autosave, const Edit& unsaved) {
        QStringList records;
        for (const auto& [before, after] : unsaved.changes) {
            const auto& record = after ? *after : *before;
            const auto pattern = !before ? tr("%1: %2 (new)") : after ? tr("%1: %2") : tr("%1: %2 (deleted)");
            records.push_back(
                pattern.arg(translated(record.kind().one), to_qt(record.name()).simplified().left(60)));
        }
        QMessageBox box(&window);
        prepare_message(
            box, QMessageBox::Question, tr("Recover your unsaved edits?"),
            tr("Creel stopped before they were saved. The last was made at %1.").arg(when(autosave)) + '\n' +
                bullet_list(records));
        auto* recover = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        box.setDefaultButton(recover);
        const auto answer = show(box);
        return box.clickedButton() == recover ? Answer::recover : answer;
    }

    static Answer report(QWidget& window, const Failure& failure) {
        QMessageBox box(&window);
        prepare_message(box, QMessageBox::Warning, tr("Unsaved edits were found, but cannot be read"),
                        failure.findings.empty() ? translated(failure.message)
                                                 : translated(with_place(failure.findings.front())));
        return show(box);
    }

private:
    static QString when(const Autosave& autosave) {
        return QLocale().toString(autosave.written_at(), QLocale::ShortFormat);
    }

    static Answer show(QMessageBox& box) {
        const auto* discard = box.addButton(tr("&Discard them"), QMessageBox::DestructiveRole);
        box.setObjectName("recovery_dialog");
        box.setEscapeButton(box.addButton(tr("&Not now"), QMessageBox::RejectRole));
        box.exec();
        return box.clickedButton() == discard ? Answer::discard : Answer::later;
    }
};

/// Whether the autosave has served its purpose.
bool recover(QWidget& window, Document& document, Autosaver& autosaver, const Autosave& autosave) {
    const auto unsaved = autosave.read();
    if (!unsaved) {
        return Recovery::report(window, unsaved.error()) == Recovery::Answer::discard;
    }
    if (const auto trial = merge(document.content(), *unsaved);
        trial.edit.empty() && trial.disputes.empty()) {
        // They may be in the content only by an earlier recovery.
        return autosaver.flush();
    }
    if (const auto answer = Recovery::ask(window, autosave, *unsaved); answer != Recovery::Answer::recover) {
        return answer == Recovery::Answer::discard;
    }
    const auto merged = merge_asking(window, document.content(), *unsaved, ChangeSource::autosave);
    if (merged) {
        document.apply(*merged);
    }
    return merged && autosaver.flush();
}

} // namespace

void offer_recovery(QWidget& window, Document& document, Autosaver& autosaver) {
    for (const auto& autosave : Autosave::abandoned(document.path())) {
        if (recover(window, document, autosaver, *autosave)) {
            autosave->discard();
        }
    }
}

} // namespace creel
