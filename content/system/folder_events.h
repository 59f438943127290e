#pragma once

#include "content/system/descriptor.h"

#include <functional>
#include <optional>
#include <string>

namespace creel::system {

/// Tells of changes to the files in some folders, even of one that is written in place.
class FolderEvents {
public:
    FolderEvents();

    /// It becomes readable when there are events. It is not open if the system refuses.
    const Descriptor& descriptor() const { return descriptor_; }

    /// The watch's number, which is the same for a folder that is watched already.
    std::optional<int> watch(const std::string& folder);
    void forget(int watch);
    /// Hands over each event that waits. One of the folder itself has no name.
    void read(const std::function<void(int watch, std::string_view name)>& take);

private:
    Descriptor descriptor_;
};

} // namespace creel::system
