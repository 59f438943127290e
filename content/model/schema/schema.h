#pragma once

#include "content/model/asset.h"
#include "content/model/json/path.h"

#include <memory>
#include <span>
#include <typeinfo>

namespace creel {

class Record;
class Snapshot;
struct Table;

/// The one way from a field table into a struct: an address that knows its type.
class Slot {
public:
    template <class Stored>
    static Slot of(Stored& stored) {
        return {&stored, typeid(Stored)};
    }

    /// Throws std::bad_cast for any other type than the stored one.
    template <class Stored>
    Stored& as() const {
        if (*type_ != typeid(Stored)) {
            throw std::bad_cast();
        }
        return *static_cast<Stored*>(address_);
    }

private:
    Slot(void* address, const std::type_info& type) : address_(address), type_(&type) {}

    void* address_;
    const std::type_info* type_;
};

/// What a field holds or, for a list or a dictionary, what each item holds.
enum class Shape : std::uint8_t {
    flag,
    whole,
    decimal,
    range,
    text,
    colour,
    choice,
    reference,
    group,
    overrides,
    cell,
    chance,
    dice,
    scaled,
    /// One of the choices, or an id after one of the field's `id_prefixes`.
    choice_or_reference,
    /// Any JSON, which a higher layer reads.
    raw
};

/// A `clip` names an animation of the `model` that stands beside its group.
enum class TextStyle : std::uint8_t { line, paragraph, id, clip };

/// One value of an enum, listed in the enum's order.
struct Choice {
    std::string_view key;
    Phrase label;
    /// The rules version that content needs once it makes this choice.
    int rules_version = 1;
    /// Whether a record of the project stands for it.
    bool is_record = false;
};

/// What stands before an id in a `choice_or_reference`, such as `gear:`.
struct IdPrefix {
    std::string_view text;
    /// The key of the kind that the id is of. Empty if it names no record.
    std::string_view kind;
    int rules_version = 1;
};

/// A set of the ways to hook a fish and to land it.
using Ways = unsigned;
namespace way {
inline constexpr Ways dive = 1U;
inline constexpr Ways bait = 2U;
inline constexpr Ways dice = 4U;
inline constexpr Ways range = 8U;
inline constexpr Ways tile = 16U;
inline constexpr Ways duel = 32U;
inline constexpr Ways any = 63U;
} // namespace way

/// The part of a field's row that its C++ type does not tell.
struct FieldSpec {
    std::string_view key;
    Phrase label;
    Phrase help;
    Phrase unit;
    /// The bounds of a number, or of each end of a range.
    Range bounds;
    std::span<const Choice> choices;
    /// The key of the kind whose ids the field holds.
    std::string_view refers_to;
    TextStyle style = TextStyle::line;
    bool required = false;
    /// Kept by the programs, and so left out of forms.
    bool internal = false;
    /// For overrides: every value that they replace. Without it, those are the defaults.
    Value (*inherits)(const Snapshot&, const Record&, const Value& written) = nullptr;
    /// For a dictionary whose keys are ids: the key of their kind.
    std::string_view keys_refer_to;
    std::span<const IdPrefix> id_prefixes;
    /// A group that is painted on a page. Forms and tables show it as one entry.
    bool painted = false;
    /// A list of groups that is edited as a grid, a row for each, and is overridden as a whole.
    bool tabular = false;
    /// For a dictionary within such a list: the keys that get a column, even before they have a value.
    std::vector<std::string> (*wanted_keys)(const Snapshot&, const Record&) = nullptr;
    /// A list whose only item may be written without the [ ].
    bool takes_lone_item = false;
    /// A record's field that says when it is had or how it is judged, and not how it plays. A cast needs
    /// nothing that it names.
    bool career = false;
    /// Text that players read, and that a locale can translate.
    bool for_players = false;
    /// A dictionary whose keys each name one such text, as `TextKey` spells it.
    bool keys_name_texts = false;
    /// The rules version that content needs once this differs from its default.
    int rules_version = 1;
    /// The key of a kind whose records add to the choices, in a project's own table.
    std::string_view choices_from;
    /// A list that was once a single choice. One item is written alone, and none as "".
    bool writes_lone_item = false;
    /// A stored pack may have an unknown field of this name, so a value that does not fit is passed over
    /// there.
    bool was_unknown = false;
    /// For the path of a file under `assets/`.
    std::optional<AssetType> asset;
    /// A record's field that stays out of packs, bug reports and hashes.
    bool for_the_team = false;
    /// The ways of fishing in which it has an effect. A form folds it away where none is used.
    Ways ways = way::any;
    /// In a form, it and the fields after it stand under this title, up to the next title or group.
    Phrase heading;
    /// A group of which few fields are ever set. A form shows those, and offers the others.
    bool sparse = false;
};

/// A table that is declared in the code, or one that was made for a project.
class TableRef {
public:
    constexpr TableRef() = default;
    constexpr TableRef(const Table& (*declared)()) : declared_(declared) {}
    constexpr TableRef(const Table* made) : made_(made) {}

    const Table& operator()() const { return made_ != nullptr ? *made_ : declared_(); }
    bool operator==(const TableRef&) const = default;

private:
    const Table& (*declared_)() = nullptr;
    const Table* made_ = nullptr;
};

/// One row of a table. Make it with `field<&Struct::member>(spec)`.
struct Field : FieldSpec {
    Shape shape = Shape::flag;
    bool is_list = false;
    /// Items by a key of the user's choosing, written in { }.
    bool is_dictionary = false;
    /// Its default is null: no value at all.
    bool is_optional = false;
    /// The fields of a group or of overrides.
    TableRef table;

    Slot (*reach)(Slot owner, std::string_view key) = nullptr;
    /// These three serve an optional field too, as a list of at most one item.
    std::size_t (*item_count)(Slot list) = nullptr;
    /// Grows the list to hold the item.
    Slot (*item)(Slot list, std::size_t index) = nullptr;
    void (*keep_items)(Slot list, std::size_t count) = nullptr;
    std::vector<std::string> (*keys)(Slot dictionary) = nullptr;
    /// Adds the entry if it is missing.
    Slot (*entry)(Slot dictionary, const std::string& key) = nullptr;
    void (*drop_entry)(Slot dictionary, const std::string& key) = nullptr;
    std::size_t (*chosen)(Slot choice) = nullptr;
    void (*choose)(Slot choice, std::size_t index) = nullptr;
    Value& (*overridden)(Slot overrides) = nullptr;

    Slot member(Slot owner) const { return reach(owner, key); }
    bool has_parts() const { return table != TableRef(); }
    Phrase label_of(std::size_t choice) const {
        return choice < choices.size() ? choices[choice].label : Phrase();
    }
    Message::Argument name() const { return {key, label}; }
    /// Null if the text begins with none.
    const IdPrefix* prefix_of(std::string_view text) const;
};

/// A struct of a table's type, with its defaults.
struct Instance {
    std::shared_ptr<void> owner;
    Slot slot;
};

/// The fields of one struct, in the order of files, forms and columns.
struct Table {
    std::span<const Field> fields;
    Instance (*make)() = nullptr;
    /// Every field's default.
    Value defaults;

    const Field* find(std::string_view key) const;
};

/// A list of such a field as it is written.
Value as_written(const Field& field, Value::List items);

/// The field that a path ends in, or in whose list, dictionary or pair it ends. Null for an unknown field.
const Field* field_at(const Table& table, const Path& path);

} // namespace creel
