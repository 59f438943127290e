#include "content/store/asset_folder.h"
#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search_list.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QFileDialog>

namespace creel {
namespace {

class ModelEditor : public FieldEditor {
public:
    explicit ModelEditor(Document& document) : document_(document), picker_(new QPushButton) {
        tight(new QHBoxLayout(this))->addWidget(picker_);
        setFocusProxy(picker_);
        picker_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(picker_, &QPushButton::clicked, this, [this] {
            auto* list = new SearchList(
                FieldEditor::tr("Search the models under assets/"),
                [this](const QString& query) { return entries(query); }, this);
            list->pop_up(picker_->mapToGlobal(QPoint(0, picker_->height())), {320, 280});
        });
    }

    void show_value(const Value& value) override {
        const auto path = number_text(value);
        picker_->setText(path.isEmpty() ? built_in() : path.section('/', -1).replace('&', "&&"));
        picker_->setToolTip(plain_tooltip(path));
    }

private:
    static QString built_in() { return FieldEditor::tr("Built-in shape"); }

    void choose(const std::string& path) {
        show_value(path);
        commit(path);
    }

    std::vector<SearchList::Entry> entries(const QString& query) {
        std::vector<SearchList::Entry> found;
        for (const auto& [path, asset] : document_.content().assets()) {
            if (const auto shown = to_qt(path);
                found.size() < SearchList::most_entries && matches(query, shown)) {
                found.push_back({icon("box-seam"), shown.section('/', -1), shown.section('/', 0, -2),
                                 [this, chosen = path] { choose(chosen); }});
            }
        }
        if (matches(query, built_in())) {
            found.push_back({icon("fish"), built_in(), {}, [this] { choose({}); }});
        }
        found.push_back(
            {icon("folder2-open"), FieldEditor::tr("Add a file to assets/…"), {}, [this] { add_file(); }});
        return found;
    }

    void add_file() {
        const auto file = QFileDialog::getOpenFileName(this, FieldEditor::tr("Add a model"), document_.path(),
                                                       FieldEditor::tr("glTF models (*.glb *.gltf)"));
        if (file.isEmpty()) {
            return;
        }
        if (const auto path = import_model(document_.path(), file)) {
            choose(*path);
        } else {
            show_failure(this, FieldEditor::tr("The model was not added."), path.error());
        }
    }

    Document& document_;
    QPushButton* picker_;
};

} // namespace

FieldEditor* make_model_editor(Document& document) {
    return new ModelEditor(document);
}

} // namespace creel
