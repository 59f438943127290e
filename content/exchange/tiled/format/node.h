#pragma once

#include "content/model/findings/failure.h"
#include "content/model/findings/finding_codes.h"

#include <QString>

namespace creel::tiled {

/// Thrown from deep in a file, and caught by `read_tiled_map`.
struct Refusal {
    Failure failure;
};

[[noreturn]] void refuse(const FindingCode& code, const QString& file, int line, Message message);

/// A part of a map, a tileset or a template, in the shape of Tiled's JSON. XML gives text for every value, so
/// numbers and flags are read from text too.
class Node {
public:
    /// Both must outlive it.
    Node(const Value& value, const QString& file) : value_(&value), file_(&file) {}

    const Value& value() const { return *value_; }
    const QString& file() const { return *file_; }
    bool has(std::string_view key) const { return !(*this)[key].value().is_null(); }
    /// A null one if it is missing.
    Node operator[](std::string_view key) const;
    std::vector<Node> list(std::string_view key) const;

    /// Empty if it is missing.
    std::string_view text(std::string_view key) const;
    bool flag(std::string_view key, bool otherwise) const;
    double number(std::string_view key, double otherwise = 0) const;
    int whole(std::string_view key, int otherwise = 0) const;
    /// Its class, which every Tiled but 1.9 calls `type`.
    std::string_view class_name() const { return text(text("class").empty() ? "type" : "class"); }

    [[noreturn]] void refuse(Message message, const FindingCode& code = codes::bad_tiled) const;
    Finding warning(const FindingCode& code, Message message) const;

private:
    const Value* value_;
    const QString* file_;
};

/// Text or a number, as it is written, less the space around it.
std::string_view spelling(const Value& value);
std::string_view trimmed(std::string_view text);
std::optional<double> parse_number(std::string_view text);
/// In lower case, with one `_` for each run of spaces and punctuation.
QString folded(std::string_view name);

} // namespace creel::tiled
