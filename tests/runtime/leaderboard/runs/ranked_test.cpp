#include "content/starter/starter.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/core/ticks.h"
#include "runtime/leaderboard/guest_name.h"
#include "runtime/leaderboard/http/client_address.h"
#include "runtime/leaderboard/service/json_answers.h"
#include "runtime/replay/plain_text.h"
#include "runtime/replay/replay.h"
#include "tests/runtime/leaderboard/support/server_fixture.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace creel::test {

/// The parts that need no server.
class RankedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void only_finished_dive_spots_are_ranked() {
        const auto spots =
            ranked_spots(content_of(with_field(quick_dives(), "spots/tarn", {"draft"}, "true")));
        QCOMPARE(spots.size(), 1U);
        QCOMPARE(spots.front()->id(), "pond");
    }

    void inputs_come_back_from_json_as_they_were() {
        const auto content = starter_project();
        QVERIFY(rc::check([&content](std::uint32_t seed) {
            auto run = ranked_dive(content, content.find(Spot::kind(), "deep_hook"), seed);
            steer_at_random(run);
            RC_ASSERT(run.recording().inputs.size() > 20U);
            RC_ASSERT(inputs_from_json(inputs_json(run.recording()), seed).value() == run.recording());
        }));
    }

    void unreadable_inputs_are_named() {
        const auto fault = [](const Value::List& lines) {
            const auto read = inputs_from_json(lines, 0);
            return read ? QString() : QString::fromStdString(read.error().text());
        };
        QCOMPARE(fault({"1 steer left", "9 end"}), "");
        QCOMPARE(fault({"1 steer left", 7}), "Input 2 is not a text.");
        QVERIFY(fault({"1 steer up"}).endsWith("means nothing."));
        QVERIFY(fault({"-1 steer left"}).endsWith("means nothing."));
        QVERIFY(fault({"99999999999 end"}).endsWith("means nothing."));
        for (const auto& lines : {Value::List{"5 steer left", "4 steer none"},
                                  {"5 steer left", "4 end"},
                                  {"4 end", "4 end"},
                                  {"sell", "4 end"}}) {
            QVERIFY2(fault(lines).endsWith("is out of place."), qPrintable(fault(lines)));
        }
        QCOMPARE(fault(Value::List(most_ranked_inputs, "1 steer left")), "");
        QVERIFY(fault(Value::List(most_ranked_inputs + 1, "1 steer left")).contains("at most 10000"));
    }

    void every_ranked_spot_of_the_starter_is_verified_and_replays_with_its_fights() {
        leaderboard::RankedGame game{.pack = {.content = starter_project().without_drafts()},
                                     .pack_hash = "hash"};
        const auto& content = game.pack.content;
        game.pack.manifest.rules_version = rules_version;
        for (const auto& spot : ranked_spots(content)) {
            game.spots.push_back({.plan = ranked_plan(content, spot)});
        }
        int fights = 0;
        for (const auto& spot : game.spots) {
            MoveLog log;
            Recording recording{.seed = 7};
            const auto cast =
                Bot(spot.plan, SkillProfile::of(BotSkill::average)).play(recording.seed, log, &recording);
            fights += cast.fight_progress ? 1 : 0;
            const leaderboard::Token token{"guest", "hash", game.rules_version(), spot.id(), recording.seed,
                                           0,       900'000};
            const leaderboard::SubmitRequest request{"", inputs_json(recording), cast.score};
            const auto duration_ms = std::int64_t{recording.ticks} * tick_ms;
            QCOMPARE(verify_run(game, token, request, duration_ms * 94 / 100).run.error().fault.code,
                     "too-soon");
            QVERIFY(verify_run(game, token, request, token.expires_ms).run.has_value());
            QCOMPARE(verify_run(game, token, request, token.expires_ms + 1).run.error().fault.code,
                     "token-expired");

            const auto verified = verify_run(game, token, request, duration_ms * 96 / 100);
            QCOMPARE(leaderboard::moves_json(verified.run.value().moves).list()->size(), log.size());
            const auto fields =
                replay_json(game, {.spot = &spot, .seed = recording.seed, .inputs = verified.inputs});
            const auto replayed =
                replay(content, game.pack_hash, Record::make(key_of("playtests/run"), fields));
            QVERIFY(!replayed.difference && replayed.same_content);
            QCOMPARE(replayed.outcome.score, cast.score);
        }
        QVERIFY(fights > 0);
    }

    void the_characters_that_steer_text_are_those_of_unicodes_tables() {
        for (char32_t letter = 0; letter <= 0x10FFFF; ++letter) {
            const auto category = QChar::category(letter);
            const bool steers = category == QChar::Other_Control || category == QChar::Separator_Line ||
                                category == QChar::Separator_Paragraph || QChar::isNonCharacter(letter) ||
                                (category == QChar::Other_Format && letter != 0x200C && letter != 0x200D);
            // Qt's tables may be older.
            if (steers != steers_text(letter) && (steers || category != QChar::Other_NotAssigned)) {
                QFAIL(qPrintable(QString::number(letter, 16)));
            }
            if (QChar::isSpace(letter)) {
                QCOMPARE(plain_line(('a' + QString::fromUcs4(&letter, 1) + " b").toStdString()), "a b");
            }
        }
    }

    void names_are_tidied_or_refused() {
        QCOMPARE(guest_name("  Old \u00A0 Heron ").value(), "Old Heron");
        QCOMPARE(guest_name("Zoe\u0301").value(), "Zo\u00E9");
        QCOMPARE(guest_name("   ").value(), "");
        for (const auto& name : {std::string("سمكة"), std::string("\U0001F469\u200D\U0001F680"),
                                 QString("🐟").repeated(24).toStdString()}) {
            QCOMPARE(guest_name(name).value(), name);
        }
        for (const char32_t steering : {0xAU, 0x9U, 0x1BU, 0x7FU, 0x85U, 0x61CU, 0x200BU, 0x200FU, 0x2028U,
                                        0x202EU, 0x2066U, 0xFFFFU, 0xE0041U}) {
            QVERIFY2(!guest_name(('a' + QString::fromUcs4(&steering, 1) + 'b').toStdString()),
                     qPrintable(QString::number(steering, 16)));
        }
        for (const auto& name :
             {std::string("a\0b", 3), std::string("a\uFEFFb"), std::string(25, 'a'),
              std::string(100'000, 'a'), std::string("\u3164"), std::string("\u200D\u0301")}) {
            QVERIFY(!guest_name(name));
        }
    }

    void a_token_with_any_character_changed_is_refused() {
        const leaderboard::Token token{"guest", "hash", 1, "pond", UINT32_MAX, 5, 6};
        const auto text = signed_text(token, "key");
        QCOMPARE(signed_text(leaderboard::verified_token(text, "key").value_or(leaderboard::Token()), "key"),
                 text);
        QVERIFY(!leaderboard::verified_token(text, "another key"));
        for (std::size_t at = 0; at < text.size(); ++at) {
            auto changed = text;
            changed[at] ^= 1;
            QVERIFY(!leaderboard::verified_token(changed, "key"));
            QVERIFY(!leaderboard::verified_token(text.substr(0, at), "key"));
        }
    }

    void forwarded_addresses_are_read_from_the_right_through_trusted_proxies() {
        leaderboard::TrustedProxies proxies;
        QVERIFY(proxies.add("10.0.0.0/8") && proxies.add("::1") && proxies.add("192.0.2.1"));
        QVERIFY(!proxies.add("10.1") && !proxies.add("proxy") && !proxies.add("10.0.0.0/33"));
        const auto client = [&proxies](const char* peer, const char* header) {
            return proxies.client_of(QHostAddress(peer), header).toString();
        };
        QCOMPARE(client("192.0.2.2", "203.0.113.7"), "192.0.2.2");
        QCOMPARE(client("192.0.2.1", ""), "192.0.2.1");
        QCOMPARE(client("::ffff:192.0.2.1", "198.51.100.1, 203.0.113.7, 10.2.3.4"), "203.0.113.7");
        QCOMPARE(client("::1", "203.0.113.7:4711"), "203.0.113.7");
        QCOMPARE(client("::1", "[2001:db8::7]:4711"), "2001:db8::7");
        QCOMPARE(client("::1", "2001:db8::7%words"), "2001:db8::7");
        QCOMPARE(client("10.0.0.1", "203.0.113.7, unknown"), "10.0.0.1");
        QCOMPARE(leaderboard::network_of(QHostAddress("2001:db8:1:2:3:4:5:6")), "2001:db8:1:2::");
    }
};

CREEL_SUITE(RankedTest);

} // namespace creel::test

#include "ranked_test.moc"
