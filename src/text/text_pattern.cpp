#include "text/text_pattern.h"

#include <QRegularExpression>

namespace statewalk {

TextPattern::TextPattern(const char* expression)
    : expression_(std::make_shared<QRegularExpression>(
          expression, QRegularExpression::CaseInsensitiveOption |
                          QRegularExpression::MultilineOption |
                          QRegularExpression::UseUnicodePropertiesOption)) {}

std::optional<std::string> TextPattern::find(std::string_view text) const {
    constexpr std::size_t mostSearched = 8'000; // bytes
    const QString beginning = QString::fromUtf8(text.substr(0, mostSearched));
    const QRegularExpressionMatch match = expression_->match(beginning);
    if (!match.hasMatch()) return {};
    return match.captured(1).toStdString();
}

} // namespace statewalk
