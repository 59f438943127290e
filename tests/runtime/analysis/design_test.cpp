#include "runtime/analysis/design/difficulty.h"
#include "runtime/analysis/design/generate.h"
#include "runtime/analysis/design/suggestions.h"
#include "runtime/analysis/design/what_if.h"
#include "runtime/pipeline/check.h"
#include "tests/support/acting_puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class DesignTest : public QObject {
    Q_OBJECT

    static RecordPtr pike(const Snapshot& content) { return content.find(key_of("bosses/pike")); }

    static Files without_its_lever() {
        return with_field(gate_puzzle(), "bosses/pike", {"map", "rows", 4U}, R"("...G...")");
    }

    static QString codes_of(const Snapshot& content) {
        QStringList codes;
        for (const auto& finding : check_content(content)) {
            if (finding.severity != Severity::note) {
                codes << QString::fromStdString(std::string(finding.code));
            }
        }
        return codes.join(' ');
    }

    static std::map<Cell, WhatIf> answers_of(const Brief& brief, std::uint8_t ground) {
        std::map<Cell, WhatIf> answers;
        Mutex mutex;
        what_if(brief, ground, [&](const WhatIf& answer) {
            const std::lock_guard lock(mutex);
            answers[answer.cell] = answer;
        });
        return answers;
    }

private Q_SLOTS:
    void what_if_says_of_each_cell_what_a_check_says_after_painting_it() {
        const auto content = content_of(gate_puzzle());
        const Brief brief(content, pike(content));
        const auto rock = static_cast<std::uint8_t>(brief.board().find_ground("rock"));
        std::map<WhatIf::Effect, int> counts;
        const auto answers = answers_of(brief, rock);
        QCOMPARE(answers.size(), brief.board().cells.size());
        for (const auto& [cell, answer] : answers) {
            auto board = brief.board();
            board.cells[board.index_of(cell)] = rock;
            const auto codes = codes_of(content.with(brief.edit_to(board, {})));
            QCOMPARE(answer.effect == WhatIf::Effect::unplayable, codes.contains("bad-map"));
            QCOMPARE(answer.effect == WhatIf::Effect::breaks, codes.contains("boss-"));
            ++counts[answer.effect];
        }
        for (const auto effect : {WhatIf::Effect::nothing, WhatIf::Effect::breaks, WhatIf::Effect::easier,
                                  WhatIf::Effect::unplayable}) {
            QVERIFY(counts[effect] > 0);
        }
    }

    void what_if_finds_the_cell_that_mends_a_boss_and_can_be_cancelled() {
        const auto content = content_of(without_its_lever());
        const Brief brief(content, pike(content));
        const auto lever = static_cast<std::uint8_t>(brief.board().find_ground("lever"));
        QCOMPARE(answers_of(brief, lever).at({2, 4}).effect, WhatIf::Effect::mends);
        QVERIFY(!what_if(
            brief, lever, [](const WhatIf&) { QFAIL("It was cancelled."); },
            [](auto, auto) { return false; }));
    }

    void each_suggestion_is_one_small_edit_that_mends_the_boss() {
        for (const auto& files :
             {without_its_lever(), with_field(weed_puzzle(), "bosses/pike", {"max_mindless"}, "0.25")}) {
            const auto content = content_of(files);
            QVERIFY(codes_of(content).contains("boss-"));
            const auto found = suggest(content, pike(content), 2).value_or(std::vector<Suggestion>());
            QVERIFY(!found.empty());
            for (const auto& suggestion : found) {
                QCOMPARE(codes_of(content.with(suggestion.edit)), "");
                QVERIFY(suggestion.cells.size() <= 3 && suggestion.with_slips > 0);
            }
        }
        const auto sound = content_of(gate_puzzle());
        QCOMPARE(suggest(sound, pike(sound), 2).value_or(std::vector<Suggestion>(1)).size(), 0U);
    }

    void a_findings_quick_fix_is_the_first_suggestion() {
        const auto content = content_of(without_its_lever());
        QCOMPARE(codes_of(fixed(content, check_content(content))), "");
    }

    void generated_maps_meet_the_brief_keep_what_is_locked_and_are_tidy() {
        const auto content = content_of(
            with_field(blanked(gate_puzzle()), "bosses/pike", {"map", "rows", 0U}, R"("x......")"));
        const Brief brief(content, pike(content));
        Generation asked{.tries = 6000, .kept = {{0, 0}, {6, 4}}, .threads = 2};
        const auto maps = generate(brief, asked).value_or(Generated()).maps;
        QCOMPARE(maps.size(), 1U);
        const auto& board = maps.front().board;
        QCOMPARE(codes_of(content.with(brief.edit_to(board, {}))), "");
        QVERIFY(board.ground({0, 0}).tile == "snag" && board.ground({6, 4}).tile == "water");
        for (std::size_t cell = 1; cell < board.cells.size(); ++cell) {
            auto lesser = board;
            lesser.cells[cell] = brief.plain();
            QVERIFY(lesser == board || !codes_of(content.with(brief.edit_to(lesser, {}))).isEmpty());
        }
        asked.threads = 1;
        QVERIFY(generate(brief, asked).value_or(Generated()).maps.at(0).board == board);
    }

    void a_forgiving_puzzle_with_a_decision_ranks_before_a_fiddly_one() {
        const FoundMap good{.board = {.cells = std::vector<std::uint8_t>(35)},
                            .with_slips = 0.85,
                            .beats = 10,
                            .key_beats = 2,
                            .painted = 6};
        const auto but = [&good](auto FoundMap::* figure, auto value) {
            auto other = good;
            other.*figure = value;
            return other.merit();
        };
        for (const auto merit :
             {but(&FoundMap::with_slips, 0.6), but(&FoundMap::beats, 30U), but(&FoundMap::key_beats, 0U),
              but(&FoundMap::key_beats, 9U), but(&FoundMap::painted, 20U)}) {
            QVERIFY(merit < good.merit());
        }
    }

    void difficulty_has_the_bots_in_order_and_the_beats_where_the_obvious_action_loses() {
        const auto content = content_of(stun_puzzle());
        Prover prover;
        const auto difficulty = Difficulty::of(content, pike(content), prover).value();
        QVERIFY(difficulty.with_slips > 0.2 && difficulty.with_slips < 0.9689);
        QVERIFY(difficulty.bots[0] < difficulty.bots[2] && !difficulty.key_beats.empty());
        for (const auto& key : difficulty.key_beats) {
            QVERIFY(key.obvious != difficulty.solution.at(key.beat).action &&
                    key.obvious_chance < key.chance / 2);
        }
    }

    void cells_and_block_points_that_change_nothing_are_named() {
        // A wall cuts the last column off from the fight.
        auto files = with_field(stun_puzzle(), "bosses/pike", {"map", "rows"},
                                R"([".......Gx", "....wD.G.", ".......G.", ".......G.", ".......G."])");
        const auto content =
            content_of(with_field(files, "bosses/pike", {"map", "block_points", 3U}, "[0, 0]"));
        const auto idle = IdleParts::of(Brief(content, pike(content))).value_or(IdleParts());
        QVERIFY((idle.cells == std::vector<Cell>{{8, 0}}));
        QVERIFY(idle.block_points == std::vector<std::size_t>{3});
    }
};

CREEL_SUITE(DesignTest);

} // namespace creel::test

#include "design_test.moc"
