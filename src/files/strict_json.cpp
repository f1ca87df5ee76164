#include "files/strict_json.h"

#include <QString>

namespace statewalk {
namespace {

/// Takes a string in quotation marks off the front of `rest`, and returns it as strict JSON. In a
/// file that was edited by hand it may hold real tabs and line ends, and needless backslashes.
std::string takeStrictString(std::string_view& rest) {
    constexpr std::string_view escapes = "\"\\/bfnrtu";
    std::string strict = "\"";
    std::string lineEnds; // put after the string, so that later lines keep their numbers
    std::size_t at = 1;
    for (; at < rest.size() && rest[at] != '"'; ++at) {
        if (rest[at] == '\\' && at + 1 < rest.size()) {
            ++at;
            if (escapes.find(rest[at]) != escapes.npos) strict += '\\';
        }
        if (rest[at] == '\n') lineEnds += '\n';
        if (static_cast<unsigned char>(rest[at]) < ' ')
            strict += QString::asprintf("\\u%04x", rest[at]).toStdString();
        else
            strict += rest[at];
    }
    if (at < rest.size()) strict += rest[at++];
    rest.remove_prefix(at);
    return strict + lineEnds;
}

} // namespace

std::string asStrictJson(std::string_view text) {
    constexpr int deepest = 1024;
    std::string strict;
    for (int depth = 0; !text.empty() && depth <= deepest;) {
        const char next = text.front();
        if (next == '"') {
            strict += takeStrictString(text);
            continue;
        }
        if (next == '[' || next == '{') ++depth;
        if (next == ']' || next == '}') --depth;
        strict += next;
        text.remove_prefix(1);
    }
    return strict;
}

} // namespace statewalk
