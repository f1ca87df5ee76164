#include "puzzles/catalog.h"
#include "session/undo_stack.h"

#include <QTest>

using namespace statewalk;

class UndoStackTest : public QObject {
    Q_OBJECT

private slots:
    void forgetsTheOldestWhenItTakesTooMuchMemory() {
        PlayRecord large = PlayRecord::fresh(makePuzzle({"hanoi"}));
        large.path.steps.resize(bytesForUndo / sizeof(Step) / 3);
        UndoStack<int> stack;
        for (int number = 1; number <= 10; ++number)
            stack.push(number, estimateBytes(large));
        QCOMPARE(stack.pop(), 10);
        QCOMPARE(stack.pop(), 9);
        QVERIFY(stack.empty());
        stack.push(11, 2 * bytesForUndo);
        QCOMPARE(stack.pop(), 11);
    }
};

QTEST_GUILESS_MAIN(UndoStackTest)
#include "undo_stack_test.moc"
