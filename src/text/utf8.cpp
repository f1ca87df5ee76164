#include "text/utf8.h"

#include <QList>
#include <QStringDecoder>

#include <bit>

namespace statewalk::vt {
namespace {

// QStringDecoder can wait for the rest of a character by itself, but how many replacement
// characters it then gives depends on where the stream was cut. So it gets whole characters only.

bool continuesCharacter(unsigned char byte) {
    return std::countl_one(byte) == 1;
}

std::size_t bytesInCharacter(unsigned char firstByte) {
    const int ones = std::countl_one(firstByte);
    return ones >= 2 && ones <= 4 ? ones : 1;
}

char32_t decodeCharacter(std::string_view bytes) {
    using enum QStringDecoder::Flag;
    QStringDecoder decoder(QStringDecoder::Utf8, Stateless | ConvertInitialBom);
    const QString character = decoder(bytes);
    return decoder.hasError() ? replacementCharacter : character.toUcs4().front();
}

} // namespace

std::u32string Utf8Decoder::decode(std::string_view bytes) {
    std::u32string characters;
    for (const char byte : bytes) {
        if (!unfinished_.empty() && !continuesCharacter(byte)) {
            characters += replacementCharacter;
            unfinished_.clear();
        }
        if (const auto ascii = static_cast<unsigned char>(byte); ascii < 0x80) {
            characters += ascii;
            continue;
        }
        unfinished_ += byte;
        if (unfinished_.size() < bytesInCharacter(unfinished_.front())) continue;
        characters += decodeCharacter(unfinished_);
        unfinished_.clear();
    }
    return characters;
}

std::string toUtf8(std::u32string_view characters) {
    QString text; // QString::fromUcs4() would drop a leading U+FEFF
    for (const char32_t character : characters) {
        const bool valid = character <= QChar::LastValidCodePoint && !QChar::isSurrogate(character);
        text += QChar::fromUcs4(valid ? character : replacementCharacter);
    }
    return text.toStdString();
}

} // namespace statewalk::vt
