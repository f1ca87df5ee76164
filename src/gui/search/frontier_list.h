#pragma once

#include "gui/board/miniature.h"
#include "session/search_run.h"

#include <QAbstractTableModel>
#include <QTreeView>

namespace statewalk::gui {

/// The frontier as a table, in the order in which its nodes will be taken.
class FrontierModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Number, StateText, G, H, F, ColumnCount };
    /// The most rows to list. Every row makes a step slower, and few people read further.
    static constexpr int mostRows = 100;

    void show(std::shared_ptr<const Trace> trace, int cursor);
    /// The node on a row. It is Trace::none for the last row, which stands for all unlisted nodes.
    [[nodiscard]] int nodeOn(int row) const {
        return row < std::ssize(nodes_) ? nodes_[row] : Trace::none;
    }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Trace> trace_;
    std::vector<int> nodes_;
    int unlisted_ = 0;
};

/// The list that shows the frontier at the search's current step. A state without a name is shown
/// as a picture.
class FrontierList : public QTreeView {
    Q_OBJECT
public:
    explicit FrontierList(SearchRun& search, QWidget* parent = nullptr);

    /// Turns updating on or off. The list follows the search only while it is active.
    void setActive(bool active);

    QSize sizeHint() const override { return {200, 100}; }
    QSize minimumSizeHint() const override { return {150, 70}; }

signals:
    void nodeChosen(int node);

protected:
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

private:
    void refresh();

    const SearchRun& search_;
    FrontierModel model_;
    std::shared_ptr<const Trace> trace_;
    std::optional<Miniature> miniature_;
    bool active_ = false;
};

} // namespace statewalk::gui
