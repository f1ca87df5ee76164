// A name may hold spaces and marks, and "SACG" has nothing between its names. So the text is not
// split at marks. Instead, this looks for every way of covering it with the puzzle's names.

#include "lessons/marking/name_list.h"

#include "text/input_error.h"
#include "text/message.h"
#include "text/strings.h"

#include <QMultiHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace statewalk {
namespace {

/// What must stand between two names.
enum class Gap { Comma, AnyMark, Nothing };

using Reading = std::vector<State>;

/// Turns every arrow, semicolon and line break into a bare comma, and tidies the spaces.
QString withPlainCommas(QString text, Qt::CaseSensitivity letterCase) {
    static const QRegularExpression separator(R"([-=–—]{0,3}>|[;\n→⇒⟶]|\s[-–—]\s)");
    static const QRegularExpression idleSpace(R"((?<=[,(]) | (?=[,)]))");
    text = text.replace(separator, ",").simplified().remove(idleSpace);
    text = text.normalized(QString::NormalizationForm_C);
    return letterCase == Qt::CaseSensitive ? text : text.toCaseFolded();
}

class NameListReader {
public:
    NameListReader(const Puzzle& puzzle, const QString& text, Qt::CaseSensitivity letterCase)
        : text_(withPlainCommas(text, letterCase)) {
        puzzle.forEachState([&](State state) {
            const QString name =
                withPlainCommas(QString::fromStdString(puzzle.writeState(state)), letterCase);
            if (!name.isEmpty()) lengths_.insert(name.size());
            states_.insert(name, state);
            idleMarks_.removeIf([&](QChar mark) { return name.contains(mark); });
            return true;
        });
        idleMarks_ += ' ';
        dropRemarks();
    }

    /// No reading, the only one, or two of several. The most clearly parted names count first.
    std::vector<Reading> read() {
        const bool runsTogether = !text_.contains(',') && !text_.contains(' ');
        const Gap least = runsTogether ? Gap::Nothing : Gap::AnyMark;
        std::vector<Reading> readings = readWith(Gap::Comma);
        // One name alone does not show how the pupil parts names: "AB" may be A and B.
        if (readings.empty() || readings.front().size() == 1) readings = readWith(Gap::AnyMark);
        if (readings.empty() || readings.front().size() == 1) readings = readWith(least);
        return readings;
    }

    /// The word at which read() got stuck.
    [[nodiscard]] QString unknownWord() const {
        const QString rest = text_.mid(furthest_);
        if (rest.startsWith('(') && rest.contains(')')) return rest.left(rest.indexOf(')') + 1);
        const QChar separator = text_.contains(',') ? ',' : ' ';
        const qsizetype begins = text_.left(furthest_).lastIndexOf(separator) + 1;
        return text_.mid(begins).section(separator, 0, 0);
    }

private:
    /// A name that has been read, after the one at the index `previous`.
    struct Link {
        State state;
        int previous = -1;
    };

    /// Drops the label, the numbers of the steps and the costs from "Order: 1. S(0) 2. A(f=3)",
    /// unless the names themselves have such marks.
    void dropRemarks() {
        static const QRegularExpression label(R"(^\p{L}[\p{L} ]{3,}:)");
        static const QRegularExpression numbered(R"(^ ?1\. .*[ ,]2\. )");
        static const QRegularExpression number(R"((^|[ ,])\d+\. )");
        static const QRegularExpression cost(R"((?<=[^ ,]) ?\(([fgh] ?= ?)?\d[\d.+= ]*\))");
        if (idleMarks_.contains(':')) text_ = text_.remove(label).trimmed();
        if (idleMarks_.contains('(')) text_.remove(cost);
        if (idleMarks_.contains('.') && text_.contains(numbered)) text_.replace(number, ",");
    }

    [[nodiscard]] bool isMark(qsizetype at) const {
        return text_[at] == ',' || idleMarks_.contains(text_[at]);
    }

    [[nodiscard]] bool mayEndAt(qsizetype at, Gap gap) const {
        while (gap == Gap::Comma && at < text_.size() && idleMarks_.contains(text_[at]))
            ++at;
        return at == text_.size() || gap == Gap::Nothing || isMark(at);
    }

    std::vector<Reading> readWith(Gap gap) {
        std::vector<Link> links;
        std::vector<std::vector<int>> ways(text_.size() + 1); // of reading up to each place
        const auto reach = [&](qsizetype place, int link) {
            if (ways[place].size() < 2) ways[place].push_back(link);
        };
        reach(0, -1);
        for (qsizetype at = 0; at < text_.size(); ++at)
            for (const int last : ways[at]) {
                furthest_ = std::max(furthest_, at);
                if (isMark(at)) reach(at + 1, last);
                for (const qsizetype length : lengths_) {
                    if (at + length > text_.size()) break;
                    for (const State state : states_.values(text_.sliced(at, length))) {
                        if (!mayEndAt(at + length, gap)) break;
                        reach(at + length, static_cast<int>(links.size()));
                        links.push_back({state, last});
                    }
                }
            }
        std::vector<Reading> readings;
        for (const int last : ways.back()) {
            Reading& reading = readings.emplace_back();
            for (int link = last; link >= 0; link = links[link].previous)
                reading.push_back(links[link].state);
            std::ranges::reverse(reading);
        }
        return readings;
    }

    QString text_;
    QMultiHash<QString, State> states_;
    std::set<qsizetype> lengths_;              ///< of the names
    QString idleMarks_ = "[](){}'\"“”.-–—/|:"; ///< punctuation that is part of no name
    qsizetype furthest_ = 0;
};

[[noreturn]] void refuseAmbiguous(const Puzzle& puzzle, const Reading& one, const Reading& other) {
    const auto [here, there] = std::ranges::mismatch(one, other);
    const auto nameAt = [&](auto place, const Reading& reading) {
        return place == reading.end() ? say("nothing") : quote(puzzle.writeState(*place));
    };
    throw InputError(say("The answer can be read in more than one way: step %1 may be %2 or %3. "
                         "Write each name exactly, with commas between the names.",
                         here - one.begin() + 1, nameAt(here, one), nameAt(there, other)));
}

/// Drops the "and" from "A, B and C", and the figures from "S=0 B=4". "S0 B4" loses its figures
/// only if no name has a digit, since "B4" may otherwise be a slip for another name.
QString withNamesOnly(const Puzzle& puzzle, QString text) {
    static const QRegularExpression joiningWord(R"((?<=[\s,])(and then|and|then|&)\s)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression figure(R"((?<=\S) ?= ?\d+(\.\d+)?)");
    static const QRegularExpression bareFigure(R"((?<=\p{L})(: ?)?\d+(\.\d+)?(?![\p{L}\d]))");
    static const QRegularExpression digit(R"(\d)");
    bool namesHaveDigits = false;
    puzzle.forEachState([&](State state) {
        namesHaveDigits = QString::fromStdString(puzzle.writeState(state)).contains(digit);
        return !namesHaveDigits;
    });
    text.replace(joiningWord, " ").remove(figure);
    return namesHaveDigits ? text : text.remove(bareFigure);
}

} // namespace

std::vector<State> readNameList(const Puzzle& puzzle, const QString& text) {
    QString unknown;
    QStringList spellings{text, withNamesOnly(puzzle, text)};
    spellings.removeDuplicates();
    for (const QString& spelling : spellings)
        for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            NameListReader reader(puzzle, spelling, letterCase);
            const std::vector<Reading> readings = reader.read();
            if (readings.size() > 1) refuseAmbiguous(puzzle, readings[0], readings[1]);
            if (readings.size() == 1) return readings.front();
            unknown = reader.unknownWord();
        }
    // Show it as the pupil wrote it.
    if (const qsizetype at = text.lastIndexOf(unknown, -1, Qt::CaseInsensitive); at >= 0)
        unknown = text.mid(at, unknown.size());
    throw InputError(
        say("The answer cannot be read. No state is called %1.", quote(unknown.toStdString())));
}

} // namespace statewalk
