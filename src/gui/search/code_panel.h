#pragma once

#include "session/search_run.h"

#include <QWidget>

namespace statewalk::gui {

/// The algorithm's pseudo-code under the rules in force, with the line that has just run lit.
class CodePanel : public QWidget {
    Q_OBJECT
public:
    explicit CodePanel(SearchRun& search, QWidget* parent = nullptr);

    /// Empty when none is.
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
