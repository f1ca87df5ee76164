#pragma once

#include <string>
#include <string_view>
#include <vector>

// What passes between Statewalk and the engine. engine/serve.pl is the other end.
namespace statewalk::prolog {

/// One piece of the engine's answer. The first field says what kind of piece it is.
struct Record {
    std::vector<std::string> fields;

    /// A field's text, or an empty text if there is no such field.
    [[nodiscard]] const std::string& operator[](std::size_t index) const;
    [[nodiscard]] bool is(std::string_view kind) const { return (*this)[0] == kind; }
    /// A field as one line that is safe to show, cut short after so many characters.
    [[nodiscard]] std::string line(std::size_t index, int longest) const;
    [[nodiscard]] double number(std::size_t index) const;
    [[nodiscard]] int wholeNumber(std::size_t index) const;
};

using Reply = std::vector<Record>;

/// Takes every complete record off the front of the bytes.
Reply takeRecords(std::string& bytes);

/// Any text as a Prolog string, so that it stays text in a request.
std::string stringLiteral(std::string_view text);

} // namespace statewalk::prolog
