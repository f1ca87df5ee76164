#pragma once

#include "gui/terminal/screen_painter.h"
#include "session/clock.h"
#include "terminal/terminal.h"

#include <QPointer>
#include <QWidget>

namespace statewalk::gui {

/// A VT100 in the window: bytes go in through feed(), and keys come out through typed().
class TerminalView : public QWidget {
    Q_OBJECT

public:
    using Colours = TerminalColours;

    explicit TerminalView(QWidget* parent = nullptr);

    /// Shows a program's output, whose lines end in LF without CR.
    void feed(std::string_view bytes);
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): QWidget's means the monitor
    [[nodiscard]] const vt::Screen& screen() const { return terminal_.screen(); }

    /// Lets text blink by this clock. Without a clock it is marked as under reduced motion.
    void setClock(Clock& clock);
    void setColours(Colours colours);
    /// Sets whether the terminal accepts typing. Text can be selected and copied either way.
    void setInteractive(bool interactive);

    [[nodiscard]] QRectF cellRect(vt::Place place) const { return painter_.cellRect(place); }
    [[nodiscard]] QString selectedText() const;
    void selectAll();
    void copy() const;
    void paste();

    [[nodiscard]] QSize sizeHint() const override { return {500, 310}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {250, 155}; }

signals:
    void typed(const QByteArray& bytes);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    void select(std::optional<CellRange> selection);
    void updateRow(int row);
    [[nodiscard]] ScreenPainter::Blink blink() const;
    void keepBlinking();
    void advanceBlink(double seconds);

    vt::Terminal terminal_;
    ScreenPainter painter_;
    QPointer<Clock> clock_;
    bool blinking_ = false; ///< the view has asked the clock for a tick
    double blinkTime_ = 0;  ///< seconds since the text last became bright
    bool interactive_ = false;
    std::optional<vt::Place> anchor_; ///< where a drag began
    std::optional<CellRange> selection_;
};

} // namespace statewalk::gui
