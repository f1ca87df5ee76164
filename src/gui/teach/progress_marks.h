#pragma once

#include <QWidget>

namespace statewalk::gui {

class LessonRun;
struct LessonRecord;

/// Paints a ring that fills as the tasks are done. Only when they all are does it get a tick.
void paintProgressMark(QPainter& painter, const QRectF& area, int done, int tasks);

/// A lesson's mark, drawn large for its last page.
class LessonMark : public QWidget {
public:
    explicit LessonMark(const LessonRecord& record) : record_(record) { setFixedHeight(110); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LessonRecord& record_;
};

/// A row with a mark for each page of the open lesson. A click on a mark goes to its page.
class PageMarks : public QWidget {
    Q_OBJECT
public:
    explicit PageMarks(LessonRun& run);

    QSize sizeHint() const override { return {100, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double markPitch() const;

    LessonRun& run_;
};

} // namespace statewalk::gui
