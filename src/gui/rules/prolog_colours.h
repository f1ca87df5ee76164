#pragma once

#include <QSyntaxHighlighter>

#include <optional>

namespace statewalk::gui {

/// Colours Prolog text in the colours of the theme. Call rehighlight() when the theme changes.
class PrologColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// A line with its comments blanked out, and with plain letters in place of quoted text.
    static QString bareText(const QTextBlock& line);
    /// The position of the bracket that pairs with the one at `position`, if there are both.
    static std::optional<int> partnerOf(const QTextDocument& document, int position);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace statewalk::gui
