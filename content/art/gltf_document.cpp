#include "content/art/gltf_document.h"

#include "content/model/json_reader.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace creel::gltf {
namespace {

constexpr std::string_view glb_magic = "glTF";

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    std::size_t word = 0;
    for (std::size_t byte = 4; byte > 0; --byte) {
        word = (word << 8U) | static_cast<unsigned char>(bytes[offset + byte - 1]);
    }
    return word;
}

/// The first chunk of a .glb whose chunks all lie within it.
std::optional<std::string_view> json_chunk(std::string_view bytes) {
    constexpr std::size_t header = 12;
    constexpr std::size_t chunk_header = 8;
    if (bytes.size() < header + chunk_header || word_at(bytes, 8) > bytes.size()) {
        return std::nullopt;
    }
    bytes = bytes.substr(0, word_at(bytes, 8));
    auto end = header;
    while (end + chunk_header <= bytes.size()) {
        end += chunk_header + word_at(bytes, end);
    }
    if (end == header || end != bytes.size()) {
        return std::nullopt;
    }
    return bytes.substr(header + chunk_header, word_at(bytes, header));
}

/// Embedded buffers and images may be longer than one JSON value may be, and only tinygltf looks into them.
std::string without_base64(std::string_view json) {
    constexpr std::string_view mark = ";base64,";
    const auto is_digit = [](char sign) {
        return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || (sign >= '0' && sign <= '9') ||
               sign == '+' || sign == '/' || sign == '=';
    };
    std::string kept;
    for (auto at = json.find(mark); at != std::string_view::npos; at = json.find(mark)) {
        kept += json.substr(0, at + mark.size());
        json.remove_prefix(at + mark.size());
        while (!json.empty() && (is_digit(json.front()) || json.starts_with("\\/"))) {
            json.remove_prefix(1);
        }
    }
    kept += json;
    return kept;
}

tl::expected<Value, Message> read_description(std::string_view json) {
    auto document = read_json(without_base64(json), limits::model_values);
    if (!document) {
        const auto& error = document.error();
        return tl::unexpected(
            Message(error.past_limit ? phrase("Line %1: %2") : phrase("It is not glTF. Line %1: %2"),
                    {error.line, error.message}));
    }
    const auto is_object = [](const Value& value) { return value.object() != nullptr; };
    if (count_values(document->root, is_object) > limits::model_objects) {
        return tl::unexpected(Message(
            phrase(
                "It holds more than %1 objects, which is the limit. Export the fish alone, without animations."),
            {limits::model_objects}));
    }
    return std::move(document->root);
}

std::span<const Value> items_in(const Value& root, std::string_view key) {
    const auto* list = root.find(key);
    return list != nullptr && list->list() != nullptr ? *list->list() : std::span<const Value>();
}

/// Materials are drawn by their base colour alone, whatever they add to it.
bool is_understood(std::string_view extension) {
    return extension == "KHR_mesh_quantization" || extension == "KHR_texture_transform" ||
           extension == "KHR_lights_punctual" || extension.starts_with("KHR_materials_");
}

const std::string* file_of(void* asset, const std::string& relative) {
    const auto& own = **static_cast<const Asset**>(asset);
    const auto found = own.files().find(path_beside(own.path(), relative));
    return found != own.files().end() ? &found->second : nullptr;
}

/// They read the asset's own files, and never the disk.
template <class Callbacks>
Callbacks callbacks_for(const Asset*& asset) {
    Callbacks callbacks{};
    callbacks.user_data = static_cast<void*>(&asset);
    callbacks.FileExists = [](const std::string& path, void* own) { return file_of(own, path) != nullptr; };
    callbacks.ExpandFilePath = [](const std::string& path, void* /*own*/) { return path; };
    callbacks.ReadWholeFile = [](std::vector<unsigned char>* bytes, std::string* /*error*/,
                                 const std::string& path, void* own) {
        const auto* file = file_of(own, path);
        bytes->assign(file->begin(), file->end());
        return true;
    };
    callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                                  void*) { return false; };
    // From tinygltf 2.8.
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string* /*error*/, const std::string& path,
                                          void* own) {
            *size = file_of(own, path)->size();
            return true;
        };
    }
    return callbacks;
}

bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    // tinygltf has not checked that a view lies within its buffer.
    if (image->bufferView == -1) {
        std::copy_n(bytes, size, std::back_inserter(image->image));
    }
    return true;
}

} // namespace

tl::expected<std::vector<std::string>, Message> named_uris(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs")) {
        return tl::unexpected(Message(phrase("It is only a Git LFS pointer. Run git lfs pull.")));
    }
    const auto json = bytes.starts_with(glb_magic) ? json_chunk(bytes) : bytes;
    if (!json) {
        return tl::unexpected(Message(phrase("The file is cut short or damaged. Export it again.")));
    }
    const auto root = read_description(*json);
    if (!root) {
        return tl::unexpected(root.error());
    }
    const auto* about = root->find("asset");
    if (const auto* version = about != nullptr ? about->find("version") : nullptr;
        version == nullptr || version->text() == nullptr || !version->text()->starts_with("2.")) {
        return tl::unexpected(Message(phrase("It is not glTF 2. Export it again.")));
    }
    for (const auto& extension : items_in(*root, "extensionsRequired")) {
        if (extension.text() != nullptr && !is_understood(*extension.text())) {
            return tl::unexpected(Message(phrase("It needs the extension %1. Export it without that."),
                                          {in_quotes(*extension.text())}));
        }
    }
    std::vector<std::string> uris;
    std::size_t copies = 0;
    for (const auto* list : {"buffers", "images"}) {
        for (const auto& item : items_in(*root, list)) {
            const auto* uri = item.find("uri");
            if (uri != nullptr && uri->text() != nullptr && !uri->text()->starts_with("data:")) {
                uris.push_back(*uri->text());
            }
            copies += uri == nullptr && item.find("bufferView") == nullptr ? 1 : 0;
        }
    }
    // tinygltf copies a file for each time that it is named.
    if (std::ranges::sort(uris); copies > 1 || std::ranges::adjacent_find(uris) != uris.end()) {
        return tl::unexpected(Message(phrase("It lists one buffer or image twice. Export it again.")));
    }
    return uris;
}

std::string unescaped(std::string_view uri) {
    std::string plain;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const auto digits = uri.substr(at + 1, 2);
        if (uri[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
            plain += static_cast<char>(byte);
            at += 2;
        } else {
            plain += uri[at];
        }
    }
    return plain;
}

std::string path_beside(const std::string& model, const std::string& relative) {
    return (std::filesystem::path(model).parent_path() / relative).lexically_normal().generic_string();
}

tl::expected<void, Message> load(const Asset& asset, tinygltf::Model& model) {
    const auto* own = &asset;
    tinygltf::TinyGLTF reader;
    reader.SetFsCallbacks(callbacks_for<tinygltf::FsCallbacks>(own));
    reader.SetImageLoader(&keep_encoded, nullptr);
    const auto& text = asset.files().at(asset.path());
    const auto size = static_cast<unsigned>(text.size());
    std::string error;
    std::string warning;
    try {
        if (text.starts_with(glb_magic)
                ? reader.LoadBinaryFromMemory(&model, &error, &warning,
                                              std::vector<unsigned char>(text.begin(), text.end()).data(),
                                              size)
                : reader.LoadASCIIFromString(&model, &error, &warning, text.data(), size, "")) {
            return {};
        }
    } catch (const std::exception& failure) {
        error = failure.what();
    }
    return tl::unexpected(
        Message(phrase("It is not valid glTF: %1."), {in_quotes(error.substr(0, error.find('\n')))}));
}

tl::unexpected<Message> damaged(std::string_view list, int position) {
    return tl::unexpected(
        Message(phrase("Its %1[%2] is missing or damaged. Export it again."), {list, position}));
}

tl::expected<std::span<const unsigned char>, Message> view_bytes(const tinygltf::Model& model, int view) {
    const auto* part = item_at(model.bufferViews, view);
    const auto* buffer = part != nullptr ? item_at(model.buffers, part->buffer) : nullptr;
    if (buffer == nullptr || part->byteOffset > buffer->data.size() ||
        part->byteLength > buffer->data.size() - part->byteOffset) {
        return damaged("bufferViews", view);
    }
    return std::span(buffer->data).subspan(part->byteOffset, part->byteLength);
}

} // namespace creel::gltf
