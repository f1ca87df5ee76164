#include "print/table_painter.h"

#include "paint/theme.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace statewalk::print {
namespace {

constexpr QChar wordBreak = u'\u200b'; // a space of no width, at which a line may end
constexpr QChar narrowSpace = u'\u202f';

/// Lets a line end after any step of a long path, and keeps a number beside its node if that is
/// short.
QString withBreaksOfList(QString value) {
    constexpr int longestName = 14;
    static const QRegularExpression afterStep("(→|,(?=\\D))");
    if (value.section(" (", 0, 0).size() > longestName)
        value.replace(afterStep, QString("\\1") + wordBreak);
    if (const auto number = value.lastIndexOf(" (");
        number > 0 && number - value.lastIndexOf(wordBreak) - 1 <= longestName)
        value[number] = QChar::Nbsp;
    return value;
}

double longestWordOf(const QTextLayout& layout) {
    const QTextLine line = layout.lineAt(0);
    const QString text = layout.text();
    double longest = 0;
    for (int begin = 0, end = 0; end < text.size(); ++end) {
        if (text[end] != ' ' && text[end] != wordBreak && end + 1 < text.size()) continue;
        longest = std::max(longest, std::abs(line.cursorToX(end + 1) - line.cursorToX(begin)));
        begin = end + 1;
    }
    return longest;
}

/// Widens columns towards their targets. Those that ask for little get it all, and the others share
/// the rest equally. Returns the room that is left.
double growFairly(std::vector<double>& widths, const std::vector<double>& targets, double room) {
    const auto lack = [&](std::size_t column) {
        return std::max(0.0, targets[column] - widths[column]);
    };
    std::vector<std::size_t> modestFirst(widths.size());
    std::iota(modestFirst.begin(), modestFirst.end(), 0);
    std::ranges::sort(modestFirst, {}, lack);
    for (auto waiting = static_cast<double>(widths.size());
         const std::size_t column : modestFirst) {
        const double share = std::min(lack(column), room / waiting--);
        widths[column] += share;
        room -= share;
    }
    return room;
}

} // namespace

std::unique_ptr<QTextLayout> layOutCell(const WrittenTable::Cell& cell,
                                        const WrittenTable::Column& column, const QFont& font,
                                        double width) {
    QTextCharFormat struckOut;
    struckOut.setFontStrikeOut(true);
    struckOut.setForeground(theme().quietText);
    QList<QTextLayout::FormatRange> formats;
    QString text;
    for (const WrittenTable::Value& value : cell) {
        if (!text.isEmpty()) text += column.separator();
        QString words = QString::fromStdString(value.text);
        if (column.isList) words = withBreaksOfList(words);
        // The line sticks out on both sides, or it would be lost in the bar of a 4 or an A.
        if (value.struckOut) words = narrowSpace + words + narrowSpace;
        if (value.struckOut)
            formats.append(
                {static_cast<int>(text.size()), static_cast<int>(words.size()), struckOut});
        text += words;
    }
    auto layout = std::make_unique<QTextLayout>(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    double top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
        top += line.height();
    }
    layout->endLayout();
    return layout;
}

TablePainter::TablePainter(const WrittenTable& table, const QFont& font, double width,
                           Filling filling)
    : table_(&table), font_(font), filling_(filling) {
    shareOut(width);
}

TablePainter TablePainter::appliedTo(const WrittenTable& table) const {
    TablePainter other = *this;
    other.table_ = &table;
    return other;
}

/// A column first gets room for its longest word, and then as much as it can to avoid wrapping.
void TablePainter::shareOut(double width) {
    constexpr double endless = 1e6;
    const std::size_t count = table_->columns.size();
    std::vector<double> needs(count);
    std::vector<double> wishes(count);
    for (std::size_t column = 0; column < count; ++column) {
        for (int row = heading; row < std::ssize(table_->rows); ++row) {
            const auto line = layOut(row, column, endless);
            wishes[column] = std::max(wishes[column], line->maximumWidth());
            needs[column] = std::max(needs[column], longestWordOf(*line));
        }
        // Handwriting is larger than print.
        if (filling_ == Filling::Blank && !table_->columns[column].given)
            wishes[column] = std::max(wishes[column] * 1.3, font_.pixelSize() * 5.0);
        needs[column] += 2 * padding() + 2;
        wishes[column] += 2 * padding() + 2;
    }
    std::vector<double> modestWishes(count);
    for (std::size_t column = 0; column < count; ++column)
        modestWishes[column] = std::min(wishes[column], needs[column] + 4.0 * font_.pixelSize());
    widths_.assign(count, 0);
    double room = growFairly(widths_, modestWishes, growFairly(widths_, needs, width));

    // The longer a column's lists, the more it gets of what is left.
    const double lack = std::reduce(wishes.begin(), wishes.end()) - (width - room);
    const double granted = lack > room ? room / lack : 1;
    for (std::size_t column = 0; column < count; ++column)
        widths_[column] += (wishes[column] - widths_[column]) * granted;
    room -= lack * granted;
    for (double& each : widths_)
        each *= width / std::max(1.0, width - room);
}

std::unique_ptr<QTextLayout> TablePainter::layOut(int row, std::size_t column, double width) const {
    const WrittenTable::Column& kind = table_->columns[column];
    if (row != heading) return layOutCell(table_->rows[row][column], kind, font_, width);
    QFont bold = font_;
    bold.setBold(true);
    return layOutCell({{kind.title}}, {}, bold, width);
}

double TablePainter::heightOf(int row) const {
    const bool blank = filling_ == Filling::Blank && row != heading;
    double height = blank ? font_.pixelSize() * 2.2 : 0;
    for (std::size_t column = 0; column < widths_.size(); ++column)
        if (!blank || table_->columns[column].given)
            height = std::max(
                height,
                layOut(row, column, widths_[column] - 2 * padding())->boundingRect().height());
    return std::max(std::ceil(height + 2 * padding()), blank ? blankRowHeight_ : 0);
}

double TablePainter::height() const {
    double sum = 0;
    for (int row = heading; row < std::ssize(table_->rows); ++row)
        sum += heightOf(row);
    return sum;
}

void TablePainter::paintRow(QPainter& painter, int row, QPointF corner,
                            const QColor& background) const {
    const double height = heightOf(row);
    painter.save();
    for (std::size_t column = 0; column < widths_.size(); ++column) {
        painter.setPen(QPen(Qt::gray, font_.pixelSize() / 17.0));
        painter.setBrush(row == heading ? QColor(235, 235, 235) : background);
        painter.drawRect(QRectF(corner, QSizeF(widths_[column], height)));
        painter.setPen(Qt::black);
        if (row == heading || filling_ == Filling::Full || table_->columns[column].given)
            layOut(row, column, widths_[column] - 2 * padding())
                ->draw(&painter, corner + QPointF(padding(), padding()));
        corner.rx() += widths_[column];
    }
    painter.restore();
}

TablePainter painterForPage(const WrittenTable& table, Filling filling) {
    QFont font = Pages::font(Pages::Type::Plain);
    font.setPixelSize(30);
    return {table, font, Pages::width, filling};
}

void addTable(Pages& pages, const WrittenTable& table, Filling filling, int blankRowHeight) {
    TablePainter painter = painterForPage(table, filling);
    painter.setBlankRowHeight(blankRowHeight);
    const auto heightOf = [&](int row) { return static_cast<int>(painter.heightOf(row)); };
    const int headingHeight = heightOf(TablePainter::heading);
    const auto add = [&](int row) {
        painter.paintRow(pages.painter(), row, pages.take(heightOf(row)).topLeft());
    };
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        const int top = pages.take(0).top();
        pages.keepTogether(heightOf(row) + (row == 0 ? headingHeight : 0));
        if (row == 0 || pages.take(0).top() < top) add(TablePainter::heading);
        add(row);
    }
    pages.take(Pages::lineHeight / 3);
    if (filling == Filling::Full)
        for (const std::string& note : table.notes)
            pages.addParagraph(note);
}

} // namespace statewalk::print
