#pragma once

#include "gui/rules/live_rules.h"
#include "gui/view/view.h"
#include "gui/widgets/notice.h"

class QLabel;
class QPushButton;

namespace statewalk::gui {

class FaultList;
class PrologEditor;

/// The editor for a puzzle's rules or a heuristic, with its faults and a line on how it stands.
class RulesPane : public QWidget {
    Q_OBJECT
public:
    RulesPane(const ViewContext& context, LiveRules& rules);

    PrologEditor& editor() { return *editor_; }
    /// Shows or hides the button Hide.
    void setHideable(bool hideable);
    /// Adds a warning that the text cannot be kept on disk. An empty text removes it.
    void warnOfDisk(const QString& why);

signals:
    /// The user has typed into an empty editor.
    void begunFromNothing();

private:
    QWidget* makeHeader();
    QWidget* makeProposal();
    void fitProposal();
    void addProposal();
    void takeText(const QString& text);
    void suitPuzzle();
    void suitAudience();
    void showJudgement();
    void runAtPrompt() const;
    [[nodiscard]] Remark remark() const;

    const ViewContext& context_;
    LiveRules& rules_;
    QLabel* heading_;
    QPushButton* hide_ = nullptr;
    PrologEditor* editor_;
    FaultList* faults_;
    PrologEditor* proposed_;
    QWidget* proposal_;
    Notice* status_;
    std::string lastProposal_;
    bool handwritten_ = false; ///< the text was typed into an empty editor, and not pasted
    QString diskWarning_;
};

} // namespace statewalk::gui
