#include "content/exchange/tiled/tiled_writer.h"

#include "content/exchange/tiled/format/node.h"
#include "content/model/json/json_writer.h"

#include <QXmlStreamWriter>

namespace creel::tiled {
namespace {

QString qt_text(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// A line of numbers for each row of a tile layer.
std::string rows_of(const Value& layer, std::string_view line_break) {
    const auto width = static_cast<std::size_t>(parse_number(spelling(*layer.find("width"))).value_or(1));
    std::string text;
    for (std::size_t index = 0; const auto& gid : *layer.find("data")->list()) {
        text.append(index == 0 ? "" : ",").append(index % width == 0 ? line_break : "").append(spelling(gid));
        ++index;
    }
    return text;
}

void write_element(QXmlStreamWriter& xml, std::string_view name, const Value& node);

void write_children(QXmlStreamWriter& xml, const Value& node, const std::string& key, const Value& value) {
    if (key == "data") {
        xml.writeStartElement("data");
        xml.writeAttribute("encoding", "csv");
        xml.writeCharacters(qt_text(rows_of(node, "\n")) + u'\n');
        xml.writeEndElement();
    } else if (key == "image") {
        write_element(xml, key,
                      Value::Object{{"source", value},
                                    {"width", *node.find("imagewidth")},
                                    {"height", *node.find("imageheight")}});
    } else if (key == "properties") {
        xml.writeStartElement("properties");
        for (const auto& property : *value.list()) {
            write_element(xml, "property", property);
        }
        xml.writeEndElement();
    } else if (value.list() != nullptr) {
        const auto singular = key.substr(0, key.size() - 1);
        for (const auto& item : *value.list()) {
            write_element(xml, key == "layers" && item.find("objects") != nullptr ? "objectgroup" : singular,
                          item);
        }
    }
}

void write_element(QXmlStreamWriter& xml, std::string_view name, const Value& node) {
    const bool has_own_type = name == "tile" || name == "property";
    xml.writeStartElement(qt_text(name));
    for (const auto& [key, value] : *node.object()) {
        if (const auto* flag = value.flag()) {
            xml.writeAttribute(qt_text(key),
                               key == "value" ? (*flag ? "true" : "false") : (*flag ? "1" : "0"));
        } else if (value.list() == nullptr && !key.starts_with("image") && (key != "type" || has_own_type)) {
            xml.writeAttribute(qt_text(key), qt_text(spelling(value)));
        }
    }
    for (const auto& [key, value] : *node.object()) {
        write_children(xml, node, key, value);
    }
    xml.writeEndElement();
}

} // namespace

std::string xml_text(const Value& root) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    write_element(xml, spelling(*root.find("type")), root);
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string json_text(Value root) {
    // The writer would give each cell a line, but takes a number's digits as they are.
    for (auto& layer :
         root.find("layers") != nullptr ? std::span(*root["layers"].list()) : std::span<Value>()) {
        if (layer.find("data") != nullptr) {
            layer["data"] = Value::List{Value::Number{std::string(trimmed(rows_of(layer, "\n        ")))}};
        }
    }
    return write_json(root);
}

} // namespace creel::tiled
