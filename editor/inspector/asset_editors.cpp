#include "content/model/asset_uses.h"
#include "editor/document/field_text.h"
#include "editor/inspector/editors.h"
#include "editor/widgets/asset_files.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search_list.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

namespace creel {
namespace {

/// A button that shows a name, and opens a list of others.
class NamePicker : public FieldEditor {
public:
    NamePicker(const QString& placeholder, QString none) : none_(std::move(none)), picker_(new QPushButton) {
        tight(new QHBoxLayout(this))->addWidget(picker_);
        setFocusProxy(picker_);
        picker_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(picker_, &QPushButton::clicked, this, [this, placeholder] {
            auto* list =
                new SearchList(placeholder, [this](const QString& query) { return entries(query); }, picker_);
            list->drop_down({320, 280});
        });
    }

    void show_value(const Value& value) override {
        const auto name = number_text(value);
        picker_->setText(name.isEmpty() ? none_ : name.section('/', -1).replace('&', "&&"));
        picker_->setToolTip(plain_tooltip(name));
    }

protected:
    void choose(const std::string& name) {
        show_value(name);
        commit(name);
    }

    void offer_none(std::vector<SearchList::Entry>& found, const QString& query) {
        if (matches(query, none_)) {
            found.push_back({icon("magic"), none_, {}, [this] { choose({}); }});
        }
    }

private:
    virtual std::vector<SearchList::Entry> entries(const QString& query) = 0;

    QString none_;
    QPushButton* picker_;
};

class AssetEditor : public NamePicker {
public:
    AssetEditor(const Field& field, Document& document)
        : NamePicker(FieldEditor::tr("Search the files under assets/"),
                     field.required ? FieldEditor::tr("Choose…") : FieldEditor::tr("Built-in")),
          document_(document), type_(field.asset.value_or(AssetType::model)), is_required_(field.required) {}

private:
    std::vector<SearchList::Entry> entries(const QString& query) override {
        std::vector<SearchList::Entry> found;
        for (const auto& [path, asset] : document_.content().assets()) {
            if (const auto shown = to_qt(path); asset_type(path) == type_ &&
                                                found.size() < SearchList::most_entries &&
                                                matches(query, shown)) {
                found.push_back({asset_icon(type_), shown.section('/', -1), shown.section('/', 0, -2),
                                 [this, chosen = path] { choose(chosen); }});
            }
        }
        if (!is_required_) {
            offer_none(found, query);
        }
        found.push_back({icon("folder2-open"), FieldEditor::tr("Add a file to assets/…"), {}, [this] {
                             for (const auto& path : add_assets(document_, this, type_)) {
                                 choose(path);
                             }
                         }});
        return found;
    }

    Document& document_;
    AssetType type_;
    bool is_required_;
};

class ClipEditor : public NamePicker {
public:
    explicit ClipEditor(Document& document)
        : NamePicker(FieldEditor::tr("Search the model's clips"), FieldEditor::tr("By the clips' names")),
          document_(document) {}

    void fit_to(const Record& record) override { key_ = record.key(); }

private:
    std::vector<SearchList::Entry> entries(const QString& query) override {
        const auto& content = document_.content();
        const auto record = content.find(key_);
        std::vector<SearchList::Entry> found;
        for (const auto& use : record ? asset_uses(record) : std::vector<AssetUse>()) {
            const auto model = field_at(record->table(), use.path.parent() / "clips") != nullptr
                                   ? usable_asset(content, AssetType::model, use.file)
                                   : nullptr;
            for (const auto& clip : model ? model->data()->clips : std::span<const std::string>()) {
                if (found.size() < SearchList::most_entries && matches(query, to_qt(clip))) {
                    found.push_back({icon("play-fill"), to_qt(clip), {}, [this, clip] { choose(clip); }});
                }
            }
        }
        offer_none(found, query);
        return found;
    }

    Document& document_;
    RecordKey key_;
};

} // namespace

FieldEditor* make_asset_editor(const Field& field, Document& document) {
    return new AssetEditor(field, document);
}

FieldEditor* make_clip_editor(Document& document) {
    return new ClipEditor(document);
}

} // namespace creel
