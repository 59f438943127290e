#pragma once

#include "content/exchange/table/cells/quantity.h"
#include "content/exchange/table/cells/record_names.h"

namespace creel {

/// Starts a cell whose value has no plainer spelling. Alone, it stands for no value at all.
inline constexpr std::string_view exact_mark = "json:";

struct CellValue {
    /// None resets the field. What makes no sense is here as text.
    std::optional<Value> value;
    /// Why it makes no sense, worded to follow the cell's text.
    std::optional<Message> fault;
    bool rounded = false;
    /// Given as JSON, and so to be taken as it is.
    bool exact = false;
};

/// Turns what people write, in a spreadsheet or in the editor, into the values of fields. Bounds and ids are
/// left to the checks.
class CellReader {
public:
    /// Labels are understood in English, and as `translate` gives them.
    explicit CellReader(RecordNames& names, Translator translate = {})
        : names_(names), translate_(std::move(translate)) {}

    CellValue read(const Field& field, const QString& text, const NumberStyle& style);
    /// One number, such as an end of a range.
    CellValue read_number(const Field& field, const QString& text, const NumberStyle& style);

    RecordNames& names() { return names_; }

private:
    Value refuse(const QString& text, Message fault);
    Value whole_field(const Field& field, const QString& text);
    Value item(const Field& field, const QString& text);
    Value number(const Field& field, const QString& text);
    Value range(const Field& field, const QString& text);
    Value cell(const Field& field, const QString& text);
    Value scaled(const Field& field, const QString& text);
    Value flag(const QString& text);
    Value choice(const Field& field, const QString& text);
    Value group(const Field& field, const QString& text);
    Value list(const Field& field, const QString& text);
    Value dictionary(const Field& field, const QString& text);
    QStringList split_references(const Field& field, const QString& text);
    std::vector<std::string> records_called(std::string_view kind_key, const QString& text);
    std::string reference(std::string_view kind_key, const QString& text);
    bool means_nothing(const Field& field, const QString& text);
    bool is_called(const QString& text, std::string_view key, Phrase label) const;

    RecordNames& names_;
    Translator translate_;
    NumberStyle style_;
    CellValue result_;
};

} // namespace creel
