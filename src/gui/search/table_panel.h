#pragma once

#include "gui/search/table_model.h"
#include "gui/widgets/card.h"
#include "session/search_run.h"

class QBoxLayout;
class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace statewalk::gui {

class TableExport;
class TableGrid;

/// The trace table, which grows with the search, and all its controls.
class TablePanel : public Card {
    Q_OBJECT
public:
    explicit TablePanel(SearchRun& search);
    ~TablePanel() override;

    /// Turns updating on or off. The table follows the search only while it is active.
    void setActive(bool active);
    /// Puts the controls and the notes beside the rows, for a panel that is wide and low.
    void setLow(bool low);
    /// The width that a tall panel needs, and the height that a low one needs, for large type.
    [[nodiscard]] QSize roomWanted() const;

signals:
    void roomWantedChanged();

private:
    QPushButton* makeExportButton();
    [[nodiscard]] TableForm form() const;
    void offerForms();
    void rebuild();
    void refresh();
    void goToRow(int row);

    SearchRun& search_;
    std::shared_ptr<const Trace> trace_;
    TableModel model_;
    QComboBox* formChoice_;
    TableGrid* grid_;
    QPlainTextEdit* notes_;
    TableExport* export_;
    QPushButton* exportButton_;
    QBoxLayout* parts_;
    std::optional<TableForm> usualForm_; ///< of the last trace
    int cursor_ = Trace::none;
    /// Choosing an earlier row keeps the later ones in sight, up to this cursor.
    int reach_ = 0;
    int chosenRow_ = Trace::none; ///< set only while the search is going to that row
    bool active_ = false;
};

} // namespace statewalk::gui
