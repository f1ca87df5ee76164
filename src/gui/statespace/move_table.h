#pragma once

#include "gui/statespace/move_pictures.h"
#include "gui/statespace/space_layout.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace statewalk::gui {

/// A table of every move in a state space, in the order of StateGraph::arcs(). If there is no
/// graph, it lists the moves from one state. A row's text is made only when it is needed.
class AllMovesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Written, Before, After, Cost, Columns };

    /// One row of the table: a state, and a step from it.
    struct Fact {
        State before;
        Step step;
    };

    void setSpaceLayout(SpaceLayoutPtr spaceLayout);
    /// Highlights the moves from a state. Returns their first row, and the row after their last.
    std::pair<int, int> light(State state);
    [[nodiscard]] Fact fact(int row) const;
    /// A whole row in notation: the move, and the states before and after it.
    [[nodiscard]] QString written(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SpaceLayoutPtr spaceLayout_;
    State lit_;
    std::vector<Step> stepsFromLit_;
};

/// Writes the cells of the list, in type that can be made smaller to fit.
class MoveNotation : public QStyledItemDelegate {
public:
    void setTypeScale(double scale) { typeScale_ = scale; }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    double typeScale_ = 1;
};

/// The widget that shows an AllMovesModel.
class MoveTable : public QTableView {
    Q_OBJECT
public:
    MoveTable();

    void setSpaceLayout(const SpaceLayoutPtr& spaceLayout);
    void showMovesFrom(statewalk::State state);
    /// Writes the moves as a program would, instead of drawing them.
    void showNotation(bool shown);

signals:
    /// The chosen row has changed. `row` is empty if no row is chosen.
    void moveChosen(std::optional<int> row);
    void moveActivated(statewalk::State before, statewalk::Move move);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void measure();

    AllMovesModel model_;
    MovePictures pictures_{model_};
    MoveNotation notation_;
};

/// Gives a table the plain look that the State space view's tables share.
void makePlain(QTableView& table);

} // namespace statewalk::gui
