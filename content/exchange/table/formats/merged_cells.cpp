#include "content/exchange/table/formats/merged_cells.h"

#include "content/model/findings/finding_codes.h"

#include <algorithm>
#include <map>

namespace creel {
namespace {

/// Goes down a sheet, and knows the ranges that reach the row that it is on.
class MergeSweep {
public:
    explicit MergeSweep(std::vector<MergedRange> ranges) : ranges_(std::move(ranges)) {
        std::ranges::stable_sort(ranges_, {}, &MergedRange::top);
    }

    /// None if ranges overlap.
    std::optional<std::vector<SheetCell>> filled(int line, const std::vector<SheetCell>& cells) {
        std::erase_if(open_, [line](const Open& open) { return open.range.bottom < line; });
        std::map<std::size_t, SheetCell> row;
        for (const auto& cell : cells) {
            row[cell.column] = cell;
        }
        for (; next_ < ranges_.size() && ranges_[next_].top <= line; ++next_) {
            const auto& range = ranges_[next_];
            if (const auto corner = row.find(range.left); range.top == line && corner != row.end()) {
                open_.push_back({range, corner->second});
            }
        }
        std::ranges::sort(open_, {}, [](const Open& open) { return open.range.left; });
        const auto overlap = [](const Open& first, const Open& second) {
            return first.range.right >= second.range.left;
        };
        if (std::ranges::adjacent_find(open_, overlap) != open_.end()) {
            return std::nullopt;
        }
        for (const auto& [range, shown] : open_) {
            const auto last = cells.size() == 1 && range.top == line ? range.left : range.right;
            for (auto column = range.left; column <= std::min(last, table_limits::columns - 1); ++column) {
                row[column] = {shown.text, column, shown.type, column != range.left};
            }
        }
        std::vector<SheetCell> all;
        all.reserve(row.size());
        for (const auto& entry : row) {
            all.push_back(entry.second);
        }
        return all;
    }

private:
    struct Open {
        MergedRange range;
        SheetCell shown;
    };

    std::vector<MergedRange> ranges_;
    std::size_t next_ = 0;
    std::vector<Open> open_;
};

} // namespace

Result<> fill_merged_cells(Workbook& book, std::vector<MergedRange> ranges) {
    if (ranges.empty()) {
        return {};
    }
    const auto plain = std::exchange(book.sheets.back(), {});
    auto& sheet = book.sheets.back();
    sheet.name = plain.name;
    sheet.hidden = plain.hidden;
    if (book.sheets.size() > 1) {
        sheet.follow(book.sheets[book.sheets.size() - 2]);
    }
    MergeSweep sweep(std::move(ranges));
    for (std::size_t row = 0; row < plain.row_count(); ++row) {
        const auto line = plain.line(row);
        const auto cells = sweep.filled(line, plain.row(row));
        if (!cells) {
            return file_fault(codes::bad_table, book.file.toStdString(),
                              {phrase("Line %1 has merged cells that overlap. Unmerge them."), {line}}, line);
        }
        for (const auto& cell : *cells) {
            if (auto passed = sheet.add(line, cell)) {
                return file_fault(codes::limit, book.file.toStdString(), std::move(*passed), line);
            }
        }
    }
    return {};
}

} // namespace creel
