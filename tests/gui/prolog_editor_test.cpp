// The text editor alone. rules_editor_test.cpp has it beside a live puzzle.

#include "gui/rules/prolog_colours.h"
#include "gui/rules/prolog_editor.h"

#include "paint/theme.h"

#include <QSignalSpy>
#include <QTest>

using namespace statewalk;
using gui::PrologColours;
using gui::PrologEditor;

namespace {

QColor colourAt(const PrologEditor& editor, int position) {
    const QTextBlock line = editor.document()->findBlock(position);
    const int column = position - line.position();
    for (const QTextLayout::FormatRange& range : line.layout()->formats())
        if (column >= range.start && column < range.start + range.length)
            return range.format.foreground().color();
    return {};
}

} // namespace

class PrologEditorTest : public QObject {
    Q_OBJECT

private slots:
    void variablesNumbersAndCommentsHaveTheirColoursInEachTheme() {
        const QString text = "go(Here, island, 42, '% Q') . % Note\n/* One\nTwo */ x(Y).";
        PrologEditor editor;
        editor.showText(text, false);
        const QSignalSpy edits(&editor, &PrologEditor::edited);
        const auto colourOf = [&](const char* word) {
            return colourAt(editor, static_cast<int>(text.indexOf(word)));
        };
        for (const Shade shade : {Shade::Dark, Shade::Light}) {
            useTheme(themeFor(shade));
            editor.setPalette(QPalette(theme().window));
            QCOMPARE(colourOf("Here"), theme().accent);
            QCOMPARE(colourOf("island"), QColor());
            QCOMPARE(colourOf("42"), theme().good);
            QCOMPARE(colourOf("Q"), theme().good);
            QCOMPARE(colourOf("Note"), theme().quietText);
            QCOMPARE(colourOf("Two"), theme().quietText);
            QCOMPARE(colourOf("Y"), theme().accent);
        }
        QCOMPARE(edits.count(), 0);
    }

    void bracketsPairAcrossLinesButNotInsideQuotesOrComments() {
        const QString text = "a(')', % )\n  [b]) (]";
        PrologEditor editor;
        editor.showText(text, false);
        const auto partnerOf = [&](qsizetype at) {
            return PrologColours::partnerOf(*editor.document(), static_cast<int>(at)).value_or(-1);
        };
        QCOMPARE(partnerOf(1), text.lastIndexOf(')'));
        QCOMPARE(partnerOf(text.lastIndexOf(')')), 1);
        QCOMPARE(partnerOf(text.indexOf('[')), text.indexOf(']'));
        for (const qsizetype alone :
             {qsizetype{-1}, qsizetype{0}, qsizetype{3}, text.lastIndexOf('('), text.size()})
            QCOMPARE(partnerOf(alone), -1);
    }

    void theBodyOfARuleIsIndented() {
        PrologEditor editor;
        for (const char* line : {"a :- % why.", "b,", "c.", "d."}) {
            QTest::keyClicks(&editor, line);
            QTest::keyClick(&editor, Qt::Key_Return);
        }
        QCOMPARE(editor.toPlainText(), "a :- % why.\n    b,\n    c.\nd.\n");
    }

    void aMarkStaysWithItsLineAndCountsWholeCharacters() {
        PrologEditor editor;
        editor.showText("a.\nb('😀', X <= 1).", false);
        editor.markFaults({{.line = 2, .column = 10}, {.line = 99}});
        QTest::keyClick(&editor, Qt::Key_Return);
        editor.goToFault(0);
        editor.goToFault(1);
        QCOMPARE(editor.toPlainText().left(editor.textCursor().position()), "\na.\nb('😀', X <=");
    }
};

QTEST_MAIN(PrologEditorTest)
#include "prolog_editor_test.moc"
