#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// Some records, with all that they use, on their way to a project.
struct Clipping {
    std::vector<RecordKey> chosen;
    /// The records and their assets. Its project and its locales hold only what is about them.
    Snapshot content;

    /// It refuses the project's settings, locales, playtests and scenarios, and any use of a broken record.
    static tl::expected<Clipping, Message> of(const Snapshot& project, std::span<const RecordKey> keys);

    /// As JSON, for the clipboard.
    std::string text() const;
    /// None for any other text.
    static std::optional<Clipping> read(std::string_view text);
};

/// The records and what they use, directly or not, but nothing beyond one at which it `stops`. A road is no
/// use.
std::vector<RecordPtr> with_all_they_use(const Snapshot& content, std::span<const RecordKey> keys,
                                         const std::function<bool(const Record&)>& stops = {});

} // namespace creel
