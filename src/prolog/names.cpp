#include "prolog/names.h"

#include <QRegularExpression>

namespace statewalk::prolog {

std::string termForName(const std::string& name) {
    static const QString number = R"((0|-?[1-9][0-9]*)(\.[0-9]{1,9})?)";
    static const QRegularExpression numbers(QRegularExpression::anchoredPattern(
        QString(R"(%1|\(%1(, ?%1)+\)|\[%1(, ?%1)*\])").arg(number)));
    static const QRegularExpression word(QRegularExpression::anchoredPattern("[a-z][A-Za-z0-9_]*"));
    const QString text = QString::fromStdString(name);
    constexpr int longestNumbers = 100;
    if ((text.size() <= longestNumbers && numbers.match(text).hasMatch()) ||
        word.match(text).hasMatch())
        return name;

    QString atom = "'";
    for (const QChar letter : text) {
        if (letter == '\'' || letter == '\\') atom += '\\';
        if (letter.category() == QChar::Other_Control)
            atom += QString::asprintf("\\x%x\\", letter.unicode());
        else
            atom += letter;
    }
    return (atom + '\'').toStdString();
}

} // namespace statewalk::prolog
