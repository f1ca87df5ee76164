#pragma once

#include "gui/statespace/space_layout.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace statewalk::gui {

/// Every move of a space, in the order of StateGraph::arcs(); or, where there is no graph, the
/// moves from one state. A row is put into words only when it is looked at.
class AllMovesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Written, Before, After, Columns };

    struct Fact {
        State before;
        Step step;
    };

    void setSpaceLayout(SpaceLayoutPtr spaceLayout);
    /// Lights the moves from this state, and returns their first row and the one after their last.
    std::pair<int, int> light(State state);
    [[nodiscard]] Fact fact(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SpaceLayoutPtr spaceLayout_;
    State lit_;
    std::vector<Step> stepsFromLit_;
};

class MoveTable : public QTableView {
    Q_OBJECT
public:
    MoveTable();

    void setSpaceLayout(const SpaceLayoutPtr& spaceLayout);
    void showMovesFrom(statewalk::State state);

signals:
    /// Empty when no row is.
    void moveChosen(std::optional<int> row);
    void moveActivated(statewalk::State before, statewalk::Move move);

protected:
    void changeEvent(QEvent* event) override;

private:
    void measure();

    AllMovesModel model_;
};

/// The plain look that this view's tables share.
void makePlain(QTableView& table);

} // namespace statewalk::gui
