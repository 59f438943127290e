#pragma once

#include "content/model/findings/message.h"
#include "content/model/json/value.h"
#include "content/model/limits.h"

namespace creel {

struct JsonError {
    /// Whether the text is past a limit, as opposed to malformed.
    bool past_limit = false;
    int line = 1;
    Message message;
};

struct JsonDocument {
    Value root;
};

/// Reads UTF-8 JSON, with or without a BOM, CRLF and comments. A repeated key is an error.
tl::expected<JsonDocument, JsonError> read_json(std::string_view text,
                                                std::size_t most_values = limits::json_values);

} // namespace creel
