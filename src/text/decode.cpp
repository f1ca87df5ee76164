#include "text/decode.h"

#include "text/input_error.h"
#include "text/message.h"

#include <QList>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

namespace statewalk {
namespace {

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

/// Gives line ends and spaces one spelling each, and removes what cannot be seen.
std::string normalised(const QString& text) {
    std::u16string kept;
    kept.reserve(text.size());
    bool afterReturn = false;
    for (const QChar character : text) {
        char16_t code = character.unicode();
        const bool secondHalfOfLineEnd = code == '\n' && afterReturn;
        afterReturn = code == '\r';
        if (secondHalfOfLineEnd || isInvisible(code)) continue;
        if (endsLine(code)) code = '\n';
        if (isSpace(code)) code = ' ';
        if (code == 0 || (code >= 0x80 && code < 0xa0)) code = QChar::ReplacementCharacter;
        kept += code;
    }
    return QStringView(kept).toUtf8().toStdString();
}

/// Qt 6.4 has no codec for Windows-1252, which differs from Latin-1 only in these 32 characters.
QChar fromWindows1252(unsigned char byte) {
    constexpr std::u16string_view from0x80 =
        u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    return byte >= 0x80 && byte < 0xa0 ? from0x80[byte - 0x80] : char16_t{byte};
}

/// The size of the valid UTF-8 character that the bytes begin with, or 0 if there is none.
qsizetype firstUtf8Size(QByteArrayView bytes) {
    constexpr qsizetype longest = 4;
    for (qsizetype size = 1; size <= std::min(longest, bytes.size()); ++size)
        if (bytes.first(size).isValidUtf8()) return size;
    return 0;
}

/// Files that were pasted together mix the two encodings, so each character is judged by itself.
QString fromUtf8OrWindows1252(QByteArrayView bytes) {
    QStringDecoder fromUtf8(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    if (bytes.isValidUtf8()) return fromUtf8(bytes);
    QString text;
    while (!bytes.empty()) {
        if (const qsizetype size = firstUtf8Size(bytes); size > 1) {
            text += fromUtf8(bytes.first(size));
            bytes = bytes.sliced(size);
        } else {
            text += fromWindows1252(bytes.front()); // which includes ASCII
            bytes = bytes.sliced(1);
        }
    }
    return text;
}

/// Which UTF-16 the bytes are in, if any. Without a byte order mark, UTF-16 is recognised by the
/// zero half of every ASCII character.
std::optional<QStringDecoder::Encoding> utf16Encoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return QStringDecoder::Utf16LE;
    if (bytes.starts_with("\xfe\xff")) return QStringDecoder::Utf16BE;
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
        zeros[i % 2] += bytes[i] == 0;
    if (std::max(zeros[0], zeros[1]) * 8 <= bytes.size()) return {};
    return zeros[1] > zeros[0] ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE;
}

QString fromUtf16(QByteArrayView bytes, QStringDecoder::Encoding encoding) {
    const QString decoded = QStringDecoder(encoding)(bytes);
    QString text;
    // The decoder lets half a surrogate pair through, and toUcs4() replaces it.
    for (const char32_t character : decoded.toUcs4())
        text += QChar::fromUcs4(character);
    if (bytes.size() % 2 != 0) text += QChar::ReplacementCharacter;
    return text;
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
    const auto utf16 = utf16Encoding(bytes);
    return normalised(utf16 ? fromUtf16(bytes, *utf16) : fromUtf8OrWindows1252(bytes));
}

std::string encodingNote(std::string_view bytes) {
    if (utf16Encoding(bytes) || QByteArrayView(bytes).isValidUtf8()) return {};
    return say("The file is not Unicode, so it was read as Windows-1252 (Western European). If "
               "letters look wrong, save it again as UTF-8. A spreadsheet calls that "
               "\"CSV UTF-8\".");
}

} // namespace statewalk
