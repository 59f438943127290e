#include "runtime/session/screens/ranked/name_form.h"

#include <utility>

namespace creel {
namespace {

bool continues_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Rows of keys, from a text with a space between its rows.
std::vector<Texts> key_rows(const std::string& layout) {
    std::vector<Texts> rows(1);
    for (const char byte : layout) {
        if (byte == ' ') {
            rows.emplace_back();
        } else if (continues_letter(byte)) {
            rows.back().back() += byte;
        } else {
            rows.back().emplace_back(1, byte);
        }
    }
    return rows;
}

} // namespace

NameForm::NameForm(RankedPlay& play)
    : play_(play), changes_(play.changed.connect([this] {
          const auto& guest = play_.guest();
          if (play_.game().is_in_ranked() && !std::exchange(has_asked_, true) && guest.name.empty() &&
              !guest.is_known) {
              open();
          }
      })) {}

void NameForm::open() {
    if (play_.phase() == RankedPlay::Phase::idle) {
        is_open_ = true;
        typed_ = play_.guest().name;
        is_touched_ = false;
        is_shifted_ = true;
        refusal_.reset();
    }
}

Element NameForm::build(const Context& context) {
    if (!is_open_) {
        return {};
    }
    const auto& tr = context.tr;
    const bool is_low = context.size.y < 420;
    const auto close = [this] { is_open_ = false; };
    const auto take_text = [this](const std::string& words) {
        typed_ = words;
        is_touched_ = true;
    };
    auto body =
        column(text(refusal_ ? tr(*refusal_) : tr("Everyone who reads the leaderboard will see it."), 12)
                   .colour(refusal_ ? theme::trouble : theme::text)
                   .lines(3),
               field("name", typed_, take_text).current(!is_touched_),
               // A phone has keys of its own.
               when(!context.is_touch, keyboard(tr, is_low ? 25 : 34)),
               row(button("save_name", tr("Save"), [this] { save(); }, {tr("Enter"), true}),
                   button("cancel_name", play_.guest().name.empty() ? tr("Play as Guest") : tr("Cancel"),
                          close, {tr("Esc")}))
                   .gap(6))
            .gap(is_low ? 4 : 8);
    return dialog("name_form", context.size, tr("Your name"), std::move(body))
        .key("Enter", [this] { save(); })
        .key("Escape", close);
}

Element NameForm::keyboard(const Translation& tr, float key_height) {
    const auto key = [key_height](const std::string& id, const std::string& label, Element::Action action,
                                  float weight = 1) {
        return button(id, label, std::move(action)).padding(0, 0).height(key_height).grow(weight);
    };
    //: The keys that are drawn for typing a name: four rows of at most ten.
    const auto small = tr("1234567890 qwertyuiop asdfghjkl' zxcvbnm-._");
    //: The same keys, with Shift.
    const auto capital = tr("1234567890 QWERTYUIOP ASDFGHJKL' ZXCVBNM-._");
    auto keys = column().gap(3);
    for (const auto& line : key_rows(is_shifted_ ? capital : small)) {
        auto letters = row().gap(3);
        for (const auto& letter : line) {
            letters.add(key("key:" + letter, letter, [this, letter] { put(letter); }));
        }
        keys.add(std::move(letters));
    }
    keys.add(row(key("shift", tr("Shift"), [this] { is_shifted_ = !is_shifted_; }),
                 key(
                     "space", tr("Space"), [this] { put(" "); }, 2),
                 key("erase", tr("Erase"), [this] { erase(); }))
                 .gap(3));
    return keys;
}

void NameForm::put(const std::string& letters) {
    typed_ = (std::exchange(is_touched_, true) ? typed_ : "") + letters;
    is_shifted_ = false;
}

void NameForm::erase() {
    auto length = std::exchange(is_touched_, true) && !typed_.empty() ? typed_.size() - 1 : 0;
    while (length > 0 && continues_letter(typed_[length])) {
        --length;
    }
    typed_.resize(length);
}

void NameForm::save() {
    if (const auto taken = play_.link().checked_name(typed_); taken && !taken->empty()) {
        is_open_ = false;
        play_.rename(*taken);
    } else {
        refusal_ = taken ? phrase("Type a name first.") : taken.error();
    }
}

} // namespace creel
