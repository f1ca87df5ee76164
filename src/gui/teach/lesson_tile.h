#pragma once

#include "gui/teach/lesson_record.h"
#include "gui/teach/lesson_shelf.h"

#include <QAbstractButton>

namespace statewalk::gui {

/// One lesson in the list: a large button with its picture, its sentence and its tick.
class LessonTile : public QAbstractButton {
    Q_OBJECT
public:
    explicit LessonTile(LessonCover cover);

    [[nodiscard]] const QString& path() const { return cover_.path; }
    [[nodiscard]] const LessonRecord& record() const { return record_; }
    /// Shows the pupil's progress as it is stored now.
    void reload();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString progressInWords() const;
    void paintCover(QPainter& painter, const QRectF& area) const;
    void paintProlog(QPainter& painter, const QRectF& area) const;

    LessonCover cover_;
    LessonRecord record_;
};

} // namespace statewalk::gui
