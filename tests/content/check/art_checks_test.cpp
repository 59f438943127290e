#include "runtime/pipeline/check.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

namespace creel::test {

class ArtChecksTest : public QObject {
    Q_OBJECT

    struct Use {
        const char* record;
        Path field;
        const char* value;
    };

    static Files gallery() {
        auto files = pond_with_plank();
        files.insert({{"assets/wave.gltf", waving_plank()},
                      {"assets/ping.wav", tone_wav(0.1)},
                      {"assets/drone.wav", tone_wav(10.1, 4000)},
                      {"assets/torn.wav", tone_wav(0.1).substr(0, 99)},
                      {"assets/torn.png", files.at("assets/skin.png").substr(0, 50)},
                      {"assets/huge.png", std::string(files.at("assets/skin.png")).replace(18, 1, "@")},
                      {"assets/web.ttf", "wOF2 and so on"}});
        return files;
    }

    static Snapshot opened(const Sandbox& sandbox) { return load_content(sandbox.project()).value().content; }

private Q_SLOTS:
    void an_asset_that_cannot_be_used_is_found_with_its_cause_and_stops_an_export() {
        for (const auto& [use, code, words] : std::vector<std::tuple<Use, std::string_view, const char*>>{
                 {{"project", {"theme", "logo"}, R"("elsewhere.png")"}, "missing-asset", "no file"},
                 {{"project", {"theme", "logo"}, R"("ping.wav")"}, "missing-asset", "one of: .png"},
                 {{"project", {"theme", "map"}, R"("torn.png")"}, "bad-asset", "damaged"},
                 {{"project", {"theme", "map"}, R"("huge.png")"}, "bad-asset", "4096"},
                 {{"project", {"theme", "font"}, R"("web.ttf")"}, "bad-asset", "TrueType"},
                 {{"project", {"sounds", "bite"}, R"("drone.wav")"}, "bad-asset", "10 seconds"},
                 {{"project", {"angler", "model"}, R"("lost.glb")"}, "missing-model", "no file"},
                 {{"spots/pond", {"scenery", "music"}, R"("torn.wav")"}, "bad-asset", "cut short"},
                 {{"spots/pond", {"scenery", "props"}, R"([{"model": "lost.glb"}])"},
                  "missing-model",
                  "no file"},
                 {{"fish/pike", {"look"}, R"({"model": "wave.gltf", "clips": {"swim": "Trun"}})"},
                  "missing-clip",
                  "no clip named"}}) {
            const Sandbox sandbox(with_field(gallery(), use.record, use.field, use.value));
            const auto findings = check_quickly(opened(sandbox));
            QVERIFY2(findings.size() == 1, use.value);
            QCOMPARE(findings[0].code.name, code);
            QVERIFY2(findings[0].message.text().find(words) != std::string::npos,
                     findings[0].message.text().c_str());
            QVERIFY2(!export_pack(opened(sandbox), sandbox.beside("game.creelpack")), use.value);
            if (code != "bad-asset") {
                QVERIFY2(summary(check_quickly(fixed(opened(sandbox), findings))).isEmpty(), use.value);
            }
        }
    }

    void a_pack_holds_every_type_that_is_used_and_nothing_else() {
        auto files = with_field(gallery(), "project", {"sounds", "bite"}, R"("ping.wav")");
        files = with_field(files, "spots/pond", {"scenery"},
                           R"({"music": "drone.wav", "props": [{"model": "wave.gltf"}]})");
        const Sandbox sandbox(with_field(files, "project", {"theme", "logo"}, R"("skin.png")"));
        QVERIFY(export_pack(opened(sandbox), sandbox.beside("game.creelpack")));
        const auto pack = load_pack(sandbox.beside("game.creelpack")).value();
        QStringList usable;
        for (const auto& [path, asset] : pack.content.assets()) {
            usable << (asset->data() ? QString::fromStdString(path).mid(7) : "broken");
        }
        QCOMPARE(usable.join(' '), "drone.wav ping.wav plank.gltf skin.png wave.gltf");
        QCOMPARE(pack.manifest.rules_version, 1);
    }
};

CREEL_SUITE(ArtChecksTest);

} // namespace creel::test

#include "art_checks_test.moc"
