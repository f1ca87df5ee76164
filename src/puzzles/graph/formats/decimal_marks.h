#pragma once

#include "puzzles/graph/formats/builder.h"

#include <array>

namespace statewalk::graph {

/// Decides whether a point or a comma in a file's numbers is a decimal mark. In some countries
/// 1.200 is a little over one, and in others it is over a thousand. The file's other numbers show
/// which is meant.
class DecimalMarks {
public:
    /// `separator` is the character between the file's cells.
    explicit DecimalMarks(char separator) : separator_(separator) {}

    /// Records a cost or an estimate. Text that is not a number is ignored.
    void noteAmount(std::string_view number, int line);
    /// Records a coordinate. It shows which mark the file uses, but not how large its costs are.
    void notePosition(std::string_view number, int line);

    /// Checks the recorded numbers. Throws InputError if a mark is likely to separate thousands. If
    /// that is possible but unlikely, it adds a note to the builder.
    void settle(Builder& builder) const;

private:
    /// A number as it is written in the file, and its line.
    struct WrittenNumber {
        std::string number;
        int line = 0;
    };

    /// How the file uses one mark: the point or the comma.
    struct Use {
        char mark = '.';
        bool forDecimals = false; ///< it is surely a decimal mark, as in 2.5
        std::optional<WrittenNumber>
            ambiguous; ///< a number that can be read both ways, such as 1.414
        /// A number that looks like round thousands, such as 1.200.
        std::optional<WrittenNumber> round;
    };

    [[nodiscard]] std::optional<WrittenNumber> doubtAbout(const Use& use, const Use& other) const;

    char separator_;
    std::array<Use, 2> uses_{{{'.'}, {','}}};
    std::optional<double> largestWhole_;
};

} // namespace statewalk::graph
