#pragma once

#include "content/art/gltf_document.h"
#include "content/art/gltf_wrapping.h"

namespace creel::gltf {

/// An image, with all that a material and a sampler do to it.
struct TextureUse {
    int image = -1;
    std::array<Wrap, 2> wraps{};
    /// Whether its pixels show as squares.
    bool is_sharp = false;
    /// A pixel with at least this alpha, of 255, is solid, and any other is clear. None keeps each one's
    /// alpha.
    std::optional<int> least_alpha = 0;

    auto operator<=>(const TextureUse&) const = default;
};

/// Makes a texture for each different use of an image.
class Textures {
public:
    explicit Textures(const Document& document) : document_(document) {}

    /// Its position in the model's textures.
    tl::expected<std::size_t, Message> find(const TextureUse& use);
    std::span<const Wrapping> wrappings() const { return wrappings_; }
    std::vector<Image> take() { return std::move(textures_); }

private:
    const Document& document_;
    std::map<TextureUse, std::size_t> positions_;
    std::vector<Image> textures_;
    std::vector<Wrapping> wrappings_;
};

} // namespace creel::gltf
