#include "runtime/session/screens/forms/report_form.h"

#include "content/model/id.h"
#include "runtime/replay/bug_report.h"

#include <algorithm>

namespace creel {

std::string report_contents_words(const Translation& tr, const Game& game) {
    const auto [records, models, too_large] =
        report_contents(game.content(), game.run_so_far().value_or(Run()));
    std::vector<Message::Argument> drafts;
    for (const auto& record : records) {
        if (record->is_draft()) {
            drafts.emplace_back(record->key().text());
        }
    }
    const auto paths_of = [](const std::vector<AssetPtr>& assets) {
        std::vector<Message::Argument> paths;
        std::ranges::transform(assets, std::back_inserter(paths), &Asset::path);
        return paths;
    };
    Texts lines{tr(
        "The report holds your note, the last moves, a picture of the game, the name of your system, and all of the game's records (%1).",
        records.size())};
    for (const auto& [words, items] :
         {std::pair{tr("Drafts that go in too: %1."), drafts},
          {tr("Models that go in too: %1."), paths_of(models)},
          {tr("Models that are too large to go in: %1."), paths_of(too_large)}}) {
        if (!items.empty()) {
            lines.push_back(Translation::fill(words, tr(listed(items, 3))));
        }
    }
    return joined(lines, "\n");
}

void ReportForm::open() {
    const auto& tr = platform_.translation();
    screenshot_ = platform_.screenshot();
    game_.release_all();
    game_.set_paused(true);
    is_open_ = true;
    question_ = tr("What went wrong?") + ' ' + report_contents_words(tr, game_);
    note_.clear();
    outcome_.reset();
    if (!game_.run_so_far()) {
        outcome_ = phrase("There is nothing to report yet. Play up to the moment first.");
    }
}

Element ReportForm::build(const Context& context) {
    if (!is_open_) {
        return {};
    }
    const auto& tr = context.tr;
    const auto close = [this] { is_open_ = false; };
    const auto confirm = outcome_ ? Element::Action(close) : [this] { save(); };
    auto note = field("note", note_, [this](const std::string& words) { note_ = words; }).height(64).lines(4);
    note.look.font_size = 13;
    auto body =
        column(text(outcome_ ? tr(*outcome_) : question_, 12).id("report_words").lines(12),
               when(!outcome_, std::move(note)),
               row(button("save_report", outcome_ ? tr("Close") : tr("Save"), confirm, {tr("Enter"), true}),
                   when(!outcome_, button("cancel_report", tr("Cancel"), close, {tr("Esc")})))
                   .gap(6))
            .gap(8);
    return dialog("report_form", context.size, tr("Report a bug"), std::move(body))
        .key("Enter", confirm)
        .key("Escape", close);
}

void ReportForm::save() {
    const auto given =
        bug_report_text(game_.content(), game_.run_so_far().value_or(Run()), note_,
                        {platform_.description(), screenshot_})
            .and_then([this](const std::string& report) {
                return platform_.give_file(id_from_name(game_.content().project()->name(), "game"),
                                           bug_report_suffix, report);
            });
    outcome_ = given ? Message(phrase("Saved. Send this file to the game's makers:\n%1"), {*given})
                     : given.error().message;
}

} // namespace creel
