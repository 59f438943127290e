#include "tests/support/models.h"

#include "content/model/json/json_writer.h"

#include <QDataStream>

#include <cmath>
#include <numbers>

namespace creel::test {
namespace {

constexpr auto plank_json = R"({
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
    "textures": [{"source": 0}],
    "images": [{"uri": "skin.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-2, -1, 0], "max": [2, 1, 0]},
                  {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
                  {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 80}, {"buffer": 0, "byteOffset": 80, "byteLength": 12}],
    "buffers": [{"uri": "plank.bin", "byteLength": 92}]})";

template <class Number>
std::string little_endian(std::initializer_list<Number> numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const auto number : numbers) {
        stream << number;
    }
    return bytes.toStdString();
}

std::string plank_buffer() {
    return little_endian<float>({-2, -1, 0, 2, -1, 0, 2, 1, 0, -2, 1, 0}) +
           little_endian<float>({0, 1, 1, 1, 1, 0, 0, 0}) + little_endian<quint16>({0, 1, 2, 0, 2, 3});
}

std::string sized(std::size_t size) {
    return little_endian({static_cast<quint32>(size)});
}

} // namespace

Files plank_files() {
    const auto skin = QByteArray::fromBase64(
        "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mP4z/AfK2KgogRORD0JAJeNX6HvBgVLAAAAAElFTkSuQmCC");
    return {{"assets/plank.gltf", plank_json},
            {"assets/plank.bin", plank_buffer()},
            {"assets/skin.png", skin.toStdString()}};
}

std::string plank_with(const Path& part, std::string_view value) {
    auto model = json(plank_json);
    set_value(model, part, json(value));
    return write_json(model);
}

std::string plank_glb(std::string_view colour) {
    auto model = json(plank_with({"buffers"}, R"([{"byteLength": 92}])"));
    model.erase("images");
    model.erase("textures");
    model["materials"] =
        json(R"([{"pbrMetallicRoughness": {"baseColorFactor": )" + std::string(colour) + "}}]");
    auto text = write_json(model);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto chunks = sized(text.size()) + "JSON" + text + sized(92) + "BIN" + '\0' + plank_buffer();
    return "glTF" + sized(2) + sized(12 + chunks.size()) + chunks;
}

std::string waving_plank() {
    const auto half = std::sqrt(0.5F);
    const auto buffer =
        plank_buffer() + little_endian<quint8>({0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}) +
        little_endian<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}) +
        little_endian<float>({0, 1, 2}) + little_endian<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, half, half}) +
        little_endian<float>({0, 0, 0, 0, 5, 0, 0, 5, 0}) + little_endian<float>({0, 0.5F, 1}) +
        little_endian<float>({0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    auto model = json(R"({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {}],
        "skins": [{"joints": [1, 2]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3}, "indices": 1,
                                    "targets": [{"POSITION": 8}]}]}],
        "animations": [
            {"name": "Turn", "samplers": [{"input": 4, "output": 5}],
             "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
            {"name": "Hop", "samplers": [{"input": 4, "output": 6, "interpolation": "STEP"}],
             "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]},
            {"name": "Swell", "samplers": [{"input": 4, "output": 7}],
             "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 80, "componentType": 5123, "count": 6, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 92, "componentType": 5121, "count": 4, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 4, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 172, "componentType": 5126, "count": 3, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 184, "componentType": 5126, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 232, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 268, "componentType": 5126, "count": 3, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 280, "componentType": 5126, "count": 4, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 328}]})");
    model["buffers"] = json(R"([{"byteLength": 328, "uri": "data:application/octet-stream;base64,)" +
                            QByteArray::fromStdString(buffer).toBase64().toStdString() + R"("}])");
    return write_json(model);
}

std::string tone_wav(double seconds, int rate, int channels) {
    std::string samples;
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
        const auto level = std::lround(16384 * std::sin(2 * std::numbers::pi * 440 * frame / rate));
        for (int channel = 0; channel < channels; ++channel) {
            samples += {static_cast<char>(level & 0xFF), static_cast<char>((level >> 8) & 0xFF)};
        }
    }
    const auto frame_bytes = static_cast<quint16>(2 * channels);
    const auto body = "WAVEfmt " + sized(16) + little_endian<quint16>({1, static_cast<quint16>(channels)}) +
                      little_endian({rate, rate * frame_bytes}) + little_endian<quint16>({frame_bytes, 16}) +
                      "data" + sized(samples.size()) + samples;
    return "RIFF" + sized(body.size()) + body;
}

Files pond_with_plank() {
    return with_field(pond(plank_files()), "fish/bass", {"look", "model"}, R"("assets/plank.gltf")");
}

} // namespace creel::test
