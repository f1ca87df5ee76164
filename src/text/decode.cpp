#include "text/decode.h"

#include "text/input_error.h"
#include "text/message.h"

#include <array>
#include <optional>

namespace statewalk {
namespace {

constexpr char32_t unreadable = 0xfffd;

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

bool isSpace(char32_t code) {
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x205f ||
           code == 0x3000;
}

/// Byte order marks, soft hyphens, zero-width spaces, marks of direction, and DOS's end of file.
bool isInvisible(char32_t code) {
    return code == 0xfeff || code == 0xad || code == 0x200b || code == 0x2060 || code == 0x200e ||
           code == 0x200f || (code >= 0x202a && code <= 0x202e) || code == 0x1a;
}

bool endsLine(char32_t code) {
    return code == '\r' || code == '\v' || code == '\f' || code == 0x85 || code == 0x2028 ||
           code == 0x2029;
}

/// Collects characters as tidy UTF-8.
class Output {
public:
    void add(char32_t code) {
        const bool secondHalfOfLineEnd = code == '\n' && afterReturn_;
        afterReturn_ = code == '\r';
        if (secondHalfOfLineEnd || isInvisible(code)) return;
        if (endsLine(code)) code = '\n';
        if (isSpace(code)) code = ' ';
        if (code == 0 || (code >= 0x80 && code < 0xa0) || isSurrogate(code)) code = unreadable;
        encode(code);
    }

    std::string take() { return std::move(text_); }

private:
    void encode(char32_t code) {
        constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
        const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        text_ += static_cast<char>(leads[following] | code >> (6 * following));
        for (int i = following - 1; i >= 0; --i)
            text_ += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
    }

    std::string text_;
    bool afterReturn_ = false;
};

char32_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

/// Takes one character off the front, if it is well-formed UTF-8.
std::optional<char32_t> takeUtf8(std::string_view& bytes) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    char32_t code = byteAt(bytes, 0);
    const std::size_t following = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
    if ((code >= 0x80 && code < 0xc0) || code > 0xf4 || following >= bytes.size()) return {};
    if (following > 0) code &= 0x3f >> following;
    for (std::size_t i = 1; i <= following; ++i) {
        if ((byteAt(bytes, i) & 0xc0) != 0x80) return {};
        code = code << 6 | (byteAt(bytes, i) & 0x3f);
    }
    if (code < smallest[following] || code > 0x10ffff || isSurrogate(code)) return {};
    bytes.remove_prefix(following + 1);
    return code;
}

char32_t takeWindows1252(std::string_view& bytes) {
    constexpr std::u32string_view from0x80 =
        U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    const char32_t code = byteAt(bytes, 0);
    bytes.remove_prefix(1);
    return code >= 0x80 && code < 0xa0 ? from0x80[code - 0x80] : code;
}

/// Files that were pasted together mix the two encodings, so each character is judged by itself.
std::string fromSingleBytes(std::string_view bytes) {
    Output output;
    while (!bytes.empty()) {
        const auto code = takeUtf8(bytes);
        output.add(code ? *code : takeWindows1252(bytes));
    }
    return output.take();
}

enum class ByteOrder { Little, Big };

/// Without a mark, UTF-16 gives itself away by the zero half of every ASCII character.
std::optional<ByteOrder> utf16Order(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return ByteOrder::Little;
    if (bytes.starts_with("\xfe\xff")) return ByteOrder::Big;
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
        zeros[i % 2] += bytes[i] == 0;
    if (std::max(zeros[0], zeros[1]) * 8 <= bytes.size()) return {};
    return zeros[1] > zeros[0] ? ByteOrder::Little : ByteOrder::Big;
}

std::string fromUtf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::Little ? 1 : 0;
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return i + 1 < bytes.size() ? byteAt(bytes, i + high) << 8 | byteAt(bytes, i + 1 - high)
                                    : unreadable;
    };
    Output output;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if ((code & 0xfc00) == 0xd800 && (unitAt(i + 2) & 0xfc00) == 0xdc00) {
            i += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(i) & 0x3ff));
        }
        output.add(code);
    }
    return output.take();
}

} // namespace

void expectText(std::string_view bytes) {
    // The files of office programs are zip archives, and their older ones are OLE containers.
    const auto refuseAs = [](const std::string& what) {
        throw InputError(say("This is not text, but %1. Open it in the program that made it, and "
                             "use Save As to make a CSV file (\"CSV UTF-8\") or a plain text file.",
                             what));
    };
    if (bytes.starts_with("PK\x03\x04"))
        refuseAs(say("a workbook (.xlsx or .ods), a document or a zip archive"));
    if (bytes.starts_with("\xd0\xcf\x11\xe0"))
        refuseAs(say("an older Excel workbook (.xls) or Word document"));
}

std::string decodeText(std::string_view bytes) {
    if (bytes.size() > mostBytes)
        throw InputError(say("The text is larger than the limit of %1 MB.", mostMegabytes));
    expectText(bytes);
    const auto order = utf16Order(bytes);
    return order ? fromUtf16(bytes, *order) : fromSingleBytes(bytes);
}

std::string encodingNote(std::string_view bytes) {
    if (utf16Order(bytes)) return {};
    while (!bytes.empty())
        if (!takeUtf8(bytes))
            return say("The file is not Unicode, so it was read as Windows-1252 (Western "
                       "European). If letters look wrong, save it again as UTF-8: in a "
                       "spreadsheet, choose Save As and then \"CSV UTF-8\".");
    return {};
}

} // namespace statewalk
