#pragma once

#include "content/model/snapshot.h"
#include "content/model/units.h"

#include <QString>

namespace creel {

/// A field's whole value as a designer reads it: labels, names and the locale's decimal mark, never JSON.
QString field_text(const Snapshot& content, const Field& field, const Value& value);

/// The reverse, for typed text. Empty text gives none, which resets the field.
/// Text that makes no sense is kept as text, so that it becomes a finding instead of being lost.
std::optional<Value> parse_field_text(const Snapshot& content, const Field& field, const QString& text);

/// One item of a list, or one value of a dictionary. A group goes by its name, or else by its first field.
QString item_text(const Snapshot& content, const Field& field, const Value& value);

/// The same two, for one number, or one end of a range.
QString number_text(const Value& value);
Value parse_number_text(const Field& field, const QString& text, const ShownUnit& unit = {});

/// The Translator with which typed and pasted labels are understood.
std::string in_own_language(Phrase english);

/// `Weight (lb)`.
QString label_with_unit(const Snapshot& content, const Field& field);
/// `2 kg`.
QString text_with_unit(const Snapshot& content, const Field& field, const Value& value);

/// `Layers › 2 › Depth`.
QString path_label(const Table& table, const Path& path);

} // namespace creel
