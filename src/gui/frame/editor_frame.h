#pragma once

#include "gui/rules/live_rules.h"
#include "gui/view/view.h"

class QSplitter;

namespace statewalk::gui {

class RulesPane;

/// Puts the Prolog editor beside the view on show, and carries out the commands that concern it.
class EditorFrame : public QObject {
    Q_OBJECT
public:
    /// `splitter` holds the views. The editor is put before them when it is first shown.
    EditorFrame(const ViewContext& context, QSplitter& splitter, const WorkFolder& work);

    LiveRules& rules() { return rules_; }
    TypedTexts& kept() { return kept_; }

    /// Makes the button that brings back a hidden editor. It shows only while there is one.
    QWidget* makeOpener(QWidget& row);
    /// The editor offers to hide only where the button that brings it back can be seen.
    void setHideable(bool hideable);
    /// Shows the editor, and gives it the focus.
    void open();
    /// Puts the cursor at the end of a line, counted from 0. A comment is selected, so that typing
    /// replaces it. The editor must be on show.
    void goToLine(int line);
    /// Opens the editor on a text that was typed there earlier.
    void resume(const WorkFile& file);
    /// Asks where to save the text as it stands, whether it works or not.
    void askAndSave();

signals:
    void savedAs(const QString& path);

private:
    void followPuzzle();
    void showPane(bool shown);
    void giveWayToAudience(bool presenting);
    void giveWayToTable();
    void writeHeuristic();
    void startNewRules();
    void showGraph();

    const ViewContext& context_;
    QSplitter& splitter_;
    QWidget* views_;
    QAction* traceTable_;
    TypedTexts kept_;
    LiveRules rules_;
    RulesPane* pane_ = nullptr;
    std::string shelf_;
    QString view_ = "play"; ///< the name of the view on show
    bool hideable_ = true;
    bool hiddenByHand_ = false;      ///< since this kind of puzzle came on show
    bool gaveWayToAudience_ = false; ///< the editor is hidden only because a search is presented
    bool gaveWayToTable_ = false;
    bool rulesWanted_ = true; ///< false once the user has hidden the editor of their own rules
};

} // namespace statewalk::gui
