#include "content/art/sound_reader.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <cmath>

namespace creel::test {

class SoundTest : public QObject {
    Q_OBJECT

    static std::string music() { return read_text(CREEL_SOURCE_DIR "/content/coast/assets/harbour.ogg"); }

    static std::vector<SoundFrame> rest_of(SoundReader& reader) {
        std::vector<SoundFrame> frames(static_cast<std::size_t>((reader.seconds() + 1) * reader.rate()));
        frames.resize(reader.read(frames));
        return frames;
    }

    static float peak_of(const std::vector<SoundFrame>& frames) {
        return std::ranges::max(frames, {}, &SoundFrame::right).right;
    }

    static std::string changed(std::string bytes, std::size_t place, std::string_view part) {
        return bytes.replace(place, part.size(), part);
    }

private Q_SLOTS:
    void a_wav_gives_its_samples_however_its_program_wrote_the_head() {
        const auto plain = tone_wav(0.25);
        const auto with_a_list =
            plain.substr(0, 36) + std::string("LIST\3\0\0\0abc\0", 12) + plain.substr(36);
        for (const auto& bytes :
             {plain, with_a_list, changed(plain, 40, "\xff\xff\xff\xff"), tone_wav(0.25, 8000, 2)}) {
            const auto reader = SoundReader::open(bytes).value();
            const auto frames = rest_of(*reader);
            QCOMPARE(frames.size(), 2000U);
            QVERIFY(std::abs(peak_of(frames) - 0.5F) < 0.001F);
        }
    }

    void an_ogg_gives_as_much_as_it_says_and_again_after_a_rewind() {
        const auto bytes = music();
        const auto reader = SoundReader::open(bytes).value();
        const auto frames = rest_of(*reader);
        QCOMPARE(std::ssize(frames), std::lround(reader->seconds() * reader->rate()));
        QVERIFY(peak_of(frames) > 0.1F);
        reader->rewind();
        QCOMPARE(peak_of(rest_of(*reader)), peak_of(frames));
    }

    void each_fault_is_named() {
        const auto wav = tone_wav(0.1);
        const auto ogg = music();
        for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
                 {"ID3\4 and so on", "not a WAV or an Ogg Vorbis"},
                 {wav.substr(0, 500), "cut short"},
                 {changed(wav, 20, "\2"), "compressed WAV"},
                 {tone_wav(0.1, 8000, 6), "mono or stereo"},
                 {tone_wav(0.1, 1000), "4,000 to 192,000 Hz"},
                 {tone_wav(0), "no sound"},
                 {ogg.substr(0, ogg.size() - 1), "cut short"},
                 {changed(ogg, ogg.size() / 2, "torn"), "damaged"}}) {
            const auto reader = SoundReader::open(bytes);
            QVERIFY2(!reader && reader.error().text().find(words) != std::string::npos, words.c_str());
        }
    }
};

CREEL_SUITE(SoundTest);

} // namespace creel::test

#include "sound_test.moc"
