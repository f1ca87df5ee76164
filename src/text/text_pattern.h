#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

class QRegularExpression;

namespace statewalk {

/// A regular expression for decoded text. It ignores letter case, and ^ and $ match at every
/// line. It looks only at the beginning of a long text.
class TextPattern {
public:
    explicit TextPattern(const char* expression);

    [[nodiscard]] bool isIn(std::string_view text) const { return find(text).has_value(); }
    /// What the first bracket of the expression matches. It is empty text if there is no bracket.
    [[nodiscard]] std::optional<std::string> find(std::string_view text) const;

private:
    std::shared_ptr<const QRegularExpression> expression_;
};

} // namespace statewalk
