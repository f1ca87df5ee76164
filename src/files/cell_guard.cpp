#include "files/cell_guard.h"

#include "text/strings.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace statewalk {
namespace {

bool beginsMonthName(const QString& word) {
    static const QStringList months = [] {
        QStringList names{"Mrz"};
        for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German),
                                      QLocale(QLocale::French), QLocale(QLocale::Spanish)})
            for (int month = 1; month <= 12; ++month)
                names << locale.monthName(month);
        return names;
    }();
    return word.size() >= 3 && std::ranges::any_of(months, [&](const QString& month) {
               return month.startsWith(word, Qt::CaseInsensitive);
           });
}

} // namespace

bool looksLikeFormula(std::string_view text) {
    return text.find_first_of("\t\r") == 0 || trimmed(text).find_first_of("=+-@") == 0;
}

bool mayTurnIntoNumber(std::string_view text) {
    using Pattern = QRegularExpression;
    constexpr auto anyCase = Pattern::CaseInsensitiveOption;
    static const Pattern truth("^(true|false|wahr|falsch|vrai|faux|verdadero|falso)$", anyCase);
    static const Pattern plainNumber(R"(^(0|[1-9]\d{0,10})$)");
    static const Pattern partOfNumber(R"((?<=\d)(e(?=[-+]?\d)| ?[ap]m$))", anyCase); // 1e5, 3 pm
    static const Pattern word(R"(\p{L}+)");
    // Up to three numbers with marks between them, or one with its thousands marked.
    static const Pattern shape(R"(^([^\d\[|]*\d++){1,3}[^\d\]|]*$|^\d{1,3}([., ]\d{3})+$)");
    constexpr std::size_t longest = 255;

    if (text.size() > longest) return false;
    QString cell = QString::fromUtf8(QByteArrayView(text)).trimmed();
    if (cell.contains(truth)) return true;
    if (cell.contains(plainNumber) || cell.startsWith('\'') || !cell.contains(shape)) return false;
    cell.remove(partOfNumber);
    for (auto words = word.globalMatch(cell); words.hasNext();)
        if (!beginsMonthName(words.next().captured())) return false;
    return true;
}

std::string withoutGuard(std::string_view cell) {
    static const QRegularExpression closing(R"('($|[\s,;>\]-]))");
    if (!cell.starts_with('\'')) return std::string(cell);
    const std::string rest(cell.substr(1));
    const bool guarded = (looksLikeFormula(rest) || mayTurnIntoNumber(rest)) &&
                         !QString::fromStdString(rest).contains(closing);
    return guarded ? rest : std::string(cell);
}

} // namespace statewalk
