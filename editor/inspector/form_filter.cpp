#include "editor/inspector/form_filter.h"

#include "editor/widgets/widgets.h"

#include <QWidget>

namespace creel {
namespace {

/// Whether it makes sense to give several records the same value.
bool can_be_shared(const Field& field) {
    return field.key != "name" && field.key != "former_ids" && field.shape != Shape::cell && !field.painted &&
           !(field.has_parts() && field.is_list);
}

} // namespace

std::size_t FormFilter::add(Part part) {
    if (part.parent != top) {
        part.words += ' ' + parts_[part.parent].words;
    }
    parts_.push_back(std::move(part));
    return parts_.size() - 1;
}

/// A field with a finding, or one that someone asked for, is never hidden for want of use.
bool FormFilter::is_wanted(const Part& part, const View& view) {
    const auto* group = part.parent != top ? parts_[part.parent].field : nullptr;
    // Once shown, it must not vanish while its value is typed over.
    if (group != nullptr && group->sparse && value_at(view.record.written(), part.path) != nullptr) {
        keep(part.path);
    }
    return (!kept_.empty() && kept_.contains(part.path.text())) ||
           std::ranges::any_of(view.flagged,
                               [&part](const Path& place) { return place.starts_with(part.path); });
}

/// A section is on show if any of its parts is.
void FormFilter::show_parts(std::vector<bool> shown) const {
    for (auto index = parts_.size(); index > 0; --index) {
        const auto& part = parts_[index - 1];
        const bool is_shown = shown[index - 1];
        if (is_shown && part.parent != top) {
            shown[part.parent] = true;
        }
        if (!is_shown || part.widget->isHidden()) {
            part.widget->setVisible(is_shown);
        }
    }
}

int FormFilter::apply(const View& view) {
    struct State {
        bool is_barred = false;
        bool is_unused = false;
    };
    std::vector<State> states(parts_.size());
    std::vector<bool> shown(parts_.size());
    int unused = 0;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const auto& part = parts_[index];
        const auto outer = part.parent != top ? states[part.parent] : State();
        if (part.field == nullptr) {
            continue;
        }
        const bool is_optional =
            part.parent != top && parts_[part.parent].field != nullptr && parts_[part.parent].field->sparse;
        const bool is_asked_for = is_wanted(part, view);
        auto& state = states[index];
        state.is_barred = outer.is_barred || (view.is_shared && !can_be_shared(*part.field));
        state.is_unused = !is_asked_for && (outer.is_unused || (part.field->ways & view.ways) == 0);
        shown[index] = !state.is_barred && (is_searching() ? matches(search_, part.words)
                                            : is_optional  ? is_asked_for
                                                           : !state.is_unused || shows_unused_);
        unused += state.is_unused && !outer.is_unused && !is_optional && !state.is_barred ? 1 : 0;
    }
    show_parts(std::move(shown));
    return unused;
}

} // namespace creel
