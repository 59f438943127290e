#pragma once

#include "editor/inspector/field_editor.h"

namespace creel {

// `make_field_editor` chooses among these.
FieldEditor* make_line_editor(const Field& field, Document& document);
FieldEditor* make_asset_editor(const Field& field, Document& document);
FieldEditor* make_clip_editor(Document& document);
FieldEditor* make_range_editor(const Field& field, const Document& document);
FieldEditor* make_scaled_editor(const Field& field);
FieldEditor* make_reference_editor(const Field& field, Document& document);
FieldEditor* make_reference_list_editor(const Field& field, Document& document);
FieldEditor* make_choice_list_editor(const Field& field, Document& document);
FieldEditor* make_switches_editor(Document& document);
FieldEditor* make_dictionary_editor(const Field& field, Document& document);

} // namespace creel
