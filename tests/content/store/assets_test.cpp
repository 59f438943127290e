#include "content/check/structure.h"
#include "content/model/kinds/fish.h"
#include "content/store/asset_folder.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

namespace creel::test {

class AssetsTest : public QObject {
    Q_OBJECT

    static Snapshot opened(const Sandbox& sandbox) { return load_content(sandbox.project()).value().content; }
    static AssetPtr model_of_bass(const Snapshot& content) {
        return content.find(key_of("fish/bass"))->as<Fish>().look.asset;
    }

    static QStringList packed_assets(const Sandbox& sandbox) {
        QStringList files;
        const auto exported = export_pack(opened(sandbox), sandbox.beside("game.creelpack")).value();
        for (const auto& [file, digest] : exported.manifest.entries) {
            files << QString::fromStdString(file);
        }
        return files.filter("assets/");
    }

    static std::string_view export_refusal(const Sandbox& sandbox) {
        const auto exported = export_pack(opened(sandbox), sandbox.beside("game.creelpack"));
        return exported ? "none" : exported.error().findings.at(0).code.name;
    }

private Q_SLOTS:
    void a_pack_carries_the_models_in_use_and_its_hash_follows_them() {
        const Sandbox sandbox(pond_with_plank());
        sandbox.write("assets/spare.glb", plank_glb());
        sandbox.write("assets/plank.blend", "source");
        QCOMPARE(summary(check_quickly(opened(sandbox))), QStringList());
        QCOMPARE(packed_assets(sandbox),
                 (QStringList{"assets/plank.bin", "assets/plank.gltf", "assets/skin.png"}));
        const auto pack = load_pack(sandbox.beside("game.creelpack")).value();
        QCOMPARE(model_of_bass(pack.content)->files(), plank_files());
        QCOMPARE(pack_hash(opened(sandbox)), pack.manifest.hash());
        sandbox.write("assets/skin.png", sandbox.read("assets/skin.png") + ' ');
        QVERIFY(pack_hash(opened(sandbox)) != pack.manifest.hash());
    }

    void a_missing_model_stops_an_export_and_offers_the_nearest() {
        const Sandbox sandbox(
            with_field(pond_with_plank(), "fish/bass", {"look", "model"}, R"("plonk.gltf")"));
        const auto findings = check_quickly(opened(sandbox));
        QCOMPARE(findings.size(), 1U);
        QVERIFY(summary(findings)[0].startsWith("missing-model fish/bass.json:") &&
                summary(findings)[0].endsWith("look.model"));
        QVERIFY(model_of_bass(fixed(opened(sandbox), findings))->data());
        QCOMPARE(export_refusal(sandbox), "missing-model");
    }

    void a_broken_model_stops_an_export_but_not_a_pack_that_was_shipped() {
        const Sandbox sandbox(pond_with_plank());
        sandbox.write("assets/plank.bin", "short");
        const auto findings = summary(check_quickly(opened(sandbox)));
        QVERIFY(findings.size() == 1 && findings[0].startsWith("bad-model fish/bass.json:"));
        QCOMPARE(export_refusal(sandbox), "bad-model");
        const auto content = opened(sandbox);
        QCOMPARE(summary(errors_in_use(content, content.find(key_of("spots/pond")))), QStringList());
        const auto shipped = sandbox.beside("shipped.creelpack");
        QVERIFY(write_output(make_pack(content, shipped).value().output, Force::no));
        QVERIFY(!model_of_bass(load_pack(shipped).value().content));
    }

    void a_link_brings_no_outside_file_in() {
        const Sandbox sandbox(pond_with_plank());
        QVERIFY(QFile::rename(sandbox.path_of("assets/skin.png"), sandbox.beside("private.png")));
        QVERIFY(QFile::link(sandbox.beside("private.png"), sandbox.path_of("assets/skin.png")));
        QVERIFY(check_quickly(opened(sandbox)).at(0).message.text().find("is a link") != std::string::npos);
        QCOMPARE(export_refusal(sandbox), "bad-model");
    }

    void only_a_changed_model_is_read_again() {
        const Sandbox sandbox(pond_with_plank());
        sandbox.write("assets/spare.glb", plank_glb());
        const auto before = AssetFolder::read(sandbox.project());
        sandbox.write("assets/skin.png", "");
        const auto after = AssetFolder::read(sandbox.project(), before).assets();
        QCOMPARE(after.at("assets/spare.glb"), before.assets().at("assets/spare.glb"));
        QVERIFY(!after.at("assets/plank.gltf")->data());
    }

    void an_import_brings_the_parts_and_replaces_nothing() {
        const Sandbox studio(plank_files());
        const Sandbox game(pond({{"assets/skin.png", "another"}}));
        const auto import = [&] { return import_asset(game.project(), studio.path_of("assets/plank.gltf")); };
        QCOMPARE(import().value(), "assets/plank_2/plank.gltf");
        QCOMPARE(game.read("assets/skin.png"), "another");
        QVERIFY(opened(game).assets().at("assets/plank_2/plank.gltf")->data());
        const auto files = game.files();
        QCOMPARE(import().value(), "assets/plank_2/plank.gltf");
        studio.write("assets/plank.bin", "");
        QCOMPARE(import().error().findings.at(0).code, "bad-model");
        QCOMPARE(game.files(), files);
    }
};

CREEL_SUITE(AssetsTest);

} // namespace creel::test

#include "assets_test.moc"
