#include "content/art/gltf_document.h"

#include "content/art/bytes.h"
#include "content/art/gltf_description.h"
#include "content/art/gltf_numbers.h"
#include "content/model/json/json_writer.h"

#include <algorithm>
#include <charconv>

namespace creel::gltf {
namespace {

/// Empty if it is not Base64.
std::vector<unsigned char> embedded_bytes(const Description& description, std::string_view uri) {
    constexpr std::string_view mark = ";base64,";
    std::vector<unsigned char> bytes;
    if (const auto at = uri.find(mark); at != std::string_view::npos) {
        uri.remove_prefix(at + mark.size());
        auto position = description.embedded.size();
        const auto* end = std::to_address(uri.end());
        const auto* comma = std::from_chars(std::to_address(uri.begin()), end, position).ptr;
        if (position < description.embedded.size() && comma != end) {
            // tinygltf knows only a few media types, and not WebP's.
            std::string whole = "data:application/octet-stream;base64,";
            std::ranges::remove_copy(description.embedded[position], std::back_inserter(whole), '\\');
            std::string media_type;
            tinygltf::DecodeDataURI(&bytes, media_type, whole.append(comma + 1, end), 0, false);
        }
    }
    return bytes;
}

tl::expected<void, Message> read_drawn_parts(Value root, tinygltf::Model& model) {
    constexpr auto drawn =
        std::to_array<std::string_view>({"asset", "scene", "scenes", "nodes", "skins", "meshes", "materials",
                                         "textures", "samplers", "accessors", "bufferViews"});
    std::erase_if(*root.object(),
                  [&drawn](const Value::Member& part) { return std::ranges::count(drawn, part.key) == 0; });
    const auto text = write_json(std::exchange(root, {}));
    std::string error;
    std::string warning;
    try {
        if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(),
                                                     static_cast<unsigned>(text.size()), "")) {
            return {};
        }
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& failure) {
        error = failure.what();
    }
    return tl::unexpected(
        Message(phrase("It is not valid glTF: %1."), {in_quotes(error.substr(0, error.find('\n')))}));
}

} // namespace

tl::expected<Document, Message> Document::load(const Asset& asset) {
    auto description = read_description(asset.files().at(asset.path()));
    if (!description) {
        return tl::unexpected(description.error());
    }
    Document document;
    const auto bytes_of = [&](const Value& part, Bytes without_uri) {
        const auto* uri = part.find("uri") != nullptr ? part.find("uri")->text() : nullptr;
        if (uri == nullptr) {
            return without_uri;
        }
        if (!uri->starts_with("data:")) {
            return bytes_in(asset.files().at(path_beside(asset.path(), *uri)));
        }
        return Bytes(*document.decoded_.emplace_back(
            std::make_shared<std::vector<unsigned char>>(embedded_bytes(*description, *uri))));
    };
    for (const auto& buffer : description->items("buffers")) {
        const auto bytes = bytes_of(buffer, bytes_in(description->binary));
        const auto length = whole_number(buffer.find("byteLength")).value_or(-1);
        if (length < 0 || length > std::ssize(bytes)) {
            return damaged("buffers", static_cast<int>(document.buffers_.size()));
        }
        document.buffers_.push_back(bytes.first(static_cast<std::size_t>(length)));
    }
    for (const auto& image : description->items("images")) {
        document.images_.push_back({bytes_of(image, {}), whole_number(image.find("bufferView"))});
    }
    const auto animations = description->items("animations");
    document.animations_.assign(animations.begin(), animations.end());
    return read_drawn_parts(std::move(description->root), document.model_).map([&document] {
        return std::move(document);
    });
}

tl::expected<Bytes, Message> Document::view(int index) const {
    const auto* part = item_at(model_.bufferViews, index);
    const auto* buffer = part != nullptr ? item_at(buffers_, part->buffer) : nullptr;
    if (buffer == nullptr || part->byteOffset > buffer->size() ||
        part->byteLength > buffer->size() - part->byteOffset) {
        return damaged("bufferViews", index);
    }
    return buffer->subspan(part->byteOffset, part->byteLength);
}

tl::expected<Bytes, Message> Document::image(int index) const {
    const auto* image = item_at(images_, index);
    if (image == nullptr) {
        return damaged("images", index);
    }
    return image->view ? view(*image->view) : image->bytes;
}

tl::unexpected<Message> damaged(std::string_view list, int position) {
    return tl::unexpected(
        Message(phrase("Its %1[%2] is missing or damaged. Export it again."), {list, position}));
}

} // namespace creel::gltf
