#include "content/exchange/records/merge_file.h"

#include "content/model/json/json_writer.h"

#include <QByteArray>
#include <QList>

#include <algorithm>

namespace creel {
namespace {

using TextLines = std::span<const QByteArray>;

/// How many lines of each side to pass, to come to the nearest line that both have.
std::pair<std::size_t, std::size_t> next_common_line(TextLines ours, TextLines theirs) {
    constexpr std::size_t furthest = 1000;
    for (std::size_t both = 1; both < std::min(furthest, ours.size() + theirs.size()); ++both) {
        for (std::size_t own = 0; own <= both && own < ours.size(); ++own) {
            if (both - own < theirs.size() && ours[own] == theirs[both - own]) {
                return {own, both - own};
            }
        }
    }
    return {ours.size(), theirs.size()};
}

/// Taking one side of every conflict gives that side's text again.
std::string with_markers(std::string_view our_text, std::string_view their_text) {
    const auto lines_in = [](std::string_view text) {
        return QByteArray::fromStdString(
                   with_lf(std::string(text.substr(0, text.find_last_not_of("\r\n") + 1))))
            .split('\n');
    };
    const auto our_lines = lines_in(our_text);
    const auto their_lines = lines_in(their_text);
    TextLines ours(our_lines.constData(), static_cast<std::size_t>(our_lines.size()));
    TextLines theirs(their_lines.constData(), static_cast<std::size_t>(their_lines.size()));
    std::string text;
    const auto pass = [&text](TextLines& lines, std::size_t count, std::string_view then) {
        for (const auto& line : lines.first(count)) {
            text.append(line.toStdString()).append("\n");
        }
        lines = lines.subspan(count);
        text += then;
    };
    while (!ours.empty() || !theirs.empty()) {
        if (!ours.empty() && !theirs.empty() && ours.front() == theirs.front()) {
            pass(ours, 1, "");
            theirs = theirs.subspan(1);
            continue;
        }
        const auto [own, other] = next_common_line(ours, theirs);
        // Not translated: git's markers.
        text += "<<<<<<< ours\n";
        pass(ours, own, "=======\n");
        // Not translated: git's markers.
        pass(theirs, other, ">>>>>>> theirs\n");
    }
    return text;
}

} // namespace

MergedFile merge_file(const RecordKey& key, std::string_view base, std::string_view ours,
                      std::string_view theirs) {
    if (ours == theirs || base == theirs || base == ours) {
        return {std::string(base == ours ? theirs : ours)};
    }
    const auto start = Record::read(key, base);
    const auto our_record = Record::read(key, ours);
    const auto their_record = Record::read(key, theirs);
    if (our_record->is_broken() || their_record->is_broken()) {
        return {with_markers(ours, theirs), {Path()}};
    }
    const Snapshot mine({our_record});
    const Edit change{.changes = {{start->is_broken() ? nullptr : start, their_record}}};
    const auto text_of = [&](const Merge& merged) { return mine.with(merged.edit).find(key)->text(); };
    const auto merged = merge(mine, change);
    MergedFile file{text_of(merged)};
    std::ranges::transform(merged.disputes, std::back_inserter(file.conflicts), &Dispute::field);
    if (!file.conflicts.empty()) {
        file.text = with_markers(
            file.text, text_of(merge(mine, change, std::vector(file.conflicts.size(), Keep::theirs))));
    }
    return file;
}

} // namespace creel
