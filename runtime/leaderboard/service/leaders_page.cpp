#include "runtime/leaderboard/service/leaders_page.h"

#include <QCryptographicHash>
#include <QLocale>

#include <fmt/format.h>

namespace creel::leaderboard {
namespace {

constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; --page: #eef5f8; --card: #fff; --ink: #12303f; --soft: #4f6875; --line: #d8e5eb;
  --accent: #0b6a8f; --on-accent: #fff; --mine: #dff2fa; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0b1a22; --card: #132833; --ink: #e6f1f5; --soft: #9bb3bf; --line: #24404e;
    --accent: #6cc8ec; --on-accent: #0b1a22; --mine: #1a3d4e; }
}
* { box-sizing: border-box; }
body { max-width: 36rem; margin: 0 auto; padding: 1.25rem 1rem 2rem; background: var(--page); color: var(--ink);
  font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, p { margin: 0; }
h1 { font-size: 1.75rem; }
h2 { font-size: 1.15rem; }
header p, caption, footer, .notice p, .pages span, thead { color: var(--soft); }
a { display: inline-flex; align-items: center; justify-content: center; min-height: 2.75rem; padding: 0 .9rem;
  border: 1px solid var(--line); border-radius: 1.4rem; background: var(--card); color: var(--accent);
  font-weight: 600; text-decoration: none; }
a:hover { border-color: var(--accent); }
a[aria-current] { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
.spots { display: flex; flex-wrap: wrap; gap: .5rem; margin: 1rem 0; }
table, .notice { width: 100%; border-radius: .75rem; background: var(--card); }
table { border-spacing: 0; font-variant-numeric: tabular-nums; }
caption { padding: 0 .25rem .5rem; text-align: start; font-size: .9rem; }
th, td { padding: .6rem .75rem; text-align: start; }
th { font-size: .8rem; }
td { border-top: 1px solid var(--line); overflow: hidden; }
tr > :first-child { width: 1%; padding-inline-end: 0; text-align: center; white-space: nowrap; }
tr > :last-child { width: 1%; text-align: end; white-space: nowrap; font-weight: 700; }
table > :last-child > :last-child > :first-child { border-end-start-radius: .75rem; }
table > :last-child > :last-child > :last-child { border-end-end-radius: .75rem; }
.medal { display: inline-block; width: 1.75rem; border-radius: 50%; color: #241a05; font-weight: 700; line-height: 1.75rem; }
.rank1 { background: #f2c544; } .rank2 { background: #c9d3d9; } .rank3 { background: #e0a370; }
.mine { background: var(--mine); }
.mine small { margin-inline-start: .25rem; padding: .1rem .5rem; border-radius: 1rem; background: var(--accent);
  color: var(--on-accent); font-weight: 600; white-space: nowrap; }
tfoot td { border-top: 3px double var(--line); }
.pages { display: grid; grid-template-columns: 1fr auto 1fr; gap: .5rem; align-items: center; margin-top: 1rem; }
.pages a { white-space: nowrap; }
.pages span { grid-column: 2; font-size: .9rem; text-align: center; }
.notice { padding: 2.5rem 1.5rem; text-align: center; }
.notice p { margin-top: .5rem; }
footer { margin-top: 1.5rem; font-size: .8rem; text-align: center; }
)";

std::string content_policy() {
    const auto hash =
        QCryptographicHash::hash(QByteArrayView(page_style), QCryptographicHash::Sha256).toBase64();
    return fmt::format(
        "default-src 'none'; style-src 'sha256-{}'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        hash.toStdString());
}

std::string html_text(const std::string& text) {
    return QString::fromStdString(text).toHtmlEscaped().toStdString();
}

std::string html_text(const Message& message) {
    return html_text(message.text());
}

std::string grouped(std::int64_t number) {
    return QLocale(QLocale::English).toString(qlonglong{number}).toStdString();
}

/// Relative, so that it holds behind a proxy too.
std::string page_link(const LeaderboardRequest& asked, std::int64_t page, std::string_view attribute,
                      const std::string& label) {
    return fmt::format(R"(<a href="?spot={}{}{}"{}>{}</a>)", html_text(asked.spot->id()),
                       page > 1 ? fmt::format("&amp;page={}", page) : "",
                       asked.per_page != LeaderboardRequest::usual_rows
                           ? fmt::format("&amp;per_page={}", asked.per_page)
                           : "",
                       attribute, label);
}

std::string spot_links(const RankedGame& game, const RankedSpot* current) {
    std::string links;
    for (const auto& spot : game.spots) {
        links += page_link({.spot = &spot}, 1, &spot == current ? R"( aria-current="page")" : "",
                           html_text(spot.name()));
    }
    return links;
}

std::string notice(const Message& title, const Message& text) {
    return fmt::format(R"(<section class="notice"><h2>{}</h2><p>{}</p></section>)", html_text(title),
                       html_text(text));
}

std::string leader_row(const Leader& leader) {
    return fmt::format(
        "<tr{}><td>{}</td><td><bdi>{}</bdi>{}</td><td>{}</td></tr>\n",
        leader.is_mine ? R"( class="mine")" : "",
        leader.rank <= 3 ? fmt::format(R"(<span class="medal rank{0}">{0}</span>)", leader.rank)
                         : grouped(leader.rank),
        html_text(leader.name), leader.is_mine ? " <small>" + html_text(phrase("You")) + "</small>" : "",
        grouped(leader.score));
}

std::string leader_table(const LeaderboardPage& leaderboard) {
    std::string rows;
    for (const auto& leader : leaderboard.leaders) {
        rows += leader_row(leader);
    }
    const auto own = leaderboard.mine && std::ranges::none_of(leaderboard.leaders, &Leader::is_mine)
                         ? "<tfoot>" + leader_row(*leaderboard.mine) + "</tfoot>"
                         : "";
    return fmt::format(
        R"(<table><caption>{}</caption><thead><tr><th scope="col">{}</th><th scope="col">{}</th><th scope="col">{}</th></tr></thead>)"
        "\n<tbody>\n{}</tbody>{}</table>",
        html_text(leaderboard.guests == 1
                      ? Message(phrase("The best dive of one angler"))
                      : Message(phrase("The best dives of %1 anglers"), {grouped(leaderboard.guests)})),
        html_text(phrase("Rank")), html_text(phrase("Angler")), html_text(phrase("Score")), rows, own);
}

std::string page_links(const LeaderboardPage& leaderboard) {
    const auto page = leaderboard.asked.page;
    if (page == 1 && leaderboard.pages() == 1) {
        return {};
    }
    return fmt::format(
        R"(<nav class="pages" aria-label="{}">{}<span>{}</span>{}</nav>)", html_text(phrase("Pages")),
        page > 1 ? page_link(leaderboard.asked, std::min(page - 1, leaderboard.pages()), R"( rel="prev")",
                             html_text(phrase("Previous")))
                 : "",
        page <= leaderboard.pages()
            ? html_text(Message(phrase("Page %1 of %2"), {grouped(page), grouped(leaderboard.pages())}))
            : "",
        page < leaderboard.pages()
            ? page_link(leaderboard.asked, page + 1, R"( rel="next")", html_text(phrase("Next")))
            : "");
}

std::string page_body(const OrRefusal<LeaderboardPage>& leaderboard) {
    if (!leaderboard) {
        return notice(phrase("There is no leaderboard to show"), leaderboard.error().message);
    }
    if (leaderboard->guests == 0) {
        return notice(phrase("No dives yet"),
                      {phrase("Finish a ranked dive at %1, and the top of the leaderboard is yours."),
                       {leaderboard->asked.spot->name()}});
    }
    return (leaderboard->leaders.empty()
                ? notice(phrase("Past the last page"), phrase("The leaderboard is not that long yet."))
                : leader_table(*leaderboard)) +
           page_links(*leaderboard);
}

} // namespace

Response leaders_page(const RankedGame& game, const OrRefusal<LeaderboardPage>& leaderboard) {
    static const auto policy = content_policy();
    const auto* spot = leaderboard ? leaderboard->asked.spot : nullptr;
    const auto& name = game.pack.manifest.name;
    return {.status = leaderboard ? 200 : leaderboard.error().fault.status,
            .type = "text/html; charset=utf-8",
            .body = fmt::format(
                R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{subject} · {heading}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<header><p>{game}</p><h1>{heading}</h1></header>
<nav class="spots" aria-label="{spots_label}">{spots}</nav>
<main>{body}</main>
<footer>{footer}</footer>
</body>
</html>
)",
                fmt::arg("subject", html_text(spot != nullptr ? spot->name() : name)),
                fmt::arg("heading", html_text(phrase("Leaderboard"))), fmt::arg("style", page_style),
                fmt::arg("game", html_text(name)), fmt::arg("spots_label", html_text(phrase("Spots"))),
                fmt::arg("spots", spot_links(game, spot)), fmt::arg("body", page_body(leaderboard)),
                fmt::arg(
                    "footer",
                    html_text(phrase(
                        "Every score was replayed by the server. Dives are by day, with no gear or bait.")))),
            .headers = {{"Content-Security-Policy", policy}, {"Referrer-Policy", "no-referrer"}},
            .note = leaderboard ? std::string() : std::string(leaderboard.error().fault.code)};
}

} // namespace creel::leaderboard
