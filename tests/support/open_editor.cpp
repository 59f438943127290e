#include "tests/support/open_editor.h"

#include "content/starter/starter.h"
#include "editor/inspector/record_form.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/panels/preview_panel.h"
#include "runtime/player/player_window.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

namespace creel::test {

Files starter_files() {
    Files files;
    for (const auto& record : starter_project().all_records()) {
        files[record->key().file()] = record->text();
    }
    return files;
}

OpenEditor::OpenEditor(const Files& files) : sandbox(files) {
    QSettings().clear();
    if (!files.empty()) {
        window.files().open(sandbox.project());
    }
    if (files.contains("spots/deep_hook.json")) {
        document().select({.record = key_of("spots/deep_hook")});
    }
    window.show();
    wait_until(
        [&] { return window.isActiveWindow() && (files.empty() || window.preview().player() != nullptr); },
        "the editor to come up");
    settle();
    if (!files.empty()) {
        wait_for_frame(*window.preview().player());
    }
}

OpenEditor::~OpenEditor() {
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0) {
        screenshot(window.screen()->geometry())
            .save(QApplication::applicationDirPath() + '/' + QTest::currentTestFunction() + ".png");
    }
}

Value OpenEditor::written(const std::string& record, const Path& field) {
    const auto found = document().content().find(key_of(record));
    const auto* value = found ? value_at(found->written(), field) : nullptr;
    return value != nullptr ? *value : Value();
}

QStringList OpenEditor::problems() {
    QStringList codes;
    wait_until([this] { return document().findings_are_current(); }, "the findings");
    // A finding that comes in moves the inspector's rows.
    settle();
    for (const auto& finding : document().findings()) {
        codes.push_back(QString::fromStdString(std::string(finding.code)));
    }
    return codes;
}

void OpenEditor::jump_to(const QString& words) {
    press("ctrl+k");
    pick(words);
}

void OpenEditor::pick(const QString& words) {
    wait_until([] { return QApplication::activePopupWidget() != nullptr; }, "a list to pick from");
    type(words + '\n');
}

QPoint OpenEditor::on_map(Cell cell) const {
    const auto* canvas = find<MapCanvas>(window);
    return canvas->viewport()->mapToGlobal(canvas->rect_of(cell).center());
}

void OpenEditor::choose_tile(const QString& name) const {
    const auto* palette = find<QListWidget>(window, "palette");
    click(middle_of(*palette, palette->indexFromItem(palette->findItems(name, Qt::MatchExactly).at(0))));
}

QString OpenEditor::verdict() {
    wait_until([this] { return !document().proofs().is_running(); }, "the proofs");
    settle();
    return find<QLabel>(window, "verdict")->text();
}

QWidget* OpenEditor::row(const QString& field) {
    const auto* inspector = find(window, "inspector");
    // A field that is folded away is brought out, as a search or a finding would.
    for (const auto* folded : inspector->findChildren<FieldRow*>(field)) {
        if (folded->isHidden()) {
            find<RecordForm>(*inspector)->point_at(folded->path());
            settle();
        }
    }
    auto* found = find(*inspector, field);
    find<QScrollArea>(*inspector)->ensureWidgetVisible(found);
    return found;
}

void OpenEditor::retype(const QString& field, const QString& text) {
    click(find<QLineEdit>(*row(field)));
    press("ctrl+a");
    type(text);
}

} // namespace creel::test
