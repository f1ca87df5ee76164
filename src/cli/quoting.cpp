#include "cli/quoting.h"

#include <nlohmann/json.hpp>

namespace statewalk::cli {
namespace {

bool isControl(char byte) {
    return static_cast<unsigned char>(byte) < ' ';
}

std::string inHex(char control) {
    constexpr std::string_view digits = "0123456789abcdef";
    return {digits[control / 16], digits[control % 16]};
}

/// `special` returns what stands for a byte, or nothing where the byte stands for itself.
std::string inQuotes(std::string_view text, char mark, std::string (*special)(char)) {
    std::string quoted(1, mark);
    for (const char byte : text) {
        if (byte == mark || byte == '\\') quoted += '\\';
        const std::string other = special(byte);
        quoted += other.empty() ? std::string(1, byte) : other;
    }
    return quoted + mark;
}

/// Recognises the terms that Prolog prints back just as they were written: whole numbers, with
/// or without slashes between them, lower-case names, and lists and structures of those.
class PlainTerm {
public:
    explicit PlainTerm(std::string_view text) : rest_(text) {}

    bool matchesWholeText() { return term(0) && rest_.empty(); }

private:
    static constexpr int deepest = 8;

    bool term(int depth) {
        if (depth > deepest) return false;
        if (take('[')) return take(']') || (terms(depth) && take(']'));
        if (!takeAll("abcdefghijklmnopqrstuvwxyz").empty())
            return !take('(') || (terms(depth) && take(')'));
        while (number())
            if (!take('/')) return true;
        return false;
    }

    bool terms(int depth) {
        while (term(depth + 1))
            if (!take(',')) return true;
        return false;
    }

    bool number() {
        const std::string_view digits = takeAll("0123456789");
        return digits.size() == 1 || (!digits.empty() && digits.front() != '0');
    }

    bool take(char mark) {
        if (!rest_.starts_with(mark)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string_view takeAll(std::string_view allowed) {
        const std::string_view run = rest_.substr(0, rest_.find_first_not_of(allowed));
        rest_.remove_prefix(run.size());
        return run;
    }

    std::string_view rest_;
};

} // namespace

std::string asDotString(std::string_view text) {
    return inQuotes(text, '"', [](char byte) -> std::string {
        if (byte == '&') return "&amp;"; // Graphviz reads entities even in plain labels
        if (byte == '\n') return "\\n";
        return isControl(byte) ? " " : "";
    });
}

std::string asJsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string asPrologTerm(std::string_view text) {
    if (PlainTerm(text).matchesWholeText()) return std::string(text);
    return inQuotes(text, '\'',
                    [](char byte) { return isControl(byte) ? "\\x" + inHex(byte) + '\\' : ""; });
}

} // namespace statewalk::cli
