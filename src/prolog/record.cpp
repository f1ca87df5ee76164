#include "prolog/record.h"

#include <QString>

namespace statewalk::prolog {
namespace {
constexpr char endOfField = 31;
constexpr char endOfRecord = 30;
} // namespace

const std::string& Record::operator[](std::size_t index) const {
    static const std::string missing;
    return index < fields.size() ? fields[index] : missing;
}

std::string Record::line(std::size_t index, int longest) const {
    QString text = QString::fromStdString((*this)[index]).simplified();
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return (text.size() > longest ? text.left(longest) + "..." : text).toStdString();
}

double Record::number(std::size_t index) const {
    return QByteArrayView((*this)[index]).toDouble();
}

int Record::wholeNumber(std::size_t index) const {
    return QByteArrayView((*this)[index]).toInt();
}

Reply takeRecords(std::string& bytes) {
    Reply records;
    std::size_t from = 0;
    for (std::size_t end = bytes.find(endOfRecord); end != std::string::npos;
         end = bytes.find(endOfRecord, from)) {
        std::vector<std::string>& fields = records.emplace_back().fields;
        fields.reserve(4);
        for (std::size_t stop = bytes.find(endOfField, from); stop < end;
             stop = bytes.find(endOfField, from)) {
            fields.emplace_back(bytes, from, stop - from);
            from = stop + 1;
        }
        from = end + 1;
    }
    bytes.erase(0, from);
    return records;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ')
            literal.append(
                {'\\', static_cast<char>('0' + byte / 8), static_cast<char>('0' + byte % 8), '\\'});
        else if (byte == '"' || byte == '\\')
            literal.append({'\\', byte});
        else
            literal += byte;
    }
    return literal + '"';
}

} // namespace statewalk::prolog
