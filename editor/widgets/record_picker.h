#pragma once

#include "editor/document/document.h"
#include "editor/widgets/search_list.h"

namespace creel {

using RecordChoice = std::function<void(const RecordKey&)>;
using RecordsChoice = std::function<void(std::span<const RecordKey>)>;

/// An entry for each of the first records, with the names that start with what was typed in front.
std::vector<SearchList::Entry> record_entries(std::span<const RecordPtr> records, const QString& typed,
                                              const RecordChoice& choose);

/// None is chosen as a key without an id.
enum class Offer : std::uint8_t { records, records_or_none };

/// Opens a list of a kind's records under a widget. It takes a query, and makes a record of a name that is
/// new.
void pick_record(QWidget* anchor, Document& document, const Kind& kind, std::span<const std::string> left_out,
                 const RecordChoice& choose, Offer offer = Offer::records);

/// The same for several. A click leaves the list open, and names may be typed one after the other.
void pick_records(QWidget* anchor, Document& document, const Kind& kind,
                  std::span<const std::string> left_out, const RecordsChoice& choose);

} // namespace creel
