#include "content/model/json/comments.h"

#include "content/model/json/json_writer.h"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

namespace creel {
namespace {

void append_texts(Comments::Texts& to, const Comments::Texts& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// Walks a text that is known to be valid, beside the tree that it gave.
class CommentReader {
public:
    explicit CommentReader(std::string_view text) : rest_(text) {}

    Comments read(const Value& root) {
        rest_.remove_prefix(rest_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        Comments comments{.above = gap().all()};
        read_value(root, comments);
        auto last = gap();
        comments.beside = std::move(last.on_line);
        comments.below = std::move(last.later);
        return comments;
    }

private:
    /// What lies between two tokens.
    struct Gap {
        Comments::Texts on_line;
        Comments::Texts later;
        bool ends_line = false;

        Comments::Texts all() && {
            append_texts(on_line, later);
            return std::move(on_line);
        }
    };

    std::string_view take(std::size_t count) {
        const auto taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string take_comment() {
        std::string text(
            take(rest_.starts_with("//") ? rest_.find_first_of("\r\n") : rest_.find("*/", 2) + 2));
        std::erase(text, '\r');
        text.erase(text.find_last_not_of(" \t") + 1);
        return text;
    }

    Gap gap(bool has_ended_line = false) {
        Gap found{.ends_line = has_ended_line};
        for (;;) {
            const auto space = take(rest_.find_first_not_of(" \t\r\n"));
            found.ends_line = found.ends_line || space.find_first_of("\r\n") != std::string_view::npos;
            if (!rest_.starts_with('/')) {
                return found;
            }
            (found.ends_line ? found.later : found.on_line).push_back(take_comment());
        }
    }

    void skip_text() {
        std::size_t end = 1;
        while (rest_[end] != '"') {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        take(end + 1);
    }

    /// A comment that has the next entry after it on its line is that entry's. Gives those of the next entry.
    Comments::Texts share(Gap found, Comments::Texts& earlier) const {
        if (!found.ends_line && !rest_.starts_with('}') && !rest_.starts_with(']')) {
            return std::move(found.on_line);
        }
        append_texts(earlier, found.on_line);
        return std::move(found.later);
    }

    void read_entries(const Value& value, Comments& comments) {
        const auto* members = value.object();
        take(1);
        auto waiting = share(gap(), comments.opening);
        for (std::size_t index = 0; index < (members != nullptr ? members->size() : value.list()->size());
             ++index) {
            Comments entry{.above = std::move(waiting)};
            if (members != nullptr) {
                skip_text();
                append_texts(entry.above, gap().all());
                take(1);
                append_texts(entry.above, gap().all());
            }
            read_value(members != nullptr ? (*members)[index].value : (*value.list())[index], entry);
            auto before_comma = gap();
            entry.beside = std::move(before_comma.on_line);
            waiting = std::move(before_comma.later);
            if (rest_.starts_with(',')) {
                take(1);
                append_texts(waiting, share(gap(before_comma.ends_line), entry.beside));
            }
            if (!entry.empty()) {
                comments.within.emplace(members != nullptr ? Path::Step((*members)[index].key)
                                                           : Path::Step(index),
                                        std::move(entry));
            }
        }
        comments.closing = std::move(waiting);
        take(1);
    }

    void read_value(const Value& value, Comments& comments) {
        if (value.object() != nullptr || value.list() != nullptr) {
            read_entries(value, comments);
        } else if (value.text() != nullptr) {
            skip_text();
        } else {
            take(rest_.find_first_of(" \t\r\n,]}/"));
        }
    }

    std::string_view rest_;
};

/// Where each item of `before` stands in `after`. One that is not found unchanged is taken for one of the new
/// items, in order.
std::map<std::size_t, std::size_t> item_moves(const Value::List& before, const Value::List& after) {
    std::map<std::size_t, std::size_t> moves;
    std::size_t first = 0;
    auto old_end = before.size();
    auto new_end = after.size();
    for (; first < std::min(old_end, new_end) && before[first] == after[first]; ++first) {
        moves[first] = first;
    }
    while (first < std::min(old_end, new_end) && before[old_end - 1] == after[new_end - 1]) {
        moves[--old_end] = --new_end;
    }
    std::map<std::string, std::deque<std::size_t>> unclaimed;
    for (auto index = first; index < old_end; ++index) {
        unclaimed[write_json(before[index])].push_back(index);
    }
    std::deque<std::size_t> fresh;
    for (auto index = first; index < new_end; ++index) {
        if (auto& alike = unclaimed[write_json(after[index])]; alike.empty()) {
            fresh.push_back(index);
        } else {
            moves[alike.front()] = index;
            alike.pop_front();
        }
    }
    for (auto index = first; index < old_end && !fresh.empty(); ++index) {
        if (moves.try_emplace(index, fresh.front()).second) {
            fresh.pop_front();
        }
    }
    return moves;
}

using MembersByKey = std::map<std::string_view, const Value*>;

MembersByKey members_by_key(const Value& value) {
    MembersByKey members;
    if (value.object() != nullptr) {
        for (const auto& member : *value.object()) {
            members[member.key] = &member.value;
        }
    }
    return members;
}

class CommentMover {
public:
    explicit CommentMover(const Table& table) : table_(table) {}

    Comments move(Comments comments, const Value& before, const Value& after, const Path& path) const {
        if (comments.within.empty() || before == after) {
            return comments;
        }
        if (before.list() != nullptr && after.list() != nullptr) {
            move_items(comments, *before.list(), *after.list(), path);
        } else if (before.object() != nullptr && after.object() != nullptr) {
            move_members(comments, members_by_key(before), members_by_key(after), path);
        }
        return comments;
    }

private:
    /// The ends of a range and the rows of a map are told by their places, whatever they hold.
    bool goes_by_position(const Value::List& items, const Path& path) const {
        const auto* group = field_at(table_, path.parent());
        return !items.empty() && (items.front().number() != nullptr ||
                                  (group != nullptr && group->painted && items.front().text() != nullptr));
    }

    void move_items(Comments& comments, const Value::List& before, const Value::List& after,
                    const Path& path) const {
        if (before.size() == after.size() && goes_by_position(before, path)) {
            return;
        }
        auto earlier = std::exchange(comments.within, {});
        for (const auto& [from, to] : item_moves(before, after)) {
            if (const auto item = earlier.find(from); item != earlier.end()) {
                comments.within[to] = move(std::move(item->second), before[from], after[to], path / from);
            }
        }
    }

    void move_members(Comments& comments, const MembersByKey& before, const MembersByKey& after,
                      const Path& path) const {
        std::multimap<std::string, std::string_view> new_keys;
        for (const auto& [key, value] : after) {
            if (!before.contains(key)) {
                new_keys.emplace(write_json(*value), key);
            }
        }
        for (auto& [step, member] : std::exchange(comments.within, {})) {
            const auto* key = std::get_if<std::string>(&step);
            const auto was = key != nullptr ? before.find(*key) : before.end();
            if (was == before.end()) {
                continue;
            }
            auto now = after.find(*key);
            // A declared field is never renamed: one that is gone is at its default.
            if (const auto* field = field_at(table_, path / *key);
                now == after.end() && (field == nullptr || field->key != *key)) {
                const auto renamed = new_keys.extract(write_json(*was->second));
                now = renamed ? after.find(renamed.mapped()) : after.end();
            }
            if (now == after.end()) {
                comments.within[step] = std::move(member);
            } else {
                comments.within[std::string(now->first)] =
                    move(std::move(member), *was->second, *now->second, path / *key);
            }
        }
    }

    const Table& table_;
};

Comments::Texts merged_texts(const Comments::Texts& start, const Comments::Texts& mine,
                             const Comments::Texts& theirs) {
    if (mine == start) {
        return theirs;
    }
    auto both = mine;
    std::ranges::copy_if(theirs, std::back_inserter(both), [&](const std::string& text) {
        return std::ranges::count(mine, text) + std::ranges::count(start, text) == 0;
    });
    return both;
}

} // namespace

const Comments* Comments::at(const Path::Step& step) const {
    const auto found = within.find(step);
    return found != within.end() ? &found->second : nullptr;
}

Comments read_comments(std::string_view text, const Value& root) {
    const bool may_have_any =
        text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos;
    return may_have_any ? CommentReader(text).read(root) : Comments();
}

Comments moved_comments(const Comments& comments, const Value& before, const Value& after,
                        const Table& table) {
    return CommentMover(table).move(comments, before, after, {});
}

Comments placed_comments(Comments comments, const Value& value) {
    const auto members = comments.within.empty() ? MembersByKey() : members_by_key(value);
    for (auto& [step, part] : std::exchange(comments.within, {})) {
        const Value* own = nullptr;
        if (const auto* key = std::get_if<std::string>(&step)) {
            own = members.contains(*key) ? members.at(*key) : nullptr;
        } else if (value.list() != nullptr && std::get<std::size_t>(step) < value.list()->size()) {
            own = &(*value.list())[std::get<std::size_t>(step)];
        }
        if (auto placed = own != nullptr ? placed_comments(std::move(part), *own) : Comments();
            !placed.empty()) {
            comments.within[step] = std::move(placed);
        }
    }
    if (value.object() == nullptr && value.list() == nullptr) {
        append_texts(comments.above, std::exchange(comments.opening, {}));
        append_texts(comments.above, std::exchange(comments.closing, {}));
    }
    return comments;
}

Comments merged_comments(const Comments& start, const Comments& mine, const Comments& theirs) {
    Comments both;
    for (const auto place :
         {&Comments::above, &Comments::opening, &Comments::closing, &Comments::beside, &Comments::below}) {
        both.*place = merged_texts(start.*place, mine.*place, theirs.*place);
    }
    // A line has room for one `//`, at its end.
    for (auto* line : {&both.opening, &both.beside}) {
        while (line->size() > 1 &&
               std::ranges::any_of(line->begin(), line->end() - 1,
                                   [](const std::string& text) { return text.starts_with("//"); })) {
            both.above.push_back(line->front());
            line->erase(line->begin());
        }
    }
    const Comments none;
    for (const auto* side : {&mine, &theirs}) {
        for (const auto& entry : side->within) {
            const auto in = [&](const Comments& whole) {
                return whole.at(entry.first) != nullptr ? whole.at(entry.first) : &none;
            };
            if (side == &mine || mine.at(entry.first) == nullptr) {
                both.within[entry.first] = merged_comments(*in(start), *in(mine), *in(theirs));
            }
        }
    }
    std::erase_if(both.within, [](const auto& entry) { return entry.second.empty(); });
    return both;
}

} // namespace creel
