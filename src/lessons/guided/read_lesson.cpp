#include "lessons/guided/read_lesson.h"

#include "lessons/guided/figures.h"
#include "lessons/guided/lesson_lines.h"
#include "lessons/guided/lesson_mistakes.h"
#include "lessons/guided/prolog_text.h"
#include "lessons/guided/puzzle_lines.h"
#include "lessons/guided/read_task.h"
#include "lessons/guided/stage_directions.h"
#include "model/waiting.h"
#include "prolog/program.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/config.h"
#include "text/decode.h"
#include "text/reading.h"
#include "text/strings.h"

#include <span>

namespace statewalk {
namespace {

using Section = std::span<const LessonLine>;
constexpr int newestLessonFormat = 3;

/// How much of a lesson is read. Its figures may take long to work out.
enum class Extent { Whole, Scenes };

class LessonReader {
public:
    LessonReader(const PuzzleMaker& make, const Progress& progress, Extent extent)
        : make_(make), progress_(progress), extent_(extent) {}

    Lesson read(Section lines) {
        auto heading = std::ranges::find(lines, "##", &LessonLine::name);
        for (const LessonLine& line : Section(lines.begin(), heading))
            mistakes_.noting(line.number, [&] { readPreamble(line); });
        if (lesson_.title.empty())
            mistakes_.note(1, say("Begin with the lesson's title: # My lesson"));
        if (heading == lines.end())
            mistakes_.note(1, say("There is no step. Begin each one so: ## Its title"));
        while (heading != lines.end()) {
            const auto next = std::ranges::find(heading + 1, lines.end(), "##", &LessonLine::name);
            readStep({heading, next});
            heading = next;
        }
        mistakes_.report();
        return lesson_;
    }

private:
    void readPreamble(const LessonLine& line) {
        if (line.name == "@format") {
            lesson_.format = readWholeNumber(line.text).value_or(0);
            if (lesson_.format < 1 || lesson_.format > newestLessonFormat)
                throw InputError(
                    say("This program reads lessons up to format %1. This one may need "
                        "a newer Statewalk.",
                        newestLessonFormat));
        } else if (line.name == "@about") {
            lesson_.about = say(line.text.c_str());
        } else if (line.name == "#" && lesson_.title.empty()) {
            lesson_.title = say(line.text.c_str());
        } else if (!line.name.empty() || !line.text.empty()) {
            throw InputError(say("This belongs in a step. Begin one so: ## Its title"));
        }
    }

    /// The scene comes first, wherever its lines stand, since the words quote figures from it.
    /// It goes on from the model answer of the step before.
    void readStep(Section lines) {
        step_ = {.line = lines.front().number,
                 .puzzle = step_.model ? step_.model : step_.puzzle,
                 .view = step_.view,
                 .algorithm = step_.algorithm,
                 .heuristic = step_.heuristic,
                 .rules = step_.rules,
                 .prolog = step_.model ? prologOf(setup_) : step_.prolog};
        const std::size_t mistakesBefore = mistakes_.count();
        const std::vector<LessonLine> others = setScene(lines);
        if (!step_.puzzle) return;
        if (extent_ == Extent::Scenes) return lesson_.steps.push_back(step_);
        const bool lacksModel =
            !step_.model && std::ranges::count(lines, "@model", &LessonLine::name) > 0;
        for (const LessonLine& line : others)
            if (!lacksModel) mistakes_.noting(line.number, [&] { readWords(line); });
        std::erase(step_.paragraphs, "");
        if (mistakes_.count() == mistakesBefore)
            mistakes_.noting(step_.line, [&] { expectOneCheck(step_); });
        if (lesson_.format == 1 && step_.laterView.empty())
            step_.panels = panelsOfFormatOne(step_.view);
        lesson_.steps.push_back(step_);
    }

    /// Returns the lines that are not about the scene.
    std::vector<LessonLine> setScene(Section lines) {
        if (const auto named = std::ranges::find(lines, "@puzzle", &LessonLine::name);
            named != lines.end()) {
            step_ = {.line = step_.line, .startsAfresh = true};
            setup_ = {};
            if (!mistakes_.noting(named->number, [&] { setup_.kind = findKind(named->text).name; }))
                return {};
        }
        if (setup_.kind.empty()) {
            if (mistakes_.count() == 0)
                mistakes_.note(step_.line,
                               say("The first step must choose a puzzle, as in: @puzzle tiles"));
            return {};
        }
        std::vector<LessonLine> others;
        std::vector<LessonLine> changes;
        for (const LessonLine& line : lines)
            (changesSetup(line, setup_) ? changes : others).push_back(line);
        if (!changes.empty()) remakePuzzle(changes);
        if (step_.puzzle)
            std::erase_if(others, [this](const LessonLine& line) {
                bool taken = true;
                mistakes_.noting(line.number, [&] {
                    taken = readStageDirection(line, step_) || readSceneLine(line);
                });
                return taken;
            });
        return others;
    }

    /// A fault is blamed on the line after which the setup was never sound again.
    void remakePuzzle(const std::vector<LessonLine>& changes) {
        const std::vector<Setup> stages = setupsAfter(changes, setup_);
        setup_ = stages.back();
        step_.puzzle = nullptr;
        step_.startsAfresh = true;
        try {
            step_.puzzle = make_(setup_);
            step_.prolog = prologOf(step_.puzzle->setup());
        } catch (const InputError& error) {
            std::size_t culprit = changes.size() - 1;
            while (culprit > 0 && !isSound(stages[culprit - 1]))
                --culprit;
            mistakes_.blame(changes[culprit], error);
        }
    }

    void readModel(const LessonLine& line) {
        if (step_.model) throw InputError(say("This step has %1 already.", quote(line.name)));
        const ModelText model = readModelText(line, step_.prolog);
        try {
            step_.model = make_(withProlog(setup_, model.text));
            step_.modelLines = trimmed(line.block);
            step_.lineToChange = model.linesBefore;
            setup_ = withProlog(setup_, model.text);
        } catch (const InputError& error) {
            mistakes_.blame(line, error, model.linesBefore);
        }
    }

    [[nodiscard]] bool isSound(const Setup& setup) const {
        progress_.report(0);
        try {
            return make_(setup) != nullptr;
        } catch (const InputError&) {
            return false;
        }
    }

    bool readSceneLine(const LessonLine& line) {
        if (line.name == "@model") {
            readModel(line);
        } else if (line.name == "@algorithm") {
            step_.algorithm = findAlgorithm(line.text).name;
        } else if (line.name == "@heuristic") {
            if (step_.puzzle->isLoaded()) step_.heuristic = step_.puzzle->heuristic(line.text).name;
        } else if (line.name == "@cover") {
            lesson_.coverStep = static_cast<int>(lesson_.steps.size());
        } else if (line.name.starts_with('@') &&
                   std::ranges::count(SearchConfig::settingNames(), line.name.substr(1)) > 0) {
            SearchConfig config{.rules = step_.rules};
            config.set(line.name.substr(1), line.text);
            const SuccessorOrder readable(*step_.puzzle, config.rules.order);
            step_.rules = config.rules;
        } else {
            return false;
        }
        return true;
    }

    void readWords(const LessonLine& line) {
        const auto words = [&] {
            if (line.text.empty())
                throw InputError(say("Some words must follow %1.", quote(line.name)));
            return fillInFigures(say(line.text.c_str()), step_, progress_);
        };
        const auto once = [&](std::string& field) {
            if (!field.empty())
                throw InputError(say("This step has %1 already.", quote(line.name)));
            field = words();
        };
        if (line.name.empty()) return addProse(line.text.empty() ? "" : words());
        if (line.name == "##") {
            heuristicFor(findAlgorithm(step_.algorithm), *step_.puzzle,
                         step_.heuristic); // throws if they do not suit
            return once(step_.title);
        }
        if (line.name == "@do") return readTask(step_, line.text, lesson_, progress_);
        if (line.name == "@predict") step_.predicts = true;
        if (line.name == "@ask" || line.name == "@predict") return once(step_.question);
        if (line.name == "@hint") return once(step_.hint);
        if (line.name == "@then") return once(step_.afterword);
        if (line.name == "@answer") return step_.answers.push_back(words());
        if (line.name == "@right" || line.name == "@wrong")
            return step_.choices.push_back({words(), line.name == "@right"});
        if (line.name == "@picture") return pictureChoice(words());
        if (line.name == "#")
            throw InputError(
                say("A lesson has one title. A step begins with ##, and a comment with //."));
        throw InputError(say(
            "%1 is unknown here. Choose from: @puzzle, @start, @goal, the puzzle's options, @view, "
            "@show, @point, @speed, @cover, @algorithm, @heuristic, @course, the switches of a "
            "search, @prolog, @editor, @model, @do, @ask, @predict, @answer, @right, @wrong, "
            "@picture, @hint, @then.",
            quote(line.name)));
    }

    void pictureChoice(const std::string& state) {
        if (step_.choices.empty())
            throw InputError(say("A @picture must follow its @right or @wrong."));
        Setup setup = setup_;
        setup.start = state;
        step_.choices.back().pictured = make_(setup);
    }

    void addProse(const std::string& words) {
        if (words.empty() || step_.paragraphs.empty()) step_.paragraphs.emplace_back();
        std::string& paragraph = step_.paragraphs.back();
        paragraph += paragraph.empty() ? words : ' ' + words;
    }

    const PuzzleMaker& make_;
    const Progress& progress_;
    Extent extent_;
    Lesson lesson_;
    LessonStep step_;
    Setup setup_;
    LessonMistakes mistakes_;
};

} // namespace

Lesson readLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress) {
    const CancelScope cancellable(progress.cancel);
    const std::vector<LessonLine> lines = readLessonLines(bytes);
    // A missing engine is no mistake of the lesson, so it is reported once, and without a line.
    if (std::ranges::count(lines, "@prolog", &LessonLine::name) > 0) {
        const prolog::Program empty({});
    }
    return LessonReader(make, progress, Extent::Whole).read(lines);
}

Lesson skimLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress) {
    const NoWaitingScope withoutEngine([](const SlowWork&) {});
    return LessonReader(make, progress, Extent::Scenes).read(readLessonLines(bytes));
}

bool looksLikeLesson(std::string_view bytes) {
    return lowerCase(decodeText(bytes)).find("\n@puzzle") != std::string::npos;
}

} // namespace statewalk
