#pragma once

#include "runtime/scene/art/features.h"
#include "runtime/scene/art/solids.h"

namespace creel {

/// Solids in a feature's own measures, and in the light of its surroundings.
class FeatureBuilder {
public:
    FeatureBuilder(Mesh& whole, const Surroundings& surroundings, const Site& site)
        : around(surroundings), mesh_(whole), site_(site) {}

    const Surroundings& around;

    float noise() { return jitter(site_.seed, ++drawn_); }
    /// A little lighter or darker.
    Colour varied(Colour colour) { return colour_of(brightened(paint(colour), 1 + (0.13F * noise()))); }

    void box(const Vec3& least, const Vec3& most, Colour colour) {
        solids::box(mesh_, at(least), at(most), seen(colour), seen(colour));
    }
    void lump(const Vec3& base, float radius, float height, Colour colour) {
        solids::lump(mesh_, at(base), radius * site_.size, height * site_.size, seen(colour),
                     site_.seed + ++drawn_);
    }
    void cone(const Vec3& base, float radius, float height, Colour colour) {
        solids::cone(mesh_, at(base), radius * site_.size, height * site_.size, seen(colour));
    }
    void pole(const Vec3& from, const Vec3& to, float first_radius, float last_radius, Colour colour) {
        solids::pole(mesh_, at(from), at(to), first_radius * site_.size, last_radius * site_.size,
                     seen(colour));
    }
    void face(const Vec3& a, const Vec3& b, const Vec3& c, Colour colour) {
        solids::face(mesh_, at(a), at(b), at(c), seen(colour));
    }
    void face(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, Colour colour) {
        solids::face(mesh_, at(a), at(b), at(c), at(d), seen(colour));
    }
    /// It sways in the wind.
    void blade(const Vec3& root, const Vec3& tip, float width, Colour colour) {
        const Vec3 half(width / 2, 0, 0);
        mesh_.triangle({at(root - half), brightened(seen(colour), 0.8F)},
                       {at(root + half), brightened(seen(colour), 0.8F)},
                       {at(tip), brightened(seen(colour), 1.2F), {0.07F * site_.size * tip.y, 0}});
    }
    /// It faces the viewer, and gives its own light in the dark.
    void window(const Vec3& least, float width, float height) {
        const auto colour = around.is_dark() ? paint({0xffd76a}) : seen({0x3b5568});
        mesh_.quad({at(least), colour}, {at(least + Vec3(width, 0, 0)), colour},
                   {at(least + Vec3(width, height, 0)), colour}, {at(least + Vec3(0, height, 0)), colour});
    }
    void glowing_spike(const Vec3& from, const Vec3& to, float radius, Colour colour) {
        solids::pole(mesh_, at(from), at(to), radius * site_.size, 0, brightened(paint(colour), 1.15F));
    }

private:
    Vec3 at(const Vec3& place) const { return site_.foot + (place * site_.size); }
    Paint seen(Colour colour) const { return around.seen(colour, site_.distance); }

    Mesh& mesh_;
    Site site_;
    int drawn_ = 0;
};

/// From `Feature::cabin` on.
void add_building(FeatureBuilder& shape, Feature feature);

} // namespace creel
