#include "gui/teach/lesson_shelf.h"

#include "files/read_file.h"
#include "gui/widgets/controls.h"
#include "lessons/guided/read_lesson.h"
#include "puzzles/catalog.h"
#include "search/space/graph_layout.h"
#include "search/trace/search_moment.h"
#include "session/problems.h"
#include "text/input_error.h"

#include <QDir>

namespace statewalk::gui {
namespace {

/// Returns false if the space is too large to draw on a cover.
bool drawSpaceOn(LessonCover& cover, const Puzzle& puzzle) {
    constexpr int mostBoards = 30;
    const auto graph = StateGraph::of(puzzle, {}, mostBoards);
    if (!graph) return false;
    const std::vector<Point> places = layOut(puzzle, *graph);
    if (places.empty()) return false;
    const auto stage = puzzle.stage();
    for (int node = 0; node < graph->size(); ++node)
        cover.boards.push_back({stage->miniature(graph->state(node)), places[node]});
    for (const StateGraph::Arc& arc : graph->arcs())
        cover.lines.emplace_back(places[arc.from], places[arc.to]);
    return true;
}

/// A search is shown half way over a maze, and a board with the idea that is drawn on it.
Picture coverPictureOf(const LessonStep& step, bool searching) {
    const Puzzle& puzzle = *step.puzzle;
    const auto stage = puzzle.stage();
    Moment moment = Moment::still(puzzle.start());
    moment.heuristic = "";
    if (searching && stage->showsEveryState() && !stage->showsFindings()) {
        const Trace trace(step.puzzle, step.search().options({.nodes = 2000}));
        moment = momentAt(trace, trace.length() / 2);
    }
    for (const std::string& panel : step.panels)
        if (panel.starts_with("idea/")) moment.idea = panel.substr(panel.find('/') + 1);
    moment.onPaper = true;
    Picture picture = stage->picture(moment);
    for (Sprite& sprite : picture.sprites)
        sprite.home = false;
    return picture;
}

LessonCover coverOf(const QString& path, const Lesson& lesson) {
    LessonCover cover{path, toQt(lesson.title), toQt(lesson.about)};
    const LessonStep& step = lesson.steps.at(lesson.coverStep);
    if (!step.prolog.empty() || !step.puzzle->isLoaded()) {
        cover.prolog = toQt(step.prolog.empty() ? step.puzzle->setup().source : step.prolog);
        return cover;
    }
    const std::string& view = step.laterView.empty() ? step.view : step.laterView;
    if (view != "space" || !drawSpaceOn(cover, *step.puzzle))
        cover.boards.push_back({coverPictureOf(step, view == "search"), {}});
    return cover;
}

} // namespace

PuzzlePtr makeForLesson(const Setup& setup) {
    PuzzlePtr puzzle = makePuzzle(setup);
    if (const auto reason = whyTooLarge(*puzzle)) throw InputError(*reason);
    return puzzle;
}

std::vector<LessonCover> coversOf(const QStringList& paths, const std::stop_token& cancel) {
    std::vector<LessonCover> covers;
    for (const QString& path : paths) {
        if (cancel.stop_requested()) break;
        try {
            if (const std::string bytes = readFile(path); looksLikeLesson(bytes))
                covers.push_back(coverOf(path, skimLesson(bytes, makeForLesson, {cancel})));
        } catch (const InputError&) {
            continue; // opening the file tells its author what is wrong
        }
    }
    return covers;
}

QStringList textFilesIn(const QString& folder) {
    QStringList paths;
    if (folder.isEmpty()) return paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.txt"}, QDir::Files, QDir::Name))
        paths << file.absoluteFilePath();
    return paths;
}

} // namespace statewalk::gui
