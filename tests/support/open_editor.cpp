#include "tests/support/open_editor.h"

#include "content/starter/starter.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/shell/preview_panel.h"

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
    const auto is_ready = [&] {
        return window.isActiveWindow() && (files.empty() || window.preview().player() != nullptr);
    };
    if (!QTest::qWaitFor(is_ready, 30'000)) {
        throw std::runtime_error("the editor did not come up");
    }
    QTest::qWait(300);
}

OpenEditor::~OpenEditor() {
    if (QTest::currentTestFailed()) {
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
    if (QTest::qWaitFor([this] { return document().findings_are_current(); })) {
        for (const auto& finding : document().findings()) {
            codes.push_back(QString::fromStdString(std::string(finding.code)));
        }
    }
    return codes;
}

void OpenEditor::jump_to(const QString& words) {
    press("ctrl+k");
    if (!QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; })) {
        throw std::runtime_error("Ctrl+K opened nothing");
    }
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
    return QTest::qWaitFor([this] { return !document().proofs().is_running(); }, 30'000)
               ? find<QLabel>(window, "verdict")->text()
               : QString();
}

QWidget* OpenEditor::row(const QString& field) {
    const auto* inspector = find(window, "inspector");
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
