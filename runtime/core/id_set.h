#pragma once

#include <memory>
#include <set>
#include <string>

namespace creel {

/// A set of ids whose copies share their storage until one changes. Every step of a career copies the gear
/// that is owned, which would otherwise cost more the larger the game is.
class IdSet {
public:
    using Ids = std::set<std::string>;
    using value_type = std::string;

    IdSet() = default;
    IdSet(std::initializer_list<std::string> ids) : ids_(std::make_shared<Ids>(ids)) {}

    Ids::const_iterator begin() const { return ids().begin(); }
    Ids::const_iterator end() const { return ids().end(); }
    std::size_t size() const { return ids().size(); }
    bool empty() const { return ids().empty(); }
    bool contains(const std::string& id) const { return ids().contains(id); }

    /// False if it was there already.
    bool insert(const std::string& id) {
        if (contains(id)) {
            return false;
        }
        if (ids_.use_count() != 1) {
            ids_ = std::make_shared<Ids>(ids());
        }
        return ids_->insert(id).second;
    }
    void insert(Ids::const_iterator /*hint*/, const std::string& id) { insert(id); }
    void clear() { ids_.reset(); }

    bool operator==(const IdSet& other) const { return ids_ == other.ids_ || ids() == other.ids(); }

private:
    const Ids& ids() const {
        static const Ids none;
        return ids_ ? *ids_ : none;
    }

    std::shared_ptr<Ids> ids_;
};

} // namespace creel
