#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

class QRegularExpression;

namespace statewalk {

/// A regular expression for text that comes from decodeText(). It ignores letter case, and ^ and $
/// match at every line. Only the beginning of a long text is searched.
class TextPattern {
public:
    explicit TextPattern(const char* expression);

    [[nodiscard]] bool isIn(std::string_view text) const { return find(text).has_value(); }
    /// The text that the expression's first capture group matches (empty if it has no group), or
    /// nothing if the expression does not match.
    [[nodiscard]] std::optional<std::string> find(std::string_view text) const;

private:
    std::shared_ptr<const QRegularExpression> expression_;
};

} // namespace statewalk
