#include "gui/teach/lesson_chooser.h"

#include "gui/teach/lesson_tile.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "gui/widgets/panels.h"
#include "gui/widgets/tab_order.h"
#include "lessons/guided/built_in.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace statewalk::gui {
namespace {

constexpr int tilesInARow = 5;

} // namespace

LessonChooser::LessonChooser(const QString& materials, QWidget* parent)
    : QDialog(parent), grid_(new QGridLayout), clear_(makeButton(tr("Clear the ticks..."))) {
    setWindowTitle(tr("Lessons"));
    auto* shelf = new QWidget;
    auto* rows = new QVBoxLayout(shelf);
    rows->setContentsMargins({});
    rows->addLayout(grid_);
    rows->addStretch();
    grid_->setSpacing(10);
    for (int column = 0; column < tilesInARow; ++column)
        grid_->setColumnStretch(column, 1);
    QScrollArea* scroll = makeScrolling(shelf, tr("Lessons"));
    scroll->setFocusPolicy(Qt::NoFocus);

    QPushButton* file = makeButton(tr("Open a lesson of your own..."));
    QPushButton* leave = makeButton(tr("Close"));
    clear_->setEnabled(false);
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Choose a lesson"), 1.6), 1);
    for (QPushButton* button : {file, clear_, leave})
        top->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(scroll, 1);
    resize(QSize(1240, 660).boundedTo(parent->size() - QSize(20, 20)));

    connect(qApp, &QApplication::focusChanged, scroll, [scroll, shelf](QWidget*, QWidget* now) {
        if (now && shelf->isAncestorOf(now)) scroll->ensureWidgetVisible(now, 0, 0);
    });
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    connect(clear_, &QPushButton::clicked, this, &LessonChooser::askToClearTicks);
    connect(file, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted();
    });
    // The school's folder may be slow to answer, so the built-in lessons come first.
    reader_.start([this, materials, own = ownLessons()](const Job::Worker& worker) {
        worker.post(
            [this, covers = coversOf(builtInLessons(), worker.stop())] { addTiles(covers); });
        QStringList paths = textFilesIn(materials) + own;
        paths.removeDuplicates();
        return [this, covers = coversOf(paths, worker.stop())] { addTiles(covers); };
    });
}

void LessonChooser::addTiles(const std::vector<LessonCover>& covers) {
    const bool first = tiles_.empty();
    for (const LessonCover& cover : covers) {
        const auto place = static_cast<int>(tiles_.size());
        LessonTile* tile = tiles_.emplace_back(new LessonTile(cover));
        grid_->addWidget(tile, place / tilesInARow, place % tilesInARow);
        tile->show();
        if (!tile->record().done.empty()) clear_->setEnabled(true);
        connect(tile, &LessonTile::clicked, this, [this, tile] {
            accept();
            emit chosen(tile->path());
        });
    }
    const auto next = std::ranges::find_if(
        tiles_, [](const LessonTile* tile) { return !tile->record().complete(); });
    if (first && next != tiles_.end()) (*next)->setFocus();
}

bool LessonChooser::focusNextPrevChild(bool next) {
    return moveFocusIn(*this, next);
}

/// Several pupils may take turns at one computer.
void LessonChooser::askToClearTicks() {
    const auto clear = [this] {
        for (LessonTile* tile : tiles_) {
            if (tile->record().done.empty()) continue;
            if (const QString why = LessonRecord().store(tile->path()); !why.isEmpty())
                return showWarning(this, why);
            tile->reload();
        }
        clear_->setEnabled(false);
        emit ticksCleared();
    };
    askToChoose(this, tr("Every lesson will be marked as not started."),
                {{tr("Clear the ticks"), clear}}, tr("Cancel"));
}

} // namespace statewalk::gui
