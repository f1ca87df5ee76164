#include "gui/edit/map_dialog.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/notice.h"
#include "session/problems.h"
#include "text/input_error.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedLayout>

namespace statewalk::gui {
namespace {
constexpr std::size_t longestText = 300'000; // a text box takes seconds to lay out much more
} // namespace

MapDialog::MapDialog(PuzzlePtr puzzle, Clock& clock, QWidget* parent)
    : QDialog(parent), original_(puzzle), puzzle_(std::move(puzzle)),
      tools_(puzzle_->stage()->tools()), board_(new BoardView(clock, BoardView::Use::Editing)),
      text_(new QPlainTextEdit), notice_(new Notice) {
    setWindowTitle(tr("Draw"));
    resize(parent ? parent->size() - QSize(60, 50) : QSize(900, 640));
    QFont fixed(QStringLiteral("DejaVu Sans Mono"));
    fixed.setStyleHint(QFont::Monospace);
    text_->setFont(fixed);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setAccessibleName(tr("Text"));
    auto* card = new Card;
    pages_ = new QStackedLayout;
    (new QVBoxLayout(card))->addLayout(pages_);
    pages_->addWidget(board_);
    pages_->addWidget(text_);

    QAction* undoAction =
        addAction(icon(Glyph::Undo), tr("Undo"), QKeySequence::Undo, this, &MapDialog::undo);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(makeButton(undoAction));
    bottom->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeToolRow());
    column->addWidget(notice_);
    column->addWidget(card, 1);
    column->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &MapDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MapDialog::reject);
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this] { emit textChanged(text_->toPlainText()); });
    connect(board_, &BoardView::touched, this, [this] { newStroke_ = true; });
    connect(board_, &BoardView::reacted, this, &MapDialog::respond);
    chooseTool(0);
}

QLayout* MapDialog::makeToolRow() {
    auto* row = new FlowLayout;
    const auto add = [&](const QString& title) {
        QPushButton* button = makeButton(title);
        button->setCheckable(true);
        toolButtons_.addButton(button, row->count());
        row->addWidget(button);
    };
    for (const Tool& tool : tools_)
        add(withoutMnemonics(tool.title));
    add(tr("As text"));
    connect(&toolButtons_, &QButtonGroup::idClicked, this, &MapDialog::chooseTool);
    return row;
}

void MapDialog::chooseTool(int index) {
    const bool typed = hasUnreadText();
    if (readText()) {
        tool_ = index;
        showPuzzle();
        if (typed) notice_->setRemark({toQt(puzzle_->summary()) + '\n' + notice_->remark().text});
        pages_->currentWidget()->setFocus();
    }
    toolButtons_.button(tool_)->setChecked(true);
}

void MapDialog::respond(const Reaction& reaction) {
    if (reaction.redrawn) change(reaction.redrawn);
    if (!reaction.whatNext.empty()) notice_->setRemark({toQt(reaction.whatNext)});
    if (!reaction.refusal.empty())
        notice_->setRemark({toQt(reaction.refusal), Remark::Mood::Warning});
    if (reaction.question) ask(*reaction.question);
}

void MapDialog::ask(const Question& question) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toQt(tools_.at(tool_).title));
    dialog->setLabelText("<p>" + toQt(question.text).toHtmlEscaped() + "</p>");
    dialog->setTextValue(toQt(question.suggestion));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, question](const QString& answer) {
                try {
                    change(question.answer(answer.toStdString()));
                } catch (const InputError& error) {
                    notice_->setRemark({error.what(), Remark::Mood::Warning});
                    ask({error.what(), answer.toStdString(), question.answer});
                }
            });
    dialog->open();
}

void MapDialog::change(PuzzlePtr puzzle) {
    if (std::exchange(newStroke_, false)) earlier_.push(puzzle_, estimateBytes(*puzzle_));
    puzzle_ = std::move(puzzle);
    showPuzzle();
    emit drawingChanged(puzzle_);
}

void MapDialog::undo() {
    if (earlier_.empty()) return;
    puzzle_ = earlier_.pop();
    showPuzzle();
    emit drawingChanged(puzzle_);
}

void MapDialog::showPuzzle() {
    const bool asText = tool_ == std::ssize(tools_);
    pages_->setCurrentIndex(asText ? 1 : 0);
    if (asText) {
        const std::string source = puzzle_->setup().source;
        const QSignalBlocker quiet(text_);
        text_->setReadOnly(source.size() > longestText);
        text_->setPlainText(text_->isReadOnly() ? tr("This is too large to edit as text.")
                                                : toQt(source));
        return notice_->setRemark({toQt(puzzle_->stage()->howToEdit())});
    }
    board_->setTool(tool_, tools_[tool_].strokes);
    board_->setStage(puzzle_->stage(), puzzle_->start());
    const auto obstacle = puzzle_->obstacle();
    const QString help = toQt(tools_[tool_].help);
    notice_->setRemark({obstacle ? help + '\n' + toQt(obstacle->why) : help});
}

void MapDialog::warn(const QString& text) {
    notice_->setRemark({text, Remark::Mood::Warning});
}

void MapDialog::resumeText(const QString& text) {
    chooseTool(static_cast<int>(tools_.size()));
    text_->setReadOnly(false);
    text_->setPlainText(text);
    text_->document()->setModified(true);
}

bool MapDialog::hasUnreadText() const {
    return pages_->currentWidget() == text_ && text_->document()->isModified();
}

bool MapDialog::readText() {
    if (!hasUnreadText()) return true;
    try {
        newStroke_ = true;
        change(withSourceText(*puzzle_, text_->toPlainText().toStdString()));
        return true;
    } catch (const InputError& error) {
        notice_->setRemark({error.what(), Remark::Mood::Warning});
        return false;
    }
}

void MapDialog::accept() {
    if (readText()) QDialog::accept();
}

void MapDialog::reject() {
    if (!hasUnreadText() && puzzle_->setup() == original_->setup()) return QDialog::reject();
    askToChoose(this, tr("You have changed the drawing. Do you want to keep your changes?"),
                {{tr("Keep my changes"), [this] { accept(); }},
                 {tr("Throw them away"), [this] { QDialog::reject(); }}},
                tr("Go on drawing"));
}

} // namespace statewalk::gui
