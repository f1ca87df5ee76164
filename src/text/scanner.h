#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace statewalk {

/// A run of digits, a run of letters, or one mark. A tab is a mark, since it may part cells.
struct Token {
    enum class Kind { Number, Word, Mark, LineEnd, End };

    Kind kind = Kind::End;
    std::string_view text;
    int line = 0; ///< 0 where the whole text is one line
    int column = 0;
    bool spaced = true; ///< a space or a quotation mark comes before it

    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
    [[nodiscard]] bool endsLine() const { return kind == Kind::LineEnd || kind == Kind::End; }
    /// In any letter case.
    [[nodiscard]] bool is(std::string_view lowerCaseText) const;
    [[nodiscard]] bool isOneOf(std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] bool isMarkIn(std::string_view marks) const;
    /// Its value, or the largest int if it is larger.
    [[nodiscard]] int number() const;
};

using Tokens = std::vector<Token>;

/// Throws an InputError that begins with the token's line and column.
[[noreturn]] void refuse(const Token& place, const std::string& why);

/// Cuts decoded text into tokens, passing over spaces, quotation marks, and comments that begin
/// with # or %. A word processor's dashes and arrows come out as "-" and "->".
/// To look ahead, copy it. The text must outlive it and its tokens.
class Scanner {
public:
    explicit Scanner(std::string_view text);

    [[nodiscard]] const Token& peek() const { return next_; }
    [[nodiscard]] bool atEnd() const { return next_.kind == Token::Kind::End; }
    Token take();
    /// Takes the next token if it is one of these.
    bool skip(std::initializer_list<std::string_view> texts);
    /// Takes as many of these marks as there are.
    void skipMarks(std::string_view marks);

private:
    Token scan();
    bool passBlanks();
    std::string_view consume(std::size_t bytes);

    std::string_view rest_;
    int line_;
    int column_ = 1;
    Token next_;
};

/// Checks that brackets match, and are not nested too deeply. Throws InputError.
class Brackets {
public:
    static constexpr int deepest = 64;
    static constexpr std::string_view opening = "([{";
    static constexpr std::string_view closing = ")]}";

    /// Returns whether the token is a bracket.
    bool note(const Token& token);
    void expectAllClosed() const;
    [[nodiscard]] bool insideRound() const { return !open_.empty() && open_.back().is("("); }

private:
    Tokens open_;
};

} // namespace statewalk
