#pragma once

#include "session/play_session.h"

#include <QAbstractTableModel>
#include <QTreeView>

namespace statewalk::gui {

/// The timeline's path as a table. Row 0 is the start, and row n is the state after move n.
class MoveModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Number, Description, Verdict, ColumnCount };

    explicit MoveModel(const PlaySession& session);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

    void refresh();

private:
    [[nodiscard]] QString text(int row, int column) const;

    const PlaySession& session_;
    int rows_ = 0;
    int revision_ = -1;
};

/// The list of moves. Clicking a move goes to that point of the path.
class MoveList : public QTreeView {
    Q_OBJECT
public:
    explicit MoveList(PlaySession& session, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 100}; }
    QSize minimumSizeHint() const override { return {150, 50}; }

private:
    void refresh();

    PlaySession& session_;
    MoveModel model_;
    int shownRow_ = 0;
    std::optional<int> shownWasted_;
    bool refreshing_ = false;
};

} // namespace statewalk::gui
