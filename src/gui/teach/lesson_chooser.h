#pragma once

#include "gui/teach/lesson_shelf.h"
#include "session/job.h"

#include <QDialog>

class QGridLayout;
class QPushButton;

namespace statewalk::gui {

class LessonTile;

/// The list of lessons: those that come with the program, and then the teacher's own.
class LessonChooser : public QDialog {
    Q_OBJECT
public:
    /// `materials` is the school's folder of class material, or empty.
    LessonChooser(const QString& materials, QWidget* parent);

    [[nodiscard]] const std::vector<LessonTile*>& tiles() const { return tiles_; }
    [[nodiscard]] bool loading() const { return reader_.running(); }

signals:
    void chosen(const QString& path);
    void fileWanted();
    void ticksCleared();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void addTiles(const std::vector<LessonCover>& covers);
    void askToClearTicks();

    QGridLayout* grid_;
    QPushButton* clear_;
    std::vector<LessonTile*> tiles_;
    Job reader_;
};

} // namespace statewalk::gui
