#include "runtime/view/schools.h"

#include "runtime/view/art/fish_mesh.h"

#include <algorithm>
#include <utility>

namespace creel {

Schools::Schools() : schools_(16) {}

void Schools::place(const FishLook& look, const Placement& placement) {
    auto& school = school_for(look);
    school.last_frame = frame_;
    school.batch->place(placement);
}

bool Schools::show_placed() {
    for (auto& school : schools_) {
        school.batch->show_placed();
    }
    ++frame_;
    return std::exchange(grew_, false);
}

QList<Batch*> Schools::batches() const {
    QList<Batch*> all;
    for (const auto& school : schools_) {
        all.push_back(school.batch.get());
    }
    return all;
}

Schools::School& Schools::school_for(const FishLook& look) {
    if (const auto found = std::ranges::find(schools_, std::optional(look), &School::look);
        found != schools_.end()) {
        return *found;
    }
    if (std::ranges::min_element(schools_, {}, &School::last_frame)->last_frame + 1 >= frame_ &&
        schools_.back().look) {
        schools_.resize(schools_.size() * 2);
        grew_ = true;
    }
    auto& stalest = *std::ranges::min_element(schools_, {}, &School::last_frame);
    stalest.look = look;
    stalest.batch->set_mesh(fish_mesh(look));
    return stalest;
}

} // namespace creel
