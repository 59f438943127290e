#include "content/model/edit/edit.h"

#include <map>

namespace creel {

void Edit::add(RecordPtr before, RecordPtr after) {
    if (!same_content(before, after)) {
        changes.push_back({std::move(before), std::move(after)});
    }
}

Edit Edit::reversed() const {
    Edit back = *this;
    for (auto& change : back.changes) {
        std::swap(change.before, change.after);
    }
    return back;
}

Edit Edit::followed_by(const Edit& next) const {
    auto joined = changes;
    std::map<RecordKey, std::size_t> made_by;
    for (std::size_t index = 0; index < joined.size(); ++index) {
        if (joined[index].after) {
            made_by[joined[index].after->key()] = index;
        }
    }
    for (const auto& change : next.changes) {
        const auto earlier = change.before ? made_by.find(change.before->key()) : made_by.end();
        if (earlier != made_by.end()) {
            joined[earlier->second].after = change.after;
        } else {
            joined.push_back(change);
        }
    }
    Edit both{.label = next.label};
    for (auto& change : joined) {
        both.add(std::move(change.before), std::move(change.after));
    }
    return both;
}

} // namespace creel
