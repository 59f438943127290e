#include "content/model/edit/switch_ids.h"

#include "content/model/kinds/switch.h"

#include <algorithm>

namespace creel {

std::optional<std::vector<std::string>> switch_ids(const Field* field, const Value* list) {
    if (field == nullptr || field->table != &Switch::table || (list != nullptr && list->list() == nullptr)) {
        return std::nullopt;
    }
    std::vector<std::string> ids;
    for (const auto& item : list != nullptr ? std::span(*list->list()) : std::span<const Value>()) {
        const auto* id = item.find("id");
        if (id == nullptr || id->text() == nullptr || std::ranges::count(ids, *id->text()) > 0) {
            return std::nullopt;
        }
        ids.push_back(*id->text());
    }
    return ids;
}

} // namespace creel
