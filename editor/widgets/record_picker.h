#pragma once

#include "content/model/snapshot.h"
#include "editor/widgets/search_list.h"

namespace creel {

using RecordChoice = std::function<void(const RecordKey&)>;

/// Entries for those records whose name or id matches, with names that start with the query first.
std::vector<SearchList::Entry> search_records(std::span<const RecordPtr> records, const QString& query,
                                              const RecordChoice& choose);

/// None is chosen as a key without an id.
enum class Offer : std::uint8_t { records, records_or_none };

/// Opens a searchable list of a kind's records under a widget.
void pick_record(QWidget* anchor, const Snapshot& content, const Kind& kind,
                 std::span<const std::string> left_out, const RecordChoice& choose,
                 Offer offer = Offer::records);

} // namespace creel
