#include "gui/rules/prolog_colours.h"

#include "paint/theme.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace statewalk::gui {
namespace {

/// In the order of the groups in forEachPiece().
enum class PrologPiece { OpenComment = 1, Comment, Quoted, Head, Variable, Number, Name, Operator };

constexpr int endsInsideComment = 1; // a line's state

/// Calls `visit` with the kind, the start and the length of each piece of a line.
void forEachPiece(const QString& line, bool insideComment, const auto& visit) {
    static const QRegularExpression piece(
        R"((/\*(?!.*\*/).*)|(%.*|/\*.*?\*/)|(0'\\?.|'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?))"
        R"(|(^\p{Ll}\w*)|([\p{Lu}_]\w*)|(\d+(?:\.\d+)?)|((?!(?:is|mod|not)\b)\p{L}\w*))"
        R"(|(is|mod|not|!|[-+*\\^<>=:@]+|/))",
        QRegularExpression::UseUnicodePropertiesOption);
    qsizetype from = 0;
    if (insideComment) {
        const qsizetype end = line.indexOf("*/");
        from = end < 0 ? line.size() : end + 2;
        visit(end < 0 ? PrologPiece::OpenComment : PrologPiece::Comment, 0, static_cast<int>(from));
    }
    for (const QRegularExpressionMatch& found : piece.globalMatch(line, from))
        visit(static_cast<PrologPiece>(found.lastCapturedIndex()),
              static_cast<int>(found.capturedStart()), static_cast<int>(found.capturedLength()));
}

QTextCharFormat lookOf(PrologPiece piece) {
    const Theme& colours = theme();
    QTextCharFormat look;
    switch (piece) {
    case PrologPiece::OpenComment:
    case PrologPiece::Comment: look.setForeground(colours.quietText); break;
    case PrologPiece::Quoted:
    case PrologPiece::Number: look.setForeground(colours.good); break;
    case PrologPiece::Variable: look.setForeground(colours.accent); break;
    case PrologPiece::Head: look.setFontWeight(QFont::Bold); break;
    case PrologPiece::Operator:
        look.setForeground(blend(colours.pieces.back(), colours.text,
                                 colours.card.lightness() < 128 ? 0.45 : 0.15));
        look.setFontWeight(QFont::Bold);
        break;
    case PrologPiece::Name: break;
    }
    return look;
}

} // namespace

void PrologColours::highlightBlock(const QString& text) {
    setCurrentBlockState(0);
    forEachPiece(text, previousBlockState() == endsInsideComment,
                 [this](PrologPiece piece, int start, int length) {
                     setFormat(start, length, lookOf(piece));
                     if (piece == PrologPiece::OpenComment) setCurrentBlockState(endsInsideComment);
                 });
}

QString PrologColours::bareText(const QTextBlock& line) {
    QString bare = line.text();
    forEachPiece(line.text(), line.previous().userState() == endsInsideComment,
                 [&](PrologPiece piece, int start, int length) {
                     if (piece > PrologPiece::Quoted) return;
                     bare.replace(start, length,
                                  QString(length, piece == PrologPiece::Quoted ? 'q' : ' '));
                 });
    return bare;
}

std::optional<int> PrologColours::partnerOf(const QTextDocument& document, int position) {
    constexpr int mostLines = 200; // so that an open bracket in a long file costs little
    const QString brackets = "([{)]}";
    const qsizetype kind = brackets.indexOf(document.characterAt(position));
    QTextBlock line = document.findBlock(position);
    if (kind < 0 || bareText(line)[position - line.position()] != brackets[kind]) return {};
    const int step = kind < 3 ? 1 : -1;
    int depth = 0;
    for (int count = 0; line.isValid() && count < mostLines; ++count) {
        const QString bare = bareText(line);
        const int end = step > 0 ? 0 : static_cast<int>(bare.size()) - 1;
        for (int at = count == 0 ? position - line.position() : end; at >= 0 && at < bare.size();
             at += step) {
            const qsizetype found = brackets.indexOf(bare[at]);
            if (found >= 0) depth += found < 3 ? step : -step;
            if (depth > 0) continue;
            return found % 3 == kind % 3 ? std::optional(line.position() + at) : std::nullopt;
        }
        line = step > 0 ? line.next() : line.previous();
    }
    return {};
}

} // namespace statewalk::gui
