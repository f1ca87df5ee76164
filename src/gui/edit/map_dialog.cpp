#include "gui/edit/map_dialog.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/flow_layout.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/tab_order.h"
#include "paint/parts.h"
#include "paint/theme.h"
#include "session/problems.h"
#include "text/input_error.h"
#include "ui_map_dialog.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace statewalk::gui {
namespace {
constexpr std::size_t longestText = 300'000; // a text box takes seconds to lay out much more

QIcon iconOf(const Tool& tool) {
    return paintedIcon([lines = tool.icon](QPainter& painter, const QRectF& area, QIcon::Mode) {
        painter.translate(area.topLeft());
        painter.scale(area.width() / 24, area.height() / 24);
        painter.setPen(QPen(theme().text, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const std::vector<Point>& line : lines)
            painter.drawPolyline(toPolygon(line));
    });
}

} // namespace

MapDialog::MapDialog(PuzzlePtr puzzle, Clock& clock, QWidget* parent)
    : QDialog(parent), original_(puzzle), puzzle_(std::move(puzzle)),
      tools_(puzzle_->stage()->tools()), board_(new BoardView(clock, BoardView::Use::Editing)),
      field_(new AnswerField(board_)), ui_(std::make_unique<Ui::MapDialog>()) {
    ui_->setupUi(this);
    if (parent) resize(parent->size() - QSize(60, 50));
    QFont fixed(QStringLiteral("DejaVu Sans Mono"));
    fixed.setStyleHint(QFont::Monospace);
    ui_->text->setFont(fixed);
    ui_->boardLayout->addWidget(board_);
    ui_->undoStroke->setIcon(icon(Glyph::Undo));
    bindButton(ui_->undoButton, ui_->undoStroke);
    ui_->redoStroke->setIcon(icon(Glyph::Redo));
    bindButton(ui_->redoButton, ui_->redoStroke);
    ui_->notice->setMinimumHeight(2 * fontMetrics().lineSpacing() + 28); // so the board keeps still
    addToolButtons();
    setTabOrderFromLayout(*this);

    connect(ui_->undoStroke, &QAction::triggered, this, [this] { travel(earlier_, later_); });
    connect(ui_->redoStroke, &QAction::triggered, this, [this] { travel(later_, earlier_); });
    connect(ui_->text, &QPlainTextEdit::textChanged, this,
            [this] { emit textChanged(ui_->text->toPlainText()); });
    connect(board_, &BoardView::touched, this, [this] {
        readAnswer();
        newStroke_ = true;
    });
    connect(field_, &AnswerField::entered, this, &MapDialog::readAnswer);
    connect(field_, &AnswerField::tabbed, this, &MapDialog::askNext);
    connect(field_, &AnswerField::escaped, this, [this] {
        field_->dismiss();
        showHelp();
    });
    connect(board_, &BoardView::reacted, this, &MapDialog::respond);
    chooseTool(0);
}

MapDialog::~MapDialog() = default;

void MapDialog::addToolButtons() {
    int index = 0;
    for (const Tool& tool : tools_) {
        QPushButton* button = makeButton(withoutMnemonics(tool.title));
        button->setCheckable(true);
        if (!tool.icon.empty()) button->setIcon(iconOf(tool));
        button->setToolTip(toQt(tool.help));
        ui_->toolRowLayout->insertWidget(index, button);
        toolButtons_.addButton(button, index++);
    }
    toolButtons_.addButton(ui_->asText, index);
    FlowLayout::install(*ui_->toolRow);
    connect(&toolButtons_, &QButtonGroup::idClicked, this, &MapDialog::chooseTool);
}

void MapDialog::chooseTool(int index) {
    const bool typed = hasUnreadText();
    if (readAnswer() && readText()) {
        tool_ = index;
        showPuzzle();
        if (typed)
            ui_->notice->setRemark({toQt(puzzle_->summary()) + '\n' + ui_->notice->remark().text});
        if (editsText())
            ui_->text->setFocus();
        else
            board_->setFocus();
    }
    toolButtons_.button(tool_)->setChecked(true);
}

void MapDialog::respond(const Reaction& reaction) {
    if (field_->question()) return field_->setFocus(); // its text must be mended first
    if (reaction.redrawn) change(reaction.redrawn);
    if (!reaction.whatNext.empty()) ui_->notice->setRemark({toQt(reaction.whatNext)});
    if (!reaction.refusal.empty())
        ui_->notice->setRemark({toQt(reaction.refusal), Remark::Mood::Warning});
    if (reaction.question) ask(*reaction.question);
}

void MapDialog::ask(const Question& question) {
    field_->ask(question);
    ui_->notice->setRemark({toQt(question.text)});
}

bool MapDialog::readAnswer() {
    const std::optional<Question> question = field_->question();
    if (!question) return true;
    try {
        if (field_->text() != toQt(question->suggestion))
            change(question->answer(field_->text().toStdString()));
    } catch (const InputError& error) {
        warn(error.what());
        field_->selectAll();
        return false;
    }
    field_->dismiss();
    showHelp();
    return true;
}

void MapDialog::askNext() {
    const std::optional<Question> question = field_->question();
    if (!question || !readAnswer() || !question->next) return;
    newStroke_ = true;
    ask(question->next(*puzzle_));
}

void MapDialog::change(PuzzlePtr puzzle) {
    if (std::exchange(newStroke_, false)) earlier_.push(puzzle_, estimateBytes(*puzzle_));
    later_ = {};
    puzzle_ = std::move(puzzle);
    showPuzzle();
    emit drawingChanged(puzzle_);
}

void MapDialog::travel(UndoStack<PuzzlePtr>& from, UndoStack<PuzzlePtr>& to) {
    if (!readText()) return;
    readAnswer();
    field_->dismiss();
    if (from.empty()) return;
    to.push(puzzle_, estimateBytes(*puzzle_));
    puzzle_ = from.pop();
    newStroke_ = true;
    showPuzzle();
    emit drawingChanged(puzzle_);
}

void MapDialog::showPuzzle() {
    ui_->undoStroke->setEnabled(!earlier_.empty());
    ui_->redoStroke->setEnabled(!later_.empty());
    ui_->pages->setCurrentWidget(editsText() ? ui_->textPage : ui_->boardPage);
    if (editsText()) {
        const std::string source = puzzle_->setup().source;
        const QSignalBlocker quiet(ui_->text);
        ui_->text->setReadOnly(source.size() > longestText);
        ui_->text->setPlainText(ui_->text->isReadOnly() ? tr("This is too large to edit as text.")
                                                        : toQt(source));
        return ui_->notice->setRemark({toQt(puzzle_->stage()->howToEdit())});
    }
    board_->setTool(tool_, tools_[tool_].strokes);
    board_->setStage(puzzle_->stage(), puzzle_->start());
    showHelp();
}

void MapDialog::showHelp() {
    const std::string invitation = board_->stage().invitationToDraw();
    const auto obstacle = invitation.empty() ? puzzle_->obstacle() : std::nullopt;
    if (!invitation.empty() && tool_ == 0) return ui_->notice->setRemark({toQt(invitation)});
    const QString help = toQt(tools_[tool_].help);
    ui_->notice->setRemark({obstacle ? help + '\n' + toQt(obstacle->why) : help});
}

void MapDialog::warn(const QString& text) {
    ui_->notice->setRemark({text, Remark::Mood::Warning});
}

void MapDialog::resumeText(const QString& text) {
    chooseTool(static_cast<int>(tools_.size()));
    ui_->text->setReadOnly(false);
    ui_->text->setPlainText(text);
    ui_->text->document()->setModified(true);
}

bool MapDialog::hasUnreadText() const {
    return editsText() && ui_->text->document()->isModified();
}

bool MapDialog::readText() {
    if (!hasUnreadText()) return true;
    try {
        newStroke_ = true;
        change(withSourceText(*puzzle_, ui_->text->toPlainText().toStdString()));
        return true;
    } catch (const InputError& error) {
        ui_->notice->setRemark({error.what(), Remark::Mood::Warning});
        return false;
    }
}

void MapDialog::accept() {
    if (readAnswer() && readText()) QDialog::accept();
}

void MapDialog::reject() {
    readAnswer();
    field_->dismiss();
    if (!hasUnreadText() && puzzle_->setup() == original_->setup()) return QDialog::reject();
    askToChoose(this, tr("You have changed the drawing. Do you want to keep your changes?"),
                {{tr("Keep my changes"), [this] { accept(); }},
                 {tr("Throw them away"), [this] { QDialog::reject(); }}},
                tr("Go on drawing"));
}

} // namespace statewalk::gui
