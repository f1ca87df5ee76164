#pragma once

#include "gui/search/table_model.h"

#include <QTableView>
#include <QTextLayout>

namespace statewalk::gui {

/// Shows a TableModel with wrapped cells. Only the rows in sight are measured.
class TableGrid : public QTableView {
    Q_OBJECT
public:
    explicit TableGrid(TableModel& model);

    /// Scrolls to a row, and makes it the one from which the arrow keys move.
    void bringIntoSight(int row);
    /// A cell's text, broken into lines.
    const QTextLayout& layoutOf(int row, int column);
    /// The size at which the finished table would need no wrapping, in the usual type. For a long
    /// table, it covers only the first rows.
    [[nodiscard]] QSize naturalSize() const { return naturalSize_; }

signals:
    void rowChosen(int row);
    void copyAsked();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;

private:
    /// A cell's text, ready to paint. It is kept, since shaping text takes longer than painting it.
    struct LaidOut {
        WrittenTable::Cell cell;
        int width = 0;
        std::unique_ptr<QTextLayout> layout;
    };

    /// The largest type in which all of the finished table is in sight, or else a small one.
    [[nodiscard]] QFont fittingFont() const;
    void fitColumns();
    /// The table scrolls sideways rather than break a number or a short name.
    void widenToKeepWhole(int row, int column);
    /// Measures rows from this one, upwards or downwards, until they fill the view.
    void fitRows(int row, int direction);
    void paintRow(QPainter& painter, int row);

    TableModel& model_;
    QFont cellFont_;
    QSize naturalSize_;
    QSize fittedTo_;
    WrittenTable sample_; ///< some finished rows, which decide the widths of the columns
    std::map<std::pair<int, int>, LaidOut> laidOut_;
};

} // namespace statewalk::gui
