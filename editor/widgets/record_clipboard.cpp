#include "editor/widgets/record_clipboard.h"

#include "content/exchange/records/copy.h"
#include "content/model/edit/recipes.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace creel {
namespace {

/// Lists what a paste would bring, and asks what to do about each clash.
class PasteDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PasteDialog)

public:
    PasteDialog(QWidget* parent, const RecordCopier& copier)
        : QDialog(parent), copier_(copier), list_(new QTreeWidget) {
        setObjectName("paste_dialog");
        setWindowTitle(tr("Paste records"));
        resize(560, 400);
        list_->setAccessibleName(windowTitle());
        list_->setHeaderLabels({tr("Record"), tr("File"), tr("What happens")});
        list_->setRootIsDecorated(false);
        list_->setIconSize({28, 16});
        list_->header()->setSectionResizeMode(QHeaderView::Stretch);
        auto items = copier.items();
        std::ranges::stable_partition(
            items, [](const auto& item) { return item.state == RecordCopier::State::clash; });
        std::ranges::for_each(items, [this](const auto& item) { add_row(item); });
        auto* all = make_choice("all_clashes");
        connect(all, &QComboBox::currentIndexChanged, this, [this](int choice) {
            for (const auto& [key, box] : boxes_) {
                box->setCurrentIndex(choice);
            }
        });
        auto* form = new QFormLayout(this);
        form->addRow(plain_label(
            tr("This project has other records with some of these ids. Choose what to do with each.")));
        form->addRow(tr("For &all"), all);
        form->addRow(list_);
        add_dialog_buttons(*this, *form, tr("Paste"));
    }

    auto choices() const -> RecordCopier::Choices {
        RecordCopier::Choices chosen;
        for (const auto& [key, box] : boxes_) {
            chosen[key] = static_cast<OnClash>(box->currentIndex());
        }
        return copier_.with_users_renamed(std::move(chosen));
    }

private:
    static QComboBox* make_choice(const QString& name) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(tr("What happens"));
        box->addItems({tr("Use this project's"), tr("Paste under a new id"), tr("Overwrite this project's")});
        return box;
    }

    void add_row(const RecordCopier::Item& item) {
        const auto& record = *item.record;
        auto* row =
            new QTreeWidgetItem(list_, {to_qt(record.name()).simplified(), to_qt(record.key().text())});
        row->setIcon(0, record_icon(record));
        if (item.state == RecordCopier::State::clash) {
            list_->setItemWidget(row, 2, boxes_[record.key()] = make_choice(row->text(1)));
        } else {
            row->setText(2, item.state == RecordCopier::State::same ? tr("It is here already")
                                                                    : tr("It is new"));
        }
    }

    const RecordCopier& copier_;
    QTreeWidget* list_;
    std::map<RecordKey, QComboBox*> boxes_;
};

void copy_selected_records(QWidget* parent, const Document& document) {
    if (const auto clipping = Clipping::of(document.content(), document.selected_keys())) {
        QApplication::clipboard()->setText(to_qt(clipping->text()));
    } else {
        show_failure(parent, PasteDialog::tr("Nothing was copied."), {.message = clipping.error()});
    }
}

/// For records that are pasted where they came from.
void paste_duplicates(Document& document, std::span<const RecordKey> originals) {
    auto content = document.content();
    std::vector<RecordKey> made;
    for (const auto& key : originals) {
        const auto id = free_id(content, *key.kind, key.id);
        const auto name = PasteDialog::tr("%1 copy").arg(to_qt(content.find(key)->name()));
        content = content.with(duplicate_whole(content, key, id, name.toStdString()).value_or(Edit()));
        made.push_back({key.kind, id});
    }
    auto edit = document.content().edit_towards(content);
    edit.label = {phrase("Paste %1 (record|records)"), {made.size()}};
    document.apply(edit);
    document.select(Selection::of(made));
}

void paste_records(QWidget* parent, Document& document) {
    const auto clipping = Clipping::read(QApplication::clipboard()->text().toStdString());
    if (!clipping) {
        show_failure(
            parent, PasteDialog::tr("Nothing was pasted."),
            {.message =
                 phrase("The clipboard holds no records. Select some in a project's tree, and copy them.")});
        return;
    }
    const RecordCopier copier(*clipping, document.content());
    const auto items = copier.items();
    const auto count = [&items](RecordCopier::State state) {
        return std::ranges::count(items, state, &RecordCopier::Item::state);
    };
    if (count(RecordCopier::State::same) == std::ssize(items)) {
        paste_duplicates(document, clipping->chosen);
        return;
    }
    RecordCopier::Choices choices;
    if (count(RecordCopier::State::clash) > 0) {
        PasteDialog dialog(parent->window(), copier);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        choices = dialog.choices();
    }
    auto copy = copier.copy(choices);
    if (const auto written = write_assets(document.path(), copy.assets); !written) {
        show_failure(parent, PasteDialog::tr("Nothing was pasted."), written.error());
        return;
    }
    document.apply(copy.edit);
    std::vector<RecordKey> pasted;
    std::ranges::transform(clipping->chosen, std::back_inserter(pasted), [&copy](const RecordKey& key) {
        return copy.keys.try_emplace(key, key).first->second;
    });
    document.select(Selection::of(pasted));
}

} // namespace

QList<QAction*> clipboard_actions(QWidget* owner, Document& document) {
    auto* copy = local_action(owner, "files", PasteDialog::tr("&Copy records"), {},
                              [owner, &document] { copy_selected_records(owner, document); });
    auto* paste = local_action(owner, "clipboard", PasteDialog::tr("&Paste records"), {},
                               [owner, &document] { paste_records(owner, document); });
    const auto follow = [copy, paste, &document] {
        copy->setEnabled(document.selected_record() != nullptr);
        paste->setEnabled(document.is_open());
    };
    follow();
    QObject::connect(&document, &Document::selection_changed, copy, follow);
    return {copy, paste};
}

} // namespace creel
