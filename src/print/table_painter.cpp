#include "print/table_painter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace statewalk::print {

std::unique_ptr<QTextLayout> layOutCell(const WrittenTable::Cell& cell,
                                        const WrittenTable::Column& column, const QFont& font,
                                        double width) {
    QTextCharFormat struckOut;
    struckOut.setFontStrikeOut(true);
    QList<QTextLayout::FormatRange> formats;
    QString text;
    for (const WrittenTable::Value& value : cell) {
        if (!text.isEmpty()) text += column.separator();
        QString words = QString::fromStdString(value.text);
        if (column.isList) words.replace(" (", "\u00a0("); // a number stays beside its node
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

TablePainter::TablePainter(const WrittenTable& table, QFont font, double width, Filling filling)
    : table_(table), font_(std::move(font)), filling_(filling) {
    shareOut(width);
}

void TablePainter::shareOut(double width) {
    constexpr double endless = 1e6;
    const std::size_t count = table_.columns.size();
    std::vector<double> wishes(count);
    for (std::size_t column = 0; column < count; ++column) {
        for (int row = heading; row < std::ssize(table_.rows); ++row)
            wishes[column] = std::max(wishes[column], layOut(row, column, endless)->maximumWidth());
        // Handwriting is larger than print.
        if (filling_ == Filling::Blank && !table_.columns[column].given)
            wishes[column] = std::max(wishes[column] * 1.3, font_.pixelSize() * 5.0);
        wishes[column] += 2 * padding() + 2;
    }

    // Narrow columns get all that they wish for, and the wide ones share the rest equally.
    std::vector<std::size_t> narrowFirst(count);
    std::iota(narrowFirst.begin(), narrowFirst.end(), 0);
    std::ranges::sort(narrowFirst, {}, [&](std::size_t column) { return wishes[column]; });
    widths_.resize(count);
    double left = width;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t column = narrowFirst[i];
        widths_[column] = std::min(wishes[column], left / static_cast<double>(count - i));
        left -= widths_[column];
    }
    for (double& each : widths_)
        each *= width / (width - left);
}

std::unique_ptr<QTextLayout> TablePainter::layOut(int row, std::size_t column, double width) const {
    const WrittenTable::Column& kind = table_.columns[column];
    if (row != heading) return layOutCell(table_.rows[row][column], kind, font_, width);
    QFont bold = font_;
    bold.setBold(true);
    return layOutCell({{kind.title}}, {}, bold, width);
}

double TablePainter::heightOf(int row) const {
    const bool blank = filling_ == Filling::Blank && row != heading;
    double height = blank ? font_.pixelSize() * 2.2 : 0;
    for (std::size_t column = 0; column < widths_.size(); ++column)
        if (!blank || table_.columns[column].given)
            height = std::max(
                height,
                layOut(row, column, widths_[column] - 2 * padding())->boundingRect().height());
    return std::ceil(height + 2 * padding());
}

double TablePainter::height() const {
    double sum = 0;
    for (int row = heading; row < std::ssize(table_.rows); ++row)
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
        if (row == heading || filling_ == Filling::Full || table_.columns[column].given)
            layOut(row, column, widths_[column] - 2 * padding())
                ->draw(&painter, corner + QPointF(padding(), padding()));
        corner.rx() += widths_[column];
    }
    painter.restore();
}

void addTable(Pages& pages, const WrittenTable& table, Filling filling) {
    QFont font = Pages::font(Pages::Type::Plain);
    font.setPixelSize(30);
    const TablePainter painter(table, font, Pages::width, filling);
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
