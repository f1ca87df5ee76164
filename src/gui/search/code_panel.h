#pragma once

#include "session/search_run.h"

#include <QWidget>

namespace statewalk::gui {

/// Shows the algorithm's pseudo-code for the chosen options, and highlights the line that just ran.
class CodePanel : public QWidget {
    Q_OBJECT
public:
    explicit CodePanel(SearchRun& search, QWidget* parent = nullptr);

    /// The text of the highlighted line. Empty if no line is highlighted.
    [[nodiscard]] QString litLine() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isLit(const CodeLine& line) const;
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 2; }

    const SearchRun& search_;
    std::vector<CodeLine> code_;
};

} // namespace statewalk::gui
