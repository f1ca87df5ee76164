#pragma once

#include "print/pages.h"
#include "search/trace/trace_table.h"

#include <QTextLayout>

namespace statewalk::print {

/// Lays out the text of a cell at that width, with its old values struck out.
std::unique_ptr<QTextLayout> layOutCell(const WrittenTable::Cell& cell,
                                        const WrittenTable::Column& column, const QFont& font,
                                        double width);

/// Whether a table shows its values, or leaves all but the `given` columns for a pupil to fill in.
enum class Filling { Full, Blank };

/// Paints a written table in black, row by row, so that the caller can break it across pages.
/// The table must outlive the painter.
class TablePainter {
public:
    static constexpr int heading = -1; ///< the row of the columns' titles

    /// The font must have its size in pixels.
    TablePainter(const WrittenTable& table, const QFont& font, double width,
                 Filling filling = Filling::Full);

    /// A painter with the same font and widths, for other rows under the same columns.
    [[nodiscard]] TablePainter appliedTo(const WrittenTable& table) const;

    [[nodiscard]] const std::vector<double>& widths() const { return widths_; }
    [[nodiscard]] double heightOf(int row) const;
    /// The height of the heading and all the rows.
    [[nodiscard]] double height() const;
    /// Makes every row of a blank table at least this high.
    void setBlankRowHeight(double height) { blankRowHeight_ = height; }
    void paintRow(QPainter& painter, int row, QPointF corner,
                  const QColor& background = Qt::transparent) const;

private:
    [[nodiscard]] double padding() const { return font_.pixelSize() * 0.35; }
    [[nodiscard]] std::unique_ptr<QTextLayout> layOut(int row, std::size_t column,
                                                      double width) const;
    void shareOut(double width);

    const WrittenTable* table_;
    QFont font_;
    Filling filling_;
    std::vector<double> widths_;
    double blankRowHeight_ = 0;
};

/// The painter that addTable() uses.
TablePainter painterForPage(const WrittenTable& table, Filling filling = Filling::Full);

/// Adds a table to a document. Its heading is repeated on each page that it runs over onto. A full
/// table is followed by its notes. A blank one has none, and its rows are all equally high.
void addTable(Pages& pages, const WrittenTable& table, Filling filling = Filling::Full,
              int blankRowHeight = 0);

} // namespace statewalk::print
