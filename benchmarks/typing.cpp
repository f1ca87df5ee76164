// How soon the State space view follows what is typed in the Prolog editor.

#include "gui/frame/editor_frame.h"
#include "gui/statespace/graph_view.h"
#include "session/errands.h"
#include "stage_window.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace statewalk::benchmark {

void measureTyping() {
    const NoWaitingScope neverWaits(Errands::add);
    StageWindow stage({.kind = "custom"}, "space");
    PlaySession& session = stage.window.session();
    auto& editor = *stage.window.findChild<QPlainTextEdit*>("prologText");
    const auto& graph = *stage.window.findChild<gui::GraphView*>();
    const auto isDrawn = [&] {
        return !stage.window.editor().rules().isAhead() && !session.waitsForProlog() &&
               graph.spaceLayout() && graph.spaceLayout()->puzzle == session.puzzle();
    };
    StageWindow::waitUntil(isDrawn);
    editor.setFocus();
    editor.moveCursor(QTextCursor::End);

    // Each key makes a text that Prolog has not seen, so nothing is remembered.
    std::vector<double> waits(20);
    for (double& wait : waits) {
        QElapsedTimer thinking;
        thinking.start();
        StageWindow::waitUntil([&] { return thinking.hasExpired(300); });
        wait = StageWindow::frame([&] {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Percent, {}, "%");
            QCoreApplication::sendEvent(&editor, &key);
            StageWindow::waitUntil(isDrawn);
        });
    }
    report("From the last key in the rules to the redrawn water jugs", percentile(waits, 90), 200,
           "ms");
}

} // namespace statewalk::benchmark
