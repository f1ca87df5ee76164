#include "text/unicode_forms.h"

#include <QString>

#include <algorithm>

namespace statewalk {
namespace {

std::string normalized(std::string_view text, QString::NormalizationForm form) {
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    return ascii ? std::string(text) : QString::fromUtf8(text).normalized(form).toStdString();
}

} // namespace

std::string composed(std::string_view text) {
    return normalized(text, QString::NormalizationForm_C);
}

std::string decomposed(std::string_view text) {
    return normalized(text, QString::NormalizationForm_D);
}

} // namespace statewalk
