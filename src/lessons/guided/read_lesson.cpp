#include "lessons/guided/read_lesson.h"

#include "lessons/guided/figures.h"
#include "lessons/guided/lesson_lines.h"
#include "lessons/guided/read_task.h"
#include "lessons/guided/stage_directions.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/config.h"
#include "text/decode.h"
#include "text/reading.h"
#include "text/strings.h"

#include <span>
#include <utility>

namespace statewalk {
namespace {

using Section = std::span<const LessonLine>;
constexpr int newestLessonFormat = 2;

/// How much of a lesson is read. Its figures may take long to work out.
enum class Extent { Whole, Scenes };

class LessonReader {
public:
    LessonReader(const PuzzleMaker& make, const Progress& progress, Extent extent)
        : make_(make), progress_(progress), extent_(extent) {}

    Lesson read(Section lines) {
        auto heading = std::ranges::find(lines, "##", &LessonLine::name);
        for (const LessonLine& line : Section(lines.begin(), heading))
            noting(line.number, [&] { readPreamble(line); });
        if (lesson_.title.empty())
            mistakes_.try_emplace(1, say("Begin with the lesson's title: # My lesson"));
        if (heading == lines.end())
            mistakes_.try_emplace(1, say("There is no step. Begin each one so: ## Its title"));
        while (heading != lines.end()) {
            const auto next = std::ranges::find(heading + 1, lines.end(), "##", &LessonLine::name);
            readStep({heading, next});
            heading = next;
        }
        reportMistakes();
        return lesson_;
    }

private:
    /// Notes a mistake against its line, and carries on. Says whether there was none.
    bool noting(int line, const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const InputError& error) {
            mistakes_.try_emplace(line, error.what());
            return false;
        }
    }

    void reportMistakes() const {
        constexpr std::size_t mostListed = 8;
        std::vector<std::string> lines;
        for (const auto& [line, why] : mistakes_)
            if (lines.size() < mostListed) lines.push_back(say("Line %1: %2", line, why));
        if (mistakes_.size() > mostListed)
            lines.push_back(say("And %1 more.", mistakes_.size() - mostListed));
        if (!lines.empty()) throw InputError(join(lines, "\n"));
    }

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
    void readStep(Section lines) {
        step_ = {.line = lines.front().number,
                 .puzzle = step_.puzzle,
                 .view = step_.view,
                 .algorithm = step_.algorithm,
                 .heuristic = step_.heuristic,
                 .rules = step_.rules};
        const std::size_t mistakesBefore = mistakes_.size();
        const std::vector<LessonLine> others = setScene(lines);
        if (!step_.puzzle) return;
        if (extent_ == Extent::Scenes) return lesson_.steps.push_back(step_);
        for (const LessonLine& line : others)
            noting(line.number, [&] { readWords(line); });
        std::erase(step_.paragraphs, "");
        if (mistakes_.size() == mistakesBefore) noting(step_.line, [&] { expectOneCheck(step_); });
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
            if (!noting(named->number, [&] { setup_.kind = findKind(named->text).name; }))
                return {};
        }
        if (setup_.kind.empty()) {
            if (mistakes_.empty())
                mistakes_[step_.line] =
                    say("The first step must choose a puzzle, as in: @puzzle tiles");
            return {};
        }
        std::vector<LessonLine> others;
        std::vector<LessonLine> changes;
        for (const LessonLine& line : lines)
            (changesSetup(line) ? changes : others).push_back(line);
        if (!changes.empty()) remakePuzzle(changes);
        if (step_.puzzle)
            std::erase_if(others, [this](const LessonLine& line) {
                bool taken = true;
                noting(line.number,
                       [&] { taken = readStageDirection(line, step_) || chooseMethod(line); });
                return taken;
            });
        return others;
    }

    [[nodiscard]] bool changesSetup(const LessonLine& line) const {
        const PuzzleKind& kind = findKind(setup_.kind);
        return line.name == "@puzzle" || line.name == "@start" || line.name == "@goal" ||
               (line.name == "@map" && kind.map) ||
               std::ranges::any_of(kind.options, [&](const PuzzleOption& option) {
                   return '@' + option.name == line.name;
               });
    }

    /// A fault is blamed on the line after which the setup was never sound again.
    void remakePuzzle(const std::vector<LessonLine>& changes) {
        if (std::ranges::count(changes, "@map", &LessonLine::name) > 0) setup_.source.clear();
        // A map may have several goals, each on a line. They replace those of earlier steps.
        bool replacesGoals = true;
        std::vector<Setup> stages;
        for (const LessonLine& line : changes) {
            if (line.name == "@goal" && std::exchange(replacesGoals, !findKind(setup_.kind).map)) {
                setup_.goal.clear();
                setup_.moreGoals.clear();
            }
            if (line.name == "@start")
                setup_.start = line.text;
            else if (line.name == "@goal")
                setup_.addGoal(line.text);
            else if (line.name == "@map")
                setup_.source += line.text + '\n';
            else if (line.name != "@puzzle")
                setup_.options[line.name.substr(1)] = line.text.empty() ? "yes" : line.text;
            stages.push_back(setup_);
        }
        step_.puzzle = nullptr;
        step_.startsAfresh = true;
        try {
            step_.puzzle = make_(setup_);
        } catch (const InputError& error) {
            std::size_t culprit = changes.size() - 1;
            while (culprit > 0 && !isSound(stages[culprit - 1]))
                --culprit;
            mistakes_.try_emplace(changes[culprit].number, error.what());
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

    bool chooseMethod(const LessonLine& line) {
        if (line.name == "@algorithm") {
            step_.algorithm = findAlgorithm(line.text).name;
        } else if (line.name == "@heuristic") {
            step_.heuristic = step_.puzzle->heuristic(line.text).name;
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
            "search, @do, @ask, @predict, @answer, @right, @wrong, @picture, @hint, @then.",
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
    std::map<int, std::string> mistakes_; ///< by line
};

} // namespace

Lesson readLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress) {
    return LessonReader(make, progress, Extent::Whole).read(readLessonLines(bytes));
}

Lesson skimLesson(std::string_view bytes, const PuzzleMaker& make, const Progress& progress) {
    return LessonReader(make, progress, Extent::Scenes).read(readLessonLines(bytes));
}

bool looksLikeLesson(std::string_view bytes) {
    return lowerCase(decodeText(bytes)).find("\n@puzzle") != std::string::npos;
}

} // namespace statewalk
