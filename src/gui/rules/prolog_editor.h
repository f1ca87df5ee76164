#pragma once

#include "model/source_fault.h"

#include <QPlainTextEdit>

namespace statewalk::gui {

class PrologColours;

/// A text editor for Prolog, with colours, line numbers, matching brackets and marks for faults.
class PrologEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit PrologEditor(QWidget* parent = nullptr);

    /// Replaces the text without sending edited(). If it is `undoable`, Undo brings back the old.
    void showText(const QString& text, bool undoable);
    /// The marks stay with their lines as the text changes.
    void markFaults(const std::vector<SourceFault>& faults);
    /// Puts the cursor at the marked fault with this index, and takes the focus.
    void goToFault(int index);
    /// Sets the size of the text, roughly, as a multiple of the application's.
    void setScale(double scale);

signals:
    void edited(const QString& text);
    void focused();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Mark {
        QTextCursor place; ///< it is null for a fault that belongs to no line
        bool warning = false;
    };

    void startNewLine();
    void showMarks();
    void fitText();
    void placeMargin();
    void paintMargin();

    PrologColours* colours_;
    QWidget* margin_;
    double scale_ = 1;
    QString known_; ///< the text as it was last reported
    std::vector<Mark> marks_;
};

} // namespace statewalk::gui
