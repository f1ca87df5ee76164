#include "text/table.h"

#include "text/message.h"

#include <QString>

#include <cmath>

namespace statewalk {

Cell Cell::yesOrNo(bool yes) {
    return {yes ? say("Yes") : say("No"), yes};
}

Cell Cell::count(double number) {
    return {writeCount(std::round(number)), number};
}

Cell Cell::decimal(double number, int places) {
    return {QString::number(number, 'f', places).toStdString(), number};
}

int Cell::decimals() const {
    const std::size_t point = text.find('.');
    return point == std::string::npos ? 0 : static_cast<int>(text.size() - point - 1);
}

} // namespace statewalk
