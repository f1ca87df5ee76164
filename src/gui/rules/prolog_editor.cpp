#include "gui/rules/prolog_editor.h"

#include "gui/look/icons.h"
#include "gui/rules/prolog_colours.h"
#include "paint/theme.h"

#include <QApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

#include "gui/widgets/code_font.h"
#include <QScrollBar>
#include <algorithm>
#include <cmath>

namespace statewalk::gui {
namespace {

/// Selects the word or the sign at a fault's column. Without a column, it selects nothing.
QTextCursor cursorAt(const SourceFault& fault, const QTextDocument& document) {
    const QTextBlock line = document.findBlockByNumber(fault.line - 1);
    if (!line.isValid()) return {};
    QTextCursor cursor(line);
    if (fault.column == 0) return cursor;
    static const QRegularExpression word(R"(\w+|[<>=!/&]+|.|$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString ahead =
        QString::fromStdU32String(line.text().toStdU32String().substr(0, fault.column - 1));
    const QRegularExpressionMatch found = word.match(line.text(), ahead.size());
    cursor.setPosition(line.position() + static_cast<int>(found.capturedStart()));
    cursor.setPosition(line.position() + static_cast<int>(found.capturedEnd()),
                       QTextCursor::KeepAnchor);
    return cursor;
}

/// Room for a fault's mark and for the number of the last line.
int marginWidth(const QFontMetrics& metrics, int lines) {
    return metrics.height() + metrics.horizontalAdvance(QString::number(std::max(lines, 10))) + 8;
}

} // namespace

PrologEditor::PrologEditor(QWidget* parent)
    : QPlainTextEdit(parent), colours_(new PrologColours(document())), margin_(new QWidget(this)) {
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setScale(1);
    margin_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &PrologEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, margin_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &PrologEditor::showMarks);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { // new colours send it too
        const QString text = toPlainText();
        if (std::exchange(known_, text) != text) emit edited(text);
    });
}

void PrologEditor::setScale(double scale) {
    scale_ = scale;
    fitText();
}

/// Rules are hard to read when their lines wrap, so the text gives way a little to a narrow pane.
void PrologEditor::fitText() {
    constexpr int roomyColumns = 76;
    constexpr int columnsOfExamples = 52;
    const double usual = QApplication::font().pointSizeF() * scale_;
    QFont fixed = codeFont(usual);
    const double fit = width() / (roomyColumns * QFontMetricsF(fixed).horizontalAdvance(' '));
    fixed.setPointSizeF(std::floor(2 * usual * std::clamp(fit, 0.88, 1.25)) / 2);
    // It gives way further only if that lets a whole line of the examples fit.
    for (int halves = qRound(2 * fixed.pointSizeF()); halves >= 2 * 0.75 * usual; --halves) {
        const QFont smaller = codeFont(halves / 2.0);
        const double needed =
            QFontMetricsF(smaller).horizontalAdvance(QString(columnsOfExamples, 'x')) +
            marginWidth(QFontMetrics(smaller), 999) + verticalScrollBar()->sizeHint().width() +
            2 * document()->documentMargin();
        if (needed >= width()) continue;
        fixed = smaller;
        break;
    }
    if (fixed.pointSizeF() != font().pointSizeF() || fixed.family() != font().family()) {
        setFont(fixed);
        setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(' '));
    }
    placeMargin();
}

void PrologEditor::showText(const QString& text, bool undoable) {
    if (undoable && text == known_) return;
    marks_.clear();
    known_ = text;
    {
        const QSignalBlocker quiet(this);
        if (undoable) {
            selectAll();
            textCursor().insertText(text);
            moveCursor(QTextCursor::Start);
        } else {
            setPlainText(text);
        }
    }
    known_ = toPlainText();
    placeMargin();
    showMarks();
}

void PrologEditor::markFaults(const std::vector<SourceFault>& faults) {
    marks_.clear();
    for (const SourceFault& fault : faults)
        marks_.push_back({cursorAt(fault, *document()), fault.warning});
    showMarks();
}

void PrologEditor::goToFault(int index) {
    setFocus();
    if (index >= std::ssize(marks_) || marks_[index].place.isNull()) return;
    QTextCursor cursor = marks_[index].place;
    cursor.clearSelection(); // or the next key would replace the word
    setTextCursor(cursor);
}

void PrologEditor::showMarks() {
    QList<QTextEdit::ExtraSelection> looks;
    for (const auto& [place, warning] : marks_) {
        if (place.isNull() || warning) continue;
        QTextEdit::ExtraSelection line{QTextCursor(place.block()), {}};
        line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.format.setBackground(blend(theme().card, theme().warning, 0.14));
        QTextEdit::ExtraSelection word{place, {}};
        word.format.setBackground(theme().warning);
        word.format.setForeground(theme().card);
        looks << line << word;
    }
    const int cursor = textCursor().position();
    for (const int bracket : {cursor - 1, cursor}) {
        const auto partner = PrologColours::partnerOf(*document(), bracket);
        if (!partner) continue;
        for (const int at : {bracket, *partner}) {
            QTextEdit::ExtraSelection look{QTextCursor(document()), {}};
            look.cursor.setPosition(at);
            look.cursor.setPosition(at + 1, QTextCursor::KeepAnchor);
            look.format.setBackground(blend(theme().card, theme().accent, 0.3));
            look.format.setForeground(theme().text);
            looks << look;
        }
        break;
    }
    setExtraSelections(looks);
    margin_->update();
}

/// The body of a rule is indented, and the clause after a full stop is not.
void PrologEditor::startNewLine() {
    QTextCursor cursor = textCursor();
    const QTextBlock line = document()->findBlock(cursor.selectionStart());
    const int column = cursor.selectionStart() - line.position();
    const QString code = PrologColours::bareText(line).left(column).trimmed();
    static const QRegularExpression spaces(R"(^\s*)");
    QString indent = spaces.match(line.text().left(column)).captured();
    if (code.endsWith('.'))
        indent.clear();
    else if (indent.isEmpty() && (code.endsWith(":-") || code.endsWith(',') || code.endsWith(';')))
        indent = "    ";
    cursor.insertText('\n' + indent);
    setTextCursor(cursor);
}

void PrologEditor::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReadOnly() || event->key() == Qt::Key_Escape) return QPlainTextEdit::keyPressEvent(event);
    if (enter) return startNewLine();
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) return redo();
    QPlainTextEdit::keyPressEvent(event);
}

bool PrologEditor::event(QEvent* event) {
    // Qt keeps the usual keys of an editor from the window's shortcuts, but not these.
    if (event->type() == QEvent::ShortcutOverride && !isReadOnly()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void PrologEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange) return;
    colours_->rehighlight();
    showMarks();
}

void PrologEditor::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    emit focused();
}

void PrologEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitText();
    // A fault that appears below must not cover the line that is being typed.
    if (hasFocus() && event->size().height() < event->oldSize().height()) ensureCursorVisible();
}

void PrologEditor::placeMargin() {
    const int width = marginWidth(fontMetrics(), blockCount());
    setViewportMargins(width, 0, 0, 0);
    margin_->setGeometry(0, 0, width, height());
}

bool PrologEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint) paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void PrologEditor::paintMargin() {
    QPainter painter(margin_);
    const double side = fontMetrics().height();
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
        if (top > height()) break;
        const auto mark = std::ranges::find_if(marks_, [&](const Mark& each) {
            return !each.place.isNull() && each.place.block() == line;
        });
        const bool faulty = mark != marks_.end() && !mark->warning;
        const QColor colour = faulty ? theme().warning : theme().quietText;
        if (mark != marks_.end())
            paintGlyph(painter, {1, top + 1, side - 2, side - 2},
                       faulty ? Glyph::Warning : Glyph::Info, colour);
        painter.setPen(colour);
        painter.drawText(QRectF(0, top, margin_->width() - 7, side), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
        for (int row = 1; row < line.layout()->lineCount(); ++row) // where a long line goes on
            painter.drawText(
                QRectF(0, top + line.layout()->lineAt(row).y(), margin_->width() - 7, side),
                Qt::AlignRight, QStringLiteral("↪"));
    }
}

} // namespace statewalk::gui
