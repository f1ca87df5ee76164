#include "gui/frame/edit_commands.h"

#include "files/read_file.h"
#include "gui/edit/edit_dialog.h"
#include "gui/edit/map_dialog.h"
#include "gui/edit/opening_dialog.h"
#include "gui/frame/view_stack.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "puzzles/catalog.h"
#include "session/opening.h"
#include "text/input_error.h"

#include "gui/frame/editor_frame.h"
#include "gui/rules/prolog_text.h"
#include "session/problems.h"
#include <QApplication>
#include <QClipboard>

namespace statewalk::gui {

EditCommands::EditCommands(const ViewContext& context, ViewStack& views, EditorFrame& editor,
                           LastState& last, QWidget* window)
    : session_(context.session), clock_(context.clock), views_(views), editor_(editor), last_(last),
      window_(window) {
    connect(context.actions.copy, &QAction::triggered, this, &EditCommands::copy);
    connect(context.actions.paste, &QAction::triggered, this, &EditCommands::paste);
    connect(context.actions.edit, &QAction::triggered, this, &EditCommands::edit);
}

void EditCommands::copy() {
    const QString selected = views_.current().selectedText();
    QApplication::clipboard()->setText(
        selected.isEmpty() ? toQt(session_.puzzle()->writeState(session_.state())) : selected);
}

void EditCommands::paste() {
    constexpr std::size_t longestReadAtOnce =
        10'000; // so that the next key acts on what was pasted
    const std::string text = QApplication::clipboard()->text().toStdString();
    const auto read = [this, text, shown = session_.puzzle(),
                       goal = session_.defaultGoal()]() -> Job::Finish {
        return [this, opening = openingOfPaste(*shown, text, goal)] {
            OpeningDialog::confirm(opening, clock_, window_,
                                   std::bind_front(&EditCommands::openPasted, this));
        };
    };
    if (text.size() > longestReadAtOnce || mayNeedProlog(text) ||
        !prologTextOf(*session_.puzzle()).isEmpty())
        return reader_.start([read](const Job::Worker&) { return read(); });
    reader_.cancel();
    try {
        read()();
    } catch (const InputError& error) {
        refusePaste(error.what());
    }
}

void EditCommands::openPasted(const PuzzlePtr& pasted) {
    session_.open(pasted);
    editor_.rules().revert();
    session_.sayWhatWasUnderstood();
    if (pasted->setup().source.empty()) return;
    last_.keepDraft(pasted); // like a drawing, a pasted map may be in no file
    last_.endDraft(LastState::Draft::Accepted);
}

void EditCommands::refusePaste(const QString& why) {
    views_.showView("play");
    session_.complain(tr("Nothing was pasted. %1").arg(why));
}

void EditCommands::edit() {
    session_.timeline().pause();
    if (isWrittenInProlog(*session_.puzzle())) return editor_.open();
    if (!session_.puzzle()->stage()->tools().empty()) {
        editMap();
        return;
    }
    auto* dialog = new EditDialog(session_.puzzle(), session_.defaultGoal(), clock_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (dialog->puzzle()->setup() != session_.puzzle()->setup())
            session_.open(dialog->puzzle());
    });
    dialog->open();
}

MapDialog* EditCommands::editMap() {
    auto* dialog = new MapDialog(session_.puzzle(), clock_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &MapDialog::drawingChanged, &last_, &LastState::keepDraft);
    connect(&last_, &LastState::failed, dialog, &MapDialog::warn);
    connect(dialog, &MapDialog::textChanged, &last_,
            [this, kind = session_.puzzle()->kindName()](const QString& text) {
                last_.keepDraftText(kind, text);
            });
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        const bool changed =
            result == QDialog::Accepted && dialog->puzzle()->setup() != session_.puzzle()->setup();
        last_.endDraft(changed ? LastState::Draft::Accepted : LastState::Draft::Discarded);
        if (!changed) return;
        session_.open(dialog->puzzle());
        session_.sayWhatWasUnderstood();
    });
    dialog->open();
    return dialog;
}

void EditCommands::resumeText(const WorkFile& file) {
    try {
        const std::string text = readFile(file.path);
        session_.switchTo(findKind(file.kind));
        editMap()->resumeText(toQt(text));
    } catch (const InputError& error) {
        showWarning(window_, error.what());
    }
}

} // namespace statewalk::gui
