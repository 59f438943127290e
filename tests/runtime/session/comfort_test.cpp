#include "tests/runtime/session/session_driver.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <cmath>

namespace creel::test {

class ComfortTest : public QObject {
    Q_OBJECT

    struct AtPond : SessionDriver {
        explicit AtPond(const Files& files = pond()) {
            session.open(content_of(files), nullptr);
            resize(390, 844);
            tick();
        }

        /// Of the left side, over two seconds, after any fade.
        std::vector<std::int16_t> background() {
            std::vector<std::int16_t> samples(2UL * 2 * 44'100);
            session.mix_background(samples);
            session.mix_background(samples);
            return samples;
        }
    };

    static int peak_of(const std::vector<std::int16_t>& samples) { return std::ranges::max(samples); }

private Q_SLOTS:
    void a_rebound_key_steers_and_the_usual_one_comes_back_on_request() {
        AtPond player;
        QVERIFY(player.press_all({"options", "keys", "bind:Left"}));
        player.keys("J Escape Escape Space");
        const auto steering_with = [&player](const char* key) {
            player.session.take(Command::key(key));
            player.tick();
            const auto value = player.game.run()->cast().dive.steering.value;
            player.session.take({Command::Type::key_up, key});
            return value;
        };
        QVERIFY(steering_with("J") < 0 && !player.platform.kept.bindings.empty());
        QVERIFY(player.press_all({"pause", "options", "keys", "reset_keys"}));
        player.keys("Escape Escape Escape");
        QVERIFY(steering_with("J") == 0 && steering_with("Left") < 0);
    }

    void each_setting_has_its_own_sound_and_the_volumes_rule_it() {
        AtPond player;
        const auto lake = player.background();
        QVERIFY(peak_of(lake) > 500 && peak_of(lake) < 30'000);
        QVERIFY(lake !=
                AtPond(with_field(pond(), "spots/pond", {"scenery", "setting"}, R"("cave")")).background());
        const auto loud = peak_of(player.session.samples_of(Cue::bite));
        QVERIFY(player.press_all({"options", "less:volume", "less:volume"}));
        QVERIFY(peak_of(player.session.samples_of(Cue::bite)) < loud);
        for (int step = 0; step < Settings::full_volume; ++step) {
            QVERIFY(player.press("less:music_volume"));
        }
        QVERIFY(!player.session.has_background());
    }

    void a_studios_cue_and_music_replace_the_generated_ones() {
        auto files = with_field(pond({{"assets/ping.wav", tone_wav(0.5)}}), "project", {"sounds", "bite"},
                                R"("ping.wav")");
        AtPond player(
            with_field(files, "spots/pond", {"scenery"}, R"({"music": "ping.wav", "ambience": "ping.wav"})"));
        QVERIFY(std::abs(std::ssize(player.session.samples_of(Cue::bite)) - 22'050) < 10);
        const auto samples = player.background();
        int rises = 0;
        for (std::size_t at = 2; at < samples.size(); at += 2) {
            rises += samples[at - 2] < 0 && samples[at] >= 0 ? 1 : 0;
        }
        QVERIFY2(std::abs(rises - 880) <= 4, qPrintable(QString::number(rises)));
    }

    void larger_text_is_larger_and_reduced_motion_stills_the_scenery() {
        AtPond player;
        QVERIFY(player.press("options"));
        const auto size_of_back = [&player] { return player.find("back")->children.at(0).look.font_size; };
        const auto usual = size_of_back();
        QVERIFY(player.press("large_text") && size_of_back() > usual);
        const auto scenery_moves = [&player] {
            const auto before = player.session.scene().solids.back().placements;
            player.tick();
            return player.session.scene().solids.back().placements != before;
        };
        QVERIFY(scenery_moves() && player.press("reduced_motion") && !scenery_moves());
    }
};

CREEL_SUITE(ComfortTest);

} // namespace creel::test

#include "comfort_test.moc"
