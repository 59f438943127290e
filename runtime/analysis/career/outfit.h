#pragma once

#include "runtime/analysis/career/traveller.h"

#include <array>

namespace creel {

/// All that an angler can choose or gain before a try.
struct Outfit {
    std::vector<std::string> gear;
    std::string bait;
    std::string size_cap;
    int level = 1;
    int skill = 0;
    /// As `CastOdds` means it.
    bool bold = false;
};

/// What could be had for an outfit.
struct Available {
    std::vector<RecordPtr> gear;
    std::vector<std::string> baits;
    std::vector<std::string> size_caps;
    int level = 1;
    int skill = 0;
};

/// Picks outfits, and puts them on.
class Outfitter {
public:
    using Score = std::function<double(const Outfit&)>;

    explicit Outfitter(Traveller& traveller) : traveller_(traveller), content_(traveller.content()) {}

    /// These pieces alone, with a bare hook.
    Outfit bare(const std::vector<std::string>& pieces) const;
    /// These pieces, and for the other slots what a player would pick from the gear that is owned.
    Outfit usual(Landing landing, const std::vector<std::string>& pieces = {});
    /// Whether every piece has a slot.
    bool fits(const Outfit& outfit) const;
    /// The traveller at this place, as the outfit would make them.
    Angler angler_in(const Outfit& outfit, const Record& place, const Occasion& occasion) const;

    /// Changes one thing at a time while that raises the score, and stops at `enough`. It then gives up
    /// whatever would have to be gained and is not needed. The `kept` pieces stay.
    Outfit best(Outfit outfit, const std::vector<std::string>& kept, const Available& available,
                Landing landing, const Score& score, double enough) const;

    /// All of it must be owned.
    Done put_on(const Outfit& outfit);

private:
    bool is_charm(const std::string& id) const;
    /// In place of whatever had its slot, unless that is kept.
    Outfit wearing(Outfit outfit, const std::string& piece, const std::vector<std::string>& kept) const;
    std::vector<Outfit> neighbours(const Outfit& outfit, const std::vector<std::string>& kept,
                                   const Available& available) const;
    Outfit trimmed(Outfit outfit, const Outfit& start, const std::vector<std::string>& kept,
                   const Score& score, double enough) const;

    Traveller& traveller_;
    const Snapshot& content_;
    /// By landing, the best of the first `sorted_` pieces that the traveller came by.
    std::array<std::vector<RecordPtr>, 3> best_;
    std::size_t sorted_ = 0;
    std::vector<RecordPtr> not_yet_allowed_;
    std::vector<std::string> charms_;
};

} // namespace creel
