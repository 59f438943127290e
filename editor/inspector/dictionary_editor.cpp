#include "editor/inspector/editors.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace creel {
namespace {

/// A number for each of some records.
class DictionaryEditor : public FieldEditor {
public:
    DictionaryEditor(const Field& field, Document& document)
        : field_(field), entry_field_(field), document_(document), grid_(tight(new QGridLayout, 2)),
          add_(action_button(
              local_action(this, "plus-lg", FieldEditor::tr("Add…"), {}, [this] { add_entry(); }))) {
        entry_field_.is_dictionary = false;
        add_->setObjectName("add_entry");
        auto* column = tight(new QVBoxLayout(this));
        column->addLayout(grid_);
        column->addWidget(add_);
        grid_->setColumnStretch(0, 1);
        setFocusProxy(add_);
    }

    void show_value(const Value& value) override {
        entries_ = value.object() != nullptr ? *value.object() : Value::Object();
        while (rows_.size() < entries_.size()) {
            add_row();
        }
        for (std::size_t index = 0; const auto& [name, editor, remove] : rows_) {
            for (auto* part : std::initializer_list<QWidget*>{name, editor, remove}) {
                part->setVisible(index < entries_.size());
            }
            if (index < entries_.size()) {
                name->setText(shown_name(document_.content(), kind(), entries_[index].key));
                editor->focusProxy()->setAccessibleName(name->text());
                editor->show_value(entries_[index].value);
            }
            ++index;
        }
    }

private:
    struct Row {
        QLabel* name = nullptr;
        FieldEditor* editor = nullptr;
        QToolButton* remove = nullptr;
    };

    const Kind& kind() const { return *find_kind(field_.keys_refer_to); }

    void add_row() {
        const auto index = rows_.size();
        const auto row = rows_.emplace_back(Row{plain_label(), make_line_editor(entry_field_, document_),
                                                icon_button("x-lg", FieldEditor::tr("Remove"))});
        row.editor->setFixedWidth(fontMetrics().horizontalAdvance('n') * 10);
        for (int column = 0; auto* part : std::initializer_list<QWidget*>{row.name, row.editor, row.remove}) {
            grid_->addWidget(part, static_cast<int>(index), column++);
        }
        connect(row.editor, &FieldEditor::edited, this, [this, index](const std::optional<Value>& value) {
            if (value) {
                entries_.at(index).value = *value;
                Q_EMIT edited(Value(entries_));
            }
        });
        connect(row.editor, &FieldEditor::finished, this, &FieldEditor::finished);
        connect(row.remove, &QToolButton::clicked, this, [this, index] {
            entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
            commit(entries_);
        });
    }

    void add_entry() {
        std::vector<std::string> listed;
        std::ranges::transform(entries_, std::back_inserter(listed), &Value::Member::key);
        pick_record(add_, document_, kind(), listed, [this](const RecordKey& key) {
            entries_.push_back({key.id, std::clamp(2_dec, field_.bounds.min, field_.bounds.max)});
            commit(entries_);
        });
    }

    const Field& field_;
    Field entry_field_;
    Document& document_;
    QGridLayout* grid_;
    QToolButton* add_;
    Value::Object entries_;
    std::vector<Row> rows_;
};

} // namespace

FieldEditor* make_dictionary_editor(const Field& field, Document& document) {
    return new DictionaryEditor(field, document);
}

} // namespace creel
