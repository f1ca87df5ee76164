#include "gui/terminal/terminal_view.h"

#include "gui/terminal/key_bytes.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace statewalk::gui {
namespace {

constexpr double blinkPeriod = 1.2; // in seconds
constexpr double brightTime = 0.8;

bool hasBlinkingText(const vt::Screen::Row& cells) {
    return std::ranges::any_of(cells, [](const vt::Cell& cell) {
        return cell.attributes.blink && (cell.character != ' ' || cell.attributes.underline);
    });
}

} // namespace

TerminalView::TerminalView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Terminal"));
    setCursor(Qt::IBeamCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TerminalView::feed(std::string_view bytes) {
    if (bytes.empty()) return;
    const vt::Screen before = screen();
    constexpr std::size_t piece = 4096; // so that a flood is never copied whole
    for (std::size_t start = 0; start < bytes.size(); start += piece)
        terminal_.feed(vt::withCarriageReturns(bytes.substr(start, piece)));

    if (before.reversed() != screen().reversed()) update();
    for (int row = 0; row < vt::screenRows; ++row)
        if (before.cells()[row] != screen().cells()[row]) updateRow(row);
    if (before.cursor() != screen().cursor() ||
        before.cursorVisible() != screen().cursorVisible()) {
        updateRow(before.cursor().row);
        updateRow(screen().cursor().row);
    }
    if (selection_ && before.text(selection_->first, selection_->last) !=
                          screen().text(selection_->first, selection_->last))
        select({});
}

void TerminalView::updateRow(int row) {
    update((cellRect({row, 0}) | cellRect({row, vt::screenColumns - 1})).toAlignedRect());
}

void TerminalView::setClock(Clock& clock) {
    clock_ = &clock;
    connect(&clock, &Clock::tick, this, &TerminalView::advanceBlink);
}

ScreenPainter::Blink TerminalView::blink() const {
    using enum ScreenPainter::Blink;
    if (!clock_ || clock_->reducedMotion()) return Dotted;
    return blinkTime_ < brightTime ? Bright : Dim;
}

// The clock is kept awake only while there is blinking text to be seen.
void TerminalView::keepBlinking() {
    blinking_ = blink() != ScreenPainter::Blink::Dotted && isVisible() &&
                !window()->isMinimized() && std::ranges::any_of(screen().cells(), hasBlinkingText);
    if (blinking_)
        clock_->requestTick();
    else
        blinkTime_ = 0;
}

void TerminalView::advanceBlink(double seconds) {
    if (!blinking_) return;
    const bool wasBright = blinkTime_ < brightTime;
    blinkTime_ = std::fmod(blinkTime_ + seconds, blinkPeriod);
    keepBlinking();
    if (blinking_ && wasBright == (blinkTime_ < brightTime)) return;
    for (int row = 0; row < vt::screenRows; ++row)
        if (hasBlinkingText(screen().cells()[row])) updateRow(row);
}

void TerminalView::setColours(Colours colours) {
    painter_.setColours(colours);
    update();
}

void TerminalView::setInteractive(bool interactive) {
    interactive_ = interactive;
    setFocusPolicy(interactive ? Qt::StrongFocus : Qt::NoFocus);
    setAttribute(Qt::WA_InputMethodEnabled, interactive);
    if (!interactive) clearFocus();
}

QString TerminalView::selectedText() const {
    if (!selection_) return {};
    return QString::fromStdString(screen().text(selection_->first, selection_->last));
}

void TerminalView::select(std::optional<CellRange> selection) {
    if (selection_ || selection) update();
    selection_ = selection;
}

void TerminalView::selectAll() {
    select(CellRange{{}, vt::Screen::lastPlace});
}

void TerminalView::copy() const {
    if (selection_) QGuiApplication::clipboard()->setText(selectedText());
}

void TerminalView::paste() {
    const QByteArray bytes = bytesForPaste(QGuiApplication::clipboard()->text());
    if (interactive_ && !bytes.isEmpty()) emit typed(bytes);
}

bool TerminalView::wantsKey(const QKeyEvent& event) const {
    return interactive_ && (event.matches(QKeySequence::Copy) ||
                            event.matches(QKeySequence::Paste) || !bytesForKey(event).isEmpty());
}

bool TerminalView::event(QEvent* event) {
    // Otherwise the window would take Space, the full stop and the comma as its shortcuts.
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void TerminalView::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->matches(QKeySequence::Copy) && selection_)
        copy();
    else if (event->matches(QKeySequence::Paste))
        paste();
    else if (const QByteArray bytes = bytesForKey(*event, terminal_.newLineMode());
             !bytes.isEmpty())
        emit typed(bytes);
    select({}); // so that a second Ctrl+C interrupts
}

void TerminalView::inputMethodEvent(QInputMethodEvent* event) {
    if (interactive_ && !event->commitString().isEmpty())
        emit typed(bytesForPaste(event->commitString()));
}

void TerminalView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    anchor_ = painter_.placeAt(event->position());
    select({});
}

void TerminalView::mouseMoveEvent(QMouseEvent* event) {
    if (!anchor_ || !event->buttons().testFlag(Qt::LeftButton)) return;
    const vt::Place here = painter_.placeAt(event->position());
    if (selection_ || here != *anchor_)
        select(CellRange{std::min(*anchor_, here), std::max(*anchor_, here)});
}

// A word is whatever stands between spaces, so that a whole board or state is one.
void TerminalView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto [row, column] = painter_.placeAt(event->position());
    const auto inWord = [&cells = screen().cells()[row]](int at) {
        return at >= 0 && at < vt::screenColumns && cells[at].character != ' ';
    };
    anchor_.reset();
    if (event->button() != Qt::LeftButton || !inWord(column)) return;
    CellRange word{{row, column}, {row, column}};
    while (inWord(word.first.column - 1))
        --word.first.column;
    while (inWord(word.last.column + 1))
        ++word.last.column;
    select(word);
}

void TerminalView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, &TerminalView::copy)->setEnabled(selection_.has_value());
    menu->addAction(tr("&Paste"), this, &TerminalView::paste)->setEnabled(interactive_);
    menu->addAction(tr("Select &all"), this, &TerminalView::selectAll);
    menu->popup(event->globalPos());
}

void TerminalView::resizeEvent(QResizeEvent* /*event*/) {
    painter_.fit(size(), devicePixelRatio());
}

void TerminalView::paintEvent(QPaintEvent* event) {
    using enum ScreenPainter::Cursor;
    painter_.fit(size(), devicePixelRatio()); // the window may have moved to another monitor
    QPainter painter(this);
    const auto cursor = interactive_ && !hasFocus() ? Hollow : Solid;
    painter_.paint(painter, event->rect(), screen(), screen().cursorVisible() ? cursor : Hidden,
                   blink(), selection_);
    keepBlinking();
}

} // namespace statewalk::gui
