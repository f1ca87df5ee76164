#pragma once

#include "puzzles/graph/formats/builder.h"

#include <array>

namespace statewalk::graph {

/// In one country 1.200 is a little over one, and in the next it is over a thousand. This
/// collects a file's numbers, to tell from the others which is meant.
class DecimalMarks {
public:
    /// `separator` parts the file's cells.
    explicit DecimalMarks(char separator) : separator_(separator) {}

    /// A cost or an estimate. Text that is no number is ignored.
    void noteAmount(std::string_view number, int line);
    /// A position shows which mark the file uses, but says nothing about the size of its costs.
    void notePosition(std::string_view number, int line);

    /// Throws InputError if a number may well be in thousands. If that is only just possible, it
    /// leaves a note with the builder.
    void settle(Builder& builder) const;

private:
    struct Sighting {
        std::string number;
        int line = 0;
    };

    /// What is known of the point, or of the comma.
    struct Use {
        char mark = '.';
        bool forDecimals = false;         ///< as in 2.5
        std::optional<Sighting> twoSided; ///< as in 1.414
        std::optional<Sighting> round;    ///< as in 1.200
    };

    [[nodiscard]] std::optional<Sighting> doubtAbout(const Use& use, const Use& other) const;

    char separator_;
    std::array<Use, 2> uses_{{{'.'}, {','}}};
    std::optional<double> largestWhole_;
};

} // namespace statewalk::graph
