#include "content/art/gather.h"
#include "content/art/model_data.h"
#include "content/model/json/json_writer.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <cmath>

namespace creel::test {

class AnimationTest : public QObject {
    Q_OBJECT

    static AssetPtr asset_of(const std::string& text) {
        return assets_among({{"assets/plank.gltf", text}}).at("assets/plank.gltf");
    }

    /// Where a corner of the first triangle is, to a hundredth.
    static QString corner_at(const Asset& asset, std::size_t clip, double seconds, std::size_t corner) {
        const auto& model = *asset.data().value().model;
        QStringList parts;
        const auto points = model.pose(clip, seconds);
        for (const auto part : points.at(model.triangles.at(0).points.at(corner)).position) {
            parts << QString::number((std::round(part * 100) / 100) + 0.0);
        }
        return parts.join(' ');
    }

private Q_SLOTS:
    void clips_have_their_names_and_lengths() {
        const auto asset = asset_of(waving_plank());
        QCOMPARE(asset->data().value().clips, (std::vector<std::string>{"Turn", "Hop", "Swell"}));
        QCOMPARE(asset->data()->model->clips.at(1).seconds, 2.0);
    }

    void a_joint_turns_only_what_follows_it_and_goes_round_between_its_keys() {
        const auto asset = asset_of(waving_plank());
        QCOMPARE(corner_at(*asset, 0, 0.5, 1), "2 -1 0");
        QCOMPARE(corner_at(*asset, 0, 1.5, 1), "2.12 0.71 0");
        QCOMPARE(corner_at(*asset, 0, 2, 1), "1 2 0");
        QCOMPARE(corner_at(*asset, 0, 2, 0), "-2 -1 0");
    }

    void a_step_holds_until_its_next_key() {
        const auto asset = asset_of(waving_plank());
        QCOMPARE(corner_at(*asset, 1, 0.99, 1), "2 -1 0");
        QCOMPARE(corner_at(*asset, 1, 1, 1), "2 4 0");
    }

    void a_morph_target_comes_in_by_its_weight() {
        QCOMPARE(corner_at(*asset_of(waving_plank()), 2, 0.5, 0), "-2 -1 2");
    }

    void a_clip_whose_keys_do_not_fit_is_named() {
        auto model = json(waving_plank());
        set_value(model, {"animations", std::size_t{0}, "samplers", std::size_t{0}, "output"}, 7);
        const auto text = write_json(model);
        const auto asset = gather_asset("assets/plank.gltf", [&text](const std::string&, std::size_t) {
            return tl::expected<std::string, Message>(text);
        });
        QVERIFY(!asset->data() && asset->data().error().text().find("animations[0]") != std::string::npos);
    }
};

CREEL_SUITE(AnimationTest);

} // namespace creel::test

#include "animation_test.moc"
