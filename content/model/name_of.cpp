#include "content/model/name_of.h"

namespace creel {

std::string name_of(const Snapshot& content, const Kind& kind, std::string_view id) {
    const auto record = content.find(kind, id);
    return record ? record->name() : std::string(id);
}

} // namespace creel
