#include "content/art/gltf_material.h"

#include <algorithm>
#include <cmath>

namespace creel::gltf {
namespace {

/// These give a null value for one that is missing.
const tinygltf::Value& member_of(const tinygltf::Value& object, const char* key) {
    static const tinygltf::Value missing;
    return object.Has(key) ? object.Get(key) : missing;
}

const tinygltf::Value& extension_of(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value missing;
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : missing;
}

double number_or(const tinygltf::Value& value, double unset) {
    return value.IsNumber() ? value.GetNumberAsDouble() : unset;
}

int index_or(const tinygltf::Value& value, int unset) {
    return value.IsInt() ? value.GetNumberAsInt() : unset;
}

template <std::size_t Size>
std::array<double, Size> numbers_or(const tinygltf::Value& list, std::array<double, Size> numbers) {
    for (std::size_t index = 0; index < Size && list.ArrayLen() == Size; ++index) {
        numbers.at(index) = number_or(list.Get(static_cast<int>(index)), numbers.at(index));
    }
    return numbers;
}

/// A colour with its alpha, and the texture that it multiplies.
struct Coat {
    std::array<double, 4> factor{1, 1, 1, 1};
    int texture = -1;
    int uv_set = 0;
    const tinygltf::Value* transform = nullptr;

    void take_texture(const tinygltf::TextureInfo& info) {
        texture = info.index;
        uv_set = info.texCoord;
        transform = &extension_of(info.extensions, "KHR_texture_transform");
    }
};

Coat base_coat(const tinygltf::Material& material) {
    Coat coat;
    if (const auto& older = extension_of(material.extensions, "KHR_materials_pbrSpecularGlossiness");
        older.IsObject()) {
        const auto& info = member_of(older, "diffuseTexture");
        coat = {numbers_or(member_of(older, "diffuseFactor"), coat.factor),
                index_or(member_of(info, "index"), -1), index_or(member_of(info, "texCoord"), 0),
                &member_of(member_of(info, "extensions"), "KHR_texture_transform")};
    } else {
        const auto& given = material.pbrMetallicRoughness.baseColorFactor;
        std::copy_n(given.begin(), std::min(given.size(), coat.factor.size()), coat.factor.begin());
        coat.take_texture(material.pbrMetallicRoughness.baseColorTexture);
    }
    for (auto& part : coat.factor) {
        part = std::clamp(part, 0.0, 1.0);
    }
    return coat;
}

/// Colours that are baked with their light often come as an emissive texture over black.
void add_emission(const tinygltf::Material& material, Coat& coat, Surface& surface) {
    Triple emitted{};
    std::copy_n(material.emissiveFactor.begin(), std::min(material.emissiveFactor.size(), emitted.size()),
                emitted.begin());
    if (material.emissiveTexture.index == -1) {
        surface.glow = coat.texture == -1 ? emitted : Triple();
    } else if (surface.colour == Triple()) {
        coat.take_texture(material.emissiveTexture);
        surface.colour = emitted;
        surface.is_unlit = true;
    }
}

void read_transform(const tinygltf::Value& transform, Surface& surface) {
    const auto [left, top] = numbers_or<2>(member_of(transform, "offset"), {0, 0});
    const auto [wide, high] = numbers_or<2>(member_of(transform, "scale"), {1, 1});
    const auto angle = number_or(member_of(transform, "rotation"), 0);
    // Anticlockwise in the image, whose v runs down.
    surface.uv_frame = {{{{wide * std::cos(angle), -wide * std::sin(angle), 0},
                          {high * std::sin(angle), high * std::cos(angle), 0}}},
                        {left, top, 0}};
    surface.uv_set = index_or(member_of(transform, "texCoord"), surface.uv_set);
}

void read_opacity(const tinygltf::Material& material, double alpha, Surface& surface, TextureUse& use) {
    constexpr double never = 2;
    // Glass is mostly clear, but a viewer still shows it by its reflections.
    const auto passed = number_or(
        member_of(extension_of(material.extensions, "KHR_materials_transmission"), "transmissionFactor"), 0);
    surface.opacity = std::clamp(1 - passed, 0.25, 1.0);
    surface.is_blended = surface.opacity < 1 || material.alphaMode == "BLEND";
    if (material.alphaMode == "MASK") {
        surface.least_alpha = material.alphaCutoff <= 0 ? 0
                              : alpha > 0               ? material.alphaCutoff / alpha
                                                        : never;
        use.least_alpha = static_cast<int>(std::ceil(255 * std::min(surface.least_alpha, 1.0)));
    } else if (material.alphaMode == "BLEND") {
        surface.opacity *= alpha;
        surface.least_alpha = surface.opacity > 0 ? 0 : never;
        use.least_alpha.reset();
    }
}

Wrap wrap_of(int mode) {
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Wrap::clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror
                                                           : Wrap::repeat;
}

void read_texture(const tinygltf::Model& model, const tinygltf::Texture& texture, TextureUse& use) {
    // With both, `source` is the same picture in an older format.
    use.image = texture.source != -1
                    ? texture.source
                    : index_or(member_of(extension_of(texture.extensions, "EXT_texture_webp"), "source"), -1);
    if (const auto* sampler = item_at(model.samplers, texture.sampler)) {
        use.wraps = {wrap_of(sampler->wrapS), wrap_of(sampler->wrapT)};
        use.is_sharp = sampler->magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
}

} // namespace

tl::expected<Surface, Message> read_surface(const tinygltf::Model& model, int material, Textures& textures) {
    const auto* declared = item_at(model.materials, material);
    if (declared == nullptr) {
        return material == -1 ? tl::expected<Surface, Message>() : damaged("materials", material);
    }
    auto coat = base_coat(*declared);
    Surface surface{.colour = {coat.factor[0], coat.factor[1], coat.factor[2]},
                    .is_unlit = declared->extensions.contains("KHR_materials_unlit")};
    if (!surface.is_unlit) {
        add_emission(*declared, coat, surface);
    }
    TextureUse use;
    read_opacity(*declared, coat.factor[3], surface, use);
    if (surface.least_alpha > 1 || coat.texture == -1) {
        return surface;
    }
    if (const auto* texture = item_at(model.textures, coat.texture)) {
        read_texture(model, *texture, use);
    }
    if (use.image == -1) {
        return damaged("textures", coat.texture);
    }
    surface.uv_set = coat.uv_set;
    read_transform(*coat.transform, surface);
    return textures.find(use).map([&surface](std::size_t position) {
        surface.texture = position;
        return surface;
    });
}

} // namespace creel::gltf
