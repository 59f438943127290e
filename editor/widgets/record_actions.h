#pragma once

#include "content/model/edit/record_edits.h"
#include "editor/document/document.h"

#include <QWidget>

namespace creel {

// Each asks what it needs to, makes one undo step, and selects what it made.
void ask_to_add(QWidget* parent, Document& document, const Kind& kind);
/// With this in place of the kind's usual way to make a record.
using Recipe =
    std::function<Proposal(const Snapshot& content, const RecordKey& key, const std::string& name)>;
void ask_to_add(QWidget* parent, Document& document, const Kind& kind, const Recipe& recipe);
Recipe usual_recipe(const Document& document);

/// The names in a typed list, each once.
QStringList names_in(const QString& typed, QChar separator);

struct AddedRecords {
    Edit edit;
    std::vector<RecordKey> keys;
};

/// A record for each name, with an id that is made from it.
tl::expected<AddedRecords, Message> add_by_names(const Snapshot& content, const Kind& kind,
                                                 const QStringList& names, const Recipe& recipe);

void ask_to_duplicate(QWidget* parent, Document& document, const RecordKey& key);

/// Shows what uses the records first.
void ask_to_delete(QWidget* parent, Document& document, std::span<const RecordKey> keys);

/// Rename, duplicate and delete, in that order, for whichever record is selected. Only the last takes
/// several.
QList<QAction*> record_actions(QWidget* owner, Document& document);

} // namespace creel
