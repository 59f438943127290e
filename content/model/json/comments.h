#pragma once

#include "content/model/schema/schema.h"

#include <map>

namespace creel {

/// The comments around one value of a file, and those within it. Each has its `//` or its `/* */`.
struct Comments {
    using Texts = std::vector<std::string>;

    /// On lines of their own, before it.
    Texts above;
    /// On the line of its opening bracket.
    Texts opening;
    /// On lines of their own, before its closing bracket.
    Texts closing;
    /// On the line where it ends.
    Texts beside;
    /// After the whole file's value.
    Texts below;
    /// By key or position. None of these is empty.
    std::map<Path::Step, Comments> within;

    bool empty() const { return *this == Comments(); }
    /// Null if that part has none.
    const Comments* at(const Path::Step& step) const;
    bool operator==(const Comments&) const = default;
};

/// `root` is what `read_json` made of the text.
Comments read_comments(std::string_view text, const Value& root);

/// The comments of `before`, each moved to where its value stands in `after`. They follow a list's item that
/// moved or changed, and a key that was renamed. They go with one that was removed.
Comments moved_comments(const Comments& comments, const Value& before, const Value& after,
                        const Table& table);

/// Those that have a value to stand beside.
Comments placed_comments(Comments comments, const Value& value);

/// Each side's changes since `start`. Where both changed one comment, both versions stay.
Comments merged_comments(const Comments& start, const Comments& mine, const Comments& theirs);

} // namespace creel
