#include "text/sort_key.h"

#include <QString>

#include <algorithm>

namespace statewalk {

std::string sortKeyOf(std::string_view name) {
    if (std::ranges::all_of(name, [](char c) { return c >= '0' && c <= '9'; }))
        return std::string(name.size(), '\1').insert(0, 1, '\0').append(1, '\0').append(name);
    QString letters = QString::fromUtf8(name).normalized(QString::NormalizationForm_D);
    letters.removeIf([](QChar letter) { return letter.isMark(); });
    return letters.toCaseFolded().toStdString().append(1, '\0').append(name);
}

} // namespace statewalk
