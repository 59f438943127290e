#pragma once

#include "content/model/findings/finding.h"
#include "content/model/snapshot.h"

namespace creel {

using Texts = std::vector<std::string>;

struct Language {
    /// Such as `de` or `pt_br`.
    std::string code;
    /// In that language.
    std::string name;
};

/// The interface's words in one language, and how numbers are written. By default it is English.
///
/// Call it `tr`, since `scripts/translations` looks for literals in `tr("…")`.
struct Translation {
    /// The texts of the game's own screens have the context "game", and every `Phrase` has "creel".
    using Lookup = std::function<std::string(const char* context, Phrase english)>;

    Lookup lookup;
    std::string decimal_mark = ".";
    std::string group_mark = ",";

    /// Translates a text of the game, and fills in its `%1` to `%9`.
    template <class... Arguments>
    std::string operator()(const char* english, const Arguments&... arguments) const {
        return in_context("game", Message({english}, {Message::Argument(arguments)...}));
    }
    std::string operator()(const Message& message) const { return in_context("creel", message); }

    /// For a pattern that has no words.
    template <class... Arguments>
    static std::string fill(const std::string& pattern, const Arguments&... arguments) {
        return Message({pattern.c_str()}, {Message::Argument(arguments)...}).text();
    }

    /// With no more places than it needs.
    std::string number(Decimal value) const;
    std::string fixed(double value, int places) const;
    /// With a mark between the thousands.
    std::string grouped(std::int64_t value) const;
    /// A chance from 0 to 1. One that is neither is never shown as 0% or 100%.
    std::string percent(double chance) const;

private:
    std::string in_context(const char* context, const Message& message) const;
};

/// Leaves out the texts that are empty.
std::string joined(const Texts& texts, std::string_view between);
/// `+3` or `-1`.
std::string signed_text(int value);
/// `fish/bass.json:3: …`
Message with_place(const Finding& finding);

} // namespace creel
