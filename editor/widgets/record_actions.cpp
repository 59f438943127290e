#include "editor/widgets/record_actions.h"

#include "content/model/edit/recipes.h"
#include "content/model/edit/record_edits.h"
#include "content/model/edit/world_edits.h"
#include "content/model/former_ids.h"
#include "content/model/id.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/place.h"
#include "content/model/references.h"
#include "editor/document/field_text.h"
#include "editor/widgets/language_picker.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

namespace creel {
namespace {

std::string id_for_name(const QString& name, std::string_view fallback) {
    // Decomposed and stripped of accents, "Crème" gives "creme".
    auto letters = name.normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar letter) { return letter.isMark(); });
    return id_from_name(letters.toStdString(), fallback);
}

/// A Silk Line is a line.
std::optional<std::string> slot_named_by(const Snapshot& content, const std::string& name) {
    const auto last = to_qt(name).section(' ', -1);
    for (const auto& slot : content.table(Gear::kind()).find("slot")->choices) {
        if (QStringList{to_qt(slot.key), translated(slot.label)}.contains(last, Qt::CaseInsensitive)) {
            return std::string(slot.key);
        }
    }
    return std::nullopt;
}

/// Asks for a name and an id. The id follows the name until it is typed in itself.
class NamingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NamingDialog)

public:
    using Propose = std::function<Proposal(const std::string& id, const std::string& name)>;

    NamingDialog(QWidget* parent, const QString& title, Document& document, const RecordKey& suggested,
                 const QString& name, Propose propose)
        : QDialog(parent), document_(document), kind_(*suggested.kind), first_id_(suggested.id),
          propose_(std::move(propose)), name_(new QLineEdit(name)), id_(new QLineEdit(to_qt(suggested.id))),
          note_(muted_label()) {
        setObjectName("naming_dialog");
        setWindowTitle(title);
        setMinimumWidth(400);
        note_->setMinimumHeight(4 * fontMetrics().lineSpacing());
        note_->setAlignment(Qt::AlignTop);
        auto* form = new QFormLayout(this);
        form->addRow(tr("&Name"), name_);
        form->addRow(tr("&Id"), id_);
        form->addRow(QString(), note_);
        confirm_ = add_dialog_buttons(*this, *form, tr("OK"));
        name_->selectAll();
        connect(name_, &QLineEdit::textEdited, this, &NamingDialog::follow_name);
        connect(id_, &QLineEdit::textChanged, this, &NamingDialog::judge);
        judge();
    }

    /// The proposal may depend on it.
    void add_option(QCheckBox* option) {
        auto* form = qobject_cast<QFormLayout*>(layout());
        form->insertRow(2, QString(), option);
        setTabOrder(id_, option);
        connect(option, &QCheckBox::toggled, this, &NamingDialog::judge);
    }

    /// Names with semicolons between them then make a record each.
    void take_several(Recipe recipe) {
        recipe_ = std::move(recipe);
        connect(name_, &QLineEdit::textEdited, this, &NamingDialog::judge);
        judge();
    }

    void run() {
        if (exec() != Accepted) {
            return;
        }
        if (const auto added = several(); added && *added) {
            document_.apply((*added)->edit);
            document_.select(Selection::of((*added)->keys));
        } else if (const auto edit = proposal()) {
            document_.apply(*edit);
            document_.go_to({&kind_, id_->text().toStdString()});
        }
    }

private:
    Proposal proposal() const {
        return propose_(id_->text().toStdString(), name_->text().trimmed().toStdString());
    }

    /// None unless several are named.
    auto several() const -> std::optional<tl::expected<AddedRecords, Message>> {
        const auto names = names_in(name_->text(), ';');
        return recipe_ && names.size() > 1
                   ? std::optional(add_by_names(document_.content(), kind_, names, recipe_))
                   : std::nullopt;
    }

    void follow_name() {
        if (!id_->isModified()) {
            const auto wanted = id_for_name(name_->text(), first_id_);
            const bool is_allowed = wanted == first_id_ || propose_(wanted, {}).has_value();
            id_->setText(to_qt(is_allowed ? wanted : free_id(document_.content(), kind_, wanted)));
        }
    }

    void judge() {
        const auto added = several();
        id_->setEnabled(!added);
        if (!added) {
            judge_one();
            return;
        }
        confirm_->setEnabled(added->has_value());
        note_->setText(
            *added
                ? translated(
                      phrase("This makes %1 (record|records), and selects them all to be edited together."),
                      (*added)->keys.size())
                : translated(added->error()));
    }

    void judge_one() {
        const auto edit = proposal();
        confirm_->setEnabled(edit.has_value());
        int others = 0;
        QStringList made;
        QStringList renamed;
        for (const auto& [before, after] :
             edit && !edit->empty() ? std::span(edit->changes).subspan(1) : std::span<const Change>()) {
            if (!before) {
                made << to_qt(after->key().text());
            } else if (before->key() != after->key()) {
                renamed << to_qt(after->key().text());
            } else if (const auto& first = edit->changes.front();
                       first.before && first.before->id() != first.after->id()) {
                ++others;
            }
        }
        auto note =
            edit ? tr("Its file is %1.").arg(to_qt(RecordKey{&kind_, id_->text().toStdString()}.file()))
                 : translated(edit.error());
        if (others > 0) {
            note += ' ' + tr("Records that refer to it, and will follow: %1.").arg(others);
        }
        if (!made.isEmpty()) {
            note += ' ' + tr("Made with it: %1.").arg(made.join(", "));
        }
        if (!renamed.isEmpty()) {
            note += ' ' + tr("Renamed with it: %1.").arg(renamed.join(", "));
        }
        if (recipe_ && edit) {
            note += ' ' + tr("To make several, put a semicolon between their names.");
        }
        note_->setText(note);
    }

    Document& document_;
    const Kind& kind_;
    std::string first_id_;
    Propose propose_;
    Recipe recipe_;
    QLineEdit* name_;
    QLineEdit* id_;
    QLabel* note_;
    QPushButton* confirm_ = nullptr;
};

struct Words {
    Q_DECLARE_TR_FUNCTIONS(RecordActions)
};

/// With `takes_along`, its namesakes follow its id and, if they shared that too, its name.
Proposal rename_and_name(const Snapshot& content, const Record& record, const std::string& id,
                         const std::string& name, bool takes_along) {
    auto parts = takes_along ? namesakes_of(content, record.key()) : std::vector<RecordKey>();
    std::erase_if(parts, [&](const RecordKey& part) { return content.find(part)->name() != record.name(); });
    const auto rename = takes_along ? rename_with_namesakes : rename_record;
    return (id == record.id() ? Proposal() : rename(content, record.key(), id))
        .map([&](const Edit& renaming) {
            const auto renamed = content.with(renaming);
            const auto naming = assign(renamed, {{&record.kind(), id}, {"name"}, name});
            auto all = renaming.followed_by(naming);
            for (const auto& [kind, part] : parts) {
                all = all.followed_by(
                    assign(renamed, {{kind, FormerIds(renamed).current(*kind, part)}, {"name"}, name}));
            }
            all.label = renaming.empty() ? naming.label : renaming.label;
            return all;
        });
}

void ask_to_rename(QWidget* parent, Document& document, const Record& record) {
    QStringList namesakes;
    for (const auto& key : namesakes_of(document.content(), record.key())) {
        namesakes << to_qt(key.text());
    }
    bool takes_along = !namesakes.isEmpty();
    NamingDialog dialog(parent, Words::tr("Rename"), document, record.key(), to_qt(record.name()),
                        [&](const std::string& id, const std::string& name) {
                            return rename_and_name(document.content(), record, id, name, takes_along);
                        });
    if (takes_along) {
        auto* option = new QCheckBox(Words::tr("&Also rename %1").arg(namesakes.join(", ")));
        option->setChecked(true);
        QObject::connect(option, &QCheckBox::toggled, [&takes_along](bool is_on) { takes_along = is_on; });
        dialog.add_option(option);
    }
    dialog.run();
}

QString describe_uses(const Snapshot& content, std::span<const RecordKey> keys) {
    constexpr qsizetype most_listed = 10;
    QStringList lines;
    for (const auto& key : keys) {
        for (const auto& [record, path] :
             lines.size() <= most_listed ? uses_of(content, key) : std::vector<Use>()) {
            lines.push_back(QStringLiteral("• %1 (%2)")
                                .arg(to_qt(record->name()),
                                     path_label(record->table(), path.is_item() ? path.parent() : path)));
        }
        lines.removeDuplicates();
    }
    if (lines.size() > most_listed) {
        lines = lines.first(most_listed) << "…";
    }
    return lines.isEmpty() ? Words::tr("No other record is affected. This can be undone.")
                           : Words::tr("These records will lose a reference. This can be undone.") + '\n' +
                                 lines.join('\n');
}

} // namespace

void ask_to_add(QWidget* parent, Document& document, const Kind& kind) {
    if (kind.translates) {
        ask_to_add_locale(parent, document);
        return;
    }
    ask_to_add(parent, document, kind, usual_recipe(document));
}

Recipe usual_recipe(const Document& document) {
    return [&document](const Snapshot& content, const RecordKey& key, const std::string& name) {
        if (key.kind == &Place::kind()) {
            return add_place(content, key, name);
        }
        if (key.kind == &Boss::kind()) {
            return add_boss(content, key, name, document.spot());
        }
        Value fields = Value::Object{{"name", name}};
        if (const auto slot = key.kind == &Gear::kind() ? slot_named_by(content, name) : std::nullopt) {
            fields["slot"] = *slot;
        }
        return add_record(content, key, fields);
    };
}

QStringList names_in(const QString& typed, QChar separator) {
    QStringList names;
    for (const auto& part : typed.split(separator)) {
        if (const auto name = part.trimmed(); !name.isEmpty() && !names.contains(name, Qt::CaseInsensitive)) {
            names << name;
        }
    }
    return names;
}

tl::expected<AddedRecords, Message> add_by_names(const Snapshot& content, const Kind& kind,
                                                 const QStringList& names, const Recipe& recipe) {
    AddedRecords added;
    auto grown = content;
    for (const auto& name : names) {
        const auto& key =
            added.keys.emplace_back(RecordKey{&kind, free_id(grown, kind, id_for_name(name, kind.key))});
        const auto edit = recipe(grown, key, name.toStdString());
        if (!edit) {
            return tl::unexpected(edit.error());
        }
        grown = grown.with(*edit);
        added.edit = added.edit.followed_by(*edit);
    }
    added.edit.label = {phrase("Add %1"), {names.join(", ").toStdString()}};
    return added;
}

void ask_to_add(QWidget* parent, Document& document, const Kind& kind, const Recipe& recipe) {
    const auto name = Words::tr("New %1").arg(translated(kind.one));
    const auto id = free_id(document.content(), kind, id_from_name(name.toStdString(), kind.key));
    NamingDialog dialog(parent, name, document, {&kind, id}, to_qt(name_from_id(id)),
                        [&](const std::string& new_id, const std::string& new_name) {
                            return recipe(document.content(), {&kind, new_id}, new_name);
                        });
    dialog.take_several(recipe);
    dialog.run();
}

void ask_to_duplicate(QWidget* parent, Document& document, const RecordKey& key) {
    const auto id = free_id(document.content(), *key.kind, key.id);
    NamingDialog(parent, Words::tr("Duplicate"), document, {key.kind, id},
                 Words::tr("%1 copy").arg(to_qt(document.content().find(key)->name())),
                 [&document, key](const std::string& new_id, const std::string& name) {
                     return duplicate_whole(document.content(), key, new_id, name);
                 })
        .run();
}

QList<QAction*> record_actions(QWidget* owner, Document& document) {
    const auto add = [owner, &document](const char* icon_name, const QString& text,
                                        const std::function<void(const Record&)>& run,
                                        bool takes_several = false) {
        auto* action =
            local_action(owner, icon_name, text, {}, [&document, run] { run(*document.selected_record()); });
        const auto follow = [action, &document, takes_several] {
            const auto record = document.selected_record();
            action->setEnabled(record && !record->kind().single && !record->is_broken() &&
                               (takes_several || document.selection().others.empty()));
        };
        follow();
        QObject::connect(&document, &Document::selection_changed, action, follow);
        QObject::connect(&document, &Document::content_changed, action, follow);
        return action;
    };
    return {
        add("pencil", Words::tr("Re&name…"),
            [owner, &document](const Record& record) { ask_to_rename(owner, document, record); }),
        add("files", Words::tr("D&uplicate…"),
            [owner, &document](const Record& record) { ask_to_duplicate(owner, document, record.key()); }),
        add(
            "trash", Words::tr("&Delete…"),
            [owner, &document](const Record& /*record*/) {
                ask_to_delete(owner, document, document.selected_keys());
            },
            true)};
}

void ask_to_delete(QWidget* parent, Document& document, std::span<const RecordKey> keys) {
    if (keys.empty()) {
        return;
    }
    const auto edit = delete_records(document.content(), keys);
    if (!edit) {
        show_failure(parent, Words::tr("Nothing was deleted"), {.message = edit.error()});
        return;
    }
    QMessageBox box(parent);
    prepare_message(box, QMessageBox::Question, Words::tr("%1?").arg(translated(edit->label)),
                    describe_uses(document.content(), keys));
    auto* confirm = box.addButton(Words::tr("&Delete"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(confirm);
    box.exec();
    if (box.clickedButton() == confirm) {
        document.apply(*edit);
    }
}

} // namespace creel
