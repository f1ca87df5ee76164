#pragma once

#include "text/table.h"

#include <QTableWidget>

namespace statewalk::gui {

/// Shows a Table. The chosen row stays chosen as more rows arrive.
class ResultTable : public QTableWidget {
    Q_OBJECT
public:
    ResultTable();

    void setTable(Table table);
    /// Leaves out the columns with these keys.
    void setFolded(std::vector<std::string> keys);
    /// Names the columns that are left out, in this order, until the others have room.
    void setDispensable(std::vector<std::string> keys) { dispensable_ = std::move(keys); }
    [[nodiscard]] const Table& table() const { return table_; }
    /// The height needed to show `rows` rows without scrolling.
    [[nodiscard]] int heightFor(int rows) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillColumn(int column);
    void dropColumnsToFit();
    void spreadColumns();

    Table table_;
    std::vector<std::string> folded_;
    std::vector<std::string> dispensable_;
};

} // namespace statewalk::gui
